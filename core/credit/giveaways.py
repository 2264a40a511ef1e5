"""Columns that all but tell the outcome. This guards the scorecard, so it uses no part of it."""

import numpy as np

from core.credit import copies
from core.credit.evaluation import FEWEST_OF_EACH, auc, scarcer
from core.credit.features import Feature, Features
from core.data import Bools, Floats, Ints

# By whether the outcomes are repayments: a decision may well follow one criterion, and repayment never does.
_GIVEAWAY_AUC = {False: 0.97, True: 0.95}
_FEWEST_ROWS = 40
_SLICES = 20


def giveaways(features: Features, good: Bools, *, repayment: bool) -> set[str]:
    # Among copies of a few rows, any column would seem to.
    rows = copies.distinct(copies.originals(features, good), good)
    least = _GIVEAWAY_AUC[repayment]
    return {name for name, feature in features.items() if _reaches(least, feature.take(rows), good[rows])}


def _reaches(least: float, feature: Feature, good: Bools) -> bool:
    """Whether this column alone has that AUC, over enough rows to mean something."""
    if len(good) < _FEWEST_ROWS or scarcer(good) < FEWEST_OF_EACH:
        return False
    # The missing values come last, as one value.
    values, rank = np.unique(feature.values, return_inverse=True)
    if feature.levels is None:
        # An order needs no fitting. A blank may stand at either end of it.
        orders = [rank, (rank + 1) % len(values)] if np.isnan(values[-1]) else [rank]
        if any(abs(auc(order, good).value - 0.5) >= least - 0.5 for order in orders):
            return True
        rank = _slices(rank, good, missing=np.isnan(values))
    return auc(_good_share_of_others(rank, good), good).value >= least


def _slices(rank: Ints, good: Bools, missing: Bools) -> Ints:
    """Ranges that each hold an even part of the two outcomes together, so a rare outcome gets its own."""
    weights = np.bincount(rank, np.where(good, 0.5 / good.sum(), 0.5 / (~good).sum()))
    middles = weights.cumsum() - weights / 2
    return np.where(missing, _SLICES, (middles * _SLICES).astype(np.int64))[rank]


def _good_share_of_others(group: Ints, good: Bools) -> Floats:
    """For each row, the share of good outcomes among the other rows of its group."""
    others = np.bincount(group)[group] - 1
    return np.asarray((np.bincount(group, good)[group] - good + good.mean()) / (others + 1))
