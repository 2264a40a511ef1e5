"""A file's bytes as grids of cells, by what the file is and not by what it is called."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.importing.files.draft import Cell
from bot.importing.files.failure import Unreadable, Why
from core.data import limits

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FILES = {b"%PDF": Why.PDF} | dict.fromkeys(
    (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF"), Why.PICTURE
)
_SEPARATORS = ";,\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
# How an export keeps "=1+1" from being run, and how others keep "007" from losing its zeros.
_GUARDED = re.compile(r"^'(?='*[=+\-@])|^=\"(.*)\"$")
# Title, header and signature rows, beyond the limit on people.
_SPARE_ROWS = 200
# Likewise the number, name, outcome and others that are kept apart from the stored columns.
SPARE_COLUMNS = 30
_SAMPLE_LINES = 60
_SAMPLE_LENGTH = 30_000
_WIDEST_SPAN = 1000


@dataclass(frozen=True)
class Grid:
    name: str
    # Only those with something in them, and the number of each in the sheet.
    rows: list[list[Cell]]
    numbers: list[int]
    # In a text file, one separator too many slides the rest of a row.
    delimited: bool = False


def grids(content: bytes) -> list[Grid]:
    for start, why in _OTHER_FILES.items():
        if content.startswith(start):
            raise Unreadable(why)
    if content.startswith((_ZIP, _OLE)):
        return list(_workbook(content))
    from charset_normalizer import from_bytes

    # Told apart by whether they decode; a threshold on "mess" would refuse tables of symbols.
    decoded = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    text = str(decoded or "")
    if decoded is None or "\0" in text.rstrip("\0"):
        raise Unreadable(Why.NOT_A_SPREADSHEET)
    if text.lstrip().startswith("<") and re.search("<table", text, re.IGNORECASE):
        return list(_html(text))
    return [_delimited(text.rstrip("\0\x1a"))]


def _grid(name: str, rows: Iterable[list[Any]], *, delimited: bool = False) -> Grid:
    grid = Grid(name, [], [], delimited)
    for number, row in enumerate(rows, start=1):
        filled = len(row) - row.count("")
        if filled > limits.COLUMNS + SPARE_COLUMNS:
            raise Unreadable(Why.TOO_MANY_COLUMNS)
        if filled:
            grid.rows.append(row)
            grid.numbers.append(number)
            if len(grid.rows) > limits.ROWS + _SPARE_ROWS:
                raise Unreadable(Why.TOO_MANY_ROWS)
    return grid


def _workbook(content: bytes) -> Iterator[Grid]:
    import python_calamine as calamine

    try:
        if content.startswith(_ZIP):
            _check_archive(zipfile.ZipFile(io.BytesIO(content)))
        book = calamine.load_workbook(io.BytesIO(content))
        for about in book.sheets_metadata:
            if (
                about.visible == calamine.SheetVisibleEnum.Visible
                and about.typ == calamine.SheetTypeEnum.WorkSheet
            ):
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.start is not None:
                    yield _grid(about.name, sheet.iter_rows())
    except calamine.PasswordError as error:
        raise Unreadable(Why.PASSWORD) from error
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        # Opened from memory, an encrypted workbook only fails to be of any known format.
        locked = "EncryptedPackage".encode("utf-16-le") in content
        raise Unreadable(Why.PASSWORD if locked else Why.CORRUPT) from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        raise Unreadable(Why.TOO_BIG_UNPACKED)
    if not any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist()):
        raise Unreadable(Why.NOT_A_SPREADSHEET)


def plain_cells(cells: Sequence[Any]) -> Sequence[Cell]:
    """A workbook's dates and truth values as text."""
    if set(map(type, cells)) <= {str, float, int}:
        return cells
    return [
        cell
        if type(cell) in (str, float, int)
        else str(cell.date() if isinstance(cell, datetime.datetime) else cell)
        for cell in cells
    ]


def _html(text: str) -> Iterator[Grid]:
    from lxml import html

    page = html.fromstring(text.encode(), parser=html.HTMLParser(encoding="utf-8"))
    for element in page.iter("br"):
        element.tail = f" {element.tail or ''}"
    tables = [table for table in page.iter("table") if table.find(".//table") is None]
    for index, table in enumerate(tables, start=1):
        yield _grid(f"Tabel {index}", _html_rows(table))


def _html_rows(table: Any) -> Iterator[list[str]]:
    """A merged cell's text stands in its first place only, as in a workbook."""
    covered_until: dict[int, int] = {}
    for number, line in enumerate(table.iter("tr")):
        row: list[str] = []
        for cell in line.iterchildren("td", "th"):
            while covered_until.get(len(row), 0) > number:
                row.append("")
            across, down = (_span(cell.get(name, "")) for name in ("colspan", "rowspan"))
            covered_until.update(dict.fromkeys(range(len(row), len(row) + across), number + down))
            row += [cell.text_content().strip(), *[""] * (across - 1)]
        yield row


def _span(text: str) -> int:
    return min(max(int(text), 1), _WIDEST_SPAN) if re.fullmatch("[0-9]{1,9}", text) else 1


def _delimited(text: str) -> Grid:
    declared = _SEPARATOR_LINE.match(text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else _separator(text)
    csv.field_size_limit(limits.FILE_BYTES)
    rows: Iterable[list[str]] = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
    )
    if "'" in text or '="' in text:
        rows = (
            [_GUARDED.sub(r"\1", cell) if cell.startswith(("'", "=")) else cell for cell in row]
            for row in rows
        )
    grid = _grid("", rows, delimited=True)
    # A quote that never closes swallows the lines after it, and their people would vanish unreported.
    if '"' in text and any(_swallowed_rows(row, separator, len(grid.rows[0])) for row in grid.rows):
        raise Unreadable(Why.OPEN_QUOTE)
    return grid


def _swallowed_rows(row: list[Any], separator: str, width: int) -> bool:
    later_lines = (line for cell in row if "\n" in cell for line in cell.splitlines()[1:])
    return any(line.count(separator) >= max(width - 1, 2) for line in later_lines)


def _separator(text: str) -> str:
    from clevercsv import Sniffer

    sample = "\n".join([line for line in text[:_SAMPLE_LENGTH].splitlines() if line.strip()][:_SAMPLE_LINES])
    dialect = Sniffer().sniff(sample, delimiters=_SEPARATORS) if sample else None
    return (dialect and dialect.delimiter) or ","
