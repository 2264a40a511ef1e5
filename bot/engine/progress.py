"""Signs of life during a long job. A quick one shows nothing and costs only a timer."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Self

from bot.language import Language, common, speaking

_FIRST_SECONDS, _THEN_SECONDS = 1.5, 3.0


class Progress:
    def __init__(self, show: Callable[[str], Awaitable[None]]) -> None:
        self.language: Language = "id"
        self._show = show
        self._message: Callable[[], str] = common.working
        self._done = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def report(self, message: Callable[[], str]) -> None:
        self._message = message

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
        self._task = asyncio.create_task(self._tick())

    async def _tick(self) -> None:
        seconds = _FIRST_SECONDS
        while not self._done.is_set():
            with speaking(self.language):
                await self._show(f"⏳ {self._message()}… ({seconds:.0f} s)")
            try:
                await asyncio.wait_for(self._done.wait(), _THEN_SECONDS)
            except TimeoutError:
                seconds += _THEN_SECONDS
