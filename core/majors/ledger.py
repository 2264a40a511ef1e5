"""A school's ledger: its majors, what it records of each pupil, and the worked example."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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


# The majors that a pupil asks for, first choice first.
INTEREST = Fact[tuple[str, ...]]("interest", tuple[str, ...], ())
# A counsellor's own placement.
PLACEMENT = Fact("placement", str, "")


@dataclass(frozen=True)
class PupilSchema(Schema):
    kind = Kind.PUPILS
    facts = (INTEREST, PLACEMENT)

    majors: tuple[Major, ...] = ()
    # Each term's marks, under their subject's name. The subject's own column holds their mean.
    terms: tuple[Column, ...] = ()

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
        return replace(super().without(column), terms=terms).with_subject(column.slot, [])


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
