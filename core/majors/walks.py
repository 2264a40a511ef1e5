"""Mean Shift's walk (step 2 of the textbook), made fast without changing where it goes.

Space is cut into cells one bandwidth wide. While the mean stays in a cell, only the points of that
cell and its neighbours can be members, so a walk is a chain of legs, one for each cell it crosses.
A leg depends only on the mean that it starts from, so walks and runs share legs.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.data import Floats

Point = tuple[float, ...]
Cell = tuple[int, ...]
_Votes = NDArray[np.uint16]

# "Strictly closer" must not hang on rounding: 73.1 - 68.1 is 5, whatever floating point makes of it.
STRICTLY = 1 - 1e-9
STEPS_IN_BANDWIDTH = 1000
_GRID_AXES = 3
_MOST_CELLS_ON_AXIS = 2**20
_NO_GRID_BELOW = 300
_MANY_POINTS = 12_000
# In bandwidths: a step that is small, and how far the rim reaches either way.
_SLOW, _RIM = 0.025, 0.1
_CACHED_VALUES = 4_000_000
# Work is counted in values read; a step's fixed cost is worth about this many.
_STEP_WORK = 20_000


class TooMuchWork(Exception):
    """The bandwidth is so small for these points that a run would take minutes."""


@dataclass(frozen=True, eq=False)
class Leg:
    # The mean before each step, then the mean after the last one.
    means: list[Point]
    members: NDArray[np.int32]
    votes: _Votes
    arrived: bool


@dataclass(frozen=True, eq=False)
class _Block:
    """The points in reach of one cell, measured from the cell's corner to keep precision."""

    corner: list[float]
    indices: NDArray[np.int32]
    # Rows 2x and -|x|²: times (m, 1) they give |m|² - |x - m|².
    nearness: Floats
    # Rows wx and w: times a mask they give the members' weighted sum and their weight.
    mass: Floats


