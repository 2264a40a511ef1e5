"""Credit decisions, their reasons, the scorecard and the cut-off."""

from collections.abc import Sequence

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold, code
from bot.language.numbers import counted, listed, number, percent
from bot.language.values import quoted
from core.points import DOUBLING, EVEN
from core.schema import Exclusion, Kind


def verdict(value: int) -> str:
    return {
        1: pick("Diterima", "Accepted"),
        -1: pick("Ditolak", "Rejected"),
        0: pick("Belum pasti", "Undecided"),
    }[value]


def chance(*values: float) -> str:
    """One chance, or the two ends of a range. No history justifies 0% or 100%."""
    shown = ("<1%" if value < 0.01 else ">99%" if value > 0.99 else percent(value) for value in values)
    return pick("peluang ", "chance ") + pick(" sampai ", " to ").join(dict.fromkeys(shown))


def vote(value: str) -> str:
    return pick("suara ", "vote ") + value


def below(limit: str) -> str:
    return pick(f"di bawah {limit}", f"under {limit}")


def at_least(limit: str) -> str:
    return pick(f"{limit} ke atas", f"{limit} and up")


def missing() -> str:
    return pick("kosong", "missing")


def any_value() -> str:
    return pick("terisi", "any")


def other_than(level: str) -> str:
    return pick(f"bukan {level}", f"not {level}")


def alike(kind: Kind, good: int, total: int, word: str) -> str:
    named = f"berkelas {word}" if kind is Kind.GENERAL else word
    return pick(
        f"{number(good)} dari {people(kind, total)} serupa {named}",
        f"{number(good)} of {people(kind, total)} like this were “{word}”",
    )


def unusual(facts: Sequence[str]) -> str:
    return pick(f"di luar riwayat ({listed(facts, 3)})", f"outside the history ({listed(facts, 3)})")


def unseen(facts: Sequence[str]) -> str:
    return pick(
        f"{listed(facts, 3)} tidak ada di riwayat, jadi dihitung netral",
        f"{listed(facts, 3)} was never seen, so it scores neutral",
    )


def blank(names: Sequence[str]) -> str:
    return pick(
        f"{listed(names, 3)} kosong, jadi dihitung netral",
        f"{listed(names, 3)} is blank, so it scores neutral",
    )


def rare(facts: Sequence[str]) -> str:
    return pick(
        f"{listed(facts, 3)} terlalu jarang di riwayat, jadi dihitung netral",
        f"{listed(facts, 3)} is too rare in the history, so it scores neutral",
    )


def hangs_on(blank: Sequence[str], strange: Sequence[str]) -> str:
    steps = [
        pick(f"lengkapi {listed(blank)}", f"fill in {listed(blank)}") if blank else "",
        pick(f"periksa {listed(strange)}", f"check {listed(strange)}") if strange else "",
    ]
    todo = pick(" dan ", " and ").join(filter(None, steps))
    return pick(f"Keputusan bisa berbalik: {todo}", f"The decision could turn: {todo}")


def blanks_rule() -> str:
    return pick(
        "Pemohon dengan isian kosong atau tak dikenal hanya diterima jika tetap lulus "
        "dengan poin terendah kriteria itu.",
        "An applicant with a blank or unknown value is accepted only if they still pass "
        "with that criterion's lowest points.",
    )


def close_case() -> str:
    return pick("dekat sekali dengan ambang", "very near the cut-off")


def review(causes: Sequence[str]) -> str:
    return pick("Tinjau: ", "Review: ") + "; ".join(causes)


def gate(column: str, at_least: str, at_most: str) -> str:
    bounds = [
        f"{word} {bound}"
        for word, bound in ((pick("minimal", "at least"), at_least), (pick("maksimal", "at most"), at_most))
        if bound
    ]
    return f"{column} {', '.join(bounds)}"


def gate_broken(rule: str, value: str) -> str:
    return pick(
        f"Kebijakan, bukan penilaian model: {rule}, sedangkan pemohon {value}",
        f"Policy, not the model's view: {rule}, and the applicant has {value}",
    )


