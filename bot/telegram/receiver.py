"""Takes updates in. Telegram hears that one has arrived only after it is in the inbox."""

import logging
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from telegram import Bot

from bot.engine import delivery_words as say
from bot.engine.incoming import Incoming
from bot.telegram.sender import Sender
from bot.telegram.updates import Recent, read_update
from bot.telegram.worker import Worker, dump
from bot.ui import speaking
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
        self.last_heard = 0.0
        # Telegram offers these again if others of their batch could not be told.
        self._turned_away: deque[str] = deque(maxlen=1000)
        self._recent = Recent()

    async def take(self, updates: Sequence[Any]) -> bool:
        """Whether Telegram may forget them."""
        self.last_heard = time.time()
        read = ((raw["update_id"], read_update(raw, self._bot, self._recent)) for raw in updates)
        # Ids start anywhere after a quiet week, so an id alone does not tell a repeat.
        keyed = {_key(number, each): each for number, each in read if each}
        new = {key: each for key, each in keyed.items() if key not in self._turned_away}
        if new and self.waiting >= MOST_WAITING:
            return False
        try:
            await inbox.store(
                self._database, [Arrival(key, each.chat_id, dump(each)) for key, each in new.items()]
            )
        except StorageFailure as failure:
            log.error("Cannot store updates: %s", failure.cause.name)
            return failure.cause in (Cause.FULL, Cause.UNWRITABLE) and await self._turn_away(new)
        self._worker.lanes.wake(each.chat_id for each in new.values())
        return True

    async def _turn_away(self, lost: dict[str, Incoming]) -> bool:
        """Says 'not saved' and means it: storing them later would double what users then send again."""
        stored: set[str] = set()
        with suppress(StorageFailure):
            stored = await inbox.known(self._database, list(lost))
        places: defaultdict[tuple[int, int | None], list[str]] = defaultdict(list)
        for key in lost.keys() - stored:
            places[lost[key].chat_id, lost[key].thread_id].append(key)
        for (chat_id, thread_id), keys in places.items():
            chat = chats.Chat(chat_id)
            with suppress(StorageFailure):
                chat = await chats.read(self._database, chat_id)
            with speaking(chat.language):
                if not await self._sender.notify(chat_id, thread_id, say.not_saved()):
                    return False
            self._turned_away += keys
        return True


def _key(update_id: int, incoming: Incoming) -> str:
    """Joining a group is told twice, by a message and by a change of membership."""
    return (
        f"joined:{incoming.chat_id}:{incoming.sent // 60}"
        if incoming.joined
        else f"{update_id}:{incoming.press or incoming.message_id}"
    )
