"""What a customer's row records beside its criteria."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from bot.credit import credit_words as say
from bot.credit.outcomes import Word, is_open, outcome_word, stage_in
from bot.datasets.fields import Field
from bot.engine import Rank
from bot.reading import Role, tidy
from bot.reading.dates import read_date
from bot.ui import Refusal, Words
from bot.ui.dates import day_text
from bot.ui.sheets import CHANCE, WHOLE, Cell, SheetColumn
from core.credit.book import (
    BAD_SINCE,
    DECISION,
    DUE,
    FIRST_LISTED,
    GOOD,
    STAGE,
    CreditSchema,
    Decision,
    Stage,
    is_application,
)
from core.data import AS_OF, STARTED, SUBMITTER, Row, Table

# Scripts read these in exports, so they are the same in either language.
VERDICTS = {1: "Diterima", -1: "Ditolak", 0: "Belum pasti"}
_STAGES = {Stage.RUNNING: "berjalan", Stage.WATCHED: "DPK", Stage.ENDED: "selesai"}
_LONGEST_REASON = 500


class _Outcome(Field[bool | None]):
    def read(self, schema: CreditSchema, text: str) -> Word | None:
        word = outcome_word(text)
        if word is None and not is_open(text):
            raise Refusal(say.not_an_outcome(text, schema.outcome.good, schema.outcome.bad))
        return word

    def knows(self, schema: CreditSchema, text: str) -> bool:
        return is_open(text) or self.ends_line(text)

    def ends_line(self, text: str) -> bool:
        return outcome_word(text) is not None

    def put(self, schema: CreditSchema, row: Row, text: str) -> Row:
        word = self.read(schema, text)
        # In a book of repayments, "diterima" is what an officer decided, not how the loan went.
        if word and schema.repayment and not word.pair.repayment:
            return DECISION_FIELD.put(schema, row, text)
        if row[STAGE]:
            row = row.with_fact(STAGE, stage_in(text) or row[STAGE])
        return row.with_fact(GOOD, word.good if word else None)

    def shown(self, schema: CreditSchema, row: Row) -> str:
        if row[GOOD] is not None:
            return schema.outcome.good if row[GOOD] else schema.outcome.bad
        if stage := row[STAGE]:
            return say.stage(stage)
        return "" if row[DECISION] else say.applicant()

    def exported(self, rows: Table) -> list[SheetColumn]:
        """Its column stands with the criteria, and is there even when blank."""
        return []

    def in_history(self, schema: CreditSchema, row: Row) -> str:
        return "" if row[GOOD] is None else self.shown(schema, row)

    def is_recorded(self, row: Row) -> bool:
        return row[GOOD] is not None

    def question(self, schema: CreditSchema) -> tuple[str, list[tuple[str, str]]]:
        good, bad = schema.outcome.good, schema.outcome.bad
        return say.ask_outcome(good, bad), [(good, good), (bad, bad), (say.applicant_button(), "-")]


class _Decision(Field[Decision | None]):
    def read(self, schema: CreditSchema, text: str) -> Decision | None:
        word = outcome_word(text)
        if not is_open(text) and (word is None or word.pair.repayment):
            raise Refusal(say.not_an_outcome(text, VERDICTS[1], VERDICTS[-1]))
        return Decision(word.good) if word else None

    def shown(self, schema: CreditSchema, row: Row) -> str:
        """A row's card leads with it."""
        return ""

    def in_history(self, schema: CreditSchema, row: Row) -> str:
        return say.decided(decision) if (decision := row[DECISION]) else ""

    def put(self, schema: CreditSchema, row: Row, text: str) -> Row:
        """To say the same again must not replace the record."""
        old, new = row[DECISION], self.read(schema, text) if text else None
        return row if old and new and old.accepted == new.accepted else row.with_fact(DECISION, new)

    def exported(self, rows: Table) -> list[SheetColumn]:
        decisions = rows[DECISION]
        return [
            SheetColumn(
                self.heading, [VERDICTS[1 if each.accepted else -1] if each else None for each in decisions]
            ),
            SheetColumn("tanggal_keputusan", [each.date if each else None for each in decisions]),
            SheetColumn("petugas", [each.author if each else None for each in decisions]),
            SheetColumn("peluang_keputusan", [each.chance if each else None for each in decisions], CHANCE),
        ]

    def is_recorded(self, row: Row) -> bool:
        return row[DECISION] is not None or not is_application(row)


