"""Whose a class's row is. The one rule:

A version of a row is a pupil's if they typed it and no import has taken it over. Every other version is the
school's. A pupil sees their own, or the school's with the teacher's code, and erases only what they gave.
"""

import math
from collections.abc import Iterable, Sequence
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
    classes.unpublish(work, dataset.id, handed_over)
    return len(handed_over)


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
    # A mark that the teacher has set by hand is the school's, also in a pupil's own row.
    gone = {born for born in own if all(field < 0 for field in versions[born].notes.by_hand)}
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
        theirs = range(len(row.values)) if born in own else row.notes.carried if own else ()
        if born in gone:
            work.add(delete(tables.rows).where(*version))
        elif not (left := _without(row, wishes, theirs)).same_as(row):
            packed = np.array(left.values, dtype="<f8").tobytes()
            work.add(update(tables.rows).where(*version).values(packed=packed, notes=dump_notes(left.notes)))
    classes.unpublish(work, dataset.id, [member.number] if max(versions) in own else [])
    standing = await rows.numbered(database, dataset, [member.number])
    return Withdrawal(max(versions) in gone and bool(standing), len(gone) < len(versions))


def _without(row: Row, wishes: set[tuple[str, ...]], slots: Sequence[int]) -> Row:
    notes = row.notes
    if notes.interest and notes.interest in wishes:
        notes = replace(notes, interest=(), by_hand=tuple(each for each in notes.by_hand if each != INTEREST))
    for slot in set(slots) - set(notes.by_hand):
        row = row.with_value(slot, math.nan)
    return replace(row, notes=replace(notes, carried=()) if slots else notes)
