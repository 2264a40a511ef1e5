"""The process that opens a file: its bytes on standard input, the draft on standard output."""

import gc
import sys
from dataclasses import replace

from bot.importing.files import draft
from bot.importing.files.classify.dates import with_dates
from bot.importing.files.classify.forms import as_a_form
from bot.importing.files.classify.privacy import without_private
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.grid.formats import grids
from bot.importing.files.tables.blocks import blocks
from bot.importing.files.tables.layout import find_table
from bot.importing.files.tables.titles import list_date_in

_MEMORY_BYTES = 1000 * 1000 * 1000


def read_sheets(content: bytes) -> list[draft.Sheet]:
    sheets = []
    for grid in grids(content):
        class_name = term = as_of = ""
        for sheet in filter(None, map(find_table, blocks(grid))):
            # A header that is only repeated for the next page brings no title of its own.
            class_name, term = sheet.class_name or class_name, sheet.term or term
            as_of = sheet.as_of or as_of or list_date_in(grid.name)
            sheets.append(
                without_private(
                    with_dates(as_a_form(replace(sheet, class_name=class_name, term=term, as_of=as_of)))
                )
            )
    if not sheets:
        raise Unreadable(Why.NO_TABLE)
    return sheets


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Millions of cells and no cycles: collecting would only cost time.
    gc.disable()
    try:
        sys.stdout.buffer.write(draft.dump(read_sheets(sys.stdin.buffer.read())))
    except Unreadable as unreadable:
        sys.exit(unreadable.why)
    except MemoryError:
        sys.exit(Why.FAR_CELL)


if __name__ == "__main__":
    main()
