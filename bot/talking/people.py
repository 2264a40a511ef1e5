"""The stored pupils or customers that a message names."""

import re
from dataclasses import dataclass

from bot.datasets.targets import likely_kinds
from bot.engine import Context
from bot.reading import key
from bot.talking import picking
from core.data import Kind
from storage import rows
from storage.datasets import Revealed

_MOST_LOOKUPS = 12
_ROW = re.compile(r"(?i)(?:#|\b(?:no\.?|nomor|number|baris|row) ?)([0-9]{1,9})\b")


@dataclass(frozen=True)
class Named:
    kind: Kind
    # From names, as a command takes them, to their rows' numbers. A name that several have stands alone.
    rows: dict[str, str]

    @property
    def first(self) -> str:
        return next(iter(self.rows))


async def named_in(context: Context, text: str, words: str) -> list[Named]:
    """A kind that the message speaks of comes first."""
    found = []
    for kind in sorted(likely_kinds(context), key=lambda each: each.value not in words):
        dataset = context.current(kind)
        if dataset.row_count and context.may_see(dataset):
            before = context.subject
            if own := await _rows_named(context, context.reveal(dataset), text):
                found.append(Named(kind, own))
            else:
                context.subject = before
    return found


async def _rows_named(context: Context, dataset: Revealed, text: str) -> dict[str, str]:
    if numbers := _ROW.findall(text):
        return {f"#{each}": f"#{each}" for each in numbers}
    named: dict[str, str] = {}
    for name in picking.possible_names(text)[:_MOST_LOOKUPS]:
        if any(_holds(each, name) for each in named):
            continue
        alike = await rows.named(context.database, dataset, name, 2)
        found = [each for each in alike if _holds(each.name, name)]
        if len(found) > 1 and not named:
            return {name: name}
        if len(found) == 1:
            named[name if '"' in found[0].name else found[0].name] = f"#{found[0].number}"
    return named


def _holds(name: str, part: str) -> bool:
    return f" {key(part)} " in f" {key(name)} "
