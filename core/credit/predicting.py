"""What the credit methods need of a dataset, be it a lender's book or a class's table."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from core.credit.gates import CategoryGate, Gate
from core.data import Column, Schema, Table


@dataclass(frozen=True)
class PredictingSchema(Schema, ABC):
    # Whether a verdict is a loan. Only then does a mistake cost money, and an unknown value hold it back.
    lends: ClassVar[bool] = False

    # The lowest chance (0-1) that is accepted; None until someone chooses.
    cutoff: float | None = None
    gates: tuple[Gate, ...] = ()

    @property
    def repayment(self) -> bool:
        """Whether the outcomes say how loans went, and not what someone decided."""
        return False

    @property
    def cutoff_in_force(self) -> float | None:
        """Even odds suit past decisions. For repayment, only the lender knows what a bad loan costs."""
        return 0.5 if self.cutoff is None and not self.repayment else self.cutoff

    @abstractmethod
    def outcomes(self, rows: Table) -> NDArray[np.int8]:
        """1, 0, or -1 where not known."""

    def levels_in_settings(self, column: Column) -> list[int]:
        gates = (gate for gate in self.gates if isinstance(gate, CategoryGate) and gate.slot == column.slot)
        return [level for gate in gates for level in gate.levels]

    def without_gate(self, slot: int) -> Self:
        return replace(self, gates=tuple(gate for gate in self.gates if gate.slot != slot))

    def without(self, column: Column) -> Self:
        return super().without(column).without_gate(column.slot)


Cases = Table[PredictingSchema]
