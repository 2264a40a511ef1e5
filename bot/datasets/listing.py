"""/pelanggan, /siswa and /data."""

import re
from dataclasses import replace

import numpy as np

from bot.datasets import row_words
from bot.datasets.calls import ListRows, excel_button
from bot.datasets.editing import row_buttons
from bot.datasets.kinds import DataKind, people
from bot.datasets.row_view import card, listing
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context
from bot.reading import Options, tidy, unquoted
from bot.ui import Button, Refusal, Reply, lines
from bot.ui import common_words as say
from core.data import CLASS, Row, Table
from storage import rows
from storage.datasets import Dataset

_PAGE = 20


async def list_rows(described: DataKind, context: Context, call: ListRows) -> Reply:
    dataset = with_rows(context.dataset(described.kind))
    search, edge = unquoted(re.sub("(?i)^(kelas|class) ?= ?", "", tidy(call.text))), call.edge or 0
    if search.startswith("#"):
        found = [await find_row(context, dataset, search, lambda number: described.listing(f"#{number}"))]
    elif (
        "=" in search
        and (chosen := described.filtered(table := await context.table(dataset), search)) is not None
    ):
        return _filtered(dataset, table.take(chosen), replace(call, text=search))
    else:
        found = await rows.page(context.database, dataset, search, edge, _PAGE + 1)
        # The rows of a page that was turned to may have been deleted since.
        if edge and not found:
            found, edge = await rows.page(context.database, dataset, search, 0, _PAGE + 1), 0
    if not found:
        raise Refusal(row_words.nobody_found(search))
    if search and len(found) == 1 and not edge:
        return Reply(card(dataset.schema, found[0]), row_buttons(dataset, found[0]))
    only = search if search and found[0][CLASS].casefold() == search.casefold() else None
    steps = [described.run_button(only), excel_button(described.data, Options(kelas=only))]
    whole = row_words.own_cases() if dataset.officer else people(dataset.kind, dataset.row_count)
    heading = f"🔎 {search[:40]}" if search else whole
    return _page(dataset, heading, found, replace(call, text=search), edge, steps)


def _filtered(dataset: Dataset, table: Table, call: ListRows) -> Reply:
    if not table:
        raise Refusal(row_words.nobody_found(call.text))
    edge = call.edge or 0
    near = (
        np.flatnonzero(table.numbers > edge)[: _PAGE + 1]
        if edge >= 0
        else np.flatnonzero(table.numbers < -edge)[-_PAGE - 1 :]
    )
    if not len(near):
        near, edge = np.arange(min(len(table), _PAGE + 1)), 0
    heading = f"🔎 {call.text[:60]}: {people(dataset.kind, len(table))}"
    return _page(dataset, heading, table.take(near).rows(), call, edge, [])


def _page(
    dataset: Dataset, heading: str, found: list[Row], call: ListRows, edge: int, steps: list[Button]
) -> Reply:
    """`found` has one row more than a page if there is another beyond it."""
    more = len(found) > _PAGE
    shown = found[:_PAGE] if edge >= 0 else found[-_PAGE:]
    before = [Button("◀", replace(call, edge=-shown[0].number))] * (edge > 0 or (edge < 0 and more))
    turns = before + [Button("▶", replace(call, edge=shown[-1].number))] * (edge < 0 or more)
    text = lines(say.heading(heading, dataset.name), listing(dataset.schema, shown))
    return Reply(text, [turns, steps], replaces=call.edge is not None)
