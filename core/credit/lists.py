"""Monthly lists of loans as one history, in whatever order they come."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from core.credit.book import BAD_SINCE, DUE, FIRST_LISTED, GOOD, STAGE, Stage
from core.credit.running import DAYS_A_MONTH
from core.data import AS_OF, SOURCE, Fact, Table

# A list continues another if it has this share of its loans that are not due, less some for each month.
_KEPT, _PREPAID_A_MONTH, _LEAST_KEPT = 0.75, 0.03, 0.3


class Standing(NamedTuple):
    """What the lists so far say of one loan."""

    good: bool | None
    stage: Stage | None
    as_of: date | None
    first_listed: date | None
    bad_since: date | None

    def ended(self) -> "Standing":
        """It has left the list: repaid, unless it was bad."""
        return self._replace(good=self.good is not False, stage=Stage.ENDED)


STANDING: tuple[Fact[Any], ...] = (GOOD, STAGE, AS_OF, FIRST_LISTED, BAD_SINCE)


def standings(table: Table) -> list[Standing]:
    return list(map(Standing, *(table[fact] for fact in STANDING)))


def with_standings(table: Table, found: Sequence[Standing]) -> Table:
    return table.with_facts({fact: [each[at] for each in found] for at, fact in enumerate(STANDING)})


def is_older(one: date | None, other: date | None) -> bool:
    return bool(one and other and one < other)


def combined(stored: Standing, listed: Standing) -> Standing:
    """A loan that was ever bad stays bad. A list of the same date is a correction, and may take that back."""
    newest = stored if is_older(listed.as_of, stored.as_of) else listed
    corrected = stored.bad_since is not None and stored.bad_since == listed.as_of == stored.as_of
    was_bad = stored.good is False and not corrected
    bad_since = _earliest([stored.bad_since if was_bad else None, listed.bad_since])
    # A list that is sent again does not bring back a loan that a later one lacked.
    if stored.stage is Stage.ENDED and listed.as_of == stored.as_of:
        newest = newest.ended()
    return newest._replace(
        good=False if was_bad or listed.good is False else newest.good,
        first_listed=_earliest([stored.first_listed, listed.first_listed]),
        bad_since=bad_since,
    )


def left_by(day: date, table: Table, among: Iterable[int], still_there: set[int]) -> list[int]:
    """Of the running loans `among` the table's rows, those that a list of this `day` shows to have ended.

    Each earlier list is judged apart: another branch's, or a list of bad loans alone, ends nothing.
    """
    earlier = defaultdict(list)
    for row in among:
        if table[STAGE][row] in (Stage.RUNNING, Stage.WATCHED) and is_older(table[AS_OF][row], day):
            earlier[table[SOURCE][row], table[AS_OF][row] or day].append(row)
    left = []
    for (_, then), rows in earlier.items():
        expected = [row for row in rows if not is_older(table[DUE][row], day)] or rows
        needed = max(_KEPT - _PREPAID_A_MONTH * (day - then).days / DAYS_A_MONTH, _LEAST_KEPT)
        if len(still_there.intersection(expected)) >= needed * len(expected):
            left += [row for row in rows if row not in still_there]
    return left


def _earliest(dates: Iterable[date | None]) -> date | None:
    return min(filter(None, dates), default=None)
