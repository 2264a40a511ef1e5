"""Rows as sheets. The first sheet of an export is also its CSV."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from bot.datasets.kinds import about
from bot.reading import given_once
from bot.ui.sheets import MONEY, WHOLE, Sheet, SheetColumn
from core.data import CLASS, NAME, Column, Table, Unit


def data_sheet(rows: Table, *, template: bool = False) -> Sheet:
    # Blanks under a class that only one row has would be read back as that class.
    if given_once(rows[CLASS]):
        rows = rows.with_facts({CLASS: [name or "-" for name in rows[CLASS]]})
    described = about(rows.schema)
    sheet = row_sheet(rows.schema.kind, rows, described.value_columns(rows, template=template))
    return replace(sheet, columns=[*sheet.columns, *([] if template else described.details(rows))])


def row_sheet(title: str, rows: Table, columns: Sequence[SheetColumn]) -> Sheet:
    """Who each row is, then these columns, then the other fields that some row has."""
    fields = [each for field in about(rows.schema).all_fields[1:] for each in field.exported(rows)]
    return Sheet(title, [*who_columns(rows), *columns, *(each for each in fields if any(each.cells))])


def who_columns(rows: Table) -> list[SheetColumn]:
    return [SheetColumn("no", rows.numbers.tolist(), WHOLE), SheetColumn("nama", rows[NAME])]


def value_column(rows: Table, column: Column, header: str) -> SheetColumn:
    values = rows.column(column)
    if column.levels is None:
        whole = column.unit is Unit.MONEY and not np.nan_to_num(values % 1).any()
        # A list of floats would take four times the table's own memory.
        return SheetColumn(header, cast(Sequence[float], values.data), MONEY if whole else "")
    words = (*column.levels, "")
    return SheetColumn(
        header, [words[index] for index in np.nan_to_num(values, nan=-1).astype(np.int64).tolist()]
    )


def criteria_columns(rows: Table) -> list[SheetColumn]:
    return [value_column(rows, column, column.name) for column in rows.schema.stored]
