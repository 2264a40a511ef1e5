"""How verdicts and their evaluation are put to a lender. Other kinds of data override this."""

from typing import ClassVar

from bot.credit import credit_words
from bot.ui import Words, code, counted, pick
from core.credit.points import passing_points


class Wording:
    signs: ClassVar[dict[int, str]] = {1: "✅", -1: "❌", 0: "❔"}
    run_button = Words("Nilai kredit", "Decide credit")
    everyone = Words("Terima semua", "Accept all")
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

    def mistakes(self, hundred: str, good: str, bad: str, caught: str, lost: str) -> str:
        return pick(
            f"• dari {hundred} yang {bad}, {caught} tersaring\n"
            f"• dari {hundred} yang {good}, {lost} ikut tertolak",
            f"• of 100 bad customers ({bad}), it catches {caught}\n"
            f"• of 100 good ones ({good}), it turns away {lost}",
        )

    def table_header(self) -> list[str]:
        return pick(["per 100", "tersaring", "tertolak"], ["per 100", "caught", "turned away"])

    def chart_axes(self, bad: str) -> tuple[str, str]:
        across = pick("pemohon yang diterima (%)", "applicants accepted (%)")
        return across, pick(f"di antaranya {bad} (%)", f"of those, {bad} (%)")
