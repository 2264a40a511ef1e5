"""A typed line of headings, and the rows under it in its order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.language import values as say
from bot.language.refusal import Refusal
from bot.reading.fields import DECISION, PLACEMENT, field_named, field_names
from bot.reading.headers import Role, is_summary, names_outcome, role_of, unit_of
from bot.reading.numbers import read_number
from bot.reading.outcomes import is_open, outcome_word
from bot.reading.subjects import LANGUAGES, subject_of
from bot.reading.tokens import cells, is_amount, is_marked, is_name, readings, tokens
from bot.reading.values import Levels, major_named
from bot.reading.words import MOST_WORDS, is_blank, key, unquoted
from core import limits, table
from core.schema import Kind, Schema, Unit

# Beside the fields: a column that is passed over, such as a running number, and one that is not known.
SKIPPED, _UNKNOWN = -20, -21
_CLASS = re.compile(
    r"(?:XII|XI|X|IX|VIII|VII|1[0-2]|[7-9])(?:[ .-]?[A-Z]{2,8}){0,2}(?:[ .-]?(?:[0-9]{1,2}|[A-Z]))",
    re.IGNORECASE,
)
_MAY_BE_LEFT_OFF = (table.OUTCOME, table.INTEREST, table.CLASS, table.REFERENCE)


@dataclass(frozen=True)
class Header:
    # Each heading as typed, and its field.
    columns: tuple[tuple[str, int], ...]

    @property
    def skipped(self) -> list[str]:
        return [text for text, field in self.columns if field == SKIPPED and role_of(text) is not Role.NUMBER]

    def without(self, fields: set[int]) -> "Header":
        return Header(tuple(each for each in self.columns if each[1] not in fields))


def header_of(schema: Schema, line: str, *, needs_name: bool) -> Header | None:
    """None if the line is no header. One with a heading that the dataset lacks is refused."""
    if not re.search("[0-9]", line):
        # As in "Urutan: Nama/Bahasa/IPA".
        line = re.sub(
            r"^\w+:(?=.*\w[ ,;/].*\w)|:$", "", line.replace("/", ";") if line.count("/") > 1 else line
        )
    words = tokens(line)
    if "=" in line or ":" in line or not 1 < len(words) <= 2 * limits.COLUMNS:
        return None
    # Most lines are rows, and say so with their numbers and their first word.
    if sum(map(is_amount, words)) > 1 and next(_by_words(schema, words))[1] == _UNKNOWN:
        return None
    found = [(each, _field(schema, each)) for each in cells(line) if each]
    if len(found) < 2 or (any(field == _UNKNOWN for _, field in found) and not is_marked(line)):
        found = list(_by_words(schema, words))
    fields = [field for _, field in found]
    columns, unknown = (
        sum(field >= 0 for field in fields),
        [text for text, field in found if field == _UNKNOWN],
    )
    if not unknown and columns:
        for text, field in found:
            if field != SKIPPED and fields.count(field) > 1:
                raise Refusal(say.given_twice(text))
        nameless = table.NAME not in fields and schema.kind is not Kind.GENERAL and needs_name
        return Header((("nama", table.NAME),) * nameless + tuple(found))
    numbers = sum(read_number(text) is not None for text in unknown)
    subjects = sum(bool(subject_of(text)) for text in unknown) if schema.kind is Kind.PUPILS else 0
    if columns + subjects > numbers + 1 or (not numbers and {"nama", "name"} & set(map(key, words[:3]))):
        raise Refusal(say.unknown_headings(unknown, field_names(schema)))
    return None


def _field(schema: Schema, heading: str) -> int:
    field = field_named(schema, unquoted(heading))
    if schema.kind is Kind.CUSTOMERS and field in (None, DECISION) and names_outcome(heading):
        return table.OUTCOME
    passed_over = role_of(heading) in (Role.NUMBER, Role.PRIVATE)
    if schema.kind is Kind.PUPILS and field is None:
        passed_over |= is_summary(heading) or unit_of(heading) is Unit.SEX
        # Where a dataset has one mark for languages, "B. Indo" is that mark.
        subject = subject_of(heading)
        if subject and subject.identity in LANGUAGES:
            field = field_named(schema, "Bahasa")
    # As in a file, a column "Jurusan" is an earlier result and no counsellor's word.
    if field == PLACEMENT or (field is None and passed_over):
        return SKIPPED
    return _UNKNOWN if field is None else field


def _by_words(schema: Schema, words: list[str]) -> Iterator[tuple[str, int]]:
    """The longest heading that each word starts."""
    at = 0
    while at < len(words):
        for count in range(min(MOST_WORDS, len(words) - at), 0, -1):
            text = " ".join(words[at : at + count])
            field = _field(schema, text)
            # In a file "Nama NIS" and "No NIS" are one cell each; between spaces they are two.
            two = key(words[at + count - 1]).startswith("nis")
            if count == 1 or (field not in (SKIPPED, _UNKNOWN) and not two):
                break
        yield text, field
        at += count


def texts_under(schema: Schema, header: Header, line: str) -> dict[int, str]:
    """Each field's text."""
    fields = [field for _, field in header.columns]
    # A comma splits only where no spaces separate the values: under a header, a short row has a blank cell.
    for text in readings(line)[: 1 if re.search("[0-9] +[0-9]", line) else None]:
        given = cells(text)
        fits = 1 < len(given) <= len(fields) and set(fields[len(given) :]) <= set(_MAY_BE_LEFT_OFF)
        if fits and (is_marked(text) or all(map(_fits, [schema] * len(given), fields, given))):
            found: list[str] | None = given
        elif is_marked(text):
            found = None
        else:
            # Telegram turns a spreadsheet's tabs into spaces, so a blank cell arrives as two of them.
            ways = (
                _shared_out(schema, fields, tokens(each)) for each in (re.sub(" (?= )", " -", text), text)
            )
            found = max(filter(None, ways), key=len, default=None)
        if found is not None:
            return {
                field: each
                for field, each in zip(fields, found, strict=False)
                if field != SKIPPED and not is_blank(each)
            }
    raise Refusal(say.not_like_header([text for text, _ in header.columns]))


