"""Writes gathered first and committed later, all or nothing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Executable

Values = Mapping[str, Any]
# For an INSERT: every column of its table, in order. These go straight to the driver, in a third of the time.
Cells = tuple[Any, ...]


class Conflict(Exception):
    """Someone else changed what this work was based on. Nothing was stored; read again and retry."""


@dataclass(frozen=True)
class Write:
    statement: Executable
    # It runs once for each; a write with none is skipped.
    values: Sequence[Values] | Sequence[Cells] = ({},)
    # Each run must change exactly one row, or the work is a `Conflict`.
    guard: bool = False


@dataclass
class Work:
    writes: list[Write] = field(default_factory=list)
    # Transactions that go first and stay invisible until `writes` commit.
    stages: list[Iterable[list[Write]]] = field(default_factory=list)
    # Hears how many rows each of those held.
    on_staged: Callable[[int], None] = lambda _rows: None
    # If it fails, these mark what its stages have left for removal.
    abandoning: list[Write] = field(default_factory=list)

    def add(self, statement: Executable, *values: Values, guard: bool = False) -> None:
        self.writes.append(Write(statement, values or ({},), guard))
