"""Both methods tried on rows that they did not learn from."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.credit import adaboost, copies, evaluation
from core.credit.features import Features
from core.credit.learning import cuts, history, sound_history
from core.credit.loans import Part
from core.credit.points import passing_points
from core.credit.predicting import Cases
from core.data import Bools, Column, Floats


@dataclass(frozen=True, eq=False)
class Trial:
    """Each row of the history but its copies, scored by both methods without having been learned from."""

    # Which rows of the history those are.
    distinct: Bools
    good: Bools
    points: Floats
    votes: Floats
    cutoff: float

    @property
    def accepted(self) -> Bools:
        return self.points >= passing_points(self.cutoff)


class TooFewToTry(Exception):
    def __init__(self, good: Bools, copied: int) -> None:
        super().__init__()
        self.goods, self.bads, self.copied = int(good.sum()), int((~good).sum()), copied


def trial(table: Cases, parts: Mapping[Column, Part]) -> Trial:
    """Until a lender has chosen a cut-off, the history's share of good outcomes stands in."""
    known, good, _ = sound_history(table, parts)
    original = copies.originals(known, good)
    distinct = copies.distinct(original, good)
    if evaluation.scarcer(good[distinct]) < evaluation.FEWEST_OF_EACH:
        raise TooFewToTry(good[distinct], int((~distinct).sum()))

    def vote(seen: Features, truth: Bools, new: Features) -> Floats:
        return adaboost.fit(seen, truth, cuts(table.schema)).votes(new, len(next(iter(new.values())).values))

    votes = evaluation.held_out(history(table, textbook=True)[0], good, vote, original)
    points = evaluation.held_out_points(known, good, original)
    level = table.schema.cutoff_in_force or min(max(round(float(good.mean()), 2), 0.01), 0.99)
    return Trial(distinct, good[distinct], points[distinct], votes[distinct], level)
