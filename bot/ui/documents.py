"""Word documents on A4. Users' text stays text."""

import io
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from bot.ui.reply import Attachment

_PAGE_MM, _MARGIN_MM = (210, 297), 18
_WIDTH_MM = _PAGE_MM[0] - 2 * _MARGIN_MM


@dataclass(frozen=True)
class Text:
    text: str
    points: float = 10
    bold: bool = False
    # Points of space above it.
    gap: float = 2
    # The share of the width that is left free before it.
    indent: float = 0
    new_page: bool = False


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[str]]
    # Each column's share of the width.
    shares: Sequence[float]
    # With rules, the first row is a header and the last column holds figures.
    ruled: bool = False


def as_docx(name: str, blocks: Sequence[Text | Grid], footer: str) -> Attachment:
    # Importing takes 0.1 s, which start-up should not pay.
    import docx
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Mm, Pt

    document = docx.Document()
    about, page, style = document.core_properties, document.sections[0], document.styles["Normal"]
    about.author, about.comments, about.created, about.modified = (
        "Timbang",
        "",
        datetime.now(UTC),
        datetime.now(UTC),
    )
    page.page_width, page.page_height = map(Mm, _PAGE_MM)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(_MARGIN_MM)
    style.font.name, style.font.size = "Arial", Pt(10)
    style.paragraph_format.space_after, style.paragraph_format.line_spacing = Pt(1), 1
    page.footer.paragraphs[0].add_run(footer).font.size = Pt(8)
    # Adding at the end searches the whole document, so text goes in before this paragraph.
    end, written = document.add_paragraph(), dict[Text, Any]()
    for block in blocks:
        if isinstance(block, Text):
            if block not in written:
                paragraph = end.insert_paragraph_before()
                layout, run = paragraph.paragraph_format, paragraph.add_run(block.text)
                layout.space_before, layout.page_break_before = Pt(block.gap), block.new_page or None
                layout.left_indent = Mm(_WIDTH_MM * block.indent) or None
                run.bold, run.font.size = block.bold, Pt(block.points)
                written[block] = paragraph._p
            else:
                end._p.addprevious(deepcopy(written[block]))
            continue
        table = document.add_table(0, len(block.shares), "Table Grid" if block.ruled else None)
        table.autofit = False
        end._p.addprevious(table._tbl)
        for column, share in zip(table.columns, block.shares, strict=True):
            column.width = Mm(_WIDTH_MM * share)
        for at, texts in enumerate(block.rows):
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                paragraph = cell.paragraphs[0]
                paragraph.add_run(text).bold = block.ruled and not at
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if block.ruled else WD_ALIGN_PARAGRAPH.LEFT
    file = io.BytesIO()
    document.save(file)
    return Attachment(f"{name}.docx", file.getvalue())
