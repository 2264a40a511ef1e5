"""What is known about a row beside its values. These are common; each kind of data adds its own."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Fact(Generic[T]):
    # It is stored under this name, so renaming one needs a migration.
    name: str
    type: Any
    blank: T


NAME = Fact("name", str, "")
CLASS = Fact("class_name", str, "")
# NIS or account number.
REFERENCE = Fact("reference", str, "")
# The file that the row came from; empty when typed.
SOURCE = Fact("source", str, "")
# The user who typed it or, from a file, imported it; 0 when unknown.
AUTHOR = Fact("author", int, 0)
# The slots and the names of facts that were corrected by hand, which a later import leaves alone.
BY_HAND = Fact[tuple[int | str, ...]]("by_hand", tuple[int | str, ...], ())
# In a row that an import took over from whoever typed it: the slots that still hold their values.
CARRIED = Fact[tuple[int, ...]]("carried", tuple[int, ...], ())
# When the loan or enrolment began, and the day that the row's values describe.
STARTED, AS_OF = (Fact[date | None](name, date | None, None) for name in ("started", "as_of"))
# The name of the officer who sent it in through their team's link. They see only such rows of their own.
SUBMITTER = Fact("submitter", str, "")

# These have a column each in the database, to be searched by.
SEARCHED: tuple[Fact[Any], ...] = (NAME, CLASS, REFERENCE, SOURCE, AUTHOR)
COMMON_FACTS: tuple[Fact[Any], ...] = (*SEARCHED, BY_HAND, CARRIED, STARTED, AS_OF, SUBMITTER)
