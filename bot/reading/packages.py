"""Majors as packages of subjects, as typed after `/kriteria`."""

import re
from dataclasses import replace

from bot.language import criteria as say
from bot.language import importing, values
from bot.language.refusal import Refusal
from bot.reading.criteria import existing, new_name
from bot.reading.fields import assignments
from bot.reading.headers import column_named
from bot.reading.values import read_interest, read_name, read_setting
from bot.reading.words import key, unquoted
from core import limits
from core.schema import Major, Schema, Unit

_SAMPLE = "/kriteria jurusan Teknik = Matematika, Fisika"


def set_major(schema: Schema, text: str) -> Schema:
    """'Teknik = Matematika, Fisika' makes that major, or gives it these subjects."""
    name, _, subjects = text.partition("=")
    name = read_name(unquoted(name))
    if not name or not subjects.strip() or re.search(r"[,;>|/\[\]+]", name):
        raise Refusal(say.write_it_like(_SAMPLE))
    slots = tuple(sorted({existing(schema, part).slot for part in _listed(schema, subjects)}))
    majors = {key(major.name): major for major in schema.majors}
    majors[key(name)] = replace(majors.get(key(name), Major(name, ())), subjects=slots)
    return checked(replace(schema, majors=tuple(majors.values())))


def replace_majors(schema: Schema, text: str) -> Schema:
    """'TKJ, AKL, Tata Boga': for an empty dataset, these majors with one mark each."""
    schema = replace(schema, columns=(), majors=())
    for part in _listed(schema, text):
        name = new_name(schema, part)
        schema = schema.with_new(name, unit=Unit.MARK).with_subject(schema.width, [name])
    if not schema.majors:
        raise Refusal(say.write_it_like(_SAMPLE))
    return checked(schema)


def set_subject(schema: Schema, text: str) -> Schema:
    """'Sejarah = IPS, Bahasa', or 'Sejarah = -' for no major."""
    name, equals, majors = text.partition("=")
    if not equals:
        raise Refusal(say.write_it_like("/kriteria mapel Sejarah = IPS"))
    return checked(schema.with_subject(existing(schema, name).slot, read_interest(schema, majors)))


def set_weights(schema: Schema, text: str) -> Schema:
    """'Matematika=2 Fisika=1,5'."""
    before, given = assignments(
        text, lambda name: column_named(schema, name), [each.name for each in schema.columns]
    )
    if before or not given:
        raise Refusal(say.write_it_like("/kriteria bobot Matematika=2"))
    for column, amount in given.items():
        weight = read_setting(column.name, amount)
        if weight <= 0:
            raise Refusal(values.not_positive(column.name))
        schema = schema.with_changed(replace(column, weight=weight))
    return schema


def _listed(schema: Schema, text: str) -> list[str]:
    """With commas between or, where every name is one word, spaces."""
    if re.search("[,;+]", text) or column_named(schema, text):
        return [part for part in re.split("[,;+]", text) if part.strip()]
    return text.split()


def checked(schema: Schema) -> Schema:
    if len(schema.majors) > limits.MAJORS:
        raise Refusal(importing.too_many_majors())
    counted = [schema.at(slot) for major in schema.majors for slot in major.subjects]
    unscaled = [column for column in counted if column.unit is not Unit.MARK]
    if 0 < len(unscaled) < len(counted):
        raise Refusal(say.other_scale(unscaled[0].name))
    return schema
