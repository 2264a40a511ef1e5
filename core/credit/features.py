"""Criteria as the two credit methods take them: numbers, or categories as indices."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from core.data import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Feature:
    # NaN where missing.
    values: Floats
    # A category's words, which `values` index. None for numbers.
    levels: tuple[str, ...] | None = None
    # As `Column.direction`.
    direction: int = 0

    @classmethod
    def of(cls, column: "Self | NDArray[Any]") -> Self:
        if isinstance(column, cls):
            return column
        array = np.asarray(column)
        if array.dtype.kind in "fiub":
            return cls(np.where(np.isinf(array), np.nan, array.astype(np.float64, copy=False)))
        words = array.tolist()
        levels = sorted(word for word in set(words) if isinstance(word, str) and word)
        indices = {word: float(index) for index, word in enumerate(levels)}
        return cls(np.array([indices.get(word, np.nan) for word in words], dtype=np.float64), tuple(levels))

    def take(self, rows: Ints | Bools) -> Self:
        return type(self)(self.values[rows], self.levels, self.direction)

    def lookup(self, places: Mapping[str, int], missing: int, unseen: int) -> Ints:
        """Where each row's category belongs."""
        table = np.array([*(places.get(level, unseen) for level in self.levels or ()), missing])
        return table[np.where(np.isnan(self.values), -1, self.values).astype(np.int64)]


Columns = Mapping[str, Feature | NDArray[Any]]
Features = Mapping[str, Feature]


def features_of(columns: Columns) -> Features:
    return {name: Feature.of(column) for name, column in columns.items()}


def rows_of(features: Features, rows: Ints | Bools) -> Features:
    return {name: feature.take(rows) for name, feature in features.items()}


@dataclass(frozen=True)
class Span:
    """Some of a criterion's values: numbers from `low` to below `high`, some categories, or the missing."""

    low: float = -np.inf
    high: float = np.inf
    levels: tuple[str, ...] = ()
    missing: bool = False

    def covers(self, feature: Feature) -> Bools:
        if self.missing:
            return np.isnan(feature.values)
        if self.levels:
            return np.asarray(feature.lookup(dict.fromkeys(self.levels, 1), 0, 0), dtype=bool)
        return (self.low <= feature.values) & (feature.values < self.high)


def spans_between(cuts: tuple[float, ...]) -> list[Span]:
    return [Span(low, high) for low, high in zip((-np.inf, *cuts), (*cuts, np.inf), strict=True)]
