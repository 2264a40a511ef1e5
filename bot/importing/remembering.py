"""Answers that a dataset keeps for the next file with the same headings."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.importing.files.answers import Answers, Topic
from bot.importing.files.classify.outcome_column import NO_COLUMN
from bot.importing.files.classify.sheets import ALL_SHEETS
from bot.importing.files.draft import Sheet
from bot.reading import key
from core.data import Answered, Schema

# The others are about one file, or about the dataset as it was then.
_LASTING = (
    Topic.HEADER, Topic.KIND, Topic.OUTCOME_COLUMN, Topic.OUTCOME, Topic.MEANING, Topic.KNOWN, Topic.MAJOR,
    Topic.DECIMALS, Topic.ZEROS, Topic.SCALE, Topic.COLUMN,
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
    )
    return tuple(sorted({zlib.crc32(name.encode()) for name in names}))


def _likeness(one: Sequence[int], other: Sequence[int]) -> float:
    return len(set(one) & set(other)) / max(len(one), len(other), 1)


def recalled(schemas: Iterable[Schema], shape: Sequence[int]) -> dict[str, str]:
    """Of equally close shapes, the first schema's."""
    alike = [each for schema in schemas for each in schema.answered if _likeness(each.shape, shape) >= _ALIKE]
    best = max(alike, key=lambda each: _likeness(each.shape, shape), default=None)
    if best is None:
        return {}
    # A column that is new may be the outcome that the earlier file lacked.
    gained = bool(set(shape) - set(best.shape))
    return {name: answer for name, answer in best.answers if not (gained and (name, answer) == _NO_OUTCOME)}


_NO_OUTCOME = (Topic.OUTCOME_COLUMN.of(), NO_COLUMN)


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
