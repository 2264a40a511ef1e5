"""Showing and setting criteria, subjects and majors."""

from collections.abc import Sequence

from bot.language import pick
from bot.language.markup import bold, code
from bot.language.numbers import listed, number
from bot.language.values import quoted


def title(*, pupils: bool) -> str:
    return pick("Jurusan dan mapel", "Majors and subjects") if pupils else pick("Kriteria", "Criteria")


def numeric(cuts: Sequence[str]) -> str:
    return pick("angka", "number") + (
        pick(", batas cara buku ", ", textbook cuts ") + " | ".join(cuts) if cuts else ""
    )


def category(levels: Sequence[str]) -> str:
    return pick("kategori", "category") + (f" ({listed(levels, 4)})" if levels else "")


def class_column() -> str:
    return pick("kolom kelas", "the class column")


def not_used(why: str) -> str:
    return pick(f"tidak dipakai: {why}", f"not used: {why}")


def outcome(good: str, bad: str, *, repayment: bool) -> str:
    meaning = pick("pembayaran", "repayment") if repayment else pick("keputusan dahulu", "past decisions")
    return pick(f"Hasil: {good} atau {bad} ({meaning}).", f"Outcome: {good} or {bad} ({meaning}).")


def no_subjects() -> str:
    return pick("belum ada mapel", "no subjects yet")


def for_no_major() -> str:
    return pick("Tanpa jurusan", "For no major")


def how_to_change() -> str:
    return pick(f"Cara mengubah: {code('/bantuan kriteria')}", f"To change them: {code('/help criteria')}")


def toggle_button(name: str, *, on: bool) -> str:
    return (pick("Aktifkan ", "Switch on ") if on else pick("Matikan ", "Switch off ")) + name


def saved() -> str:
    return pick("✅ Tersimpan.", "✅ Saved.")


def already_there(name: str) -> str:
    return pick(
        f"{bold(name)} sudah ada. Pakai nama lain.", f"{bold(name)} already exists. Choose another name."
    )


def reserved_name(name: str) -> str:
    return pick(
        f"{quoted(name)} tidak bisa menjadi kriteria: identitas, alamat, nomor telepon, tanggal, "
        "dan hasil tidak "
        "pernah dipelajari. Pakai nama lain.",
        f"{quoted(name)} cannot be a criterion: identifiers, addresses, phone numbers, "
        "dates and outcomes are never "
        "learned from. Choose another name.",
    )


def needs_numbers(name: str) -> str:
    return pick(
        f"{name} bukan kolom angka. Pilih kolom angka.",
        f"{name} is not a numeric column. Choose one that is.",
    )


def used_by_ratio(name: str, ratio: str) -> str:
    return pick(
        f"{name} dipakai oleh rasio {ratio}. Hapus rasio itu dulu.",
        f"{name} is used by the ratio {ratio}. Remove that first.",
    )


def last_one(name: str) -> str:
    return pick(
        f"{name} adalah satu-satunya yang tersisa. Tambahkan yang lain dulu.",
        f"{name} is the only one left. Add another first.",
    )


def too_many_cuts(most: int) -> str:
    return pick(
        f"Paling banyak {number(most)} batas per kriteria.", f"A criterion takes at most {number(most)} cuts."
    )


def impossible_gate(name: str) -> str:
    return pick(
        "Dengan syarat itu tidak ada yang bisa lolos. Hapus syarat lamanya dulu: "
        f"{code('/kriteria hapus syarat ' + name)}",
        f"Nobody could pass that. Remove the old gate first: {code('/criteria remove gate ' + name)}",
    )


def other_scale(name: str) -> str:
    return pick(
        f"{name} tidak berskala 0–100, jadi tidak bisa dirata-ratakan dengan nilai. "
        "Ubah dulu skalanya di berkas, dengan judul kolom baru.",
        f"{name} is not on a scale of 0–100, so it cannot be averaged with marks. "
        "Rescale it in the file, under a new heading.",
    )


def write_it_like(sample: str) -> str:
    return pick(f"Tulis seperti ini: {code(sample)}", f"Write it like this: {code(sample)}")
