"""The buttons under a preview, and the screens on which a reading is corrected."""

from collections.abc import Sequence

from bot.datasets import dataset_words
from bot.datasets.kinds import DESCRIBED
from bot.importing import import_words as say
from bot.importing import question_words
from bot.importing.files.answers import SAME, YES, Question, Topic
from bot.importing.files.classify.fields import AS_CATEGORY, AS_MAJOR, AS_NUMBER, IGNORE, USE, FileField
from bot.importing.files.classify.outcome_column import NO_COLUMN, candidates
from bot.importing.files.classify.outcome_words import DECISION, MEANINGS, REPAYMENT, in_order
from bot.importing.files.reading import Plan, Reading
from bot.importing.moves import (
    CANCEL,
    COLUMN,
    COLUMNS,
    NEW_DATASET,
    OUTCOME,
    SAVE,
    TARGET,
    WORDS,
    Choices,
    Move,
)
from bot.importing.questions import sorting
from bot.majors import major_words
from bot.reading import Role, key
from bot.school.arranging import MOST_CLASSES
from bot.ui import common_words, in_rows, shortened
from core.data import Exclusion, Kind
from storage.datasets import Dataset

_PAGE = 30
_MOST_OFFERED = 3


def of_preview(reading: Reading, plan: Plan, target: Dataset) -> Choices:
    worth_saving = plan.rows.put or (plan.table and plan.schema != target.schema)
    save = [(say.save_button(), Move(SAVE))] if worth_saving else []
    same = [(say.same_people_button(), Move("", Topic.NAMESAKES, "", SAME))] if plan.rows.namesakes else []
    known = [
        [(say.use_button(shortened(field.label, 24)), Move("", Topic.COLUMN, key(field.label), USE))]
        for field in giving_away(reading, plan)[:_MOST_OFFERED]
    ]
    return [[*save, (common_words.cancel_button(), Move(CANCEL))], *ways_on(reading), same, *known]


def giving_away(reading: Reading, plan: Plan) -> list[FileField]:
    columns = ((field, field.column_in(plan.schema)) for field in reading.fields)
    return [field for field, column in columns if column and column.left_out is Exclusion.GIVEAWAY]


def ways_on(reading: Reading) -> Choices:
    labels = {Kind.CUSTOMERS: say.outcome_button, Kind.GENERAL: say.class_column}
    outcome = [(labels[reading.kind](), Move(OUTCOME))] if reading.kind in labels else []
    # With no outcome, a table of customers is as likely to be a study's.
    if reading.kind is Kind.CUSTOMERS and not reading.outcome:
        general = say.as_kind_button(DESCRIBED[Kind.GENERAL].words.name())
        outcome.append((general, Move("", Topic.KIND, "", Kind.GENERAL)))
    afresh = [(say.afresh_button(), Move("", Topic.AFRESH, "", YES))] if reading.answers.used else []
    corrections = [(say.columns_button(), Move(COLUMNS, about="0")), (say.target_button(), Move(TARGET))]
    return [corrections, *in_rows([*outcome, *afresh])]


def correcting(
    move: Move, reading: Reading, majors: Sequence[str], everything: list[Dataset]
) -> tuple[str, Choices]:
    back = [(common_words.back_button(), Move(""))]
    if move.screen == COLUMNS:
        labels, start = [field.label for field in reading.fields if field.correctable], int(move.about)
        columns = [
            (shortened(label, 20), Move(COLUMN, about=label)) for label in labels[start : start + _PAGE]
        ]
        more = [("▶", Move(COLUMNS, about=str(start + _PAGE)))] if start + _PAGE < len(labels) else []
        return say.which_column(), [*in_rows(columns, 3), [*back, *more]]
    if move.screen == TARGET:
        text, moves = say.which_dataset(), _targets(reading, everything)
    elif move.screen == OUTCOME and reading.kind is Kind.GENERAL:
        text, moves = say.which_class_column(), _classes(reading)
    elif move.screen == OUTCOME:
        text, moves = question_words.which_outcome(), _outcomes(reading)
    elif move.screen == WORDS and reading.outcomes:
        found = reading.outcomes[0]
        question = Question(
            Topic.OUTCOME,
            found.words.cells.label,
            MEANINGS,
            guesses={
                found.words.written(word): found.meanings[word]
                for word in sorted(found.meanings, key=in_order)
            },
        )
        text, moves = sorting(question, reading.answers, WORDS)
    else:
        whys = (field.why.name for field in reading.fields if field.label == move.about)
        text, moves = (
            say.how_to_read(move.about, next(whys, "")),
            list(in_rows(_uses(reading.kind, move.about, majors))),
        )
    return text, [*moves, back]


