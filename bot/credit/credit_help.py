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
    _SECTION,
    Words("Daftar dan cari pelanggan", "List or find customers"),
    Words(
        "Saring dengan “status=macet”, “petugas=Dimas”, atau kategori lain.",
        "Filter with “status=bad”, “officer=Dimas” or any category.",
    ),
    ("/pelanggan #9", "/pelanggan status=ditolak"),
)
credit = Help(
    _SECTION,
    Words("Saran keputusan kredit", "Recommend credit decisions"),
    Words(
        "Menilai semua pemohon, satu pemohon, atau isian yang tidak disimpan. "
        "“buku” memakai AdaBoost persis seperti di buku teks.",
        "Decides every applicant, one of them, or values that are not stored. "
        "“book” uses AdaBoost exactly as in the textbook.",
    ),
    ("/nilai_kredit", "/nilai_kredit #9", "/nilai_kredit 47 P 6,05", "/nilai_kredit buku"),
)
rules = Help(
    _SECTION,
    Words("Kartu skor atau aturan", "The scorecard or the rules"),
    Words("“versi=2” menampilkan kartu yang pernah dikunci.", "“version=2” shows a card that was locked."),
    ("/aturan", "/aturan buku"),
)
evaluation = Help(
    _SECTION,
    Words("Seberapa bisa dipercaya sarannya", "How far the advice can be trusted"),
    Words(
        "Diuji pada baris yang tidak dipakai untuk belajar. Untuk matriks konfusi dan kurva ROC: “uji=20” "
        "menyisihkan 20% baris, “lipat=10” memakai 10 lipatan, dan “buku” menguji cara buku.",
        "Tested on rows that it did not learn from. For a confusion matrix and a ROC curve: “test=20” holds "
        "out 20% of the rows, “folds=10” uses 10 folds, and “book” tests the textbook's method.",
    ),
    ("/evaluasi",),
)
cutoff = Help(
    _SECTION,
    Words("Peluang terendah yang diterima", "The lowest chance to accept"),
    Words(
        "Dalam persen, atau lewat “rugi”: berapa pinjaman lancar yang menutup satu pinjaman macet.",
        "In percent, or as “loss”: how many good loans it takes to pay for a bad one.",
    ),
    ("/ambang 80", "/ambang rugi=5"),
)


monitor = Help(
    _SECTION,
    Words("Kinerja kartu pada pinjaman baru", "How the card does on later loans"),
    Words(
        "Perkiraan dibandingkan kenyataan menurut poin, bulan, dan petugas; pergeseran "
        "pemohon; keputusan di luar saran.",
        "Expected against actual by points, month and officer; drift in applicants; "
        "decisions against the advice.",
    ),
)
queue = Help(
    _SECTION,
    Words("Pengajuan yang menunggu keputusan", "Applications that wait for a decision"),
    examples=("/antrean",),
)
team = Help(
    _SECTION,
    Words("Tautan untuk petugas lapangan", "A link for your officers"),
    Words(
        "Di grup kantor, admin mendapat tautan. Lewat tautan itu petugas mengajukan "
        "pemohon di chat pribadi dan hanya "
        "melihat pengajuannya sendiri. Untuk admin: “status” dan “cabut”.",
        "In the office's group, an admin gets a link. Through it officers send in "
        "applicants in private, and see only "
        "their own. For admins: “status” and “revoke”.",
    ),
)
