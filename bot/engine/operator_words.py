"""What the program tells whoever runs it, in Indonesian and then English: one line each."""

from bot.ui import Words, naming

upload_by_path = Words("Di terminal, ketik: /impor NAMA_BERKAS", "In the terminal, type: /import FILE")
file_saved = naming(str, "📎 Disimpan sebagai {}", "📎 Saved as {}")
file_not_saved = naming(
    str,
    "⚠️ {} tidak bisa disimpan di folder ini. Jalankan dari folder yang bisa ditulisi.",
    "⚠️ {} cannot be saved in this folder. Run from one that can be written.",
)


def both(indonesian: str, english: str) -> str:
    return f"timbang: {indonesian} / {english}"


def bad_setting(name: str) -> str:
    return both(f"Isi {name} tidak sah; lihat .env.example.", f"{name} is not valid; see .env.example.")


def storage(cause: str) -> str:
    return both(*_STORAGE[cause])


def port_taken(port: int) -> str:
    return both(
        f"Port {port} tidak bisa dipakai; ubah PORT atau TIMBANG_HOST.",
        f"Cannot listen on port {port}; change PORT or TIMBANG_HOST.",
    )


def unreachable(trouble: str) -> str:
    indonesian, english = _NETWORK.get(trouble, _NETWORK[""])
    return both(f"Telegram tidak terjangkau: {indonesian}", f"Telegram is out of reach: {english}")


def token_saved(bot: str) -> str:
    return both(
        f"Token tersimpan di .env; buka https://t.me/{bot}",
        f"The token is saved in .env; open https://t.me/{bot}",
    )


def confirm_erasing(chat: str, rows: int) -> str:
    return f"Hapus {rows} baris milik {chat} selamanya? / Erase the {rows} rows of {chat} for good?"


def backed_up(path: str) -> str:
    return both(f"Cadangan tersimpan di {path}.", f"The backup is at {path}.")


def moved(rows: int) -> str:
    return both(
        f"{rows} baris disalin; sekarang ubah DATABASE_URL.", f"{rows} rows copied; now change DATABASE_URL."
    )


