"""The columns of a school's ledger: who each pupil is, their subjects, and what those count for."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bot.datasets.cells import sex_of
from bot.importing.files.answers import Answers, Topic
from bot.importing.files.classify import summaries
from bot.importing.files.classify.fields import (
    AS_MAJOR,
    IGNORE,
    FileField,
    corrected_role,
    correction,
    label_of,
    one_of_each,
    with_names,
)
from bot.importing.files.classify.rules import Basis, Rule, Verdict, verdict_of
from bot.importing.files.classify.subject_marks import Part, counted
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.majors.exports import RESULT_COLUMNS
from bot.majors.mark_headings import MarkHeading, names_subject, read_heading, shared_prefix
from bot.majors.pupil_fields import SEX_FIELD
from bot.majors.subjects import is_summary, subject_of, sums_up
from bot.reading import ASKS_A_WISH, Role, any_word, heading_key, key, unit_of, unused_name, yes_or_no
from core.data import Column, Exclusion, Kind, Unit, limits

# How an export says what a subject counts for, where its name does not: "Fisika [IPA + Teknik] x2".
TAGGED = re.compile(r"(?P<name>.+?) ?\[(?P<majors>[^\[\]]*)\](?: x(?P<weight>[0-9]+(?:\.[0-9]+)?))?")
_OF_A_PUPIL = (Role.NUMBER, Role.NAME, Role.CLASS, Role.REFERENCE, Role.INTEREST)
_NO_SCORE = any_word(
    "penghasilan, gaji, pendapatan, income, jarak, tanggungan, status, id, kode, tahun, pelanggaran"
)
_OF_A_PLACE = any_word("jurusan, peminatan, paket, keahlian, kompetensi, cadangan, pilihan")
_HIGHEST_SCORE = 1000
_RELIGIONS = 7


def withheld(cells: Cells) -> Verdict | None:
    return Verdict(cells.role, Basis.BOTH) if cells.withheld else None


def score_for_an_interest(cells: Cells) -> Verdict | None:
    """ "Minat: 80" names no major."""
    scored = cells.role is Role.INTEREST and cells.number_share >= 0.5
    return Verdict(Role.VALUE, Basis.CONTENTS, sure=False) if scored else None


def who_it_is(cells: Cells) -> Verdict | None:
    return Verdict(cells.role, Basis.HEADING) if cells.role in _OF_A_PUPIL else None


def wish_in_a_question(cells: Cells) -> Verdict | None:
    """ "Jurusan apa yang kamu minati?", answered by subjects or by a few names."""
    heading = heading_key(cells.label)
    if cells.number_share >= 0.5 or not cells.filled or not ASKS_A_WISH.match(heading):
        return None
    named = cells.share(lambda word: names_subject(word.partition(",")[0])) >= 0.5
    few = (
        cells.distinct <= limits.MAJORS
        and _OF_A_PLACE.search(heading)
        and cells.share(lambda word: yes_or_no(word) is None) > 0.5
    )
    return Verdict(Role.INTEREST, Basis.BOTH) if named or few else None


def sex(cells: Cells) -> Verdict | None:
    is_sex = unit_of(cells.label) is Unit.SEX and cells.share(sex_of) >= 0.5
    return Verdict(Role.FIELD, Basis.BOTH) if is_sex else None


def of_no_use(cells: Cells) -> Verdict | None:
    """A code, a sex in numbers, or a column with no heading."""
    useless = cells.role is not Role.VALUE or not cells.header or unit_of(cells.label) is Unit.SEX
    return Verdict(Role.UNUSED, Basis.HEADING, sure=unit_of(cells.label) is Unit.SEX) if useless else None


def code_for_a_religion(cells: Cells) -> Verdict | None:
    """In a register, "Agama: 2" is a pupil's faith and no mark."""
    coded = (
        cells.numeric
        and bool(cells.filled)
        and cells.numbers.max() <= _RELIGIONS
        and not (cells.numbers % 1).any()
    )
    return (
        Verdict(Role.UNUSED, Basis.BOTH) if coded and heading_key(cells.label).startswith("agama") else None
    )


RULES: tuple[Rule[Cells], ...] = (
    withheld,
    code_for_a_religion,
    score_for_an_interest,
    who_it_is,
    wish_in_a_question,
    sex,
    of_no_use,
)


