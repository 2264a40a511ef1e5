"""Answers that are typed: in a file's caption, after its path, or in reply to a question."""

import re
from typing import NamedTuple

from bot.importing.files.answers import Topic
from bot.importing.files.classify.fields import IGNORE, USE
from bot.importing.files.classify.outcome_column import NO_COLUMN
from bot.importing.files.classify.outcome_words import BAD, GOOD, NO_OUTCOME, spelling
from bot.importing.files.classify.sheets import ALL_SHEETS
from bot.majors import terms
from bot.reading import KINDS, key, shielded, unquoted, vocabulary
from bot.reading.dates import read_date

_NAMES = vocabulary(
    {
        "jenis": "jenis, kind",
        "sheet": "sheet, lembar",
        "hasil": "hasil, outcome, target",
        "baik": "baik, good",
        "buruk": "buruk, bad",
        "abaikan": "abaikan, ignore",
        "pakai": "pakai, use",
        "posisi": "posisi, per, asof",
        "semester": "semester, smt, term",
    }
)
_PAIR = re.compile(r"(?<!\S)([^\W\d_]+) ?=")
_EVERY = vocabulary({ALL_SHEETS: "semua, semua sheet, all, all sheets"})
_NONE = vocabulary({NO_COLUMN: "tidak ada, none, tanpa"})


class Typed(NamedTuple):
    answers: dict[str, str]
    # Each piece as it was typed, with the answer that it gives; with "" if it gives none.
    pieces: list[tuple[str, str]]


def split_path(text: str) -> tuple[str, str]:
    """In the terminal, the caption follows the file's path."""
    starts = (found.start() for found in _PAIR.finditer(text) if key(found[1]) in _NAMES)
    start = next(filter(None, starts), len(text))
    return text[:start].strip(), text[start:]


def read_typed(text: str) -> Typed:
    typed = Typed({}, [])
    for line in text.splitlines():
        before, *pairs = _PAIR.split(shielded(line))
        typed.pieces.extend([(unquoted(before), "")] if before.strip() else [])
        for name, value in zip(pairs[::2], pairs[1::2], strict=True):
            meant = _NAMES.get(key(name), "")
            items = value.split(",") if meant in ("baik", "buruk", "abaikan", "pakai") else [value]
            for item in filter(None, (unquoted(each.strip(" ;,")) for each in items)):
                about, answer = _answer(meant, item)
                typed.answers.update({about: answer} if about else {})
                typed.pieces.append((f"{name}={item}", about))
    if {GOOD, BAD} <= set(typed.answers.values()):
        typed.answers[Topic.OTHER_WORDS.of()] = NO_OUTCOME
    return typed


def _answer(name: str, value: str) -> tuple[str, str]:
    match name:
        case "jenis" if key(value) in KINDS:
            return Topic.KIND.of(), KINDS[key(value)]
        case "sheet":
            return Topic.SHEET.of(), _EVERY.get(key(value), value)
        case "hasil":
            return Topic.OUTCOME_COLUMN.of(), _NONE.get(key(value), value)
        case "baik" | "buruk":
            return Topic.OUTCOME.of(spelling(value)), GOOD if name == "baik" else BAD
        case "abaikan" | "pakai":
            return Topic.COLUMN.of(key(value)), USE if name == "pakai" else IGNORE
        case "semester" if term := terms.term_in(f"semester {value}"):
            return Topic.TERM.of(), term
        case "posisi" if day := read_date(value):
            return Topic.AS_OF.of(), str(day)
    return "", ""
