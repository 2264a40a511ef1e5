"""A dataset's criteria, or its majors and subjects."""

from bot.language import credit, units
from bot.language import criteria as say
from bot.language.markup import bold
from bot.language.numbers import number
from bot.views.criteria import gate_text
from bot.views.text import amount, lines
from core.schema import Column, Kind, Schema


def schema_text(schema: Schema) -> str:
    if schema.kind is Kind.PUPILS:
        return _majors(schema)
    outcome = schema.outcome
    return lines(
        *(
            f"{'○' if column.left_out else '●'} {bold(column.name)}: {_criterion(schema, column)}"
            for column in schema.columns
        ),
        (
            say.outcome(outcome.good, outcome.bad, repayment=outcome.repayment)
            if schema.kind is Kind.CUSTOMERS
            else ""
        ),
        (credit.policy([gate_text(schema, gate) for gate in schema.gates]) if schema.gates else ""),
    )


def _criterion(schema: Schema, column: Column) -> str:
    if schema.target and schema.target.slot == column.slot:
        return say.class_column()
    if column.left_out:
        return say.not_used(credit.exclusion(column.left_out))
    ratio = " / ".join(schema.at(slot).name for slot in column.ratio or ())
    kind = (
        say.numeric([amount(column, cut) for cut in column.cuts])
        if column.numeric
        else say.category(column.shown_levels)
    )
    return ", ".join(filter(None, (ratio, kind, units.counted_in(column.unit))))


def _majors(schema: Schema) -> str:
    def subject(column: Column) -> str:
        off = f" ({credit.exclusion(column.left_out)})" if column.left_out else ""
        return column.name + (f" ×{number(column.weight)}" if column.weight != 1 else "") + off

    counted = {slot for major in schema.majors for slot in major.subjects}
    others = [subject(column) for column in schema.columns if column.slot not in counted]
    return lines(
        *(
            f"{bold(major.name)}: "
            f"{', '.join(subject(schema.at(slot)) for slot in major.subjects) or say.no_subjects()}"
            for major in schema.majors
        ),
        (f"{say.for_no_major()}: {', '.join(others)}" if others else ""),
    )
