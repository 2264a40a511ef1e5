"""Which process works on which chat, when several share one PostgreSQL."""

import asyncio
from collections.abc import Collection

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database
from storage.failures import StorageFailure, named_failures

# Chat ids take 52 bits and a sign; the bits above them say what the lock is for.
_PURPOSE_SHIFT = 54
_TRY = text("SELECT key FROM unnest(CAST(:keys AS bigint[])) AS key WHERE pg_try_advisory_lock(key + :base)")
_RELEASE = text("SELECT pg_advisory_unlock(key + :base) FROM unnest(CAST(:keys AS bigint[])) AS key")


class Locks:
    """PostgreSQL's session locks, which end when their process does. On SQLite, all are granted."""

    def __init__(self, database: Database, purpose: int) -> None:
        self._database = database
        self._base = purpose << _PURPOSE_SHIFT
        self._connection: AsyncConnection | None = None
        self._in_use = asyncio.Lock()

    async def acquire(self, keys: Collection[int]) -> set[int]:
        """Those of `keys` that no other process holds."""
        return set(keys) if self._database.file else await self._call(keys, release=False)

    async def release(self, keys: Collection[int]) -> None:
        if not self._database.file:
            await self._call(keys, release=True)

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            # Back in the pool it would keep its locks.
            await connection.invalidate()
            await connection.close()

    async def _call(self, keys: Collection[int], *, release: bool) -> set[int]:
        if not keys:
            return set()
        async with self._in_use:
            try:
                with named_failures():
                    self._connection = self._connection or await self._database.reader.connect()
                    values = {"keys": list(keys), "base": self._base}
                    return set(
                        (await self._connection.execute(_RELEASE if release else _TRY, values)).scalars()
                    )
            except StorageFailure:
                await self.close()
                raise
