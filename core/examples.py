"""The two worked examples, whose columns are also what a new chat starts with."""

from core.schema import Column, Exclusion, Kind, Major, Schema, Unit
from core.table import Row

SEXES = ("L", "P")
STREAMS = ("IPA", "IPS", "Bahasa")

STARTING_SCHEMAS = {
    Kind.CUSTOMERS: Schema(
        Kind.CUSTOMERS,
        (
            Column("umur", 0, unit=Unit.AGE, cuts=(40.0, 50.0)),
            Column("jk", 1, levels=SEXES, unit=Unit.SEX, left_out=Exclusion.PROTECTED),
            Column("skor", 2, cuts=(4.0, 5.0, 6.0)),
        ),
        width=3,
    ),
    Kind.PUPILS: Schema(
        Kind.PUPILS,
        tuple(Column(name, slot, unit=Unit.MARK) for slot, name in enumerate(STREAMS)),
        width=3,
        majors=tuple(Major(name, (slot,)) for slot, name in enumerate(STREAMS)),
    ),
    Kind.GENERAL: Schema(Kind.GENERAL),
}

_CUSTOMERS = (
    ("A", 44, "L", 3.55, True),
    ("B", 52, "P", 4.71, True),
    ("C", 60, "P", 6.56, False),
    ("D", 56, "L", 6.8, False),
    ("E", 51, "L", 6.94, False),
    ("F", 46, "P", 6.52, False),
    ("G", 48, "L", 4.25, True),
    ("H", 58, "P", 5.71, True),
    ("I", 47, "P", 6.05, None),
    ("J", 52, "L", 5.0, None),
)

_PUPILS = {
    "A": (50, 60, 70), "B": (65, 80, 73), "C": (72, 70, 65), "D": (83, 65, 80), "E": (40, 82, 73),
    "F": (95, 71, 85), "G": (60, 74, 96), "H": (75, 75, 92), "I": (83, 55, 70), "J": (91, 60, 65),
    "K": (92, 91, 55), "L": (76, 80, 59), "M": (75, 65, 74), "N": (74, 76, 89), "O": (63, 79, 69),
    "P": (58, 93, 76), "Q": (82, 50, 80), "R": (81, 65, 88), "S": (76, 74, 70), "T": (77, 71, 55),
}  # fmt: skip

EXAMPLE_ROWS = {
    Kind.CUSTOMERS: tuple(
        Row(f"Pelanggan {letter}", (float(age), float(SEXES.index(sex)), score), good)
        for letter, age, sex, score, good in _CUSTOMERS
    ),
    Kind.PUPILS: tuple(Row(f"Siswa {letter}", tuple(map(float, marks))) for letter, marks in _PUPILS.items()),
}
