"""Why a file cannot be imported, and what to do about it."""

from bot.datasets.criteria_words import too_many_columns
from bot.ui import Words, naming, number, pick
from core.data import limits

download_failed = Words(
    "Telegram tidak memberikan berkas ini, jadi belum ada yang tersimpan. Kirim ulang berkasnya.",
    "Telegram would not hand this file over, so nothing is stored. Send it again.",
)


no_such_path = naming(
    str,
    "Berkas {} tidak ditemukan atau tidak bisa dibaca. Periksa nama dan foldernya.",
    "The file {} is missing or cannot be read. Check its name and folder.",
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
        "UNEVEN_SPACES": pick(
            "Kolom di berkas ini dipisah spasi, tetapi jumlah kata tiap barisnya tidak sama, jadi batas "
            "kolomnya tidak pasti. "
            "Pisahkan kolomnya dengan koma atau titik koma, atau simpan sebagai .xlsx.",
            "This file has spaces between its columns, but its rows differ in their number of words, so "
            "the columns cannot be told. "
            "Put commas or semicolons between them, or save it as .xlsx.",
        ),
        "SPARSE_ARFF": pick(
            "Ini berkas ARFF berformat sparse, yang tidak bisa saya baca. Di Weka, simpan "
            "sebagai .csv lalu kirim lagi.",
            "This is a sparse ARFF file, which I cannot read. In Weka, save it as .csv and send that.",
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
            "Tidak ada kolom nilai di berkas ini, jadi belum ada yang bisa disimpan. Kirim leger yang "
            "memuat nilai tiap mapel; "
            "daftar minat bisa menyusul. Jika ada kolom yang salah saya baca, tekan Ubah kolom.",
            "This file has no column of marks, so there is nothing to store yet. Send a ledger with each "
            "subject's marks; "
            "a list of wishes can follow. If I misread a column, press Fix a column.",
        )
    return pick(
        "Tidak ada kolom kriteria di berkas ini. Kirim berkas yang memuat misalnya "
        "penghasilan atau jumlah pinjaman. "
        "Jika ada kolom yang salah saya baca, tekan Ubah kolom.",
        "This file has no criterion. Send one that has, say, the income or the amount lent. "
        "If I misread a column, press Fix a column.",
    )
