"""Every way in which a ledger is reshaped, in order. Each leaves a sheet alone that it does not apply to."""

from collections.abc import Callable
from functools import reduce

from bot.importing.files.draft import Sheet
from bot.importing.files.reshape import marks_apart, pupils_together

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
    return reduce(lambda shape, rule: rule(shape), RULES, sheet)
