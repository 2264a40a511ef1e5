"""Each class's package of electives, chosen together with its pupils.

It is clustering with limits. Seating is exact for given packages; packages are searched for,
a class or two at a time.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.data import Bools, Floats, Ints

# The search's length is counted in shakes and not in seconds, so that the same pupils give the same classes.
_SHAKES, _USUAL_PUPILS, _FEWEST_SHAKES = 300, 432, 20
_SWAPS_TRIED, _PAIRS_TRIED, _MOST_REFITS = 3, 24, 5
# How many wishes a step down usually costs, for the usual number of pupils.
_STEP_DOWN = 2
# A rough seating shares a pupil among the classes that are within about this many wishes of their best.
_BLUR, _WORST_LOSS, _BALANCINGS = 0.05, 6, 30


@dataclass(frozen=True, eq=False)
class Packing:
    # For each class, its place among all packages; for each pupil, their class.
    packages: Ints
    classes: Ints
    worth: float


def all_packages(subjects: int, size: int) -> Bools:
    """A line for each way to choose `size` of the subjects."""
    chosen = np.array(list(itertools.combinations(range(subjects), size)))
    packages = np.zeros((len(chosen), subjects), dtype=bool)
    np.put_along_axis(packages, chosen, True, axis=1)
    return packages


def seated(worth: Floats) -> Ints:
    """Each pupil's class, given what each class is worth to them in wishes. Sizes differ by one at most."""
    # Importing takes 0.4 s, which start-up should not pay.
    from scipy.optimize import linear_sum_assignment

    pupils, classes = worth.shape
    seats = math.ceil(pupils / classes)
    # Nobody in particular takes the last seat of each class that stays one short.
    nobody = np.full((seats * classes - pupils, seats * classes), np.inf)
    nobody[:, -classes:] = 0
    # Prices change no answer, and nearly right ones make it several times as quick to find.
    costs = np.vstack([np.tile(-worth, seats), nobody]) + np.tile(_roughly_seated(worth)[1], seats)
    return np.asarray(linear_sum_assignment(costs)[1][:pupils] % classes)


def _roughly_seated(worth: Floats) -> tuple[Floats, Floats]:
    """Each pupil's share in each class, and each class's price, by Sinkhorn's balancing."""
    liking = np.exp((worth - worth.max(axis=1, keepdims=True)).clip(-_WORST_LOSS) / _BLUR)
    draw = np.ones(worth.shape[1])
    for _ in range(_BALANCINGS):
        draw = 1 / ((1 / (liking @ draw)) @ liking)
        draw /= draw.max()
    shares = liking * draw
    return shares / shares.sum(axis=1, keepdims=True), -_BLUR * np.log(draw)


