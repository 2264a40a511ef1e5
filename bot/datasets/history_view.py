"""/riwayat: who changed what, and from which value to which."""

from dataclasses import replace

from bot.datasets import dataset_words
from bot.datasets import row_words as say
from bot.datasets.calls import ShowHistory
from bot.datasets.kinds import about
from bot.datasets.targets import likely_kinds, one_kind, row_numbers
from bot.engine import Context
from bot.reading.dates import local_time
from bot.ui import MISSING, Button, Refusal, Reply, amount, common_words, counted, lines, shortened
from core.data import Row, Schema
from storage import history, rows
from storage.datasets import Revealed
from storage.history import Action, Change

_PAGE, _MOST_VALUES = 15, 16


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
    # What was changed or removed before the group could see it is not the group's to see.
    opened = await history.last_opened(context.database, dataset.id) if context.in_group else 0
    entries = []
    for change in changes:
        hidden = change.revision < opened
        what = described(replace(change, detail="") if hidden else change)
        when = f"{local_time(change.at):%d/%m/%y %H:%M} {change.author.name or say.someone()}"
        values = [] if hidden else await _old_and_new(context, dataset, change, next(iter(numbers), None))
        undone = f" ({say.was_undone()})" if change.undone else ""
        entries += [f"{when} {what}{undone}", *(f"   {each}" for each in values if each)]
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


def described(change: Change) -> str:
    count = change.added + change.changed + change.removed
    touched = f"#{change.first_number}" if count == 1 else counted(count, "baris", "row")
    if change.action is Action.IMPORT and change.changed:
        touched = say.new_and_changed(change.added, change.changed)
    return say.action(change.action, touched) + (f": {change.detail}" if change.detail else "")


async def _old_and_new(context: Context, dataset: Revealed, change: Change, number: int | None) -> list[str]:
    """Of the row that is asked about, or of the only one that the change touched."""
    if change.action is Action.SETTINGS and change.schemas:
        earlier = about(dataset.schema).setting_before(*change.schemas)
        return [say.earlier_value(earlier)] if earlier else []
    number = number or (change.first_number if change.changed == 1 and not change.added else None)
    versions = await rows.versions(context.database, dataset, number) if number and change.changed else {}
    before = [row for born, row in versions.items() if born < change.revision]
    if not before or change.revision not in versions:
        return []
    old, new = (_as_shown(dataset.schema, row) for row in (before[-1], versions[change.revision]))
    changed = [
        f"{name}: {shortened(old[name], 120) or MISSING} → {shortened(new[name], 120) or MISSING}"
        for name in new
        if old[name] != new[name]
    ]
    return [*changed[:_MOST_VALUES], common_words.and_more(len(changed), _MOST_VALUES)]


def _as_shown(schema: Schema, row: Row) -> dict[str, str]:
    fields = {each.label(): each.in_history(schema, row) for each in about(schema).all_fields}
    return fields | {column.name: amount(column, row.value(column)) for column in schema.stored}
