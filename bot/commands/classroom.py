"""/kelas: the link in the group, switching class in private, and the teacher's desk."""

import asyncio
import secrets
from dataclasses import replace

import numpy as np

from bot.commands import joining, models
from bot.commands.my_row import claim_code, result_text
from bot.commands.targets import class_title, filled, find_row, no_more
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import CLASS_LINK, Context, answering
from bot.language import access, common, datasets, help, speaking
from bot.language import classroom as say
from bot.language.majors import named_count
from bot.language.markup import bold
from bot.language.numbers import listed
from bot.language.refusal import Refusal
from bot.reading.options import first_word, read_options
from bot.reading.words import unused_name, vocabulary
from bot.views.majors import major_name, placement_text
from bot.views.reply import Button, Letter, Reply, in_rows
from bot.views.sheets import Column, Sheet, as_xlsx, file_name
from bot.views.text import lines, paragraphs, shortened, title
from core.examples import STARTING_SCHEMAS
from core.majors import Status
from core.schema import Kind
from core.table import Row, Table
from storage import chats, classes, ownership
from storage.classes import Member, Published
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_VERBS = vocabulary(
    {
        "status": "status",
        "tutup": "tutup, close",
        "buka": "buka, open",
        "cabut": "cabut, revoke",
        "kode": "kode, codes, code",
        "lepas": "lepas, release",
        "umumkan": "umumkan, kirim, publish",
        "keluar": "keluar, leave, pribadi",
        "pilih": "pilih, use",
    }
)
_MOST_NAMED = 100


async def manage_class(context: Context) -> Reply:
    verb, rest = first_word(context.arguments, _VERBS)
    if verb is None and rest:
        raise Refusal(common.not_understood(rest, "kelas"))
    if verb not in ("lepas", "umumkan"):
        no_more(context, rest)
    if verb and context.in_group and verb in ("keluar", "pilih"):
        raise Refusal(say.only_in_private(verb))
    if verb in (None, "keluar", "pilih"):
        return await _invite(context) if context.in_group else await _switch(context, verb)
    if not context.in_group and not context.visiting:
        raise Refusal(say.not_in_a_class())
    context.require(Rank.ADMIN)
    dataset = await _class_meant(context, verb)
    if verb in ("tutup", "buka", "cabut"):
        settings = {"link": None} if verb == "cabut" else {"accepting": verb == "buka"}
        await context.save(dataset, Edit(Action.MANAGE), switch=False, **settings)
        done = say.revoked() if verb == "cabut" else say.accepting(now=verb == "buka")
        return Reply(f"{bold(dataset.name)}: {done}" if context.in_group else done, brief=True)
    # Codes and names of pupils' accounts are never for the group, even of an open dataset.
    context.reveal(replace(dataset, closed=True))
    if verb == "status":
        return await _status(context, dataset)
    if verb == "kode":
        return await _codes(context, filled(dataset))
    return await (_release if verb == "lepas" else _confirm_publishing)(context, dataset, rest)


async def _class_meant(context: Context, verb: str | None) -> Dataset:
    """A link stays with its dataset when the group switches, so that is the one to close or revoke."""
    current = context.current(Kind.PUPILS)
    linked = [each for each in await context.all_datasets() if each.link]
    if current.revision and (current.link or context.visiting or not linked):
        return current
    if len(linked) != 1:
        raise Refusal(
            say.which_class([each.name for each in linked], verb or "") if linked else say.no_link_yet()
        )
    return linked[0]


async def _invite(context: Context) -> Reply:
    dataset = context.current(Kind.PUPILS)
    if dataset.example:
        dataset = next((each for each in await context.all_datasets() if each.link), dataset)
    if not dataset.link or not dataset.closed:
        if context.rank < Rank.ADMIN:
            raise Refusal(say.no_link_yet())
        # What the group has typed stays open to it; marks sent in private get a dataset of their own.
        if not dataset.closed and (dataset.row_count or not dataset.revision):
            name = unused_name("kelas", (each.name for each in await context.all_datasets()))
            dataset = Dataset(context.owner.id, name, STARTING_SCHEMAS[Kind.PUPILS])
        dataset = await context.save(
            dataset, Edit(Action.MANAGE), closed=True, link=secrets.token_urlsafe(16)
        )
    link = context.link(f"{CLASS_LINK}{dataset.link}")
    text = say.invitation(dataset.name, dataset.row_count, link, accepting=dataset.accepting)
    return Reply(text, [[Button(say.join_button(), url=link)]], brief=True)


async def _switch(context: Context, verb: str | None) -> Reply:
    if verb == "keluar":
        context.update_chat(visiting=None)
        context.stop_listening()
        context.owner, context.pinned = context.chat, None
        return Reply(say.left())
    if verb == "pilih" and context.pinned and context.visiting:
        return await joining.visit(context, context.pinned, context.rank)
    joined = await classes.joined_by(context.database, context.author.id)
    if not joined:
        raise Refusal(say.not_in_a_class())
    names = [await class_title(context, each) for each in joined]
    here = [context.visiting and context.pinned and each.id == context.pinned.id for each in joined]
    entries = [f"{'▶' if now else '•'} {name}" for name, now in zip(names, here, strict=True)]
    buttons = [
        Button(shortened(name, 40), "/kelas pilih", dataset_id=each.id)
        for each, name, now in zip(joined, names, here, strict=True)
        if not now
    ]
    desk = (
        [Button(say.status_button(), "/kelas status")]
        if context.visiting and context.rank is Rank.ADMIN
        else []
    )
    leave = [Button(access.own_data_button(), "/kelas keluar", dataset_id=0)] if context.visiting else []
    return Reply(lines(say.your_classes(), *entries), in_rows([*desk, *buttons[:30], *leave], 1))


