"""Mean Shift by the book. A run keeps its walks, so the steps shown are the steps that were taken."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat

import numpy as np
from numpy.typing import ArrayLike

from core.data import Bools, Floats, Ints
from core.majors.walks import STRICTLY, Leg, Point, Walker

MOST_RUNS = 64
# Larger datasets get fewer runs: each costs more, and they differ less.
_ROWS_IN_ALL_RUNS = 20_000
# About half a minute of computing.
MOST_WORK = 1e11
_STARTS_AT_ONCE = 512
# With so few points or centres, calling numpy costs more than what it does.
_FEW, _FEW_CENTRES = 300, 12


@dataclass(frozen=True, eq=False)
class Walk:
    start: int
    legs: list[Leg]
    # The cluster that it formed or merged with, counted in order of forming.
    cluster: int
    # That cluster's centre before the merge; None if the walk formed it.
    merged_with: Point | None
    centre: Point

    @property
    def means(self) -> list[Point]:
        """From the starting row to where the walk stopped."""
        return [self.legs[0].means[0], *(mean for leg in self.legs for mean in leg.means[1:])]


@dataclass(frozen=True, eq=False)
class Run:
    bandwidth: float
    # Each row's cluster, in order of forming with the empty ones dropped.
    labels: Ints
    centres: Floats
    # For each label, the number that `Walk.cluster` knows it by.
    formed_as: Ints
    sum_of_squares: float
    walks: list[Walk]
    # For each row, the distinct point that `Leg.members` knows it by.
    distinct: Ints

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.labels)

    @property
    def noise(self) -> Bools:
        alone: Bools = self.sizes[self.labels] == 1
        return alone

    def votes(self, walks: Sequence[Walk], rows: slice = slice(None)) -> Ints:
        """The votes that these walks gave each of the rows."""
        tally = np.zeros(len(self.labels), dtype=np.int64)
        _add_votes(tally, Counter(leg for walk in walks for leg in walk.legs))
        return tally[self.distinct[rows]]


def textbook_bandwidth(points: Floats) -> float:
    return float(points.max() - points.min()) / int(points.shape[1])


def runs_for(rows: int) -> int:
    return max(1, min(MOST_RUNS, _ROWS_IN_ALL_RUNS // rows))


@lru_cache(maxsize=2 * MOST_RUNS)
def _shuffled(seed: int, count: int) -> Ints:
    return np.random.default_rng(seed).permutation(count)


def within(points: Floats, mean: Point, bandwidth: float) -> Bools:
    """The members of one step."""
    inside: Bools = ((points - mean) ** 2).sum(axis=1) < bandwidth**2 * STRICTLY
    return inside


def mean_shift(points: ArrayLike, bandwidth: float, seed: int = 0) -> Run:
    """One textbook run on (n, d) points, with starts drawn by `seed`."""
    return MeanShift(np.asarray(points, dtype=np.float64), bandwidth, math.inf).seeded(seed)


class MeanShift:
    """Runs on one set of points at one bandwidth. They share their walks."""

    def __init__(self, points: Floats, bandwidth: float, most_work: float = MOST_WORK) -> None:
        if points.ndim != 2 or not points.size or not np.isfinite(points).all() or not bandwidth >= 0:
            raise ValueError("Mean Shift needs finite (n, d) points and a bandwidth of 0 or more")
        self._bandwidth = float(bandwidth)
        # Starts are drawn from the sorted rows, so the order they were added in cannot matter.
        self._sorted_rows = np.lexsort(points.T[::-1])
        in_order = points[self._sorted_rows]
        first = np.append(True, (in_order[1:] != in_order[:-1]).any(axis=1))
        self._points = in_order[first]
        self._distinct = np.empty(len(points), dtype=np.int64)
        self._distinct[self._sorted_rows] = first.cumsum() - 1
        self._weights = np.bincount(self._distinct).astype(np.float64)
        self._weighted = list(self._points.T * self._weights)
        self._votes: dict[Leg, Ints] = {}
        # Many runs end alike.
        self._spreads: dict[bytes, float] = {}
        # Identical points have bandwidth 0 and are one cluster, as they are at any other bandwidth.
        self._reach = self._bandwidth or 1.0
        self._walker = Walker(self._points, self._weights, self._reach, most_work)

    def seeded(self, seed: int) -> Run:
        shuffled = _shuffled if len(self._distinct) <= _FEW else _shuffled.__wrapped__
        return self._run(self._sorted_rows[shuffled(seed, len(self._distinct))])

    def starting_at(self, rows: Sequence[int]) -> Run:
        """Starts are taken in the given order, then in row order."""
        return self._run(np.concatenate([np.array(rows, dtype=np.int64), np.arange(len(self._distinct))]))

    def tightest(self, runs: int) -> Run:
        """The run with the lowest within-cluster sum of squares, the first among equals."""
        return min(map(self.seeded, range(runs)), key=lambda run: float(f"{run.sum_of_squares:.12g}"))

    def _run(self, starts: Ints) -> Run:
        visited = np.zeros(len(self._points), dtype=bool)
        centres = np.empty_like(self._points)
        legs_of: list[list[Leg]] = []
        walks, taken = [], set()
        for start in self._unvisited(starts, visited):
            legs = self._walker.walk(tuple(self._points[self._distinct[start]].tolist()))
            for leg in legs:
                if leg not in taken:
                    taken.add(leg)
                    visited.put(leg.members, True)
            end = legs[-1].means[-1]
            cluster = self._first_near(centres[: len(legs_of)], end)
            if cluster == len(legs_of):
                legs_of.append([])
                before, centre = None, end
            else:
                before = tuple(centres[cluster].tolist())
                centre = tuple((old + new) / 2 for old, new in zip(before, end, strict=True))
            centres[cluster] = centre
            legs_of[cluster] += legs
            walks.append(Walk(start, legs, cluster, before, centre))
        winners = self._most_voted(legs_of)
        formed_as = np.flatnonzero(np.bincount(winners))
        labels = formed_as.searchsorted(winners)
        if (ending := labels.tobytes()) not in self._spreads:
            self._spreads[ending] = self._sum_of_squares(labels)
        return Run(
            self._bandwidth,
            labels[self._distinct],
            centres[formed_as],
            formed_as,
            self._spreads[ending],
            walks,
            self._distinct,
        )

    def _unvisited(self, starts: Ints, visited: Bools) -> Iterator[int]:
        for first in range(0, len(starts), _STARTS_AT_ONCE):
            batch = starts[first : first + _STARTS_AT_ONCE]
            batch = batch[~visited[self._distinct[batch]]] if first else batch
            for row, point in zip(batch.tolist(), self._distinct[batch].tolist(), strict=True):
                if not visited[point]:
                    yield row

    def _first_near(self, centres: Floats, end: Point) -> int:
        """The first centre closer than half the bandwidth, or else the next free number."""
        self._walker.spend(20 * centres.size)
        if len(centres) <= _FEW_CENTRES:
            gaps = enumerate(map(math.dist, centres.tolist(), repeat(end)))
            return next((at for at, gap in gaps if gap**2 < (self._reach / 2) ** 2 * STRICTLY), len(centres))
        near = within(centres, end, self._reach / 2).nonzero()[0]
        return int(near[0]) if len(near) else len(centres)

    def _most_voted(self, legs_of: list[list[Leg]]) -> Ints:
        size = len(self._points)
        if size <= _FEW:
            votes = np.zeros((len(legs_of), size), dtype=np.int64)
            for own, walked in zip(votes, legs_of, strict=True):
                for leg in walked:
                    own += self._spread_out(leg)
            return np.asarray(votes.argmax(axis=0))
        tally, best, winners = np.zeros((3, size), dtype=np.int64)
        for cluster, walked in enumerate(legs_of):
            legs = Counter(walked)
            _add_votes(tally, legs)
            # Looking at all points for every cluster would be quadratic where clusters are many.
            few = sum(len(leg.members) for leg in legs) < size
            voters = np.concatenate([leg.members for leg in legs]) if few else tally.nonzero()[0]
            won = voters[tally[voters] > best[voters]]
            best[won], winners[won] = tally[won], cluster
            tally[voters] = 0
        return np.asarray(winners)

    def _spread_out(self, leg: Leg) -> Ints:
        """Its votes for every point."""
        if leg not in self._votes:
            self._votes[leg] = np.zeros(len(self._points), dtype=np.int64)
            self._votes[leg][leg.members] = leg.votes
        return self._votes[leg]

    def _sum_of_squares(self, labels: Ints) -> float:
        sums = np.array([np.bincount(labels, axis) for axis in self._weighted])
        means = (sums / np.bincount(labels, self._weights)).T
        return float(self._weights @ ((self._points - means[labels]) ** 2).sum(axis=1))


def _add_votes(tally: Ints, legs: Counter[Leg]) -> None:
    for leg, times in legs.items():
        np.add.at(tally, leg.members, np.multiply(leg.votes, times, dtype=np.int64))
