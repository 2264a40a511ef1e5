"""Updates that Telegram has handed over and that wait for their turn."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Executable, bindparam, func, select, update

from storage.database import Database
from storage.tables import inbox
from storage.work import Work


@dataclass(frozen=True)
class Arrival:
    # The same for a repeat of the same update.
    key: str
    chat_id: int
    payload: str


@dataclass(frozen=True)
class Waiting:
    id: int
    chat_id: int
    payload: str
    attempts: int
    at: float


_IS_WAITING = inbox.c.chat_id.is_not(None)
_FIRST_IDS = (
    select(func.min(inbox.c.id))
    .where(_IS_WAITING, inbox.c.chat_id.in_(bindparam("chats", expanding=True)))
    .group_by(inbox.c.chat_id)
)
_FIRST = select(inbox.c.id, inbox.c.chat_id, inbox.c.payload, inbox.c.attempts, inbox.c.at).where(
    inbox.c.id.in_(_FIRST_IDS.correlate(None))
)
_UNCHANGED = update(inbox).where(
    inbox.c.id == bindparam("old_id"), inbox.c.payload == bindparam("old_payload")
)


async def store(database: Database, arrivals: Sequence[Arrival]) -> None:
    if arrivals:
        new = {"attempts": 0, "at": time.time()}
        await database.execute(_insert_once(database), *(vars(arrival) | new for arrival in arrivals))


async def known(database: Database, keys: Sequence[str]) -> set[str]:
    return {row.key for row in await database.read(select(inbox.c.key).where(inbox.c.key.in_(keys)))}


async def counts(database: Database) -> dict[int, int]:
    """How many updates wait in each chat."""
    statement = select(inbox.c.chat_id, func.count()).where(_IS_WAITING).group_by(inbox.c.chat_id)
    return {row[0]: row[1] for row in await database.read(statement)}


async def first_of(database: Database, chat_ids: Collection[int]) -> dict[int, Waiting]:
    return {row.chat_id: Waiting(*row) for row in await database.read(_FIRST, {"chats": list(chat_ids)})}


async def set_attempts(database: Database, waiting: Waiting, attempts: int) -> None:
    await database.execute(update(inbox).where(inbox.c.id == waiting.id).values(attempts=attempts))


def finish(work: Work, waiting: Waiting, rest: str | None = None) -> None:
    """Marks it done or, keeping its place in line, leaves `rest` to do. Only one such work can commit."""
    left = {"chat_id": waiting.chat_id if rest else None, "payload": rest}
    work.add(_UNCHANGED, {"old_id": waiting.id, "old_payload": waiting.payload} | left, guard=True)


@lru_cache(maxsize=4)
def _insert_once(database: Database) -> Executable:
    return database.insert(inbox).on_conflict_do_nothing(index_elements=["key"])
