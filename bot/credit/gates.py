"""A lender's gates, as typed after `/kriteria syarat` and as shown."""

import re
from dataclasses import replace

from bot.credit import credit_words
from bot.credit.loan_headings import part_of_loan
from bot.datasets import criteria_words as say
from bot.datasets.cells import read_typed
from bot.datasets.column_changes import existing, numeric
from bot.reading import key, tidy
from bot.ui import Refusal, amount
from core.credit.gates import Gate, RangeGate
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


def set_gate(schema: PredictingSchema, text: str) -> PredictingSchema:
    """'umur >= 21', 'umur minimal 21 maksimal 60'. A bound that is not given stays as it was."""
    if key(text).startswith(("hapus ", "remove ")):
        return remove_gate(schema, text.split(maxsplit=1)[1])
    name, *parts = _BOUND.split(re.sub(r" ([0-9][^ ]*) ?[-–] ?(?=[0-9])", r" >= \1 <= ", tidy(text)))
    if not parts:
        raise Refusal(say.write_it_like("/kriteria syarat umur >= 21"))
    column = numeric(existing(schema, name))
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


def remove_gate(schema: PredictingSchema, name: str) -> PredictingSchema:
    return schema.without_gate(existing(schema, name).slot)


def gate_text(schema: PredictingSchema, gate: Gate) -> str:
    column = schema.at(gate.slot)
    bounds = ("" if bound is None else amount(column, bound) for bound in (gate.at_least, gate.at_most))
    return credit_words.gate(column.name, *bounds)


def policy_text(schema: PredictingSchema) -> str:
    return credit_words.policy([gate_text(schema, gate) for gate in schema.gates]) if schema.gates else ""


def _beyond(column: Column, bound: float, side: int) -> float:
    return bound + side * (1 if column.unit in (Unit.AGE, Unit.MONEY) else 0.0001)
