"""Columns that hold the marks of more than one subject, or whose subject stands somewhere else."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.tables.titles import subject_in
from bot.majors.mark_headings import (
    MARK_AND_GRADE,
    VARIANT,
    alternatives,
    is_part,
    names_subject,
    read_heading,
    split_part,
    subject_and_mark,
)
from bot.majors.pupil_fields import stream_of
from bot.majors.subjects import shared_by, subject_of
from bot.reading import Role, heading_key, key
from core.data import Bools, limits

_SUBJECT_HEADING = re.compile(
    r"(nama |kode |kd |id )?(mapel|matpel|mata pelajaran|pelajaran|subject)( name| id)?"
)


def names_subjects(cells: Cells) -> bool:
    """Whether its cells say which subject a mark is of. "IPA" and "IPS" alone are streams."""
    if cells.withheld or not cells.header or not 0 < cells.distinct <= limits.COLUMNS:
        return False
    if _SUBJECT_HEADING.fullmatch(heading_key(cells.header[-1])):
        return True
    if cells.numeric or cells.role in (Role.NAME, Role.CLASS):
        return False
    return (
        cells.share(names_subject) >= 0.5
        and cells.share(lambda word: names_subject(word) and not _is_stream(word)) > 0
    )


def _is_stream(word: str) -> bool:
    return all(stream_of(each) or each.isdigit() for each in heading_key(word).split())


def naming_column(columns: Sequence[Cells]) -> Cells | None:
    """A subject's name rather than its code."""
    return max(
        filter(names_subjects, columns),
        key=lambda cells: (cells.share(names_subject), cells.share(lambda word: len(word) > 4)),
        default=None,
    )


def holds_marks(cells: Cells) -> bool:
    if not cells.header and cells.counts_up:
        return False
    return cells.role is Role.VALUE and cells.number_share >= 0.5 and bool(np.median(cells.numbers) <= 100)


def subject_called(word: str, naming: Cells) -> str:
    """A code is no name by itself."""
    return word if re.search(r"[^\W\d_]", word) else f"{naming.label} {word}"


def marks_with_their_grade(sheet: Sheet) -> Sheet:
    """ "85 (B)" and "85 (Baik)" are 85."""

    def plain(cells: Cells) -> Cells:
        if not any(map(names_subject, cells.header)) or not cells.share(MARK_AND_GRADE.fullmatch):
            return cells
        return Cells.of(cells.header, [MARK_AND_GRADE.sub(r"\1", word) for word in cells.by_row()])

    return replace(sheet, columns=list(map(plain, sheet.columns)))


def subject_and_mark_in_one_cell(sheet: Sheet) -> Sheet:
    """ "Kimia 85" becomes two columns, one that names the subject and one that holds its mark."""
    columns = []
    for cells in sheet.columns:
        if cells.share(subject_and_mark) < 0.5:
            columns.append(cells)
            continue
        pairs = [subject_and_mark(word) or ("", "") for word in cells.words]
        for header, words in zip((("Mapel",), ()), zip(*pairs, strict=True), strict=True):
            columns.append(Cells.of(header, [words[code] for code in cells.codes.tolist()]))
    return replace(sheet, columns=columns)


def subject_with_its_topic(sheet: Sheet) -> Sheet:
    """In a log of marks, "Matematika (Pecahan)" is one more mark in Matematika."""

    def bare(word: str) -> str:
        name, _, topic = word.partition("(")
        return name.strip() if subject_of(name) and not VARIANT.search(key(topic)) else word

    columns = [
        Cells.of(cells.header, list(map(bare, cells.by_row())))
        if names_subjects(cells) and "(" in "".join(cells.texts)
        else cells
        for cells in sheet.columns
    ]
    return replace(sheet, columns=columns)


def subject_in_a_cell(sheet: Sheet) -> Sheet:
    """A cell names a pupil's elective, and the next cells hold its marks."""
    columns: list[Cells] = []
    headed = any(holds_marks(each) and any(map(names_subject, each.header)) for each in sheet.columns)
    # In a list of one subject a row, the mark may stand anywhere.
    everywhere = None if headed else naming_column(sheet.columns)
    naming = everywhere
    for cells in sheet.columns:
        if naming and holds_marks(cells) and _belongs(cells, naming):
            part = tuple(
                each
                for each in cells.header
                if each not in naming.header and (len(cells.header) > 1 or is_part(each))
            )
            # "Nilai 2" is the second elective's mark, and no second part of it.
            part = tuple(re.sub(r"\W*[0-9]+$", "", each) or each for each in part)
            for word in dict.fromkeys(word for word, _ in naming.sample):
                columns.append(
                    cells.only(naming.rows_with(word.__eq__), (subject_called(word, naming), *part))
                )
            continue
        is_code = everywhere is not None and cells.determines(everywhere)
        naming = cells if names_subjects(cells) and not is_code else everywhere
        columns.append(cells)
    return replace(sheet, columns=columns)