def _holders(table: Table, members: list[Member]) -> dict[Member, Row]:
    rows = {
        each: table.row(table.index_of(each.number))
        for each in members
        if each.number and each.number in table.numbers
    }
    return {member: row for member, row in rows.items() if ownership.holder(row, members) == member}


async def _status(context: Context, dataset: Dataset) -> Reply:
    table, members = await context.table(dataset), await classes.everyone(context.database, dataset.id)
    holders = _holders(table, members)
    groups = {
        say.submitted(): [
            title(row) + (f" ({each.name})" if each.name != row.name else "") for each, row in holders.items()
        ],
        say.waiting(): [
            each.name
            for each in members
            if each not in holders and each.link and each.user_id != context.author.id
        ],
        say.unclaimed(): [
            f"#{number} {table.names[table.index_of(number)]}"
            for number in np.setdiff1d(table.numbers, [row.number for row in holders.values()])
        ],
    }
    rolls = [
        lines(named_count(heading, len(who)), listed(who, _MOST_NAMED))
        for heading, who in groups.items()
        if who or heading == say.submitted()
    ]
    buttons = [
        Button(
            say.accepting_button(then=not dataset.accepting),
            f"/kelas {'tutup' if dataset.accepting else 'buka'}",
        ),
        Button(say.publish_button(), "/kelas umumkan"),
        Button(say.codes_button(), "/kelas kode"),
        Button(common.run_button(Kind.PUPILS), "/jurusan"),
        *([Button(say.revoke_button(), "/kelas cabut")] if dataset.link else []),
    ]
    return Reply(paragraphs(*rolls, say.accepting(now=dataset.accepting)), in_rows(buttons))


async def _codes(context: Context, dataset: Dataset) -> Reply:
    table = await context.table(dataset)

    def write() -> Reply:
        numbers = table.numbers.tolist()
        codes = [claim_code(dataset, number) for number in numbers]
        columns = [
            Column("no", numbers),
            Column("nama", table.names),
            Column("kelas", table.class_names),
            Column("kode", codes),
        ]
        return Reply(
            say.codes(),
            attachments=[as_xlsx(file_name("kode", dataset.name), [Sheet("kode", columns)], dataset.name)],
        )

    return await context.compute(dataset, write)


async def _release(context: Context, dataset: Dataset, wanted: str) -> Reply:
    row = await find_row(context, dataset, wanted or "#", "/kelas lepas")
    classes.release(context.work, dataset.id, row.number)
    await context.save(dataset, Edit(Action.MANAGE), secret=secrets.token_hex(16))
    return Reply(say.released(row.number))


async def _confirm_publishing(context: Context, dataset: Dataset, text: str) -> Reply:
    options = read_options(text)
    models.check_options(context, options, f"{models.PLACING} kelas")
    placed, shown = models.reported(await models.placed(context, dataset, options), options)
    reachable = len(_holders(placed.pupils.take(shown), await classes.everyone(context.database, dataset.id)))
    form = context.open_form({"options": options.report, "revision": dataset.revision})
    result = await context.compute(dataset, lambda: placement_text(placed, shown))
    choices = [answering(form, say.publish_button(), "ya"), answering(form, common.cancel_button(), "")]
    question = say.confirm_publishing(int(shown.sum()), reachable, options.kelas)
    return Reply(paragraphs(question, result), [choices])


async def publish(context: Context, form: Form) -> Reply:
    context.require(Rank.ADMIN)
    context.close_form(form)
    if not context.arguments:
        return Reply(common.cancelled(), replaces=True)
    dataset, options = context.dataset(Kind.PUPILS), read_options(form.state["options"])
    if dataset.revision != form.state["revision"]:
        raise Refusal(datasets.changed_while_asking())
    placed, shown = models.reported(await models.placed(context, dataset, options), options)
    pupils = placed.pupils.take(shown)
    results = {
        number: Published(number, major_name(placed, major), Status(status))
        for number, major, status in zip(
            pupils.numbers.tolist(), placed.given[shown].tolist(), placed.status[shown].tolist(), strict=True
        )
    }
    await context.save(dataset, Edit(Action.MANAGE))
    # Other classes keep what was published for them.
    replaced = [*results, *placed.unmarked.numbers.tolist()] if options.kelas else None
    classes.unpublish(context.work, dataset.id, replaced)
    classes.publish(context.work, dataset.id, results.values())
    holders = _holders(pupils, await classes.everyone(context.database, dataset.id))
    present = await asyncio.gather(
        *(context.edge.is_member(dataset.chat_id, each.user_id) for each in holders)
    )
    gone = []
    for (member, row), is_member in zip(holders.items(), present, strict=True):
        if is_member is False:
            gone.append(title(row))
            continue
        with speaking((await chats.read(context.database, member.user_id)).language):
            heading = access.writing_to(dataset.name, context.owner.title)
            text = lines(heading, result_text(dataset.schema, row, results[row.number]))
        context.letters[member.user_id] = Letter(text, say.undelivered(title(row), dataset.name))
    return Reply(lines(say.published(len(context.letters)), say.not_sent(gone) if gone else ""))


COMMANDS = [Command("kelas", "class", help.classroom, manage_class, Rank.OUTSIDER, resume=publish)]
