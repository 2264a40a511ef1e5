"""/langkah."""

from dataclasses import replace
from typing import Any

import numpy as np

from bot.credit import models
from bot.credit.exports import CREDIT
from bot.datasets.calls import ShowSteps
from bot.datasets.kinds import DESCRIBED
from bot.datasets.targets import likely_kinds, with_rows
from bot.engine import Context
from bot.majors import placements
from bot.majors.placement_view import major_name, run_text
from bot.reading import Option, Options, View
from bot.teaching import step_words as say
from bot.teaching.cluster_chart import clusters_chart
from bot.teaching.cluster_steps import ClusterSteps, Lesson
from bot.teaching.cluster_workbook import cluster_workbook, fits_workbook
from bot.teaching.clusters import clustered_table
from bot.teaching.credit_steps import CreditSteps
from bot.teaching.credit_workbook import credit_workbook
from bot.teaching.general import CLASSES
from bot.ui import Attachment, Button, Refusal, Reply, common_words, paragraphs
from bot.ui.sheets import file_name
from core.data import Table
from core.majors import grouping
from core.majors.ledger import PupilSchema

_MOST_WORKBOOK_ROWS = 300


async def show_steps(context: Context, call: ShowSteps) -> Reply:
    possible = [each for kind in likely_kinds(context) for each in DESCRIBED[kind].results if each.taught]
    if call.result and not call.result.taught:
        raise Refusal(common_words.not_for_this(str(call.result), call.name))
    likely = [call.result] if call.result else possible
    if len(likely) > 1:
        raise Refusal(say.which(), *(Button(each.title(), replace(call, result=each)) for each in likely))
    result, boosting = likely[0], likely[0] in (CREDIT, CLASSES)
    dataset = with_rows(context.dataset(result.kind))
    views = [Option.HAL, Option.EXCEL, *([] if boosting else [Option.GRAFIK])]
    call.options.check(call.name, [result.ways[0] & ~Option.KELAS | view for view in views])
    options, table = replace(call.options, buku=True), await context.table(dataset)

    def again(**view: Any) -> ShowSteps:
        return ShowSteps(result, replace(options.method, **view))

    if boosting:
        steps: CreditSteps | ClusterSteps = CreditSteps(table, await models.textbook(context, dataset))
    else:
        lesson = await context.derived(
            dataset, ("lesson", options.method), lambda rows: _lesson(rows, options)
        )
        replay = DESCRIBED[result.kind].run(replace(options, acak=None, mulai=None).method)
        steps = ClusterSteps(lesson, str(replay), run_text(lesson.run, options))

    def answer() -> Reply:
        if options.view is View.WORKBOOK:
            content, rows = credit_workbook(table) if boosting else _cluster_workbook(lesson, options)
            file = Attachment(f"{file_name('langkah', str(result), dataset.name)}.xlsx", content)
            return Reply(say.workbook(rows, len(table if boosting else lesson.rows)), attachments=[file])
        if options.view is View.CHART:
            file = clusters_chart(lesson.points, lesson.columns, lesson.run, lesson.rows.numbers, walks=True)
            return Reply("", attachments=[file])
        at = min(options.hal or 1, steps.pages)
        heading, text = steps.page(at)
        last = steps.pages if at < steps.pages - 1 else 0
        turns = {"⏮": 1 if at > 2 else 0, "◀": at - 1, "▶": at + 1, "⏭": last}
        buttons = [Button(arrow, again(hal=to)) for arrow, to in turns.items() if 1 <= to <= steps.pages]
        return Reply(
            paragraphs(say.page(heading, at, steps.pages), text),
            [buttons, [Button(say.workbook_button(), again(view=View.WORKBOOK))]],
            replaces=options.hal is not None,
            then=[again(view=View.CHART)] if not boosting and options.hal is None else [],
        )

    return await context.compute(dataset, answer)


def _lesson(table: Table[Any], options: Options) -> Lesson:
    given = options.bandwidth is not None
    if not isinstance(table.schema, PupilSchema):
        found = clustered_table(table, options)
        names, raw = (
            [each.name for each in found.columns],
            np.column_stack(list(map(found.rows.column, found.columns))),
        )
        return Lesson(
            found.rows, names, found.points, found.run, None, given, raw if options.standar else None
        )
    placed = placements.placed_table(table, options)
    assert placed.run is not None
    names = [major_name(placed, major) for major in placed.offered]
    named = [names[major] for major in placed.placement.cluster_majors]
    return Lesson(
        placed.pupils, names, grouping.with_gaps_at_average(placed.points), placed.run, named, given
    )


def _cluster_workbook(lesson: Lesson, options: Options) -> tuple[bytes, int]:
    """Too large a run is made again on its first rows."""
    while not fits_workbook(lesson):
        kept = min(len(lesson.rows) * 2 // 3, _MOST_WORKBOOK_ROWS)
        lesson = _lesson(lesson.rows.take(np.arange(kept)), replace(options, mulai=None))
    return cluster_workbook(lesson), len(lesson.rows)
