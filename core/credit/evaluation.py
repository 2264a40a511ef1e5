"""How well a method does on rows that it did not learn from."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from core.credit import copies, scorecard
from core.credit.features import Features, rows_of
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


def auc(scores: ArrayLike, good: Bools) -> Auc:
    """The chance that a good row outscores a bad one, and the range it may truly lie in."""
    _, rank = np.unique(np.asarray(scores), return_inverse=True)
    goods, bads = (np.bincount(rank, side) / side.sum() for side in (good, ~good))
    beats, beaten_by = bads.cumsum() - bads / 2, 1 - goods.cumsum() + goods / 2
    value = float(goods @ beats)
    variance = goods @ (beats - value) ** 2 / good.sum() + bads @ (beaten_by - value) ** 2 / (~good).sum()
    # A perfect split of a few rows has no spread, but is no proof.
    margin = _STANDARD_ERRORS * math.sqrt(max(variance, (0.5 / min(good.sum(), (~good).sum())) ** 2))
    return Auc(value, max(value - margin, 0.0), min(value + margin, 1.0))


def rates(accepted: Bools, good: Bools) -> Rates:
    return Rates(
        caught=float((~accepted[~good]).mean()),
        turned_away=float((~accepted[good]).mean()),
        approved=float(accepted.mean()),
        bad_among_approved=float((~good[accepted]).mean()) if accepted.any() else 0.0,
    )


def scarcer(good: Bools) -> int:
    return int(min(good.sum(), (~good).sum()))


def held_out(
    features: Features,
    good: Bools,
    score: Callable[[Features, Bools, Features], Floats | Ints],
    original: Ints | None = None,
) -> Floats:
    """Each row's score from a model fitted without it or its copies. Needs two rows of each outcome."""
    folds = _places(copies.originals(features, good) if original is None else original, good) % FOLDS
    scores = np.empty(len(good))
    for fold in np.unique(folds):
        out = folds == fold
        scores[out] = score(rows_of(features, ~out), good[~out], rows_of(features, out))
    return scores


def held_out_points(features: Features, good: Bools, original: Ints | None = None) -> Floats:
    return held_out(
        features, good, lambda known, truth, new: scorecard.fit(known, truth).points(new), original
    )


def worth(points: Floats, good: Bools) -> Worth:
    """For rows that are no copies of one another: those would narrow the range and prove nothing."""
    if scarcer(good) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    return Worth.USEFUL if auc(points, good).low > 0.5 else Worth.GUESSING


def worth_of_history(features: Features, good: Bools) -> Worth:
    """What `worth` says of the held-out points, from one fit in place of five where that leaves no doubt."""
    original = copies.originals(features, good)
    distinct = copies.distinct(original, good)
    if scarcer(good[distinct]) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    known = _places(original, good) % 2 == 0
    new = ~known & distinct
    points = scorecard.fit(rows_of(features, known), good[known]).points(rows_of(features, new))
    if auc(points, good[new]).low > _NO_DOUBT:
        return Worth.USEFUL
    return worth(held_out_points(features, good, original)[distinct], good[distinct])


def _places(original: Ints, good: Bools) -> Ints:
    """Each row's turn when the outcomes are dealt out one after the other; copies share their original's.

    Dealing so keeps a rare outcome in every fold.
    """
    firsts = np.flatnonzero(original == np.arange(len(good)))
    share_good = np.bincount(original, good)[firsts] / np.bincount(original)[firsts]
    places = np.empty(len(good), dtype=np.int64)
    places[firsts[np.argsort(share_good, kind="stable")]] = np.arange(len(firsts))
    return places[original]
