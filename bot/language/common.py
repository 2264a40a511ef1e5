"""Words and buttons that many topics share."""

from collections.abc import Sequence

from bot.language import pick
from bot.language.markup import bold, code
from bot.language.numbers import counted, listed
from bot.language.values import quoted
from core.schema import Kind


def people(kind: Kind, count: int) -> str:
    words = {
        Kind.CUSTOMERS: ("pelanggan", "customer"),
        Kind.PUPILS: ("siswa", "pupil"),
        Kind.GENERAL: ("baris", "row"),
    }
    return counted(count, *words[kind])


def kind_name(kind: Kind) -> str:
    return {
        Kind.CUSTOMERS: pick("Pelanggan", "Customers"),
        Kind.PUPILS: pick("Siswa", "Pupils"),
        Kind.GENERAL: pick("Umum", "General"),
    }[kind]


def heading(title: str, dataset: str) -> str:
    return f"{bold(title)} · {dataset}"


def example(*commands: str) -> str:
    return pick("Contoh:", "Example:") + ("\n" if len(commands) > 1 else " ") + "\n".join(map(code, commands))


def which_data() -> str:
    return pick("Untuk data yang mana?", "For which data?")


def empty(kind: Kind, dataset: str) -> str:
    return pick(
        f"Dataset {bold(dataset)} belum berisi {'data' if kind is Kind.GENERAL else kind.value}. "
        "Tambahkan lewat tombol di bawah, kirim berkas Excel atau CSV, atau coba /contoh.",
        f"The dataset {bold(dataset)} has no "
        f"{'rows' if kind is Kind.GENERAL else kind_name(kind).lower()} yet. "
        "Add some with the button below, send an Excel or CSV file, or try /example.",
    )


def no_such_row(wanted: str, list_command: str) -> str:
    return pick(
        f"Tidak ada baris {quoted(wanted)}. Lihat nomor dan namanya di {list_command}.",
        f"There is no row {quoted(wanted)}. See the numbers and names with {list_command}.",
    )


def which_row(wanted: str, *, more: bool) -> str:
    rest = (
        pick(" Jika tidak ada di sini, sebut nomornya.", " If it isn't here, give its number.")
        if more
        else ""
    )
    return pick(f"{quoted(wanted)} yang mana?", f"Which {quoted(wanted)}?") + rest


def no_such_class(wanted: str, classes: Sequence[str]) -> str:
    known = (
        pick(f" Yang ada: {listed(classes, 20)}.", f" There are: {listed(classes, 20)}.") if classes else ""
    )
    return pick(f"Tidak ada kelas {quoted(wanted)}.", f"There is no class {quoted(wanted)}.") + known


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


def add_button(kind: Kind) -> str:
    return {
        Kind.CUSTOMERS: pick("Tambah pelanggan", "Add a customer"),
        Kind.PUPILS: pick("Tambah siswa", "Add a pupil"),
        Kind.GENERAL: pick("Tambah baris", "Add a row"),
    }[kind]


def run_button(kind: Kind) -> str:
    return {
        Kind.CUSTOMERS: pick("Nilai kredit", "Decide credit"),
        Kind.PUPILS: pick("Tentukan jurusan", "Find majors"),
        Kind.GENERAL: pick("Klaster", "Cluster"),
    }[kind]


def example_button() -> str:
    return pick("Coba contoh", "Try the example")


def list_button() -> str:
    return pick("Lihat daftar", "See the list")


def excel_button() -> str:
    return pick("Unduh Excel", "Download Excel")


def steps_button() -> str:
    return pick("Langkah hitung", "Step by step")


def undo_button() -> str:
    return pick("Urungkan", "Undo")


def cancel_button() -> str:
    return pick("Batal", "Cancel")


def back_button() -> str:
    return pick("Kembali", "Back")


def cancelled() -> str:
    return pick("Dibatalkan. Tidak ada yang berubah.", "Cancelled. Nothing changed.")


def file_follows() -> str:
    return pick("Daftar lengkapnya menyusul sebagai berkas.", "The full list follows as a file.")


def and_more(count: int) -> str:
    return pick(f"… dan {counted(count, 'lainnya', '')}", f"… and {counted(count, '', 'more', 'more')}")


def working() -> str:
    return pick("Sedang diproses", "Working on it")
