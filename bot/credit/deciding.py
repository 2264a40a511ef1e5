"""/nilai_kredit, which is also what /klasifikasi does once it has a target."""

from dataclasses import replace
from functools import partial, reduce

from bot.credit import credit_words as say
from bot.credit import models
from bot.credit.calls import Decide, evaluation_button, memo_button, queue_button, rules_button
from bot.credit.charts import points_chart
from bot.credit.cutoff import cost_buttons
from bot.credit.decisions import Decisions, ScorecardDecisions
from bot.credit.loan_headings import parts_of_loan
from bot.credit.predicting import predicting
from bot.credit.records import record_text
from bot.credit.spans import outcome_words
from bot.datasets.calls import Export, excel_button, steps_button
from bot.datasets.kinds import about
from bot.datasets.lookup import column_named
from bot.datasets.row_view import sample_line
from bot.datasets.targets import find_row, matching_rows, row_numbers, with_rows
from bot.datasets.typed.lines import read_first
from bot.engine import Context
from bot.reading import Option, Options, View, read_options
from bot.ui import (
    Button,
    Refusal,
    Reply,
    amount,
    bold,
    common_words,
    in_rows,
    lines,
    paragraphs,
    render,
    title,
)
from core.credit import learning
from core.credit.advice import Adviser, sample_of
from core.credit.book import DECISION, is_application
from core.credit.judgement import Verdict
from core.credit.predicting import Cases, PredictingSchema
from core.data import Floats, Kind, Row, Table
from storage import rows
from storage.datasets import Revealed

MOST_LISTED = 12
_MOST_BUTTONS = 6


async def decide_credit(context: Context, call: Decide) -> Reply:
    dataset = with_rows(context.dataset(Kind.CUSTOMERS))
    return await decide(
        context, dataset, checked_options(call, dataset.schema, of_one=bool(call.options.rest))
    )


def checked_options(call: Decide, schema: PredictingSchema, *, of_one: bool) -> Options:
    """The chart is of one applicant's points."""
    options = read_options(call.arguments, partial(column_named, schema))
    replace(options, rest="").check(call.name, [Option.BUKU, *[Option.GRAFIK] * of_one])
    return options


async def decide(context: Context, dataset: Revealed[PredictingSchema], options: Options) -> Reply:
    one = await one_applicant(context, dataset, options) if options.rest else None
    decisions = await models.decisions(context, dataset, options, one)
    if one and options.view and isinstance(decisions, ScorecardDecisions) and decisions.learned.card.criteria:
        return await context.file(lambda: points_chart(decisions))
    advises = one and dataset.schema.lends and not options.buku
    sample = await models.of_history(context, dataset, "sample", sample_of) if advises else None
    # Made-up values would mean nothing for a table that could be of anything.
    first = [] if one or dataset.schema.lends else await rows.page(context.database, dataset, "", 0, 1)
    build = partial(_detail, sample=sample) if one else partial(_overview, first=next(iter(first), None))
    reply = await context.services.compute(
        len(decisions.applicants), lambda: build(decisions, dataset, options)
    )
    if dataset.schema.cutoff_in_force is None and not options.buku and not dataset.officer:
        return replace(
            reply,
            text=paragraphs(reply.text, say.ask_cost(first_time=True)),
            buttons=[*cost_buttons(), *reply.buttons],
            then=reply.then if one else (),
        )
    return reply


async def one_applicant(context: Context, dataset: Revealed[PredictingSchema], options: Options) -> Cases:
    """A stored row, or values that are decided without being stored."""
    described, text = predicting(dataset.schema), options.rest
    schema = described.applicant_layout(dataset.schema)
    numbers = row_numbers(text)
    is_row = (
        text.startswith("#")
        or len(numbers) == 1
        or bool(not numbers and await matching_rows(context, dataset, text))
    )
    if not is_row:
        # The scorecard has no use for sex, so it may be left out.
        views = [schema, schema.only(schema.criteria(textbook=options.buku))]
        try:
            read, row = read_first(views, text, needs_name=False)
        except Refusal as refusal:
            if any(map(str.isdigit, text)) or "=" in text:
                raise Refusal(
                    lines(refusal.text, common_words.example(sample_call(dataset.schema))), *refusal.offers
                ) from refusal
        else:
            return Table.of(reduce(PredictingSchema.with_changed, read.columns, dataset.schema), [row])
    row = await find_row(context, dataset, text, described.decide(options.method).about)
    return Table.of(dataset.schema, [row])


