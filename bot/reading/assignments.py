"""Typed `name=value` pairs."""

import re
from collections.abc import Callable
from typing import TypeVar

from bot.reading import value_words as say
from bot.reading.words import MOST_WORDS, shielded, unquoted, unshielded
from bot.ui import Refusal

T = TypeVar("T")
_WORD = re.compile(r"[^\s;|,]+")


def assignments(text: str, find: Callable[[str], T | None], known: list[str]) -> tuple[str, dict[T, str]]:
    """'Budi umur=44 status rumah=milik sendiri' as the text before the first name, and each name's value."""
    *pieces, last = shielded(text).split("=")
    values: list[str] = []
    found: list[T] = []
    for piece in pieces:
        starts = [word.start() for word in _WORD.finditer(piece)][-MOST_WORDS:]
        # The piece starts with the value of the name before, so its first word cannot be part of this name.
        usable = [start for start in starts if not found or piece[:start].strip(" \t") or len(starts) == 1]
        names = {start: unquoted(piece[start:]) for start in starts}
        named = [(start, meaning) for start in usable if (meaning := find(names[start])) is not None]
        if not named:
            raise Refusal(say.unknown_field(names[starts[-1]] if starts else "=", known))
        # In "#1 IPA" and "80 IPS" the name is the word, although a heading may be numbered.
        start, meaning = min(named, key=lambda each: not piece[each[0]].isalpha())
        if meaning in found:
            raise Refusal(say.given_twice(names[start]))
        values.append(piece[:start])
        found.append(meaning)
    before, *given = (unshielded(value.strip(" \t\n;|,")) for value in (*values, last))
    return before, dict(zip(found, given, strict=True))


def with_equals(text: str, is_name: Callable[[str], object], *, any_value: bool = False) -> str:
    """'IPA 80' and 'ipa: 80' as 'IPA=80'. Without a colon only a number makes a pair, unless `any_value`."""

    def paired(found: re.Match[str]) -> str:
        return f"{found['name']}=" if is_name(found["name"]) else found[0]

    gap = r" *: *| +(?=\S)" if any_value else r" *: *| +(?=[0-9])"
    pair = rf"(?<![^\s,;])(?P<name>[^\W\d_][\w.]*+)(?:{gap})"
    return text if "=" in shielded(text) else unshielded(re.sub(pair, paired, shielded(text)))
