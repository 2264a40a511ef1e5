"""/ubah and /hapus."""

import math
import re
import time
from collections.abc import Sequence
from dataclasses import replace

from bot.commands import models
from bot.commands.targets import (
    COMMANDS_OF,
    filled,
    find_row,
    find_rows,
    likely_kinds,
    matching_rows,
    one_kind,
    undo_button,
)
from bot.engine.access import Rank, may_see
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import credit, help
from bot.language import rows as say
from bot.language.numbers import listed
from bot.language.refusal import Refusal
from bot.reading.fields import (
    DECISION,
    PLACEMENT,
    assignments,
    field_label,
    field_named,
    field_names,
    with_equals,
    with_field,
)
from bot.reading.lines import check_filled
from bot.reading.options import KINDS, first_word
from bot.views.reply import Button, Reply
from bot.views.rows import card
from bot.views.text import amount, paragraphs, title
from core import table
from core.schema import Kind, Schema
from core.table import Row, Table
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action


def record_buttons(schema: Schema, row: Row, chance: float = math.nan) -> list[Button]:
    """One tap for an officer's decision and, later, one for how the loan went."""
    if schema.kind is not Kind.CUSTOMERS or row.good is not None:
        return []
    start = f"/ubah pelanggan #{row.number}"
    if row.notes.decision is None:
        # The history may change before the tap, so the button remembers the chance beside it.
        shown = "" if math.isnan(chance) else f" @{chance:.4f}"
        return [
            Button(credit.decide_button(accept=accept), f"{start} keputusan={word}{shown}")
            for accept, word in ((True, "diterima"), (False, "ditolak"))
        ]
    words = (
        (schema.outcome.good, schema.outcome.bad)
        if row.notes.decision.accepted or not schema.outcome.repayment
        else ()
    )
    return [Button(f"{say.outcome_label()}: {word}", f"{start} hasil={word}") for word in words]


def row_buttons(dataset: Dataset, row: Row) -> list[Sequence[Button]]:
    why = Button(say.why_button(), f"{COMMANDS_OF[dataset.kind].run} #{row.number}")
    change = Button(say.edit_button(), f"/ubah {dataset.kind} #{row.number}")
    return [
        record_buttons(dataset.schema, row),
        [why, change, Button(say.delete_button(), f"/hapus {dataset.kind} #{row.number}")],
    ]


async def edit(context: Context) -> Reply:
    shown = re.search(r" @([01]\.[0-9]{4})$", context.arguments) if context.incoming.press else None
    context.arguments = context.arguments.removesuffix(shown[0] if shown else "")
    dataset, text = await _dataset_meant(context)
    schema = dataset.schema
    wanted, changes = _split(schema, text)
    if not wanted:
        return context.ask(say.ask_which_to_edit(), dataset.kind)
    old = row = await find_row(
        context, dataset, wanted, f"/ubah {dataset.kind}", text.removeprefix(wanted).strip()
    )
    context.require_author([row])
    if not changes:
        sample = (
            f"{schema.stored[0].name}={amount(schema.stored[0], row.value(schema.stored[0]))}"
            if schema.stored
            else "nama=Ani"
        )
        return context.ask(
            paragraphs(card(schema, row), say.ask_what_to_edit(sample)), f"{dataset.kind} #{row.number}"
        )
    if PLACEMENT in changes:
        context.require(Rank.ADMIN)
    taken = {
        DECISION: row.notes.decision is not None or row.good is not None,
        table.OUTCOME: row.good is not None,
    }
    if context.incoming.press and any(taken.get(field) for field in changes):
        raise Refusal(say.already_recorded(row.number))
    for field, value in changes.items():
        schema, row = with_field(schema, row, field, value)
    check_filled(schema, row)
    if row.same_as(old):
        raise Refusal(say.unchanged())
    notes = replace(row.notes, by_hand=tuple(sorted({*row.notes.by_hand, *changes} - {DECISION, PLACEMENT})))
    if notes.decision and notes.decision != old.notes.decision:
        today = say.local_time(time.time()).date().isoformat()
        chance = float(shown[1]) if shown else await models.chance_shown(context, dataset, old)
        notes = replace(
            notes, decision=replace(notes.decision, date=today, author=context.author.name, chance=chance)
        )
    row = replace(row, notes=notes)
    saved = await context.save(
        dataset,
        Edit(
            Action.EDIT,
            Table.of(schema, [row]),
            [row.number],
            ", ".join(field_label(schema, field) for field in changes),
        ),
        schema=schema,
    )
    undo = undo_button(saved.revision)
    later = record_buttons(schema, row) if notes.decision else []
    return Reply(paragraphs(say.edited(), card(schema, row)), [later, [undo]], brief=not later)


async def delete(context: Context) -> Reply:
    dataset, wanted = await _dataset_meant(context)
    if not wanted:
        return context.ask(say.ask_which_to_delete(), dataset.kind)
    rows = await find_rows(context, dataset, wanted, f"/hapus {dataset.kind}")
    context.require_author(rows)
    saved = await context.save(dataset, Edit(Action.DELETE, retire=[row.number for row in rows]))
    undo = undo_button(saved.revision)
    return Reply(say.deleted(listed(list(map(title, rows)))), [[undo]], brief=True)


def _split(schema: Schema, text: str) -> tuple[str, dict[int, str]]:
    row, _, rest = text.partition(" ")
    paired = with_equals(
        rest, lambda name: field_named(schema, name) is not None, any_value=row.startswith("#")
    )
    return assignments(f"{row} {paired}".strip(), lambda name: field_named(schema, name), field_names(schema))


async def _dataset_meant(context: Context) -> tuple[Dataset, str]:
    """The one that is named, or the only one that has this row and these columns."""
    kind, text = first_word(context.arguments, KINDS)
    if kind is None:
        kinds = likely_kinds(context)
        possible = [
            each
            for each in kinds
            if text and len(kinds) > 1 and await _has(context, context.current(each), text)
        ]
        kind = one_kind(context, possible or kinds, text)
    dataset = filled(context.dataset(kind))
    # In "Siswa A" the first word is part of the name.
    if text[:1].isalpha() and await _has(context, dataset, context.arguments):
        text = context.arguments
    return dataset, text


async def _has(context: Context, dataset: Dataset, text: str) -> bool:
    if not may_see(dataset, context.rank, in_group=context.in_group):
        return False
    try:
        return bool(await matching_rows(context, dataset, _split(dataset.schema, text)[0]))
    except Refusal:
        return False


COMMANDS = [Command("ubah", "edit", help.edit, edit), Command("hapus", "delete", help.delete, delete)]
