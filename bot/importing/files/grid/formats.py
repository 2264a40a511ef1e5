"""A file's bytes as grids of cells, by what the file is and not by what it is called."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.grid.cells import Grid, grid_of
from bot.importing.files.grid.text import text_grid
from core.data import limits

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FILES = {b"%PDF": Why.PDF} | dict.fromkeys(
    (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF"), Why.PICTURE
)
_WIDEST_SPAN = 1000
_TOP_ROWS = 100


def grids(content: bytes) -> list[Grid]:
    return list(map(_out_of_one_column, _as_saved(content)))


def _out_of_one_column(grid: Grid) -> Grid:
    """Excel shows a CSV with another separator than its own in one column, and saves it so."""
    top = [row[0] for row in grid.rows[:_TOP_ROWS] if row.count("") >= len(row) - 1]
    lines = [cell for cell in top if isinstance(cell, str) and len(re.findall(r"[,;\t|]", cell)) > 1]
    if len(top) < len(grid.rows[:_TOP_ROWS]) or len(lines) < max(2, 0.8 * len(top)):
        return grid
    gaps = np.diff(grid.numbers, prepend=0).tolist()
    text = "".join(
        "\n" * gap + ";".join(str(cell) for cell in row if cell != "")
        for gap, row in zip(gaps, grid.rows, strict=True)
    )
    return replace(text_grid(text[1:]), name=grid.name)


def _as_saved(content: bytes) -> list[Grid]:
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
    return [text_grid(text.rstrip("\0\x1a"))]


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
                    yield grid_of(about.name, sheet.iter_rows(preserve_errors=True))
    except calamine.PasswordError as error:
        raise Unreadable(Why.PASSWORD) from error
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        # Opened from memory, an encrypted workbook only fails to be of any known format.
        locked = "EncryptedPackage".encode("utf-16-le") in content
        too_far = "limit exceeded" in str(error)
        raise Unreadable(Why.PASSWORD if locked else Why.FAR_CELL if too_far else Why.CORRUPT) from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        raise Unreadable(Why.TOO_BIG_UNPACKED)
    if not any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist()):
        raise Unreadable(Why.NOT_A_SPREADSHEET)


def _html(text: str) -> Iterator[Grid]:
    from lxml import html

    page = html.fromstring(text.encode(), parser=html.HTMLParser(encoding="utf-8"))
    for element in page.iter("br"):
        element.tail = f" {element.tail or ''}"
    tables = [table for table in page.iter("table") if table.find(".//table") is None]
    for index, table in enumerate(tables, start=1):
        yield grid_of(f"Tabel {index}", _html_rows(table))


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
