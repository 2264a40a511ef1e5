"""What replies are made of: words, numbers, tables, charts and sheets."""

from bot.ui.dates import day_text, month_text
from bot.ui.help import DATA, START, Help
from bot.ui.language import Language, Words, naming, pick, speaking
from bot.ui.markup import BLOCK, CODE, bold, clean, code, quoted
from bot.ui.numbers import counted, fixed, listed, number, percent, plain
from bot.ui.refusal import Refusal
from bot.ui.reply import SILENCE, Attachment, Button, Letter, Reply, Sendable, in_rows
from bot.ui.text import (
    MISSING,
    amount,
    lines,
    mark,
    on_paper,
    paragraphs,
    shortened,
    table,
    title,
    unit_suffix,
)
