"""Customers as a kind of data."""

import math
import re
import time
from dataclasses import replace
from functools import partial

from bot.credit import credit_words as say
from bot.credit import models
from bot.credit.calls import AddCustomer, DecideCredit, ListCustomers, ShowRules
from bot.credit.criteria_changes import OF_CRITERIA, with_criterion
from bot.credit.customer_fields import DECISION_FIELD, OUTCOME_FIELD
from bot.credit.exports import CREDIT
from bot.credit.gates import policy_text, remove_gate, set_gate
from bot.credit.loan_headings import exclusion_of, names_outcome
from bot.credit.outcomes import outcome_word
from bot.credit.predicting import Predicting
from bot.credit.wording import Wording
from bot.datasets import column_changes, row_words
from bot.datasets.calls import EditRow
from bot.datasets.column_changes import ADD, REMOVE
from bot.datasets.fields import Place, reference_field
from bot.datasets.kinds import Change, KindWords
from bot.datasets.row_sheets import criteria_columns
from bot.engine import Context
from bot.reading import SEX_WORDS, Options, View, first_word, key, unit_of
from bot.ui import Button, Reply, Words, lines
from bot.ui.sheets import SheetColumn
from core.credit import book
from core.credit.book import DECISION, GOOD, CreditSchema
from core.data import Kind, Row, Schema, Table, Unit
from storage.datasets import Revealed


def _with_column(schema: Schema, name: str, wanted: str | None) -> Schema:
    return with_criterion(schema, name, wanted, unit_of(name), exclusion_of(name))


def _remove(schema: CreditSchema, text: str) -> Schema:
    is_gate, name = first_word(text, {"syarat": True, "gate": True})
    return remove_gate(schema, name) if is_gate else column_changes.remove(schema, name)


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
    fields, trailing = (OUTCOME_FIELD, DECISION_FIELD), OUTCOME_FIELD
    results, verdicts = (CREDIT,), CREDIT
    changes = (
        Change(ADD, partial(column_changes.add, _with_column)),
        Change(REMOVE, _remove),
        Change("syarat, gate", set_gate),
        *OF_CRITERIA,
    )

    def outcome_words(self, schema: CreditSchema) -> tuple[str, str]:
        return schema.outcome.good, schema.outcome.bad

    def identity(self, heading: str) -> str:
        if unit_of(heading) is Unit.AGE:
            return "umur"
        return "jk" if SEX_WORDS.fullmatch(key(heading).removeprefix("jenis ")) else key(heading)

    def typed_heading(self, schema: CreditSchema, heading: str, found: Place | None) -> Place | None:
        return OUTCOME_FIELD if found in (None, DECISION_FIELD) and names_outcome(heading) else found

    def before_first_rows(self, schema: CreditSchema, typed: list[str]) -> CreditSchema:
        """They say whether the dataset holds decisions or repayments."""
        words = (re.split(r"[\s;|,]+", line.strip(" ;|,"))[-1] for line in typed)
        pairs = [word.pair for word in map(outcome_word, words) if word]
        return replace(schema, outcome=max(pairs, key=lambda pair: pair.repayment, default=schema.outcome))

    def standing(self, schema: CreditSchema, row: Row) -> str:
        return OUTCOME_FIELD.shown(schema, row)

    def row_buttons(self, schema: CreditSchema, row: Row, chance: float = math.nan) -> list[Button]:
        """One tap for an officer's decision and, later, one for how the loan went."""
        setting, decision = partial(EditRow.setting, self.kind, row), row[DECISION]
        if row[GOOD] is not None or (decision and not decision.accepted and schema.repayment):
            return []
        if decision:
            return [
                Button(f"{say.outcome_label()}: {word}", setting(OUTCOME_FIELD.name, word))
                for word in self.outcome_words(schema)
            ]
        shown = None if math.isnan(chance) else chance
        return [
            Button(
                say.decide_button(accept=accept), replace(setting(DECISION_FIELD.name, word), chance=shown)
            )
            for accept, word in ((True, "diterima"), (False, "ditolak"))
        ]

    async def edited(
        self, context: Context, dataset: Revealed[CreditSchema], old: Row, new: Row, call: EditRow
    ) -> tuple[Row, list[Button]]:
        decision = new[DECISION]
        if decision and decision != old[DECISION]:
            today = row_words.local_time(time.time()).date().isoformat()
            chance = await models.chance_shown(context, dataset, old) if call.chance is None else call.chance
            new = new.with_fact(
                DECISION, replace(decision, date=today, author=context.author.name, chance=chance)
            )
        return new, self.row_buttons(dataset.schema, new) if decision else []

    def other_export(self, what: str) -> Reply | None:
        card = ShowRules(options=Options(view=View.WORKBOOK))
        return Reply(say.card_title(), then=[card]) if what in ("aturan", "rules") else None

    def schema_text(self, schema: CreditSchema) -> str:
        outcome = say.outcome(*self.outcome_words(schema), repayment=schema.repayment)
        return lines(super().schema_text(schema), outcome, policy_text(schema))

    def value_columns(self, rows: Table[CreditSchema], *, template: bool = False) -> list[SheetColumn]:
        words = {True: rows.schema.outcome.good, False: rows.schema.outcome.bad, None: ""}
        return [
            *criteria_columns(rows),
            SheetColumn(OUTCOME_FIELD.heading, [words[each] for each in rows[GOOD]]),
        ]
