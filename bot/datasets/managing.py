"""/dataset."""

from dataclasses import replace
from itertools import groupby

from bot.datasets import dataset_words as say
from bot.datasets import erasing
from bot.datasets.calls import DatasetVerb, ManageDatasets, upload_button
from bot.datasets.kinds import DESCRIBED
from bot.datasets.targets import named_kind, next_steps, which_kind
from bot.engine import COPY_LINK, FIRST_NAME, Confirming, Context, Rank
from bot.reading import key, unquoted
from bot.reading.values import read_name
from bot.ui import Button, Refusal, Reply, bold, counted, in_rows, lines, paragraphs, shortened
from core.data import Kind
from core.kinds import STARTING_SCHEMAS
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

_MOST_BUTTONS = 20


class Opening(Confirming, tag="opening"):
    revision: int

    async def confirmed(self, context: Context) -> Reply:
        dataset = context.pinned and _openable(context.pinned)
        if not dataset or dataset.revision != self.revision:
            raise Refusal(say.changed_while_asking())
        schema = (await context.table(context.peek(dataset))).schema_as_it_stands()
        await context.save(dataset, Edit(Action.OPEN), closed=False, schema=schema)
        return Reply(say.opened(dataset.name), [next_steps(dataset.kind)], replaces=True)


async def manage(context: Context, call: ManageDatasets) -> Reply:
    if not call.arguments:
        return await _list(context)
    if call.verb is not DatasetVerb.COPY:
        context.require(Rank.ADMIN)
    if call.verb is DatasetVerb.NEW:
        return await _create(context, call)
    if call.verb is DatasetVerb.RENAME:
        return await _rename(context, call)
    if call.verb in (DatasetVerb.USE, None):
        return await _switch(context, call)
    if call.verb in (DatasetVerb.LOCK, DatasetVerb.OPEN) and (reply := await _lock_or_unlock(context, call)):
        return reply
    dataset = await _meant(context, call)
    if call.verb is DatasetVerb.DELETE:
        return erasing.confirm(context, dataset)
    if not context.in_group and not context.visiting:
        raise Refusal(say.only_in_groups())
    if call.verb is DatasetVerb.COPY:
        link = context.link(f"{COPY_LINK}{context.reveal(dataset).id}")
        return Reply(say.copy_offer(dataset.name), [[Button(say.copy_button(), url=link)]])
    if call.verb is DatasetVerb.CLOSE:
        await context.save(dataset, Edit(Action.MANAGE), closed=True)
        return Reply(say.closed(dataset.name), [[context.private_view(dataset)]] if context.in_group else [])
    context.subject = _openable(dataset)
    return Opening(dataset.revision).ask(
        context, say.confirm_opening(dataset.name, dataset.row_count), say.open_button()
    )


async def _lock_or_unlock(context: Context, call: ManageDatasets) -> Reply | None:
    """With no name, all that are in use. None where "buka" means a closed dataset."""
    if not context.in_group and not context.visiting:
        raise Refusal(say.only_in_groups())
    locking, named = call.verb is DatasetVerb.LOCK, bool(call.kind or call.text or context.visiting)
    meant = [await _meant(context, call)] if named or not context.in_use() else context.in_use()
    chosen = meant if locking else [each for each in meant if not each.accepting and not each.closed]
    for dataset in chosen:
        await context.save(
            dataset, Edit(Action.MANAGE, detail=f"/dataset {call.verb}"), accepting=not locking
        )
    names = list(dict.fromkeys(each.name for each in chosen))
    return (
        Reply((say.made_read_only if locking else say.made_changeable)(names), brief=True) if chosen else None
    )


async def _check_free(context: Context, kind: Kind, name: str) -> str:
    if any(each.kind is kind and key(each.name) == key(name) for each in await context.all_datasets()):
        raise Refusal(say.name_taken(name))
    return read_name(unquoted(name))


def _openable(dataset: Dataset) -> Dataset:
    if dataset.sealed:
        raise Refusal(say.sealed(dataset.name))
    return dataset


