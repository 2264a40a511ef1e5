"""The header that a user gives to a table which has none."""

import re
from dataclasses import replace

from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.draft import Sheet
from core.data import limits

# In place of names: the columns go by their numbers.
NUMBERED = "#"


def with_header(sheet: Sheet, answers: Answers) -> Sheet:
    text = answers.get(Topic.HEADER) or ""
    names = [name.strip() for name in re.split(r"[,;|\n]", text)]
    names = names if len(names) > 1 else text.split()
    if text == NUMBERED:
        names = [f"Kolom {index + 1}" for index in range(len(sheet.columns))]
    if len(names) != len(sheet.columns):
        shape = tuple("number" if cells.numeric and not cells.withheld else "text" for cells in sheet.columns)
        first = " | ".join(cells.words[cells.codes[0]] for cells in sheet.columns)
        raise Question(Topic.HEADER, options=shape, example=first)
    columns = [
        replace(cells, header=() if name in ("", "-") else (name[: limits.NAME_LENGTH],))
        for cells, name in zip(sheet.columns, names, strict=True)
    ]
    return replace(sheet, columns=columns)
