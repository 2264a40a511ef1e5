"""Styled text to Telegram's HTML or to plain text. Nothing else in the program escapes."""

import html
import re

from bot.ui.markup import BLOCK, BOLD, CODE

_TAGS = {BOLD: "b", CODE: "code", BLOCK: "pre"}
_STYLED = re.compile("|".join(f"{opening}[^{closing}]*{closing}" for opening, closing in map(tuple, _TAGS)))
_TAG_OF_OPENING = {pair[0]: tag for pair, tag in _TAGS.items()}
_NO_MARKS = dict.fromkeys(map(ord, "".join(_TAGS)))
# Telegram's 4096, less room for the sender's name in a group.
MESSAGE_LENGTH = 3900
# Telegram shows 100 styled spans a message, and drops the styles of the rest.
_MOST_STYLES = 95


def to_html(text: str) -> str:
    """Only whole, outermost pairs become tags, so the result is valid however the text was cut."""

    def tagged(match: re.Match[str]) -> str:
        tag = _TAG_OF_OPENING[match[0][0]]
        return f"<{tag}>{match[0]}</{tag}>"

    return to_plain(_STYLED.sub(tagged, html.escape(text, quote=False), _MOST_STYLES))


def mention(user_id: int, name: str) -> str:
    return f'<a href="tg://user?id={user_id}">{html.escape(name or "…")}</a>'


def to_plain(text: str) -> str:
    return text.translate(_NO_MARKS)


def length(text: str) -> int:
    """As Telegram counts: in UTF-16 units."""
    return len(to_plain(text).encode("utf-16-le")) // 2


def fits(text: str) -> bool:
    return length(text) <= MESSAGE_LENGTH


def cut(text: str) -> str:
    """The start of a text that does not fit, ending with a whole line and leaving room for one more."""
    start = text.encode("utf-16-le")[: 2 * (MESSAGE_LENGTH - 200)].decode("utf-16-le", "ignore")
    start = start.rpartition("\n")[0] or start
    return start + BLOCK[1] * (start.count(BLOCK[0]) - start.count(BLOCK[1]))
