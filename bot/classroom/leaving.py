"""/hapus_data, which for a pupil erases what they gave to a class, and for an officer their name."""

import re
from functools import partial

from bot.classroom import class_words as say
from bot.classroom import team_words
from bot.classroom.joining import class_title
from bot.classroom.my_row import withdraw
from bot.credit import office
from bot.datasets import dataset_words, erasing
from bot.datasets.targets import no_more
from bot.engine import Confirming, Context, Rank, access_words, of_a_team
from bot.engine.calls import Erase
from bot.exercises import registers
from bot.ui import Button, Refusal, Reply, in_rows, paragraphs, shortened
from storage import chats, classes, erasure, ownership, rows
from storage.chats import Chat
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action
from storage.ownership import Withdrawal

_MOST_CLASSES = 30


class Withdrawing(Confirming, tag="withdrawing"):
    who = Rank.OUTSIDER

    async def confirmed(self, context: Context) -> Reply:
        dataset, user = context.pinned, context.author.id
        if dataset is None:
            raise Refusal(access_words.stale_button())
        joined = await context.joined(dataset)
        done = await withdraw(context, joined) if joined and not of_a_team(dataset) else Withdrawal()
        if joined and of_a_team(dataset):
            await ownership.unsign(context.database, context.work, joined, partial(office.unsigned, user))
        await context.save(dataset, Edit(Action.ERASE), row_count=dataset.row_count - done.removed)
        erasure.erase_member(context.work, dataset.id, user)
        context.services.cache.forget(dataset.id)
        if context.chat.visiting and context.chat.visiting.id == dataset.id:
            context.update_chat(visiting=None)
        if of_a_team(dataset):
            return erasing.erased(context, team_words.lender_keeps())
        # A ledger may list someone who never claimed their row.
        kept = done.school_keeps or await rows.any_imported(context.database, dataset)
        return erasing.erased(context, say.school_keeps(context.owner.title) if kept else "")


class ErasingGroup(Confirming, tag="erasing_group"):
    who = Rank.OUTSIDER
    chat_id: int

    async def question(self, context: Context) -> Reply:
        what = say.data_of_group((await self._group(context)).title or str(self.chat_id))
        return self.ask(context, dataset_words.confirm_erasing(what), dataset_words.erase_button())

    async def confirmed(self, context: Context) -> Reply:
        return await erasing.erase_chat(context, (await self._group(context)).id)

    async def _group(self, context: Context) -> Chat:
        group = next((each for each in await _groups_left(context) if each.id == self.chat_id), None)
        if group is None:
            raise Refusal(dataset_words.nothing_to_erase())
        return group


async def _groups_left(context: Context) -> list[Chat]:
    """Those that the bot was removed from, or that were deleted, while this user was an admin."""
    known = await chats.last_admin_of(context.database, context.author.id)
    return [each for each in known if await context.edge.is_gone(each.id)]


async def erase(context: Context, call: Erase) -> Reply:
    if context.visiting and context.pinned and context.rank < Rank.ADMIN:
        if not call.arguments and context.owner.id in [each.id for each in await _groups_left(context)]:
            return await ErasingGroup(context.owner.id).question(context)
        no_more(context, context.arguments)
        return await _confirm(context, context.pinned)
    if not context.in_group and (group := re.fullmatch("grup (-[0-9]{1,16})", call.text)):
        return await ErasingGroup(int(group[1])).question(context)
    if call.arguments or context.in_group or context.pinned:
        return await erasing.erase(context, call)
    # Someone who was told that this erases their row in a class must not lose their own datasets instead.
    joined = await classes.joined_by(context.database, context.author.id)
    joined = [each for each in joined if not await context.edge.is_admin(each.chat_id, context.author.id)]
    own = await context.all_datasets()
    left = await _groups_left(context)
    if not joined and not left:
        return await erasing.erase(context, call)
    if len(joined) == 1 and not own and not left:
        return await _confirm(context, joined[0])
    buttons = [
        Button(
            say.class_data_button(shortened(await class_title(context, each), 40)), call, dataset_id=each.id
        )
        for each in joined[:_MOST_CLASSES]
    ]
    buttons += [
        Button(
            say.left_group_button(shortened(each.title or str(each.id), 40)),
            Erase(text=f"grup {each.id}"),
            dataset_id=0,
        )
        for each in left[:_MOST_CLASSES]
    ]
    buttons += [Button(say.own_datasets_button(), Erase(text="semua"), dataset_id=0)] if own else []
    return Reply(say.which_to_erase(), in_rows(buttons, 1))


async def _confirm(context: Context, dataset: Dataset) -> Reply:
    context.subject = dataset
    group = (await chats.read(context.database, dataset.chat_id)).title
    question = dataset_words.confirm_erasing(say.own_row(await class_title(context, dataset)))
    scope = f"{say.what_a_pupil_erases()} {say.school_keeps(group)}"
    if of_a_team(dataset):
        scope = f"{team_words.what_is_erased()} {team_words.lender_keeps()}"
    if registers.topic_of(dataset):
        scope = say.what_a_student_erases()
    return Withdrawing().ask(context, paragraphs(question, scope), dataset_words.erase_button())
