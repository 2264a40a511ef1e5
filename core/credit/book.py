"""A lender's book: its settings, what it records of each customer, and the worked example."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.credit.predicting import PredictingSchema
from core.data import NAME, SEXES, Column, Exclusion, Fact, Kind, Row, Table, Unit


@dataclass(frozen=True)
class Outcome:
    """A customer dataset's own two words, and whether they tell of repayment or of past decisions."""

    good: str = "Diterima"
    bad: str = "Ditolak"
    repayment: bool = False


@dataclass(frozen=True)
class Decision:
    """An officer's decision. It closes an application and is never learned from."""

    accepted: bool
    date: str = ""
    author: str = ""
    # The chance that the scorecard showed then.
    chance: float | None = None
    # For an audit: who, by which locked card, on which values, and why against its advice.
    author_id: int = 0
    card: int | None = None
    points: int | None = None
    cutoff: float | None = None
    inputs: tuple[tuple[str, float | str | None], ...] = ()
    reasons: tuple[str, ...] = ()
    overruled_because: str = ""
    # The `Verdict` that was advised, and the points of each criterion on the card.
    advised: int | None = None
    parts: tuple[tuple[str, int], ...] = ()

    @property
    def overrides(self) -> bool:
        return self.advised == (-1 if self.accepted else 1)


class Stage(StrEnum):
    """Where a loan stands, whatever its outcome so far."""

    RUNNING = "running"
    # Running and late, but not bad: kol 2.
    WATCHED = "watched"
    ENDED = "ended"


# None for an applicant.
GOOD = Fact[bool | None]("good", bool | None, None)
DECISION = Fact[Decision | None]("decision", Decision | None, None)
# None for an application, and for a loan in a history of finished ones.
STAGE = Fact[Stage | None]("stage", Stage | None, None)
# The end of a loan's term, the date of the first list that had it, and of the first that had it bad.
DUE, FIRST_LISTED, BAD_SINCE = (
    Fact[date | None](name, date | None, None) for name in ("due", "first_listed", "bad_since")
)


def is_application(row: Row) -> bool:
    """Whether it is neither a loan nor a past case."""
    return row[GOOD] is None and row[STAGE] is None


@dataclass(frozen=True)
class CardInForce:
    version: int
    # Of the columns that it needs.
    slots: tuple[int, ...]


@dataclass(frozen=True)
class CreditSchema(PredictingSchema):
    kind = Kind.CUSTOMERS
    facts = (GOOD, DECISION, STAGE, DUE, FIRST_LISTED, BAD_SINCE)
    learned_from = (GOOD, STAGE)
    lends = True

    outcome: Outcome = Outcome()
    # Whether monthly lists bring its outcomes, so that nobody need record them.
    from_lists: bool = False
    # None while the card follows the data.
    locked: CardInForce | None = None

    def for_a_copy(self) -> Self:
        return replace(super().for_a_copy(), locked=None)

    @property
    def repayment(self) -> bool:
        return self.outcome.repayment

    def outcomes(self, rows: Table) -> NDArray[np.int8]:
        return np.nan_to_num(np.array(rows[GOOD], dtype=np.float64), nan=-1).astype(np.int8)


START = CreditSchema(
    (
        Column("umur", 0, unit=Unit.AGE, cuts=(40.0, 50.0)),
        Column("jk", 1, levels=SEXES, unit=Unit.SEX, left_out=Exclusion.PROTECTED),
        Column("skor", 2, cuts=(4.0, 5.0, 6.0)),
    ),
    width=3,
)
_CUSTOMERS = (
    ("A", 44, "L", 3.55, True),
    ("B", 52, "P", 4.71, True),
    ("C", 60, "P", 6.56, False),
    ("D", 56, "L", 6.8, False),
    ("E", 51, "L", 6.94, False),
    ("F", 46, "P", 6.52, False),
    ("G", 48, "L", 4.25, True),
    ("H", 58, "P", 5.71, True),
    ("I", 47, "P", 6.05, None),
    ("J", 52, "L", 5.0, None),
)
EXAMPLE = tuple(
    Row((float(age), float(SEXES.index(sex)), score), {NAME: f"Pelanggan {letter}", GOOD: good})
    for letter, age, sex, score, good in _CUSTOMERS
)