class Walker:
    """Walks among distinct `points`, each of which stands for `weights` equal ones."""

    def __init__(self, points: Floats, weights: Floats, bandwidth: float, most_work: float) -> None:
        self._work_left = most_work
        self._bandwidth = bandwidth
        self._low = points.min(axis=0)
        spans = points.max(axis=0) - self._low
        if spans.max() > bandwidth * _MOST_CELLS_ON_AXIS:
            raise TooMuchWork
        gridded = _GRID_AXES if len(points) >= _NO_GRID_BELOW else 0
        self._axes: list[int] = np.argsort(-spans, kind="stable")[:gridded].tolist()
        self._strides = (2 * _MOST_CELLS_ON_AXIS) ** np.arange(len(self._axes))[::-1]
        cells = ((points - self._low)[:, self._axes] / bandwidth).astype(np.int64)
        keys = cells @ self._strides
        self._order = np.argsort(keys).astype(np.int32)
        self._keys = keys[self._order]
        self._columns = np.vstack([points.T, weights])[:, self._order].copy(order="C")
        # Neighbours along the last axis lie side by side, so each line of three cells is one slice.
        lines = itertools.product(*[(-1, 0, 1)] * (len(self._axes) - 1), *[(-1, 2)][: len(self._axes)])
        self._slice_ends = np.array(list(lines), dtype=np.int64) @ self._strides if self._axes else None
        self._blocks: dict[Cell, _Block] = {}
        self._cached_values = 0
        self._legs: dict[Point, Leg] = {}

    def walk(self, start: Point) -> list[Leg]:
        legs = [self._leg(start)]
        while not legs[-1].arrived:
            legs.append(self._leg(legs[-1].means[-1]))
        return legs

    def spend(self, work: float) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise TooMuchWork

    def _leg(self, start: Point) -> Leg:
        if start not in self._legs:
            self._legs[start] = self._follow(start)
        return self._legs[start]

    def _follow(self, start: Point) -> Leg:
        side, axes = self._bandwidth, self._axes
        block = self._block(tuple(math.floor((start[axis] - self._low[axis]) / side) for axis in axes))
        means = [[value - corner for value, corner in zip(start, block.corner, strict=True)]]
        # Among many points, it pays to look only at the rim once the steps have become small.
        slow = _SLOW * side if len(block.indices) > _MANY_POINTS else 0.0
        votes = self._steps(block.nearness, block.mass, means, slow, math.inf)
        if self._goes_on(means, 0.0):
            votes += self._steps_at_the_rim(block, means)
        voted = (votes > 0).nonzero()[0]
        path = [start, *map(tuple, np.add(means[1:], block.corner).tolist())]
        arrived = math.dist(*means[-2:]) < side / STEPS_IN_BANDWIDTH
        return Leg(path, block.indices[voted], votes[voted], arrived)

    def _goes_on(self, means: list[list[float]], slow: float) -> bool:
        """Whether the last step was longer than epsilon and than `slow`, and stayed in its cell."""
        side, mean = self._bandwidth, means[-1]
        for axis in self._axes:
            if not 0 <= mean[axis] < side:
                return False
        step = math.dist(means[-2], mean)
        return step >= side / STEPS_IN_BANDWIDTH and step >= slow

    def _steps(
        self, nearness: Floats, mass: Floats, means: list[list[float]], slow: float, leash: float
    ) -> _Votes:
        """Adds to `means` while the walk goes on within `leash` of where it is.

        Returns each point's votes.
        """
        reach, anchor = self._bandwidth**2 * STRICTLY, means[-1]
        mean, total, weight = anchor, np.array([*anchor, 1.0]), 1.0
        masks = []
        while True:
            inside = total.dot(nearness) > weight * (math.hypot(*mean) ** 2 - reach)
            masks.append(inside)
            total = mass.dot(inside)
            *sums, weight = total.tolist()
            mean = [value / weight for value in sums]
            means.append(mean)
            if not self._goes_on(means, slow) or math.dist(anchor, mean) > leash:
                break
        self.spend(len(masks) * (mass.size + _STEP_WORK))
        return np.asarray(np.add.reduce(np.array(masks).view(np.uint8), dtype=np.uint16))

    def _steps_at_the_rim(self, block: _Block, means: list[list[float]]) -> _Votes:
        """While the mean stays near, the points well inside stay members, and count as one heavy point."""
        mean, margin = means[-1], _RIM * self._bandwidth
        squares = math.hypot(*mean) ** 2 - np.array([*mean, 1.0]).dot(block.nearness)
        core = squares < (self._bandwidth - margin) ** 2
        rim = (~core & (squares < (self._bandwidth + margin) ** 2)).nonzero()[0]
        # The last column, whichever it is, gives way to that point, which is placed at the mean itself.
        nearness, mass = (rows.take(np.append(rim, 0), axis=1) for rows in (block.nearness, block.mass))
        nearness[:, -1] = [*(2 * value for value in mean), -(math.hypot(*mean) ** 2)]
        mass[:, -1] = block.mass.dot(core)
        counted = self._steps(nearness, mass, means, 0.0, 0.99 * margin)
        votes: _Votes = core * counted[-1]
        votes[rim] = counted[:-1]
        return votes

    def _block(self, cell: Cell) -> _Block:
        if cell not in self._blocks:
            if self._cached_values > _CACHED_VALUES:
                self._blocks.clear()
                self._cached_values = 0
            self._blocks[cell] = self._gather(cell)
            self._cached_values += self._blocks[cell].mass.size
        return self._blocks[cell]

    def _gather(self, cell: Cell) -> _Block:
        ends = [0, len(self._keys)]
        if self._slice_ends is not None:
            ends = self._keys.searchsorted(self._slice_ends + self._strides.dot(cell)).tolist()
        slices = [slice(*pair) for pair in zip(ends[::2], ends[1::2], strict=True)]
        mass = np.concatenate([self._columns[:, part] for part in slices], axis=1)
        corner = self._low.copy()
        corner[self._axes] += np.multiply(cell, self._bandwidth)
        offsets = mass[:-1]
        offsets -= corner[:, None]
        nearness = mass * 2
        nearness[-1] = -np.einsum("ij,ij->j", offsets, offsets)
        offsets *= mass[-1]
        return _Block(corner.tolist(), np.concatenate([self._order[part] for part in slices]), nearness, mass)
