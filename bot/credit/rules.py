"""/aturan and /evaluasi."""

from dataclasses import replace

from bot.credit import credit_words, evaluation_words, models, versions
from bot.credit.calls import Evaluate, SetCutoff, ShowRules, evaluation_button, rules_button
from bot.credit.card_view import card_text, rules_text
from bot.credit.charts import cutoff_chart
from bot.credit.cutoff import cost_buttons
from bot.credit.evaluation_view import by_sex_text, evaluation_text
from bot.credit.exports import card_sheet
from bot.credit.loan_headings import parts_of_loan
from bot.credit.predicting import predicting, predicting_kinds
from bot.credit.spans import outcome_words
from bot.datasets.calls import steps_button
from bot.datasets.targets import named_kind, with_rows
from bot.engine import Context
from bot.reading import Call, Option, Options, View, unit_of
from bot.reading.dates import today
from bot.ui import Button, Refusal, Reply, in_rows, lines, paragraphs, render
from bot.ui import common_words as say
from bot.ui.dates import day_text
from bot.ui.sheets import as_xlsx, file_name
from core.credit import trial
from core.credit.evaluation import FOLDS
from core.credit.learning import Learned
from core.credit.predicting import Cases, PredictingSchema
from core.data import Unit
from storage.datasets import Revealed


def dataset_meant(context: Context, call: Call) -> Revealed[PredictingSchema]:
    return with_rows(context.dataset(named_kind(context, call, predicting_kinds())))


async def show_rules(context: Context, call: ShowRules) -> Reply:
    dataset, options = dataset_meant(context, call), call.options
    schema = dataset.schema
    replace(options, versi=None).check(call.name, [Option.BUKU | Option.EXCEL])
    if options.buku:
        text = lines(
            say.heading(credit_words.rules_title(), dataset.name),
            rules_text(schema, await models.textbook(context, dataset)),
        )
        steps = steps_button(predicting(schema).verdicts, Options())
        return Reply(text, [[steps, Button(credit_words.card_title(), ShowRules())]])
    if options.versi:
        schema, learned = await _version(context, dataset, options.versi)
    else:
        learned = await models.learned(context, dataset)
    name = credit_words.card_name(learned.version)
    heading = say.heading(name, dataset.name)
    if options.view:
        stem = file_name("aturan", dataset.name, f"v{learned.version}" if learned.version else "")
        top = " · ".join([name, day_text(learned.locked_on or today()), dataset.name])
        return await context.file(lambda: as_xlsx(stem, [card_sheet(schema, learned)], top), heading)
    text = lines(heading, card_text(schema, learned))
    printable = ShowRules(options=Options(versi=options.versi, view=View.WORKBOOK))
    buttons = [[evaluation_button(), Button(say.excel_button(), printable)]]
    if render.fits(text):
        return Reply(text, buttons)
    return Reply(lines(render.cut(text), say.file_follows()), buttons, then=[printable])


async def _version(context: Context, dataset: Revealed, number: int) -> tuple[PredictingSchema, Learned]:
    """With the cut-off and the gates that it was locked with."""
    found = await versions.stored(context, dataset, number)
    if not found or found.learned.version != number:
        raise Refusal(credit_words.no_such_version(number, found.learned.version if found else None))
    return found.schema, found.learned


async def evaluate(context: Context, call: Evaluate) -> Reply:
    dataset, options = dataset_meant(context, call), call.options
    schema = dataset.schema
    trial = await context.derived(dataset, "trial", _trial, dataset.history_revision)
    heading = say.heading(evaluation_words.title(), dataset.name)
    sex = next((column for column in schema.stored if unit_of(column.name) is Unit.SEX), None)
    if options.view is View.CHART:
        return await context.file(lambda: cutoff_chart(schema, trial), rows=dataset.row_count)
    if options.view is View.BY_SEX:
        if sex is None:
            raise Refusal(evaluation_words.no_sex_column())
        table = await context.table(dataset)
        sexes = table.column(sex)[table.numbers.searchsorted(trial.numbers)]
        return Reply(lines(heading, by_sex_text(schema, trial, sex, sexes)))
    is_set = schema.cutoff_in_force is not None
    text = paragraphs(
        heading, await context.compute(dataset, lambda: evaluation_text(schema, trial, cutoff_is_set=is_set))
    )
    steps = [
        rules_button(options),
        Button(evaluation_words.in_full_button(), Evaluate(options=Options(lipat=FOLDS))),
        *([Button(evaluation_words.cutoff_button(), SetCutoff())] if is_set else []),
    ]
    by_sex = (
        [Button(evaluation_words.by_sex_button(), Evaluate(options=options.showing(View.BY_SEX)))]
        if sex is not None
        else []
    )
    if not is_set:
        text = paragraphs(text, credit_words.ask_cost(first_time=False))
    return Reply(
        text,
        [*(cost_buttons() if not is_set else []), *in_rows([*steps, *by_sex])],
        then=[Evaluate(options=options.showing(View.CHART))],
    )


def _trial(table: Cases) -> trial.Trial:
    try:
        return trial.trial(models.check_history(table), parts_of_loan(table.schema))
    except trial.TooFewToTry as few:
        text = evaluation_words.too_little(*outcome_words(table.schema), few.goods, few.bads)
        raise Refusal(lines(text, evaluation_words.copies(few.copied))) from few
