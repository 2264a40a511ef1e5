"""What `/evaluasi` found."""

import numpy as np

from bot.language import credit
from bot.language import evaluation as say
from bot.language.numbers import number, percent
from bot.views.criteria import in_a_sentence, outcome_words
from bot.views.text import amount, lines, paragraphs, table
from core import evaluation
from core.credit import Trial
from core.evaluation import Worth
from core.schema import Column, Schema
from core.table import Floats

_MOST_GROUPS = 8


def evaluation_text(schema: Schema, trial: Trial, *, cutoff_is_set: bool) -> str:
    good, bad = in_a_sentence(schema)
    methods = [trial.accepted, trial.votes > 0, np.ones_like(trial.good)]
    rates = [evaluation.rates(accepted, trial.good) for accepted in methods]
    figures = [
        [name, number(100 * each.caught, 0), number(100 * each.turned_away, 0)]
        for name, each in zip(say.method_names(schema.kind), rates, strict=True)
    ]
    card, textbook = (evaluation.auc(scores, trial.good) for scores in (trial.points, trial.votes))
    return paragraphs(
        say.useful() if evaluation.worth(trial.points, trial.good) is Worth.USEFUL else credit.guessing(),
        lines(
            say.in_plain_words(schema.kind, good, bad, rates[0], trial.cutoff),
            (say.stand_in_cutoff() if not cutoff_is_set else ""),
        ),
        table([say.table_header(schema.kind), *figures]),
        say.auc(card, textbook, accuracy=float((trial.accepted == trial.good).mean())),
        lines(
            say.method(schema.kind, len(trial.good)),
            say.copies(int((~trial.distinct).sum())),
            say.without_gates() if schema.gates else "",
        ),
    )


def by_sex_text(schema: Schema, trial: Trial, column: Column, values: Floats) -> str:
    groups = [
        (amount(column, value), values == value)
        for value in np.unique(values[~np.isnan(values)])[:_MOST_GROUPS]
    ]
    rows = [
        [name, number(among.sum()), percent(trial.accepted[among].mean()), percent(trial.good[among].mean())]
        for name, among in groups
    ]
    return paragraphs(
        table([say.by_sex_header(outcome_words(schema)[0]), *rows]),
        say.by_sex_note(used=column.left_out is None),
    )
