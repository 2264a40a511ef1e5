"""The default credit model: boosted, then reduced to a card of whole points that adds up by hand."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from core.credit.binning import Bins, binned, fewest_rows
from core.credit.boosting import boost
from core.credit.features import Columns, Feature, Span, features_of, spans_between
from core.credit.points import EVEN, PER_LOG_ODDS, calibrated, chance_of
from core.credit.ranges import Stretch, simplified
from core.data import Floats, Ints

# The line of a value that the history has rarely or never shown. It scores 0, the average customer's points.
UNSEEN = -1


@dataclass(frozen=True)
class Line:
    span: Span
    points: int
    good: int
    bad: int

    @property
    def share_good(self) -> float:
        return self.good / max(self.good + self.bad, 1)


@dataclass(frozen=True)
class Criterion:
    name: str
    lines: tuple[Line, ...]
    # The lowest and highest number in the history; None for a category.
    seen: tuple[float, float] | None
    # Values that the history holds too seldom for a line.
    rare: tuple[Span, ...]

    def lines_of(self, feature: Feature) -> Ints:
        missing = len(self.lines) - 1 if self.lines[-1].span.missing else UNSEEN
        if self.seen is None:
            places = {level: index for index, line in enumerate(self.lines) for level in line.span.levels}
            return feature.lookup(places, missing, UNSEEN)
        cuts = [line.span.low for line in self.lines[1:] if not line.span.missing]
        return np.where(np.isnan(feature.values), missing, np.searchsorted(cuts, feature.values, "right"))

    def points_of(self, feature: Feature) -> Ints:
        return np.array([*(line.points for line in self.lines), 0])[self.lines_of(feature)]


@dataclass(frozen=True)
class Scorecard:
    base: int
    # Those that move points, the strongest first.
    criteria: tuple[Criterion, ...]
    good: int
    bad: int

    @property
    def share_good(self) -> float:
        return self.good / (self.good + self.bad)

    def points(self, columns: Columns) -> Ints:
        features = features_of(columns)
        total = np.full(len(next(iter(features.values())).values), self.base)
        for criterion in self.criteria:
            total += criterion.points_of(features[criterion.name])
        return total

    def chance(self, columns: Columns) -> Floats:
        """The calibrated chance of the good outcome, from the printed points alone."""
        return chance_of(self.points(columns))


def fit(columns: Columns, good: ArrayLike, weights: Floats | None = None) -> Scorecard:
    """`columns` maps names to float arrays (NaN is missing) or str arrays ("" is missing).

    With `weights`, a row counts for that much of one, also in the card's counts.
    """
    outcomes = np.asarray(good, dtype=bool)
    if outcomes.all() or not outcomes.any():
        raise ValueError("A scorecard needs both good and bad rows")
    features = features_of(columns)
    shares = np.ones(len(outcomes)) if weights is None else weights
    fewest = fewest_rows(round(shares.sum()))
    all_bins = [binned(feature, outcomes, weights, fewest) for feature in features.values()]
    log_odds = np.zeros(len(outcomes))
    drafts = []
    for name, bins, (scores, masses) in zip(
        features, all_bins, boost(all_bins, outcomes, shares), strict=True
    ):
        stretches = _stretches(bins, scores, masses, fewest, features[name].direction)
        if len(stretches) > 1:
            line_odds = 2 * np.array([stretch.score for stretch in stretches])
            line_odds -= np.average(line_odds, weights=[part.rows for part in stretches])
            bin_odds = np.zeros((2, bins.count))
            for stretch, odds in zip(stretches, line_odds, strict=True):
                bin_odds[:, stretch.bins] = odds
            log_odds += bins.spread(bin_odds, 0.0)
            drafts.append((_without_points(name, features[name], bins, stretches), line_odds))
    slope, intercept = calibrated(log_odds, outcomes, shares)
    criteria = [_in_points(criterion, slope * line_odds) for criterion, line_odds in drafts]
    return Scorecard(
        round(EVEN + PER_LOG_ODDS * intercept),
        tuple(sorted(filter(_matters, criteria), key=_strength, reverse=True)),
        max(round(shares[outcomes].sum()), 1),
        round(shares[~outcomes].sum()),
    )


def _stretches(bins: Bins, scores: Floats, masses: Floats, fewest: int, direction: int) -> list[Stretch]:
    if not scores.any():
        return []
    bad, good = bins.rows.tolist()
    *singles, missing = map(Stretch, zip(range(bins.count)), scores.tolist(), masses.tolist(), good, bad)
    singles = [single for single in singles if single.mass > 0]
    if bins.levels is not None:
        singles.sort(key=lambda single: single.score)
    return simplified(singles, fewest, direction) + ([missing] if missing.mass > 0 else [])


def _without_points(name: str, feature: Feature, bins: Bins, stretches: list[Stretch]) -> Criterion:
    known = [stretch for stretch in stretches if stretch.bins != (bins.count - 1,)]
    if bins.levels is None:
        spans = spans_between(tuple(bins.cuts[stretch.bins[0] - 1] for stretch in known[1:]))
        seen = (float(np.fmin.reduce(feature.values)), float(np.fmax.reduce(feature.values)))
    else:
        words = (sorted(level for index in part.bins for level in bins.levels[index]) for part in known)
        spans = [Span(levels=tuple(levels)) for levels in words]
        seen = None
    spans += [Span(missing=True)] * (len(stretches) - len(known))
    lines = (
        Line(span, 0, round(part.good), round(part.bad)) for span, part in zip(spans, stretches, strict=True)
    )
    return Criterion(name, tuple(lines), seen, bins.rare)


def _in_points(criterion: Criterion, log_odds: Floats) -> Criterion:
    """Neighbours that round to the same points become one line."""
    lines: list[Line] = []
    for line, points in zip(criterion.lines, map(round, (PER_LOG_ODDS * log_odds).tolist()), strict=True):
        span, good, bad = line.span, line.good, line.bad
        if lines and lines[-1].points == points and not span.missing:
            before = lines.pop()
            span = Span(before.span.low, span.high, tuple(sorted(before.span.levels + span.levels)))
            good, bad = good + before.good, bad + before.bad
        lines.append(Line(span, points, good, bad))
    return replace(criterion, lines=tuple(lines))


def _matters(criterion: Criterion) -> bool:
    """A difference of one point is rounding."""
    points = [line.points for line in criterion.lines]
    return max(points) - min(points) > 1


def _strength(criterion: Criterion) -> int:
    return sum(abs(line.points) * (line.good + line.bad) for line in criterion.lines)
