"""/klaster, and its export."""

from dataclasses import replace
from functools import partial

from bot.datasets.calls import excel_button
from bot.datasets.results import Build, Result
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context
from bot.majors import major_words as say
from bot.majors.finding import bandwidth_curve, experiments
from bot.majors.placement_view import cluster_numbers, run_text
from bot.majors.placements import choices_in, named_limits
from bot.reading import Options, View
from bot.teaching import cluster_chart, study_words
from bot.teaching.calls import CLUSTERING, FindClusters
from bot.teaching.cluster_view import cluster_means, clusters_text, real_clusters
from bot.teaching.exports import cluster_sheets
from bot.ui import Button, Refusal, Reply, Words, bold, common_words, in_rows, lines, paragraphs, title
from core.data import Kind, Table
from core.teaching.clustering import Clustered, NoPoints, cluster_table
from storage.datasets import Revealed


def clustered_table(table: Table, options: Options) -> Clustered:
    try:
        with named_limits(Kind.GENERAL):
            return cluster_table(table, choices_in(options), standardise=options.standar)
    except NoPoints as error:
        raise Refusal(study_words.no_points()) from error


async def _clustered(context: Context, dataset: Revealed, options: Options) -> Clustered:
    return await context.derived(
        dataset, ("clusters", options.method), lambda table: clustered_table(table, options)
    )


async def _sheets(context: Context, dataset: Revealed, options: Options) -> Build:
    found = await _clustered(context, dataset, options)
    return lambda _: cluster_sheets(found)


CLUSTERS = Result(
    Kind.GENERAL, "klaster, cluster, clusters", Words("Hasil klaster", "Clusters"), [CLUSTERING], _sheets
)


async def find_clusters(context: Context, call: FindClusters) -> Reply:
    dataset, options = with_rows(context.dataset(Kind.GENERAL)), call.options
    found = await _clustered(context, dataset, options)
    run = found.run
    if options.view is View.CURVE:
        return await bandwidth_curve(context, dataset, found.points, options)
    if options.view is View.CHART:
        names = [column.name for column in found.columns]
        chart = partial(cluster_chart.clusters_chart, found.points, names, run, found.rows.numbers)
        return await context.file(chart, rows=dataset.row_count)
    if options.rest:
        row = await find_row(context, dataset, options.rest, call.about)
        if row.number not in found.rows.numbers:
            raise Refusal(study_words.skipped(1))
        label = int(run.labels[found.rows.index_of(row.number)])
        name = (
            study_words.cluster_name(cluster_numbers(run.labels)[label]) if run.sizes[label] > 1 else "NOISE"
        )
        return Reply(lines(f"{title(row)}: {bold(name)}", cluster_means(found, label)))
    clusters = len(real_clusters(run))
    text = paragraphs(
        common_words.heading(study_words.clusters_title(clusters, len(found.rows)), dataset.name),
        await context.compute(dataset, lambda: clusters_text(found)),
        lines(
            say.clustered(clusters, run.bandwidth, by_profile=False),
            run_text(run, options),
            study_words.standardised() if options.standar else "",
        ),
    )
    buttons = [excel_button(CLUSTERS, options), *experiments(FindClusters, CLUSTERS, options)]
    if not options.standar:
        buttons.append(Button(study_words.standardise_button(), FindClusters(replace(options, standar=True))))
    return Reply(text, in_rows(buttons), then=[FindClusters(options.showing(View.CHART))])
