"""The help of majors' commands."""

from bot.datasets.dataset_help import typing_rows
from bot.ui import Help, Words

_SECTION = Words("Jurusan", "Majors")
add_pupil = Help(
    _SECTION,
    Words("Tambah siswa", "Add a pupil"),
    typing_rows,
    ("/tambah_siswa Ani Lestari 80 70,5 65", "/tambah_siswa Dodi 75 82 70 kelas=X-1 minat=IPS"),
)
pupils = Help(
    _SECTION,
    Words("Daftar dan cari siswa", "List or find pupils"),
    Words("Cari menurut nama, kelas, atau NIS.", "Find by name, class or NIS."),
    ("/siswa Siswa A",),
)
majors = Help(
    _SECTION,
    Words("Saran jurusan tiap siswa", "Recommend a major for each pupil"),
    Words(
        "Dengan nomor atau nama: alasan untuk satu siswa. Mulai 30 siswa, nilai dibandingkan dengan "
        "rata-rata kelas; “mentah” dan “relatif” mengganti skalanya sekali. "
        "“pilihan” memberi mapel pilihan terkuat (Kurikulum Merdeka). “buku” memakai Mean Shift persis "
        "seperti di buku teks; “acak”, “mulai”, “bandwidth”, dan “kurva” untuk bereksperimen.",
        "With a number or name: why that pupil is there. From 30 pupils up, marks are compared with the "
        "class's average; “raw” and “relative” change that for once. "
        "“electives” gives each pupil's strongest electives (Kurikulum Merdeka). “book” uses Mean Shift "
        "exactly as in the textbook; “seed”, “start”, “bandwidth” and “curve” are for experiments.",
    ),
    (
        "/jurusan",
        "/jurusan #5",
        "/jurusan mentah",
        "/jurusan pilihan=2",
        "/jurusan buku acak=7 bandwidth=12",
        "/jurusan buku mulai=#17,#6",
        "/jurusan kurva",
    ),
)
quota = Help(
    _SECTION,
    Words("Kursi dan nilai minimal per jurusan", "Seats and minimum marks per major"),
    Words(
        "Urutan pilihan siswa: minatnya, lalu saran /jurusan, lalu nilainya. Jurusan yang penuh mendahulukan "
        "yang memilihnya, lalu nilai tertinggi; jika sama, rata-rata tertinggi, lalu nomor terkecil.",
        "A pupil's choices: their interest, then the advice of /majors, then their marks. A full major keeps "
        "those who asked for it, then the highest marks; on a tie, the higher "
        "average, then the lower number.",
    ),
    ("/kuota IPA=6 IPS=8 Bahasa=6", "/kuota minimal IPA=75", "/kuota hapus"),
)


electives = Help(
    _SECTION,
    Words("Mapel pilihan dan peminatnya", "Electives on offer, and the demand"),
    Words(
        "Angkanya adalah jumlah rombel terbanyak yang sanggup diajar. Tanpa tambahan: peminat tiap mapel, "
        "dan siapa yang belum memilih.",
        "The number is the most classes that it can be taught to. Alone: the "
        "demand, and who has not answered.",
    ),
    ("/pilihan Fisika=4, Bahasa Jepang=2", "/pilihan hapus"),
)
classes = Help(
    _SECTION,
    Words("Bagi siswa ke rombel", "Form classes"),
    Words(
        "Jika ada mapel pilihan, paket tiap rombel ikut dipilihkan; “mapel=4” mengatur isinya, dan "
        "“tetap=Fisika, Kimia; Ekonomi, Sosiologi” menetapkan sebagian. Jika tidak, tiap jurusan dibagi "
        "merata. Dengan nama: rombel siswa itu.",
        "With electives on offer it also chooses each class's package; “subjects=4” sets its size, and "
        "“fixed=Fisika, Kimia; Ekonomi, Sosiologi” fixes some. Otherwise it splits each major evenly. With "
        "a name: that pupil's class.",
    ),
    ("/rombel", "/rombel 4 kursi=36", "/rombel #5"),
)
move = Help(
    _SECTION,
    Words("Pindahkan siswa setelah dikunci", "Move a pupil after a lock"),
    Words(
        "Alasannya dicatat. Jika tujuannya penuh, ada tukar tempat dan daftar tunggu. "
        "Tanpa tambahan: semua perpindahan.",
        "The reason goes on record. A full place offers swaps and a waiting list. Alone: every move.",
    ),
    ("/pindah #5 Bahasa alasan=permintaan orang tua", "/pindah"),
)
