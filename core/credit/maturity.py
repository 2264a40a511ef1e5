"""How far along a loan is: the share of the loans that will go bad which have done so by its age."""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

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


class Exposure(NamedTuple):
    """For each loan, in months on book."""

    # How long it has had to go bad, whether or not it was repaid sooner.
    age: Floats
    term: Floats
    bad: Bools
    # A bad loan went bad between these ages; the first is NaN if it may have been at any age before.
    good_at: Floats
    bad_at: Floats
    # Had it gone bad before this age, it would have been written off before the first list. Or NaN.
    gone_at: Floats

    def take(self, rows: Bools | Ints) -> "Exposure":
        return Exposure._make(each[rows] for each in self)

    def shown(self, curve: Curve) -> tuple[Floats, Floats]:
        """The share of its risk that has come by now, and the part of that which no list could show."""
        return curve.shown_by(self.age, self.term), np.nan_to_num(curve.shown_by(self.gone_at, self.term))


def fit(loans: Exposure) -> Curve:
    """The mean of the candidate curves, each by its likelihood. One list says too little to pick one."""
    # Loans that are alike to the month are one term of the sum.
    months = np.nan_to_num(np.column_stack(loans), nan=-1).clip(-1, 1000).round().astype(np.int64)
    _, first, counts = np.unique((months + 1) @ 1024 ** np.arange(6), return_index=True, return_counts=True)
    group, loans = _groups(loans.term)[first], loans.take(first)
    bad, bads = loans.bad, loans.take(loans.bad)

    def log_likelihood(curve: Curve) -> float:
        shown, lost = loans.shown(curve)
        level = _levels(group, shown, lost, bad, counts)
        earlier = np.fmax(curve.shown_by(bads.good_at, bads.term), lost[bad])
        chances = 1 - level * shown
        chances[bad] = level[bad] * np.maximum(curve.shown_by(bads.bad_at, bads.term) - earlier, _FLOOR)
        return float(counts @ np.log(chances / (1 - level * lost)))

    likely = np.array([log_likelihood(Curve(*each)) for each in _CANDIDATES] if bad.any() else 0.0)
    weights = np.broadcast_to(np.exp(likely - likely.max()), len(_CANDIDATES))
    return Curve(*np.average(_CANDIDATES, axis=0, weights=weights).round(3).tolist())


def weights_of(loans: Exposure, curve: Curve) -> Floats:
    """A bad loan counts whole. A good one counts by the odds of being listed bad over those at its end."""
    shown, lost = loans.shown(curve)
    level = _levels(_groups(loans.term), shown, lost, loans.bad, np.ones(len(shown)))
    return np.where(loans.bad, 1.0, np.maximum(shown - lost, _FLOOR) * (1 - level) / (1 - level * shown))


def _groups(term: Floats) -> Ints:
    months = term.round()
    kinds = np.unique(months)
    if len(kinds) > _TERM_GROUPS:
        kinds = np.unique(np.quantile(months, np.arange(1, _TERM_GROUPS) / _TERM_GROUPS))
    return kinds.searchsorted(months)


def _levels(group: Ints, shown: Floats, lost: Floats, bad: Bools, counts: Floats | Ints) -> Floats:
    """For each loan, the share of its group that is bad in the end."""
    bads, seen, gone = (
        np.bincount(group, counts * each) for each in (bad, np.maximum(shown - lost, _FLOOR), lost)
    )
    # Those that were written off are missing from the count of loans too.
    return np.asarray(
        np.minimum(bads / (seen + bads * gone / np.bincount(group, counts).clip(1)), _MOST_BAD)[group]
    )
