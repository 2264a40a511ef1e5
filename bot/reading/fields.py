"""Setting one field of a row from text: a value, the outcome, or something kept beside them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.language import values as say
from bot.language.refusal import Refusal
from bot.reading.headers import Role, column_named, role_of
from bot.reading.outcomes import is_open, outcome_word
from bot.reading.values import read_interest, read_major, read_name, read_value
from bot.reading.words import MOST_WORDS, is_blank, key, shielded, unquoted, unshielded
from core import table
from core.schema import Kind, Schema
from core.table import Decision, Row

T = TypeVar("T")
# Beside slots and the fields of `core.table`.
PLACEMENT, DECISION = -10, -11
_OWN_FIELDS = {
    Kind.CUSTOMERS: {
        "hasil": table.OUTCOME,
        "keputusan": DECISION,
        "outcome": table.OUTCOME,
        "decision": DECISION,
    },
    Kind.PUPILS: {
        "minat": table.INTEREST,
        "jurusan": PLACEMENT,
        "interest": table.INTEREST,
        "major": PLACEMENT,
    },
    Kind.GENERAL: {},
}
_BY_ROLE = {Role.NAME: table.NAME, Role.CLASS: table.CLASS, Role.REFERENCE: table.REFERENCE}
_WORD = re.compile(r"[^\s;|,]+")


def field_named(schema: Schema, name: str) -> int | None:
    column = column_named(schema, name)
    if column and column.ratio is None:
        return column.slot
    return _OWN_FIELDS[schema.kind].get(key(name), _BY_ROLE.get(role_of(name)))


def field_names(schema: Schema) -> list[str]:
    return ["nama", *(column.name for column in schema.stored), *list(_OWN_FIELDS[schema.kind])[:2], "kelas"]


def field_label(schema: Schema, field: int) -> str:
    if field >= 0:
        return schema.at(field).name
    names = _OWN_FIELDS[schema.kind] | {"nama": table.NAME, "kelas": table.CLASS, "id": table.REFERENCE}
    return next(name for name, meaning in names.items() if meaning == field)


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


def with_field(schema: Schema, row: Row, field: int, text: str) -> tuple[Schema, Row]:
    text = unquoted(text)
    if field >= 0:
        schema, value = read_value(schema, field, text)
        return schema, row.with_value(field, value)
    text = "" if is_blank(text) else text
    if re.search("[0-9]{16}", text) and (field != table.REFERENCE or schema.kind is Kind.PUPILS):
        raise Refusal(say.identity_number())
    match field:
        case table.NAME:
            if not text:
                raise Refusal(say.no_name())
            row = replace(row, name=read_name(text))
        case table.CLASS:
            row = replace(row, class_name=read_name(text))
        case table.REFERENCE:
            row = replace(row, reference=read_name(text))
        case table.INTEREST:
            row = replace(row, notes=replace(row.notes, interest=read_interest(schema, text)))
        case _ if field == PLACEMENT:
            row = replace(row, notes=replace(row.notes, placement=text and read_major(schema, text)))
        case _:
            row = _with_outcome(schema, row, text, decision=field == DECISION)
    return schema, row


def _with_outcome(schema: Schema, row: Row, text: str, *, decision: bool) -> Row:
    if is_open(text):
        return replace(row, notes=replace(row.notes, decision=None)) if decision else replace(row, good=None)
    word = outcome_word(text)
    if word is None or (decision and word.pair.repayment):
        words = ("Diterima", "Ditolak") if decision else (schema.outcome.good, schema.outcome.bad)
        raise Refusal(say.not_an_outcome(text, *words))
    # In a book of repayments, "diterima" is what an officer decided, not how the loan went.
    if decision or (schema.outcome.repayment and not word.pair.repayment):
        return replace(row, notes=replace(row.notes, decision=Decision(word.good)))
    return replace(row, good=word.good)
