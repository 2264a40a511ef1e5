"""Pieces of text that many replies share, laid out for a phone."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from bot.ui.markup import block
from bot.ui.numbers import money, number
from bot.ui.unit_words import name as unit_name
from core.data import Column, Row, Unit, units

TABLE_WIDTH = 34
_NARROWEST_LABEL = 8
MISSING = "–"


_on_paper = ContextVar("on_paper", default=False)


@contextmanager
def on_paper() -> Iterator[None]:
    """Tables are then whole, with tabs between their cells, for a document to lay out."""
    token = _on_paper.set(True)
    try:
        yield
    finally:
        _on_paper.reset(token)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def table(rows: Sequence[Sequence[str]], *, clip: bool = False) -> str:
    """A label on the left and figures on the right. A label with no room is clipped, or goes above."""
    if _on_paper.get():
        return block("\n".join("\t".join(row) for row in rows))
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    room = min(widths[0], TABLE_WIDTH - sum(widths[1:]) - len(widths[1:]))
    shown = []
    for label, *figures in rows:
        tail = "".join(f" {figure:>{width}}" for figure, width in zip(figures, widths[1:], strict=True))
        *above, last = textwrap.wrap(label, TABLE_WIDTH) or [""]
        if len(last) > room:
            above, last = (
                ([], shortened(last, room)) if clip and room >= _NARROWEST_LABEL else ([*above, last], "")
            )
        shown += [*above, f"{last:<{max(room, 0)}}{tail}".rstrip()]
    return block("\n".join(line for line in shown if line))


def amount(column: Column, value: float, decimals: int = 4) -> str:
    """A stored value in the column's own unit or words."""
    if math.isnan(value):
        return MISSING
    if column.levels is not None:
        return column.levels[int(value)]
    if rupiah := units.factor(column.unit, Unit.MONEY):
        return money(round(value * rupiah, 6))
    return number(value, 2 if column.unit is Unit.MARK else decimals) + unit_suffix(column)


def unit_suffix(column: Column) -> str:
    if column.unit in (Unit.DAYS, Unit.WEEKS, Unit.MONTHS, Unit.YEARS):
        return f" {unit_name(column.unit)}"
    return "%" if column.unit is Unit.PERCENT else ""


def title(row: Row, width: int = 40) -> str:
    """'#12 Budi Santoso'. A row may lack a name, or a number if it is not stored."""
    return f"#{row.number} {shortened(row.name, width)}".strip() if row.number else shortened(row.name, width)


def mark(value: float, decimals: int = 2) -> str:
    return MISSING if math.isnan(value) else number(value, decimals)
