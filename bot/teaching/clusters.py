"""/klaster, and its export."""

from dataclasses import replace
from functools import partial

from bot.datasets.calls import excel_button
from bot.datasets.results import Build, Result
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context
from bot.majors.finding import bandwidth_curve, experiments
from bot.majors.placement_view import cluster_numbers
from bot.majors.placements import choices_in, named_limits
from bot.majors.runs import another_run
from bot.reading import Options, View
from bot.teaching import cluster_chart, cluster_view, study_words
from bot.teaching.calls import CLUSTERING, FindClusters, report_button
from bot.teaching.class_column import with_likely_class
from bot.teaching.exports import cluster_sheets
from bot.ui import Button, Refusal, Reply, Words, bold, common_words, in_rows, lines, paragraphs, title
from core.data import Kind
from core.teaching.clustering import Clustered, NoPoints, cluster_table
from core.teaching.study import Studies, StudySchema
from storage.datasets import Revealed


def clustered_table(table: Studies, options: Options) -> Clustered:
    """The textbook takes the columns as they are."""
    scale = options.standar if options.buku or options.standar or options.mentah else None
    try:
        with named_limits(Kind.GENERAL):
            return cluster_table(
                replace(table, schema=with_likely_class(table)),
                choices_in(options),
                textbook=options.buku,
                standardise=scale,
            )
    except NoPoints as error:
        raise Refusal(study_words.no_points()) from error


async def clustered(context: Context, dataset: Revealed[StudySchema], options: Options) -> Clustered:
    return await context.derived(
        dataset, ("clusters", options.method), lambda table: clustered_table(table, options)
    )


async def _sheets(context: Context, dataset: Revealed[StudySchema], options: Options) -> Build:
    found = await clustered(context, dataset, options)
    return lambda _: cluster_sheets(found, options)


CLUSTERS = Result(
    Kind.GENERAL, "klaster, cluster, clusters", Words("Hasil klaster", "Clusters"), CLUSTERING, _sheets
)


async def find_clusters(context: Context, call: FindClusters) -> Reply:
    dataset = with_rows(context.dataset(Kind.GENERAL))
    found, options = await another_run(context, dataset, call.options, partial(clustered, context, dataset))
    if options.view is View.CURVE:
        return await bandwidth_curve(
            context, dataset, found.points, replace(options, bandwidth=found.run.bandwidth)
        )
    if options.view is View.CHART:
        return await context.file(lambda: cluster_chart.clusters_chart(found), rows=dataset.row_count)
    if options.rest:
        row = await find_row(context, dataset, options.rest, call.about)
        if row.number not in found.rows.numbers:
            raise Refusal(study_words.skipped(1))
        label = int(found.labels[found.rows.index_of(row.number)])
        name = (
            study_words.cluster_name(cluster_numbers(found.labels)[label])
            if found.sizes[label] > 1
            else "NOISE"
        )
        return Reply(lines(f"{title(row)}: {bold(name)}", cluster_view.cluster_means(found, label)))
    text = paragraphs(
        common_words.heading(
            study_words.clusters_title(len(cluster_view.real_clusters(found.labels)), len(found.rows)),
            dataset.name,
        ),
        await context.compute(dataset, lambda: cluster_view.clusters_text(found)),
        lines(*cluster_view.method_notes(found, options)),
    )
    buttons = [
        excel_button(CLUSTERS, options),
        report_button(Kind.GENERAL, options),
        *experiments(FindClusters, CLUSTERS, options),
    ]
    if found.tried:
        buttons.append(Button(study_words.textbook_button(), FindClusters(Options(buku=True))))
    elif not options.standar:
        buttons.append(
            Button(
                study_words.standardise_button(), FindClusters(replace(options, standar=True, mentah=False))
            )
        )
    return Reply(text, in_rows(buttons), then=[FindClusters(options.showing(View.CHART))])
