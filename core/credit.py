"""A dataset's rows as a history to learn from, and applicants judged by what was learned."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core import adaboost, copies, evaluation, scorecard
from core.evaluation import Worth
from core.features import Feature, Features, rows_of
from core.loans import Part
from core.points import passing_points
from core.schema import Column, Exclusion, Gate, Kind, Schema
from core.scorecard import UNSEEN, Scorecard
from core.table import Bools, Floats, Ints, Table
from core.young_loans import signs_of_youth

# A case this near the cut-off (odds within about a fifth) is for a person to review.
CLOSE_POINTS = 5
THIN_HISTORY = 100
# A number this many times beyond the history's is more likely in another unit, or a 0 for a blank, than true.
_FAR = 5


class Verdict(IntEnum):
    REJECTED = -1
    UNDECIDED = 0
    ACCEPTED = 1


def outcomes(table: Table) -> NDArray[np.int8]:
    """1, 0, or -1 where not known. A general dataset's come from its target column."""
    target = table.schema.target
    if target is None:
        return table.outcomes
    levels = table.values[:, target.slot]
    return np.where(np.isnan(levels), -1, levels == target.positive).astype(np.int8)


def open_applicants(table: Table) -> Table:
    unknown = np.flatnonzero(outcomes(table) < 0).tolist()
    return table.take(np.array([row for row in unknown if table.notes[row].decision is None], dtype=np.int64))


def criteria(schema: Schema, *, textbook: bool = False) -> list[Column]:
    allowed = (None, Exclusion.PROTECTED) if textbook else (None,)
    target = schema.target and schema.target.slot
    return [column for column in schema.columns if column.left_out in allowed and column.slot != target]


def features(table: Table, *, textbook: bool = False, rows: Bools | slice = slice(None)) -> Features:
    columns = criteria(table.schema, textbook=textbook)
    return {column.name: Feature(table.column(column)[rows], column.levels) for column in columns}


def history(table: Table, *, textbook: bool = False) -> tuple[Features, Bools]:
    known = outcomes(table) >= 0
    return features(table, textbook=textbook, rows=known), outcomes(table)[known] == 1


def cuts(schema: Schema) -> dict[str, tuple[float, ...]]:
    return {column.name: column.cuts for column in schema.columns}


def textbook_model(table: Table) -> adaboost.Model:
    return adaboost.fit(*history(table, textbook=True), cuts(table.schema))


def textbook_votes(model: adaboost.Model, applicants: Table) -> Floats:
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


def sound_history(table: Table, parts: Mapping[Column, Part]) -> tuple[Features, Bools, tuple[str, ...]]:
    """The history without the criteria that are only signs of a young loan, and their names."""
    known, good = history(table)
    figures = {
        part: table.column(column)[outcomes(table) >= 0] for column, part in reversed(list(parts.items()))
    }
    if not table.schema.outcome.repayment or not {Part.BALANCE, Part.AMOUNT} <= set(figures):
        return known, good, ()
    owed = figures[Part.BALANCE] / np.where(figures[Part.AMOUNT] > 0, figures[Part.AMOUNT], np.nan)
    # The term and the amount go with what is owed for reasons of their own.
    own = {column.name for column in parts}
    others = {name: feature for name, feature in known.items() if name not in own}
    young = signs_of_youth(others, good, owed, figures.get(Part.TERM, np.zeros(len(good))))
    # As a constant it earns no points, and there is still a column to count the rows by.
    return {**known, **dict.fromkeys(young, Feature(np.zeros(len(good))))}, good, young


