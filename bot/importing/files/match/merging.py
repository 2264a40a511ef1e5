"""A file's rows laid over a dataset's: what is new, what changes, and what was set by hand and stays."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from bot.datasets.fields import Field
from bot.datasets.kinds import about
from bot.importing.files.match.matching import NO_MATCH, Matches
from core.credit.book import BAD_SINCE, GOOD, STAGE
from core.data import (
    AUTHOR,
    BY_HAND,
    CARRIED,
    NAME,
    NEW,
    REFERENCE,
    SOURCE,
    SUBMITTER,
    Bools,
    Floats,
    Row,
    Table,
)

_OF_AN_OUTCOME = (GOOD, STAGE, BAD_SINCE)


@dataclass(frozen=True)
class ListNews:
    """What a list of loans tells of the stored rows."""

    # Loans that have left it.
    repaid: int = 0
    left_bad: int = 0
    renewed: int = 0
    # Applications whose loans it has; and the numbers of those that were refused, or decided for less.
    granted: int = 0
    refused: tuple[int, ...] = ()
    raised: tuple[int, ...] = ()
    # Its rows of which a later list is stored.
    outdated: int = 0

    @property
    def left(self) -> int:
        return self.repaid + self.left_bad + self.renewed


@dataclass(frozen=True)
class Merged:
    # New rows and new versions; `retire` holds the numbers of the latter.
    put: Table
    retire: list[int]
    unchanged: int = 0
    # Cells where the file differs from what someone set by hand.
    kept_by_hand: int = 0
    namesakes: int = 0
    # Rows that only add to someone, and found nobody.
    strangers: tuple[str, ...] = ()
    # Rows that gave way to a later one of the same pupil.
    superseded: int = 0
    # Where the file only adds to stored pupils: its rows that count, less what it may not change.
    answers: Table | None = None
    # Pupils whom a newer ledger of their class lacks.
    absent: tuple[Row, ...] = ()
    news: ListNews = field(default_factory=ListNews)

    @property
    def new(self) -> int:
        return len(self.put) - len(self.retire)

    def applied_to(self, old: Table) -> Table:
        """The rows as they would then stand."""
        old, new = Table.joined(self.put.schema, [old]), self.put.numbers == NEW
        numbers = np.where(new, old.numbers.max(initial=0) + new.cumsum(), self.put.numbers)
        parts = [old.take(~np.isin(old.numbers, self.retire)), replace(self.put, numbers=numbers)]
        table = Table.joined(old.schema, parts)
        return table.take(np.argsort(table.numbers))


def merge(
    new: Table,
    old: Table,
    found: Matches,
    slots: list[int],
    unread: Bools,
    settle: Callable[[Table, Floats], None] | None = None,
    *,
    has_outcomes: bool,
    adds_only: bool = False,
    official: bool = False,
) -> Merged:
    """`slots` are the columns that the file has. Both tables must have the same schema.

    An `unread` cell leaves the stored value alone. `settle` has the last word on the matched rows' values.

    A typed row becomes the file's if the file changes it or, being `official`, confirms someone else's.
    """
    matched = found.places != NO_MATCH
    before, theirs = old.take(found.places[matched]), new.take(matched)
    values = before.values.copy()
    values[:, slots] = np.where(unread[matched][:, slots], values[:, slots], theirs.values[:, slots])
    kept = 0
    for index, by_hand in enumerate(before[BY_HAND]):
        for slot in (each for each in by_hand if isinstance(each, int)):
            kept += not np.array_equal(values[index, slot], before.values[index, slot], equal_nan=True)
            values[index, slot] = before.values[index, slot]
    if settle:
        settle(before, values)
    # A file that only adds to people does not rename them.
    given = (
        set(theirs.facts)
        - ({NAME} if adds_only else set())
        - (set() if has_outcomes else set(_OF_AN_OUTCOME))
    )
    facts = {
        each.fact: _merged(each, before, theirs)
        for each in about(new.schema).all_fields
        if each.fact in given
    }
    kept += sum(map(operator.ne, facts.get(GOOD, ()), theirs[GOOD]))
    facts[CARRIED] = [each and tuple(slot for slot in each if slot not in slots) for each in before[CARRIED]]
    after = replace(before, values=values).with_facts(facts)
    typed = np.array([not source for source in before[SOURCE]], dtype=bool)
    confirmed = typed & np.not_equal(before[AUTHOR], theirs[AUTHOR]) & (official and not adds_only)
    differs = after.differs_from(before) | confirmed
    changed, added = after.take(differs), new.take(~matched)
    # Wishes alone do not make a pupil's own row the school's.
    changed = _taken_over(changed, theirs.take(differs), slots) if slots or not adds_only else changed
    strangers = (
        tuple(name or other for name, other in zip(added[NAME], added[REFERENCE], strict=True))
        if adds_only
        else ()
    )
    added = replace(added, numbers=np.full(len(added), NEW))
    put = changed if adds_only else Table.joined(new.schema, [changed, added])
    return Merged(put, changed.numbers.tolist(), int((~differs).sum()), kept, found.namesakes, strangers)


def _merged(own: Field[Any], before: Table, file: Table) -> list[Any]:
    """A blank cell changes nothing, except that a book with outcomes also says who has none."""
    fact = own.fact
    rows = zip(before[fact], file[fact], before[BY_HAND], strict=True)
    if own.first_stays:
        return [now if was == fact.blank else was for was, now, _ in rows]
    return [
        was if fact.name in by_hand or (now == fact.blank and fact not in _OF_AN_OUTCOME) else now
        for was, now, by_hand in rows
    ]


def _taken_over(rows: Table, file: Table, slots: list[int]) -> Table:
    """Rows that were typed are from now on the file's, and remember the values that it did not give."""
    sources, authors, carried = list(rows[SOURCE]), list(rows[AUTHOR]), list(rows[CARRIED])
    for index in (index for index, source in enumerate(rows[SOURCE]) if not source):
        sources[index] = file[SOURCE][index]
        # An application stays its officer's case.
        authors[index] = (rows if rows[SUBMITTER][index] else file)[AUTHOR][index]
        carried[index] = tuple(np.setdiff1d(np.flatnonzero(~np.isnan(rows.values[index])), slots).tolist())
    return rows.with_facts({SOURCE: sources, AUTHOR: authors, CARRIED: carried})
