"""Confidence-rated ("Real") AdaBoost (Schapire and Singer, 1999) on binned criteria.

A stump splits one criterion and gives each side ½ ln(W₊/W₋), smoothed and shrunk. Summed per
criterion, the stumps are a score for each bin. Weights are left unnormalised: then W₊ − W₋ over
some rows has a variance of about their number, which tells a real split from noise.
"""

import math
from collections.abc import Sequence

import numpy as np

from core.credit.binning import Bins
from core.data import Bools, Floats, Ints

PASSES = 8
_LEARNERS_A_VISIT = 3
SHRINK = 0.4
SMOOTHING = 2.0
# The squared z-score that a split must reach. Boosting stops by itself once none does.
_EVIDENCE = 1.0
_FEW_CATEGORIES = 10


def boost(criteria: Sequence[Bins], good: Bools, shares: Floats) -> list[tuple[Floats, Floats]]:
    """For each criterion: its bins' scores in half log-odds, and how much weight stands behind each.

    `shares` says how much of a whole row each one counts for.
    """
    prior = 0.5 * math.log(shares[good].sum() / shares[~good].sum())
    weights = shares * np.where(good, math.exp(-prior), math.exp(prior))
    scores = [np.zeros(bins.count) for bins in criteria]
    masses = [np.zeros(bins.count) for bins in criteria]
    at_first = weights.sum()
    for _ in range(PASSES):
        for index, bins in enumerate(criteria):
            if not bins.rows.any():
                continue
            histogram = np.bincount(bins.cells, weights, 2 * bins.count)[: 2 * bins.count].reshape(2, -1)
            masses[index] = histogram.sum(axis=0)
            # Once most rows are settled, the few that still carry weight must be able to show a split.
            rows = bins.rows.sum(axis=0) * (masses[index].sum() / at_first) ** 1.5
            step = _visit(np.asarray(histogram, dtype=np.float64), rows, bins)
            if step is not None:
                scores[index] += step
                weights *= bins.spread(np.exp(np.append(step, -step)), 1.0)
    return list(zip(scores, masses, strict=True))


def _visit(histogram: Floats, rows: Floats, bins: Bins) -> Floats | None:
    """A few weak learners on one criterion's histogram alone; None if it has nothing to add."""
    bad, good = histogram
    odds = np.ones(bins.count)
    for taken in range(_LEARNERS_A_VISIT + 1):
        # Balancing the classes first leaves a learner only what tells the bins apart.
        odds *= math.sqrt((good / odds).sum() / bad.dot(odds))
        if taken == _LEARNERS_A_VISIT:
            break
        learner = _learner(np.array([good / odds, bad * odds, rows]), ordered=bins.levels is None)
        if learner is None:
            break
        odds *= np.exp(SHRINK * 0.5 * learner)
    return np.log(odds) if taken else None


def _learner(histogram: Floats, *, ordered: bool) -> Floats | None:
    """Log-odds for each bin, from the good weight, bad weight and rows in it."""
    good, bad, rows = histogram
    order: slice | Ints = slice(-1)
    needed = _EVIDENCE
    if not ordered:
        seen = rows[:-1].nonzero()[0]
        order = seen[((good - bad) / (rows + 10))[seen].argsort(kind="stable")]
        # Sorting many categories by outcome finds a split even in noise.
        needed += 0.8 * max(len(seen) - _FEW_CATEGORIES, 0)
    known = _stumps(histogram[:, order].cumsum(axis=1), needed)
    missing_matters = (good[-1] - bad[-1]) ** 2 > needed * rows[-1]
    if known is None and not missing_matters:
        return None
    log_odds = np.zeros(len(rows))
    if known is not None:
        log_odds[order] = known
    if missing_matters:
        log_odds[-1] = _log_odds(good[-1], bad[-1])
    return log_odds


def _stumps(sums: Floats, needed: float) -> Floats | None:
    """Every cut's stump, blended by its evidence: on few rows the one best cut is mostly luck."""
    if sums.shape[1] < 2:
        return None
    left = sums[:, :-1]
    right = sums[:, -1:] - left
    evidence = ((left[0] - left[1]) * right[2] - (right[0] - right[1]) * left[2]) ** 2
    evidence /= left[2] * right[2] * sums[2, -1] + 1e-9
    best = evidence.max()
    shares = np.exp((evidence - best) / (4 + 0.1 * best))
    shares /= shares.sum()
    if shares.dot(evidence) < needed:
        return None
    lefts = shares * _log_odds(left[0], left[1])
    rights = shares * _log_odds(right[0], right[1])
    return np.concatenate([[lefts.sum()], rights - lefts]).cumsum()


def half_log_odds(good: float, bad: float) -> float:
    """What one side of a stump says, from the weights in it."""
    return 0.5 * float(_log_odds(good, bad))


def _log_odds(good: Floats | float, bad: Floats | float) -> Floats:
    return np.asarray(np.log((good + SMOOTHING) / (bad + SMOOTHING)))
