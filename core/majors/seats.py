"""Placement within a school's seats, by deferred acceptance."""

import heapq
from collections.abc import Mapping, Sequence

import numpy as np

from core.data import Bools, Floats, Ints
from core.majors.grouping import NO_MAJOR
from core.majors.ledger import Major
from core.majors.marks import known_mean, ranked


def wishes(marks: Floats, found: Ints, stated: Ints) -> Ints:
    """Each pupil's majors in order: those `stated`, by rank; the one found for them; then by mark."""
    rank = ranked(marks).argsort(axis=1)
    rank[np.arange(len(marks)), found] = -1
    return np.where(stated > 0, stated - marks.shape[1] - 2, rank).argsort(axis=1)


def eligible_for(majors: Sequence[Major], marks: Floats, values: Floats) -> Bools:
    """A mark that is missing reaches no minimum."""
    eligible = np.ones(marks.shape, dtype=bool)
    for at, major in enumerate(majors):
        eligible[:, at] = True if major.minimum is None else marks[:, at] >= major.minimum
        for slot, least in major.floors:
            eligible[:, at] &= values[:, slot] >= least
    return eligible


def allocate(
    marks: Floats,
    wished: Ints,
    majors: Sequence[Major],
    fixed: Mapping[int, int],
    asked: Bools,
    eligible: Bools,
) -> Ints:
    """Each pupil's major, or NO_MAJOR where none has room for them.

    A full major keeps those who `asked` for it, and then its highest marks. Equal marks go to the higher
    average, then the earlier row. `fixed` placements stand, and take their seats first.
    """
    count = len(marks)
    taken = np.bincount(np.array(list(fixed.values()), dtype=np.int64), minlength=len(majors))
    room = [
        count if major.seats is None else major.seats - int(used)
        for major, used in zip(majors, taken, strict=True)
    ]
    average = known_mean(marks).round(9)
    # Weakest claim first, so that a heap's top is who gives way.
    queues = [
        np.lexsort((-np.arange(count), average, np.nan_to_num(mark, nan=-np.inf), own))
        for mark, own in zip(marks.T, asked.T, strict=True)
    ]
    claims = [
        np.where(may, queue.argsort(), -1).tolist() for may, queue in zip(eligible.T, queues, strict=True)
    ]
    pupils = [queue.tolist() for queue in queues]
    still_to_try = list(map(iter, wished.tolist()))
    held: list[list[int]] = [[] for _ in majors]
    waiting = [pupil for pupil in range(count) if pupil not in fixed]
    while waiting:
        pupil = waiting.pop()
        for major in still_to_try[pupil]:
            if claims[major][pupil] >= 0:
                heapq.heappush(held[major], claims[major][pupil])
                if len(held[major]) > room[major]:
                    waiting.append(pupils[major][heapq.heappop(held[major])])
                break
    given = np.full(count, NO_MAJOR)
    for major, queue in enumerate(queues):
        given[queue[held[major]]] = major
    given[list(fixed)] = list(fixed.values())
    return given
