"""Reading a file: the preview and its corrections."""

from collections import Counter
from collections.abc import Sequence

from bot.datasets.kinds import DESCRIBED, people
from bot.ui import DATA, Help, Words, bold, code, counted, listed, naming, number, pick, quoted
from core.credit.book import Stage
from core.data import Kind

shifted_row = Words(
    "Isiannya lebih banyak daripada judul kolom. Periksa koma atau pemisah di baris ini.",
    "It has more values than there are headings. Check its commas or separators.",
)
reading = Words("Membaca berkas", "Reading the file")
numbers_label = Words("Kriteria angka", "Numeric criteria")
categories_label = Words("Kriteria kategori", "Category criteria")
no_name_column = Words(
    "Tidak ada kolom nama: baris dikenali dari nomornya.",
    "There is no name column: rows go by their numbers.",
)
nothing_new = Words("Tidak ada yang perlu disimpan.", "There is nothing to store.")
data_changed = Words(
    "Datasetnya berubah sejak pratinjau tadi. Periksa lagi, lalu tekan Simpan.",
    "The dataset has changed since the preview. Check again, then press Simpan.",
)
save_button = Words("Simpan", "Simpan (save)")
columns_button = Words("Ubah kolom", "Fix a column")
target_button = Words("Ganti dataset", "Other dataset")
same_people_button = Words("Mereka orang yang sama", "They are the same people")
which_column = Words("Kolom mana yang salah dibaca?", "Which column was read wrongly?")
skip_column_button = Words("Lewati kolom ini", "Skip this column")
which_dataset = Words("Simpan ke mana?", "Where should it go?")
repeated_pupil = naming(
    str,
    "Nama dan NIS-nya sama dengan baris {}, tetapi nilainya berbeda.",
    "It has the name and NIS of row {}, with other marks.",
)
zero_marks = naming(
    number,
    "⚠️ Ada {} nilai 0, dan dihitung sebagai 0. Jika mapelnya tidak diambil, kosongkan selnya.",
    "⚠️ There are {} marks of 0, which count as 0. For a subject not taken, empty the cell.",
)
low_marks = naming(
    listed,
    "⚠️ Ada nilai 10 ke bawah di antara nilai berskala 100, pada: {}. Jika skalanya lain, betulkan dulu.",
    "⚠️ There are marks of 10 or less among marks out of 100, for: {}. If their scale "
    "is another, correct them first.",
)
lookalikes = naming(
    listed,
    "⚠️ Nama dan nilai di baris {} persis sama dengan baris lain. Tanpa NIS, keduanya disimpan; hapus "
    "salah satu jika dobel.",
    "⚠️ Rows {} have another row's very name and marks. With no NIS both are "
    "stored; delete one if it is a double.",
)
not_counted = Words("Tidak dihitung", "Not counted")
taken_from = naming(str, " (dari {})", " (from {})")
classes = naming(listed, "Kelas: {}.", "Class: {}.")
not_learned = naming(str, "Tidak dipelajari ({})", "Not learned from ({})")
skipped_rows = naming(listed, "Dilewati (bukan baris data): baris {}.", "Skipped (no data): rows {}.")
no_subjects_for = naming(listed, "⚠️ Tidak ada mapel untuk {}.", "⚠️ There is no subject for {}.")
shared_column = naming(
    quoted,
    "⚠️ {} memuat mapel dari dua jurusan, dan kelas siswanya tidak menunjukkan yang mana, jadi belum "
    "dihitung. Pilih jurusannya lewat Ubah kolom.",
    "⚠️ {} holds subjects of two majors, and the pupils' class does not say which, so it counts for "
    "neither. Choose one under Fix a column.",
)
lacks_columns = naming(listed, "⚠️ Tidak ada di berkas ini: {}.", "⚠️ Not in this file: {}.")


