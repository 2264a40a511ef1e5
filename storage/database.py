"""The open database: reads, and commits that SQLite's one writer shares between chats."""

import asyncio
import math
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

from sqlalchemy import URL, Dialect, Executable, Row, Table, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import engines, scrubbing
from storage.failures import Cause, StorageFailure, named_failures, of_sqlite
from storage.migrate import migrate
from storage.reserve import Reserve
from storage.work import Conflict, Values, Work, Write

_Queued = tuple[list[Write], asyncio.Future[None]]


class Database:
    def __init__(self, url: URL) -> None:
        self.file = engines.sqlite_file(url)
        self.reader = engines.reading_engine(url)
        self.writer = engines.writing_engine(url)
        self._queue: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._scrubbing = asyncio.Lock()
        self._scrub_began = 0.0
        self.reserve = Reserve(self.file) if self.file else None

    async def read(
        self, statement: Executable, values: Values | None = None
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        with named_failures():
            async with self.reader.connect() as connection:
                return (await connection.execute(statement, values)).all()

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that knows ON CONFLICT."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

    async def commit(self, work: Work) -> None:
        for stage in work.stages:
            for writes in stage:
                await self._transact(writes)
                work.on_staged(len(writes[-1].values))
        await self._transact(work.writes)

    async def execute(self, statement: Executable, *values: Values) -> None:
        await self._transact([Write(statement, values or ({},))])

    async def has_room(self, size: int) -> bool:
        """A PostgreSQL server's disk is its own operator's to watch."""
        room = self.reserve.room_to_grow() if self.reserve else math.inf
        if room < 0 or room >= 2 * size:
            return room >= 0
        free_pages = await self.read(
            text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")
        )
        return bool(room + free_pages[0][0] >= 2 * size)

    async def scrub(self) -> None:
        """Leaves no byte of what was deleted in the SQLite file or its WAL."""
        if not self.file:
            return
        asked = time.monotonic()
        async with self._scrubbing:
            # One scrub serves everyone who asked before it began.
            if self._scrub_began > asked:
                return
            began = time.monotonic()
            child = await asyncio.create_subprocess_exec(
                sys.executable, "-I", "-S", scrubbing.__file__, self.file.absolute()
            )
            try:
                status = await child.wait()
            finally:
                if child.returncode is None:
                    child.kill()
            if status:
                raise of_sqlite(status)
            self._scrub_began = began

    async def close(self) -> None:
        if self._draining:
            await self._draining
        await self.reader.dispose()
        await self.writer.dispose()

    async def _transact(self, writes: list[Write]) -> None:
        writes = [write for write in writes if write.values]
        if not writes:
            return
        if not self.file:
            await self._run([writes])
            return
        done = asyncio.get_running_loop().create_future()
        self._queue.append((writes, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        # A caller that is cancelled must not take the others' commit with it.
        await asyncio.shield(done)

    async def _drain(self) -> None:
        while self._queue:
            async with self._writing:
                batch, self._queue = self._queue, []
                await self._settle(batch)
        self._draining = None

    async def _settle(self, batch: list[_Queued]) -> None:
        try:
            await self._run([writes for writes, _ in batch])
        except Exception as error:
            is_full = isinstance(error, StorageFailure) and error.cause is Cause.FULL
            if is_full and self.reserve and self.reserve.release():
                await self._settle(batch)
                return
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            # One of them spoiled the shared transaction. Halving finds which.
            await self._settle(batch[: len(batch) // 2])
            await self._settle(batch[len(batch) // 2 :])
        else:
            for _, done in batch:
                done.set_result(None)

    async def _run(self, units: list[list[Write]]) -> None:
        """Units made of the same statements run as one, each statement once with all their values."""
        alike: defaultdict[tuple[Executable, ...], list[list[Write]]] = defaultdict(list)
        for writes in units:
            alike[tuple(write.statement for write in writes)].append(writes)
        with named_failures():
            async with self.writer.begin() as connection:
                for group in alike.values():
                    for same in zip(*group, strict=True):
                        await _apply(
                            connection, same[0], [values for write in same for values in write.values]
                        )


async def _apply(connection: AsyncConnection, write: Write, values: list[Any]) -> None:
    if isinstance(values[0], tuple):
        await connection.exec_driver_sql(_sql(write.statement, connection.dialect), values)
    elif (await connection.execute(write.statement, values)).rowcount != len(values) and write.guard:
        raise Conflict


@lru_cache(maxsize=4)
def _sql(statement: Any, dialect: Dialect) -> str:
    return str(statement.compile(dialect=dialect))


@asynccontextmanager
async def opened(url_text: str, *, create: bool = True) -> AsyncIterator[Database]:
    """The database at this URL, created and migrated."""
    url = engines.parse_url(url_text)
    database = Database(url)
    if database.file and not create and not database.file.exists():
        raise StorageFailure(Cause.MISSING)
    try:
        with named_failures():
            if database.file:
                engines.create_private(database.file)
            if database.reserve and database.reserve.room_to_grow() < 0:
                database.reserve.adjust()
            await migrate(database.reader)
        yield database
    finally:
        await database.close()
