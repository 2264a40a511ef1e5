"""A monthly list laid over the history that the earlier ones have built."""

from dataclasses import replace

import numpy as np

from bot.importing.files.match import applications
from bot.importing.files.match.matching import NO_MATCH, Matches, match
from bot.importing.files.match.merging import Merged, merge
from core.credit import lists
from core.credit.book import BAD_SINCE, DECISION, DUE, GOOD, STAGE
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
    found, granted = _matched(new, old, slots, trust_names)
    places = {row: place for row, place in enumerate(found.places.tolist()) if place != NO_MATCH}
    outdated = {row for row, place in places.items() if lists.is_older(new[AS_OF][row], old[AS_OF][place])}
    listed, stored = lists.standings(new), lists.standings(old)
    for row, place in places.items():
        listed[row] = lists.combined(stored[place], listed[row]) if listed[row].stage else stored[place]
    if later := max(filter(None, (old[AS_OF][places[row]] for row in outdated)), default=None):
        for row in lists.left_by(later, new, range(len(new)), outdated):
            listed[row] = listed[row].ended()
    # An older list only fills in what the newer left blank.
    unread = unread.copy()
    for row in outdated:
        unread[row] = ~np.isnan(old.values[places[row]])
    kept = {
        fact: [fact.blank if row in outdated else each for row, each in enumerate(new[fact])]
        for fact in (NAME, DUE)
    }
    file = lists.with_standings(new.with_facts(kept), listed)
    merged = merge(file, _open_to_bad_news(old, new, places), found, slots, unread, has_outcomes=True)
    day = latest_list(new)
    left = lists.left_by(day, old, range(len(old)), set(places.values())) if day else []
    ended = lists.with_standings(
        old.take(np.array(left, dtype=np.int64)), [stored[each].ended() for each in left]
    )
    # The next list is compared with this one as a whole.
    sources = [
        new[SOURCE][0] if own == day else source
        for own, source in zip(merged.put[AS_OF], merged.put[SOURCE], strict=True)
    ]
    put = Table.joined(new.schema, [merged.put.with_facts({SOURCE: sources}), ended])
    retire = [*merged.retire, *ended.numbers.tolist()]
    return replace(merged, put=put, retire=retire, left=len(left), granted=granted, outdated=len(outdated))


def with_their_loans(new: Table, old: Table, found: Matches) -> Matches:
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
    return replace(found, places=places)


def _matched(new: Table, old: Table, slots: list[int], trust_names: bool) -> tuple[Matches, int]:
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
    return Matches(places, namesakes), int(waiting[places[places != NO_MATCH]].sum())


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
