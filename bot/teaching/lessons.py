"""What a textbook run of Mean Shift is taught from."""

from typing import Any

import numpy as np

from bot.majors import placements
from bot.majors.placement_view import major_name
from bot.reading import Options
from bot.teaching.cluster_steps import Lesson
from bot.teaching.clusters import clustered_table
from core.data import Table
from core.majors import grouping
from core.majors.ledger import PupilSchema
from core.teaching.clustering import Clustered


def lesson_of(table: Table[Any], options: Options) -> Lesson:
    given = options.bandwidth is not None
    if not isinstance(table.schema, PupilSchema):
        return of_clusters(clustered_table(table, options), options)
    placed = placements.placed_table(table, options)
    assert placed.run is not None
    names = [major_name(placed, major) for major in placed.offered]
    named = [names[major] for major in placed.placement.cluster_majors]
    return Lesson(
        placed.pupils, names, grouping.with_gaps_at_average(placed.points), placed.run, named, given
    )


def of_clusters(found: Clustered, options: Options) -> Lesson:
    """A bandwidth that was found was run on a sample, if the rows are many."""
    rows = found.rows.take(found.drawn)
    raw = np.column_stack(list(map(rows.column, found.columns))) if found.standardised else None
    return Lesson(
        rows,
        [each.name for each in found.columns],
        found.points[found.drawn],
        found.run,
        None,
        bool(found.tried or options.bandwidth),
        raw,
        found.sizes.tolist() if found.tried else (),
    )