def _targets(reading: Reading, everything: list[Dataset]) -> Choices:
    places = [(shortened(each.name, 30), str(each.id)) for each in everything if each.kind is reading.kind][
        :_PAGE
    ]
    targets = [
        (label, Move("", Topic.TARGET, "", place))
        for label, place in [(dataset_words.new_button(), NEW_DATASET), *places]
    ]
    kinds = [
        (say.as_kind_button(DESCRIBED[kind].words.name()), Move("", Topic.KIND, "", kind))
        for kind in Kind
        if kind is not reading.kind
    ]
    sheets = [
        (say.as_sheet_button(shortened(name, 30)), Move("", Topic.SHEET, "", name))
        for name in reading.passed_over[:_PAGE]
    ]
    return [*in_rows(targets), *in_rows(kinds, 1), *in_rows(sheets)]


def _outcomes(reading: Reading) -> Choices:
    others = [field.label for field in candidates(reading.fields) if field.role is not Role.OUTCOME][:_PAGE]
    columns = [(shortened(label, 24), Move("", Topic.OUTCOME_COLUMN, "", label)) for label in others]
    none = [(question_words.no_outcome_button(), Move("", Topic.OUTCOME_COLUMN, "", NO_COLUMN))]
    if not reading.outcome:
        return [*in_rows(columns), none]
    label, repayment = reading.outcomes[0].words.cells.label, reading.outcome.repayment
    meaning = Move("", Topic.MEANING, key(label), DECISION if repayment else REPAYMENT)
    own = [
        [(say.sort_button(shortened(label, 24)), Move(WORDS))],
        [(say.meaning_button(repayment=not repayment), meaning)],
    ]
    return [*own, *in_rows(columns), none]


def _classes(reading: Reading) -> Choices:
    labels = [
        each.label
        for each in reversed(reading.fields)
        if each.column and 2 <= each.cells[0].distinct <= MOST_CLASSES
    ]
    columns = [(shortened(label, 24), Move("", Topic.OUTCOME_COLUMN, "", label)) for label in labels[:_PAGE]]
    return [*in_rows(columns), [(say.no_class_button(), Move("", Topic.OUTCOME_COLUMN, "", NO_COLUMN))]]


def _uses(kind: Kind, label: str, majors: Sequence[str]) -> list[tuple[str, Move]]:
    if DESCRIBED[kind].of_subjects:
        values = [
            *((major, AS_MAJOR + major) for major in majors),
            (major_words.for_no_major(), AS_MAJOR),
            *([(say.own_major_button(), AS_MAJOR + label)] if label not in majors else []),
        ]
    else:
        values = [
            (say.numbers_label(), AS_NUMBER),
            (say.categories_label(), AS_CATEGORY),
            (say.ignore_button(), IGNORE),
        ]
    own = [
        role
        for role in (Role.OUTCOME, Role.INTEREST)
        if any(each.role is role for each in DESCRIBED[kind].fields)
    ]
    roles = [(say.role(role, kind), role.value) for role in (*own, Role.NAME, Role.CLASS, Role.REFERENCE)]
    # In a table to classify, "Kelas" is what is predicted and no school's class.
    roles = [
        (text, Role.OUTCOME if kind is Kind.GENERAL and use == Role.CLASS else use) for text, use in roles
    ]
    return [
        (
            text,
            Move("", Topic.OUTCOME_COLUMN, "", label)
            if use == Role.OUTCOME
            else Move("", Topic.COLUMN, key(label), use),
        )
        for text, use in (*values, *roles, (say.skip_column_button(), Role.UNUSED))
    ]
