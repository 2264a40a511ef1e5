"""The columns of a school's ledger: subjects, their sub-columns, and the majors they count for."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from bot.importing.files.answers import Answers
from bot.importing.files.columns import (
    AS_MAJOR,
    FileField,
    corrected_role,
    correction,
    label_of,
    looks_like_names,
    one_of_each,
    plain_role,
)
from bot.importing.files.draft import Cells, Sheet
from bot.majors.exports import RESULT_COLUMNS
from bot.majors.subjects import VARIANT, finality, is_summary, split_part, subject_of
from bot.reading import Role, key, unused_name
from core.data import Column, Kind, Unit
from core.majors.marks import known_mean

# How an export says what a subject counts for, where its name does not: "Fisika [IPA + Teknik] x2".
_TAGGED = re.compile(r"(?P<name>.+?) ?\[(?P<majors>[^\[\]]*)\](?: x(?P<weight>[0-9]+(?:\.[0-9]+)?))?")
_NOT_IN_LEDGERS = (Role.DECISION, Role.DECISION_AUTHOR, Role.DECISION_CHANCE, Role.DECISION_DATE)
# The headings that tell one of a subject's columns from the others.
Part = tuple[str, ...]


def counts_as_subject(cells: Cells) -> bool:
    named = any(subject_of(part) or _TAGGED.fullmatch(part) for part in cells.header)
    return named and cells.number_share >= 0.5


def pupil_fields(sheet: Sheet, answers: Answers) -> list[FileField]:
    fields: list[FileField] = []
    parts: defaultdict[str, list[tuple[Part, Cells]]] = defaultdict(list)
    for index, cells in enumerate(sheet.columns):
        role = plain_role(cells)
        if role is not Role.VALUE or not cells.header:
            label = label_of(cells, index)
            role = Role.UNUSED if role in (Role.VALUE, *_NOT_IN_LEDGERS) else role
            fields.append(_corrected(FileField(label, role, (cells,)), answers))
            continue
        label, part = _subject_and_part(cells.header)
        # The same heading again, with nothing to make it a part, is a second subject of that name.
        if any(part == seen for seen, _ in parts[label]) and not part:
            label = unused_name(label, parts)
        if not parts[label]:
            fields.append(FileField(label, Role.VALUE, ()))
        parts[label].append((part, cells))
    fields = [
        field if field.cells else _corrected(_subject(field.label, parts[field.label]), answers)
        for field in fields
    ]
    return one_of_each(_without_averages(_with_names(fields, answers), answers), Kind.PUPILS, answers)


def _subject_and_part(header: tuple[str, ...]) -> tuple[str, Part]:
    levels = [level for level, text in enumerate(header) if subject_of(text)]
    if not levels:
        summary = any(map(is_summary, header[:1]))
        # "Kelompok A" over "Robotika" names a group; "Robotika" over "UTS" names a subject.
        has_part = len(header) > 1 and (
            summary or split_part(f"IPA {header[-1]}")[1] or is_summary(header[-1])
        )
        return (header[0], tuple(map(key, header[1:]))) if has_part else (header[-1], ())
    name, part = split_part(header[levels[-1]])
    others = [text for level, text in enumerate(header) if level not in levels]
    variants = [text for text in others if VARIANT.fullmatch(key(text)) and text in header[levels[-1] :]]
    # A group above the subject, such as "Semester 1", splits it as one below does.
    words = (part, *(key(text) for text in others if text not in variants))
    return " ".join([name, *variants]), tuple(filter(None, words))


def _mark_columns(label: str, parts: list[tuple[Part, Cells]]) -> list[Cells]:
    """Those whose mean is the subject's mark: its final marks, or else its parts, or else their average."""
    # A heading over all of them, such as "Nilai Rapor", does not tell them apart.
    common = set.intersection(*(set(part) for part, _ in parts)) if len(parts) > 1 else set()
    marks = [
        (" ".join(text for text in part if text not in common), cells)
        for part, cells in parts
        if cells.number_share >= 0.5 or not cells.filled or (subject_of(label) and not part)
    ]
    plain = [(part, cells) for part, cells in marks if not is_summary(part) or _is_final(part)]
    all_parts = " ".join(part for part, _ in marks)
    ranks = [finality(part, all_parts) if cells.filled else 0 for part, cells in plain]
    best = [cells for (_, cells), rank in zip(plain, ranks, strict=True) if rank == max(ranks)]
    return best or [cells for part, cells in marks if "rata" in part]


