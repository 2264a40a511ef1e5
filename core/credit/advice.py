"""The smallest change that would turn a refusal, among the things that an applicant can change."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from core.credit.judgement import Judgement, Verdict
from core.credit.learning import Learned
from core.credit.loans import Loans, Part
from core.credit.predicting import Cases, PredictingSchema
from core.data import Column, Floats

# How many values of each lever are tried when one, two or three levers move together.
_TRIED = (1000, 40, 12)
_LEVERS = (Part.DOWN_PAYMENT, Part.AMOUNT, Part.TERM)


@dataclass(frozen=True)
class Advice:
    levers: list[Column]
    # Figures that count, and that would change in a way which the history does not show.
    held: list[Column]
    # The levers that move, then what follows them. Empty if nothing was found.
    changes: dict[Column, float] = field(default_factory=dict)


def advise(learned: Learned, applicant: Cases, parts: Mapping[Column, Part]) -> Advice:
    """As few levers as will do, moved by the least share of their range.

    Only values that the history holds are proposed, so a term of 23 months is not.
    """
    first = {part: column for column, part in reversed(list(parts.items()))}
    slots_of = {part: column.slot for part, column in first.items()}
    loans = Loans.seen_in(learned.sample, slots_of)
    # An instalment under an unusual heading is known by its figures.
    for column in applicant.schema.stored if Part.INSTALMENT not in first else ():
        tried_as = Loans.seen_in(learned.sample, slots_of | {Part.INSTALMENT: column.slot})
        if column.numeric and column not in parts and tried_as.formula and tried_as.formula.usual_rate > 0:
            loans, first[Part.INSTALMENT] = tried_as, column
            break
    levers = [first[part] for part in _LEVERS if part in first and part not in loans.followers]
    followers = [column for part, column in first.items() if part in loans.followers]
    counting = _slots_that_count(learned, applicant.schema)
    held = [
        column
        for column, part in parts.items()
        if column.slot in counting
        and part not in (Part.PRICE, Part.BALANCE)
        and column not in (*levers, *followers)
    ]
    now = applicant.values[0]
    choices = {
        column: values
        for column in levers
        if len(values := _reachable(learned.sample[:, column.slot], now[column.slot], parts[column], held))
    }
    for count, tried in enumerate(_TRIED, start=1):
        found = []
        for columns in itertools.combinations(choices, count):
            slots = [column.slot for column in columns]
            grid = list(itertools.product(*(_thinned(choices[column], tried) for column in columns)))
            trials = applicant.take(np.zeros(len(grid), dtype=np.int64))
            values = trials.values.copy()
            values[:, slots] = grid
            values = loans.follow(now, values)
            passes = Judgement(learned.card, replace(trials, values=values)).verdicts == Verdict.ACCEPTED
            turned = values[passes & ~(loans.borrowed(values) <= 0)]
            if len(turned):
                ranges = [np.ptp(_usual(learned.sample[:, slot])) or 1 for slot in slots]
                efforts = np.nan_to_num(np.abs(turned[:, slots] - now[slots]) / ranges).sum(axis=1)
                found.append((efforts.min(), columns, turned[efforts.argmin()]))
        if found:
            _, columns, row = min(found, key=lambda each: each[0])
            moved = [each for each in followers if abs(row[each.slot] - now[each.slot]) > 0]
            return Advice(levers, held, {each: float(row[each.slot]) for each in (*columns, *moved)})
    return Advice(levers, held)


def _slots_that_count(learned: Learned, schema: PredictingSchema) -> set[int]:
    on_card = {criterion.name for criterion in learned.card.criteria}
    gated = {gate.slot for gate in schema.gates}
    columns = [column for column in schema.columns if column.name in on_card or column.slot in gated]
    return {slot for column in columns for slot in column.ratio or (column.slot,)}


def _reachable(seen: Floats, now: float, part: Part, held: list[Column]) -> Floats:
    """Any value, if there is none yet."""
    usual = _usual(seen)
    if part is Part.AMOUNT:
        return usual[~(usual >= now)]
    # A shorter term raises the instalment, so it is only tried where that can be allowed for.
    return usual[usual != now] if part is Part.TERM and not held else usual[~(usual <= now)]


def _usual(seen: Floats) -> Floats:
    return np.unique(seen[seen > 0])


def _thinned(values: Floats, most: int) -> Floats:
    return values[np.linspace(0, len(values) - 1, min(most, len(values))).astype(np.int64)]
