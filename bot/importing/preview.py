"""How a file was read, in words. Unless `private`, none of its cells is quoted."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from bot.datasets import criteria_words
from bot.datasets.kinds import about
from bot.importing import import_words as say
from bot.importing.doubts import what_to_check
from bot.importing.files.classify.fields import FileField
from bot.importing.files.match import fitting
from bot.importing.files.reading import Plan, Reading
from bot.majors import major_words
from bot.reading import Role, key
from bot.reading.units import stated_unit
from bot.ui import (
    amount,
    bold,
    common_words,
    lines,
    listed,
    paragraphs,
    shortened,
    unit_words,
)
from bot.ui.dates import day_text
from core.credit.book import GOOD, STAGE, CreditSchema
from core.data import CLASS, REFERENCE, Schema, Unit
from core.majors.ledger import PupilSchema
from core.teaching.study import StudySchema

_MOST_COLUMNS = 24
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
    outcomes = [plan.table[GOOD].count(outcome) for outcome in (True, False)]
    open_ = Counter(
        stage for good, stage in zip(plan.table[GOOD], plan.table[STAGE], strict=True) if good is None
    )
    news = rows.news
    classes = sorted(set(plan.table[CLASS]) - {""})
    summary = lines(
        f"📄 {bold(shortened(reading.file_name, 60))}{sheets}",
        say.will_store(schema.kind, len(rows.put) + rows.unchanged - news.left, dataset, new=is_new)
        if rows.put
        else say.nothing_new(),
        misfit,
        say.counts(rows.new, len(rows.retire) - news.left, rows.unchanged) if not is_new else "",
        say.outcomes(
            schema.outcome.good,
            outcomes[0],
            schema.outcome.bad,
            outcomes[1],
            open_,
        )
        if private and reading.has(Role.OUTCOME) and isinstance(schema, CreditSchema)
        else "",
        say.list_of(list(map(day_text, reading.list_dates))) if reading.list_dates else "",
        say.loans_left(news.repaid, news.left_bad, news.renewed) if news.left else "",
        say.granted(news.granted) if news.granted else "",
        say.outdated(news.outdated) if news.outdated else "",
    )
    doubts = what_to_check(reading, plan, ignored, private=private)
    several = len(reading.sheet_names) > 1
    skipped = [
        f"{row} ({sheet.name})" if several else str(row)
        for sheet in reading.sheets
        for row in sheet.skipped.tolist()
    ]
    notes = lines(
        say.classes(classes) if private and bool(classes) else "",
        say.term(reading.terms) if reading.terms else "",
        major_words.terms_averaged(schema.term_names)
        if isinstance(schema, PupilSchema) and reading.terms and len(schema.term_names) > 1
        else "",
        say.kept_by_hand(rows.kept_by_hand) if rows.kept_by_hand else "",
        say.age_from_birth() if reading.has_births else "",
        say.answered_again(plan.rows.superseded) if plan.rows.superseded else "",
        say.repeats(plan.findings.repeats) if plan.findings.repeats else "",
        say.skipped_rows(skipped) if skipped else "",
        say.sheets_passed_over(reading.passed_over) if reading.passed_over else "",
        say.no_name_column() if not reading.has(Role.NAME) and about(schema).of_people else "",
    )
    return paragraphs(
        summary,
        doubts and lines(bold(say.check_these()), doubts),
        _first_person(reading, plan) if private and plan.table else "",
        _columns(reading, schema),
        notes,
    )


def _first_person(reading: Reading, plan: Plan) -> str:
    schema, row = plan.schema, plan.table.row(0)
    columns = [column for column in fitting.shared_columns(schema, reading.fields) if column.left_out is None]
    if isinstance(schema, PupilSchema):
        taken = [column for column in columns if row.cell(column) is not None]
        columns = sorted(taken, key=lambda column: column.slot not in schema.counted)
    values = [
        f"{shortened(each.name, 24)}: {shortened(amount(each, row.value(each)), 24)}"
        + about(schema).detail_text(schema, row, each)
        for each in columns
    ]
    own = [f"{each.label()}: {text}" for each in about(schema).fields if (text := each.shown(schema, row))]
    who = " · ".join(filter(None, [shortened(row.name, 40), row[REFERENCE], row[CLASS]]))
    more = common_words.and_more(len(values), _MOST_VALUES)
    return lines(bold(say.first_person()) + (f": {who}" if who else ""), *own, *values[:_MOST_VALUES], more)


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
        lowest = "".join(field.cells[0].header[-1:])
        if field.majors and len(field.cells) == 1 and not field.tagged and key(lowest) != key(field.label):
            label += say.taken_from(shortened(lowest, 30))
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
    if isinstance(schema, StudySchema) and schema.is_target(column):
        return [say.class_column()]
    if column.left_out and isinstance(schema, PupilSchema):
        return [say.not_counted()]
    if column.left_out:
        return [say.not_learned(criteria_words.exclusion(column.left_out))]
    if isinstance(schema, PupilSchema):
        return [major.name for major in schema.majors if column.slot in major.subjects] or [
            major_words.for_no_major()
        ]
    return [say.numbers_label() if column.numeric else say.categories_label()]
