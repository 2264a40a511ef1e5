"""Units: their names, and the questions about them."""

from bot.language import pick
from bot.language.markup import bold, code
from bot.language.numbers import number
from bot.language.values import quoted
from core.schema import Unit


def name(unit: Unit) -> str:
    """Empty for what is no unit of measure."""
    return {
        Unit.DAYS: pick("hari", "days"),
        Unit.WEEKS: pick("minggu", "weeks"),
        Unit.MONTHS: pick("bulan", "months"),
        Unit.YEARS: pick("tahun", "years"),
        Unit.PERCENT: pick("persen", "percent"),
        Unit.FRACTION: pick("pecahan", "fraction"),
        Unit.MONEY: "rupiah",
        Unit.THOUSANDS: pick("ribu", "thousands"),
        Unit.MILLIONS: pick("juta", "millions"),
    }.get(unit, "")


def button(unit: Unit) -> str:
    sample = {Unit.PERCENT: " (18 = 18%)", Unit.FRACTION: f" ({number(0.18)} = 18%)"}.get(unit, "")
    return name(unit).capitalize() + sample


def factor_button(factor: float) -> str:
    if factor == 1:
        return pick("Sudah benar, biarkan", "They are right as they are")
    if factor > 1:
        return pick("Kalikan ", "Multiply by ") + number(factor)
    return pick("Bagi ", "Divide by ") + number(1 / factor)


def other_unit(column: str, text: str) -> str:
    return pick(
        f"Satuan {quoted(text)} tidak sama dengan isian lain di {column}. "
        "Tulis angkanya dalam satuan yang sama.",
        f"The unit of {quoted(text)} is not that of the rest of {column}. Write the number in the same unit.",
    )


def not_known(column: str, command: str) -> str:
    return pick(
        f"Satuan angka yang sudah ada di {column} belum saya ketahui. "
        f"Tetapkan dulu, misalnya {code(command)}, lalu kirim lagi.",
        f"I don't know the unit of the numbers already in {column}. "
        f"Set it first, such as {code(command)}, then send this again.",
    )


def which_is_stored(column: str) -> str:
    return pick(
        f"Berkas ini menyebut satuan {bold(column)}, sedangkan angka yang sudah tersimpan tidak. "
        "Apa satuan angka yang sudah tersimpan?",
        f"This file gives {bold(column)} a unit, and the numbers already stored have none. "
        "What is the unit of the stored ones?",
    )


def which_in_file(column: str, sample: str) -> str:
    such_as = pick(f" (misalnya {sample})", f" (such as {sample})") if sample else ""
    return pick(
        f"Angka {bold(column)} di berkas ini{such_as} tampaknya memakai satuan lain. Bagaimana membacanya?",
        f"This file's numbers for {bold(column)}{such_as} seem to be in another unit. Which is right?",
    )


def counted_in(unit: Unit) -> str:
    return pick("dalam ", "in ") + name(unit) if name(unit) else ""
