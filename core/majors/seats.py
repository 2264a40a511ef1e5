"""Placement within a school's seats, by deferred acceptance."""

import heapq
from collections.abc import Mapping, Sequence

import numpy as np

from core.data import Floats, Ints
from core.majors.grouping import NO_MAJOR
from core.majors.ledger import Major
from core.majors.marks import known_mean, ranked


def wishes(marks: Floats, found: Ints, interests: Mapping[int, Sequence[int]]) -> Ints:
    """Each pupil's majors in order: their stated interest, then the one found for them, then by mark."""
    rank = ranked(marks).argsort(axis=1)
    rank[np.arange(len(marks)), found] = -1
    for pupil, interest in interests.items():
        rank[pupil, list(interest)] = np.arange(-1 - len(interest), -1)
    return rank.argsort(axis=1)


def allocate(marks: Floats, wished: Ints, majors: Sequence[Major], fixed: Mapping[int, int]) -> Ints:
    """Each pupil's major, or NO_MAJOR where none has room for them.

    A full major keeps its highest marks. Equal marks go to the higher average, then the earlier row.
    `fixed` are a counsellor's placements: they stand, and take their seats first.
    """
    count = len(marks)
    taken = np.bincount(np.array(list(fixed.values()), dtype=np.int64), minlength=len(majors))
    room = [
        count if major.seats is None else major.seats - int(used)
        for major, used in zip(majors, taken, strict=True)
    ]
    average = known_mean(marks).round(9)
    # Weakest claim first, so that a heap's top is who gives way.
    queues = [np.lexsort((-np.arange(count), average, np.nan_to_num(mark, nan=-np.inf))) for mark in marks.T]
    claims = [
        np.where(True if major.minimum is None else mark >= major.minimum, queue.argsort(), -1).tolist()
        for major, mark, queue in zip(majors, marks.T, queues, strict=True)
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
