"""Criteria that only tell young loans from old, in a list of loans that are still running.

A young loan is good because it has had no time to go bad, so whatever is new (a rate, an officer) looks safe.
"""

import numpy as np

from core.credit.features import Feature, Features
from core.data import Bools, Floats, Ints

# How often a group's loan is younger than another with the same term, and over how many loans.
_YOUNGER, _FEWEST = 0.7, 30
_SLICES = 20


def signs_of_youth(features: Features, good: Bools, owed: Floats, term: Floats) -> tuple[str, ...]:
    """`owed` is the share of each loan that is still to be repaid, which for a good loan tells its age."""
    running = good & (owed > 0) & (owed <= 1.5)
    if running.sum() < 2 * _FEWEST:
        return ()
    youth = np.zeros(len(good))
    youth[running] = _rank_within(np.nan_to_num(term[running]), owed[running].round(2))
    return tuple(
        name for name, feature in features.items() if _has_young_group(feature, good, running, youth)
    )


def _rank_within(term: Floats, owed: Floats) -> Floats:
    """From 0 to 1 among the loans of the same term; equal ones share their rank."""
    group = np.unique(term, return_inverse=True)[1]
    place, first = 2 * group + owed, np.sort(2 * group).searchsorted(2 * group)
    in_order = np.sort(place)
    middle = (in_order.searchsorted(place) + in_order.searchsorted(place, "right")) / 2
    return np.asarray((middle - first) / np.bincount(group)[group])


def _has_young_group(feature: Feature, good: Bools, running: Bools, youth: Floats) -> bool:
    """A category, or one side of a cut, whose loans are far younger than the rest and less often bad."""
    groups = _groups(feature)
    sums = np.array([np.bincount(groups, weights) for weights in (np.ones(len(good)), good, running, youth)])
    total = sums.sum(axis=1, keepdims=True)
    if feature.levels is None:
        sums = np.hstack([sums.cumsum(axis=1), total - sums.cumsum(axis=1)])
    inside = sums[:, np.minimum(sums[2], total[2] - sums[2]) >= _FEWEST]
    outside = total - inside
    younger = 0.5 + inside[3] / inside[2] - outside[3] / outside[2]
    return bool(((younger >= _YOUNGER) & (inside[1] / inside[0] > outside[1] / outside[0])).any())


def _groups(feature: Feature) -> Ints:
    if feature.levels is not None:
        return np.nan_to_num(feature.values, nan=len(feature.levels)).astype(np.int64)
    in_order = np.sort(feature.values)
    cuts = np.unique(in_order[np.linspace(0, len(in_order) - 1, _SLICES).astype(np.int64)])
    return cuts.searchsorted(feature.values, "right")
