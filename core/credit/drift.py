"""Whether today's applicants are like the loans that a card is from: the population stability index."""

from dataclasses import dataclass

import numpy as np

from core.credit.judgement import Judgement
from core.credit.monitoring import Watch
from core.credit.predicting import Cases
from core.data import Ints

# The usual bounds of "somewhat" and "much".
SHIFTED, FAR_SHIFTED = 0.1, 0.25
FEWEST_APPLICANTS = 50
_ROWS_A_BIN, _MOST_BINS = 50, 10


@dataclass(frozen=True)
class Shift:
    psi: float
    # The change in the mean points.
    points: float


@dataclass(frozen=True)
class Drift:
    applicants: int
    score: Shift
    # The largest first.
    criteria: dict[str, Shift]


def psi(before: Ints, now: Ints) -> float:
    """Of two groups' bins. Half a row is added to each, so that an empty one has a logarithm."""
    size = max(before.max(), now.max()) + 1
    counts = np.array([np.bincount(each, minlength=size) for each in (before, now)])
    counts = counts[:, counts.any(axis=0)] + 0.5
    expected, actual = counts / counts.sum(axis=1, keepdims=True)
    return float((actual - expected) @ np.log(actual / expected))


def drift_of(watch: Watch, table: Cases) -> Drift | None:
    if min(len(watch.newer), len(watch.earlier)) < FEWEST_APPLICANTS:
        return None
    before, now = (Judgement(watch.card, table.take(rows)) for rows in (watch.earlier, watch.newer))
    # With fewer rows a bin, chance alone would pass for a shift.
    bins = min(max(min(len(watch.newer), len(watch.earlier)) // _ROWS_A_BIN, 3), _MOST_BINS)
    edges = np.unique(np.quantile(before.points, np.arange(1, bins) / bins))
    score = psi(edges.searchsorted(before.points), edges.searchsorted(now.points))
    criteria = {
        criterion.name: Shift(
            psi(before.lines[:, at] + 1, now.lines[:, at] + 1),
            float(now.parts[:, at].mean() - before.parts[:, at].mean()),
        )
        for at, criterion in enumerate(watch.card.criteria)
    }
    return Drift(
        len(watch.newer),
        Shift(score, float(now.points.mean() - before.points.mean())),
        dict(sorted(criteria.items(), key=lambda each: -each[1].psi)),
    )
