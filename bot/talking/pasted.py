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
from bot.ui import Refusal, Reply
from core.data import Unit

_LABELLED = re.compile(r"([^\W\d][^\d,;:=]*?)[ :=]+([0-9]+(?:[.,][0-9]+)?)")
_LISTED = re.compile(r"(?:[0-9]+[.)]|[-•])? *([^\d:(]{1,80}?)(?: [-–] |: | \()([^\W\d].*[0-9])\)?")


def as_a_file(text: str) -> bytes | None:
    """None unless it is a line of headings over lines with numbers."""
    lines_of = [line for line in text.split("\n") if line.strip() and not re.fullmatch(r"[-|:+= ]+", line)]
    if labelled := _labelled(lines_of):
        return _written(labelled)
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
    return _written(rows) if rows else None


def _labelled(lines_of: Sequence[str]) -> list[list[str]]:
    """A list as people write it in a chat: "1. Ani - IPA 80, IPS 70". Its first line may be a title."""
    found = [_LISTED.fullmatch(line.strip(" *_")) for line in lines_of]
    entries = found[1:] if found and not found[0] else found
    rows = [{"Nama": each[1], **dict(_LABELLED.findall(each[2]))} for each in entries if each]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    if len(rows) < max(len(entries), 2) or len(headings) > max(map(len, rows)):
        return []
    return [headings, *([row.get(each, "") for each in headings] for row in rows)]


def _written(rows: Sequence[Sequence[str]]) -> bytes:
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
    if len(header) < 2 or 2 * sum(len(row) < len(header) for row in rows) > len(rows):
        return None
    # Which cells after the name hold numbers in most rows.
    numeric = [
        2 * sum(_is_value(row[at]) for row in rows if len(row) >= -at) >= len(rows) for at in range(-after, 0)
    ]

    def cells(line: str) -> list[str]:
        # A blank cell of a spreadsheet arrives as a second space.
        for row in (line.split(), line.split(" ")):
            last = row[len(row) - after :]
            if len(row) >= len(header) and not any(
                wanted and each.isalpha() for wanted, each in zip(numeric[:1], last, strict=False)
            ):
                return [*row[:name], " ".join(row[name : len(row) - after]), *last]
        raise Refusal(say.short_row(line))

    return [header, *map(cells, lines_of[1:])]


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
