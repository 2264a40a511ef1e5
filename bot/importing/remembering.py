"""Answers that a dataset keeps for the next file with the same headings."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.importing.files.answers import Answers, Topic
from bot.importing.files.classify.outcome_column import NO_COLUMN
from bot.importing.files.classify.sheets import ALL_SHEETS
from bot.importing.files.draft import Sheet
from bot.reading import Role, key
from core.data import Answered, Schema

# The others are about one file, or about the dataset as it was then.
_LASTING = (
    Topic.HEADER, Topic.KIND, Topic.OUTCOME_COLUMN, Topic.OUTCOME, Topic.MEANING, Topic.KNOWN, Topic.MAJOR,
    Topic.DECIMALS, Topic.ZEROS, Topic.SCALE, Topic.COLUMN, Topic.RUNNING, Topic.PROGRAMMES,
)  # fmt: skip
_MOST_SHAPES, _MOST_ANSWERS = 5, 400
# A monthly list gains or loses a column now and then.
_ALIKE = 0.8


def shape_of(sheets: Sequence[Sheet]) -> tuple[int, ...]:
    """A column with no heading goes by its place, and by whether it holds numbers."""
    names = (
        key(cells.label) if cells.header else f"{at}/{len(sheet.columns)} {cells.numeric}"
        for sheet in sheets
        for at, cells in enumerate(sheet.columns)
        if cells.role is not Role.AGE
    )
    return tuple(sorted({zlib.crc32(name.encode()) for name in names}))


def _likeness(one: Sequence[int], other: Sequence[int]) -> float:
    return len(set(one) & set(other)) / max(len(one), len(other), 1)


def recalled(schemas: Iterable[Schema], shape: Sequence[int], given: Mapping[str, str]) -> dict[str, str]:
    """Of equally close shapes, the first schema's. `given` are the answers about this file."""
    alike = [each for schema in schemas for each in schema.answered if _likeness(each.shape, shape) >= _ALIKE]
    best = max(alike, key=lambda each: _likeness(each.shape, shape), default=None)
    if best is None or Topic.AFRESH.of() in given:
        return {}
    answers, column = dict(best.answers), Topic.OUTCOME_COLUMN.of()
    # A column that is new may be the outcome that the earlier file lacked.
    if answers.get(column) == NO_COLUMN and set(shape) - set(best.shape):
        del answers[column]
    other_column = column in given and key(given[column]) != key(answers.get(column, ""))
    return {
        name: each
        for name, each in answers.items()
        if not (other_column and name.startswith(Topic.OUTCOME.of()))
    }


def remembering(schema: Schema, shape: tuple[int, ...], answers: Answers) -> Schema:
    lasting = {
        name: answer
        for name, answer in (answers.remembered | answers.used).items()
        if name.partition(":")[0] in _LASTING or (name, answer) == (Topic.SHEET.of(), ALL_SHEETS)
    }
    others = [each for each in schema.answered if _likeness(each.shape, shape) < _ALIKE]
    if lasting == answers.remembered and len(others) < len(schema.answered) and lasting:
        return schema
    newest = [Answered(shape, tuple(lasting.items())[-_MOST_ANSWERS:])] if lasting else []
    return replace(schema, answered=(*newest, *others)[:_MOST_SHAPES])
