"""/urungkan."""

import numpy as np

from bot.datasets import row_words as say
from bot.datasets.calls import Undo, undo_button
from bot.datasets.history_view import described
from bot.datasets.kinds import about, people
from bot.datasets.targets import no_more
from bot.engine import Context, Rank
from bot.ui import Refusal, Reply
from core.data import Table, limits
from storage import datasets, history, ownership, rows, undo_rules
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action, Change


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
    what = say.action(change.action, people(dataset.kind, change.added)) if size_only else described(change)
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
    if len(made) == len(ended) == 1:
        await about(schema).changed(context, dataset, made.row(0), ended.row(0))
    return await context.save(dataset, Edit(Action.UNDO, ended, made.numbers.tolist()), schema=schema)
