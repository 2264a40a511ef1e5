"""What an import asks."""

from collections.abc import Sequence
from datetime import date

from bot.credit.loan_headings import is_graded
from bot.credit.outcomes import is_watched
from bot.importing.files.answers import NO, YES, Topic
from bot.importing.files.classify.outcome_words import BAD, GOOD, NO_OUTCOME
from bot.ui import Words, bold, code, listed, naming, number, pick, quoted
from bot.ui.dates import day_text

SIGNS = {
    Topic.OUTCOME: {GOOD: "✅", BAD: "❌", NO_OUTCOME: "⏳"},
    Topic.KNOWN: {YES: "✅", NO: "🚫"},
    Topic.MISSPELT: {YES: "✅", NO: "🚫"},
    Topic.MAJOR: {YES: "✅", NO: "▫️"},
}
reply_to_this = Words(
    "Tekan tombol, atau balas (reply) pesan ini dengan jawaban Anda.",
    "Press a button, or reply to this message with your answer.",
)
noted = Words("Dicatat.", "Noted.")
not_an_answer = Words("Jawaban itu belum saya pahami.", "I did not understand that answer.")
done_button = Words("Selesai", "Done")
numbered_button = naming(str.lower, "Tanpa nama kolom: data {}", "No column names: {}")
other_column_button = Words("Bukan kolom ini", "Not this column")
which_outcome = Words(
    "Kolom mana yang memuat hasilnya, yaitu lancar atau macet, atau diterima atau ditolak?",
    "Which column holds the outcome: repaid or not, or accepted or refused?",
)
no_outcome_button = Words("Tidak ada: semuanya pemohon", "None: all are applicants")
which_term = Words(
    "Nilai di berkas ini berbeda dari yang tersimpan. Ini nilai semester berapa? "
    "Semester yang sama dikoreksi; semester lain ikut dirata-ratakan.",
    "This file's marks differ from the stored ones. Which term are they of? "
    "The same term is corrected; another is averaged in.",
)
which_stored_term = naming(
    str,
    "Berkas ini memuat nilai semester {}. Nilai yang sudah tersimpan dari semester "
    "berapa? Keduanya akan dirata-ratakan.",
    "This file has the marks of term {}. Which term are the stored marks of? The two will be averaged.",
)
term_button = naming(str, "Semester {}", "Term {}")
replace_button = Words("Ganti saja nilai yang tersimpan", "Just replace the stored marks")
what_zeros = naming(
    quoted,
    "Banyak nilai 0 di berkas ini, misalnya di {}. Apa artinya?",
    "This file has many marks of 0, as in {}. What do they mean?",
)


which_stands = naming(
    quoted,
    "Pada sebagian siswa, kolom {} tidak sama dengan rata-rata kolom semesternya. Mana yang benar?",
    "For some pupils, the column {} is not the mean of its terms' columns. Which is right?",
)
same_pupils = Words(
    "Hampir semua nama di berkas ini sudah tersimpan, tetapi di kelas lain. Apakah mereka siswa yang sama, "
    "misalnya karena naik kelas?",
    "Nearly all this file's names are stored already, but in another class. Are they "
    "the same pupils, who have moved up?",
)
other_people_button = Words("Bukan, mereka siswa lain", "No, they are other pupils")
up_to_button = naming(str, "Baik sampai {}, di atasnya buruk", "Good up to {}, bad above")


def column_and_word_button(column: str, word: str) -> str:
    return pick(f"{column}, dengan {word} = baik", f"{column}, with {word} = good")


def which_limit(column: str) -> str:
    sample = code(pick("baik=0-60 buruk=91-9999", "good=0-60 bad=91-9999"))
    return pick(
        f"Sampai angka berapa di kolom {quoted(column)} pinjaman dihitung baik? Batas "
        f"lain bisa diketik: {sample}",
        f"Up to what number in the column {quoted(column)} is a loan good? Other "
        f"limits can be typed: {sample}",
    )


def overall_buttons() -> tuple[str, str]:
    return pick(
        ("Kolom mapelnya", "Rata-rata semesternya"), ("The subject's column", "The mean of its terms")
    )


def zero_buttons() -> tuple[str, str]:
    return pick(
        ("Tidak diambil atau belum dinilai", "Nilainya memang 0"),
        ("Not taken, or not marked yet", "The mark really is 0"),
    )


def which_scale(column: str, top: int) -> str:
    return pick(
        f"Nilai seperti di {quoted(column)} tampaknya berskala 0–{top}, sedangkan yang "
        f"lain 0–100. Bagaimana membacanya?",
        f"Marks such as those in {quoted(column)} seem to be out of {top}, and the "
        f"others out of 100. Which is right?",
    )


