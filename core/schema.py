"""What a dataset's columns are and how they are used. Criteria and majors are data, not code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self


class Kind(StrEnum):
    CUSTOMERS = "pelanggan"
    PUPILS = "siswa"
    GENERAL = "umum"


class Unit(StrEnum):
    """What a column measures, where that changes how it is checked, read or shown."""

    PLAIN = "plain"
    AGE = "age"
    MARK = "mark"
    MONEY = "money"
    SEX = "sex"
    DAYS = "days"
    WEEKS = "weeks"
    MONTHS = "months"
    YEARS = "years"
    # A share, kept as 18 or as 0.18.
    PERCENT = "percent"
    FRACTION = "fraction"
    # Of rupiah.
    THOUSANDS = "thousands"
    MILLIONS = "millions"


class Exclusion(StrEnum):
    """Why a stored column is not learned from."""

    # Sex, religion, ethnicity. Only the textbook method, whose example has one, still reads it.
    PROTECTED = "protected"
    AFTER_LOAN = "after_loan"
    GIVEAWAY = "giveaway"
    SWITCHED_OFF = "switched_off"


@dataclass(frozen=True)
class Column:
    """A criterion, a subject, or a column of a general dataset."""

    name: str
    # The position in a row's values. Never reused, so old versions of a row stay readable.
    slot: int
    # A category's values in order of first sight; a row holds the index. None for numbers.
    levels: tuple[str, ...] | None = None
    unit: Unit = Unit.PLAIN
    left_out: Exclusion | None = None
    cuts: tuple[float, ...] = ()
    # The slots of a numerator and a denominator. Such a column is computed, never typed or stored.
    ratio: tuple[int, int] | None = None
    # A subject's weight in the mark of each major that it counts for.
    weight: float = 1.0
    # The indices of levels that only old versions of rows have. They are offered and listed nowhere.
    hidden: tuple[int, ...] = ()

    @property
    def shown_levels(self) -> list[str]:
        hidden = set(self.hidden)
        return [level for index, level in enumerate(self.levels or ()) if index not in hidden]

    @property
    def numeric(self) -> bool:
        return self.levels is None


@dataclass(frozen=True)
class Major:
    """A package of subjects, given by slot. Packages may overlap."""

    name: str
    subjects: tuple[int, ...]
    seats: int | None = None
    minimum: float | None = None


@dataclass(frozen=True)
class Gate:
    """A lender's hard rule: a number must lie within these bounds, whatever the model says."""

    slot: int
    at_least: float | None = None
    at_most: float | None = None


@dataclass(frozen=True)
class Outcome:
    """A customer dataset's own two words, and whether they tell of repayment or of past decisions."""

    good: str = "Diterima"
    bad: str = "Ditolak"
    repayment: bool = False


@dataclass(frozen=True)
class Target:
    """The column that a general dataset is classified by, and its stored value that counts as +1."""

    slot: int
    positive: float


@dataclass(frozen=True)
class Schema:
    kind: Kind
    columns: tuple[Column, ...] = ()
    # How many slots were ever given out, those of removed columns included.
    width: int = 0
    majors: tuple[Major, ...] = ()
    outcome: Outcome = Outcome()
    # The lowest chance (0-1) that is accepted; None until someone chooses.
    cutoff: float | None = None
    gates: tuple[Gate, ...] = ()
    target: Target | None = None

    @property
    def stored(self) -> tuple[Column, ...]:
        """The columns that people type, import and export."""
        return tuple(column for column in self.columns if column.ratio is None)

    def at(self, slot: int) -> Column:
        return next(column for column in self.columns if column.slot == slot)

    def with_new(self, name: str, **traits: Any) -> Self:
        """This schema with one more column, which comes last."""
        column = Column(name, self.width, **traits)
        return replace(self, columns=(*self.columns, column), width=self.width + 1)

    def only(self, columns: Sequence[Column]) -> Self:
        return replace(self, columns=tuple(columns))

    def with_changed(self, changed: Column) -> Self:
        columns = tuple(changed if column.slot == changed.slot else column for column in self.columns)
        return replace(self, columns=columns)

    def with_subject(self, slot: int, majors: Sequence[str]) -> Self:
        """The subject counts for exactly these majors, which are made if they are new."""
        wanted = {name.casefold(): name for name in majors}
        kept = []
        for major in self.majors:
            counts = wanted.pop(major.name.casefold(), None)
            subjects = {*major.subjects, slot} if counts else {*major.subjects} - {slot}
            kept.append(replace(major, subjects=tuple(sorted(subjects))))
        return replace(self, majors=(*kept, *(Major(name, (slot,)) for name in wanted.values())))
