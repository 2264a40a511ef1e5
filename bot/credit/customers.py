"""Customers as a kind of data."""

import math
import re
from dataclasses import replace
from functools import partial
from typing import Any

from bot.credit import credit_words as say
from bot.credit import filters, office, record_words, records
from bot.credit.calls import (
    AddCustomer,
    DecideCredit,
    ListCustomers,
    ShowRules,
    memo_button,
    monitor_button,
    queue_button,
)
from bot.credit.criteria_changes import OF_CRITERIA, with_criterion
from bot.credit.customer_fields import DECISION_FIELD, OF_A_LOAN, OUTCOME_FIELD, REASON_FIELD, SUBMITTER_FIELD
from bot.credit.exports import CREDIT
from bot.credit.gates import directions_text, gate_text, policy_text, remove_gate, set_direction, set_gate
from bot.credit.loan_headings import exclusion_of, names_outcome
from bot.credit.memo import send_memo
from bot.credit.outcomes import outcome_word
from bot.credit.predicting import Predicting
from bot.credit.wording import Wording
from bot.datasets import column_changes
from bot.datasets.calls import EditRow, Lock
from bot.datasets.column_changes import ADD, REMOVE
from bot.datasets.fields import Field, Place, reference_field
from bot.datasets.kinds import Change, KindWords
from bot.datasets.row_sheets import criteria_columns
from bot.engine import Context, Rank
from bot.reading import SEX_WORDS, Option, Options, View, first_word, key, unit_of
from bot.ui import Button, Refusal, Reply, Words, lines, percent, shortened
from bot.ui.sheets import SheetColumn
from core.credit import book
from core.credit.book import DECISION, GOOD, CreditSchema, Decision, is_application
from core.data import Bools, Kind, Row, Schema, Table, Unit
from storage.datasets import Dataset, Revealed


def _with_column(schema: Schema, name: str, wanted: str | None) -> Schema:
    return with_criterion(schema, name, wanted, unit_of(name), exclusion_of(name))


def _remove(schema: CreditSchema, text: str) -> Schema:
    is_gate, name = first_word(text, {"syarat": True, "gate": True})
    if is_gate:
        return remove_gate(schema, name)
    if schema.locked and (column := column_changes.existing(schema, name)).slot in schema.locked.slots:
        raise Refusal(say.on_the_locked_card(column.name))
    return column_changes.remove(schema, name)


def _is_new(old: Decision | None, new: Decision) -> bool:
    return old is None or old.accepted != new.accepted


