"""A general dataset's clusters as a message."""

from functools import partial

import numpy as np

from bot.majors import major_words
from bot.majors.placement_view import MOST_NAMED, name_of, roll, run_text
from bot.reading import Options
from bot.teaching import study_words as say
from bot.ui import MISSING, amount, common_words, fixed, lines, listed, paragraphs, percent, pick, table
from core.data import Column, Ints
from core.teaching import validity
from core.teaching.clustering import Clustered
from core.teaching.study import StudySchema

_MOST_CLUSTERS, _WIDEST_TABLE = 12, 7


def real_clusters(labels: Ints) -> list[int]:
    return [int(label) for label in np.flatnonzero(np.bincount(labels) > 1)]


def clusters_text(clustered: Clustered) -> str:
    rows, labels = clustered.rows, real_clusters(clustered.labels)
    most = MOST_NAMED if len(rows) <= MOST_NAMED else 0
    parts = [
        lines(
            roll(say.cluster_name(str(count)), clustered.labels == label, partial(name_of, rows), most),
            cluster_means(clustered, label),
        )
        for count, label in enumerate(labels[:_MOST_CLUSTERS], start=1)
    ]
    more = common_words.and_more(len(labels), _MOST_CLUSTERS)
    noise = roll("NOISE", clustered.noise, partial(name_of, rows), most or 8) if clustered.noise.any() else ""
    return paragraphs(*parts, more, noise, validity_text(clustered), against_classes(clustered))


def cluster_means(clustered: Clustered, label: int) -> str:
    members = clustered.labels == label
    means = [
        f"{each.name} {amount(each, clustered.rows.column(each)[members].mean(), 2)}"
        for each in clustered.columns
    ]
    return say.centre(listed(means, 6, pick("; ", ", ")))


def validity_text(clustered: Clustered) -> str:
    if np.isnan(clustered.silhouette):
        return ""
    index = MISSING if np.isnan(clustered.davies_bouldin) else fixed(clustered.davies_bouldin, 3)
    return say.validity(
        fixed(clustered.silhouette, 3),
        index,
        validity.MOST_PAIRED * (len(clustered.rows) > validity.MOST_PAIRED),
    )


def class_column(clustered: Clustered) -> Column | None:
    schema = clustered.rows.schema
    return schema.at(schema.target.slot) if isinstance(schema, StudySchema) and schema.target else None


def against_classes(clustered: Clustered, widest: int = _WIDEST_TABLE) -> str:
    """A line a class, and a column a cluster. NOISE rows share the last."""
    column = class_column(clustered)
    values, counts = clustered.against(column) if column else ([], np.zeros((0, 0), dtype=np.int64))
    if not column or not values:
        return ""
    labels, alone = real_clusters(clustered.labels), clustered.sizes == 1
    shown = [*counts[labels], *[counts[alone].sum(axis=0)] * bool(alone.any())]
    header = ["", *(f"K{count + 1}" for count in range(len(labels))), *["N"] * bool(alone.any())]
    rows = [[amount(column, value), *(str(each[at]) for each in shown)] for at, value in enumerate(values)]
    agreement = say.agreement(
        fixed(validity.adjusted_rand(counts), 3),
        percent(counts[labels].max(axis=1, initial=0).sum() / counts.sum(), 1),
    )
    return lines(
        say.against_classes(column.name), table([header, *rows]) if len(shown) <= widest else "", agreement
    )


def method_notes(clustered: Clustered, options: Options) -> list[str]:
    column, clusters = class_column(clustered), len(real_clusters(clustered.labels))
    notes = [
        major_words.clustered(clusters, clustered.run.bandwidth, by_profile=False),
        say.how_found(len(clustered.tried)) if clustered.tried else run_text(clustered.run, options),
        say.standardised()
        if clustered.standardised
        else say.as_measured()
        if clustered.tried and not options.mentah
        else "",
        say.says_little(textbook=options.buku) if clusters < 2 or clustered.noise.mean() > 0.5 else "",
        say.class_unused(column.name) if column else "",
        say.skipped(clustered.skipped) if clustered.skipped else "",
    ]
    return list(filter(None, notes))
