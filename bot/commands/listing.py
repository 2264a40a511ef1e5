"""/pelanggan, /siswa and /data."""

import re
from functools import partial

from bot.commands.editing import row_buttons
from bot.commands.targets import COMMANDS_OF, filled, find_row
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import rows as say
from bot.language.refusal import Refusal
from bot.reading.words import in_quotes, unquoted
from bot.views.reply import Button, Reply
from bot.views.rows import card, listing
from bot.views.text import lines
from core.schema import Kind
from storage import rows

_PAGE = 20
# A page is named by the row that it comes after, or with a minus before, so
# turning it costs the same at any size.
_ARGUMENTS = re.compile(
    r"(?:(?:kelas|class) ?= ?)?(?P<search>.*?)(?: ?@(?P<edge>-?[0-9]{1,9}))?", re.DOTALL | re.IGNORECASE
)


async def list_rows(kind: Kind, context: Context) -> Reply:
    dataset = filled(context.dataset(kind))
    asked = _ARGUMENTS.fullmatch(" ".join(context.arguments.split()))
    search, edge = (unquoted(asked["search"]), int(asked["edge"] or 0)) if asked else ("", 0)
    command = COMMANDS_OF[kind].list
    if search.startswith("#"):
        found = [await find_row(context, dataset, search, command)]
    else:
        found = await rows.page(context.database, dataset, search, edge, _PAGE + 1)
        # The rows of a page that was turned to may have been deleted since.
        if edge and not found:
            found, edge = await rows.page(context.database, dataset, search, 0, _PAGE + 1), 0
    if not found:
        raise Refusal(say.nobody_found(search))
    if search and len(found) == 1 and not edge:
        return Reply(card(dataset.schema, found[0]), row_buttons(dataset, found[0]))
    more = len(found) > _PAGE
    shown = found[:_PAGE] if edge >= 0 else found[-_PAGE:]
    turns = [
        Button(arrow, f"{command} {search} @{to}")
        for arrow, to, possible in (
            ("◀", -shown[0].number, edge > 0 or (edge < 0 and more)),
            ("▶", shown[-1].number, edge < 0 or more),
        )
        if possible
    ]
    classes = (
        f" kelas={in_quotes(search)}"
        if search and shown[0].class_name.casefold() == search.casefold()
        else ""
    )
    steps = [
        Button(common.run_button(kind), COMMANDS_OF[kind].run + (classes if kind is Kind.PUPILS else "")),
        Button(common.excel_button(), f"/ekspor {kind}{classes}"),
    ]
    heading = common.heading(
        f"🔎 {search[:40]}" if search else common.people(kind, dataset.row_count), dataset.name
    )
    return Reply(
        lines(heading, listing(dataset.schema, shown)), [turns, steps], replaces=bool(asked and asked["edge"])
    )


COMMANDS = [
    Command("pelanggan", "customers", help.customers, partial(list_rows, Kind.CUSTOMERS)),
    Command("siswa", "pupils", help.pupils, partial(list_rows, Kind.PUPILS)),
    Command("data", "list_rows", help.general_rows, partial(list_rows, Kind.GENERAL)),
]
