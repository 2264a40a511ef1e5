"""Marks that may not mean what they say: zeros for a subject not taken, and marks out of 10."""

from collections.abc import Sequence

import numpy as np

from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.subject_marks import ENOUGH_PUPILS
from bot.importing.files.draft import Cells
from core.data import Floats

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


def _top(marks: Floats) -> int:
    """The scale that they seem to be on."""
    highest = np.nanmax(marks, initial=0)
    return (
        100
        if len(marks) < ENOUGH_PUPILS or highest > 10 or len(np.unique(marks)) < 3
        else 10
        if highest > 4
        else 4
    )


def factor(cells: Cells, fields: Sequence[FileField], stored: Floats, answers: Answers) -> float:
    """Marks out of 10 or 4 are asked about where they would be averaged with marks out of 100."""
    top = _top(cells.numbers)
    beside = [stored, *(each.numbers for each in _counted(fields))]
    if (
        top == 100
        or cells not in _counted(fields)
        or not any(np.nanmax(each, initial=0) > 10 for each in beside)
    ):
        return 1.0
    options = (*(["25"] if top == 4 else []), "10", "1")
    return float(answers.need(Question(Topic.SCALE, str(top), options, cells.label)))
