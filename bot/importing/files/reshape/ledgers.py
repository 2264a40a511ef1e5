"""Every way in which a ledger is reshaped, in order. Each leaves a sheet alone that it does not apply to."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from bot.importing.files.draft import Sheet
from bot.importing.files.reshape import marks_apart, pupils_together
from bot.majors.mark_headings import names_subject
from bot.reading import ASKS_A_WISH, heading_key

_HIGHEST_RATING = 10
RULES: tuple[Callable[[Sheet], Sheet], ...] = (
    marks_apart.marks_with_their_grade,
    marks_apart.subject_and_mark_in_one_cell,
    marks_apart.subject_with_its_topic,
    pupils_together.transposed,
    pupils_together.rows_of_one_pupil,
    pupils_together.term_in_a_column,
    marks_apart.subject_in_a_cell,
    marks_apart.unheaded_part,
    marks_apart.subject_by_stream,
    marks_apart.subject_in_the_title,
)


def reshaped(sheet: Sheet) -> Sheet:
    return sheet if _only_wishes(sheet) else reduce(lambda shape, rule: rule(shape), RULES, sheet)


def _only_wishes(sheet: Sheet) -> bool:
    """There a subject in a cell is asked for, and a small number beside it is no mark."""
    marks = (
        each for each in marks_apart.marks_with_their_grade(sheet).columns if marks_apart.holds_marks(each)
    )
    return any(ASKS_A_WISH.match(heading_key(each.label)) for each in sheet.columns) and not any(
        np.median(each.numbers) > _HIGHEST_RATING or any(map(names_subject, each.header)) for each in marks
    )
