"""The help of general data's commands."""

from bot.datasets.dataset_help import typing_rows
from bot.ui import Help, Words

_SECTION = Words("Belajar dan data umum", "Teaching and general data")
add_row = Help(_SECTION, Words("Tambah baris data umum", "Add a row of general data"), typing_rows)
general_rows = Help(_SECTION, Words("Daftar data umum", "List general data"))
steps = Help(
    _SECTION,
    Words("Perhitungan langkah demi langkah", "The calculation step by step"),
    Words(
        "Tambahkan “excel” untuk lembar kerja dengan rumus hidup.",
        "Add “excel” for a workbook with live formulas.",
    ),
    ("/langkah kredit", "/langkah jurusan acak=7", "/langkah kredit excel"),
)
classify = Help(
    _SECTION,
    Words("AdaBoost untuk data apa saja", "AdaBoost on any data"),
    Words(
        "Buat dataset dengan “/dataset baru umum NAMA”, lalu kirim berkasnya. Baris yang kelasnya kosong "
        "akan ditebak. “target=KOLOM positif=KELAS” memilih kolom kelas dan kelas +1.",
        "Make a dataset with “/dataset baru umum NAME”, then send its file. Rows with no class are "
        "predicted. “target=COLUMN positif=CLASS” chooses the class column and the class that is +1.",
    ),
)
cluster = Help(
    _SECTION,
    Words("Mean Shift untuk data apa saja", "Mean Shift on any data"),
    Words(
        "Memakai semua kolom angka. “standar” menyamakan skalanya; “acak”, “mulai”, “bandwidth”, dan “kurva” "
        "sama seperti di /jurusan.",
        "Uses every numeric column. “standar” puts them on one scale; “acak”, “mulai”, “bandwidth” and "
        "“kurva” are as in /majors.",
    ),
)
