"""What can go wrong with the database, sorted by what an operator can do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from errno import EACCES, EDQUOT, EISDIR, ENOENT, ENOSPC, ENOTDIR, EPERM, EROFS
from sqlite3 import (
    SQLITE_BUSY,
    SQLITE_CANTOPEN,
    SQLITE_CORRUPT,
    SQLITE_FULL,
    SQLITE_IOERR,
    SQLITE_NOTADB,
    SQLITE_READONLY,
)

from sqlalchemy.exc import DBAPIError, TimeoutError


class Cause(Enum):
    FULL = auto()
    UNWRITABLE = auto()
    UNREACHABLE = auto()
    DAMAGED = auto()
    FOREIGN = auto()
    NEWER = auto()
    BAD_URL = auto()
    NO_DRIVER = auto()
    NOT_SQLITE = auto()
    NOT_EMPTY = auto()
    MISSING = auto()


class StorageFailure(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


_SQLITE = {
    SQLITE_FULL: Cause.FULL,
    SQLITE_IOERR: Cause.FULL,
    SQLITE_READONLY: Cause.UNWRITABLE,
    SQLITE_CANTOPEN: Cause.UNWRITABLE,
    SQLITE_BUSY: Cause.UNREACHABLE,
    SQLITE_CORRUPT: Cause.DAMAGED,
    SQLITE_NOTADB: Cause.DAMAGED,
}
# By the start of the SQLSTATE, the longer first.
_POSTGRESQL = {"53100": Cause.FULL, "25006": Cause.UNWRITABLE, "42501": Cause.UNWRITABLE} | dict.fromkeys(
    ("08", "28", "3D", "40", "53", "57"), Cause.UNREACHABLE
)
_SYSTEM = dict.fromkeys((ENOSPC, EDQUOT), Cause.FULL) | dict.fromkeys(
    (EACCES, EPERM, EROFS, ENOENT, ENOTDIR, EISDIR), Cause.UNWRITABLE
)


def of_sqlite(code: int) -> StorageFailure:
    return StorageFailure(_SQLITE.get(code, Cause.UNREACHABLE))


@contextmanager
def named_failures() -> Iterator[None]:
    """Turns a driver's error into a `StorageFailure`. A mistake in our own SQL passes through."""
    try:
        yield
    except Exception as error:
        cause = _cause(error)
        if cause is None:
            raise
        raise StorageFailure(cause) from error


def _cause(error: Exception) -> Cause | None:
    if isinstance(error, TimeoutError) or (isinstance(error, DBAPIError) and error.connection_invalidated):
        return Cause.UNREACHABLE
    if isinstance(error, OSError):
        return _SYSTEM.get(error.errno or 0, Cause.UNREACHABLE)
    original = error.orig if isinstance(error, DBAPIError) else error
    state = getattr(original, "sqlstate", None) or ""
    by_state = (cause for start, cause in _POSTGRESQL.items() if state.startswith(start))
    return next(by_state, _SQLITE.get(getattr(original, "sqlite_errorcode", 0) & 0xFF))
