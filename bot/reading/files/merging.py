"""A file's rows laid over a dataset's: what is new, what changes, and what was set by hand and stays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bot.reading.files.matching import NO_MATCH, match
from core import table
from core.table import NEW, Notes, Table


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

    @property
    def new(self) -> int:
        return len(self.put) - len(self.retire)


def merge(
    new: Table,
    old: Table,
    slots: list[int],
    *,
    has_outcomes: bool,
    adds_only: bool,
    trust_names: bool,
    official: bool,
) -> Merged:
    """`slots` are the columns that the file has. Both tables must have the same schema.

    A typed row becomes the file's if the file changes it or, being `official`, confirms someone else's.
    """
    found = match(
        new,
        old,
        [] if adds_only else slots,
        trust_names=trust_names or adds_only,
        applicants=not has_outcomes,
    )
    matched = found.places != NO_MATCH
    before, theirs = old.take(found.places[matched]), new.take(matched)
    values = before.values.copy()
    values[:, slots] = theirs.values[:, slots]
    outcomes = (theirs if has_outcomes else before).outcomes.copy()
    kept = 0
    for index, notes in enumerate(before.notes):
        for field in notes.by_hand:
            if field >= 0:
                kept += not np.array_equal(values[index, field], before.values[index, field], equal_nan=True)
                values[index, field] = before.values[index, field]
            elif field == table.OUTCOME:
                kept += int(outcomes[index] != before.outcomes[index])
                outcomes[index] = before.outcomes[index]

    def texts(field: int, mine: Sequence[str], given: Sequence[str]) -> list[str]:
        rows = zip(mine, given, before.notes, strict=True)
        return [was if field in notes.by_hand or not now else now for was, now, notes in rows]

    after = replace(
        before,
        values=values,
        outcomes=outcomes,
        names=before.names if adds_only else texts(table.NAME, before.names, theirs.names),
        class_names=texts(table.CLASS, before.class_names, theirs.class_names),
        references=texts(table.REFERENCE, before.references, theirs.references),
        notes=[_notes(was, given, slots) for was, given in zip(before.notes, theirs.notes, strict=True)],
    )
    typed = np.array([not source for source in before.sources], dtype=bool)
    confirmed = typed & np.not_equal(before.authors, theirs.authors) & (official and not adds_only)
    differs = after.differs_from(before) | confirmed
    changed, added = _taken_over(after.take(differs), theirs.take(differs), slots), new.take(~matched)
    strangers = (
        tuple(name or other for name, other in zip(added.names, added.references, strict=True))
        if adds_only
        else ()
    )
    added = replace(added, numbers=np.full(len(added), NEW))
    put = changed if adds_only else Table.joined(new.schema, [changed, added])
    return Merged(put, changed.numbers.tolist(), int((~differs).sum()), kept, found.namesakes, strangers)


def _taken_over(rows: Table, file: Table, slots: list[int]) -> Table:
    """Rows that were typed are from now on the file's, and remember the values that it did not give."""
    sources, authors, notes = list(rows.sources), list(rows.authors), list(rows.notes)
    for index in (index for index, source in enumerate(rows.sources) if not source):
        sources[index], authors[index] = file.sources[index], file.authors[index]
        carried = np.setdiff1d(np.flatnonzero(~np.isnan(rows.values[index])), slots).tolist()
        notes[index] = replace(notes[index], carried=tuple(carried)) if carried else notes[index]
    return replace(rows, sources=sources, authors=authors, notes=notes)


def _notes(was: Notes, given: Notes, slots: list[int]) -> Notes:
    if given is table.NO_NOTES and not was.carried:
        return was
    interest = was.interest if table.INTEREST in was.by_hand else given.interest or was.interest
    carried = tuple(slot for slot in was.carried if slot not in slots)
    return Notes(
        interest, was.placement or given.placement, was.decision or given.decision, was.by_hand, carried
    )
