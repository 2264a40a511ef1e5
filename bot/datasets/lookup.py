"""Finding a column or a field by what users call it, and setting it from text."""

import math
import re
from functools import lru_cache

from bot.datasets.cells import Levels, read_typed
from bot.datasets.fields import CLASS_FIELD, NAME_FIELD, Field, Place
from bot.datasets.kinds import DESCRIBED, about
from bot.reading import is_blank, is_cross, is_no_number, key, role_of, unquoted, value_words, without_unit
from bot.ui import Refusal
from core.data import Column, Kind, Row, S, Schema


def column_named(schema: Schema, name: str, *, any_unit: bool = True) -> Column | None:
    exact, alike, stems = _places(tuple(column.name for column in schema.columns), schema.kind)
    place = exact.get(key(name), alike.get(about(schema).identity(name)))
    place = stems.get(without_unit(name)) if place is None and any_unit else place
    return None if place is None else schema.columns[place]


def column_with_word(schema: Schema, name: str) -> Column | None:
    """ "agunan" will do for "Jenis Agunan", if no other column has that word."""
    having = [each for each in schema.columns if f" {key(name)} " in f" {key(each.name)} "]
    return having[0] if len(having) == 1 else None


@lru_cache(maxsize=16)
def _places(names: tuple[str, ...], kind: Kind) -> tuple[dict[str, int], ...]:
    """The first column with each key and identity, and the only one with each stem. A line looks up many."""
    numbered, described = list(enumerate(names))[::-1], DESCRIBED[kind]
    stems = [] if described.of_subjects else list(map(without_unit, names))
    return (
        {key(name): at for at, name in numbered},
        {described.identity(name): at for at, name in numbered},
        {stem: at for at, stem in enumerate(stems) if stems.count(stem) == 1},
    )


def place_named(schema: Schema, name: str) -> Place | None:
    column = column_named(schema, name)
    if column and column.ratio is None:
        return column.slot
    described, word, role = about(schema), key(name), role_of(name)
    own = (each for each in described.fields if word in map(key, each.names))
    common = (each for each in (NAME_FIELD, CLASS_FIELD, described.reference) if each.role is role)
    return next(own, None) or next(common, None)


def place_names(schema: Schema) -> list[str]:
    fields = [each.name for each in (*about(schema).fields, CLASS_FIELD)]
    return [NAME_FIELD.name, *(each.name for each in schema.stored), *fields]


def with_text(schema: S, row: Row, place: Place, text: str) -> tuple[S, Row]:
    """The row with this set, and the schema with any category that is new."""
    text = unquoted(text)
    if isinstance(place, Field):
        if re.search("[0-9]{16}", text) and not place.long_numbers:
            raise Refusal(value_words.identity_number())
        return schema, place.put(schema, row, "" if is_blank(text) else text)
    column = schema.at(place)
    if column.numeric:
        blank = is_no_number(text) and (about(schema).of_subjects or not is_cross(text))
        return schema, row.with_value(place, math.nan if blank else read_typed(column, text))
    levels = Levels(column)
    row = row.with_value(place, levels.read(text))
    return schema.with_changed(levels.column), row
