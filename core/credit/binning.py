"""A criterion's values in narrow bins, once, so that boosting needs only their histogram."""

from dataclasses import dataclass

import numpy as np

from core.credit.features import Feature, Span
from core.data import Bools, Floats, Ints
from core.data.rounding import roundest

_MOST_BINS = 48


@dataclass(frozen=True, eq=False)
class Bins:
    """The last of the `count` bins holds the missing values."""

    count: int
    # Each row's bin, plus `count` if it is good: one bincount gives both outcomes' histograms.
    # A row whose value is too rare to learn from has 2 * `count`, which is no bin.
    cells: Ints
    # The weight of the bad rows by bin, then of the good.
    rows: Floats
    cuts: tuple[float, ...]
    # The categories in each bin; None for numbers.
    levels: tuple[tuple[str, ...], ...] | None
    # The values that the history holds, but that are in no bin.
    rare: tuple[Span, ...]

    def spread(self, by_cell: Floats, in_no_bin: float) -> Floats:
        """Each row's figure, from one for each bin's bad rows and then one for its good rows."""
        return np.append(by_cell, in_no_bin).take(self.cells, mode="clip")


def fewest_rows(history: int) -> int:
    """How many rows must stand behind a line of the card. 10 from a history of 120, and 20 from 1,000."""
    return max(1, min(history // 12, 10), min(history // 50, 20))


def binned(feature: Feature, good: Bools, weights: Floats | None, fewest: int) -> Bins:
    cuts: tuple[float, ...] = ()
    levels, rare = None, []
    if feature.levels is not None:
        levels, too_rare = _grouped_levels(feature, weights, fewest)
        rare += [Span(levels=too_rare)] if too_rare else []
        count = len(levels) + 1
        places = {level: index for index, group in enumerate(levels) for level in group}
        cells = np.minimum(feature.lookup(places, count - 1, 2 * count) + good * count, 2 * count)
    else:
        values = np.ascontiguousarray(feature.values)
        cuts = _candidate_cuts(values, fewest)
        count = len(cuts) + 2
        # One comparison a cut is several times faster than a binary search a row.
        small = np.isnan(values) * np.uint8(count - 1) + good * np.uint8(count)
        for cut in cuts:
            small += (values >= cut).view(np.uint8)
        cells = small.astype(np.int64)
    rows = np.bincount(cells, weights, 2 * count)[: 2 * count].reshape(2, -1).astype(np.float64)
    missing = rows[:, -1].sum()
    if 0 < missing < fewest:
        rare.append(Span(missing=True))
        cells[np.isnan(feature.values)], rows[:, -1] = 2 * count, 0
    if rows[:, :-1].sum() < fewest or not rows.any(axis=1).all():
        cells[:], rows[:] = 2 * count, 0
    return Bins(count, cells, rows, cuts, levels, tuple(rare))


def _grouped_levels(
    feature: Feature, weights: Floats | None, fewest: int
) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
    """A bin for each common category and one for all the rare ones; and those, if even together too few."""
    levels = feature.levels or ()
    places = np.nan_to_num(feature.values, nan=len(levels)).astype(np.int64)
    # In alphabetical order, so that the order of first sight cannot reach the result.
    counts = dict(
        sorted(zip(levels, np.bincount(places, weights, len(levels) + 1)[:-1].tolist(), strict=True))
    )
    common = tuple((level,) for level, count in counts.items() if count >= fewest)
    rare = tuple(level for level, count in counts.items() if 0 < count < fewest)
    return ((*common, rare), ()) if sum(counts[level] for level in rare) >= fewest else (common, rare)


def _candidate_cuts(values: Floats, fewest: int) -> tuple[float, ...]:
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
    cuts = np.array(list(map(roundest, bounds[:-1], bounds[1:])))
    below = known.searchsorted(cuts)
    return tuple(cuts[(below >= fewest) & (len(known) - below >= fewest)].tolist())
