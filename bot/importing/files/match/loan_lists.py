"""A monthly list laid over the history that the earlier ones have built."""

from dataclasses import replace
from typing import Any

import numpy as np

from bot.credit.loan_headings import parts_of_loan
from bot.importing.files.match import applications
from bot.importing.files.match.matching import NO_MATCH, Matches, match
from bot.importing.files.match.merging import ListNews, Merged, merge
from core.credit import lists
from core.credit.book import BAD_SINCE, DECISION, DUE, GOOD, STAGE, Stage
from core.credit.loans import Part, first_of_each
from core.credit.running import latest_list
from core.data import AS_OF, BY_HAND, NAME, NEW, REFERENCE, SOURCE, STARTED, Bools, Table


def as_one_history(table: Table, unread: Bools, slots: list[int]) -> tuple[Table, Bools]:
    """A file may hold several months' lists, in a sheet each or one under another."""
    days = sorted(set(filter(None, table[AS_OF])))
    if len(days) < 2:
        return table, unread
    history = Table.of(table.schema, [])
    for day in days:
        own = np.array([(each or days[-1]) == day for each in table[AS_OF]])
        month = replace(table.take(own), numbers=np.full(own.sum(), NEW))
        merged = (
            merged_list(month, history, slots, unread[own], trust_names=False)
            if history
            else Merged(month, [])
        )
        history = merged.applied_to(history)
    return history, np.zeros(history.values.shape, dtype=bool)


def merged_list(new: Table, old: Table, slots: list[int], unread: Bools, *, trust_names: bool) -> Merged:
    found = _matched(new, old, slots, trust_names)
    places = {row: place for row, place in enumerate(found.places.tolist()) if place != NO_MATCH}
    outdated = {row for row, place in places.items() if lists.is_older(new[AS_OF][row], old[AS_OF][place])}
    # An older list only fills in what the newer left blank.
    unread = unread.copy()
    for row in outdated:
        unread[row] = ~np.isnan(old.values[places[row]])
    file = _with_history(new, old, places, outdated)
    merged = merge(file, _open_to_bad_news(old, new, places), found, slots, unread, has_outcomes=True)
    day, there = latest_list(new), set(places.values())
    continued = lists.continued_by(day, old, there) if day else []
    ended = _ended(old.take(np.array([row for row in continued if row not in there], dtype=np.int64)), new)
    # The next list is compared with this one as a whole.
    numbers = set(old.numbers[continued].tolist())
    sources = [
        new[SOURCE][0] if each in numbers else own
        for each, own in zip(merged.put.numbers.tolist(), merged.put[SOURCE], strict=True)
    ]
    put = Table.joined(new.schema, [merged.put.with_facts({SOURCE: sources}), ended])
    news = _news(new, old, places, ended, len(outdated))
    return replace(merged, put=put, retire=[*merged.retire, *ended.numbers.tolist()], news=news)


def _with_history(new: Table, old: Table, places: dict[int, int], outdated: set[int]) -> Table:
    """The file's rows with what the stored lists say of them too."""
    listed, stored = lists.standings(new), lists.standings(old)
    for row, place in places.items():
        listed[row] = lists.combined(stored[place], listed[row]) if listed[row].stage else stored[place]
    if later := max(filter(None, (old[AS_OF][places[row]] for row in outdated)), default=None):
        renewed = _accounts(old)
        for row in set(lists.continued_by(later, new, outdated)) - outdated:
            listed[row] = listed[row].ended(renewed=row not in places and _account(new, row) in renewed)
    kept = {
        fact: [fact.blank if row in outdated else each for row, each in enumerate(new[fact])]
        for fact in (NAME, DUE)
    }
    return lists.with_standings(new.with_facts(kept), listed)


def _ended(left: Table, new: Table) -> Table:
    renewed = _accounts(new) if Stage.WATCHED in left[STAGE] else set()
    standings = enumerate(lists.standings(left))
    return lists.with_standings(
        left, [each.ended(renewed=_account(left, row) in renewed) for row, each in standings]
    )


