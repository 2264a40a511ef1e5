"""Which of a file's tables list people, and which of those are imported."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.reshape.marks_apart import names_subjects
from bot.importing.files.tables.titles import subject_in
from bot.majors.mark_headings import names_subject, read_heading
from bot.majors.subjects import TOTALS, subject_of
from bot.majors.terms import term_in
from bot.reading import Role, key

# No sheet can be called this, or have a colon in its name.
ALL_SHEETS, AT_ROW = "*", ":"


def _values(sheet: Sheet) -> list[Cells]:
    return [cells for cells in sheet.columns if cells.role in (Role.VALUE, Role.INTEREST) and cells.filled]


def _headings(sheet: Sheet) -> set[str]:
    return {key(cells.label) for cells in sheet.columns if cells.header}


def _is_named(sheet: Sheet) -> bool:
    return any(cells.filled and cells.role in (Role.NAME, Role.REFERENCE) for cells in sheet.columns)


def _has_marks(sheet: Sheet) -> bool:
    numbers = [cells for cells in _values(sheet) if cells.number_share >= 0.5]
    by_heading = any(names_subject(heading) for cells in numbers for heading in cells.header)
    elsewhere = sheet.subject or subject_in(sheet.name, bare=True) or any(map(names_subjects, sheet.columns))
    return by_heading or bool(numbers and elsewhere and _is_named(sheet))


def _size(sheet: Sheet) -> int:
    return len(sheet.row_numbers) * len(_values(sheet))


def _is_like(sheet: Sheet, other: Sheet) -> bool:
    return len(_headings(sheet) & _headings(other)) >= 0.7 * len(_headings(other))


def cover_page(sheet: Sheet, others: list[Sheet]) -> bool:
    return not _values(sheet) or (sheet.headerless and any(4 * _size(each) > _size(sheet) for each in others))


def list_of_subjects_or_statistics(sheet: Sheet, others: list[Sheet]) -> bool:
    """Its rows are subjects, figures, or the columns of another table."""
    first = sheet.with_role(Role.NAME) or next((each for each in sheet.columns if each.odd.any()), None)
    columns = {heading for other in others for heading in _headings(other)}
    return (
        first is not None
        and first.share(
            lambda word: names_subject(word) or TOTALS.fullmatch(key(word)) or key(word) in columns
        )
        >= 0.5
    )


def nameless_beside_people(sheet: Sheet, others: list[Sheet]) -> bool:
    main = max(others, key=_size)
    smaller = _size(main) > _size(sheet) * (1 if _is_named(main) else 3)
    return not _is_named(sheet) and smaller and not _is_like(sheet, main)


def list_of_codes(sheet: Sheet, others: list[Sheet]) -> bool:
    """Such as the branches or the officers: a few columns, and far fewer rows."""
    main = max(others, key=_size)
    thin = len(_values(sheet)) < 2 or not any(cells.numeric for cells in _values(sheet))
    return thin and not _has_marks(sheet) and _size(main) > 2 * _size(sheet) and not _is_like(sheet, main)


def no_marks_beside_a_ledger(sheet: Sheet, others: list[Sheet]) -> bool:
    """Attendance, teachers, or the workings of a thesis."""
    wishes = sheet.with_role(Role.INTEREST)
    return (
        not _has_marks(sheet) and not wishes and any(_has_marks(each) and _is_named(each) for each in others)
    )


RULES: tuple[Callable[[Sheet, list[Sheet]], bool], ...] = (
    cover_page,
    list_of_subjects_or_statistics,
    nameless_beside_people,
    list_of_codes,
    no_marks_beside_a_ledger,
)


def of_people(sheets: list[Sheet]) -> list[Sheet]:
    """Each rule judges a table against those that the rules before it left."""
    for rule in RULES:
        if len(sheets) > 1:
            left = [
                sheet for sheet in sheets if not rule(sheet, [each for each in sheets if each is not sheet])
            ]
            sheets = left or [max(sheets, key=_size)]
    return sheets


def chosen(sheets: list[Sheet], answers: Answers) -> list[Sheet]:
    """A sheet that was passed over can still be asked for by name."""
    sheets = [replace(sheet, term=term_in(sheet.name) or sheet.term) for sheet in sheets]
    useful = of_people(sheets)
    # Two versions of one list would double everyone. Two terms, subjects or months add to one another.
    people = [(sheet, _people(sheet)) for sheet in useful] if len(useful) > 1 else []
    repeats = [
        (a, b)
        for (a, one), (b, other) in combinations(people, 2)
        if 2 * len(one & other) > min(len(one), len(other)) and not _complement(a, b)
    ]
    split = {a.name for a, b in repeats if a.name == b.name}
    places = {
        id(each): f"{each.name}{AT_ROW}{each.row_numbers[0]}" if each.name in split else each.name
        for each in useful
    }
    main = max(useful, key=_size)
    one_list = not repeats and all(
        _has_marks(each) or _is_like(each, main) or _is_like(main, each) for each in useful
    )
    options = [*dict.fromkeys(places.values()), *([ALL_SHEETS] if one_list else [])]
    answer = answers.named(Topic.SHEET, {each: each for each in (*(each.name for each in sheets), *options)})
    if answer is None and len(set(places.values())) > 1:
        raise Question(Topic.SHEET, options=tuple(options))
    if answer in split:
        raise Question(
            Topic.SHEET, options=tuple(each for each in options if each.startswith(answer + AT_ROW))
        )
    wanted = [sheet for sheet in useful if answer in (None, ALL_SHEETS, places[id(sheet)])]
    return wanted or of_people([sheet for sheet in sheets if sheet.name == answer])


def _complement(one: Sheet, other: Sheet) -> bool:
    def marks(sheet: Sheet) -> set[tuple[str, str]]:
        headings = [read_heading(cells.header) for cells in _values(sheet) if cells.header and cells.numeric]
        found = {
            (subject.identity, each.term or sheet.term)
            for each in headings
            if (subject := subject_of(each.subject))
        }
        titled = sheet.subject or subject_in(sheet.name, bare=True)
        return found or ({(key(titled), sheet.term)} if titled else set())

    if one.as_of and other.as_of and one.as_of != other.as_of and not (marks(one) or marks(other)):
        return True
    ours, theirs = marks(one), marks(other)
    clash = any(subject == same and (a == b or not a or not b) for subject, a in ours for same, b in theirs)
    return bool(ours and theirs) and not clash


def _people(sheet: Sheet) -> set[tuple[str, ...]]:
    """Without names, rows are told by their first values."""
    who = [cells for cells in sheet.columns if cells.role in (Role.NAME, Role.REFERENCE) and cells.filled]
    who = who or [cells for cells in _values(sheet) if cells.distinct > 2][:5]
    return {(sheet.class_name, *each) for each in zip(*(cells.by_row() for cells in who), strict=True)}
