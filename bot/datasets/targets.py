"""Which dataset and which rows a command means, asking where it could be several."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bot.datasets import dataset_words as say
from bot.datasets import row_words
from bot.datasets.calls import LoadExamples
from bot.datasets.kinds import DESCRIBED, about
from bot.engine import Context
from bot.reading import Call, key, tidy, unquoted
from bot.ui import Button, Refusal, common_words, title
from core.data import CLASS, Bools, Kind, Row, Table
from storage import rows
from storage.datasets import D, Dataset, Revealed

_NUMBERS = re.compile(r"#? ?[0-9]{1,9}(?:[\s,;#]++[0-9]{1,9})*+[\s,;]*")
_MOST_CHOICES = 8


def next_steps(kind: Kind) -> list[Button]:
    return [DESCRIBED[kind].run_button(), Button(say.list_button(), DESCRIBED[kind].listing())]


def which_kind(call: Any, kinds: Sequence[Kind] = tuple(Kind)) -> Refusal:
    """Offers the same call again, with each of these as its `kind`."""
    return Refusal(
        say.which_data(), *(Button(DESCRIBED[each].words.name(), replace(call, kind=each)) for each in kinds)
    )


def likely_kinds(context: Context, among: Sequence[Kind] = tuple(Kind)) -> list[Kind]:
    """What a command could mean when it does not say."""
    if context.pinned and context.pinned.kind in among:
        return [context.pinned.kind]
    stored = [dataset for dataset in context.in_use() if dataset.kind in among]
    kinds = [dataset.kind for dataset in stored if dataset.row_count] or [dataset.kind for dataset in stored]
    return sorted(kinds, key=list(Kind).index) or [kind for kind in among if DESCRIBED[kind].of_people]


def one_kind(call: Call, kinds: Sequence[Kind]) -> Kind:
    if len(kinds) > 1:
        raise which_kind(call, kinds)
    return kinds[0]


def named_kind(context: Context, call: Any, among: Sequence[Kind] = tuple(Kind)) -> Kind:
    """The call's `kind`, or the only one that can be meant."""
    kind: Kind | None = call.kind
    if kind and kind not in among:
        raise Refusal(common_words.not_for_this(context.arguments.split()[0], call.name))
    return kind or one_kind(call, likely_kinds(context, among))


def no_more(context: Context, rest: str) -> None:
    """Words that a command has no use for must not pass as if they had been heeded."""
    if rest:
        raise Refusal(common_words.not_for_this(rest, context.command))


def with_rows(dataset: D) -> D:
    if not dataset.row_count:
        offers = about(dataset.schema).add_button(), Button(say.example_button(), LoadExamples())
        raise Refusal(say.empty(dataset.kind, dataset.name), *offers)
    return dataset


def row_numbers(text: str) -> list[int]:
    """'#3 #4' or '3, 4'; empty if the text is anything else."""
    return list(dict.fromkeys(map(int, re.findall("[0-9]+", text)))) if _NUMBERS.fullmatch(text) else []


async def matching_rows(context: Context, dataset: Revealed, wanted: str) -> list[Row]:
    if numbers := row_numbers(wanted):
        return await rows.numbered(context.database, dataset, numbers)
    return await rows.named(context.database, dataset, tidy(unquoted(wanted)), _MOST_CHOICES + 1)


async def find_rows(
    context: Context, dataset: Revealed, wanted: str, again: Callable[[int], Call]
) -> list[Row]:
    """All the rows that are numbered, or the one that is named. `again` is the call for a chosen row."""
    found = await matching_rows(context, dataset, wanted)
    numbers = row_numbers(wanted)
    missing = sorted(set(numbers) - {row.number for row in found})
    if missing or not found:
        raise Refusal(row_words.no_such_row(f"#{missing[0]}" if missing else wanted, dataset.kind))
    if len(found) > 1 and not numbers:
        raise Refusal(
            row_words.which_row(wanted, more=len(found) > _MOST_CHOICES), *_choices(dataset, found, again)
        )
    return found


async def find_row(context: Context, dataset: Revealed, wanted: str, again: Callable[[int], Call]) -> Row:
    found = await find_rows(context, dataset, wanted, again)
    if len(found) > 1:
        raise Refusal(row_words.which_row(wanted, more=False), *_choices(dataset, found, again))
    return found[0]


def _choices(dataset: Dataset, found: list[Row], again: Callable[[int], Call]) -> list[Button]:
    standing = partial(about(dataset.schema).standing, dataset.schema)
    return [
        Button(f"{title(row, 24)} {standing(row)[:16]}".strip(), again(row.number))
        for row in found[:_MOST_CHOICES]
    ]


def in_class(rows: Table, wanted: str | None, *, may_be_empty: bool = False) -> Bools:
    if wanted is None:
        return np.ones(len(rows), dtype=bool)
    classes = sorted(set(rows[CLASS]) - {""})
    same = {name for name in classes if key(name) == key(wanted)}
    if not same and not may_be_empty:
        raise Refusal(row_words.no_such_class(wanted, classes))
    return np.array([name in same for name in rows[CLASS]], dtype=bool)
