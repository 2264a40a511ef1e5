"""A general dataset's clusters as a message."""

import numpy as np

from bot.language import common
from bot.language import majors as say
from bot.language.numbers import listed
from bot.views.majors import MOST_NAMED, name_of, roll
from bot.views.text import amount, lines, paragraphs
from core.clustering import Clustered
from core.meanshift import Run
from core.table import Ints

_MOST_CLUSTERS = 12


def cluster_numbers(labels: Ints) -> Ints:
    """For each label, the number that users see: clusters count from 1, and NOISE comes after them."""
    return np.asarray(np.argsort(np.argsort(np.bincount(labels) == 1, kind="stable")) + 1)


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
    more = common.and_more(len(labels) - _MOST_CLUSTERS) if len(labels) > _MOST_CLUSTERS else ""
    noise = roll("NOISE", run.noise, lambda index: name_of(rows, index), most or 8) if run.noise.any() else ""
    return paragraphs(*parts, more, noise, (say.skipped(clustered.skipped) if clustered.skipped else ""))


def cluster_means(clustered: Clustered, label: int) -> str:
    members = clustered.run.labels == label
    means = [
        f"{each.name} {amount(each, clustered.rows.column(each)[members].mean(), 2)}"
        for each in clustered.columns
    ]
    return say.centre(listed(means, 6))
