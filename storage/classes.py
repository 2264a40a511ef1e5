"""Who has joined a class in private, and which row is theirs."""

from dataclasses import dataclass

from sqlalchemy import select, update

from storage import datasets, tables
from storage.database import Database
from storage.datasets import Dataset
from storage.tables import members
from storage.work import Work


@dataclass(frozen=True)
class Member:
    dataset_id: int
    user_id: int
    name: str
    # The link that they came by; None for an admin's own way in.
    link: str | None = None
    # The one row that they have typed or claimed. `storage.ownership` says whether it is theirs now.
    number: int | None = None
    # They have shown the teacher's code for that row.
    claimed: bool = False


async def member(database: Database, dataset_id: int, user_id: int) -> Member | None:
    return next(iter(await _members(database, dataset_id=dataset_id, user_id=user_id)), None)


async def everyone(database: Database, dataset_id: int) -> list[Member]:
    return await _members(database, dataset_id=dataset_id)


async def of_row(database: Database, dataset_id: int, number: int) -> list[Member]:
    """Those who typed or claimed it."""
    return await _members(database, dataset_id=dataset_id, number=number)


async def joined_by(database: Database, user_id: int) -> list[Dataset]:
    statement = select(*datasets.COLUMNS).join(members).where(members.c.user_id == user_id)
    return list(map(datasets.from_row, await database.read(statement.order_by(tables.datasets.c.name))))


def join(database: Database, work: Work, joined: Member) -> None:
    """Someone who has joined before keeps their row."""
    work.add(database.insert(members).values(vars(joined)).on_conflict_do_nothing())


def save(database: Database, work: Work, joined: Member) -> None:
    upsert = database.insert(members).values(vars(joined))
    work.add(upsert.on_conflict_do_update(index_elements=["dataset_id", "user_id"], set_=vars(joined)))


def release(work: Work, dataset_id: int, number: int) -> None:
    """The number stays, so that what they gave to that row can still be erased."""
    work.add(update(members).filter_by(dataset_id=dataset_id, number=number).values(claimed=False))


async def _members(database: Database, **having: int) -> list[Member]:
    found = await database.read(select(members).filter_by(**having).order_by(members.c.name))
    return [Member(*row) for row in found]
