"""Which one column of a loan book is its outcome."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.credit.loan_headings import (
    counts_days_late,
    exclusion_of,
    hints_at_outcome,
    is_graded,
    is_vague,
    names_outcome,
    part_of_loan,
)
from bot.datasets.lookup import column_named
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.loan_rules import few_words, words_of
from bot.importing.files.classify.outcome_words import MEANINGS, Words
from bot.importing.files.classify.rules import Basis
from bot.reading import Role, unit_of
from core.data import Exclusion, Schema, Unit

# No column can be called these.
NO_COLUMN, ANOTHER = "-", "?"


def outcome_among(fields: list[FileField], answers: Answers, books: Sequence[Schema]) -> FileField | None:
    """A column that one of the chat's `books` has as a criterion is no reason to ask."""

    def is_new(field: FileField) -> bool:
        return not any(column_named(book, field.label) for book in books)

    open_to_choice = [field for field in fields if field.correctable]
    names = {
        name: field.label for field in open_to_choice for name in (*field.cells[0].header[-1:], field.label)
    }
    if answers.get(Topic.OUTCOME_COLUMN, among=[ANOTHER]):
        raise which_column(fields)
    # What was said of an earlier file does not hide an outcome that this one plainly has.
    plain = any(
        field.role is Role.OUTCOME and field.sure and field.why is not Basis.HEADING for field in fields
    )
    none = {NO_COLUMN: NO_COLUMN} if not plain or answers.is_fresh(Topic.OUTCOME_COLUMN, "") else {}
    if said := answers.named(Topic.OUTCOME_COLUMN, names | none):
        return next((replace(field, why=Basis.ANSWER) for field in fields if field.label == said), None)
    found = sorted(
        (field for field in reversed(fields) if field.role is Role.OUTCOME), key=_rank, reverse=True
    )
    if holding := _holding_answered_words([*found, *open_to_choice], answers, found):
        return holding
    if found and found[0].sure and not any(_rivals(found[0], other) for other in found[1:]):
        return found[0]
    doubted = [field for field in found if field.sure or is_new(field)]
    # The question about its words names the column, and offers the others.
    if len(doubted) == 1 and not is_vague(doubted[0].label) and doubted[0].why is Basis.HEADING:
        return doubted[0]
    others = [field for field in candidates(fields) if is_new(field)]
    if not doubted and not any(field.cells[0].distinct < field.cells[0].filled for field in others):
        return None
    raise which_column(fields, doubted)


def which_column(fields: list[FileField], first: Sequence[FileField] = ()) -> Question:
    options = {field.label: words_of(field.cells[0]) for field in (*first, *candidates(fields))}
    pairs = {
        label: tuple(map(words.written, sorted(words.counts)))
        for label, words in list(options.items())[:2]
        if words and len(words.counts) == 2 and not words.known_share
    }
    return Question(Topic.OUTCOME_COLUMN, options=(*options, NO_COLUMN), shortcuts=pairs)


def candidates(fields: list[FileField]) -> list[FileField]:
    """Those that have few enough words, the last first: that is where an outcome usually stands."""
    roles = (Role.VALUE, Role.OUTCOME, Role.DECISION, Role.CLASS, Role.UNUSED)
    found = [field for field in reversed(fields) if field.role in roles and few_words(field.cells[0])]
    found += [
        each for each in fields if counts_days_late(each.label) and each.cells[0].filled and each not in found
    ]
    found = [field for field in found if not _is_plainly_a_criterion(field)]
    return sorted(found, key=lambda field: (not hints_at_outcome(field.label), field.sure))


def _is_plainly_a_criterion(field: FileField) -> bool:
    measured = field.cells[0].distinct > 2 and (part_of_loan(field.label) or unit_of(field.label) is Unit.AGE)
    return bool(measured and field.cells[0].numeric) or exclusion_of(field.label) is Exclusion.PROTECTED


def _holding_answered_words(
    fields: list[FileField], answers: Answers, found: list[FileField]
) -> FileField | None:
    """`baik=Lunas` names the column too, if only one has that word."""
    said = {
        about
        for about in answers.abouts(Topic.OUTCOME)
        if answers.given.get(Topic.OUTCOME.of(about)) in MEANINGS
    }
    holding = {
        each.label: each for each in fields if (words := words_of(each.cells[0])) and said & set(words.counts)
    }
    return (
        next(iter(holding.values())) if len(holding) == 1 and not any(each.sure for each in found) else None
    )


def _rank(field: FileField) -> tuple[bool, ...]:
    words = Words(field.cells[0])
    worded = words.known_share >= 0.5
    return (
        field.why is Basis.ANSWER,
        field.sure,
        worded,
        # Timbang's own export.
        field.label == "hasil",
        words.of_repayment,
        len({word.good for word in map(words.known, words.counts) if word}) > 1,
        field.why is not Basis.CONTENTS,
        names_outcome(field.label),
        bool(words.counts),
        not (worded and is_graded(field.label) and field.cells[0].numeric),
    )


def _rivals(best: FileField, other: FileField) -> bool:
    """Whether the other has as good a claim, and says something else."""
    if best.why is Basis.ANSWER or best.label == "hasil" or not other.sure:
        return False
    ours, theirs = _codes(best), _codes(other)
    both = (ours >= 0) & (theirs >= 0)
    if Words(best.cells[0]).of_repayment and not Words(other.cells[0]).of_repayment and both.any():
        # Whoever was refused has no loan to repay, so that column would be about an earlier one.
        return bool((theirs[both] == 0).any()) and (theirs[both] == 0).sum() > 0.5 * (theirs == 0).sum()
    # One has the words and the other the heading, or both have only a heading.
    if other.why is Basis.HEADING and best.why is not Basis.BOTH and other.cells[0].filled:
        return not best.cells[0].determines(other.cells[0])
    agree = both.any() and (ours[both] == theirs[both]).all()
    return _rank(best) == _rank(other) and not agree and bool(other.cells[0].filled)


def _codes(field: FileField) -> np.ndarray:
    words = Words(field.cells[0])
    known = [int(word.good) if word else -1 for word in map(words.known, words.of_cells)]
    return np.array(known)[field.cells[0].codes]
