"""Work that must keep its order within a chat, while chats go side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import Generic, TypeVar

from storage.failures import StorageFailure
from storage.locks import Locks

log = logging.getLogger(__name__)
T = TypeVar("T")
_MOST_AT_ONCE = 200
RETRY_SECONDS = 1.0


class Lanes(Generic[T]):
    """The queues are in the database. Memory holds only which chats may have something in them."""

    def __init__(
        self,
        locks: Locks,
        fetch: Callable[[Collection[int]], Awaitable[Mapping[int, T]]],
        work: Callable[[T], Awaitable[float]],
    ) -> None:
        """`work` takes what is first in one chat, and returns how many seconds that chat should then rest."""
        self._locks, self._fetch, self._work = locks, fetch, work
        # In order of waking, so that a busy chat goes to the back each time.
        self._woken: dict[int, None] = {}
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._resting: set[int] = set()
        self._finished: list[int] = []
        self._stirred = asyncio.Event()

    def wake(self, chat_ids: Iterable[int]) -> None:
        self._woken |= {
            chat_id: None
            for chat_id in chat_ids
            if chat_id not in self._busy and chat_id not in self._resting
        }
        self._stirred.set()

    def is_active(self, chat_id: int) -> bool:
        return chat_id in self._woken or chat_id in self._busy

    async def run(self) -> None:
        while True:
            await self._stirred.wait()
            self._stirred.clear()
            try:
                await self._hand_out()
            except StorageFailure as failure:
                # The next sweep wakes these chats again.
                log.warning("Cannot read the queue: %s", failure.cause.name)
                await asyncio.sleep(RETRY_SECONDS)

    async def finish(self, seconds: float) -> None:
        """After `run` is cancelled: gives running work this long. What is cut off stays queued."""
        if self._busy:
            _, late = await asyncio.wait(self._busy.values(), timeout=seconds)
            for task in late:
                task.cancel()
            if late:
                await asyncio.wait(late, timeout=0.5)
        await self._locks.close()

    async def _hand_out(self) -> None:
        finished, self._finished = self._finished, []
        await self._locks.release(finished)
        ready = list(islice(self._woken, _MOST_AT_ONCE - len(self._busy)))
        for chat_id in ready:
            del self._woken[chat_id]
        mine = await self._locks.acquire(ready)
        found: Mapping[int, T] = {}
        try:
            found = await self._fetch(mine) if mine else {}
        finally:
            self._finished += mine - found.keys()
        for chat_id, first in found.items():
            self._woken.pop(chat_id, None)
            self._busy[chat_id] = asyncio.create_task(self._run_one(chat_id, first))
        if self._finished or (self._woken and len(self._busy) < _MOST_AT_ONCE):
            self._stirred.set()

    async def _run_one(self, chat_id: int, first: T) -> None:
        rest = RETRY_SECONDS
        try:
            rest = await self._work(first)
        except StorageFailure as failure:
            log.warning("The database failed: %s", failure.cause.name)
        except Exception:
            log.exception("A chat's work failed and will be tried again")
        finally:
            del self._busy[chat_id]
            self._finished.append(chat_id)
            self._resting.add(chat_id)
            self._stirred.set()
        if rest:
            asyncio.get_running_loop().call_later(rest, self._rested, chat_id)
        else:
            self._rested(chat_id)

    def _rested(self, chat_id: int) -> None:
        self._resting.discard(chat_id)
        self.wake([chat_id])
