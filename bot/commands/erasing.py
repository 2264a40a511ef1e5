"""/hapus_data."""

from collections.abc import Sequence

from bot.commands.targets import class_title, no_more
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import Context, answering
from bot.language import classroom, common, help
from bot.language import datasets as say
from bot.language.refusal import Refusal
from bot.reading.options import KINDS, first_word
from bot.reading.words import key
from bot.views.reply import Button, Reply, in_rows
from bot.views.text import paragraphs, shortened
from storage import chats, classes, erasure, ownership, rows
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_MOST_CLASSES = 30


async def erase(context: Context) -> Reply:
    if context.visiting and context.pinned and context.rank < Rank.ADMIN:
        no_more(context, context.arguments)
        return await _confirm_own(context, context.pinned)
    context.require(Rank.ADMIN)
    if (
        not context.arguments
        and not context.in_group
        and not context.pinned
        and (joined := await _classes(context))
    ):
        return await _choose(context, joined)
    kind, rest = first_word(context.arguments, KINDS)
    if rest and (kind or context.visiting):
        no_more(context, rest)
    if rest and key(rest) not in ("semua", "all"):
        raise Refusal(paragraphs(common.not_understood(rest, "hapus_data"), say.only_one_instead()))
    if kind or (context.visiting and context.pinned):
        dataset = context.current(kind) if kind else context.pinned
        if not dataset or not dataset.revision:
            raise Refusal(say.nothing_to_erase())
        return confirm(context, [dataset])
    everything = await context.all_datasets()
    what = say.everything(len(everything), sum(dataset.row_count for dataset in everything))
    state = {"erase": _revisions(everything), "all": True}
    return _ask(
        context,
        state,
        paragraphs(say.confirm_erasing(what), (say.only_one_instead() if len(everything) > 1 else "")),
    )


async def _classes(context: Context) -> list[Dataset]:
    """Those that this person has joined and does not run."""
    joined = await classes.joined_by(context.database, context.author.id)
    return [each for each in joined if not await context.edge.is_admin(each.chat_id, context.author.id)]


async def _choose(context: Context, joined: list[Dataset]) -> Reply:
    """Someone who was told that this erases their row in a class must not lose their own datasets instead."""
    own = await context.all_datasets()
    if len(joined) == 1 and not own:
        return await _confirm_own(context, joined[0])
    buttons = [
        Button(
            classroom.class_data_button(shortened(await class_title(context, each), 40)),
            "/hapus_data",
            dataset_id=each.id,
        )
        for each in joined[:_MOST_CLASSES]
    ]
    buttons += [Button(classroom.own_datasets_button(), "/hapus_data semua", dataset_id=0)] if own else []
    return Reply(classroom.which_to_erase(), in_rows(buttons, 1))


async def _confirm_own(context: Context, dataset: Dataset) -> Reply:
    context.subject = dataset
    group = (await chats.read(context.database, dataset.chat_id)).title
    question = say.confirm_erasing(say.own_row(await class_title(context, dataset)))
    scope = f"{classroom.what_a_pupil_erases()} {classroom.school_keeps(group)}"
    return _ask(context, {"own": True}, paragraphs(question, scope))


def confirm(context: Context, chosen: Sequence[Dataset]) -> Reply:
    what = ", ".join(
        f"{dataset.name} ({common.people(dataset.kind, dataset.row_count)})" for dataset in chosen
    )
    context.subject = chosen[0]
    return _ask(context, {"erase": _revisions(chosen)}, say.confirm_erasing(what))


async def resume(context: Context, form: Form) -> Reply:
    context.close_form(form)
    if not context.arguments:
        return Reply(common.cancelled(), replaces=True)
    remains = ""
    if "own" in form.state and context.pinned:
        remains = await _erase_own(context, context.pinned)
    else:
        context.require(Rank.ADMIN)
        asked = form.state["erase"]
        chosen = [
            each for each in await context.all_datasets() if "all" in form.state or str(each.id) in asked
        ]
        # An old confirmation must not take what was added after it.
        if _revisions(chosen) != asked:
            raise Refusal(say.changed_while_asking())
        for dataset in chosen:
            erasure.erase_dataset(context.work, dataset)
            context.services.cache.forget(dataset.id)
        if "all" in form.state:
            erasure.erase_chat(context.work, context.owner.id)
    context.erased, context.subject = True, None
    return Reply(paragraphs(say.erased(), remains), replaces=True)


async def _erase_own(context: Context, dataset: Dataset) -> str:
    """Says what remains."""
    member = await classes.member(context.database, dataset.id, context.author.id)
    done = (
        await ownership.withdraw(context.database, context.work, dataset, member)
        if member
        else ownership.Withdrawal()
    )
    await context.save(dataset, Edit(Action.ERASE), row_count=dataset.row_count - done.removed)
    erasure.erase_member(context.work, dataset.id, context.author.id)
    context.services.cache.forget(dataset.id)
    if context.chat.visiting and context.chat.visiting.id == dataset.id:
        context.update_chat(visiting=None)
    # A ledger may list someone who never claimed their row.
    kept = done.school_keeps or await rows.any_imported(context.database, dataset)
    return classroom.school_keeps(context.owner.title) if kept else ""


def _revisions(chosen: Sequence[Dataset]) -> dict[str, int]:
    return {str(dataset.id): dataset.revision for dataset in chosen}


def _ask(context: Context, state: dict[str, object], question: str) -> Reply:
    form = context.open_form(state)
    return Reply(
        question, [[answering(form, say.erase_button(), "ya"), answering(form, common.cancel_button(), "")]]
    )


COMMANDS = [Command("hapus_data", "erase", help.erase, erase, Rank.OUTSIDER, resume=resume)]
