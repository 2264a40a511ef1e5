"""How well a method does on rows that it did not learn from."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from core import scorecard
from core.binning import binned
from core.features import Feature, Features, rows_of
from core.table import Bools, Floats, Ints

FOLDS = 5
# With fewer of either outcome, no honest measure is possible.
FEWEST_OF_EACH = 10
# Folds share training rows, so their AUC varies more than DeLong's formula says. At this many of his
# standard errors, shuffled outcomes pass for useful about once in a hundred.
_STANDARD_ERRORS = 3.3
# If half the rows already show this much on the other half, all of them will beat 0.5.
_NO_DOUBT = 0.56
_GIVEAWAY_AUC = 0.97
_GIVEAWAY_ROWS = 40
_GIVEAWAY_SAMPLE = 5000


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
    features: Features, good: Bools, score: Callable[[Features, Bools, Features], Floats | Ints]
) -> Floats:
    """Each row's score from a model fitted without it. Needs two rows of each outcome."""
    # Dealing each outcome out in turn keeps a rare one in every fold.
    folds = np.argsort(np.argsort(good, kind="stable")) % FOLDS
    scores = np.empty(len(good))
    for fold in np.unique(folds):
        out = folds == fold
        scores[out] = score(rows_of(features, ~out), good[~out], rows_of(features, out))
    return scores


def held_out_points(features: Features, good: Bools) -> Floats:
    return held_out(features, good, lambda known, truth, new: scorecard.fit(known, truth).points(new))


def worth(points: Floats, good: Bools) -> Worth:
    if scarcer(good) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    return Worth.USEFUL if auc(points, good).low > 0.5 else Worth.GUESSING


def worth_of_history(features: Features, good: Bools) -> Worth:
    """What `worth` says of the held-out points, from one fit in place of five where that leaves no doubt."""
    if scarcer(good) < FEWEST_OF_EACH:
        return Worth.TOO_LITTLE
    by_outcome = np.argsort(good, kind="stable")
    known, new = by_outcome[0::2], by_outcome[1::2]
    points = scorecard.fit(rows_of(features, known), good[known]).points(rows_of(features, new))
    if auc(points, good[new]).low > _NO_DOUBT:
        return Worth.USEFUL
    return worth(held_out_points(features, good), good)


def gives_away(feature: Feature, good: Bools) -> bool:
    """Whether this column alone all but tells the outcome, over enough rows to mean something."""
    if len(good) < _GIVEAWAY_ROWS or scarcer(good) < FEWEST_OF_EACH:
        return False
    bins = binned(feature, good)
    good_share = bins.rows[1] / np.maximum(bins.rows.sum(axis=0), 1)
    pairs = np.outer(bins.rows[1], bins.rows[0])
    order = np.sign(good_share[:, None] - good_share)
    # What fails on its own rows cannot pass on others, and this test is much cheaper.
    if 0.5 + (pairs * order).sum() / pairs.sum() / 2 < _GIVEAWAY_AUC:
        return False
    sample = np.concatenate([np.flatnonzero(side)[:_GIVEAWAY_SAMPLE] for side in (good, ~good)])
    return auc(held_out_points({"": feature.take(sample)}, good[sample]), good[sample]).value >= _GIVEAWAY_AUC
