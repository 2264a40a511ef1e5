"""/nilai_kredit and /klasifikasi."""

from dataclasses import replace
from functools import partial, reduce

from bot.commands import class_column, models
from bot.commands.cutoff import cost_buttons
from bot.commands.editing import record_buttons
from bot.commands.targets import filled, find_row, matching_rows, row_numbers
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import credit as say
from bot.language.refusal import Refusal
from bot.reading.headers import column_named, parts_of_loan
from bot.reading.lines import read_first, typed_columns
from bot.reading.options import Options, View, read_options
from bot.views import render
from bot.views.credit_charts import points_chart
from bot.views.criteria import outcome_words
from bot.views.decisions import Decisions, ScorecardDecisions
from bot.views.reply import Button, Reply, in_rows
from bot.views.rows import sample_line
from bot.views.text import amount, lines, paragraphs, title
from core import credit
from core.advice import advise
from core.credit import Verdict
from core.schema import Kind, Schema
from core.table import Table
from storage.datasets import Dataset

_MOST_LISTED = 12
_MOST_BUTTONS = 6


async def decide_credit(context: Context) -> Reply:
    dataset = filled(context.dataset(Kind.CUSTOMERS))
    return await _decide(context, dataset, _options(context, dataset))


async def classify(context: Context) -> Reply:
    dataset = filled(context.dataset(Kind.GENERAL))
    options = _options(context, dataset)
    if dataset.schema.target is None or class_column.is_choice(options.rest):
        return await class_column.choose(context, dataset, options)
    return await _decide(context, dataset, options)


def _options(context: Context, dataset: Dataset) -> Options:
    options = read_options(context.arguments, partial(column_named, dataset.schema))
    # The chart is of one applicant's points.
    charted = options.rest and not class_column.is_choice(options.rest)
    models.check_options(context, replace(options, rest=""), "buku", View.CHART if charted else "")
    return options


async def _decide(context: Context, dataset: Dataset, options: Options) -> Reply:
    one = await _one_applicant(context, dataset, options) if options.rest else None
    decisions = await models.decisions(context, dataset, options, one)
    command = f"/{context.command} {options.method}".strip()
    if one and options.view and isinstance(decisions, ScorecardDecisions) and decisions.learned.card.criteria:
        return Reply("", attachments=[await context.services.compute(1, lambda: points_chart(decisions))])
    build = _detail if one else _overview
    reply = await context.services.compute(
        len(decisions.applicants), lambda: build(decisions, dataset, command, options)
    )
    if credit.cutoff(dataset.schema) is None and not options.buku:
        return replace(
            reply,
            text=paragraphs(reply.text, say.ask_cost(first_time=True)),
            buttons=[*cost_buttons(), *reply.buttons],
            then=(reply.then if one else ()),
        )
    return reply


async def _one_applicant(context: Context, dataset: Dataset, options: Options) -> Table:
    """A stored row, or values that are decided without being stored."""
    text, schema = options.rest, _without_target(dataset.schema)
    numbers = row_numbers(text)
    is_row = (
        text.startswith("#")
        or len(numbers) == 1
        or bool(not numbers and await matching_rows(context, dataset, text))
    )
    if not is_row:
        # The scorecard has no use for sex, so it may be left out.
        views = [schema, schema.only(credit.criteria(schema, textbook=options.buku))]
        try:
            read, row = read_first(views, text, needs_name=False)
        except Refusal as refusal:
            if any(map(str.isdigit, text)) or "=" in text:
                raise Refusal(
                    lines(refusal.text, common.example(_sample(context.command, schema))), *refusal.offers
                ) from refusal
        else:
            return Table.of(reduce(Schema.with_changed, read.columns, dataset.schema), [row])
    return Table.of(
        dataset.schema, [await find_row(context, dataset, text, f"/{context.command} {options.method}")]
    )


def _without_target(schema: Schema) -> Schema:
    target = schema.target and schema.target.slot
    return schema.only([column for column in schema.columns if column.slot != target])


def _sample(command: str, schema: Schema) -> str:
    return (
        f"/{command.lstrip('/')} {sample_line(schema, typed_columns(_without_target(schema)), named=False)}"
    )


def _overview(decisions: Decisions, dataset: Dataset, command: str, options: Options) -> Reply:
    count, kind = len(decisions.applicants), dataset.kind
    result = "kredit" if kind is Kind.CUSTOMERS else "klasifikasi"
    steps = [
        Button(say.rules_button(), f"/aturan {options.method}"),
        Button(common.steps_button(), f"/langkah {result}")
        if options.buku
        else Button(say.evaluation_button(), "/evaluasi"),
    ]
    if not count:
        return Reply(
            paragraphs(say.no_applicants(kind, _sample(command, dataset.schema)), decisions.footer()), [steps]
        )
    export = f"/ekspor {result} {options.method}"
    heading = common.heading(say.applicants_title(kind, count), dataset.name)
    shown = range(min(count, _MOST_LISTED))
    text = paragraphs(heading, *(decisions.entry(index, 2) for index in shown), decisions.footer())
    if count > _MOST_LISTED or not render.fits(text):
        text = paragraphs(lines(heading, decisions.counts()), decisions.footer(), common.file_follows())
        return Reply(text, [steps], then=[export])
    rows = map(decisions.applicants.row, shown[:_MOST_BUTTONS])
    each = [Button(f"🔎 {title(row, 16)}", f"{command} #{row.number}") for row in rows]
    return Reply(text, [*in_rows(each), steps, [Button(common.excel_button(), export)]])


def _detail(decisions: Decisions, dataset: Dataset, command: str, options: Options) -> Reply:
    row, schema = decisions.applicants.row(0), decisions.schema
    outcome = int(credit.outcomes(decisions.applicants)[0])
    known = say.already_known(outcome_words(schema)[not outcome]) if outcome >= 0 and row.number else ""
    advice, chart = "", []
    if isinstance(decisions, ScorecardDecisions) and decisions.learned.card.criteria:
        chart = [f"{command} {View.CHART} {f'#{row.number}' if row.number else options.rest}"]
        if decisions.verdicts[0] == Verdict.REJECTED and dataset.kind is Kind.CUSTOMERS:
            advice = _advice(decisions)
    text = paragraphs(decisions.entry(0, 4), decisions.breakdown(0), advice, lines(known, decisions.footer()))
    record = record_buttons(schema, row, decisions.chances[0]) if row.number else []
    return Reply(text, [record, [Button(say.rules_button(), f"/aturan {options.method}")]], then=chart)


def _advice(decisions: ScorecardDecisions) -> str:
    row = decisions.applicants.row(0)
    if (
        decisions.judgement.unknown[0].any()
        and not decisions.to_fill_in(0)
        and decisions.judgement.hangs_on_unknowns[0]
    ):
        return ""
    advice = advise(decisions.learned, decisions.applicants, parts_of_loan(decisions.schema))
    held = [each.name for each in advice.held]
    if not advice.changes:
        blank = decisions.to_fill_in(0)
        return "" if blank else say.nothing_turns([each.name for each in advice.levers], held)
    changes = [
        say.change(each.name, amount(each, row.value(each)), amount(each, value))
        for each, value in advice.changes.items()
    ]
    moved = sum(each in advice.levers for each in advice.changes)
    return say.would_turn(changes[:moved], changes[moved:], held)


COMMANDS = [
    Command("nilai_kredit", "credit", help.credit, decide_credit),
    Command("klasifikasi", "classify", help.classify, classify),
]
