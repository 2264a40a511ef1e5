"""The queue, the locked card, and how it is doing."""

from datetime import date

from bot.ui import Words, bold, code, counted, fixed, listed, naming, number, pick
from core.credit.drift import Shift
from core.credit.monitoring import Tally
from core.credit.versions import Differences

empty_queue = Words(
    "Tidak ada pengajuan yang menunggu keputusan.", "No application is waiting for a decision."
)
waiting = naming(number, "Antrean: {} menunggu", "Queue: {} waiting")
team_is_elsewhere = naming(
    bold, "⚠️ Pengajuan petugas masuk ke dataset {}.", "⚠️ Officers' applications go to the dataset {}."
)
officer = naming(str, "petugas: {}", "officer: {}")
open_to_decide = Words(
    "Buka satu pengajuan untuk mencatat keputusannya.",
    "Open an application to record its decision.",
)

locked = naming(
    number,
    "🔒 Kartu skor dikunci sebagai versi {}. Data baru tidak mengubahnya lagi: lihat kinerjanya di /pantau, "
    "dan usulan versi berikutnya di /kunci.",
    "🔒 The card is locked as version {}. New data no longer changes it: /monitor shows how it does, "
    "and /lock the next version.",
)
released = Words(
    f"🔓 Kartu skor mengikuti data lagi. Versi lama tetap tersimpan, misalnya di {code('/aturan versi=1')}.",
    f"🔓 The card follows the data again. Its versions are kept, as in {code('/rules version=1')}.",
)
not_locked = Words("Kartu skor memang tidak sedang dikunci.", "The card is not locked.")
nothing_new = naming(
    number,
    "Kartu versi {} sudah dikunci, dan data sekarang menghasilkan kartu yang sama.",
    "Card version {} is locked, and today's data gives the same card.",
)
print_button = Words("Cetak kartu", "Print the card")
renew_button = Words("Kunci kartu baru", "Lock the new card")
ask_to_renew = Words(
    "Pakai kartu baru mulai sekarang? Keputusan yang sudah tercatat tidak berubah.",
    "Use the new card from now on? Decisions on record stay as they are.",
)
added = naming(listed, "• Kriteria baru: {}", "• New criteria: {}")
dropped = naming(listed, "• Tidak lagi berpoin: {}", "• No longer scored: {}")
moved = naming(listed, "• Perubahan poin terbesar: {}", "• The largest changes in points: {}")
no_later_loans = Words(
    "Belum ada pinjaman baru sejak kartu dikunci. Kirim daftar bulan berikutnya.",
    "There is no later loan since the card was locked. Send next month's list.",
)
too_early_to_compare = Words(
    "Yang bermasalah masih terlalu sedikit untuk menentukan kartu mana yang lebih baik.",
    "Too few have gone bad to say which card is better.",
)
new_card_too_low = Words(
    "⚠️ Kartu baru pun masih terlalu optimistis untuk pinjaman terbaru, karena "
    "ikut belajar dari pinjaman lama. "
    "Pertimbangkan menaikkan /ambang.",
    "⚠️ The new card too expects too little of the latest loans, since it also learns from the old. "
    "Consider raising the /cutoff.",
)
expected_label = Words("perkiraan", "expected")
actual_label = Words("nyata", "actual")

lock_first = Words(
    "Belum ada yang bisa dipantau. Kunci kartunya dulu; pinjaman yang masuk sesudah itu menjadi ujiannya.",
    "There is nothing to monitor yet. Lock the card first; the loans that come after are its test.",
)
not_locked_yet = Words(
    "Kartu belum dikunci, jadi yang diuji di sini adalah kartu dari pinjaman lama, pada pinjaman terbaru.",
    "No card is locked, so this tries a card from the earlier loans on the latest.",
)
keep = Words(
    "✅ Pertahankan kartu ini: perkiraannya masih sesuai dengan kenyataan.",
    "✅ Keep this card: what it expects still matches what happens.",
)
too_early = Words(
    "⏳ Pertahankan dulu kartu ini: belum ada tanda meleset, tetapi masih terlalu dini untuk memastikannya.",
    "⏳ Keep this card for now: nothing is off so far, but it is too early to be sure.",
)
renew_for_ranking = Words(
    "⚠️ Perbarui kartu ini: poinnya hampir tidak lagi membedakan pinjaman yang baik dari yang buruk.",
    "⚠️ Renew this card: its points hardly tell good loans from bad any more.",
)
renew_for_drift = Words(
    "⚠️ Perbarui kartu ini: pemohon sekarang jauh berbeda dari yang dipelajarinya.",
    "⚠️ Renew this card: today's applicants are far from those that it learned from.",
)
by_points = Words("poin", "points")
by_month = Words("cair", "lent in")
by_officer = Words("petugas", "officer")
everyone = Words("semua", "all")
others = naming(number, "{} lain", "{} more")
legend = naming(
    str,
    "n: jumlah pinjaman. kira dan nyata: berapa yang {}. ▲▼: selisihnya terlalu besar untuk kebetulan.",
    "n: loans. exp. and actual: how many are “{}”. ▲▼: the gap is too wide for chance.",
)
refused_against = naming(
    number,
    "• {} ditolak meski disarankan diterima.",
    "• {} rejected against the advice.",
)
lent_though_refused = naming(
    number, "⚠️ {} pengajuan yang ditolak ternyata cair.", "⚠️ {} rejected applications were lent all the same."
)
unexplained = naming(number, "• {} belum diberi alasan.", "• {} with no reason given.")
chart_title = Words("Perkiraan dan kenyataan", "Expected and actual")
chart_axis = naming(str, "jumlah {}", "count of “{}”")


