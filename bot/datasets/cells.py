"""One typed value for its column: a number in the column's unit, or a category's index."""

import math
import unicodedata
from dataclasses import replace

from bot.datasets.calls import SetCriteria
from bot.reading import fold, is_blank, key, unquoted, value_words, vocabulary
from bot.reading.dates import WHOLE_DATE, read_date, today, years_between
from bot.reading.units import DECIMALS, is_multiplier, own_unit
from bot.reading.values import check_bounds, read_name, read_with_unit
from bot.ui import Button, Refusal
from bot.ui import unit_words as say
from core.data import Column, Unit, limits, units


class UnknownUnit(Refusal):
    """A number came with a unit, and its column's numbers have none on record."""

    def __init__(self, column: Column, given: Unit) -> None:
        calls = {
            unit: SetCriteria(None, f"satuan {column.name} = {say.name(unit)}")
            for unit in (given, *units.alike(given))
        }
        offers = (Button(say.button(unit), call) for unit, call in calls.items())
        super().__init__(say.not_known(column.name, str(calls[given])), *offers)
        self.column, self.given = column, given


def converted(column: Column, value: float, given: Unit, text: str) -> float:
    if given is Unit.PLAIN or is_multiplier(column, given):
        return value
    if own_unit(column) is Unit.PLAIN:
        raise UnknownUnit(column, given)
    factor = units.factor(given, own_unit(column))
    if factor is None:
        raise Refusal(say.other_unit(column.name, text))
    return value if factor == 1 else round(value * factor, DECIMALS)


_SEXES = vocabulary(
    {
        "L": "l, laki-laki, laki, lakilaki, laki2, lk, lelaki, pria, cowok, cowo, male, m, man",
        "P": "p, perempuan, pr, wanita, w, cewek, cewe, female, f, woman",
    }
)
_SMALLEST_SUM = 100


def sex_of(text: str) -> str | None:
    return _SEXES.get(key(text))


def read_typed(column: Column, text: str) -> float:
    """In the column's unit. A birth date gives today's age."""
    if column.unit is Unit.AGE and WHOLE_DATE.fullmatch(text) and (born := read_date(text)):
        return check_bounds(column, years_between(born, today()))
    value = check_bounds(column, converted(column, *read_with_unit(column, text), text))
    # With no other cells to compare it to, a missing "jt" has to be caught by its looks.
    if column.unit is Unit.MONEY and value < _SMALLEST_SUM and value:
        raise Refusal(value_words.odd_sum(column.name, text))
    return value


def _level_key(text: str) -> str:
    """Gentler than `key`, because "<5" and ">5", or "A+" and "A-", are different categories."""
    return fold(unicodedata.normalize("NFKC", unquoted(text))).rstrip(".")


class Levels:
    """A category's values, which grow as new ones are read."""

    def __init__(self, column: Column) -> None:
        self._column = column
        self._words = list(column.levels or ())
        self._hidden = set(column.hidden)
        self._indices = {_level_key(word): index for index, word in enumerate(self._words) if word}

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
            raise Refusal(value_words.not_a_sex(self._column.name, text))
        if _level_key(word) not in self._indices:
            if len(self._words) >= limits.LEVELS:
                raise Refusal(value_words.too_many_levels(self._column.name, limits.LEVELS))
            self._indices[_level_key(word)] = len(self._words)
            self._words.append(word)
        index = self._indices[_level_key(word)]
        self._hidden.discard(index)
        return float(index)
