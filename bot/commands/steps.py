"""/langkah."""

from dataclasses import replace

import numpy as np

from bot.commands import models
from bot.commands.exporting import KIND_OF, RESULTS
from bot.commands.majors import run_text
from bot.commands.targets import filled, likely_kinds
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import exporting, help
from bot.language import steps as say
from bot.language.refusal import Refusal
from bot.reading.options import Options, View, first_word, read_options
from bot.views.cluster_charts import clusters_chart
from bot.views.cluster_steps import ClusterSteps, Lesson
from bot.views.cluster_workbook import cluster_workbook, fits_workbook
from bot.views.credit_steps import CreditSteps
from bot.views.credit_workbook import credit_workbook
from bot.views.majors import major_name
from bot.views.reply import Attachment, Button, Reply
from bot.views.sheets import file_name
from bot.views.text import paragraphs
from core import majors
from core.schema import Kind
from core.table import Table

_MOST_WORKBOOK_ROWS = 300


async def show_steps(context: Context) -> Reply:
    name, rest = first_word(context.arguments, RESULTS)
    if name is None:
        names = [each for each in KIND_OF if KIND_OF[each] in likely_kinds(context)]
        if len(names) > 1:
            raise Refusal(
                say.which(), *((exporting.choice(each), f"/langkah {each} {rest}") for each in names)
            )
        name = names[0]
    dataset, options = filled(context.dataset(KIND_OF[name])), read_options(rest)
    boosting = name in ("kredit", "klasifikasi")
    method = "buku" if boosting else models.PLACING if name == "jurusan" else models.CLUSTERING
    views = ["hal", View.WORKBOOK, *([View.CHART] if not boosting else [])]
    models.check_options(context, options, *(f"{method} {view}" for view in views))
    options = replace(options, buku=True)
    table, command = await context.table(dataset), f"/langkah {name} {options.method}"
    if boosting:
        steps: CreditSteps | ClusterSteps = CreditSteps(table, await models.textbook(context, dataset))
    else:
        lesson = await context.derived(
            dataset, ("lesson", options.method), lambda rows: _lesson(rows, options)
        )
        steps = ClusterSteps(
            lesson, f"/{name} {replace(options, acak=None, mulai=None).method}", run_text(lesson.run, options)
        )

    def answer() -> Reply:
        if options.view is View.WORKBOOK:
            content, rows = credit_workbook(table) if boosting else _cluster_workbook(lesson, options)
            return Reply(
                say.workbook(rows, len(table if boosting else lesson.rows)),
                attachments=[Attachment(f"{file_name('langkah', name, dataset.name)}.xlsx", content)],
            )
        if options.view is View.CHART:
            return Reply(
                "",
                attachments=[
                    clusters_chart(lesson.points, lesson.columns, lesson.run, lesson.rows.numbers, walks=True)
                ],
            )
        at = min(options.hal or 1, steps.pages)
        heading, text = steps.page(at)
        turns = {
            "⏮": 1 if at > 2 else 0,
            "◀": at - 1,
            "▶": at + 1,
            "⏭": steps.pages if at < steps.pages - 1 else 0,
        }
        buttons = [
            Button(arrow, f"{command} hal={to}") for arrow, to in turns.items() if 1 <= to <= steps.pages
        ]
        return Reply(
            paragraphs(say.page(heading, at, steps.pages), text),
            [buttons, [Button(say.workbook_button(), f"{command} {View.WORKBOOK}")]],
            replaces=options.hal is not None,
            then=([f"{command} {View.CHART}"] if not boosting and options.hal is None else []),
        )

    return await context.compute(dataset, answer)


def _lesson(table: Table, options: Options) -> Lesson:
    given = options.bandwidth is not None
    if table.schema.kind is Kind.GENERAL:
        found = models.clustered_table(table, options)
        raw = (
            np.column_stack([found.rows.column(column) for column in found.columns])
            if options.standar
            else None
        )
        return Lesson(
            found.rows, [column.name for column in found.columns], found.points, found.run, None, given, raw
        )
    placed = models.placed_table(table, options)
    assert placed.run is not None
    names = [major_name(placed, major) for major in placed.offered]
    named = [names[major] for major in placed.placement.cluster_majors]
    return Lesson(placed.pupils, names, majors.filled(placed.points), placed.run, named, given)


def _cluster_workbook(lesson: Lesson, options: Options) -> tuple[bytes, int]:
    """Too large a run is made again on its first rows."""
    while not fits_workbook(lesson):
        kept = min(len(lesson.rows) * 2 // 3, _MOST_WORKBOOK_ROWS)
        lesson = _lesson(lesson.rows.take(np.arange(kept)), replace(options, mulai=None))
    return cluster_workbook(lesson), len(lesson.rows)


COMMANDS = [Command("langkah", "steps", help.steps, show_steps)]
