"""The smallest change that would turn a refusal, among the things that an applicant can change."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

import numpy as np

from core.credit import Judgement, Learned, Verdict
from core.schema import Column
from core.table import Floats, Table

# How many values of each lever are tried when one, two or three levers move together.
_TRIED = (1000, 40, 12)


class Lever(Enum):
    RAISE = auto()
    LOWER = auto()
    EITHER = auto()


def smallest_change(
    learned: Learned, applicant: Table, levers: Mapping[Column, Lever]
) -> dict[Column, float]:
    """As few levers as will do, moved by the least share of their range; empty if nothing does.

    Only values that the history holds are proposed, so a term of 23 months is not.
    """
    choices = {
        column: values
        for column, lever in list(levers.items())[:6]
        if len(values := _reachable(learned.usual[column.slot], applicant.values[0, column.slot], lever))
    }
    for count, tried in enumerate(_TRIED, start=1):
        found = []
        for columns in itertools.combinations(choices, count):
            slots = [column.slot for column in columns]
            grid = np.array(
                list(itertools.product(*(_thinned(choices[column], tried) for column in columns)))
            )
            trials = applicant.take(np.zeros(len(grid), dtype=np.int64))
            values = trials.values.copy()
            values[:, slots] = grid
            turned = grid[
                Judgement(learned.card, replace(trials, values=values)).verdicts == Verdict.ACCEPTED
            ]
            if len(turned):
                ranges = [np.ptp(learned.usual[slot]) or 1 for slot in slots]
                efforts = np.nan_to_num(np.abs(turned - applicant.values[0, slots]) / ranges).sum(axis=1)
                found.append(
                    (efforts.min(), dict(zip(columns, turned[efforts.argmin()].tolist(), strict=True)))
                )
        if found:
            return min(found, key=lambda pair: pair[0])[1]
    return {}


def _reachable(usual: Floats, now: float, lever: Lever) -> Floats:
    """Any value, if there is none yet."""
    barred = {Lever.RAISE: usual <= now, Lever.LOWER: usual >= now, Lever.EITHER: usual == now}[lever]
    return np.asarray(usual[~barred])


def _thinned(values: Floats, most: int) -> Floats:
    return values[np.linspace(0, len(values) - 1, min(most, len(values))).astype(np.int64)]
