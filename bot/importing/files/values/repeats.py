"""A file's sheets as one table, in which a pupil has one row. A customer may well have two loans."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

import numpy as np

from bot.importing import import_words as say
from bot.importing.files.values.findings import Findings, Problem
from bot.importing.files.values.row_reader import Rows
from core.data import CLASS, NAME, REFERENCE, Bools, Fact, Schema, Table
from core.majors.ledger import SEX, WISHES, PupilSchema
from core.majors.marks import over_terms


def joined(
    schema: Schema, parts: Sequence[Rows], findings: Findings, *, keep_all: bool
) -> tuple[Table, Bools]:
    """The table, and which of its values were not read."""
    table = Table.joined(schema, [each.table for each in parts])
    unread = np.concatenate(
        [np.pad(each.unread, ((0, 0), (0, schema.width - each.unread.shape[1]))) for each in parts]
    )
    if keep_all or not isinstance(schema, PupilSchema):
        return table, unread
    places = [(each.sheet, line) for each in parts for line in each.lines.tolist()]
    replaceable: list[Fact[Any]] = [CLASS, SEX, *WISHES]
    latest = {fact: list(table[fact]) for fact in replaceable if fact in table.facts}
    values, classes = table.values, latest[CLASS]
    termed = [subject for subject in schema.columns if schema.terms_of(subject)]
    kept = np.ones(len(table), dtype=bool)
    for row, first in _earlier_rows(parts):
        both = ~np.isnan(values[row]) & ~np.isnan(values[first])
        for subject in termed:
            both[subject.slot] &= np.isnan(over_terms(schema, subject, values[[row, first]])).any()
        if (values[row, both] != values[first, both]).any():
            # Without an NIS they are namesakes.
            kept[row] = not table[REFERENCE][row]
            findings.problems += (
                [] if kept[row] else [Problem(*places[row], say.repeated_pupil(places[first][1]))]
            )
            continue
        findings.repeats += bool(np.array_equal(values[row], values[first], equal_nan=True))
        values[first], kept[row] = np.where(np.isnan(values[first]), values[row], values[first]), False
        for said in latest.values():
            said[first] = said[row] or said[first]
    seen = set()
    for row, name in enumerate(table[NAME]) if len(set(table[NAME])) < len(table) else ():
        own = (name, classes[row], values[row].tobytes())
        findings.lookalikes += (
            [places[row][1]] if name and kept[row] and own in seen and not table[REFERENCE][row] else []
        )
        seen.add(own)
    if kept.all():
        return table, unread
    for subject in termed:
        mean = over_terms(schema, subject, values)
        values[:, subject.slot] = np.where(np.isnan(mean), values[:, subject.slot], mean)
    table = table.with_facts(latest)
    return table.take(kept), (unread & np.isnan(values))[kept]


def _earlier_rows(parts: Sequence[Rows]) -> Iterator[tuple[int, int]]:
    """Each row that repeats an NIS and name, or a name and class of another sheet; and the first such row."""
    first: dict[Hashable, int] = {}
    row = 0
    for part in parts:
        namesakes: Counter[tuple[str, str]] = Counter()
        for name, reference, class_name in zip(
            *(part.table[each] for each in (NAME, REFERENCE, CLASS)), strict=True
        ):
            who: Hashable = (name.casefold(), reference.lstrip("0"))
            if not reference:
                namesakes[name.casefold(), class_name] += 1
                who = (name.casefold(), class_name, namesakes[name.casefold(), class_name])
            if (name or reference) and first.setdefault(who, row) != row:
                yield row, first[who]
            row += 1
