"""Tables and fitted models, kept for a while by the revision they came from. Never stored."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from storage.datasets import Revealed

MOST_BYTES = 250 * 2**20
MOST_ENTRIES = 300
_SECONDS = 600


@dataclass(frozen=True)
class _Entry:
    revision: int
    value: Any
    size: int
    expires: float


class Cache:
    def __init__(self) -> None:
        self._entries: OrderedDict[tuple[int, Hashable], _Entry] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, dataset: Revealed, key: Hashable, revision: int) -> Any:
        entry = self._entries.get((dataset.readable_id, key))
        if entry is None or entry.revision != revision:
            return None
        self._entries.move_to_end((dataset.id, key))
        return entry.value

    def put(self, dataset_id: int, key: Hashable, revision: int, value: object, size: int) -> None:
        self._entries[dataset_id, key] = _Entry(revision, value, size, time.monotonic() + _SECONDS)
        self._entries.move_to_end((dataset_id, key))
        total = sum(entry.size for entry in self._entries.values())
        while total > MOST_BYTES or len(self._entries) > MOST_ENTRIES:
            total -= self._entries.popitem(last=False)[1].size

    def forget(self, dataset_id: int) -> None:
        for place in [place for place in self._entries if place[0] == dataset_id]:
            del self._entries[place]

    def expire(self) -> None:
        """This is also how a dataset that another process erased leaves this one's memory."""
        for place in [place for place, entry in self._entries.items() if entry.expires < time.monotonic()]:
            del self._entries[place]