no_outcome_column = Words(
    "⚠️ Tidak ada kolom hasil: semua baris menjadi pemohon.",
    "⚠️ There is no outcome column: every row is an applicant.",
)
no_majors = Words(
    "⚠️ Belum ada kolom yang dihitung untuk jurusan mana pun. Atur lewat Ubah kolom.",
    "⚠️ No column counts for any major yet. Set that under Fix a column.",
)
check_these = Words("Periksa dulu", "Check first")
first_person = Words("Contoh yang terbaca", "The first row as read")
outcome_button = Words("Ubah hasil", "Fix the outcome")
class_column = Words("Kolom kelas", "Class column")
which_class_column = Words(
    "Kolom mana yang berisi kelasnya, yaitu yang hendak ditebak?",
    "Which column holds the class, which is to be predicted?",
)
no_class_button = Words("Tidak ada", "None")
afresh_button = Words("Tanya ulang", "Ask again")
own_major_button = Words("Jurusan tersendiri", "A major of its own")
ignore_button = Words("Simpan, jangan dipelajari", "Store, do not learn")
remembered = Words(
    "Saya memakai jawaban Anda untuk berkas serupa sebelumnya.",
    "I used your answers about an earlier file like this.",
)
use_button = naming(str, "Pelajari {}", "Learn from {}")
sort_button = naming(str, "Pilah ulang isi {}", "Sort {} again")
as_sheet_button = naming(str, "Baca sheet {}", "Read sheet {}")
caption_unused = naming(
    listed,
    "⚠️ Tidak berlaku untuk berkas ini, jadi diabaikan: {}.",
    "⚠️ Ignored, because it does not apply to this file: {}.",
)
sheets_passed_over = naming(listed, "Sheet yang tidak diimpor: {}.", "Sheets not imported: {}.")
term = naming(listed, "Semester: {}.", "Term: {}.")
not_subjects = naming(
    listed,
    "⚠️ Bukan mapel yang saya kenal, jadi tidak dihitung untuk jurusan: {}.",
    "⚠️ Not subjects that I know, so they count for no major: {}.",
)
no_numbers = naming(
    listed,
    "⚠️ Isinya bukan angka, jadi tidak dihitung: {}.",
    "⚠️ These hold no numbers, so they do not count: {}.",
)
looks_private = naming(
    listed,
    "⚠️ Tidak disimpan, karena isinya tampak seperti teks bebas atau data pribadi: {}. Agar terpakai, "
    "seragamkan isinya menjadi angka atau beberapa kategori.",
    "⚠️ Not stored, because the cells look like free text or private data: {}. To use one, make it numbers "
    "or a few categories.",
)
gives_away = naming(
    listed,
    "⚠️ {} tampaknya membocorkan hasilnya, jadi tidak saya pelajari. Apakah nilainya "
    "sudah diketahui saat mengajukan? "
    "Jika ya, tekan Pelajari.",
    "⚠️ {} seems to give the outcome away, so I do not learn from it. Was it known when "
    "they applied? If so, press Learn.",
)
answered_again = naming(
    number,
    "{} baris berasal dari siswa yang mengisi lagi; yang dipakai isian terakhirnya.",
    "{} rows are of pupils who answered again; their last answer counts.",
)
joining = naming(
    listed, "Belum ada di dataset, jadi ditambahkan: {}.", "Not in the dataset yet, so added: {}."
)
repeats = naming(number, "{} baris hanya mengulang siswa yang sama.", "{} rows only repeat a pupil.")


def goes_on(row: int, rows: int) -> str:
    return pick(
        f"⚠️ Tabelnya tampak selesai di baris {row}, tetapi {number(rows)} baris di bawahnya ikut dibaca. "
        f"Jika bukan bagiannya, hapus lalu kirim ulang.",
        f"⚠️ The table seems to end at row {row}, but {counted(rows, '', 'row')} below it were read too. "
        f"If they are no part of it, delete them and send it again.",
    )


def meaning_button(*, repayment: bool) -> str:
    if repayment:
        return pick("Ini kelancaran bayar, bukan keputusan", "It is repayment, not a decision")
    return pick("Ini keputusan, bukan kelancaran bayar", "It is a decision, not repayment")


def how_to_read(column: str, why: str) -> str:
    basis = {
        "HEADING": pick("Saya membacanya dari judulnya.", "I went by its heading."),
        "CONTENTS": pick("Saya membacanya dari isinya.", "I went by its contents."),
        "BOTH": pick("Saya membacanya dari judul dan isinya.", "I went by its heading and contents."),
        "NONE": pick("Judulnya tidak saya kenal.", "I do not know its heading."),
    }.get(why, "")
    question = pick(f"Kolom {quoted(column)} dibaca sebagai apa?", f"What is the column {quoted(column)}?")
    return f"{question} {basis}".strip()


