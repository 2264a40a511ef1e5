"""A dataset's rows as a history to learn from, and applicants judged by what was learned."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from core.credit import adaboost, copies, evaluation, scorecard
from core.credit.book import DECISION, STAGE, Stage
from core.credit.evaluation import Worth
from core.credit.features import Feature, Features, rows_of
from core.credit.loans import Part
from core.credit.maturity import Curve
from core.credit.predicting import Cases
from core.credit.running import Ages, ages_of, latest_list
from core.credit.scorecard import Scorecard
from core.data import Bools, Column, Floats, Schema

THIN_HISTORY = 100


def outcomes(table: Cases) -> NDArray[np.int8]:
    return table.schema.outcomes(table)


def open_applicants(table: Cases) -> Cases:
    unknown = np.flatnonzero(outcomes(table) < 0).tolist()
    waiting = [row for row in unknown if table[DECISION][row] is None and table[STAGE][row] is None]
    return table.take(np.array(waiting, dtype=np.int64))


def features(table: Cases, *, textbook: bool = False, rows: Bools | slice = slice(None)) -> Features:
    columns = table.schema.criteria(textbook=textbook)
    return {
        column.name: Feature(table.column(column)[rows], column.levels, column.direction)
        for column in columns
    }


def history(table: Cases, *, textbook: bool = False) -> tuple[Features, Bools]:
    found = outcomes(table)
    return features(table, textbook=textbook, rows=found >= 0), found[found >= 0] == 1


def cuts(schema: Schema) -> dict[str, tuple[float, ...]]:
    return {column.name: column.cuts for column in schema.columns}


def textbook_model(table: Cases) -> adaboost.Model:
    return adaboost.fit(*history(table, textbook=True), cuts(table.schema))


def textbook_votes(model: adaboost.Model, applicants: Cases) -> Floats:
    return model.votes(features(applicants, textbook=True), len(applicants))


def features_for(card: Scorecard, table: Cases) -> Features:
    """A locked card goes on using a criterion that has been switched off since."""
    used = {criterion.name for criterion in card.criteria}
    columns = [each for each in table.schema.columns if each.name in used] or table.schema.columns[:1]
    return {column.name: Feature(table.column(column), column.levels) for column in columns}


@dataclass(frozen=True)
class Running:
    """What was done about loans that are still running."""

    # The date of the latest list, if one was given.
    as_of: date | None = None
    # None if their ages cannot be told, so that nothing could be done.
    curve: Curve | None = None
    # Good loans that count in part, and loans that were left out.
    young: int = 0
    stragglers: int = 0
    estimated: bool = False
    # Whether the bad loans' ages cannot be told even so.
    rough: bool = False


@dataclass(frozen=True, eq=False)
class History:
    """The rows that a card may learn from, each with the weight that its age gives it."""

    # Among the table's.
    rows: Bools
    features: Features
    good: Bools
    # None where every row counts whole.
    weights: Floats | None = None
    ages: Ages | None = None
    running: Running | None = None

    @property
    def shares(self) -> Floats:
        return np.ones(len(self.good)) if self.weights is None else self.weights


def sound_history(table: Cases, parts: Mapping[Column, Part]) -> History:
    found, ages, as_of = outcomes(table), ages_of(table, parts), latest_list(table)
    rows = found >= 0
    if ages is None:
        unaged = Running(as_of) if as_of and Stage.RUNNING in table[STAGE] else None
        return History(rows, features(table, rows=rows), found[rows] == 1, running=unaged)
    # A running loan with no outcome is not bad yet, which is all that "good" says of the others.
    running_on = np.array([stage is not Stage.ENDED for stage in table[STAGE]])
    rows = (rows | (ages.fair & running_on)) & ~ages.stragglers
    if not (rows & (found == 0)).any():
        rows |= found == 0
    curve = ages.curve()
    weights = ages.weights(curve)[rows]
    running = Running(
        as_of,
        curve,
        int((weights < 1).sum()),
        int((ages.stragglers & ~rows).sum()),
        ages.estimated,
        ages.rough,
    )
    return History(rows, features(table, rows=rows), found[rows] != 0, weights, ages, running)


@dataclass(frozen=True)
class Learned:
    card: Scorecard
    worth: Worth
    # How many rows it is from, and how many more were only copies.
    rows: int
    copied: int
    running: Running | None = None
    # Of a locked card.
    version: int | None = None
    locked_on: date | None = None
    # Of one class against the rest, beside the other classes' cards.
    one_of_many: bool = False

    @property
    def thin(self) -> bool:
        return self.worth is Worth.TOO_LITTLE or self.card.good + self.card.bad < THIN_HISTORY


def learn(past: History) -> Learned:
    known, good, weights = past.features, past.good, past.weights
    distinct = copies.distinct(copies.originals(known, good), good)
    if not distinct.all():
        known, good, weights = (
            rows_of(known, distinct),
            good[distinct],
            None if weights is None else weights[distinct],
        )
    card, worth = scorecard.fit(known, good, weights), evaluation.worth_of_history(known, good, weights)
    return Learned(card, worth, len(good), len(distinct) - len(good), past.running)
