"""Which rows of a grid are its header, and each column's headings."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from bot.credit.loan_headings import names_outcome
from bot.importing.files.tables.titles import announced_class
from bot.majors.mark_headings import names_subject
from bot.majors.terms import term_in
from bot.reading import RELATIVES, Role, is_blank, key, read_number, role_of, unit_of, unspaced
from core.data import Unit, limits

_MOST_SUBHEADERS = 4
_CODE = re.compile("[A-Z]{1,2}[0-9]{1,2}|Y", re.IGNORECASE)


def header_rows_of(top: list[list[str]]) -> tuple[list[int], int] | None:
    """The header's rows, none if it has none, and the first row after it."""
    anchor = _anchor(top)
    if anchor is None:
        return None
    if not _is_header(top, anchor):
        return [], anchor
    rows = [anchor]
    for above in range(anchor - 1, max(anchor - _MOST_SUBHEADERS, -1), -1):
        if _is_superheader(top[above], top[rows[0]], top[anchor]):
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
        and not (_is_codes(cells) and index + 1 < len(top) and _is_words(top[index + 1]))
        and sum(":" in (cell[0], cell[-1]) for cell in cells) < len(cells) / 6
    ]
    if not usable:
        return None
    width = sorted(len(filled[index]) for index in usable)[len(usable) * 3 // 4]
    wide = next(index for index in usable if len(filled[index]) >= 0.7 * width)
    near = [index for index in usable if index <= wide + _MOST_SUBHEADERS and _is_header(top, index)]
    # Under a row of headings, one with figures is someone's, even if a cell of it says "Student".
    worded = next((index for index in near if _is_words(filled[index]) and index == wide), len(top))
    near = [
        index for index in near if index <= worded or not _has_figures(filled[index], len(filled[worded]))
    ]
    named = [index for index in near if any(role_of(cell) is Role.NAME for cell in filled[index])]
    # Workings to the right of the table may repeat its headings further down.
    places = {index: list(map(role_of, top[index])).index(Role.NAME) for index in named}
    named = [index for index in named if places[index] <= min(places.values()) + _MOST_SUBHEADERS]
    # "Nama | Ibu Guru" above the table has fewer known words than the table's own header.
    most_known = max(named or near, key=lambda index: sum(map(_is_known, filled[index])), default=wide)
    return most_known if named or sum(map(_is_known, filled[most_known])) > 1 else wide


def _is_header(top: list[list[str]], index: int) -> bool:
    cells = [cell for cell in top[index] if cell]
    numbers = sum(read_number(cell) is not None for cell in cells)
    known = sum(map(_is_known, cells))
    if numbers:
        return (known > 1 and any(role_of(cell) is Role.NAME for cell in cells)) or _names_years(
            cells, numbers
        )
    below = [pair for row in top[index + 1 :] for pair in zip(top[index], row, strict=False) if all(pair)]
    # With no header, a table of words alone repeats its first row's; words over numbers are always a header.
    return (
        known > 1
        or all(cell != under for cell, under in below)
        or any(read_number(under) for _, under in below)
    )


def _names_years(cells: list[str], numbers: int) -> bool:
    """Such as "Kecamatan, 2021, 2022, 2023"."""
    years = [int(cell) for cell in cells if re.fullmatch("(19|20)[0-9]{2}", cell)]
    return 2 < len(years) == numbers < len(cells) and years == list(range(years[0], years[0] + len(years)))


def _is_known(cell: str) -> bool:
    return bool(cell) and bool(
        role_of(cell) is not Role.VALUE
        or names_subject(cell)
        or term_in(cell)
        or (names_outcome(cell) and len(cell) > 1)
        or unit_of(cell) is not Unit.PLAIN
    )


def _is_aside(row: list[str]) -> bool:
    """A KKM row, or one that numbers the columns."""
    cells = [key(cell) for cell in row if cell]
    numbering = len(cells) > 3 and cells == [str(count + 1) for count in range(len(cells))]
    # "KKM | Nilai" under each subject is a header.
    words = [cell for cell in cells[1:] if not cell[0].isdigit()]
    labelled = cells and len(words) < 2 and re.match(r"(kkm|kktp|kbm|kriteria ketuntasan)\b", cells[0])
    # A second KKM row says only which stream it is for.
    of_stream = len(cells) > 3 and not words and names_subject(cells[0]) and len(set(cells)) < 5
    return numbering or bool(labelled or of_stream)


def _is_codes(cells: list[str]) -> bool:
    """Such as X1, X2 and Y."""
    return all(_CODE.fullmatch(cell) for cell in cells)


def _is_words(row: list[str]) -> bool:
    return not any(map(read_number, row)) and len(set(row)) > 0.9 * len(row)


def _has_figures(cells: list[str], width_above: int) -> bool:
    return len(cells) <= width_above and any(
        re.fullmatch(r"[0-9]+[.,][0-9]+|[0-9]{5,}", cell) for cell in cells
    )


def _is_superheader(row: list[str], below: list[str], header: list[str]) -> bool:
    """It has a known word over the table's values, and is no "Kelas : X-1" of the title."""
    first = next((index for index, cell in enumerate(header) if cell), 0)
    cells = [cell for cell in row if cell]
    titled = any(":" in cell for cell in cells) or (len(cells) == 1 and len(cells[0].split()) > 3)
    # A row of codes over a row of terms groups nothing.
    finer = below is not header and len(set(cells)) > 2 and len(cells) > 2 * sum(map(bool, below))
    return any(map(_is_known, row)) and not any(row[: first + 1]) and not (_is_aside(row) or titled or finer)


def _is_subheader(header: list[str], row: list[str]) -> bool:
    names = [index for index, cell in enumerate(header) if cell and role_of(cell) is Role.NAME]
    lead = names or [next(index for index, cell in enumerate(header) if cell)]
    # "Nama" may stand over "Siswa" and "Orang Tua".
    split_name = any(RELATIVES.fullmatch(key(cell)) for cell in row) and Role.NAME in map(role_of, row)
    if not split_name and any(index < len(row) and row[index] not in ("", header[index]) for index in lead):
        return False
    # One cell at the start of a row heads a section.
    if announced_class(row) or not any(row[lead[0] + 1 :]):
        return False
    numbers = [number.value for cell in row if cell and (number := read_number(cell))]
    under = [above for above, cell in zip_longest(header, row, fillvalue="") if cell]
    splits = "" in under or len(set(under)) < len(under)
    # Semesters are numbered; marks are not that small.
    # A person's row has a name or a number, where a heading's second line has none.
    led = bool(names) or role_of(header[lead[0]]) is Role.NUMBER
    return all(0 < number <= 12 for number in numbers) and (splits or (led and not numbers))


def with_legend(headers: list[tuple[str, ...]], around: list[list[str]]) -> list[tuple[str, ...]]:
    """ "X1 = Matematika", above or below the table, names the column X1."""
    legend: dict[str, str] = {}
    for row in around:
        cells = [cell.strip(" =:") for cell in row if cell.strip(" =:")]
        for pair in (*(re.split(" ?[=:] ?", cell) for cell in cells), cells):
            if len(pair) == 2 and all(pair) and _is_codes(pair[:1]) != _is_codes(pair[1:]):
                code, name = pair if _is_codes(pair[:1]) else pair[::-1]
                legend |= {} if read_number(name) else {code.upper(): name[: limits.NAME_LENGTH]}
    return [tuple(legend.get(each.upper(), each) for each in header) for header in headers]


def headings(rows: list[list[str]]) -> list[tuple[str, ...]]:
    """Each column's headings from the top down. A blank above a heading continues the one to its left."""
    headers: list[tuple[str, ...]] = []
    before: Sequence[str] = [""] * len(rows)
    for cells in zip_longest(*rows, fillvalue=""):
        first = next((level for level, cell in enumerate(cells) if cell), 0)
        # "Nama" on the header's last row stands under nothing.
        alone = role_of(cells[first]) in (Role.NAME, Role.NUMBER, Role.CLASS, Role.REFERENCE)
        before = cells if alone else [*before[:first], *cells[first:]]
        headers.append(
            tuple(
                dict.fromkeys(unspaced(cell)[: limits.NAME_LENGTH] for cell in before if not is_blank(cell))
            )
        )
    return headers
