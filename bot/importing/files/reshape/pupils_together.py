"""A pupil who takes several rows: one a subject, one a term, or one each for knowledge and skill."""

import re
from dataclasses import replace

import numpy as np

from bot.importing.files.column import NO_ROW, Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.grid.cells import WIDEST_LEDGER
from bot.importing.files.reshape.marks_apart import holds_marks, names_subjects, naming_column, subject_called
from bot.majors import terms
from bot.majors.mark_headings import is_part, names_subject
from bot.reading import Role, heading_key
from core.data import Bools, Ints

_TERM_HEADING = re.compile(rf"(id |kode )?({terms.SEMESTER})( ke| id)?")
_ASPECT_HEADING = re.compile(
    r"(tahun|thn|th)( ajaran| pelajaran)?|ta|tp|tapel|tingkat|aspek|ki|jenis( \w+)?|tipe"
)
_FEW = 24


def transposed(sheet: Sheet) -> Sheet:
    """Subjects run down the side, and the pupils' names across the top."""
    naming = next(filter(names_subjects, sheet.columns[:2]), None)
    marks = [
        cells for cells in sheet.columns if holds_marks(cells) and cells.header and not is_part(cells.label)
    ]
    if not naming or sheet.with_role(Role.NAME) or len(marks) < 2 or naming.distinct < len(naming.codes):
        return sheet
    lines = zip(naming.by_row(), zip(*(cells.as_given() for cells in marks), strict=True), strict=True)
    columns = [Cells.of((subject,), line) for subject, line in lines]
    return replace(
        sheet,
        columns=[Cells.of(("Nama",), [cells.header[-1] for cells in marks]), *columns],
        row_numbers=np.full(len(marks), sheet.row_numbers[0]),
        shifted=np.zeros(len(marks), dtype=bool),
    )


def term_in_a_column(sheet: Sheet) -> Sheet:
    """The same in every row, as an app exports it."""
    same = next((cells for cells in sheet.columns if cells.distinct == 1 and _is_term(cells)), None)
    if same is None:
        return sheet
    return replace(sheet, term=terms.term_in(_heading(same, same.sample[0][0])) or sheet.term)


def rows_of_one_pupil(sheet: Sheet) -> Sheet:
    """Each of a pupil's rows becomes columns of its own, headed by what tells it from their others."""
    person = _people(sheet)
    if person is None or person.max() + 1 == len(person):
        return sheet
    naming = naming_column(
        [each for each in sheet.columns if names_subjects(each) and not _is_own(each, person)]
    )
    headed = any(holds_marks(each) and any(map(names_subject, each.header)) for each in sheet.columns)
    if (headed or not naming) and np.median(np.bincount(person)) < 2:
        return sheet
    telling = [each for each in sheet.columns if each is not naming and _tells_rows_apart(each)]
    telling = [each for each in telling if not _is_own(each, person) or _is_term(each)]
    if not naming and not any(not _is_own(each, person) for each in telling) and not _continued(sheet).any():
        return sheet
    lines = _lines([*filter(None, [naming]), *telling], person, naming)
    columns = []
    for cells in (each for each in sheet.columns if each is not naming and each not in telling):
        is_mark = holds_marks(cells) and not (naming and _is_own(cells, person) and not is_part(cells.label))
        if not is_mark or (
            not naming and not any(map(names_subject, cells.header)) and _is_own(cells, person)
        ):
            columns.append(cells.at(_first(person, cells.present | bool(cells.withheld))))
        else:
            columns += _spread(cells, lines, person)
    classes = [each for each in telling if each.role is Role.CLASS]
    # A pupil's class is the latest.
    columns += [each.at(len(person) - 1 - _first(person[::-1], each.present[::-1])) for each in classes[:1]]
    first = _first(person, np.ones(len(person), dtype=bool))
    shifted = np.bincount(person, sheet.shifted) > 0
    return replace(sheet, columns=_by_subject(columns), row_numbers=sheet.row_numbers[first], shifted=shifted)


def _continued(sheet: Sheet) -> Bools:
    """The rows with no name of their own, if nearly every named row has some under it."""
    names = sheet.with_role(Role.NAME)
    if names is None:
        return np.zeros(len(sheet.row_numbers), dtype=bool)
    # The second line of a name's cell may be its NIS.
    named = names.rows_with(lambda word: word and not re.fullmatch(r"(?i)(nisn?\W*)?[0-9][0-9 /.]{3,}", word))
    if numbers := sheet.with_role(Role.NUMBER):
        named |= numbers.present & (np.diff(numbers.rough_numbers(), prepend=0) != 0)
    regular = named[0] and (np.diff(np.flatnonzero(np.append(named, True))) > 1).mean() >= 0.8
    return ~named & bool(regular)


def _people(sheet: Sheet) -> Ints | None:
    """For each row, its pupil's place in order of first sight."""
    names = sheet.with_role(Role.NAME)
    # Most ledgers need no closer look: each row has a name of its own.
    if names and names.odd.sum() == len(names.codes):
        return None
    if (continued := _continued(sheet)).any():
        return np.cumsum(~continued) - 1
    who = [each for each in map(sheet.with_role, (Role.NAME, Role.REFERENCE)) if each and each.filled]
    # A number that differs in every row is the row's, and not its pupil's.
    who = [each for each in who if each.role is Role.NAME or each.distinct < each.filled]
    numbers = [
        each for each in sheet.columns if each.withheld and re.search("nis|siswa|nik", each.label.lower())
    ]
    who += numbers[:1]
    if len(who) == 1 and who[0].role is Role.NAME:
        who += filter(None, [sheet.with_role(Role.CLASS)])
    return _groups(who) if who else None


