"""Chats: their language and the datasets they are working on."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from sqlalchemy import Executable, bindparam, delete, select, update

from core.data import Kind
from storage import datasets, tables
from storage.database import Database
from storage.datasets import Dataset
from storage.tables import admins, chats
from storage.work import Work, Write


@dataclass(frozen=True)
class Chat:
    id: int
    title: str = ""
    language: Literal["id", "en"] = "id"
    active: dict[Kind, Dataset] = field(default_factory=dict)
    # The group's dataset that this private chat is linked to just now.
    visiting: Dataset | None = None
    # Nothing of it is stored yet.
    is_new: bool = False


_POINTERS = [*(chats.c[kind] for kind in Kind), chats.c.visiting]
_READ = (
    select(chats.c.title, chats.c.language, chats.c.moved_to, chats.c.visiting, *datasets.COLUMNS)
    .outerjoin_from(
        chats, tables.datasets, tables.datasets.c.id.in_(_POINTERS) & (tables.datasets.c.revision > 0)
    )
    .where(chats.c.id == bindparam("id"))
)


async def read(database: Database, chat_id: int) -> Chat:
    """A group that has become a supergroup reads as that supergroup."""
    found = await database.read(_READ, {"id": chat_id})
    if not found:
        return Chat(chat_id, is_new=True)
    title, language, moved_to, visiting = found[0][:4]
    if moved_to:
        return await read(database, moved_to)
    in_use = [datasets.from_row(row[4:]) for row in found if row.id]
    return Chat(
        chat_id,
        title,
        language,
        {dataset.kind: dataset for dataset in in_use if dataset.chat_id == chat_id},
        next((dataset for dataset in in_use if dataset.id == visiting), None),
    )


async def former_ids(database: Database, chat_id: int) -> set[int]:
    return {row.id for row in await database.read(select(chats.c.id).where(chats.c.moved_to == chat_id))}


def save(database: Database, work: Work, chat: Chat) -> None:
    active = {kind.value: chat.active[kind].id if kind in chat.active else None for kind in Kind}
    settings = {
        "title": chat.title,
        "language": chat.language,
        "visiting": chat.visiting and chat.visiting.id,
    }
    work.add(_upsert(database), {"id": chat.id, "moved_to": None} | settings | active)


async def move(database: Database, work: Work, old_id: int, new_id: int) -> None:
    """Hands a group's data to the supergroup that it became. Doing it again does no harm."""
    old, new = await read(database, old_id), await read(database, new_id)
    if old.id != new_id:
        save(database, work, replace(old, id=new_id, active=new.active | old.active))
    blank = dict.fromkeys((*map(str, Kind), "visiting"))
    work.add(
        _upsert(database), {"id": old_id, "moved_to": new_id, "title": "", "language": old.language} | blank
    )
    for table in (tables.datasets, tables.forms):
        work.add(update(table).where(table.c.chat_id == old_id).values(chat_id=new_id))
    work.add(delete(admins).where(admins.c.chat_id == old_id))


async def remember_admins(database: Database, chat_id: int, user_ids: Collection[int]) -> None:
    known = await database.read(select(admins.c.user_id).where(admins.c.chat_id == chat_id))
    if {row.user_id for row in known} == set(user_ids):
        return
    work = Work()
    work.add(delete(admins).where(admins.c.chat_id == chat_id))
    rows = [{"chat_id": chat_id, "user_id": each} for each in user_ids]
    work.writes.append(Write(database.insert(admins).on_conflict_do_nothing(), rows))
    await database.commit(work)


async def last_admin_of(database: Database, user_id: int) -> list[Chat]:
    """The groups whose admins, when Telegram last told them, included this user."""
    found = await database.read(select(admins.c.chat_id).where(admins.c.user_id == user_id))
    return [await read(database, row.chat_id) for row in found]


@lru_cache(maxsize=4)
def _upsert(database: Database) -> Executable:
    statement = database.insert(chats)
    changed = {column.name: column for column in statement.excluded if column.name != "id"}
    return statement.on_conflict_do_update(index_elements=["id"], set_=changed)
