"""How good a clustering is: by its own points, and against known classes."""

import numpy as np

from core.data import Floats, Ints

# The silhouette compares every pair of rows, so more are sampled.
MOST_PAIRED = 3000


def distances(points: Floats, others: Floats) -> Floats:
    # Importing takes 0.3 s, which start-up should not pay.
    from scipy.spatial.distance import cdist

    return np.asarray(cdist(points, others))


def centres_of(points: Floats, labels: Ints) -> Floats:
    sums = np.array([np.bincount(labels, axis) for axis in points.T]).T
    return np.asarray(sums / np.bincount(labels).clip(1)[:, None])


def sample_of(points: Floats, most: int) -> Ints:
    """Places of rows. Which are drawn does not depend on the order that they were added in."""
    in_order = np.lexsort(points.T[::-1])
    return (
        in_order
        if len(points) <= most
        else in_order[np.sort(np.random.default_rng(0).choice(len(points), most, replace=False))]
    )


def nearness(apart: Floats, labels: Ints) -> tuple[Floats, Floats]:
    """Each row's mean distance to the others of its cluster, and to the nearest other cluster."""
    labels = np.unique(labels, return_inverse=True)[1]
    sizes, own = np.bincount(labels), np.arange(labels.max() + 1) == labels[:, None]
    sums = apart @ own
    within = sums[own] / np.where(sizes > 1, sizes - 1, np.nan)[labels]
    return within, np.where(own, np.inf, sums / sizes).min(axis=1)


def silhouette(apart: Floats, labels: Ints) -> float:
    """From the distances between rows. A row that is alone counts 0; one cluster has none."""
    if not 1 < len(set(labels.tolist())) < len(labels):
        return np.nan
    within, between = nearness(apart, labels)
    return float(np.nan_to_num((between - within) / np.maximum(np.maximum(within, between), 1e-300)).mean())


def spreads(points: Floats, labels: Ints) -> Floats:
    """Each cluster's mean distance from its centre."""
    return np.bincount(
        labels, np.sqrt(((points - centres_of(points, labels)[labels]) ** 2).sum(axis=1))
    ) / np.bincount(labels)


def davies_bouldin(points: Floats, labels: Ints) -> float:
    if not 1 < labels.max() + 1 < min(len(labels), MOST_PAIRED):
        return np.nan
    centres, spread = centres_of(points, labels), spreads(points, labels)
    apart = distances(centres, centres)
    return float(((spread + spread[:, None]) / np.where(apart > 0, apart, np.inf)).max(axis=1).mean())


def crossed(labels: Ints, classes: Ints, clusters: int) -> Ints:
    """A line a cluster and a column a class."""
    counts = np.zeros((clusters, classes.max(initial=0) + 1), dtype=np.int64)
    np.add.at(counts, (labels, classes), 1)
    return counts


def adjusted_rand(counts: Ints) -> float:
    both, first, second, everyone = (
        float((each * (each - 1) / 2).sum())
        for each in (counts, counts.sum(axis=1), counts.sum(axis=0), counts.sum(keepdims=True))
    )
    by_chance = first * second / (everyone or 1)
    return (both - by_chance) / gap if (gap := (first + second) / 2 - by_chance) else 1.0
