"""A school's ledger: its majors, what it records of each pupil, and the worked example."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from core.data import NAME, Column, Fact, Kind, Row, Schema, Table, Unit

STREAMS = ("IPA", "IPS", "Bahasa")


@dataclass(frozen=True)
class Major:
    """A package of subjects, given by slot. Packages may overlap."""

    name: str
    subjects: tuple[int, ...]
    seats: int | None = None
    minimum: float | None = None
    # The least that is asked in single subjects or tests, by slot.
    floors: tuple[tuple[int, float], ...] = ()

    @property
    def limited(self) -> bool:
        return self.seats is not None or self.minimum is not None or bool(self.floors)


class Scale(StrEnum):
    RAW = "mentah"
    RELATIVE = "relatif"


@dataclass(frozen=True)
class Elective:
    name: str
    # The most classes that it can be taught to; None for no limit.
    classes: int | None = None


@dataclass(frozen=True)
class ClassPlan:
    # None for as few as the seats allow.
    count: int | None = None
    # Electives in a package; None for as many as most pupils ask for.
    size: int | None = None
    seats: int = 36
    # For some classes, subjects that their package must hold.
    fixed: tuple[tuple[str, ...], ...] = ()
    # What the classes' names start with; None for the year after the pupils' own.
    prefix: str | None = None
    # Whether to split the majors even where there are electives.
    of_majors: bool = False
    # The packages that were last shown, so that a small change does not redo them all.
    shown: tuple[tuple[str, ...], ...] = ()


class Sorting(StrEnum):
    """What can be locked. It is stored as the kind of a locked result."""

    MAJORS = "jurusan"
    CLASSES = "rombel"


@dataclass(frozen=True)
class Move:
    """Of a pupil, by the counsellor, after a lock."""

    sorting: Sorting
    origin: str
    place: str
    reason: str
    day: str


@dataclass(frozen=True)
class Waiting:
    """For a seat in a class or a major."""

    place: str
    since: float


# The majors that a pupil asks for, first choice first.
INTEREST = Fact[tuple[str, ...]]("interest", tuple[str, ...], ())
# A counsellor's own placement.
PLACEMENT = Fact("placement", str, "")
# The electives that a pupil asks for, first choice first, and those that will do in their place.
ELECTIVES, RESERVES = (Fact[tuple[str, ...]](name, tuple[str, ...], ()) for name in ("electives", "reserves"))
WISHES = (INTEREST, ELECTIVES, RESERVES)
# Kept only to balance classes.
SEX = Fact("sex", str, "")
MOVES = Fact[tuple[Move, ...]]("moves", tuple[Move, ...], ())
WAITING = Fact[Waiting | None]("waiting", Waiting | None, None)


@dataclass(frozen=True)
class PupilSchema(Schema):
    kind = Kind.PUPILS
    facts = (*WISHES, PLACEMENT, SEX, MOVES, WAITING)

    majors: tuple[Major, ...] = ()
    # Each term's marks, under their subject's name. The subject's own column holds their mean.
    terms: tuple[Column, ...] = ()
    # None leaves it to the number of pupils.
    scale: Scale | None = None
    offer: tuple[Elective, ...] = ()
    plan: ClassPlan | None = None
    # The locked versions in force; 0 while the result follows the data.
    locked_majors: int = 0
    locked_classes: int = 0

    def for_a_copy(self) -> Self:
        return replace(super().for_a_copy(), locked_majors=0, locked_classes=0)

    @property
    def with_values(self) -> tuple[Column, ...]:
        return (*self.stored, *self.terms)

    @property
    def term_names(self) -> list[str]:
        return list(dict.fromkeys(column.term for column in self.terms))

    def at(self, slot: int) -> Column:
        return next(column for column in (*self.columns, *self.terms) if column.slot == slot)

    def terms_of(self, subject: Column) -> dict[str, Column]:
        return {column.term: column for column in self.terms if column.name == subject.name}

    def with_term(self, subject: Column, term: str) -> Self:
        if term in self.terms_of(subject):
            return self
        column = Column(subject.name, self.width, unit=subject.unit, term=term)
        return replace(self, terms=(*self.terms, column), width=self.width + 1)

    @property
    def counted(self) -> set[int]:
        """The slots of the subjects that count for some major."""
        return {slot for major in self.majors for slot in major.subjects}

    @property
    def typed(self) -> list[Column]:
        counted = self.counted
        return [column for column in super().typed if column.slot in counted or not counted]

    def with_subject(self, slot: int, majors: Sequence[str]) -> Self:
        """The subject counts for exactly these majors, which are made if they are new."""
        wanted = {name.casefold(): name for name in majors}
        kept = []
        for major in self.majors:
            counts = wanted.pop(major.name.casefold(), None)
            subjects = {*major.subjects, slot} if counts else {*major.subjects} - {slot}
            kept.append(replace(major, subjects=tuple(sorted(subjects))))
        return replace(self, majors=(*kept, *(Major(name, (slot,)) for name in wanted.values())))

    def without(self, column: Column) -> Self:
        terms = tuple(each for each in self.terms if each.name != column.name)
        majors = tuple(
            replace(each, floors=tuple(floor for floor in each.floors if floor[0] != column.slot))
            for each in self.majors
        )
        return replace(super().without(column), terms=terms, majors=majors).with_subject(column.slot, [])


Pupils = Table[PupilSchema]
START = PupilSchema(
    tuple(Column(name, slot, unit=Unit.MARK) for slot, name in enumerate(STREAMS)),
    width=3,
    majors=tuple(Major(name, (slot,)) for slot, name in enumerate(STREAMS)),
)
_PUPILS = {
    "A": (50, 60, 70), "B": (65, 80, 73), "C": (72, 70, 65), "D": (83, 65, 80), "E": (40, 82, 73),
    "F": (95, 71, 85), "G": (60, 74, 96), "H": (75, 75, 92), "I": (83, 55, 70), "J": (91, 60, 65),
    "K": (92, 91, 55), "L": (76, 80, 59), "M": (75, 65, 74), "N": (74, 76, 89), "O": (63, 79, 69),
    "P": (58, 93, 76), "Q": (82, 50, 80), "R": (81, 65, 88), "S": (76, 74, 70), "T": (77, 71, 55),
}  # fmt: skip
EXAMPLE = tuple(Row(tuple(map(float, marks)), {NAME: f"Siswa {letter}"}) for letter, marks in _PUPILS.items())
