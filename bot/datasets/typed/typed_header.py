"""A typed line of headings, and the rows under it in its order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.datasets.cells import Levels
from bot.datasets.fields import NAME_FIELD, Field, Place
from bot.datasets.kinds import Passed, about
from bot.datasets.lookup import place_named, place_names
from bot.reading import MOST_WORDS, Role, is_blank, key, read_number, role_of, unquoted
from bot.reading import value_words as say
from bot.reading.tokens import cells, is_amount, is_marked, is_name, readings, tokens
from bot.ui import Refusal
from core.data import Schema, limits

Heading = Place | Passed


@dataclass(frozen=True)
class Header:
    # Each heading as typed, and its field.
    columns: tuple[tuple[str, Heading], ...]

    @property
    def skipped(self) -> list[str]:
        return [
            text
            for text, field in self.columns
            if field == Passed.SKIPPED and role_of(text) is not Role.NUMBER
        ]

    def without(self, fields: set[Place]) -> "Header":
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
    if sum(map(is_amount, words)) > 1 and next(_by_words(schema, words))[1] == Passed.UNKNOWN:
        return None
    found = [(each, _field(schema, each)) for each in cells(line) if each]
    if len(found) < 2 or (any(field == Passed.UNKNOWN for _, field in found) and not is_marked(line)):
        found = list(_by_words(schema, words))
    fields = [field for _, field in found]
    columns, unknown = (
        sum(isinstance(field, int) for field in fields),
        [text for text, field in found if field == Passed.UNKNOWN],
    )
    if not unknown and columns:
        for text, field in found:
            if field != Passed.SKIPPED and fields.count(field) > 1:
                raise Refusal(say.given_twice(text))
        nameless = NAME_FIELD not in fields and about(schema).of_people and needs_name
        return Header((("nama", NAME_FIELD),) * nameless + tuple(found))
    numbers = sum(read_number(text) is not None for text in unknown)
    lacking = sum(map(about(schema).names_a_column, unknown))
    if columns + lacking > numbers + 1 or (not numbers and {"nama", "name"} & set(map(key, words[:3]))):
        raise Refusal(say.unknown_headings(unknown, place_names(schema)))
    return None


def _field(schema: Schema, heading: str) -> Heading:
    found = about(schema).typed_heading(schema, heading, place_named(schema, unquoted(heading)))
    if found is None:
        return Passed.SKIPPED if role_of(heading) in (Role.NUMBER, Role.PRIVATE) else Passed.UNKNOWN
    return found


def _may_be_left_off(fields: Sequence[Heading]) -> bool:
    return all(isinstance(each, Field) and each is not NAME_FIELD and not each.first_stays for each in fields)


def _by_words(schema: Schema, words: list[str]) -> Iterator[tuple[str, Heading]]:
    """The longest heading that each word starts."""
    at = 0
    while at < len(words):
        for count in range(min(MOST_WORDS, len(words) - at), 0, -1):
            text = " ".join(words[at : at + count])
            field = _field(schema, text)
            # In a file "Nama Kelas" and "No NIS" are one cell each; between spaces they are two.
            two = key(words[at + count - 1]).startswith(("nis", "kelas", "kls", "rombel"))
            if count == 1 or (field not in (Passed.SKIPPED, Passed.UNKNOWN) and not two):
                break
        yield text, field
        at += count


def texts_under(schema: Schema, header: Header, line: str) -> dict[Place, str]:
    """Each field's text."""
    fields = [field for _, field in header.columns]
    # A comma splits only where no spaces separate the values: under a header, a short row has a blank cell.
    for text in readings(line)[: 1 if re.search("[0-9] +[0-9]", line) else None]:
        given = cells(text)
        fits = 1 < len(given) <= len(fields) and _may_be_left_off(fields[len(given) :])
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
                if not isinstance(field, Passed) and not is_blank(each)
            }
    raise Refusal(say.not_like_header([text for text, _ in header.columns]))


def _fits(schema: Schema, field: Heading, text: str) -> bool:
    if field == NAME_FIELD:
        return is_name(text.split())
    return not isinstance(field, int) or not schema.at(field).numeric or is_amount(text)


def _shared_out(schema: Schema, fields: list[Heading], words: list[str]) -> list[str] | None:
    """The likeliest way to give every word to a field, in order."""
    # By how many words are used: the doubt so far, and each field's text.
    ways: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for index, field in enumerate(fields):
        optional = _may_be_left_off(fields[index:])
        further = {len(words): ways[len(words)]} if optional and len(words) in ways else {}
        for used, (doubt, texts) in ways.items():
            for count, more in _lengths(schema, field, words[used : used + MOST_WORDS]):
                way = (doubt + more, [*texts, " ".join(words[used : used + count])])
                further[used + count] = min(further.get(used + count, way), way)
        ways = dict(sorted(further.items(), key=lambda each: each[1][0])[:MOST_WORDS])
    return ways[len(words)][1] if len(words) in ways else None


def _lengths(schema: Schema, field: Heading, words: list[str]) -> Iterator[tuple[int, int]]:
    """How many of these words the field could take, and how doubtful that is; below 0 if they are known."""
    column = schema.at(field) if isinstance(field, int) else None
    if field == Passed.SKIPPED or (column and column.numeric):
        yield from [(1, 0)] if words and (field == Passed.SKIPPED or is_amount(words[0])) else []
        return
    levels = Levels(column) if column else None
    for count in range(1, len(words) + 1):
        text = unquoted(" ".join(words[:count]))
        if field == NAME_FIELD:
            yield from [(count, 0)] if is_name(words[:count]) and "-" not in words[:count] else []
        elif is_blank(text) or (
            levels.knows(text) if levels else isinstance(field, Field) and field.knows(schema, text)
        ):
            yield count, -count
        elif levels and not any(map(read_number, words[:count])):
            yield count, count
        elif count == 1 and (field is not about(schema).reference or re.search("[0-9]", text)):
            yield count, MOST_WORDS
