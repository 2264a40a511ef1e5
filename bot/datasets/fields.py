"""A fact about a row as users meet it: how it is typed, shown, exported and imported."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.engine import Rank
from bot.reading import Role, value_words
from bot.reading.values import read_name
from bot.ui import Refusal, Words
from bot.ui.sheets import TEXT, SheetColumn
from core.data import BY_HAND, CLASS, NAME, REFERENCE, Fact, Row, Schema, Table

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Field(Generic[T]):
    """This class serves a fact that is text. For another type, override `read` and `write`."""

    fact: Fact[T]
    # As typed. History and buttons use the first.
    names: tuple[str, ...]
    label: Callable[[], str]
    # Its column in exports. An import knows it by that heading or, if it has one, by its `role`.
    heading: str = ""
    role: Role | None = None
    # Who may set it. Pupils set theirs on their own row, and are never shown an admin's.
    who: Rank = Rank.MEMBER
    # Once set, only `/ubah` changes it. Otherwise an import does too, unless it was set by hand.
    first_stays: bool = False
    # Whether it may hold 16 digits, which elsewhere are an identity number.
    long_numbers: bool = False
    # Whether it is a sentence, which takes the rest of an edit whatever signs are in it.
    free_text: bool = False

    @property
    def name(self) -> str:
        return self.names[0]

    def read(self, schema: Any, text: str) -> Any:
        return read_name(text)

    def write(self, value: T) -> str:
        return str(value)

    def knows(self, schema: Any, text: str) -> bool:
        """Whether these words of a line are surely this field's."""
        return False

    def ends_line(self, text: str) -> bool:
        """For a kind's trailing field: whether a line's last words are its own, with no header to say so."""
        return False

    def put(self, schema: Any, row: Row, text: str) -> Row:
        return row.with_fact(self.fact, self.read(schema, text) if text else self.fact.blank)

    def shown(self, schema: Any, row: Row) -> str:
        return self._text(row[self.fact])

    def in_history(self, schema: Any, row: Row) -> str:
        return self.shown(schema, row)

    def exported(self, rows: Table) -> list[SheetColumn]:
        style = TEXT if self.role is Role.REFERENCE else ""
        return [SheetColumn(self.heading, list(map(self._text, rows[self.fact])), style)]

    def is_recorded(self, row: Row) -> bool:
        """Whether the row has it already, so that an old button must not set it."""
        return False

    def question(self, schema: Any) -> tuple[str, list[tuple[str, str]]]:
        """For the guided form: the words, and each button's label and text."""
        return f"{self.label()}?", []

    def _text(self, value: T) -> str:
        return "" if value == self.fact.blank else self.write(value)


# What a typed value goes into: a column's slot, or a field.
Place = int | Field[Any]


class _Name(Field[str]):
    def put(self, schema: Schema, row: Row, text: str) -> Row:
        if not text:
            raise Refusal(value_words.no_name())
        return super().put(schema, row, text)


class _Class(Field[str]):
    def knows(self, schema: Schema, text: str) -> bool:
        return bool(_CLASS.fullmatch(text))


_CLASS = re.compile(
    r"(?:XII|XI|X|IX|VIII|VII|1[0-2]|[7-9])(?:[ .-]?[A-Z]{2,8}){0,2}(?:[ .-]?(?:[0-9]{1,2}|[A-Z]))",
    re.IGNORECASE,
)
NAME_FIELD = _Name(NAME, ("nama",), Words("Nama", "Name"), "nama", Role.NAME)
CLASS_FIELD = _Class(CLASS, ("kelas",), Words("Kelas", "Class"), "kelas", Role.CLASS)


def reference_field(label: Words, heading: str, *, long_numbers: bool = True) -> Field[str]:
    return Field(REFERENCE, ("id",), label, heading, Role.REFERENCE, long_numbers=long_numbers)


def stored_as(place: Place) -> int | str:
    return place if isinstance(place, int) else place.fact.name


def set_by_hand(row: Row, places: Iterable[Place]) -> Row:
    """Marks these so that a later import leaves them alone."""
    marked = (stored_as(each) for each in places if isinstance(each, int) or not each.first_stays)
    return row.with_fact(BY_HAND, tuple(sorted({*row[BY_HAND], *marked}, key=str)))
