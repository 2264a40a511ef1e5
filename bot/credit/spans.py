"""Criteria, their ranges and the two outcomes, in the users' own words and units."""

import math

from bot.credit import credit_words as say
from bot.credit.predicting import predicting
from bot.ui import amount, listed, unit_suffix
from core.credit.features import Span
from core.data import Column, Schema


def outcome_words(schema: Schema) -> tuple[str, str]:
    return predicting(schema).outcome_words(schema)


def in_a_sentence(schema: Schema) -> tuple[str, str]:
    good, bad = map(predicting(schema).wording.in_a_sentence, outcome_words(schema))
    return good, bad


def verdict_word(schema: Schema, verdict: int) -> str:
    return (
        outcome_words(schema)[verdict < 0]
        if predicting(schema).wording.names_outcomes and verdict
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
