"""From a draft and the user's answers to the rows that an import would store, stage by stage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import PurePath

import numpy as np

from bot.credit.outcomes import REPAID, stage_in
from bot.datasets.kinds import DESCRIBED
from bot.importing import refusal_words as say
from bot.importing.files.answers import Answers, Topic
from bot.importing.files.classify import dates
from bot.importing.files.classify import sheets as choice
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.kind import kind_of
from bot.importing.files.classify.ledger import pupil_fields
from bot.importing.files.classify.list_date import list_date
from bot.importing.files.classify.loanbook import general_fields, loan_books
from bot.importing.files.classify.outcome_words import Outcomes, read_outcomes
from bot.importing.files.classify.privacy import without_private
from bot.importing.files.draft import Sheet
from bot.importing.files.match import fitting, loan_lists, renamed, terms
from bot.importing.files.match.ledgers import merged_ledger, trusts_names
from bot.importing.files.match.matching import match
from bot.importing.files.match.merging import Merged, merge
from bot.importing.files.reshape import across_sheets
from bot.importing.files.reshape.ledgers import reshaped
from bot.importing.files.tables.naming import with_header
from bot.importing.files.tables.titles import class_in, list_date_in
from bot.importing.files.values import leaks, repeats
from bot.importing.files.values.findings import Findings
from bot.importing.files.values.row_reader import RowReader, Rows
from bot.importing.files.values.wishes import with_programmes
from bot.majors.terms import term_in
from bot.reading import Role, key
from bot.ui import Refusal
from core.credit.book import CreditSchema, Outcome
from core.data import NEW, Bools, Kind, Schema, Table, limits
from core.majors.ledger import PupilSchema

# A file of nothing else still adds to the rows that are stored.
_ADDED = (Role.INTEREST, Role.OUTCOME, Role.DECISION, Role.CLASS)


@dataclass(frozen=True)
class Plan:
    """Everything that the preview shows and **Simpan** stores."""

    schema: Schema
    rows: Merged
    findings: Findings
    # The whole file's rows, as read.
    table: Table


class Reading:
    """Raises `Question` wherever the file is ambiguous and `answers` is silent."""

    def __init__(
        self,
        sheets: list[Sheet],
        file_name: str,
        answers: Answers,
        in_use: Sequence[Schema] = (),
        others: Sequence[Schema] = (),
        *,
        has_pupils: bool = False,
    ) -> None:
        """`in_use` are the schemas of the chat's current datasets, and `others` those of all its datasets."""
        self.answers, self.file_name = answers, file_name
        self.renamed: dict[str, str] = {}
        sheets = across_sheets.joined(sheets)
        chosen = choice.chosen(sheets, answers)
        self.passed_over = list(
            dict.fromkeys(each.name for each in sheets if each.name not in {own.name for own in chosen})
        )
        # A header that the user gives may say that a column is private.
        self.sheets = [
            without_private(with_header(each, answers)) if each.headerless else each for each in chosen
        ]
        self.kind = kind_of(self.sheets, file_name, answers, in_use)
        self.has_births = self.kind is Kind.CUSTOMERS and any(
            each.with_role(Role.AGE) for each in self.sheets
        )
        dated = dates.for_loans if self.kind is Kind.CUSTOMERS else dates.for_others
        self.sheets = [replace(dated(each), exported=self._is_export(each)) for each in self.sheets]
        if self.kind is Kind.PUPILS:
            self.sheets = [replace(each, term=self._term_of(each)) for each in map(reshaped, self.sheets)]
            self.sheets = [replace(each, class_name=self._class_of(each)) for each in self.sheets]
            self._fields = [
                terms.counted_on(pupil_fields(each, answers), each, answers) for each in self.sheets
            ]
            # What pupils say of their own marks in a form is not the school's word.
            if self.sheets[0].is_form and self.has(Role.INTEREST) and has_pupils:
                self._fields = [
                    [each.left_out(Role.UNUSED) if each.column else each for each in own]
                    for own in self._fields
                ]
        elif self.kind is Kind.CUSTOMERS:
            self._fields = loan_books(
                self.sheets, answers, [each for each in others if each.kind is self.kind]
            )
            for schema in (each for each in in_use if each.kind is self.kind):
                self.renamed = renamed.renamed(schema, self.fields)
                self._fields = [renamed.under_their_names(each, self.renamed) for each in self._fields]
            self.sheets = list(map(self._with_list_date, self.sheets, self._fields))
        else:
            self._fields = [general_fields(each, answers) for each in self.sheets]

    @property
    def fields(self) -> list[FileField]:
        """Those of all the sheets, each name once."""
        return list({(key(field.label), field.role): field for field in self._every_field}.values())

    @property
    def _every_field(self) -> list[FileField]:
        return [field for fields in self._fields for field in fields]

    @property
    def sheet_names(self) -> list[str]:
        return list(dict.fromkeys(sheet.name for sheet in self.sheets))

    @property
    def terms(self) -> list[str]:
        return list(dict.fromkeys(term for field in self._every_field for term in field.stored_terms))

    @property
    def list_dates(self) -> list[date]:
        """Empty unless it is a list of running loans."""
        days = {each.as_of for each in self.sheets if each.as_of and self.kind is Kind.CUSTOMERS}
        return sorted(map(date.fromisoformat, days))

    @cached_property
    def outcomes(self) -> list[Outcomes]:
        """One for each sheet that has the column."""
        return [
            read_outcomes(field.cells[0], self.answers)
            for field in self._every_field
            if field.role is Role.OUTCOME
        ]

    @property
    def outcome(self) -> Outcome | None:
        pair = next((each.pair for each in self.outcomes if each.pair), None)
        # A good loan that is still running is not "Lunas".
        return REPAID if pair and self.list_dates and stage_in(pair.good) else pair

    @cached_property
    def names(self) -> set[str]:
        return {name for field in self.fields if field.role is Role.NAME for name in field.cells[0].words}

    def has(self, role: Role) -> bool:
        return any(field.role is role for field in self._every_field)

    def fits(self, schema: Schema) -> bool:
        return fitting.fits(schema, self.fields, self.outcome)

    def plan(self, existing: Table | None, author: int, *, unused: bool) -> Plan:
        """`unused` says that the dataset has never numbered a row, so the file's own numbers can stay."""
        old = existing if existing else None
        blank = existing.schema if existing is not None else None
        schema = old.schema if old else fitting.starting_schema(self.kind, self.fields, blank)
        if isinstance(schema, CreditSchema) and self.outcome and not leaks.history_size(old):
            schema = replace(schema, outcome=self.outcome)
        if isinstance(schema, CreditSchema) and self.list_dates:
            schema = replace(schema, from_lists=True)
        if isinstance(schema, PupilSchema):
            self._rename_terms(terms.as_stored(self._every_field, schema.term_names))
        schema = fitting.widened(schema, self._every_field, self.answers)
        if isinstance(schema, PupilSchema) and not self.sheets[0].exported:
            schema = with_programmes(schema, self._every_field, self.answers)
        if not schema.stored or not any(
            field.column or field.own or field.role in _ADDED for field in self.fields
        ):
            raise Refusal(say.no_values(pupils=self.kind is Kind.PUPILS))
        answers_only = (
            bool(old) and self.has(Role.INTEREST) and not any(field.column for field in self.fields)
        )
        findings, parts = Findings(), list[Rows]()
        for sheet, fields in zip(self.sheets, self._fields, strict=True):
            earlier = [*filter(None, [old]), *(each.table for each in parts)]
            reader = RowReader(sheet, fields, schema, self.answers, earlier, findings)
            parts.append(
                reader.read(self.file_name, author, sheet.class_name if self.kind is Kind.PUPILS else "")
            )
            schema = reader.schema
        table, unread = repeats.joined(schema, parts, findings, keep_all=answers_only)
        if self.list_dates:
            table, unread = loan_lists.as_one_history(table, unread, self._slots(schema))
        if isinstance(schema, CreditSchema):
            table = replace(table, schema=leaks.guarded(table, self.fields, old, self.answers))
        said = self.answers.get(Topic.OUTCOME_COLUMN) if self.kind is Kind.GENERAL else None
        if not old or (said and self.answers.is_fresh(Topic.OUTCOME_COLUMN, "")):
            table = replace(table, schema=DESCRIBED[self.kind].settled(table, said or ""))
        merged = self._merged(table, unread, old, unused)
        if len(old or ()) + merged.new > limits.ROWS:
            raise Refusal(say.too_many_rows())
        return Plan(table.schema, merged, findings, merged.answers or table)

    def _rename_terms(self, names: dict[str, str]) -> None:
        self._fields = [
            [replace(field, terms=tuple(names.get(term, term) for term in field.terms)) for field in fields]
            for fields in self._fields
        ]

    def _merged(self, table: Table, unread: Bools, old: Table | None, unused: bool) -> Merged:
        if not old or not table:
            own_numbers = unused and bool((np.diff(table.numbers, prepend=0) > 0).all())
            return Merged(table if own_numbers else replace(table, numbers=np.full(len(table), NEW)), [])
        schema = table.schema
        if isinstance(schema, PupilSchema):
            return merged_ledger(
                table, old, self._every_field, unread, self.answers, official=not self.sheets[0].exported
            )
        slots, old, trusted = (
            self._slots(schema),
            Table.joined(schema, [old]),
            trusts_names(table, old, self.answers),
        )
        if self.list_dates:
            return loan_lists.merged_list(table, old, slots, unread, trust_names=trusted)
        applicants = self.outcome is None
        found = match(table, old, slots, trust_names=trusted, applicants=applicants, moved=trusted)
        if applicants and isinstance(schema, CreditSchema):
            found, unread = loan_lists.with_their_loans(table, old, found, unread)
        return merge(table, old, found, slots, unread, has_outcomes=not applicants)

    def _slots(self, schema: Schema) -> list[int]:
        return [column.slot for column in fitting.shared_columns(schema, self.fields)]

    def _with_list_date(self, sheet: Sheet, fields: list[FileField]) -> Sheet:
        """An export has each row's own dates and stage."""
        titled = sheet.as_of or list_date_in(self._stem(sheet))
        return replace(sheet, as_of="" if sheet.exported else list_date(fields, titled, self.answers))

    def _term_of(self, sheet: Sheet) -> str:
        """Where the sheets are of several terms, one term for the whole file cannot be meant."""
        if len({each.term for each in self.sheets}) > 1 or any(
            term_in(cells.label) for cells in sheet.columns
        ):
            return sheet.term
        said = self.answers.get(Topic.TERM)
        return (
            ""
            if said == terms.REPLACE
            else said or sheet.term or term_in(self._stem(sheet), with_grade=False)
        )

    def _class_of(self, sheet: Sheet) -> str:
        # Among sheets of different pupils, a sheet's name is their class however it reads.
        apart = len(self.sheet_names) > 1 and not sheet.subject and not term_in(sheet.name)
        named = sheet.class_name or class_in(sheet.name, bare=True)
        return named or (sheet.name if apart else class_in(self._stem(sheet), bare=True))

    def _stem(self, sheet: Sheet) -> str:
        """An export is named after its dataset, which says nothing of its rows."""
        return "" if sheet.exported else PurePath(self.file_name).stem

    def _is_export(self, sheet: Sheet) -> bool:
        return self.file_name.startswith(f"{self.kind}_") and [each.label for each in sheet.columns[:2]] == [
            "no",
            "nama",
        ]
