"""What a preview asks the user to check. Unless `private`, no cell is quoted but the outcome's words."""

from collections.abc import Sequence

import numpy as np

from bot.credit.loan_headings import hints_at_outcome, is_asked_of_applicants, names_outcome
from bot.importing import import_words as say
from bot.importing.corrections import giving_away
from bot.importing.files.answers import YES, Topic
from bot.importing.files.classify.outcome_words import MEANINGS, in_order
from bot.importing.files.classify.rules import Basis
from bot.importing.files.draft import Sheet
from bot.importing.files.match import fitting
from bot.importing.files.reading import Plan, Reading
from bot.majors.subjects import shared_by, subject_of
from bot.reading import Role, key, role_of
from bot.ui import (
    Attachment,
    common_words,
    lines,
    listed,
    quoted,
    shortened,
    title,
)
from core.credit.book import CreditSchema
from core.data import NAME, NEW, Schema
from core.majors.ledger import PupilSchema

_MOST_PROBLEMS = 10
_MOST_ODD = 5
_SIGNATURE_ROWS = 6


def what_to_check(reading: Reading, plan: Plan, ignored: Sequence[str], *, private: bool) -> str:
    """`ignored` are the typed answers that do not apply."""
    irregular = ((say.lent_though_refused, plan.rows.news.refused), (say.lent_more, plan.rows.news.raised))
    return lines(
        say.remembered() if set(reading.answers.used) - set(reading.answers.given) else "",
        _outcome(reading, plan.schema),
        say.caption_unused([quoted(each) for each in ignored]) if ignored else "",
        *(say.read_as(label, name) for label, name in reading.renamed.items()),
        *_of_columns(reading, plan),
        *(words([f"#{each}" for each in numbers]) for words, numbers in irregular if numbers and private),
        next(filter(None, map(_goes_on, reading.sheets)), ""),
        *_of_rows(plan, private=private),
    )


def _outcome(reading: Reading, schema: Schema) -> str:
    """Said unless the file uses the dataset's own two words."""
    if not isinstance(schema, CreditSchema):
        return ""
    if not reading.outcomes:
        return say.no_outcome_column()
    found = reading.outcomes[0]
    meanings = sorted(found.meanings.items(), key=lambda each: in_order(each[0]))
    names = dict(zip(MEANINGS, (schema.outcome.good, schema.outcome.bad, say.no_outcome_yet()), strict=True))
    groups: dict[str, list[str]] = {name: [] for name in (*names.values(), say.still_running())}
    for word, meaning in meanings:
        name = say.still_running() if found.stage_of(word, listed=False) else names[meaning]
        groups[name].append(shortened(found.words.written(word), 24))
    sides = list(groups.items())
    plain = all(key(word) == key(name) for name, words in sides for word in words)
    alone = not any(
        hints_at_outcome(field.label) for field in reading.fields if field.role is not Role.OUTCOME
    )
    return (
        ""
        if plain and alone and names_outcome(found.words.cells.label)
        else say.outcome_words(found.words.cells.label, sides)
    )


def _of_columns(reading: Reading, plan: Plan) -> list[str]:
    schema, subjects = plan.schema, any(field.majors for field in reading.fields)
    lacking = [column.name for column in fitting.lacking(schema, reading.fields)]
    # Such a heading promises a value, so its loss must not pass unseen.
    promising = subject_of if isinstance(schema, PupilSchema) else is_asked_of_applicants
    dropped = [
        each.label
        for each in reading.fields
        if not each.correctable and role_of(each.label) is Role.VALUE and promising(each.label)
    ]
    missing = say.lacks_columns(lacking) if lacking else ""
    withheld = say.looks_private(dropped) if dropped else ""
    if not isinstance(schema, PupilSchema):
        leaking = [quoted(field.label) for field in giving_away(reading, plan)]
        return [say.gives_away(leaking) if leaking else "", withheld, missing]
    present = {column.slot for column in fitting.shared_columns(schema, reading.fields)}
    without = [major.name for major in schema.majors if not present.intersection(major.subjects)]
    idle = [
        field
        for field in reading.fields
        if (column := field.column_in(schema)) and column.slot not in schema.counted
    ]
    unknown = [shortened(field.label, 30) for field in idle if not field.sure]
    worded = [
        field.label
        for field in reading.fields
        if field.role is Role.UNUSED
        and field.why is Basis.CONTENTS
        and (subject := subject_of(field.label))
        and subject.major
    ]
    programmes = [
        f"{each.name}: {listed([schema.at(slot).name for slot in each.subjects], 4)}"
        for each in schema.majors
    ]
    return [
        say.programmes(programmes) if reading.answers.used.get(Topic.PROGRAMMES.of()) == YES else "",
        say.no_majors() if not schema.counted else say.not_subjects(unknown) if unknown else "",
        say.no_numbers(worded) if worded else "",
        *(say.shared_column(field.label) for field in idle if len(shared_by(field.label)) > 1),
        say.no_subjects_for(without) if subjects and bool(without) else "",
        withheld,
        missing if subjects else "",
    ]


