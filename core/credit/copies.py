"""Rows that are copies of one another, as against rows that are alike by chance."""

import numpy as np
from numpy.typing import NDArray

from core.credit.features import Features
from core.data import Bools, Floats, Ints

# Copies repeat this many times as often as chance would have it, and differ in outcome as much less often.
_BEYOND_CHANCE = 5
_MIX = np.uint64(0x9E3779B97F4A7C15)
_Prints = NDArray[np.uint64]


def originals(features: Features, good: Bools) -> Ints:
    """For each row, the first row that it is a copy of, or else itself.

    With a few coarse criteria many customers have the same values, and are still separate evidence.
    Copies may differ in one criterion, as a loan's monthly reports do, if that halves the rows.
    """
    columns = [np.nan_to_num(feature.values, nan=np.inf) + 0.0 for feature in features.values()]
    whole = sum(
        (_print(values, at) for at, values in enumerate(columns)), np.zeros(len(good), dtype=np.uint64)
    )
    kinds = len(_repeats(whole))
    fewer = {
        at: count
        for at, values in enumerate(columns)
        if 2 * (count := len(_repeats(whole - _print(values, at)))) <= kinds
    }
    for left_out in (*sorted(fewer, key=fewer.__getitem__), *[None] * (kinds < len(good))):
        prints = whole if left_out is None else whole - _print(columns[left_out], left_out)
        _, first, kind, repeats = np.unique(prints, True, True, True)
        alike = [(_repeats(values) / len(good)) ** 2 for at, values in enumerate(columns) if at != left_out]
        by_chance = len(good) ** 2 / 2 * np.prod([shares.sum() for shares in alike])
        pairs, goods = (repeats * (repeats - 1) / 2).sum(), np.bincount(kind, good)
        differing, differing_by_chance = goods @ (repeats - goods), 2 * good.var() * pairs
        if pairs > _BEYOND_CHANCE * by_chance and _BEYOND_CHANCE * differing <= differing_by_chance:
            return np.asarray(first[kind])
    return np.arange(len(good))


def distinct(original: Ints, good: Bools) -> Bools:
    """The rows that are evidence of their own: the first with each original and outcome."""
    chosen = np.zeros(len(good), dtype=bool)
    chosen[np.unique(2 * original + good, return_index=True)[1]] = True
    return chosen


def _print(values: Floats, column: int) -> _Prints:
    """A hash of each value. A row's is their sum, so a column can be taken out of it again."""
    mixed = values.view(np.uint64) ^ (values.view(np.uint64) >> np.uint64(32))
    mixed = (mixed + np.uint64(column + 1)) * _MIX
    return np.asarray((mixed ^ (mixed >> np.uint64(29))) * _MIX)


def _repeats(values: Floats | _Prints) -> Ints:
    """How often each distinct value occurs."""
    in_order = np.sort(values)
    return np.diff(np.flatnonzero(np.concatenate([[True], in_order[1:] != in_order[:-1], [True]])))
