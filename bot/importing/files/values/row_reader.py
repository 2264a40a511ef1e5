"""A sheet's fields as checked rows of a dataset."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from bot.credit.outcomes import outcome_word
from bot.datasets.cells import Levels
from bot.datasets.kinds import about
from bot.importing import import_words
from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.list_date import dates_of
from bot.importing.files.classify.outcome_words import read_outcomes
from bot.importing.files.classify.subject_marks import ENOUGH_PUPILS
from bot.importing.files.classify.traces import REMOVED
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.values import marks, scales
from bot.importing.files.values.findings import Findings, OddCells, Problem
from bot.importing.files.values.wishes import wishes_in
from bot.majors.pupil_fields import SEX_FIELD
from bot.reading import Number, Role, is_blank, is_error, key, read_number
from bot.reading import value_words as say
from bot.reading.units import DECIMALS
from bot.reading.values import BOUNDS, SETTLES_DECIMALS, by_magnitude, read_name
from bot.ui import Refusal, plain
from core.credit.book import BAD_SINCE, DECISION, FIRST_LISTED, GOOD, STAGE, CreditSchema, Decision, Stage
from core.data import (
    AS_OF,
    AUTHOR,
    CLASS,
    NAME,
    REFERENCE,
    SOURCE,
    Bools,
    Column,
    Fact,
    Floats,
    Ints,
    Schema,
    Table,
    Unit,
)
from core.majors.ledger import PupilSchema
from core.majors.marks import known_mean

T = TypeVar("T")
COMMA, POINT = ",", "."
_LARGEST_NUMBER = 10**7
_ROUNDING = 0.51


class Rows(NamedTuple):
    table: Table
    # For each value, whether it is missing only because its cell was odd.
    unread: Bools
    sheet: str
    lines: Ints


def _label(text: str) -> str:
    """A script writes an NIS as 2701.0, and a missing one as nan."""
    return "" if is_error(text) else read_name(text.removesuffix(".0") if text[:-2].isdigit() else text)


def _with_plain_sexes(cells: Cells) -> Cells:
    """Where W stands for wanita, P stands for pria."""
    words = set(map(key, cells.words))
    return (
        replace(cells, texts=["L" if key(each) == "p" else each for each in cells.texts])
        if "w" in words and "l" not in words
        else cells
    )


def _mean(parts: list[tuple[Floats, Bools]]) -> tuple[Floats, Bools]:
    if len(parts) == 1:
        return parts[0]
    values, odd = zip(*parts, strict=True)
    return known_mean(np.array(values).T), np.logical_or.reduce(odd)


class RowReader:
    """Reads one sheet into `schema`, which gains the categories and units that are new."""

    def __init__(
        self,
        sheet: Sheet,
        fields: list[FileField],
        schema: Schema,
        answers: Answers,
        earlier: Sequence[Table],
        findings: Findings,
    ) -> None:
        """`earlier` are the rows that the sheet's will join."""
        self._earlier = earlier
        self.schema = schema
        self._sheet = sheet
        self._fields = fields
        self._answers = answers
        self._size = len(sheet.row_numbers)
        self._causes: dict[int, str] = {}
        self._findings = findings
        self._of_marks = about(schema).of_subjects
        self._doubts_marks = self._of_marks and not sheet.exported
        self._blank_zeros = self._doubts_marks and marks.zeros_are_blank(fields, answers)

    def read(self, source: str, author: int, class_name: str) -> Rows:
        """A row's `number` is the file's own, or 0."""
        self._blame(self._sheet.shifted, import_words.shifted_row())
        values = np.full((self._size, self.schema.width), np.nan)
        unread = np.zeros(values.shape, dtype=bool)
        for field in self._fields:
            if column := field.column_in(self.schema):
                for slot, (own, odd) in self._values(field, column).items():
                    values[:, slot], unread[:, slot] = own, odd & np.isnan(own)
        names, references = self._texts(Role.NAME), self._texts(Role.REFERENCE)
        numbers = self._numbers()
        facts = self._facts()
        empty = np.isnan(values[:, self._telling()]).all(axis=1)
        nameless = np.array([not name and not other for name, other in zip(names, references, strict=True)])
        # Ledgers come with numbered spare rows, whose formulas give 0.
        spare = nameless & (empty | ((np.nan_to_num(values) == 0).all(axis=1) & any(names)))
        if any(names):
            self._blame(nameless & ~spare & (numbers == 0), say.no_name())
        if any(field.column for field in self._fields) and not self._cells(Role.INTEREST):
            self._blame(empty & ~spare, about(self.schema).words.no_values())
        classes = self._texts(Role.CLASS) if self._cells(Role.CLASS) else [class_name] * self._size
        facts |= {NAME: names, CLASS: classes, REFERENCE: references}
        facts |= {SOURCE: [source] * self._size, AUTHOR: [author] * self._size}
        everyone = Table(self.schema, values, numbers, facts)
        kept = ~spare
        kept[list(self._causes)] = False
        self._findings.problems += [
            Problem(self._sheet.name, int(self._sheet.row_numbers[index]), cause)
            for index, cause in sorted(self._causes.items())
        ]
        lines = self._sheet.row_numbers[kept]
        return Rows(everyone if kept.all() else everyone.take(kept), unread[kept], self._sheet.name, lines)

    def _telling(self) -> list[int] | slice:
        """The slots that a row needs a value in. Attendance under an unknown heading is no mark."""
        if not isinstance(self.schema, PupilSchema) or self._sheet.exported:
            return slice(None)
        columns = ((field, field.column_in(self.schema)) for field in self._fields)
        return [
            column.slot
            for field, column in columns
            if column and (field.sure or column.slot in self.schema.counted)
        ] or slice(None)

    def _cells(self, role: Role) -> Cells | None:
        return next((field.cells[0] for field in self._fields if field.role is role), None)

    def _blame(self, rows: Bools, cause: str) -> None:
        for index in np.flatnonzero(rows).tolist():
            self._causes.setdefault(index, cause)

    def _note(self, cells: Cells, which: Bools, values: Floats | None = None) -> Bools:
        """Counts these distinct cells as odd, and gives their rows."""
        rows = which[cells.codes]
        if rows.any():
            first = int(rows.argmax())
            at, row = cells.codes[first], int(self._sheet.row_numbers[first])
            text = cells.texts[at] or plain(float(np.fmax(*cells.readings)[at]))
            taken_for = None if values is None else float(values[at])
            self._findings.odd.append(
                OddCells(cells.label, int(rows.sum()), self._sheet.name, row, text, taken_for)
            )
        return rows

    def _column(
        self, cells: Cells | None, read: Callable[[str], T], fallback: T, *, needed: bool = False
    ) -> list[T]:
        """Reads each distinct cell once. One that is refused is left empty or, if `needed`, costs its row."""
        if cells is None:
            return [fallback] * self._size
        results, odd = [fallback] * len(cells.texts), np.zeros(len(cells.texts), dtype=bool)
        for index, word in enumerate(cells.words):
            try:
                results[index] = fallback if is_blank(word) else read(word)
            except Refusal as refusal:
                odd[index] = not needed
                if needed:
                    self._blame(cells.codes == index, refusal.text)
        self._note(cells, odd)
        return list(map(results.__getitem__, cells.codes.tolist()))

    def _texts(self, role: Role) -> list[str]:
        return self._column(
            self._cells(role), read_name if role is Role.NAME else _label, "", needed=role is Role.NAME
        )

    def _values(self, field: FileField, column: Column) -> dict[int, tuple[Floats, Bools]]:
        """By slot: each row's value, and whether a cell for it was odd."""
        if not column.numeric:
            return {column.slot: self._categories(field.cells[0], column)}
        held = (each.values[:, column.slot] for each in self._earlier if column.slot < each.values.shape[1])
        stored = np.concatenate([np.empty(0), *held])
        if field.column and not self._of_marks:
            column = scales.with_unit(column, field.column.unit, field.cells[0], stored, self._answers)
            self.schema = self.schema.with_changed(column)
        parts = [self._amounts(cells, column, stored, counts=bool(field.majors)) for cells in field.cells]
        if not field.terms or not isinstance(self.schema, PupilSchema):
            return {column.slot: _mean(parts)}
        by_term = {
            term: _mean([part for part, own in zip(parts, field.terms, strict=True) if own == term])
            for term in dict.fromkeys(field.terms)
        }
        # The subject's own column counts where a pupil has no term's mark.
        alone = by_term.pop("", (np.nan, False))[0]
        mean, odd = _mean(list(by_term.values()))
        at_odds = np.abs(alone - mean) > _ROUNDING
        if (
            at_odds.any()
            and self._answers.need(Question(Topic.OVERALL, options=(YES, NO), example=field.label)) == YES
        ):
            mean = np.where(at_odds, np.nan, mean)
            by_term = {term: (np.where(at_odds, np.nan, own), bad) for term, (own, bad) in by_term.items()}
        places = self.schema.terms_of(column)
        return {
            column.slot: (np.where(np.isnan(mean), alone, mean.round(DECIMALS)), odd),
            **{places[term].slot: by_term[term] for term in field.stored_terms},
        }

    def _categories(self, cells: Cells, column: Column) -> tuple[Floats, Bools]:
        levels, values = Levels(column), np.full(len(cells.texts), np.nan)
        odd = np.array([is_error(word) or word == REMOVED for word in cells.words])
        cells = _with_plain_sexes(cells) if column.unit is Unit.SEX else cells
        for index, word in enumerate(cells.words):
            try:
                values[index] = math.nan if odd[index] or word == "NA" else levels.read(word)
            except Refusal:
                odd[index] = True
        self.schema = self.schema.with_changed(levels.column)
        return values[cells.codes], self._note(cells, odd)

    def _amounts(self, cells: Cells, column: Column, stored: Floats, *, counts: bool) -> tuple[Floats, Bools]:
        by_comma, by_point = cells.readings
        values = np.fmax(by_comma, by_point)
        ambiguous = np.abs(by_comma - by_point) > 0
        if ambiguous.any():
            by_mark = by_comma if self._decimal_mark(cells, column, ambiguous) == COMMA else by_point
            values[ambiguous] = by_mark[ambiguous]
            for index in np.flatnonzero(ambiguous).tolist() if column.unit in SETTLES_DECIMALS else ():
                values[index] = by_magnitude(column, Number(by_comma[index], by_point[index]))
        odd = cells.odd.copy()
        if self._doubts_marks:
            values *= marks.factor(cells, self._fields, stored, self._answers)
            # A column of nothing but zeros is one that nobody has filled in.
            unfilled = len(cells.numbers) >= ENOUGH_PUPILS and not cells.numbers.any()
            values[(values == 0) & (self._blank_zeros or unfilled)] = np.nan
        elif not self._of_marks:
            values, other = scales.in_unit(cells, values, column, stored, self._answers)
            odd |= other
        for index in np.flatnonzero(np.isnan(values) & ~odd).tolist():
            odd[index] = is_error(cells.texts[index])
        low, high = BOUNDS.get(column.unit, (-math.inf, math.inf))
        outside = ((values < low) | (values > high)) & ~odd
        # A wrong mark or age would decide something, so its row waits for a correction.
        if (
            counts
            or column.unit is Unit.AGE
            or (isinstance(self.schema, PupilSchema) and column.slot in self.schema.counted)
        ):
            for row in np.flatnonzero(outside[cells.codes]).tolist():
                self._causes.setdefault(
                    row, say.out_of_range(column.name, values[cells.codes[row]], low, high)
                )
        else:
            odd |= outside
        values[odd] = np.nan
        if any(cells.texts) and "+" in "".join(cells.texts):
            self._note(
                cells,
                np.array([bool(re.search(r"[0-9]\+(?![0-9])", text)) for text in cells.texts]) & ~odd,
                values,
            )
        return values[cells.codes], self._note(cells, odd)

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

    def _facts(self) -> dict[Fact[Any], Sequence[Any]]:
        """Those beside the name, the class and the reference."""
        schema = self.schema
        facts: dict[Fact[Any], Sequence[Any]] = {
            own.fact: self._column(
                _with_plain_sexes(field.cells[0]) if own is SEX_FIELD else field.cells[0],
                partial(own.read, schema),
                own.fact.blank,
            )
            for field in self._fields
            if (own := field.own)
        }
        if isinstance(schema, PupilSchema):
            facts |= wishes_in(schema, self._fields, self._findings.unknown_interests)
        if isinstance(schema, CreditSchema):
            facts = self._of_loans(schema) | facts
        return facts

    def _of_loans(self, schema: CreditSchema) -> dict[Fact[Any], Sequence[Any]]:
        facts: dict[Fact[Any], Sequence[Any]] = {**dates_of(self._fields)}
        for field in (each for each in self._fields if each.role is Role.LOAN_DATE):
            self._note(field.cells[0], field.cells[0].odd)
        outcomes, as_of = self._cells(Role.OUTCOME), self._sheet.as_of
        if cells := self._cells(Role.DECISION) or (outcomes if schema.repayment else None):
            facts[DECISION] = self._decisions(cells)
        if not outcomes:
            return facts
        found = read_outcomes(outcomes, self._answers)
        facts[GOOD] = [None if code < 0 else code == 1 for code in found.codes.tolist()]
        facts[STAGE] = stages = found.stages(listed=bool(as_of))
        if not as_of and self._answers.get(Topic.RUNNING) == NO:
            facts[STAGE] = [
                stage if good is None else Stage.ENDED
                for stage, good in zip(stages, facts[GOOD], strict=True)
            ]
        if as_of:
            given, day = facts.get(AS_OF, [None] * self._size), date.fromisoformat(as_of)
            facts[AS_OF] = facts[FIRST_LISTED] = [
                (own or day) if stage else None for own, stage in zip(given, stages, strict=True)
            ]
            facts[BAD_SINCE] = [
                own if good is False else None for own, good in zip(facts[AS_OF], facts[GOOD], strict=True)
            ]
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
