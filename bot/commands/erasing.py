"""/hapus_data."""

from collections.abc import Sequence

from bot.commands.my_row import give_up_row
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import Context, answering
from bot.language import common, help
from bot.language import datasets as say
from bot.language.refusal import Refusal
from bot.reading.options import KINDS, first_word
from bot.reading.words import key
from bot.views.reply import Reply
from bot.views.text import paragraphs
from storage import classes, erasure
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action


async def erase(context: Context) -> Reply:
    if context.visiting and context.pinned and context.rank < Rank.ADMIN:
        return _ask(context, {"own": True}, say.confirm_erasing(say.own_row()))
    context.require(Rank.ADMIN)
    kind, rest = first_word(context.arguments, KINDS)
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
    if "own" in form.state and context.pinned:
        await _erase_own_row(context, context.pinned)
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
    return Reply(say.erased(), replaces=True)


async def _erase_own_row(context: Context, dataset: Dataset) -> None:
    member = await classes.member(context.database, dataset.id, context.author.id)
    await context.save(
        dataset,
        Edit(Action.ERASE),
        row_count=dataset.row_count - (await give_up_row(context, dataset, member) if member else 0),
    )
    erasure.erase_member(context.work, dataset.id, context.author.id)
    context.services.cache.forget(dataset.id)
    context.update_chat(visiting=None)


def _revisions(chosen: Sequence[Dataset]) -> dict[str, int]:
    return {str(dataset.id): dataset.revision for dataset in chosen}


def _ask(context: Context, state: dict[str, object], question: str) -> Reply:
    form = context.open_form(state)
    return Reply(
        question, [[answering(form, say.erase_button(), "ya"), answering(form, common.cancel_button(), "")]]
    )


COMMANDS = [Command("hapus_data", "erase", help.erase, erase, Rank.OUTSIDER, resume=resume)]