class Search:
    def __init__(self, worth: Floats, packages: Bools, teachers: Ints, required: Bools) -> None:
        """`worth` has a line a pupil and a column a package; `required`, a line of subjects a class.

        `teachers` is the most classes that each subject can have, and must allow some answer.
        """
        self._worth, self._subjects, self._teachers = worth, packages, teachers
        self._required, self._count = required, len(required)
        self._allowed = np.asarray((packages[None] >= required[:, None]).all(axis=2))
        self._holds = packages.T.astype(np.float32)
        self._ideal = worth.max(axis=1)
        # In a rough seating, the smallest share in a very bad class must not outweigh all else.
        self._mild = np.maximum(worth, self._ideal[:, None] - _WORST_LOSS)
        self._seen: dict[tuple[int, ...], float] = {}
        self._random = np.random.default_rng(0)

    def best(self, start: Ints) -> Packing:
        """Descends from `start`, and then from shaken copies of the best so far."""
        best = self._descended(start)
        shakes = _SHAKES * min(_USUAL_PUPILS / len(self._worth), 1) ** 2
        wanderer, its_bound = self._settled(best.packages)
        for _ in range(max(int(shakes), _FEWEST_SHAKES)):
            packages, bound = self._settled(self._shaken(wanderer))
            # A step down now and then leads out of a hollow.
            if bound > its_bound - self._random.exponential(len(self._worth) / _USUAL_PUPILS * _STEP_DOWN):
                wanderer, its_bound = packages, bound
            if (
                bound > best.worth
                and self._key(packages) not in self._seen
                and self._packing(packages).worth > best.worth - 1
            ):
                best = max(best, self._descended(packages), key=lambda each: each.worth)
        return best

    def _settled(self, packages: Ints) -> tuple[Ints, float]:
        """Refitted to rough seatings until they stand still, and the most that they can be worth."""
        for turn in range(_MOST_REFITS):
            worth = self._mild[:, packages]
            shares, prices = _roughly_seated(worth)
            refitted = (
                self._refitted(packages, shares.T @ self._mild) if turn < _MOST_REFITS - 1 else packages
            )
            if (refitted == packages).all():
                break
            packages = refitted
        small, larger = divmod(len(worth), self._count)
        paid = small * prices.sum() + np.sort(prices)[::-1][:larger].sum()
        return packages, float((worth - prices).max(axis=1).sum() + paid)

    def refitted(self, packing: Packing) -> Packing:
        """A quick look at what these limits make of an answer that was found under others."""
        settled = self._settled(self._refitted(packing.packages, self._fits(packing)))[0]
        return max(packing, self._packing(settled), key=lambda each: each.worth)

    def _fits(self, packing: Packing) -> Floats:
        return np.eye(self._count)[:, packing.classes] @ self._worth

    def _descended(self, packages: Ints) -> Packing:
        """To where no step that is tried does better, by exact seatings."""
        current = self._packing(packages)
        while True:
            refitted = self._refitted(current.packages, self._fits(current))
            steps = itertools.chain([refitted], self._swaps(current))
            untried = (each for each in steps if self._seen.get(self._key(each), np.inf) > current.worth)
            better = next((each for each in map(self._packing, untried) if each.worth > current.worth), None)
            if better is None:
                return current
            current = better

    def _key(self, packages: Ints) -> tuple[int, ...]:
        return tuple(sorted(packages.tolist()))

    def _packing(self, packages: Ints) -> Packing:
        worth = self._worth[:, packages]
        classes = seated(worth)
        total = self._seen[self._key(packages)] = float(worth[np.arange(len(worth)), classes].sum())
        return Packing(packages, classes, total)

    def _spare(self, packages: Ints, without: list[int]) -> Ints:
        """How many more classes each subject could have if these classes had none."""
        return np.asarray(
            self._teachers
            - self._subjects[packages].sum(axis=0)
            + self._subjects[packages[without]].sum(axis=0)
        )

    def _open_to(self, one: int, spare: Ints) -> Bools:
        return np.asarray(self._allowed[one] & ((spare <= 0) @ self._holds == 0))

    def _refitted(self, packages: Ints, fits: Floats) -> Ints:
        """The best packages for the classes as they are seated. Two classes may trade a scarce subject."""
        packages = packages.copy()
        for one in range(self._count):
            packages[one] = np.where(
                self._open_to(one, self._spare(packages, [one])), fits[one], -np.inf
            ).argmax()
        ideal = np.where(self._allowed, fits, -np.inf).argmax(axis=1)
        own = self._subjects[packages]
        for one, other in np.argwhere(
            (self._subjects[ideal] & ~own & (self._spare(packages, []) <= 0)) @ own.T
        ).tolist():
            packages[[one, other]] = self._best_pair(packages, fits, one, other)
        return packages

    def _best_pair(self, packages: Ints, fits: Floats, one: int, other: int) -> tuple[int, int]:
        spare = self._spare(packages, [one, other])
        mine, theirs = (
            np.append(packages[each], _highest(fits[each], self._open_to(each, spare), _PAIRS_TRIED))
            for each in (one, other)
        )
        scarce = self._holds[np.flatnonzero(spare == 1)]
        sums = np.where(
            scarce[:, mine].T @ scarce[:, theirs] > 0, -np.inf, fits[one, mine][:, None] + fits[other, theirs]
        )
        first, second = divmod(int(sums.argmax()), len(theirs))
        return int(mine[first]), int(theirs[second])

    def _swaps(self, packing: Packing) -> Iterator[Ints]:
        """One class with another package, the most promising first.

        At the prices of the other classes' seats, a package's gain is bounded by that of the pupils who would
        gain most by it. Only those whose bound beats the present package are worth a seating.
        """
        if self._count < 2:
            return
        own = self._worth[:, packing.packages]
        net = own - _prices(own, packing.classes)
        promises = []
        for one, size in enumerate(np.bincount(packing.classes).tolist()):
            elsewhere = np.delete(net, one, axis=1).max(axis=1)
            bounds = np.partition(self._worth.T - elsewhere, -size, axis=1)[:, -size:].sum(axis=1)
            gains = bounds - bounds[packing.packages[one]]
            fitting = self._open_to(one, self._spare(packing.packages, [one])) & (gains > 0)
            promises += [(gains[each], one, each) for each in _highest(gains, fitting, _SWAPS_TRIED).tolist()]
        for _, one, package in sorted(promises, reverse=True)[: _SWAPS_TRIED + self._count // 2]:
            yield np.where(np.arange(self._count) == one, package, packing.packages)

    def _shaken(self, packages: Ints) -> Ints:
        """A class or two take the ideal package of a pupil who is badly off, and others give way."""
        random, (shares, _) = self._random, _roughly_seated(self._worth[:, packages])
        loss = self._ideal - (shares * self._mild[:, packages]).sum(axis=1)
        fits = shares.T @ self._mild
        for one in random.permutation(self._count)[: random.integers(1, 3)].tolist():
            pupil = random.choice(np.argsort(-loss, kind="stable")[: max(len(loss) // 2, 4)])
            taste = self._worth[pupil] + random.random(len(self._subjects)) * 1e-9
            tried = packages.copy()
            tried[one] = np.where(self._open_to(one, self._teachers), taste, -np.inf).argmax()
            for other in random.permutation(self._count).tolist():
                over = self._spare(tried, []) < 0
                fitting = self._open_to(other, self._spare(tried, [other]))
                if other != one and (self._subjects[tried[other]] & over).any() and fitting.any():
                    tried[other] = np.where(fitting, fits[other], -np.inf).argmax()
            packages = tried if (self._spare(tried, []) >= 0).all() else packages
        return packages


def _highest(values: Floats, among: Bools, most: int) -> Ints:
    places = np.flatnonzero(among)
    return places[np.argsort(-values[places], kind="stable")[:most]]


def _prices(worth: Floats, classes: Ints) -> Floats:
    """For each class, a price at which nobody would rather be elsewhere: the seating's dual."""
    envy = worth - worth[np.arange(len(worth)), classes][:, None]
    most = np.array([envy[classes == each].max(axis=0) for each in range(worth.shape[1])])
    prices = np.zeros(len(most))
    for _ in most:
        prices = (prices[:, None] + most).max(axis=0)
    return prices
