"""One column of a table, with each distinct cell read once."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, count
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.majors.mark_headings import names_subject
from bot.reading import (
    LARGEST,
    Number,
    Role,
    is_cross,
    key,
    read_number,
    role_of,
    stands_for_nothing,
    tidy,
    yes_or_no,
)
from bot.ui import clean, plain
from core.data import Bools, Floats, Ints, Unit, units

Cell = str | float | int
_NOTHING = Number(math.nan, math.nan)
NO_ROW = -1
_SAMPLE = 300
_NUMERIC_SHARE = 0.8


@dataclass(frozen=True, eq=False)
class Cells:
    """One column. Each distinct cell is read once; `codes` says which stands in each row."""

    # Top to bottom, where the header has several rows. Empty if it has none.
    header: tuple[str, ...]
    codes: Ints
    # Empty for a blank cell, and for one that the file itself holds as a number.
    texts: Sequence[str]
    # Two lines, `Number.by_comma` and `Number.by_point`.
    readings: Floats
    # Neither a number nor left blank.
    odd: Bools
    # The unit written in each, as a `Unit`'s value. None where no cell has one.
    units: NDArray[np.bytes_] | None = None
    # Why its cells were thrown away unread: a `Role`'s value.
    withheld: str = ""

    @classmethod
    def of(cls, header: tuple[str, ...], cells: Sequence[Cell]) -> Self:
        places = dict(zip(dict.fromkeys(cells), count()))
        texts = [
            tidy(cell if cell.isascii() and cell.isprintable() else _clean(cell))
            if isinstance(cell, str)
            else ""
            for cell in places
        ]
        numbers = [
            (read_number(text) or _NOTHING) if isinstance(cell, str) else (cell, cell, Unit.PLAIN)
            for cell, text in zip(places, texts, strict=True)
        ]
        by_comma, by_point, written = zip(*numbers, strict=True) if numbers else ((), (), ())
        readings = np.array([by_comma, by_point], dtype=np.float64)
        odd = ~(np.abs(np.fmax(*readings)) < LARGEST)
        words = np.flatnonzero(np.isnan(np.fmax(*readings))).tolist()
        odd[[index for index in words if stands_for_nothing(texts[index])]] = False
        codes = np.fromiter(map(places.__getitem__, cells), np.min_scalar_type(len(places)), len(cells))
        if written.count(Unit.PLAIN) == len(written):
            return cls(header, codes, texts, readings, odd)
        return cls(header, codes, texts, readings, odd, np.array(written, dtype=np.bytes_))

    @cached_property
    def written_in(self) -> dict[Unit, Bools]:
        """Which distinct cells have each unit. Those with none are under `Unit.PLAIN`."""
        if self.units is None:
            return {Unit.PLAIN: np.ones(len(self.texts), dtype=bool)}
        return {Unit(name.decode()): self.units == name for name in np.unique(self.units).tolist()}

    @property
    def unit(self) -> Unit:
        """Of the kind of unit that most cells have, the smallest that is written."""
        rows = {
            unit: self.counts[cells].sum()
            for unit, cells in self.written_in.items()
            if unit is not Unit.PLAIN
        }
        commonest = max(rows, key=rows.__getitem__, default=Unit.PLAIN)
        return next((unit for unit in units.alike(commonest) if unit in rows), Unit.PLAIN)

    def with_crosses_as_words(self) -> Self:
        blanks = np.flatnonzero(~self.is_number & ~self.odd).tolist()
        odd = self.odd.copy()
        odd[[index for index in blanks if is_cross(self.texts[index])]] = True
        return replace(self, odd=odd)

    def at(self, rows: Ints) -> Self:
        """The cells of these rows, and a blank for each `NO_ROW`."""
        blank = len(self.texts)
        used, codes = np.unique(np.append(self.codes.astype(np.int64), blank)[rows], return_inverse=True)
        texts = [*self.texts, ""]
        return replace(
            self,
            codes=codes.astype(np.min_scalar_type(len(used))),
            texts=[texts[index] for index in used.tolist()],
            readings=np.column_stack([self.readings, [np.nan, np.nan]])[:, used],
            odd=np.append(self.odd, False)[used],
            units=None if self.units is None else np.append(self.units, Unit.PLAIN.encode())[used],
        )

    def only(self, rows: Bools, header: tuple[str, ...]) -> Self:
        """Blank in the other rows."""
        return replace(self.at(np.where(rows, np.arange(len(rows)), NO_ROW)), header=header)

    def rows_with(self, wanted: Callable[[str], object]) -> Bools:
        return np.array([bool(wanted(word)) for word in self.words])[self.codes]

    def share(self, wanted: Callable[[str], object]) -> float:
        """Of the filled cells, or of a sample of them."""
        found = sum(times for word, times in self.sample if wanted(word))
        return found / max(sum(times for _, times in self.sample), 1)

    @cached_property
    def sample(self) -> list[tuple[str, int]]:
        """The first distinct filled cells as text, each with its count."""
        first = replace(self, texts=self.texts[:_SAMPLE], readings=self.readings[:, :_SAMPLE])
        filled = (self.is_number | self.odd)[:_SAMPLE].tolist()
        return list(compress(zip(first.words, self.counts[:_SAMPLE].tolist(), strict=True), filled))

    @cached_property
    def numbers(self) -> Floats:
        """Those of `rough_numbers` that are numbers."""
        return self.rough_numbers()[self.is_number[self.codes]]

    @property
    def distinct(self) -> int:
        return int((self.is_number | self.odd).sum())

    @property
    def present(self) -> Bools:
        """The rows that have a number or a word."""
        return (self.is_number | self.odd)[self.codes]

    @property
    def counts_up(self) -> bool:
        """Whether it only numbers the rows."""
        return self.numeric and self.filled > 2 and bool((np.diff(self.rough_numbers()) == 1).all())

    @property
    def numeric(self) -> bool:
        return self.number_share >= _NUMERIC_SHARE or not self.filled

    def rough_numbers(self) -> Floats:
        """Each row's number before the decimal sign is settled: the larger of its two readings."""
        numbers: Floats = np.fmax(*self.readings)
        return numbers[self.codes]

    @property
    def label(self) -> str:
        return " ".join(self.header)

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.codes, minlength=len(self.texts))

    @cached_property
    def is_number(self) -> Bools:
        return np.asarray(~np.isnan(self.readings).all(axis=0) & ~self.odd)

    @cached_property
    def words(self) -> list[str]:
        """Each distinct cell as text."""
        values = self.readings[1].tolist()
        return [
            text or ("" if math.isnan(value) else plain(value))
            for text, value in zip(self.texts, values, strict=True)
        ]

    @cached_property
    def keys(self) -> list[str]:
        """Each distinct cell as it is compared; empty for a number."""
        return [key(text) if odd else "" for text, odd in zip(self.texts, self.odd.tolist(), strict=True)]

    @cached_property
    def filled(self) -> int:
        return int(self.counts[self.is_number | self.odd].sum())

    @cached_property
    def number_share(self) -> float:
        return int(self.counts[self.is_number].sum()) / max(self.filled, 1)

    @cached_property
    def role(self) -> Role:
        """By its heading. Under "Nomor", "Induk" is a school's own number and "NISN" is not."""
        if self.withheld:
            return Role(self.withheld)
        whole, own = (role_of(" ".join(each)) for each in (self.header, self.header[-1:]))
        if any(map(names_subject, self.header)) and self.number_share >= 0.5 and own is Role.INTEREST:
            return Role.VALUE
        role = whole if own is Role.VALUE or (own is Role.NUMBER and whole is Role.REFERENCE) else own
        # "Anggota: ya" is no name.
        flags = (
            role is Role.NAME
            and self.distinct == 2
            and self.share(lambda word: yes_or_no(word) is not None) == 1
        )
        return Role.VALUE if flags else role

    def determines(self, other: "Cells") -> bool:
        """Whether rows that are alike here are alike there."""
        pairs = self.codes.astype(np.int64) * len(other.texts) + other.codes
        return len(np.unique(pairs)) == len(np.unique(self.codes))

    def as_given(self) -> list[Cell]:
        """Each row's cell, as `of` would take it: a workbook's 1.234 stays a number."""
        cells = [
            text or ("" if math.isnan(value) else value)
            for text, value in zip(self.texts, self.readings[1].tolist(), strict=True)
        ]
        return list(map(cells.__getitem__, self.codes.tolist()))

    def by_row(self) -> list[str]:
        return list(map(self.words.__getitem__, self.codes.tolist()))


def _clean(text: str) -> str:
    return clean(tidy(text))
