"""A dataset's rows as a history to learn from, and applicants judged by what was learned."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.credit import adaboost, copies, evaluation, scorecard
from core.credit.book import DECISION
from core.credit.evaluation import Worth
from core.credit.features import Feature, Features, rows_of
from core.credit.loans import Part
from core.credit.predicting import Cases
from core.credit.scorecard import Scorecard
from core.credit.young_loans import signs_of_youth
from core.data import Bools, Column, Floats, Schema

THIN_HISTORY = 100


def outcomes(table: Cases) -> NDArray[np.int8]:
    return table.schema.outcomes(table)


def open_applicants(table: Cases) -> Cases:
    unknown = np.flatnonzero(outcomes(table) < 0).tolist()
    return table.take(np.array([row for row in unknown if table[DECISION][row] is None], dtype=np.int64))


def features(table: Cases, *, textbook: bool = False, rows: Bools | slice = slice(None)) -> Features:
    columns = table.schema.criteria(textbook=textbook)
    return {column.name: Feature(table.column(column)[rows], column.levels) for column in columns}


def history(table: Cases, *, textbook: bool = False) -> tuple[Features, Bools]:
    found = outcomes(table)
    return features(table, textbook=textbook, rows=found >= 0), found[found >= 0] == 1


def cuts(schema: Schema) -> dict[str, tuple[float, ...]]:
    return {column.name: column.cuts for column in schema.columns}


def textbook_model(table: Cases) -> adaboost.Model:
    return adaboost.fit(*history(table, textbook=True), cuts(table.schema))


def textbook_votes(model: adaboost.Model, applicants: Cases) -> Floats:
    return model.votes(features(applicants, textbook=True), len(applicants))


@dataclass(frozen=True, eq=False)
class Learned:
    card: Scorecard
    worth: Worth
    # Some of the history's rows, by slot, for advice that names a real term, sum and instalment.
    sample: Floats
    # Criteria that were not learned from, because they tell only that a loan is young.
    young: tuple[str, ...]
    # How many rows were not, because they are copies.
    copied: int

    @property
    def thin(self) -> bool:
        return self.worth is Worth.TOO_LITTLE or self.card.good + self.card.bad < THIN_HISTORY


def sound_history(table: Cases, parts: Mapping[Column, Part]) -> tuple[Features, Bools, tuple[str, ...]]:
    """The history without the criteria that are only signs of a young loan, and their names."""
    known, good = history(table)
    rows = outcomes(table) >= 0
    figures = {part: table.column(column)[rows] for column, part in reversed(list(parts.items()))}
    if not table.schema.repayment or not {Part.BALANCE, Part.AMOUNT} <= set(figures):
        return known, good, ()
    owed = figures[Part.BALANCE] / np.where(figures[Part.AMOUNT] > 0, figures[Part.AMOUNT], np.nan)
    # The term and the amount go with what is owed for reasons of their own.
    own = {column.name for column in parts}
    others = {name: feature for name, feature in known.items() if name not in own}
    young = signs_of_youth(others, good, owed, figures.get(Part.TERM, np.zeros(len(good))))
    # As a constant it earns no points, and there is still a column to count the rows by.
    return {**known, **dict.fromkeys(young, Feature(np.zeros(len(good))))}, good, young


def learn(table: Cases, parts: Mapping[Column, Part]) -> Learned:
    known, good, young = sound_history(table, parts)
    distinct = copies.distinct(copies.originals(known, good), good)
    own, truth = (known, good) if distinct.all() else (rows_of(known, distinct), good[distinct])
    card, worth = scorecard.fit(own, truth), evaluation.worth_of_history(own, truth)
    sample = table.values[outcomes(table) >= 0][:: len(good) // 1000 + 1]
    return Learned(card, worth, sample.copy(), young, len(good) - len(truth))
