"""Dates as people write them, alone or within a title."""

import calendar
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

_WIB = timedelta(hours=7)
_MONTHS = [
    "jan(?:uar[iy])?",
    "[fp]eb(?:ruar[iy])?",
    "mar(?:et|ch)?",
    "apr(?:il)?",
    "mei|may",
    "jun[ie]?",
    "jul[iy]?",
    "ag[sut]|agust(?:us)?|aug(?:ust)?",
    "sept?(?:ember)?",
    "o[ck]t(?:ober)?",
    "no[pv](?:ember)?",
    "de[cs](?:ember)?",
]
MONTH = f"(?:{'|'.join(_MONTHS)})"
_GAP, _YEAR, _TWO = "[-/._ ]", "(?:19|20)[0-9]{2}", "[0-9]{1,2}"
# The longer forms first. `a` and `b` are the day and the month, in either order.
_FORMS = [
    re.compile(rf"(?<![0-9]){form}(?![0-9])", re.IGNORECASE)
    for form in (
        rf"(?P<y>{_YEAR})[-/._](?P<m>{_TWO})[-/._](?P<d>{_TWO})",
        rf"(?P<a>{_TWO}){_GAP}(?P<b>{_TWO}){_GAP}(?P<y>{_YEAR})",
        rf"(?P<a>{_TWO})[-/.](?P<b>{_TWO})[-/.](?P<y>[0-9]{{2}})",
        rf"(?P<d>{_TWO}){_GAP}?(?P<m>{MONTH})\.?{_GAP}?(?P<y>{_YEAR}|[0-9]{{2}})",
        rf"(?<![a-z])(?P<m>{MONTH})\.? (?P<d>{_TWO}),? (?P<y>{_YEAR})",
        rf"(?<![a-z])(?P<m>{MONTH})\.?{_GAP}?(?:tahun )?(?P<y>{_YEAR}|[0-9]{{2}})",
        rf"(?P<y>{_YEAR})(?P<m>[01][0-9])(?P<d>[0-3][0-9])",
        rf"(?P<d>[0-3][0-9])(?P<m>[01][0-9])(?P<y>{_YEAR})",
        rf"(?P<y>{_YEAR})[-/._]?(?P<m>[01][0-9])",
        rf"(?P<m>{_TWO})[-/._](?P<y>{_YEAR})",
    )
]
# Two digits up to this many years ahead are of this century: a mortgage's end, but no borrower's birth.
_YEARS_AHEAD = 20
_LONGEST = 300
WHOLE_DATE = re.compile(
    rf"{_TWO}[-/]{_TWO}[-/]{_YEAR}|{_YEAR}-{_TWO}-{_TWO}|{_TWO}[ -]{MONTH}[ -]{_YEAR}", re.IGNORECASE
)


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC) + _WIB


def today() -> date:
    return (datetime.now(UTC) + _WIB).date()


def end_of_month(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])


def dates_in(text: str, *, day_first: bool = True) -> Iterator[date]:
    """A month with no day is its last day."""
    text = text[:_LONGEST]
    for form in _FORMS:
        for found in form.finditer(text):
            with suppress(ValueError):
                yield _date(found.groupdict(), day_first)
                text = text.replace(found[0], "|")
        # What looks like a whole date and is none, such as 31/02/2026, is no month either.
        text = (
            text
            if "d" not in form.groupindex and "a" not in form.groupindex
            else re.sub(form, _blanked, text)
        )


def read_date(text: str, *, day_first: bool = True) -> date | None:
    return next(dates_in(text, day_first=day_first), None)


def years_between(born: date, day: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def _blanked(found: re.Match[str]) -> str:
    return found[0] if found[0].isdigit() else "|"


def _date(parts: dict[str, str], day_first: bool) -> date:
    if "a" in parts:
        parts["d"], parts["m"] = (parts["a"], parts["b"]) if day_first else (parts["b"], parts["a"])
    year, name = int(parts["y"]), parts["m"].lower()
    if year < 100:
        year += 2000 if 2000 + year <= today().year + _YEARS_AHEAD else 1900
    month = (
        int(name) if name.isdigit() else 1 + [bool(re.fullmatch(each, name)) for each in _MONTHS].index(True)
    )
    return date(year, month, int(parts["d"])) if "d" in parts else end_of_month(date(year, month, 1))
