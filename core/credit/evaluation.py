"""How well a method does on rows that it did not learn from."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from core.credit import copies, scorecard
from core.credit.features import Features, rows_of
from core.credit.scorecard import Scorecard
from core.data import Bools, Floats, Ints

FOLDS = 5
# With fewer of either outcome, no honest measure is possible.
FEWEST_OF_EACH = 10
# Folds share training rows, so their AUC varies more than DeLong's formula says. At this many of his
# standard errors, shuffled outcomes pass for useful about once in a hundred.
_STANDARD_ERRORS = 3.3
# If half the rows already show this much on the other half, all of them will beat 0.5.
_NO_DOUBT = 0.56


class Worth(Enum):
    TOO_LITTLE = auto()
    GUESSING = auto()
    USEFUL = auto()


@dataclass(frozen=True)
class Auc:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Rates:
    """Shares: of the bad that are not accepted, of the good likewise, of all accepted, of those bad."""

    caught: float
    turned_away: float
    approved: float
    bad_among_approved: float


def auc(scores: ArrayLike, good: Bools, weights: Floats | float = 1.0) -> Auc:
    """The chance that a good row outscores a bad one, and the range it may truly lie in."""
    _, rank = np.unique(np.asarray(scores), return_inverse=True)
    good_rows, bad_rows = (np.bincount(rank, side * weights) for side in (good, ~good))
    goods, bads = good_rows / good_rows.sum(), bad_rows / bad_rows.sum()
    beats, beaten_by = bads.cumsum() - bads / 2, 1 - goods.cumsum() + goods / 2
    value = float(goods @ beats)
    variance = (
        goods @ (beats - value) ** 2 / good_rows.sum() + bads @ (beaten_by - value) ** 2 / bad_rows.sum()
    )
    # A perfect split of a few rows has no spread, but is no proof.
    margin = _STANDARD_ERRORS * math.sqrt(max(variance, (0.5 / scarcer(good)) ** 2))
    return Auc(value, max(value - margin, 0.0), min(value + margin, 1.0))


def rates(accepted: Bools, good: Bools, weights: Floats | None = None) -> Rates:
    bad_out, bad_in, good_out, good_in = np.bincount(2 * good + accepted, weights, 4).tolist()
    return Rates(
        caught=bad_out / (bad_out + bad_in),
        turned_away=good_out / (good_out + good_in),
        approved=(bad_in + good_in) / (bad_out + bad_in + good_out + good_in),
        bad_among_approved=bad_in / (bad_in + good_in) if accepted.any() else 0.0,
    )


def scarcer(good: Bools) -> int:
    return int(min(good.sum(), (~good).sum()))


def held_out(score: Callable[[Bools], Floats | Ints], original: Ints, good: Bools) -> Floats:
    """Each row's score from a model fitted without it or its copies. Needs two rows of each outcome.

    `score` is told which rows to score, and learns from the others.
    """
    folds = _places(original, good) % FOLDS
    scores = np.empty(len(good))
    for fold in np.unique(folds):
        scores[folds == fold] = score(folds == fold)
    return scores


def fitted_on(rows: Bools, features: Features, good: Bools, weights: Floats | None) -> Scorecard:
    return scorecard.fit(rows_of(features, rows), good[rows], None if weights is None else weights[rows])


def held_out_points(
    features: Features, good: Bools, weights: Floats | None = None, original: Ints | None = None
) -> Floats:
    return held_out(
        lambda out: fitted_on(~out, features, good, weights).points(rows_of(features, out)),
        copies.originals(features, good) if original is None else original,
        good,
    )


def worth(points: Floats, good: Bools, weights: Floats | float = 1.0) -> Worth:
    """For rows that are no copies of one another: those would narrow the range and prove nothing."""
    if scarcer(good) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    return Worth.USEFUL if auc(points, good, weights).low > 0.5 else Worth.GUESSING


def worth_of_history(features: Features, good: Bools, weights: Floats | None = None) -> Worth:
    """What `worth` says of the held-out points, from one fit in place of five where that leaves no doubt."""
    original = copies.originals(features, good)
    distinct = copies.distinct(original, good)
    if scarcer(good[distinct]) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    known = _places(original, good) % 2 == 0
    new = ~known & distinct
    shares = np.ones(len(good)) if weights is None else weights
    points = fitted_on(known, features, good, weights).points(rows_of(features, new))
    if auc(points, good[new], shares[new]).low > _NO_DOUBT:
        return Worth.USEFUL
    return worth(
        held_out_points(features, good, weights, original)[distinct], good[distinct], shares[distinct]
    )


def _places(original: Ints, good: Bools) -> Ints:
    """Each row's turn when the outcomes are dealt out one after the other; copies share their original's.

    Dealing so keeps a rare outcome in every fold.
    """
    firsts = np.flatnonzero(original == np.arange(len(good)))
    share_good = np.bincount(original, good)[firsts] / np.bincount(original)[firsts]
    places = np.empty(len(good), dtype=np.int64)
    places[firsts[np.argsort(share_good, kind="stable")]] = np.arange(len(firsts))
    return places[original]
