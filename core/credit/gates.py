"""A lender's hard rules, which hold whatever the model says. A column has one at most."""

from dataclasses import dataclass

import numpy as np

from core.data import Bools, Floats


@dataclass(frozen=True)
class RangeGate:
    slot: int
    at_least: float | None = None
    at_most: float | None = None

    def breaks(self, values: Floats) -> Bools:
        low = -np.inf if self.at_least is None else self.at_least
        return (values < low) | (values > (np.inf if self.at_most is None else self.at_most))


# The union of the kinds of gate, each with a `slot` and `breaks`. Stored ones are told apart by their fields.
Gate = RangeGate