def learn(table: Table, parts: Mapping[Column, Part]) -> Learned:
    known, good, young = sound_history(table, parts)
    distinct = copies.distinct(copies.originals(known, good), good)
    own, truth = (known, good) if distinct.all() else (rows_of(known, distinct), good[distinct])
    card, worth = scorecard.fit(own, truth), evaluation.worth_of_history(own, truth)
    sample = table.values[outcomes(table) >= 0][:: len(good) // 1000 + 1]
    return Learned(card, worth, sample.copy(), young, len(good) - len(truth))


def cutoff(schema: Schema) -> float | None:
    """Even odds suit past decisions. For repayment, only the lender knows what a bad loan costs."""
    if schema.cutoff is None and not (schema.kind is Kind.CUSTOMERS and schema.outcome.repayment):
        return 0.5
    return schema.cutoff


def breaks(gate: Gate, values: Floats) -> Bools:
    return (values < (-np.inf if gate.at_least is None else gate.at_least)) | (
        values > (np.inf if gate.at_most is None else gate.at_most)
    )


def with_policy(verdicts: Ints, applicants: Table) -> Ints:
    """A broken gate refuses; one that cannot be checked holds an acceptance back."""
    for gate in applicants.schema.gates:
        values = applicants.column(applicants.schema.at(gate.slot))
        verdicts = np.where(np.isnan(values), np.minimum(verdicts, Verdict.UNDECIDED), verdicts)
        verdicts = np.where(breaks(gate, values), Verdict.REJECTED, verdicts)
    return verdicts


class Judgement:
    """The scorecard applied to some applicants."""

    def __init__(self, card: Scorecard, applicants: Table) -> None:
        self.card = card
        self.applicants = applicants
        self._features = features(applicants)
        self.points = card.points(self._features)
        level = cutoff(applicants.schema)
        self.passing = None if level is None or not card.criteria else passing_points(level)

    @cached_property
    def verdicts(self) -> Ints:
        if self.passing is None:
            return with_policy(np.full(len(self.points), Verdict.UNDECIDED), self.applicants)
        by_points = np.where(self.points >= self.passing, Verdict.ACCEPTED, Verdict.REJECTED)
        by_points[(self.points >= self.passing) & self.hangs_on_unknowns] = Verdict.UNDECIDED
        # Someone of whom nothing is known has not earned the average customer's verdict.
        return with_policy(np.where((self.lines == UNSEEN).all(axis=1), 0, by_points), self.applicants)

    @cached_property
    def lines(self) -> Ints:
        """A row an applicant and a column a criterion: the line of the card that applies."""
        found = [criterion.lines_of(self._features[criterion.name]) for criterion in self.card.criteria]
        return np.array(found, dtype=np.int64).reshape(len(found), len(self.points)).T

    @cached_property
    def parts(self) -> Ints:
        """Like `lines`, but their points."""
        found = [criterion.points_of(self._features[criterion.name]) for criterion in self.card.criteria]
        return np.array(found, dtype=np.int64).reshape(len(found), len(self.points)).T

    @cached_property
    def unusual(self) -> Bools:
        """Like `lines`: whether the history has nothing like this value."""
        unusual: Bools = self.lines == UNSEEN
        for index, criterion in enumerate(self.card.criteria):
            if criterion.seen is not None:
                values = self._features[criterion.name].values
                unusual[:, index] |= (values < criterion.seen[0]) | (values > criterion.seen[1])
        return unusual

    @cached_property
    def rare(self) -> Bools:
        """Like `lines`: whether the history has this value, but too seldom to score it."""
        rare = np.zeros(self.lines.shape, dtype=bool)
        for index, criterion in enumerate(self.card.criteria):
            for span in criterion.rare:
                rare[:, index] |= span.covers(self._features[criterion.name])
        return rare

    @cached_property
    def unknown(self) -> Bools:
        """Like `lines`: whether the value is blank, a word never seen, or a number on another scale."""
        unknown = np.zeros(self.lines.shape, dtype=bool)
        for index, criterion in enumerate(self.card.criteria):
            feature = self._features[criterion.name]
            if criterion.seen is None:
                strange = (self.lines[:, index] == UNSEEN) & ~self.rare[:, index]
            else:
                (low, high), values = criterion.seen, feature.values
                strange = ((values > _FAR * high) & (high > 0)) | ((low > 0) & (values < low / _FAR))
            unknown[:, index] = strange | np.isnan(feature.values)
        return unknown

    @cached_property
    def reach(self) -> tuple[Ints, Ints]:
        """The fewest and the most points that each applicant could have, whatever the unknown values are."""
        points = [[line.points for line in criterion.lines] for criterion in self.card.criteria]
        worst, best = (np.array(list(map(end, points)), dtype=np.int64) for end in (min, max))
        return (
            self.points + (self.unknown * np.minimum(worst - self.parts, 0)).sum(axis=1),
            self.points + (self.unknown * np.maximum(best - self.parts, 0)).sum(axis=1),
        )

    @cached_property
    def hangs_on_unknowns(self) -> Bools:
        """Whether the unknown values could put a loan on either side of the pass mark."""
        if self.passing is None or self.applicants.schema.kind is not Kind.CUSTOMERS:
            return np.zeros(len(self.points), dtype=bool)
        fewest, most = self.reach
        return (fewest < self.passing) & (most >= self.passing)

    @cached_property
    def close(self) -> Bools:
        if self.passing is None:
            return np.zeros(len(self.points), dtype=bool)
        return np.asarray(np.abs(self.points - self.passing + 0.5) <= CLOSE_POINTS)

    @cached_property
    def reasons(self) -> Ints:
        """Each applicant's criteria, those that pushed hardest towards their verdict first."""
        favoured = self.points >= (self.card.base if self.passing is None else self.passing)
        return np.argsort(np.where(favoured[:, None], -self.parts, self.parts), axis=1, kind="stable")


@dataclass(frozen=True, eq=False)
class Trial:
    """Each row of the history but its copies, scored by both methods without having been learned from."""

    # Which rows of the history those are.
    distinct: Bools
    good: Bools
    points: Floats
    votes: Floats
    cutoff: float

    @property
    def accepted(self) -> Bools:
        return self.points >= passing_points(self.cutoff)


class TooFewToTry(Exception):
    def __init__(self, good: Bools, copied: int) -> None:
        super().__init__()
        self.goods, self.bads, self.copied = int(good.sum()), int((~good).sum()), copied


def trial(table: Table, parts: Mapping[Column, Part]) -> Trial:
    """Until a lender has chosen a cut-off, the history's share of good outcomes stands in."""
    known, good, _ = sound_history(table, parts)
    original = copies.originals(known, good)
    distinct = copies.distinct(original, good)
    if evaluation.scarcer(good[distinct]) < evaluation.FEWEST_OF_EACH:
        raise TooFewToTry(good[distinct], int((~distinct).sum()))

    def vote(seen: Features, truth: Bools, new: Features) -> Floats:
        return adaboost.fit(seen, truth, cuts(table.schema)).votes(new, len(next(iter(new.values())).values))

    votes = evaluation.held_out(history(table, textbook=True)[0], good, vote, original)
    points = evaluation.held_out_points(known, good, original)
    level = cutoff(table.schema) or min(max(round(float(good.mean()), 2), 0.01), 0.99)
    return Trial(distinct, good[distinct], points[distinct], votes[distinct], level)
