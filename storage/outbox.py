"""Replies that are committed and wait to be sent."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, insert, select

from storage.database import Database
from storage.tables import outbox
from storage.work import Work

_IN_VIEW = 100


@dataclass(frozen=True)
class Queued:
    id: int
    chat_id: int
    # The dataset whose contents it shows.
    dataset_id: int | None
    payload: str
    at: float


_PLACED = (
    select(
        *outbox.c["id", "chat_id", "dataset_id", "payload", "at"],
        func.row_number().over(partition_by=outbox.c.chat_id, order_by=outbox.c.id).label("place"),
    )
    .where(outbox.c.chat_id.in_(bindparam("chats", expanding=True)))
    .subquery()
)
_FIRST = select(*_PLACED.c[:-1]).where(_PLACED.c.place <= _IN_VIEW).order_by(_PLACED.c.id)
_INSERT = insert(outbox)
_DELETE = delete(outbox).where(outbox.c.id == bindparam("sent"))


def add(work: Work, chat_id: int, dataset_id: int | None, payload: str, content: bytes | None) -> None:
    values = {"chat_id": chat_id, "dataset_id": dataset_id, "payload": payload, "content": content}
    work.add(_INSERT, values | {"at": time.time()})


async def chats_waiting(database: Database) -> list[int]:
    return [row.chat_id for row in await database.read(select(outbox.c.chat_id).distinct())]


async def first_of(database: Database, chat_ids: Collection[int]) -> dict[int, list[Queued]]:
    queues = defaultdict(list)
    for row in await database.read(_FIRST, {"chats": list(chat_ids)}):
        queues[row.chat_id].append(Queued(*row))
    return queues


async def content_of(database: Database, queued: Queued) -> bytes | None:
    """None if it was erased meanwhile."""
    found = await database.read(select(outbox.c.content).where(outbox.c.id == queued.id))
    return next((row.content for row in found), None)


def remove(work: Work, sent: Sequence[Queued]) -> None:
    work.add(_DELETE, *({"sent": queued.id} for queued in sent))
