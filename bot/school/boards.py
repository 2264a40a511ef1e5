"""Majors and classes seen alike: places with seats, and who is in each."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.engine import Context
from bot.majors import placements
from bot.majors.placement_view import name_of
from bot.majors.pupil_fields import major_named
from bot.reading import Options, key
from bot.school import arranging, moving_words, wishes
from bot.ui import MISSING
from core.data import Floats, Row
from core.majors.ledger import WAITING, Pupils, PupilSchema, Sorting
from core.majors.placing import Placed
from core.majors.rooms import Rooms
from core.majors.seats import eligible_for
from storage.datasets import Revealed

# What it costs to fall under a major's minimum: more than any wish is worth.
_BARRED = 100


@dataclass(frozen=True, eq=False)
class Board:
    result: Placed | Rooms

    @property
    def sorting(self) -> Sorting:
        return Sorting.CLASSES if isinstance(self.result, Rooms) else Sorting.MAJORS

    @property
    def pupils(self) -> Pupils:
        return self.result.pupils

    @cached_property
    def names(self) -> list[str]:
        result = self.result
        return (
            [each.name for each in result.rooms]
            if isinstance(result, Rooms)
            else [each.name for each in result.pupils.schema.majors]
        )

    @cached_property
    def places(self) -> list[str]:
        """Each pupil's; empty with none."""
        return [[*self.names, ""][each] for each in self.result.given.tolist()]

    @cached_property
    def free(self) -> dict[str, float]:
        result, taken = self.result, Counter(self.places)
        seats = (
            [result.seats] * len(self.names)
            if isinstance(result, Rooms)
            else [each.seats for each in result.pupils.schema.majors]
        )
        return {
            name: (math.inf if count is None else count) - taken[name]
            for name, count in zip(self.names, seats, strict=True)
        }

    @cached_property
    def majors(self) -> dict[str, str]:
        """Each place's; empty for a package of electives."""
        result = self.result
        return (
            {each.name: each.major for each in result.rooms}
            if isinstance(result, Rooms)
            else {each: each for each in self.names}
        )

    @cached_property
    def fit(self) -> Floats:
        """How well each place suits each pupil: by their wishes, and then by their marks."""
        result = self.result
        placed = result.placed if isinstance(result, Rooms) else result
        if placed is None:
            assert isinstance(result, Rooms)
            return wishes.fit(result)
        by_major = np.zeros((len(self.pupils), len(placed.pupils.schema.majors)))
        wished = np.where(placed.ranks > 0, by_major.shape[1] + 1 - placed.ranks, 0)
        wished -= _BARRED * ~eligible_for(placed.pupils.schema.majors, placed.marks, placed.pupils.values)
        by_major[self.pupils.numbers.searchsorted(placed.pupils.numbers)] = (
            wished + np.nan_to_num(placed.deciding) / 1000
        )
        known = [each.name for each in placed.pupils.schema.majors]
        return by_major[:, [known.index(self.majors[name]) for name in self.names]]

    def bars(self, row: Row, place: str) -> bool:
        """Whether they fall under the minimum of that place's major."""
        return bool(
            self.majors[place]
            and self.fit[self.pupils.index_of(row.number), self.names.index(place)] < -_BARRED / 2
        )

    def place_of(self, row: Row) -> str:
        return self.places[self.pupils.index_of(row.number)] if row.number in self.pupils.numbers else ""

    def named(self, text: str) -> str:
        """The place that these words mean, or empty. A major stands for its emptiest class."""
        major = major_named(self.pupils.schema, text)
        found = [each for each in self.names if place_key(each) == place_key(text)]
        found = found or [each for each in self.names if major and self.majors[each] == major.name]
        return max(found, key=self.free.__getitem__, default="")

    def waiting_for(self, place: str) -> list[Row]:
        """The longest waiting first."""
        waits = [
            (each.since, at)
            for at, each in enumerate(self.pupils[WAITING])
            if each and each.place == place != self.places[at]
        ]
        return [self.pupils.row(at) for _, at in sorted(waits)]


def place_key(name: str) -> str:
    return "".join(key(name).split())


async def locked_boards(context: Context, dataset: Revealed[PupilSchema]) -> list[Board]:
    """Majors that have been split are moved between by their classes."""
    rooms = await arranging.standing(context, dataset) if dataset.schema.locked_classes else None
    boards = [Board(rooms)] if rooms else []
    if dataset.schema.locked_majors and not (rooms and rooms.placed):
        boards.append(Board(await placements.placed(context, dataset, Options())))
    return boards


def differences(before: Board, after: Board, without: Collection[int] = ()) -> list[str]:
    """Of those who are in both: each one whose place is another, as "Ani (IPA → IPS)"."""

    def described(board: Board) -> dict[int, tuple[str, tuple[str, ...]]]:
        rooms = board.result.rooms if isinstance(board.result, Rooms) else ()
        packages = {each.name: each.subjects for each in rooms if not each.major}
        return {
            row: (place, packages.get(place, ()))
            for row, place in zip(board.pupils.numbers.tolist(), board.places, strict=True)
        }

    old = described(before)
    return [
        f"{name_of(after.pupils, at)} ({old[row][0] or MISSING} → "
        f"{moving_words.other_package() if new[0] == old[row][0] else new[0] or MISSING})"
        for at, (row, new) in enumerate(described(after).items())
        if old.get(row, new) != new and row not in without
    ]
