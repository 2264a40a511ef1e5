"""What may be undone without taking later work with it."""

from dataclasses import replace

import numpy as np

from core.data import Schema, Table
from storage.history import Action, Change


def first_touched(made: Table, ended: Table, now: Table) -> int:
    """Of the rows that a change made or ended, the number of one that has changed again since; or 0."""
    places = now.numbers.searchsorted(made.numbers)
    gone = ~np.isin(made.numbers, now.numbers)
    back = np.isin(ended.numbers, now.numbers) & ~np.isin(ended.numbers, made.numbers)
    touched = [*made.numbers[gone], *ended.numbers[back]] or made.numbers[made.differs_from(now.take(places))]
    return int(touched[0]) if len(touched) else 0


def schema_before(now: Schema, change: Change, *, built_upon: bool) -> Schema | None:
    """None if it has changed again. Categories and slots only grow, because old rows point into them."""
    before, after = (_with_levels_of(now, schema) for schema in change.schemas or (now, now))
    if before == after:
        return now
    drops = _slots(after) - _slots(before)
    if after == now and not (drops and built_upon):
        return before
    return None if change.action is Action.SETTINGS else now


def _with_levels_of(now: Schema, schema: Schema) -> Schema:
    latest = {column.slot: column for column in (*schema.columns, *now.columns)}
    columns = tuple(
        replace(column, levels=latest[column.slot].levels, hidden=latest[column.slot].hidden)
        for column in schema.columns
    )
    return replace(schema, columns=columns, width=now.width)


def _slots(schema: Schema) -> set[int]:
    return {column.slot for column in (*schema.columns, *schema.with_values)}
