"""Rows as text: in a list, on their own, and as an example to copy."""

from collections.abc import Sequence

from bot.language import rows as say
from bot.language.markup import bold
from bot.views.text import amount, lines, mark, shortened, table, title, unit_suffix
from core.marks import major_marks
from core.schema import Column, Kind, Schema, Unit
from core.table import Row, Table

_VALUES_IN_A_LIST = 4
_SAMPLES = {
    Unit.AGE: ["44"],
    Unit.MARK: ["80", "70,5", "65"],
    Unit.MONEY: ["2,5jt"],
    Unit.THOUSANDS: ["2,5jt"],
    Unit.MILLIONS: ["2,5jt"],
    Unit.FRACTION: ["0,2"],
}


def sample_line(schema: Schema, columns: Sequence[Column], *, named: bool = True) -> str:
    values = [
        (column.shown_levels or ("-",))[0] if not column.numeric else _sample_number(column, index)
        for index, column in enumerate(columns)
    ]
    names = {Kind.CUSTOMERS: ["Budi Santoso"], Kind.PUPILS: ["Ani Lestari"], Kind.GENERAL: []}[schema.kind]
    outcome = [schema.outcome.good.lower()] if schema.kind is Kind.CUSTOMERS else []
    separator = "; " if any(" " in value for value in values) else " "
    return separator.join([*names, *values, *outcome] if named else values)


def _sample_number(column: Column, index: int) -> str:
    samples = _SAMPLES.get(column.unit, ["2", "12", "5"])
    return samples[index % len(samples)] + unit_suffix(column).strip()


def standing(schema: Schema, row: Row) -> str:
    if schema.kind is not Kind.CUSTOMERS:
        return row.class_name
    if row.good is not None:
        return schema.outcome.good if row.good else schema.outcome.bad
    return say.decided(row.notes.decision) if row.notes.decision else say.applicant()


def listing(schema: Schema, rows: Sequence[Row]) -> str:
    if schema.kind is Kind.PUPILS and len(schema.majors) <= _VALUES_IN_A_LIST:
        marks = major_marks(Table.of(schema, rows)).tolist()
        header = ["", *(shortened(major.name, 6 if len(schema.majors) < 4 else 4) for major in schema.majors)]
        body = [
            [title(row), *(mark(value, 1) for value in line)] for row, line in zip(rows, marks, strict=True)
        ]
        return table([header, *body], clip=True)
    return "\n".join(
        lines(
            " · ".join(filter(None, (bold(title(row)), standing(schema, row)))),
            f"   {_first_values(schema, row)}",
        )
        for row in rows
    )


def card(schema: Schema, row: Row) -> str:
    facts = {
        say.class_label(): row.class_name,
        say.reference_label(schema.kind): row.reference,
        **{column.name: amount(column, row.value(column)) for column in schema.columns},
        say.outcome_label(): standing(schema, row) if schema.kind is Kind.CUSTOMERS else "",
        say.interest_label(): ", ".join(row.notes.interest),
        say.placement_label(): row.notes.placement,
    }
    decision = (
        f"{say.decision_label()}: {say.decided(row.notes.decision)}"
        if row.notes.decision and row.good is not None
        else ""
    )
    return lines(
        bold(title(row, 200)), *(f"{name}: {text}" for name, text in facts.items() if text), decision
    )


def _first_values(schema: Schema, row: Row) -> str:
    shown = schema.stored[:_VALUES_IN_A_LIST]
    text = ", ".join(
        f"{shortened(column.name, 16)} {shortened(amount(column, row.value(column)), 18)}" for column in shown
    )
    return text + (", …" if len(schema.stored) > len(shown) else "")
