"""Typed text as words, amounts and cells."""

import re

from bot.reading.dates import WHOLE_DATE
from bot.reading.numbers import CURRENCY, SUFFIX, YEARS_AND_MONTHS, read_number
from bot.reading.words import any_word, is_no_number, key, shielded, tidy, unshielded

_MARKED = re.compile(r"[;|\t]")
_SEPARATOR = re.compile(r"[;|\t]|(?<![0-9]),|,(?![0-9-])")
# A word, or an amount with the words that belong to it. A lone "m" after a space may be a sex.
_TOKEN = re.compile(
    rf"{YEARS_AND_MONTHS}(?!\S)"
    rf"|(?:(?:{CURRENCY}) +(?=[0-9]))?(?:\S*[0-9] +(?!m(?!\S))(?:{SUFFIX})(?!\S)|\S+)",
    re.IGNORECASE,
)
_LONE_DECIMAL = re.compile(r"(?<![0-9,])[0-9]++,[0-9] ++[0-9]|[0-9] ++[0-9]++,[0-9](?![0-9,])")
_BARE_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*")
# "Siswa 12" is a name; "Ani 12" is Ani and one value too many.
_NUMBERED_NAME = any_word(
    "siswa, murid, peserta, pelanggan, nasabah, anggota, pemohon, pupil, student, customer, no"
)


def tokens(text: str) -> list[str]:
    """What stands in quotes is one, and keeps them."""
    return list(map(unshielded, _TOKEN.findall(tidy(_SEPARATOR.sub(" ", shielded(text))))))


def is_marked(text: str) -> bool:
    """Whether semicolons, bars or tabs separate it. A cell may then hold a comma."""
    return bool(_MARKED.search(shielded(text)))


def cells(text: str) -> list[str]:
    return [
        unshielded(each).strip()
        for each in (_MARKED if is_marked(text) else _SEPARATOR).split(shielded(text))
    ]


def readings(text: str) -> list[str]:
    """A comma between digits is a decimal mark, unless only splitting there fills the row."""
    hidden = shielded(text)
    # In "80,5 70" a value is missing; nobody lists marks with commas and with spaces, and means a 5.
    split = hidden if _LONE_DECIMAL.search(hidden) else hidden.replace(",", ", ")
    return list(dict.fromkeys(map(unshielded, (hidden, split, hidden.replace(" - ", ", ")))))


def is_amount(text: str) -> bool:
    return is_no_number(text) or read_number(text) is not None or bool(WHOLE_DATE.fullmatch(text))


def name_length(words: list[str]) -> int:
    """How many of these, from the first, could be one name."""
    numbers = (index for index, word in enumerate(words) if _BARE_NUMBER.fullmatch(word))
    return next(
        (at for at in numbers if not at or not _NUMBERED_NAME.fullmatch(key(words[at - 1]))), len(words)
    )


def is_name(words: list[str]) -> bool:
    return name_length(words) == len(words)
