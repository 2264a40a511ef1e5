"""A sheet may hold several tables, one under another or side by side. Each has its own header."""

from dataclasses import replace
from itertools import pairwise

from bot.importing.files.column import Cell
from bot.importing.files.grid.cells import Grid
from bot.majors.mark_headings import names_subject
from bot.majors.terms import term_in
from bot.reading import Role, key, role_of

_TOP_ROWS = 100
_MOST_TITLE_ROWS = 10
_MOST_BLOCKS = 200
_NAME_WITHIN = 8


def blocks(grid: Grid) -> list[Grid]:
    header = next(filter(_is_header, grid.rows[:_TOP_ROWS]), None)
    return (
        [block for part in _side_by_side(grid, header) for block in _stacked(_renewed(part, header))]
        if header
        else [grid]
    )


def _is_name_heading(cell: Cell) -> bool:
    # The first test is only for speed.
    return isinstance(cell, str) and "nam" in cell.lower() and role_of(cell) is Role.NAME


def _is_header(row: list[Cell]) -> bool:
    return any(map(_is_name_heading, row[:_NAME_WITHIN])) and _is_words(row)


def _is_words(row: list[Cell]) -> bool:
    """Three or more cells, none a number: a header, and not "Nama : Ani" or a person."""
    cells = [cell for cell in row if cell != ""]
    return len(cells) > 2 and all(isinstance(cell, str) and cell[0] not in ":0123456789" for cell in cells)


def _side_by_side(grid: Grid, header: list[Cell]) -> list[Grid]:
    places = [index for index, cell in enumerate(header) if _is_name_heading(cell)]
    lead = places[0] - next(index for index, cell in enumerate(header) if cell != "")
    starts = [0, *(place - lead for place in places[1:])]
    parts = [slice(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    # With other headings beside it, a second name is a spouse's or the same pupil's again.
    headings = {
        frozenset(key(str(cell)) for cell in header[part] if cell and not _is_name_heading(cell))
        for part in parts
    }
    return [_part(grid, part) for part in parts] if len(parts) > 1 and len(headings) == 1 else [grid]


def _part(grid: Grid, columns: slice) -> Grid:
    kept = [(number, row[columns]) for number, row in zip(grid.numbers, grid.rows, strict=True)]
    kept = [(number, row) for number, row in kept if row.count("") < len(row)]
    return replace(grid, rows=[row for _, row in kept], numbers=[number for number, _ in kept])


def _heads_marks(row: list[Cell]) -> bool:
    return _is_words(row) and sum(bool(names_subject(str(cell)) or term_in(str(cell))) for cell in row) > 2


def _renewed(grid: Grid, header: list[Cell]) -> Grid:
    """Further down, other subjects may head the same columns, with nothing said over the names again.

    A formula that is filled down through such a row gives 0 there.
    """
    lead = next(index for index, cell in enumerate(header) if _is_name_heading(cell)) + 1
    rows, under_people = list(grid.rows), False
    for index, row in enumerate(rows):
        if any(row[lead - 1 : lead]):
            under_people = not _is_name_heading(row[lead - 1])
        elif _heads_marks(words := ["" if cell in (0, "0") else cell for cell in row]):
            rows[index], under_people = [*header[:lead], *words[lead:]] if under_people else words, False
    return replace(grid, rows=rows)


def _stacked(grid: Grid) -> list[Grid]:
    # The first test is only for speed.
    worded = (index for index, row in enumerate(grid.rows) if float not in map(type, row))
    headers = [index for index in worded if _is_header(grid.rows[index])]
    starts = [0]
    for previous, header in pairwise(headers[:_MOST_BLOCKS]):
        start = header
        # A table's titles are the short rows above its header; a person's row has a number or is long.
        while start > max(previous + 1, header - _MOST_TITLE_ROWS) and _is_title(grid.rows[start - 1]):
            start -= 1
        if start > previous + 1:
            starts.append(start)
    ends = [*starts[1:], len(grid.rows)]
    return [
        replace(grid, rows=grid.rows[a:b], numbers=grid.numbers[a:b])
        for a, b in zip(starts, ends, strict=True)
    ]


def _is_title(row: list[Cell]) -> bool:
    cells = [cell for cell in row if cell != ""]
    return len(cells) <= 3 and all(isinstance(cell, str) and not cell[0].isdigit() for cell in cells)
