"""How a file was read, in words. Unless `private`, none of its cells is quoted."""

from collections import defaultdict

from bot.datasets import criteria_words
from bot.datasets.kinds import about
from bot.importing import import_words as say
from bot.importing.files import fitting
from bot.importing.files.columns import FileField
from bot.importing.files.reading import Plan, Reading
from bot.majors import major_words
from bot.majors.subjects import shared_by
from bot.reading import Role
from bot.reading.units import stated_unit
from bot.ui import Attachment, bold, common_words, lines, listed, paragraphs, quoted, shortened, unit_words
from core.credit.book import GOOD, CreditSchema
from core.data import CLASS, Kind, Schema, Unit
from core.majors.ledger import PupilSchema

_MOST_PROBLEMS = 10
_MOST_COLUMNS = 24


def preview_text(
    reading: Reading, plan: Plan, dataset: str, *, is_new: bool, misfit: str, private: bool
) -> str:
    rows, schema = plan.rows, plan.schema
    sheets = f" · {listed(reading.sheet_names, 6)}" if len(reading.sheet_names) > 1 else ""
    stored = len(rows.put) + rows.unchanged
    outcomes = [plan.table[GOOD].count(outcome) for outcome in (True, False, None)]
    classes = sorted(set(plan.table[CLASS]) - {""})
    summary = lines(
        f"📄 {bold(shortened(reading.file_name, 60))}{sheets}",
        say.will_store(schema.kind, stored, dataset, new=is_new) if rows.put else say.nothing_new(),
        say.does_not_fit(misfit) if misfit else "",
        say.counts(rows.new, len(rows.retire), rows.unchanged) if not is_new else "",
        say.outcomes(schema.outcome.good, outcomes[0], schema.outcome.bad, *outcomes[1:])
        if private and reading.has(Role.OUTCOME) and isinstance(schema, CreditSchema)
        else "",
        say.classes(classes) if private and bool(classes) else "",
        say.kept_by_hand(rows.kept_by_hand) if rows.kept_by_hand else "",
    )
    zeros = int((plan.table.values == 0).sum()) if private and schema.kind is Kind.PUPILS else 0
    unknown = list(map(quoted, plan.unknown_interests))
    doubts = lines(
        say.zero_marks(zeros) if zeros else "",
        say.unknown_interests(unknown) if private and unknown else "",
        say.namesakes(rows.namesakes) if rows.namesakes else "",
        say.strangers(len(rows.strangers), rows.strangers if private else ()) if rows.strangers else "",
    )
    problems = _problems(plan, _MOST_PROBLEMS, private=private)
    more = common_words.and_more(len(plan.problems), _MOST_PROBLEMS)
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
    return [say.bad_row(each.sheet, each.row, each.cause if private else "") for each in plan.problems[:most]]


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
    if column.left_out:
        return [say.not_learned(criteria_words.exclusion(column.left_out))]
    if isinstance(schema, PupilSchema):
        return [major.name for major in schema.majors if column.slot in major.subjects] or [
            major_words.for_no_major()
        ]
    return [say.numbers_label() if column.numeric else say.categories_label()]


def _missing(reading: Reading, plan: Plan) -> list[str]:
    schema, subjects = plan.schema, any(field.majors for field in reading.fields)
    present = {column.slot for column in fitting.shared_columns(schema, reading.fields)}
    majors = schema.majors if isinstance(schema, PupilSchema) else ()
    without = [major.name for major in majors if not present.intersection(major.subjects)]
    lacking = [column.name for column in fitting.lacking(schema, reading.fields)]
    unplaced = [field.label for field in reading.fields if field.column and not field.majors]
    skipped = [str(row) for sheet in reading.sheets for row in sheet.skipped.tolist()]
    return [
        say.skipped_rows(skipped) if skipped else "",
        say.no_name_column() if not reading.has(Role.NAME) and about(schema).of_people else "",
        say.no_outcome_column() if not reading.has(Role.OUTCOME) and schema.kind is Kind.CUSTOMERS else "",
        say.no_subjects_for(without) if subjects and bool(without) else "",
        say.lacks_columns(lacking) if bool(lacking) and (subjects or schema.kind is not Kind.PUPILS) else "",
        *(say.shared_column(label) for label in unplaced if majors and len(shared_by(label)) > 1),
    ]
