"""Who has joined a class in private, which row is theirs, and the placements that were published."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update

from core.majors import Status
from storage import datasets, tables
from storage.database import Database
from storage.datasets import Dataset
from storage.tables import members, published
from storage.work import Work, Write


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


@dataclass(frozen=True)
class Published:
    number: int
    major: str
    status: Status


async def member(database: Database, dataset_id: int, user_id: int) -> Member | None:
    return next(
        iter(await _members(database, members.c.dataset_id == dataset_id, members.c.user_id == user_id)), None
    )


async def everyone(database: Database, dataset_id: int) -> list[Member]:
    return await _members(database, members.c.dataset_id == dataset_id)


async def of_row(database: Database, dataset_id: int, number: int) -> list[Member]:
    """Those who typed or claimed it."""
    return await _members(database, members.c.dataset_id == dataset_id, members.c.number == number)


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
    holders = (members.c.dataset_id == dataset_id, members.c.number == number)
    work.add(update(members).where(*holders).values(claimed=False))


def unpublish(work: Work, dataset_id: int, numbers: Iterable[int] | None) -> None:
    """The results of these rows, or of all."""
    statement = delete(published).where(published.c.dataset_id == dataset_id)
    if numbers is None:
        work.add(statement)
    else:
        one = statement.where(published.c.number == bindparam("row"))
        work.writes.append(Write(one, [{"row": number} for number in numbers]))


def publish(work: Work, dataset_id: int, placements: Iterable[Published]) -> None:
    work.writes.append(
        Write(insert(published), [vars(each) | {"dataset_id": dataset_id} for each in placements])
    )


async def published_for(database: Database, dataset_id: int, number: int) -> Published | None:
    statement = select(published).where(published.c.dataset_id == dataset_id, published.c.number == number)
    return next(
        (Published(number, row.major, Status(row.status)) for row in await database.read(statement)), None
    )


async def _members(database: Database, *conditions: ColumnElement[bool]) -> list[Member]:
    return [
        Member(*row)
        for row in await database.read(select(members).where(*conditions).order_by(members.c.name))
    ]
