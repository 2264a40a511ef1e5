"""/jurusan and /klaster."""

from dataclasses import replace

from bot.commands import electives, models
from bot.commands.targets import filled, find_row
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import majors as say
from bot.language.markup import bold
from bot.language.refusal import Refusal
from bot.reading.options import ROW, Options, View, read_options
from bot.views import cluster_charts
from bot.views.clusters import cluster_means, cluster_numbers, clusters_text, real_clusters
from bot.views.majors import MOST_NAMED, electives_text, major_name, method_text, notices, placement_text
from bot.views.pupil import Reasons
from bot.views.reply import Button, Reply, in_rows
from bot.views.text import lines, paragraphs, title
from core import majors, marks
from core.meanshift import Run, runs_for, textbook_bandwidth
from core.placing import Placed, has_limits
from core.schema import Kind
from core.table import Floats, Table
from core.walks import STEPS_IN_BANDWIDTH
from storage.datasets import Dataset

_FOR_MAJORS = (
    *(f"{models.PLACING} {more}" for more in (ROW, f"kelas {View.CHART}")),
    *(f"pilihan relatif {more}" for more in (ROW, "kelas")),
    f"buku relatif bandwidth {View.CURVE}",
)
_FOR_CLUSTERS = (
    *(f"{models.CLUSTERING} {more}" for more in (ROW, View.CHART)),
    f"buku standar bandwidth {View.CURVE}",
)


async def find_majors(context: Context) -> Reply:
    dataset, options = filled(context.dataset(Kind.PUPILS)), read_options(context.arguments)
    models.check_options(context, options, *_FOR_MAJORS)
    row = (
        await find_row(context, dataset, options.rest, f"/jurusan {options.method}") if options.rest else None
    )
    if options.pilihan:
        table = await context.table(dataset)
        return await context.compute(
            dataset, lambda: _electives(dataset, table, options, row.number if row else None)
        )
    placed = await models.placed(context, dataset, options)
    if options.view is View.CURVE:
        return await _curve(context, dataset, majors.filled(placed.points), options)
    if options.view is View.CHART:
        shown = models.in_class(placed.pupils, options.kelas)
        return Reply(
            "",
            attachments=[await context.compute(dataset, lambda: cluster_charts.majors_chart(placed, shown))],
        )
    if row is None:
        return await context.compute(dataset, lambda: _overview(dataset, placed, options))
    if row.number in placed.unmarked.numbers:
        raise Refusal(f"{title(row)}: {say.unmarked_heading()}.")
    index = placed.pupils.index_of(row.number)
    text = await context.compute(dataset, lambda: Reasons(placed, relative=options.relatif).text(index))
    others = [
        major_name(placed, major)
        for major in marks.ranked(placed.marks[[index]])[0]
        if major != placed.given[index]
    ]
    return Reply(
        text,
        in_rows(
            [
                Button(say.place_button(name), f"/ubah siswa #{row.number} jurusan={name}")
                for name in others[:2]
            ]
        ),
    )


async def find_clusters(context: Context) -> Reply:
    dataset, options = filled(context.dataset(Kind.GENERAL)), read_options(context.arguments)
    models.check_options(context, options, *_FOR_CLUSTERS)
    found = await models.clustered(context, dataset, options)
    run, command = found.run, f"/klaster {options.method}"
    if options.view is View.CURVE:
        return await _curve(context, dataset, found.points, options)
    if options.view is View.CHART:
        names = [column.name for column in found.columns]
        return Reply(
            "",
            attachments=[
                await context.compute(
                    dataset,
                    lambda: cluster_charts.clusters_chart(found.points, names, run, found.rows.numbers),
                )
            ],
        )
    if options.rest:
        row = await find_row(context, dataset, options.rest, command)
        if row.number not in found.rows.numbers:
            raise Refusal(say.skipped(1))
        label = int(run.labels[found.rows.index_of(row.number)])
        name = say.cluster_name(cluster_numbers(run.labels)[label]) if run.sizes[label] > 1 else "NOISE"
        return Reply(lines(f"{title(row)}: {bold(name)}", cluster_means(found, label)))
    clusters = len(real_clusters(run))
    text = paragraphs(
        common.heading(say.clusters_title(clusters, len(found.rows)), dataset.name),
        await context.compute(dataset, lambda: clusters_text(found)),
        lines(
            say.clustered(clusters, run.bandwidth, by_profile=False),
            run_text(run, options),
            (say.standardised() if options.standar else ""),
        ),
    )
    scale = [Button(say.standardise_button(), f"{command} standar")] if not options.standar else []
    buttons = [
        Button(common.excel_button(), f"/ekspor klaster {options.method}"),
        *_experiments("klaster", options),
        *scale,
    ]
    return Reply(text, in_rows(buttons), then=[f"{command} {View.CHART}"])