def _goes_on(sheet: Sheet) -> str:
    """People below a total and a block of signatures may be another list."""
    rows = sheet.row_numbers
    for at in np.flatnonzero(np.diff(rows) > _SIGNATURE_ROWS).tolist():
        if ((sheet.skipped > rows[at]) & (sheet.skipped < rows[at + 1])).sum() > 2:
            return say.goes_on(int(rows[at]), len(rows) - at - 1)
    return ""


def _of_rows(plan: Plan, *, private: bool) -> list[str]:
    rows, found, schema = plan.rows, plan.findings, plan.schema
    counted = sorted(schema.counted) if private and isinstance(schema, PupilSchema) else []
    zeros = int((plan.table.values[:, counted] == 0).sum())
    marks = plan.table.values[:, counted]
    low = (
        np.flatnonzero(((marks > 0) & (marks <= 10)).any(axis=1)).tolist()
        if np.nanmax(marks, initial=0) > 40
        else []
    )
    unknown = list(map(quoted, dict.fromkeys(found.unknown_interests)))
    odd = [
        say.odd_cell(
            shortened(each.column, 30),
            each.count,
            say.bad_row(each.sheet, each.row, ""),
            shortened(each.text, 24) * private,
            each.taken_for,
        )
        for each in found.odd[:_MOST_ODD]
    ]
    return [
        say.bad_rows(len(found.problems)) if found.problems else "",
        *_problems(plan, _MOST_PROBLEMS, private=private),
        common_words.and_more(len(found.problems), _MOST_PROBLEMS),
        say.odd_cells(sum(each.count for each in found.odd)) if odd else "",
        *odd,
        common_words.and_more(len(found.odd), _MOST_ODD),
        say.lookalikes(list(map(str, found.lookalikes))) if found.lookalikes else "",
        say.zero_marks(zeros) if zeros else "",
        say.low_marks([shortened(plan.table[NAME][at], 30) or f"#{at + 1}" for at in low]) if low else "",
        say.unknown_interests(unknown) if private and unknown else "",
        say.absent(len(rows.absent), list(map(title, rows.absent[:12])) if private else [])
        if rows.absent
        else "",
        say.joining(joining)
        if private and rows.new < len(plan.table) / 2 and (joining := _newcomers(plan))
        else "",
        say.namesakes(rows.namesakes) if rows.namesakes else "",
        say.strangers(len(rows.strangers), rows.strangers if private else ()) if rows.strangers else "",
    ]


def _newcomers(plan: Plan) -> list[str]:
    """A corrected ledger may bring back a pupil who has left."""
    put = plan.rows.put
    return list(put.take(put.numbers == NEW)[NAME]) if isinstance(plan.schema, PupilSchema) else []


def problems_file(plan: Plan, *, private: bool) -> list[Attachment]:
    """Every bad row, where the preview has room for only the first."""
    if len(plan.findings.problems) <= _MOST_PROBLEMS:
        return []
    return [
        Attachment("baris_bermasalah.txt", lines(*_problems(plan, None, private=private)).encode("utf-8-sig"))
    ]


def _problems(plan: Plan, most: int | None, *, private: bool) -> list[str]:
    return [
        say.bad_row(each.sheet, each.row, each.cause if private else "")
        for each in plan.findings.problems[:most]
    ]
