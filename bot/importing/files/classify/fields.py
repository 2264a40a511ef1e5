"""What a file says about each person, column by column, and the user's corrections to that."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

from bot.datasets.fields import Field
from bot.datasets.kinds import DESCRIBED
from bot.datasets.lookup import column_named
from bot.importing.files.answers import Answers, Topic
from bot.importing.files.classify.rules import Basis
from bot.importing.files.column import Cells
from bot.reading import OF_ONE_LOAN, Role, any_word, key, without_unit
from core.data import Column, Kind, Schema

# Corrections to a column, beside a `Role`'s value.
AS_NUMBER, AS_CATEGORY, AS_MAJOR = "as number", "as category", "major:"
# In place of a term, for marks that stand beside the terms'.
EXAMS = "*"
USE, IGNORE = "use", "ignore"
# A file has one of each of these; a second is not stored.
_SINGLE = (Role.NUMBER, Role.NAME, Role.CLASS, Role.REFERENCE, Role.OUTCOME, Role.DECISION)
_ENOUGH_TO_TELL = 8
_OWN_NAME = any_word("nama(?! (usaha|toko)), name, nis, nipd, induk")


@dataclass(frozen=True, eq=False)
class FileField:
    """One thing that the file says about each person. A subject may be the mean of several columns."""

    label: str
    role: Role
    cells: tuple[Cells, ...]
    # For a value: the column that it becomes where the dataset has none like it.
    column: Column | None = None
    # For a subject: the majors that it counts for, whether an export's heading says so, and
    # whether the user has just said so.
    majors: tuple[str, ...] = ()
    tagged: bool = False
    chosen: bool = False
    # Whether no other column of the file has the same heading but for its unit.
    sole: bool = True
    # For `Role.FIELD`: which of its kind's fields it is.
    own: Field[Any] | None = None
    why: Basis = Basis.HEADING
    # Whether it is known what the column means.
    sure: bool = True
    # For a subject: the term of each of `cells`, or none at all.
    terms: tuple[str, ...] = ()

    def column_in(self, schema: Schema) -> Column | None:
        """The dataset's column that this is. "Gaji/bulan" and "Gaji/tahun" are not one in two units."""
        per = "/" in self.label
        return self.column and column_named(schema, self.column.name, any_unit=self.sole and not per)

    @property
    def stored_terms(self) -> list[str]:
        """None where the subject's mark is more than the mean of its terms."""
        return [] if EXAMS in self.terms else list(dict.fromkeys(filter(None, self.terms)))

    @property
    def correctable(self) -> bool:
        return not self.cells[0].withheld

    def left_out(self, role: Role) -> "FileField":
        return replace(self, role=role, column=None, majors=(), terms=())


def label_of(cells: Cells, index: int) -> str:
    return cells.label or f"Kolom {index + 1}"


def correction(answers: Answers, field: FileField) -> str:
    """A column may be called by the lowest of its headings alone."""
    names = [field.label, *(field.cells[0].header[-1:] if len(field.cells) == 1 else ())]
    said = (answers.get(Topic.COLUMN, key(name)) for name in names if field.correctable)
    return next(filter(None, said), "")


def corrected_role(said: str, role: Role) -> Role:
    if said == IGNORE:
        return role if role is Role.VALUE else Role.UNUSED
    return next((each for each in Role if each == said), Role.VALUE) if said else role


def own_field(kind: Kind, label: str) -> Field[Any] | None:
    """A column that Timbang exports for one of the kind's fields comes back as that field."""
    return next(
        (
            own
            for own in DESCRIBED[kind].fields
            if own.heading and not own.role and key(own.heading) == key(label)
        ),
        None,
    )


def with_names(fields: list[FileField], among: Role) -> list[FileField]:
    """Where no heading says "Nama", the first text that differs from row to row is taken for it."""

    def could(field: FileField) -> bool:
        cells = field.cells[0]
        # Of a few rows, any category differs from row to row.
        enough = (
            among is not Role.VALUE or cells.role is Role.IDENTIFIER or len(cells.codes) >= _ENOUGH_TO_TELL
        )
        unlike = cells.number_share < 0.2 and cells.distinct > (0.8 if among is Role.VALUE else 0.6) * len(
            cells.codes
        )
        return field.role is among and not field.sure and field.why is not Basis.ANSWER and enough and unlike

    names = None if any(field.role is Role.NAME for field in fields) else next(filter(could, fields), None)
    return [
        replace(field.left_out(Role.NAME), why=Basis.CONTENTS) if field is names else field
        for field in fields
    ]


def one_of_each(fields: list[FileField], kind: Kind) -> list[FileField]:
    """One field for each role that allows only one: the user's choice, or else the first."""
    fields = [
        replace(field.left_out(Role.FIELD), own=own)
        if (own := own_field(kind, field.label)) and field.why is not Basis.ANSWER
        else field
        for field in fields
    ]
    stems = Counter(without_unit(field.label) for field in fields)
    fields = [replace(field, sole=stems[without_unit(field.label)] == 1) for field in _distinct(fields, kind)]
    chosen = sorted(
        fields,
        key=lambda field: (
            field.why is not Basis.ANSWER,
            not field.cells[0].filled,
            not _is_preferred(key(field.label)),
        ),
    )
    kept = {role: next((field for field in chosen if field.role is role), None) for role in _SINGLE}
    return [
        field if kept.get(field.role, field) is field else field.left_out(Role.UNUSED) for field in fields
    ]


def _is_preferred(heading: str) -> bool:
    """A loan's number over its member's, who may have several; "Nama" over "Anggota"; NIS over "id"."""
    return bool(OF_ONE_LOAN.search(heading) or _OWN_NAME.search(heading))


def _distinct(fields: list[FileField], kind: Kind) -> Iterator[FileField]:
    """Two spellings of one name in one file, such as MTK and Matematika, are two columns."""
    seen = set()
    for field in fields:
        if field.column:
            names = chain([field.column.name], (f"{field.column.name} {number}" for number in count(2)))
            name = next(name for name in names if DESCRIBED[kind].identity(name) not in seen)
            seen.add(DESCRIBED[kind].identity(name))
            field = replace(field, column=replace(field.column, name=name))
        yield field
