"""/klasifikasi, and choosing what it predicts: the class column, and the class that is +1."""

import re
from dataclasses import replace

import numpy as np

from bot.credit.deciding import checked_options, decide
from bot.credit.spans import outcome_words
from bot.datasets.lookup import column_named
from bot.datasets.targets import with_rows
from bot.engine import Context, Rank
from bot.reading import Options, any_word, fold, in_quotes, key, unquoted
from bot.reading.assignments import assignments
from bot.teaching import study_words as say
from bot.teaching.calls import Classify
from bot.ui import Button, Refusal, Reply, plain
from core.data import Column, Kind, Table
from core.teaching.study import StudySchema, Target
from storage.datasets import Revealed

_NEGATIVE = any_word("tidak, bukan, belum, gagal, ditolak, macet, buruk, no, not, false, bad, fail")
_NAMES = {"target": "target", "positif": "positif", "positive": "positif"}


async def classify(context: Context, call: Classify) -> Reply:
    dataset = with_rows(context.dataset(Kind.GENERAL))
    options = checked_options(
        call, dataset.schema, of_one=bool(call.options.rest) and not is_choice(call.options.rest)
    )
    return await (choose if dataset.schema.target is None or is_choice(options.rest) else decide)(
        context, dataset, options
    )


def is_choice(text: str) -> bool:
    return bool(re.match(rf"({'|'.join(_NAMES)}) *(=|$)", text, re.IGNORECASE))


async def choose(context: Context, dataset: Revealed[StudySchema], options: Options) -> Reply:
    table, schema = await context.table(dataset), dataset.schema
    choice = options.rest if is_choice(options.rest) else ""
    given = assignments(choice, lambda name: _NAMES.get(key(name)), ["target", "positif"])[1]
    column = _column(table, given)
    words = {
        plain(value) if column.levels is None else column.levels[int(value)]: value
        for value in class_values(table, column.slot)
    }
    positive = next((word for word in words if fold(word) == fold(unquoted(given.get("positif", "")))), None)
    if positive is None and (len(words) > 2 or "positif" in given):
        chosen = {word: f"target={in_quotes(column.name)} positif={in_quotes(word)}" for word in words}
        offers = [
            Button(word[:30], Classify(replace(options.method, rest=rest))) for word, rest in chosen.items()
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
    then = Classify(replace(options.method, rest="" if choice else options.rest))
    return Reply(say.target_set(column.name, *outcome_words(schema)), then=[then])


def _column(table: Table[StudySchema], given: dict[str, str]) -> Column:
    schema = table.schema
    offers = target_offers(table)
    words = [column for column in schema.stored if not column.numeric and class_values(table, column.slot)]
    column = column_named(schema, given["target"]) if "target" in given else None
    if "target" not in given and (given or not schema.target):
        column = schema.at(schema.target.slot) if schema.target else words[0] if len(words) == 1 else None
    if column is None or column.ratio or not class_values(table, column.slot):
        raise Refusal(say.which_target(), *offers)
    return column


_MOST_CLASSES = 20


def class_values(table: Table, slot: int) -> list[float]:
    values = table.values[:, slot]
    found: list[float] = np.unique(values[~np.isnan(values)]).tolist()
    return found if 2 <= len(found) <= _MOST_CLASSES else []


def target_offers(table: Table) -> list[Button]:
    possible = [column for column in reversed(table.schema.stored) if class_values(table, column.slot)]
    if not possible:
        raise Refusal(say.no_target_column())
    return [
        Button(column.name[:30], Classify(Options(rest=f"target={in_quotes(column.name)}")))
        for column in sorted(possible, key=lambda each: each.numeric)[:8]
    ]
