"""Choosing what `/klasifikasi` predicts: the class column, and the class that is +1."""

import re
from dataclasses import replace

from bot.commands import models
from bot.engine.access import Rank
from bot.engine.context import Context
from bot.language import credit as say
from bot.language.numbers import plain
from bot.language.refusal import Refusal
from bot.reading.fields import assignments
from bot.reading.headers import column_named
from bot.reading.options import Options
from bot.reading.words import any_word, fold, in_quotes, key, unquoted
from bot.views.criteria import outcome_words
from bot.views.reply import Reply
from core.schema import Column, Target
from core.table import Table
from storage.datasets import Dataset

_NEGATIVE = any_word("tidak, bukan, belum, gagal, ditolak, macet, buruk, no, not, false, bad, fail")
_NAMES = {"target": "target", "positif": "positif", "positive": "positif"}


def is_choice(text: str) -> bool:
    return bool(re.match(rf"({'|'.join(_NAMES)}) *(=|$)", text, re.IGNORECASE))


async def choose(context: Context, dataset: Dataset, options: Options) -> Reply:
    table, schema = await context.table(dataset), dataset.schema
    choice = options.rest if is_choice(options.rest) else ""
    given = assignments(choice, lambda name: _NAMES.get(key(name)), ["target", "positif"])[1]
    column = _column(table, given)
    words = {
        plain(value) if column.levels is None else column.levels[int(value)]: value
        for value in models.class_values(table, column.slot)
    }
    positive = next((word for word in words if fold(word) == fold(unquoted(given.get("positif", "")))), None)
    if positive is None and (len(words) > 2 or "positif" in given):
        offers = [
            (
                word[:30],
                f"/klasifikasi {options.method} target={in_quotes(column.name)} positif={in_quotes(word)}",
            )
            for word in words
        ]
        raise Refusal(say.which_positive(column.name), *offers)
    # Of two classes either may be +1: the answers are the same, with their signs turned.
    positive = positive or (
        max(words, key=words.__getitem__)
        if column.numeric
        else min(words, key=lambda word: bool(_NEGATIVE.search(key(word))))
    )
    context.require(Rank.ADMIN)
    schema = replace(schema, target=Target(column.slot, words[positive]))
    await context.save_schema(dataset, schema)
    then = f"/klasifikasi {options.method} {'' if choice else options.rest}"
    return Reply(say.target_set(column.name, *outcome_words(schema)), then=[then])


def _column(table: Table, given: dict[str, str]) -> Column:
    schema = table.schema
    offers = models.target_offers(table)
    words = [
        column for column in schema.stored if not column.numeric and models.class_values(table, column.slot)
    ]
    column = column_named(schema, given["target"]) if "target" in given else None
    if "target" not in given and (given or not schema.target):
        column = schema.at(schema.target.slot) if schema.target else words[0] if len(words) == 1 else None
    if column is None or column.ratio or not models.class_values(table, column.slot):
        raise Refusal(say.which_target(), *offers)
    return column
