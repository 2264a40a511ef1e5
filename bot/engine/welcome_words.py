"""The welcome, and the help of the commands that start, cancel and set the language."""

from bot.ui import START, Help, Words, bold, code, pick

welcome = Words(
    f"⚖️ {bold('Timbang')} membantu Anda menimbang dua keputusan:\n\n"
    f"💳 {bold('Kredit')}: pemohon mana yang layak diterima, berdasarkan riwayat pelanggan Anda.\n"
    f"🎓 {bold('Jurusan')}: jurusan yang cocok untuk tiap siswa, berdasarkan nilainya.\n\n"
    "Kirim berkas Excel yang sudah Anda punya, ketik datanya, atau coba contoh dulu. "
    "Data chat ini tidak terlihat dari chat lain.",
    f"⚖️ {bold('Timbang')} helps you weigh two decisions:\n\n"
    f"💳 {bold('Credit')}: which applicants to accept, from your own customers' history.\n"
    f"🎓 {bold('Majors')}: the major that suits each pupil, from their marks.\n\n"
    "Send the Excel file you already have, type the rows, or try the example first. "
    "No other chat can see this chat's data.",
)
upload_button = Words("Kirim berkas", "Send a file")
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
