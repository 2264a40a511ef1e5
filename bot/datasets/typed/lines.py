"""A typed line as a row: 'Budi Santoso 44 L 3,55 diterima'."""

import math
import re
from dataclasses import dataclass
from functools import partial, reduce

from bot.datasets.cells import Levels
from bot.datasets.fields import NAME_FIELD, Field, Place
from bot.datasets.kinds import about
from bot.datasets.lookup import column_named, place_named, place_names, with_text
from bot.datasets.typed.typed_header import Header, header_of, texts_under
from bot.reading import MOST_WORDS, key, read_number, tidy, unquoted
from bot.reading import value_words as say
from bot.reading.assignments import assignments, with_equals
from bot.reading.tokens import cells, is_amount, is_marked, is_name, name_length, readings, tokens
from bot.ui import Refusal
from core.data import Column, Row, S, Schema

_BILLIONS = re.compile(r"((?:rp\.?|idr) ?[0-9.,]+) m\b", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(?:[0-9]{1,3}[.)]?|[-•*])[\s;|,]+(?=[^\W\d_]{2})")
# With more columns than this, named values may leave some out.
_ALL_NEEDED = 5


@dataclass(frozen=True)
class _Split:
    name: str
    texts: dict[Place, str]


def read_line(
    schema: S, line: str, *, needs_name: bool = True, header: Header | None = None
) -> tuple[S, Row]:
    """The row, and the schema with any category that is new. Its headings may stand on a line above."""
    above, _, below = line.strip().partition("\n")
    if below and (own := header_of(schema, above, needs_name=needs_name)):
        header, line = own, below
    starts_with_name = header.columns[0][1] == NAME_FIELD if header else needs_name
    line = _BILLIONS.sub(r"\1m", _LIST_NUMBER.sub("", line.strip()) if starts_with_name else line.strip())
    exact = {key(column.name) for column in schema.stored}
    paired = with_equals(
        line, partial(column_named, schema) if ":" in line else lambda name: key(name) in exact
    )
    # "Budi Skor 44 L 3" names nothing; a line that names its values names more than one.
    line = paired if paired.count("=") > 1 else line
    # A name may start with "=", and must not be taken for `column=value`.
    kept = re.match(r"=[^\s;|,]*", line)
    rest, named = assignments(
        line[kept.end() :] if kept else line, lambda name: place_named(schema, name), place_names(schema)
    )
    for field, text in named.items():
        named[field], spare = _own_value(schema, field, text)
        rest = f"{rest} {spare}".strip()
    rest = f"{kept[0]}{line[kept.end() :][:1]}{rest}" if kept else rest
    if header:
        # Blank cells at either end of the line count under a header.
        texts = texts_under(schema, header.without(set(named)), rest if named else line)
    else:
        texts = _by_position(schema, rest, set(named))
        if len(exact & set(key(texts.get(NAME_FIELD, "")).split())) > 1:
            raise Refusal(say.header_in_row())
    row = Row((math.nan,) * schema.width)
    for field, text in (texts | named).items():
        schema, row = with_text(schema, row, field, text)
    if needs_name and not row.name:
        raise Refusal(say.no_name())
    check_filled(schema, row)
    return schema, row


def _by_position(schema: Schema, text: str, named: set[Place]) -> dict[Place, str]:
    columns = [column for column in schema.typed if column.slot not in named]
    if named and len(schema.typed) > _ALL_NEEDED and not any(map(read_number, tokens(text))):
        columns = []
    split = _split(schema, columns, text)
    return about(schema).name_and_more(tidy(split.name)) | split.texts


def read_first(schemas: list[S], line: str, *, needs_name: bool) -> tuple[S, Row]:
    """By the first of several views of one schema that the line fits.

    Categories that are new go into the first.
    """
    refusals = []
    for schema in schemas:
        try:
            read, row = read_line(schema, line, needs_name=needs_name)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return reduce(type(read).with_changed, read.columns, schemas[0]), row
    raise refusals[0]


def check_filled(schema: Schema, row: Row) -> None:
    if all(row.cell(column) is None for column in schema.stored):
        raise Refusal(about(schema).words.no_values())


def _own_value(schema: Schema, field: Place, text: str) -> tuple[str, str]:
    """A named number ends where it ends; what follows it is read by position."""
    if isinstance(field, Field):
        return text, ""
    first, *others = tokens(text) or [""]
    column = schema.at(field)
    if (
        column.numeric
        or unquoted(first) != first
        or (Levels(column).knows(unquoted(first)) and not Levels(column).knows(text))
    ):
        return first, " ".join(others)
    return text, ""


