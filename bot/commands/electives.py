"""`/jurusan pilihan`: the subjects that pupils may choose, and each one's strongest."""

from dataclasses import dataclass

from bot.language import majors as say
from bot.language.refusal import Refusal
from bot.reading.options import Options
from bot.reading.subjects import is_compulsory, is_test, subject_of
from core import marks
from core.schema import Column, Unit
from core.table import Ints, Table


@dataclass(frozen=True)
class Electives:
    subjects: list[Column]
    # Each pupil's, as places in `subjects`.
    picks: Ints
    # What is not on offer, in words.
    note: str


def strongest(table: Table, options: Options) -> Electives:
    """A column of unknown meaning is on offer only once it counts for a major."""
    counted = marks.counted_subjects(table)
    in_use = [each for each in table.schema.columns if each.unit is Unit.MARK and each.left_out is None]
    in_use = [each for each in in_use if subject_of(each.name) or not is_test(each.name)]
    compulsory = [each for each in in_use if is_compulsory(each.name)]
    unknown = [each for each in in_use if not subject_of(each.name) and each not in counted]
    subjects = [each for each in in_use if each not in (*compulsory, *unknown)]
    note = say.not_electives(*([each.name for each in left] for left in (compulsory, unknown)))
    if not subjects:
        raise Refusal(f"{say.no_electives()}\n{note}".strip())
    return Electives(
        subjects, marks.electives(table, subjects, options.pilihan or 1, relative=options.relatif), note
    )
