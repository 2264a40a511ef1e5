"""Rows as text: in a list, on their own, and as an example to copy."""

from collections.abc import Sequence
from typing import Any

from bot.datasets.fields import CLASS_FIELD, Field
from bot.datasets.kinds import about
from bot.engine import Rank
from bot.ui import amount, bold, lines, shortened, title, unit_suffix
from core.data import Column, Exclusion, Row, Schema, Table, Unit, units

VALUES_IN_A_LIST = 4
_SAMPLES = {
    Unit.AGE: ["44"],
    Unit.MARK: ["80", "70,5", "65"],
    **{unit: ["2,5jt"] for unit in units.alike(Unit.MONEY)},
    Unit.FRACTION: ["0,2"],
}


def sample_line(schema: Schema, *, named: bool = True, with_last: bool = True) -> str:
    described = about(schema)
    values = [
        (column.shown_levels or ("-",))[0] if not column.numeric else sample_number(column, index)
        for index, column in enumerate(schema.typed)
    ]
    last = described.trailing.question(schema)[1][0][1].lower() if described.trailing and with_last else ""
    separator = "; " if any(" " in value for value in values) else " "
    return separator.join(filter(None, [described.words.sample_name, *values, last] if named else values))


def sample_number(column: Column, index: int) -> str:
    samples = _SAMPLES.get(column.unit, ["2", "12", "5"])
    return samples[index % len(samples)] + unit_suffix(column).strip()


def listing(schema: Schema, rows: Sequence[Row]) -> str:
    return about(schema).table_text(Table.of(schema, rows)) or "\n".join(
        lines(
            " · ".join(filter(None, (bold(title(row)), about(schema).standing(schema, row)))),
            f"   {_first_values(schema, row)}",
        )
        for row in rows
    )


def card(schema: Schema, row: Row, *, for_pupil: bool = False) -> str:
    def shown(fields: Sequence[Field[Any]]) -> list[tuple[str, str]]:
        return [
            (each.label(), each.shown(schema, row))
            for each in fields
            if not for_pupil or each.who < Rank.ADMIN
        ]

    values = [
        (column.name, amount(column, row.value(column)) + about(schema).detail_text(schema, row, column))
        for column in schema.columns
        if column.left_out is not Exclusion.AFTER_LOAN or row.cell(column) is not None
    ]
    facts = [*shown([CLASS_FIELD, about(schema).reference]), *values, *shown(about(schema).fields)]
    return lines(
        bold(title(row, 200)),
        about(schema).lead(schema, row),
        *(f"{name}: {text}" for name, text in facts if text),
    )


def _first_values(schema: Schema, row: Row) -> str:
    shown = schema.stored[:VALUES_IN_A_LIST]
    text = ", ".join(
        f"{shortened(column.name, 16)} {shortened(amount(column, row.value(column)), 18)}" for column in shown
    )
    return text + (", …" if len(schema.stored) > len(shown) else "")
