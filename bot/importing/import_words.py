"""Reading a file: questions, the preview, and why a file is refused."""

from collections.abc import Sequence

from bot.datasets.criteria_words import too_many_columns
from bot.datasets.kinds import DESCRIBED, people
from bot.ui import DATA, Help, Words, bold, code, counted, listed, naming, number, pick, quoted
from core.data import Kind, limits

shifted_row = Words(
    "Isiannya lebih banyak daripada judul kolom. Periksa koma atau pemisah di baris ini.",
    "It has more values than there are headings. Check its commas or separators.",
)
download_failed = Words(
    "Telegram tidak memberikan berkas ini, jadi belum ada yang tersimpan. Kirim ulang berkasnya.",
    "Telegram would not hand this file over, so nothing is stored. Send it again.",
)
reading = Words("Membaca berkas", "Reading the file")
one_row_a_subject = Words(
    "Berkas ini memuat satu baris per mapel. Saya perlu satu baris per siswa, dengan satu kolom per mapel; "
    "PivotTable di Excel bisa mengubahnya.",
    "This file has a row for each subject. I need a row for each pupil and a column for each subject; "
    "Excel's PivotTable makes that.",
)
all_sheets_button = Words("Semua sheet", "All sheets")
which_kind = Words("Berkas ini berisi data apa?", "What does this file hold?")
numbers_label = Words("Kriteria angka", "Numeric criteria")
categories_label = Words("Kriteria kategori", "Category criteria")
no_name_column = Words(
    "Tidak ada kolom nama: baris dikenali dari nomornya.",
    "There is no name column: rows go by their numbers.",
)
no_outcome_column = Words(
    "Tidak ada kolom hasil: semua baris menjadi pemohon.",
    "There is no outcome column: every row is an applicant.",
)
caption_unused = Words(
    "Tulisan yang menyertai berkas ini tidak saya pakai. Atur lewat tombol di bawah.",
    "The words sent with this file are not used. Use the buttons below.",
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
now_closed = Words(
    f"🔒 Dataset ini tertutup bagi grup. Untuk bahan ajar, buka dengan {code('/dataset buka')}.",
    f"🔒 This dataset is closed to the group. For a teaching set, open it with {code('/datasets buka')}.",
)
which_is_stored = naming(
    bold,
    "Berkas ini menyebut satuan {}, sedangkan angka yang sudah tersimpan tidak. "
    "Apa satuan angka yang sudah tersimpan?",
    "This file gives {} a unit, and the numbers already stored have none. "
    "What is the unit of the stored ones?",
)
no_such_path = naming(
    str,
    "Berkas {} tidak ditemukan atau tidak bisa dibaca. Periksa nama dan foldernya.",
    "The file {} is missing or cannot be read. Check its name and folder.",
)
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
does_not_fit = naming(str, "Kolomnya tidak cocok dengan {}.", "Its columns do not fit {}.")
classes = naming(listed, "Kelas: {}.", "Class: {}.")
not_learned = naming(str, "Tidak dipelajari ({})", "Not learned from ({})")
skipped_rows = naming(listed, "Dilewati (bukan data orang): baris {}.", "Skipped (not a person): rows {}.")
no_subjects_for = naming(listed, "⚠️ Tidak ada mapel untuk {}.", "⚠️ There is no subject for {}.")
shared_column = naming(
    quoted,
    "⚠️ {} memuat mapel dari dua jurusan, jadi belum dihitung. Pilih jurusannya lewat Ubah kolom.",
    "⚠️ {} holds subjects of two majors, so it counts for neither. Choose one under Fix a column.",
)
lacks_columns = naming(listed, "⚠️ Tidak ada di berkas ini: {}.", "⚠️ Not in this file: {}.")
how_to_read = naming(quoted, "Kolom {} dibaca sebagai apa?", "What is the column {}?")


def taken_over(count: int) -> str:
    return pick(
        f"⚠️ {people(Kind.PUPILS, count)} yang mengirim nilainya sendiri kini perlu kode untuk melihat "
        f"data dan hasilnya. Bagikan kodenya dari {code('/kelas kode')}.",
        f"⚠️ {people(Kind.PUPILS, count)} who sent their own marks now need a code to see "
        f"their row and result. Hand the codes out from {code('/class kode')}.",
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


def unreadable(why: str) -> str:
    megabytes = limits.FILE_BYTES // 2**20
    return {
        "TOO_BIG": pick(
            f"Berkas ini lebih dari batas {megabytes} MiB. Bagi menjadi beberapa berkas, "
            "atau simpan sebagai .xlsx.",
            f"This file is over the limit of {megabytes} MiB. Split it, or save it as .xlsx.",
        ),
        "TOO_BIG_UNPACKED": pick(
            f"Isi berkas ini lebih dari batas {limits.UNPACKED_BYTES // 2**20} MiB setelah dibuka. "
            "Salin tabelnya saja ke berkas baru.",
            f"Unpacked, this file is over the limit of {limits.UNPACKED_BYTES // 2**20} MiB. "
            "Copy just the table to a new file.",
        ),
        "TOO_MANY_ROWS": too_many_rows(),
        "TOO_MANY_COLUMNS": too_many_columns(),
        "PDF": pick(
            "Ini berkas PDF, dan tabel di PDF tidak bisa saya baca. Kirim berkas Excel atau CSV aslinya.",
            "This is a PDF, and I cannot read tables in PDFs. Send the Excel or CSV file it was made from.",
        ),
        "PICTURE": pick(
            "Ini foto atau gambar, dan tabel di foto tidak bisa saya baca. Kirim berkas Excel atau CSV-nya.",
            "This is a photo or picture, and I cannot read tables in those. Send the Excel or CSV file.",
        ),
        "NOT_A_SPREADSHEET": pick(
            "Ini bukan berkas tabel. Kirim berkas .xlsx, .xls, .ods, atau .csv.",
            "This is not a spreadsheet. Send an .xlsx, .xls, .ods or .csv file.",
        ),
        "PASSWORD": pick(
            "Berkas ini dikunci dengan kata sandi. Simpan salinannya tanpa kata sandi, lalu kirim lagi.",
            "This file is protected by a password. Save a copy without one, and send that.",
        ),
        "CORRUPT": pick(
            "Berkas ini rusak atau tidak lengkap. Buka di Excel, simpan ulang, lalu kirim lagi.",
            "This file is corrupt or incomplete. Open it in Excel, save it again, and send that.",
        ),
        "NO_TABLE": pick(
            "Tidak ada baris data di berkas ini. Saya perlu tabel dengan minimal dua kolom, "
            "satu orang per baris.",
            "This file has no rows of data. I need a table of at least two columns, with one person a row.",
        ),
        "FAR_CELL": pick(
            "Sheet ini terlalu besar untuk dibuka, biasanya karena satu sel terisi jauh di luar tabel. "
            "Tekan Ctrl+End di Excel dan hapus sel itu, atau salin tabelnya ke berkas baru.",
            "This sheet is too large to open, most often because of one stray cell far outside the table. "
            "Press Ctrl+End in Excel and delete it, or copy the table to a new file.",
        ),
        "TOO_SLOW": pick(
            "Berkas ini terlalu lama dibuka. Salin tabelnya saja ke berkas baru, lalu kirim lagi.",
            "This file takes too long to open. Copy just the table to a new file, and send that.",
        ),
        "OPEN_QUOTE": pick(
            'Ada tanda kutip (") yang tidak ditutup, sehingga beberapa baris terbaca sebagai satu sel. '
            "Hapus atau tutup tanda itu.",
            'A quotation mark (") is never closed, so several rows read as one cell. Remove it or close it.',
        ),
    }[why]


def too_many_rows() -> str:
    return pick(
        f"Ini melewati batas {number(limits.ROWS)} baris per dataset. Bagi menjadi beberapa dataset.",
        f"This is over the limit of {number(limits.ROWS)} rows a dataset. Split it into several datasets.",
    )


def no_values(*, pupils: bool) -> str:
    if pupils:
        return pick(
            "Tidak ada kolom nilai di berkas ini. Jika isinya hanya minat, impor dulu legernya.",
            "This file has no column of marks. If it holds only interests, import the ledger first.",
        )
    return pick(
        "Tidak ada kolom kriteria di berkas ini. Periksa judul kolomnya.",
        "This file has no criterion. Check its headings.",
    )


def saving(done: int, total: int) -> str:
    return pick(
        f"Menyimpan {number(done)} dari {number(total)} baris",
        f"Saving {number(done)} of {number(total)} rows",
    )


def which_sheet(*, same_people: bool) -> str:
    if same_people:
        return pick(
            "Beberapa sheet atau tabel memuat orang yang sama, jadi hanya satu yang bisa diimpor. Yang mana?",
            "Several sheets or tables list the same people, so only one can be imported. Which?",
        )
    return pick(
        "Beberapa sheet berisi data. Mana yang diimpor?", "Several sheets hold data. Which should I import?"
    )


def unknown_interests(words: Sequence[str]) -> str:
    return pick(
        f"⚠️ Minat yang bukan nama jurusan dikosongkan: {listed(words, 5)}.",
        f"⚠️ Interests that name no major are left empty: {listed(words, 5)}.",
    )


def ask_header(columns: int, first_row: str) -> str:
    sample = code("nama, IPA, IPS, Bahasa")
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


def what_outcome(word: str, column: str) -> str:
    shown = "DPK (Kol 2)" if word in ("dpk", "kol 2") else word
    return pick(
        f"Di kolom {quoted(column)}, apakah {quoted(shown)} dihitung baik atau buruk?",
        f"In the column {quoted(column)}, does {quoted(shown)} count as good or bad?",
    )


def outcome_buttons() -> tuple[str, str, str]:
    return pick(("Baik (lancar)", "Buruk (macet)", "Belum ada hasil"), ("Good", "Bad", "No outcome yet"))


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


def outcomes(good: str, goods: int, bad: str, bads: int, open_: int) -> str:
    rest = f", {counted(open_, 'pemohon', 'applicant')}" if open_ else ""
    return f"{number(goods)} {good}, {number(bads)} {bad}{rest}."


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
        "interest": pick("Minat", "Interest"),
        "private": pick("Tidak disimpan (data pribadi)", "Not stored (private)"),
        "identifier": pick("Tidak disimpan (pengenal)", "Not stored (identifier)"),
        "date": pick("Tidak disimpan (tanggal)", "Not stored (date)"),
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
        "data baru tersimpan setelah Anda menekan Simpan.",
        "Send an .xlsx, .xls, .ods or .csv file as it is. I show how I read it first, "
        "and store it only when you press Save.",
    ),
)
