"""A general table to learn the methods on."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.credit.predicting import PredictingSchema
from core.data import Column, Kind, Table


@dataclass(frozen=True)
class Target:
    """The column that a general dataset is classified by, and its stored value that counts as +1."""

    slot: int
    positive: float


@dataclass(frozen=True)
class StudySchema(PredictingSchema):
    kind = Kind.GENERAL

    target: Target | None = None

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
        return [int(self.target.positive)] if self.target and self.is_target(column) else []

    def without(self, column: Column) -> Self:
        return replace(super().without(column), target=None if self.is_target(column) else self.target)