class Customers(Predicting):
    kind, example = Kind.CUSTOMERS, book.EXAMPLE
    wording = Wording()
    words = KindWords(
        name=Words("Pelanggan", "Customers"),
        row=Words("pelanggan", "customer"),
        empty=Words("pelanggan", "customers"),
        add=Words("Tambah pelanggan", "Add a customer"),
        run=wording.run_button,
        export=Words("Data pelanggan", "Customers"),
        sample_name="Budi Santoso",
    )
    add, listing, run, decide = AddCustomer, ListCustomers, DecideCredit, DecideCredit
    reference = reference_field(Words("No. rekening", "Account"), "no_rekening")
    fields, trailing = (
        (OUTCOME_FIELD, DECISION_FIELD, REASON_FIELD, *OF_A_LOAN, SUBMITTER_FIELD),
        OUTCOME_FIELD,
    )
    results, verdicts = (CREDIT,), CREDIT
    changes = (
        Change(ADD, partial(column_changes.add, _with_column)),
        Change(REMOVE, _remove),
        Change("syarat, gate", set_gate),
        Change("arah, direction", set_direction),
        *OF_CRITERIA,
    )

    def outcome_words(self, schema: CreditSchema) -> tuple[str, str]:
        return schema.outcome.good, schema.outcome.bad

    def identity(self, heading: str) -> str:
        if unit_of(heading) is Unit.AGE:
            return "umur"
        name = key(heading)
        return "jk" if SEX_WORDS.fullmatch(name.removeprefix("jenis ")) else name.replace("plafond", "plafon")

    def typed_heading(self, schema: CreditSchema, heading: str, found: Place | None) -> Place | None:
        return OUTCOME_FIELD if found in (None, DECISION_FIELD) and names_outcome(heading) else found

    def before_first_rows(self, schema: CreditSchema, typed: list[str]) -> CreditSchema:
        """They say whether the dataset holds decisions or repayments."""
        words = (re.split(r"[\s;|,]+", line.strip(" ;|,"))[-1] for line in typed)
        pairs = [word.pair for word in map(outcome_word, words) if word]
        return replace(schema, outcome=max(pairs, key=lambda pair: pair.repayment, default=schema.outcome))

    def standing(self, schema: CreditSchema, row: Row) -> str:
        return OUTCOME_FIELD.shown(schema, row) or DECISION_FIELD.in_history(schema, row)

    def lead(self, schema: CreditSchema, row: Row) -> str:
        decision = row[DECISION]
        return (
            lines(f"📌 {say.decision_label()}: {say.decided(decision)}", record_words.why(decision))
            if decision
            else ""
        )

    def filtered(self, rows: Table[CreditSchema], text: str) -> Bools:
        return filters.filtered(rows, text)

    def button_for_new(self, row: Row) -> Button | None:
        label = say.decide_one_button(shortened(row.name, 16) or f"#{row.number}")
        return Button(label, self.decide().about(row.number)) if is_application(row) else None

    def row_buttons(self, schema: CreditSchema, row: Row, chance: float = math.nan) -> list[Button]:
        """One tap for an officer's decision and, later, one for how the loan went."""
        setting, decision = partial(EditRow.setting, self.kind, row), row[DECISION]
        if not is_application(row) or (
            decision and schema.repayment and (schema.from_lists or not decision.accepted)
        ):
            return []
        if decision:
            return [
                Button(f"{say.outcome_label()}: {word}", setting(OUTCOME_FIELD.name, word))
                for word in self.outcome_words(schema)
            ]
        seen = records.checksum(schema, row, None if math.isnan(chance) else float(chance))
        return [
            Button(say.decide_button(accept=accept), replace(setting(DECISION_FIELD.name, word), seen=seen))
            for accept, word in ((True, "diterima"), (False, "ditolak"))
        ]

    async def added(self, context: Context, dataset: Dataset[CreditSchema], rows: list[Row]) -> list[Row]:
        return await office.submit(context, dataset, rows) if context.is_officer else rows

    def check_changeable(self, context: Context, row: Row) -> None:
        if context.is_officer:
            office.check_still_open(row)

    async def edited(
        self, context: Context, dataset: Revealed[CreditSchema], old: Row, new: Row, call: EditRow
    ) -> tuple[Row, list[Button]]:
        if context.is_officer:
            office.check_values_only(old, new)
        decision, schema = new[DECISION], dataset.schema
        if decision is None:
            return new, [button] if (button := self.button_for_new(new)) else []
        if not _is_new(old[DECISION], decision):
            return new, [*self.row_buttons(schema, new), memo_button(new)]
        context.require(Rank.ADMIN)
        decision = await records.with_grounds(context, dataset, new, decision)
        if call.seen and not records.was_shown(schema, old, decision, call.seen):
            again = Button(record_words.look_again_button(), self.decide().about(new.number))
            raise Refusal(record_words.advice_changed(), again)
        new = new.with_fact(DECISION, decision)
        lock = (
            [Button(say.lock_button(), Lock(result=CREDIT))] if decision.points and not schema.locked else []
        )
        return new, [*self.row_buttons(schema, new), memo_button(new), queue_button(), *lock]

    async def changed(self, context: Context, dataset: Dataset[CreditSchema], old: Row, new: Row) -> None:
        await office.tell_officer(context, dataset, old, new)

    def missing_field(self, old: Row, new: Row) -> tuple[Field[Any], str] | None:
        decision = new[DECISION]
        unexplained = (
            decision
            and _is_new(old[DECISION], decision)
            and decision.overrides
            and not decision.overruled_because
        )
        return (REASON_FIELD, record_words.ask_why()) if unexplained else None

    def setting_before(self, before: CreditSchema, after: CreditSchema) -> str:
        if before.cutoff != after.cutoff and before.cutoff:
            return percent(before.cutoff, 1)
        return "; ".join(gate_text(before, gate) for gate in before.gates if gate not in after.gates)

    def after_import(self, rows: Table[CreditSchema]) -> tuple[str, list[Button]]:
        schema = rows.schema
        if not schema.locked:
            return "", []
        return say.stays_locked(schema.locked.version), [
            monitor_button(),
            Button(say.proposal_button(), Lock(result=CREDIT)),
        ]

    async def other_export(self, context: Context, options: Options) -> Reply | None:
        is_memo, wanted = first_word(options.rest, {"memo": True})
        if is_memo:
            options.check(context.command, [Option.REST])
            return await send_memo(context, wanted)
        card = ShowRules(options=Options(versi=options.versi, view=View.WORKBOOK))
        return (
            Reply(say.card_title(), then=[card])
            if key(str(replace(options, versi=None))) in ("aturan", "rules")
            else None
        )

    def schema_text(self, schema: CreditSchema) -> str:
        outcome = say.outcome(*self.outcome_words(schema), repayment=schema.repayment)
        return lines(super().schema_text(schema), outcome, policy_text(schema), directions_text(schema))

    def value_columns(self, rows: Table[CreditSchema], *, template: bool = False) -> list[SheetColumn]:
        words = {True: rows.schema.outcome.good, False: rows.schema.outcome.bad, None: ""}
        return [
            *criteria_columns(rows),
            SheetColumn(OUTCOME_FIELD.heading, [words[each] for each in rows[GOOD]]),
        ]
