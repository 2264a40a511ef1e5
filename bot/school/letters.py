"""/ekspor surat: a page for each pupil's parents, with a slip to sign and send back."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from bot.datasets.calls import Export
from bot.datasets.targets import find_rows, with_rows
from bot.engine import Context
from bot.majors import placements
from bot.majors.placement_view import major_name, name_of, roll
from bot.majors.reasons import Reasons
from bot.reading import Options, key
from bot.reading.dates import today
from bot.school import arranging, school_words
from bot.school import letter_words as say
from bot.school.boards import Board
from bot.school.class_reasons import ClassReasons
from bot.school.class_sheets import chosen
from bot.ui import Attachment, Refusal, Reply, lines, shortened
from bot.ui.dates import day_in_full
from bot.ui.documents import Text, as_docx
from bot.ui.sheets import file_name
from core.data import CLASS, REFERENCE, Kind, Row
from core.majors.electing import MOST_PUPILS
from core.majors.ledger import PupilSchema
from core.majors.placing import Placed
from core.majors.rooms import Rooms
from storage.datasets import Revealed

_POINTS, _RIGHT = 11, 0.58


async def send_letters(context: Context, options: Options) -> Reply:
    dataset: Revealed[PupilSchema] = with_rows(context.dataset(Kind.PUPILS))
    schema = dataset.schema
    # Locked majors are a result already, while their classes are still being tried out.
    of_classes = schema.locked_classes or (not schema.locked_majors and (schema.plan or schema.offer))
    result = await (
        arranging.standing(context, dataset) if of_classes else placements.placed(context, dataset, Options())
    )
    board, rooms = Board(result), result if isinstance(result, Rooms) else None
    wanted = chosen(board.pupils, rooms, options.kelas)
    if options.rest:
        found = await find_rows(
            context, dataset, options.rest, lambda each: Export(None, Options(rest=f"surat #{each}"))
        )
        wanted = np.isin(board.pupils.numbers, [row.number for row in found])
    unplaced = np.array([not each for each in board.places]) & wanted
    # They are handed out in the classes that pupils sit in today.
    rows = sorted(
        board.pupils.take(wanted & ~unplaced).rows(), key=lambda row: (key(row[CLASS]), key(row.name))
    )
    if not 0 < len(rows) <= MOST_PUPILS:
        raise Refusal(say.too_many(MOST_PUPILS) if rows else say.nobody_to_write_to())
    text = lines(
        say.ready(len(rows)),
        "" if result.locked else say.only_drafts(),
        roll(say.no_letter_heading(), unplaced, partial(name_of, board.pupils), 12) if unplaced.any() else "",
    )

    def write() -> Attachment:
        outcome = _outcomes(result)
        pages = [
            each
            for at, row in enumerate(rows)
            for each in _page(row, *outcome(row), first=not at, draft=not result.locked)
        ]
        footer = f"{shortened(dataset.name, 60)} · {school_words.version_line(result.locked)}"
        return as_docx(
            file_name(
                "surat", dataset.name, options.kelas or "", str(rows[0].number) if options.rest else ""
            ),
            pages,
            footer,
        )

    return await context.file(write, text, dataset.row_count)


def _outcomes(result: Placed | Rooms) -> Callable[[Row], tuple[list[str], list[str]]]:
    """For a pupil: the lines of their result, and the reasons."""
    if isinstance(result, Rooms):
        of_classes = ClassReasons(result)

        def in_a_class(row: Row) -> tuple[list[str], list[str]]:
            room = result.rooms[result.given[result.pupils.index_of(row.number)]]
            what = (
                school_words.major_line(room.major)
                if room.major
                else school_words.package_line(room.subjects)
            )
            return [say.class_line(room.name), what], of_classes.sentences(row)

        return in_a_class
    of_majors = Reasons(result)

    def in_a_major(row: Row) -> tuple[list[str], list[str]]:
        at = result.pupils.index_of(row.number)
        return [school_words.major_line(major_name(result, result.given[at]))], of_majors.sentences(
            at, for_parents=True
        )

    return in_a_major


def _page(
    row: Row, outcome: Sequence[str], reasons: Sequence[str], *, first: bool, draft: bool
) -> list[Text]:
    name, text = shortened(row.name, 80), partial(Text, points=_POINTS)
    who = ", ".join(
        filter(
            None, [name, row[REFERENCE] and f"NIS {row[REFERENCE]}", row[CLASS] and say.of_class(row[CLASS])]
        )
    )
    return [
        # The gap leaves room for a school's letterhead.
        Text("", new_page=not first),
        Text(say.title(draft=draft), 14, bold=True, gap=50),
        text(day_in_full(today())),
        text(say.addressed_to(shortened(who, 140)), gap=12),
        text(say.opening(), gap=12),
        Text(shortened(outcome[0], 120), 13, bold=True, gap=8, indent=0.05),
        *(text(shortened(each, 240), indent=0.05) for each in outcome[1:]),
        text(say.reasons_title(), bold=True, gap=10),
        text(shortened(" ".join(reasons), 700)),
        text(say.closing(), gap=10),
        text(say.school_signs(), gap=12, indent=_RIGHT),
        text(say.cut_here(), gap=18),
        Text(say.slip_title(), 12, bold=True, gap=10),
        text(say.slip(shortened(who, 140), shortened(outcome[0], 120)), gap=6),
        text(say.slip_choices(), gap=6),
        text(say.parent_signs(), gap=12, indent=_RIGHT),
    ]