def gate_unchecked(rule: str) -> str:
    return pick(
        f"Kebijakan belum bisa diperiksa, datanya kosong: {rule}",
        f"Policy cannot be checked, the value is missing: {rule}",
    )


def no_rule_covers() -> str:
    return pick("tidak ada aturan yang berlaku untuknya", "no rule covers this one")


def other_rules(count: int) -> str:
    return counted(count, "aturan lain", "other rule")


def votes_cancel() -> str:
    return pick("suara yang mendukung dan menentang sama kuat", "the votes for and against are equal")


def basis(kind: Kind, rows: int, cutoff: float | None) -> str:
    level = "" if cutoff is None else pick(", ambang ", ", cut-off ") + percent(cutoff, 1)
    return pick(f"Saran dari {people(kind, rows)}{level}.", f"Advice from {people(kind, rows)}{level}.")


def textbook_basis(kind: Kind, rows: int, rounds: int) -> str:
    return pick(
        f"AdaBoost cara buku: {people(kind, rows)}, {number(rounds)} putaran. Untuk belajar, "
        "bukan untuk memutuskan.",
        f"AdaBoost by the book: {people(kind, rows)}, {counted(rounds, '', 'round')}. For teaching, "
        "not for deciding.",
    )


def textbook_uses_protected(names: Sequence[str]) -> str:
    return pick(
        f"Cara buku ikut memakai {listed(names)}; cara biasa tidak.",
        f"The textbook method also uses {listed(names)}; the default does not.",
    )


def thin() -> str:
    return pick("Data masih sedikit: tinjau sendiri.", "The history is still thin: review it yourself.")


def too_little() -> str:
    return pick(
        "Data terlalu sedikit untuk diuji: tinjau sendiri.",
        "There is too little data to test this: review it yourself.",
    )


def guessing() -> str:
    return pick(
        "⚠️ Sejauh yang bisa dibuktikan data ini, model tidak lebih baik daripada menebak. "
        "Jangan memutuskan dengannya sebelum riwayatnya bertambah.",
        "⚠️ As far as this data can show, the model is no better than guessing. "
        "Do not decide by it until there is more history.",
    )


def nothing_separates() -> str:
    return pick(
        "Belum ada kriteria yang membedakan kedua hasil. Tambah riwayat atau kriteria.",
        "No criterion tells the two outcomes apart yet. Add history or criteria.",
    )


def needs_history(good: str, bad: str, goods: int, bads: int) -> str:
    return pick(
        f"Saya belum bisa menilai: perlu riwayat dengan kedua hasil, dan baru ada {number(goods)} {good} dan "
        f"{number(bads)} {bad}. Tambahkan yang hasilnya "
        f"{' dan '.join(word for word, count in ((good, goods), (bad, bads)) if not count)}.",
        "I cannot decide yet: that takes a history with both outcomes, "
        f"and there are {number(goods)} {good} and "
        f"{number(bads)} {bad}. Add some that were "
        f"{' and '.join(word for word, count in ((good, goods), (bad, bads)) if not count)}.",
    )


def no_criteria() -> str:
    return pick(
        "Tidak ada kriteria yang dipakai. Aktifkan atau tambahkan lewat /kriteria.",
        "No criterion is in use. Switch one on, or add one, with /criteria.",
    )


def no_applicants(kind: Kind, command: str) -> str:
    if kind is Kind.GENERAL:
        return pick(
            f"Semua baris sudah punya kelas. Tambahkan baris tanpa kelas, atau coba: {code(command)}",
            f"Every row has a class. Add one with none, or try: {code(command)}",
        )
    return pick(
        "Tidak ada pemohon yang menunggu. Tambahkan pelanggan tanpa hasil, atau nilai tanpa menyimpan: "
        f"{code(command)}",
        "No applicant is waiting. Add a customer with no outcome, or decide without storing: "
        f"{code(command)}",
    )


def unstored() -> str:
    return pick("Isian Anda (tidak disimpan)", "Your values (not stored)")


def already_known(word: str) -> str:
    return pick(
        f"Hasilnya sudah tercatat ({word}) dan ikut dipelajari, jadi ini bukan ujian bagi model.",
        f"The outcome is on record ({word}) and was learned from, so this is no test of the model.",
    )


