"""Text as it is compared, whatever its case, spacing or punctuation."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
Verb = TypeVar("Verb", bound=StrEnum)
_NOT_WORD = re.compile(r"[\W_]+")
# Where "PersonID", "NISNSiswa" and "Kol1" have a gap that is not written.
UNWRITTEN_GAP = re.compile(
    r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=[^\W\d_])(?=[0-9])|(?<=[0-9])(?=[A-Z][a-z])"
)
_SPACED_OUT = re.compile(r"(?:[^\W\d] ){2,}[^\W\d]")
# What a formula or a script leaves where it had no value.
_ERRORS = frozenset(
    (
        "nan",
        "inf",
        "-inf",
        "#n/a",
        "#div/0!",
        "#value!",
        "#ref!",
        "#num!",
        "#name?",
        "#null!",
        "#spill!",
        "#calc!",
    )
)
_BLANKS = frozenset(("", "-", "–", "—", "--", "?", "n/a", "#n/a", "null", "\\n"))
_NO_NUMBER = _BLANKS | {"x", "na", ".", "kosong", "none", "#div/0!"}
_NOTHING = _NO_NUMBER | _ERRORS
# Phones turn straight quotes into curly ones. An apostrophe inside a word opens nothing.
_QUOTED = re.compile(r"""(?<![^\s=;|,:])(?:["“”][^"“”\n]*+["“”]|['‘][^'‘’\n]*+['’](?![^\s=;|,]))""")
# Noncharacters, which users' text never holds.
_SEPARATORS, _SHIELDS = " \t,;|=:", "".join(map(chr, range(0xFDE0, 0xFDE7)))
_SHIELD, _UNSHIELD = str.maketrans(_SEPARATORS, _SHIELDS), str.maketrans(_SHIELDS, _SEPARATORS)
# No heading, category or subject is looked for in more words than this.
MOST_WORDS = 8


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    return tidy(text).casefold()


def key(text: str) -> str:
    """Letters and digits only, one space apart: 'B. Indonesia' and 'b_indonesia' are the same."""
    return _NOT_WORD.sub(" ", unicodedata.normalize("NFKC", text).casefold()).strip() or fold(text)


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """A `key` with the words of "LoanApproved" apart, and the letters of "N A M A" together."""
    return unspaced(key(UNWRITTEN_GAP.sub(" ", text)))


def unspaced(text: str) -> str:
    """ "J U M L A H" as one word."""
    return text.replace(" ", "") if text[1:2] == " " and _SPACED_OUT.fullmatch(text) else text


def shielded(text: str) -> str:
    """With nothing inside quotes that could separate, until `unshielded`."""
    return _QUOTED.sub(lambda found: found[0].translate(_SHIELD), text)


def unshielded(text: str) -> str:
    return text.translate(_UNSHIELD)


def unquoted(text: str) -> str:
    """Typed text without the quotes around all of it."""
    text = unshielded(text).strip()
    return text[1:-1].strip() if _QUOTED.fullmatch(text) else text


def in_quotes(text: str) -> str:
    """A name as a button must send it, to be one value whatever is in it. It keeps its `key`."""
    return '"' + re.sub('["“”]', "'", text) + '"'


def is_blank(text: str) -> bool:
    return fold(text) in _BLANKS


def is_no_number(text: str) -> bool:
    """Blank, or what people write for a subject not taken or an amount not known."""
    return fold(text) in _NO_NUMBER


def is_error(text: str) -> bool:
    """Such as NaN and #DIV/0!. Nan is a name."""
    return fold(text) in _ERRORS and text not in ("Nan", "Inf")


def stands_for_nothing(tidied: str) -> bool:
    """No number, or an error. It is asked of every short text in a file, so most leave at the first test."""
    return tidied.casefold() in _NOTHING and (is_no_number(tidied) or is_error(tidied))


def is_cross(text: str) -> bool:
    """In a ledger, a subject not taken. Anywhere else it may as well be a tick or a slip."""
    return text.strip() in ("x", "X")


# Typed for a button that agrees, alone or before that button's own word.
AGREEING = re.compile(
    r"^(?:(?:i?ya+|y|yes|yep|yup|ok(?:e|ay)?|sip|boleh|betul|benar|lanjut|dong|deh|aja|please)(?: |$))+"
)
REMOVING = ("hapus", "remove", "delete", "clear")


def vocabulary(meanings: Mapping[T, str]) -> dict[str, T]:
    """From each meaning's comma-separated spellings to the meaning."""
    return {key(word): meaning for meaning, words in meanings.items() for word in words.split(",")}


def verbs(known: type[Verb], **others: str) -> dict[str, Verb]:
    """Each is typed as its value, as its name in English, or as one of its `others`."""
    return vocabulary({each: f"{each}, {each.name}, {others.get(each.name, each)}" for each in known})


def any_word(words: str) -> re.Pattern[str]:
    """Finds any of these comma-separated patterns as whole words of a `key`."""
    return re.compile(rf"\b(?:{'|'.join(word.strip() for word in words.split(','))})\b")


def unused_name(name: str, taken: Iterable[str]) -> str:
    used = set(map(key, taken))
    numbered = (f"{name} {count}" for count in range(2, len(used) + 2))
    return next(each for each in (name, *numbered) if key(each) not in used)


def given_once(classes: Sequence[str]) -> bool:
    """Whether each class stands in one row only, as with merged cells. It then holds for those below."""
    named = list(filter(None, classes))
    return 0 < len(named) == len(set(named))


_YES_OR_NO = vocabulary(
    {
        True: "ya, iya, y, yes, true, ada, punya, memiliki, +",
        False: "tidak, tdk, t, n, no, false, bukan, tidak ada, tidak punya, tidak memiliki",
    }
)


def yes_or_no(text: str) -> bool | None:
    return _YES_OR_NO.get(key(text))
