"""Majors as packages of subjects, as typed after `/kriteria`."""

import re
from dataclasses import replace
from functools import partial

from bot.datasets import column_changes
from bot.datasets import criteria_words as say
from bot.datasets.column_changes import existing, new_name
from bot.datasets.lookup import column_named, column_with_word
from bot.majors import major_words
from bot.majors.pupil_fields import read_interest
from bot.majors.subjects import subject_of
from bot.reading import first_word, key, unquoted, value_words, vocabulary
from bot.reading.assignments import assignments
from bot.reading.values import read_name, read_setting
from bot.ui import Refusal
from core.data import Column, Unit, limits
from core.majors.ledger import Major, PupilSchema, Scale

_SAMPLE = "/kriteria jurusan Teknik = Matematika, Fisika"
_SCALES = vocabulary(
    {Scale.RAW: "mentah, raw, asli", Scale.RELATIVE: "relatif, relative", None: "otomatis, auto"}
)


def set_major(schema: PupilSchema, text: str) -> PupilSchema:
    """'Teknik = Matematika, Fisika' makes that major, or gives it these subjects."""
    name, _, subjects = text.partition("=")
    name = read_name(unquoted(name))
    if not name or not subjects.strip() or re.search(r"[,;>|/\[\]+]", name):
        raise Refusal(say.write_it_like(_SAMPLE))
    slots = tuple(sorted({existing(schema, part, by_part=True).slot for part in _listed(schema, subjects)}))
    majors = {key(major.name): major for major in schema.majors}
    majors[key(name)] = replace(majors.get(key(name), Major(name, ())), subjects=slots)
    return checked(replace(schema, majors=tuple(majors.values())))


def replace_majors(schema: PupilSchema, text: str) -> PupilSchema:
    """'TKJ, AKL, Tata Boga': for an empty dataset, these majors with one mark each."""
    schema = replace(schema, columns=(), majors=(), terms=())
    for part in _listed(schema, text):
        name = new_name(schema, part)
        schema = schema.with_new(name, unit=Unit.MARK).with_subject(schema.width, [name])
    if not schema.majors:
        raise Refusal(say.write_it_like(_SAMPLE))
    return checked(schema)


def start_majors(schema: PupilSchema, text: str) -> PupilSchema:
    return (set_major if "=" in text else replace_majors)(schema, text)


def with_subject(schema: PupilSchema, name: str, wanted: str | None) -> PupilSchema:
    subject = subject_of(name)
    counts_for = [major.name for major in schema.majors if subject and major.name == subject.major]
    return schema.with_new(name, unit=Unit.PLAIN if wanted else Unit.MARK).with_subject(
        schema.width, counts_for
    )


def remove_major_or_subject(schema: PupilSchema, text: str) -> PupilSchema:
    is_major, name = first_word(text, {"jurusan": True, "major": True})
    named = {key(name)} | set(map(key, name.split(",")) if is_major else ())
    majors = tuple(major for major in schema.majors if key(major.name) not in named)
    if majors != schema.majors and (is_major or not column_named(schema, name)):
        if schema.locked_majors:
            raise Refusal(major_words.release_first())
        if not majors:
            raise Refusal(say.last_one(name))
        return replace(schema, majors=majors)
    if is_major:
        raise Refusal(major_words.not_a_major(name, [major.name for major in schema.majors]))
    return column_changes.remove(schema, name)


def set_subject(schema: PupilSchema, text: str) -> PupilSchema:
    """'Sejarah = IPS, Bahasa', or 'Sejarah = -' for no major."""
    name, equals, majors = text.partition("=")
    if not equals:
        raise Refusal(say.write_it_like("/kriteria mapel Sejarah = IPS"))
    return checked(
        schema.with_subject(existing(schema, name, by_part=True).slot, read_interest(schema, majors))
    )


def set_weights(schema: PupilSchema, text: str) -> PupilSchema:
    """'Matematika=2 Fisika=1,5'."""
    before, given = assignments(text, partial(subject_named, schema), [each.name for each in schema.columns])
    if before or not given:
        raise Refusal(say.write_it_like("/kriteria bobot Matematika=2"))
    for column, amount in given.items():
        weight = read_setting(column.name, amount)
        if weight <= 0:
            raise Refusal(value_words.not_positive(column.name))
        schema = schema.with_changed(replace(column, weight=weight))
    return schema


def subject_named(schema: PupilSchema, name: str) -> Column | None:
    """ "IQ" will do for "Skor IQ"."""
    return column_named(schema, name) or column_with_word(schema, name)


def _listed(schema: PupilSchema, text: str) -> list[str]:
    """With commas between or, where every name is one word, spaces."""
    if re.search("[,;+]", text) or column_named(schema, text):
        return [part for part in re.split("[,;+]", text) if part.strip()]
    return text.split()


def set_scale(schema: PupilSchema, text: str) -> PupilSchema:
    if key(text) not in _SCALES:
        raise Refusal(say.write_it_like("/kriteria skala mentah"))
    return replace(schema, scale=_SCALES[key(text)])


def checked(schema: PupilSchema) -> PupilSchema:
    if len(schema.majors) > limits.MAJORS:
        raise Refusal(major_words.too_many_majors())
    return schema
