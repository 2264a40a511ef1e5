"""A card on loans that came after it: the bad that it expected by their age, against those that there are."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from core.credit import evaluation
from core.credit.evaluation import FEWEST_OF_EACH, Auc
from core.credit.features import rows_of
from core.credit.learning import History, features_for
from core.credit.maturity import Curve
from core.credit.points import chance_of
from core.credit.predicting import Cases
from core.credit.running import months_of
from core.credit.scorecard import Scorecard
from core.data import STARTED, Bools, Floats, Ints

K = TypeVar("K", bound=Hashable)
# The later loans of a test over time carry this share of the history's weight.
_LATER = 0.3
# A gap counts if chance gives it this seldom, and if it is too wide for the card's own error.
_RARE, _WIDE = 0.01, 1.25
_BANDS = 4
_ENOUGH_TO_COMPARE = 200


@dataclass(frozen=True)
class Tally:
    loans: int
    expected: float
    bad: int

    @property
    def surprise(self) -> int:
        """1 if clearly more are bad than was expected, -1 if clearly fewer, and else 0."""
        counts = np.arange(self.bad + 1)
        chances = np.exp(
            counts * math.log(max(self.expected, 1e-9)) - self.expected - np.log(counts.clip(1)).cumsum()
        )
        if self.bad > _WIDE * self.expected and 1 - chances[:-1].sum() < _RARE:
            return 1
        return -1 if self.bad * _WIDE < self.expected and chances.sum() < _RARE else 0


@dataclass(frozen=True, eq=False)
class Watch:
    card: Scorecard
    # The places in the table of the latest rows that the card is from, and of all that came after them.
    earlier: Ints
    newer: Ints
    # Of the newer, those that are loans or have an outcome. The rest is about these.
    rows: Ints
    points: Ints | Floats
    good: Bools
    # The share of each one's risk that its age has had time to show, and the weight that this gives it.
    shown: Floats
    weights: Floats

    @property
    def expected(self) -> Floats:
        return (1 - chance_of(self.points)) * self.shown

    def tally(self, among: Bools | slice = slice(None)) -> Tally:
        return Tally(len(self.good[among]), float(self.expected[among].sum()), int((~self.good[among]).sum()))

    def by(self, keys: Sequence[K | None]) -> dict[K, Tally]:
        """`keys` has one for each of `rows`."""
        places = {key: at for at, key in enumerate(dict.fromkeys(keys))}
        group = np.array([places[key] for key in keys], dtype=np.int64)
        loans, expected, bad = (
            np.bincount(group, each).tolist() for each in (None, self.expected, ~self.good)
        )
        return {
            key: Tally(loans[at], expected[at], round(bad[at]))
            for key, at in places.items()
            if key is not None
        }

    def band_edges(self) -> list[float]:
        """Round points that cut the loans into about equal bands."""
        edges = np.unique(np.quantile(self.points, np.arange(1, _BANDS) / _BANDS) // 5 * 5)
        return [float(edge) for edge in edges if edge > self.points.min()]

    def auc(self) -> Auc | None:
        enough = evaluation.scarcer(self.good) >= FEWEST_OF_EACH
        return evaluation.auc(self.points, self.good, self.weights) if enough else None


def watched(
    card: Scorecard, curve: Curve | None, table: Cases, past: History, earlier: Bools, later: Bools
) -> Watch:
    """`curve` is the card's own. One fitted today would take a worse year for a quicker one."""
    curve = curve or (past.running.curve if past.running else None)
    rows, own = np.flatnonzero(past.rows & later), later[past.rows]
    shown = past.ages.shown(curve)[rows] if past.ages and curve else np.ones(len(rows))
    points = card.points(rows_of(features_for(card, table), rows))
    return Watch(
        card,
        _latest(table, past.rows & earlier),
        np.flatnonzero(later),
        rows,
        points,
        past.good[own],
        shown,
        past.shares[own],
    )


def out_of_time(table: Cases, past: History) -> Watch | None:
    """A card from the earlier loans alone. None without dates, or with too few bad on either side."""
    started = months_of(table[STARTED])
    dated = ~np.isnan(started[past.rows])
    if dated.mean() < 0.5:
        return None
    split = np.quantile(
        started[past.rows][dated], 1 - _LATER, weights=past.shares[dated], method="inverted_cdf"
    )
    earlier = past.rows & ~(started > split)
    later = started > split
    if past.ages and past.ages.stragglers.any():
        # The short loans of the earlier time have left the list, so that card knows nothing of short terms.
        later &= past.ages.loans.term > np.nanquantile(past.ages.loans.term[earlier], 0.1) - 1
    if min(evaluation.scarcer(past.good[each[past.rows]]) for each in (earlier, later)) < FEWEST_OF_EACH:
        return None
    card = evaluation.fitted_on(earlier[past.rows], past.features, past.good, past.weights)
    return watched(card, None, table, past, earlier, later)


def _latest(table: Cases, rows: Bools) -> Ints:
    """Their last year, where they have dates. Of earlier years a list holds only the long loans."""
    started = np.where(rows, months_of(table[STARTED]), np.nan)
    last_year = started > np.fmax.reduce(started) - 12
    return np.flatnonzero(last_year if last_year.sum() >= _ENOUGH_TO_COMPARE else rows)


def relearned(watch: Watch, past: History) -> Watch:
    """Today's card on the same loans. It has learned from them, so each is scored by one that did not."""
    points = evaluation.held_out_points(past.features, past.good, past.weights)
    return replace(watch, points=points[np.flatnonzero(past.rows).searchsorted(watch.rows)])
