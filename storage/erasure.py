"""Removing data for good: on request, and by age. `Database.scrub` then clears the file itself."""

import time
from dataclasses import replace

from sqlalchemy import delete, or_, select, update

from storage import datasets, edits, tables
from storage.database import Database
from storage.datasets import Dataset
from storage.encoding import load_schema
from storage.tables import changes, forms, inbox, members, outbox, rows
from storage.work import Work

# Telegram repeats an update for 24 hours at most.
KEPT_SECONDS = 48 * 3600
_STAGING_SECONDS = 3600


def erase_dataset(work: Work, dataset: Dataset) -> None:
    """Rows, history, members and locked results go with it, by cascade."""
    work.add(delete(tables.datasets).where(tables.datasets.c.id == dataset.id))
    work.add(delete(outbox).where(outbox.c.dataset_id == dataset.id))
    # A preview that has not chosen its dataset yet may hold the same rows.
    unbound = (forms.c.chat_id == dataset.chat_id) & forms.c.dataset_id.is_(None)
    work.add(delete(forms).where(or_(forms.c.dataset_id == dataset.id, unbound)))
    load_schema.cache_clear()


def erase_chat(work: Work, chat_id: int) -> None:
    """What a chat holds beside its stored datasets."""
    for table in (tables.datasets, forms, outbox):
        work.add(delete(table).where(table.c.chat_id == chat_id))
    work.add(update(tables.chats).where(tables.chats.c.id == chat_id).values(title=""))


def erase_member(work: Work, dataset_id: int, user_id: int) -> None:
    """Every trace of who they are."""
    work.add(delete(members).where(members.c.dataset_id == dataset_id, members.c.user_id == user_id))
    for table in (changes, tables.results):
        work.add(
            update(table).filter_by(dataset_id=dataset_id, user_id=user_id).values(user_id=0, user_name="")
        )
    work.add(update(rows).where(rows.c.dataset_id == dataset_id, rows.c.author == user_id).values(author=0))
    for table in (forms, outbox):
        work.add(delete(table).where(table.c.dataset_id == dataset_id, table.c.chat_id == user_id))


async def purge(database: Database) -> None:
    """Forgets old update keys, unanswered forms, undeliverable replies and abandoned bulk changes."""
    old = time.time() - KEPT_SECONDS
    await database.execute(delete(inbox).where(inbox.c.at < old, inbox.c.chat_id.is_(None)))
    for table in (forms, outbox):
        await database.execute(delete(table).where(table.c.at < old))
    abandoned = tables.datasets.c.staging.between(1, int((time.time() - _STAGING_SECONDS) * 1e6))
    await database.execute(delete(tables.datasets).where(abandoned, tables.datasets.c.revision == 0))
    for dataset in map(datasets.from_row, await database.read(select(*datasets.COLUMNS).where(abandoned))):
        await database.commit(
            Work([datasets.written(dataset, replace(dataset, staging=0)), *edits.unstaged(dataset)])
        )
