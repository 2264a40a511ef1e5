"""A general dataset's clusters as a message."""

import numpy as np

from bot.majors.placement_view import MOST_NAMED, name_of, roll
from bot.teaching import study_words as say
from bot.ui import amount, common_words, lines, listed, paragraphs
from core.majors.meanshift import Run
from core.teaching.clustering import Clustered

_MOST_CLUSTERS = 12


def real_clusters(run: Run) -> list[int]:
    return [int(label) for label in np.flatnonzero(run.sizes > 1)]


def clusters_text(clustered: Clustered) -> str:
    run, rows = clustered.run, clustered.rows
    most = MOST_NAMED if len(rows) <= MOST_NAMED else 0
    labels = real_clusters(run)
    parts = [
        lines(
            roll(say.cluster_name(count), run.labels == label, lambda index: name_of(rows, index), most),
            cluster_means(clustered, label),
        )
        for count, label in enumerate(labels[:_MOST_CLUSTERS], start=1)
    ]
    more = common_words.and_more(len(labels), _MOST_CLUSTERS)
    noise = roll("NOISE", run.noise, lambda index: name_of(rows, index), most or 8) if run.noise.any() else ""
    return paragraphs(*parts, more, noise, say.skipped(clustered.skipped) if clustered.skipped else "")


def cluster_means(clustered: Clustered, label: int) -> str:
    members = clustered.run.labels == label
    means = [
        f"{each.name} {amount(each, clustered.rows.column(each)[members].mean(), 2)}"
        for each in clustered.columns
    ]
    return say.centre(listed(means, 6))
