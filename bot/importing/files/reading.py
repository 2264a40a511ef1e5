"""From a draft and the user's answers to the rows that an import would store."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from pathlib import PurePath
from typing import Any

import numpy as np

from bot.credit.loan_headings import names_outcome
from bot.datasets.lookup import column_named
from bot.importing import import_words as say
from bot.importing.files import fitting
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.classes import class_in
from bot.importing.files.columns import FileField, correction, is_numeric, plain_role, with_header
from bot.importing.files.draft import Sheet
from bot.importing.files.ledger import counts_as_subject, pupil_fields
from bot.importing.files.loanbook import outcome_share, read_outcomes, value_fields
from bot.importing.files.merging import Merged, merge
from bot.importing.files.row_reader import Problem, RowReader
from bot.majors.subjects import subject_of
from bot.reading import Role, any_word, key, unit_of
from bot.ui import Refusal
from core.credit import learning
from core.credit.book import GOOD, CreditSchema, Outcome
from core.credit.giveaways import giveaways
from core.data import NEW, Exclusion, Kind, Schema, Table, Unit, limits
from core.majors.ledger import PupilSchema

# No sheet can be called this.
ALL_SHEETS = "*"
_SUBJECT_COLUMN = ("mapel", "mata pelajaran", "subject")
_OF_PUPILS = any_word("nis, nisn, siswa, peserta didik, murid, kkm")
_OF_CUSTOMERS = any_word("nasabah, pelanggan, debitur, pemohon, rekening, tenor, hasil, peluang")


@dataclass(frozen=True)
class Plan:
    """Everything that the preview shows and **Simpan** stores."""

    schema: Schema
    rows: Merged
    problems: list[Problem]
    # The whole file's rows, as read.
    table: Table
    # Interests that name no major. Their pupils are stored without them.
    unknown_interests: list[str]


class Reading:
    """Raises `Question` wherever the file is ambiguous and `answers` is silent."""

    def __init__(self, sheets: list[Sheet], file_name: str, answers: Answers, in_use: list[Schema]) -> None:
        """`in_use` are the schemas of the chat's current datasets."""
        self._answers = answers
        self.file_name = file_name
        self.sheets = [self._with_header(sheet) for sheet in self._chosen(sheets)]
        self.kind = self._kind(in_use)
        self._fields = [
            pupil_fields(sheet, answers)
            if self.kind is Kind.PUPILS
            else value_fields(sheet, self.kind, answers)
            for sheet in self.sheets
        ]

    @cached_property
    def fields(self) -> list[FileField]:
        """Those of all the sheets, each name once."""
        return list(
            {(key(field.label), field.role): field for fields in self._fields for field in fields}.values()
        )

    @property
    def sheet_names(self) -> list[str]:
        return list(dict.fromkeys(sheet.name for sheet in self.sheets))

    @cached_property
    def outcome(self) -> Outcome | None:
        columns = (
            field.cells[0] for fields in self._fields for field in fields if field.role is Role.OUTCOME
        )
        return next(filter(None, [read_outcomes(cells, self._answers).words for cells in columns]), None)

    @cached_property
    def names(self) -> set[str]:
        return {name for field in self.fields if field.role is Role.NAME for name in field.cells[0].words}

    def has(self, role: Role) -> bool:
        return any(field.role is role for field in self.fields)

    def fits(self, schema: Schema) -> bool:
        return fitting.fits(schema, self.fields, self.outcome)

    def plan(self, existing: Table | None, author: int, *, unused: bool) -> Plan:
        """`unused` says that the dataset has never numbered a row, so the file's own numbers can stay."""
        old = existing if existing else None
        blank = existing.schema if existing is not None else None
        schema = old.schema if old else fitting.starting_schema(self.kind, self.fields, blank)
        if isinstance(schema, CreditSchema) and self.outcome and not (old and _history_size(old)):
            schema = replace(schema, outcome=self.outcome)
        schema = fitting.widened(schema, self.fields)
        if not schema.stored:
            raise Refusal(say.no_values(pupils=self.kind is Kind.PUPILS))
        if self.kind is Kind.PUPILS and any(
            key(field.label) in _SUBJECT_COLUMN and not field.column for field in self.fields
        ):
            raise Refusal(say.one_row_a_subject())
        tables: list[Table] = []
        problems, unknown_interests = [], []
        for sheet, fields in zip(self.sheets, self._fields, strict=True):
            reader = RowReader(sheet, fields, schema, self._answers, [*filter(None, [old]), *tables])
            rows, bad = reader.read(self.file_name, author, self._class_of(sheet))
            tables.append(rows)
            problems += bad
            unknown_interests += reader.unknown_interests
            schema = reader.schema
        table = Table.joined(schema, tables)
        table = replace(table, schema=self._without_giveaways(table, old))
        merged = self._merged(table, old, unused)
        if len(old or ()) + merged.new > limits.ROWS:
            raise Refusal(say.too_many_rows())
        return Plan(table.schema, merged, problems, table, unknown_interests)

    def _merged(self, table: Table, old: Table | None, unused: bool) -> Merged:
        if not old or not table:
            own_numbers = unused and bool((np.diff(table.numbers, prepend=0) > 0).all())
            return Merged(table if own_numbers else replace(table, numbers=np.full(len(table), NEW)), [])
        columns = fitting.shared_columns(table.schema, self.fields)
        counted = table.schema.counted if isinstance(table.schema, PupilSchema) else set()
        before = {column.slot for column in old.schema.columns}
        return merge(
            table,
            Table.joined(table.schema, [old]),
            [column.slot for column in columns],
            has_outcomes=self.outcome is not None,
            adds_only=self.kind is Kind.PUPILS and not {column.slot for column in columns} & counted & before,
            trust_names=self._answers.get(Topic.NAMESAKES) is not None,
            official=self.kind is Kind.PUPILS and not self._is_export(self.sheets[0]),
        )

    def _without_giveaways(self, table: Table[Any], old: Table | None) -> Schema:
        schema: Schema = table.schema
        if self.kind is not Kind.CUSTOMERS:
            return schema
        known, good = learning.history(table)
        # Once a dataset has a column and a history, whether to use it is its owner's choice.
        judged = (
            {column.slot for column in old.schema.columns}
            if old and _history_size(old) >= len(good)
            else set()
        )
        leaking = giveaways(known, good, repayment=table.schema.repayment) if len(good) else set()
        for field in self.fields:
            column = field.column_in(schema)
            if column and correction(self._answers, field.label):
                schema = schema.with_changed(replace(column, left_out=None))
            elif column and column.slot not in judged and column.name in leaking:
                schema = schema.with_changed(replace(column, left_out=Exclusion.GIVEAWAY))
        return schema

    def _class_of(self, sheet: Sheet) -> str:
        if self.kind is not Kind.PUPILS:
            return ""
        if len(self.sheet_names) > 1:
            return sheet.class_name or class_in(sheet.name, bare=True) or sheet.name
        # An export has a column for the class if there is one.
        stem = "" if self._is_export(sheet) else PurePath(self.file_name).stem
        return sheet.class_name or class_in(sheet.name, bare=True) or class_in(stem, bare=True)

    def _is_export(self, sheet: Sheet) -> bool:
        """Timbang's own are named for their kind and dataset."""
        return self.file_name.startswith(self.kind) and [each.label for each in sheet.columns[:2]] == [
            "no",
            "nama",
        ]

    def _chosen(self, sheets: list[Sheet]) -> list[Sheet]:
        """Cover pages and instructions have no header, or nothing to learn from."""

        def values(sheet: Sheet) -> int:
            return sum(plain_role(cells) in (Role.VALUE, Role.INTEREST) for cells in sheet.columns)

        useful = [sheet for sheet in sheets if values(sheet) > 1 and not sheet.headerless]
        useful = useful or [max(sheets, key=lambda sheet: values(sheet) * len(sheet.row_numbers))]
        # Tables for each semester or subject list the same people, and all of them would double everyone.
        people = [(sheet, _people(sheet)) for sheet in useful] if len(useful) > 1 else []
        repeats = [
            (a, b)
            for (a, one), (b, other) in combinations(people, 2)
            if 2 * len(one & other) > min(len(one), len(other))
        ]
        if any(a.name == b.name for a, b in repeats):
            useful = [
                replace(sheet, name=say.bad_row(sheet.name, int(sheet.row_numbers[0]), ""))
                for sheet in useful
            ]
        names = dict.fromkeys(sheet.name for sheet in useful)
        if len(names) == 1:
            return useful
        answer = self._answers.need(
            Question(Topic.SHEET, options=(*names, *(() if repeats else (ALL_SHEETS,))))
        )
        return [sheet for sheet in useful if answer in (ALL_SHEETS, sheet.name)]

    def _with_header(self, sheet: Sheet) -> Sheet:
        if not sheet.headerless:
            return sheet
        shape = tuple(
            "number" if is_numeric(cells) and not cells.withheld else "text" for cells in sheet.columns
        )
        first = " | ".join(cells.words[cells.codes[0]] for cells in sheet.columns)
        question = Question(Topic.HEADER, options=shape, example=first)
        text = self._answers.need(question)
        names = [name.strip() for name in re.split(r"[,;|\n]", text)]
        names = names if len(names) > 1 else text.split()
        if len(names) != len(sheet.columns):
            raise question
        return with_header(sheet, ["" if name == "-" else name[: limits.NAME_LENGTH] for name in names])

    def _kind(self, in_use: list[Schema]) -> Kind:
        if answer := self._answers.get(Topic.KIND):
            return Kind(answer)
        columns = [cells for sheet in self.sheets for cells in sheet.columns]
        labels = key(" ".join(cells.label for cells in columns))
        for schema in in_use:
            found = {column_named(schema, cells.label) for cells in columns}
            if schema.stored and not set(fitting.needed(schema)) - found:
                return schema.kind
        subjects = sum(map(counts_as_subject, columns)) + sum(
            bool(subject_of(cells.label)) for cells in columns
        )
        pupils = (
            subjects
            + 2 * bool(_OF_PUPILS.search(labels))
            + 2 * any(plain_role(cells) is Role.INTEREST for cells in columns)
        )
        customers = (
            3 * any(outcome_share(cells) >= 0.5 and names_outcome(cells.label) for cells in columns)
            + sum(unit_of(cells.label) in (Unit.MONEY, Unit.AGE) for cells in columns)
            + bool(_OF_CUSTOMERS.search(labels))
            + any(outcome_share(cells) >= 0.5 for cells in columns)
        )
        clear = max(pupils, customers) >= 2 and pupils != customers
        # A general dataset with no columns yet is waiting for a file, but perhaps not for a ledger.
        waiting = any(schema.kind is Kind.GENERAL and not schema.columns for schema in in_use)
        if clear != waiting:
            return Kind.GENERAL if waiting else Kind.PUPILS if pupils > customers else Kind.CUSTOMERS
        return Kind(self._answers.need(Question(Topic.KIND, options=tuple(Kind))))


def _history_size(rows: Table) -> int:
    return len(rows) - rows[GOOD].count(None)


def _people(sheet: Sheet) -> set[tuple[str, ...]]:
    who = [cells.by_row() for cells in sheet.columns if plain_role(cells) in (Role.NAME, Role.REFERENCE)]
    return {(sheet.class_name, *each) for each in zip(*who, strict=True)}