def _is_final(part: str) -> bool:
    """Such as "Nilai Akhir" and "Rata-rata Rapor", but not "KKM Rapor"."""
    return bool(finality(part, "")) and not is_summary(re.sub(r"\b(rata|rerata|nilai|na|nr)\b", "", part))


def _subject(label: str, parts: list[tuple[Part, Cells]]) -> FileField:
    tagged = _TAGGED.fullmatch(label)
    subject = subject_of(label)
    marks = _mark_columns(label, parts)
    field = FileField(label, Role.VALUE, tuple(marks) or (parts[0][1],))
    if tagged:
        majors = tuple(filter(None, map(str.strip, tagged["majors"].split("+"))))
        column = replace(_column(tagged["name"], field), weight=float(tagged["weight"] or 1) or 1)
        return replace(field, label=column.name, column=column, majors=majors, chosen=True)
    if not subject and (is_summary(label) or key(label) in RESULT_COLUMNS):
        return field.left_out(Role.SUMMARY)
    if not marks or (not subject and not any(cells.filled for cells in field.cells)):
        return field.left_out(Role.UNUSED)
    return replace(
        field, column=_column(label, field), majors=(subject.major,) if subject and subject.major else ()
    )


def _column(name: str, field: FileField) -> Column:
    """A score that is no subject's and lies mostly above 100, such as an IQ, is not held to 0-100."""
    numbers = np.concatenate([cells.rough_numbers() for cells in field.cells])
    is_mark = subject_of(name) or (numbers > 100).sum() <= 0.2 * np.isfinite(numbers).sum()
    return Column(name, 0, unit=Unit.MARK if is_mark else Unit.PLAIN)


def _corrected(field: FileField, answers: Answers) -> FileField:
    said = correction(answers, field.label)
    if said.startswith(AS_MAJOR):
        majors = tuple(filter(None, [said.removeprefix(AS_MAJOR)]))
        column = field.column or _column(field.label, field)
        return replace(field, role=Role.VALUE, column=column, majors=majors, chosen=True)
    return field.left_out(corrected_role(answers, field.label, field.role)) if said else field


def _with_names(fields: list[FileField], answers: Answers) -> list[FileField]:
    if any(field.role is Role.NAME for field in fields):
        return fields
    unused = (field for field in fields if field.role is Role.UNUSED and not correction(answers, field.label))
    names = next((field for field in unused if looks_like_names(field.cells[0])), None)
    return [field.left_out(Role.NAME) if field is names else field for field in fields]


def _without_averages(fields: list[FileField], answers: Answers) -> list[FileField]:
    """A column named for a major that only repeats the mean of its subjects is no subject itself."""

    def marks(field: FileField) -> np.ndarray:
        return known_mean(np.array([cells.rough_numbers() for cells in field.cells]).T)

    def is_average(field: FileField) -> bool:
        if field.column is None or field.chosen:
            return False
        subjects = [
            other for other in fields if other is not field and key(field.label) in map(key, other.majors)
        ]
        if any(other.chosen and not correction(answers, other.label) for other in subjects):
            return True
        mean = known_mean(np.array(list(map(marks, subjects))).T) if subjects else None
        return (
            mean is not None
            and np.isclose(mean, marks(field), rtol=0, atol=0.051, equal_nan=True).mean() > 0.7
        )

    return [field.left_out(Role.SUMMARY) if is_average(field) else field for field in fields]
