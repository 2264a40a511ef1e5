"""One value, checked. Typed lines, forms and files all come through here."""

import math

from bot.reading import value_words as say
from bot.reading.numbers import Number, read_number
from bot.reading.words import tidy
from bot.ui import Refusal
from core.data import Column, Unit, limits

BOUNDS = {Unit.MARK: (0, 100), Unit.AGE: (15, 100)}
SETTLES_DECIMALS = (Unit.MARK, Unit.AGE, Unit.MONEY)


def by_magnitude(column: Column, number: Number) -> float | None:
    """1.234 is a thousand and more in rupiah, and about one in a mark. Elsewhere there is no telling."""
    if not number.ambiguous:
        return number.value
    if column.unit not in SETTLES_DECIMALS:
        return None
    return (max if column.unit is Unit.MONEY else min)(number.by_comma, number.by_point, key=abs)


def check_bounds(column: Column, value: float) -> float:
    low, high = BOUNDS.get(column.unit, (-math.inf, math.inf))
    if value < low or value > high:
        raise Refusal(say.out_of_range(column.name, value, low, high))
    return value


def read_with_unit(column: Column, text: str) -> tuple[float, Unit]:
    """A number that must be there, and the unit beside it."""
    number = read_number(text.strip())
    if number is None:
        raise Refusal(say.not_a_number(column.name, text))
    value = by_magnitude(column, number)
    if value is None:
        raise Refusal(say.ambiguous_number(column.name, text, *sorted(number[:2], key=abs)))
    return value, number.unit


def read_setting(name: str, text: str, unit: Unit = Unit.PLAIN) -> float:
    column = Column(name, 0, unit=unit)
    return check_bounds(column, read_with_unit(column, text)[0])


def read_whole(name: str, text: str, low: int, high: int) -> int:
    # Read like money, so that 1.200 seats are twelve hundred.
    value = read_setting(name, text, Unit.MONEY)
    if not value.is_integer() or not low <= value <= high:
        raise Refusal(say.not_whole(name, text, low, high))
    return int(value)


def read_name(text: str, what: str = "") -> str:
    name = tidy(text)
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(say.too_long(what, limits.NAME_LENGTH))
    return name
