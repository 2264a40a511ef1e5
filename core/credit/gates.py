"""A lender's hard rules, which hold whatever the model says. A column has one at most."""

from dataclasses import dataclass

import numpy as np

from core.data import Bools, Floats


@dataclass(frozen=True)
class RangeGate:
    slot: int
    at_least: float | None = None
    at_most: float | None = None

    def unchecked(self, values: Floats) -> Bools:
        return np.isnan(values)

    def breaks(self, values: Floats) -> Bools:
        low = -np.inf if self.at_least is None else self.at_least
        return (values < low) | (values > (np.inf if self.at_most is None else self.at_most))


@dataclass(frozen=True)
class CategoryGate:
    slot: int
    # Indices of the column's words: the only ones that pass, or else the ones that do not.
    levels: tuple[int, ...]
    only: bool
    # How many words the column had. A later one may be another spelling of a refused one.
    known: int

    def unchecked(self, values: Floats) -> Bools:
        return np.asarray(~(values < self.known))

    def breaks(self, values: Floats) -> Bools:
        return np.asarray((np.isin(values, self.levels) != self.only) & ~np.isnan(values))


# Each has a `slot`, `unchecked` and `breaks`. Stored ones are told apart by their fields.
Gate = CategoryGate | RangeGate
