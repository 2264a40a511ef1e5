"""Placements that a teacher has published: a locked result, of which each pupil sees their own line."""

import asyncio
from typing import TypedDict

from bot.classroom import class_words as say
from bot.datasets import dataset_words
from bot.datasets.row_view import card
from bot.engine import Confirming, Context, access_words
from bot.majors import placements
from bot.majors.calls import PLACING
from bot.majors.placement_view import major_name, placement_text
from bot.reading import Option, read_options
from bot.ui import Letter, Refusal, Reply, lines, paragraphs, speaking, title
from core.data import Kind, Row, Schema
from core.majors.grouping import Status
from core.majors.ledger import PupilSchema
from storage import chats, classes, ownership, results
from storage.datasets import Revealed
from storage.edits import Edit
from storage.history import Action

PUBLISHED = "published"


class Published(TypedDict):
    major: str
    # A `Status`.
    status: int


class Publishing(Confirming, tag="publishing"):
    options: str
    revision: int

    async def confirmed(self, context: Context) -> Reply:
        database, dataset, options = (
            context.database,
            context.dataset(Kind.PUPILS),
            read_options(self.options),
        )
        if dataset.revision != self.revision:
            raise Refusal(dataset_words.changed_while_asking())
        placed, shown = placements.reported(await placements.placed(context, dataset, options), options)
        pupils = placed.pupils.take(shown)
        given = zip(
            pupils.numbers.tolist(), placed.given[shown].tolist(), placed.status[shown].tolist(), strict=True
        )
        new = {
            number: Published(major=major_name(placed, major), status=status)
            for number, major, status in given
        }
        # Other classes keep what was published for them.
        kept = await results.of_rows(database, dataset, PUBLISHED) if options.kelas else {}
        for number in placed.unmarked.numbers.tolist():
            kept.pop(number, None)
        await context.save(dataset, Edit(Action.MANAGE))
        await results.lock(
            database, context.work, dataset, PUBLISHED, context.author, {"options": self.options}, kept | new
        )
        holding = ownership.holders(pupils, await classes.everyone(database, dataset.id))
        present = await asyncio.gather(
            *(context.edge.is_member(dataset.chat_id, each.user_id) for each in holding)
        )
        gone = []
        for (member, row), is_member in zip(holding.items(), present, strict=True):
            if is_member is False:
                gone.append(title(row))
                continue
            with speaking((await chats.read(database, member.user_id)).language):
                heading = access_words.writing_to(dataset.name, context.owner.title)
                text = lines(heading, result_text(dataset.schema, row, new[row.number]))
            context.letters[member.user_id] = Letter(text, say.undelivered(title(row), dataset.name))
        return Reply(lines(say.published(len(context.letters)), say.not_sent(gone) if gone else ""))


async def confirm_publishing(context: Context, dataset: Revealed[PupilSchema], text: str) -> Reply:
    options = read_options(text)
    options.check(context.command, [PLACING | Option.KELAS])
    placed, shown = placements.reported(await placements.placed(context, dataset, options), options)
    reachable = ownership.holders(
        placed.pupils.take(shown), await classes.everyone(context.database, dataset.id)
    )
    result = await context.compute(dataset, lambda: placement_text(placed, shown))
    question = paragraphs(say.confirm_publishing(int(shown.sum()), len(reachable), options.kelas), result)
    return Publishing(str(options), dataset.revision).ask(context, question, say.publish_button())


def result_text(schema: Schema, row: Row, published: Published | None) -> str:
    major = (
        say.your_major(published["major"], Status(published["status"])) if published else say.not_published()
    )
    return paragraphs(major, card(schema, row, for_pupil=True))
