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

from core.table import Floats

Point = tuple[float, ...]
Cell = tuple[int, ...]

# "Strictly closer" must not hang on rounding: 73.1 - 68.1 is 5, whatever floating point makes of it.
STRICTLY = 1 - 1e-9
STEPS_IN_BANDWIDTH = 1000
_GRID_AXES = 3
_MOST_CELLS_ON_AXIS = 2**20
_NO_GRID_BELOW = 300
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
    votes: NDArray[np.uint16]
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
        reach = self._bandwidth**2 * STRICTLY
        epsilon = self._bandwidth / STEPS_IN_BANDWIDTH
        mean = [value - corner for value, corner in zip(start, block.corner, strict=True)]
        total, weight = np.array([*mean, 1.0]), 1.0
        means, masks = [], []
        while True:
            inside = total.dot(block.nearness) > weight * (math.hypot(*mean) ** 2 - reach)
            masks.append(inside)
            total = block.mass.dot(inside)
            *sums, weight = total.tolist()
            before, mean = mean, [value / weight for value in sums]
            means.append(mean)
            arrived = math.dist(before, mean) < epsilon
            if arrived or not all([0 <= mean[axis] < side for axis in axes]):  # noqa: C419 - faster
                break
        self.spend(len(masks) * (block.mass.size + _STEP_WORK))
        votes = np.add.reduce(np.array(masks).view(np.uint8), dtype=np.uint16)
        voted = (votes > 0).nonzero()[0]
        path = [start, *map(tuple, np.add(means, block.corner).tolist())]
        return Leg(path, block.indices[voted], votes[voted], arrived)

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
