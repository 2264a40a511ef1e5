"""Credit decisions, their reasons, the scorecard and the cut-off."""

from collections.abc import Sequence
from datetime import date

from bot.datasets.kinds import people
from bot.reading.dates import read_date
from bot.ui import Words, bold, code, counted, listed, naming, number, percent, pick, quoted
from bot.ui.dates import day_text
from core.credit.book import Decision, Stage
from core.credit.learning import Running
from core.credit.points import DOUBLING, EVEN
from core.data import Kind

applicant_button = Words("Belum ada (pemohon)", "None yet (applicant)")
applicant = Words("pemohon", "applicant")
outcome_label = Words("Hasil", "Outcome")
decision_label = Words("Keputusan", "Decision")
missing = Words("kosong", "missing")
any_value = Words("terisi", "any")
blanks_rule = Words(
    "Pemohon dengan isian kosong atau tak dikenal hanya diterima jika tetap lulus "
    "dengan poin terendah kriteria itu.",
    "An applicant with a blank or unknown value is accepted only if they still pass "
    "with that criterion's lowest points.",
)
close_case = Words("dekat sekali dengan ambang", "very near the cut-off")
no_rule_covers = Words("tidak ada aturan yang berlaku untuknya", "no rule covers this one")
votes_cancel = Words("suara yang mendukung dan menentang sama kuat", "the votes for and against are equal")
thin = Words("Data masih sedikit: tinjau sendiri.", "The history is still thin: review it yourself.")
too_little = Words(
    "Data terlalu sedikit untuk diuji: tinjau sendiri.",
    "There is too little data to test this: review it yourself.",
)
guessing = Words(
    "⚠️ Sejauh yang bisa dibuktikan data ini, model tidak lebih baik daripada menebak. "
    "Jangan memutuskan dengannya sebelum riwayatnya bertambah.",
    "⚠️ As far as this data can show, the model is no better than guessing. "
    "Do not decide by it until there is more history.",
)
nothing_separates = Words(
    "Belum ada kriteria yang membedakan kedua hasil. Tambah riwayat atau kriteria.",
    "No criterion tells the two outcomes apart yet. Add history or criteria.",
)
no_criteria = Words(
    "Tidak ada kriteria yang dipakai. Aktifkan atau tambahkan lewat /kriteria.",
    "No criterion is in use. Switch one on, or add one, with /criteria.",
)
unstored = Words("Isian Anda (tidak disimpan)", "Your values (not stored)")
base_points = Words("Poin dasar", "Base points")
total_points = Words("Jumlah", "Total")
dividing_points = Words("Batas antarkelas", "Dividing points")
passing_points = Words("Batas lulus", "Pass mark")
points_word = Words("poin", "points")
bad_cutoff = Words(
    f"Ambang harus di antara 1 dan 99 persen, misalnya {code('/ambang 80')}.",
    f"The cut-off must lie between 1 and 99 percent, such as {code('/cutoff 80')}.",
)
rules_button = Words("Lihat aturan", "See the rules")
evaluation_button = Words("Evaluasi", "Evaluate")
card_title = Words("Kartu skor", "Scorecard")
rules_title = Words("Aturan cara buku", "Textbook rules")
no_rules = Words(
    "Tidak ada aturan yang terpakai: tiap kelompok seri atau kosong. Tambah data, "
    "atau ubah batasnya di /kriteria.",
    "No rule was used: every group is tied or empty. Add rows, or change the cuts with /criteria.",
)
other_criteria = Words("kriteria lain", "other criteria")
decisions_sheet = Words("Keputusan", "Decisions")
below = naming(str, "di bawah {}", "under {}")
at_least = naming(str, "{} ke atas", "{} and up")
gate_unchecked = naming(
    str,
    "Kebijakan belum bisa diperiksa, datanya kosong: {}",
    "Policy cannot be checked, the value is missing: {}",
)
textbook_uses_protected = naming(
    listed,
    "Cara buku ikut memakai {}; cara biasa tidak.",
    "The textbook method also uses {}; the default does not.",
)
already_known = naming(
    str,
    "Hasilnya sudah tercatat ({}) dan ikut dipelajari, jadi ini bukan ujian bagi model.",
    "The outcome is on record ({}) and was learned from, so this is no test of the model.",
)
to_fill_in = naming(
    number,
    "Menunggu isian dilengkapi atau diperiksa: {}",
    "Waiting for values to be filled in or checked: {}",
)
to_review = naming(number, "Perlu ditinjau: {}", "To review: {}")
card_legend = naming(
    str,
    f"Jumlahkan poin dasar dan poin tiap kriteria; isian yang tidak tercantum bernilai 0. {EVEN} poin "
    f"berarti peluang 50%, dan tiap {DOUBLING} poin lagi menggandakan rasio peluangnya. Kolom % adalah "
    "bagian yang {}.",
    "Add each criterion's points to the base; a value that is not listed scores 0. "
    f"{EVEN} points is a 50% "
    f"chance, and every {DOUBLING} more doubles the odds. The % column is the share that was “{{}}”.",
)
no_effect = naming(listed, "Tidak berpengaruh: {}.", "No effect: {}.")
not_used = naming(listed, "Tidak dipakai: {}.", "Not used: {}.")


