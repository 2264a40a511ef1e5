"""Whole-database copies: a backup of SQLite, and the move from SQLite to PostgreSQL."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, insert, select

from storage import engines, tables
from storage.database import opened
from storage.failures import Cause, StorageFailure, named_failures

_ROWS_AT_ONCE = 5000


def backup(url: str, target: Path) -> None:
    """One consistent state, while the bot goes on writing. The file appears only once it is whole."""
    source = _existing_file(url)
    if target.exists():
        raise StorageFailure(Cause.NOT_EMPTY)
    with named_failures(), tempfile.TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder) / target.name
        engines.create_private(partial)
        with closing(sqlite3.connect(source, timeout=30)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)


async def move(source_url: str, target_url: str) -> int:
    """Copies everything into an empty database, in one transaction. Returns the datasets' row count."""
    _existing_file(source_url)
    async with opened(source_url) as source, opened(target_url) as target:
        with named_failures():
            # The source's write lock keeps it still meanwhile.
            async with source.writer.begin() as reading, target.writer.begin() as writing:
                for table in tables.metadata.sorted_tables:
                    if await writing.scalar(select(func.count()).select_from(table)):
                        raise StorageFailure(Cause.NOT_EMPTY)
                    # The target gives queued messages ids of its own, in the same order.
                    kept = [column for column in table.c if column is not table.autoincrement_column]
                    found = await reading.stream(select(*kept).order_by(*table.primary_key))
                    async for part in found.mappings().partitions(_ROWS_AT_ONCE):
                        await writing.execute(insert(table), [dict(row) for row in part])
                return int(await writing.scalar(select(func.sum(tables.datasets.c.row_count))) or 0)


def _existing_file(url: str) -> Path:
    path = engines.sqlite_file(engines.parse_url(url))
    if path is None:
        raise StorageFailure(Cause.NOT_SQLITE)
    if not path.exists():
        raise StorageFailure(Cause.MISSING)
    return path
