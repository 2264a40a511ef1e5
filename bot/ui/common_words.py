"""Words and buttons that many topics share."""

from bot.ui.language import Words, pick
from bot.ui.markup import bold, code, quoted
from bot.ui.numbers import counted, number

excel_button = Words("Unduh Excel", "Download Excel")
steps_button = Words("Langkah hitung", "Step by step")
undo_button = Words("Urungkan", "Undo")
cancel_button = Words("Batal", "Cancel")
back_button = Words("Kembali", "Back")
cancelled = Words("Dibatalkan. Tidak ada yang berubah.", "Cancelled. Nothing changed.")
file_follows = Words("Daftar lengkapnya menyusul sebagai berkas.", "The full list follows as a file.")
working = Words("Sedang diproses", "Working on it")


def heading(title: str, dataset: str) -> str:
    return f"{bold(title)} · {dataset}"


def example(*commands: str) -> str:
    return pick("Contoh:", "Example:") + ("\n" if len(commands) > 1 else " ") + "\n".join(map(code, commands))


def not_understood(text: str, command: str) -> str:
    return pick(
        f"Saya tidak mengerti {quoted(text)}. Cara pakainya ada di {code('/bantuan ' + command)}.",
        f"I don't understand {quoted(text)}. See {code('/help ' + command)} for how to use it.",
    )


def not_for_this(option: str, command: str) -> str:
    return pick(
        f"{quoted(option)} tidak berlaku untuk perintah ini, jadi belum ada yang saya jalankan. "
        f"Kirim lagi tanpa itu, atau lihat {code('/bantuan ' + command)}.",
        f"{quoted(option)} does not apply to this command, so nothing was run. "
        f"Send it again without that, or see {code('/help ' + command)}.",
    )


def too_long(most: int) -> str:
    return pick(
        f"Perintah ini lebih dari {counted(most, 'karakter', '')} dan mungkin terpotong oleh Telegram, "
        "jadi tidak saya jalankan. Bagi menjadi beberapa perintah.",
        f"This command is over {counted(most, '', 'character')}, and Telegram may have cut it, "
        "so I did not run it. Split it into several.",
    )


def and_more(total: int, shown: int) -> str:
    rest = number(total - shown)
    return pick(f"… dan {rest} lainnya", f"… and {rest} more") if total > shown else ""