def proposal(version: int, then: int, now: int) -> str:
    return pick(
        f"Usulan pengganti versi {version} (dulu dari {number(then)} baris, kini {number(now)})",
        f"A successor to version {version} (then from {number(then)} rows, now {number(now)})",
    )


def base(old: int, new: int) -> str:
    return pick(f"• Poin dasar: {old} → {new}", f"• Base points: {old} → {new}")


def turned(found: Differences, *, of_later: bool) -> str:
    whom = pick("pemohon terbaru", "latest applicants") if of_later else pick("pelanggan", "customers")
    up, down = number(found.now_accepted), number(found.now_rejected)
    return pick(
        f"• Dari {number(found.people)} {whom}, {up} berubah menjadi diterima dan {down} menjadi ditolak",
        f"• Of the {number(found.people)} {whom}, {up} would turn to accepted and {down} to rejected",
    )


def on_later_loans(loans: int, bad: str) -> str:
    return pick(
        f"Jumlah yang {bad} di antara {number(loans)} pinjaman sesudah kartu dikunci "
        f"(kartu baru diuji silang):",
        f"How many are bad of the {number(loans)} loans since the lock (the new card is cross-validated):",
    )


def side_by_side_header() -> list[str]:
    return ["", *pick(("lama", "baru"), ("old", "new"))]


def monitor_title(version: int | None) -> str:
    return pick("Pantauan kartu", "Monitoring the card") + (
        pick(f" versi {version}", f", version {version}") if version else ""
    )


def renew_for_level(*, worse: bool) -> str:
    gap = pick("lebih banyak", "more") if worse else pick("lebih sedikit", "fewer")
    return pick(
        f"⚠️ Perbarui kartu ini: yang bermasalah jelas {gap} daripada perkiraannya.",
        f"⚠️ Renew this card: clearly {gap} go bad than it expects.",
    )


def in_all(tally: Tally, bad: str, auc: float | None, *, by_age: bool) -> str:
    so_far = pick(" pada umurnya sekarang", " by their age") if by_age else ""
    return pick(
        f"Dari {number(tally.loans)} pinjaman baru, kartu memperkirakan "
        f"{number(tally.expected, 1)} {bad}{so_far}; "
        f"nyatanya {number(tally.bad)}.",
        f"Of {counted(tally.loans, '', 'later loan')}, the card expects "
        f"{number(tally.expected, 1)} to be bad{so_far}; "
        f"{number(tally.bad)} are.",
    ) + (f" AUC {fixed(auc, 2)}." if auc else "")


def tally_header() -> list[str]:
    return ["n", *pick(("kira", "nyata"), ("exp.", "actual"))]


def quarter(day: date) -> str:
    return f"{pick('Tw', 'Q')}{(day.month + 2) // 3} {day.year}"


def too_few_for_drift(applicants: int, needed: int) -> str:
    return pick(
        f"Pergeseran pemohon diukur mulai {needed} pemohon baru dan {needed} pinjaman lama; pemohon baru "
        f"ada {number(applicants)}.",
        f"Drift takes {needed} later applicants and {needed} earlier loans; there are "
        f"{number(applicants)} later ones.",
    )


def drift(applicants: int, psi: float, level: int) -> str:
    how = pick(("stabil", "agak bergeser", "bergeser jauh"), ("stable", "somewhat shifted", "far shifted"))[
        level
    ]
    return bold(pick("Pergeseran pemohon", "Drift in applicants")) + pick(
        f": {how} (PSI {fixed(psi, 2)}, dari {number(applicants)} pemohon).",
        f": {how} (PSI {fixed(psi, 2)}, on {number(applicants)}).",
    )


def shifted(name: str, shift: Shift) -> str:
    points = number(shift.points, 1, signed=True)
    return f"• {name}: PSI {fixed(shift.psi, 2)}, " + pick(
        f"rata-rata {points} poin", f"{points} points on average"
    )


def none_shifted(name: str, shift: Shift) -> str:
    return pick("Yang paling bergeser: ", "The most shifted: ") + f"{name} (PSI {fixed(shift.psi, 2)})."


def no_overrides(decisions: int) -> str:
    return bold(pick("Di luar saran", "Against the advice")) + pick(
        f": tidak ada, dari {number(decisions)} keputusan tercatat.",
        f": none of {number(decisions)} on record.",
    )


def overrides(count: int, decisions: int) -> str:
    return bold(pick("Di luar saran", "Against the advice")) + pick(
        f": {number(count)} dari {number(decisions)} keputusan.",
        f": {number(count)} of {number(decisions)} decisions.",
    )


def accepted_against(count: int, lent: Tally | None, bad: str) -> str:
    start = pick(
        f"• {number(count)} diterima meski disarankan ditolak; ",
        f"• {number(count)} accepted against the advice; ",
    )
    if lent is None:
        return start + pick("belum ada yang menjadi pinjaman baru.", "none is a later loan yet.")
    return start + pick(
        f"dari {number(lent.loans)} yang cair, {number(lent.bad)} {bad} (perkiraan "
        f"{number(lent.expected, 1)}).",
        f"of the {number(lent.loans)} lent, {number(lent.bad)} are bad "
        f"({number(lent.expected, 1)} expected).",
    )
