"""The help of the commands that are the same for every kind of data."""

from bot.ui import DATA, START, Help, Words

example = Help(
    START,
    Words("Muat data contoh", "Load the worked examples"),
    Words(
        "Memuat 10 pelanggan dan 20 siswa ke dataset “contoh”. Data Anda sendiri tidak tersentuh.",
        "Loads 10 customers and 20 pupils into datasets named “contoh”. Your own data is not touched.",
    ),
)
typing_rows = Words(
    "Boleh banyak sekaligus, satu per baris. Pisahkan isian dengan spasi, koma, atau titik koma, "
    "dan tulis - untuk yang tidak diketahui. Tanpa isian, saya tanyakan satu per satu.",
    "Send many at once, one a line. Separate values with spaces, commas or semicolons, "
    "and write - for one that is not known. Alone, it asks for them one by one.",
)
edit = Help(
    DATA,
    Words("Betulkan satu baris", "Correct a row"),
    Words(
        "“keputusan” mencatat keputusan petugas, “jurusan” penempatan oleh guru BK, dan “minat” pilihan "
        "siswa. Tulis - untuk mengosongkan.",
        "“decision” records an officer's decision, “major” a counsellor's placement, and “interest” the "
        "pupil's interest. Write - to clear one.",
    ),
    (
        "/ubah pelanggan #3 umur=45 hasil=ditolak",
        "/ubah siswa #3 jurusan=IPS",
        "/ubah siswa #4 minat=IPA,IPS",
    ),
)
delete = Help(
    DATA,
    Words("Hapus baris", "Delete rows"),
    Words("Masih bisa dibatalkan dengan /urungkan.", "It can be taken back with /undo."),
    ("/hapus siswa #3 #4",),
)
undo = Help(DATA, Words("Batalkan perubahan terakhir Anda", "Take back your last change"))
history = Help(
    DATA, Words("Siapa mengubah apa, dan kapan", "Who changed what, and when"), examples=("/riwayat siswa",)
)
export = Help(
    DATA,
    Words("Unduh data atau hasil", "Download data or results"),
    Words(
        "Pilih pelanggan, siswa, umum, kredit, jurusan, rombel, klasifikasi, klaster, atau evaluasi; "
        "dalam Word: memo, surat, atau laporan. Tambahkan “csv”, "
        "“kelas=X-1”, atau “templat” untuk berkas kosong.",
        "Choose customers, pupils, general, credit, majors, classes, classify, cluster or evaluation; in "
        "Word: memo, letters or report. Add “csv”, “class=X-1”, or “template” for a blank file.",
    ),
    ("/ekspor jurusan", "/ekspor memo #9", "/ekspor kredit csv buku", "/ekspor siswa templat"),
)
datasets = Help(
    DATA,
    Words("Buat dan pilih dataset", "Create and switch datasets"),
    Words(
        "Di grup, “buka” dan “tutup” mengatur apakah anggota boleh melihat isinya, “kunci” melarang "
        "mereka mengubahnya, dan “salin” memberi tiap anggota salinan pribadi.",
        "In a group, “open” and “close” set whether members may see it, “lock” keeps them from changing it, "
        "and “copy” gives any member a private copy.",
    ),
    (
        "/dataset baru siswa X-2",
        "/dataset pakai siswa contoh",
        "/dataset nama siswa Latihan",
        "/dataset hapus siswa contoh",
    ),
)
criteria = Help(
    DATA,
    Words("Atur kriteria, mapel, dan jurusan", "Set criteria, subjects and majors"),
    examples=(
        "/kriteria umur 30 40 50",
        "/kriteria pelanggan tambah penghasilan",
        "/kriteria pelanggan tambah pekerjaan kategori",
        "/kriteria matikan umur",
        "/kriteria aktifkan jk",
        "/kriteria hapus skor",
        "/kriteria rasio beban = skor / umur",
        "/kriteria syarat umur >= 21",
        "/kriteria hapus syarat umur",
        "/kriteria arah skor turun",
        "/kriteria mapel IPS = IPS, Bahasa",
        "/kriteria jurusan Teknik = IPA, Bahasa",
        "/kriteria bobot IPA=2",
    ),
)
erase = Help(
    DATA,
    Words("Hapus data untuk selamanya", "Erase data for good"),
    Words(
        "Saya minta kepastian dulu. Tidak bisa diurungkan.",
        "I ask you to confirm first. It cannot be undone.",
    ),
)


lock = Help(
    DATA,
    Words("Kunci kartu skor, jurusan, atau rombel", "Lock the scorecard, majors or classes"),
    Words(
        "Data baru tidak lagi mengubah hasilnya. Kirim lagi untuk melihat apa yang akan berubah; “baru” "
        "hanya menempatkan siswa baru; “lepas” membuatnya mengikuti data lagi.",
        "New data then no longer changes the result. Send it again to see what would change; “new” only "
        "seats newcomers; “release” makes it follow the data again.",
    ),
    ("/kunci kredit", "/kunci jurusan", "/kunci lepas jurusan"),
)
