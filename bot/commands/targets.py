"""Which dataset and which rows a command means, asking where it could be several."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.context import Context
from bot.language import common as say
from bot.language.refusal import Refusal
from bot.reading.options import KINDS, first_word
from bot.reading.words import tidy, unquoted
from bot.views.reply import Button
from bot.views.rows import standing
from bot.views.text import title
from core.schema import Kind
from core.table import Row
from storage import chats, rows
from storage.datasets import Dataset

_NUMBERS = re.compile(r"#? ?[0-9]{1,9}(?:[\s,;#]++[0-9]{1,9})*+[\s,;]*")
_MOST_CHOICES = 8


class Commands(NamedTuple):
    add: str
    list: str
    run: str


COMMANDS_OF = {
    Kind.CUSTOMERS: Commands("/tambah_pelanggan", "/pelanggan", "/nilai_kredit"),
    Kind.PUPILS: Commands("/tambah_siswa", "/siswa", "/jurusan"),
    Kind.GENERAL: Commands("/tambah", "/data", "/klaster"),
}


def next_steps(kind: Kind) -> list[Button]:
    return [
        Button(say.run_button(kind), COMMANDS_OF[kind].run),
        Button(say.list_button(), COMMANDS_OF[kind].list),
    ]


def kind_offers(command: str, rest: str = "", kinds: Sequence[Kind] = tuple(Kind)) -> list[tuple[str, str]]:
    return [(say.kind_name(kind), f"{command} {kind} {rest}".strip()) for kind in kinds]


def likely_kinds(context: Context, among: Sequence[Kind] = tuple(Kind)) -> list[Kind]:
    """What a command could mean when it does not say."""
    if context.pinned and context.pinned.kind in among:
        return [context.pinned.kind]
    stored = [dataset for dataset in context.in_use() if dataset.kind in among]
    kinds = [dataset.kind for dataset in stored if dataset.row_count] or [dataset.kind for dataset in stored]
    return sorted(kinds, key=list(Kind).index) or [kind for kind in among if kind is not Kind.GENERAL]


def one_kind(context: Context, kinds: Sequence[Kind], rest: str, verb: str = "") -> Kind:
    if len(kinds) > 1:
        raise Refusal(say.which_data(), *kind_offers(f"/{context.command} {verb}".strip(), rest, kinds))
    return kinds[0]


def named_kind(
    context: Context, text: str, among: Sequence[Kind] = tuple(Kind), verb: str = ""
) -> tuple[Kind, str]:
    """The kind that `text` starts with, or the only one that can be meant; and the rest of the text."""
    kind, rest = first_word(text, KINDS)
    if kind and kind not in among:
        raise Refusal(say.not_for_this(text.split()[0], context.command))
    return kind or one_kind(context, likely_kinds(context, among), rest, verb), rest


def no_more(context: Context, rest: str) -> None:
    """Words that a command has no use for must not pass as if they had been heeded."""
    if rest:
        raise Refusal(say.not_for_this(rest, context.command))


async def class_title(context: Context, dataset: Dataset) -> str:
    """A group's dataset, as someone who is in several classes knows it."""
    group = await chats.read(context.database, dataset.chat_id)
    return " · ".join(filter(None, (dataset.name, group.title)))


def filled(dataset: Dataset) -> Dataset:
    if not dataset.row_count:
        add = (say.add_button(dataset.kind), COMMANDS_OF[dataset.kind].add)
        raise Refusal(say.empty(dataset.kind, dataset.name), add, (say.example_button(), "/contoh"))
    return dataset


def row_numbers(text: str) -> list[int]:
    """'#3 #4' or '3, 4'; empty if the text is anything else."""
    return list(dict.fromkeys(map(int, re.findall("[0-9]+", text)))) if _NUMBERS.fullmatch(text) else []


async def matching_rows(context: Context, dataset: Dataset, wanted: str) -> list[Row]:
    if numbers := row_numbers(wanted):
        return await rows.numbered(context.database, dataset, numbers)
    return await rows.named(context.database, dataset, tidy(unquoted(wanted)), _MOST_CHOICES + 1)


async def find_rows(context: Context, dataset: Dataset, wanted: str, again: str, tail: str = "") -> list[Row]:
    """All the rows that are numbered, or the one that is named.

    A choice runs `again`, the row, then `tail`.
    """
    found = await matching_rows(context, dataset, wanted)
    numbers = row_numbers(wanted)
    missing = sorted(set(numbers) - {row.number for row in found})
    if missing or not found:
        raise Refusal(
            say.no_such_row(f"#{missing[0]}" if missing else wanted, COMMANDS_OF[dataset.kind].list)
        )
    if len(found) > 1 and not numbers:
        raise Refusal(
            say.which_row(wanted, more=len(found) > _MOST_CHOICES), *_choices(dataset, found, again, tail)
        )
    return found


async def find_row(context: Context, dataset: Dataset, wanted: str, again: str, tail: str = "") -> Row:
    found = await find_rows(context, dataset, wanted, again, tail)
    if len(found) > 1:
        raise Refusal(say.which_row(wanted, more=False), *_choices(dataset, found, again, tail))
    return found[0]


def _choices(dataset: Dataset, found: list[Row], again: str, tail: str) -> list[tuple[str, str]]:
    return [
        (
            f"{title(row, 24)} {standing(dataset.schema, row)[:16]}".strip(),
            f"{again} #{row.number} {tail}".strip(),
        )
        for row in found[:_MOST_CHOICES]
    ]


def undo_button(revision: int) -> Button:
    return Button(say.undo_button(), f"/urungkan {revision}")