def _fits(schema: Schema, field: int, text: str) -> bool:
    if field == table.NAME:
        return is_name(text.split())
    return field < 0 or not schema.at(field).numeric or is_amount(text)


def _shared_out(schema: Schema, fields: list[int], words: list[str]) -> list[str] | None:
    """The likeliest way to give every word to a field, in order."""
    # By how many words are used: the doubt so far, and each field's text.
    ways: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for index, field in enumerate(fields):
        optional = all(each in _MAY_BE_LEFT_OFF for each in fields[index:])
        further = {len(words): ways[len(words)]} if optional and len(words) in ways else {}
        for used, (doubt, texts) in ways.items():
            for count, more in _lengths(schema, field, words[used : used + MOST_WORDS]):
                way = (doubt + more, [*texts, " ".join(words[used : used + count])])
                further[used + count] = min(further.get(used + count, way), way)
        ways = dict(sorted(further.items(), key=lambda each: each[1][0])[:MOST_WORDS])
    return ways[len(words)][1] if len(words) in ways else None


def _lengths(schema: Schema, field: int, words: list[str]) -> Iterator[tuple[int, int]]:
    """How many of these words the field could take, and how doubtful that is; below 0 if they are known."""
    column = schema.at(field) if field >= 0 else None
    if field == SKIPPED or (column and column.numeric):
        yield from [(1, 0)] if words and (field == SKIPPED or is_amount(words[0])) else []
        return
    levels = Levels(column) if column else None
    for count in range(1, len(words) + 1):
        text = unquoted(" ".join(words[:count]))
        if field == table.NAME:
            yield from [(count, 0)] if is_name(words[:count]) and "-" not in words[:count] else []
        elif is_blank(text) or (levels.knows(text) if levels else _is_known(schema, field, text)):
            yield count, -count
        elif levels and not any(map(read_number, words[:count])):
            yield count, count
        elif count == 1 and (field != table.REFERENCE or re.search("[0-9]", text)):
            yield count, MOST_WORDS


def _is_known(schema: Schema, field: int, text: str) -> bool:
    if field == table.CLASS:
        return bool(_CLASS.fullmatch(text))
    if field == table.INTEREST:
        return major_named(schema, text) is not None
    return field == table.OUTCOME and (is_open(text) or outcome_word(text) is not None)
