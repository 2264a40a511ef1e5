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
# Where a list does not say, the months that a bad loan is taken to stay on it.
_USUALLY_KEPT = 18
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
    # Whether, for want of days late, the bad loans' ages are only spread over what is usual.
    rough: bool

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
    columns, bad = first_of_each(parts), np.array([each is False for each in table[GOOD]])
    as_of, started, ended = _listed(table, columns)
    term, paid = _terms(table, columns, started, as_of), _share_paid(table, columns)
    days = table.column(columns[Part.DAYS_LATE]) if Part.DAYS_LATE in columns else np.full(len(table), np.nan)
    dated = ~np.isnan(started)
    unaged = bad & ~dated & np.isnan(days) & ~np.isnan(paid + as_of)
    days = np.where(unaged, _usual_days_late(term + paid, unaged), days)
    # With no date, a loan is as old as the months that are paid for and those that are late.
    started = np.where(
        dated, started, as_of - paid * term - np.where(bad, days, np.nan_to_num(days)) / DAYS_A_MONTH
    )
    if np.isnan(started[~bad]).all():
        return None
    age = np.maximum(np.where(bad | ended, np.nanmax(as_of), as_of) - started, 0)
    first = np.fmin(months_of(table[FIRST_LISTED]), as_of)
    stragglers, bad_for = _stragglers(first - started - term, first, bad), _months_bad(days, bad)
    good_on, bad_on = _when_bad(np.fmin(months_of(table[BAD_SINCE]), as_of), first, as_of, bad_for)
    gone_at = first - started - (_kept_for(bad_for) if stragglers.any() else np.nan)
    # With no term, the oldest loan stands for the longest.
    term = np.where(np.isnan(term), np.nanmax(age) + 1 if np.isnan(term).all() else np.nanmedian(term), term)
    good_at, bad_at = (np.where(bad, each - started, np.nan) for each in (good_on, bad_on))
    loans = Exposure(age, term, bad, good_at, bad_at, np.where(gone_at > 0, gone_at, np.nan))
    estimated = bool(2 * dated.sum() < (~np.isnan(age)).sum())
    return Ages(loans, stragglers, estimated, rough=bool(2 * unaged.sum() > bad.sum()))


def _listed(table: Table, columns: Mapping[Part, Column]) -> tuple[Floats, Floats, Bools]:
    """The dates of each loan's last list and start, and whether it has ended. NaN for a row of no list."""
    stages = np.array([each or "" for each in table[STAGE]], dtype=object)
    as_of = np.where(stages == "", np.nan, months_of(table[AS_OF]))
    started, ended = np.where(np.isnan(as_of), np.nan, months_of(table[STARTED])), stages == Stage.ENDED
    # Loans that came with no list date, and that nobody has said are over, are running if they still owe.
    good, known = np.array([(each is True, each is not None) for each in table[GOOD]]).T
    unlisted = np.isnan(as_of) & ~ended & (known | (stages != ""))
    if Part.BALANCE in columns and still_owing(table.column(columns[Part.BALANCE])[unlisted & good]):
        as_of[unlisted] = np.fmax.reduce(as_of, initial=0)
    return as_of, started, ended


def _when_bad(since: Floats, first: Floats, as_of: Floats, bad_for: Floats) -> tuple[Floats, Floats]:
    """The dates between which each went bad: two lists' or, if it was bad in its first, by its days late."""
    lists = np.unique(np.concatenate([first, as_of, since]))
    onset, seen_good = np.minimum(as_of - bad_for, since), since > first
    before = lists[lists.searchsorted(since) - 1]
    return np.where(seen_good, before, onset - 1), np.where(seen_good, since, np.fmin(onset + 1, since))


def _usual_days_late(likeness: Floats, unaged: Bools) -> Floats:
    """Even over the time that bad loans stay listed, also among those that are alike: by the golden ratio."""
    turn = np.zeros(len(unaged))
    turn[unaged] = likeness[unaged].argsort(kind="stable").argsort()
    return np.asarray(_KOL_3_DAYS + 1 + turn * 0.618034 % 1 * _USUALLY_KEPT * DAYS_A_MONTH)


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


def _share_paid(table: Table, columns: Mapping[Part, Column]) -> Floats:
    if not {Part.BALANCE, Part.AMOUNT} <= set(columns):
        return np.full(len(table), np.nan)
    balance, amount = (
        table.column(each) * (units.factor(each.unit, Unit.MONEY) or 1)
        for each in (columns[Part.BALANCE], columns[Part.AMOUNT])
    )
    return np.asarray((1 - balance / np.where(amount > 0, amount, np.nan)).clip(0, 1))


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
