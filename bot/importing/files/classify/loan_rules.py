"""What one column of a loan book is."""

import numpy as np

from bot.credit import loan_headings as headings
from bot.credit.outcomes import is_watched
from bot.importing.files.classify.outcome_words import Words
from bot.importing.files.classify.rules import Basis, Rule, Verdict
from bot.importing.files.column import Cells
from bot.reading import REMARKS, Role, any_word, heading_key, key
from core.data import Exclusion

# An outcome has no more distinct words than this, unless the user chooses it.
FEW_WORDS = 30
_HIGHEST_GRADE = 100
_FEW_UNKNOWN_WORDS = 12
_ENOUGH_TO_TELL, _FEWEST_FROM_ONE = 30, 10
_HOW_IT_WAS_PAID = any_word(
    "lancar, lunas, macet, menunggak, terlambat, telat, tepat waktu, on time, overdue"
)


def words_of(cells: Cells) -> Words | None:
    return Words(cells) if len(cells.texts) <= FEW_WORDS and not cells.withheld else None


def few_words(cells: Cells) -> bool:
    """Whether it could be sorted into good and bad."""
    words = words_of(cells)
    most = min(_FEW_UNKNOWN_WORDS, max(5, cells.filled // 3))
    return words is not None and 2 <= len(words.counts) <= most


def withheld(cells: Cells) -> Verdict | None:
    return Verdict(cells.role, Basis.BOTH) if cells.withheld else None


def who_it_is(cells: Cells) -> Verdict | None:
    return (
        Verdict(cells.role, Basis.HEADING) if cells.role in (Role.NUMBER, Role.NAME, Role.REFERENCE) else None
    )


def running_number(cells: Cells) -> Verdict | None:
    from_one = (
        cells.numeric
        and bool(cells.filled)
        and cells.numbers[0] == 1
        and not headings.is_asked_of_applicants(cells.label)
    )
    fewest = 3 if not cells.header else _FEWEST_FROM_ONE if from_one else _ENOUGH_TO_TELL
    counts_up = cells.filled >= fewest and cells.counts_up
    return Verdict(Role.IDENTIFIER, Basis.CONTENTS) if counts_up else None


def without_a_heading(cells: Cells) -> Verdict | None:
    return None if cells.header else Verdict(Role.UNUSED, Basis.HEADING)


def recorded_decision(cells: Cells) -> Verdict | None:
    recorded = cells.role in (
        Role.DECISION,
        Role.DECISION_DATE,
        Role.DECISION_AUTHOR,
        Role.DECISION_CHANCE,
        Role.RECOMMENDATION,
    )
    return Verdict(cells.role, Basis.HEADING) if recorded else None


def protected(cells: Cells) -> Verdict | None:
    is_protected = headings.exclusion_of(cells.label) is Exclusion.PROTECTED
    return Verdict(Role.VALUE, Basis.HEADING, left_out=Exclusion.PROTECTED) if is_protected else None


def another_models_prediction(cells: Cells) -> Verdict | None:
    predicted = headings.is_prediction(cells.label)
    return Verdict(Role.VALUE, Basis.HEADING, left_out=Exclusion.GIVEAWAY) if predicted else None


def outcome_in_known_words(cells: Cells) -> Verdict | None:
    """ "Baik" also describes a house, and "Lancar" a business."""
    words = words_of(cells)
    if not words or words.known_share < 0.5:
        return None
    if any(map(headings.hints_at_outcome, (cells.label, *cells.header[-1:]))):
        return Verdict(Role.OUTCOME, Basis.BOTH)
    if headings.is_asked_of_applicants(cells.label) and not headings.part_of_loan(cells.label):
        return Verdict(Role.VALUE, Basis.HEADING)
    return Verdict(Role.OUTCOME, Basis.CONTENTS, sure=not {"baik", "good"} & set(words.counts))


def outcome_by_its_heading(cells: Cells) -> Verdict | None:
    name, words = cells.header[-1] if cells.header else "", words_of(cells)
    # "Approved Amount" is a sum.
    is_sum = bool(cells.filled) and cells.numeric and np.median(cells.numbers) > _HIGHEST_GRADE
    if not words or is_sum or not headings.hints_at_outcome(name):
        return None
    # An export or a template has the column before anyone has an outcome.
    settled = [word for word in words.counts if not words.is_open(word)]
    if (
        key(name) == "hasil"
        or not cells.filled
        or (headings.names_outcome(name) and not headings.is_vague(name) and len(settled) < 2)
    ):
        return Verdict(Role.OUTCOME, Basis.HEADING) if len(settled) <= _FEW_UNKNOWN_WORDS else None
    if not few_words(cells) or (
        headings.is_vague(name) and all(map(headings.is_asked_of_applicants, settled))
    ):
        return None
    plainly = headings.names_outcome(name) or (len(settled) == 2 and headings.yes_is_good(name) is not None)
    return Verdict(
        Role.OUTCOME,
        Basis.HEADING,
        sure=plainly and (not headings.is_vague(name) or words.known_share > 0 or set(settled) == {"0", "1"}),
    )


def school_class(cells: Cells) -> Verdict | None:
    return Verdict(Role.CLASS, Basis.HEADING) if cells.role is Role.CLASS else None


def short_remarks(cells: Cells) -> Verdict | None:
    """They are often written after the loan."""
    is_remark = REMARKS.search(heading_key(cells.label)) and not headings.is_asked_of_applicants(cells.label)
    return Verdict(Role.UNUSED, Basis.HEADING) if is_remark else None


def after_the_loan(cells: Cells) -> Verdict | None:
    later = headings.exclusion_of(cells.label) is Exclusion.AFTER_LOAN
    return Verdict(Role.VALUE, Basis.HEADING, left_out=Exclusion.AFTER_LOAN) if later else None


def how_it_was_paid(cells: Cells) -> Verdict | None:
    told = (
        not cells.numeric
        and cells.share(lambda word: _HOW_IT_WAS_PAID.search(key(word)) or is_watched(word)) > 0.3
    )
    of_loan = not headings.is_asked_of_applicants(cells.label) or headings.part_of_loan(cells.label)
    return Verdict(Role.VALUE, Basis.CONTENTS, left_out=Exclusion.AFTER_LOAN) if told and of_loan else None


def asked_of_applicants(cells: Cells) -> Verdict | None:
    known = headings.is_asked_of_applicants(cells.label) and not headings.hints_at_outcome(cells.label)
    return Verdict(Role.VALUE, Basis.HEADING) if known else None


OF_ANY_TABLE: tuple[Rule[Cells], ...] = (withheld, who_it_is, running_number, without_a_heading)
OF_CRITERIA: tuple[Rule[Cells], ...] = (
    school_class,
    short_remarks,
    after_the_loan,
    how_it_was_paid,
    asked_of_applicants,
)
RULES: tuple[Rule[Cells], ...] = (
    withheld,
    who_it_is,
    running_number,
    recorded_decision,
    protected,
    another_models_prediction,
    outcome_in_known_words,
    outcome_by_its_heading,
    without_a_heading,
    *OF_CRITERIA,
)
