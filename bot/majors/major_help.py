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
        "Dengan nomor atau nama: alasan untuk satu siswa. “relatif” menyetarakan mapel yang nilainya murah. "
        "“pilihan” memberi mapel pilihan terkuat (Kurikulum Merdeka). “buku” memakai Mean Shift persis "
        "seperti di buku teks; “acak”, “mulai”, “bandwidth”, dan “kurva” untuk bereksperimen.",
        "With a number or name: why that pupil is there. “relatif” evens out leniently marked subjects. "
        "“pilihan” gives each pupil's strongest electives (Kurikulum Merdeka). “buku” uses Mean Shift "
        "exactly as in the textbook; “acak”, “mulai”, “bandwidth” and “kurva” are for experiments.",
    ),
    (
        "/jurusan",
        "/jurusan #5",
        "/jurusan relatif",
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
        "nilai tertinggi; jika sama, rata-rata tertinggi, lalu nomor terkecil.",
        "A pupil's choices: their interest, then the advice of /majors, then their marks. A full major keeps "
        "the highest marks; on a tie, the higher average, then the lower number.",
    ),
    ("/kuota IPA=6 IPS=8 Bahasa=6", "/kuota minimal IPA=75", "/kuota hapus"),
)
