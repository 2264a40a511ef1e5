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
# This many late loans do not all leave at once.
_FEWEST_LATE = 8


class Standing(NamedTuple):
    """What the lists so far say of one loan."""

    good: bool | None
    stage: Stage | None
    as_of: date | None
    first_listed: date | None
    bad_since: date | None

    def ended(self, *, renewed: bool = False) -> "Standing":
        """It has left the list: repaid, unless it was bad, or was late and only became a new loan."""
        unknown = renewed and self.stage is Stage.WATCHED and self.good is None
        return self._replace(good=None if unknown else self.good is not False, stage=Stage.ENDED)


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
        newest = newest.ended(renewed=stored.good is None)
    return newest._replace(
        good=False if was_bad or listed.good is False else newest.good,
        first_listed=_earliest([stored.first_listed, listed.first_listed]),
        bad_since=bad_since,
    )


def continued_by(day: date, table: Table, still_there: set[int]) -> list[int]:
    """The table's running loans that a list of this `day` would have, if they had not ended.

    Each earlier list is judged apart. Another branch's, or one of only good or bad loans, continues none.
    """
    earlier = defaultdict(list)
    rows = zip(table[STAGE], table[AS_OF], table[SOURCE], strict=True)
    for row, (stage, as_of, source) in enumerate(rows):
        if stage in (Stage.RUNNING, Stage.WATCHED) and is_older(as_of, day):
            earlier[source].append(row)
    due, good, days, found = table[DUE], table[GOOD], table[AS_OF], []
    for own in earlier.values():
        expected = [row for row in own if not is_older(due[row], day)] or own
        late = [row for row in expected if good[row] is not True]
        months = (day - max(days[row] or day for row in own)).days / DAYS_A_MONTH
        needed = max(_KEPT - _PREPAID_A_MONTH * months, _LEAST_KEPT)
        has_late = len(late) < _FEWEST_LATE or not still_there.isdisjoint(late)
        if has_late and len(still_there.intersection(expected)) >= needed * len(expected):
            found += own
    return found


def _earliest(dates: Iterable[date | None]) -> date | None:
    return min(filter(None, dates), default=None)
