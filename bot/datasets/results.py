"""What can be exported: a kind's own rows, and what its methods make of them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine import Context
from bot.reading import Option, Options
from bot.ui.sheets import Sheet
from core.data import Kind
from storage.datasets import Revealed

# Makes the sheets, given whether more than the first is wanted.
Build = Callable[[bool], list[Sheet]]


@dataclass(frozen=True, eq=False)
class Result:
    kind: Kind
    # How it is typed, with commas between. Buttons and files take the first.
    spellings: str
    title: Callable[[], str]
    ways: Sequence[Option]
    sheets: Callable[[Context, Revealed[Any], Options], Awaitable[Build]]
    # About how many times its workbook holds each of the dataset's rows.
    copies: int = 1
    # Whether `/langkah` can show its working.
    taught: bool = True
    # Another kind of data that has it too.
    also_of: Kind | None = None

    def __str__(self) -> str:
        return self.spellings.partition(",")[0]


# By every spelling. `bot.datasets.kinds` fills them.
RESULTS: dict[str, Result] = {}
EXPORTS: dict[str, Result] = {}
