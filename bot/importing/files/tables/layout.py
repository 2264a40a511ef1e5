"""Finds the table in a grid: under its titles, without its KKM rows, totals and signatures."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

import numpy as np

from bot.credit.outcomes import section_outcome
from bot.importing.files.column import Cell, Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.grid.cells import SPARE_COLUMNS, WIDEST_LEDGER, Grid, plain_cells
from bot.importing.files.tables.header import header_rows_of, headings, with_legend
from bot.importing.files.tables.people import filled_cells, people_among
from bot.importing.files.tables.titles import announced_class, class_in, list_date_in, subject_in
from bot.majors.mark_headings import names_subject
from bot.majors.terms import term_in
from bot.reading import Role, given_once, heading_key, role_of, tidy
from bot.ui import clean, plain
from core.data import limits

_TOP_ROWS = 100
_WIDEST_SHEET = 2000
_LEGEND_ROWS = 30
_HALF_A_NAME = re.compile("(first|middle|last) ?name|surname|nama (depan|tengah|belakang)")


def find_table(grid: Grid) -> Sheet | None:
    top = [list(map(_text, plain_cells(row))) for row in _narrowed(grid.rows[:_TOP_ROWS], _WIDEST_SHEET)]
    found = header_rows_of(top)
    if found is None:
        return None
    header_rows, first = found
    above = top[: min(header_rows, default=first)]
    below = [
        list(map(_text, plain_cells(row)))
        for row in _narrowed(grid.rows[first:][-_LEGEND_ROWS:], _WIDEST_SHEET)
    ]
    headers = with_legend(headings([top[index] for index in header_rows]), [*above, *below])
    width = max((index + 1 for index, header in enumerate(headers) if header), default=0)
    body = _narrowed(grid.rows[first:], (width or limits.COLUMNS) + SPARE_COLUMNS)
    of_marks = any(names_subject(heading) for header in headers for heading in header)
    kept = [
        (index, header or (), cells or ("",) * len(body))
        for index, (header, cells) in enumerate(zip_longest(headers, zip_longest(*body, fillvalue="")))
        if header or (cells and cells.count("") < len(cells))
    ]
    if sum(cells.count("") < len(cells) for _, _, cells in kept) > (
        WIDEST_LEDGER if of_marks else limits.COLUMNS + SPARE_COLUMNS
    ):
        raise Unreadable(Why.TOO_MANY_COLUMNS)
    columns = {index: Cells.of(header, plain_cells(cells)) for index, header, cells in kept}
    if len(columns) < 2 or not body:
        return None
    columns, numbers = _with_whole_names(_without_workings(columns)), np.array(grid.numbers[first:])
    people = people_among(list(columns.values()), numbers)
    columns = _with_classes(body, columns) | _sections(above[-1:], body)
    shifted = np.zeros(len(body), dtype=bool)
    # In a text file, a header that ends in separators has columns under them.
    width = max((len(top[index]) for index in header_rows), default=0)
    for index, column in columns.items():
        if grid.delimited and width and index >= width:
            shifted |= filled_cells(column)
    if people.sum() > limits.ROWS:
        raise Unreadable(Why.TOO_MANY_ROWS)
    in_table = [
        column if people.all() else column.at(np.flatnonzero(people))
        for index, column in columns.items()
        if column.header
        or (filled_cells(column)[people].any() and not (grid.delimited and width and index >= width))
    ]
    titles = " | ".join(cell for row in above for cell in row if cell)
    if not people.any():
        return None
    sheet = Sheet(
        clean(grid.name), class_in(titles), numbers[people], numbers[~people], shifted[people], in_table
    )
    return replace(
        sheet, term=term_in(titles, with_grade=False), subject=subject_in(titles), as_of=list_date_in(titles)
    )


def _narrowed(rows: list[list[Cell]], width: int) -> list[list[Cell]]:
    """One stray cell far to the right must not make every row that wide."""
    return [row if len(row) <= width else [*row[:width], next(filter(None, row[width:]), "")] for row in rows]


def _without_workings(columns: dict[int, Cells]) -> dict[int, Cells]:
    """Past an empty column, a thesis often has its sums: words and numbers mixed, under few headings."""
    places = sorted(columns)
    for before, start in pairwise(places):
        beyond = [columns[at] for at in places if at >= start]
        mixed = sum(not each.header or 0.1 < each.number_share < 0.8 for each in beyond)
        if (
            start > before + 1
            and before > places[0]
            and columns[before].header
            and mixed > 0.6 * len(beyond) > 1
        ):
            return {at: columns[at] for at in places if at <= before}
    return columns


def _with_whole_names(columns: dict[int, Cells]) -> dict[int, Cells]:
    """A first and a last name are one name."""
    halves = [at for at, each in columns.items() if _HALF_A_NAME.fullmatch(heading_key(each.label))]
    if len(halves) < 2 or any(each.role is Role.NAME for each in columns.values()):
        return columns
    names = [" ".join(words) for words in zip(*(columns[at].by_row() for at in halves), strict=True)]
    return {
        at: Cells.of(("Nama",), names) if at in halves else each
        for at, each in columns.items()
        if at not in halves[1:]
    }


def _with_classes(body: list[list[Cell]], columns: dict[int, Cells]) -> dict[int, Cells]:
    """A class that is given once, in a row of its own or a merged cell, holds for the rows below."""
    at = next((index for index, each in columns.items() if role_of(each.label) is Role.CLASS), -1)
    given = columns[at].by_row() if at >= 0 else list(map(announced_class, body))
    # Elsewhere a column "Kelas" or "class" holds what is to be predicted, and its blanks are meant.
    of_school = any(class_in(f"kelas {name}") for name in given[:_TOP_ROWS] if name) or any(
        names_subject(heading) for column in columns.values() for heading in column.header
    )
    if not of_school or not given_once(given):
        return columns
    return columns | {at: Cells.of(("Kelas",), _filled_down(given))}


def _sections(title: list[list[str]], body: list[list[Cell]]) -> dict[int, Cells]:
    """A row "KREDIT MACET" gives the outcome of the loans below it."""

    def announced(row: Sequence[Cell]) -> str:
        alone = len(row) - row.count("") == 1
        return section_outcome("".join(map(str, row))) if alone else ""

    given = [*map(announced, title or [[]]), *map(announced, body)]
    if not any(given):
        return {}
    return {-2: Cells.of(("hasil",), _filled_down(given)[1:])}


def _filled_down(given: list[str]) -> list[str]:
    above = ""
    return [above := own or above for own in given]


def _text(cell: Cell) -> str:
    return tidy(clean(tidy(cell))) if isinstance(cell, str) else plain(cell)
