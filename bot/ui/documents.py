"""Word documents on A4. Users' text stays text."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.ui.reply import Attachment

_PAGE_MM, _MARGIN_MM = (210, 297), 18


@dataclass(frozen=True)
class Text:
    text: str
    points: float = 10
    bold: bool = False
    # Points of space above it.
    gap: float = 2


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
    for block in blocks:
        if isinstance(block, Text):
            paragraph = document.add_paragraph()
            paragraph.paragraph_format.space_before = Pt(block.gap)
            run = paragraph.add_run(block.text)
            run.bold, run.font.size = block.bold, Pt(block.points)
            continue
        table = document.add_table(0, len(block.shares), "Table Grid" if block.ruled else None)
        table.autofit = False
        for column, share in zip(table.columns, block.shares, strict=True):
            column.width = Mm((_PAGE_MM[0] - 2 * _MARGIN_MM) * share)
        for at, texts in enumerate(block.rows):
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                paragraph = cell.paragraphs[0]
                paragraph.add_run(text).bold = block.ruled and not at
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if block.ruled else WD_ALIGN_PARAGRAPH.LEFT
    file = io.BytesIO()
    document.save(file)
    return Attachment(f"{name}.docx", file.getvalue())
