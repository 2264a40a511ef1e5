"""Both methods tried on rows that they did not learn from."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from core.credit import adaboost, copies, evaluation, monitoring
from core.credit.features import rows_of
from core.credit.learning import cuts, features, sound_history
from core.credit.loans import Part
from core.credit.monitoring import Watch
from core.credit.points import passing_points
from core.credit.predicting import Cases
from core.data import Bools, Column, Floats, Ints


@dataclass(frozen=True, eq=False)
class Trial:
    """Each row of the history but its copies, scored by both methods without having been learned from."""

    # Those rows' numbers, and how many copies there were.
    numbers: Ints
    copied: int
    good: Bools
    weights: Floats
    points: Floats
    votes: Floats
    cutoff: float
    # Where loans have dates: the later ones, scored by a card from the earlier.
    later: Watch | None

    @property
    def accepted(self) -> Bools:
        return self.points >= passing_points(self.cutoff)


class TooFewToTry(Exception):
    def __init__(self, good: Bools, copied: int) -> None:
        super().__init__()
        self.goods, self.bads, self.copied = int(good.sum()), int((~good).sum()), copied


def trial(table: Cases, parts: Mapping[Column, Part]) -> Trial:
    """Until a lender has chosen a cut-off, the history's share of good outcomes stands in."""
    past = sound_history(table, parts)
    good, original = past.good, copies.originals(past.features, past.good)
    distinct = copies.distinct(original, good)
    copied = int((~distinct).sum())
    if evaluation.scarcer(good[distinct]) < evaluation.FEWEST_OF_EACH:
        raise TooFewToTry(good[distinct], copied)
    known = features(table, textbook=True, rows=past.rows)

    def vote(out: Bools) -> Floats:
        model = adaboost.fit(rows_of(known, ~out), good[~out], cuts(table.schema))
        return model.votes(rows_of(known, out), int(out.sum()))

    votes = evaluation.held_out(vote, original, good)
    points = evaluation.held_out_points(past.features, good, past.weights, original)
    level = table.schema.cutoff_in_force or min(
        max(round(float(np.average(good, weights=past.shares)), 2), 0.01), 0.99
    )
    kept = (good[distinct], past.shares[distinct], points[distinct], votes[distinct])
    return Trial(
        table.numbers[past.rows][distinct], copied, *kept, level, monitoring.out_of_time(table, past)
    )
