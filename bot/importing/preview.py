"""How a file was read, in words. Unless `private`, none of its cells is quoted."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from bot.credit.loan_headings import hints_at_outcome, is_asked_of_applicants, names_outcome
from bot.datasets import criteria_words
from bot.datasets.kinds import about
from bot.importing import import_words as say
from bot.importing.corrections import giving_away
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.outcome_words import MEANINGS, in_order
from bot.importing.files.classify.rules import Basis
from bot.importing.files.match import fitting
from bot.importing.files.reading import Plan, Reading
from bot.majors import major_words
from bot.majors.subjects import shared_by, subject_of
from bot.reading import Role, key, role_of
from bot.reading.units import stated_unit
from bot.ui import (
    MISSING,
    Attachment,
    amount,
    bold,
    common_words,
    lines,
    listed,
    paragraphs,
    quoted,
    shortened,
    unit_words,
)
from core.credit.book import GOOD, CreditSchema
from core.data import CLASS, NAME, REFERENCE, Schema, Unit
from core.majors.ledger import PupilSchema

_MOST_PROBLEMS = 10
_MOST_COLUMNS = 24
_MOST_ODD = 5
_MOST_VALUES = 14


def preview_text(
    reading: Reading,
    plan: Plan,
    dataset: str,
    *,
    is_new: bool,
    misfit: str,
    ignored: Sequence[str],
    private: bool,
) -> str:
    rows, schema = plan.rows, plan.schema
    sheets = f" · {listed(reading.sheet_names, 6)}" if len(reading.sheet_names) > 1 else ""
    outcomes = [plan.table[GOOD].count(outcome) for outcome in (True, False, None)]
    classes = sorted(set(plan.table[CLASS]) - {""})
    summary = lines(
        f"📄 {bold(shortened(reading.file_name, 60))}{sheets}",
        say.will_store(schema.kind, len(rows.put) + rows.unchanged, dataset, new=is_new)
        if rows.put
        else say.nothing_new(),
        say.does_not_fit(misfit) if misfit else "",
        say.counts(rows.new, len(rows.retire), rows.unchanged) if not is_new else "",
        say.outcomes(schema.outcome.good, outcomes[0], schema.outcome.bad, *outcomes[1:])
        if private and reading.has(Role.OUTCOME) and isinstance(schema, CreditSchema)
        else "",
    )
    doubts = lines(
        _outcome(reading, schema),
        say.caption_unused([quoted(each) for each in ignored]) if ignored else "",
        *_of_columns(reading, plan),
        *_of_rows(plan, private=private),
    )
    answers = reading.answers
    several = len(reading.sheet_names) > 1
    skipped = [
        f"{row} ({sheet.name})" if several else str(row)
        for sheet in reading.sheets
        for row in sheet.skipped.tolist()
    ]
    notes = lines(
        say.classes(classes) if private and bool(classes) else "",
        say.term(reading.terms) if reading.terms else "",
        say.kept_by_hand(rows.kept_by_hand) if rows.kept_by_hand else "",
        say.repeats(plan.findings.repeats) if plan.findings.repeats else "",
        say.skipped_rows(skipped) if skipped else "",
        say.sheets_passed_over(reading.passed_over) if reading.passed_over else "",
        say.no_name_column() if not reading.has(Role.NAME) and about(schema).of_people else "",
        say.remembered() if set(answers.used) - set(answers.given) else "",
    )
    return paragraphs(
        summary,
        doubts and lines(bold(say.check_these()), doubts),
        _first_person(reading, plan) if private and plan.table else "",
        _columns(reading, schema),
        notes,
    )


def _outcome(reading: Reading, schema: Schema) -> str:
    """Said unless the file uses the dataset's own two words."""
    if not isinstance(schema, CreditSchema):
        return ""
    if not reading.outcomes:
        return say.no_outcome_column()
    found = reading.outcomes[0]
    meanings = sorted(found.meanings.items(), key=lambda each: in_order(each[0]))
    names = (schema.outcome.good, schema.outcome.bad, say.no_outcome_yet())
    sides = [
        (
            name,
            [shortened(found.words.written(word), 24) for word, own in meanings if own == meaning],
        )
        for name, meaning in zip(names, MEANINGS, strict=True)
    ]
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
    return [
        say.no_majors() if not schema.counted else say.not_subjects(unknown) if unknown else "",
        say.no_numbers(worded) if worded else "",
        *(say.shared_column(field.label) for field in idle if len(shared_by(field.label)) > 1),
        say.no_subjects_for(without) if subjects and bool(without) else "",
        withheld,
        missing if subjects else "",
    ]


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
        say.low_marks([shortened(plan.table[NAME][at], 30) or MISSING for at in low]) if low else "",
        say.unknown_interests(unknown) if private and unknown else "",
        say.namesakes(rows.namesakes) if rows.namesakes else "",
        say.strangers(len(rows.strangers), rows.strangers if private else ()) if rows.strangers else "",
    ]


