"""A classifier tried on rows that it did not learn from, and the figures that a thesis reports."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.credit import copies, evaluation, learning
from core.data import Floats, Ints
from core.teaching import classifying
from core.teaching.classifying import Labelled

FOLDS = 5


@dataclass(frozen=True)
class Split:
    # The share that is held out once; None for folds.
    share: float | None = None
    folds: int = FOLDS
    seed: int = 0


class TooFewOfAClass(Exception):
    def __init__(self, label: int) -> None:
        super().__init__(label)
        self.label = label


@dataclass(frozen=True, eq=False)
class Predictions:
    truth: Ints
    predicted: Ints
    # A column a class: chances, or votes.
    scores: Floats

    @cached_property
    def confusion(self) -> Ints:
        """A line a true class, and a column a predicted one."""
        count = self.scores.shape[1]
        return np.bincount(self.truth * count + self.predicted, minlength=count**2).reshape(count, count)

    @property
    def accuracy(self) -> float:
        return float((self.truth == self.predicted).mean())

    @cached_property
    def measures(self) -> Floats:
        """A line a class: precision, recall and F1. One that would divide by 0 is 0."""
        right, said, are = self.confusion.diagonal(), self.confusion.sum(axis=0), self.confusion.sum(axis=1)
        return np.column_stack([right / said.clip(1), right / are.clip(1), 2 * right / (said + are).clip(1)])

    @property
    def macro(self) -> Floats:
        """The means over the classes that are there or were predicted."""
        return np.asarray(self.measures[(self.confusion + self.confusion.T).any(axis=0)].mean(axis=0))

    @cached_property
    def aucs(self) -> list[float]:
        """Of each class against the rest; NaN for one that the test rows lack."""
        own = (self.truth == each for each in range(self.scores.shape[1]))
        return [
            evaluation.auc(scores, rows).value if 0 < rows.sum() < len(rows) else np.nan
            for scores, rows in zip(self.scores.T, own, strict=True)
        ]

    def roc(self, label: int) -> tuple[Floats, Floats]:
        """The rates of false and of true positives, from the highest threshold down."""
        rank = np.unique(-self.scores[:, label], return_inverse=True)[1]
        false, true = (
            np.append(0, np.bincount(rank, side).cumsum())
            for side in (self.truth != label, self.truth == label)
        )
        return false / max(false[-1], 1), true / max(true[-1], 1)


@dataclass(frozen=True, eq=False)
class Tested:
    labelled: Labelled
    split: Split
    # Each labelled row's fold, from 1; 0 where it is only learned from.
    folds: Ints
    card: Predictions
    textbook: Predictions
    # The textbook's accuracy after each round.
    by_round: list[float]


def tested(labelled: Labelled, split: Split, most_rounds: int | None) -> Tested:
    rows, folds = labelled.rows, _folds(labelled, split)
    # A class of one row cannot be both learned and tested. Of several classes, it is only learned.
    alone = np.bincount(labelled.labels) == 1
    if (~alone).sum() > 1:
        folds[alone[labelled.labels]] = 0
    used = folds > 0
    chances, votes = np.zeros((2, len(rows), labelled.classes))
    right: list[list[int]] = []
    for fold in np.unique(folds[used]).tolist():
        out = folds == fold
        if (lacking := np.bincount(labelled.labels[~out], minlength=labelled.classes) == 0).any():
            raise TooFewOfAClass(int(lacking.argmax()))
        chances[out] = classifying.chances(labelled.cards(~out), learning.features(rows, rows=out))
        features = learning.features(rows, textbook=True, rows=out)
        right.append([])
        for so_far in classifying.votes_by_round(
            labelled.models(~out), features, int(out.sum()), most_rounds
        ):
            votes[out] = so_far
            right[-1].append(
                int((classifying.winners(so_far, labelled, textbook=True) == labelled.labels[out]).sum())
            )
    card, textbook = (
        Predictions(
            labelled.labels[used],
            classifying.winners(scores[used], labelled, textbook=by_book),
            scores[used].round(10),
        )
        for scores, by_book in ((chances, False), (votes, True))
    )
    # A fold whose rounds have ended keeps its last answer.
    by_round = [
        sum(each[min(at, len(each) - 1)] for each in right) / int(used.sum())
        for at in range(max(map(len, right)))
    ]
    return Tested(labelled, split, folds, card, textbook, by_round)


def _folds(labelled: Labelled, split: Split) -> Ints:
    """Each class is shuffled and dealt out in turn. A copy goes with its original, or it would be no test."""
    original = copies.originals(learning.features(labelled.rows), labelled.labels == 0)
    firsts = np.random.default_rng(split.seed).permutation(np.unique(original))
    turns = np.empty(len(original), dtype=np.int64)
    turns[firsts[np.argsort(labelled.labels[firsts], kind="stable")]] = np.arange(len(firsts))
    if split.share is None:
        return np.asarray(turns[original] % split.folds + 1)
    # A row is held out whenever the share of those dealt so far passes a whole number.
    taken = np.ceil((len(firsts) - turns[original] - [[0], [1]]) * split.share - 1e-9)
    return np.asarray(taken[0] - taken[1], dtype=np.int64)
