"""A chapter in the making: numbered sections, tables and figures, also from the text of replies."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.teaching import report_words as say
from bot.ui import BLOCK, Attachment, clean
from bot.ui.documents import Block, Grid, Picture, Text

_POINTS = 11
# About how many characters of a table's type fill the page's width.
_LINE = 100


class Chapter:
    def __init__(self, title: str) -> None:
        self.blocks: list[Block] = [Text(title, 14, bold=True, centred=True, level=1)]
        self._sections, self._tables, self._figures = [0, 0], 0, 0

    def section(self, title: str) -> None:
        self._sections = [self._sections[0] + 1, 0]
        self.blocks.append(Text(f"{self._sections[0]}. {title}", 13, bold=True, gap=16, level=2))

    def part(self, title: str) -> None:
        self._sections[1] += 1
        self.blocks.append(
            Text("{}.{} {}".format(*self._sections, title), _POINTS, bold=True, gap=12, level=3)
        )

    def text(self, text: str, *captions: str, header: Sequence[str] = ()) -> None:
        """As a reply has it. Its tables get the `captions` in turn, and the `header` if they have none."""
        for at, piece in enumerate(re.split(f"[{BLOCK}]", text)):
            if at % 2:
                rows = [clean(line).split("\t") for line in piece.split("\n")]
                self.table(
                    captions[at // 2],
                    [list(header), *rows]
                    if len(header) == len(rows[0]) and _is_figure(rows[0][-1]) and rows[0][0]
                    else rows,
                )
            else:
                self.blocks += [
                    Text(each.strip(), _POINTS, gap=6) for each in clean(piece).split("\n\n") if each.strip()
                ]

    def formulas(self, *written: str) -> None:
        self.blocks += [Text(clean(each), _POINTS, gap=3, indent=0.06) for each in written]

    def table(self, caption: str, rows: Sequence[Sequence[str]]) -> None:
        self._tables += 1
        widths = list(map(_width, zip(*rows, strict=True)))
        figures = len(
            list(
                takewhile(
                    lambda cells: all(map(_is_figure, cells)), reversed(list(zip(*rows[1:], strict=True)))
                )
            )
        )
        self.blocks += [
            Text(say.table_shows(self._tables, caption), _POINTS, gap=6, with_next=True),
            Text(say.table_caption(self._tables, caption), 10, gap=10, centred=True, with_next=True),
            Grid(rows, [each / max(sum(widths), _LINE) for each in widths], ruled=True, figures=figures),
            Text("", 4),
        ]

    def figure(self, caption: str, chart: Attachment, share: float = 0.62) -> None:
        self._figures += 1
        self.blocks += [
            Text(say.figure_shows(self._figures, caption), _POINTS, gap=6, with_next=True),
            Picture(chart.content, share),
            Text(say.figure_caption(self._figures, caption), 10, centred=True),
        ]


def _width(cells: Sequence[str]) -> float:
    """A heading may wrap between its words. Capitals are wide."""
    pieces = [*cells[0].split(), *cells[1:]]
    return min(max(len(each) + sum(map(str.isupper, each)) / 2 for each in pieces), 40) + 4


def fits_page(rows: Sequence[Sequence[str]]) -> bool:
    return sum(map(_width, zip(*rows, strict=True))) <= _LINE


def _is_figure(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+−–≈<>0-9.,%/ ]*", cell))