def odd_cells(count: int) -> str:
    return pick(
        f"⚠️ {number(count)} sel tidak lazim; barisnya tetap disimpan:",
        f"⚠️ {counted(count, '', 'odd cell')}; the rows are kept:",
    )


def odd_cell(column: str, count: int, place: str, text: str, taken_for: float | None) -> str:
    """With no `text`, the cell is not quoted."""
    fate = (
        pick("dikosongkan", "left empty")
        if taken_for is None
        else pick("dibaca sebagai angka", "read as a number")
    )
    if taken_for is not None and text:
        fate = pick("dibaca ", "read as ") + number(taken_for)
    more = pick(f", dan {number(count - 1)} sel lain", f", and {number(count - 1)} more") if count > 1 else ""
    return f"• {column}, {place[0].lower()}{place[1:]}: {quoted(text) + ' ' if text else ''}{fate}{more}"


def outcome_words(column: str, sides: Sequence[tuple[str, Sequence[str]]]) -> str:
    """`sides` are the dataset's words, each with the file's that stand for it."""
    which = pick(f"Hasil dari kolom {quoted(column)}", f"The outcome is the column {quoted(column)}")
    if all(list(words) in ([], [name]) for name, words in sides):
        return f"{which}."
    return f"{which}: {'; '.join(f'{listed(words, 6)} = {name}' for name, words in sides if words)}."


no_outcome_yet = Words("belum ada hasil", "no outcome yet")


def taken_over(count: int) -> str:
    return pick(
        f"⚠️ {people(Kind.PUPILS, count)} yang mengirim nilainya sendiri kini perlu kode untuk melihat "
        f"data dan hasilnya. Bagikan kodenya dari {code('/kelas kode')}.",
        f"⚠️ {people(Kind.PUPILS, count)} who sent their own marks now need a code to see "
        f"their row and result. Hand the codes out from {code('/class kode')}.",
    )


def ask_for_file(*, in_group: bool) -> str:
    if in_group:
        return pick(
            "Balas pesan ini dengan berkasnya (.xlsx, .xls, .ods, atau .csv). Berkas di grup terlihat oleh "
            "semua anggota; untuk data pribadi, buka /kelas dan kirim lewat chat pribadi.",
            "Reply to this message with the file (.xlsx, .xls, .ods or .csv). Every member can see a file in "
            "the group; for personal data, open /class and send it in private.",
        )
    return pick(
        "Kirim berkasnya (.xlsx, .xls, .ods, atau .csv) apa adanya. "
        "Saya tunjukkan dulu cara membacanya sebelum disimpan.",
        "Send the file (.xlsx, .xls, .ods or .csv) as it is. I will show how I read it before anything "
        "is stored.",
    )


def saving(done: int, total: int) -> str:
    return pick(
        f"Menyimpan {number(done)} dari {number(total)} baris",
        f"Saving {number(done)} of {number(total)} rows",
    )


def unknown_interests(words: Sequence[str]) -> str:
    return pick(
        f"⚠️ Pilihan yang bukan nama jurusan atau mapel dikosongkan: {listed(words, 5)}.",
        f"⚠️ Wishes that name no major or subject are left empty: {listed(words, 5)}.",
    )


def will_store(kind: Kind, rows: int, dataset: str, *, new: bool) -> str:
    where = (
        pick(f"dataset baru {bold(dataset)}", f"the new dataset {bold(dataset)}") if new else bold(dataset)
    )
    return pick(
        f"{bold(people(kind, rows))} akan disimpan ke {where}.",
        f"{bold(people(kind, rows))} will be stored in {where}.",
    )


def counts(new: int, changed: int, unchanged: int) -> str:
    return pick(
        f"{number(new)} baru, {number(changed)} berubah, {number(unchanged)} tidak berubah.",
        f"{number(new)} new, {number(changed)} changed, {number(unchanged)} unchanged.",
    )


