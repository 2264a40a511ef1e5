"""The columns of a loan book, and of a general table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from bot.credit.loan_headings import hints_at_outcome, names_outcome, part_of_loan
from bot.datasets.cells import sex_of
from bot.importing.files.answers import Answers
from bot.importing.files.classify import loan_rules
from bot.importing.files.classify.fields import (
    AS_CATEGORY,
    AS_NUMBER,
    IGNORE,
    FileField,
    corrected_role,
    correction,
    label_of,
    one_of_each,
    with_names,
)
from bot.importing.files.classify.outcome_column import outcome_among
from bot.importing.files.classify.outcome_words import Words
from bot.importing.files.classify.rules import Basis, Rule, Verdict, verdict_of
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.reshape.ticks import ticks_as_words
from bot.reading import OF_ONE_LOAN, Role, any_word, heading_key, key, read_number, unit_of, unused_name
from bot.reading.units import stated_unit
from core.credit.book import CreditSchema
from core.data import SEXES, Column, Exclusion, Kind, Schema, Unit, limits

_OWN_RESULTS = {"peluang", "suara", "alasan"}
_UNDECIDED = {"belum pasti", "undecided"}
_FEW_VALUES = 12
_AT_THE_START = any_word("awal, semula, original, initial")
_CODE = any_word("kode, kd, code, id, sandi")
# Such as ">3" or "< 1 tahun", among plain numbers.
_BOUND = re.compile(r".*[0-9].*")


def general_fields(sheet: Sheet, answers: Answers) -> list[FileField]:
    fields, verdicts = _classified(sheet, loan_rules.OF_ANY_TABLE, answers)
    return one_of_each(
        [_with_column(each, verdicts[each.label], answers, lends=False) for each in fields], Kind.GENERAL
    )


def loan_books(sheets: Sequence[Sheet], answers: Answers, books: Sequence[Schema]) -> list[list[FileField]]:
    """The widest sheet settles the outcome. One that has only its criteria lists applicants."""
    widest = max(sheets, key=lambda sheet: len(sheet.columns))
    first = _loan_fields(widest, answers, books)
    own = CreditSchema(tuple(field.column for field in first if field.column))
    return [first if sheet is widest else _loan_fields(sheet, answers, [*books, own]) for sheet in sheets]


def _loan_fields(sheet: Sheet, answers: Answers, books: Sequence[Schema]) -> list[FileField]:
    fields, verdicts = _classified(_with_officers(ticks_as_words(sheet)), loan_rules.RULES, answers)
    fields = _without_own_results(fields)
    verdicts |= dict.fromkeys(
        _running_figures(fields), Verdict(Role.VALUE, Basis.BOTH, left_out=Exclusion.AFTER_LOAN)
    )
    outcome = outcome_among([each for each in fields if each.role is not Role.RECOMMENDATION], answers, books)
    for index, field in enumerate(fields):
        if outcome and field.label == outcome.label:
            fields[index] = replace(outcome, role=Role.OUTCOME)
        elif field.role is Role.OUTCOME:
            verdict = verdicts[field.label] = _runner_up(field, outcome)
            fields[index] = replace(field, role=verdict.role, why=verdict.why, sure=verdict.sure)
    return one_of_each(
        [_with_column(each, verdicts[each.label], answers, lends=True) for each in fields], Kind.CUSTOMERS
    )


def _with_officers(sheet: Sheet) -> Sheet:
    """With no decisions beside it, "Petugas" is who looks after the loan."""
    author = sheet.with_role(Role.DECISION_AUTHOR)
    if author is None or sheet.with_role(Role.DECISION):
        return sheet
    return replace(
        sheet, columns=[replace(each, header=("AO",)) if each is author else each for each in sheet.columns]
    )


def _classified(
    sheet: Sheet, rules: Sequence[Rule[Cells]], answers: Answers
) -> tuple[list[FileField], dict[str, Verdict]]:
    fields, verdicts = [], dict[str, Verdict]()
    for index, cells in enumerate(sheet.columns):
        cells = cells.with_crosses_as_words()
        label, verdict = unused_name(label_of(cells, index), verdicts), verdict_of(rules, cells)
        field = FileField(label, verdict.role, (cells,), why=verdict.why, sure=verdict.sure)
        if said := correction(answers, field):
            role = corrected_role(said, Role.VALUE if field.role is Role.OUTCOME else field.role)
            field = replace(field, role=role, why=Basis.ANSWER, sure=True)
        fields.append(field)
        verdicts[label] = verdict
    return with_names(fields, Role.VALUE), verdicts


def _running_figures(fields: list[FileField]) -> Iterator[str]:
    """Beside "Tenor Awal", a "Tenor" that is often less and never more is what is left of it."""
    figures = [
        (each, part) for each in fields if each.cells[0].numeric and (part := part_of_loan(each.label))
    ]
    for (first, part), (other, same) in permutations(figures, 2):
        if part is same and _AT_THE_START.search(heading_key(first.label)):
            left = other.cells[0].rough_numbers() - first.cells[0].rough_numbers()
            yield from [other.label] if (left < 0).mean() > 0.2 and not (left > 0).any() else []


def _runner_up(field: FileField, outcome: FileField | None) -> Verdict:
    """A column that looked like the outcome, and is not."""
    words, ours = Words(field.cells[0]), Words(outcome.cells[0]) if outcome else None
    decided = ours is not None and ours.of_decisions
    if words.of_decisions and hints_at_outcome(field.label) and not decided:
        return Verdict(Role.DECISION, Basis.CONTENTS)
    # What an officer saw when deciding came before any loan.
    if words.of_repayment and decided:
        return Verdict(Role.VALUE, Basis.CONTENTS)
    verdict = verdict_of((loan_rules.without_a_heading, *loan_rules.OF_CRITERIA), field.cells[0])
    if not ours or verdict.role is not Role.VALUE or verdict.left_out:
        return verdict
    of_this_loan = names_outcome(field.label) and OF_ONE_LOAN.search(heading_key(field.label)) and not decided
    if field.sure and (words.of_repayment or of_this_loan):
        return Verdict(Role.VALUE, Basis.BOTH, left_out=Exclusion.AFTER_LOAN)
    # A second outcome is no criterion until the user says that it came first.
    restates = (field.sure and bool(words.counts)) or (
        len(words.counts) > 1 and words.cells.determines(ours.cells)
    )
    return Verdict(Role.VALUE, Basis.BOTH, left_out=Exclusion.GIVEAWAY) if restates else verdict


def _without_own_results(fields: list[FileField]) -> list[FileField]:
    """The columns of `/ekspor kredit`, which must never come back as history."""
    names = {key(field.label): field for field in fields}
    verdicts = names.get("keputusan")
    undecided = verdicts and _UNDECIDED & set(map(key, verdicts.cells[0].texts[: loan_rules.FEW_WORDS]))
    if not (undecided or (verdicts and {"peluang", "suara"} & set(names)) or set(names) >= _OWN_RESULTS):
        return fields
    ours = {*_OWN_RESULTS, "keputusan"}
    return [
        field.left_out(Role.RECOMMENDATION)
        if key(field.label) in ours and field.why is not Basis.ANSWER
        else field
        for field in fields
    ]


def _with_column(field: FileField, verdict: Verdict, answers: Answers, *, lends: bool) -> FileField:
    if field.role is not Role.VALUE:
        return field
    cells, said = field.cells[0], correction(answers, field)
    unit = unit_of(field.label) if lends else Unit.PLAIN
    left_out = Exclusion.SWITCHED_OFF if said == IGNORE else None if said else verdict.left_out
    if said == AS_NUMBER or (said != AS_CATEGORY and _is_numbers(cells, unit)):
        # A sex has two values; "JK" over 12, 24, 36 and 48 is short for something else.
        if unit is Unit.SEX and cells.distinct > 3 and not said:
            left_out = None
        return replace(field, column=Column(field.label, 0, None, _unit(cells, unit), left_out))
    is_sex = unit is Unit.SEX and (cells.share(sex_of) >= 0.5 or not cells.filled)
    return replace(
        field,
        column=Column(field.label, 0, SEXES if is_sex else (), Unit.SEX if is_sex else Unit.PLAIN, left_out),
    )


def _is_numbers(cells: Cells, unit: Unit) -> bool:
    if not cells.filled:
        return unit is not Unit.SEX
    # "Kode Sektor" has no order.
    if (
        cells.distinct > 2
        and _CODE.search(heading_key(cells.label))
        and 4 * cells.distinct <= min(cells.filled, 4 * limits.LEVELS)
    ):
        return False
    # As a category, a few numbers and a frequent ">3" lose nothing.
    bounds = (
        word for word, count in cells.sample if count > 2 and _BOUND.fullmatch(word) and not read_number(word)
    )
    if cells.distinct <= _FEW_VALUES and any(bounds):
        return False
    one_odd = cells.counts[cells.odd].sum() == 1 and cells.is_number.sum() > 1
    return bool(cells.numeric or one_odd or (unit in (Unit.AGE, Unit.MONEY) and cells.number_share >= 0.5))


def _unit(cells: Cells, by_heading: Unit) -> Unit:
    numbers = cells.numbers
    # Ages coded as 1, 2, 3, or scaled by a script, are no years.
    if by_heading is Unit.AGE and not (
        (len(numbers) > 1 and np.median(numbers) < 10) or (len(numbers) > 5 and np.median(numbers) > 100)
    ):
        return Unit.AGE
    is_money = by_heading is Unit.MONEY and not (len(numbers) and numbers.max() < 1000)
    written = (each for each in (stated_unit(cells.label), cells.unit) if each is not Unit.PLAIN)
    return next(written, Unit.MONEY if is_money else Unit.PLAIN)
