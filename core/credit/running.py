"""The ages of the loans in monthly lists, and which of them the lists show fairly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from core.credit import maturity
from core.credit.book import BAD_SINCE, DUE, FIRST_LISTED, GOOD, STAGE, Stage
from core.credit.loans import Part, first_of_each
from core.credit.maturity import Curve, Exposure
from core.credit.predicting import Cases
from core.data import AS_OF, STARTED, Bools, Column, Floats, Table, Unit, units

DAYS_A_MONTH = 365.25 / 12
# A loan that is only late at the end of its term is paid or bad within this many months.
_GRACE = 3
_KOL_3_DAYS = 90
# A loan is kol 5 nine months after it is kol 3, and is not written off before.
_SOONEST_WRITE_OFF, _FEWEST_BAD = 9, 30


def months_of(dates: Sequence[date | None]) -> Floats:
    """On one scale, to subtract; NaN for none."""
    return np.array([each.toordinal() / DAYS_A_MONTH if each else np.nan for each in dates])


def still_owing(balances: Floats) -> bool:
    """Of a book's good loans."""
    return len(balances) > 0 and bool((balances > 0).mean() > 0.2)


def latest_list(table: Table) -> date | None:
    return max(filter(None, table[AS_OF]), default=None)


@dataclass(frozen=True, eq=False)
class Ages:
    """For each row of a table, in months. The age is NaN where it is no loan of a list, or cannot be told."""

    loans: Exposure
    # Listed only because it is not repaid: the good loans of its time had left before the first list.
    stragglers: Bools
    # Whether most ages are worked out from what is still owed.
    estimated: bool

    @property
    def fair(self) -> Bools:
        return np.asarray(~np.isnan(self.loans.age) & ~self.stragglers)

    def curve(self) -> Curve:
        return maturity.fit(self.loans.take(self.fair))

    def shown(self, curve: Curve) -> Floats:
        return np.nan_to_num(np.subtract(*self.loans.shown(curve)), nan=1.0)

    def weights(self, curve: Curve) -> Floats:
        weights = np.ones(len(self.stragglers))
        weights[self.fair] = maturity.weights_of(self.loans.take(self.fair), curve)
        return weights


def ages_of(table: Cases, parts: Mapping[Column, Part]) -> Ages | None:
    """None unless some loans are of a list, and their ages can be told."""
    if not table.schema.repayment or not (any(table[AS_OF]) or Part.BALANCE in parts.values()):
        return None
    as_of, started = months_of(table[AS_OF]), months_of(table[STARTED])
    good, bad = (np.array([each is outcome for each in table[GOOD]]) for outcome in (True, False))
    stages = np.array([each or "" for each in table[STAGE]], dtype=object)
    columns = first_of_each(parts)
    # Rows that came with no list date, and that nobody has said are over, are running if they still owe.
    unlisted = np.isnan(as_of) & (stages != Stage.ENDED) & (good | bad | (stages != ""))
    if Part.BALANCE in columns and still_owing(table.column(columns[Part.BALANCE])[unlisted & good]):
        as_of[unlisted], stages[unlisted] = np.fmax.reduce(as_of, initial=0), Stage.RUNNING
        started[unlisted] = np.nan
    term = _terms(table, columns, started, as_of)
    dated = ~np.isnan(started + as_of)
    started = np.where(dated, started, as_of - _age_by_balance(table, columns, term, bad))
    started[(stages == "") | np.isnan(as_of)] = np.nan
    if np.isnan(started[~bad]).all():
        return None
    age = np.maximum(np.where(bad | (stages == Stage.ENDED), np.nanmax(as_of), as_of) - started, 0)
    first = np.fmin(months_of(table[FIRST_LISTED]), as_of)
    overdue = first - started - term
    # With no term, the oldest loan stands for the longest.
    term = np.where(np.isnan(term), np.nanmax(age) + 1 if np.isnan(term).all() else np.nanmedian(term), term)
    bad_since = np.fmin(months_of(table[BAD_SINCE]), as_of)
    lists = np.unique(np.concatenate([first, as_of, bad_since]))
    before = np.where(bad & (bad_since > first), lists[lists.searchsorted(bad_since) - 1], np.nan)
    good_at, bad_at = before - started, np.where(bad, bad_since - started, np.nan)
    stragglers, gone_at = _stragglers(overdue, first, bad), np.full(len(table), np.nan)
    if Part.DAYS_LATE in columns:
        bad_for = _months_bad(table.column(columns[Part.DAYS_LATE]), bad)
        onset = np.minimum(as_of - started - bad_for, bad_at)
        told = np.isnan(good_at) & ~np.isnan(onset)
        good_at[told], bad_at[told] = onset[told] - 1, np.minimum(onset + 1, bad_at)[told]
        if stragglers.any():
            gone_at = first - started - _kept_for(bad_for)
    loans = Exposure(age, term, bad, good_at, bad_at, np.where(gone_at > 0, gone_at, np.nan))
    return Ages(loans, stragglers, estimated=bool(2 * dated.sum() < (~np.isnan(age)).sum()))


