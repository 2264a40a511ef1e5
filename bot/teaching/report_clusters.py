"""A chapter's sections on Mean Shift: its steps with their numbers, and how good its clusters are."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from bot.majors import placements
from bot.majors.charts import majors_chart
from bot.majors.placement_view import cluster_numbers, method_notes, placement_text, run_text
from bot.reading import Options
from bot.teaching import cluster_view, lessons, step_words
from bot.teaching import report_words as say
from bot.teaching.chapter import Chapter
from bot.teaching.cluster_chart import clusters_chart, walks_chart
from bot.teaching.cluster_steps import ClusterSteps
from bot.teaching.clusters import clustered_table
from bot.ui import MISSING, fixed, lines, number, paragraphs, title
from core.data import Table
from core.teaching import suiting, validity
from core.teaching.clustering import Clustered
from core.teaching.study import Studies

# In standard deviations.
_MARKED = 0.5
_WALKS_IN_FULL, _MOST_CLUSTERS, _MOST_COLUMNS = 2, 12, 40


def of_majors(chapter: Chapter, table: Table[Any], options: Options) -> None:
    lesson = lessons.lesson_of(table, replace(options, buku=True))
    steps = ClusterSteps(lesson, "", run_text(lesson.run, options))
    chapter.section(say.mean_shift_title())
    _pages(chapter, steps, 1)
    _first_walks(chapter, steps)
    _pages(chapter, steps, steps.pages - 1, steps.pages)
    chapter.figure(say.walks_caption(), walks_chart(lesson))
    if not options.buku:
        placed = placements.placed_table(table, options)
        chapter.section(say.placement_title())
        chapter.text(say.placement_intro())
        chapter.text(
            paragraphs(
                placement_text(placed, np.ones(len(placed.pupils), dtype=bool)),
                lines(*method_notes(placed, options)),
            ),
            say.placement_title(),
            header=["", "n"],
        )
        chapter.figure(say.placement_title(), majors_chart(placed, np.ones(len(placed.pupils), dtype=bool)))


def of_any_table(chapter: Chapter, table: Studies, options: Options) -> None:
    found = clustered_table(table, options)
    lesson = lessons.of_clusters(found, options)
    steps = ClusterSteps(lesson, "", "" if found.tried else run_text(found.run, options))
    chapter.section(say.mean_shift_title())
    chapter.text(
        " ".join(
            [
                say.points_of(len(found.rows), [each.name for each in found.columns]),
                *(each.lstrip("⚠️ ") for each in cluster_view.method_notes(found, options)[2:]),
            ]
        )
    )
    if found.standardised:
        column, values = found.columns[0], found.rows.column(found.columns[0])
        chapter.text(say.standardising(column.name, title(found.rows.row(0))))
        chapter.formulas(
            f"z = (x − μ) / σ = ({number(values[0], 4)} − {number(values.mean(), 4)}) / "
            f"{number(values.std(), 4)} = {fixed(found.points[0, 0], 4)}"
        )
    if len(found.tried) > 1:
        chapter.part(say.choosing_title())
        chapter.text(
            say.choosing_intro(
                suiting.SMALLEST,
                suiting.NEARLY,
                found.run.bandwidth,
                len(lesson.rows) if len(lesson.rows) < len(found.rows) else 0,
            )
        )
        rows = [
            [
                number(each.bandwidth, 4),
                str(each.clusters),
                MISSING if np.isnan(each.silhouette) else fixed(each.silhouette, 4),
            ]
            for each in found.tried
        ]
        chapter.table(say.tried_caption(), [say.tried_header(), *rows])
        chapter.text(step_words.walking(len(found.run.walks)))
    else:
        _pages(chapter, steps, 1)
    _first_walks(chapter, steps)
    _clusters(chapter, found)
    _quality(chapter, found)


def _first_walks(chapter: Chapter, steps: ClusterSteps) -> None:
    for count, walk in enumerate(steps.lesson.run.walks[:_WALKS_IN_FULL], start=1):
        start, taken, ending = steps.walk_parts(walk)
        chapter.part(step_words.walk_title(count))
        chapter.text(start)
        rows = [[str(at), mean, number(members), moved] for at, mean, members, _, moved in taken]
        chapter.table(say.walk_caption(count), [say.walk_header(), *rows])
        chapter.text(ending)


def _pages(chapter: Chapter, steps: ClusterSteps, *pages: int) -> None:
    for heading, text in map(steps.page, pages):
        chapter.part(heading)
        chapter.text(text)


def _clusters(chapter: Chapter, found: Clustered) -> None:
    labels = cluster_view.real_clusters(found.labels)
    shown, columns = labels[:_MOST_CLUSTERS], found.columns[:_MOST_COLUMNS]
    centres = validity.centres_of(np.column_stack(list(map(found.rows.column, columns))), found.labels)[shown]
    chapter.part(say.clusters_title())
    chapter.text(say.clusters_found(len(labels), int(found.noise.sum()), merged=bool(found.tried)))
    rows = [
        [say.members_label(), *map(number, found.sizes[shown])],
        *(
            [each.name, *(number(value, 3) for value in own)]
            for each, own in zip(columns, centres.T, strict=True)
        ),
    ]
    if shown:
        chapter.table(say.centres_caption(), [["", *(f"K{at + 1}" for at in range(len(shown)))], *rows])
    chapter.text(
        " ".join(_traits(found, count, label) for count, label in enumerate(shown, start=1))
        * (len(shown) > 1)
    )
    chapter.figure(say.clusters_caption(), clusters_chart(found))
    chapter.text(say.components() * (len(found.columns) > 2))


def _traits(found: Clustered, count: int, label: int) -> str:
    """The columns in which a cluster lies furthest from the average row."""
    leads = suiting.standardised(found.points)[found.labels == label].mean(axis=0)
    marked = [at for at in np.argsort(-np.abs(leads))[:3] if abs(leads[at]) >= _MARKED]
    high, low = ([found.columns[at].name for at in marked if side * leads[at] > 0] for side in (1, -1))
    return say.traits(count, high, low)


def _quality(chapter: Chapter, found: Clustered) -> None:
    if not np.isnan(found.silhouette) and not np.isnan(found.davies_bouldin):
        chapter.part(say.quality_title())
        _one_silhouette(chapter, found)
        spreads, centres = (
            validity.spreads(found.points, found.labels),
            validity.centres_of(found.points, found.labels),
        )
        one, other = np.argsort(cluster_numbers(found.labels))[:2]
        apart = math.dist(centres[one], centres[other])
        chapter.text(say.davies_bouldin_intro())
        chapter.formulas(
            f"R₁₂ = (S₁ + S₂) / d₁₂ = ({fixed(spreads[one], 4)} + {fixed(spreads[other], 4)}) / "
            f"{fixed(apart, 4)} = {fixed((spreads[one] + spreads[other]) / (apart or np.inf), 4)}"
        )
        chapter.text(cluster_view.validity_text(found))
    if against := cluster_view.against_classes(found, _MOST_CLUSTERS):
        heading, _, text = against.partition("\n")
        chapter.part(heading)
        chapter.text(paragraphs(text, say.agreement_legend()), heading)


def _one_silhouette(chapter: Chapter, found: Clustered) -> None:
    row = int(found.noise.argmin())
    apart, own = validity.distances(found.points[[row]], found.points)[0], found.labels[row]
    sums = np.bincount(found.labels, apart)
    within, between = sums[own] / (found.sizes[own] - 1), np.delete(sums / found.sizes, own).min()
    chapter.text(say.silhouette_intro(title(found.rows.row(row))))
    chapter.formulas(
        f"s = (b − a) / max(a, "
        f"b) = ({fixed(between, 4)} − {fixed(within, 4)}) / {fixed(max(within, between), 4)} = "
        f"{fixed((between - within) / max(within, between), 4)}"
    )
