"""Links that open a private chat: a class's, an admin's own way in, and a copy to experiment on."""

import re
from dataclasses import replace

from bot.commands.my_row import instructions
from bot.commands.targets import next_steps
from bot.engine.access import Rank, may_see, rank_of
from bot.engine.context import ADMIN_LINK, CLASS_LINK, COPY_LINK, Context, ways_out
from bot.language import access
from bot.language import classroom as say
from bot.language import datasets as datasets_say
from bot.language.refusal import Refusal
from bot.reading.words import unused_name
from bot.views.reply import Button, Reply
from core.schema import Kind
from storage import chats, classes, datasets
from storage.database import Database
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

_LINK = re.compile(
    rf"{CLASS_LINK}(?P<token>[\w-]{{16,63}})|(?P<kind>[{ADMIN_LINK}{COPY_LINK}])(?P<id>[0-9]{{1,16}})",
    re.ASCII,
)


def is_link(payload: str) -> bool:
    return bool(_LINK.fullmatch(payload))


async def class_linked_by(database: Database, message: str) -> Dataset | None:
    """The class whose link this message follows, if it does."""
    link = _LINK.fullmatch(message.removeprefix("/start "))
    return await datasets.by_link(database, link["token"]) if link and link["token"] else None


async def follow_link(context: Context) -> Reply:
    """Every failure gets the same words, so that trying links tells nothing."""
    link, database, user = _LINK.fullmatch(context.arguments), context.database, context.author
    dataset = link and await (
        datasets.by_link(database, link["token"])
        if link["token"]
        else datasets.by_id(database, int(link["id"]))
    )
    # Group ids are negative; a private chat's dataset has no link.
    if not link or not dataset or dataset.chat_id > 0:
        raise Refusal(say.dead_link())
    rank = await rank_of(context.edge, user.id, dataset.chat_id, in_group=False)
    if link["kind"] == COPY_LINK:
        # This link is no secret, so only Telegram's word that they are a member will do.
        member = rank is Rank.ADMIN or await context.edge.is_member(dataset.chat_id, user.id)
        if not member or not may_see(dataset, rank, in_group=True):
            raise Refusal(say.dead_link())
        return await _copy(context, dataset)
    if rank < (Rank.PUPIL if link["token"] else Rank.ADMIN):
        raise Refusal(say.dead_link())
    member_now = await classes.member(database, dataset.id, user.id) or classes.Member(dataset.id, *user)
    classes.save(database, context.work, replace(member_now, link=link["token"] or member_now.link))
    return await visit(context, dataset, rank)


async def visit(context: Context, dataset: Dataset, rank: Rank) -> Reply:
    context.owner, context.pinned, context.rank = (
        await chats.read(context.database, dataset.chat_id),
        dataset,
        rank,
    )
    context.switch_to(dataset)
    context.stop_listening()
    if rank is Rank.OUTSIDER:
        return Reply(access.no_longer_in_group(), [[Button(*offer) for offer in ways_out()]])
    if rank is not Rank.ADMIN:
        return await instructions(context, dataset)
    status = [Button(say.status_button(), "/kelas status")] if dataset.kind is Kind.PUPILS else []
    return Reply(say.joined_as_admin(), [next_steps(dataset.kind), status])


async def _copy(context: Context, dataset: Dataset) -> Reply:
    table = (await context.table(dataset)).with_only_what_stands()
    context.owner, context.pinned = context.chat, None
    name = unused_name(
        dataset.name, (each.name for each in await context.all_datasets() if each.kind is dataset.kind)
    )
    copy = await context.save(Dataset(context.chat.id, name, table.schema), Edit(Action.CREATE, table))
    return Reply(datasets_say.copied(copy.name, copy.kind, copy.row_count), [next_steps(copy.kind)])
