"""Pupils' wishes for electives, and the classes that meet the most of them."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np

from core.data import Bools, Floats, Ints
from core.majors.packing import Packing, Search, all_packages, seated

MOST_PACKAGES, MOST_PUPILS = 16_000, 2_000
# What a step at one level of the objective is worth in the next lower one's.
_STEP = 64
# The share of a whole search that goes to each subject, to see what one more class of it would gain.
_GLANCE = 0.02


class Limit(Enum):
    TOO_FEW_SUBJECTS = auto()
    TOO_MANY_SUBJECTS = auto()
    TEACHERS = auto()
    FIXED_PACKAGES = auto()


class Impossible(Exception):
    def __init__(self, limit: Limit, subject: int = -1) -> None:
        super().__init__(limit)
        self.limit, self.subject = limit, subject


@dataclass(frozen=True, eq=False)
class Wishes:
    """A line a pupil and a column a subject on offer."""

    # 1 for a first choice, 2 for a second, and 0 for none.
    ranks: Ints
    reserves: Bools
    # From 0 to 1, for breaking ties and for those who have not answered.
    strengths: Floats
    # Each one's wishes for subjects that are not on offer.
    others: Ints | int = 0

    @cached_property
    def stated(self) -> Ints:
        return np.asarray((self.ranks > 0).sum(axis=1) + self.others)

    def met(self, subjects: Bools) -> Ints:
        """`subjects` has a line for each pupil."""
        return np.asarray(((self.ranks > 0) & subjects).sum(axis=1))

    def under_half(self, met: Ints, size: int) -> Bools:
        """Nobody can get more than a package holds, however many they named."""
        return np.asarray(np.minimum(self.stated, size) > 2 * met.T).T

    def worth(self, packages: Bools) -> Floats:
        """In wishes, with a column a package. Half their wishes come first, then how many, then which."""
        pupils, size, holds = len(self.ranks), int(packages[0].sum()), packages.T.astype(np.float64)
        met = (self.ranks > 0) @ holds
        earliness = np.where(self.ranks > 0, self.ranks.max() + 1 - self.ranks, 0)
        ties = (earliness * _STEP**2 + self.reserves * _STEP + self.strengths / size) @ holds
        # All the ties together are worth less than one wish, unless nobody has any.
        ties = ties.round(3) / (pupils * (np.ceil(ties.max()) + 1) if self.stated.any() else 0.1)
        return np.asarray(ties + met - pupils * size * self.under_half(met.astype(np.int64), size))


@dataclass(frozen=True, eq=False)
class Elected:
    # A line of subjects for each class, and each pupil's class.
    packages: Bools
    classes: Ints
    # The subject of which one more class would help most, the wishes gained, and the pupils lifted to half.
    relief: tuple[int, int, int] | None = None


def elect(wishes: Wishes, teachers: Ints, required: Bools, size: int) -> Elected:
    """`required` has a line for each class, of the subjects that its package must hold."""
    teachers = np.minimum(teachers, len(required))
    if (teachers > 0).sum() < size:
        raise Impossible(Limit.TOO_FEW_SUBJECTS)
    if math.comb(len(teachers), size) > MOST_PACKAGES:
        raise Impossible(Limit.TOO_MANY_SUBJECTS)
    packages = all_packages(len(teachers), size)
    start = _any_answer(wishes, teachers, required, size)
    worth = wishes.worth(packages)
    places = np.array([(packages == each).all(axis=1).argmax() for each in start])
    best = Search(worth, packages, teachers, required).best(places)
    found = Elected(packages[best.packages], best.classes)

    def tally(packing: Packing) -> tuple[int, int]:
        return _tally(wishes, packages[packing.packages][packing.classes])

    used_up = np.flatnonzero((found.packages.sum(axis=0) == teachers) & (teachers < len(required)))
    more = {
        subject: tally(
            Search(worth, packages, teachers + (np.arange(len(teachers)) == subject), required).best(
                best.packages, _GLANCE
            )
        )
        for subject in used_up.tolist()
    }
    subject = max(more, key=more.__getitem__, default=None)
    if subject is None or more[subject] <= tally(best):
        return found
    lifted, gained = np.subtract(more[subject], tally(best)).tolist()
    return replace(found, relief=(subject, gained, lifted))


def rather_kept(wishes: Wishes, found: Elected, packages: Bools, slack: float) -> Elected:
    """Seated in these `packages`, unless `found` is fairer or meets over `slack` of all wishes more."""
    kept = Elected(packages, seated(wishes.worth(packages)))
    (fair, met), (best_fair, best_met) = (
        _tally(wishes, each.packages[each.classes]) for each in (kept, found)
    )
    if fair < best_fair or (fair == best_fair and met + slack * wishes.stated.sum() < best_met):
        return found
    return replace(kept, relief=found.relief if met == best_met else None)


def _tally(wishes: Wishes, subjects: Bools) -> tuple[int, int]:
    """Higher is better: less the pupils with under half their wishes, and then the wishes met."""
    met = wishes.met(subjects)
    return -int(wishes.under_half(met, int(subjects[0].sum())).sum()), int(met.sum())


def _any_answer(wishes: Wishes, teachers: Ints, required: Bools, size: int) -> Bools:
    """Much-wanted packages within the teachers' limits. It is a flow, so it fails only if none exist."""
    from scipy.optimize import linprog

    if (over := required.sum(axis=0) > teachers).any():
        raise Impossible(Limit.FIXED_PACKAGES, int(over.argmax()))
    classes, subjects = required.shape
    # Each class starts from the wishes of some pupils who are alike.
    alike = np.array_split(np.lexsort((wishes.ranks == 0).T), classes)
    wanted = np.array(
        [((wishes.ranks[each] > 0) + wishes.strengths[each] / _STEP).sum(axis=0) for each in alike]
    )
    found = linprog(
        -wanted.ravel(),
        A_ub=np.tile(np.eye(subjects), classes),
        b_ub=teachers,
        A_eq=np.repeat(np.eye(classes), subjects, axis=1),
        b_eq=np.full(classes, size),
        bounds=[(float(each), 1.0) for each in required.ravel()],
        method="highs-ds",
    )
    if found.x is None:
        raise Impossible(Limit.TEACHERS)
    return found.x.reshape(classes, subjects) > 0.5
