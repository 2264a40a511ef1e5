"""Clusters as sheets."""

from bot.datasets import export_words as say
from bot.datasets.row_sheets import criteria_columns, who_columns
from bot.majors import major_words
from bot.majors.exports import STATUSES
from bot.majors.placement_view import cluster_numbers
from bot.teaching import study_words
from bot.teaching.cluster_view import cluster_means, real_clusters
from bot.ui.sheets import WHOLE, Sheet, SheetColumn
from core.teaching.clustering import Clustered


def cluster_sheets(clustered: Clustered) -> list[Sheet]:
    run, rows = clustered.run, clustered.rows
    results = [
        SheetColumn("kelompok", cluster_numbers(run.labels)[run.labels].tolist(), WHOLE),
        SheetColumn("status", [STATUSES[alone] for alone in run.noise.tolist()]),
    ]
    labels = real_clusters(run)
    summary = [
        SheetColumn("kelompok", range(1, len(labels) + 1)),
        SheetColumn(say.count(), run.sizes[labels].tolist()),
        SheetColumn("catatan", [cluster_means(clustered, label) for label in labels]),
    ]
    notes = [
        major_words.clustered(len(labels), run.bandwidth, by_profile=False),
        *([study_words.skipped(clustered.skipped)] if clustered.skipped else []),
    ]
    return [
        Sheet(say.everyone_sheet(), [*who_columns(rows), *criteria_columns(rows), *results]),
        Sheet(say.summary_sheet(), summary, notes),
    ]
