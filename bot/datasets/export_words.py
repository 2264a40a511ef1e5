"""Exports, and the headings inside workbooks."""

from bot.datasets.kinds import DESCRIBED
from bot.ui import Words, bold, counted, pick
from core.data import Kind

what_to_export = Words("Apa yang ingin diunduh?", "What would you like to download?")
too_large_for_excel = Words(
    "Karena besar, berkasnya berupa CSV; Excel bisa membukanya.",
    "It is large, so it comes as CSV, which Excel opens.",
)
template = Words(
    "Isi satu orang per baris, lalu kirim kembali ke sini. Kolom boleh ditambah.",
    "Fill in one person a row, and send it back here. You may add columns.",
)
csv_button = Words("Sebagai CSV", "As CSV")
summary_sheet = Words("Ringkasan", "Summary")
everyone_sheet = Words("Semua", "All")
count = Words("jumlah", "count")


def template_button(kind: Kind) -> str:
    return pick(f"Templat {kind}", f"Template: {DESCRIBED[kind].words.export().lower()}")


def exported(title: str, dataset: str, rows: int) -> str:
    return f"{bold(title)} · {dataset} ({counted(rows, 'baris', 'row')})"
