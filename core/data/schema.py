"""What a dataset's columns are and how they are used. Criteria and majors are data, not code."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from typing_extensions import TypeVar

from core.data.facts import Fact

SEXES = ("L", "P")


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
    # The semester that a mark is of. A subject's own column has none.
    term: str = ""
    # 1 if more may never earn fewer points, -1 if never more; 0 leaves it to the data.
    direction: int = 0

    @property
    def shown_levels(self) -> list[str]:
        hidden = set(self.hidden)
        return [level for index, level in enumerate(self.levels or ()) if index not in hidden]

    @property
    def numeric(self) -> bool:
        return self.levels is None


@dataclass(frozen=True)
class Answered:
    """What was said about an imported file, to be said again for the next of its shape."""

    # A checksum of each of its headings.
    shape: tuple[int, ...]
    answers: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Schema:
    """Each kind of data has a subclass that adds its settings."""

    kind: ClassVar[Kind]
    facts: ClassVar[tuple[Fact[Any], ...]] = ()
    # If there are any, rows that have none of these facts change nothing that a model learns.
    learned_from: ClassVar[tuple[Fact[Any], ...]] = ()

    columns: tuple[Column, ...] = ()
    # How many slots were ever given out, those of removed columns included.
    width: int = 0
    # The newest first.
    answered: tuple[Answered, ...] = field(default=(), kw_only=True)

    @property
    def with_values(self) -> tuple[Column, ...]:
        """Every column whose slot rows fill."""
        return self.stored

    @property
    def stored(self) -> tuple[Column, ...]:
        """The columns that people type, import and export."""
        return tuple(column for column in self.columns if column.ratio is None)

    @property
    def typed(self) -> list[Column]:
        """The columns that a line or a form gives, in order. Others can be set by name."""
        return [column for column in self.stored if column.left_out in (None, Exclusion.PROTECTED)]

    def criteria(self, *, textbook: bool = False) -> list[Column]:
        allowed = (None, Exclusion.PROTECTED) if textbook else (None,)
        return [column for column in self.columns if column.left_out in allowed]

    def levels_in_settings(self, column: Column) -> list[int]:
        """The indices of a category's words that a setting names. A copy keeps them even if unused."""
        return []

    def for_a_copy(self) -> Self:
        """Without what belongs to the original alone."""
        return replace(self, answered=())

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

    def without(self, column: Column) -> Self:
        """Also without any setting that is about it."""
        return self.only([each for each in self.columns if each != column])


S_co = TypeVar("S_co", bound=Schema, default=Schema, covariant=True)


S = TypeVar("S", bound=Schema)