async def _list(context: Context) -> Reply:
    everything = await context.all_datasets()
    in_use = {dataset.id for dataset in context.in_use()}

    def entry(dataset: Dataset) -> str:
        size = counted(dataset.row_count, "baris", "row")
        line = f"{'▶' if dataset.id in in_use else '•'} {shortened(dataset.name, 40)} ({size})"
        return (
            f"{line} 🔒"
            if dataset.closed
            else line
            if dataset.accepting
            else f"{line} · {say.read_only_label()}"
        )

    sections = [
        lines(bold(DESCRIBED[kind].words.name()), *map(entry, same))
        for kind, same in groupby(everything, lambda each: each.kind)
    ]
    use, others = ManageDatasets(DatasetVerb.USE), [each for each in everything if each.id not in in_use]
    switches = [
        Button(f"{shortened(each.name, 18)} ({each.kind})", use, dataset_id=each.id) for each in others
    ]
    shared = (
        [Button(say.copy_button(), ManageDatasets(DatasetVerb.COPY))]
        if context.in_group and bool(everything)
        else []
    )
    buttons = [
        *in_rows(switches[:_MOST_BUTTONS]),
        [Button(say.new_button(), ManageDatasets(DatasetVerb.NEW)), *shared],
    ]
    return Reply(paragraphs(*sections, say.legend()) if everything else say.none_yet(), buttons)


async def _create(context: Context, call: ManageDatasets) -> Reply:
    kind, name = call.kind, call.text
    if kind is None:
        raise which_kind(call)
    if not name:
        return context.ask(say.ask_name(), call)
    name = await _check_free(context, kind, name)
    blank = Dataset(context.owner.id, name, STARTING_SCHEMAS[kind], closed=context.visiting)
    await context.stored(blank)
    return Reply(say.created(blank.name), [[upload_button(), DESCRIBED[kind].add_button()]])


async def _rename(context: Context, call: ManageDatasets) -> Reply:
    kind, name = named_kind(context, call), call.text
    dataset = context.subject = context.current(kind)
    if not name:
        return context.ask(say.ask_name(), replace(call, kind=kind))
    name = (
        read_name(unquoted(name))
        if key(name) == key(dataset.name)
        else await _check_free(context, kind, name)
    )
    await context.save(dataset, Edit(Action.MANAGE), name=name, example=False)
    return Reply(say.renamed(dataset.name, name), brief=True)


async def _switch(context: Context, call: ManageDatasets) -> Reply:
    text = _whole_name(context, call)
    found = await _named(context, call) if text else [await _meant(context, call)]
    if key(text) == FIRST_NAME and not context.visiting:
        # A chat that has only ever used the example has no dataset of its own yet.
        context.update_chat(
            active={kind: each for kind, each in context.chat.active.items() if not each.example}
        )
        if not found:
            return Reply(say.back_to_own_data(), [[upload_button(dataset_id=0)]])
    if not found:
        raise Refusal(say.no_such_dataset(text))
    for dataset in found:
        context.switch_to(dataset)
    text = lines(*(say.switched(each.name, each.kind, each.row_count) for each in found))
    return Reply(text, [next_steps(found[-1].kind)], brief=True)


def _whole_name(context: Context, call: ManageDatasets) -> str:
    """A name may start with a kind's word: "Siswa Baru"."""
    return "".join(context.arguments.split(maxsplit=1)[1:]) if call.verb else context.arguments


async def _named(context: Context, call: ManageDatasets) -> list[Dataset]:
    everything = await context.all_datasets()
    whole = [each for each in everything if key(each.name) == key(_whole_name(context, call))]
    return whole or [
        each for each in everything if each.kind is call.kind and key(each.name) == key(call.text)
    ]


async def _meant(context: Context, call: ManageDatasets) -> Dataset:
    """The dataset that is named, or else the one in use."""
    found = await _named(context, call)
    if len(found) > 1:
        raise which_kind(replace(call, text=_whole_name(context, call)), [each.kind for each in found])
    if found:
        return found[0]
    if call.text:
        raise Refusal(say.no_such_dataset(_whole_name(context, call)))
    dataset = context.current(named_kind(context, call)) if context.in_use() else None
    if not dataset or not dataset.revision:
        raise Refusal(say.none_yet())
    return dataset
