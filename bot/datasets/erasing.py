"""/hapus_data, for whoever owns the datasets."""

from collections.abc import Sequence

from bot.datasets import dataset_words as say
from bot.datasets.kinds import people
from bot.datasets.targets import no_more
from bot.engine import Confirming, Context, Rank
from bot.engine.calls import Erase
from bot.reading import key
from bot.ui import Refusal, Reply, common_words, paragraphs
from storage import datasets, erasure, forms
from storage.datasets import Dataset


class Erasing(Confirming, tag="erasing"):
    revisions: dict[int, int]
    everything: bool = False

    async def confirmed(self, context: Context) -> Reply:
        chosen = [
            each for each in await context.all_datasets() if self.everything or each.id in self.revisions
        ]
        # An old confirmation must not take what was added after it.
        if _revisions(chosen) != self.revisions:
            raise Refusal(say.changed_while_asking())
        if self.everything:
            return await erase_chat(context, context.owner.id)
        for dataset in chosen:
            erasure.erase_dataset(context.work, dataset)
            context.services.cache.forget(dataset.id)
        return erased(context)


async def erase_chat(context: Context, chat_id: int) -> Reply:
    await erasure.erase_chat(context.database, context.work, chat_id)
    for dataset in await datasets.of_chat(context.database, chat_id):
        context.services.cache.forget(dataset.id)
    return erased(context)


async def erase(context: Context, call: Erase) -> Reply:
    context.require(Rank.ADMIN)
    if call.kind or context.visiting:
        no_more(context, call.text)
        dataset = context.current(call.kind) if call.kind else context.pinned
        if not dataset or not dataset.revision:
            raise Refusal(say.nothing_to_erase())
        return confirm(context, dataset)
    if call.text and key(call.text) not in ("semua", "all"):
        raise Refusal(paragraphs(common_words.not_understood(call.text, call.name), say.only_one_instead()))
    everything = await context.all_datasets()
    if not everything and not await _has_traces(context):
        raise Refusal(say.nothing_to_erase())
    what = say.everything(len(everything), sum(dataset.row_count for dataset in everything))
    question = paragraphs(say.confirm_erasing(what), say.only_one_instead() if len(everything) > 1 else "")
    return Erasing(_revisions(everything), everything=True).ask(context, question, say.erase_button())


async def _has_traces(context: Context) -> bool:
    """A group's title and admins, a preview, or what a cancelled one has left in the file."""
    return bool(
        context.in_group
        or await forms.of_user(context.database, context.chat.id, context.author.id)
        or await erasure.is_owed_a_scrub(context.database, context.chat.id)
    )


def confirm(context: Context, dataset: Dataset) -> Reply:
    context.subject = dataset
    question = say.confirm_erasing(f"{dataset.name} ({people(dataset.kind, dataset.row_count)})")
    return Erasing(_revisions([dataset])).ask(context, question, say.erase_button())


def erased(context: Context, remains: str = "") -> Reply:
    context.erased, context.subject = True, None
    return Reply(paragraphs(say.erased(), remains), replaces=True)


def _revisions(chosen: Sequence[Dataset]) -> dict[int, int]:
    return {dataset.id: dataset.revision for dataset in chosen}
