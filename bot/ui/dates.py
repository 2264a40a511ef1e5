"""Dates as each language writes them."""

from datetime import date

from bot.ui.language import pick


def month_text(day: date) -> str:
    names = pick(
        "Jan Feb Mar Apr Mei Jun Jul Agu Sep Okt Nov Des", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    )
    return f"{names.split()[day.month - 1]} {day.year}"


def day_text(day: date) -> str:
    return f"{day.day} {month_text(day)}"


def day_in_full(day: date) -> str:
    names = pick(
        "Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember",
        "January February March April May June July August September October November December",
    )
    return f"{day.day} {names.split()[day.month - 1]} {day.year}"
