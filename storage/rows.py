"""Reading rows as they stand at a dataset's revision."""

import asyncio
from collections.abc import Sequence
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, bindparam, func, or_, select

from core.data import SEARCHED, SUBMITTER, Row, S_co, Table
from storage.database import Database
from storage.datasets import Dataset, Revealed, revealed
from storage.encoding import load_notes
from storage.packing import unpacked
from storage.proof import CHECKED
from storage.tables import rows

# Few enough that building them never holds other chats up.
_AT_ONCE = 4000
# Longer than any name, and short of what SQLite refuses as a pattern.
_LONGEST_SEARCH = 1000
_FIELDS = ("number", "packed", "notes", *(fact.name for fact in SEARCHED))
_OFFICER = bindparam("officer", type_=rows.c.author.type)
_SUBMITTED = (rows.c.author == _OFFICER) & rows.c.notes.contains(f'"{SUBMITTER.name}":')
_OF_DATASET = select(*(rows.c[name] for name in _FIELDS)).where(
    rows.c.dataset_id == bindparam("dataset"), (_OFFICER == 0) | _SUBMITTED
)
_REVISION = bindparam("revision", type_=rows.c.born.type)
_VISIBLE = _OF_DATASET.where(rows.c.born <= _REVISION, or_(rows.c.died.is_(None), rows.c.died > _REVISION))
_AFTER = rows.c.number > bindparam("after")
_NUMBERED = _VISIBLE.where(rows.c.number.in_(bindparam("numbers", expanding=True))).order_by(rows.c.number)


def search_name(name: str) -> str:
    return name.casefold()


async def everyone(database: Database, dataset: Revealed[S_co]) -> Table[S_co]:
    return await _in_parts(database, dataset, _VISIBLE, dataset.revision)


async def born_at(database: Database, dataset: Revealed, revision: int) -> Table:
    return await _in_parts(database, dataset, _OF_DATASET.where(rows.c.born == _REVISION), revision)


async def died_at(database: Database, dataset: Revealed, revision: int) -> Table:
    return await _in_parts(database, dataset, _OF_DATASET.where(rows.c.died == _REVISION), revision)


async def numbered(database: Database, dataset: Revealed, numbers: Sequence[int]) -> list[Row]:
    possible = [number for number in numbers if number < dataset.next_number]
    return _rows(dataset, await database.read(_NUMBERED, _at(dataset) | {"numbers": possible}))


async def versions(database: Database, dataset: Revealed, number: int) -> dict[int, Row]:
    """Every version of one row by the revision that made it, the oldest first."""
    statement = _OF_DATASET.add_columns(rows.c.born).where(rows.c.number == number, rows.c.born <= _REVISION)
    found = await database.read(statement.order_by(rows.c.born), _at(dataset))
    return dict(zip((row.born for row in found), _rows(dataset, [row[:-1] for row in found]), strict=True))


async def mentioning(database: Database, dataset: Revealed, author: int) -> list[tuple[int, Row]]:
    """Every version, with the revision that made it, that a user sent in or whose notes hold their id."""
    theirs = (rows.c.author == author) & rows.c.notes.contains(
        f'"{SUBMITTER.name}":'
    ) | rows.c.notes.contains(str(author))
    found = await database.read(_OF_DATASET.add_columns(rows.c.born).where(theirs), _at(dataset))
    return list(zip((row.born for row in found), _rows(dataset, [row[:-1] for row in found]), strict=True))


async def named(database: Database, dataset: Revealed, name: str, most: int) -> list[Row]:
    """Those with exactly this name or, if nobody has it, with it in theirs."""
    for condition in (rows.c.search_name == search_name(name), _name_contains(name)):
        statement = _VISIBLE.where(condition).order_by(rows.c.number).limit(most)
        if found := await database.read(statement, _at(dataset)):
            return _rows(dataset, found)
    return []


async def any_imported(database: Database, dataset: Dataset) -> bool:
    return bool(
        await database.read(_VISIBLE.where(rows.c.source != "").limit(1), _at(revealed(dataset, CHECKED)))
    )


async def page(database: Database, dataset: Revealed, search: str, after: int, size: int) -> list[Row]:
    """The rows after number `after` or, if that is negative, before `-after`.

    `search` is part of a name, or a whole class or reference.
    """
    statement = _VISIBLE.limit(size)
    if search:
        exact = (func.lower(column) == search.lower() for column in (rows.c.class_name, rows.c.reference))
        statement = statement.where(or_(_name_contains(search), *exact))
    if after >= 0:
        statement = statement.where(rows.c.number > after).order_by(rows.c.number)
    else:
        statement = statement.where(rows.c.number < -after).order_by(rows.c.number.desc())
    return sorted(_rows(dataset, await database.read(statement, _at(dataset))), key=lambda row: row.number)


def _name_contains(part: str) -> ColumnElement[bool]:
    return rows.c.search_name.contains(search_name(part)[:_LONGEST_SEARCH], autoescape=True)


def _at(dataset: Revealed) -> dict[str, Any]:
    return {"dataset": dataset.id, "officer": dataset.officer, "revision": dataset.revision}


async def _in_parts(
    database: Database, dataset: Revealed[S_co], statement: Any, revision: int
) -> Table[S_co]:
    statement = statement.where(_AFTER).order_by(rows.c.number).limit(_AT_ONCE)
    parts: list[Table] = []
    while not parts or len(parts[-1]) == _AT_ONCE:
        after = int(parts[-1].numbers[-1]) if parts else 0
        found = await database.read(statement, _at(dataset) | {"revision": revision, "after": after})
        table = _table(dataset, found)
        parts.append(table)
    return table if len(parts) == 1 else await asyncio.to_thread(Table.joined, dataset.schema, parts)


def _table(dataset: Dataset[S_co], found: Sequence[Sequence[Any]]) -> Table[S_co]:
    numbers, packed, notes, *others = list(zip(*found, strict=True)) or [()] * len(_FIELDS)
    values = unpacked(packed, dataset.schema.width)
    facts = dict(zip(SEARCHED, others, strict=True)) | load_notes(notes)
    return Table(dataset.schema, values, np.array(numbers, dtype=np.int64), facts)


def _rows(dataset: Dataset, found: Sequence[Sequence[Any]]) -> list[Row]:
    return _table(dataset, found).rows()