def _belongs(cells: Cells, naming: Cells) -> bool:
    if (
        len(cells.header) > 1
        and cells.header[0] == naming.header[0]
        and not any(map(names_subject, cells.header))
    ):
        return True
    own = [each for each in cells.header if each not in naming.header]
    rest = heading_key(" ".join(own)).replace(heading_key(naming.label), "").strip()
    is_total = (
        re.search(r"\b(rata|rerata|jumlah|total|rank\w*|peringkat|semester|smt)\b", rest)
        and len(cells.header) == 1
    )
    return not is_total and (
        not rest or is_part(rest) or bool(re.fullmatch(r"(nilai )?(lm|lintas)\b.*", rest))
    )


def subject_by_stream(sheet: Sheet) -> Sheet:
    """ "Kimia / Ekonomi" is Kimia for a pupil of X MIPA 1."""
    columns = []
    for cells in sheet.columns:
        subjects = alternatives(cells.header) if holds_marks(cells) else []
        part = tuple(split_part(each)[1] if names_subject(each) else each for each in cells.header)
        left = np.ones(len(cells.codes), dtype=bool)
        for subject in subjects:
            name, stream = _without_stream(subject)
            if (theirs := _of_stream(sheet, stream) & left).any():
                columns.append(cells.only(theirs, (name, *filter(None, part))))
                left &= ~theirs
        if not subjects:
            columns.append(cells)
        elif (left & cells.present).any():
            columns.append(cells.only(left, (" / ".join(subjects), *filter(None, part))))
    return replace(sheet, columns=columns)


def _without_stream(subject: str) -> tuple[str, str]:
    """The stream is the one in its brackets, or else the one that the subject counts for."""
    found = re.fullmatch(r"(.+?) ?\((.+)\)", subject)
    if found and (stream := stream_of(found[2])):
        return found[1], stream
    return subject, key(shared_by(subject)[0].major or "")


def _of_stream(sheet: Sheet, stream: str) -> Bools:
    def streams(text: str) -> set[str]:
        return set(filter(None, map(stream_of, heading_key(text).split())))

    telling = (
        cells
        for cells in sheet.columns
        if (cells.role is Role.CLASS or re.search("jurusan|peminatan|program", key(cells.label)))
        and cells.share(streams) > 0.5
    )
    if cells := next(telling, None):
        return cells.rows_with(lambda word: streams(word) == {stream})
    if known := streams(sheet.class_name) or streams(sheet.name):
        return np.full(len(sheet.row_numbers), known == {stream})
    # A pupil's "lintas minat" is of the other stream.
    crossing = [cells for cells in sheet.columns if "lintas" in key(cells.label) and names_subjects(cells)]
    ours, others = (
        np.any(
            [each.rows_with(partial(_counts_for, major)) for each in crossing]
            or [np.zeros(len(sheet.row_numbers), dtype=bool)],
            axis=0,
        )
        for major in (stream, {"ipa": "ips", "ips": "ipa"}.get(stream, stream))
    )
    return np.asarray(others & ~ours)


def _counts_for(major: str, word: str) -> bool:
    return bool((subject := subject_of(word)) and key(subject.major or "-") == major)


def subject_in_the_title(sheet: Sheet) -> Sheet:
    """One teacher's list: its columns are the parts of one subject."""
    subject = sheet.subject or subject_in(sheet.name, bare=True)
    named = any(subject_of(read_heading(cells.header).subject) for cells in sheet.columns if cells.header)
    # A sheet "IPA" more often holds a stream's pupils.
    if not subject or named or (not sheet.subject and stream_of(subject)):
        return sheet
    columns = [
        replace(cells, header=(subject, *cells.header)) if holds_marks(cells) and cells.header else cells
        for cells in sheet.columns
    ]
    return replace(sheet, columns=columns, subject=subject)


def unheaded_part(sheet: Sheet) -> Sheet:
    """A column of marks with no heading lies under the merged one to its left.

    After named parts, and always between the lowest and the highest of them, it is their final mark.
    """
    columns: list[Cells] = []
    for at, cells in enumerate(sheet.columns):
        before = columns[-1].header if columns else ()
        level = max((level for level, each in enumerate(before) if names_subject(each)), default=-1)
        if not cells.header and level >= 0 and holds_marks(cells):
            top = before[: level + 1]
            parts = np.array([each.rough_numbers() for each in columns if each.header[: level + 1] == top])
            own = cells.rough_numbers()
            within = (np.fmin.reduce(parts) - 0.5 <= own) & (own <= np.fmax.reduce(parts) + 0.5)
            if len(parts) > 1 and within[cells.present].mean() > 0.9:
                cells = replace(cells, header=(*top, "NA"))
            # Past the last heading it is more likely a total, or a rank.
            elif any(each.header and names_subject(each.header[0]) for each in sheet.columns[at:]) or _pairs(
                columns
            ):
                cells = replace(cells, header=(*top, f"nilai {len(parts) + 1}"))
        columns.append(cells)
    return replace(sheet, columns=columns)


def _pairs(columns: list[Cells]) -> bool:
    """Whether the subject before the last has more columns than the last has so far."""
    tops = [each.header[0] for each in columns if each.header and names_subject(each.header[0])]
    counts = [tops.count(each) for each in dict.fromkeys(tops)]
    return len(counts) > 1 and counts[-2] > counts[-1]
