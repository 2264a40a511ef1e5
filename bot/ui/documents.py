"""Word documents on A4. Users' text stays text."""

import io
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from bot.ui.reply import Attachment

_PAGE_MM, _MARGIN_MM = (210, 297), 18
_KEPT_TOGETHER = 14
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
    # A heading's level, for Word's table of contents; 0 for plain text.
    level: int = 0
    centred: bool = False
    # Such as a table's caption.
    with_next: bool = False


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[str]]
    # Each column's share of the width.
    shares: Sequence[float]
    # With rules, the first row is a header, and so many of the last columns hold figures.
    ruled: bool = False
    figures: int = 1


@dataclass(frozen=True)
class Picture:
    png: bytes
    # Of the page's width.
    share: float


Block = Text | Grid | Picture


def as_docx(name: str, blocks: Sequence[Block], footer: str, font: str = "Arial") -> Attachment:
    # Importing takes 0.1 s, which start-up should not pay.
    import docx
    from docx.shared import Mm, Pt

    document = docx.Document()
    about, page, style = document.core_properties, document.sections[0], document.styles["Normal"]
    about.author, about.comments = "Timbang", ""
    about.created = about.modified = datetime.now(UTC)
    page.page_width, page.page_height = map(Mm, _PAGE_MM)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(_MARGIN_MM)
    style.font.name, style.font.size = font, Pt(10)
    style.paragraph_format.space_after, style.paragraph_format.line_spacing = Pt(1), 1
    page.footer.paragraphs[0].add_run(footer).font.size = Pt(8)
    # Adding at the end searches the whole document, so everything goes in before this paragraph.
    end, written = document.add_paragraph(), dict[Text, Any]()
    for block in blocks:
        if isinstance(block, Grid):
            end._p.addprevious(_table(document, block)._tbl)
        elif isinstance(block, Picture):
            paragraph = _paragraph(end, Text("", gap=8, centred=True, with_next=True), font)
            paragraph.add_run().add_picture(io.BytesIO(block.png), Mm(_WIDTH_MM * block.share))
        elif block in written:
            end._p.addprevious(deepcopy(written[block]))
        else:
            written[block] = _paragraph(end, block, font)._p
    file = io.BytesIO()
    document.save(file)
    return Attachment(f"{name}.docx", file.getvalue())


def _paragraph(before: Any, text: Text, font: str) -> Any:
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Mm, Pt, RGBColor

    paragraph = before.insert_paragraph_before(style=f"Heading {text.level}" if text.level else None)
    layout, run = paragraph.paragraph_format, paragraph.add_run(text.text)
    layout.space_before, layout.page_break_before = Pt(text.gap), text.new_page or None
    layout.left_indent, layout.keep_with_next = Mm(_WIDTH_MM * text.indent) or None, text.with_next or None
    layout.alignment = WD_ALIGN_PARAGRAPH.CENTER if text.centred else None
    run.bold, run.font.size = text.bold, Pt(text.points)
    if text.level:
        run.font.name, run.font.color.rgb = font, RGBColor(0, 0, 0)
    return paragraph


def _table(document: Any, grid: Grid) -> Any:
    from docx.enum.table import WD_TABLE_ALIGNMENT
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import OxmlElement
    from docx.shared import Mm

    table = document.add_table(0, len(grid.shares), "Table Grid" if grid.ruled else None)
    table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
    for column, share in zip(table.columns, grid.shares, strict=True):
        column.width = Mm(_WIDTH_MM * share)
    for at, texts in enumerate(grid.rows):
        row = table.add_row()
        # No row is cut by a page's end, and the header comes again on each page.
        for setting in ("w:cantSplit", "w:tblHeader")[: grid.ruled * (1 if at else 2)]:
            row._tr.get_or_add_trPr().append(OxmlElement(setting))
        for place, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph.add_run(text).bold = grid.ruled and not at
            # A short table stays on one page.
            paragraph.paragraph_format.keep_with_next = (at < len(grid.rows) - 1 < _KEPT_TOGETHER) or None
            if grid.ruled and place >= len(texts) - grid.figures:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    return table
