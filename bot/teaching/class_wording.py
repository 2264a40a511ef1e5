"""How verdicts and their evaluation are put where they are classes, and none is the good one."""

from typing import ClassVar

from bot.credit.wording import Wording
from bot.datasets.kinds import people
from bot.ui import Words, bold, code, percent, pick
from core.data import Kind


class ClassWording(Wording):
    signs: ClassVar[dict[int, str]] = {1: "🔷", -1: "🔶", 0: "❔"}
    run_button = Words("Klasifikasi", "Classify")
    everyone = Words("Semua +1", "All +1")
    names_outcomes = True

    def in_a_sentence(self, outcome: str) -> str:
        return outcome

    def having(self, outcome: str) -> str:
        return f"berkelas {outcome}"

    def applicants(self, count: int) -> str:
        return people(Kind.GENERAL, count)

    def no_applicants(self, command: str) -> str:
        return pick(
            f"Semua baris sudah punya kelas. Tambahkan baris tanpa kelas, atau coba: {code(command)}",
            f"Every row has a class. Add one with none, or try: {code(command)}",
        )

    def cutoff_is(self, cutoff: float) -> str:
        level = bold(percent(cutoff, 1))
        return pick(
            f"Ambang {level}: kelas +1 ditebak mulai peluang itu.",
            f"The cut-off is {level}: +1 is predicted from that chance on.",
        )

    def mistakes(self, hundred: str, good: str, bad: str, caught: str, lost: str) -> str:
        return pick(
            f"• dari {hundred} {bad}, {caught} ditebak benar\n• dari {hundred} {good}, {lost} ditebak salah",
            f"• of {hundred} that are {bad}, it gets {caught} right\n"
            f"• of {hundred} that are {good}, it gets {lost} wrong",
        )

    def table_header(self) -> list[str]:
        return pick(["per 100", "−1 benar", "+1 salah"], ["per 100", "−1 right", "+1 wrong"])

    def chart_axes(self, bad: str) -> tuple[str, str]:
        across = pick("ditebak +1 (%)", "predicted +1 (%)")
        return across, pick("di antaranya salah (%)", "of those, wrong (%)")
