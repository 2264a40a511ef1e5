"""Numbers as people write them: 3,55 and 3.55, Rp 2.500.000, 2,5 jt, 24 bulan, 12x, 3+."""

import math
import re
import unicodedata
from typing import NamedTuple

from core.data import Unit

_POWERS = (
    dict.fromkeys(("ribu", "rb", "k"), 3)
    | dict.fromkeys(("juta", "jt", "million", "mn"), 6)
    | dict.fromkeys(("miliar", "milyar", "billion", "bn", "m"), 9)
)
UNIT_WORDS = (
    dict.fromkeys(("%", "persen", "percent"), Unit.PERCENT)
    | dict.fromkeys(("tahun", "thn", "th", "years", "year", "yrs", "yr"), Unit.YEARS)
    | dict.fromkeys(("bulan", "bln", "months", "month"), Unit.MONTHS)
    | dict.fromkeys(("minggu", "mgg", "pekan", "weeks", "week"), Unit.WEEKS)
    | dict.fromkeys(("hari", "days", "day"), Unit.DAYS)
)
_YEARS, _MONTHS = (
    "|".join(word for word, unit in UNIT_WORDS.items() if unit is wanted)
    for wanted in (Unit.YEARS, Unit.MONTHS)
)
YEARS_AND_MONTHS = rf"[0-9]{{1,2}} ?(?:{_YEARS}) [0-9]{{1,2}} ?(?:{_MONTHS})"
_YEARS_AND_MONTHS = re.compile(YEARS_AND_MONTHS)
CURRENCY = r"rp\.?|idr|[$€£]"
SUFFIX = "|".join([*_POWERS, *UNIT_WORDS, "rupiah|idr|[$€£]|orang|org|kali"])
_WRITTEN = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>{CURRENCY})? ?(?P<late_sign>-?)(?P<digits>[.,]?[0-9][0-9.,' ]*?)"
    rf"(?:e(?P<exponent>[-+]?[0-9]{{1,3}}))?(?:[.,]-{{1,2}}|(?<=[0-9])[+x*])?"
    rf" ?(?P<suffix>{SUFFIX})?\.?(?P<last_sign>-?)"
)
_COMMA_DECIMAL = re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[.' ][0-9]{3})+)(?:,[0-9]+)?")
_POINT_DECIMAL = re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+)(?:\.[0-9]+)?")
_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.(?:[0-9]{1,2}|[0-9]{4,}))?")
# Of letters, only a currency's can come before a number.
_A_WORD = re.compile(r"(?i)(?!rp|idr)[a-z]", re.ASCII)
_DIGIT = re.compile(r"\d")
_FROM_COMMA = str.maketrans(",", ".", ".' ")
_FROM_POINT = str.maketrans("", "", ",' ")
_LOOK_ALIKES = str.maketrans("−–’", "--'")
# Longer runs of digits are identity numbers, and a double cannot hold them exactly.
LARGEST = 1e15


class Number(NamedTuple):
    """Its value if the decimal mark is a comma, and if it is a point; NaN where it cannot be."""

    by_comma: float
    by_point: float
    # The one that is written beside it.
    unit: Unit = Unit.PLAIN

    @property
    def ambiguous(self) -> bool:
        """Such as 1.234."""
        return self.by_comma < self.by_point or self.by_comma > self.by_point

    @property
    def value(self) -> float:
        return self.by_point if math.isnan(self.by_comma) else self.by_comma


def read_number(text: str) -> Number | None:
    if _PLAIN.fullmatch(text):
        value = float(text)
        return Number(math.nan if "." in text else value, value)
    if _A_WORD.match(text) or not _DIGIT.search(text):
        return None
    written = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_LOOK_ALIKES).split())
    if _YEARS_AND_MONTHS.fullmatch(written):
        years, months = map(float, re.findall("[0-9]+", written))
        return Number(12 * years + months, 12 * years + months, Unit.MONTHS)
    bracketed = written.startswith("(") and written.endswith(")")
    found = (
        _WRITTEN.fullmatch(written[1:-1] if bracketed else written.lstrip("'")) if len(text) < 60 else None
    )
    if not found:
        return None
    sign = "-" if bracketed or "-" in found["sign"] + found["late_sign"] + found["last_sign"] else ""
    power = _POWERS.get(found["suffix"], 0)
    exponent = int(found["exponent"] or 0) + power
    digits = found["digits"].strip()
    by_comma, by_point = (
        float(f"{sign}{digits.translate(table)}e{exponent}") if pattern.fullmatch(digits) else math.nan
        for pattern, table in ((_COMMA_DECIMAL, _FROM_COMMA), (_POINT_DECIMAL, _FROM_POINT))
    )
    currency = (found["currency"] or "").startswith(("rp", "idr")) or found["suffix"] in ("rupiah", "idr")
    number = Number(
        by_comma, by_point, Unit.MONEY if currency or power else UNIT_WORDS.get(found["suffix"], Unit.PLAIN)
    )
    # Nobody prices to three decimals of a rupiah, or groups thousands before an exponent or a "juta".
    if number.ambiguous and (number.unit is Unit.MONEY or found["exponent"]):
        settled = (min if power or found["exponent"] else max)(by_comma, by_point, key=abs)
        number = Number(settled, settled, number.unit)
    return number if abs(number.value) < LARGEST else None
