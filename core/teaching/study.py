"""A general table to learn the methods on."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.credit.predicting import PredictingSchema
from core.data import Column, Fact, Kind, Table


@dataclass(frozen=True)
class Target:
    """The column that a general dataset is classified by."""

    slot: int
    # The stored value that counts as +1, against all others. None keeps every class apart.
    positive: float | None = None


@dataclass(frozen=True)
class Progress:
    """A student's way through an exercise."""

    # Of their data.
    seed: int = 0
    # For each finished step: 1, a half after a hint, or 0 after the working.
    points: tuple[float, ...] = ()
    # Whether the present step has had its hint.
    hinted: bool = False
    # Each wrong answer's step, and its place among that step's usual mistakes or -1.
    mistakes: tuple[tuple[int, int], ...] = ()
    # When they began, and last answered.
    began: float = 0
    at: float = 0


PROGRESS = Fact("progress", Progress, Progress())


@dataclass(frozen=True)
class StudySchema(PredictingSchema):
    kind = Kind.GENERAL
    facts = (PROGRESS,)

    target: Target | None = None
    # The user has said that there is no class column, so none is guessed.
    classless: bool = False
    # For a class's score sheet: the exercise that it is of.
    exercise: str = ""

    @property
    def has_many_classes(self) -> bool:
        return self.target is not None and self.target.positive is None

    def against_the_rest(self, value: float) -> Self:
        assert self.target is not None
        return replace(self, target=Target(self.target.slot, value), cutoff=None, gates=())

    def is_target(self, column: Column) -> bool:
        return self.target is not None and self.target.slot == column.slot

    def criteria(self, *, textbook: bool = False) -> list[Column]:
        return [column for column in super().criteria(textbook=textbook) if not self.is_target(column)]

    def outcomes(self, rows: Table) -> NDArray[np.int8]:
        if self.target is None:
            return np.full(len(rows), -1, dtype=np.int8)
        levels = rows.values[:, self.target.slot]
        return np.where(np.isnan(levels), -1, levels == self.target.positive).astype(np.int8)

    def levels_in_settings(self, column: Column) -> list[int]:
        positive = self.target.positive if self.target and self.is_target(column) else None
        return [] if positive is None else [int(positive)]

    def without(self, column: Column) -> Self:
        return replace(super().without(column), target=None if self.is_target(column) else self.target)


MOST_CLASSES = 20
Studies = Table[StudySchema]


def class_values(rows: Table, slot: int) -> list[float]:
    """Empty where the column has too few or too many to be the class."""
    values = rows.values[:, slot]
    found: list[float] = np.unique(values[~np.isnan(values)]).tolist()
    return found if 2 <= len(found) <= MOST_CLASSES else []
