"""Why a file could not be read. The child process reports it as its exit status."""

from enum import IntEnum


class Why(IntEnum):
    TOO_BIG = 10
    TOO_BIG_UNPACKED = 11
    TOO_MANY_ROWS = 12
    TOO_MANY_COLUMNS = 13
    PDF = 14
    PICTURE = 15
    NOT_A_SPREADSHEET = 16
    PASSWORD = 17
    CORRUPT = 18
    NO_TABLE = 19
    FAR_CELL = 20
    TOO_SLOW = 21
    OPEN_QUOTE = 22
    UNEVEN_SPACES = 23
    SPARSE_ARFF = 24


class Unreadable(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why.name)
        self.why = why
