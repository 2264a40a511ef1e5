"""Styles inside plain text.

Messages are never HTML. A style is a pair of Unicode noncharacters, which `clean` removes from all
that users send, and `bot.ui.render` escapes the whole text before it turns the pairs into tags.
"""

import re
import unicodedata

BOLD, CODE, BLOCK = "\ufdd0\ufdd1", "\ufdd2\ufdd3", "\ufdd4\ufdd5"

# Controls, invisible direction marks, lone surrogates and noncharacters; emoji joiners stay.
_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]"
)


def clean(text: str) -> str:
    """Users' text, safe to store and to show. Tabs and line ends stay."""
    return unicodedata.normalize("NFC", _UNSHOWABLE.sub("", text))


def bold(text: str) -> str:
    return BOLD[0] + text + BOLD[1]


def code(text: str) -> str:
    """Text that a tap copies, such as an example command."""
    return CODE[0] + text + CODE[1]


def block(text: str) -> str:
    """Lines in a fixed-width font."""
    return BLOCK[0] + text + BLOCK[1]


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"
