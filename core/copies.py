"""Rows that are copies of one another, as against rows that are alike by chance."""

import numpy as np

from core.features import Features
from core.table import Bools, Floats, Ints

# Where chance alone would repeat a row, it takes this many times as many repeats to be copies.
_BEYOND_CHANCE = 5


def originals(features: Features, good: Bools) -> Ints:
    """For each row, the first row that it is a copy of, or else itself.

    With a few coarse criteria many customers have the same values, and are still separate evidence.
    """
    columns = [np.nan_to_num(feature.values, nan=np.inf) + 0.0 for feature in features.values()]
    prints = np.zeros(len(good), dtype=np.uint64)
    for values in columns:
        prints = (prints ^ values.view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        prints ^= prints >> np.uint64(29)
    _, first, pattern, repeats = np.unique(prints, True, True, True)
    repeated = np.flatnonzero(repeats > 1)
    if not len(repeated):
        return np.arange(len(good))
    by_chance = len(good) * np.prod([_shares(values, first[repeated]) for values in columns], axis=0)
    goods = np.bincount(pattern, good)[repeated]
    one_outcome = (goods == 0) | (goods == repeats[repeated])
    copied = np.zeros(len(first), dtype=bool)
    copied[repeated] = (repeats[repeated] > _BEYOND_CHANCE * by_chance) & (one_outcome | (by_chance < 1))
    return np.where(copied[pattern], first[pattern], np.arange(len(good)))


def distinct(original: Ints, good: Bools) -> Bools:
    """The rows that are evidence of their own: the first with each original and outcome."""
    chosen = np.zeros(len(good), dtype=bool)
    chosen[np.unique(2 * original + good, return_index=True)[1]] = True
    return chosen


def _shares(values: Floats, rows: Ints) -> Floats:
    """The share of all rows that have the value of each of these."""
    in_order = np.sort(values)
    return (in_order.searchsorted(values[rows], "right") - in_order.searchsorted(values[rows])) / len(values)
