"""Showing and setting criteria, subjects and majors."""

from collections.abc import Sequence

from bot.ui import Words, bold, code, listed, naming, number, pick, quoted
from core.data import Exclusion, limits

how_to_change = Words(
    f"Cara mengubah: {code('/bantuan kriteria')}", f"To change them: {code('/help criteria')}"
)
saved = Words("✅ Tersimpan.", "✅ Saved.")
too_many_columns = Words(
    f"Ini melewati batas {limits.COLUMNS} kolom terisi per dataset. Hapus kolom yang tidak perlu.",
    f"This is over the limit of {limits.COLUMNS} filled columns a dataset. Remove those you don't need.",
)
not_used = naming(str, "tidak dipakai: {}", "not used: {}")
already_there = naming(bold, "{} sudah ada. Pakai nama lain.", "{} already exists. Choose another name.")
reserved_name = naming(
    quoted,
    "{} tidak bisa menjadi kriteria: identitas, alamat, nomor telepon, tanggal, dan hasil "
    "tidak pernah dipelajari. Pakai nama lain.",
    "{} cannot be a criterion: identifiers, addresses, phone numbers, dates and outcomes "
    "are never learned from. Choose another name.",
)
needs_numbers = naming(
    str, "{} bukan kolom angka. Pilih kolom angka.", "{} is not a numeric column. Choose one that is."
)
last_one = naming(
    str,
    "{} adalah satu-satunya yang tersisa. Tambahkan yang lain dulu.",
    "{} is the only one left. Add another first.",
)
too_many_cuts = naming(number, "Paling banyak {} batas per kriteria.", "A criterion takes at most {} cuts.")
write_it_like = naming(code, "Tulis seperti ini: {}", "Write it like this: {}")


def numeric(cuts: Sequence[str]) -> str:
    return pick("angka", "number") + (
        pick(", batas cara buku ", ", textbook cuts ") + " | ".join(cuts) if cuts else ""
    )


def category(levels: Sequence[str]) -> str:
    return pick("kategori", "category") + (f" ({listed(levels, 4)})" if levels else "")


def toggle_button(name: str, *, on: bool) -> str:
    return (pick("Aktifkan ", "Switch on ") if on else pick("Matikan ", "Switch off ")) + name


def used_by_ratio(name: str, ratio: str) -> str:
    return pick(
        f"{name} dipakai oleh rasio {ratio}. Hapus rasio itu dulu.",
        f"{name} is used by the ratio {ratio}. Remove that first.",
    )


def exclusion(why: Exclusion) -> str:
    return {
        Exclusion.PROTECTED: pick("data sensitif", "protected"),
        Exclusion.AFTER_LOAN: pick("baru diketahui setelah pinjaman", "known only after the loan"),
        Exclusion.GIVEAWAY: pick("membocorkan hasil", "gives the outcome away"),
        Exclusion.SWITCHED_OFF: pick("dimatikan", "switched off"),
    }[why]
