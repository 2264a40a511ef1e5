"""AdaBoost for any number of classes: a model for each against the rest, and the highest score wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from core.credit import adaboost, learning, scorecard
from core.credit.features import Features
from core.credit.points import chance_of, passing_points
from core.credit.predicting import Cases, PredictingSchema
from core.data import Bools, Floats, Ints
from core.teaching.study import StudySchema


@dataclass(frozen=True, eq=False)
class Labelled:
    """The rows whose class is known. Of two classes, the first is +1."""

    rows: Cases
    labels: Ints
    # For each class, the schema under which it is +1.
    views: Sequence[PredictingSchema]

    @classmethod
    def of(cls, table: Cases) -> Self:
        rows, schema = table.take(learning.outcomes(table) >= 0), table.schema
        if isinstance(schema, StudySchema) and schema.target and schema.has_many_classes:
            values, labels = np.unique(rows.values[:, schema.target.slot], return_inverse=True)
            return cls(rows, labels, list(map(schema.against_the_rest, values.tolist())))
        return cls(rows, 1 - learning.outcomes(rows).astype(np.int64), [schema])

    @property
    def classes(self) -> int:
        return max(len(self.views), 2)

    def cards(self, known: Bools) -> list[scorecard.Scorecard]:
        features = learning.features(self.rows, rows=known)
        return [scorecard.fit(features, self.labels[known] == each) for each in range(len(self.views))]

    def models(self, known: Bools) -> list[adaboost.Model]:
        features, cuts = (
            learning.features(self.rows, textbook=True, rows=known),
            learning.cuts(self.rows.schema),
        )
        return [adaboost.fit(features, self.labels[known] == each, cuts) for each in range(len(self.views))]


def chances(cards: Sequence[scorecard.Scorecard], features: Features) -> Floats:
    """A column a class. With several cards their chances are scaled to add up to 1."""
    found = np.column_stack([chance_of(card.points(features)) for card in cards])
    return (
        np.column_stack([found, 1 - found]) if len(cards) == 1 else found / found.sum(axis=1, keepdims=True)
    )


def votes_by_round(
    models: Sequence[adaboost.Model], features: Features, rows: int, most: int | None
) -> Iterator[Floats]:
    """A column a class, after each round. With no round at all, the votes are 0."""
    votes, rounds = np.zeros((rows, len(models))), max(len(each.rounds) for each in models)
    for count in range(max(min(rounds, most or rounds), 1)):
        for at, step in (
            (at, each.rounds[count]) for at, each in enumerate(models) if count < len(each.rounds)
        ):
            votes[:, at] += (
                step.alpha * step.rule.says * step.rule.group.covers(features[step.rule.criterion])
            )
        rounded = votes.round(adaboost.TIE_DIGITS - 2) + 0.0
        yield np.column_stack([rounded, -rounded]) if len(models) == 1 else rounded


def winners(scores: Floats, labelled: Labelled, *, textbook: bool) -> Ints:
    """The first of equals. Of two classes, +1 takes a vote above 0, or a chance that reaches the cut-off."""
    if len(labelled.views) > 1:
        return np.asarray(scores.argmax(axis=1))
    least = chance_of(passing_points(labelled.views[0].cutoff_in_force or 0.5))
    return np.asarray(scores[:, 0] <= 0 if textbook else scores[:, 0] < least, dtype=np.int64)
