"""Locked results: a number, who and when, and a content that later changes to the dataset leave alone."""

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select

from storage.database import Database
from storage.datasets import Revealed
from storage.encoding import as_json
from storage.history import Author
from storage.tables import result_rows, results
from storage.work import Work, Write

# The kind of result that pupils are shown.
PUBLISHED = "published"


@dataclass(frozen=True)
class Locked:
    dataset_id: int
    kind: str
    number: int
    # The dataset's, when it was locked.
    revision: int
    user_id: int
    user_name: str
    at: float
    content: Any


async def latest(database: Database, dataset: Revealed, kind: str, up_to: int | None = None) -> Locked | None:
    statement = select(results).filter_by(dataset_id=dataset.readable_id, kind=kind)
    statement = statement.where(results.c.number <= up_to) if up_to else statement
    found = await database.read(statement.order_by(results.c.number.desc()).limit(1))
    return next((replace(Locked(*row), content=json.loads(row.content)) for row in found), None)


async def next_number(database: Database, dataset: Revealed, kind: str) -> int:
    before = await latest(database, dataset, kind)
    return before.number + 1 if before else 1


async def lock(
    database: Database,
    work: Work,
    dataset: Revealed,
    kind: str,
    by: Author,
    content: Any,
    rows: Mapping[int, Any],
) -> None:
    """`dataset` must be saved in the same work, so that two results cannot get one number."""
    which = {
        "dataset_id": dataset.readable_id,
        "kind": kind,
        "number": await next_number(database, dataset, kind),
    }
    when = {"revision": dataset.revision, "user_id": by.id, "user_name": by.name, "at": time.time()}
    work.add(insert(results), which | when | {"content": as_json(content)})
    each = [which | {"row_number": number, "content": as_json(said)} for number, said in rows.items()]
    work.writes.append(Write(insert(result_rows), each))


async def of_rows(
    database: Database, dataset: Revealed, kind: str, only: int | None = None
) -> dict[int, Any]:
    """What the latest result says of each row, or of the one with the number `only`."""
    newest = (
        select(func.max(results.c.number))
        .filter_by(dataset_id=dataset.readable_id, kind=kind)
        .scalar_subquery()
    )
    statement = select(result_rows).filter_by(dataset_id=dataset.readable_id, kind=kind, number=newest)
    found = await database.read(statement.filter_by(row_number=only) if only else statement)
    return {row.row_number: json.loads(row.content) for row in found}


def forget_rows(work: Work, dataset_id: int, numbers: Iterable[int], kind: str = "") -> None:
    """In every result, or all of one kind, the older ones too."""
    statement = delete(result_rows).filter_by(dataset_id=dataset_id, row_number=bindparam("row"))
    statement = statement.filter_by(kind=kind) if kind else statement
    work.writes.append(Write(statement, [{"row": number} for number in numbers]))