def outcome(good: str, bad: str, *, repayment: bool) -> str:
    meaning = pick("pembayaran", "repayment") if repayment else pick("keputusan dahulu", "past decisions")
    return pick(f"Hasil: {good} atau {bad} ({meaning}).", f"Outcome: {good} or {bad} ({meaning}).")


def impossible_gate(name: str) -> str:
    return pick(
        "Dengan syarat itu tidak ada yang bisa lolos. Hapus syarat lamanya dulu: "
        f"{code('/kriteria hapus syarat ' + name)}",
        f"Nobody could pass that. Remove the old gate first: {code('/criteria remove gate ' + name)}",
    )


def not_an_outcome(text: str, good: str, bad: str) -> str:
    return pick(
        f"Hasil {quoted(text)} tidak dikenal. Tulis {good} atau {bad}, atau kosongkan untuk pemohon baru.",
        f"The outcome {quoted(text)} is not known. Write {good} or {bad}, or leave it out for an applicant.",
    )


def ask_outcome(good: str, bad: str) -> str:
    return pick(
        f"Bagaimana hasilnya: {good}, {bad}, atau belum ada (-)?",
        f"What was the outcome: {good}, {bad}, or none yet (-)?",
    )


def decided(decision: Decision) -> str:
    verdict = pick("diterima", "accepted") if decision.accepted else pick("ditolak", "rejected")
    chance = (
        ""
        if decision.chance is None
        else pick("peluang saat itu ", "chance then ") + percent(decision.chance)
    )
    facts = ", ".join(filter(None, (day_of(decision), chance)))
    who = decision.author or pick("petugas", "an officer")
    return pick(f"{verdict} oleh {who}", f"{verdict} by {who}") + (f" ({facts})" if facts else "")


def day_of(decision: Decision) -> str:
    """One that came in a file may be written in any way."""
    return day_text(day) if (day := read_date(decision.date)) else decision.date


def chance(of_what: str, *values: float) -> str:
    """One chance, or the two ends of a range. No history justifies 0% or 100%."""
    shown = ("<1%" if value < 0.01 else ">99%" if value > 0.99 else percent(value) for value in values)
    named = pick(f"peluang {of_what} ", f"chance of “{of_what}” ") if of_what else pick("peluang ", "chance ")
    return named + pick(" sampai ", " to ").join(dict.fromkeys(shown))


def vote(value: str) -> str:
    return pick("suara ", "vote ") + value


def alike(kind: Kind, good: int, total: int, word: str, named: str) -> str:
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


def other_rules(count: int) -> str:
    return counted(count, "aturan lain", "other rule")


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


def needs_history(good: str, bad: str, goods: int, bads: int) -> str:
    return pick(
        f"Saya belum bisa menilai: perlu riwayat dengan kedua hasil, dan baru ada {number(goods)} {good} dan "
        f"{number(bads)} {bad}. Tambahkan yang hasilnya "
        f"{' dan '.join(word for word, count in ((good, goods), (bad, bads)) if not count)}.",
        f"I cannot decide yet: that takes a history with both outcomes, and there are {number(goods)} {good} "
        f"and {number(bads)} {bad}. Add some that were "
        f"{' and '.join(word for word, count in ((good, goods), (bad, bads)) if not count)}.",
    )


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
            f"Mengubah {listed(levers)} dalam kisaran yang pernah ada tidak membuatnya lolos.",
            f"No change of {listed(levers)} within what the history holds makes it pass.",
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


def decide_button(*, accept: bool) -> str:
    return (
        pick("Catat: diterima", "Record: accepted") if accept else pick("Catat: ditolak", "Record: rejected")
    )


def policy(rules: Sequence[str]) -> str:
    return pick("Syarat kebijakan: ", "Policy gates: ") + "; ".join(rules) + "."


