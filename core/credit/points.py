"""Chances as whole points: `EVEN` points are even odds, and every `DOUBLING` more doubles the odds."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from core.data import Bools, Floats

EVEN = 500
DOUBLING = 20
PER_LOG_ODDS = DOUBLING / math.log(2)
# In log-odds.
_SLICE, _PRECISION, _WIDEST_LOG_ODDS = 0.05, 1e-3, 30


def chance_of(points: ArrayLike) -> Floats:
    return _logistic((np.asarray(points) - EVEN) / PER_LOG_ODDS)


def passing_points(cutoff: float) -> int:
    """The fewest whole points whose chance reaches the cut-off."""
    return math.ceil(round(EVEN + PER_LOG_ODDS * math.log(cutoff / (1 - cutoff)), 9))


def calibrated(scores: Floats, good: Bools, weights: Floats) -> tuple[float, float]:
    """Platt's slope and intercept from scores to log-odds.

    His targets fall short of 0 and 1 by about one row's worth, so a few rows never justify certainty.
    The slope is held to 1 at most, because the scores have seen these rows, and is never negative.
    """
    goods, bads = weights[good].sum(), weights[~good].sum()
    # Rows with all but the same score are one term, so the search costs the same at any size.
    slices = ((scores - scores.min()) / _SLICE).astype(np.int64)
    rows = np.bincount(slices, weights)
    used = rows > 0
    means, of_good = (np.bincount(slices, weights * each)[used] / rows[used] for each in (scores, good))
    shares = rows[used] / (goods + bads)
    targets = of_good * (goods + 1) / (goods + 2) + (1 - of_good) / (bads + 2)

    def surplus(slope: float, intercept: float) -> Floats:
        return np.asarray(shares * (_logistic(slope * means + intercept) - targets))

    def intercept_for(slope: float) -> float:
        reach = _WIDEST_LOG_ODDS + float(np.abs(means).max())
        return _zero_of(lambda intercept: surplus(slope, intercept).sum(), -reach, reach)

    slope = _zero_of(lambda slope: float(surplus(slope, intercept_for(slope)) @ means), 0.0, 1.0)
    return slope, intercept_for(slope)


def _zero_of(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function crosses zero, or else the nearer end. Unlike Newton's, this cannot diverge."""
    if rising(high) <= 0:
        return high
    while high - low > _PRECISION:
        middle = (low + high) / 2
        low, high = (low, middle) if rising(middle) > 0 else (middle, high)
    return low


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.maximum(log_odds, -_WIDEST_LOG_ODDS))))
