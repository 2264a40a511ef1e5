"""AdaBoost by the book. The model keeps its rounds, so the steps shown are the steps that were taken."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from core.credit.features import Feature, Features, Span, spans_between
from core.data import Bools, Floats, Ints
from core.data.rounding import significant

ERROR_BOUND = 1e-6
COIN_TOSS = 1e-5
TIE_DIGITS = 12


@dataclass(frozen=True)
class Rule:
    """'In this group, say the majority.' A tied or empty group says 0 and is never used."""

    criterion: str
    group: Span
    good: int
    bad: int

    @property
    def says(self) -> int:
        return (self.good > self.bad) - (self.good < self.bad)

    @property
    def raw_error(self) -> float:
        return min(self.good, self.bad) / (self.good + self.bad)


@dataclass(frozen=True)
class Round:
    rule: Rule
    error: float
    alpha: float
    # What the weights add up to before they are divided.
    total: float


@dataclass(frozen=True)
class Model:
    rows: int
    groups: tuple[Rule, ...]
    rounds: tuple[Round, ...]
    # The rule whose ε of one half ended the rounds, if one did.
    stopped_at: Rule | None

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.groups if rule.says]

    def votes(self, features: Features, rows: int) -> Floats:
        votes = np.zeros(rows)
        for step in self.rounds:
            votes += step.alpha * step.rule.says * step.rule.group.covers(features[step.rule.criterion])
        # Equal and opposite votes must come to exactly 0.
        return votes.round(TIE_DIGITS - 2) + 0.0


def quartile_cuts(values: Floats) -> tuple[float, ...]:
    known = values[~np.isnan(values)]
    if not len(known) or known.min() == known.max():
        return ()
    lowest = known.min()
    cuts = (significant(quartile, 2) for quartile in np.quantile(known, (0.25, 0.5, 0.75)))
    return tuple(sorted({cut if cut > lowest else float(known[known > lowest].min()) for cut in cuts}))


def groups_of(feature: Feature, cuts: tuple[float, ...]) -> list[Span]:
    if feature.levels is not None:
        held = np.unique(feature.values[~np.isnan(feature.values)]).astype(np.int64)
        return [Span(levels=(feature.levels[index],)) for index in held]
    return spans_between(cuts or quartile_cuts(feature.values))


class Training:
    """Steps 1 to 3 of the textbook. Iterate to take the rounds one by one and watch the weights."""

    def __init__(self, features: Features, good: Bools, cuts: Mapping[str, tuple[float, ...]]) -> None:
        self.groups: list[Rule] = []
        self.weights = np.full(len(good), 1 / len(good))
        self.stopped_at: Rule | None = None
        # For each unused rule, the rows that it covers and gets right, and those it gets wrong.
        self._unused: dict[Rule, tuple[Ints, Ints]] = {}
        for name, feature in features.items():
            for group in groups_of(feature, cuts.get(name, ())):
                covered = np.flatnonzero(group.covers(feature))
                goods, bads = covered[good[covered]], covered[~good[covered]]
                rule = Rule(name, group, len(goods), len(bads))
                self.groups.append(rule)
                if rule.says:
                    self._unused[rule] = (goods, bads) if rule.says > 0 else (bads, goods)

    def errors(self) -> dict[Rule, float]:
        """ε of each unused rule: the weight of the rows it gets wrong."""
        return {rule: float(self.weights[wrong].sum()) for rule, (_, wrong) in self._unused.items()}

    def __iter__(self) -> Iterator[Round]:
        while self._unused:
            rule, error = min(self.errors().items(), key=lambda item: significant(item[1], TIE_DIGITS))
            if abs(0.5 - error) <= COIN_TOSS:
                self.stopped_at = rule
                return
            bounded = min(max(error, ERROR_BOUND), 1 - ERROR_BOUND)
            alpha = 0.5 * math.log((1 - bounded) / bounded)
            right, wrong = self._unused.pop(rule)
            self.weights[right] *= math.exp(-alpha)
            self.weights[wrong] *= math.exp(alpha)
            total = float(self.weights.sum())
            self.weights /= total
            yield Round(rule, error, alpha, total)


def fit(features: Features, good: Bools, cuts: Mapping[str, tuple[float, ...]]) -> Model:
    training = Training(features, good, cuts)
    rounds = tuple(training)
    return Model(len(good), tuple(training.groups), rounds, training.stopped_at)
