"""From a score for each narrow bin to the few ranges that fit on a printed card."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

MOST_RANGES = 6
# In squared z-scores: what a turn in direction, and what one more line, must be worth to stay.
_WORTH_A_TURN = 3.0
_WORTH_A_LINE = 0.03


class Stretch(NamedTuple):
    """Neighbouring bins that share a score."""

    bins: tuple[int, ...]
    score: float
    mass: float
    good: float
    bad: float

    @property
    def rows(self) -> float:
        return self.good + self.bad

    def joined(self, other: "Stretch") -> "Stretch":
        mass = self.mass + other.mass
        score = (self.score * self.mass + other.score * other.mass) / mass
        return Stretch(self.bins + other.bins, score, mass, self.good + other.good, self.bad + other.bad)

    def cost_of_joining(self, other: "Stretch") -> float:
        # Nothing in the data tells two ranges apart if they hold one and the same outcome.
        if self.good + other.good == 0 or self.bad + other.bad == 0:
            return 0.0
        return (self.score - other.score) ** 2 * self.mass * other.mass / (self.mass + other.mass)


def simplified(stretches: list[Stretch], fewest: int, direction: int = 0) -> list[Stretch]:
    """At most `MOST_RANGES` of `fewest` rows or more, rising or falling unless the data insists on a turn."""
    cost, monotone = min(
        (_monotone(stretches, sign) for sign in ([direction] if direction else [1, -1])),
        key=lambda pair: pair[0],
    )
    kept = monotone if direction or cost < _WORTH_A_TURN else list(stretches)
    costs = [left.cost_of_joining(right) for left, right in pairwise(kept)]
    while costs:
        gaps: Sequence[int] = range(len(costs))
        if len(kept) <= MOST_RANGES and min(costs) >= _WORTH_A_LINE:
            gaps = [gap for gap in gaps if min(kept[gap].rows, kept[gap + 1].rows) < fewest]
            if not gaps:
                break
        at = min(gaps, key=costs.__getitem__)
        kept[at : at + 2] = [kept[at].joined(kept[at + 1])]
        del costs[at]
        for gap in range(max(at - 1, 0), min(at + 1, len(costs))):
            costs[gap] = kept[gap].cost_of_joining(kept[gap + 1])
    return kept


def _monotone(stretches: list[Stretch], sign: int) -> tuple[float, list[Stretch]]:
    """Pools adjacent violators; also says how much squared score that gave up."""
    cost = 0.0
    pooled: list[Stretch] = []
    for stretch in stretches:
        while pooled and sign * (stretch.score - pooled[-1].score) <= 0:
            cost += pooled[-1].cost_of_joining(stretch)
            stretch = pooled.pop().joined(stretch)
        pooled.append(stretch)
    return cost, pooled