def sorting(topic: Topic, column: str, items: Sequence[str]) -> str:
    one, named = len(items) == 1, listed(list(map(quoted, items)), 8)
    if topic is Topic.KNOWN:
        text = pick(
            f"{named} sangat tepat menebak kredit macet. Apakah nilainya sudah diketahui "
            f"saat nasabah mengajukan? "
            "Yang baru diketahui sesudahnya tidak akan saya pelajari.",
            f"{named} {'tells' if one else 'tell'} bad loans unusually well. Was this "
            f"known when they applied? "
            "What became known only later is not learned from.",
        )
        return (
            text
            if one
            else text
            + pick(
                "\n\nJika hanya sebagian, ketuk kolomnya hingga bertanda ✅.",
                "\n\nIf only some were, tap them to ✅.",
            )
        )
    if topic is Topic.MISSPELT:
        some = "" if one else pick(" Ketuk yang keliru hingga bertanda 🚫.", " Tap any that is wrong to 🚫.")
        question = pick(
            "Nama ini tidak ada di leger. Apakah maksudnya ini?",
            "The ledger lacks these names. Are these who is meant?",
        )
        return question + some + "".join(f"\n• {each}" for each in items)
    if topic is Topic.MAJOR:
        text = pick(
            f"Tidak ada mapel yang saya kenal di berkas ini. Apakah {named} "
            f"{'' if one else 'masing-masing '}nama jurusan?",
            f"I know no subject in this file. Is {'' if one else 'each of '}{named} a major?",
        )
        return (
            text
            if one
            else text
            + pick(
                "\n\nJika hanya sebagian, ketuk kolomnya hingga bertanda ✅.",
                "\n\nIf only some are, tap them to ✅.",
            )
        )
    if one:
        shown = "DPK (Kol 2)" if is_watched(items[0]) or (items[0] == "2" and is_graded(column)) else items[0]
        return pick(
            f"Di kolom {quoted(column)}, apakah {quoted(shown)} dihitung baik atau buruk?",
            f"In the column {quoted(column)}, does {quoted(shown)} count as good or bad?",
        )
    sample = code(pick("baik=… buruk=…", "good=… bad=…"))
    return pick(
        f"Mana yang baik dan mana yang buruk di kolom {quoted(column)}?\n✅ baik (lancar atau diterima)\n❌ "
        f"buruk\n⏳ belum ada hasil\n\n"
        f"Ketuk untuk mengubah tandanya, lalu tekan Selesai. Bisa juga diketik, dipisah koma: {sample}",
        f"Which are good and which are bad in the column {quoted(column)}?\n✅ good (repaid or accepted)\n❌ "
        f"bad\n⏳ no outcome yet\n\n"
        f"Tap to change a sign, then press Done. Or type them, with commas between: {sample}",
    )


def sorting_buttons(topic: Topic, *, several: bool) -> dict[str, str]:
    """For giving everything the same answer."""
    if topic is Topic.OUTCOME:
        labels = pick(
            ("Baik (lancar)", "Buruk (macet)", "Belum ada hasil"), ("Good", "Bad", "No outcome yet")
        )
        return dict(zip((GOOD, BAD, NO_OUTCOME), labels, strict=True))
    yes = pick("Ya, semuanya", "Yes, all") if several else pick("Ya,", "Yes,")
    if topic is Topic.MISSPELT:
        return {YES: yes + pick(" benar", " right"), NO: pick("Bukan, lewati", "No, skip")}
    if topic is Topic.KNOWN:
        return {
            YES: yes + pick(" sudah diketahui", " known then"),
            NO: pick("Tidak, baru sesudahnya", "No, only later"),
        }
    return {
        YES: yes + pick(" jurusan", " majors" if several else " a major"),
        NO: pick("Bukan, hanya nilai lain", "No, only other scores"),
    }


all_sheets_button = Words("Semua sheet", "All sheets")


which_kind = Words("Berkas ini berisi data apa?", "What does this file hold?")


which_is_stored = naming(
    bold,
    "Berkas ini menyebut satuan {}, sedangkan angka yang sudah tersimpan tidak. "
    "Apa satuan angka yang sudah tersimpan?",
    "This file gives {} a unit, and the numbers already stored have none. "
    "What is the unit of the stored ones?",
)


def factor_button(factor: float) -> str:
    if factor == 1:
        return pick("Sudah benar, biarkan", "They are right as they are")
    if factor > 1:
        return pick("Kalikan ", "Multiply by ") + number(factor)
    return pick("Bagi ", "Divide by ") + number(1 / factor)


def which_in_file(column: str, sample: str) -> str:
    such_as = pick(f" (misalnya {sample})", f" (such as {sample})") if sample else ""
    return pick(
        f"Angka {bold(column)} di berkas ini{such_as} tampaknya memakai satuan lain. Bagaimana membacanya?",
        f"This file's numbers for {bold(column)}{such_as} seem to be in another unit. Which is right?",
    )


