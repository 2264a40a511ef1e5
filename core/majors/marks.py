"""From subjects to a mark per major, and what those marks say about pupils and subjects."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.data import CLASS, Column, Floats, Ints, Unit
from core.majors.ledger import Major, Pupils, PupilSchema, Scale

# Averages that are equal on paper must compare equal.
_DECIMALS = 9
_LENIENT_POINTS = 3.0
_LENIENT_PUPILS = 10
RELATIVE_FROM = 30
# With fewer marks in a subject, a class's mean says more of its pupils than of its teacher.
_FEWEST_OF_A_CLASS = 10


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


def is_relative(table: Pupils) -> bool:
    scale = table.schema.scale
    return scale is Scale.RELATIVE if scale else len(table) >= RELATIVE_FROM


def subjects_of(table: Pupils, major: Major) -> list[Column]:
    return [column for column in map(table.schema.at, major.subjects) if column.left_out is None]


def counted_subjects(table: Pupils) -> list[Column]:
    """The subjects that count for at least one major."""
    counted = {column.slot for major in table.schema.majors for column in subjects_of(table, major)}
    return [column for column in table.schema.columns if column.slot in counted]


def major_marks(table: Pupils, *, relative: bool = False) -> Floats:
    """A line a pupil and a column a major: the weighted mean of the subjects they have a mark in."""
    values = subject_marks(table, relative=relative)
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
    marks = subject_marks(table, relative=relative)[:, [column.slot for column in subjects]]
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


def usual_mark(table: Pupils) -> float:
    """What an average pupil's relative mark is, in every subject."""
    marks = [each.slot for each in counted_subjects(table) if each.unit is Unit.MARK]
    slots = marks or [each.slot for each in counted_subjects(table) or table.schema.columns]
    return float(np.nan_to_num(known_mean(known_mean(table.values[:, slots].T)[None])[0]).round(2))


def subject_marks(table: Pupils, *, relative: bool) -> Floats:
    """By slot. A relative mark is the usual mark plus the pupil's lead over their class in that subject.

    On either scale, a test that is not out of 100 is given the marks' mean and spread.
    """
    columns = table.schema.columns
    marks, tests = (
        [each.slot for each in columns if (each.unit is Unit.MARK) is wanted] for wanted in (True, False)
    )
    counted = sorted(table.schema.counted.intersection(marks))
    if not relative and not (counted and tests):
        return table.values
    values, usual = table.values.copy(), usual_mark(table)
    leads = values[:, marks] - _class_means(table, values[:, marks])
    if relative:
        values[:, marks] = usual + leads
    if tests:
        own = values[:, tests] - known_mean(values[:, tests].T)
        spreads = np.sqrt(known_mean(own.T**2))
        wanted = np.sqrt(np.nanmean(leads**2)) if counted and np.isfinite(leads).any() else spreads
        values[:, tests] = usual + own * wanted / np.where(spreads > 1e-9, spreads, 1)
    return values


def _class_means(table: Pupils, values: Floats) -> Floats:
    """For each cell. The dataset's stands in where the class is small or not known."""
    places = {name: at for at, name in enumerate(dict.fromkeys(["", *table[CLASS]]))}
    classes, known = np.array([places[name] for name in table[CLASS]], dtype=np.int64), ~np.isnan(values)
    counts, sums = (np.zeros((len(places), values.shape[1])) for _ in range(2))
    np.add.at(counts, classes, known)
    np.add.at(sums, classes, np.where(known, values, 0))
    counts[0] = 0
    return np.where(counts >= _FEWEST_OF_A_CLASS, sums / counts.clip(1), known_mean(values.T))[classes]
