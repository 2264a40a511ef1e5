"""The criteria of a file that tell its outcome too well to have been known beforehand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.credit.loan_headings import hints_at_outcome, part_of_loan
from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.rules import Basis
from core.credit import giveaways, learning
from core.credit.book import GOOD, CreditSchema
from core.data import Exclusion, Schema, Table


def history_size(rows: Table | None) -> int:
    return len(rows) - rows[GOOD].count(None) if rows else 0


def guarded(table: Table[Any], fields: Sequence[FileField], old: Table | None, answers: Answers) -> Schema:
    """The table's schema, with those criteria left out."""
    schema: CreditSchema = table.schema
    known, good = learning.history(table)
    # Once a dataset has a column and a history, whether to use it is its owner's choice.
    judged = (
        {column.slot for column in old.schema.columns} if old and history_size(old) >= len(good) else set()
    )
    on_trial = {
        column.name: (column, field)
        for field in fields
        if (column := field.column_in(schema)) and column.name in known and column.slot not in judged
        if field.why is not Basis.ANSWER
    }
    if not on_trial or not len(good):
        return schema
    unknown = {name for name, (_, field) in on_trial.items() if not field.sure}
    if schema.repayment:
        plain = giveaways.giveaways(known, good) & set(on_trial)
        others = {name: feature for name, feature in known.items() if name not in plain}
        doubted = giveaways.suspects(
            others, good, unknown - plain, [name for name in others if part_of_loan(name)]
        )
    else:
        # A score that is named after the decision is the decision.
        scores = {name: known[name] for name in unknown if hints_at_outcome(name)}
        plain = (giveaways.restatements(known, good) & unknown) | (
            giveaways.giveaways(scores, good) if scores else set()
        )
        doubted = []
    said = answers.need_each(Question(Topic.KNOWN, options=(NO, YES), guesses=dict.fromkeys(doubted, NO)))
    for name, (column, _) in on_trial.items():
        if said.get(name) == NO:
            schema = schema.with_changed(replace(column, left_out=Exclusion.AFTER_LOAN))
        elif name in plain:
            schema = schema.with_changed(replace(column, left_out=Exclusion.GIVEAWAY))
    return schema