def _accounts(table: Table) -> set[tuple[str, str]]:
    return {_account(table, row) for row, number in enumerate(table[REFERENCE]) if number}


def _account(table: Table, row: int) -> tuple[str, str]:
    return table[REFERENCE][row], table[NAME][row].casefold()


def _news(new: Table, old: Table[Any], places: dict[int, int], ended: Table, outdated: int) -> ListNews:
    waiting, amount = _applications(old), first_of_each(parts_of_loan(old.schema)).get(Part.AMOUNT)
    granted = {row: old.row(place) for row, place in places.items() if waiting[place] and new[STAGE][row]}
    decided = [(row, each, made) for row, each in granted.items() if (made := each[DECISION])]
    return ListNews(
        repaid=ended[GOOD].count(True),
        left_bad=ended[GOOD].count(False),
        renewed=ended[GOOD].count(None),
        granted=len(granted),
        refused=tuple(each.number for _, each, made in decided if not made.accepted),
        raised=tuple(
            each.number
            for row, each, made in decided
            if made.accepted and amount and new.values[row, amount.slot] > each.value(amount)
        ),
        outdated=outdated,
    )


def with_their_loans(new: Table, old: Table, found: Matches, unread: Bools) -> tuple[Matches, Bools]:
    """An application is not new if it was typed before, or if a list has its loan already."""
    taken = set(found.places.tolist())
    lent = {
        place: False
        for place, (stage, good) in enumerate(zip(old[STAGE], old[GOOD], strict=True))
        if (stage or good is None) and place not in taken
    }
    pairs = (
        applications.paired(new, np.flatnonzero(found.places == NO_MATCH).tolist(), old, lent) if lent else {}
    )
    places = found.places.copy()
    places[list(pairs)] = list(pairs.values())
    # What was granted stands over what was asked for.
    granted = [
        place != NO_MATCH and bool(old[STAGE][place]) and not own
        for place, own in zip(places.tolist(), new[REFERENCE], strict=True)
    ]
    return replace(found, places=places), unread | np.array(granted)[:, None]


def _matched(new: Table, old: Table, slots: list[int], trust_names: bool) -> Matches:
    """Loans find loans first, and those that are new then find their applications."""
    waiting = _applications(old)
    numbered = ~waiting | np.array(list(map(bool, old[REFERENCE])))
    places, namesakes = np.full(len(new), NO_MATCH), 0
    if numbered.any():
        found = match(new, old.take(numbered), slots, trust_names=trust_names, applicants=False, moved=False)
        places = np.where(found.places == NO_MATCH, NO_MATCH, np.flatnonzero(numbered)[found.places])
        namesakes = found.namesakes
    # A loan from before the last list may be the same person's earlier one, so all of it must agree.
    last = latest_list(old)
    lent = {
        row: last is not None and not lists.is_older(new[STARTED][row], last.replace(day=1))
        for row in np.flatnonzero(places == NO_MATCH).tolist()
    }
    pairs = applications.paired(old, np.setdiff1d(np.flatnonzero(waiting), places).tolist(), new, lent)
    places[list(pairs.values())] = list(pairs)
    return Matches(places, namesakes)


def _applications(table: Table) -> Bools:
    """An outcome that was typed for a decided one does not make it a loan of its own."""
    rows = zip(table[GOOD], table[STAGE], table[DECISION], table[STARTED], strict=True)
    return np.array(
        [stage is None and (good is None or bool(made and not day)) for good, stage, made, day in rows]
    )


def _open_to_bad_news(old: Table, new: Table, places: dict[int, int]) -> Table:
    """An outcome that was set by hand gives way when a list first reports the loan bad."""
    by_hand = list(old[BY_HAND])
    for row, place in places.items():
        if by_hand[place] and new[GOOD][row] is False and not old[BAD_SINCE][place]:
            by_hand[place] = tuple(each for each in by_hand[place] if each not in (GOOD.name, STAGE.name))
    return old.with_facts({BY_HAND: by_hand})
