"""One value, checked. Typed lines, forms and files all come through here."""

import math
import re
import unicodedata
from dataclasses import replace

from bot.language import values as say
from bot.language.refusal import Refusal
from bot.reading.numbers import Number, read_number
from bot.reading.units import converted
from bot.reading.words import fold, is_blank, is_cross, is_no_number, key, tidy, unquoted, vocabulary
from core import limits
from core.schema import Column, Kind, Major, Schema, Unit

BOUNDS = {Unit.MARK: (0, 100), Unit.AGE: (15, 100)}
SETTLES_DECIMALS = (Unit.MARK, Unit.AGE, Unit.MONEY)
_SEXES = vocabulary(
    {
        "L": "l, laki-laki, laki, lakilaki, laki2, lk, lelaki, pria, cowok, male, m, man",
        "P": "p, perempuan, pr, wanita, w, cewek, female, f, woman",
    }
)
_LIST = re.compile(r"[,;>|/]| (?:atau|dan) ")
_STREAMS = vocabulary({"ipa": "mipa, mia", "ips": "iis", "bahasa": "ibb, bhs"})
_SMALLEST_SUM = 100


def sex_of(text: str) -> str | None:
    return _SEXES.get(key(text))


def settled(column: Column, number: Number) -> float | None:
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


def _written(column: Column, text: str) -> tuple[float, Unit]:
    """A number that must be there, and the unit beside it."""
    number = read_number(text.strip())
    if number is None:
        raise Refusal(say.not_a_number(column.name, text))
    value = settled(column, number)
    if value is None:
        raise Refusal(say.ambiguous_number(column.name, text, *sorted(number[:2], key=abs)))
    return value, number.unit


def read_typed(column: Column, text: str) -> float:
    """In the column's unit."""
    value = check_bounds(column, converted(column, *_written(column, text), text))
    # With no other cells to compare it to, a missing "jt" has to be caught by its looks.
    if column.unit is Unit.MONEY and value < _SMALLEST_SUM and value:
        raise Refusal(say.odd_sum(column.name, text))
    return value


def read_setting(name: str, text: str, unit: Unit = Unit.PLAIN) -> float:
    column = Column(name, 0, unit=unit)
    return check_bounds(column, _written(column, text)[0])


def read_whole(name: str, text: str, low: int, high: int) -> int:
    # Read like money, so that 1.200 seats are twelve hundred.
    value = read_setting(name, text, Unit.MONEY)
    if not value.is_integer() or not low <= value <= high:
        raise Refusal(say.not_whole(name, text, low, high))
    return int(value)


def _level_key(text: str) -> str:
    """Gentler than `key`, because "<5" and ">5", or "A+" and "A-", are different categories."""
    return fold(unicodedata.normalize("NFKC", unquoted(text))).rstrip(".")


class Levels:
    """A category's values, which grow as new ones are read."""

    def __init__(self, column: Column) -> None:
        self._column = column
        self._words = list(column.levels or ())
        self._hidden = set(column.hidden)
        self._indices = {_level_key(word): index for index, word in enumerate(self._words)}

    @property
    def column(self) -> Column:
        return replace(self._column, levels=tuple(self._words), hidden=tuple(sorted(self._hidden)))

    def knows(self, text: str) -> bool:
        return bool(sex_of(text)) if self._column.unit is Unit.SEX else _level_key(text) in self._indices

    def read(self, text: str) -> float:
        if is_blank(text):
            return math.nan
        word = sex_of(text) if self._column.unit is Unit.SEX else read_name(unquoted(text), self._column.name)
        if word is None:
            raise Refusal(say.not_a_sex(self._column.name, text))
        if _level_key(word) not in self._indices:
            if len(self._words) >= limits.LEVELS:
                raise Refusal(say.too_many_levels(self._column.name, limits.LEVELS))
            self._indices[_level_key(word)] = len(self._words)
            self._words.append(word)
        index = self._indices[_level_key(word)]
        self._hidden.discard(index)
        return float(index)


def read_value(schema: Schema, slot: int, text: str) -> tuple[Schema, float]:
    """The value to store, and the schema with any category that is new."""
    column = schema.at(slot)
    if column.numeric:
        blank = is_no_number(text) and (schema.kind is Kind.PUPILS or not is_cross(text))
        return schema, math.nan if blank else read_typed(column, text)
    levels = Levels(column)
    value = levels.read(text)
    return schema.with_changed(levels.column), value


def read_name(text: str, what: str = "") -> str:
    name = tidy(text)
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(say.too_long(what, limits.NAME_LENGTH))
    return name


def major_named(schema: Schema, text: str) -> Major | None:
    majors = {key(major.name): major for major in schema.majors}
    return majors.get(key(text)) or majors.get(_STREAMS.get(key(text), ""))


def read_major(schema: Schema, text: str) -> str:
    if major := major_named(schema, text):
        return major.name
    raise Refusal(say.not_a_major(text, [major.name for major in schema.majors]))


def read_interest(schema: Schema, text: str) -> tuple[str, ...]:
    """'IPA', or 'IPA, IPS' with the first choice first."""
    return tuple(dict.fromkeys(read_major(schema, part) for part in _LIST.split(text) if not is_blank(part)))