def outcomes(good: str, goods: int, bad: str, bads: int, open_: Counter[Stage | None]) -> str:
    others = {
        Stage.WATCHED: f"{number(open_[Stage.WATCHED])} DPK",
        Stage.RUNNING: f"{number(open_[Stage.RUNNING])} {still_running()}",
        Stage.ENDED: f"{number(open_[Stage.ENDED])} {pick('selesai tanpa hasil', 'ended with no outcome')}",
        None: counted(open_[None], "pemohon", "applicant"),
    }
    return (
        ", ".join(
            [
                f"{number(goods)} {good}",
                f"{number(bads)} {bad}",
                *(text for stage, text in others.items() if open_[stage]),
            ]
        )
        + "."
    )


still_running = Words("masih berjalan", "still running")
list_of = naming(listed, "Daftar pinjaman per {}.", "A list of loans as of {}.")
granted = naming(number, "{} pengajuan sudah menjadi pinjaman.", "{} applications have become loans.")
outdated = naming(
    number,
    "{} pinjaman sudah punya data yang lebih baru; dari daftar ini hanya riwayatnya yang diambil.",
    "{} loans have newer data already; this list adds only to their past.",
)
age_from_birth = Words(
    "Umur dihitung dari tanggal lahir, yang tidak disimpan.",
    "The age is from the birth date, which is not stored.",
)


def kept_by_hand(cells: int) -> str:
    return pick(
        f"{counted(cells, 'isian', '')} yang pernah diubah lewat /ubah dipertahankan.",
        f"{counted(cells, '', 'value')} set with /edit will stay as set.",
    )


def namesakes(count: int) -> str:
    return pick(
        f"⚠️ {counted(count, 'baris', '')} punya nama atau nomor yang sama dengan baris dari berkas lain, "
        "dan ditambahkan sebagai orang yang berbeda.",
        f"⚠️ {counted(count, '', 'row')} share a name or number with rows from another file, and will be "
        "added as different people.",
    )


def strangers(count: int, names: Sequence[str]) -> str:
    which = f": {listed(names, 8)}" if names else ""
    return pick(
        f"⚠️ {counted(count, 'baris', '')} dilewati karena siswanya tidak ada di dataset{which}.",
        f"⚠️ {counted(count, '', 'row')} left out because the pupil is not in the dataset{which}.",
    )


def role(name: str, kind: Kind) -> str:
    return {
        "value": pick("Kriteria", "Criteria"),
        "number": pick("Nomor urut", "Row number"),
        "name": pick("Nama", "Name"),
        "class": pick("Kelas", "Class"),
        "reference": DESCRIBED[kind].reference.label(),
        "outcome": pick("Hasil", "Outcome"),
        "interest": pick("Minat atau pilihan", "Wishes"),
        "loan_date": pick("Tanggal", "Dates"),
        "private": pick("Tidak disimpan (data pribadi)", "Not stored (private)"),
        "identifier": pick("Tidak disimpan (pengenal)", "Not stored (identifier)"),
        "date": pick("Tidak disimpan (tanggal)", "Not stored (date)"),
        "text": pick("Tidak disimpan (teks bebas)", "Not stored (free text)"),
        "summary": pick("Dilewati (bukan mapel)", "Skipped (not a subject)"),
        "recommendation": pick("Dilewati (saran Timbang sendiri)", "Skipped (Timbang's own advice)"),
        "unused": pick("Dilewati", "Skipped"),
    }.get(name) or pick("Keputusan petugas", "Officer's decision")


def averaged(label: str, columns: int) -> str:
    return pick(f"{label} (rerata {columns} kolom)", f"{label} (mean of {columns})")


def bad_rows(count: int) -> str:
    return pick(
        f"⚠️ {counted(count, 'baris', '')} bermasalah dan tidak disimpan; "
        "betulkan lalu kirim ulang berkasnya:",
        f"⚠️ {counted(count, '', 'bad row')} will be left out; correct the file and send it again:",
    )


def bad_row(sheet: str, row: int, cause: str) -> str:
    place = pick("Baris", "Row") + f" {row}" + (f" ({sheet})" if sheet else "")
    return f"{place}: {cause}" if cause else place


