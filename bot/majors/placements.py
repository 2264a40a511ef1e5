"""The placement that commands share, or the refusal that says why there is none."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.datasets import row_words
from bot.datasets.targets import in_class, with_rows
from bot.engine import Context
from bot.majors import major_words as say
from bot.reading import Options
from bot.ui import Refusal
from core.data import Bools, Kind
from core.majors import placing
from core.majors.grouping import Choices
from core.majors.ledger import Pupils, PupilSchema
from core.majors.walks import TooMuchWork
from storage.datasets import Revealed


def placed_table(table: Pupils, options: Options) -> placing.Placed:
    with named_limits(Kind.PUPILS):
        return placing.place_all(table, choices_in(options), textbook=options.buku, relative=options.relatif)


async def placed(context: Context, dataset: Revealed[PupilSchema], options: Options) -> placing.Placed:
    return await context.derived(
        with_rows(dataset), ("majors", options.method), lambda table: placed_table(table, options)
    )


def reported(placed: placing.Placed, options: Options) -> tuple[placing.Placed, Bools]:
    """The placement without other classes' unmarked pupils, and who is in the class asked for, if any."""
    unmarked = placed.unmarked.take(in_class(placed.unmarked, options.kelas, may_be_empty=True))
    return replace(placed, unmarked=unmarked), in_class(placed.pupils, options.kelas)


def choices_in(options: Options) -> Choices:
    return Choices(options.bandwidth, options.acak, options.mulai)


@contextmanager
def named_limits(kind: Kind) -> Iterator[None]:
    try:
        yield
    except TooMuchWork as error:
        raise Refusal(say.too_much_work()) from error
    except placing.NoMarks as error:
        raise Refusal(say.no_marks()) from error
    except placing.UnknownStart as error:
        raise Refusal(row_words.no_such_row(f"#{error.number}", kind)) from error
