"""A locked result, and the counsellor's moves since."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from core.data import Ints
from core.majors.ledger import MOVES, WAITING, Pupils, Sorting

# What a lock keeps of a pupil: their place, and how many of their moves it has taken in.
Held = tuple[str, int]


def to_hold(pupils: Pupils, places: Sequence[str]) -> dict[int, Held]:
    return dict(zip(pupils.numbers.tolist(), zip(places, map(len, pupils[MOVES]), strict=True), strict=True))


def standing(pupils: Pupils, sorting: Sorting, held: Mapping[int, Held], names: Sequence[str]) -> Ints:
    """Each pupil's place among `names`, or -1."""
    index_of, places = {name: index for index, name in enumerate(names)}, []
    for row, moves in zip(pupils.numbers.tolist(), pupils[MOVES], strict=True):
        place, taken_in = held.get(row, ("", 0))
        since = [move.place for move in moves[taken_in:] if move.sorting is sorting]
        places.append(index_of.get(since[-1] if since else place, -1))
    return np.array(places, dtype=np.int64)


def promised(pupils: Pupils, given: Ints, names: Sequence[str]) -> Ints:
    """For each place, how many in other places wait for it. A newcomer does not pass them."""
    waits = Counter(
        each.place
        for each, own in zip(pupils[WAITING], given.tolist(), strict=True)
        if each and own >= 0 and names[own] != each.place
    )
    return np.array([waits[name] for name in names], dtype=np.int64)
