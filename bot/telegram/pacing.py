"""When a group may be sent its next message, within Telegram's twenty a minute."""

import time

MOST_IN_WINDOW = 20
WINDOW_SECONDS = 60.0
_AT_ONCE = 10
_BRIEF_AT_ONCE = 3
_MOST_GROUPS = 5000


class GroupPace:
    def __init__(self) -> None:
        self._sent: dict[int, list[float]] = {}

    def wait(self, chat_id: int, *, brief: bool) -> float:
        """Half the allowance goes at once and the rest is spread out, so a group is never silent for long."""
        now = time.monotonic()
        sent = self._recent(chat_id)
        if len(sent) >= MOST_IN_WINDOW:
            return sent[-MOST_IN_WINDOW] + WINDOW_SECONDS - now + 0.05
        if len(sent) >= _AT_ONCE:
            gap = (sent[0] + WINDOW_SECONDS - sent[-1]) / (MOST_IN_WINDOW - len(sent) + 1)
        else:
            # A moment's wait lets a crowd's confirmations gather into one message.
            gap = WINDOW_SECONDS / 60 if brief and len(sent) >= _BRIEF_AT_ONCE else 0
        return max(sent[-1] + gap - now, 0) if sent else 0

    def count(self, chat_id: int) -> None:
        sent = [*self._recent(chat_id), time.monotonic()]
        self._sent.pop(chat_id, None)
        self._sent[chat_id] = sent
        if len(self._sent) > _MOST_GROUPS:
            del self._sent[next(iter(self._sent))]

    def _recent(self, chat_id: int) -> list[float]:
        return [at for at in self._sent.get(chat_id, ()) if at > time.monotonic() - WINDOW_SECONDS]
