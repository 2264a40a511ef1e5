"""How verdicts are put where they are classes, and none is the good one."""

from typing import ClassVar

from bot.credit.wording import Wording
from bot.datasets.kinds import people
from bot.ui import Words, bold, code, percent, pick
from core.data import Kind


class ClassWording(Wording):
    signs: ClassVar[dict[int, str]] = {1: "🔷", -1: "🔶", 0: "❔"}
    run_button = Words("Klasifikasi", "Classify")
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
