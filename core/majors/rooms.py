"""A year group in its classes: from packages of electives, or from majors."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.data import SEXES, Bools, Floats, Ints, Unit
from core.majors import balance
from core.majors.holding import promised
from core.majors.ledger import SEX, Pupils
from core.majors.marks import counted_subjects, known_mean
from core.majors.placing import Placed

NO_ROOM = -1


@dataclass(frozen=True)
class Room:
    """It is stored as JSON in a locked result."""

    name: str
    subjects: tuple[str, ...]
    # Empty for a package of electives.
    major: str = ""


@dataclass(frozen=True, eq=False)
class Rooms:
    pupils: Pupils
    rooms: tuple[Room, ...]
    # Each pupil's, or NO_ROOM.
    given: Ints
    seats: int
    # The majors that the classes are of; None for packages of electives.
    placed: Placed | None = None
    # The elective of which one more class would help most, the wishes gained, and the pupils lifted to half.
    relief: tuple[str, int, int] | None = None
    # The locked version; 0 for none.
    locked: int = 0

    @cached_property
    def sizes(self) -> list[int]:
        return list(np.bincount(self.given[self.given != NO_ROOM], minlength=len(self.rooms)).tolist())

    def room_of(self, index: int) -> Room | None:
        return None if self.given[index] == NO_ROOM else self.rooms[self.given[index]]

    def members(self, room: int) -> Bools:
        return np.asarray(self.given == room)


def average_marks(pupils: Pupils) -> Floats:
    """Without tests on other scales."""
    subjects = counted_subjects(pupils) or pupils.schema.columns
    return known_mean(pupils.values[:, [each.slot for each in subjects if each.unit is Unit.MARK]])


def split(pupils: Pupils, groups: Ints, classes: Sequence[int]) -> Ints:
    """Each group in that many balanced classes, which are numbered through. Group -1 gets none."""
    sexes = np.array([SEXES.index(each) if each in SEXES else -1 for each in pupils[SEX]])
    given, marks, first = np.full(len(pupils), NO_ROOM), average_marks(pupils), 0
    for group, count in enumerate(classes):
        if count:
            own = groups == group
            given[own] = first + balance.dealt(sexes[own], marks[own], count)
        first += count
    return given


def classes_for(sizes: Sequence[int], seats: int, total: int | None) -> list[int]:
    """The fewest that seat each major. Any more of the `total` go where classes are fullest."""
    classes = [math.ceil(size / seats) for size in sizes]
    for _ in range((total or 0) - sum(classes)):
        classes[max(range(len(sizes)), key=lambda at: sizes[at] / (classes[at] or 1))] += 1
    return classes


def with_free_seats(rooms: Rooms, fit: Floats) -> Rooms:
    """Those with no class take the best that has a seat, earliest first. A `fit` of -inf bars it."""
    given, sizes = rooms.given.copy(), np.array(rooms.sizes)
    kept = promised(rooms.pupils, given, [each.name for each in rooms.rooms])
    for pupil in np.flatnonzero(given == NO_ROOM).tolist():
        possible = np.flatnonzero((sizes + kept < rooms.seats) & np.isfinite(fit[pupil]))
        if len(possible):
            given[pupil] = possible[np.lexsort((sizes[possible], -fit[pupil, possible]))[0]]
            sizes[given[pupil]] += 1
    return replace(rooms, given=given)
