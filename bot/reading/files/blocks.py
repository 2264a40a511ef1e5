"""A sheet may hold several tables, one under another or side by side. Each has its own header."""

from dataclasses import replace
from itertools import pairwise

from bot.reading.files.draft import Cell
from bot.reading.files.formats import Grid
from bot.reading.headers import Role, role_of

_TOP_ROWS = 100
_MOST_TITLE_ROWS = 10
_MOST_BLOCKS = 200


def blocks(grid: Grid) -> list[Grid]:
    headings = (
        (index, cell)
        for index, row in enumerate(grid.rows[:_TOP_ROWS])
        if _is_words(row)
        for cell in row
        if isinstance(cell, str) and cell and role_of(cell) is Role.NAME
    )
    first, heading = next(headings, (0, ""))
    if not heading:
        return [grid]
    return [
        block for part in _side_by_side(grid, grid.rows[first], heading) for block in _stacked(part, heading)
    ]


def _is_words(row: list[Cell]) -> bool:
    """Three or more cells, none a number: a header, and not "Nama : Ani" or a person."""
    cells = [cell for cell in row if cell != ""]
    return len(cells) > 2 and all(isinstance(cell, str) and cell[0] not in ":0123456789" for cell in cells)


def _side_by_side(grid: Grid, header: list[Cell], heading: str) -> list[Grid]:
    places = [index for index, cell in enumerate(header) if cell == heading]
    lead = places[0] - next(index for index, cell in enumerate(header) if cell != "")
    starts = [0, *(place - lead for place in places[1:])]
    if len(starts) == 1:
        return [grid]
    return [_part(grid, slice(start, end)) for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _part(grid: Grid, columns: slice) -> Grid:
    kept = [(number, row[columns]) for number, row in zip(grid.numbers, grid.rows, strict=True)]
    kept = [(number, row) for number, row in kept if row.count("") < len(row)]
    return replace(grid, rows=[row for _, row in kept], numbers=[number for number, _ in kept])


def _stacked(grid: Grid, heading: str) -> list[Grid]:
    headers = [index for index, row in enumerate(grid.rows) if heading in row and _is_words(row)]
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
