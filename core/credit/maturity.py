"""How far along a loan is: the share of the loans that will go bad which have done so by its age."""

import itertools
from dataclasses import dataclass

import numpy as np

from core.data import Bools, Floats, Ints

_USUAL_TERM = 24
# Even a loan of a few days can be reported bad.
_FLOOR = 0.002
_MOST_BAD = 0.9
# Terms are told apart in at most this many groups, each with a bad rate of its own.
_TERM_GROUPS = 4


@dataclass(frozen=True)
class Curve:
    """A Weibull curve over the months on book."""

    # Months before the first loans go bad: kol 3 takes 90 days.
    delay: float
    # About two thirds have gone bad this many months later, at a term of 24.
    scale: float
    shape: float
    # 1 where that time grows in step with the term, and 0 where it is the same for every term.
    stretch: float

    def shown_by(self, age: Floats, term: Floats) -> Floats:
        """From near 0 to 1 at the end of the term."""
        scale = self.scale * (term / _USUAL_TERM) ** self.stretch
        delay = np.minimum(self.delay, term / 2)
        so_far, in_all = (
            _FLOOR - np.expm1(-((np.maximum(months - delay, 0) / scale) ** self.shape))
            for months in (np.minimum(age, term), term)
        )
        return np.asarray(so_far / in_all)


_CANDIDATES = np.array(
    list(itertools.product((0, 2, 4), np.geomspace(4, 14, 7), (1.1, 1.6, 2.3), (0, 0.5, 1)))
)


def fit(age: Floats, term: Floats, bad: Bools, good_at: Floats, bad_at: Floats) -> Curve:
    """The mean of the candidate curves, each by its likelihood. One list says too little to pick one.

    A bad loan was last listed good at the age `good_at`, or NaN, and first listed bad at `bad_at`.
    """
    # Loans that are alike to the half month are one term of the sum.
    months = np.nan_to_num(np.column_stack([age, term, good_at, bad_at]) * 2, nan=-1).clip(-1, 2000).round()
    alike = (months + 1) @ 2048.0 ** np.arange(4) * 2 + bad
    _, first, counts = np.unique(alike, return_index=True, return_counts=True)
    bad, group = bad[first], _groups(term)[first]
    age, term, good_at, bad_at = (each[first] for each in (age, term, good_at, bad_at))

    def log_likelihood(curve: Curve) -> float:
        shown = curve.shown_by(age, term)
        level = _levels(group, shown, bad, counts)
        earlier = np.nan_to_num(curve.shown_by(good_at[bad], term[bad]))
        between = np.maximum(curve.shown_by(bad_at[bad], term[bad]) - earlier, _FLOOR)
        return float(
            counts[bad] @ np.log(level[bad] * between) + counts[~bad] @ np.log1p(-level * shown)[~bad]
        )

    likely = np.array([log_likelihood(Curve(*each)) for each in _CANDIDATES] if bad.any() else 0.0)
    weights = np.broadcast_to(np.exp(likely - likely.max()), len(_CANDIDATES))
    return Curve(*np.average(_CANDIDATES, axis=0, weights=weights).round(3).tolist())


def weights_of(shown: Floats, term: Floats, bad: Bools) -> Floats:
    """A bad loan counts whole. A good one counts by the odds of bad at its age over those at its end."""
    level = _levels(_groups(term), shown, bad, np.ones(len(bad)))
    return np.where(bad, 1.0, shown * (1 - level) / (1 - level * shown))


def _groups(term: Floats) -> Ints:
    months = term.round()
    kinds = np.unique(months)
    if len(kinds) > _TERM_GROUPS:
        kinds = np.unique(np.quantile(months, np.arange(1, _TERM_GROUPS) / _TERM_GROUPS))
    return kinds.searchsorted(months)


def _levels(group: Ints, shown: Floats, bad: Bools, counts: Floats | Ints) -> Floats:
    """For each loan, the share of its group that is bad in the end."""
    bads, expected = (np.bincount(group, counts * each)[group] for each in (bad, shown))
    return np.asarray(np.minimum(bads / expected, _MOST_BAD))
