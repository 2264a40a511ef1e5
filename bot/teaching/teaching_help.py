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
        "Kirim berkas tabelnya; kelasnya boleh berapa saja. Baris yang kelasnya kosong akan ditebak. "
        "“target=KOLOM” memilih kolom kelas, dan “positif=KELAS” menguji satu kelas lawan sisanya. "
        "Hasil ujinya ada di /evaluasi, dan babnya di “/ekspor laporan”.",
        "Send the table as a file, with any number of classes. Rows with no class are predicted. "
        "“target=COLUMN” chooses the class column, and “positive=CLASS” sets one class against the rest. "
        "/evaluate tests it, and “/export report” writes the chapter.",
    ),
)
cluster = Help(
    _SECTION,
    Words("Mean Shift untuk data apa saja", "Mean Shift on any data"),
    Words(
        "Memakai semua kolom angka selain kolom kelas, dengan skala dan bandwidth yang cocok. “standar”, "
        "“mentah”, dan “bandwidth=2” menentukannya sendiri; “buku” memakai cara buku; “kurva” menggambar "
        "jumlah klaster menurut bandwidth.",
        "Uses every numeric column but the class, with a scale and a bandwidth that suit them. “standard”, "
        "“raw” and “bandwidth=2” set those; “book” is the textbook's way; “curve” draws clusters against "
        "bandwidth.",
    ),
)
