"""Whether a file belongs in a dataset, and the dataset's columns once it is in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.language import importing as say
from bot.language.refusal import Refusal
from bot.reading.files.columns import Field
from bot.reading.headers import Role
from bot.reading.packages import checked
from bot.reading.words import key
from core import credit, limits
from core.examples import STARTING_SCHEMAS
from core.schema import Column, Kind, Outcome, Schema


def shared_columns(schema: Schema, fields: Sequence[Field]) -> list[Column]:
    """The dataset's columns that the file has too, with the same kind of value."""
    found = ((field, field.column_in(schema)) for field in fields if field.column)
    return list(
        dict.fromkeys(
            column
            for field, column in found
            if column
            and field.column
            and (column.numeric == field.column.numeric or not column.numeric or not field.cells[0].filled)
        )
    )


def needed(schema: Schema) -> list[Column]:
    """The columns in use. A file of rows to classify has no class."""
    return [column for column in credit.criteria(schema) if column.ratio is None]


def lacking(schema: Schema, fields: Sequence[Field]) -> list[Column]:
    """The columns in use that the file does not have."""
    shared = shared_columns(schema, fields)
    return [column for column in needed(schema) if column not in shared]


def fits(schema: Schema, fields: Sequence[Field], outcome: Outcome | None) -> bool:
    shared = len(shared_columns(schema, fields))
    own = {key(field.column.name) for field in fields if field.column}
    if schema.kind is Kind.PUPILS:
        # A file of interests or of a test's scores adds to the pupils who are there.
        adds_only = not any(field.majors for field in fields)
        return adds_only or 2 * shared >= max(len(own), len(schema.stored))
    if outcome is None and schema.kind is Kind.CUSTOMERS:
        return shared > 0 and len(lacking(schema, fields)) <= shared // 3
    same_meaning = outcome is None or outcome.repayment == schema.outcome.repayment
    return same_meaning and shared > 0 and not lacking(schema, fields)


def starting_schema(kind: Kind, fields: Sequence[Field], empty: Schema | None) -> Schema:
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
    majors = tuple(replace(major, subjects=()) for major in schema.majors)
    return Schema(kind, width=empty.width if empty else 0, majors=majors)


def widened(schema: Schema, fields: Sequence[Field]) -> Schema:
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
        if is_new or field.chosen:
            schema = schema.with_subject(column.slot, field.majors)
    if fresh and schema.kind is Kind.PUPILS:
        schema = _with_own_majors(schema, fields)
    if len(schema.columns) > limits.COLUMNS:
        raise Refusal(say.too_many_columns())
    return checked(schema)


def _with_own_majors(schema: Schema, fields: Sequence[Field]) -> Schema:
    if not any(major.subjects for major in schema.majors) and 1 < len(schema.columns) <= limits.MAJORS:
        # Such as a vocational school's: no subject is known, so each column is a major.
        schema = replace(schema, majors=())
        for column in schema.columns:
            schema = schema.with_subject(column.slot, (column.name,))
    # An export has a column for each of its dataset's majors, in their order, and for no others.
    order = [key(field.label) for field in fields if field.role in (Role.SUMMARY, Role.VALUE)]
    listed = [major for major in schema.majors if key(major.name) in order]
    if any(field.chosen for field in fields) and all(
        major in listed for major in schema.majors if major.subjects
    ):
        averaged = [key(field.label) for field in fields if field.role is Role.SUMMARY]
        if averaged:
            return replace(
                schema, majors=tuple(sorted(listed, key=lambda major: order.index(key(major.name))))
            )
    return schema
