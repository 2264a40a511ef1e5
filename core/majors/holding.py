"""A locked result, and the counsellor's moves since."""

from collections.abc import Mapping, Sequence

import numpy as np

from core.data import Ints
from core.majors.ledger import MOVES, Pupils, Sorting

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
