"""Finds the table in a grid: under its titles, without its KKM rows, totals and signatures."""

import re
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from bot.language.markup import clean
from bot.language.numbers import plain
from bot.reading.files.classes import class_in
from bot.reading.files.draft import Cell, Cells, Sheet
from bot.reading.files.failure import Unreadable, Why
from bot.reading.files.formats import SPARE_COLUMNS, Grid, plain_cells
from bot.reading.headers import Role, names_outcome, role_of, unit_of
from bot.reading.numbers import read_number
from bot.reading.subjects import subject_of
from bot.reading.words import is_blank, key, tidy
from core import limits
from core.schema import Unit
from core.table import Bools

_TOP_ROWS = 100
_MOST_SUBHEADERS = 4
_WIDEST_SHEET = 2000
_TOTALS = re.compile(
    r"(kkm|kktp|kbm|kriteria ketuntasan|jumlah|jml|(sub ?|grand )?total|rata "
    r"?(rata|2)|rerata|average|nilai \w+"
    r"|tertinggi|terendah|terbesar|terkecil|maksimum|minimum|maksimal|minimal|(standar|std|st) ?dev(iasi)?"
    r"|simpangan baku|daya serap|persentase|ketuntasan|(siswa )?((tidak|belum) )?tuntas"
    r"|mengetahui|kepala sekolah|wali kelas)( .*)?"
)
# Max is also a name, and Sumber Rejeki a shop: these are no person only below the table.
_FOOTNOTES = re.compile(r"(nip|catatan|keterangan|dicetak)( .*)?|max|min|maks|mean|median|modus|sum")
_SPACED_OUT = re.compile(r"(?:\w )+\w")


def find_table(grid: Grid) -> Sheet | None:
    top = [list(map(_text, plain_cells(row))) for row in _narrowed(grid.rows[:_TOP_ROWS], _WIDEST_SHEET)]
    found = _header_rows(top)
    if found is None:
        return None
    header_rows, first = found
    headers = _headers([top[index] for index in header_rows])
    width = max((index + 1 for index, header in enumerate(headers) if header), default=0)
    body = _narrowed(grid.rows[first:], (width or limits.COLUMNS) + SPARE_COLUMNS)
    kept = [
        (index, header or (), cells or ("",) * len(body))
        for index, (header, cells) in enumerate(zip_longest(headers, zip_longest(*body, fillvalue="")))
        if header or (cells and cells.count("") < len(cells))
    ]
    if sum(cells.count("") < len(cells) for _, _, cells in kept) > limits.COLUMNS + SPARE_COLUMNS:
        raise Unreadable(Why.TOO_MANY_COLUMNS)
    columns = {index: Cells.of(header, plain_cells(cells)) for index, header, cells in kept}
    if len(columns) < 2 or not body:
        return None
    people = _people(list(columns.values()))
    shifted = np.zeros(len(body), dtype=bool)
    for index, column in columns.items():
        if grid.delimited and width and index >= width:
            shifted |= _filled(column)
    if people.sum() > limits.ROWS:
        raise Unreadable(Why.TOO_MANY_ROWS)
    in_table = [
        _only(column, people)
        for index, column in columns.items()
        if column.header
        or (_filled(column)[people].any() and not (grid.delimited and width and index >= width))
    ]
    titles = " | ".join(cell for row in top[: min(header_rows, default=first)] for cell in row if cell)
    name = clean(grid.name)
    numbers = np.array(grid.numbers[first:])
    return (
        Sheet(name, class_in(titles), numbers[people], numbers[~people], shifted[people], in_table)
        if people.any()
        else None
    )


def _narrowed(rows: list[list[Cell]], width: int) -> list[list[Cell]]:
    """One stray cell far to the right must not make every row that wide."""
    return [row if len(row) <= width else [*row[:width], next(filter(None, row[width:]), "")] for row in rows]


def _text(cell: Cell) -> str:
    return clean(tidy(cell)) if isinstance(cell, str) else plain(cell)


def _header_rows(top: list[list[str]]) -> tuple[list[int], int] | None:
    """The header's rows, none if it has none, and the first row after it."""
    anchor = _anchor(top)
    if anchor is None:
        return None
    if not _is_header(top, anchor):
        return [], anchor
    rows = [anchor]
    for above in range(anchor - 1, max(anchor - _MOST_SUBHEADERS, -1), -1):
        if any(map(_is_known, top[above][1:])) and not top[above][0] and not _is_aside(top[above]):
            rows.insert(0, above)
    after = anchor + 1
    while after < min(len(top), anchor + 1 + _MOST_SUBHEADERS):
        if _is_subheader(top[anchor], top[after]) and not _is_aside(top[after]):
            rows.append(after)
        elif not _is_aside(top[after]):
            break
        after += 1
    return rows, after


