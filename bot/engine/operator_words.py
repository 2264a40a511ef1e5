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


def backed_up(path: str) -> str:
    return both(f"Cadangan tersimpan di {path}.", f"The backup is at {path}.")


def moved(rows: int) -> str:
    return both(
        f"{rows} baris disalin; sekarang ubah DATABASE_URL.", f"{rows} rows copied; now change DATABASE_URL."
    )


NO_TOKEN = (
    "TELEGRAM_BOT_TOKEN belum diisi. Kirim /newbot ke @BotFather di Telegram, "
    "lalu tulis tokennya di berkas .env.\n"
    "TELEGRAM_BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram, "
    "and put its token in a .env file.\n"
    "Sementara itu, cobalah di sini. / Meanwhile, try it here.\n"
)
TERMINAL_GREETING = (
    "Timbang. Ketik /contoh atau /bantuan (English: /bahasa en). Angka menekan tombol; Ctrl+D keluar."
)
WRONG_TOKEN = both(
    "Telegram menolak TELEGRAM_BOT_TOKEN; ambil token yang benar dari @BotFather.",
    "Telegram refuses TELEGRAM_BOT_TOKEN; get the right token from @BotFather.",
)
SECOND_INSTANCE = both(
    "Token ini sedang dipakai salinan bot yang lain (409); hentikan salah satunya.",
    "Another instance of the bot is using this token (409); stop one of them.",
)
UNREACHABLE = both(
    "Telegram terlalu lama tidak terjangkau; periksa internet dan TELEGRAM_API_URL, lalu jalankan lagi.",
    "Telegram has been out of reach too long; check the network and TELEGRAM_API_URL, and start again.",
)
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
        "DATABASE_URL harus sqlite+aiosqlite:///BERKAS atau postgresql+asyncpg://….",
        "DATABASE_URL must be sqlite+aiosqlite:///FILE or postgresql+asyncpg://….",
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
