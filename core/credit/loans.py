"""How a loan's figures hang together: the amount follows the down payment, and the instalment both."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from core.data import Column, Floats

# A formula holds for a book if this share of its loans fit it.
_MOST = 0.9
# Interest a month. Instalments that are rounded down can imply a little under 0.
_LOWEST_RATE, _HIGHEST_RATE = -0.002, 0.1
_SCALES = (1, 1e3, 1e6, 1e-3, 1e-6)


class Part(Enum):
    """What a column says of the loan that is applied for."""

    PRICE = auto()
    DOWN_PAYMENT = auto()
    AMOUNT = auto()
    TERM = auto()
    INSTALMENT = auto()
    # What is still owed, in a list of running loans.
    BALANCE = auto()
    DAYS_LATE = auto()
    INCOME = auto()
    # A figure that the lender works out from the others, such as a debt service ratio.
    DERIVED = auto()


def _flat(rate: Floats, months: Floats) -> Floats:
    return 1 / months + rate


def _annuity(rate: Floats, months: Floats) -> Floats:
    rate = np.where(rate == 0, 1e-9, rate)
    return rate / (1 - (1 + rate) ** -months)


class _Formula(NamedTuple):
    # The instalment on an amount of 1, from the monthly rate and the months.
    share: Callable[[Floats, Floats], Floats]
    months_in_unit: int
    # What the amount is multiplied by to be in the instalment's unit.
    scale: float
    usual_rate: float = 0.0

    def rates(self, share: Floats, term: Floats) -> Floats:
        """The rates that these instalments imply; NaN where that is none that a lender charges."""
        share, months = share / self.scale, np.where(term > 0, term * self.months_in_unit, np.nan)
        low, high = np.full(len(share), _LOWEST_RATE), np.full(len(share), _HIGHEST_RATE)
        possible = (self.share(low, months) <= share) & (share <= self.share(high, months))
        for _ in range(30 if possible.any() else 0):
            middle = (low + high) / 2
            above = self.share(middle, months) > share
            low, high = np.where(above, low, middle), np.where(above, middle, high)
        return np.where(possible, low, np.nan)


@dataclass(frozen=True)
class Loans:
    """What one book's rows show about its loans. Rows are always given by slot."""

    slots: Mapping[Part, int]
    # Whether the amount is the price less the down payment.
    financed: bool = False
    formula: _Formula | None = None

    @classmethod
    def seen_in(cls, rows: Floats, slots: Mapping[Part, int]) -> "Loans":
        financed = {Part.PRICE, Part.DOWN_PAYMENT} <= set(slots)
        if financed:
            # A down payment may be a percentage.
            financed = bool((rows[:, slots[Part.DOWN_PAYMENT]] > 0.01 * rows[:, slots[Part.PRICE]]).any())
        if financed and Part.AMOUNT in slots:
            price, paid, amount = (
                rows[:, slots[each]] for each in (Part.PRICE, Part.DOWN_PAYMENT, Part.AMOUNT)
            )
            known = ~np.isnan(price + paid + amount)
            # Fees and insurance may be financed too.
            financed = _mostly(np.isclose(amount, price - paid, rtol=0.15)[known])
        loans = cls(slots, financed)
        return cls(slots, financed, loans._formula_of(rows))

    @property
    def followers(self) -> set[Part]:
        """The parts that `follow` works out."""
        return ({Part.AMOUNT} if self.financed else set()) | ({Part.INSTALMENT} if self.formula else set())

    def follow(self, applicant: Floats, changed: Floats) -> Floats:
        """Changed versions of one applicant's row, with the amount and instalment that each would have."""
        rows, slots = changed.copy(), self.slots
        if self.financed and Part.AMOUNT in slots:
            paid, amount = slots[Part.DOWN_PAYMENT], slots[Part.AMOUNT]
            rows[:, amount] -= np.nan_to_num(rows[:, paid] - applicant[paid])
        if self.formula and not np.isnan(applicant[slots[Part.INSTALMENT]]):
            own = self.formula.rates(*self._shares_and_terms(applicant[None]))
            months = rows[:, slots[Part.TERM]] * self.formula.months_in_unit
            share = self.formula.share(np.nan_to_num(own, nan=self.formula.usual_rate), months)
            rows[:, slots[Part.INSTALMENT]] = _rounded_up(self.borrowed(rows) * share * self.formula.scale)
        return rows

    def borrowed(self, rows: Floats) -> Floats:
        if Part.AMOUNT in self.slots:
            return rows[:, self.slots[Part.AMOUNT]]
        if self.financed:
            return rows[:, self.slots[Part.PRICE]] - rows[:, self.slots[Part.DOWN_PAYMENT]]
        return np.full(len(rows), np.nan)

    def _shares_and_terms(self, rows: Floats) -> tuple[Floats, Floats]:
        borrowed = self.borrowed(rows)
        shares = rows[:, self.slots[Part.INSTALMENT]] / np.where(borrowed > 0, borrowed, np.nan)
        return shares, rows[:, self.slots[Part.TERM]]

    def _formula_of(self, rows: Floats) -> _Formula | None:
        """Of those that fit the book, the one under which its loans' rates agree best."""
        if not {Part.TERM, Part.INSTALMENT} <= set(self.slots):
            return None
        shares, terms = self._shares_and_terms(rows)
        known = ~np.isnan(shares + terms)
        fitting = []
        for formula in itertools.starmap(_Formula, itertools.product((_flat, _annuity), (1, 12), _SCALES)):
            rates = formula.rates(shares[known], terms[known])
            if _mostly(~np.isnan(rates)):
                usual = float(np.nanmedian(rates))
                spread = float(np.nanmean(np.abs(rates - usual))) / max(usual, 1e-4)
                fitting.append((spread, formula._replace(usual_rate=usual)))
        return min(fitting, key=lambda pair: pair[0])[1] if fitting else None


def _mostly(holds: np.ndarray) -> bool:
    return len(holds) > 0 and bool(holds.mean() >= _MOST)


def _rounded_up(sums: Floats) -> Floats:
    """To three digits, against the applicant."""
    step = 10 ** (np.floor(np.log10(np.where(sums > 0, sums, np.nan))) - 2)
    return np.asarray(np.ceil((sums / step).round(2)) * step).round(9)


def first_of_each(parts: Mapping[Column, Part]) -> dict[Part, Column]:
    return {part: column for column, part in reversed(list(parts.items()))}
