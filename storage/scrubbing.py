"""Zeroes the unused bytes inside a SQLite file's pages. Run as a process: `scrubbing.py FILE`.

`secure_delete` zeroes what is deleted, but not the copies that a page keeps of cells which have moved on.
VACUUM would remove those, and stop every writer until the whole file is rewritten. This takes a few pages
at a time, and changes no byte that SQLite reads (its file format, "B-tree Pages").

It is a process of its own because closing any descriptor of the file drops a process's locks on it.
"""

import os
import sqlite3
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

_BYTES_AT_ONCE = 4 * 2**20
# By a b-tree page's first byte. Other pages start with a page number, whose first byte is below 2
# as long as the file has fewer pages than this.
_HEADER_BYTES, _MOST_PAGES = {2: 12, 5: 12, 10: 8, 13: 8}, 2**25
# The page here is never used, and Windows forbids reading it.
_LOCK_PAGE_AT = 2**30
_PATIENCE_SECONDS, _WAIT_SECONDS = 30, 0.2
# A writer may swap a page that is still to come with one that is done, so the file is gone through twice.
_PASSES = 2


def _unused(page: bytes, first: int) -> Iterator[tuple[int, int]]:
    """The gap before the cells, and each free block. The header starts at `first`."""
    kind, block, cells, content = struct.unpack_from(">BHHH", page, first)
    if kind in _HEADER_BYTES:
        yield first + _HEADER_BYTES[kind] + 2 * cells, content or 2**16
        while block:
            following, size = struct.unpack_from(">HH", page, block)
            yield block + 4, block + size
            block = following if following > block else 0


def _zeroed(file: BinaryIO, start: int, page_size: int) -> bool:
    skipped = page_size * (start == _LOCK_PAGE_AT)
    file.seek(start + skipped)
    pages, changed = file.read(_BYTES_AT_ONCE - skipped), False
    for at in range(0, len(pages), page_size):
        page, place = pages[at : at + page_size], start + skipped + at
        for low, high in _unused(page, 0 if place else 100):
            if low < high <= page_size and page[low:high] != bytes(high - low):
                file.seek(place + low)
                file.write(bytes(high - low))
                changed = True
    return changed


def _hold_still(writer: sqlite3.Connection, other: sqlite3.Connection) -> None:
    """Returns with the write lock, and the whole WAL in the file. Then nobody else can write to the file."""
    began = time.monotonic()
    while time.monotonic() < began + _PATIENCE_SECONDS:
        writer.execute("BEGIN IMMEDIATE")
        locked = time.monotonic()
        while time.monotonic() < locked + _WAIT_SECONDS:
            busy, frames, copied = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not busy and frames == copied:
                return
            time.sleep(0.002)
        writer.execute("ROLLBACK")
        time.sleep(_WAIT_SECONDS)
    sys.exit(sqlite3.SQLITE_BUSY)


def scrub(path: Path) -> None:
    def connected() -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None))

    with path.open("r+b", buffering=0) as file, connected() as writer, connected() as other:
        page_size, pages, has_maps, version = (
            writer.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_size", "page_count", "auto_vacuum", "user_version")
        )
        known = pages < _MOST_PAGES and not has_maps
        for _ in range(_PASSES * known):
            start = 0
            while start < path.stat().st_size:
                _hold_still(writer, other)
                began = time.monotonic()
                if _zeroed(file, start, page_size):
                    # Any write makes other connections drop their cached pages, which they might write back.
                    writer.execute(f"PRAGMA user_version = {version}")
                writer.execute("COMMIT")
                # Waiting writers poll for the lock, and must find it free often enough.
                time.sleep(time.monotonic() - began)
                start += _BYTES_AT_ONCE
        os.fsync(file.fileno())
        if not known:
            writer.execute("VACUUM")
        # This keeps writers out while it waits for readers, and does not wait for another checkpoint at all.
        other.execute(f"PRAGMA busy_timeout = {round(1000 * _WAIT_SECONDS)}")
        began = time.monotonic()
        while other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() > began + _PATIENCE_SECONDS:
                sys.exit(sqlite3.SQLITE_BUSY)
            time.sleep(_WAIT_SECONDS)


if __name__ == "__main__":
    try:
        scrub(Path(sys.argv[1]))
    except sqlite3.Error as error:
        sys.exit(error.sqlite_errorcode & 0xFF)
