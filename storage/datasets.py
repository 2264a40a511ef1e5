"""Datasets: whose they are, their columns, and the revision that every change checks and raises."""

import secrets
from dataclasses import dataclass, field, fields
from typing import Any, Generic, TypeVar

from sqlalchemy import Row, bindparam, func, insert, select, update

from core.data import Kind, S_co
from storage.database import Database
from storage.encoding import dump_schema, load_schema
from storage.proof import Proof
from storage.tables import datasets
from storage.work import Write


@dataclass(frozen=True)
class Dataset(Generic[S_co]):
    chat_id: int
    name: str
    schema: S_co
    # Random, so that it is known before the first commit and an old button never meets a new dataset.
    id: int = field(default_factory=lambda: secrets.randbits(48) + 1)
    # 0 until it is first stored.
    revision: int = 0
    # The last revision that changed what a credit model learns from; adding applicants does not.
    history_revision: int = 0
    row_count: int = 0
    next_number: int = 1
    # A group learns only how many rows a closed dataset has. A sealed one can never be opened.
    closed: bool = False
    sealed: bool = False
    example: bool = False
    # Whether pupils may still send marks, the token of their link, and the key of their claim codes.
    accepting: bool = True
    link: str | None = None
    secret: str = field(default_factory=lambda: secrets.token_hex(16))
    # When a bulk change began to write rows ahead of `revision`, in microseconds; 0 if none has.
    staging: int = 0

    @property
    def kind(self) -> Kind:
        return self.schema.kind


@dataclass(frozen=True)
class Revealed(Dataset[S_co]):
    """A dataset whose rows may be read. Every function that reads rows asks for one."""

    proof: Proof = field(kw_only=True)
    # If set, it has only the rows that this user sent in as an officer.
    officer: int = field(default=0, kw_only=True)

    @property
    def readable_id(self) -> int:
        """Reads of the whole go by this, so that one which slipped past the type checker fails too."""
        assert not self.officer
        return self.id


def revealed(dataset: Dataset[S_co], proof: Proof, officer: int = 0) -> Revealed[S_co]:
    return Revealed(**{name: getattr(dataset, name) for name in _FIELDS}, proof=proof, officer=officer)


# As `staging`: the rows ahead of `revision` wait to be removed. At revision 0, so does the dataset.
ABANDONED = 1
D = TypeVar("D", bound=Dataset)
_FIELDS = [each.name for each in fields(Dataset)]
COLUMNS = [datasets.c[name] for name in _FIELDS]
_STORED = select(*COLUMNS).where(datasets.c.revision > 0)
_BY_ID = _STORED.where(datasets.c.id == bindparam("id"))
_COUNT = _STORED.with_only_columns(func.count()).where(datasets.c.chat_id == bindparam("chat"))
_INSERT = insert(datasets)
_UPDATE = update(datasets).where(
    datasets.c.id == bindparam("old_id"),
    datasets.c.revision == bindparam("old_revision"),
    datasets.c.staging == bindparam("old_staging"),
)


def from_row(row: Row[*tuple[Any, ...]] | tuple[Any, ...]) -> Dataset:
    chat_id, name, schema, *rest = row
    return Dataset(chat_id, name, load_schema(schema), *rest)


async def by_id(database: Database, dataset_id: int) -> Dataset | None:
    return next(map(from_row, await database.read(_BY_ID, {"id": dataset_id})), None)


async def by_link(database: Database, link: str) -> Dataset | None:
    return next(map(from_row, await database.read(_STORED.where(datasets.c.link == link))), None)


async def of_chat(database: Database, chat_id: int) -> list[Dataset]:
    found = map(from_row, await database.read(_STORED.where(datasets.c.chat_id == chat_id)))
    return sorted(found, key=lambda dataset: (dataset.kind, dataset.name.casefold()))


async def count_of_chat(database: Database, chat_id: int) -> int:
    return int((await database.read(_COUNT, {"chat": chat_id}))[0][0])


def written(before: Dataset, after: Dataset) -> Write:
    """Stores `after`, provided that the database still holds `before`."""
    values = {name: getattr(after, name) for name in _FIELDS} | {"schema": dump_schema(after.schema)}
    if not before.revision and not before.staging:
        return Write(_INSERT, [values])
    # The owner is left alone: a group may have become a supergroup since `before` was read.
    del values["id"], values["chat_id"]
    expected = {"old_id": before.id, "old_revision": before.revision, "old_staging": before.staging}
    return Write(_UPDATE, [values | expected], guard=True)
