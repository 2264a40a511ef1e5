"""`/jurusan pilihan`: the subjects that pupils may choose, and each one's strongest."""

from dataclasses import dataclass

from bot.majors import major_words as say
from bot.majors import placements
from bot.majors.subjects import is_compulsory, is_test, subject_of
from bot.reading import Options
from bot.ui import Refusal
from core.data import Column, Ints, Unit
from core.majors import marks
from core.majors.ledger import Pupils


@dataclass(frozen=True)
class Electives:
    subjects: list[Column]
    # Each pupil's, as places in `subjects`.
    picks: Ints
    # What is not on offer, in words.
    note: str
    relative: bool


def strongest(table: Pupils, options: Options) -> Electives:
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
    relative = placements.is_relative(table, options)
    return Electives(
        subjects, marks.electives(table, subjects, options.pilihan or 1, relative=relative), note, relative
    )
