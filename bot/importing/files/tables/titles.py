"""The class, the subject and the date that a table's title, sheet or file name speaks of."""

import re
from collections.abc import Sequence

from bot.importing.files.column import Cell
from bot.majors.mark_headings import split_part
from bot.majors.subjects import subject_of
from bot.reading.dates import dates_in
from core.data import limits

_GRADE = r"(?:XII|XI|X|IX|VIII|VII|1[0-2]|[7-9])"
_NOT_ITS_NAME = (
    r"(?:sem\w*|smt|tahun|th\w?|t[ap]|sm[apk]n?|ma[n]?|mts\w?|fase"
    r"|rev\w*|v|final|baru|nilai|leger|ganjil|genap|kur\w*|merdeka|wali|untuk)"
)
_WORD = rf"[ ._-]+(?!{_NOT_ITS_NAME}\b)[A-Z]{{1,12}}"
_END = r"(?![^\W_])"
# X TBSM 1 and X.E.2; then IX-A; then XI Bahasa; then X alone.
_NAME = (
    rf"{_GRADE}(?:{_WORD}){{0,2}}(?:[._-]+|(?<=[A-Z])[ ._-]*)[0-9]{{1,2}}{_END}"
    rf"|{_GRADE}(?:{_WORD})?[ ._-]?[A-HJ-U]{_END}"
    rf"|{_GRADE}(?:{_WORD}){{1,2}}(?= ?(?:\||$|{_NOT_ITS_NAME}\b))"
)
_LABELLED = re.compile(
    rf"(?<!wali )\b(?:kelas|kls|rombel|class)(?: ?/ ?\w+)?[\s:|_-]*({_NAME}|{_GRADE}{_END})", re.IGNORECASE
)
_SUBJECT = re.compile(
    r"(?=\b(?:mata ?pelajaran|mapel|bidang studi|nilai)\b[\s:|_-]*([^|]{2,80}))", re.IGNORECASE
)
_AFTER_SUBJECT = re.compile(
    rf"[\s,_-]+(?:kelas|kls|sem\w*|smt|tahun|t[ap]|20[0-9]{{2}}|{_GRADE})\b", re.IGNORECASE
)
_BARE = re.compile(rf"(?<![^\W_])(?=[XVI])({_NAME})", re.IGNORECASE)
_PRINTED = re.compile(r"(?:cetak|print|unduh)[^0-9]*[^|]*", re.IGNORECASE)


def class_in(text: str, *, bare: bool = False) -> str:
    """Cells are told apart by bars. A sheet's or file's name may be `bare`, without the word for class."""
    text = text.replace("_", " ")
    found: list[str] = _LABELLED.findall(text) or (_BARE.findall(text) if bare else [])
    # "X-1 s.d. X-6" is no one class.
    return found[0].upper() if found and not re.search(rf"(s\.?/?d\.?|sampai|dan) {_GRADE}\b", text) else ""


def announced_class(row: Sequence[Cell]) -> str:
    """The class that a row of one cell announces."""
    return class_in("".join(map(str, row))) if len(row) - row.count("") == 1 else ""


def subject_in(text: str, *, bare: bool = False) -> str:
    """After "Mata Pelajaran :" or "Daftar Nilai"; a sheet may be named after it alone."""
    named = [*_SUBJECT.findall(text), *([text] if bare else [])]
    # Without the class and the term that may follow it.
    names = [split_part(_AFTER_SUBJECT.split(name)[0].strip(" :-_"))[0] for name in named]
    return next((name[: limits.NAME_LENGTH] for name in names if subject_of(name)), "")


def list_date_in(text: str) -> str:
    """The latest that is not the day of printing: a letterhead may have the day of founding."""
    found = (day for cell in _PRINTED.sub("", text).split("|") for day in dates_in(cell))
    return max(map(str, found), default="")