def points_chart_label(base: int, total: int, passing: int | None) -> str:
    needed = "" if passing is None else pick(f"; batas lulus {passing}", f"; pass mark {passing}")
    return pick(f"dasar {base}, jumlah {total}{needed}", f"base {base}, total {total}{needed}")


def card_headers() -> tuple[str, str, str, str]:
    return pick(("kriteria", "rentang", "poin", "jumlah"), ("criterion", "range", "points", "count"))


def cutoff_is(cutoff: float, points: int) -> str:
    return pick(
        f"Ambang {bold(percent(cutoff, 1))}: pemohon diterima mulai {points} poin. Ini pas jika satu "
        f"pinjaman macet menghabiskan untung {number(cutoff / (1 - cutoff))} pinjaman lancar.",
        f"The cut-off is {bold(percent(cutoff, 1))}: applicants pass from {points} points. That is right if "
        f"one bad loan costs the profit of {number(cutoff / (1 - cutoff))} good ones.",
    )


def verdict(value: int) -> str:
    return {
        1: pick("Diterima", "Accepted"),
        -1: pick("Ditolak", "Rejected"),
        0: pick("Belum pasti", "Undecided"),
    }[value]


reason_label = Words("Alasan", "Reason")
reason_needs_decision = Words(
    "Alasan dicatat bersama keputusannya, misalnya "
    + code("/ubah #9 keputusan=diterima alasan=agunan ditambah")
    + ".",
    "A reason goes with a decision, as in " + code("/edit #9 decision=accepted reason=more collateral") + ".",
)
reason_too_long = naming(
    number,
    "Alasannya terlalu panjang. Ringkas menjadi paling banyak {} huruf.",
    "The reason is too long. Shorten it to {} characters at most.",
)
not_a_date = naming(
    quoted, "{} bukan tanggal. Tulis seperti 30/06/2026.", "{} is not a date. Write it like 30/06/2026."
)
not_a_stage = naming(
    quoted,
    "{} tidak dikenal. Tulis berjalan, DPK, atau selesai.",
    "{} is not known. Write current, DPK or closed.",
)


def stage(which: Stage) -> str:
    return {
        Stage.RUNNING: pick("berjalan", "running"),
        Stage.WATCHED: pick("berjalan, DPK", "running, special mention"),
        Stage.ENDED: pick("selesai", "ended"),
    }[which]


queue_button = Words("Antrean", "Queue")
monitor_button = Words("Pantau", "Monitor")
memo_button = Words("Cetak memo", "Print the memo")
lock_button = Words("🔒 Kunci kartu skor", "🔒 Lock the card")
proposal_button = Words("Usulan kartu baru", "The next card")
decide_one_button = naming(str, "Nilai {}", "Decide {}")
only_advice = Words(
    "Ini baru saran kartu skor. Anda dikabari setelah admin memutuskan.",
    "This is only the card's advice. You will be told when an admin decides.",
)
advised = naming(str, "saran {}", "advice: {}")
advice_today = Words("Jika dinilai hari ini", "If it were scored today")
outcome_on_record = naming(str, "Hasilnya sudah tercatat: {}.", "The outcome is on record: {}.")
stays_locked = naming(
    number,
    "Kartu versi {} tetap dipakai sampai Anda menggantinya.",
    "Card version {} stays in force until you replace it.",
)
unlocked_card = naming(
    day_text,
    "Kartu per {}, belum dikunci: berubah mengikuti data.",
    "The card of {}, not locked: it changes with the data.",
)
on_the_locked_card = naming(
    str,
    "{} dipakai kartu yang dikunci. Matikan dulu kriterianya, kunci kartu baru lewat /kunci, lalu hapus.",
    "The locked card uses {}. Switch it off, lock a new card with /lock, and then remove it.",
)
weighted_counts = Words(
    "Di kolom jumlah, pinjaman muda hanya terhitung sebagian.",
    "In the counts, a young loan is only a part of one.",
)
on_average = naming(percent, " Rata-ratanya {}.", " The average is {}.")
directions = naming(str, "Arah tetap: {}.", "Fixed directions: {}.")
ages_unknown = Words(
    "⚠️ Banyak pinjaman masih berjalan dan umurnya tidak diketahui, jadi peluangnya terlalu tinggi. "
    "Kirim daftarnya dengan kolom tanggal realisasi dan jangka waktu.",
    "⚠️ Many loans are still running and their age is not known, so the chances are too high. "
    "Send the list with each loan's date and term.",
)


def card_name(version: int | None) -> str:
    return card_title() + (pick(f" versi {version}", f" version {version}") if version else "")


