"""Columns that all but tell the outcome. This guards the scorecard, so it uses no part of it."""

from collections.abc import Collection, Iterator

import numpy as np

from core.credit import copies
from core.credit.evaluation import FEWEST_OF_EACH, auc, scarcer
from core.credit.features import Feature, Features, rows_of
from core.data import Bools, Floats, Ints

# No criterion on an application tells repayment this well, and few reach the second figure.
_GIVEAWAY_AUC, _SUSPECT_AUC = 0.95, 0.85
# For several columns together: their AUC, and how much of it the unknown ones bring.
_JOINT_AUC, _JOINT_GAIN = 0.92, 0.08
_FEWEST_ROWS = 40
_SLICES = 20
# An AUC counts only this many standard errors above chance, since many columns and pairs are tried.
_BEYOND_CHANCE = 3.5
# A band of nothing but bad loans: its share of all the bad ones, and the chance of that by luck.
_BAND, _BY_CHANCE = 0.15, 1e-4
_SAMPLE_OF_EACH = 1000
_MOST_PAIRED = 30


def giveaways(features: Features, good: Bools) -> set[str]:
    """In a book of repayment. A decision may well follow one criterion."""
    features, good = _evidence(features, good)
    if len(good) < _FEWEST_ROWS or scarcer(good) < FEWEST_OF_EACH:
        return set()
    return {name for name, feature in features.items() if _strength(feature, good) >= _GIVEAWAY_AUC}


def restatements(features: Features, good: Bools) -> set[str]:
    """Columns that are the outcome as two numbers, as a script encodes it."""

    def restates(values: Floats) -> bool:
        sides = [np.unique(values[side]) for side in (good, ~good)]
        return len(sides[0]) == len(sides[1]) == 1 and len(np.unique(values)) == 2

    enough = len(good) >= _FEWEST_ROWS and scarcer(good) >= FEWEST_OF_EACH
    return {
        name
        for name, feature in features.items()
        if enough and feature.levels is None and restates(feature.values)
    }


def suspects(
    features: Features, good: Bools, unknown: Collection[str], lent: Collection[str] = ()
) -> list[str]:
    """Those of the `unknown` columns that tell repayment too well: alone, in a band, in a ratio, or together.

    `lent` are the loan's own figures. A ratio to an income is a fair criterion, so it is not tried.
    """
    if not unknown or not scarcer(good):
        return []
    features, good = _evidence(features, good)
    share = float((~good).mean())
    goods, bads = int(good.sum()), int((~good).sum())
    floor = 0.5 + _BEYOND_CHANCE * np.sqrt((goods + bads + 1) / (12 * goods * bads))
    alone = {name: _strength(feature, good) for name, feature in features.items()}
    found = {name for name in unknown if alone[name] >= max(_SUSPECT_AUC, floor)}
    found |= {name for name in unknown if _has_only_bad_loans(features[name], good, share)}
    rest = {name: feature for name, feature in features.items() if name not in found}
    paired = {name: feature for name, feature in rest.items() if name in unknown or name in lent}
    found |= set(_in_a_ratio(paired, good, unknown, alone, max(_JOINT_AUC, floor)))
    rest = {name: feature for name, feature in rest.items() if name not in found}
    found |= set(_together(rest, good, unknown, max(_JOINT_AUC, floor)))
    return [name for name in features if name in found]


def _evidence(features: Features, good: Bools) -> tuple[Features, Bools]:
    """A sample of each outcome, without copies: among copies of a few rows, any column seems strong."""
    rows = copies.distinct(copies.originals(features, good), good)
    sides = (np.flatnonzero(rows & side) for side in (good, ~good))
    sample = np.concatenate([side[:: len(side) // _SAMPLE_OF_EACH + 1] for side in sides])
    return rows_of(features, sample), good[sample]


def _has_only_bad_loans(feature: Feature, good: Bools, share: float) -> bool:
    """In one category, or beyond some value: as for a claim on the guarantor. `share` of loans are bad."""
    rank = np.unique(feature.values, return_inverse=True)[1]
    rows, goods = np.bincount(rank), np.bincount(rank, good)
    if feature.levels is None:
        # Blanks come last, and are no end of the order.
        end = len(rows) - bool(np.isnan(feature.values).any())
        rows, goods = (
            np.concatenate([each[end:], each[:end].cumsum(), each[:end][::-1].cumsum()])
            for each in (rows, goods)
        )
    pure = rows[goods == 0].max(initial=0)
    return bool(pure >= _BAND * (~good).sum() and share**pure < _BY_CHANCE)


def _in_a_ratio(
    features: Features, good: Bools, unknown: Collection[str], alone: dict[str, float], least: float
) -> Iterator[str]:
    """What was paid says little until it is set against what was lent."""
    numbers = [name for name, feature in features.items() if feature.levels is None]
    numbers = sorted(numbers, key=lambda name: -alone[name])[:_MOST_PAIRED]
    for name in (each for each in numbers if each in unknown):
        for other in (each for each in numbers if each != name and alone[each] < least - _JOINT_GAIN):
            with np.errstate(all="ignore"):
                ratio = np.nan_to_num(features[name].values / features[other].values)
            if _either_way(ratio, good) >= least:
                yield name
                break


def _together(features: Features, good: Bools, unknown: Collection[str], least: float) -> list[str]:
    """Naive Bayes, each row judged by the others. The columns named are those that add most to it."""
    odds = {}
    for name, feature in features.items():
        share = _good_share_of_others(_groups(feature, good, _SLICES // 2), good).clip(0.01, 0.99)
        odds[name] = np.log(share / (1 - share))
    total = sum(odds.values(), np.zeros(len(good)))
    everything = auc(total, good).value
    of_unknown = [name for name in odds if name in unknown]
    known = total - sum(odds[name] for name in of_unknown)
    if everything < least or everything - auc(known.round(9), good).value < _JOINT_GAIN:
        return []
    strength = {name: auc(odds[name], good).value - 0.5 for name in of_unknown}
    return [name for name in of_unknown if strength[name] >= max(strength.values()) / 2]


def _strength(feature: Feature, good: Bools) -> float:
    """The AUC of this column alone."""
    by_group = auc(_good_share_of_others(_groups(feature, good, _SLICES), good), good).value
    if feature.levels is not None:
        return by_group
    # An order needs no fitting. A blank may stand at either end of it.
    orders = (np.nan_to_num(feature.values, nan=end) for end in (-np.inf, np.inf))
    return max(by_group, *(_either_way(order, good) for order in orders))


def _either_way(order: Floats, good: Bools) -> float:
    return 0.5 + abs(auc(order, good).value - 0.5)


def _groups(feature: Feature, good: Bools, slices: int) -> Ints:
    """Ranges that each hold an even part of the two outcomes together, so a rare outcome gets its own."""
    rank = np.unique(feature.values, return_inverse=True)[1]
    if feature.levels is not None:
        return rank
    weights = np.bincount(rank, np.where(good, 0.5 / good.sum(), 0.5 / (~good).sum()))
    middles = weights.cumsum() - weights / 2
    return np.where(np.isnan(feature.values), slices, (middles * slices).astype(np.int64)[rank])


def _good_share_of_others(group: Ints, good: Bools) -> Floats:
    """For each row, the share of good outcomes among the other rows of its group."""
    others = np.bincount(group)[group] - 1
    return np.asarray((np.bincount(group, good)[group] - good + good.mean()) / (others + 1))
