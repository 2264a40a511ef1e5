"""Tables as files: a workbook to print, or a CSV for programs. Users' text stays text in both."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bot.ui.numbers import plain
from bot.ui.reply import Attachment

Cell = str | float | None
WHOLE, MARK, MONEY, CHANCE, PRECISE, TEXT = "0", "0.00", "#,##0", "0.0%", "0.000000", "@"
LEAD = "+0.0;-0.0"
HEADER_STYLE = {"bold": True, "bg_color": "#DDEBF7", "border": 1, "text_wrap": True, "valign": "vcenter"}
# A spreadsheet would run such a cell. The reader takes the apostrophe off again.
_RUNNABLE = re.compile(r"'*[=+\-@]")
# Telegram takes 50 MB a file.
MOST_FILE_BYTES = 45_000_000
_CELLS_AT_ONCE = 200_000
_WIDEST = 60
_NOTE_WIDTH = 60
_LINE_POINTS = 15
_WIDTH_SAMPLE = 300
_PORTRAIT_WIDTH, _NOTICE_WIDTH = 95, 84
_A4 = 9
_LINES_SQUEEZED = 68


@dataclass(frozen=True)
class SheetColumn:
    header: str
    cells: Sequence[Cell]
    # Excel's number format; its general one if empty.
    style: str = ""


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[SheetColumn]
    # Lines under the table.
    notes: Sequence[str] = ()
    # How many of the columns are printed; 0 for all. With too many the type would be too small to read.
    printed: int = 0
    # For a page to hang up: a title and lines above the table, and a block to sign under it.
    heading: Sequence[str] = ()
    signature: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.columns[0].cells)

    def only(self, title: str, rows: Sequence[int]) -> "Sheet":
        columns = [replace(each, cells=[each.cells[row] for row in rows]) for each in self.columns]
        return Sheet(title, columns, printed=self.printed)


def file_name(*parts: str) -> str:
    return "_".join(filter(None, (re.sub(r"[^\w-]+", "-", part).strip("-")[:40] for part in parts)))


def as_csv(name: str, sheet: Sheet) -> list[Attachment]:
    """In numbered parts, if it is too large for one file."""
    header = "\ufeff".encode() + _csv_lines([[_written(column.header) for column in sheet.columns]])
    files, step = [io.BytesIO()], max(_CELLS_AT_ONCE // len(sheet.columns), 1)
    files[0].write(header)
    for start in range(0, len(sheet), step):
        columns = [_all_written(each.cells[start : start + step]) for each in sheet.columns]
        block = _csv_lines(zip(*columns, strict=True))
        if start and files[-1].tell() + len(block) > MOST_FILE_BYTES:
            files.append(io.BytesIO())
            files[-1].write(header)
        files[-1].write(block)
    names = [f"{name}-{count + 1}" for count in range(len(files))] if len(files) > 1 else [name]
    return [Attachment(f"{each}.csv", file.getvalue()) for each, file in zip(names, files, strict=True)]


def _csv_lines(rows: Iterable[Sequence[str]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def _all_written(cells: Sequence[Cell]) -> list[str]:
    if not isinstance(cells, memoryview):
        return list(map(_written, cells))
    # A column of numbers mostly repeats a few.
    distinct, places = np.unique(cells, return_inverse=True)
    return list(map(list(map(_written, distinct.tolist())).__getitem__, places.tolist()))


def _written(cell: Cell) -> str:
    if isinstance(cell, str):
        return "'" + cell if _RUNNABLE.match(cell) else cell
    return "" if cell is None or math.isnan(cell) else plain(cell)


@contextmanager
def workbook(file: io.BytesIO) -> Iterator[Any]:
    import xlsxwriter

    # In memory, because temporary files would leave rows on the disk.
    options = {
        "in_memory": True,
        "strings_to_formulas": False,
        "strings_to_urls": False,
        "nan_inf_to_errors": True,
    }
    with xlsxwriter.Workbook(file, options) as book:
        yield book


def as_xlsx(name: str, sheets: Sequence[Sheet], heading: str) -> Attachment:
    file = io.BytesIO()
    with workbook(file) as book:
        for sheet in sheets:
            taken = [page.name for page in book.worksheets()]
            page = book.add_worksheet(_sheet_name(sheet.title, taken))
            page.set_paper(_A4)
            if sheet.heading:
                _write_notice(book, page, sheet)
            else:
                _write(book, page, sheet, heading)
    return Attachment(f"{name}.xlsx", file.getvalue())


def _sheet_name(title: str, taken: list[str]) -> str:
    name = re.sub(r"[\[\]:*?/\\]", " ", title)[:27].strip("' ") or "_"
    # Excel keeps "History" for itself.
    return f"{name} {len(taken) + 1}" if name.lower() in ("history", *map(str.lower, taken)) else name


def _write(book: Any, page: Any, sheet: Sheet, heading: str) -> None:
    header = book.add_format(HEADER_STYLE | {"align": "center"})
    printed = sheet.printed or len(sheet.columns)
    # Text that is not printed must not make the printed rows tall, so it gets a wide column instead.
    widths = [_width(each, _WIDEST if at < printed else 3 * _WIDEST) for at, each in enumerate(sheet.columns)]
    widths[0] += max(_NOTE_WIDTH - sum(widths), 0) if sheet.notes else 0
    # Heights are set, because not every program fits a row to its wrapped text.
    text_lines = {
        0: max(_lines(column.header, width) for column, width in zip(sheet.columns, widths, strict=True))
    }
    for index, (column, width) in enumerate(zip(sheet.columns, widths, strict=True)):
        wraps = width == _WIDEST and index < printed
        style = {"num_format": column.style or "General", "text_wrap": wraps, "valign": "top"}
        is_text = any(isinstance(cell, str) for cell in column.cells[:1])
        page.set_column(
            index, index, width, book.add_format(style | ({"align": "left", "indent": 1} if is_text else {}))
        )
        page.write_string(0, index, column.header, header)
        for row, cell in enumerate(column.cells, start=1):
            if isinstance(cell, str):
                if cell:
                    page.write_string(row, index, cell)
                if wraps:
                    text_lines[row] = max(text_lines.get(row, 1), _lines(cell, width))
            elif cell is not None and not math.isnan(cell):
                page.write_number(row, index, cell)
    wrapped = book.add_format({"text_wrap": True, "valign": "top"})
    for row, note in enumerate(sheet.notes, start=len(sheet) + 2):
        page.merge_range(row, 0, row, len(widths) - 1, "", wrapped)
        page.write_string(row, 0, note, wrapped)
        text_lines[row] = _lines(note, sum(widths))
    for row, count in text_lines.items():
        page.set_row(row, _LINE_POINTS * count)
    page.freeze_panes(1, 2 if len(widths) > 5 else 0)
    page.repeat_rows(0)
    height = len(sheet) + sum(count for row, count in text_lines.items() if row > len(sheet))
    # A table and its notes stay on one page while that leaves them legible.
    page.fit_to_pages(
        1, int(bool(sheet.notes) and height <= _LINES_SQUEEZED and sum(widths) <= _PORTRAIT_WIDTH)
    )
    page.hide_gridlines(0)
    page.set_header(f"&L {heading[:80].replace('&', '&&')}&R&A")
    page.set_footer("&C&P / &N")
    if sheet.printed:
        page.print_area(0, 0, len(sheet), printed - 1)
        page.set_margins(0.4, 0.4)
    if sum(widths[:printed]) > _PORTRAIT_WIDTH + 10 * bool(sheet.printed):
        page.set_landscape()


def _write_notice(book: Any, page: Any, sheet: Sheet) -> None:
    """One upright page, whose widest column takes the room that is left."""
    widths, top = [max(_width(each), len(each.header)) + 2 for each in sheet.columns], len(sheet.heading) + 1
    widths[widths.index(max(widths))] += max(_NOTICE_WIDTH - sum(widths), 0)
    for row, text in enumerate(sheet.heading):
        style = book.add_format(
            {
                "align": "center",
                "valign": "top",
                "text_wrap": True,
                "bold": not row,
                "font_size": 12 if row else 16,
            }
        )
        page.merge_range(row, 0, row, len(widths) - 1, "", style)
        page.write_string(row, 0, text, style)
        page.set_row(row, 17 * _lines(text, sum(widths) * 9 // 10) if row else 26)
    for index, (column, width) in enumerate(zip(sheet.columns, widths, strict=True)):
        wide = width == max(widths)
        style = book.add_format(
            {
                "border": 1,
                "font_size": 12,
                "valign": "vcenter",
                "shrink": True,
                "align": "left" if wide else "center",
                "indent": int(wide),
            }
        )
        page.set_column(index, index, width)
        page.write_string(top, index, column.header, book.add_format(HEADER_STYLE | {"align": "center"}))
        for row, cell in enumerate(column.cells, start=top + 1):
            (page.write_string if isinstance(cell, str) else page.write_number)(row, index, cell, style)
    for row in range(top, top + len(sheet) + 1):
        page.set_row(row, 17)
    right = book.add_format({"align": "right"})
    for row, text in enumerate(sheet.signature, start=top + len(sheet) + 2):
        page.merge_range(row, 0, row, len(widths) - 1, "", right)
        page.write_string(row, 0, text, right)
    page.fit_to_pages(1, int(len(sheet) <= _LINES_SQUEEZED))
    page.center_horizontally()
    page.set_margins(0.6, 0.6, 0.5, 0.5)


def _lines(text: str, width: int) -> int:
    return max(math.ceil(len(text) / (0.9 * width)), 1)


def _width(column: SheetColumn, widest: int = _WIDEST) -> int:
    def length(cell: Cell) -> int:
        return (
            len(cell)
            if isinstance(cell, str)
            else 0
            if cell is None
            else len(f"{cell:,.0f}") + (3 if column.style == LEAD else max(len(column.style) - 2, 3))
        )

    cells = [*column.cells[:_WIDTH_SAMPLE], *column.cells[-1:]]
    return min(max([*map(len, column.header.split()), *map(length, cells), 4]) + 3, widest)
