"""What `/kriteria` can do to the columns of any kind of data."""

from collections.abc import Callable
from dataclasses import replace

from bot.datasets import criteria_words as say
from bot.datasets.calls import SetCriteria
from bot.datasets.fields import Field
from bot.datasets.kinds import Change, about
from bot.datasets.lookup import column_named, column_with_word, place_named
from bot.reading import CONTACT, REMOVING, Role, key, role_of, unquoted, value_words, vocabulary
from bot.reading.values import read_name
from bot.ui import Refusal, common_words
from core.data import Column, Exclusion, S, Schema, limits

_TYPES = vocabulary(
    {
        "angka": "angka, number, numeric",
        "kategori": "kategori, category, teks, text",
        "uang": "uang, rupiah, money",
    }
)


def existing(schema: Schema, name: str, *, by_part: bool = False) -> Column:
    column = column_named(schema, name) or (column_with_word(schema, name) if by_part else None)
    if column is None:
        raise Refusal(
            value_words.unknown_field(name.strip(), [each.name for each in schema.columns] or ["–"])
        )
    return column


def new_name(schema: Schema, text: str) -> str:
    name = read_name(unquoted(text))
    if not name or "=" in name:
        raise Refusal(say.write_it_like("/kriteria tambah penghasilan"))
    if column := column_named(schema, name, any_unit=False):
        raise Refusal(say.already_there(column.name))
    exported = key(name) in (key(each.heading) for each in about(schema).fields)
    is_field = exported or isinstance(place_named(schema, name), Field)
    if is_field or role_of(name) is not Role.VALUE or CONTACT.search(key(name)):
        raise Refusal(say.reserved_name(name))
    if len(schema.columns) >= limits.COLUMNS:
        raise Refusal(say.too_many_columns())
    return name


def add(with_column: Callable[[S, str, str | None], S], schema: S, text: str) -> S:
    """'penghasilan', 'pekerjaan kategori', or several with commas between."""
    for part in text.split(","):
        start, _, last = part.strip().rpartition(" ")
        wanted = _TYPES.get(key(last)) if start else None
        name = new_name(schema, start if wanted else part)
        if about(schema).of_subjects and wanted not in (None, "angka"):
            raise Refusal(common_words.not_understood(last, SetCriteria.name))
        schema = with_column(schema, name, wanted)
    return schema


def remove(schema: S, name: str) -> S:
    column = existing(schema, name)
    for other in schema.columns:
        if column.slot in (other.ratio or ()):
            raise Refusal(say.used_by_ratio(column.name, other.name))
    if schema.stored == (column,):
        raise Refusal(say.last_one(column.name))
    return schema.without(column)


def switch_on(schema: Schema, text: str) -> Schema:
    return schema.with_changed(replace(existing(schema, text), left_out=None))


def switch_off(schema: Schema, text: str) -> Schema:
    return schema.with_changed(replace(existing(schema, text), left_out=Exclusion.SWITCHED_OFF))


def numeric(column: Column, *, stored: bool = False) -> Column:
    if not column.numeric or (stored and column.ratio):
        raise Refusal(say.needs_numbers(column.name))
    return column


ADD, REMOVE = "tambah, add", ", ".join(REMOVING)
SWITCH_ON = Change("aktifkan, nyalakan, pakai, on, enable", switch_on)
SWITCH_OFF = Change("matikan, nonaktifkan, off, disable", switch_off)
