"""A loan book with a column for each outcome."""

from dataclasses import replace
from itertools import compress

import numpy as np

from bot.credit.outcomes import outcome_word, section_outcome
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.reading import is_blank, read_number, yes_or_no


def ticks_as_words(sheet: Sheet) -> Sheet:
    """A tick, or the balance, under Lancar or under Macet is one outcome column."""
    named = [
        each
        for each in sheet.columns
        if each.header and section_outcome(each.header[-1]) and not each.withheld
    ]
    ticked = np.array([each.rows_with(_is_tick) for each in named], dtype=bool).reshape(
        len(named), len(sheet.row_numbers)
    )
    words = [section_outcome(each.header[-1]) for each in named]
    # "Default" and "Approved" are two questions, and no two answers to one.
    one_sort = len({word.pair.repayment for word in map(outcome_word, words) if word}) == 1
    if len(named) < 2 or not one_sort or (ticked.sum(axis=0) > 1).mean() > 0.05:
        return sheet
    marks = [" ".join(compress(words, row)) for row in ticked.T.tolist()]
    outcomes = Cells.of((" / ".join(words),), marks)
    return replace(sheet, columns=[*(each for each in sheet.columns if each not in named), outcomes])


def _is_tick(word: str) -> bool:
    number = read_number(word)
    return not is_blank(word) and yes_or_no(word) is not False and not (number and number.value == 0)
