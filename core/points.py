"""Chances as whole points: `EVEN` points are even odds, and every `DOUBLING` more doubles the odds."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.table import Bools, Floats

EVEN = 500
DOUBLING = 20
PER_LOG_ODDS = DOUBLING / math.log(2)


def chance_of(points: ArrayLike) -> Floats:
    return _logistic((np.asarray(points) - EVEN) / PER_LOG_ODDS)


def passing_points(cutoff: float) -> int:
    """The fewest whole points whose chance reaches the cut-off."""
    return math.ceil(round(EVEN + PER_LOG_ODDS * math.log(cutoff / (1 - cutoff)), 9))


def calibrated(scores: Floats, good: Bools) -> tuple[float, float]:
    """Platt's slope and intercept from scores to log-odds.

    His targets fall short of 0 and 1 by about one row's worth, so a few rows never justify certainty.
    The slope is held to 1 at most, because the scores have seen these rows.
    """
    goods, bads = int(good.sum()), int((~good).sum())
    targets = np.where(good, (goods + 1) / (goods + 2), 1 / (bads + 2))
    slope, intercept = 0.0, math.log(targets.mean() / (1 - targets.mean()))
    design = np.vstack([scores, np.ones(len(scores))])
    for _ in range(25):
        chances = _logistic(slope * scores + intercept)
        curvature = (design * (chances * (1 - chances))) @ design.T + 1e-9 * np.eye(2)
        gradient = design @ (targets - chances)
        steeper = min(np.linalg.solve(curvature, gradient)[0], 1 - slope)
        higher = (gradient[1] - curvature[0, 1] * steeper) / curvature[1, 1]
        slope, intercept = slope + steeper, intercept + higher
        if abs(steeper) + abs(higher) < 1e-3:
            break
    return float(slope), float(intercept)


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))))
