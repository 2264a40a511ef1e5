"""From subjects to a mark per major, and what those marks say about pupils and subjects."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.data import Column, Floats, Ints
from core.majors.ledger import Major, Pupils, PupilSchema

# Averages that are equal on paper must compare equal.
_DECIMALS = 9
_LENIENT_POINTS = 3.0
_LENIENT_PUPILS = 10


@dataclass(frozen=True)
class Leniency:
    major: int
    subject: Column
    # How far the major's average lies above the others', and the share of pupils whose best it is.
    lead: float
    share: float


def known_mean(values: Floats, weights: Floats | None = None) -> Floats:
    """Each line's mean over the cells that are filled; NaN where none is."""
    weights = np.ones(values.shape[1]) if weights is None else weights
    known = ~np.isnan(values)
    total = known @ weights
    means = np.full(len(values), np.nan)
    np.divide(np.where(known, values, 0) @ weights, total, out=means, where=total > 0)
    return means


def over_terms(schema: PupilSchema, subject: Column, values: Floats) -> Floats:
    """Each row's mean over the terms in which it has this subject; NaN where there is none."""
    slots = [column.slot for column in schema.terms_of(subject).values()]
    return known_mean(values[:, slots]).round(_DECIMALS)


def subjects_of(table: Pupils, major: Major) -> list[Column]:
    return [column for column in map(table.schema.at, major.subjects) if column.left_out is None]


def counted_subjects(table: Pupils) -> list[Column]:
    """The subjects that count for at least one major."""
    counted = {column.slot for major in table.schema.majors for column in subjects_of(table, major)}
    return [column for column in table.schema.columns if column.slot in counted]


def major_marks(table: Pupils, *, relative: bool = False) -> Floats:
    """A line a pupil and a column a major: the weighted mean of the subjects they have a mark in."""
    values = _subject_marks(table, relative)
    marks = np.full((len(table), len(table.schema.majors)), np.nan)
    for index, major in enumerate(table.schema.majors):
        subjects = subjects_of(table, major)
        weights = np.array([column.weight for column in subjects], dtype=np.float64)
        marks[:, index] = known_mean(values[:, [column.slot for column in subjects]], weights)
    return marks.round(_DECIMALS)


def ranked(marks: Floats) -> Ints:
    """Each line's columns from best to worst: the first on a tie, the missing ones last."""
    return np.argsort(-marks, axis=1, kind="stable")


def electives(table: Pupils, subjects: Sequence[Column], count: int, *, relative: bool = False) -> Ints:
    """Each pupil's strongest of these subjects; -1 where their marks run out."""
    marks = _subject_marks(table, relative)[:, [column.slot for column in subjects]]
    best = ranked(marks)[:, :count]
    return np.where(np.isnan(np.take_along_axis(marks, best, axis=1)), -1, best)


def leniency(table: Pupils, marks: Floats) -> Leniency | None:
    """The major, if any, that draws most pupils because everyone's mark in it is higher."""
    averages = known_mean(marks.T)
    offered = int(np.isfinite(averages).sum())
    if len(marks) < _LENIENT_PUPILS or offered < 2:
        return None
    major = int(np.nanargmax(averages))
    lead = float(averages[major] - np.nanmean(np.delete(averages, major)))
    share = float((ranked(marks)[:, 0] == major).mean())
    if lead < _LENIENT_POINTS or share < 1 / offered + 0.25:
        return None
    subjects = subjects_of(table, table.schema.majors[major])
    highest = np.nanargmax(known_mean(table.values[:, [column.slot for column in subjects]].T))
    return Leniency(major, subjects[highest], lead, share)


def _subject_marks(table: Pupils, relative: bool) -> Floats:
    """Relative marks give every subject the average and spread of all, so they still read as marks."""
    slots = [column.slot for column in counted_subjects(table)]
    if not relative or np.isnan(table.values[:, slots]).all():
        return table.values
    averages = known_mean(table.values.T)
    spreads = np.sqrt(known_mean((table.values - averages).T ** 2))
    standard = (table.values - averages) / np.where(spreads > 1e-9, spreads, 1)
    return np.asarray(np.nanmean(averages[slots]) + standard * np.nanmean(spreads[slots]))
