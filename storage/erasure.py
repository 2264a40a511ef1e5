"""Removing data for good: on request, and by age."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import ColumnElement, Table, bindparam, delete, insert, or_, select, update

from storage import datasets, edits, tables
from storage.database import Database
from storage.datasets import ABANDONED, Dataset
from storage.encoding import load_schema
from storage.failures import StorageFailure
from storage.tables import changes, forms, inbox, members, outbox, owed_scrubs, result_rows, rows
from storage.work import Conflict, Work, Write

# Telegram repeats an update for 24 hours at most.
KEPT_SECONDS = 48 * 3600
_STAGING_SECONDS = 3600
# More would hold up other chats, and need more room in the WAL than a full disk has.
_ROWS_A_TRANSACTION = 1000


def owe_scrub(work: Work, chat_id: int = 0) -> None:
    """It stays on record until it is done, so that a crash cannot leave deleted bytes behind for good."""
    work.add(insert(owed_scrubs), {"token": secrets.token_hex(8), "chat_id": chat_id})


async def is_owed_a_scrub(database: Database, chat_id: int) -> bool:
    return bool(await database.read(select(owed_scrubs).filter_by(chat_id=chat_id).limit(1)))


def _abandon(work: Work, chosen: ColumnElement[bool]) -> None:
    """Nothing reaches these datasets afterwards. `finish` removes their rows."""
    for table in (changes, members, tables.results):
        work.add(delete(table).where(table.c.dataset_id.in_(select(tables.datasets.c.id).where(chosen))))
    work.add(
        update(tables.datasets).where(chosen).values(revision=0, staging=ABANDONED, chat_id=0, link=None)
    )


def erase_dataset(work: Work, dataset: Dataset) -> None:
    owe_scrub(work, dataset.chat_id)
    _abandon(work, tables.datasets.c.id == dataset.id)
    work.add(delete(outbox).where(outbox.c.dataset_id == dataset.id))
    # A preview that has not chosen its dataset yet may hold the same rows.
    unbound = (forms.c.chat_id == dataset.chat_id) & forms.c.dataset_id.is_(None)
    work.add(delete(forms).where(or_(forms.c.dataset_id == dataset.id, unbound)))


async def erase_chat(database: Database, work: Work, chat_id: int) -> None:
    for dataset in await datasets.of_chat(database, chat_id):
        erase_dataset(work, dataset)
    owe_scrub(work, chat_id)
    _abandon(work, tables.datasets.c.chat_id == chat_id)
    for table in (forms, outbox, tables.admins):
        work.add(delete(table).where(table.c.chat_id == chat_id))
    work.add(update(tables.chats).where(tables.chats.c.id == chat_id).values(title=""))


def erase_member(work: Work, dataset_id: int, user_id: int) -> None:
    """Every trace of who they are."""
    owe_scrub(work, user_id)
    work.add(delete(members).where(members.c.dataset_id == dataset_id, members.c.user_id == user_id))
    for table in (changes, tables.results):
        work.add(
            update(table).filter_by(dataset_id=dataset_id, user_id=user_id).values(user_id=0, user_name="")
        )
    work.add(update(rows).where(rows.c.dataset_id == dataset_id, rows.c.author == user_id).values(author=0))
    for table in (forms, outbox):
        work.add(delete(table).where(table.c.dataset_id == dataset_id, table.c.chat_id == user_id))


async def finish(database: Database) -> None:
    """After an erasure is committed, and before anyone is told that it is done."""
    owed = [{"done": row.token} for row in await database.read(select(owed_scrubs))]
    await _sweep(database)
    await database.scrub()
    await database.commit(
        Work([Write(delete(owed_scrubs).where(owed_scrubs.c.token == bindparam("done")), owed)])
    )


async def take_back(database: Database, failed: Work) -> None:
    """What a bulk change had written when it failed. If this fails too, `purge` does it later."""
    with suppress(StorageFailure, Conflict):
        await database.commit(Work(failed.abandoning))
        await _sweep(database)
        owe_scrub(work := Work())
        await database.commit(work)


async def purge(database: Database) -> None:
    """Forgets old update keys, unanswered forms, undeliverable replies and abandoned bulk changes."""
    if database.reserve:
        await asyncio.to_thread(database.reserve.adjust)
    old = time.time() - KEPT_SECONDS
    await database.execute(delete(inbox).where(inbox.c.at < old, inbox.c.chat_id.is_(None)))
    work = Work()
    if await _sweep(database) or await database.read(
        select(forms.c.token).join(tables.uploads).where(forms.c.at < old).limit(1)
    ):
        owe_scrub(work)
    for table in (forms, outbox):
        work.add(delete(table).where(table.c.at < old))
    await database.commit(work)
    if await database.read(select(owed_scrubs).limit(1)):
        await finish(database)


async def _sweep(database: Database) -> bool:
    """Whether there was anything abandoned."""
    abandoned = tables.datasets.c.staging.between(ABANDONED, int((time.time() - _STAGING_SECONDS) * 1e6))
    found = await database.read(select(*datasets.COLUMNS).where(abandoned))
    for dataset in map(datasets.from_row, found):
        # A conflict means that another sweep or a new change has taken it over.
        with suppress(Conflict):
            await _delete_in_parts(database, dataset, rows, "number", rows.c.born > dataset.revision)
            if dataset.revision:
                settled = datasets.written(dataset, replace(dataset, staging=0))
                await database.commit(Work([settled, *edits.unstaged(dataset)]))
            else:
                await _delete_in_parts(database, dataset, result_rows, "row_number")
                await database.execute(delete(tables.datasets).filter_by(id=dataset.id, revision=0))
    if found:
        load_schema.cache_clear()
    return bool(found)


async def _delete_in_parts(
    database: Database, dataset: Dataset, table: Table, by: str, *chosen: ColumnElement[bool]
) -> None:
    number, own, after = table.c[by], (table.c.dataset_id == dataset.id, *chosen), 0
    while part := await database.read(
        select(number).where(*own, number > after).order_by(number).limit(_ROWS_A_TRANSACTION)
    ):
        work = Work([datasets.written(dataset, dataset)])
        work.add(delete(table).where(*own, number > after, number <= part[-1][0]))
        await database.commit(work)
        after = part[-1][0]