class _Reason(Field[Decision | None]):
    """Why a decision went against the advice."""

    def put(self, schema: CreditSchema, row: Row, text: str) -> Row:
        decision = row[DECISION]
        if decision is None:
            raise Refusal(say.reason_needs_decision())
        if len(text) > _LONGEST_REASON:
            raise Refusal(say.reason_too_long(_LONGEST_REASON))
        return row.with_fact(DECISION, replace(decision, overruled_because=tidy(text)))

    def shown(self, schema: CreditSchema, row: Row) -> str:
        return ""

    def in_history(self, schema: CreditSchema, row: Row) -> str:
        return decision.overruled_because if (decision := row[DECISION]) else ""

    def exported(self, rows: Table) -> list[SheetColumn]:
        def column(heading: str, read: Callable[[Decision], Cell], style: str = "") -> SheetColumn:
            return SheetColumn(heading, [read(each) if each else None for each in rows[DECISION]], style)

        return [
            column("saran_keputusan", lambda each: None if each.advised is None else VERDICTS[each.advised]),
            column("poin_keputusan", lambda each: each.points, WHOLE),
            column("ambang_keputusan", lambda each: each.cutoff, CHANCE),
            column("kartu_keputusan", lambda each: each.card, WHOLE),
            column(self.heading, lambda each: each.overruled_because),
        ]


class _Day(Field[date | None]):
    def read(self, schema: CreditSchema, text: str) -> date:
        if day := read_date(text):
            return day
        raise Refusal(say.not_a_date(text))

    def shown(self, schema: CreditSchema, row: Row) -> str:
        return day_text(day) if (day := row[self.fact]) and self.fact is not FIRST_LISTED else ""


class _Stage(Field[Stage | None]):
    def read(self, schema: CreditSchema, text: str) -> Stage:
        if stage := stage_in(text):
            return stage
        raise Refusal(say.not_a_stage(text))

    def write(self, value: Stage | None) -> str:
        return _STAGES[value] if value else ""

    def shown(self, schema: CreditSchema, row: Row) -> str:
        """With no outcome, the stage is shown in its place."""
        return say.stage(stage) if (stage := row[STAGE]) and row[GOOD] is not None else ""

    def in_history(self, schema: CreditSchema, row: Row) -> str:
        return say.stage(stage) if (stage := row[STAGE]) else ""


OUTCOME_FIELD = _Outcome(GOOD, ("hasil", "outcome"), say.outcome_label, "hasil", Role.OUTCOME)
DECISION_FIELD = _Decision(
    DECISION,
    ("keputusan", "decision"),
    say.decision_label,
    "keputusan_petugas",
    Role.DECISION,
    who=Rank.ADMIN,
    first_stays=True,
)
REASON_FIELD = _Reason(
    DECISION,
    ("alasan", "reason"),
    say.reason_label,
    "alasan_keputusan",
    Role.TEXT,
    Rank.ADMIN,
    first_stays=True,
    free_text=True,
)
OF_A_LOAN: tuple[Field[Any], ...] = (
    _Stage(STAGE, ("tahap", "stage"), Words("Pinjaman", "Loan"), "tahap_pinjaman"),
    *(
        _Day(fact, (heading, english), label, heading, Role.LOAN_DATE)
        for fact, heading, english, label in (
            (STARTED, "tanggal_pinjaman", "loan_date", Words("Tanggal pinjaman", "Loan date")),
            (DUE, "jatuh_tempo", "due_date", Words("Jatuh tempo", "Due")),
            (AS_OF, "tanggal_posisi", "list_date", Words("Data per", "As of")),
            (FIRST_LISTED, "daftar_pertama", "first_listed", Words("Daftar pertama", "First listed")),
            (
                BAD_SINCE,
                "macet_sejak",
                "bad_since",
                Words("Bermasalah sejak daftar", "Bad since the list of"),
            ),
        )
    ),
)
SUBMITTER_FIELD = Field(
    SUBMITTER,
    ("pengaju", "submitter"),
    Words("Diajukan oleh", "Submitted by"),
    "diajukan_oleh",
    who=Rank.ADMIN,
    first_stays=True,
)
