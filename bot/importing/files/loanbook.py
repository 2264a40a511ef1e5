"""The columns of a loan book: criteria, and the outcome with its words. Also those of a general table."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bot.credit.loan_headings import exclusion_of, is_graded, names_outcome, tells_of_the_past
from bot.credit.outcomes import DECIDED, REPAID, Word, is_open, is_watched, normal, outcome_word, own_words
from bot.datasets.cells import sex_of
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.columns import (
    AS_CATEGORY,
    AS_NUMBER,
    FileField,
    corrected_role,
    correction,
    identifies,
    is_numeric,
    label_of,
    looks_like_names,
    one_of_each,
    plain_role,
)
from bot.importing.files.draft import Cells, Sheet
from bot.reading import Role, any_word, is_blank, key, unit_of, unused_name
from bot.reading.units import stated_unit
from core.credit.book import Outcome
from core.data import SEXES, Column, Exclusion, Kind, Unit

GOOD, BAD, NO_OUTCOME = "good", "bad", "none"
_OWN_RESULTS = {"peluang", "suara", "alasan"}
# Free text, often written after the loan, and no place to learn from.
_REMARKS = {"catatan", "keterangan", "ket", "remarks", "remark", "notes", "note", "comment", "comments"}
_UNDECIDED = {"belum pasti", "undecided"}
_DECIDES = any_word("keputusan, decision, kelayakan, layak, approved, diterima, pengajuan")
_GRADES = {
    word: f"kol {grade}"
    for grade, short in enumerate(("l", "dpk", "kl", "d", "m"), 1)
    for word in (str(grade), short)
}
_MOST_QUESTIONS = 4
_FEW_WORDS = 30
_ROLES = {
    Kind.CUSTOMERS: set(Role) - {Role.INTEREST},
    Kind.GENERAL: {Role.NUMBER, Role.NAME, Role.REFERENCE, Role.PRIVATE, Role.IDENTIFIER, Role.DATE},
}


@dataclass(frozen=True)
class Outcomes:
    # For each distinct cell: 1 good, 0 bad, -1 none yet, -2 not understood.
    codes: NDArray[np.int8]
    # None if no row has an outcome.
    words: Outcome | None


def value_fields(sheet: Sheet, kind: Kind, answers: Answers) -> list[FileField]:
    fields: list[FileField] = []
    for index, cells in enumerate(sheet.columns):
        role = plain_role(cells) if plain_role(cells) in _ROLES[kind] else Role.VALUE
        label = unused_name(label_of(cells, index), (field.label for field in fields))
        fields.append(
            FileField(label, role if cells.header else Role.UNUSED, (cells.with_crosses_as_words(),))
        )
    if kind is Kind.CUSTOMERS:
        fields = _with_outcome(_ticks_as_words(_without_own_results(fields)))
    has_names = any(field.role is Role.NAME for field in fields)
    for index, field in enumerate(fields):
        role = field.role
        if role is Role.VALUE and identifies(field.cells[0]):
            role = Role.NAME if not has_names and looks_like_names(field.cells[0]) else Role.IDENTIFIER
            has_names |= role is Role.NAME
        if role is Role.VALUE and kind is Kind.CUSTOMERS and key(field.label) in _REMARKS:
            role = Role.UNUSED
        role = corrected_role(answers, field.label, role)
        column = _column(field, kind, correction(answers, field.label)) if role is Role.VALUE else None
        fields[index] = replace(field, role=role, column=column)
    return one_of_each(fields, kind, answers)


def outcome_share(cells: Cells) -> float:
    """How much of the column is written in outcomes' words."""
    if len(cells.texts) > _FEW_WORDS:
        return 0.0
    counts = {word: count for word, count in _counted(cells).items() if not is_open(word)}
    known = sum(count for word, count in counts.items() if outcome_word(word) or is_watched(word))
    return known / max(sum(counts.values()), 1)


def read_outcomes(cells: Cells, answers: Answers) -> Outcomes:
    counts = _counted(cells)
    unknown = [word for word in counts if not is_open(word) and not outcome_word(word)]
    known = {word: meaning for word in counts if (meaning := outcome_word(word))}
    pair = REPAID if not _DECIDES.search(key(cells.label)) else DECIDED
    if known:
        pair = own_words(Counter({meaning: counts[word] for word, meaning in known.items()}))
    if len(unknown) == 2 and not known:
        good = answers.need(Question(Topic.OUTCOME, cells.label, tuple(sorted(unknown))))
        known = {word: Word(word == good, pair) for word in unknown}
    else:
        for word in unknown if len(unknown) <= _MOST_QUESTIONS else filter(is_watched, unknown):
            answer = answers.need(Question(Topic.OUTCOME, word, (GOOD, BAD, NO_OUTCOME), cells.label))
            counts[word] *= answer != NO_OUTCOME
            known |= {word: Word(answer == GOOD, pair)} if counts[word] else {}

    def code(word: str) -> int:
        if word in known:
            # In a book of repayments, a row that was only approved or refused has no outcome.
            return int(known[word].good) if known[word].pair.repayment == pair.repayment else -1
        return -1 if is_open(word) or not counts[word] else -2

    return Outcomes(np.array(list(map(code, _spelled(cells))), dtype=np.int8), pair if known else None)


def _spelled(cells: Cells) -> list[str]:
    grades = _GRADES if is_graded(cells.label) else {}
    return [normal(grades.get(key(word), word)) for word in cells.words]