def _months_bad(days_late: Floats, bad: Bools) -> Floats:
    """Counted from kol 3, unless the lender takes less than that for bad."""
    late = bad & (days_late > 0)
    limit = _KOL_3_DAYS if late.any() and (days_late[late] > _KOL_3_DAYS).mean() > 0.8 else 0
    return np.where(bad & (days_late > limit), (days_late - limit) / DAYS_A_MONTH, np.nan)


def _kept_for(bad_for: Floats) -> float:
    """How long a bad loan stays listed: the longest seen. NaN if too soon to tell, or if days are capped."""
    known = bad_for[~np.isnan(bad_for)]
    if len(known) < _FEWEST_BAD or known.max() < _SOONEST_WRITE_OFF or (known == known.max()).mean() > 0.15:
        return np.nan
    return float(known.max())


def _terms(table: Table, columns: Mapping[Part, Column], started: Floats, as_of: Floats) -> Floats:
    term = months_of(table[DUE]) - started
    if column := columns.get(Part.TERM):
        given = table.column(column)
        # With no unit a term is in months, unless that would put most loans far past it.
        in_years = (given <= 5).mean() > 0.9 and (as_of - started > 2 * given).mean() > 0.5
        months = units.factor(column.unit, Unit.MONTHS) or (12 if in_years else 1)
        term = np.where(np.isnan(term), given * months, term)
    return np.where(term > 0, term, np.nan)


def _age_by_balance(table: Table, columns: Mapping[Part, Column], term: Floats, bad: Bools) -> Floats:
    """The months that have been paid for, and those that are late."""
    if not {Part.BALANCE, Part.AMOUNT} <= set(columns):
        return np.full(len(table), np.nan)
    balance, amount = (
        table.column(each) * (units.factor(each.unit, Unit.MONEY) or 1)
        for each in (columns[Part.BALANCE], columns[Part.AMOUNT])
    )
    paid = (1 - balance / np.where(amount > 0, amount, np.nan)).clip(0, 1)
    days = table.column(columns[Part.DAYS_LATE]) if Part.DAYS_LATE in columns else np.nan
    return np.asarray(paid * term + np.where(bad, days, np.nan_to_num(days)) / DAYS_A_MONTH)


def _stragglers(overdue: Floats, first: Floats, bad: Bools) -> Bools:
    """`overdue` is how long past its term each loan was when it was first listed."""
    found = overdue >= 0
    for listed in np.unique(first[found]):
        own = first == listed
        old, within = own & (overdue > _GRACE), own & (overdue < 0)
        # A list that keeps its repaid loans has about as many bad among the old as elsewhere.
        if old.any() and bad[old].mean() < (1 + (bad[within].mean() if within.any() else 1)) / 2:
            found &= ~own
    return found
