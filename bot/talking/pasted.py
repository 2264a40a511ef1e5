"""A table pasted into a message. Telegram turns its tabs into spaces."""

import csv
import io
import re
from collections.abc import Sequence

from bot.engine import Context, Rank
from bot.engine.calls import Import
from bot.importing import uploading
from bot.majors.subjects import LANGUAGES, subject_of
from bot.reading import Role, key, read_number, role_of, unit_of
from bot.talking import talking_words as say
from bot.ui import Reply
from core.data import Unit


def as_a_file(text: str) -> bytes | None:
    """None unless it is a line of headings over lines with numbers."""
    lines_of = [line for line in text.split("\n") if line.strip() and not re.fullmatch(r"[-|:+= ]+", line)]
    figures = [sum(map(_is_value, re.split(r"[\s;|]+|,(?![0-9]{1,2}\b(?!,))", line))) for line in lines_of]
    if (
        len(lines_of) < 2
        or figures[0] > min(figures[1:]) / 2
        or 2 * sum(map(bool, figures[1:])) < len(figures)
    ):
        return None
    if any(all(line.count(mark) for line in lines_of[:2]) for mark in "\t;|") or lines_of[0].count(",") > 1:
        return "\n".join(line.strip().strip("|") for line in lines_of).encode()
    rows = _apart(lines_of)
    if rows is None:
        return None
    written = io.StringIO()
    csv.writer(written, delimiter="\t").writerows(rows)
    return written.getvalue().encode()


def _is_value(word: str) -> bool:
    return word == "-" or read_number(word) is not None


def _apart(lines_of: Sequence[str]) -> list[list[str]] | None:
    """By wide gaps if they agree. Else each word is a cell, and the name takes what is left over."""
    wide = [re.split(" {2,}", line.strip()) for line in lines_of]
    if len(wide[0]) > 1 and len(set(map(len, wide))) == 1:
        return wide
    header, *rows = (line.split() for line in lines_of)
    header = _headings(header)
    name = next((at for at, each in enumerate(header) if role_of(each) is Role.NAME), 0)
    after = len(header) - name - 1
    if len(header) < 2 or any(len(row) < len(header) for row in rows):
        return None
    return [
        header,
        *([*row[:name], " ".join(row[name : len(row) - after]), *row[len(row) - after :]] for row in rows),
    ]


def _headings(words: Sequence[str]) -> list[str]:
    """ "Nama Siswa" and "B. Inggris" are one heading each."""
    headings: list[str] = []
    for word in words:
        both = f"{headings[-1]} {word}" if headings else ""
        known = (
            role_of(both) in (Role.NAME, Role.REFERENCE, Role.NUMBER)
            or unit_of(both) is Unit.SEX
            or _is_one_subject(both)
        )
        if (
            both
            and ((known and not subject_of(word)) or _is_one_subject(both) or word.startswith("("))
            and role_of(word) is not Role.REFERENCE
        ):
            headings[-1] = both
        else:
            headings.append(word)
    return headings


def _is_one_subject(words: str) -> bool:
    subject = subject_of(words)
    return bool(
        subject
        and (subject.identity in LANGUAGES or key(words).startswith("nilai "))
        and len(words.split()) == 2
    )


async def preview(context: Context, table: bytes) -> Reply:
    context.require(Rank.ADMIN)
    context.command = Import.name
    return await uploading.preview_of(context, say.pasted_name(), table)
