"""/dataset."""

import re
from itertools import groupby

from bot.commands import erasing
from bot.commands.targets import COMMANDS_OF, kind_offers, named_kind, next_steps
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import COPY_LINK, FIRST_NAME, Context, answering
from bot.language import common, help
from bot.language import datasets as say
from bot.language.markup import bold
from bot.language.numbers import counted
from bot.language.refusal import Refusal
from bot.reading.options import KINDS, first_word
from bot.reading.values import read_name
from bot.reading.words import key, unquoted, vocabulary
from bot.views.reply import Button, Reply, in_rows
from bot.views.text import lines, paragraphs, shortened
from core.examples import STARTING_SCHEMAS
from core.schema import Kind
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_VERBS = vocabulary(
    {
        "baru": "baru, buat, new, create",
        "pakai": "pakai, pilih, pindah, ganti, use, switch",
        "nama": "nama, namai, rename",
        "hapus": "hapus, delete, erase",
        "buka": "buka, open",
        "tutup": "tutup, close",
        "salin": "salin, copy",
    }
)
_MOST_BUTTONS = 20


async def manage(context: Context) -> Reply:
    if not context.arguments:
        return await _list(context)
    verb, rest = first_word(re.sub("(?i)^(ganti|ubah) nama", "nama", context.arguments), _VERBS)
    if verb != "salin":
        context.require(Rank.ADMIN)
    if verb == "baru":
        return await _create(context, rest)
    if verb == "nama":
        return await _rename(context, rest)
    if verb in ("pakai", None):
        return await _switch(context, rest)
    dataset = await _meant(context, verb or "", rest)
    if verb == "hapus":
        return erasing.confirm(context, [dataset])
    if not context.in_group and not context.visiting:
        raise Refusal(say.only_in_groups())
    if verb == "salin":
        link = context.link(f"{COPY_LINK}{context.reveal(dataset).id}")
        return Reply(say.copy_offer(dataset.name), [[Button(say.copy_button(), url=link)]])
    if verb == "tutup":
        await context.save(dataset, Edit(Action.MANAGE), closed=True)
        return Reply(
            say.closed(dataset.name), ([[context.private_view(dataset)]] if context.in_group else [])
        )
    _check_openable(dataset)
    context.subject = dataset
    form = context.open_form({"open": dataset.revision})
    choices = [answering(form, say.open_button(), "ya"), answering(form, common.cancel_button(), "")]
    return Reply(say.confirm_opening(dataset.name, dataset.row_count), [choices])


async def resume(context: Context, form: Form) -> Reply:
    context.require(Rank.ADMIN)
    if "open" not in form.state or context.pinned is None:
        return await erasing.resume(context, form)
    context.close_form(form)
    if not context.arguments:
        return Reply(common.cancelled(), replaces=True)
    _check_openable(context.pinned)
    if context.pinned.revision != form.state["open"]:
        raise Refusal(say.changed_while_asking())
    schema = (await context.table(context.pinned)).schema_as_it_stands()
    await context.save(context.pinned, Edit(Action.OPEN), closed=False, schema=schema)
    return Reply(say.opened(context.pinned.name), [next_steps(context.pinned.kind)], replaces=True)


async def check_free(context: Context, kind: Kind, name: str) -> str:
    if any(each.kind is kind and key(each.name) == key(name) for each in await context.all_datasets()):
        raise Refusal(say.name_taken(name))
    return read_name(unquoted(name))


def _check_openable(dataset: Dataset) -> None:
    if dataset.sealed:
        raise Refusal(say.sealed(dataset.name))


async def _list(context: Context) -> Reply:
    everything = await context.all_datasets()
    in_use = {dataset.id for dataset in context.in_use()}

    def entry(dataset: Dataset) -> str:
        size = counted(dataset.row_count, "baris", "row")
        line = f"{'▶' if dataset.id in in_use else '•'} {shortened(dataset.name, 40)} ({size})"
        return f"{line} 🔒" if dataset.closed else line

    sections = [
        lines(bold(common.kind_name(kind)), *map(entry, same))
        for kind, same in groupby(everything, lambda each: each.kind)
    ]
    switches = [
        Button(f"{shortened(dataset.name, 18)} ({dataset.kind})", "/dataset pakai", dataset_id=dataset.id)
        for dataset in everything
        if dataset.id not in in_use
    ]
    shared = [Button(say.copy_button(), "/dataset salin")] if context.in_group and bool(everything) else []
    buttons = [*in_rows(switches[:_MOST_BUTTONS]), [Button(say.new_button(), "/dataset baru"), *shared]]
    return Reply(paragraphs(*sections, say.legend()) if everything else say.none_yet(), buttons)


async def _create(context: Context, text: str) -> Reply:
    kind, name = first_word(text, KINDS)
    if kind is None:
        raise Refusal(common.which_data(), *kind_offers("/dataset baru", name))
    if not name:
        return context.ask(say.ask_name(), f"baru {kind}")
    blank = Dataset(
        context.owner.id,
        await check_free(context, kind, name),
        STARTING_SCHEMAS[kind],
        closed=context.visiting,
    )
    await context.stored(blank)
    steps = [Button(help.upload_button(), "/impor"), Button(common.add_button(kind), COMMANDS_OF[kind].add)]
    return Reply(say.created(blank.name), [steps])


async def _rename(context: Context, text: str) -> Reply:
    kind, name = named_kind(context, text, verb="nama")
    dataset = context.subject = context.current(kind)
    if not name:
        return context.ask(say.ask_name(), f"nama {kind}")
    name = (
        read_name(unquoted(name)) if key(name) == key(dataset.name) else await check_free(context, kind, name)
    )
    await context.save(dataset, Edit(Action.MANAGE), name=name, example=False)
    return Reply(say.renamed(dataset.name, name), brief=True)


async def _switch(context: Context, text: str) -> Reply:
    found = await _named(context, text) if text else [await _meant(context, "pakai", text)]
    if key(text) == FIRST_NAME and not context.visiting:
        # A chat that has only ever used the example has no dataset of its own yet.
        context.update_chat(
            active={kind: each for kind, each in context.chat.active.items() if not each.example}
        )
        if not found:
            return Reply(say.back_to_own_data(), [[Button(help.upload_button(), "/impor", dataset_id=0)]])
    if not found:
        raise Refusal(say.no_such_dataset(text))
    for dataset in found:
        context.switch_to(dataset)
    text = lines(*(say.switched(each.name, each.kind, each.row_count) for each in found))
    return Reply(text, [next_steps(found[-1].kind)], brief=True)


async def _named(context: Context, text: str) -> list[Dataset]:
    kind, name = first_word(text, KINDS)
    everything = await context.all_datasets()
    whole = [dataset for dataset in everything if key(dataset.name) == key(text)]
    return whole or [
        dataset for dataset in everything if dataset.kind is kind and key(dataset.name) == key(name)
    ]


async def _meant(context: Context, verb: str, text: str) -> Dataset:
    """The dataset that is named, or else the one in use."""
    found = await _named(context, text)
    if len(found) > 1:
        raise Refusal(
            common.which_data(), *kind_offers(f"/dataset {verb}", text, [each.kind for each in found])
        )
    if found:
        return found[0]
    if first_word(text, KINDS)[1]:
        raise Refusal(say.no_such_dataset(text))
    dataset = context.current(named_kind(context, text, verb=verb)[0]) if context.in_use() else None
    if not dataset or not dataset.revision:
        raise Refusal(say.none_yet())
    return dataset


COMMANDS = [Command("dataset", "datasets", help.datasets, manage, resume=resume)]
