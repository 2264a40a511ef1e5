"""Applicants who may be someone whose earlier loan went bad."""

import re
from collections import defaultdict
from datetime import date

from core.credit.book import GOOD
from core.data import REFERENCE, STARTED, Row, Schema, Table, Unit

# With no loan date, a borrower may have aged by up to this much. An age is good to a year either way.
_YEARS_SINCE, _SLACK = 10, 2
_TITLES = re.compile(
    r"^((h|hj|ir|dr|drs|dra|bpk|bapak|ibu|ny|tn|sdr|sdri) )+|( (s ?(e|h|t|pd|kom|sos|ag|ip)|m ?(m|pd|si)))+$"
)


def plain_name(name: str) -> str:
    """The same for "Dadang Suhendar" and "H. DADANG SUHENDAR, SE"."""
    return _TITLES.sub("", " ".join(re.findall(r"\w+", name.partition(",")[0].casefold().replace("'", ""))))


class BadBorrowers:
    def __init__(self, table: Table) -> None:
        self._found: defaultdict[str, list[Row]] = defaultdict(list)
        for at in (at for at, good in enumerate(table[GOOD]) if good is False):
            row = table.row(at)
            for key in _keys(row):
                self._found[key].append(row)

    def like(self, schema: Schema, applicant: Row, today: date) -> list[Row]:
        """Those with the same account number, or with the same name and a sex and age that allow it."""
        same = {row.number: row for key in _keys(applicant) for row in self._found.get(key, ())}
        return [
            row
            for row in same.values()
            if row.number != applicant.number
            and (
                (row[REFERENCE] and row[REFERENCE] == applicant[REFERENCE])
                or _may_be(schema, applicant, row, today)
            )
        ]


def _keys(row: Row) -> list[str]:
    return list(filter(None, [plain_name(row.name), row[REFERENCE] and f"#{row[REFERENCE]}"]))


def _may_be(schema: Schema, applicant: Row, earlier: Row, today: date) -> bool:
    started = earlier[STARTED]
    fewest, most = ((today - started).days / 365.25,) * 2 if started else (0, _YEARS_SINCE)
    for column in schema.stored:
        gap = applicant.value(column) - earlier.value(column)
        if column.unit is Unit.SEX and abs(gap) > 0:
            return False
        if column.unit is Unit.AGE and (gap < fewest - _SLACK or gap > most + _SLACK):
            return False
    return True
