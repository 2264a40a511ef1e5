"""Connections set up so that a commit is durable and a deleted row is overwritten."""

import os
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.failures import Cause, StorageFailure

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
# asyncpg has no such settings, and the server would refuse them as its own.
_UNUSED_OPTIONS = ("channel_binding", "connect_timeout", "pgbouncer", "supa", "prepared_statement_cache_size")
_RENAMED = {"ssl": "sslmode"}
_PRAGMAS = (
    "busy_timeout = 10000",
    "foreign_keys = ON",
    "synchronous = FULL",
    # macOS's plain sync stops at the drive's cache.
    "fullfsync = ON",
    "secure_delete = ON",
    "journal_size_limit = 16777216",
    # In KiB, for each connection. The system caches the file anyway.
    "cache_size = -400",
)


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError) as error:
        raise StorageFailure(Cause.BAD_URL) from error
    # A database in memory would lose every row when the bot stops.
    if url.database in (None, "", ":memory:"):
        raise StorageFailure(Cause.BAD_URL)
    return url if sqlite_file(url) else _for_asyncpg(url)


def _for_asyncpg(url: URL) -> URL:
    """Providers write libpq's options, such as `sslmode`, which asyncpg takes only within an address."""
    query = {
        _RENAMED.get(name, name): value for name, value in url.query.items() if name not in _UNUSED_OPTIONS
    }
    own = url.set(drivername="postgresql", query=query).render_as_string(hide_password=False)
    return URL.create(url.drivername, query={"dsn": own})


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def create_private(path: Path) -> None:
    """SQLite gives its WAL and index files the mode of this one."""
    # Closing any descriptor of a file drops this process's locks on it, so an existing one is left alone.
    if not path.exists():
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    elif not os.access(path, os.W_OK):
        raise StorageFailure(Cause.UNWRITABLE)


def reading_engine(url: URL) -> AsyncEngine:
    """Each statement stands alone: rows carry their revisions, so a snapshot needs no transaction."""
    return _engine(
        url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None, skip_autocommit_rollback=True
    )


def writing_engine(url: URL) -> AsyncEngine:
    engine = _engine(url)
    if sqlite_file(url):

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            # A deferred transaction fails at once when another process writes first.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _engine(url: URL, **options: Any) -> AsyncEngine:
    try:
        engine = create_async_engine(url, hide_parameters=True, pool_size=8, max_overflow=0, **options)
    except ImportError as error:
        raise StorageFailure(Cause.NO_DRIVER) from error
    if sqlite_file(url):

        @event.listens_for(engine.sync_engine, "connect")
        def connect(connection: Any, _: object) -> None:
            connection.isolation_level = None
            for pragma in _PRAGMAS:
                connection.cursor().execute(f"PRAGMA {pragma}")

    return engine
