"""Tables in text: CSV with any separator, columns between spaces, and Weka's ARFF."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.grid.cells import Grid, grid_of
from core.data import limits

# Of two that as many lines have, the first is the less likely to stand inside a cell.
_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
# How an export keeps "=1+1" from being run, and how others keep "007" from losing its zeros.
_GUARDED = re.compile(r"^'(?='*[=+\-@])|^=\"(.*)\"$")
_ARFF_START = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\b", re.IGNORECASE)
_ARFF_DATA = re.compile(r"^[ \t]*@data\b", re.IGNORECASE | re.MULTILINE)
_ARFF_COLUMN = re.compile(
    r"""^[ \t]*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))""", re.IGNORECASE | re.MULTILINE
)
_ARFF_CELL = re.compile(r"""\s*(?:'((?:\\.|[^'\\])*+)'|"((?:\\.|[^"\\])*+)"|([^,\t]*+))\s*?(?:[,\t]|$)""")
_SAMPLE_LINES = 60
_SAMPLE_LENGTH = 30_000


def text_grid(text: str) -> Grid:
    if _ARFF_START.match(text):
        return grid_of("", _arff(text), delimited=True)
    declared = _SEPARATOR_LINE.match(text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else _separator(text)
    text = text.replace("\xa0", " ") if separator == " " else text
    if separator == " " and _is_aligned(text):
        text, separator = re.sub(r"(?m)^ +| +$", "", text).replace("  ", "\t"), "\t"
        text = re.sub(r"\t[\t ]*", "\t", text)
    csv.field_size_limit(limits.FILE_BYTES)
    rows: Iterable[list[str]] = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
    )
    if "'" in text or '="' in text:
        rows = (
            [_GUARDED.sub(r"\1", cell) if cell.startswith(("'", "=")) else cell for cell in row]
            for row in rows
        )
    grid = grid_of("", rows, delimited=True)
    # A quote that never closes swallows the lines after it, and their people would vanish unreported.
    if '"' in text and any(_swallowed_rows(row, separator, len(grid.rows[0])) for row in grid.rows):
        raise Unreadable(Why.OPEN_QUOTE)
    # With nothing to mark a blank, a short or long row would put its values under the wrong headings.
    if separator == " " and len({len(row) - row.count("") for row in grid.rows[1:]}) > 1:
        raise Unreadable(Why.UNEVEN_SPACES)
    return grid


def _swallowed_rows(row: list[Any], separator: str, width: int) -> bool:
    later_lines = (line for cell in row if "\n" in cell for line in cell.splitlines()[1:])
    return any(line.count(separator) >= max(width - 1, 2) for line in later_lines)


def _sample(text: str) -> list[str]:
    return [line for line in text[:_SAMPLE_LENGTH].splitlines() if line.strip()][:_SAMPLE_LINES]


def _separator(text: str) -> str:
    lines = _sample(text)
    # A decimal comma is in the rows and not in the header.
    marked = [line for line in lines if re.search(r"[;\t|]|(?<![0-9]),|,(?![0-9])|^\S*$|[0-9],[0-9]+,", line)]
    if lines and not marked and not ("," in lines[0] and len({line.count(",") for line in lines}) == 1):
        return " "
    # Neither a quoted cell nor a decimal comma separates anything.
    bare = re.sub(r'"[^"]*"|(?<=[0-9]),(?=[0-9])', "", "\n".join(lines)).splitlines()
    best = max(_SEPARATORS, key=lambda separator: sum(separator in line for line in bare))
    return best if any(best in line for line in bare) else ","


def _is_aligned(text: str) -> bool:
    """Whether columns stand two or more spaces apart, so that a name may have one inside it."""
    widths = Counter(len(re.split(" {2,}", line.strip())) for line in _sample(text))
    return len(widths) == 1 and 1 not in widths


def _arff(text: str) -> Iterator[list[str]]:
    """With a blank row for each line that is no data, so that rows keep their line numbers."""
    head, _, data = _ARFF_DATA.sub("\0", text, count=1).partition("\0")
    yield ["".join(names) for names in _ARFF_COLUMN.findall(head)]
    yield from [[]] * max(head.count("\n") - 1, 0)
    for line in map(str.strip, data.splitlines()):
        if line.startswith("{"):
            raise Unreadable(Why.SPARSE_ARFF)
        cells = _ARFF_CELL.findall(line) if not line.startswith("%") else []
        yield [re.sub(r"\\(.)", r"\1", "".join(cell)) for cell in cells]