def as_kind_button(kind: str) -> str:
    return pick(f"Baca sebagai data {kind.lower()}", f"Read as {kind.lower()}")


def stored(dataset: str, total: int, summary: str) -> str:
    size = counted(total, "baris", "row")
    return pick(
        f"✅ Tersimpan: {summary}\n{bold(dataset)} kini berisi {size}.",
        f"✅ Saved: {summary}\n{bold(dataset)} now has {size}.",
    )


import_ = Help(
    DATA,
    Words("Baca leger atau buku pinjaman", "Read a ledger or a loan book"),
    Words(
        "Kirim berkas .xlsx, .xls, .ods, atau .csv apa adanya. Saya tunjukkan dulu cara membacanya; "
        "data baru tersimpan setelah Anda menekan Simpan. Pertanyaan saya bisa dijawab "
        "lebih dulu di keterangan berkas, "
        "misalnya: hasil=status baik=Lunas buruk=Macet abaikan=Cadangan",
        "Send an .xlsx, .xls, .ods or .csv file as it is. I show how I read it first, "
        "and store it only when you press Save. The file's caption may answer my questions beforehand, "
        "such as: outcome=status good=Paid bad=Default ignore=Provision",
    ),
)


lent_though_refused = naming(listed, "⚠️ Ditolak, tetapi ternyata cair: {}.", "⚠️ Rejected, and yet lent: {}.")
lent_more = naming(
    listed, "⚠️ Cair lebih besar daripada yang diputuskan: {}.", "⚠️ Lent more than was decided on: {}."
)


def loans_left(repaid: int, bad: int, renewed: int) -> str:
    fates = (
        (repaid, pick("dianggap lunas", "count as repaid")),
        (bad, pick("tetap dihitung bermasalah", "stay bad")),
        (
            renewed,
            pick(
                "DPK yang diperbarui akadnya, jadi tanpa hasil",
                "were late and have been renewed, so have no outcome",
            ),
        ),
    )
    told = listed([f"{number(count)} {fate}" for count, fate in fates if count])
    return pick(f"Tidak ada lagi di daftar: {told}.", f"No longer listed: {told}.")


def read_as(label: str, name: str) -> str:
    return pick(
        f"⚠️ Kolom {quoted(label)} dibaca sebagai {quoted(name)}.",
        f"⚠️ The column {quoted(label)} is read as {quoted(name)}.",
    )


def does_not_fit(dataset: str, lacking: Sequence[str]) -> str:
    missing = pick(": tidak ada ", ": it lacks ") + listed(lacking, 5) if lacking else ""
    return pick(
        f"⚠️ Kolomnya tidak cocok dengan {dataset}{missing}.", f"⚠️ Its columns do not fit {dataset}{missing}."
    )


def now_closed(*, may_teach: bool) -> str:
    opening = pick(
        f" Untuk bahan ajar, buka dengan {code('/dataset buka')}.",
        f" For a teaching set, open it with {code('/datasets buka')}.",
    )
    return pick("🔒 Dataset ini tertutup bagi grup.", "🔒 This dataset is closed to the group.") + (
        opening if may_teach else ""
    )


free_seats_button = naming(number, "Keluarkan {} siswa itu", "Remove those {}")


def absent(count: int, titles: Sequence[str]) -> str:
    who = f": {listed([*titles, *[''] * (count - len(titles))], len(titles))}" if titles else ""
    return pick(
        f"⚠️ {number(count)} siswa tidak ada di leger ini{who}. Jika sudah pindah sekolah, keluarkan "
        f"setelah menyimpan agar kursinya kosong.",
        f"⚠️ This ledger lacks {counted(count, '', 'pupil')}{who}. If they have left, remove them after "
        f"saving to free their seats.",
    )


def programmes(each: Sequence[str]) -> str:
    sample = code(pick("/kriteria jurusan Nama = Mapel, Mapel", "/criteria major Name = Subject, Subject"))
    return pick(
        f"Mapel tiap jurusan ini baru tebakan; ubah dengan {sample}.",
        f"These majors' subjects are a guess; change them with {sample}.",
    ) + "".join(f"\n• {one}" for one in each)