def _first_person(reading: Reading, plan: Plan) -> str:
    schema, row = plan.schema, plan.table.row(0)
    columns = [column for column in fitting.shared_columns(schema, reading.fields) if column.left_out is None]
    if isinstance(schema, PupilSchema):
        taken = [column for column in columns if row.cell(column) is not None]
        columns = sorted(taken, key=lambda column: column.slot not in schema.counted)
    values = [
        f"{shortened(each.name, 24)}: {shortened(amount(each, row.value(each)), 24)}" for each in columns
    ]
    own = [f"{each.label()}: {text}" for each in about(schema).fields if (text := each.shown(schema, row))]
    who = " · ".join(filter(None, [shortened(row.name, 40), row[REFERENCE], row[CLASS]]))
    more = common_words.and_more(len(values), _MOST_VALUES)
    return lines(bold(say.first_person()) + (f": {who}" if who else ""), *own, *values[:_MOST_VALUES], more)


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


def _columns(reading: Reading, schema: Schema) -> str:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    # Who, then what is learned from, then what is not.
    order = [Role.NAME, Role.CLASS, Role.REFERENCE, Role.OUTCOME, Role.VALUE, *Role]
    for field in sorted(
        reading.fields,
        key=lambda field: (
            order.index(field.role),
            not field.majors,
            bool(field.column and field.column.left_out),
        ),
    ):
        label = shortened(field.label, 30) + _unit_note(field, schema)
        if (
            field.majors
            and len(field.cells) == 1
            and not field.tagged
            and key(field.cells[0].label) != key(field.label)
        ):
            label += say.taken_from(shortened(field.cells[0].label, 30))
        first_term = [
            cells for at, cells in enumerate(field.cells) if field.terms[at : at + 1] == field.terms[:1]
        ]
        parts = int(np.sum([cells.present for cells in first_term], axis=0).max())
        for heading in _headings(field, schema):
            groups[heading].append(say.averaged(label, parts) if field.column and parts > 1 else label)
    # "Nama: Nama" tells nothing.
    plain = [say.role(role, schema.kind) for role in (Role.NAME, Role.CLASS, Role.REFERENCE, Role.OUTCOME)]
    return lines(
        *(
            f"{bold(heading)}: {listed(labels, _MOST_COLUMNS)}"
            for heading, labels in groups.items()
            if list(map(key, labels)) != [key(heading)] or heading not in plain
        )
    )


def _unit_note(field: FileField, schema: Schema) -> str:
    column = field.column_in(schema)
    if (
        not column
        or column.unit in (Unit.MONEY, stated_unit(field.label))
        or not unit_words.name(column.unit)
    ):
        return ""
    return f" ({unit_words.name(column.unit)})"


def _headings(field: FileField, schema: Schema) -> list[str]:
    column = field.column_in(schema)
    if not column:
        return [field.own.label() if field.own else say.role(field.role, schema.kind)]
    if column.left_out and isinstance(schema, PupilSchema):
        return [say.not_counted()]
    if column.left_out:
        return [say.not_learned(criteria_words.exclusion(column.left_out))]
    if isinstance(schema, PupilSchema):
        return [major.name for major in schema.majors if column.slot in major.subjects] or [
            major_words.for_no_major()
        ]
    return [say.numbers_label() if column.numeric else say.categories_label()]