def locked_card(version: int, day: date) -> str:
    return pick(
        f"Kartu versi {version}, dikunci {day_text(day)}.", f"Card version {version}, locked {day_text(day)}."
    )


def no_such_version(wanted: int, latest: int | None) -> str:
    there = (
        pick(f"Yang terakhir versi {latest}.", f"The latest is version {latest}.")
        if latest
        else pick(
            f"Belum ada kartu yang dikunci lewat {code('/kunci kredit')}.",
            f"None has been locked with {code('/lock credit')}.",
        )
    )
    return pick(f"Kartu versi {wanted} tidak ada. ", f"There is no card version {wanted}. ") + there


def running_loans(running: Running, good: str, bad: str) -> str:
    young, old = number(running.young), number(running.stragglers)
    when = f"{pick('Per', 'As of')} {day_text(running.as_of)}, " if running.as_of else ""
    guessed = pick(" (ditaksir dari baki debet)", " (judged from the balance)") if running.estimated else ""
    cut = pick(
        f"; {old} yang sudah lewat tenor tidak dipakai, karena yang lunas tak lagi terdaftar",
        f"; {old} past their term are left out, because the repaid ones are no longer listed",
    )
    done = pick(
        f"{when}{young} pinjaman muda dihitung sesuai umurnya{guessed}",
        f"{when}{young} young loans count by their age{guessed}",
    )
    meaning = pick(
        f". Peluang {good} berarti tidak pernah {bad} sampai tenor habis.",
        ". The chance is of never going bad within the term.",
    )
    rough = pick(
        " Tanpa tanggal realisasi atau hari tunggakan, ini taksiran kasar.",
        " With no loan dates or days late, this is rough.",
    )
    return done + (cut if running.stragglers else "") + meaning + (rough if running.rough else "")


def beside_average(rate: float, average: float) -> str:
    return pick(
        f" ({percent(rate)}; rata-rata {percent(average)})", f" ({percent(rate)}; average {percent(average)})"
    )


def expected_rate(good: str, rate: float, average: float) -> str:
    return pick(
        f"{percent(rate)} {good}, rata-rata {percent(average)}",
        f"{percent(rate)} “{good}”, average {percent(average)}",
    )


def like_bad_borrower(numbers: Sequence[str], bad: str) -> str:
    return pick(
        f"Mungkin orang yang sama dengan {listed(numbers, 3)}, yang pinjamannya pernah "
        f"{bad}. Periksa identitasnya",
        f"May be the same person as {listed(numbers, 3)}, whose loan went bad. Check who it is",
    )


def largest_amount(sums: Sequence[str]) -> str:
    following = pick(", dengan ", ", with ") + listed(sums[1:]) if sums[1:] else ""
    return (
        pick("💰 Paling besar yang masih lolos: ", "💰 The most that would pass: ")
        + sums[0]
        + following
        + "."
    )


def category_gate(column: str, words: Sequence[str], *, only: bool) -> str:
    verb = pick("harus", "must be") if only else pick("tidak boleh", "must not be")
    return f"{column} {verb} {pick(' atau ', ' or ').join(map(quoted, words))}"


def no_such_level(column: str, word: str, known: Sequence[str]) -> str:
    return pick(
        f"{quoted(word)} belum pernah ada di {column}. Yang ada: {listed(known)}. Untuk isian baru, tulis "
        f"dalam tanda kutip.",
        f"{column} has never had {quoted(word)}. It has: {listed(known)}. Put a new value in quotes.",
    )


def direction(column: str, which: int) -> str:
    effect = pick("mengurangi", "costs") if which > 0 else pick("menambah", "earns")
    return pick(
        f"{column} yang lebih besar tidak pernah {effect} poin", f"more {column} never {effect} points"
    )


def not_a_status(text: str, good: str, bad: str) -> str:
    return pick(
        f"Status {quoted(text)} tidak dikenal. Pilih {good}, {bad}, berjalan, DPK, selesai, pemohon, "
        f"diterima, atau ditolak.",
        f"The status {quoted(text)} is not known. Choose {good}, {bad}, current, DPK, closed, applicant, "
        f"accepted or rejected.",
    )


def gate_is_older(rule: str, value: str) -> str:
    return pick(
        f"{quoted(value)} baru muncul setelah syarat ini dibuat: {rule}. Periksa ejaannya; jika benar, "
        f"admin mengirim ulang syaratnya",
        f"{quoted(value)} is newer than this gate: {rule}. Check its spelling; if it is right, an admin "
        f"sets the gate again",
    )
