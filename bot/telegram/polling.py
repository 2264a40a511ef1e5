"""Long polling."""

import asyncio
from typing import Any

from telegram import Bot

from bot.telegram.lanes import RETRY_SECONDS
from bot.telegram.patience import Patience
from bot.telegram.receiver import Receiver
from bot.telegram.updates import WANTED
from storage.database import Database
from storage.failures import StorageFailure
from storage.locks import Locks

_LOCKS = 3
_POLL_SECONDS = 20


async def poll(bot: Bot, database: Database, receiver: Receiver, patience: Patience, last_words: str) -> None:
    """Of several processes on one PostgreSQL, the one that holds the lock polls for all."""
    locks, stuck = Locks(database, _LOCKS), Patience(patience.seconds)
    asking: dict[str, Any] = {"timeout": _POLL_SECONDS, "allowed_updates": WANTED}
    await patience.insist(bot.delete_webhook)
    try:
        while True:
            if not await _is_my_turn(locks):
                await asyncio.sleep(RETRY_SECONDS)
                continue
            # Unparsed, so that one update which the library cannot read does not hold up the rest.
            updates = await patience.insist(lambda: bot.do_api_request("getUpdates", asking))
            # The offset has confirmed what it had to. Kept, it would hide
            # ids that start lower after a quiet week.
            asking.pop("offset", None)
            if not await receiver.take(updates):
                await stuck.endure(last_words)
                continue
            stuck.relieved()
            if updates:
                asking["offset"] = updates[-1]["update_id"] + 1
    finally:
        await locks.close()


async def _is_my_turn(locks: Locks) -> bool:
    try:
        return bool(await locks.acquire([0]))
    except StorageFailure:
        return False
