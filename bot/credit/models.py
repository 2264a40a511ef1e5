"""The fitted models that commands share, or the refusal that says what a dataset still lacks."""

from collections.abc import Callable
from typing import TypeVar

from bot.credit import credit_words, versions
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
from core.credit.borrowers import BadBorrowers
from core.credit.predicting import Cases, PredictingSchema
from storage.datasets import Revealed

T = TypeVar("T")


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


def history_of(table: Cases) -> learning.History:
    return learning.sound_history(check_history(table), parts_of_loan(table.schema))


async def of_history(
    context: Context, dataset: Revealed[PredictingSchema], name: str, build: Callable[[Cases], T]
) -> T:
    return await context.derived(context.whole(with_rows(dataset)), name, build, dataset.history_revision)


async def proposed(context: Context, dataset: Revealed[PredictingSchema]) -> learning.Learned:
    """The card that the data gives now."""
    return await of_history(context, dataset, "scorecard", lambda table: learning.learn(history_of(table)))


async def learned(context: Context, dataset: Revealed[PredictingSchema]) -> learning.Learned:
    """The card in force."""
    locked = await versions.in_force(context, dataset)
    return locked.learned if locked else await proposed(context, dataset)


async def textbook(context: Context, dataset: Revealed[PredictingSchema]) -> adaboost.Model:
    def fit(table: Cases) -> adaboost.Model:
        return learning.textbook_model(check_history(table, textbook=True))

    return await of_history(context, dataset, "adaboost", fit)


async def decisions(
    context: Context, dataset: Revealed[PredictingSchema], options: Options, applicants: Cases | None = None
) -> Decisions:
    """For `applicants`, or else for every open one."""
    model = await (textbook if options.buku else learned)(context, dataset)
    table = applicants or await context.table(dataset)
    # Another's loan is no officer's to know of.
    warns = dataset.schema.repayment and not dataset.officer
    earlier = await of_history(context, dataset, "bad borrowers", BadBorrowers) if warns else None

    def decide() -> Decisions:
        chosen = applicants or learning.open_applicants(table)
        return (
            TextbookDecisions(model, chosen)
            if isinstance(model, adaboost.Model)
            else ScorecardDecisions(model, chosen, earlier)
        )

    return await context.services.compute(len(table), decide)
