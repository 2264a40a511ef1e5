"""/aturan and /evaluasi."""

from bot.commands import models
from bot.commands.cutoff import cost_buttons
from bot.commands.targets import filled, named_kind
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, evaluation, help
from bot.language import credit as say
from bot.language.refusal import Refusal
from bot.reading.headers import parts_of_loan, unit_of
from bot.reading.options import Options, View, read_options
from bot.views import render
from bot.views.credit_charts import cutoff_chart
from bot.views.criteria import outcome_words
from bot.views.evaluation import by_sex_text, evaluation_text
from bot.views.reply import Button, Reply
from bot.views.reports import card_sheet
from bot.views.scorecard import card_text, rules_text
from bot.views.sheets import as_xlsx, file_name
from bot.views.text import lines, paragraphs
from core import credit
from core.schema import Kind, Unit
from core.table import Table
from storage.datasets import Dataset


def _asked(context: Context, *ways: str) -> tuple[Dataset, Options]:
    kind, rest = named_kind(context, context.arguments, models.PREDICTING)
    options = read_options(rest)
    models.check_options(context, options, *ways)
    return filled(context.dataset(kind)), options


async def show_rules(context: Context) -> Reply:
    dataset, options = _asked(context, "buku", View.WORKBOOK)
    schema = dataset.schema
    if options.buku:
        text = lines(
            common.heading(say.rules_title(), dataset.name),
            rules_text(schema, await models.textbook(context, dataset)),
        )
        steps = f"/langkah {'kredit' if dataset.kind is Kind.CUSTOMERS else 'klasifikasi'}"
        return Reply(text, [[Button(common.steps_button(), steps), Button(say.card_title(), "/aturan")]])
    learned = await models.learned(context, dataset)
    heading = common.heading(say.card_title(), dataset.name)
    if options.view:
        name = file_name("aturan", dataset.name)
        return Reply(
            heading,
            attachments=[
                await context.services.compute(
                    1, lambda: as_xlsx(name, [card_sheet(schema, learned)], dataset.name)
                )
            ],
        )
    text = lines(heading, card_text(schema, learned))
    printable = f"/aturan {View.WORKBOOK}"
    buttons = [[Button(say.evaluation_button(), "/evaluasi"), Button(common.excel_button(), printable)]]
    if render.fits(text):
        return Reply(text, buttons)
    return Reply(lines(render.cut(text), common.file_follows()), buttons, then=[printable])


async def evaluate(context: Context) -> Reply:
    dataset, options = _asked(context, View.CHART, View.BY_SEX)
    schema = dataset.schema
    trial = await context.derived(dataset, "trial", _trial, dataset.history_revision)
    heading = common.heading(evaluation.title(), dataset.name)
    sex = next((column for column in schema.stored if unit_of(column.name) is Unit.SEX), None)
    if options.view is View.CHART:
        return Reply("", attachments=[await context.compute(dataset, lambda: cutoff_chart(schema, trial))])
    if options.view is View.BY_SEX:
        if sex is None:
            raise Refusal(evaluation.no_sex_column())
        table = await context.table(dataset)
        return Reply(
            lines(
                heading,
                by_sex_text(
                    schema, trial, sex, table.column(sex)[credit.outcomes(table) >= 0][trial.distinct]
                ),
            )
        )
    is_set = credit.cutoff(schema) is not None
    text = paragraphs(
        heading, await context.compute(dataset, lambda: evaluation_text(schema, trial, cutoff_is_set=is_set))
    )
    steps = [
        Button(say.rules_button(), "/aturan"),
        *([Button(evaluation.cutoff_button(), "/ambang")] if is_set else []),
    ]
    by_sex = [Button(evaluation.by_sex_button(), f"/evaluasi {View.BY_SEX}")] if sex is not None else []
    if not is_set:
        text = paragraphs(text, say.ask_cost(first_time=False))
    return Reply(
        text, [*(cost_buttons() if not is_set else []), steps, by_sex], then=[f"/evaluasi {View.CHART}"]
    )


def _trial(table: Table) -> credit.Trial:
    try:
        return credit.trial(models.check_history(table), parts_of_loan(table.schema))
    except credit.TooFewToTry as few:
        text = evaluation.too_little(*outcome_words(table.schema), few.goods, few.bads)
        raise Refusal(lines(text, evaluation.copies(few.copied))) from few


COMMANDS = [
    Command("aturan", "rules", help.rules, show_rules),
    Command("evaluasi", "evaluate", help.evaluation, evaluate),
]
