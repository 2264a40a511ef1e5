"""Placements that a teacher has published: a locked result, of which each pupil sees their own line."""

import asyncio
from typing import NotRequired, TypedDict

import numpy as np

from bot.classroom import class_words as say
from bot.datasets import dataset_words
from bot.datasets.row_view import card
from bot.datasets.targets import in_class
from bot.engine import Confirming, Context, access_words
from bot.majors import placements
from bot.majors.calls import PLACING
from bot.majors.placement_view import placement_text
from bot.reading import Option, Options, read_options
from bot.school import arranging, locking, moving_words
from bot.school.boards import Board, differences, locked_boards
from bot.school.forming import rooms_text
from bot.ui import Letter, Refusal, Reply, lines, paragraphs, speaking, title
from core.data import Bools, Kind, Row, Schema
from core.majors.grouping import Status
from core.majors.ledger import PupilSchema
from core.majors.placing import Placed
from core.majors.rooms import Room, Rooms
from storage import chats, classes, ownership, results
from storage.datasets import Revealed
from storage.edits import Edit
from storage.history import Action
from storage.results import PUBLISHED


class Published(TypedDict):
    major: str
    # A `Status`.
    status: int
    room: NotRequired[str]
    subjects: NotRequired[list[str]]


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
        result = await _to_publish(context, dataset, options)
        shown = in_class(result.pupils, options.kelas)
        pupils, new = result.pupils.take(shown), _lines(result, shown)
        # Other classes keep what was published for them.
        earlier = await results.of_rows(database, dataset, PUBLISHED)
        kept = dict(earlier)
        everyone = await context.table(dataset)
        for number in everyone.numbers[in_class(everyone, options.kelas)].tolist():
            kept.pop(number, None)
        if result.locked and not await _changes(context, dataset, result):
            await context.save(dataset, Edit(Action.MANAGE, results=len(kept | new)))
        else:
            await locking.store(context, dataset, result)
        await results.lock(
            database, context.work, dataset, PUBLISHED, context.author, {"options": self.options}, kept | new
        )
        # After a move only those concerned are told. With no news at all, it is meant to be sent again.
        news = np.array(
            [_place(earlier.get(number)) != _place(line) for number, line in new.items()], dtype=bool
        )
        holding = ownership.holders(
            pupils.take(news) if news.any() else pupils, await classes.everyone(database, dataset.id)
        )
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


def _place(line: Published | None) -> object:
    return line and (line["major"], line.get("room"), line.get("subjects"))


async def confirm_publishing(context: Context, dataset: Revealed[PupilSchema], text: str) -> Reply:
    options = read_options(text)
    options.check(context.command, [PLACING | Option.KELAS])
    result = await _to_publish(context, dataset, options)
    shown = in_class(result.pupils, options.kelas)
    reachable = ownership.holders(
        result.pupils.take(shown), await classes.everyone(context.database, dataset.id)
    )
    text = await context.compute(
        dataset,
        lambda: (
            rooms_text(result)
            if isinstance(result, Rooms)
            else placement_text(*placements.reported(result, options))
        ),
    )
    changes = await _changes(context, dataset, result)
    question = paragraphs(
        say.confirm_publishing(int(shown.sum()), len(reachable), options.kelas),
        say.unlike_the_lock(changes) if changes else "",
        text,
    )
    return Publishing(str(options), dataset.revision).ask(context, question, say.publish_button())


async def _to_publish(context: Context, dataset: Revealed[PupilSchema], options: Options) -> Placed | Rooms:
    """The classes, once there is a plan for them. Under a lock, newcomers take the seats that are left."""
    schema, trial = dataset.schema, options.method != Options()
    if trial and schema.locked_classes:
        raise Refusal(moving_words.release_classes_first())
    of_classes = (schema.plan or schema.offer) and not trial
    result = await (
        arranging.standing(context, dataset) if of_classes else placements.placed(context, dataset, options)
    )
    return await context.compute(dataset, lambda: locking.with_newcomers(result)) if result.locked else result


async def _changes(context: Context, dataset: Revealed[PupilSchema], result: Placed | Rooms) -> list[str]:
    new = Board(result)
    return [
        each
        for old in await locked_boards(context, dataset)
        if old.sorting is new.sorting
        for each in differences(old, new)
    ]


def _lines(result: Placed | Rooms, shown: Bools) -> dict[int, Published]:
    said: dict[int, Published] = {}
    if placed := result.placed if isinstance(result, Rooms) else result:
        status = np.where((placed.choice == 1) & (placed.status != Status.MANUAL), Status.WISH, placed.status)
        for row, major, why in zip(
            placed.pupils.numbers.tolist(), Board(placed).places, status.tolist(), strict=True
        ):
            said[row] = Published(major=major, status=why)
    if isinstance(result, Rooms):
        for at, row in enumerate(result.pupils.numbers.tolist()):
            room, own = (
                result.room_of(at) or Room("", ()),
                said.setdefault(row, Published(major="", status=Status.HELD)),
            )
            own["room"], own["subjects"] = room.name, [] if room.major else list(room.subjects)
    return {row: said[row] for row in result.pupils.numbers[shown].tolist()}


def result_text(schema: Schema, row: Row, published: Published | None) -> str:
    told = [say.not_published()]
    if published:
        told = [say.your_class(published["room"], published["subjects"])] if "room" in published else []
        told += (
            [say.your_major(published["major"], Status(published["status"]))]
            if published["major"] or not told
            else []
        )
    return paragraphs(*told, card(schema, row, for_pupil=True))