def _anchor(top: list[list[str]]) -> int | None:
    """The row that names the name column, or else the first that is about as wide as the table."""
    filled = [[cell for cell in row if cell] for row in top]
    # "Kelas : X-1" belongs to the title.
    usable = [
        index
        for index, cells in enumerate(filled)
        if len(cells) > 1
        and not _is_aside(top[index])
        and not any(":" in (cell[0], cell[-1]) for cell in cells)
    ]
    if not usable:
        return None
    width = sorted(len(filled[index]) for index in usable)[len(usable) * 3 // 4]
    wide = next(index for index in usable if len(filled[index]) >= 0.7 * width)
    near = [index for index in usable if index <= wide + _MOST_SUBHEADERS and _is_header(top, index)]
    named = [index for index in near if any(role_of(cell) is Role.NAME for cell in filled[index])]
    # "Nama | Ibu Guru" above the table has fewer known words than the table's own header.
    most_known = max(named or near, key=lambda index: sum(map(_is_known, filled[index])), default=wide)
    return most_known if named or sum(map(_is_known, filled[most_known])) > 1 else wide


def _is_header(top: list[list[str]], index: int) -> bool:
    cells = [cell for cell in top[index] if cell]
    numbers = sum(read_number(cell) is not None for cell in cells)
    known = sum(map(_is_known, cells))
    if numbers:
        return known > 1 and any(role_of(cell) is Role.NAME for cell in cells)
    below = [pair for row in top[index + 1 :] for pair in zip(top[index], row, strict=False) if all(pair)]
    # With no header, a table of words alone repeats its first row's; words over numbers are always a header.
    return (
        known > 1
        or all(cell != under for cell, under in below)
        or any(read_number(under) for _, under in below)
    )


def _is_known(cell: str) -> bool:
    return bool(cell) and bool(
        role_of(cell) is not Role.VALUE
        or subject_of(cell)
        or names_outcome(cell)
        or unit_of(cell) is not Unit.PLAIN
    )


def _is_aside(row: list[str]) -> bool:
    """A KKM row, or one that numbers the columns."""
    cells = [key(cell) for cell in row if cell]
    numbering = len(cells) > 3 and cells == [str(count + 1) for count in range(len(cells))]
    # "KKM | Nilai" under each subject is a header.
    words = [cell for cell in cells[1:] if not cell[0].isdigit()]
    return numbering or bool(
        cells and len(words) < 2 and re.match(r"(kkm|kktp|kbm|kriteria ketuntasan)\b", cells[0])
    )


def _is_subheader(header: list[str], row: list[str]) -> bool:
    names = [index for index, cell in enumerate(header) if cell and role_of(cell) is Role.NAME]
    lead = names or [next(index for index, cell in enumerate(header) if cell)]
    if any(index < len(row) and row[index] not in ("", header[index]) for index in lead):
        return False
    numbers = [number.value for cell in row if cell and (number := read_number(cell))]
    under = [above for above, cell in zip_longest(header, row, fillvalue="") if cell]
    splits = "" in under or len(set(under)) < len(under)
    # Semesters are numbered; marks are not that small.
    return all(0 < number <= 12 for number in numbers) and (splits or (bool(names) and not numbers))


def _headers(rows: list[list[str]]) -> list[tuple[str, ...]]:
    """Each column's headings from the top down. A blank above a heading continues the one to its left."""
    headers: list[tuple[str, ...]] = []
    before: Sequence[str] = [""] * len(rows)
    for cells in zip_longest(*rows, fillvalue=""):
        first = next((level for level, cell in enumerate(cells) if cell), 0)
        # "Nama" on the header's last row stands under nothing.
        alone = role_of(cells[first]) in (Role.NAME, Role.NUMBER, Role.CLASS, Role.REFERENCE)
        before = cells if alone else [*before[:first], *cells[first:]]
        headers.append(
            tuple(dict.fromkeys(cell[: limits.NAME_LENGTH] for cell in before if not is_blank(cell)))
        )
    return headers


def _filled(column: Cells) -> Bools:
    return np.asarray(column.is_number | np.array(list(map(bool, column.texts))))[column.codes]


def _people(columns: list[Cells]) -> Bools:
    """Which rows under the header are someone, as against totals, notes, signatures and repeated headers."""
    roles = [role_of(column.header[-1]) if column.header else Role.VALUE for column in columns]
    by_role = dict(reversed(list(zip(roles, columns, strict=True))))
    filled = np.array([_filled(column) for column in columns])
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
    aside = labelled(_TOTALS) | _repeats_header(columns)
    footnotes = labelled(_FOOTNOTES)
    aside |= footnotes & ~up_to_last(whole & ~aside & ~footnotes)
    # Someone with a name and no marks is reported. A bare name below the table is a signature.
    inside = up_to_last(whole & ~aside) | (filled.sum(axis=0) > len(columns) / 2)
    named = _filled(names) & (numbered if numbered.any() else inside) if names else nobody
    return np.asarray((whole | named) & ~aside)


def _repeats_header(columns: list[Cells]) -> Bools:
    same = [
        np.array([text == column.header[0] for text in column.texts])[column.codes]
        for column in columns[:4]
        if column.header
    ]
    return np.asarray(np.sum(same, axis=0) >= 2)


def _matching(column: Cells, pattern: re.Pattern[str]) -> Bools:
    # A total may be spelled J U M L A H.
    keys = (
        text.replace(" ", "") if text[1:2] == " " and _SPACED_OUT.fullmatch(text) else text
        for text in column.keys
    )
    return np.array([bool(text and pattern.fullmatch(text)) for text in keys])[column.codes]


def _only(column: Cells, rows: Bools) -> Cells:
    if rows.all():
        return column
    used, codes = np.unique(column.codes[rows], return_inverse=True)
    texts = [column.texts[index] for index in used.tolist()]
    return Cells(column.header, codes, texts, column.readings[:, used], column.odd[used], column.rupiah)
