"""A whole dataset's pupils placed: clusters, then seats, then the counsellor's word."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.data import Bools, Floats, Ints, Table
from core.majors import grouping, seats
from core.majors.grouping import NO_MAJOR, Choices, Placement, Status
from core.majors.ledger import INTEREST, PLACEMENT, Pupils, PupilSchema
from core.majors.marks import major_marks
from core.majors.meanshift import Run


class NoMarks(Exception):
    """No pupil has a mark that counts for a major."""


class UnknownStart(Exception):
    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


@dataclass(frozen=True, eq=False)
class Placed:
    """Majors are indices into the schema's."""

    # Those with a mark to be placed by, and the rest.
    pupils: Pupils
    unmarked: Pupils
    marks: Floats
    # What was clustered: the marks or their relative version, for the `offered` majors only.
    points: Floats
    offered: Ints
    # As clustering left it, with majors as indices into `offered`.
    placement: Placement
    # The textbook run, when that is what was asked for.
    run: Run | None
    given: Ints
    status: Ints
    # Each pupil's first choice, where seats or minimum marks apply.
    wanted: Ints | None

    @cached_property
    def found(self) -> Ints:
        return np.where(self.placement.majors == NO_MAJOR, NO_MAJOR, self.offered[self.placement.majors])

    @cached_property
    def headcounts(self) -> list[int]:
        return [int((self.given == index).sum()) for index in range(len(self.pupils.schema.majors))]

    @cached_property
    def close(self) -> Bools:
        return grouping.close_calls(self.points)

    @cached_property
    def incomplete(self) -> Bools:
        return np.asarray(np.isnan(self.points).any(axis=1))

    @cached_property
    def displaced(self) -> Bools:
        if self.wanted is None:
            return np.zeros(len(self.given), dtype=bool)
        return np.asarray((self.given != self.wanted) & (self.status != Status.MANUAL))

    @cached_property
    def lowest_admitted(self) -> list[float]:
        """For each major; a counsellor's own placements set no bar. NaN where nobody was admitted."""
        on_merit = self.status != Status.MANUAL
        return [
            float(np.fmin.reduce(marks[(self.given == major) & on_merit], initial=np.nan))
            for major, marks in enumerate(self.marks.T)
        ]


def has_limits(schema: PupilSchema) -> bool:
    return any(major.seats is not None or major.minimum is not None for major in schema.majors)


def by_place(choices: Choices, table: Table) -> Choices:
    """Starts that name rows by number, as places in `table`."""
    for number in choices.starts or ():
        if number not in table.numbers:
            raise UnknownStart(number)
    return replace(choices, starts=choices.starts and tuple(map(table.index_of, choices.starts)))


def place_all(table: Pupils, choices: Choices, *, textbook: bool, relative: bool) -> Placed:
    marks = major_marks(table)
    marked = np.asarray(~np.isnan(marks).all(axis=1))
    if not marked.any():
        raise NoMarks
    pupils, marks = table if marked.all() else table.take(marked), marks[marked]
    offered = np.flatnonzero(~np.isnan(marks).all(axis=0))
    points = (major_marks(pupils, relative=True) if relative else marks)[:, offered]
    choices = by_place(choices, pupils)
    run = grouping.cluster(grouping.with_gaps_at_average(points), choices) if textbook else None
    placement = (
        grouping.by_the_book(points, run.labels, run.bandwidth) if run else grouping.place(points, choices)
    )
    clustered = (points, offered, placement, run)
    placed = Placed(pupils, table.take(~marked), marks, *clustered, placement.majors, placement.status, None)

    index_of = {major.name: index for index, major in enumerate(table.schema.majors)}
    fixed = {at: index_of[name] for at, name in enumerate(pupils[PLACEMENT]) if name in index_of}
    given, status, wanted = placed.found.copy(), placement.status.copy(), None
    if has_limits(table.schema) and not textbook:
        interests = {
            at: [index_of[name] for name in interest if name in index_of]
            for at, interest in enumerate(pupils[INTEREST])
            if interest
        }
        wished = seats.wishes(marks, placed.found, interests)
        given, wanted = seats.allocate(marks, wished, table.schema.majors, fixed), wished[:, 0]
        status[(given != placed.found) | (given != wanted)] = Status.QUOTA
    given[list(fixed)], status[list(fixed)] = list(fixed.values()), Status.MANUAL
    return replace(placed, given=given, status=status, wanted=wanted)
