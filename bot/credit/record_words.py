"""A decision on record, its memo, and what an officer and an admin are told of each other's work."""

from collections.abc import Sequence

from bot.ui import Words, bold, code, lines, listed, naming, percent, pick
from core.credit.book import Decision

advice_then = naming(str, "Saran saat itu: {}.", "The advice then: {}.")
advice_changed = Words(
    "Isian atau sarannya berubah sejak Anda melihatnya, jadi keputusan belum dicatat. Periksa lagi dulu.",
    "The values or the advice have changed since you saw them, so nothing was recorded. Look again first.",
)
look_again_button = Words("Lihat sarannya", "See the advice")
ask_why = Words(
    "❓ Keputusan ini berbeda dari saran. Apa alasannya? Jawaban Anda ikut tercatat.",
    "❓ This goes against the advice. Why? Your answer goes on the record.",
)
values_only = Words(
    "Petugas hanya mengisi nama dan kriteria. Keputusan, hasil, dan data pinjaman dicatat oleh admin.",
    "An officer gives only the name and the criteria. Admins record decisions, outcomes and loans.",
)
closed_case = naming(
    str,
    "Pengajuan #{} sudah diputuskan atau sudah menjadi pinjaman, jadi hanya admin yang bisa mengubahnya.",
    "Application #{} is decided or has become a loan, so only an admin can change it.",
)
which_memo = Words(
    f"Memo untuk siapa? Sebutkan nomor atau namanya, misalnya {code('/ekspor memo #9')}.",
    f"Whose memo? Give the number or the name, such as {code('/export memo #9')}.",
)
no_memo = naming(
    str,
    "{} bukan pengajuan dan tidak punya keputusan tercatat, jadi tidak ada memonya.",
    "{} is no application and has no decision on record, so there is no memo.",
)
memo_title = Words("Memo Keputusan Kredit", "Credit Decision Memo")
undecided = Words("Belum diputuskan", "Not decided yet")
reasons_title = Words("Dasar penilaian", "Grounds")
not_kept = Words(
    "Keputusan ini masuk tanpa rincian penilaian.",
    "This decision was entered without the details of its advice.",
)
applicant_label = Words("Pemohon", "Applicant")
decided_by = Words("Diputuskan oleh", "Decided by")
date_label = Words("Tanggal", "Date")
advice_label = Words("Saran kartu skor", "The card's advice")
checked_by = Words("Diperiksa oleh", "Checked by")
printed = naming(str, "dicetak {}", "printed {}")
not_told = naming(
    str,
    "⚠️ Kabar tentang {} tidak sampai: penerimanya memblokir bot atau sudah keluar dari grup.",
    "⚠️ The news of {} did not arrive: they have blocked the bot or left the group.",
)


def other_inputs(values: Sequence[str]) -> str:
    return pick("Isian lain: ", "Other values: ") + listed(values, 24) + "."


def memo_headers() -> tuple[str, str, str]:
    return pick(("Kriteria", "Isian", "Poin"), ("Criterion", "Value", "Points"))


def advice(verdict: str, chance: str, cutoff: float | None, card: int | None) -> str:
    level = pick("ambang ", "cut-off ") + (percent(cutoff, 1) if cutoff else pick("belum diatur", "not set"))
    which = (
        pick(f"kartu versi {card}", f"card version {card}")
        if card
        else pick("kartu belum dikunci", "card not locked")
    )
    return f"{verdict} ({chance}, {level}, {which})"


def why(decision: Decision) -> str:
    reason = decision.overruled_because
    if decision.overrides:
        return pick("Berbeda dari saran. Alasan: ", "Against the advice. Reason: ") + (
            reason or pick("belum diisi", "not given")
        )
    return reason and pick("Alasan: ", "Reason: ") + reason


def to_officer(title: str, decision: Decision | None) -> str:
    if decision is None:
        return pick(
            f"↩️ Keputusan atas {title} dibatalkan. Pengajuannya kembali ke antrean.",
            f"↩️ The decision on {title} is withdrawn. It is back in the queue.",
        )
    verdict = bold(pick("diterima", "accepted") if decision.accepted else pick("ditolak", "rejected"))
    sign = "✅" if decision.accepted else "❌"
    return pick(
        f"{sign} Pengajuan {title} {verdict} oleh {decision.author}.",
        f"{sign} {title} was {verdict} by {decision.author}.",
    )


def to_admin(officer: str, titles: Sequence[str]) -> str:
    return pick(
        f"📥 {officer} mengajukan {listed(titles, 5)}. Putuskan lewat /antrean.",
        f"📥 {officer} has sent in {listed(titles, 5)}. Decide with /queue.",
    )


def warnings(decision: Decision, *, lent: bool, changed: Sequence[str]) -> str:
    return lines(
        pick("⚠️ Ditolak, tetapi pinjamannya cair.", "⚠️ Rejected, and yet it was lent.")
        if lent and not decision.accepted
        else "",
        pick("⚠️ Berubah setelah diputuskan: ", "⚠️ Changed since the decision: ") + listed(changed, 4) + "."
        if changed
        else "",
    )
