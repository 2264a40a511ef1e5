"""Writing sheets of live formulas. Each also stores its value, for phones that show but do not calculate."""

from typing import Any, NamedTuple

import numpy as np

from bot.ui.sheets import HEADER_STYLE

Value = str | float | np.number[Any] | np.bool_ | None
# The most formulas in one workbook; more would take Excel minutes.
MOST_FORMULAS = 150_000


class Formula(NamedTuple):
    text: str
    value: Value


class Given(NamedTuple):
    """A cell that students may change."""

    value: Value


class Page:
    """A sheet with one header row. Rows count from 0 below it."""

    def __init__(self, book: Any, name: str, *headers: str, frozen: int = 1) -> None:
        self.name = name
        self.sheet = book.add_worksheet(name)
        self._given = book.add_format({"bg_color": "#FFF2CC"})
        self._figure = book.add_format({"num_format": "0.000000"})
        heading = book.add_format(HEADER_STYLE)
        for column, header in enumerate(headers):
            self.sheet.write_string(0, column, header, heading)
        self.sheet.set_column(0, len(headers), 13)
        self.sheet.set_row(0, 32)
        self.sheet.freeze_panes(1, frozen)

    def row(self, row: int, *cells: Formula | Given | Value, first: int = 0) -> None:
        for column, cell in enumerate(cells, start=first):
            value = cell.value if isinstance(cell, Formula | Given) else cell
            style = self._given if isinstance(cell, Given) else None
            if isinstance(cell, Formula):
                style = self._figure if isinstance(value, float) else None
                stored = value if isinstance(value, str) else float(value or 0)
                self.sheet.write_formula(row + 1, column, f"={cell.text}", style, stored)
            elif isinstance(value, str):
                self.sheet.write_string(row + 1, column, value, style)
            elif value is None or not np.isfinite(value):
                self.sheet.write_blank(row + 1, column, None, style)
            else:
                self.sheet.write_number(row + 1, column, float(value), style)

    def at(self, row: int, column: int) -> str:
        return f"{self.name}!{here(row, column)}"

    def across(self, row: int, first: int, count: int) -> str:
        return f"{self.at(row, first)}:{here(row, first + count - 1)}"

    def down(self, column: int, count: int, first: int = 0) -> str:
        return f"{self.at(first, column)}:{here(first + count - 1, column)}"

    def block(self, column: int, columns: int, rows: int) -> str:
        return f"{self.at(0, column)}:{here(rows - 1, column + columns - 1)}"


def here(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row + 2}"


def text(words: str) -> str:
    """Users' words as a string inside a formula."""
    return '"' + words.replace('"', '""') + '"'
