"""Reading rows as they stand at a dataset's revision."""

import asyncio
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, bindparam, func, or_, select

from core.table import Row, Table
from storage.database import Database
from storage.datasets import Dataset
from storage.encoding import load_notes
from storage.tables import rows

# Few enough that building them never holds other chats up.
_AT_ONCE = 4000
# Longer than any name, and short of what SQLite refuses as a pattern.
_LONGEST_SEARCH = 1000
_FIELDS = ("name", "packed", "outcome", "number", "class_name", "reference", "source", "author", "notes")
_OF_DATASET = select(*(rows.c[name] for name in _FIELDS)).where(rows.c.dataset_id == bindparam("dataset"))
_REVISION = bindparam("revision", type_=rows.c.born.type)
_VISIBLE = _OF_DATASET.where(rows.c.born <= _REVISION, or_(rows.c.died.is_(None), rows.c.died > _REVISION))
_AFTER = rows.c.number > bindparam("after")
_NUMBERED = _VISIBLE.where(rows.c.number.in_(bindparam("numbers", expanding=True))).order_by(rows.c.number)


def search_name(name: str) -> str:
    return name.casefold()


async def everyone(database: Database, dataset: Dataset) -> Table:
    return await _in_parts(database, dataset, _VISIBLE, dataset.revision)


async def born_at(database: Database, dataset: Dataset, revision: int) -> Table:
    return await _in_parts(database, dataset, _OF_DATASET.where(rows.c.born == _REVISION), revision)


async def died_at(database: Database, dataset: Dataset, revision: int) -> Table:
    return await _in_parts(database, dataset, _OF_DATASET.where(rows.c.died == _REVISION), revision)


async def numbered(database: Database, dataset: Dataset, numbers: Sequence[int]) -> list[Row]:
    possible = [number for number in numbers if number < dataset.next_number]
    return _rows(dataset, await database.read(_NUMBERED, _at(dataset) | {"numbers": possible}))


async def versions(database: Database, dataset: Dataset, number: int) -> dict[int, Row]:
    """Every version of one row by the revision that made it, the oldest first."""
    statement = _OF_DATASET.add_columns(rows.c.born).where(rows.c.number == number, rows.c.born <= _REVISION)
    found = await database.read(statement.order_by(rows.c.born), _at(dataset))
    return dict(zip((row.born for row in found), _rows(dataset, [row[:-1] for row in found]), strict=True))


async def named(database: Database, dataset: Dataset, name: str, most: int) -> list[Row]:
    """Those with exactly this name or, if nobody has it, with it in theirs."""
    for condition in (rows.c.search_name == search_name(name), _name_contains(name)):
        statement = _VISIBLE.where(condition).order_by(rows.c.number).limit(most)
        if found := await database.read(statement, _at(dataset)):
            return _rows(dataset, found)
    return []


async def any_imported(database: Database, dataset: Dataset) -> bool:
    return bool(await database.read(_VISIBLE.where(rows.c.source != "").limit(1), _at(dataset)))


async def page(database: Database, dataset: Dataset, search: str, edge: int, size: int) -> list[Row]:
    """The rows after number `edge` or, if that is negative, before `-edge`.

    `search` is part of a name, or a whole class or reference.
    """
    statement = _VISIBLE.limit(size)
    if search:
        exact = (func.lower(column) == search.lower() for column in (rows.c.class_name, rows.c.reference))
        statement = statement.where(or_(_name_contains(search), *exact))
    if edge >= 0:
        statement = statement.where(rows.c.number > edge).order_by(rows.c.number)
    else:
        statement = statement.where(rows.c.number < -edge).order_by(rows.c.number.desc())
    return sorted(_rows(dataset, await database.read(statement, _at(dataset))), key=lambda row: row.number)


def _name_contains(part: str) -> ColumnElement[bool]:
    return rows.c.search_name.contains(search_name(part)[:_LONGEST_SEARCH], autoescape=True)


def _at(dataset: Dataset) -> dict[str, Any]:
    return {"dataset": dataset.id, "revision": dataset.revision}


async def _in_parts(database: Database, dataset: Dataset, statement: Any, revision: int) -> Table:
    statement = statement.where(_AFTER).order_by(rows.c.number).limit(_AT_ONCE)
    parts: list[list[Sequence[Any]]] = []
    after = 0
    while True:
        found = await database.read(statement, _at(dataset) | {"revision": revision, "after": after})
        parts.append(_fields(dataset, found))
        if len(found) < _AT_ONCE:
            return (
                _table(dataset, parts) if len(parts) == 1 else await asyncio.to_thread(_table, dataset, parts)
            )
        after = found[-1].number


def _rows(dataset: Dataset, found: Sequence[Sequence[Any]]) -> list[Row]:
    return _table(dataset, [_fields(dataset, found)]).rows()


def _fields(dataset: Dataset, found: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
    names, packed, *rest, notes = list(zip(*found, strict=True)) or [()] * len(_FIELDS)
    # A row stored before a column was added is short, and bytes of all ones are NaN.
    size = 8 * dataset.schema.width
    padded = b"".join([values.ljust(size, b"\xff") for values in packed])
    return [names, [padded], *rest, list(map(load_notes, notes))]


def _table(dataset: Dataset, parts: list[list[Sequence[Any]]]) -> Table:
    names, packed, outcomes, numbers, *rest = (
        list(chain.from_iterable(field)) for field in zip(*parts, strict=True)
    )
    values = np.frombuffer(b"".join(packed), dtype="<f8").reshape(len(names), dataset.schema.width)
    return Table(
        dataset.schema,
        names,
        values,
        np.array(outcomes, dtype=np.int8),
        np.array(numbers, dtype=np.int64),
        *rest,
    )
