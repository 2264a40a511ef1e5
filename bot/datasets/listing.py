"""/pelanggan, /siswa and /data."""

import re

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
from core.data import CLASS
from storage import rows

_PAGE = 20


async def list_rows(described: DataKind, context: Context, call: ListRows) -> Reply:
    dataset = with_rows(context.dataset(described.kind))
    search, edge = unquoted(re.sub("(?i)^(kelas|class) ?= ?", "", tidy(call.text))), call.edge or 0
    if search.startswith("#"):
        found = [await find_row(context, dataset, search, lambda number: described.listing(f"#{number}"))]
    else:
        found = await rows.page(context.database, dataset, search, edge, _PAGE + 1)
        # The rows of a page that was turned to may have been deleted since.
        if edge and not found:
            found, edge = await rows.page(context.database, dataset, search, 0, _PAGE + 1), 0
    if not found:
        raise Refusal(row_words.nobody_found(search))
    if search and len(found) == 1 and not edge:
        return Reply(card(dataset.schema, found[0]), row_buttons(dataset, found[0]))
    more = len(found) > _PAGE
    shown = found[:_PAGE] if edge >= 0 else found[-_PAGE:]
    before = [Button("◀", described.listing(search, edge=-shown[0].number))] * (
        edge > 0 or (edge < 0 and more)
    )
    turns = before + [Button("▶", described.listing(search, edge=shown[-1].number))] * (edge < 0 or more)
    only = search if search and shown[0][CLASS].casefold() == search.casefold() else None
    steps = [described.run_button(only), excel_button(described.data, Options(kelas=only))]
    heading = say.heading(
        f"🔎 {search[:40]}" if search else people(dataset.kind, dataset.row_count), dataset.name
    )
    return Reply(
        lines(heading, listing(dataset.schema, shown)), [turns, steps], replaces=call.edge is not None
    )