def sample_call(schema: PredictingSchema, like: Row | None = None) -> str:
    described = predicting(schema)
    layout = described.applicant_layout(schema)
    own = like and "; ".join(amount(each, like.value(each)) for each in layout.typed)
    return str(described.decide(Options(rest=own or sample_line(layout, named=False))))


def _overview(
    decisions: Decisions, dataset: Revealed[PredictingSchema], options: Options, first: Row | None
) -> Reply:
    count, described = len(decisions.applicants), predicting(dataset.schema)
    steps = [
        rules_button(options),
        steps_button(described.verdicts, Options()) if options.buku else evaluation_button(),
    ]
    if not count:
        return Reply(
            paragraphs(
                described.wording.no_applicants(sample_call(dataset.schema, first)), decisions.footer()
            ),
            [steps],
        )
    heading = common_words.heading(described.wording.applicants(count), dataset.name)
    shown = range(min(count, MOST_LISTED))
    text = paragraphs(heading, *(decisions.entry(index, 2) for index in shown), decisions.footer())
    if count > MOST_LISTED or not render.fits(text):
        if dataset.officer:
            return Reply(lines(heading, decisions.counts()), [[queue_button()]])
        text = paragraphs(lines(heading, decisions.counts()), decisions.footer(), common_words.file_follows())
        return Reply(text, [steps], then=[Export(described.verdicts, options)])
    rows = map(decisions.applicants.row, shown[:_MOST_BUTTONS])
    each = [Button(f"🔎 {title(row, 16)}", described.decide(options.about(row.number))) for row in rows]
    return Reply(text, [*in_rows(each), steps, [excel_button(described.verdicts, options)]])


def _detail(
    decisions: Decisions, dataset: Revealed[PredictingSchema], options: Options, sample: Floats | None
) -> Reply:
    row, schema = decisions.applicants.row(0), dataset.schema
    outcome = int(learning.outcomes(decisions.applicants)[0])
    is_locked = isinstance(decisions, ScorecardDecisions) and decisions.learned.version
    told = say.outcome_on_record if is_locked else say.already_known
    known = told(outcome_words(schema)[not outcome]) if outcome >= 0 and row.number else ""
    if row[DECISION] and not options.buku:
        return _on_record(decisions, dataset, known)
    advice, chart = "", []
    if isinstance(decisions, ScorecardDecisions) and decisions.learned.card.criteria:
        chart = [
            predicting(schema).decide(
                (options.about(row.number) if row.number else options).showing(View.CHART)
            )
        ]
        if sample is not None and decisions.verdicts[0]:
            advice = _advice(decisions, sample)
    text = paragraphs(
        decisions.entry(0, 4),
        decisions.breakdown(0),
        advice,
        lines(known, say.only_advice() if dataset.officer else "", decisions.footer()),
    )
    record = (
        about(schema).row_buttons(schema, row, decisions.chances[0])
        if row.number and not dataset.officer
        else []
    )
    return Reply(text, [record, [rules_button(options)]], then=chart)


def _on_record(decisions: Decisions, dataset: Revealed[PredictingSchema], known: str) -> Reply:
    """What was decided comes first, whatever the card would say today."""
    row, schema = decisions.applicants.row(0), dataset.schema
    text = paragraphs(
        record_text(schema, row, whole=not dataset.officer),
        lines(bold(say.advice_today()), decisions.entry(0, 0), known, decisions.footer()),
    )
    return Reply(text, [about(schema).row_buttons(schema, row), [memo_button(row), rules_button(Options())]])


def _advice(decisions: ScorecardDecisions, sample: Floats) -> str:
    row, judgement = decisions.applicants.row(0), decisions.judgement
    if judgement.unknown[0].any() and not decisions.to_fill_in(0) and judgement.hangs_on_unknowns[0]:
        return ""
    adviser = Adviser(decisions.learned.card, sample, decisions.applicants, parts_of_loan(decisions.schema))
    held, largest = [each.name for each in adviser.held], adviser.largest_amount()
    sums = [f"{each.name} {amount(each, value)}" for each, value in largest.items()]
    most = say.largest_amount(sums) if sums else ""
    if decisions.verdicts[0] == Verdict.ACCEPTED:
        return most if is_application(row) else ""
    found = adviser.smallest_change()
    if not found:
        return most or (
            "" if decisions.to_fill_in(0) else say.nothing_turns([each.name for each in adviser.levers], held)
        )
    if found == largest:
        return most
    changes = [
        say.change(each.name, amount(each, row.value(each)), amount(each, value))
        for each, value in found.items()
    ]
    moved = sum(each in adviser.levers for each in found)
    return lines(say.would_turn(changes[:moved], changes[moved:], held), most)
