"""A sheet's fields as checked rows of a dataset."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from bot.credit import credit_words
from bot.credit.outcomes import outcome_word
from bot.datasets.cells import Levels
from bot.datasets.kinds import about
from bot.importing import import_words
from bot.importing.files import scales
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.columns import FileField
from bot.importing.files.draft import Cells, Sheet
from bot.importing.files.loanbook import read_outcomes
from bot.majors.pupil_fields import read_interest
from bot.reading import Number, Role, is_blank, key, read_number
from bot.reading import value_words as say
from bot.reading.values import BOUNDS, SETTLES_DECIMALS, by_magnitude, check_bounds, read_name
from bot.ui import Refusal, unit_words
from core.credit.book import DECISION, GOOD, CreditSchema, Decision, Outcome
from core.data import (
    AUTHOR,
    CLASS,
    NAME,
    REFERENCE,
    SOURCE,
    Bools,
    Column,
    Fact,
    Floats,
    Kind,
    Schema,
    Table,
    Unit,
)
from core.majors.ledger import INTEREST, PupilSchema
from core.majors.marks import known_mean

T = TypeVar("T")
COMMA, POINT = ",", "."
_LARGEST_NUMBER = 10**7


@dataclass(frozen=True, order=True)
class Problem:
    sheet: str
    row: int
    cause: str


class RowReader:
    """Reads one sheet into `schema`, which gains the categories and units that are new."""

    def __init__(
        self,
        sheet: Sheet,
        fields: list[FileField],
        schema: Schema,
        answers: Answers,
        earlier: Sequence[Table],
    ) -> None:
        """`earlier` are the rows that the sheet's will join."""
        self._earlier = earlier
        self.schema = schema
        self._sheet = sheet
        self._fields = fields
        self._answers = answers
        self._size = len(sheet.row_numbers)
        self._causes: dict[int, str] = {}
        self.unknown_interests: list[str] = []

    def read(self, source: str, author: int, class_name: str) -> tuple[Table, list[Problem]]:
        """A row's `number` is the file's own, or 0."""
        self._blame(self._sheet.shifted, import_words.shifted_row())
        values = np.full((self._size, self.schema.width), np.nan)
        for field in self._fields:
            if column := field.column_in(self.schema):
                values[:, column.slot] = self._values(field, column)
        names, references = self._texts(Role.NAME), self._texts(Role.REFERENCE)
        numbers = self._numbers()
        if self.schema.kind is Kind.PUPILS:
            self._blame_repeats(names, references, values)
        facts = self._facts()
        empty = np.isnan(values).all(axis=1)
        nameless = np.array([not name and not other for name, other in zip(names, references, strict=True)])
        # Ledgers come with numbered spare rows, whose formulas give 0.
        spare = nameless & (empty | ((np.nan_to_num(values) == 0).all(axis=1) & any(names)))
        if any(names):
            self._blame(nameless & ~spare & (numbers == 0), say.no_name())
        if any(field.column for field in self._fields):
            self._blame(empty & ~spare, about(self.schema).words.no_values())
        classes = self._texts(Role.CLASS) if self._cells(Role.CLASS) else [class_name] * self._size
        facts |= {NAME: names, CLASS: classes, REFERENCE: references}
        facts |= {SOURCE: [source] * self._size, AUTHOR: [author] * self._size}
        everyone = Table(self.schema, values, numbers, facts)
        kept = ~spare
        kept[list(self._causes)] = False
        problems = [
            Problem(self._sheet.name, int(self._sheet.row_numbers[index]), cause)
            for index, cause in sorted(self._causes.items())
        ]
        return everyone if kept.all() else everyone.take(kept), problems

    def _cells(self, role: Role) -> Cells | None:
        return next((field.cells[0] for field in self._fields if field.role is role), None)

    def _blame(self, rows: Bools, cause: str) -> None:
        for index in np.flatnonzero(rows).tolist():
            self._causes.setdefault(index, cause)

    def _each(
        self, cells: Cells, read: Callable[[int], T], fallback: T, only: Bools | None = None
    ) -> list[T]:
        """Reads each distinct cell once, and blames the rows that hold one which is refused."""
        results, causes = [fallback] * len(cells.texts), {}
        for index in range(len(results)) if only is None else np.flatnonzero(only).tolist():
            try:
                results[index] = read(index)
            except Refusal as refusal:
                causes[index] = refusal.text
        for row in np.flatnonzero(np.isin(cells.codes, list(causes))).tolist():
            self._causes.setdefault(row, causes[int(cells.codes[row])])
        return results

    def _column(self, cells: Cells | None, read: Callable[[str], T], fallback: T) -> list[T]:
        if cells is None:
            return [fallback] * self._size
        results = self._each(
            cells,
            lambda index: fallback if is_blank(cells.words[index]) else read(cells.words[index]),
            fallback,
        )
        return list(map(results.__getitem__, cells.codes.tolist()))

    def _texts(self, role: Role) -> list[str]:
        return self._column(self._cells(role), read_name, "")

    def _values(self, field: FileField, column: Column) -> Floats:
        if column.numeric:
            held = (
                each.values[:, column.slot] for each in self._earlier if column.slot < each.values.shape[1]
            )
            stored = np.concatenate([np.empty(0), *held])
            if field.column and self.schema.kind is not Kind.PUPILS:
                column = scales.with_unit(column, field.column.unit, field.cells[0], stored, self._answers)
                self.schema = self.schema.with_changed(column)
            parts = [self._amounts(cells, column, stored) for cells in field.cells]
            return parts[0] if len(parts) == 1 else known_mean(np.array(parts).T)
        cells, levels = field.cells[0], Levels(column)
        # Where W stands for wanita, P stands for pria.
        words = set(map(key, cells.words))
        spelling = {"p": "L"} if column.unit is Unit.SEX and "w" in words and "l" not in words else {}
        values = self._column(cells, lambda word: levels.read(spelling.get(key(word), word)), math.nan)
        self.schema = self.schema.with_changed(levels.column)
        return np.array(values)

    def _amounts(self, cells: Cells, column: Column, stored: Floats) -> Floats:
        by_comma, by_point = cells.readings
        values = np.fmax(by_comma, by_point)
        ambiguous = np.abs(by_comma - by_point) > 0
        if ambiguous.any():
            values[ambiguous] = (
                by_comma if self._decimal_mark(cells, column, ambiguous) == COMMA else by_point
            )[ambiguous]
            for index in np.flatnonzero(ambiguous) if column.unit in SETTLES_DECIMALS else ():
                values[index] = by_magnitude(column, Number(by_comma[index], by_point[index]))
        other = np.zeros(len(values), dtype=bool)
        if self.schema.kind is not Kind.PUPILS:
            values, other = scales.in_unit(cells, values, column, stored, self._answers)

        def refuse(index: int) -> None:
            if cells.odd[index] or other[index]:
                raise Refusal(
                    (unit_words.other_unit if other[index] else say.not_a_number)(
                        column.name, cells.words[index]
                    )
                )
            check_bounds(column, values[index])

        low, high = BOUNDS.get(column.unit, (-math.inf, math.inf))
        self._each(cells, refuse, None, cells.odd | other | (values < low) | (values > high))
        return np.asarray(values[cells.codes])

    def _decimal_mark(self, cells: Cells, column: Column, ambiguous: Bools) -> str:
        """What the column's other cells show, or else the sheet's. Asked where they do not agree."""
        if column.unit in SETTLES_DECIMALS:
            return POINT
        for columns in ([cells], [each for field in self._fields if field.column for each in field.cells]):
            only = np.concatenate(
                [np.isnan(each.readings[:, each.is_number]) for each in columns], axis=1
            ).any(axis=1)
            if only.any():
                if only.all():
                    break
                return POINT if only.argmax() == 0 else COMMA
        return self._answers.need(
            Question(Topic.DECIMALS, cells.label, (COMMA, POINT), cells.words[int(ambiguous.argmax())])
        )

    def _numbers(self) -> np.ndarray:
        cells = self._cells(Role.NUMBER)
        numbers = cells.rough_numbers() if cells else np.zeros(self._size)
        return np.where((numbers >= 1) & (numbers < _LARGEST_NUMBER), numbers, 0).astype(np.int64)

    def _outcomes(self, cells: Cells, words: Outcome) -> list[bool | None]:
        codes = read_outcomes(cells, self._answers).codes

        def refuse(index: int) -> None:
            raise Refusal(credit_words.not_an_outcome(cells.words[index], words.good, words.bad))

        self._each(cells, refuse, None, codes < -1)
        return [None if code < 0 else code == 1 for code in codes[cells.codes].tolist()]

    def _interest(self, schema: PupilSchema, text: str) -> tuple[str, ...]:
        try:
            return read_interest(schema, text)
        except Refusal:
            self.unknown_interests.append(text)
            return ()

    def _blame_repeats(self, names: list[str], references: list[str], values: Floats) -> None:
        """One pupil with two sets of marks. A customer may well have two loans."""
        first: dict[tuple[str, str], int] = {}
        for index, who in enumerate(zip(names, references, strict=True)):
            earlier = first.setdefault(who, index) if all(who) else index
            if earlier != index and not np.array_equal(values[earlier], values[index], equal_nan=True):
                self._causes.setdefault(
                    index, import_words.repeated_pupil(int(self._sheet.row_numbers[earlier]))
                )

    def _facts(self) -> dict[Fact[Any], Sequence[Any]]:
        """Those beside the name, the class and the reference."""
        schema = self.schema
        facts: dict[Fact[Any], Sequence[Any]] = {
            own.fact: self._column(field.cells[0], partial(own.read, schema), own.fact.blank)
            for field in self._fields
            if (own := field.own)
        }
        choices = [each.cells[0] for each in self._fields if each.role is Role.INTEREST]
        if choices and isinstance(schema, PupilSchema):
            wishes = [
                self._column(cells, partial(self._interest, schema), INTEREST.blank) for cells in choices
            ]
            facts[INTEREST] = [tuple(dict.fromkeys(sum(wished, ()))) for wished in zip(*wishes, strict=True)]
        if isinstance(schema, CreditSchema):
            outcomes = self._cells(Role.OUTCOME)
            if cells := self._cells(Role.DECISION) or (outcomes if schema.repayment else None):
                facts[DECISION] = self._decisions(cells)
            if outcomes:
                facts[GOOD] = self._outcomes(outcomes, schema.outcome)
        return facts

    def _decisions(self, cells: Cells) -> list[Decision | None]:
        def decided(text: str) -> Decision | None:
            word = outcome_word(text)
            return Decision(word.good) if word and not word.pair.repayment else None

        decisions = self._column(cells, decided, None)
        dates, authors = self._texts(Role.DECISION_DATE), self._texts(Role.DECISION_AUTHOR)
        chances = self._column(self._cells(Role.DECISION_CHANCE), read_number, None)
        return [
            decision and replace(decision, date=date, author=author, chance=chance and chance.value)
            for decision, date, author, chance in zip(decisions, dates, authors, chances, strict=True)
        ]