def applicants_title(kind: Kind, count: int) -> str:
    return counted(count, "pemohon", "applicant") if kind is Kind.CUSTOMERS else people(kind, count)


def to_fill_in(count: int) -> str:
    return pick(
        f"Menunggu isian dilengkapi atau diperiksa: {number(count)}",
        f"Waiting for values to be filled in or checked: {number(count)}",
    )


def to_review(count: int) -> str:
    return pick(f"Perlu ditinjau: {number(count)}", f"To review: {number(count)}")


def base_points() -> str:
    return pick("Poin dasar", "Base points")


def total_points() -> str:
    return pick("Jumlah", "Total")


def passing_points() -> str:
    return pick("Batas lulus", "Pass mark")


def points_word() -> str:
    return pick("poin", "points")


def would_turn(changes: Sequence[str], following: Sequence[str], held: Sequence[str]) -> str:
    both = pick(" dan ", " and ").join
    text = pick("💡 Akan diterima jika ", "💡 It would be accepted with ") + both(changes)
    if following:
        text += pick(", sehingga ", ", which puts ") + both(following)
    if held:
        text += pick(
            f". Di sini {listed(held)} dianggap tetap, jadi nilai ulang dengan angka barunya",
            f". This takes {listed(held)} as it is, so decide again with the new figure",
        )
    return text + "."


def change(column: str, old: str, new: str) -> str:
    return pick(f"{column} menjadi {new} (sekarang {old})", f"{column} at {new} (now {old})")


def nothing_turns(levers: Sequence[str], held: Sequence[str]) -> str:
    if levers and held:
        return pick(
            f"Saya tidak bisa menghitung {listed(held)} yang baru jika {listed(levers)} diubah. "
            "Isi sendiri angkanya, lalu nilai lagi.",
            f"I cannot work out the new {listed(held)} for another {listed(levers)}. "
            "Enter the figures yourself, and decide again.",
        )
    if levers:
        return pick(
            f"Dari {listed(levers)} yang pernah ada di riwayat, "
            "saya tidak menemukan yang membalik keputusan ini.",
            f"Among the {listed(levers)} that the history holds, I found none that turns this decision.",
        )
    return pick(
        "Tidak ada kriteria yang bisa diubah pemohon (uang muka, tenor, jumlah pinjaman) di data ini.",
        "This data has no criterion that an applicant can change (down payment, term, amount).",
    )


def ask_cost(*, first_time: bool) -> str:
    question = pick(
        "❓ Berapa pinjaman lancar yang diperlukan untuk menutup rugi satu pinjaman macet? "
        "Jawabannya menentukan ambang.",
        "❓ How many good loans does it take to pay for one bad loan? That sets the cut-off.",
    )
    return question + (
        pick(" Sebelum itu saya hanya memberi peluang.", " Until then I give only chances.")
        if first_time
        else ""
    )


def cost_button(loans: int) -> str:
    return f"{loans} → {percent(loans / (loans + 1))}"


def cutoff_is(cutoff: float, points: int) -> str:
    return pick(
        f"Ambang {bold(percent(cutoff, 1))}: pemohon diterima mulai {points} poin. "
        "Ini pas jika satu pinjaman "
        f"macet menghabiskan untung {number(cutoff / (1 - cutoff))} pinjaman lancar.",
        f"The cut-off is {bold(percent(cutoff, 1))}: applicants pass from {points} points. "
        "That is right if one bad "
        f"loan costs the profit of {number(cutoff / (1 - cutoff))} good ones.",
    )


def class_cutoff_is(cutoff: float) -> str:
    level = bold(percent(cutoff, 1))
    return pick(
        f"Ambang {level}: kelas +1 ditebak mulai peluang itu.",
        f"The cut-off is {level}: +1 is predicted from that chance on.",
    )


def bad_cutoff() -> str:
    return pick(
        f"Ambang harus di antara 1 dan 99 persen, misalnya {code('/ambang 80')}.",
        f"The cut-off must lie between 1 and 99 percent, such as {code('/cutoff 80')}.",
    )


