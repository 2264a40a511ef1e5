"""What all chats share while the program runs."""

import asyncio
import contextvars
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.engine.cache import Cache
from bot.engine.command import Command
from core.data import limits
from storage.database import Database

T = TypeVar("T")
_LARGE_ROWS, _LARGE_FILE_BYTES = 5000, 150_000


class Services:
    def __init__(
        self, database: Database, commands: Sequence[Command[Any]], quota: int = limits.QUOTA_MEGABYTES
    ) -> None:
        self.database = database
        self.commands = commands
        # In bytes for each person; 0 for none.
        self.quota = quota * 10**6
        self.named = {name: command for command in commands for name in (command.name, command.alias)}
        self.cache = Cache()
        # Each child process may take a gigabyte. Small files have turns of their own.
        self._opening = {False: asyncio.Semaphore(2), True: asyncio.Semaphore(2)}
        # Large jobs queue among themselves, so small ones always find a thread.
        self._threads = {False: ThreadPoolExecutor(4), True: ThreadPoolExecutor(1)}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def compute(self, rows: int, job: Callable[[], T]) -> T:
        """Runs `job` off the event loop, in the caller's language."""
        threads = self._threads[rows > _LARGE_ROWS]
        return await asyncio.get_running_loop().run_in_executor(threads, contextvars.copy_context().run, job)

    def opening_file(self, size: int) -> asyncio.Semaphore:
        return self._opening[size > _LARGE_FILE_BYTES]

    def turn(self, dataset_id: int) -> asyncio.Lock:
        """Those who lost a race to change one dataset retry one at a time, and so do not race again."""
        return self._turns.setdefault(dataset_id, asyncio.Lock())
