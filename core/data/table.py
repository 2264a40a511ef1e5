"""A dataset's rows: one at a time, or all together as arrays."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.data.facts import AUTHOR, NAME, Fact
from core.data.schema import Column, S, S_co, Unit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# The number of a row that is not stored yet.
NEW = 0
T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    # By slot: a number, or a category's index. NaN, or a tuple that ends early, means missing.
    values: tuple[float, ...]
    facts: Mapping[Fact[Any], Any] = field(default_factory=dict)
    number: int = NEW

    def __getitem__(self, fact: Fact[T]) -> T:
        found: T = self.facts.get(fact, fact.blank)
        return found

    @property
    def name(self) -> str:
        return self[NAME]

    def with_fact(self, fact: Fact[T], value: T) -> Self:
        return replace(self, facts={**self.facts, fact: value})

    def value(self, column: Column) -> float:
        if column.ratio is not None:
            top, bottom = (self._at(slot) for slot in column.ratio)
            return top / bottom if bottom else math.nan
        return self._at(column.slot)

    def cell(self, column: Column) -> float | str | None:
        """The value as people know it: a number, a category's word, or None when missing."""
        value = self.value(column)
        if math.isnan(value):
            return None
        return value if column.levels is None else column.levels[int(value)]

    def with_value(self, slot: int, value: float) -> Self:
        values = [self._at(index) for index in range(max(slot + 1, len(self.values)))]
        values[slot] = value
        return replace(self, values=tuple(values))

    def same_as(self, other: "Row") -> bool:
        same_facts = all(self[fact] == other[fact] for fact in (*self.facts, *other.facts))
        return same_facts and np.array_equal(self.values, other.values, equal_nan=True)

    def _at(self, slot: int) -> float:
        return self.values[slot] if slot < len(self.values) else math.nan


@dataclass(frozen=True, eq=False)
class Table(Generic[S_co]):
    """Rows in order of number, column by column. Shared through a cache: never write to it."""

    schema: S_co
    # A line for each row and a column for each slot.
    values: Floats
    numbers: Ints
    # A fact that no row has may be left out.
    facts: Mapping[Fact[Any], Sequence[Any]]
    _blanks: dict[Fact[Any], Sequence[Any]] = field(default_factory=dict, init=False)

    @staticmethod
    def of(schema: S, rows: Sequence[Row]) -> "Table[S]":
        values = np.full((len(rows), schema.width), np.nan)
        for index, row in enumerate(rows):
            values[index, : len(row.values)] = row.values
        facts = {fact: [row[fact] for row in rows] for fact in {fact for row in rows for fact in row.facts}}
        return Table(schema, values, np.array([row.number for row in rows], dtype=np.int64), facts)

    @staticmethod
    def joined(schema: S, parts: Sequence["Table"]) -> "Table[S]":
        """The parts one after another, with no value in the slots that `schema` has gained since."""
        values, ends = np.empty((sum(map(len, parts)), schema.width)), np.cumsum(list(map(len, parts)))
        for part, end in zip(parts, ends.tolist(), strict=True):
            own, width = values[end - len(part) : end], part.values.shape[1]
            own[:, :width], own[:, width:] = part.values, np.nan
        facts = {fact for part in parts for fact in part.facts}
        return Table(
            schema,
            values,
            np.concatenate([part.numbers for part in parts]),
            {fact: [each for part in parts for each in part[fact]] for fact in facts},
        )

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, fact: Fact[T]) -> Sequence[T]:
        if fact not in self.facts and fact not in self._blanks:
            self._blanks[fact] = [fact.blank] * len(self)
        return self.facts[fact] if fact in self.facts else self._blanks[fact]

    def with_facts(self, facts: Mapping[Fact[Any], Sequence[Any]]) -> Self:
        return replace(self, facts={**self.facts, **facts})

    def row(self, index: int) -> Row:
        facts = {fact: cells[index] for fact, cells in self.facts.items()}
        return Row(tuple(self.values[index].tolist()), facts, int(self.numbers[index]))

    def rows(self) -> list[Row]:
        return [self.row(index) for index in range(len(self))]

    def index_of(self, number: int) -> int:
        """Where a row that is in this table stands."""
        return int(np.searchsorted(self.numbers, number))

    def take(self, chosen: Ints | Bools) -> Self:
        indices = (np.flatnonzero(chosen) if chosen.dtype == bool else chosen).tolist()
        facts = {fact: [cells[index] for index in indices] for fact, cells in self.facts.items()}
        return replace(self, values=self.values[chosen], numbers=self.numbers[chosen], facts=facts)

    def differs_from(self, other: "Table") -> Bools:
        """Row for row, in anything but its author."""
        missing = np.isnan(self.values) & np.isnan(other.values)
        differs: Bools = ((self.values != other.values) & ~missing).any(axis=1)
        for fact in {*self.facts, *other.facts} - {AUTHOR}:
            differs |= np.fromiter(map(operator.ne, self[fact], other[fact]), bool, len(self))
        return differs

    def levels_in_use(self, column: Column) -> Ints:
        """The indices of a category's words that some row has. Both sexes always count."""
        values = self.values[:, column.slot]
        used = np.arange(len(column.levels or ())) if column.unit is Unit.SEX else values[~np.isnan(values)]
        return np.unique(used).astype(np.int64)

    def schema_as_it_stands(self) -> S_co:
        """With every category's words hidden that only deleted or undone rows had."""
        schema = self.schema
        for column in (each for each in schema.columns if each.levels):
            unused = np.setdiff1d(range(len(column.levels or ())), self.levels_in_use(column))
            schema = schema.with_changed(replace(column, hidden=tuple(unused.tolist())))
        return schema

    def with_only_what_stands(self) -> Self:
        """For a copy: with those words blanked, and without the values of removed columns."""
        schema, values = self.schema_as_it_stands(), np.full_like(self.values, np.nan)
        for column in schema.with_values:
            values[:, column.slot] = self.values[:, column.slot]
            if column.levels:
                unused = set(column.hidden) - set(schema.levels_in_settings(column))
                levels = tuple("" if at in unused else word for at, word in enumerate(column.levels))
                schema = schema.with_changed(replace(column, levels=levels))
        return replace(self, schema=schema.for_a_copy(), values=values)

    def column(self, column: Column) -> Floats:
        """Numbers, or a category's indices; NaN where missing."""
        if column.ratio is None:
            return self.values[:, column.slot]
        top, bottom = (self.values[:, slot] for slot in column.ratio)
        ratios: Floats = np.divide(top, bottom, out=np.full(len(self), np.nan), where=bottom != 0)
        return ratios
