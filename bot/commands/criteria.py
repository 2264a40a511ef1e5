"""/kriteria."""

from collections.abc import Callable

from bot.commands.targets import likely_kinds, one_kind, undo_button
from bot.engine.access import Rank, may_see
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import criteria as say
from bot.language.refusal import Refusal
from bot.reading import criteria, packages
from bot.reading.options import KINDS, first_word
from bot.reading.words import vocabulary
from bot.views.reply import Button, Reply, in_rows
from bot.views.settings import schema_text
from bot.views.text import lines, paragraphs, shortened
from core.schema import Kind, Schema
from storage.datasets import Dataset

Change = Callable[[Schema, str], Schema]
_MOST_TOGGLES = 8
_LEARNING = (Kind.CUSTOMERS, Kind.GENERAL)
# Each change, the kinds of dataset it applies to, and its words.
_CHANGES: dict[str, tuple[Change, tuple[Kind, ...]]] = vocabulary(
    {
        (criteria.add, tuple(Kind)): "tambah, add",
        (criteria.remove, tuple(Kind)): "hapus, remove, delete",
        (criteria.switch_on, tuple(Kind)): "aktifkan, nyalakan, pakai, on, enable",
        (criteria.switch_off, tuple(Kind)): "matikan, nonaktifkan, off, disable",
        (criteria.add_ratio, _LEARNING): "rasio, ratio",
        (criteria.set_unit, _LEARNING): "satuan, unit",
        (criteria.set_gate, (Kind.CUSTOMERS,)): "syarat, gate",
        (packages.set_major, (Kind.PUPILS,)): "jurusan, major, majors, paket",
        (packages.set_subject, (Kind.PUPILS,)): "mapel, subject",
        (packages.set_weights, (Kind.PUPILS,)): "bobot, weight, weights",
    }
)


async def set_criteria(context: Context) -> Reply:
    kind, text = first_word(context.arguments, KINDS)
    if not text:
        dataset = context.dataset(kind or one_kind(context, likely_kinds(context), ""))
        return _shown(dataset, "")
    context.require(Rank.ADMIN)
    found, rest = first_word(text, _CHANGES)
    change, among = found or (criteria.set_cuts, _LEARNING)
    if kind and kind not in among:
        raise Refusal(common.not_understood(text, "kriteria"))
    dataset = context.dataset(kind or _kind_meant(context, change, rest, among, text))
    if change is packages.set_major and "=" not in rest and not dataset.row_count:
        change = packages.replace_majors
    saved = await context.save_schema(dataset, change(dataset.schema, rest))
    return _shown(saved, say.saved())


def _kind_meant(context: Context, change: Change, rest: str, among: tuple[Kind, ...], text: str) -> Kind:
    """The only one on which the change makes sense, or else ask."""

    def works(kind: Kind) -> bool:
        dataset = context.current(kind)
        try:
            return may_see(dataset, context.rank, in_group=context.in_group) and bool(
                change(dataset.schema, rest)
            )
        except Refusal:
            return False

    likely = likely_kinds(context, among)
    possible = list(filter(works, likely)) or list(filter(works, among))
    return one_kind(context, possible or likely[:1], text)


def _shown(dataset: Dataset, note: str) -> Reply:
    schema = dataset.schema
    heading = common.heading(say.title(pupils=dataset.kind is Kind.PUPILS), dataset.name)
    toggles = [
        Button(
            say.toggle_button(shortened(each.name, 16), on=bool(each.left_out)),
            f"/kriteria {dataset.kind} {'aktifkan' if each.left_out else 'matikan'} {each.name}",
        )
        for each in schema.columns
        if len(schema.columns) <= _MOST_TOGGLES and dataset.kind is not Kind.PUPILS
    ]
    undo = [undo_button(dataset.revision)] if note else []
    return Reply(
        paragraphs(lines(note, heading, schema_text(schema)), (say.how_to_change() if not note else "")),
        [*in_rows(toggles), undo],
        replaces=bool(note),
    )


COMMANDS = [Command("kriteria", "criteria", help.criteria, set_criteria)]