def pupil_fields(sheet: Sheet, answers: Answers) -> list[FileField]:
    """The sheet's term, if it has one, is that of every subject whose headings name none."""
    places: list[FileField | str] = []
    parts: defaultdict[str, list[Part]] = defaultdict(list)
    prefix = shared_prefix([cells.header[-1] for cells in sheet.columns if cells.header and cells.numeric])
    for index, cells in enumerate(sheet.columns):
        verdict = verdict_of(RULES, cells)
        if verdict.role is not Role.VALUE:
            own = SEX_FIELD if verdict.role is Role.FIELD else None
            places.append(
                FileField(
                    label_of(cells, index),
                    verdict.role,
                    (cells,),
                    own=own,
                    why=verdict.why,
                    sure=verdict.sure,
                )
            )
            continue
        heading = (
            MarkHeading(cells.label) if TAGGED.fullmatch(cells.label) else read_heading(cells.header, prefix)
        )
        label = _subject_that_takes(heading, cells, parts, sheet.columns[index - 1] if index else None)
        places += [] if parts[label] else [label]
        parts[label].append(Part(heading.term, heading.part, cells))
    fields = [_subject(each, parts[each], sheet.term) if isinstance(each, str) else each for each in places]
    for field in [each for each in fields if each.column and not each.tagged]:
        # An export writes "IPA [IPA]" for a subject that has its major's name.
        of_a_major = sheet.exported and any(
            field.label in each.majors for each in fields if each is not field
        )
        if of_a_major or any(rule(field, fields) for rule in summaries.RULES):
            fields[fields.index(field)] = replace(field.left_out(Role.SUMMARY), why=Basis.CONTENTS, sure=True)
    return one_of_each(with_names([_corrected(each, answers) for each in fields], Role.UNUSED), Kind.PUPILS)


@lru_cache(maxsize=1024)
def _identity(label: str) -> str:
    name = tagged["name"] if (tagged := TAGGED.fullmatch(label)) else label
    return subject.identity if (subject := subject_of(name)) else key(name)


def _subject_that_takes(
    heading: MarkHeading, cells: Cells, parts: dict[str, list[Part]], before: Cells | None
) -> str:
    """The same part of the same subject again, for the same pupils, is a second subject of that name."""

    def clashes(other: Part) -> bool:
        same = (other.term, other.words) == (heading.term, heading.part)
        next_test = heading.part and before is not None and before.header == cells.header
        both = other.cells.is_number[other.cells.codes] & cells.is_number[cells.codes]
        return same and not next_test and bool(both.any())

    exact = [label for label in parts if key(TAGGED.sub(r"\g<name>", label)) == key(heading.subject)]
    again = re.compile(rf"{re.escape(_identity(heading.subject))}( [0-9]+)?")
    alike = [label for label in parts if again.fullmatch(_identity(label))]
    # An export's "IPA" is a major's average beside "IPA [IPA]", and the terms are the subject's.
    order = sorted([*exact, *alike], key=lambda label: not TAGGED.fullmatch(label))
    bare = not heading.term and not heading.part
    free = (
        label
        for label in order
        if not any(map(clashes, parts[label])) and not (bare and "[" in label + heading.subject)
    )
    return next(free, None) or unused_name(heading.subject, parts)


def _subject(label: str, parts: list[Part], term: str) -> FileField:
    tagged, subject = TAGGED.fullmatch(label), subject_of(label)
    marks = counted(parts, numbered_terms=not term)
    terms = tuple(each.term for each in marks)
    field = FileField(
        label, Role.VALUE, tuple(each.cells for each in marks or parts[:1]), sure=bool(subject or tagged)
    )
    if marks and (any(terms) or (term and field.sure)):
        field = replace(field, terms=terms if any(terms) else (term,) * len(marks))
    if tagged:
        majors = tuple(filter(None, map(str.strip, tagged["majors"].split("+"))))
        column = replace(_column(tagged["name"], field), weight=float(tagged["weight"] or 1) or 1)
        return replace(field, label=column.name, column=column, majors=majors, tagged=True)
    if subject and marks:
        return replace(field, column=_column(label, field), majors=tuple(filter(None, [subject.major])))
    only_sums = all(each.words and sums_up(" ".join(each.words)) for each in parts)
    if only_sums or (not subject and (is_summary(label) or key(label) in RESULT_COLUMNS)):
        return replace(field.left_out(Role.SUMMARY), sure=True)
    numbers = field.cells[0].numbers
    if (
        not marks
        or not len(numbers)
        or _NO_SCORE.search(heading_key(label))
        or np.median(numbers) > _HIGHEST_SCORE
    ):
        return replace(field.left_out(Role.UNUSED), why=Basis.CONTENTS)
    return replace(field, column=_column(label, field), why=Basis.NONE)


def _column(name: str, field: FileField) -> Column:
    """A score that is no subject's and lies partly outside 0-100, such as an IQ, is not held to that."""
    numbers = np.concatenate([cells.numbers for cells in field.cells])
    is_mark = subject_of(name) or ((numbers > 100) | (numbers < 0)).sum() <= 0.2 * len(numbers)
    return Column(name, 0, unit=Unit.MARK if is_mark else Unit.PLAIN)


def _corrected(field: FileField, answers: Answers) -> FileField:
    said = correction(answers, field)
    if not said:
        return field
    field = replace(field, why=Basis.ANSWER, sure=True)
    if corrected_role(said, field.role) is not Role.VALUE:
        return field.left_out(corrected_role(said, field.role))
    column = field.column or _column(field.label, field)
    field = replace(
        field,
        role=Role.VALUE,
        column=replace(column, left_out=Exclusion.SWITCHED_OFF if said == IGNORE else None),
    )
    if not said.startswith(AS_MAJOR):
        subject = subject_of(field.label)
        return replace(field, majors=field.majors or tuple(filter(None, [subject and subject.major])))
    majors = tuple(filter(None, [said.removeprefix(AS_MAJOR)]))
    return replace(field, majors=majors, chosen=answers.is_fresh(Topic.COLUMN, key(field.label)))
