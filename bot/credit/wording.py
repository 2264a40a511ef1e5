"""How verdicts are put to a lender. Other kinds of data override this."""

from typing import ClassVar

from bot.credit import credit_words
from bot.ui import Words, code, counted, pick
from core.credit.points import passing_points


class Wording:
    signs: ClassVar[dict[int, str]] = {1: "✅", -1: "❌", 0: "❔"}
    run_button = Words("Nilai kredit", "Decide credit")
    # Whether a verdict is named after its outcome, and shown with that outcome's chance.
    names_outcomes = False

    def in_a_sentence(self, outcome: str) -> str:
        return outcome.lower()

    def having(self, outcome: str) -> str:
        return outcome

    def applicants(self, count: int) -> str:
        return counted(count, "pemohon", "applicant")

    def no_applicants(self, command: str) -> str:
        return pick(
            "Tidak ada pemohon yang menunggu. Tambahkan pelanggan tanpa hasil, atau nilai tanpa menyimpan: ",
            "No applicant is waiting. Add a customer with no outcome, or decide without storing: ",
        ) + code(command)

    def cutoff_is(self, cutoff: float) -> str:
        return credit_words.cutoff_is(cutoff, passing_points(cutoff))
