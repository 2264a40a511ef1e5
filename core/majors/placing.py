"""A whole dataset's pupils placed: clusters, then seats, then the counsellor's word."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.data import Bools, Floats, Ints, Table
from core.majors import grouping, seats
from core.majors.grouping import NO_MAJOR, Choices, Placement, Status
from core.majors.holding import Held, promised, standing
from core.majors.ledger import INTEREST, PLACEMENT, Pupils, PupilSchema, Sorting
from core.majors.marks import major_marks, usual_mark
from core.majors.meanshift import Run

# In marks.
FAR = 5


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
    # Each pupil's first choice, where there are wishes, seats or minimum marks.
    wanted: Ints | None = None
    relative: bool = False
    # The locked version that it is held to; 0 for none.
    locked: int = 0

    @cached_property
    def ranks(self) -> Ints:
        """A column a major: 1 for a pupil's first choice, 2 for their second, and 0 for none."""
        index_of = {major.name: index for index, major in enumerate(self.pupils.schema.majors)}
        ranks = np.zeros(self.marks.shape, dtype=np.int64)
        for at, interest in enumerate(self.pupils[INTEREST]):
            for rank, name in enumerate(filter(index_of.__contains__, interest), start=1) if interest else ():
                ranks[at, index_of[name]] = rank
        return ranks

    @cached_property
    def choice(self) -> Ints:
        """Which of their choices each pupil got; 0 for none."""
        return np.where(self.given == NO_MAJOR, 0, self.ranks[np.arange(len(self.given)), self.given])

    @cached_property
    def deciding(self) -> Floats:
        """The marks that were compared, in the columns of all majors."""
        deciding = np.full_like(self.marks, np.nan)
        deciding[:, self.offered] = self.points
        return deciding

    @cached_property
    def leads(self) -> Floats:
        """On the relative scale: how far above their class each pupil is."""
        return self.deciding - usual_mark(self.pupils)

    @cached_property
    def far(self) -> Bools:
        """Whether a wish that was granted lies far below the pupil's best major."""
        own = self.deciding[np.arange(len(self.given)), self.given]
        return np.asarray((self.choice > 0) & (np.fmax.reduce(self.deciding, axis=1) - own >= FAR))

    @cached_property
    def found(self) -> Ints:
        return np.where(self.placement.majors == NO_MAJOR, NO_MAJOR, self.offered[self.placement.majors])

    @cached_property
    def headcounts(self) -> list[int]:
        return [int((self.given == index).sum()) for index in range(len(self.pupils.schema.majors))]

    @cached_property
    def close(self) -> Bools:
        return np.asarray(grouping.close_calls(self.points) & ~self.ranks.any(axis=1))

    @cached_property
    def incomplete(self) -> Bools:
        return np.asarray(np.isnan(self.points).any(axis=1))

    @cached_property
    def displaced(self) -> Bools:
        if self.wanted is None:
            return np.zeros(len(self.given), dtype=bool)
        return np.asarray((self.given != self.wanted) & (self.status == Status.QUOTA))

    @cached_property
    def lowest_admitted(self) -> list[float]:
        """For each major; a counsellor's own placements set no bar. NaN where nobody was admitted."""
        on_merit = self.status != Status.MANUAL
        return [
            float(np.fmin.reduce(marks[(self.given == major) & on_merit], initial=np.nan))
            for major, marks in enumerate(self.marks.T)
        ]


def has_limits(schema: PupilSchema) -> bool:
    return any(major.limited for major in schema.majors)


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
    points = (major_marks(table, relative=True)[marked] if relative else marks)[:, offered]
    choices = by_place(choices, pupils)
    run = grouping.cluster(grouping.with_gaps_at_average(points), choices) if textbook else None
    placement = (
        grouping.by_the_book(points, run.labels, run.bandwidth)
        if run
        else grouping.place(points, choices, relative=relative)
    )
    clustered = (points, offered, placement, run)
    placed = Placed(
        pupils, table.take(~marked), marks, *clustered, placement.majors, placement.status, None, relative
    )

    return _seated(placed, _by_hand(pupils))


def _seated(placed: Placed, fixed: Mapping[int, int]) -> Placed:
    pupils, marks, textbook = placed.pupils, placed.marks, placed.run is not None
    given, status, wanted = (
        placed.found.copy() if textbook else _among_twins(placed),
        placed.placement.status.copy(),
        None,
    )
    if not textbook and (has_limits(pupils.schema) or placed.ranks.any()):
        found, majors = given, pupils.schema.majors
        wished, eligible = (
            seats.wishes(marks, found, placed.ranks),
            seats.eligible_for(majors, marks, pupils.values),
        )
        given, wanted = seats.allocate(marks, wished, majors, fixed, placed.ranks > 0, eligible), wished[:, 0]
        status = np.select([given != wanted, given != found], [Status.QUOTA, Status.WISH], status)
    given[list(fixed)], status[list(fixed)] = list(fixed.values()), Status.MANUAL
    return replace(placed, given=given, status=status, wanted=wanted)


def held_to(placed: Placed, held: Mapping[int, Held], version: int) -> Placed:
    given = standing(
        placed.pupils, Sorting.MAJORS, held, [major.name for major in placed.pupils.schema.majors]
    )
    return replace(
        placed,
        given=given,
        status=np.where(given != placed.given, Status.HELD, placed.status),
        locked=version,
    )


def with_newcomers(placed: Placed) -> Placed:
    """Those with no major take the seats that are left, and nobody else moves."""
    pupils, stays = placed.pupils, placed.given != NO_MAJOR
    kept = promised(pupils, placed.given, [major.name for major in pupils.schema.majors]).tolist()
    majors = tuple(
        replace(major, seats=major.seats and major.seats - count)
        for major, count in zip(pupils.schema.majors, kept, strict=True)
    )
    narrowed = replace(placed, pupils=replace(pupils, schema=replace(pupils.schema, majors=majors)))
    seated = _seated(
        narrowed, _by_hand(pupils) | {at: int(placed.given[at]) for at in np.flatnonzero(stays).tolist()}
    )
    return replace(seated, pupils=pupils, status=np.where(stays, placed.status, seated.status))


def _by_hand(pupils: Pupils) -> dict[int, int]:
    index_of = {major.name: index for index, major in enumerate(pupils.schema.majors)}
    return {at: index_of[name] for at, name in enumerate(pupils[PLACEMENT]) if name in index_of}


def _among_twins(placed: Placed) -> Ints:
    """Marks cannot choose among majors of the same subjects, so a pupil with no wish goes to the emptiest."""
    subjects, given = [major.subjects for major in placed.pupils.schema.majors], placed.found.copy()
    for same in {each for each in subjects if each and subjects.count(each) > 1}:
        twins = np.flatnonzero([each == same for each in subjects])
        sizes = (placed.ranks[:, twins] == 1).sum(axis=0)
        for pupil in np.flatnonzero(np.isin(given, twins) & ~placed.ranks.any(axis=1)).tolist():
            given[pupil] = twins[sizes.argmin()]
            sizes[sizes.argmin()] += 1
    return given
