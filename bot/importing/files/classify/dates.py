"""The dates of a loan, which are kept, and the age that takes a birth date's place."""

import re
from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.reading import Role, any_word, heading_key, unit_of
from bot.reading.dates import read_date, today, years_between
from bot.reading.values import BOUNDS
from core.credit.book import BAD_SINCE, DUE, FIRST_LISTED
from core.data import AS_OF, STARTED, Fact, Unit

_DAY = "(tgl|tanggal|tg|date|bulan) ?"
_HEADINGS = {
    DUE: any_word(
        f"(jatuh|jth|jt|j) ?(tempo|tmp), ^{_DAY}(jt|jtp|akhir|selesai|berakhir), maturity, (due|end) date"
    ),
    STARTED: any_word(
        f"^{_DAY}(real\\w*|(pen)?cair\\w*|akad|(pem)?(p)?injam\\w*|kredit|kontrak|mulai|awal|pembiayaan|"
        "dropp?ing|booking|pk|perjanjian), ^(realisasi|pencairan|mulai)$, disburs\\w+, origination, ^issue d,"
        "(start|loan|issue|effective|contract|booking) date"
    ),
    AS_OF: any_word(
        f"^({_DAY})?posisi, ^({_DAY}|periode )(data|laporan)$, ^as of, report(ing)? (date|month)"
    ),
    FIRST_LISTED: any_word("^daftar pertama$"),
    BAD_SINCE: any_word("^macet sejak$"),
}
_BIRTH = any_word("lahir, lhr, tgllahir, ttl, dob, birth ?(day|date|year)?")
_OF_ANOTHER = any_word(
    "ayah, ibu, wali, suami, istri, pasangan, penjamin, waris, anak, spouse, bayar, angsuran"
)
# A spreadsheet's day numbers from 1927 to 2091.
_DAY_NUMBERS, _DAY_ZERO = (10_000, 70_000), date(1899, 12, 30)
_TWO_MONTHS, _MONTHS_OF_A_QUARTER = 62, 3
# In place of a cell that is no date, so that it is counted and its words are not kept.
_UNREAD = "…"


def fact_of(heading: str) -> Fact[date | None] | None:
    name = heading_key(heading)
    found = (fact for fact, pattern in _HEADINGS.items() if pattern.search(name))
    return None if _OF_ANOTHER.search(name) else next(found, None)


def days_of(cells: Cells) -> list[date | None]:
    """Each row's, in a column that `with_dates` has read."""
    days = [date.fromordinal(int(each)) if each > 0 else None for each in cells.readings[0].tolist()]
    return [days[code] for code in cells.codes.tolist()]


def with_dates(sheet: Sheet) -> Sheet:
    """Before private columns go. A birth date goes with them, and only the age at the loan is kept."""
    columns, found = list(sheet.columns), dict[Fact[date | None], Cells]()
    for at, cells in enumerate(sheet.columns):
        fact = fact_of(cells.label)
        if fact and fact not in found and (days := read_days(cells)):
            filled = (cells.is_number | cells.odd).tolist()
            numbers: list[int | str] = [
                day.toordinal() if day else _UNREAD * one for day, one in zip(days, filled, strict=True)
            ]
            found[fact] = _sealed(
                cells.header, [numbers[code] for code in cells.codes.tolist()], Role.LOAN_DATE
            )
            columns[at] = found[fact]
    # Loans that began over years do not all end within two months: that is their next instalment.
    if {STARTED, DUE} <= set(found) and _spread(found[DUE]) < _TWO_MONTHS < _spread(found[STARTED]) / 2:
        columns = [
            given if cells is found[DUE] else cells
            for cells, given in zip(columns, sheet.columns, strict=True)
        ]
    births = (
        (cells, days)
        for cells in sheet.columns
        if _BIRTH.search(name := heading_key(cells.label)) and not _OF_ANOTHER.search(name)
        if (days := read_days(cells, years=True))
    )
    if not any(unit_of(cells.label) is Unit.AGE for cells in columns) and (born := next(births, None)):
        cells, days = born
        listed = date.fromisoformat(sheet.as_of) if sheet.as_of else today()
        starts = days_of(found[STARTED]) if STARTED in found else [None] * len(cells.codes)
        ages = [
            _age(days[code], start or listed)
            for code, start in zip(cells.codes.tolist(), starts, strict=True)
        ]
        columns.append(_sealed(("Umur",), ages, Role.AGE))
    return replace(sheet, columns=columns)


def for_loans(sheet: Sheet) -> Sheet:
    """The age is a criterion like any other, and stands where the birth date did."""
    age = sheet.with_role(Role.AGE)
    if age is None:
        return sheet
    columns = [cells for cells in sheet.columns if cells is not age]
    at = next(at for at, cells in enumerate(columns) if _BIRTH.search(heading_key(cells.label)))
    return replace(sheet, columns=[*columns[:at], replace(age, withheld=""), *columns[at:]])


def for_others(sheet: Sheet) -> Sheet:
    columns = [
        replace(cells, withheld=Role.DATE, readings=np.full_like(cells.readings, np.nan))
        if cells.role is Role.LOAN_DATE
        else cells
        for cells in sheet.columns
        if cells.role is not Role.AGE
    ]
    return replace(sheet, columns=columns)


def _sealed(header: tuple[str, ...], numbers: list[int | str], role: Role) -> Cells:
    return replace(Cells.of(header, numbers), withheld=role)


def _age(born: date | None, day: date) -> int | str:
    low, high = BOUNDS[Unit.AGE]
    return age if born and low <= (age := years_between(born, day)) <= high else ""


def read_days(cells: Cells, *, years: bool = False) -> list[date | None] | None:
    """Each distinct cell's date; None unless most are dates. The day comes first unless that fits fewer."""

    def one(word: str, day_first: bool) -> date | None:
        if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", word):
            return (
                _DAY_ZERO + timedelta(int(word[:5]))
                if _DAY_NUMBERS[0] < int(word[:5]) < _DAY_NUMBERS[1]
                else None
            )
        return read_date(f"1/7/{word}" if years and len(word) == 4 else word, day_first=day_first)

    def filled(days: list[date | None]) -> int:
        return int(cells.counts[[each is not None for each in days]].sum())

    # "Pencairan" may as well head round sums.
    if (
        cells.share(lambda word: one(word, True) or one(word, False)) <= 0.5
        or cells.share(lambda word: word.isdigit() and word.endswith("000")) > 0.5
    ):
        return None
    usual = [one(word, True) for word in cells.words]
    months = {each.month for each in usual if each}
    if filled(usual) == cells.filled and len(months) > 1:
        return usual
    other = [one(word, False) for word in cells.words]
    # 1/1, 2/1 and 3/1 are likelier the first of each month than days of January.
    monthly = len(months) == 1 and len({each.month for each in other if each}) > _MONTHS_OF_A_QUARTER
    return other if filled(other) > filled(usual) - monthly else usual


def _spread(cells: Cells) -> float:
    return float(np.subtract(*np.percentile(cells.numbers, [80, 20])))
