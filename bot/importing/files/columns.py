"""How each column of a sheet is read. What pupils' and customers' files have in common is here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

import numpy as np

from bot.datasets.fields import Field
from bot.datasets.kinds import DESCRIBED
from bot.datasets.lookup import column_named
from bot.importing.files.answers import Answers, Topic
from bot.importing.files.draft import Cells, Sheet
from bot.reading import OF_ONE_LOAN, Role, any_word, key, role_of, without_unit
from core.data import Column, Kind, Schema, limits

# Corrections to a column, beside a `Role`'s value.
AS_NUMBER, AS_CATEGORY, AS_MAJOR = "as number", "as category", "major:"
# A file has one of each of these; a second is not stored.
_SINGLE = (Role.NUMBER, Role.NAME, Role.CLASS, Role.REFERENCE, Role.OUTCOME, Role.DECISION)
_OWN_NAME = any_word("nama(?! (usaha|toko)), name")
_NUMERIC_SHARE = 0.8
_ENOUGH_TO_TELL = 30


@dataclass(frozen=True)
class FileField:
    """One thing that the file says about each person. A subject may be the mean of several columns."""

    label: str
    role: Role
    cells: tuple[Cells, ...]
    # For a value: the column that it becomes where the dataset has none like it.
    column: Column | None = None
    # For a subject: the majors that it counts for, and whether the file or the user said so.
    majors: tuple[str, ...] = ()
    chosen: bool = False
    # Whether no other column of the file has the same heading but for its unit.
    sole: bool = True
    # For `Role.FIELD`: which of its kind's fields it is.
    own: Field[Any] | None = None

    def column_in(self, schema: Schema) -> Column | None:
        """The dataset's column that this is. "Gaji/bulan" and "Gaji/tahun" are not one in two units."""
        per = "/" in self.label
        return self.column and column_named(schema, self.column.name, any_unit=self.sole and not per)

    @property
    def correctable(self) -> bool:
        return not self.cells[0].withheld

    def left_out(self, role: Role) -> "FileField":
        return replace(self, role=role, column=None, majors=())


def label_of(cells: Cells, index: int) -> str:
    return cells.label or f"Kolom {index + 1}"


def plain_role(cells: Cells) -> Role:
    if cells.withheld:
        return Role(cells.withheld)
    role = role_of(cells.label) if cells.header else Role.VALUE
    return role_of(cells.header[-1]) if role in (Role.VALUE, Role.IDENTIFIER) and cells.header else role


def correction(answers: Answers, label: str) -> str:
    return answers.get(Topic.COLUMN, key(label)) or ""


def corrected_role(answers: Answers, label: str, role: Role) -> Role:
    said = correction(answers, label)
    if not said:
        return role
    return next((each for each in Role if each == said), Role.VALUE)


def is_numeric(cells: Cells) -> bool:
    return cells.number_share >= _NUMERIC_SHARE or not cells.filled


def identifies(cells: Cells) -> bool:
    """A running number, or text that differs for nearly everyone."""
    rows = len(cells.codes)
    if is_numeric(cells):
        numbers = cells.readings[1][cells.codes]
        return rows >= _ENOUGH_TO_TELL and bool((np.diff(numbers) == 1).all())
    distinct = len(cells.texts)
    return distinct > limits.LEVELS or (rows >= _ENOUGH_TO_TELL and distinct > 0.8 * rows)


def looks_like_names(cells: Cells) -> bool:
    return not is_numeric(cells) and cells.number_share < 0.2 and len(cells.texts) > 0.6 * len(cells.codes)


def one_of_each(fields: list[FileField], kind: Kind, answers: Answers) -> list[FileField]:
    """One field for each role that allows only one: the user's choice, or else the first."""
    fields = [_as_own(field, kind, answers) for field in fields]
    stems = Counter(without_unit(field.label) for field in fields)
    fields = [replace(field, sole=stems[without_unit(field.label)] == 1) for field in _distinct(fields, kind)]
    chosen = sorted(
        fields, key=lambda field: (not correction(answers, field.label), not _is_preferred(key(field.label)))
    )
    kept = {role: next((field for field in chosen if field.role is role), None) for role in _SINGLE}
    return [
        field if kept.get(field.role, field) is field else field.left_out(Role.UNUSED) for field in fields
    ]


def _as_own(field: FileField, kind: Kind, answers: Answers) -> FileField:
    """A column that Timbang exports for one of the kind's fields comes back as that field."""
    for own in DESCRIBED[kind].fields:
        if not own.role and key(own.heading) == key(field.label) and not correction(answers, field.label):
            return replace(field.left_out(Role.FIELD), own=own)
    return field


def _is_preferred(heading: str) -> bool:
    """A loan's number over its member's, who may have several; "Nama" over "Anggota" or a shop's name."""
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


def with_header(sheet: Sheet, names: list[str]) -> Sheet:
    columns = [
        replace(cells, header=(name,) if name else ())
        for cells, name in zip(sheet.columns, names, strict=True)
    ]
    return replace(sheet, columns=columns)
