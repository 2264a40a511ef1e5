"""The fitted models that commands share, or the refusal that says what a dataset still lacks."""

from bot.credit import credit_words
from bot.credit.decisions import Decisions, ScorecardDecisions, TextbookDecisions
from bot.credit.loan_headings import parts_of_loan
from bot.credit.predicting import predicting
from bot.credit.spans import outcome_words
from bot.datasets.kinds import about
from bot.datasets.targets import with_rows
from bot.engine import Context
from bot.reading import Options
from bot.ui import Refusal
from core.credit import adaboost, learning
from core.credit.predicting import Cases, PredictingSchema
from core.data import Row, Table
from storage.datasets import Revealed


def check_history(table: Cases, *, textbook: bool = False) -> Cases:
    schema = table.schema
    predicting(schema).check_target(table)
    if not schema.criteria(textbook=textbook):
        raise Refusal(credit_words.no_criteria())
    goods, bads = (int((learning.outcomes(table) == outcome).sum()) for outcome in (1, 0))
    if not goods or not bads:
        add = about(schema).add_button()
        raise Refusal(credit_words.needs_history(*outcome_words(schema), goods, bads), add)
    return table


async def learned(context: Context, dataset: Revealed[PredictingSchema]) -> learning.Learned:
    def learn(table: Cases) -> learning.Learned:
        return learning.learn(check_history(table), parts_of_loan(table.schema))

    return await context.derived(with_rows(dataset), "scorecard", learn, dataset.history_revision)


async def textbook(context: Context, dataset: Revealed[PredictingSchema]) -> adaboost.Model:
    def fit(table: Cases) -> adaboost.Model:
        return learning.textbook_model(check_history(table, textbook=True))

    return await context.derived(with_rows(dataset), "adaboost", fit, dataset.history_revision)


async def decisions(
    context: Context, dataset: Revealed[PredictingSchema], options: Options, applicants: Cases | None = None
) -> Decisions:
    """For `applicants`, or else for every open one."""
    model = await (textbook if options.buku else learned)(context, dataset)
    table = applicants or await context.table(dataset)

    def decide() -> Decisions:
        chosen = applicants or learning.open_applicants(table)
        return (
            TextbookDecisions(model, chosen)
            if isinstance(model, adaboost.Model)
            else ScorecardDecisions(model, chosen)
        )

    return await context.services.compute(len(table), decide)


async def chance_shown(context: Context, dataset: Revealed[PredictingSchema], row: Row) -> float | None:
    try:
        found = await decisions(context, dataset, Options(), Table.of(dataset.schema, [row]))
    except Refusal:
        return None
    return round(float(found.chances[0]), 4)
