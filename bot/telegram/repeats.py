"""Equal requests in a group get one answer, since it may be sent only twenty messages a minute."""

import re
import time
from collections.abc import Hashable
from dataclasses import dataclass

from bot.engine.dispatch import Answer
from bot.engine.incoming import Incoming
from bot.reading import key
from storage.inbox import Waiting

_SECONDS, _MOST_GROUPS = 30, 2000


@dataclass
class _Answered:
    update: int
    said: Hashable
    asker: int
    # Until when it, or a chart that follows it, was being made.
    until: float
    times: int = 1


class Repeats:
    def __init__(self) -> None:
        # For each group, by request, the newest last.
        self._answered: dict[int, dict[Hashable, _Answered]] = {}

    def is_answered(self, waiting: Waiting, incoming: Incoming, answer: Answer) -> bool:
        """Whether someone else has just got this very answer. A lone latecomer still gets their own."""
        recent = self._answered.get(waiting.chat_id, {})
        earlier = recent.get(_request(incoming))
        if not earlier or incoming.follow_ups or answer.common_at is None or earlier.said != _said(answer):
            return False
        if earlier.update == waiting.id or waiting.at <= earlier.until:
            return earlier.update != waiting.id and incoming.user_id != earlier.asker
        is_last = earlier is next(reversed(recent.values()))
        return (
            is_last
            and earlier.times > 1
            and waiting.at < earlier.until + _SECONDS
            and incoming.user_id != earlier.asker
        )

    def note(self, waiting: Waiting, incoming: Incoming, answer: Answer) -> None:
        """Of an answer that is on its way."""
        if not incoming.in_group:
            return
        now, before = time.time(), self._answered.pop(waiting.chat_id, {})
        recent = {request: each for request, each in before.items() if each.until > now - _SECONDS}
        for each in recent.values():
            each.until = now if each.update == waiting.id else each.until
        if not incoming.follow_ups and answer.reply and answer.common_at is not None:
            earlier = recent.pop(_request(incoming), None)
            times = (
                earlier.times + 1
                if earlier and earlier.said == _said(answer) and incoming.user_id != earlier.asker
                else 1
            )
            recent[_request(incoming)] = _Answered(waiting.id, _said(answer), incoming.user_id, now, times)
        self._answered[waiting.chat_id] = recent
        if len(self._answered) > _MOST_GROUPS:
            del self._answered[next(iter(self._answered))]


def _request(incoming: Incoming) -> Hashable:
    """Only hashes are kept, so that nothing here needs erasing."""
    return hash((incoming.thread_id, key(re.sub(r"@\w+", "", incoming.text))))


def _said(answer: Answer) -> Hashable:
    return hash((answer.dataset_id, answer.common_at, answer.reply and answer.reply.text))
