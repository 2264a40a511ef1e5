"""Several typed lines as rows, also where a client has cut them into several messages."""

import math
import re
from contextlib import suppress
from dataclasses import replace

from bot.datasets import row_words
from bot.datasets.cells import UnknownUnit
from bot.datasets.kinds import about
from bot.datasets.typed.lines import read_first, read_line
from bot.datasets.typed.typed_header import Header, header_of
from bot.ui import Button, Refusal
from core.data import Row, Schema

# People paste the whole command on every line.
_COMMAND = re.compile(r"^\s*/\w+(@\w+)?")


class Paste:
    """Takes lines one by one. `schema` gains their new categories and units."""

    def __init__(self, schema: Schema, blank_slots: set[int]) -> None:
        """`blank_slots` are columns known to hold no value yet, which take the first unit that is typed."""
        self.schema, self._blank_slots = schema, blank_slots
        self.rows: list[Row] = []
        self.problems: list[str] = []
        self.unsaved = 0
        self.offers: tuple[Button, ...] = ()
        # The last line of headings. `header` is None under one that was refused.
        self.heading_line = ""
        self.header: Header | None = None

    def take(self, number: int, line: str) -> None:
        line = _COMMAND.sub("", line).strip()
        try:
            if not line or self.take_header(line):
                return
            if self.heading_line and not self.header:
                self.unsaved += 1
                return
            schema, row = self._read(self.schema, line)
            self.rows.append(about(schema).checked_name(row, line))
            self.schema = schema
            self._blank_slots = {slot for slot in self._blank_slots if math.isnan(row.values[slot])}
        except Refusal as refusal:
            self.unsaved += 1
            self.problems.append(row_words.bad_line(number, refusal.text))
            self.offers = self.offers or refusal.offers

    def take_header(self, line: str) -> bool:
        try:
            header = header_of(self.schema, line, needs_name=True)
        except Refusal:
            self.heading_line, self.header = line, None
            raise
        if header:
            self.heading_line, self.header = line, header
        return header is not None

    def row_of(self, line: str) -> Row | None:
        """What the line would be, without taking it."""
        with suppress(Refusal):
            return self._read(self.schema, _COMMAND.sub("", line).strip())[1]
        return None

    def rejoined(self, end: str, start: str, *, mid_word: bool) -> list[str]:
        """One message's last line and the next one's first: one line if they are one row, or else two."""
        # Some clients cut after a full stop, which may be a decimal point.
        in_number = end.endswith(".") and start[:1].isdigit()
        new_word = start[:1].isupper() and not end[-1:].isupper()
        gaps = ["", " "] if in_number or (mid_word and not new_word) else [" "]
        # Before what is a whole row by itself, only the start of its name can stand; a title cannot.
        if not self.row_of(start) or not re.search(r"\bkelas\b", end, re.IGNORECASE):
            both_whole = self.row_of(end) and self.row_of(start)
            for gap in () if both_whole else gaps:
                if self.row_of(end + gap + start):
                    return [end + gap + start]
        return [end, start]

    def _read(self, schema: Schema, line: str) -> tuple[Schema, Row]:
        needs_name = about(schema).of_people
        try:
            if self.header:
                return read_line(schema, line, needs_name=needs_name, header=self.header)
            return read_first(about(schema).line_layouts(schema), line, needs_name=needs_name)
        except UnknownUnit as unknown:
            if unknown.column.slot not in self._blank_slots:
                raise
            return self._read(schema.with_changed(replace(unknown.column, unit=unknown.given)), line)
