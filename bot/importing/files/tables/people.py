"""Which rows of a table are people."""

import re

import numpy as np

from bot.importing.files.column import Cells
from bot.majors.subjects import TOTALS
from bot.reading import Role, unspaced
from core.data import Bools, Ints

# Max is also a name, and Sumber Rejeki a shop: these are no person only below the table.
_FOOTNOTES = re.compile(r"(nip|catatan|keterangan|dicetak)( .*)?|max|min|maks|mean|median|modus|sum|sd")


def filled_cells(column: Cells) -> Bools:
    return np.asarray(column.is_number | np.array(list(map(bool, column.texts))))[column.codes]


def people_among(columns: list[Cells], lines: Ints) -> Bools:
    """Which rows under the header are someone, as against totals, notes, signatures and repeated headers."""
    roles = [column.role for column in columns]
    by_role = dict(reversed(list(zip(roles, columns, strict=True))))
    filled = np.array([filled_cells(column) for column in columns])
    nobody = np.zeros(filled.shape[1], dtype=bool)
    names, counter = by_role.get(Role.NAME), by_role.get(Role.NUMBER)
    numbered = counter.is_number[counter.codes] if counter else nobody

    def labelled(pattern: re.Pattern[str]) -> Bools:
        """By its name or its first text; further right, "total" may be a category."""
        found, earlier = _matching(names, pattern) if names else nobody, nobody
        for column, has_text in zip(columns[:5], filled, strict=False):
            if column is not names:
                found = found | (_matching(column, pattern) & ~earlier)
            earlier = earlier | has_text
        return np.asarray(found & ~numbered)

    def up_to_last(rows: Bools) -> Bools:
        return np.asarray(np.arange(len(rows)) <= np.flatnonzero(rows).max(initial=-1))

    numeric = [
        each
        for each, role in zip(columns, roles, strict=True)
        if role is Role.VALUE and each.number_share >= 0.5
    ]
    has_number = np.any([each.is_number[each.codes] for each in numeric] or [filled.sum(axis=0) > 2], axis=0)
    whole = (has_number & (filled.sum(axis=0) > 1)) | (filled.mean(axis=0) > 0.7)
    whole |= numbered & (filled.sum(axis=0) > 3)
    # A total has its label and numbers. Where rows have no numbers, its
    # outcome makes "Total Motor" a customer.
    worded = np.sum(
        [each.odd[each.codes] for each in columns if each.filled > len(nobody) / 2] or [nobody], axis=0
    )
    described = nobody if numbered.any() else has_number & (worded > 1)
    aside = (labelled(TOTALS) & ~described) | _repeats_header(columns)
    footnotes = labelled(_FOOTNOTES) & ~described
    aside |= footnotes & ~up_to_last(numbered if numbered.any() else whole & ~aside & ~footnotes)
    # Someone with a name and no marks is reported. A bare name below the table is a signature.
    inside = up_to_last(whole & ~aside) | (filled.sum(axis=0) > len(columns) / 2)
    named = filled_cells(names) & (numbered if numbered.any() else inside) if names else nobody
    # So is a row with no number yet, if it has much else and people follow it.
    wordy = up_to_last(whole & ~aside) & (filled.sum(axis=0) > max(3, 0.2 * np.median(filled.sum(axis=0))))
    people = (whole | named | wordy) & ~aside
    return np.asarray(people if names or not counter else people & ~_after_the_count(counter, lines))


def _after_the_count(counter: Cells, lines: Ints) -> Bools:
    """With no names, whatever follows rows 1 to n and a gap, and does not count on, is workings."""
    numbers = counter.rough_numbers()
    counted = np.logical_and.accumulate(numbers == np.arange(len(numbers)) + 1)
    end = int(counted.sum())
    ended = 2 < end < len(numbers) and lines[end] > lines[end - 1] + 1 and np.isnan(numbers[end])
    return ~counted & bool(ended and not (numbers[end:] > end).any())


def _repeats_header(columns: list[Cells]) -> Bools:
    same = [
        np.array([text.lower() == column.header[0].lower() for text in column.texts])[column.codes]
        for column in columns[:4]
        if column.header
    ]
    return np.asarray(np.sum(same, axis=0) >= 2)


def _matching(column: Cells, pattern: re.Pattern[str]) -> Bools:
    return np.array([bool(text and pattern.fullmatch(text)) for text in map(unspaced, column.keys)])[
        column.codes
    ]
