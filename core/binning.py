"""A criterion's values in narrow bins, once, so that boosting needs only their histogram."""

from dataclasses import dataclass

import numpy as np

from core.features import Feature
from core.rounding import roundest
from core.table import Bools, Floats, Ints

_MOST_BINS = 48


@dataclass(frozen=True, eq=False)
class Bins:
    """The last of the `count` bins holds the missing values."""

    count: int
    # Each row's bin, plus `count` if it is good: one bincount gives both outcomes' histograms.
    cells: Ints
    # Bad rows by bin, then good rows by bin.
    rows: Ints
    cuts: tuple[float, ...]
    levels: tuple[str, ...] | None


def binned(feature: Feature, good: Bools) -> Bins:
    cuts: tuple[float, ...] = ()
    levels = None
    if feature.levels is not None:
        # In alphabetical order, so that the order of first sight cannot reach the result.
        levels = tuple(sorted(feature.levels))
        count = len(levels) + 1
        places = {level: index for index, level in enumerate(levels)}
        cells = feature.lookup(places, count - 1, count - 1) + good * count
    else:
        values = np.ascontiguousarray(feature.values)
        cuts = _candidate_cuts(values)
        count = len(cuts) + 2
        # One comparison a cut is several times faster than a binary search a row.
        small = np.isnan(values) * np.uint8(count - 1) + good * np.uint8(count)
        for cut in cuts:
            small += (values >= cut).view(np.uint8)
        cells = small.astype(np.int64)
    return Bins(count, cells, np.bincount(cells, minlength=2 * count).reshape(2, -1), cuts, levels)


def _candidate_cuts(values: Floats) -> tuple[float, ...]:
    """The roundest number in each gap between values or, where they are many, in each slice of them."""
    known = np.sort(values)
    known = known[: known.searchsorted(np.nan)]
    edges = known[np.append(True, known[1:] != known[:-1])] if len(known) else known
    if len(edges) > _MOST_BINS:
        quantiles = known[np.linspace(0, len(known) - 1, _MOST_BINS - 4).astype(np.int64)]
        # A value that many rows share (often 0) deserves a cut on either side of it.
        shared = edges.searchsorted(quantiles[1:][quantiles[1:] == quantiles[:-1]])
        beside = edges[np.clip(np.append(shared - 1, shared + 1), 0, len(edges) - 1)]
        tails = known[[len(known) // 200, len(known) // 100, -len(known) // 100, -len(known) // 200]]
        edges = np.unique(np.concatenate([quantiles, beside, tails]))
    bounds = edges.tolist()
    return tuple(map(roundest, bounds[:-1], bounds[1:]))
