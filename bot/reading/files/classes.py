"""The class that a ledger's title, sheet or file name speaks of."""

import re

_GRADE = r"(?:XII|XI|X|IX|VIII|VII|1[0-2]|[7-9])"
_NOT_ITS_NAME = (
    r"(?:sem\w*|smt|tahun|th\w?|t[ap]|sm[apk]n?|ma[n]?|mts\w?|fase"
    r"|rev\w*|v|final|baru|nilai|leger|ganjil|genap)"
)
_WORD = rf"[ ._-]+(?!{_NOT_ITS_NAME}\b)[A-Z]{{1,12}}"
_END = r"(?![^\W_])"
# X TBSM 1 and X.E.2; then IX-A; then XI Bahasa; then X alone.
_NAME = (
    rf"{_GRADE}(?:{_WORD}){{0,2}}(?:[ ._-]+|(?<=[A-Z]))[0-9]{{1,2}}{_END}"
    rf"|{_GRADE}(?:{_WORD})?[ ._-]?[A-HJ-U]{_END}"
    rf"|{_GRADE}(?:{_WORD}){{1,2}}(?= ?(?:\||$|{_NOT_ITS_NAME}\b))"
)
_LABELLED = re.compile(
    rf"(?<!wali )\b(?:kelas|kls|rombel|class)(?: ?/ ?\w+)?[\s:|_-]*({_NAME}|{_GRADE}{_END})", re.IGNORECASE
)
_BARE = re.compile(rf"(?<![^\W_])(?=[XVI])({_NAME})", re.IGNORECASE)


def class_in(text: str, *, bare: bool = False) -> str:
    """Cells are told apart by bars. A sheet's or file's name may be `bare`, without the word for class."""
    text = text.replace("_", " ")
    found: list[str] = _LABELLED.findall(text) or (_BARE.findall(text) if bare else [])
    return found[-1].upper() if found else ""
