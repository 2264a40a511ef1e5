"""A file's terms against a dataset's: the same term is a correction, and another is averaged in."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.draft import Sheet
from bot.majors.terms import in_year, term_in, year_of
from bot.reading import Role
from core.data import BY_HAND, CARRIED, SOURCE, Bools, Floats
from core.majors.ledger import Pupils, PupilSchema
from core.majors.marks import over_terms

# In place of a term: the file's marks replace those that are stored.
REPLACE = "-"
_TERMS = tuple("123456")
COUNTED = "counted"
_FEWEST_PUPILS = 4


def counted_on(fields: list[FileField], sheet: Sheet, answers: Answers) -> list[FileField]:
    """A ledger of class XI calls its terms 1 and 2, and they are the pupils' third and fourth."""
    headed = [term_in(cells.label) for cells in sheet.columns]
    # A button offers the terms as they are already counted.
    by_button = answers.get(Topic.TERM, COUNTED)
    if sheet.exported or by_button or any(term and term.split()[0] not in ("1", "2") for term in headed):
        return fields
    classes = sheet.with_role(Role.CLASS)
    years = {year_of(word) for word, _ in classes.sample} if classes else {year_of(sheet.class_name)}
    year = years.pop() if len(years) == 1 else 0
    return [replace(field, terms=tuple(in_year(term, year) for term in field.terms)) for field in fields]


def as_stored(fields: Sequence[FileField], stored: Collection[str]) -> dict[str, str]:
    """The file's terms as the dataset calls them. "1" is "1 tahun 2025/2026", if there is no other 1."""
    own = {term for field in fields for term in field.stored_terms}

    def name(term: str) -> str:
        alike, rivals = (
            [each for each in terms if each.split()[0] == term.split()[0]] for terms in (stored, own)
        )
        loose = len(alike) == len(rivals) == 1 and not (" " in term and " " in alike[0])
        return alike[0] if loose else term

    return {term: name(term) for term in own}


def with_terms(schema: PupilSchema, fields: Sequence[FileField], answers: Answers) -> PupilSchema:
    for field in fields:
        if (subject := field.column_in(schema)) and field.stored_terms:
            earlier = answers.get(Topic.STORED_TERM, among=_TERMS)
            for term in [*filter(None, [earlier]), *field.stored_terms]:
                schema = schema.with_term(subject, term)
    return schema


def term_slots(schema: PupilSchema, fields: Sequence[FileField]) -> list[int]:
    subjects = ((field, field.column_in(schema)) for field in fields)
    return list(
        {
            schema.terms_of(subject)[term].slot
            for field, subject in subjects
            if subject
            for term in field.stored_terms
        }
    )


def averaged(
    before: Pupils, values: Floats, slots: Collection[int], answers: Answers, *, official: bool
) -> None:
    """Brings subjects and their terms into step in `values`, the rows of `before` with a file laid over them.

    Raises `Question` where marks would be replaced that may be another term's.
    """
    schema = before.schema
    from_a_file = np.array(list(map(bool, before[SOURCE])), dtype=bool)
    if official and _mostly_replaced(before, values, slots, from_a_file):
        answers.need(Question(Topic.TERM, options=(*_TERMS, REPLACE)))
    for subject in (each for each in schema.columns if each.slot in slots and schema.terms_of(each)):
        terms, was = schema.terms_of(subject), before.column(subject)
        own = [column.slot for column in terms.values()]
        given = [term for term, column in terms.items() if column.slot in slots]
        by_hand = np.array([subject.slot in each for each in before[BY_HAND]], dtype=bool)
        carried = np.array([subject.slot in each for each in before[CARRIED]], dtype=bool)
        changed = ~np.isclose(values[:, subject.slot], was, rtol=0, atol=1e-9, equal_nan=True)
        had_terms = ~np.isnan(before.values[:, own]).all(axis=1)
        if not given:
            if official and (changed & had_terms).any():
                answers.need(Question(Topic.TERM, options=(*terms, *_next_after(terms), REPLACE)))
            values[:, own] = np.where(changed[:, None], np.nan, values[:, own])
            continue
        # What a pupil typed stays theirs to erase, so it never becomes a term's mark.
        unplaced = ~had_terms & ~np.isnan(was) & from_a_file & ~carried & ~by_hand
        if len(given) == 1 and ((unplaced & changed).any() or answers.get(Topic.STORED_TERM)):
            others = tuple(each for each in _TERMS if each != given[0].split()[0])
            earlier = answers.need(Question(Topic.STORED_TERM, options=(*others, REPLACE), example=given[0]))
            if earlier != REPLACE:
                values[unplaced, terms[earlier].slot] = was[unplaced]
        values[:, own] = np.where(by_hand[:, None], before.values[:, own], values[:, own])
        mean = over_terms(schema, subject, values)
        values[:, subject.slot] = np.where(by_hand | np.isnan(mean), values[:, subject.slot], mean)


def _mostly_replaced(before: Pupils, values: Floats, slots: Collection[int], rows: Bools) -> bool:
    """With no term on either side. A correction changes a few marks, and a new term most of them."""
    subjects = [
        each.slot
        for each in before.schema.columns
        if each.slot in slots and each.slot in before.schema.counted
    ]
    was, now = before.values[rows][:, subjects], values[rows][:, subjects]
    both = ~np.isnan(was) & ~np.isnan(now)
    return (
        not before.schema.terms and len(was) >= _FEWEST_PUPILS and (was != now)[both].sum() > both.sum() / 2
    )


def _next_after(terms: Collection[str]) -> list[str]:
    numbers = {term.split()[0] for term in terms}
    return [each for each in _TERMS if each not in numbers]
