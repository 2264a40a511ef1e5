"""Clusters as sheets."""

import numpy as np

from bot.datasets import export_words
from bot.datasets.row_sheets import criteria_columns, who_columns
from bot.majors.exports import STATUSES
from bot.majors.placement_view import cluster_numbers
from bot.reading import Options
from bot.teaching import cluster_view
from bot.ui import clean
from bot.ui.sheets import WHOLE, Sheet, SheetColumn
from core.teaching.clustering import Clustered
from core.teaching.validity import centres_of


def cluster_sheets(clustered: Clustered, options: Options) -> list[Sheet]:
    rows, labels = clustered.rows, cluster_view.real_clusters(clustered.labels)
    results = [
        SheetColumn("kelompok", cluster_numbers(clustered.labels)[clustered.labels].tolist(), WHOLE),
        SheetColumn("status", [STATUSES[alone] for alone in clustered.noise.tolist()]),
    ]
    centres = centres_of(np.column_stack(list(map(rows.column, clustered.columns))), clustered.labels)[labels]
    summary = [
        SheetColumn("kelompok", range(1, len(labels) + 1)),
        SheetColumn(export_words.count(), clustered.sizes[labels].tolist()),
        *(
            SheetColumn(column.name, means.tolist(), "0.0000")
            for column, means in zip(clustered.columns, centres.T, strict=True)
        ),
    ]
    notes = [
        *cluster_view.method_notes(clustered, options),
        *clean(cluster_view.validity_text(clustered)).splitlines(),
    ]
    return [
        Sheet(export_words.everyone_sheet(), [*who_columns(rows), *criteria_columns(rows), *results]),
        Sheet(export_words.summary_sheet(), summary, notes),
    ]
