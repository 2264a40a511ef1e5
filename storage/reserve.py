"""Room on SQLite's disk that is kept for reading and erasing, which also have to write."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

BYTES = 16 * 2**20


class Reserve:
    """Data stops growing while the disk has room. A file holds more, in case something else fills it."""

    def __init__(self, database_file: Path) -> None:
        self._file = database_file.with_name(f"{database_file.name}-reserve")

    def room_to_grow(self) -> int:
        return shutil.disk_usage(self._file.parent).free - 2 * BYTES

    def adjust(self) -> None:
        if self.room_to_grow() < -BYTES:
            self.release()
        elif self.room_to_grow() > BYTES and not self._file.exists():
            with suppress(OSError):
                # Zeros would take no room on a disk that compresses.
                self._file.write_bytes(os.urandom(BYTES // 64) * 64)

    def release(self) -> bool:
        """Whether that freed anything."""
        with suppress(OSError):
            self._file.unlink()
            return True
        return False
