"""Marks that may not mean what they say: zeros for a subject not taken, and marks out of 10."""

from collections.abc import Sequence

import numpy as np

from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.column import Cells
from core.data import Floats

_FEWEST_PUPILS = 3
_FEWEST_ZEROS, _MANY_ZEROS = 3, 0.1


def _counted(fields: Sequence[FileField]) -> list[Cells]:
    return [cells for field in fields if field.majors for cells in field.cells]


def zeros_are_blank(fields: Sequence[FileField], answers: Answers) -> bool:
    """Asked where a tenth of a subject's marks are 0 and the rest are far above it."""

    def doubtful(marks: Floats) -> bool:
        zeros, others = int((marks == 0).sum()), marks[marks != 0]
        many = zeros >= max(_FEWEST_ZEROS, _MANY_ZEROS * len(marks))
        return many and bool(len(others)) and others.min() > others.max() / 4

    first = next((cells for cells in _counted(fields) if doubtful(cells.numbers)), None)
    if first is None:
        return answers.get(Topic.ZEROS) == YES
    return answers.need(Question(Topic.ZEROS, options=(YES, NO), example=first.label)) == YES


def factor(cells: Cells, fields: Sequence[FileField], stored: Floats, answers: Answers) -> float:
    """Marks out of 10 or 4 are asked about where they would be averaged with marks out of 100."""
    counted = _counted(fields)
    if cells not in counted or not 0 < cells.numbers.max(initial=0) <= 10:
        return 1.0
    small = [each for each in counted if 0 < each.numbers.max(initial=0) <= 10]
    beside = any(each.numbers.max(initial=0) > 10 for each in counted) or np.nanmax(stored, initial=0) > 10
    if not beside or len(cells.codes) < _FEWEST_PUPILS or all(each.distinct < 2 for each in small):
        return 1.0
    top = 4 if all(each.numbers.max() <= 4 for each in small) else 10
    options = (*(["25"] if top == 4 else []), "10", "1")
    return float(answers.need(Question(Topic.SCALE, str(top), options, cells.label)))
