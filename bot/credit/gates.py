"""A lender's gates and fixed directions, as typed after `/kriteria` and as shown."""

import math
import re
from dataclasses import replace

from bot.credit import credit_words
from bot.credit.loan_headings import part_of_loan
from bot.datasets import criteria_words as say
from bot.datasets.cells import Levels, read_typed
from bot.datasets.column_changes import existing, numeric
from bot.reading import REMOVING, key, shielded, tidy, unquoted, vocabulary
from bot.ui import Refusal, amount
from core.credit.gates import CategoryGate, Gate, RangeGate
from core.credit.loans import Part
from core.credit.predicting import PredictingSchema
from core.data import Column, Unit

# Above this, an instalment's share of something is meant as a percentage.
_LARGEST_SHARE = 5
_LOWER, _UPPER = (
    r">=|≥|>|\b(?:min(?:imal|imum)?|at least|antara|between)\b",
    r"<=|≤|<|\b(?:ma(?:ks|x)(?:imal|imum)?|at most)\b",
)
_BOUND = re.compile(rf"({_LOWER}|{_UPPER}|\b(?:dan|and|sampai)\b(?= *(?:rp)? *[0-9]))", re.IGNORECASE)
_OF_WORDS = re.compile(
    r"(?P<name>[^=!<>≠]+?) ?(?:!=|≠|<>|\b(?:bukan|selain|not)\b|(?P<only>==?|\b(?:harus|hanya|"
    r"only)\b)) ?(?P<words>[^=]+)",
    re.IGNORECASE,
)
_DIRECTIONS = vocabulary({1: "naik, up", -1: "turun, down", 0: "bebas, otomatis, auto, free"})


def set_gate(schema: PredictingSchema, text: str) -> PredictingSchema:
    """'umur >= 21', 'umur minimal 21 maksimal 60'. A bound that is not given stays as it was."""
    if key(text).startswith(tuple(f"{each} " for each in REMOVING)):
        return remove_gate(schema, text.split(maxsplit=1)[1])
    if of_words := _OF_WORDS.fullmatch(tidy(text)):
        column = existing(schema, of_words["name"], by_part=True)
        if not column.numeric:
            return _with_category_gate(schema, column, of_words["words"], only=bool(of_words["only"]))
    name, *parts = _BOUND.split(re.sub(r" ([0-9][^ ]*) ?[-–] ?(?=[0-9])", r" >= \1 <= ", tidy(text)))
    if not parts:
        raise Refusal(say.write_it_like("/kriteria syarat umur >= 21"))
    column = numeric(existing(schema, name, by_part=True))
    ranges = (each for each in schema.gates if isinstance(each, RangeGate))
    gate = next((each for each in ranges if each.slot == column.slot), RangeGate(column.slot))
    for word, typed in zip(parts[::2], parts[1::2], strict=True):
        bound = read_typed(column, re.sub(r"(,| dan| and) *$", "", typed.rstrip()))
        if (
            column.ratio
            and bound > _LARGEST_SHARE
            and part_of_loan(schema.at(column.ratio[0]).name) is Part.INSTALMENT
        ):
            raise Refusal(say.write_it_like(f"/kriteria syarat {column.name} {word} {bound:g}%"))
        # Bounds count as met, so "over 20" is kept as the next number above 20.
        if re.fullmatch(_LOWER, word, re.IGNORECASE):
            gate = replace(gate, at_least=_beyond(column, bound, 1) if word == ">" else bound)
        else:
            gate = replace(gate, at_most=_beyond(column, bound, -1) if word == "<" else bound)
    if gate.at_least is not None and gate.at_most is not None and gate.at_least > gate.at_most:
        raise Refusal(credit_words.impossible_gate(column.name))
    return replace(schema, gates=(*schema.without_gate(column.slot).gates, gate))


def _with_category_gate(
    schema: PredictingSchema, column: Column, text: str, *, only: bool
) -> PredictingSchema:
    """A word that no row has is likelier a slip than a new category, unless it is in quotes."""
    levels = Levels(column)
    words = (
        [text] if levels.knows(text) else [each.strip() for each in shielded(text).split(",") if each.strip()]
    )
    for word in words:
        if not levels.knows(word) and unquoted(word) == word and column.shown_levels:
            raise Refusal(credit_words.no_such_level(column.name, word, column.shown_levels))
    indices = {int(index) for word in words if not math.isnan(index := levels.read(word))}
    if not indices:
        raise Refusal(say.write_it_like("/kriteria syarat agunan != Tanpa Agunan"))
    for old in schema.gates:
        # One more refused word must not let the earlier ones back in.
        if isinstance(old, CategoryGate) and old.slot == column.slot and not old.only and not only:
            indices |= set(old.levels)
    gates = (
        *schema.without_gate(column.slot).gates,
        CategoryGate(column.slot, tuple(sorted(indices)), only, len(levels.column.levels or ())),
    )
    return replace(schema.with_changed(levels.column), gates=gates)


def set_direction(schema: PredictingSchema, text: str) -> PredictingSchema:
    """'plafon turun': more never earns more points."""
    name, _, word = text.replace("=", " ").strip().rpartition(" ")
    if not name or key(word) not in _DIRECTIONS:
        raise Refusal(say.write_it_like("/kriteria arah plafon turun"))
    return schema.with_changed(
        replace(numeric(existing(schema, name, by_part=True)), direction=_DIRECTIONS[key(word)])
    )


def directions_text(schema: PredictingSchema) -> str:
    fixed = [credit_words.direction(each.name, each.direction) for each in schema.columns if each.direction]
    return credit_words.directions("; ".join(fixed)) if fixed else ""


def remove_gate(schema: PredictingSchema, name: str) -> PredictingSchema:
    return schema.without_gate(existing(schema, name, by_part=True).slot)


def gate_text(schema: PredictingSchema, gate: Gate) -> str:
    column = schema.at(gate.slot)
    if isinstance(gate, CategoryGate):
        return credit_words.category_gate(
            column.name, [amount(column, each) for each in gate.levels], only=gate.only
        )
    bounds = ("" if bound is None else amount(column, bound) for bound in (gate.at_least, gate.at_most))
    return credit_words.gate(column.name, *bounds)


def policy_text(schema: PredictingSchema) -> str:
    return credit_words.policy([gate_text(schema, gate) for gate in schema.gates]) if schema.gates else ""


def _beyond(column: Column, bound: float, side: int) -> float:
    return bound + side * (1 if column.unit in (Unit.AGE, Unit.MONEY) else 0.0001)
