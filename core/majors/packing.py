"""Each class's package of electives, chosen together with its pupils.

It is clustering with limits. Seating is exact for given packages; packages are searched for,
a class or two at a time.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from core.data import Bools, Floats, Ints

# The search's length is counted in shakes and not in seconds, so that the same pupils give the same classes.
_SHAKES, _SHAKES_A_CLASS, _USUAL_PUPILS, _MOST_SEATED = 600, 60, 432, 12
_SWAPS_TRIED, _PAIRS_TRIED, _MOST_REFITS = 3, 24, 5
# How many wishes an early step down may cost, and how much of that goes by the end.
_STEP_DOWN, _COOL = 7, 0.8
# The share of shakes that are trades.
_TRADES, _MOST_TRADES = 0.5, 2
# A rough seating shares a pupil among the classes that are within about this many wishes of their best.
_BLUR, _WORST_LOSS, _BALANCINGS, _OVERSHOOT = 0.1, 6, 20, 1.7
_ROUNDINGS = np.array([[0.25], [0.5], [0.75]])


@dataclass(frozen=True, eq=False)
class Packing:
    # For each class, its place among all packages; for each pupil, their class.
    packages: Ints
    classes: Ints
    worth: float


@dataclass(frozen=True, eq=False)
class _Rough:
    packages: Ints
    # Each pupil's share in each class, and the most that an exact seating can be worth.
    shares: Floats
    bound: float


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
    # Each correction overshoots, which takes half as many of them.
    draw, size = np.ones(worth.shape[1]), len(worth) / worth.shape[1]
    for _ in range(_BALANCINGS):
        draw *= (size / (draw * ((1 / (liking @ draw)) @ liking))) ** _OVERSHOOT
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
        self._powers = 1 << np.arange(packages.shape[1])
        self._bits = packages @ self._powers
        self._ideal = worth.max(axis=1)
        # In a rough seating, the smallest share in a very bad class must not outweigh all else.
        self._mild = np.maximum(worth, self._ideal[:, None] - _WORST_LOSS)
        self._seen: dict[tuple[int, ...], float] = {}
        self._open: dict[tuple[int, bytes], Bools] = {}
        self._places = {each.tobytes(): at for at, each in enumerate(packages)}
        self._random = np.random.default_rng(0)

    def best(self, start: Ints, effort: float = 1) -> Packing:
        """Wanders from `start` by rough seatings, and seats the most promising of what it passed exactly."""
        scale = len(self._worth) / _USUAL_PUPILS
        shakes = max(int(effort * min(_SHAKES / max(scale, 1) ** 2, _SHAKES_A_CLASS * self._count)), 1)
        wanderer = self._settled(start)
        passed = {self._key(wanderer.packages): wanderer}
        for turn in range(shakes):
            shaken = (
                self._traded(wanderer.packages)
                if self._random.random() < _TRADES
                else self._shaken(wanderer.packages, wanderer.shares)
            )
            tried = self._settled(shaken)
            passed[self._key(tried.packages)] = replace(tried, shares=tried.shares[:0])
            # A step down now and then leads out of a hollow. They grow smaller towards the end.
            if tried.bound > wanderer.bound - self._random.exponential(
                scale * _STEP_DOWN * (1 - _COOL * turn / shakes)
            ):
                wanderer = tried
        best = self._packing(start)
        for each in sorted(passed.values(), key=lambda each: -each.bound)[
            : max(int(effort * _MOST_SEATED), 1)
        ]:
            if each.bound > best.worth:
                best = max(best, self._packing(each.packages), key=lambda each: each.worth)
        return self._descended(best.packages) if effort >= 1 else best

    def _settled(self, packages: Ints) -> _Rough:
        """Refitted to rough seatings until they stand still."""
        for turn in range(_MOST_REFITS):
            worth = self._mild[:, packages]
            shares, prices = _roughly_seated(worth)
            refitted = (
                self._refitted(packages, shares.T @ self._mild) if turn < _MOST_REFITS - 1 else packages
            )
            if (refitted == packages).all():
                break
            packages = refitted
        # Any prices give a bound. Wishes are whole, so whole prices nearly always give the exact worth.
        tried = np.vstack([prices, np.floor(prices - prices.min() + _ROUNDINGS)])
        small, larger = divmod(len(worth), self._count)
        paid = small * tried.sum(axis=1) + np.sort(tried)[:, ::-1][:, :larger].sum(axis=1)
        kept = (np.ascontiguousarray(worth.T) - tried[:, :, None]).max(axis=1).sum(axis=1)
        return _Rough(packages, shares, float((kept + paid).min()))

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
        counted = np.ones(self._count, dtype=np.int64)
        counted[without] = 0
        return np.asarray(self._teachers - counted @ self._subjects[packages])

    def _open_to(self, one: int, spare: Ints) -> Bools:
        used_up = spare <= 0
        case = one, used_up.tobytes()
        if case not in self._open:
            self._open[case] = self._allowed[one] & (used_up @ self._holds == 0)
        return self._open[case]

    def _refitted(self, packages: Ints, fits: Floats) -> Ints:
        """The best packages for the classes as they are seated. Two classes may trade a scarce subject."""
        # Each class's packages from best to worst, as bits, since this is the search's inner loop.
        fits = np.where(self._allowed, fits, -np.inf)
        order = np.argsort(-fits, axis=1)
        bits, worth = self._bits[order], np.take_along_axis(fits, order, axis=1)
        packages, spare = packages.copy(), self._spare(packages, [])

        def best_open(one: int, free: Ints, most: int) -> Ints:
            return np.flatnonzero(bits[one] & ((free <= 0) @ self._powers) == 0)[:most]

        for one in range(self._count):
            spare += self._subjects[packages[one]]
            packages[one] = order[one, best_open(one, spare, 1)[0]]
            spare -= self._subjects[packages[one]]
        own = self._subjects[packages]
        for one, other in np.argwhere((self._subjects[order[:, 0]] & ~own & (spare <= 0)) @ own.T).tolist():
            free = spare + self._subjects[packages[one]] + self._subjects[packages[other]]
            mine, theirs = best_open(one, free, _PAIRS_TRIED), best_open(other, free, _PAIRS_TRIED)
            now = fits[one, packages[one]] + fits[other, packages[other]]
            if worth[one, mine[0]] + worth[other, theirs[0]] > now:
                clash = bits[one, mine][:, None] & bits[other, theirs] & ((free == 1) @ self._powers)
                sums = np.where(clash, -np.inf, worth[one, mine][:, None] + worth[other, theirs])
                first, second = divmod(int(sums.argmax()), len(theirs))
                if sums[first, second] > now:
                    packages[one], packages[other] = order[one, mine[first]], order[other, theirs[second]]
                    spare = free - self._subjects[packages[one]] - self._subjects[packages[other]]
        return packages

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

    def _traded(self, packages: Ints) -> Ints:
        """A few times, two classes swap a subject, which the teachers' limits always allow."""
        holds = self._subjects[packages]
        for _ in range(self._random.integers(1, _MOST_TRADES + 1)):
            one, other = self._random.integers(self._count, size=2).tolist()
            mine, theirs = (
                np.flatnonzero(holds[a] & ~holds[b] & ~self._required[a])
                for a, b in ((one, other), (other, one))
            )
            if len(mine) and len(theirs):
                holds[np.ix_([one, other], [self._random.choice(mine), self._random.choice(theirs)])] ^= True
        return np.array([self._places[each.tobytes()] for each in holds])

    def _shaken(self, packages: Ints, shares: Floats) -> Ints:
        """A class or two take the ideal package of a pupil who is badly off, and others give way."""
        random, fits = self._random, shares.T @ self._mild
        loss = self._ideal - (shares * self._mild[:, packages]).sum(axis=1)
        worst_off = np.argsort(-loss, kind="stable")[: max(len(loss) // 2, 4)]
        for one in random.permutation(self._count)[: random.integers(1, 3)].tolist():
            taste = (
                self._worth[worst_off[random.integers(len(worst_off))]]
                + random.random(len(self._subjects)) * 1e-9
            )
            tried = packages.copy()
            tried[one] = np.where(self._open_to(one, self._teachers), taste, -np.inf).argmax()
            spare = self._spare(tried, [])
            for other in random.permutation(self._count).tolist():
                own = self._subjects[tried[other]]
                if (
                    other != one
                    and (own & (spare < 0)).any()
                    and (fitting := self._open_to(other, spare + own)).any()
                ):
                    tried[other] = np.where(fitting, fits[other], -np.inf).argmax()
                    spare = self._spare(tried, [])
            packages = tried if (spare >= 0).all() else packages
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
