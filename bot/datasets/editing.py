"""/ubah and /hapus."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.datasets import row_words as say
from bot.datasets.calls import DeleteRows, EditRow, OfKind, undo_button
from bot.datasets.fields import Field, Place, set_by_hand
from bot.datasets.kinds import about
from bot.datasets.lookup import column_with_word, place_named, place_names, with_text
from bot.datasets.row_view import card
from bot.datasets.targets import find_row, find_rows, likely_kinds, matching_rows, one_kind, with_rows
from bot.datasets.typed.lines import check_filled
from bot.engine import Context, Rank
from bot.reading import Options
from bot.reading.assignments import assignments, with_equals
from bot.ui import Button, Refusal, Reply, amount, in_rows, listed, paragraphs, title
from core.data import Row, Schema, Table
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action


def row_buttons(dataset: Revealed, row: Row) -> list[Sequence[Button]]:
    described, which = about(dataset.schema), f"#{row.number}"
    why = Button(say.why_button(), described.run(Options(rest=which)))
    change = Button(say.edit_button(), EditRow(dataset.kind, which))
    return [
        [] if dataset.officer else described.row_buttons(dataset.schema, row),
        [why, change, Button(say.delete_button(), DeleteRows(dataset.kind, which))],
    ]


async def edit(context: Context, call: EditRow) -> Reply:
    if call.seen and not context.incoming.press:
        call = EditRow(call.kind, replace(call, kind=None).arguments)
    dataset, text = await _dataset_meant(context, call)
    schema, kind = dataset.schema, dataset.kind
    wanted, changes = _split(schema, text)
    if not wanted:
        return context.ask(say.ask_which_to_edit(), EditRow(kind))
    rest = text.removeprefix(wanted).strip()
    old = row = await find_row(context, dataset, wanted, lambda number: EditRow(kind, f"#{number} {rest}"))
    context.require_author([row])
    about(schema).check_changeable(context, row)
    if not changes:
        sample = next((f"{each.name}={amount(each, row.value(each))}" for each in schema.stored), "nama=Ani")
        return context.ask(
            paragraphs(card(schema, row), say.ask_what_to_edit(sample)), EditRow(kind, f"#{row.number}")
        )
    fields = [place for place in changes if isinstance(place, Field)]
    context.require(max((each.who for each in fields), default=Rank.MEMBER))
    if other := about(schema).instead_of_edit(schema, row, changes):
        context.command = other.name
        return await context.run(other.arguments)
    if context.incoming.press and any(each.is_recorded(row) for each in fields):
        raise Refusal(say.already_recorded(row.number))
    for place, value in changes.items():
        schema, row = with_text(schema, row, place, value)
    check_filled(schema, row)
    if row.same_as(old):
        raise Refusal(say.unchanged())
    row, later = await about(schema).edited(context, dataset, old, set_by_hand(row, changes), call)
    names = ", ".join(schema.at(each).name if isinstance(each, int) else each.name for each in changes)
    saved = await context.save(
        dataset,
        Edit(Action.EDIT, Table.of(schema, [row]), [row.number], names, Table.of(schema, [old])),
        schema=schema,
    )
    await about(schema).changed(context, saved, old, row)
    text, buttons = (
        paragraphs(say.edited(), card(schema, row)),
        [*in_rows(later), [undo_button(saved.revision)]],
    )
    if missing := about(schema).missing_field(old, row):
        asked = context.ask(paragraphs(text, missing[1]), EditRow.setting(kind, row, missing[0].name, ""))
        return replace(asked, buttons=buttons)
    return Reply(text, buttons, brief=not later)


async def delete(context: Context, call: DeleteRows) -> Reply:
    dataset, wanted = await _dataset_meant(context, call)
    if not wanted:
        return context.ask(say.ask_which_to_delete(), DeleteRows(dataset.kind))
    rows = await find_rows(context, dataset, wanted, lambda number: DeleteRows(dataset.kind, f"#{number}"))
    context.require_author(rows)
    for row in rows:
        about(dataset.schema).check_changeable(context, row)
    saved = await context.save(dataset, Edit(Action.DELETE, retire=[row.number for row in rows]))
    undo = undo_button(saved.revision)
    return Reply(say.deleted(listed(list(map(title, rows)))), [[undo]], brief=True)


def _split(schema: Schema, text: str) -> tuple[str, dict[Place, str]]:
    def find(name: str) -> Place | None:
        found = about(schema).detail_named(schema, name) or place_named(schema, name)
        partly = None if found is not None or about(schema).of_subjects else column_with_word(schema, name)
        return partly.slot if partly and not partly.ratio else found

    for each in (each for each in about(schema).fields if each.free_text):
        if len(parts := re.split(rf"(?i)[\s,;](?:{'|'.join(each.names)}) *[=:]", text, maxsplit=1)) > 1:
            wanted, changes = _split(schema, parts[0])
            return wanted, changes | {each: parts[1].strip()}
    row, _, rest = text.partition(" ")
    paired = with_equals(rest, lambda name: find(name) is not None, any_value=row.startswith("#"))
    return assignments(f"{row} {paired}".strip(), find, place_names(schema))


async def _dataset_meant(context: Context, call: OfKind) -> tuple[Revealed, str]:
    """The one that is named, or the only one that has this row and these columns."""
    kind, text = call.kind, call.text
    if kind is None:
        kinds = likely_kinds(context)
        possible = [
            each
            for each in kinds
            if text and len(kinds) > 1 and await _has(context, context.current(each), text)
        ]
        kind = one_kind(call, possible or kinds)
    dataset = with_rows(context.dataset(kind))
    # In "Siswa A" the first word is part of the name.
    if text[:1].isalpha() and await _has(context, dataset, context.arguments):
        text = context.arguments
    return dataset, text


async def _has(context: Context, dataset: Dataset, text: str) -> bool:
    if not context.may_see(dataset):
        return False
    try:
        return bool(await matching_rows(context, context.peek(dataset), _split(dataset.schema, text)[0]))
    except Refusal:
        return False
