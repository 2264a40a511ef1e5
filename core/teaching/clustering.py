"""Mean Shift on a general dataset, and how the bandwidth decides the number of clusters."""

from dataclasses import dataclass

import numpy as np

from core.data import Column, Floats, Ints, Table
from core.majors.grouping import Choices, cluster
from core.majors.meanshift import MeanShift, Run
from core.majors.placing import by_place

CURVE_ROWS = 1000
_CURVE_RUNS = 5


class NoPoints(Exception):
    """No row has a number in every numeric column."""


@dataclass(frozen=True, eq=False)
class Clustered:
    # Those with every number; the rest cannot be given a place.
    rows: Table
    skipped: int
    columns: list[Column]
    points: Floats
    run: Run


def cluster_table(table: Table, choices: Choices, *, standardise: bool) -> Clustered:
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
    if standardise:
        points = (
            (points - points.mean(axis=0)) / np.where(np.ptp(points, axis=0), points.std(axis=0), 1)
        ).round(12)
    return Clustered(rows, int((~whole).sum()), columns, points, cluster(points, by_place(choices, rows)))


def cluster_counts(points: Floats, around: float) -> tuple[Floats, Ints, Ints]:
    """Bandwidths on both sides of `around` and, for several runs at each, the clusters and NOISE rows."""
    evenly = np.linspace(0, len(points) - 1, min(len(points), CURVE_ROWS)).round().astype(np.int64)
    sample = points[np.lexsort(points.T[::-1])[evenly]]
    bandwidths = (around or 1.0) * np.geomspace(0.25, 3, 19)
    runs = [list(map(MeanShift(sample, bandwidth).seeded, range(_CURVE_RUNS))) for bandwidth in bandwidths]
    clusters = np.array([[(run.sizes > 1).sum() for run in same] for same in runs])
    return bandwidths, clusters, np.array([[run.noise.sum() for run in same] for same in runs])
