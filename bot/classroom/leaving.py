"""/hapus_data, which for a pupil erases what they gave to a class, and for an officer their name."""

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


async def erase(context: Context, call: Erase) -> Reply:
    if context.visiting and context.pinned and context.rank < Rank.ADMIN:
        no_more(context, context.arguments)
        return await _confirm(context, context.pinned)
    if call.arguments or context.in_group or context.pinned:
        return await erasing.erase(context, call)
    # Someone who was told that this erases their row in a class must not lose their own datasets instead.
    joined = await classes.joined_by(context.database, context.author.id)
    joined = [each for each in joined if not await context.edge.is_admin(each.chat_id, context.author.id)]
    own = await context.all_datasets()
    if not joined:
        return await erasing.erase(context, call)
    if len(joined) == 1 and not own:
        return await _confirm(context, joined[0])
    buttons = [
        Button(
            say.class_data_button(shortened(await class_title(context, each), 40)), call, dataset_id=each.id
        )
        for each in joined[:_MOST_CLASSES]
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
