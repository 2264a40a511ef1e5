"""Signs of life during a long job. A quick one shows nothing and costs only a timer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self

from bot.ui import Language, speaking
from bot.ui import common_words as say

_FIRST_SECONDS, _THEN_SECONDS = 1.5, 2.0


class Progress:
    def __init__(self, show: Callable[[str], Awaitable[None]]) -> None:
        self.language: Language = "id"
        self._show = show
        self._began = time.monotonic()
        self._message: Callable[[], str] = say.working
        self._done = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def report(self, message: Callable[[], str], *, at_once: bool = False) -> None:
        """`at_once` is for a job that is known to be long."""
        self._message = message
        if at_once:
            self._start()

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(_FIRST_SECONDS, self._start)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._timer.cancel()
        self._done.set()
        if self._task:
            # A message that is half sent must be known, to be taken away again.
            await asyncio.wait([self._task], timeout=1)
            self._task.cancel()

    def _start(self) -> None:
        self._task = self._task or asyncio.create_task(self._tick())

    async def _tick(self) -> None:
        while not self._done.is_set():
            seconds = time.monotonic() - self._began
            with speaking(self.language):
                await self._show(f"⏳ {self._message()}…" + (f" ({seconds:.0f} s)" if seconds > 1 else ""))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._done.wait(), _THEN_SECONDS)
