"""Criteria, their ranges and the two outcomes, in the users' own words and units."""

import math

from bot.language import credit as say
from bot.language.numbers import listed
from bot.views.text import amount, unit_suffix
from core.features import Span
from core.schema import Column, Gate, Kind, Schema


def outcome_words(schema: Schema) -> tuple[str, str]:
    """The good outcome and the bad one; for general data, the classes that count as +1 and −1."""
    if schema.target is None:
        return schema.outcome.good, schema.outcome.bad
    column = schema.at(schema.target.slot)
    positive = amount(column, schema.target.positive)
    others = [level for level in column.shown_levels if level != positive]
    positive = f"{column.name} {positive}" if column.numeric else positive
    return positive, others[0] if len(others) == 1 else say.other_than(positive)


def in_a_sentence(schema: Schema) -> tuple[str, str]:
    good, bad = outcome_words(schema)
    return (good, bad) if schema.kind is Kind.GENERAL else (good.lower(), bad.lower())


def verdict_word(schema: Schema, verdict: int) -> str:
    return (
        outcome_words(schema)[verdict < 0]
        if schema.kind is Kind.GENERAL and verdict
        else say.verdict(verdict)
    )


def by_name(schema: Schema) -> dict[str, Column]:
    return {column.name: column for column in schema.columns}


def span_text(column: Column, span: Span, *, in_words: bool = False) -> str:
    if span.missing:
        return say.missing()
    if span.levels:
        return listed(span.levels, 3) if in_words else ", ".join(span.levels)
    low, high = (amount(column, bound, 9) if math.isfinite(bound) else "" for bound in (span.low, span.high))
    if low and high:
        return f"{low.removesuffix(unit_suffix(column))}–<{high.removeprefix('Rp ')}"
    if in_words and (low or high):
        return say.at_least(low) if low else say.below(high)
    return f"≥{low}" if low else f"<{high}" if high else say.any_value()


def gate_text(schema: Schema, gate: Gate) -> str:
    column = schema.at(gate.slot)
    return say.gate(
        column.name,
        *("" if bound is None else amount(column, bound) for bound in (gate.at_least, gate.at_most)),
    )
