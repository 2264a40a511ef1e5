"""Exports, and the headings inside workbooks."""

from bot.language import pick
from bot.language.markup import bold
from bot.language.numbers import counted


def what_to_export() -> str:
    return pick("Apa yang ingin diunduh?", "What would you like to download?")


def choice(name: str) -> str:
    return {
        "pelanggan": pick("Data pelanggan", "Customers"),
        "siswa": pick("Data siswa", "Pupils"),
        "umum": pick("Data umum", "General data"),
        "kredit": pick("Keputusan kredit", "Credit decisions"),
        "jurusan": pick("Hasil jurusan", "Majors"),
        "klasifikasi": pick("Hasil klasifikasi", "Classes"),
        "klaster": pick("Hasil klaster", "Clusters"),
    }[name]


def template_button(kind: str) -> str:
    return pick(f"Templat {kind}", f"Template: {choice(kind).lower()}")


def exported(name: str, dataset: str, rows: int) -> str:
    return f"{bold(choice(name))} · {dataset} ({counted(rows, 'baris', 'row')})"


def too_large_for_excel() -> str:
    return pick(
        "Karena besar, berkasnya berupa CSV; Excel bisa membukanya.",
        "It is large, so it comes as CSV, which Excel opens.",
    )


def template() -> str:
    return pick(
        "Isi satu orang per baris, lalu kirim kembali ke sini. Kolom boleh ditambah.",
        "Fill in one person a row, and send it back here. You may add columns.",
    )


def csv_button() -> str:
    return pick("Sebagai CSV", "As CSV")


def summary_sheet() -> str:
    return pick("Ringkasan", "Summary")


def everyone_sheet() -> str:
    return pick("Semua", "All")


def decisions_sheet() -> str:
    return pick("Keputusan", "Decisions")


def card_headers() -> tuple[str, str, str, str]:
    return pick(("kriteria", "rentang", "poin", "jumlah"), ("criterion", "range", "points", "count"))


def count() -> str:
    return pick("jumlah", "count")


def seats() -> str:
    return pick("kursi", "seats")


def average_mark() -> str:
    return pick("nilai rata-rata", "average mark")


def lowest_mark() -> str:
    return pick("nilai terendah", "lowest mark")


def subjects() -> str:
    return pick("mata pelajaran", "subjects")


def unplaced(count: int) -> str:
    return pick(
        f"Tanpa jurusan: {counted(count, 'siswa', '')}.", f"With no major: {counted(count, '', 'pupil')}."
    )