def _groups(columns: list[Cells]) -> Ints:
    """The same for rows that are alike in these columns, counted in order of first sight."""
    alike = np.zeros(len(columns[0].codes), dtype=np.int64)
    for cells in columns:
        spelled = np.unique([word.casefold() for word in cells.words], return_inverse=True)[1]
        own = cells.codes if cells.withheld else spelled[cells.codes]
        _, first, alike = np.unique(alike * len(cells.texts) + own, return_index=True, return_inverse=True)
    return np.asarray(first.argsort().argsort()[alike])


def _first(person: Ints, rows: Bools) -> Ints:
    """Each pupil's first of these rows, or `NO_ROW`."""
    found = np.full(person.max() + 1, NO_ROW)
    chosen = np.flatnonzero(rows)[::-1]
    found[person[chosen]] = chosen
    return found


def _is_own(cells: Cells, person: Ints) -> bool:
    """Whether it says one thing of each pupil."""
    same = cells.codes == cells.codes[_first(person, cells.present)[person]]
    return bool((same | ~cells.present).all())


def _is_term(cells: Cells) -> bool:
    by_heading = cells.header and _TERM_HEADING.fullmatch(heading_key(cells.header[-1]))
    return bool(by_heading) or cells.share(terms.term_in) > 0.5


def _tells_rows_apart(cells: Cells) -> bool:
    if not 0 < cells.distinct <= _FEW:
        return False
    aspects = not cells.numeric and cells.share(lambda word: is_part(word) and word not in "ABCDES") > 0.8
    return (
        _is_term(cells)
        or aspects
        or cells.role is Role.CLASS
        or bool(_ASPECT_HEADING.fullmatch(heading_key(cells.label)) and "kelamin" not in cells.label.lower())
    )


def _lines(telling: list[Cells], person: Ints, naming: Cells | None) -> list[tuple[tuple[str, ...], Ints]]:
    """Each kind of row: its headings, and the rows of that kind. A pupil has at most one of each."""
    telling = [_filled_down(each, person) for each in telling]
    kind = _groups(telling) if telling else np.zeros(len(person), dtype=np.int64)
    pair = person * (kind.max() + 1) + kind
    order = pair.argsort(kind="stable")
    repeat = np.empty_like(order)
    repeat[order] = np.arange(len(pair)) - pair[order].searchsorted(pair[order])
    kinds, line = np.unique(kind * (repeat.max() + 1) + repeat, return_inverse=True)
    if len(kinds) > WIDEST_LEDGER:
        raise Unreadable(Why.TOO_MANY_COLUMNS)
    lines = []
    for rows in np.split(line.argsort(kind="stable"), np.bincount(line).cumsum()[:-1]):
        words = [_heading(cells, cells.words[cells.codes[rows[0]]]) for cells in telling]
        words[: bool(naming)] = [subject_called(words[0], naming)] if naming else []
        again = [f"nilai {repeat[rows[0]] + 1}"] if repeat.any() else []
        lines.append((tuple(filter(None, [*words, *again])), rows))
    return lines


def _filled_down(cells: Cells, person: Ints) -> Cells:
    """A term in a merged cell holds for the pupil's rows below."""
    source = np.maximum.accumulate(np.where(cells.present, np.arange(len(person)), 0))
    return cells.at(np.where(person[source] == person, source, NO_ROW))


def _heading(cells: Cells, word: str) -> str:
    if _is_term(cells) and (found := re.fullmatch(r"(?:(20[0-9]{2})(?=[12]$))?(\w+)", word)):
        # Dapodik writes the first term of 2025/2026 as 20251.
        year = f" {found[1]}/{int(found[1]) + 1}" if found[1] else ""
        return f"semester {found[2]}{year}" if terms.number_of(found[2]) else word
    return (
        f"kelas {word}" if word and (cells.role is Role.CLASS or "tingkat" in cells.label.lower()) else word
    )


def _spread(cells: Cells, lines: list[tuple[tuple[str, ...], Ints]], person: Ints) -> list[Cells]:
    columns = []
    present = cells.present
    for words, rows in lines:
        if present[rows].any():
            theirs = np.full(person.max() + 1, NO_ROW)
            theirs[person[rows]] = rows
            # The subject comes first, whether the column or the row names it.
            own_first = any(map(names_subject, cells.header)) or not is_part(cells.label or "nilai")
            by_row = bool(words) and not is_part(words[0]) and not any(map(names_subject, cells.header))
            header = (*cells.header, *words) if own_first and not by_row else (*words, *cells.header)
            columns.append(replace(cells.at(theirs), header=header))
    return columns


def _by_subject(columns: list[Cells]) -> list[Cells]:
    """With each subject's columns side by side, as in any other ledger."""
    tops = list(dict.fromkeys(cells.header[:1] for cells in columns))
    return sorted(columns, key=lambda cells: tops.index(cells.header[:1]))