def _split(schema: Schema, columns: list[Column], text: str) -> _Split:
    for variant in readings(text):
        if split := _by_separators(schema, columns, variant) or _by_words(schema, columns, tokens(variant)):
            if _cuts_a_cell(schema, split, variant):
                raise Refusal(say.too_few(len(cells(variant)) - 1, [column.name for column in columns]))
            return split
    raise Refusal(_diagnosis(schema, columns, text))


def _cuts_a_cell(schema: Schema, split: _Split, text: str) -> bool:
    """Between semicolons, "Tanpa Agunan" is one value, and not two new categories that fill a short line."""
    if not is_marked(text):
        return False
    worded = [tidy(cell) for cell in cells(text)[1:] if not any(map(read_number, tokens(cell)))]
    return any(
        isinstance(place, int)
        and not schema.at(place).numeric
        and not Levels(schema.at(place)).knows(value)
        and value not in worded
        and any(f" {value} " in f" {cell} " for cell in worded)
        for place, value in split.texts.items()
    )


def _by_separators(schema: Schema, columns: list[Column], text: str) -> _Split | None:
    name, *texts = cells(text)
    fields: list[Place] = [column.slot for column in columns]
    if (trailing := about(schema).trailing) and len(texts) == len(fields) + 1:
        fields.append(trailing)
    # Where semicolons or bars separate, a name may end in a number.
    if (
        not texts
        or len(texts) != len(fields)
        or read_number(name)
        or not (is_marked(text) or is_name(tokens(name)))
    ):
        return None
    pairs = zip(columns, texts, strict=False)
    fits = all(not column.numeric or is_amount(each) for column, each in pairs)
    return _Split(name, dict(zip(fields, texts, strict=True))) if fits else None


def _by_words(schema: Schema, columns: list[Column], parts: list[str]) -> _Split | None:
    """Read from the right, where the values are; what is left is the name."""
    words, ending = _without_trailing(schema, parts)
    # A last criterion may use an outcome's words, as a credit bureau's grade does.
    for rest, texts in ((words, ending), (parts, {})):
        rest = list(rest)
        for index in reversed(range(len(columns))):
            count = _value_length(columns, index, rest)
            if not count:
                break
            texts[columns[index].slot] = " ".join(rest[-count:])
            del rest[-count:]
        else:
            if is_name(rest):
                return _Split(" ".join(rest), dict(reversed(texts.items())))
    return None


def _value_length(columns: list[Column], index: int, words: list[str]) -> int:
    if not words or columns[index].numeric:
        return int(bool(words) and is_amount(words[-1]))
    levels = Levels(columns[index])
    counts = range(min(len(words), MOST_WORDS), 0, -1)
    known = next((count for count in counts if levels.knows(unquoted(" ".join(words[-count:])))), 0)
    if index and columns[index - 1].numeric:
        # All the words back to the number before it, even if only the last of them is a known value.
        reach = next((count for count in range(known or 1, len(words)) if is_amount(words[-count - 1])), 0)
        return 0 if not known and read_number(words[-1]) else reach
    return known or int(not read_number(words[-1]))


def _without_trailing(schema: Schema, words: list[str]) -> tuple[list[str], dict[Place, str]]:
    trailing = about(schema).trailing
    for count in (3, 2, 1):
        ending = " ".join(words[-count:])
        if trailing and len(words) >= count and not read_number(words[-count]) and trailing.ends_line(ending):
            return words[:-count], {trailing: ending}
    return words, {}


def _diagnosis(schema: Schema, columns: list[Column], text: str) -> str:
    """Read from the first number on, which is how the writer meant it."""
    parts = [part for token in tokens(text) for part in ([token] if read_number(token) else token.split(","))]
    words, ending = _without_trailing(schema, parts)
    first = name_length(words)
    leading = next((index for index, column in enumerate(columns) if column.numeric), 0)
    given = words[max(first - leading, 0) :]
    names = [column.name for column in columns]
    if len(given) < len(columns):
        return say.too_few(len(given), names)
    spare = given[len(columns) :]
    if spare and (trailing := about(schema).trailing) and not ending and not any(map(read_number, spare)):
        # This refuses them in the field's own words.
        trailing.read(schema, " ".join(spare))
    for column, word in zip(columns, given, strict=False) if not spare else ():
        if column.numeric and not is_amount(word):
            return say.not_a_number(column.name, word)
        if not column.numeric and read_number(word):
            return say.not_a_word(column.name, word, column.shown_levels)
    return say.too_many(len(given), names)
