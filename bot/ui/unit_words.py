"""Units: their names, and the questions about them."""

from bot.ui.language import pick
from bot.ui.markup import code, quoted
from bot.ui.numbers import number
from core.data import Unit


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


def counted_in(unit: Unit) -> str:
    return pick("dalam ", "in ") + name(unit) if name(unit) else ""
