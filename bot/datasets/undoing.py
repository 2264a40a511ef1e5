"""/urungkan and /riwayat."""

from dataclasses import replace

import numpy as np

from bot.datasets import dataset_words
from bot.datasets import row_words as say
from bot.datasets.calls import ShowHistory, Undo, undo_button
from bot.datasets.kinds import people
from bot.datasets.targets import likely_kinds, no_more, one_kind, row_numbers
from bot.engine import Context, Rank
from bot.ui import Button, Refusal, Reply, common_words, counted, lines
from core.data import Table, limits
from storage import datasets, history, ownership, rows, undo_rules
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action, Change

_PAGE = 15


async def undo(context: Context, call: Undo) -> Reply:
    if not context.incoming.press:
        no_more(context, call.text)
    change = await history.last_undoable(context.database, context.owner.id, context.author.id)
    dataset = change and await datasets.by_id(context.database, change.dataset_id)
    if not change or not dataset:
        raise Refusal(say.nothing_to_undo())
    if change.action in (Action.IMPORT, Action.SETTINGS, Action.OPEN):
        context.require(Rank.ADMIN)
    # An admin may take an import back in the group where they made it: that tells only its size.
    size_only = change.action is Action.IMPORT and not context.may_see(dataset)
    if change.action is not Action.OPEN and not size_only:
        context.reveal(dataset)
    context.subject = dataset
    what = say.action(change.action, people(dataset.kind, change.added)) if size_only else _described(change)
    if call.text:
        if (context.pinned and context.pinned.id, call.text) != (dataset.id, str(change.revision)):
            raise Refusal(say.not_the_last_change())
    elif await history.managed_since(context.database, context.owner.id, change):
        raise Refusal(say.undo_earlier(what, dataset.name), undo_button(change.revision))
    elif dataset.id not in [each.id for each in context.in_use()]:
        raise Refusal(say.undo_elsewhere(what, dataset.name), undo_button(change.revision))
    saved = await _take_back(context, context.peek(dataset), change)
    history.mark_undone(context.work, change)
    return Reply(say.undone(what, saved.name, saved.row_count), brief=True)


async def _take_back(context: Context, dataset: Revealed, change: Change) -> Dataset:
    if change.action is Action.OPEN:
        return await context.save(dataset, Edit(Action.UNDO), closed=True)
    since = await history.standing_after(context.database, change)
    # What was removed before a dataset was opened was never meant for the group.
    if Action.OPEN in since and not dataset.closed:
        raise Refusal(say.opened_since())
    schema = undo_rules.schema_before(dataset.schema, change, built_upon=bool(since))
    if schema is None:
        raise Refusal(say.changed_since(None))
    made = await rows.born_at(context.database, dataset, change.revision)
    ended = await rows.died_at(context.database, dataset, change.revision)
    if context.rank < Rank.ADMIN:
        context.require_author(ended.rows())
    now = await context.table(dataset)
    if touched := await context.compute(dataset, lambda: undo_rules.first_touched(made, ended, now)):
        raise Refusal(say.changed_since(touched))
    if dataset.row_count + len(ended) - len(made) > limits.ROWS:
        raise Refusal(say.dataset_full(limits.ROWS))
    await ownership.unpublish_handed_over(context.database, context.work, dataset, made, ended)
    if any(column.levels for column in schema.columns):
        standing = Table.joined(schema, [now.take(~np.isin(now.numbers, made.numbers)), ended])
        schema = standing.schema_as_it_stands()
    return await context.save(dataset, Edit(Action.UNDO, ended, made.numbers.tolist()), schema=schema)


async def show_history(context: Context, call: ShowHistory) -> Reply:
    # A dataset that has just been emptied is the one whose history is wanted.
    stored = [] if context.pinned else [each.kind for each in context.in_use()]
    kind = call.kind or one_kind(call, stored or likely_kinds(context))
    dataset = context.dataset(kind)
    options = call.options
    page, numbers = options.hal, row_numbers(options.rest)
    if options.rest and len(numbers) != 1:
        raise Refusal(common_words.not_understood(options.rest, context.command))
    up_to = min(page or dataset.revision, dataset.revision)
    changes = await history.latest(context.database, dataset, up_to, _PAGE, next(iter(numbers), None))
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
            say.no_such_row(options.rest, kind) if numbers else dataset_words.empty(kind, dataset.name)
        )
    older = (
        [Button(say.older_button(), ShowHistory(kind, replace(options, hal=changes[-1].revision - 1)))]
        if changes[-1].revision > 1 and len(changes) == _PAGE
        else []
    )
    return Reply(
        lines(common_words.heading(say.history_title(), dataset.name), *entries), [older], replaces=bool(page)
    )


def _described(change: Change) -> str:
    count = change.added + change.changed + change.removed
    touched = f"#{change.first_number}" if count == 1 else counted(count, "baris", "row")
    if change.action is Action.IMPORT and change.changed:
        touched = say.new_and_changed(change.added, change.changed)
    return say.action(change.action, touched) + (f": {change.detail}" if change.detail else "")
