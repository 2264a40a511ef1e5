"""The unit that a heading states, and typed numbers brought to their column's."""

import re

from bot.reading.headings import unit_of
from bot.reading.numbers import UNIT_WORDS
from bot.reading.words import any_word, key, vocabulary
from core.data import Column, Unit

_SUMS = vocabulary(
    {Unit.MILLIONS: "juta, jt, jutaan, millions", Unit.THOUSANDS: "ribu, rb, ribuan, thousands"}
)
UNIT_NAMES = (
    vocabulary({Unit.MONEY: "rupiah, rp, uang", Unit.FRACTION: "pecahan, fraction"}) | _SUMS | UNIT_WORDS
)
_SHARE = any_word("persen, persentase, percent, pct")
# "Gaji per bulan" and "Telat 12 bulan" are not counted in months.
_PERIOD = re.compile(r"(?:/|\b(?:per|tiap|setiap|se|a|[0-9]+))[\s_.]*\w+\W*$", re.IGNORECASE)
# Enough for any conversion, and few enough that 18 months are exactly 1.5 years.
DECIMALS = 9


def stated_unit(heading: str) -> Unit:
    """As in "Tenor (bulan)", "Bunga %" and "Omzet (juta)"."""
    words = key(heading).split()
    if "%" in heading or _SHARE.search(key(heading)):
        return Unit.PERCENT
    if scaled := next((_SUMS[word] for word in words[1:] if word in _SUMS), None):
        return scaled
    if len(words) < 2 or unit_of(heading) is not Unit.PLAIN or _PERIOD.search(heading[-30:]):
        return Unit.PLAIN
    return UNIT_WORDS.get(words[-1], Unit.PLAIN)


def own_unit(column: Column) -> Unit:
    if column.unit is not Unit.PLAIN:
        return column.unit
    return Unit.FRACTION if column.ratio else stated_unit(column.name)


def is_multiplier(column: Column, given: Unit) -> bool:
    """Whether "5 jt" is just 5,000,000 here. Under a sum's heading, plain numbers may be in millions."""
    return given is Unit.MONEY and own_unit(column) is Unit.PLAIN and unit_of(column.name) is not Unit.MONEY
