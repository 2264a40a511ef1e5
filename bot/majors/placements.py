"""The placement that commands share, or the refusal that says why there is none."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.datasets import row_words
from bot.datasets.targets import in_class, with_rows
from bot.engine import Context
from bot.majors import major_words as say
from bot.reading import NEW_SEED, Options
from bot.ui import Refusal
from core.data import Bools, Kind
from core.majors import marks, placing
from core.majors.grouping import Choices
from core.majors.ledger import Pupils, PupilSchema, Sorting
from core.majors.walks import TooMuchWork
from storage import results
from storage.datasets import Revealed


def is_relative(table: Pupils, options: Options) -> bool:
    """The textbook takes marks as they are, unless told otherwise."""
    return options.relatif or (not options.mentah and not options.buku and marks.is_relative(table))


def placed_table(table: Pupils, options: Options) -> placing.Placed:
    with named_limits(Kind.PUPILS):
        return placing.place_all(
            table, choices_in(options), textbook=options.buku, relative=is_relative(table, options)
        )


def cached_as(options: Options) -> Hashable:
    return "majors", options.method


async def afresh(context: Context, dataset: Revealed[PupilSchema], options: Options) -> placing.Placed:
    return await context.derived(
        with_rows(dataset), cached_as(options), lambda table: placed_table(table, options)
    )


async def placed(context: Context, dataset: Revealed[PupilSchema], options: Options) -> placing.Placed:
    """As it is locked, if it is. With an option of the method it is a trial, which follows the data."""
    found, version = await afresh(context, dataset, options), dataset.schema.locked_majors
    if not version or options.method != Options():
        return found
    held = await results.of_rows(context.database, dataset, Sorting.MAJORS)
    return await context.compute(dataset, lambda: placing.held_to(found, held, version))


def reported(placed: placing.Placed, options: Options) -> tuple[placing.Placed, Bools]:
    """The placement without other classes' unmarked pupils, and who is in the class asked for, if any."""
    unmarked = placed.unmarked.take(in_class(placed.unmarked, options.kelas, may_be_empty=True))
    return replace(placed, unmarked=unmarked), in_class(placed.pupils, options.kelas)


def choices_in(options: Options) -> Choices:
    if options.acak == NEW_SEED:
        raise Refusal(say.give_a_seed())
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