NO_TOKEN = (
    "TELEGRAM_BOT_TOKEN belum diisi. Kirim /newbot ke @BotFather di Telegram untuk mendapatkannya.\n"
    "TELEGRAM_BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram to get one.\n"
)
ASK_TOKEN = (
    "Tempel tokennya, atau tekan Enter untuk mencoba di sini. / Paste it, or press Enter to try it here.\n> "
)
NOT_A_TOKEN = both(
    "Itu bukan token; bentuknya seperti 123456:ABC-def.", "That is no token; one looks like 123456:ABC-def."
)
TERMINAL_GREETING = (
    "Timbang. Ketik /contoh atau /bantuan (English: /bahasa en), atau seret berkas ke sini.\n"
    "Angka menekan tombol. Ketik keluar (exit) untuk berhenti."
)
WRONG_TOKEN = both(
    "Telegram menolak TELEGRAM_BOT_TOKEN; ambil token yang benar dari @BotFather.",
    "Telegram refuses TELEGRAM_BOT_TOKEN; get the right token from @BotFather.",
)
SECOND_INSTANCE = both(
    "Token ini sedang dipakai salinan bot yang lain (409); hentikan salah satunya.",
    "Another instance of the bot is using this token (409); stop one of them.",
)
UNREADABLE_SETTINGS = both(
    "Berkas .env tidak terbaca; periksa izinnya, dan simpan sebagai UTF-8.",
    "The .env file cannot be read; check its permissions, and save it as UTF-8.",
)
UNWRITABLE_SETTINGS = both(
    "Berkas .env tidak bisa ditulis; jalankan dari folder milik Anda.",
    "The .env file cannot be written; run this in a folder of your own.",
)
NO_SUCH_CHAT = both(
    "Chat itu tidak punya data; lihat timbang usage.", "That chat has no data; see timbang usage."
)
NOT_YET_WIPED = both(
    "Datanya sudah dihapus, tetapi sisanya masih di disk; tutup program lain yang "
    "membuka basis data, lalu ulangi.",
    "The data is deleted, but not yet wiped from the disk; close other programs that have the database "
    "open, and run this again.",
)
NO_SUCH_FOLDER = both("Folder tujuan itu tidak ada; buat dulu.", "That folder does not exist; make it first.")
ERASED = both("Data chat itu sudah dihapus.", "That chat's data is erased.")
WEBHOOK_REFUSED = both(
    "Telegram menolak TELEGRAM_WEBHOOK_URL; alamatnya harus https dan bisa dijangkau umum.",
    "Telegram refuses TELEGRAM_WEBHOOK_URL; it must be a public https address.",
)
WEBHOOK_UNREACHED = both(
    "Telegram tidak bisa mencapai TELEGRAM_WEBHOOK_URL; periksa proksi dan sertifikatnya.",
    "Telegram cannot reach TELEGRAM_WEBHOOK_URL; check its proxy and certificate.",
)
CRASHED = both(
    "Berhenti karena galat tak terduga; lihat log di atas.",
    "Stopped on an unexpected error; see the log above.",
)
_NETWORK = {
    "CERTIFICATE": (
        "sertifikatnya tidak dipercaya; periksa jam komputer, atau isi SSL_CERT_FILE "
        "dengan sertifikat jaringan Anda.",
        "its certificate is not trusted; check the clock, or set SSL_CERT_FILE to "
        "your network's certificate.",
    ),
    "PROXY": (
        "proksi menolak atau tidak menjawab; periksa HTTPS_PROXY.",
        "the proxy refuses or does not answer; check HTTPS_PROXY.",
    ),
    "NAME": (
        "namanya tidak ditemukan (DNS); periksa internet dan TELEGRAM_API_URL.",
        "its name was not found (DNS); check the network and TELEGRAM_API_URL.",
    ),
    "REFUSED": (
        "sambungan ditolak; periksa firewall dan TELEGRAM_API_URL.",
        "the connection was refused; check the firewall and TELEGRAM_API_URL.",
    ),
    "SILENT": (
        "tidak ada jawaban; jaringan ini mungkin memblokirnya atau memerlukan HTTPS_PROXY.",
        "there is no answer; this network may block it, or need HTTPS_PROXY.",
    ),
    "": ("periksa internet dan TELEGRAM_API_URL.", "check the network and TELEGRAM_API_URL."),
}
_STORAGE = {
    "FULL": (
        "Disk penuh atau gagal ditulisi; kosongkan ruang.",
        "The disk is full or failing; free some space.",
    ),
    "UNWRITABLE": (
        "Basis data tidak bisa ditulisi; periksa folder dan izinnya, atau ubah DATABASE_URL.",
        "The database cannot be written; check its folder and permissions, or change DATABASE_URL.",
    ),
    "UNREACHABLE": (
        "Basis data tidak terjangkau atau terkunci; periksa server dan DATABASE_URL.",
        "The database is out of reach or locked; check its server and DATABASE_URL.",
    ),
    "DAMAGED": (
        "Berkas basis data rusak atau bukan SQLite; pulihkan dari cadangan.",
        "The database file is damaged or is not SQLite; restore a backup.",
    ),
    "FOREIGN": (
        "Basis data ini milik program lain dan tidak diubah; ubah DATABASE_URL.",
        "This database is another program's and was left alone; change DATABASE_URL.",
    ),
    "NEWER": (
        "Basis data ini dibuat oleh rilis yang lebih baru dan tidak diubah; perbarui Timbang.",
        "This database is from a newer release and was left alone; upgrade Timbang.",
    ),
    "BAD_URL": (
        "DATABASE_URL harus sqlite+aiosqlite:///BERKAS atau postgresql://….",
        "DATABASE_URL must be sqlite+aiosqlite:///FILE or postgresql://….",
    ),
    "NO_DRIVER": (
        'PostgreSQL memerlukan: pip install ".[postgres]".',
        'PostgreSQL needs: pip install ".[postgres]".',
    ),
    "NOT_SQLITE": (
        "DATABASE_URL harus SQLite untuk perintah ini; untuk PostgreSQL pakai pg_dump.",
        "DATABASE_URL must be SQLite for this command; for PostgreSQL use pg_dump.",
    ),
    "NOT_EMPTY": (
        "Tujuan sudah berisi dan tidak ditimpa; pilih yang baru.",
        "The target already holds data and was left alone; choose a new one.",
    ),
    "MISSING": (
        "Basis data tidak ditemukan; jalankan dari folder bot, atau isi DATABASE_URL.",
        "The database was not found; run this in the bot's folder, or set DATABASE_URL.",
    ),
}
