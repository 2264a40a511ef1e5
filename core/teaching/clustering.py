"""Mean Shift on a general dataset, and how the bandwidth decides the number of clusters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core.data import Bools, Column, Floats, Ints, Table
from core.majors.grouping import Choices, cluster
from core.majors.meanshift import MeanShift, Run
from core.majors.placing import by_place
from core.teaching import suiting, validity
from core.teaching.suiting import Tried

CURVE_ROWS = 1000
_CURVE_RUNS, _CURVE_QUANTILES = 5, (0.015, 0.7)


class NoPoints(Exception):
    """No row has a number in every numeric column."""


@dataclass(frozen=True, eq=False)
class Clustered:
    # Those with every number; the rest cannot be given a place.
    rows: Table
    skipped: int
    columns: list[Column]
    points: Floats
    standardised: bool
    run: Run
    # The rows that the run is of.
    drawn: Ints
    # Each row's cluster. By the book, one of a single row is NOISE.
    labels: Ints
    # The bandwidths that were tried; none by the book.
    tried: Sequence[Tried] = ()

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.labels)

    @property
    def noise(self) -> Bools:
        return np.asarray(self.sizes[self.labels] == 1)

    @cached_property
    def silhouette(self) -> float:
        drawn = validity.sample_of(self.points, validity.MOST_PAIRED)
        return validity.silhouette(
            validity.distances(self.points[drawn], self.points[drawn]), self.labels[drawn]
        )

    @cached_property
    def davies_bouldin(self) -> float:
        return validity.davies_bouldin(self.points, self.labels)

    def against(self, column: Column) -> tuple[list[float], Ints]:
        """That column's values, and how many of each cluster's rows have each."""
        known = ~np.isnan(self.rows.column(column))
        values, classes = np.unique(self.rows.column(column)[known], return_inverse=True)
        return values.tolist(), validity.crossed(self.labels[known], classes, len(self.sizes))


def cluster_table(table: Table, choices: Choices, *, textbook: bool, standardise: bool | None) -> Clustered:
    """But for the `textbook`, a bandwidth that is left open is found. So is a scale."""
    columns = [
        column
        for column in table.schema.criteria()
        if column.numeric and not np.isnan(table.column(column)).all()
    ]
    points = np.array([table.column(column) for column in columns]).reshape(len(columns), len(table)).T
    whole = ~np.isnan(points).any(axis=1)
    if not columns or not whole.any():
        raise NoPoints
    rows, points = table.take(whole), points[whole]
    standardise = suiting.needs_standardising(points) if standardise is None else standardise
    points = suiting.standardised(points) if standardise else points
    found = partial(Clustered, rows, int((~whole).sum()), columns, points, standardise)
    if not textbook:
        return found(*suiting.suited(points, by_place(choices, rows)))
    run = cluster(points, by_place(choices, rows))
    return found(run, np.arange(len(rows)), run.labels)


def cluster_counts(points: Floats, around: float) -> tuple[Floats, Ints, Ints]:
    """Bandwidths from many clusters to one and, for several runs at each, the clusters and NOISE rows."""
    sample, (low, high) = (
        points[validity.sample_of(points, CURVE_ROWS)],
        suiting.gaps_at(points, _CURVE_QUANTILES),
    )
    bandwidths = np.geomspace(min(low, 0.9 * around or low), max(high, 1.1 * around), 19)
    runs = [list(map(MeanShift(sample, bandwidth).seeded, range(_CURVE_RUNS))) for bandwidth in bandwidths]
    clusters = np.array([[(run.sizes > 1).sum() for run in same] for same in runs])
    return bandwidths, clusters, np.array([[run.noise.sum() for run in same] for same in runs])
