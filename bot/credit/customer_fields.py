"""What a customer's row records beside its criteria."""

from bot.credit import credit_words as say
from bot.credit.outcomes import Word, is_open, outcome_word
from bot.datasets.fields import Field
from bot.reading import Role
from bot.ui import Refusal
from bot.ui.sheets import CHANCE, SheetColumn
from core.credit.book import DECISION, GOOD, CreditSchema, Decision
from core.data import Row, Table

# Scripts read these in exports, so they are the same in either language.
VERDICTS = {1: "Diterima", -1: "Ditolak", 0: "Belum pasti"}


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
            return row.with_fact(DECISION, Decision(word.good))
        return row.with_fact(GOOD, word.good if word else None)

    def shown(self, schema: CreditSchema, row: Row) -> str:
        if row[GOOD] is not None:
            return schema.outcome.good if row[GOOD] else schema.outcome.bad
        return say.decided(decision) if (decision := row[DECISION]) else say.applicant()

    def exported(self, rows: Table) -> list[SheetColumn]:
        """Its column stands with the criteria, and is there even when blank."""
        return []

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
        """Until there is an outcome, the decision is shown in its place."""
        return say.decided(decision) if (decision := row[DECISION]) and row[GOOD] is not None else ""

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
        return row[DECISION] is not None or row[GOOD] is not None


OUTCOME_FIELD = _Outcome(GOOD, ("hasil", "outcome"), say.outcome_label, "hasil", Role.OUTCOME)
DECISION_FIELD = _Decision(
    DECISION,
    ("keputusan", "decision"),
    say.decision_label,
    "keputusan_petugas",
    Role.DECISION,
    first_stays=True,
)