def which_sheet(*, only_one: bool) -> str:
    if only_one:
        return pick(
            "Beberapa sheet atau tabel berisi data, tetapi isinya berulang atau kolomnya berbeda, jadi tidak "
            "bisa digabung. Mana yang diimpor?",
            "Several sheets or tables hold data, but they repeat people or differ in columns, so they "
            "cannot be joined. Which should I import?",
        )
    return pick(
        "Beberapa sheet berisi data. Mana yang diimpor?", "Several sheets hold data. Which should I import?"
    )


def ask_header(columns: int, first_row: str) -> str:
    sample = code("nama, IPA, IPS, Bahasa") + pick(" atau ", " or ") + code("nama, umur, gaji, hasil")
    shown = (
        pick(f" Baris pertamanya: {first_row[:200]}", f" Its first row: {first_row[:200]}")
        if first_row
        else ""
    )
    return pick(
        f"Berkas ini tidak punya judul kolom.{shown}\n\nKetik {columns} nama kolomnya berurutan, "
        "dipisah koma "
        f"(tulis - untuk melewati satu kolom). Misalnya: {sample}",
        f"This file has no header.{shown}\n\nType its {columns} column names in order, with commas between "
        f"(write - to skip one). For example: {sample}",
    )


def which_is_good(column: str, first: str, second: str) -> str:
    return pick(
        f"Kolom {quoted(column)} berisi {quoted(first)} dan {quoted(second)}. "
        "Mana yang berarti baik (lancar atau diterima)?",
        f"The column {quoted(column)} holds {quoted(first)} and {quoted(second)}. "
        "Which means good (repaid or accepted)?",
    )


def is_good_button(word: str, other: str) -> str:
    return pick(f"{word[:12]} = baik, {other[:12]} = buruk", f"{word[:12]} = good, {other[:12]} = bad")


def which_decimal(column: str, sample: str) -> str:
    return pick(
        f"Angka seperti {sample} di kolom {quoted(column)} bisa berarti ribuan atau desimal. "
        "Apa tanda desimal di berkas ini?",
        f"A number such as {sample} in {quoted(column)} may be thousands or decimals. "
        "What is this file's decimal mark?",
    )


def decimal_buttons() -> tuple[str, str]:
    return pick(
        ("Koma: 1.500 = seribu lima ratus", "Titik: 1.500 = satu setengah"),
        ("Comma: 1.500 = fifteen hundred", "Point: 1.500 = one and a half"),
    )


def which_list_date(*, dated: bool) -> str:
    sign = (
        ""
        if dated
        else pick(
            "Sebagian pinjaman di sini tampaknya masih berjalan. ",
            "Some of these loans seem to be still running. ",
        )
    )
    return sign + pick(
        "Daftar ini posisi per tanggal berapa? Pinjaman yang masih muda belum sempat "
        "macet, jadi saya perlu tahu "
        f"umurnya. Pilih, atau ketik tanggalnya, misalnya {code('30/06/2026')}.",
        "What is the date of this list? A young loan has had no time to go bad, so I need to know its age. "
        f"Choose, or type the date, such as {code('30/06/2026')}.",
    )


def list_date_button(day: str) -> str:
    if day == NO:
        return pick("Semua pinjamannya sudah selesai", "All its loans are over")
    return pick("Per ", "As of ") + day_text(date.fromisoformat(day))


whose_in_private = Words(
    "Sebagian baris tidak jelas milik siswa mana. Untuk mencocokkannya, kirim berkas ini di chat pribadi.",
    "It is not clear whose some rows are. To match them, send this file in private.",
)
skip_them_button = Words("Lewati baris itu", "Skip those rows")
nobody_button = Words("Lewati baris ini", "Skip this row")


def whose(typed: str, *, clash: bool) -> str:
    cause = (
        pick("NIS dan namanya tidak cocok", "the NIS and the name disagree")
        if clash
        else pick("ada beberapa siswa bernama sama", "several pupils have that name")
    )
    return pick(
        f"Baris {quoted(typed)}: {cause}. Ini milik siapa?",
        f"In the row {quoted(typed)}, {cause}. Whose is it?",
    )


def own_programmes(names: str) -> str:
    which = f" ({names})" if names else ""
    return pick(
        f"Pilihan siswa di berkas ini{which} bukan jurusan yang saya kenal. Apakah itu jurusan atau paket "
        f"di sekolah Anda?",
        f"The wishes in this file{which} name no major that I know. Are they your "
        f"school's majors or packages?",
    )


def programme_buttons() -> tuple[str, str]:
    return pick(("Ya, jadikan jurusan", "Bukan, abaikan"), ("Yes, make them majors", "No, ignore them"))
