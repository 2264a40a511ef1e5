"""Whose a class's row is. The one rule:

A version of a row is a pupil's if they typed it and no import has taken it over. Every other version is the
school's. A pupil sees their own, or the school's with the teacher's code, and erases only what they gave.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from sqlalchemy import delete, select, update

from core.table import INTEREST, Row, Table
from storage import classes, rows, tables
from storage.classes import Member
from storage.database import Database
from storage.datasets import Dataset
from storage.encoding import dump_notes
from storage.work import Work


@dataclass(frozen=True)
class Withdrawal:
    # Whether a standing row went, and whether the school's marks remain under the row's number.
    removed: bool = False
    school_keeps: bool = False


def typed_by(member: Member, row: Row) -> bool:
    return row.number == member.number and row.author == member.user_id and not row.source


def holder(row: Row, members: Iterable[Member]) -> Member | None:
    """Who may see this version, and the result published for it."""
    linked = [each for each in members if each.number == row.number]
    typists = (each for each in linked if typed_by(each, row))
    return next(typists, None) or next((each for each in linked if each.claimed), None)


async def row_of(database: Database, dataset: Dataset, member: Member) -> Row | None:
    """The standing row that this member holds."""
    if member.number is None:
        return None
    others = [
        each
        for each in await classes.of_row(database, dataset.id, member.number)
        if each.user_id != member.user_id
    ]
    standing = await rows.numbered(database, dataset, [member.number])
    return next((row for row in standing if holder(row, [*others, member]) == member), None)


async def unpublish_handed_over(
    database: Database, work: Work, dataset: Dataset, before: Table, after: Table
) -> None:
    """A result was worked out from one owner's marks, so it does not go with the row to the next."""
    handed_over = []
    for member in await classes.everyone(database, dataset.id):
        versions = [
            each.row(int(at))
            for each in (before, after)
            for at in np.flatnonzero(each.numbers == member.number)
        ]
        if len({typed_by(member, row) for row in versions}) > 1:
            handed_over.append(versions[0].number)
    classes.unpublish(work, dataset.id, handed_over)


async def withdraw(database: Database, work: Work, dataset: Dataset, member: Member) -> Withdrawal:
    """Erases the versions that the member typed, and takes their marks and wishes out of the school's."""
    versions = await rows.versions(database, dataset, member.number) if member.number else {}
    if not member.number or not versions:
        return Withdrawal()
    changes = tables.changes
    by_them = select(changes.c.revision).where(
        changes.c.dataset_id == dataset.id, changes.c.user_id == member.user_id
    )
    revisions = {row.revision for row in await database.read(by_them)}
    own = {born for born, row in versions.items() if typed_by(member, row)}
    # A wish is whose change brought it into the row.
    wishes, earlier = set(), tuple[str, ...]()
    for born, row in versions.items():
        if born in own or (born in revisions and row.notes.interest != earlier):
            wishes.add(row.notes.interest)
        earlier = row.notes.interest
        version = [
            tables.rows.c[name] == value
            for name, value in (("dataset_id", dataset.id), ("number", row.number), ("born", born))
        ]
        if born in own:
            work.add(delete(tables.rows).where(*version))
        elif not (left := _without(row, wishes, marks=bool(own))).same_as(row):
            packed = np.array(left.values, dtype="<f8").tobytes()
            work.add(update(tables.rows).where(*version).values(packed=packed, notes=dump_notes(left.notes)))
    is_theirs = max(versions) in own
    classes.unpublish(work, dataset.id, [member.number] if is_theirs else [])
    standing = await rows.numbered(database, dataset, [member.number])
    return Withdrawal(is_theirs and bool(standing), len(own) < len(versions))


def _without(row: Row, wishes: set[tuple[str, ...]], *, marks: bool) -> Row:
    notes = row.notes
    if notes.interest and notes.interest in wishes:
        notes = replace(notes, interest=(), by_hand=tuple(each for each in notes.by_hand if each != INTEREST))
    if marks:
        for slot in set(notes.carried) - set(notes.by_hand):
            row = row.with_value(slot, math.nan)
        notes = replace(notes, carried=())
    return replace(row, notes=notes)