def decide_button(*, accept: bool) -> str:
    return (
        pick("Catat: diterima", "Record: accepted") if accept else pick("Catat: ditolak", "Record: rejected")
    )


def rules_button() -> str:
    return pick("Lihat aturan", "See the rules")


def evaluation_button() -> str:
    return pick("Evaluasi", "Evaluate")


def classify_button() -> str:
    return pick("Klasifikasi", "Classify")


def card_title() -> str:
    return pick("Kartu skor", "Scorecard")


def card_legend(word: str) -> str:
    return pick(
        "Jumlahkan poin dasar dan poin tiap kriteria; isian yang tidak tercantum bernilai 0. "
        f"{EVEN} poin berarti "
        f"peluang 50%, dan tiap {DOUBLING} poin lagi menggandakan rasio peluangnya. "
        f"Kolom % adalah bagian yang {word}.",
        "Add each criterion's points to the base; a value that is not listed scores 0. "
        f"{EVEN} points is a 50% "
        f"chance, and every {DOUBLING} more doubles the odds. The % column is the share that was “{word}”.",
    )


def no_effect(names: Sequence[str]) -> str:
    return pick(f"Tidak berpengaruh: {listed(names)}.", f"No effect: {listed(names)}.")


def only_young(names: Sequence[str]) -> str:
    return pick(
        f"Tidak diberi poin: {listed(names)}. Sebagian isiannya tampak aman hanya karena pinjamannya "
        "masih baru dan belum sempat macet.",
        f"No points for {listed(names)}. Some of its values look safe only because their loans "
        "are too young to have gone bad.",
    )


def not_used(names: Sequence[str]) -> str:
    return pick(f"Tidak dipakai: {listed(names)}.", f"Not used: {listed(names)}.")


def policy(rules: Sequence[str]) -> str:
    return pick("Syarat kebijakan: ", "Policy gates: ") + "; ".join(rules) + "."


def exclusion(why: Exclusion) -> str:
    return {
        Exclusion.PROTECTED: pick("data sensitif", "protected"),
        Exclusion.AFTER_LOAN: pick("baru diketahui setelah pinjaman", "known only after the loan"),
        Exclusion.GIVEAWAY: pick("membocorkan hasil", "gives the outcome away"),
        Exclusion.SWITCHED_OFF: pick("dimatikan", "switched off"),
    }[why]


def rules_title() -> str:
    return pick("Aturan cara buku", "Textbook rules")


def no_rules() -> str:
    return pick(
        "Tidak ada aturan yang terpakai: tiap kelompok seri atau kosong. Tambah data, "
        "atau ubah batasnya di /kriteria.",
        "No rule was used: every group is tied or empty. Add rows, or change the cuts with /criteria.",
    )


def which_target() -> str:
    return pick("Kolom mana yang berisi kelasnya?", "Which column holds the class?")


def no_target_column() -> str:
    return pick(
        "Klasifikasi memerlukan satu kolom kelas dengan 2 sampai 20 macam isian. "
        "Tambahkan lewat /kriteria atau berkas.",
        "Classifying takes a class column with 2 to 20 different values. Add one with /criteria or a file.",
    )


def which_positive(column: str) -> str:
    return pick(
        f"Kelas {quoted(column)} mana yang menjadi +1? Kelas lainnya menjadi −1.",
        f"Which class of {quoted(column)} is +1? The others are −1.",
    )


def target_set(column: str, positive: str, negative: str) -> str:
    return pick(
        f"✅ Kelas diambil dari {bold(column)}: {positive} = +1, {negative} = −1. "
        f"Ganti dengan {code('/klasifikasi target')}.",
        f"✅ The class is {bold(column)}: {positive} = +1, {negative} = −1. "
        f"Change it with {code('/classify target')}.",
    )


def points_chart_label(base: int, total: int, passing: int | None) -> str:
    needed = "" if passing is None else pick(f"; batas lulus {passing}", f"; pass mark {passing}")
    return pick(f"dasar {base}, jumlah {total}{needed}", f"base {base}, total {total}{needed}")


def other_criteria() -> str:
    return pick("kriteria lain", "other criteria")
