"""Trouble is waited out for a while, and then ends the program: it never stays up while deaf."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.engine import operator_words as say

log = logging.getLogger(__name__)
T = TypeVar("T")
# One 409 may be the poll that a restarted bot left behind; this many within the window are a second instance.
_CONFLICTS, _CONFLICT_SECONDS = 4, 120


class Fatal(Exception):
    """Its text is the one line that the program exits with."""


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


class Patience:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._since: float | None = None
        self._conflicts: list[float] = []

    @property
    def troubled(self) -> bool:
        return self._since is not None

    def relieved(self) -> None:
        if self._since is not None:
            log.info("Working again")
        self._since = None

    async def endure(self, last_words: str, at_least: float = 0) -> None:
        """Waits, longer as the trouble goes on."""
        self._since = self._since or time.monotonic()
        lasted = time.monotonic() - self._since
        if lasted >= self.seconds:
            raise Fatal(last_words)
        await asyncio.sleep(max(at_least, min(0.25 + lasted / 4, 5)))

    async def insist(self, call: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                result = await call()
            except (InvalidToken, EndPointNotFound) as error:
                raise Fatal(say.WRONG_TOKEN) from error
            except TelegramError as error:
                if isinstance(error, Conflict):
                    self._conflicts = [*self._conflicts[1 - _CONFLICTS :], time.monotonic()]
                    if (
                        len(self._conflicts) == _CONFLICTS
                        and self._conflicts[-1] - self._conflicts[0] < _CONFLICT_SECONDS
                    ):
                        raise Fatal(say.SECOND_INSTANCE) from error
                if self.seconds and not self.troubled:
                    log.warning("Trying again: %s", say.unreachable(error.message))
                await self.endure(
                    say.unreachable(error.message),
                    seconds_to_wait(error) if isinstance(error, RetryAfter) else 0,
                )
            else:
                self.relieved()
                return result
