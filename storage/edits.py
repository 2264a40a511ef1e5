"""Changing a dataset. Old versions of rows stay, so every change can be undone."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

import numpy as np
from sqlalchemy import bindparam, delete, insert, update

from core.data import NAME, NEW, SEARCHED, Table
from storage import datasets, history, packing
from storage.datasets import D, Dataset
from storage.encoding import dump_notes, dump_schema
from storage.history import Action, Author, Change
from storage.rows import search_name
from storage.tables import rows
from storage.work import Work, Write

# A larger change is written in parts, so that it never holds SQLite's one writer for long.
_ROWS_A_TRANSACTION = 2000
_BYTES_A_CHANGE, _BYTES_A_FACT, _BYTES_A_RESULT = 100, 16, 100
_MINE = rows.c.dataset_id == bindparam("dataset")
_INSERT = insert(rows)
_RETIRE = update(rows).where(_MINE, rows.c.number == bindparam("row"), rows.c.died.is_(None))
_DROP_STAGED = delete(rows).where(_MINE, rows.c.born > bindparam("revision"))
_REVIVE_STAGED = update(rows).where(_MINE, rows.c.died > bindparam("revision")).values(died=None)


@dataclass(frozen=True)
class Edit:
    action: Action
    # Rows to store. Those numbered `NEW` get the next numbers.
    put: Table | None = None
    # The numbers of rows that end here: the deleted, and those that `put` replaces.
    retire: Sequence[int] = ()
    # For the history: the names of the fields, or the command that set something. Never a row's values.
    detail: str = ""
    # The rows that end here, where they are at hand. If they taught a model nothing, it need not learn again.
    ended: Table | None = None
    # How many rows' results are locked with it.
    results: int = 0

    @property
    def only_takes_away(self) -> bool:
        """Such an edit needs no room, so that whoever has none can still remove, close and revoke."""
        return self.action in (Action.DELETE, Action.ERASE, Action.MANAGE) and not (self.put or self.results)


def apply(work: Work, before: D, wanted: D, edit: Edit, author: Author) -> D:
    """Adds the edit, and the settings of `wanted`, to `work`. Returns the dataset as it will then be."""
    put = _numbered(edit.put or Table.of(wanted.schema, []), before.next_number)
    revision = before.revision + 1
    needed = before.schema.learned_from
    touched = [put, *([edit.ended] if edit.ended else [])]
    blank = all(set(table[fact]) <= {fact.blank} for table in touched for fact in needed)
    teaches_nothing = needed and blank and (edit.ended or not edit.retire)
    same_history = teaches_nothing and wanted.schema == before.schema
    after = replace(
        wanted,
        revision=revision,
        history_revision=before.history_revision if same_history else revision,
        row_count=wanted.row_count + len(put) - len(edit.retire),
        next_number=max(before.next_number, int(put.numbers.max(initial=0)) + 1),
        staging=0,
    )
    parts = _parts(after, put, edit.retire)
    if len(put) + len(edit.retire) <= _ROWS_A_TRANSACTION:
        work.writes += [
            datasets.written(before, after),
            *unstaged(before),
            *(each for part in parts for each in part),
        ]
    else:
        staging = replace(before, staging=time.time_ns() // 1000)
        work.stages.append([[datasets.written(before, staging), *unstaged(before)]])
        work.stages.append([datasets.written(staging, staging), *part] for part in parts)
        work.writes.append(datasets.written(staging, after))
        work.abandoning.append(datasets.written(staging, replace(staging, staging=datasets.ABANDONED)))
    changed = len(set(edit.retire).intersection(put.numbers.tolist()))
    schemas = (before.schema, after.schema) if before.schema != after.schema else None
    counts = (len(put) - changed, changed, len(edit.retire) - changed + before.row_count - wanted.row_count)
    first = int(put.numbers[0]) if len(put) else min(edit.retire, default=0)
    history.record(
        work,
        Change(after.id, revision, author, time.time(), edit.action, *counts, first, edit.detail, schemas),
        size_of(before, wanted, edit),
    )
    return after


def size_of(before: Dataset, wanted: Dataset, edit: Edit) -> int:
    """About how many bytes the edit adds, with its history."""
    settings = len(dump_schema(wanted.schema)) if not before.revision or before.schema != wanted.schema else 0
    size = _BYTES_A_CHANGE + 2 * settings + edit.results * _BYTES_A_RESULT
    if edit.put:
        size += packing.size_of(edit.put.values) + 2 * sum(map(len, edit.put[NAME]))
        size += len(edit.put) * _BYTES_A_FACT * (2 + len(edit.put.facts))
    return size


def unstaged(dataset: Dataset) -> list[Write]:
    """Clears what an unfinished bulk change left. If it is still running, it meets a conflict and retries."""
    values = [{"dataset": dataset.id, "revision": dataset.revision}] if dataset.staging else []
    return [Write(_DROP_STAGED, values), Write(_REVIVE_STAGED, values)]


def _numbered(put: Table, first: int) -> Table:
    new = put.numbers == NEW
    start = max(first, int(put.numbers.max(initial=0)) + 1)
    return replace(put, numbers=np.where(new, new.cumsum() + start - 1, put.numbers))


def _parts(after: Dataset, put: Table, retire: Sequence[int]) -> Iterator[list[Write]]:
    for start in range(0, len(retire), _ROWS_A_TRANSACTION):
        numbers = retire[start : start + _ROWS_A_TRANSACTION]
        yield [Write(_RETIRE, [{"dataset": after.id, "row": row, "died": after.revision} for row in numbers])]
    for start in range(0, len(put), _ROWS_A_TRANSACTION):
        part = put.take(np.arange(start, min(start + _ROWS_A_TRANSACTION, len(put))))
        columns: dict[str, Iterable[Any]] = {
            "dataset_id": repeat(after.id),
            "born": repeat(after.revision),
            "died": repeat(None),
            "number": part.numbers.tolist(),
            "search_name": map(search_name, part[NAME]),
            "packed": packing.packed(part.values),
            "notes": dump_notes(part),
            **{fact.name: part[fact] for fact in SEARCHED},
        }
        yield [Write(_INSERT, list(zip(*(columns[each.name] for each in rows.c), strict=False)))]
