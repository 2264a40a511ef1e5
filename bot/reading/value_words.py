"""What is wrong with a value or a typed line."""

from collections.abc import Sequence

from bot.ui import Words, code, listed, naming, number, pick, quoted

header_in_row = Words(
    "Judul kolom tercampur dengan isiannya. Tulis judul di baris tersendiri, dan isian di bawahnya.",
    "Headings are mixed with the values. Put the headings on a line of their own, and the values below.",
)
no_name = Words("Namanya belum ada.", "The name is missing.")
no_marks = Words("Tidak ada nilai sama sekali.", "There are no marks at all.")
no_values = Words("Semua isiannya kosong.", "Every value is empty.")
identity_number = Words(
    "Ini tampak seperti NIK, dan NIK tidak pernah saya simpan. Pakai NIS atau nomor rekening.",
    "This looks like an NIK, which I never store. Use an NIS or an account number.",
)
given_twice = naming(str, "{} ditulis dua kali. Pilih salah satu.", "{} is given twice. Keep one.")
not_positive = naming(str, "{} harus lebih besar dari 0.", "{} must be greater than 0.")


def not_a_number(column: str, text: str) -> str:
    return pick(
        f"{column} harus berupa angka, bukan {quoted(text)}.",
        f"{column} must be a number, not {quoted(text)}.",
    )


def not_whole(name: str, text: str, low: int, high: int) -> str:
    return pick(
        f"{name} harus bilangan bulat dari {number(low)} sampai {number(high)}, bukan {quoted(text)}.",
        f"{name} must be a whole number from {number(low)} to {number(high)}, not {quoted(text)}.",
    )


def out_of_range(column: str, value: float, low: float, high: float) -> str:
    span = f"{number(low)}–{number(high)}"
    return pick(
        f"{column} {number(value, 4)} di luar rentang {span}.",
        f"{column} {number(value, 4)} is outside {span}.",
    )


def ambiguous_number(column: str, text: str, small: float, large: float) -> str:
    whole, decimal = code(f"{large:.0f}"), code(f"{small:.4f}".replace(".", pick(",", ".")))
    return pick(
        f"{column} {quoted(text)} bisa dibaca dua cara. Tulis {whole} atau {decimal}.",
        f"{column} {quoted(text)} can be read in two ways. Write {whole} or {decimal}.",
    )


def not_a_sex(column: str, text: str) -> str:
    return pick(
        f"{column} harus L (laki-laki) atau P (perempuan), bukan {quoted(text)}.",
        f"{column} must be L (male) or P (female), not {quoted(text)}.",
    )


def too_many_levels(column: str, most: int) -> str:
    return pick(
        f"{column} sudah punya {most} macam isian, batas satu kategori. Pakai salah satu yang sudah ada.",
        f"{column} already has {most} different values, the limit for a category. Use one of those.",
    )


def too_long(what: str, most: int) -> str:
    return pick(
        f"{what or 'Nama'} lebih dari {most} karakter. Persingkat dulu.",
        f"{what or 'The name'} is longer than {most} characters. Shorten it.",
    )


def unknown_field(name: str, known: Sequence[str]) -> str:
    return pick(
        f"Tidak ada kolom {quoted(name)}. Yang ada: {listed(known, 25)}.",
        f"There is no column {quoted(name)}. There are: {listed(known, 25)}.",
    )


def unknown_headings(names: Sequence[str], known: Sequence[str]) -> str:
    unknown = listed(list(map(quoted, names)), 5)
    return pick(
        f"Judul kolom {unknown} tidak ada di dataset ini, jadi baris di bawahnya tidak disimpan. "
        f"Yang ada: {listed(known, 25)}. Ganti judulnya, atau kirim tabelnya sebagai berkas.",
        f"This dataset has no column {unknown}, so the rows under it were not saved. "
        f"There are: {listed(known, 25)}. Change the heading, or send the table as a file.",
    )


def not_like_header(headings: Sequence[str]) -> str:
    return pick(
        f"Isiannya tidak cocok dengan judul kolom ({listed(headings, 25)}). "
        "Tulis - untuk yang kosong, atau pisahkan isian dengan titik koma (;).",
        f"Its values do not match the headings ({listed(headings, 25)}). "
        "Write - for a blank, or separate the values with semicolons (;).",
    )


def not_together(options: Sequence[str]) -> str:
    names = pick(" dan ", " and ").join(map(quoted, options))
    return pick(
        f"{names} tidak bisa dipakai bersama. Kirim satu per satu.",
        f"{names} cannot be used together. Send one at a time.",
    )


def too_few(found: int, columns: Sequence[str]) -> str:
    return pick(
        f"Isian kurang atau bukan angka: perlu {len(columns)} ({listed(columns, 25)}), terbaca {found}. "
        "Tulis - untuk yang tidak diketahui.",
        f"A value is missing or not a number: {len(columns)} needed ({listed(columns, 25)}), {found} found. "
        "Write - for one that is not known.",
    )


def too_many(found: int, columns: Sequence[str]) -> str:
    return pick(
        f"Isian berlebih: perlu {len(columns)} ({listed(columns, 25)}), terbaca {found}. "
        "Jika nama memuat angka, pisahkan isian dengan titik koma (;).",
        f"Too many values: {len(columns)} needed ({listed(columns, 25)}), {found} found. "
        "If the name has a number in it, separate the values with semicolons (;).",
    )


def not_a_word(column: str, text: str, levels: Sequence[str]) -> str:
    such_as = f" ({listed(levels, 4)})" if levels else ""
    return pick(
        f"{column} harus berupa kata{such_as}, bukan {quoted(text)}.",
        f"{column} must be a word{such_as}, not {quoted(text)}.",
    )


def odd_sum(column: str, text: str) -> str:
    return pick(
        f"{column} {quoted(text)} bukan jumlah rupiah yang wajar. "
        f"Tulis misalnya {code('2,5 jt')} atau {code('2500000')}.",
        f"{column} {quoted(text)} is no likely sum in rupiah. Write, say, "
        f"{code('2.5 jt')} or {code('2500000')}.",
    )
