"""Whether a file belongs in a dataset, and the dataset's columns once it is in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.datasets import criteria_words as say
from bot.datasets.lookup import column_named
from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.rules import Basis
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.match.terms import with_terms
from bot.majors.packages import checked
from bot.reading import Role, key
from bot.ui import Refusal
from core.credit.book import CreditSchema, Outcome
from core.data import Column, Kind, Schema, limits
from core.kinds import STARTING_SCHEMAS
from core.majors.ledger import PupilSchema


def shared_columns(schema: Schema, fields: Sequence[FileField]) -> list[Column]:
    """The dataset's columns that the file has too, with the same kind of value."""
    shared = []
    for field in fields:
        own, column = field.column, field.column_in(schema)
        if own and column and (own.numeric or not column.numeric or not field.cells[0].filled):
            shared.append(column)
    return list(dict.fromkeys(shared))


def needed(schema: Schema) -> list[Column]:
    """The columns in use. A file of rows to classify has no class."""
    return [column for column in schema.criteria() if column.ratio is None]


def lacking(schema: Schema, fields: Sequence[FileField]) -> list[Column]:
    """The columns in use that the file does not have."""
    shared = shared_columns(schema, fields)
    # One that is never stored is no sign of another book.
    withheld = [column_named(schema, field.label) for field in fields if not field.correctable]
    return [column for column in needed(schema) if column not in shared and column not in withheld]


def fits(schema: Schema, fields: Sequence[FileField], outcome: Outcome | None) -> bool:
    shared = len(shared_columns(schema, fields))
    own = {key(field.column.name) for field in fields if field.column}
    if isinstance(schema, PupilSchema):
        # A file of interests or of a test's scores adds to the pupils who are there.
        adds_only = not any(field.majors for field in fields)
        return adds_only or 2 * shared >= max(len(own), len(schema.stored))
    if outcome is None and schema.kind is Kind.CUSTOMERS:
        return shared > 0 and len(lacking(schema, fields)) <= shared // 3
    same_meaning = outcome is None or (
        isinstance(schema, CreditSchema) and outcome.repayment == schema.repayment
    )
    return same_meaning and shared > 0 and not lacking(schema, fields)


def starting_schema(kind: Kind, fields: Sequence[FileField], empty: Schema | None) -> Schema:
    """For a dataset with no rows: its own columns if the file has them, or else only the file's."""
    schema = empty or STARTING_SCHEMAS[kind]
    shared = shared_columns(schema, fields)
    if schema != STARTING_SCHEMAS[kind] and shared:
        return schema
    names = {key(field.column.name) for field in fields if field.column}
    if (
        kind is not Kind.PUPILS
        and names == {key(column.name) for column in shared}
        and len(shared) == len(schema.stored)
    ):
        return schema
    blank = type(schema)(width=empty.width if empty else 0)
    if isinstance(schema, PupilSchema):
        return PupilSchema(
            width=blank.width, majors=tuple(replace(each, subjects=()) for each in schema.majors)
        )
    return blank


def widened(schema: Schema, fields: Sequence[FileField], answers: Answers) -> Schema:
    """With the file's columns that the dataset lacks, and the subjects' majors."""
    fresh = not schema.columns
    for field in fields:
        if field.column is None:
            continue
        column = field.column_in(schema)
        is_new = column is None
        if column is None:
            column = replace(field.column, slot=schema.width)
            schema = replace(schema, columns=(*schema.columns, column), width=schema.width + 1)
        elif field.why is Basis.ANSWER and answers.is_fresh(Topic.COLUMN, key(field.label)):
            schema = schema.with_changed(replace(column, left_out=field.column.left_out))
        if isinstance(schema, PupilSchema) and (is_new or field.chosen or field.tagged):
            schema = schema.with_subject(column.slot, field.majors)
    if fresh and isinstance(schema, PupilSchema):
        schema = _with_own_majors(schema, fields, answers)
    if len(schema.columns) > limits.COLUMNS:
        # In a dataset of its own, the file may still fit.
        raise Unreadable(Why.TOO_MANY_COLUMNS) if fresh else Refusal(say.too_many_columns())
    return with_terms(checked(schema), fields, answers) if isinstance(schema, PupilSchema) else schema


def _with_own_majors(schema: PupilSchema, fields: Sequence[FileField], answers: Answers) -> PupilSchema:
    unknown = [field.label for field in fields if field.column and not field.sure]
    if unknown and not any(major.subjects for major in schema.majors):
        # They may be a vocational school's programmes, or only overall scores.
        said = answers.need_each(Question(Topic.MAJOR, options=(NO, YES), guesses=dict.fromkeys(unknown, NO)))
        own = [column for column in schema.columns if said.get(column.name) == YES]
        schema = replace(schema, majors=()) if own else schema
        for column in own:
            schema = schema.with_subject(column.slot, (column.name,))
    # An export has a column for each of its dataset's majors, in their order, and for no others.
    order = [key(field.label) for field in fields if field.role in (Role.SUMMARY, Role.VALUE)]
    listed = [major for major in schema.majors if key(major.name) in order]
    if any(field.tagged for field in fields) and all(
        major in listed for major in schema.majors if major.subjects
    ):
        averaged = [key(field.label) for field in fields if field.role is Role.SUMMARY]
        if averaged:
            return replace(
                schema, majors=tuple(sorted(listed, key=lambda major: order.index(key(major.name))))
            )
    return schema
