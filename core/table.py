"""A dataset's rows: one at a time, or all together as arrays."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.schema import Column, Schema, Unit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# The number of a row that is not stored yet.
NEW = 0
# Fields that `Notes.by_hand` can list beside slots.
NAME, OUTCOME, CLASS, REFERENCE, INTEREST = -1, -2, -3, -4, -5


@dataclass(frozen=True)
class Decision:
    """An officer's decision. It closes an application and is never learned from."""

    accepted: bool
    date: str = ""
    author: str = ""
    # The chance that the scorecard showed then.
    chance: float | None = None


@dataclass(frozen=True)
class Notes:
    """What people have said about a row, beside its values."""

    # The majors that a pupil asks for, first choice first.
    interest: tuple[str, ...] = ()
    # A counsellor's own placement.
    placement: str = ""
    decision: Decision | None = None
    # What was corrected by hand, which a later import leaves alone.
    by_hand: tuple[int, ...] = ()
    # In a row that an import took over from whoever typed it: the slots that still hold their values.
    carried: tuple[int, ...] = ()


NO_NOTES = Notes()


@dataclass(frozen=True)
class Row:
    name: str
    # By slot: a number, or a category's index. NaN, or a tuple that ends early, means missing.
    values: tuple[float, ...]
    # None for an applicant, and for every pupil.
    good: bool | None = None
    number: int = NEW
    class_name: str = ""
    # NIS or account number.
    reference: str = ""
    # The file that the row came from; empty when typed.
    source: str = ""
    # The user who typed it or, from a file, imported it; 0 when unknown.
    author: int = 0
    notes: Notes = NO_NOTES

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
        return replace(self, values=other.values) == other and np.array_equal(
            self.values, other.values, equal_nan=True
        )

    def _at(self, slot: int) -> float:
        return self.values[slot] if slot < len(self.values) else math.nan


@dataclass(frozen=True, eq=False)
class Table:
    """Rows in order of number, field by field as in `Row`. Shared through a cache: never write to it."""

    schema: Schema
    names: Sequence[str]
    # A line for each row and a column for each slot.
    values: Floats
    # 1 good, 0 bad, -1 not known.
    outcomes: NDArray[np.int8]
    numbers: Ints
    class_names: Sequence[str]
    references: Sequence[str]
    sources: Sequence[str]
    authors: Sequence[int]
    notes: Sequence[Notes]

    @classmethod
    def of(cls, schema: Schema, rows: Sequence[Row]) -> Self:
        values = np.full((len(rows), schema.width), np.nan)
        for index, row in enumerate(rows):
            values[index, : len(row.values)] = row.values
        return cls(
            schema,
            [row.name for row in rows],
            values,
            np.array([-1 if row.good is None else row.good for row in rows], dtype=np.int8),
            np.array([row.number for row in rows], dtype=np.int64),
            [row.class_name for row in rows],
            [row.reference for row in rows],
            [row.source for row in rows],
            [row.author for row in rows],
            [row.notes for row in rows],
        )

    @classmethod
    def joined(cls, schema: Schema, parts: Sequence["Table"]) -> Self:
        """The parts one after another, with no value in the slots that `schema` has gained since."""

        def widened(values: Floats) -> Floats:
            return np.pad(values, ((0, 0), (0, schema.width - values.shape[1])), constant_values=np.nan)

        return cls(
            schema,
            [name for part in parts for name in part.names],
            np.concatenate([widened(part.values) for part in parts]),
            np.concatenate([part.outcomes for part in parts]),
            np.concatenate([part.numbers for part in parts]),
            [name for part in parts for name in part.class_names],
            [reference for part in parts for reference in part.references],
            [source for part in parts for source in part.sources],
            [author for part in parts for author in part.authors],
            [notes for part in parts for notes in part.notes],
        )

    def __len__(self) -> int:
        return len(self.names)

    def row(self, index: int) -> Row:
        outcome = int(self.outcomes[index])
        return Row(
            self.names[index],
            tuple(self.values[index].tolist()),
            None if outcome < 0 else bool(outcome),
            int(self.numbers[index]),
            self.class_names[index],
            self.references[index],
            self.sources[index],
            self.authors[index],
            self.notes[index],
        )

    def rows(self) -> list[Row]:
        return [self.row(index) for index in range(len(self))]

    def index_of(self, number: int) -> int:
        """Where a row that is in this table stands."""
        return int(np.searchsorted(self.numbers, number))

    def take(self, chosen: Ints | Bools) -> Self:
        indices = np.arange(len(self))[chosen].tolist()
        return replace(
            self,
            names=[self.names[index] for index in indices],
            values=self.values[chosen],
            outcomes=self.outcomes[chosen],
            numbers=self.numbers[chosen],
            class_names=[self.class_names[index] for index in indices],
            references=[self.references[index] for index in indices],
            sources=[self.sources[index] for index in indices],
            authors=[self.authors[index] for index in indices],
            notes=[self.notes[index] for index in indices],
        )

    def differs_from(self, other: "Table") -> Bools:
        """Row for row, in anything that users can see, or in where it came from."""
        missing = np.isnan(self.values) & np.isnan(other.values)
        differs: Bools = ((self.values != other.values) & ~missing).any(axis=1) | (
            self.outcomes != other.outcomes
        )
        for name in ("names", "class_names", "references", "sources", "notes"):
            differs |= np.fromiter(
                map(operator.ne, getattr(self, name), getattr(other, name)), bool, len(self)
            )
        return differs

    def levels_in_use(self, column: Column) -> Ints:
        """The indices of a category's words that some row has. Both sexes always count."""
        values = self.values[:, column.slot]
        used = np.arange(len(column.levels or ())) if column.unit is Unit.SEX else values[~np.isnan(values)]
        return np.unique(used).astype(np.int64)

    def schema_as_it_stands(self) -> Schema:
        """With every category's words hidden that only deleted or undone rows had."""
        columns = [
            replace(
                column,
                hidden=tuple(np.setdiff1d(range(len(column.levels)), self.levels_in_use(column)).tolist()),
            )
            if column.levels
            else column
            for column in self.schema.columns
        ]
        return self.schema.only(columns)

    def with_only_what_stands(self) -> Self:
        """For a copy: without those words at all, and without the values of removed columns."""
        schema, values = self.schema, np.full_like(self.values, np.nan)
        for column in self.schema.stored:
            values[:, column.slot] = own = self.values[:, column.slot]
            if column.levels:
                target = schema.target if schema.target and schema.target.slot == column.slot else None
                used = np.union1d(
                    self.levels_in_use(column), [int(target.positive)] if target else []
                ).astype(np.int64)
                values[:, column.slot] = np.where(np.isnan(own), np.nan, used.searchsorted(own))
                schema = schema.with_changed(
                    replace(column, levels=tuple(column.levels[at] for at in used), hidden=())
                )
                if target:
                    schema = replace(
                        schema, target=replace(target, positive=float(used.searchsorted(target.positive)))
                    )
        return replace(self, schema=schema, values=values)

    def column(self, column: Column) -> Floats:
        """Numbers, or a category's indices; NaN where missing."""
        if column.ratio is None:
            return self.values[:, column.slot]
        top, bottom = (self.values[:, slot] for slot in column.ratio)
        ratios: Floats = np.divide(top, bottom, out=np.full(len(self), np.nan), where=bottom != 0)
        return ratios
