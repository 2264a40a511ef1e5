"""A sheet as rows of cells, within the limits on size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.importing.files.column import Cell
from bot.importing.files.failure import Unreadable, Why
from core.data import limits

# Title, header and signature rows, beyond the limit on people.
_SPARE_ROWS = 200


# Likewise the number, name, outcome and others that are kept apart from the stored columns.
SPARE_COLUMNS = 30
# A ledger has several columns a subject in each term.
WIDEST_LEDGER = 1000


@dataclass(frozen=True)
class Grid:
    name: str
    # Only those with something in them, and the number of each in the sheet.
    rows: list[list[Cell]]
    numbers: list[int]
    # In a text file, one separator too many slides the rest of a row.
    delimited: bool = False


def grid_of(name: str, rows: Iterable[list[Any]], *, delimited: bool = False) -> Grid:
    grid = Grid(name, [], [], delimited)
    for number, row in enumerate(rows, start=1):
        filled = len(row) - row.count("")
        if filled > WIDEST_LEDGER:
            raise Unreadable(Why.TOO_MANY_COLUMNS)
        if filled:
            grid.rows.append(row)
            grid.numbers.append(number)
            if len(grid.rows) > limits.ROWS + _SPARE_ROWS:
                raise Unreadable(Why.TOO_MANY_ROWS)
    return grid


def plain_cells(cells: Sequence[Any]) -> Sequence[Cell]:
    """A workbook's dates, errors and truth values as text."""
    if set(map(type, cells)) <= {str, float, int}:
        return cells
    return [cell if type(cell) in (str, float, int) else _as_text(cell) for cell in cells]


def _as_text(cell: Any) -> str:
    # An error's `value` is what the sheet shows, such as #DIV/0!.
    return str(getattr(cell, "value", cell)).removesuffix(" 00:00:00")
