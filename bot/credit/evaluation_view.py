"""What `/evaluasi` found."""

import numpy as np

from bot.credit import credit_words
from bot.credit import evaluation_words as say
from bot.credit.spans import in_a_sentence, outcome_words
from bot.datasets.kinds import people
from bot.ui import amount, bold, lines, number, paragraphs, percent, table
from core.credit import evaluation
from core.credit.book import CreditSchema
from core.credit.evaluation import Worth
from core.credit.predicting import PredictingSchema
from core.credit.trial import Trial
from core.data import Column, Floats

_MOST_GROUPS = 8


def evaluation_text(schema: PredictingSchema, trial: Trial, *, cutoff_is_set: bool) -> str:
    methods = [trial.accepted, trial.votes > 0, np.ones_like(trial.good)]
    rates = [evaluation.rates(accepted, trial.good, trial.weights) for accepted in methods]
    figures = [
        [name, number(100 * each.caught, 0), number(100 * each.turned_away, 0)]
        for name, each in zip([*say.method_names(), say.everyone()], rates, strict=True)
    ]
    caught, lost = map(bold, figures[0][1:])
    card, textbook = (
        evaluation.auc(scores, trial.good, trial.weights) for scores in (trial.points, trial.votes)
    )
    return paragraphs(
        say.useful()
        if evaluation.worth(trial.points, trial.good, trial.weights) is Worth.USEFUL
        else credit_words.guessing(),
        lines(
            say.at_cutoff(trial.cutoff),
            say.mistakes(people(schema.kind, 100), *in_a_sentence(schema), caught, lost),
            say.stand_in_cutoff() if not cutoff_is_set else "",
        ),
        table([say.table_header(), *figures]),
        say.auc(
            card, textbook, accuracy=float(np.average(trial.accepted == trial.good, weights=trial.weights))
        ),
        say.on_later_loans(later.tally(), auc.value, in_a_sentence(schema)[1])
        if (later := trial.later) and (auc := later.auc())
        else "",
        lines(
            say.method(schema.kind, len(trial.good)),
            say.copies(trial.copied),
            say.by_their_age() if (trial.weights < 1).any() else "",
            say.not_the_locked_card() if isinstance(schema, CreditSchema) and schema.locked else "",
            say.without_gates() if schema.gates else "",
        ),
    )


def by_sex_text(schema: PredictingSchema, trial: Trial, column: Column, values: Floats) -> str:
    groups = [
        (amount(column, value), values == value)
        for value in np.unique(values[~np.isnan(values)])[:_MOST_GROUPS]
    ]
    rows = [
        [
            name,
            number(among.sum()),
            percent(trial.accepted[among].mean()),
            percent(float(np.average(trial.good[among], weights=trial.weights[among]))),
        ]
        for name, among in groups
    ]
    return paragraphs(
        table([say.by_sex_header(outcome_words(schema)[0]), *rows]),
        say.by_sex_note(used=column.left_out is None),
    )