def _counted(cells: Cells) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, count in zip(_spelled(cells), cells.counts.tolist(), strict=True):
        counts[word] += count
    return counts


def _without_own_results(fields: list[FileField]) -> list[FileField]:
    """The columns of `/ekspor kredit`, which must never come back as history."""
    names = {key(field.label): field for field in fields}
    verdicts = names.get("keputusan")
    undecided = verdicts and _UNDECIDED & set(map(key, verdicts.cells[0].texts[:_FEW_WORDS]))
    if not (undecided or (verdicts and {"peluang", "suara"} & set(names)) or set(names) >= _OWN_RESULTS):
        return fields
    ours = {*_OWN_RESULTS, "keputusan"}
    return [field.left_out(Role.RECOMMENDATION) if key(field.label) in ours else field for field in fields]


def _ticks_as_words(fields: list[FileField]) -> list[FileField]:
    """A tick under Lancar or under Macet is one outcome column."""
    ticked = [
        each
        for each in fields
        if each.cells[0].header and outcome_word(each.cells[0].header[-1]) and len(each.cells[0].texts) <= 3
    ]
    if len(ticked) < 2:
        return fields
    marks = [
        ["" if is_blank(word) or word == "0" else each.cells[0].header[-1] for word in each.cells[0].by_row()]
        for each in ticked
    ]
    outcomes = Cells.of(("hasil",), [" ".join(filter(None, row)) for row in zip(*marks, strict=True)])
    return [
        *(each for each in fields if each not in ticked),
        FileField(" / ".join(each.label for each in ticked), Role.VALUE, (outcomes,)),
    ]


def _with_outcome(fields: list[FileField]) -> list[FileField]:
    def rank(field: FileField) -> tuple[bool, bool, bool, int]:
        words = _counted(field.cells[0]) if len(field.cells[0].texts) <= _FEW_WORDS else Counter()
        meanings = [meaning for meaning in map(outcome_word, words) if meaning]
        worded = outcome_share(field.cells[0]) >= 0.5
        repayment = any(meaning.pair.repayment for meaning in meanings)
        return worded, names_outcome(field.label), repayment, field.cells[0].filled

    def could_be(field: FileField) -> bool:
        cells = field.cells[0]
        if field.role not in (Role.VALUE, Role.CLASS) or tells_of_the_past(field.label):
            return False
        if outcome_share(cells) >= 0.5:
            # "Baik" also describes a house or a character.
            return names_outcome(field.label) or not {"baik", "good"} & set(_counted(cells))
        few = (
            len(cells.texts) <= _FEW_WORDS
            and len([word for word in _counted(cells) if not is_open(word)]) <= 2
        )
        # A "status" of two words is more often marital than an outcome.
        vague = (
            key(field.label) in ("status", "keterangan", "ket", "kelas")
            and cells.number_share < 1
            and cells.filled
        )
        return (
            names_outcome(field.label)
            and (outcome_share(cells) > 0 or not vague)
            and (few or key(field.label) == "hasil")
        )

    candidates = sorted(filter(could_be, reversed(fields)), key=rank, reverse=True)
    if not candidates:
        return fields
    outcome, *others = candidates
    decisions = [field for field in others if rank(outcome)[2] and rank(field)[0] and not rank(field)[2]]
    roles = {id(outcome): Role.OUTCOME} | {id(field): Role.DECISION for field in decisions}
    return [replace(field, role=roles.get(id(field), field.role)) for field in fields]


def _column(field: FileField, kind: Kind, said: str) -> Column:
    cells = field.cells[0]
    unit = unit_of(field.label) if kind is Kind.CUSTOMERS else Unit.PLAIN
    left_out = exclusion_of(field.label) if kind is Kind.CUSTOMERS else None
    # A second column in the words of repayment tells how this same loan is going.
    repays = outcome_share(cells) > 0 and {"lancar", "lunas"} & set(_counted(cells))
    if kind is Kind.CUSTOMERS and repays and not tells_of_the_past(field.label):
        left_out = Exclusion.AFTER_LOAN
    expected = unit in (Unit.AGE, Unit.MONEY) and cells.number_share >= 0.5
    if said == AS_NUMBER or (
        said != AS_CATEGORY and (is_numeric(cells) or expected) and (cells.filled or unit is not Unit.SEX)
    ):
        numbers = np.fmax(*cells.readings)[cells.is_number]
        if unit is Unit.SEX or (unit is Unit.MONEY and len(numbers) and numbers.max() < 1000):
            unit = Unit.PLAIN
        # Ages coded as 1, 2, 3 are groups, not years.
        if unit is Unit.AGE and len(numbers) > 1 and numbers.max() < 10:
            unit = Unit.PLAIN
        # A sex has two values; "JK" over 12, 24, 36 and 48 is short for something else.
        if unit_of(field.label) is Unit.SEX and len(numbers) > 3:
            left_out = None
        written = (each for each in (stated_unit(field.label), cells.unit) if each is not Unit.PLAIN)
        return Column(field.label, 0, None, unit if unit is Unit.AGE else next(written, unit), left_out)
    words = zip(cells.words, cells.counts.tolist(), strict=True)
    if unit is Unit.SEX and sum(count for word, count in words if sex_of(word)) >= 0.5 * cells.filled:
        return Column(field.label, 0, SEXES, Unit.SEX, left_out)
    return Column(field.label, 0, (), Unit.PLAIN, left_out)
