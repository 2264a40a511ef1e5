"""/urungkan and /riwayat."""

from dataclasses import replace

import numpy as np

from bot.commands import models
from bot.commands.targets import likely_kinds, no_more, one_kind, row_numbers
from bot.engine.access import Rank, may_see
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import rows as say
from bot.language.numbers import counted
from bot.language.refusal import Refusal
from bot.reading.options import KINDS, ROW, first_word, read_options
from bot.views.reply import Button, Reply
from bot.views.text import lines
from core import limits
from core.schema import Schema
from core.table import Table
from storage import datasets, history, ownership, rows
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action, Change

_PAGE = 15


async def undo(context: Context) -> Reply:
    if not context.incoming.press:
        no_more(context, context.arguments)
    change = await history.last_undoable(context.database, context.owner.id, context.author.id)
    dataset = change and await datasets.by_id(context.database, change.dataset_id)
    if not change or not dataset:
        raise Refusal(say.nothing_to_undo())
    if change.action in (Action.IMPORT, Action.SETTINGS, Action.OPEN):
        context.require(Rank.ADMIN)
    # An admin may take an import back in the group where they made it: that tells only its size.
    visible = may_see(dataset, context.rank, in_group=context.in_group)
    if change.action is not Action.OPEN and (visible or change.action is not Action.IMPORT):
        context.reveal(dataset)
    context.subject = dataset
    what = (
        _described(change)
        if context.audience
        else say.action(change.action, common.people(dataset.kind, change.added))
    )
    if context.incoming.press and context.arguments:
        # A button names its change, so a second tap cannot undo the one before.
        if (context.pinned and context.pinned.id, context.arguments) != (dataset.id, str(change.revision)):
            raise Refusal(say.not_the_last_change())
    elif await history.managed_since(context.database, context.owner.id, change):
        raise Refusal(
            say.undo_earlier(what, dataset.name), (common.undo_button(), f"/urungkan {change.revision}")
        )
    elif dataset.id not in [each.id for each in context.in_use()]:
        raise Refusal(
            say.undo_elsewhere(what, dataset.name), (common.undo_button(), f"/urungkan {change.revision}")
        )
    saved = await _take_back(context, dataset, change)
    history.mark_undone(context.work, change)
    return Reply(say.undone(what, saved.name, saved.row_count), brief=True)


async def _take_back(context: Context, dataset: Dataset, change: Change) -> Dataset:
    if change.action is Action.OPEN:
        return await context.save(dataset, Edit(Action.UNDO), closed=True)
    since = await history.standing_after(context.database, change)
    # What was removed before a dataset was opened was never meant for the group.
    if Action.OPEN in since and not dataset.closed:
        raise Refusal(say.opened_since())
    schema = _schema_before(dataset.schema, change, built_upon=bool(since))
    made = await rows.born_at(context.database, dataset, change.revision)
    ended = await rows.died_at(context.database, dataset, change.revision)
    if context.rank < Rank.ADMIN:
        context.require_author(ended.rows())
    now = await context.table(dataset)
    await context.compute(dataset, lambda: _check_untouched(made, ended, now))
    if dataset.row_count + len(ended) - len(made) > limits.ROWS:
        raise Refusal(say.dataset_full(limits.ROWS))
    await ownership.unpublish_handed_over(context.database, context.work, dataset, made, ended)
    if any(column.levels for column in schema.columns):
        standing = Table.joined(schema, [now.take(~np.isin(now.numbers, made.numbers)), ended])
        schema = standing.schema_as_it_stands()
    return await context.save(dataset, Edit(Action.UNDO, ended, made.numbers.tolist()), schema=schema)


async def show_history(context: Context) -> Reply:
    kind, rest = first_word(context.arguments, KINDS)
    # A dataset that has just been emptied is the one whose history is wanted.
    stored = [] if context.pinned else [each.kind for each in context.in_use()]
    kind = kind or one_kind(context, stored or likely_kinds(context), rest)
    dataset = context.dataset(kind)
    options = read_options(rest)
    page, numbers = options.hal, row_numbers(options.rest)
    models.check_options(context, options, f"hal {ROW}")
    if options.rest and len(numbers) != 1:
        raise Refusal(common.not_understood(options.rest, context.command))
    changes = await history.latest(
        context.database,
        dataset.id,
        min(page or dataset.revision, dataset.revision),
        _PAGE,
        next(iter(numbers), None),
    )
    if context.in_group:
        # A setting's words may quote what was removed before the group could see it.
        opened = await history.last_opened(context.database, dataset.id)
        changes = [replace(each, detail="") if each.revision < opened else each for each in changes]
    entries = [
        f"{say.local_time(change.at):%d/%m/%y %H:%M} {change.author.name or say.someone()} "
        f"{_described(change)}" + (f" ({say.was_undone()})" if change.undone else "")
        for change in changes
    ]
    if not entries:
        raise Refusal(
            common.no_such_row(options.rest, f"/{kind}") if numbers else common.empty(kind, dataset.name)
        )
    older = (
        [Button(say.older_button(), f"/riwayat {kind} {options.rest} hal={changes[-1].revision - 1}")]
        if changes[-1].revision > 1 and len(changes) == _PAGE
        else []
    )
    return Reply(
        lines(common.heading(say.history_title(), dataset.name), *entries), [older], replaces=bool(page)
    )


def _described(change: Change) -> str:
    count = change.added + change.changed + change.removed
    touched = f"#{change.first_number}" if count == 1 else counted(count, "baris", "row")
    if change.action is Action.IMPORT and change.changed:
        touched = say.new_and_changed(change.added, change.changed)
    return say.action(change.action, touched) + (f": {change.detail}" if change.detail else "")


def _check_untouched(made: Table, ended: Table, now: Table) -> None:
    """Undoing must not take someone else's later work with it."""
    places = now.numbers.searchsorted(made.numbers)
    gone = ~np.isin(made.numbers, now.numbers)
    back = np.isin(ended.numbers, now.numbers) & ~np.isin(ended.numbers, made.numbers)
    touched = [*made.numbers[gone], *ended.numbers[back]] or made.numbers[made.differs_from(now.take(places))]
    if len(touched):
        raise Refusal(say.changed_since(int(touched[0])))


def _schema_before(now: Schema, change: Change, *, built_upon: bool) -> Schema:
    """Categories and slots only ever grow, because old versions of rows point into them."""
    before, after = (_with_levels_of(now, schema) for schema in change.schemas or (now, now))
    if before == after:
        return now
    drops = {column.slot for column in after.columns} - {column.slot for column in before.columns}
    if after == now and not (drops and built_upon):
        return before
    if change.action is Action.SETTINGS:
        raise Refusal(say.changed_since(None))
    return now


def _with_levels_of(now: Schema, schema: Schema) -> Schema:
    latest = {column.slot: column for column in (*schema.columns, *now.columns)}
    columns = tuple(
        replace(column, levels=latest[column.slot].levels, hidden=latest[column.slot].hidden)
        for column in schema.columns
    )
    return replace(schema, columns=columns, width=now.width)


COMMANDS = [
    Command("urungkan", "undo", help.undo, undo),
    Command("riwayat", "history", help.history, show_history),
]
