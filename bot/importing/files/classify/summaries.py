"""A ledger checks itself: a column that is only worked out from others is no subject."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations

import numpy as np

from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.subject_marks import ENOUGH_PUPILS
from bot.majors.subjects import subject_of
from bot.reading import Role, heading_key, key
from core.data import Floats
from core.majors.marks import known_mean

_SAMPLE = 200
_MOST_SUBJECTS, _MOST_SUMMED = 7, 30
_TOTAL = re.compile(r"(jumlah|jml|total)( nilai)?|(rata rata|rata 2|rerata)( nilai)?")


def _marks(field: FileField, term: str | None = None) -> Floats:
    terms = field.terms or ("",) * len(field.cells)
    columns = [
        cells.rough_numbers()[:_SAMPLE]
        for cells, own in zip(field.cells, terms, strict=True)
        if term in (None, own)
    ]
    return known_mean(np.array(columns).reshape(len(columns), min(len(field.cells[0].codes), _SAMPLE)).T)


def _follows(column: Floats, others: list[Floats]) -> bool:
    """Whether it is their mean or their sum, as a ledger rounds it."""
    table = np.array(others).T
    return _is_among(column, np.array([known_mean(table), np.nansum(table, axis=1)]))


def _is_among(column: Floats, results: Floats) -> bool:
    filled = ~np.isnan(column)
    # Among a few values, such as 1 to 5, anything is near the mean.
    whole = not (column[filled] % 1).any() and len(np.unique(column[filled])) > ENOUGH_PUPILS
    rounding = 0.51 if whole and filled.sum() >= 2 * ENOUGH_PUPILS else 0.051
    return bool(filled.any() and ((np.abs(results - column)[:, filled] <= rounding).mean(axis=1) > 0.7).any())


def _subsets(fields: list[FileField]) -> Iterator[tuple[FileField, ...]]:
    yield tuple(fields)
    if len(fields[0].cells[0].codes) >= ENOUGH_PUPILS:
        for size in range(2, min(len(fields), _MOST_SUBJECTS)):
            yield from combinations(fields[:_MOST_SUBJECTS], size)


def _subjects(fields: list[FileField]) -> list[FileField]:
    return [field for field in fields if field.column]


def average_of_an_export(field: FileField, fields: list[FileField]) -> bool:
    """Timbang's own export says what each subject counts for, so a major's column is their weighted mean."""
    return any(
        each.tagged and key(field.label) in map(key, each.majors) for each in fields if each is not field
    )


def average_of_its_major(field: FileField, fields: list[FileField]) -> bool:
    """ "IPA" beside Fisika and Biologi, in any one term or over all."""
    subject = subject_of(field.label)
    names = {key(field.label), subject.identity if subject else ""}
    own = [each for each in _subjects(fields) if each is not field and names & set(map(key, each.majors))]
    term = field.terms[0] if field.terms else None
    return bool(own) and any(
        _follows(_marks(field, term), [_marks(each, of) for each in subset])
        for of in {term, None}
        for subset in _subsets(own)
    )


def average_of_the_columns_before(field: FileField, fields: list[FileField]) -> bool:
    """Whatever it is called."""
    if subject_of(field.label) or len(field.cells[0].codes) < ENOUGH_PUPILS:
        return False
    before = [_marks(each) for each in _subjects(fields[: fields.index(field)])[-_MOST_SUMMED:]]
    if len(before) < 2:
        return False
    # From each column onwards, all at once.
    table = np.array(before[::-1])
    sums, counts = np.nancumsum(table, axis=0)[1:], np.cumsum(~np.isnan(table), axis=0)[1:]
    return _is_among(_marks(field), np.concatenate([sums, sums / np.maximum(counts, 1)]))


def left_out_of_the_total(field: FileField, fields: list[FileField]) -> bool:
    """Jumlah or Rata-rata is right without this column, and so wrong with it."""
    subject = subject_of(field.label)
    if (subject and subject.identity not in ("ipa", "ips", "bahasa")) or len(
        field.cells[0].codes
    ) < ENOUGH_PUPILS:
        return False
    totals = [
        each for each in fields if each.role is Role.SUMMARY and _TOTAL.fullmatch(heading_key(each.label))
    ]
    # A test's score beside the subjects is in no total either, and is still worth keeping.
    subjects = [each for each in _subjects(fields) if each is not field and subject_of(each.label)]
    finer = [
        each
        for each in subjects
        if subject and each.majors == field.majors and "matematika" not in key(each.label)
    ]
    return len(finer) > 1 and any(_follows(_marks(total), list(map(_marks, subjects))) for total in totals)


RULES: tuple[Callable[[FileField, list[FileField]], bool], ...] = (
    average_of_an_export,
    average_of_its_major,
    average_of_the_columns_before,
    left_out_of_the_total,
)