def method_notes(placed: Placed, options: Options) -> list[str]:
    """What a reader of the result should know, in the message and in the workbook alike."""
    lenient = None if options.relatif else marks.leniency(placed.pupils, placed.marks)
    notes = [
        *notices(placed, lenient),
        method_text(placed),
        run_text(placed.run, options) if placed.run else "",
        (say.relative_marks() if options.relatif else ""),
        (say.textbook_ignores_seats() if options.buku and has_limits(placed.pupils.schema) else ""),
    ]
    return list(filter(None, notes))


def _overview(dataset: Dataset, placed: Placed, options: Options) -> Reply:
    placed, shown = models.reported(placed, options)
    long = shown.sum() > MOST_NAMED
    command, export = f"/jurusan {options.report}", f"/ekspor jurusan {options.report}"
    heading = common.heading(
        say.title(int(shown.sum())), " · ".join(filter(None, (dataset.name, options.kelas)))
    )
    text = paragraphs(
        heading,
        placement_text(placed, shown),
        lines(*method_notes(placed, options), (common.file_follows() if long else "")),
    )
    buttons = [Button(common.excel_button(), export)]
    buttons += _experiments("jurusan", options) if options.buku else [Button(say.quota_button(), "/kuota")]
    if not options.relatif and marks.leniency(placed.pupils, placed.marks):
        buttons.insert(0, Button(say.relative_button(), f"{command} relatif"))
    return Reply(text, in_rows(buttons), then=[f"{command} {View.CHART}", *([export] if long else [])])


def _electives(dataset: Dataset, table: Table, options: Options, number: int | None) -> Reply:
    found = electives.strongest(table, options)
    shown = table.numbers == number if number else models.in_class(table, options.kelas)
    export = f"/ekspor jurusan {options.report}"
    heading = common.heading(say.electives_title(found.picks.shape[1]), dataset.name)
    text = paragraphs(
        heading,
        electives_text(table.take(shown), found.subjects, found.picks[shown]),
        lines(found.note, say.relative_marks() if options.relatif else ""),
    )
    buttons = [
        *([Button(common.excel_button(), export)] if not number else []),
        *(
            [
                Button(
                    say.relative_button(),
                    f"/jurusan relatif {options.report} {f'#{number}' if number else ''}",
                )
            ]
            if not options.relatif
            else []
        ),
    ]
    return Reply(text, [buttons], then=([export] if shown.sum() > MOST_NAMED else []))


def run_text(run: Run, options: Options) -> str:
    how = say.which_run(runs_for(len(run.labels)), options.acak, given_starts=options.mulai is not None)
    return say.textbook_run(run.bandwidth / STEPS_IN_BANDWIDTH, run.sum_of_squares, how)


def _experiments(command: str, options: Options) -> list[Button]:
    again = replace(options, acak=(options.acak or 0) + 1, mulai=None)
    return [
        Button(common.steps_button(), f"/langkah {command} {options.method}"),
        Button(say.another_run_button(), f"/{command} {again.report}"),
        Button(say.curve_button(), f"/{command} {replace(again, acak=None).method} {View.CURVE}"),
    ]


async def _curve(context: Context, dataset: Dataset, points: Floats, options: Options) -> Reply:
    bandwidth = options.bandwidth or textbook_bandwidth(points)
    with models.named_limits(dataset.kind):
        chart = await context.compute(dataset, lambda: cluster_charts.bandwidth_chart(points, bandwidth))
    return Reply(say.curve_caption(), attachments=[chart])


COMMANDS = [
    Command("jurusan", "majors", help.majors, find_majors),
    Command("klaster", "cluster", help.cluster, find_clusters),
]
