"""Whose a class's row is. The one rule:

A version of a row is a pupil's if they typed it and no import has taken it over. Every other version is the
school's. A pupil sees their own, or the school's with the teacher's code, and erases only what they gave.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from sqlalchemy import delete, select, update

from core.data import AUTHOR, BY_HAND, CARRIED, SOURCE, Fact, Row, Table
from storage import classes, results, rows, tables
from storage.classes import Member
from storage.database import Database
from storage.datasets import Dataset, revealed
from storage.encoding import dump_notes
from storage.packing import packed
from storage.proof import Proof
from storage.work import Work


@dataclass(frozen=True)
class Withdrawal:
    # Whether a standing row went, and whether the school's marks remain under the row's number.
    removed: bool = False
    school_keeps: bool = False


@dataclass(frozen=True)
class Joined:
    """The sender of a message as a member of a class. It reaches their one row, and no other."""

    dataset: Dataset[Any]
    member: Member
    proof: Proof


def typed_by(member: Member, row: Row) -> bool:
    return row.number == member.number and row[AUTHOR] == member.user_id and not row[SOURCE]


def holder(row: Row, members: Iterable[Member]) -> Member | None:
    """Who may see this version, and the result published for it."""
    linked = [each for each in members if each.number == row.number]
    typists = (each for each in linked if typed_by(each, row))
    return next(typists, None) or next((each for each in linked if each.claimed), None)


def holders(table: Table, members: list[Member]) -> dict[Member, Row]:
    held = {
        each: table.row(table.index_of(each.number))
        for each in members
        if each.number and each.number in table.numbers
    }
    return {member: row for member, row in held.items() if holder(row, members) == member}


async def row_of(database: Database, joined: Joined) -> Row | None:
    """The standing row that they hold."""
    dataset, member = revealed(joined.dataset, joined.proof), joined.member
    if member.number is None:
        return None
    linked = await classes.of_row(database, dataset.id, member.number)
    others = [each for each in linked if each.user_id != member.user_id]
    standing = await rows.numbered(database, dataset, [member.number])
    return next((row for row in standing if holder(row, [*others, member]) == member), None)


async def result_of(database: Database, joined: Joined, kind: str) -> Any:
    """What the latest locked result says of the row that they hold, if anything."""
    row, dataset = await row_of(database, joined), revealed(joined.dataset, joined.proof)
    return row and (await results.of_rows(database, dataset, kind, row.number)).get(row.number)


async def typed_alone(database: Database, joined: Joined) -> bool:
    """Whether every version under their row's number is theirs."""
    versions = await rows.versions(
        database, revealed(joined.dataset, joined.proof), joined.member.number or 0
    )
    return all(typed_by(joined.member, row) for row in versions.values())


async def unpublish_handed_over(
    database: Database, work: Work, dataset: Dataset, before: Table, after: Table
) -> int:
    """A result is from one owner's marks, and does not pass on. Counts the rows that change hands."""
    handed_over = []
    for member in await classes.everyone(database, dataset.id):
        versions = [
            each.row(int(at))
            for each in (before, after)
            for at in np.flatnonzero(each.numbers == member.number)
        ]
        if len({typed_by(member, row) for row in versions}) > 1:
            handed_over.append(versions[0].number)
    results.forget_rows(work, dataset.id, handed_over, results.PUBLISHED)
    return len(handed_over)


async def withdraw(database: Database, work: Work, joined: Joined, wishes: Sequence[Fact[Any]]) -> Withdrawal:
    """Erases the versions that the member typed, and takes their marks and `wishes` out of the school's."""
    dataset, member = revealed(joined.dataset, joined.proof), joined.member
    versions = await rows.versions(database, dataset, member.number) if member.number else {}
    if not member.number or not versions:
        return Withdrawal()
    by_them = select(tables.changes.c.revision).filter_by(dataset_id=dataset.id, user_id=member.user_id)
    revisions = {row.revision for row in await database.read(by_them)}
    # A version is known by `born`, the revision that made it.
    typed = {born for born, row in versions.items() if typed_by(member, row)}
    # A mark that the teacher has set by hand is the school's, also in a pupil's own row.
    gone = {born for born in typed if not any(isinstance(each, int) for each in versions[born][BY_HAND])}
    # A wish is whose change brought it into the row.
    wished: set[tuple[Fact[Any], Any]] = set()
    for (_, earlier), (born, row) in pairwise([(0, Row(())), *versions.items()]):
        brought = (
            fact for fact in wishes if born in typed or (born in revisions and row[fact] != earlier[fact])
        )
        wished |= {(fact, row[fact]) for fact in brought if row[fact] != fact.blank}
        version = {"dataset_id": dataset.id, "number": row.number, "born": born}
        their_slots = range(len(row.values)) if born in typed else row[CARRIED] if typed else ()
        if born in gone:
            work.add(delete(tables.rows).filter_by(**version))
        elif not (left := _without(row, wished, their_slots)).same_as(row):
            table = Table.of(dataset.schema, [left])
            cells = {"packed": packed(table.values)[0], "notes": dump_notes(table)[0]}
            work.add(update(tables.rows).filter_by(**version).values(cells))
    results.forget_rows(work, dataset.id, [member.number] if max(versions) in typed else [])
    standing = await rows.numbered(database, dataset, [member.number])
    return Withdrawal(max(versions) in gone and bool(standing), len(gone) < len(versions))


def _without(row: Row, wished: set[tuple[Fact[Any], Any]], slots: Sequence[int]) -> Row:
    for fact in {fact for fact, value in wished if row[fact] == value}:
        by_hand = tuple(each for each in row[BY_HAND] if each != fact.name)
        row = row.with_fact(fact, fact.blank).with_fact(BY_HAND, by_hand)
    for slot in set(slots).difference(row[BY_HAND]):
        row = row.with_value(slot, math.nan)
    return row.with_fact(CARRIED, ()) if slots else row


async def unsign(database: Database, work: Work, joined: Joined, unsigned: Callable[[Row], Row]) -> None:
    """Rewrites every version that may name the member. The rows themselves are the lender's, and stay."""
    dataset = revealed(joined.dataset, joined.proof)
    for born, row in await rows.mentioning(database, dataset, joined.member.user_id):
        if not (left := unsigned(row)).same_as(row):
            version = update(tables.rows).filter_by(dataset_id=dataset.id, number=row.number, born=born)
            work.add(version.values(notes=dump_notes(Table.of(dataset.schema, [left]))[0]))
