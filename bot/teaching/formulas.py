"""Writing sheets of live formulas. Each also stores its value, for phones that show but do not calculate."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from bot.ui import pick
from bot.ui.sheets import HEADER_STYLE

Value = str | float | np.number[Any] | np.bool_ | None
# The most formulas in one workbook; more would take Excel minutes.
MOST_FORMULAS = 150_000
# In characters.
_NARROW, _NOTE_WIDTH, _WIDTH_UPRIGHT, _WIDTH_SIDEWAYS = 9, 100, 125, 180
_ROWS_UPRIGHT, _ROWS_SIDEWAYS = 64, 32


class Formula(NamedTuple):
    text: str
    value: Value


class Given(NamedTuple):
    """A cell that students may change."""

    value: Value


class Page:
    """A sheet with one header row, which prints on A4 with its title. Rows count from 0 below the header."""

    def __init__(
        self,
        book: Any,
        name: str,
        *headers: str,
        frozen: int = 1,
        width: float = 13,
        figures: str = "0.000000",
    ) -> None:
        self.name, self._book, self._frozen = name, book, frozen
        self.sheet = book.add_worksheet(name)
        self._given = book.add_format({"bg_color": "#FFF2CC"})
        self._figure = book.add_format({"num_format": figures})
        self._words = book.add_format({"indent": 1})
        self._heading = book.add_format(HEADER_STYLE)
        for column, header in enumerate(headers):
            self.sheet.write_string(0, column, header, self._heading)
        self._widths = [width] * len(headers)
        self.sheet.set_column(0, len(headers), width)
        self.sheet.set_row(0, 32 if width > _NARROW else 48)
        self.sheet.freeze_panes(1, frozen)

    def widen(self, column: int, width: float) -> None:
        self._widths[column] = width
        self.sheet.set_column(column, column, width)

    def heading(self, column: int, formula: Formula) -> None:
        self.sheet.write_formula(0, column, f"={formula.text}", self._heading, formula.value)

    def mark(self, rows: int, first: int, count: int, condition: str) -> None:
        """Colours cells, and makes them bold, while `condition` holds. It is written for the first."""
        style = self._book.add_format({"bg_color": "#C6EFCE", "bold": True})
        self.sheet.conditional_format(
            1,
            first,
            rows,
            first + count - 1,
            {"type": "formula", "criteria": f"={condition}", "format": style},
        )

    def finish(self, rows: int, title: str, notes: Sequence[str | Formula], printed: int = 0) -> None:
        """Explains the table under it. Only so many columns are `printed`, if the others only serve those."""
        widths = self._widths[: printed or None]
        last = min(len(widths), int(np.searchsorted(np.cumsum(widths), _NOTE_WIDTH)) + 1) - 1
        style = self._book.add_format({"text_wrap": True, "valign": "top"})
        for row, note in enumerate(notes, start=rows + 2):
            self.sheet.merge_range(row, 0, row, max(last, 1), "", style)
            if isinstance(note, Formula):
                self.sheet.write_formula(row, 0, f"={note.text}", style, note.value)
            else:
                self.sheet.write_string(row, 0, note, style)
            length = len(str(note.value if isinstance(note, Formula) else note))
            self.sheet.set_row(row, 15 * math.ceil(length / (0.9 * sum(widths[: last + 1]))) + 4)
        self.sheet.set_paper(9)
        self.sheet.set_header(f'&L&"-,Bold"&13{title.replace("&", "&&")}&R&A')
        self.sheet.set_footer("&C&P / &N")
        self.sheet.set_margins(0.4, 0.4)
        self.sheet.hide_gridlines(0)
        self.sheet.repeat_rows(0)
        self.sheet.repeat_columns(0, self._frozen - 1)
        self.sheet.print_area(0, 0, rows + 1 + len(notes), len(widths) - 1)
        sideways = sum(widths) > _NOTE_WIDTH and rows <= _ROWS_SIDEWAYS
        if sideways:
            self.sheet.set_landscape()
        across = math.ceil(sum(widths) / (_WIDTH_SIDEWAYS if sideways else _WIDTH_UPRIGHT))
        self.sheet.fit_to_pages(across, int(rows <= _ROWS_UPRIGHT))

    def row(self, row: int, *cells: Formula | Given | Value, first: int = 0) -> None:
        for column, cell in enumerate(cells, start=first):
            value = cell.value if isinstance(cell, Formula | Given) else cell
            style = self._given if isinstance(cell, Given) else None
            if isinstance(cell, Formula):
                style = (
                    self._figure
                    if isinstance(value, float)
                    else self._words
                    if value and isinstance(value, str) and column
                    else None
                )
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


def local(reference: str, value: float) -> Formula:
    """A cell's number as text, with the reader's decimal mark whatever the spreadsheet's is."""
    theirs, ours = pick((".", ","), (",", "."))
    return Formula(f'SUBSTITUTE({reference}&"","{theirs}","{ours}")', f"{value:.15g}".replace(theirs, ours))


def joined(*parts: str | Formula) -> Formula:
    formulas = [each if isinstance(each, Formula) else Formula(text(each), each) for each in parts]
    return Formula("&".join(each.text for each in formulas), "".join(str(each.value) for each in formulas))
