"""What a rule says of a column. The first rule of a list that says anything decides."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from bot.reading import Role
from core.data import Exclusion

T = TypeVar("T")


class Basis(Enum):
    HEADING = auto()
    CONTENTS = auto()
    BOTH = auto()
    ANSWER = auto()
    # No rule knew the column.
    NONE = auto()


class Verdict(NamedTuple):
    role: Role
    why: Basis
    # What is not sure is asked about before it can do harm.
    sure: bool = True
    left_out: Exclusion | None = None


Rule = Callable[[T], Verdict | None]
UNKNOWN = Verdict(Role.VALUE, Basis.NONE, sure=False)


def verdict_of(rules: Sequence[Rule[T]], column: T) -> Verdict:
    return next(filter(None, (rule(column) for rule in rules)), UNKNOWN)
