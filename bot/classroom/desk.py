"""/kelas: the link in the group, switching class in private, and the teacher's desk."""

import secrets
from typing import Any

import numpy as np

from bot.classroom import class_words as say
from bot.classroom import joining, team_words
from bot.classroom.joining import class_title
from bot.classroom.my_row import claim_code
from bot.classroom.published import confirm_publishing
from bot.datasets.kinds import about
from bot.datasets.row_sheets import who_columns
from bot.datasets.targets import find_row, no_more, with_rows
from bot.engine import CLASS_LINK, Context, Rank, of_a_team
from bot.engine.calls import ClassVerb, ManageClass, leave_button
from bot.exercises.registers import topic_of
from bot.majors.major_words import named_count
from bot.reading import unused_name
from bot.ui import (
    Attachment,
    Button,
    Refusal,
    Reply,
    bold,
    common_words,
    in_rows,
    lines,
    listed,
    paragraphs,
    shortened,
    title,
)
from bot.ui.sheets import Sheet, SheetColumn, as_xlsx, file_name
from core.data import CLASS, NAME, Kind
from core.kinds import STARTING_SCHEMAS
from storage import classes, ownership
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action

_MOST_NAMED = 100


async def manage_class(context: Context, call: ManageClass) -> Reply:
    verb, rest = call.verb, call.text
    if verb is None and rest:
        raise Refusal(common_words.not_understood(rest, "kelas"))
    if verb not in (ClassVerb.RELEASE, ClassVerb.PUBLISH):
        no_more(context, rest)
    if verb and context.in_group and verb in (ClassVerb.LEAVE, ClassVerb.USE):
        raise Refusal(say.only_in_private(verb))
    if verb in (None, ClassVerb.LEAVE, ClassVerb.USE):
        return (
            await _invite(context)
            if context.in_group
            else await switch(context, verb, say.your_classes(), say.not_in_a_class())
        )
    if not context.in_group and not context.visiting:
        raise Refusal(say.not_in_a_class())
    context.require(Rank.ADMIN)
    dataset = await _class_meant(context, verb)
    if verb in (ClassVerb.CLOSE, ClassVerb.OPEN, ClassVerb.REVOKE):
        settings = {"link": None} if verb is ClassVerb.REVOKE else {"accepting": verb is ClassVerb.OPEN}
        await context.save(dataset, Edit(Action.MANAGE), switch=False, **settings)
        done = say.revoked() if verb is ClassVerb.REVOKE else say.accepting(now=verb is ClassVerb.OPEN)
        return Reply(f"{bold(dataset.name)}: {done}" if context.in_group else done, brief=True)
    # Codes and names of pupils' accounts are never for the group, even of an open dataset.
    dataset = context.reveal(dataset, never_in_group=True)
    if verb is ClassVerb.STATUS:
        return await _status(context, dataset)
    if verb is ClassVerb.CODES:
        return await _codes(context, with_rows(dataset))
    return await (_release if verb is ClassVerb.RELEASE else confirm_publishing)(context, dataset, rest)


async def _class_meant(context: Context, verb: str | None) -> Dataset[Any]:
    """A link stays with its dataset when the group switches, so that is the one to close or revoke."""
    current = context.current(Kind.PUPILS)
    linked = [each for each in await context.all_datasets() if each.link and each.kind is Kind.PUPILS]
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
        dataset = next(
            (each for each in await context.all_datasets() if each.link and each.kind is Kind.PUPILS), dataset
        )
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


async def switch(context: Context, verb: str | None, heading: str, none: str) -> Reply:
    if verb is ClassVerb.LEAVE:
        text = team_words.left() if of_a_team(context.pinned) else say.left()
        context.update_chat(visiting=None)
        context.stop_listening()
        context.go_home()
        return Reply(text)
    if verb is ClassVerb.USE and context.pinned and context.visiting:
        return await joining.visit(context, context.pinned)
    joined = [
        each for each in await classes.joined_by(context.database, context.author.id) if not topic_of(each)
    ]
    if not joined:
        raise Refusal(none)
    names = [await class_title(context, each) for each in joined]
    here = [context.visiting and context.pinned and each.id == context.pinned.id for each in joined]
    entries = [f"{'▶' if now else '•'} {name}" for name, now in zip(names, here, strict=True)]
    buttons = [
        Button(shortened(name, 40), ManageClass(ClassVerb.USE), dataset_id=each.id)
        for each, name, now in zip(joined, names, here, strict=True)
        if not now
    ]
    desk = (
        joining.desk_buttons(context.pinned)
        if context.visiting and context.pinned and context.rank is Rank.ADMIN
        else []
    )
    leave = [leave_button(dataset_id=0)] if context.visiting else []
    return Reply(lines(heading, *entries), in_rows([*desk, *buttons[:30], *leave], 1))


async def _status(context: Context, dataset: Revealed) -> Reply:
    table, members = await context.table(dataset), await classes.everyone(context.database, dataset.id)
    holders = ownership.holders(table, members)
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
            f"#{number} {table[NAME][table.index_of(number)]}"
            for number in np.setdiff1d(table.numbers, [row.number for row in holders.values()])
        ],
    }
    rolls = [
        lines(named_count(heading, len(who)), listed(who, _MOST_NAMED))
        for heading, who in groups.items()
        if who or heading == say.submitted()
    ]
    toggle = ManageClass(ClassVerb.CLOSE if dataset.accepting else ClassVerb.OPEN)
    buttons = [
        Button(say.accepting_button(then=not dataset.accepting), toggle),
        Button(say.publish_button(), ManageClass(ClassVerb.PUBLISH)),
        Button(say.codes_button(), ManageClass(ClassVerb.CODES)),
        about(dataset.schema).run_button(),
        *([Button(say.revoke_button(), ManageClass(ClassVerb.REVOKE))] if dataset.link else []),
    ]
    return Reply(paragraphs(*rolls, say.accepting(now=dataset.accepting)), in_rows(buttons))


async def _codes(context: Context, dataset: Revealed) -> Reply:
    table = await context.table(dataset)

    def write() -> Attachment:
        codes = [claim_code(dataset, number) for number in table.numbers.tolist()]
        columns = [*who_columns(table), SheetColumn("kelas", table[CLASS]), SheetColumn("kode", codes)]
        return as_xlsx(file_name("kode", dataset.name), [Sheet("kode", columns)], dataset.name)

    return await context.file(write, say.codes(), dataset.row_count)


async def _release(context: Context, dataset: Revealed, wanted: str) -> Reply:
    row = await find_row(
        context, dataset, wanted or "#", lambda number: ManageClass(ClassVerb.RELEASE, f"#{number}")
    )
    classes.release(context.work, dataset.id, row.number)
    await context.save(dataset, Edit(Action.MANAGE), secret=secrets.token_hex(16))
    return Reply(say.released(row.number))
