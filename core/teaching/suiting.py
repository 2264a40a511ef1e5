"""A scale and a bandwidth that suit a table of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.data import Floats, Ints
from core.data.rounding import significant
from core.majors.grouping import Choices, cluster
from core.majors.meanshift import MeanShift, Run
from core.teaching import validity

_ROWS, _BANDWIDTHS = 1000, 14
_QUANTILES = (0.03, 0.4)
# A cluster with less than this share of the rows joins its neighbours.
SMALLEST = 0.04
# Columns whose spreads are within this factor, but for the narrowest few, are taken to share a unit.
_ALIKE, _NARROW = 3.0, 0.35
# A finer clustering is preferred while its silhouette is at least this share of the best.
NEARLY = 0.9


@dataclass(frozen=True)
class Tried:
    bandwidth: float
    clusters: int
    silhouette: float


def needs_standardising(points: Floats) -> bool:
    spreads = points.std(axis=0)[np.ptp(points, axis=0) > 0]
    return len(spreads) > 1 and bool(
        spreads.max() > _ALIKE * np.quantile(spreads, _NARROW * (len(spreads) > 8))
    )


def standardised(points: Floats) -> Floats:
    return np.asarray(
        (points - points.mean(axis=0)) / np.where(np.ptp(points, axis=0), points.std(axis=0), 1)
    ).round(12)


def gaps_at(points: Floats, quantiles: Sequence[float]) -> Floats:
    """Quantiles of the distances between rows that differ."""
    sample = points[validity.sample_of(points, _ROWS)]
    apart = validity.distances(sample, sample)
    return np.asarray(np.quantile(apart[apart > 0], quantiles)) if apart.any() else np.ones(len(quantiles))


def suited(points: Floats, choices: Choices) -> tuple[Run, Ints, Ints, list[Tried]]:
    """The chosen run; the rows that it is of; every row's cluster; and what was tried."""
    searched, tried = np.sort(validity.sample_of(points, _ROWS)), []
    sample, (low, high) = points[searched], gaps_at(points, _QUANTILES)
    apart, runs = validity.distances(sample, sample), []
    candidates = {significant(each, 3) for each in np.geomspace(low, high, _BANDWIDTHS).tolist()}
    for bandwidth in sorted(candidates) if choices.bandwidth is None else [choices.bandwidth]:
        runs.append(MeanShift(sample, bandwidth).seeded(0))
        labels = _without_small(sample, runs[-1], sample, runs[-1].labels)
        tried.append(Tried(bandwidth, int(labels.max()) + 1, validity.silhouette(apart, labels)))
    scores = np.nan_to_num([each.silhouette for each in tried], nan=-np.inf)
    good = [at for at, score in enumerate(scores) if score >= min(NEARLY * scores.max(), scores.max())]
    run = runs[max(good, key=lambda at: (tried[at].clusters, scores[at], at))]
    # Given starts may lie outside the sample.
    drawn = searched if choices.starts is None else np.arange(len(points))
    if choices.seed or choices.starts:
        run = cluster(points[drawn], replace(choices, bandwidth=run.bandwidth))
    own = np.full(len(points), -1)
    own[drawn] = run.labels
    return run, drawn, _without_small(points[drawn], run, points, own), tried


def _without_small(sample: Floats, run: Run, points: Floats, own: Ints) -> Ints:
    """Rows of small clusters, and those whose `own` is -1, join the nearest centre."""
    large = np.flatnonzero(run.sizes >= min(max(SMALLEST * len(sample), 2), run.sizes.max()))
    nearest = validity.distances(points, validity.centres_of(sample, run.labels)[large]).argmin(axis=1)
    return np.where(np.isin(own, large), large.searchsorted(own), nearest)
