"""The help of credit's commands."""

from bot.datasets.dataset_help import typing_rows
from bot.ui import Help, Words

_SECTION = Words("Kredit", "Credit")
add_customer = Help(
    _SECTION,
    Words("Tambah pelanggan atau pemohon", "Add a customer or an applicant"),
    Words("Yang belum punya hasil adalah pemohon. ", "One with no outcome is an applicant. ") + typing_rows,
    ("/tambah_pelanggan Budi Santoso 44 L 3,55 diterima", "/tambah_pelanggan Sari umur=47 jk=P skor=6,05"),
)
customers = Help(
    _SECTION, Words("Daftar dan cari pelanggan", "List or find customers"), examples=("/pelanggan #9",)
)
credit = Help(
    _SECTION,
    Words("Saran keputusan kredit", "Recommend credit decisions"),
    Words(
        "Menilai semua pemohon, satu pemohon, atau isian yang tidak disimpan. "
        "“buku” memakai AdaBoost persis seperti di buku teks.",
        "Decides every applicant, one of them, or values that are not stored. "
        "“buku” uses AdaBoost exactly as in the textbook.",
    ),
    ("/nilai_kredit", "/nilai_kredit #9", "/nilai_kredit 47 P 6,05", "/nilai_kredit buku"),
)
rules = Help(
    _SECTION,
    Words("Kartu skor atau aturan", "The scorecard or the rules"),
    examples=("/aturan", "/aturan buku"),
)
evaluation = Help(
    _SECTION,
    Words("Seberapa bisa dipercaya sarannya", "How far the advice can be trusted"),
    Words("Diuji pada baris yang tidak dipakai untuk belajar.", "Tested on rows that it did not learn from."),
    ("/evaluasi",),
)
cutoff = Help(
    _SECTION,
    Words("Peluang terendah yang diterima", "The lowest chance to accept"),
    Words(
        "Dalam persen, atau lewat “rugi”: berapa pinjaman lancar yang menutup satu pinjaman macet.",
        "In percent, or as “rugi”: how many good loans it takes to pay for a bad one.",
    ),
    ("/ambang 80", "/ambang rugi=5"),
)
