"""Links that open a private chat: a class's, an admin's own way in, and a copy to experiment on."""

import re
from dataclasses import replace

from bot.classroom import class_words as say
from bot.classroom import team_words
from bot.classroom.my_row import instructions
from bot.credit.calls import queue_button
from bot.datasets import dataset_words
from bot.datasets.kinds import about
from bot.datasets.row_view import sample_line
from bot.datasets.targets import next_steps
from bot.datasets.welcome import Start, greet
from bot.engine import ADMIN_LINK, CLASS_LINK, COPY_LINK, Context, Rank, access_words, of_a_team, rank_of
from bot.engine.calls import ClassVerb, ManageClass, ManageTeam, ways_out
from bot.exercises import practising, registers
from bot.reading import unused_name
from bot.ui import Button, Refusal, Reply
from core.data import Kind
from storage import chats, classes, datasets
from storage.database import Database
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

_LINK = re.compile(
    rf"{CLASS_LINK}(?P<token>[\w-]{{16,63}})|(?P<kind>[{ADMIN_LINK}{COPY_LINK}])(?P<id>[0-9]{{1,16}})",
    re.ASCII,
)


async def class_linked_by(database: Database, message: str) -> Dataset | None:
    """The class whose link this message follows, if it does."""
    link = _LINK.fullmatch(message.removeprefix("/start "))
    return await datasets.by_link(database, link["token"]) if link and link["token"] else None


async def start(context: Context, call: Start) -> Reply:
    """Every link that fails gets the same words, so that trying links tells nothing."""
    link, database, user = _LINK.fullmatch(call.text), context.database, context.author
    if not link or context.in_group:
        return greet(context)
    dataset = await (
        datasets.by_link(database, link["token"])
        if link["token"]
        else datasets.by_id(database, int(link["id"]))
    )
    # Group ids are negative; a private chat's dataset has no link.
    if not dataset or dataset.chat_id > 0:
        raise Refusal(say.dead_link())
    if link["kind"] == COPY_LINK:
        return await _copy(context, dataset)
    if await rank_of(context.edge, user.id, dataset.chat_id, in_group=False) < (
        Rank.PUPIL if link["token"] else Rank.ADMIN
    ):
        raise Refusal(say.dead_link())
    member = await classes.member(database, dataset.id, user.id) or classes.Member(dataset.id, *user)
    classes.save(database, context.work, replace(member, link=link["token"] or member.link))
    return await visit(context, dataset)


async def visit(context: Context, dataset: Dataset) -> Reply:
    if registers.topic_of(dataset):
        return await practising.arrive(context, dataset)
    await context.visit(dataset)
    context.stop_listening()
    if context.rank is Rank.OUTSIDER:
        return Reply(access_words.no_longer_in_group(team=of_a_team(dataset)), [ways_out()])
    if context.rank is Rank.ADMIN:
        return Reply(say.joined_as_admin(), [next_steps(dataset.kind), desk_buttons(dataset)])
    if not of_a_team(dataset):
        return await instructions(context, dataset)
    described = about(dataset.schema)
    sample = described.add(sample_line(dataset.schema, with_last=False))
    return Reply(team_words.welcome(str(sample)), [[described.add_button(), queue_button()]])


def desk_buttons(dataset: Dataset) -> list[Button]:
    if of_a_team(dataset):
        return [queue_button(), Button(team_words.team_button(), ManageTeam(ClassVerb.STATUS))]
    return [Button(say.status_button(), ManageClass(ClassVerb.STATUS))] if dataset.kind is Kind.PUPILS else []


async def _copy(context: Context, dataset: Dataset) -> Reply:
    if not (shared := await context.shared(dataset)):
        raise Refusal(say.dead_link())
    table = (await context.table(shared)).with_only_what_stands()
    context.go_home()
    name = unused_name(
        dataset.name, (each.name for each in await context.all_datasets() if each.kind is dataset.kind)
    )
    copy = await context.save(Dataset(context.chat.id, name, table.schema), Edit(Action.CREATE, table))
    return Reply(dataset_words.copied(copy.name, copy.kind, copy.row_count), [next_steps(copy.kind)])


async def class_title(context: Context, dataset: Dataset) -> str:
    """A group's dataset, as someone who is in several classes knows it."""
    group = await chats.read(context.database, dataset.chat_id)
    return " · ".join(filter(None, (dataset.name, group.title)))
