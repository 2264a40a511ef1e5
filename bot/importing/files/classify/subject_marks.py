"""Which of a subject's columns make its mark in each term."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

import numpy as np

from bot.importing.files.classify.fields import EXAMS
from bot.importing.files.column import Cells
from bot.majors import terms
from bot.majors.mark_headings import finality, is_part
from bot.majors.subjects import sums_up

ENOUGH_PUPILS = 5


class Part(NamedTuple):
    term: str
    # The headings that tell it from the subject's other columns of that term.
    words: tuple[str, ...]
    cells: Cells


def counted(parts: Sequence[Part], *, numbered_terms: bool) -> list[Part]:
    """With `numbered_terms`, columns that are only numbered 1, 2, 3 are terms."""
    parts = [each for each in parts if each.cells.number_share >= 0.5 and each.cells.numbers.any()] or [
        each for each in parts if each.cells.number_share >= 0.5 or not each.cells.filled
    ]
    if (
        numbered_terms
        and len(parts) > 1
        and all(each.words and terms.number_of(each.words[0]) for each in parts)
    ):
        parts = [
            Part(each.term or terms.number_of(each.words[0]), each.words[1:], each.cells) for each in parts
        ]
    # A heading over all of them, such as "Nilai Rapor", does not tell them apart.
    common = reduce(and_, (Counter(each.words) for each in parts)) if len(parts) > 1 else Counter()
    parts = [each._replace(words=tuple((Counter(each.words) - common).elements())) for each in parts]
    by_term = {
        term: _of_one_term([each for each in parts if each.term == term])
        for term in dict.fromkeys(each.term for each in parts)
    }
    overall = by_term.pop("", [])
    if not any(by_term.values()) or any(_is_final(" ".join(each.words)) for each in overall):
        return overall
    # Beside the terms, an average adds nothing and an exam is one more mark.
    others = [
        each._replace(term=EXAMS) if each.words else each
        for each in overall
        if not sums_up(" ".join(each.words))
    ]
    return [each for marks in (*by_term.values(), others) for each in marks]


def _of_one_term(parts: list[Part]) -> list[Part]:
    """Its final marks, or else its parts, or else their average."""
    named = [(" ".join(each.words), each) for each in _with_resits(parts) if not _is_no_mark(each, parts)]
    plain = [(name, each) for name, each in named if not sums_up(name) or _is_final(name)]
    all_names = " ".join(name for name, _ in named)
    ranks = [finality(name, all_names) if each.cells.filled else 0 for name, each in plain]
    best = [each for (_, each), rank in zip(plain, ranks, strict=True) if rank == max(ranks)]
    return best or [each for name, each in named if re.search("rata|average|mean|avg", name)]


def _with_resits(parts: list[Part]) -> list[Part]:
    """A resit stands in place of the mark before it, where a pupil has one."""
    kept: list[Part] = []
    for part in parts:
        if kept and re.search(r"\b(remedial|remedi|remidi|remed|perbaikan)\b", " ".join(part.words)):
            first, again = (each.cells.rough_numbers() for each in (kept[-1], part))
            marks = ["" if np.isnan(each) else each for each in np.where(again > 0, again, first).tolist()]
            kept[-1] = kept[-1]._replace(cells=Cells.of(kept[-1].cells.header, marks))
        else:
            kept.append(part)
    return kept


def _is_no_mark(part: Part, parts: list[Part]) -> bool:
    """Beside marks out of 100: a rank, a mark out of 4, a sum, or a KKM under some other name."""
    numbers = part.cells.numbers
    marks = [
        each.cells for each in parts if each.cells.distinct > 2 and 20 < np.median(each.cells.numbers) <= 100
    ]
    if len(numbers) < ENOUGH_PUPILS or not marks:
        return False
    is_constant = part.cells.distinct == 1 and len(numbers) >= ENOUGH_PUPILS
    return bool(
        numbers.max() <= 10 or np.median(numbers) > 100 or (is_constant and not is_part(" ".join(part.words)))
    )


def _is_final(part: str) -> bool:
    """Such as "Nilai Akhir" and "Rata-rata Rapor", but not "KKM Rapor"."""
    return bool(finality(part, "")) and not sums_up(re.sub(r"\b(rata|rerata|nilai|na|nr)\b", "", part))
