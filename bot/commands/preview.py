"""How a file was read, in words. Unless `private`, none of its cells is quoted."""

from collections import defaultdict

from bot.language import common, credit, criteria, units
from bot.language import importing as say
from bot.language.markup import bold
from bot.language.numbers import listed
from bot.language.values import quoted
from bot.reading.files import fitting
from bot.reading.files.columns import Field
from bot.reading.files.reading import Plan, Reading
from bot.reading.headers import Role
from bot.reading.subjects import shared_by
from bot.reading.units import stated_unit
from bot.views.reply import Attachment
from bot.views.text import lines, paragraphs, shortened
from core.schema import Kind, Schema, Unit

_MOST_PROBLEMS = 10
_MOST_COLUMNS = 24


def preview_text(
    reading: Reading, plan: Plan, dataset: str, *, is_new: bool, misfit: str, private: bool
) -> str:
    rows, schema = plan.rows, plan.schema
    sheets = f" · {listed(reading.sheet_names, 6)}" if len(reading.sheet_names) > 1 else ""
    stored = len(rows.put) + rows.unchanged
    outcomes = [int((plan.table.outcomes == outcome).sum()) for outcome in (1, 0, -1)]
    classes = sorted(set(plan.table.class_names) - {""})
    summary = lines(
        f"📄 {bold(shortened(reading.file_name, 60))}{sheets}",
        say.will_store(schema.kind, stored, dataset, new=is_new) if rows.put else say.nothing_new(),
        (say.does_not_fit(misfit) if misfit else ""),
        (say.counts(rows.new, len(rows.retire), rows.unchanged) if not is_new else ""),
        (
            say.outcomes(schema.outcome.good, outcomes[0], schema.outcome.bad, *outcomes[1:])
            if private and reading.has(Role.OUTCOME)
            else ""
        ),
        (say.classes(classes) if private and bool(classes) else ""),
        (say.kept_by_hand(rows.kept_by_hand) if rows.kept_by_hand else ""),
    )
    zeros = int((plan.table.values == 0).sum()) if private and schema.kind is Kind.PUPILS else 0
    doubts = lines(
        say.zero_marks(zeros) if zeros else "",
        say.unknown_interests(list(map(quoted, plan.unknown_interests)))
        if private and plan.unknown_interests
        else "",
        (say.namesakes(rows.namesakes) if rows.namesakes else ""),
        (say.strangers(len(rows.strangers), (rows.strangers if private else ())) if rows.strangers else ""),
    )
    problems = _problems(plan, _MOST_PROBLEMS, private=private)
    more = common.and_more(len(plan.problems) - _MOST_PROBLEMS) if len(plan.problems) > _MOST_PROBLEMS else ""
    bad = lines(say.bad_rows(len(plan.problems)), *problems, more) if problems else ""
    return paragraphs(summary, _columns(reading, schema), lines(*_missing(reading, plan), doubts), bad)


def problems_file(plan: Plan, *, private: bool) -> list[Attachment]:
    """Every bad row, where the preview has room for only the first."""
    if len(plan.problems) <= _MOST_PROBLEMS:
        return []
    return [
        Attachment("baris_bermasalah.txt", lines(*_problems(plan, None, private=private)).encode("utf-8-sig"))
    ]


def _problems(plan: Plan, most: int | None, *, private: bool) -> list[str]:
    return [
        say.bad_row(each.sheet, each.row, (each.cause if private else "")) for each in plan.problems[:most]
    ]


def _columns(reading: Reading, schema: Schema) -> str:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    # Who, then what is learned from, then what is not.
    order = [Role.NAME, Role.CLASS, Role.REFERENCE, Role.OUTCOME, Role.VALUE, *Role]
    for field in sorted(reading.fields, key=lambda field: order.index(field.role)):
        label = shortened(field.label, 30) + _unit_note(field, schema)
        for heading in _headings(field, schema):
            groups[heading].append(
                say.averaged(label, len(field.cells)) if field.column and len(field.cells) > 1 else label
            )
    return lines(*(f"{bold(heading)}: {listed(labels, _MOST_COLUMNS)}" for heading, labels in groups.items()))


def _unit_note(field: Field, schema: Schema) -> str:
    column = field.column_in(schema)
    told = not column or column.unit in (Unit.MONEY, stated_unit(field.label)) or not units.name(column.unit)
    return f" ({units.name(column.unit)})" if column and not told else ""


def _headings(field: Field, schema: Schema) -> list[str]:
    column = field.column_in(schema)
    if not column:
        return [say.role(field.role, schema.kind)]
    if column.left_out:
        return [say.not_learned(credit.exclusion(column.left_out))]
    if schema.kind is Kind.PUPILS:
        return [major.name for major in schema.majors if column.slot in major.subjects] or [
            criteria.for_no_major()
        ]
    return [say.numbers_label() if column.numeric else say.categories_label()]


def _missing(reading: Reading, plan: Plan) -> list[str]:
    schema, subjects = plan.schema, any(field.majors for field in reading.fields)
    present = {column.slot for column in fitting.shared_columns(schema, reading.fields)}
    without = [major.name for major in schema.majors if not present.intersection(major.subjects)]
    lacking = [column.name for column in fitting.lacking(schema, reading.fields)]
    skipped = [str(row) for sheet in reading.sheets for row in sheet.skipped.tolist()]
    return [
        say.skipped_rows(skipped) if skipped else "",
        (say.no_name_column() if not reading.has(Role.NAME) and schema.kind is not Kind.GENERAL else ""),
        (say.no_outcome_column() if not reading.has(Role.OUTCOME) and schema.kind is Kind.CUSTOMERS else ""),
        (say.no_subjects_for(without) if subjects and bool(without) else ""),
        (
            say.lacks_columns(lacking)
            if bool(lacking) and (subjects or schema.kind is not Kind.PUPILS)
            else ""
        ),
        *(
            say.shared_column(field.label)
            for field in reading.fields
            if field.column
            and not field.majors
            and len(shared_by(field.label)) > 1
            and schema.kind is Kind.PUPILS
        ),
    ]
