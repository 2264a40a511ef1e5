"""Takes updates in. Telegram hears that one has arrived only after it is in the inbox."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from telegram import Bot

from bot.engine.incoming import Incoming
from bot.language import delivery, speaking
from bot.telegram.sender import Sender
from bot.telegram.updates import read_update
from bot.telegram.worker import Worker, dump
from storage import chats, inbox
from storage.database import Database
from storage.failures import Cause, StorageFailure
from storage.inbox import Arrival

log = logging.getLogger(__name__)
# Beyond this, new updates wait at Telegram, which keeps them for a day.
MOST_WAITING = 100_000


class Receiver:
    def __init__(self, bot: Bot, database: Database, worker: Worker, sender: Sender) -> None:
        self._bot, self._database, self._worker, self._sender = bot, database, worker, sender
        # As of the last sweep.
        self.waiting = 0

    async def take(self, updates: Sequence[Any]) -> bool:
        """Whether Telegram may forget them."""
        read = [(raw["update_id"], incoming) for raw in updates if (incoming := read_update(raw, self._bot))]
        if read and self.waiting >= MOST_WAITING:
            return False
        # Ids start anywhere after a quiet week, so an id alone does not tell a repeat.
        arrivals = [
            Arrival(f"{number}:{each.press or each.message_id}", each.chat_id, dump(each))
            for number, each in read
        ]
        try:
            await inbox.store(self._database, arrivals)
        except StorageFailure as failure:
            log.error("Cannot store updates: %s", failure.cause.name)
            return failure.cause in (Cause.FULL, Cause.UNWRITABLE) and await self._turn_away(
                arrivals, [each for _, each in read]
            )
        self._worker.lanes.wake(arrival.chat_id for arrival in arrivals)
        return True

    async def _turn_away(self, arrivals: list[Arrival], lost: list[Incoming]) -> bool:
        """Says 'not saved' and means it: storing them later would double what users then send again."""
        try:
            known = await inbox.known(self._database, [arrival.key for arrival in arrivals])
        except StorageFailure:
            known = set()
        for chat_id, thread_id in {
            (each.chat_id, each.thread_id)
            for arrival, each in zip(arrivals, lost, strict=True)
            if arrival.key not in known
        }:
            chat = chats.Chat(chat_id)
            with suppress(StorageFailure):
                chat = await chats.read(self._database, chat_id)
            with speaking(chat.language):
                if not await self._sender.notify(chat_id, thread_id, delivery.not_saved()):
                    return False
        return True
