"""Who changed what, and when."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Row, func, insert, select, update

from core.data import Schema
from storage.database import Database
from storage.datasets import Revealed
from storage.encoding import dump_schema, load_schema
from storage.tables import changes, datasets, rows
from storage.work import Work


class Action(StrEnum):
    ADD = "add"
    EDIT = "edit"
    DELETE = "delete"
    IMPORT = "import"
    SETTINGS = "settings"
    OPEN = "open"
    # These cannot be undone.
    CREATE = "create"
    MANAGE = "manage"
    UNDO = "undo"
    ERASE = "erase"


UNDOABLE = (Action.ADD, Action.EDIT, Action.DELETE, Action.IMPORT, Action.SETTINGS, Action.OPEN)


class Author(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True)
class Change:
    dataset_id: int
    revision: int
    author: Author
    at: float
    action: Action
    added: int
    changed: int
    removed: int
    first_number: int
    detail: str
    # Before and after, if the change touched the schema.
    schemas: tuple[Schema, Schema] | None
    undone: bool = False


_INSERT = insert(changes)
_STANDING = select(changes).where(changes.c.action.in_(UNDOABLE), ~changes.c.undone)


def record(work: Work, change: Change, size: int) -> None:
    before, after = map(dump_schema, change.schemas) if change.schemas else (None, None)
    plain = {name: value for name, value in vars(change).items() if name in changes.c}
    who = {"user_id": change.author.id, "user_name": change.author.name}
    work.add(_INSERT, plain | who | {"schema_before": before, "schema_after": after, "size": size})


def mark_undone(work: Work, change: Change) -> None:
    same = (changes.c.dataset_id == change.dataset_id, changes.c.revision == change.revision)
    work.add(update(changes).where(*same).values(undone=True))


async def latest(
    database: Database, dataset: Revealed, up_to: int, most: int, number: int | None
) -> list[Change]:
    """Of the whole dataset, or of the row with this `number`."""
    statement = select(changes).where(
        changes.c.dataset_id == dataset.readable_id, changes.c.revision <= up_to
    )
    if number:
        versions = select(rows.c.born).where(rows.c.dataset_id == dataset.id, rows.c.number == number)
        ends = versions.with_only_columns(rows.c.died)
        statement = statement.where(changes.c.revision.in_(versions) | changes.c.revision.in_(ends))
    return list(map(_change, await database.read(statement.order_by(changes.c.revision.desc()).limit(most))))


async def since(database: Database, dataset: Revealed, revision: int) -> list[Change]:
    """The oldest first."""
    statement = select(changes).where(
        changes.c.dataset_id == dataset.readable_id, changes.c.revision > revision
    )
    return list(map(_change, await database.read(statement.order_by(changes.c.revision))))


async def last_opened(database: Database, dataset_id: int) -> int:
    """The revision at which it was last opened to its group; 0 if it never was."""
    openings = (changes.c.dataset_id == dataset_id, changes.c.action == Action.OPEN)
    return int((await database.read(select(func.max(changes.c.revision)).where(*openings)))[0][0] or 0)


async def last_undoable(database: Database, chat_id: int, user_id: int) -> Change | None:
    statement = _STANDING.join(datasets).where(datasets.c.chat_id == chat_id, changes.c.user_id == user_id)
    return next(map(_change, await database.read(statement.order_by(changes.c.at.desc()).limit(1))), None)


async def standing_after(database: Database, change: Change) -> set[Action]:
    """What has been done to the same dataset since, and not undone."""
    later = (changes.c.dataset_id == change.dataset_id, changes.c.revision > change.revision)
    statement = _STANDING.with_only_columns(changes.c.action).where(*later).distinct()
    return {Action(row.action) for row in await database.read(statement)}


async def managed_since(database: Database, chat_id: int, change: Change) -> bool:
    """Whether its author has since done something that cannot be undone."""
    theirs = (datasets.c.chat_id == chat_id, changes.c.user_id == change.author.id, changes.c.at > change.at)
    statement = (
        select(changes).join(datasets).where(*theirs, changes.c.action.in_((Action.MANAGE, Action.CREATE)))
    )
    return bool(await database.read(statement.limit(1)))


def _change(row: Row[*tuple[Any, ...]]) -> Change:
    dataset_id, revision, user_id, user_name, at, action, added, changed, removed, first, detail, *rest = row
    old, new, undone, _size = rest
    schemas = (load_schema(old), load_schema(new)) if old else None
    made = (dataset_id, revision, Author(user_id, user_name), at, Action(action))
    return Change(*made, added, changed, removed, first, detail, schemas, undone)
