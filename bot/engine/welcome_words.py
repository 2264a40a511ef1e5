"""The welcome, and the help of the commands that start, cancel and set the language."""

from bot.ui import START, Help, Words, bold, code, pick

welcome = Words(
    f"⚖️ {bold('Timbang')} membantu Anda menimbang dua keputusan:\n\n"
    f"💳 {bold('Kredit')}: pemohon mana yang layak diterima, berdasarkan riwayat pelanggan Anda.\n"
    f"🎓 {bold('Jurusan')}: jurusan yang cocok untuk tiap siswa, berdasarkan nilainya.\n\n"
    "Kirim berkas Excel yang sudah Anda punya, tulis keperluan Anda, atau coba contoh dulu. "
    "Data chat ini tidak terlihat dari chat lain.",
    f"⚖️ {bold('Timbang')} helps you weigh two decisions:\n\n"
    f"💳 {bold('Credit')}: which applicants to accept, from your own customers' history.\n"
    f"🎓 {bold('Majors')}: the major that suits each pupil, from their marks.\n\n"
    "Send the Excel file you already have, say what you need, or try the example first. "
    "No other chat can see this chat's data.",
)
welcome_to_group = Words(
    f"⚖️ Halo! Saya {bold('Timbang')}. Di grup ini admin bisa mulai dengan:\n"
    "/latihan – latihan AdaBoost atau Mean Shift untuk tiap mahasiswa\n"
    "/kelas – siswa mengirim nilai dan pilihannya secara pribadi\n"
    "/tim – petugas mengajukan pemohon kredit secara pribadi\n"
    "Yang diketik di grup terlihat oleh semua anggota.",
    f"⚖️ Hello! I am {bold('Timbang')}. In this group an admin can start with:\n"
    "/exercise – an AdaBoost or Mean Shift exercise for each student\n"
    "/class – pupils send their marks and wishes in private\n"
    "/team – officers enter credit applicants in private\n"
    "What is typed in the group is seen by all its members.",
)
description = Words(
    "Timbang menilai kredit (AdaBoost), menentukan jurusan dan rombel (Mean Shift), dan mengajarkan cara "
    "hitung keduanya. "
    "Kirim berkas Excel yang sudah Anda punya, atau coba contohnya dulu.",
    "Timbang decides credit (AdaBoost), sorts pupils into majors and classes (Mean Shift), and teaches how "
    "both are worked out. "
    "Send the Excel file that you already have, or try the example first.",
)
short_description = Words(
    "Keputusan kredit, penjurusan siswa, dan belajar AdaBoost serta Mean Shift.",
    "Credit decisions, pupils' majors, and learning AdaBoost and Mean Shift.",
)
upload_button = Words("Kirim berkas", "Send a file")
choose_a_section = Words(
    "Ketuk satu bagian untuk penjelasannya, atau tulis saja keperluan Anda.",
    "Tap a section to see what they do, or just say what you need.",
)
more_help = Words(f"Contoh pemakaian: {code('/bantuan jurusan')}", f"For examples: {code('/help majors')}")
language_set = Words(
    "Baik, mulai sekarang saya memakai bahasa Indonesia.", "I will answer in English from now on."
)
nothing_to_cancel = Words(
    "Tidak ada yang sedang diisi. Untuk membatalkan perubahan terakhir, pakai /urungkan.",
    "Nothing is being filled in. To take back your last change, use /undo.",
)


def no_such_command(name: str) -> str:
    return pick(
        f"Tidak ada perintah “{name[:40]}”. Daftarnya ada di /bantuan.",
        f"There is no command “{name[:40]}”. See the list with /help.",
    )


def in_groups(bot_name: str) -> str:
    return pick(
        f"Jika saya tidak menjawab di grup, tambahkan nama saya: {code('/jurusan@' + bot_name)}",
        f"If I don't answer in a group, add my name: {code('/majors@' + bot_name)}",
    )


def which_language() -> str:
    return "Pilih bahasa · Choose a language"


start = Help(START, Words("Perkenalan dan langkah pertama", "What the bot does, and first steps"))
help_ = Help(
    START, Words("Daftar perintah dan contohnya", "Commands and examples"), examples=("/bantuan jurusan",)
)
language = Help(START, Words("Ganti bahasa (language)", "Change language (bahasa)"), examples=("/bahasa id",))
cancel = Help(START, Words("Batalkan isian yang sedang berjalan", "Leave a form or a preview"))
