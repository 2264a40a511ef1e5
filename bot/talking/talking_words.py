"""Answers to everyday words."""

from bot.ui import START, Help, Words, code, naming, pick, quoted

offer = Words("Mungkin ini yang Anda cari:", "This may be what you want:")
undo = Words("Perubahan terakhir Anda bisa dibatalkan:", "Your last change can be taken back:")
erasing = Words(
    "Ini menghapus data untuk selamanya. Saya akan bertanya dulu sebelum menghapus.",
    "This erases data for good. I will ask before I do.",
)
privacy = Words(
    "Data chat ini tidak terlihat dari chat lain. NIK, alamat, dan nomor telepon tidak disimpan. Pengelola "
    "bot ini dan Telegram tetap bisa melihat yang Anda kirim. Anda bisa menghapus semuanya kapan saja.",
    "No other chat can see this chat's data. Identity numbers, addresses and phone numbers are not stored. "
    "Whoever runs this bot, and Telegram, can still see what you send. You can erase it all at any time.",
)
no_charge = Words("Timbang sendiri tidak menagih apa pun.", "Timbang itself charges nothing.")
exercise = Words(
    "Pilih latihannya. Anda mendapat angka sendiri, selangkah demi selangkah. Untuk satu kelas, tambahkan "
    "saya ke grupnya dan kirim /latihan di sana.",
    "Choose an exercise. You get your own numbers, a step at a time. For a whole class, add me to its "
    "group and send /exercise there.",
)
thesis = Words(
    "Kirim data Anda sebagai berkas, lalu ambil bab hasilnya: perhitungan, matriks konfusi, dan gambar.",
    "Send your data as a file, then take the results chapter: the working, a confusion matrix and figures.",
)
files = Words(
    "Kirim saja berkas Excel atau CSV yang sudah ada, apa adanya. Jika belum punya, mulailah dari templat:",
    "Just send the Excel or CSV file that you have, as it is. With none, start from a template:",
)
in_a_group = Words(
    "Untuk kelas yang sudah punya tautan, tiap siswa bisa dikirimi hasilnya sendiri:",
    "In a class that has its link, each pupil can be sent their own result:",
)
class_in_a_group = Words(
    "Tambahkan saya ke grup kelas, lalu kirim /kelas di sana. Siswa mengisi nilai "
    "atau pilihannya lewat chat pribadi.",
    "Add me to the class's group, and send /class there. Pupils then give their marks or wishes in private.",
)
team_in_a_group = Words(
    "Tambahkan saya ke grup kantor, lalu kirim /tim di sana.",
    "Add me to the office's group, and send /team there.",
)
moving = Words(
    f"Sebutkan siswa dan tujuannya, misalnya {code('/pindah Ani IPS')}.",
    f"Name the pupil and the place, as in {code('/move Ani IPS')}.",
)
example = Words(
    "Ada data contoh untuk dicoba. Data Anda sendiri tidak terganggu.",
    "There is example data to try. Your own data is left alone.",
)
adding = Words(
    "Isi satu per satu, atau kirim berkasnya sekaligus:", "Fill rows in one by one, or send a whole file:"
)
thanks = Words(
    "Siap 🙂 Jika perlu sesuatu lagi, tulis saja.", "Glad to help 🙂 Just write if you need anything else."
)
which_row = Words("Belum ada yang saya ubah. Lanjutkan di sini:", "I have changed nothing yet. Go on here:")
lone_number = Words(
    "Saya sedang tidak menunggu angka. Jika ini jawaban latihan, buka latihannya di "
    "chat pribadi dan jawab di sana.",
    "I am not waiting for a number. If it answers an exercise, open that in private and answer there.",
)
short_row = naming(
    quoted,
    "Baris {} tidak selengkap judul kolomnya, jadi belum ada yang saya baca. Tulis - untuk nilai yang "
    "kosong, lalu kirim lagi.",
    "The row {} has fewer values than there are headings, so nothing was read. Write "
    "- for a blank, and send it again.",
)
do_it_button = Words("Ya, jalankan", "Yes, do it")
pasted_name = Words("tempelan", "pasted")
not_understood = Words(
    "Maaf, saya belum paham. Saya bisa menilai kredit, menentukan jurusan, dan mengajarkan cara hitungnya. "
    "Coba tulis misalnya “lihat siswa” atau “apa itu NOISE?”, atau pilih:",
    "Sorry, I did not get that. I can decide credit, find majors, and teach how both are worked out. Try "
    "“show pupils” or “what is NOISE?”, or choose:",
)
running = naming(code, "➡️ {}", "➡️ {}")
is_this_it = naming(
    code, "Belum ada yang berubah. Jalankan ini?\n{}", "Nothing has changed yet. Run this?\n{}"
)
edit_button = naming(str, "Ubah {}", "Edit {}")
move_button = naming(str, "Pindahkan {}", "Move {}")
meaning_button = naming(str, "Apa itu {}?", "What is {}?")
see_it = naming(code, "Lihat sendiri: {}", "See for yourself: {}")
help_ = Help(
    START,
    Words("Tanya dengan kata-kata biasa", "Ask in everyday words"),
    Words(
        "Di chat pribadi cukup tulis saja, tanpa perintah ini.",
        "In private, just write, without this command.",
    ),
    ("/tanya apa itu NOISE", "/tanya lihat siswa"),
)


def label(command: str) -> str:
    """For a button, where the command's own summary would not tell it from its neighbour."""
    return {
        "/bahasa en": "English",
        "/bahasa id": "Bahasa Indonesia",
        "/dataset baru": pick("Dataset baru", "A new dataset"),
        "/latihan kredit": pick("Latihan AdaBoost", "An AdaBoost exercise"),
        "/latihan jurusan": pick("Latihan Mean Shift", "A Mean Shift exercise"),
        "/ekspor laporan": pick("Laporan Word", "Word report"),
        "/ekspor siswa templat": pick("Templat siswa", "Template for pupils"),
        "/ekspor pelanggan templat": pick("Templat pelanggan", "Template for customers"),
        "/kelas umumkan": pick("Umumkan hasil", "Publish results"),
        "/bantuan kelas": pick("Cara siswa mengisi sendiri", "How pupils fill in their own"),
        "/bantuan tim": pick("Cara bekerja dengan petugas", "How to work with officers"),
        "/latihan nilai": pick("Nilai latihan", "Exercise scores"),
        "/langkah kredit": pick("Langkah AdaBoost", "AdaBoost's steps"),
        "/langkah jurusan": pick("Langkah Mean Shift", "Mean Shift's steps"),
        "/jurusan grafik": pick("Grafik jurusan", "A chart of the majors"),
        "/ekspor jurusan": pick("Unduh hasil jurusan", "Download the majors"),
        "/ekspor kredit": pick("Unduh keputusan kredit", "Download the decisions"),
        "/ekspor siswa": pick("Unduh data siswa", "Download the pupils"),
        "/ekspor pelanggan": pick("Unduh data pelanggan", "Download the customers"),
        "/ekspor rombel": pick("Unduh daftar rombel", "Download the class lists"),
        "/ekspor surat": pick("Surat untuk orang tua", "Letters to parents"),
        "/ekspor memo": pick("Memo keputusan kredit", "A decision's memo"),
        "/pelanggan status=ditolak": pick("Pelanggan yang ditolak", "Refused customers"),
        "/pelanggan status=diterima": pick("Pelanggan yang diterima", "Accepted customers"),
        "/pelanggan status=macet": pick("Pinjaman macet", "Bad loans"),
    }.get(command, "")
