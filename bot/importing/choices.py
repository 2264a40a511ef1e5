"""The buttons of an import: answers to its questions, and corrections to its preview."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.datasets import dataset_words
from bot.datasets.kinds import DESCRIBED
from bot.importing import import_words as say
from bot.importing.files.answers import Question, Topic
from bot.importing.files.columns import AS_CATEGORY, AS_MAJOR, AS_NUMBER
from bot.importing.files.reading import ALL_SHEETS, Plan, Reading
from bot.majors import major_words
from bot.reading import Role, key
from bot.ui import common_words, in_rows, number, shortened, unit_words
from core.data import Kind, Unit
from core.majors.ledger import PupilSchema
from storage.datasets import Dataset

SAVE, CANCEL, NEW_DATASET = "save", "cancel", "new"
_COLUMNS, _COLUMN, _TARGET = "columns", "column", "target"
ASKED = set(Topic) - {Topic.COLUMN, Topic.TARGET, Topic.NAMESAKES}
_PAGE = 30


class Move(NamedTuple):
    """What a button does: record an answer, if it has a topic, and go to a screen; the preview if none."""

    screen: str
    topic: str = ""
    about: str = ""
    answer: str = ""


Choices = list[Sequence[tuple[str, Move]]]


def asking(question: Question, current: Callable[[Kind], Dataset], *, private: bool) -> tuple[str, Choices]:
    """Unless `private`, no cell of the file is quoted."""
    options = list(question.options)
    match question.topic:
        case Topic.SHEET:
            options = [*options[:-1][: 2 * _PAGE], options[-1]]
            text = say.which_sheet(same_people=ALL_SHEETS not in options)
            labels = [say.all_sheets_button() if each == ALL_SHEETS else each for each in options]
        case Topic.KIND:
            text, labels = say.which_kind(), [DESCRIBED[kind].words.name() for kind in Kind]
        case Topic.HEADER:
            text = say.ask_header(len(options), question.example if private else "")
            labels = options = _likely_headers(question.options, current)
        case Topic.DECIMALS:
            text = say.which_decimal(question.about, question.example if private else "1.500")
            labels = list(say.decimal_buttons())
        case Topic.STORED_UNIT:
            text = say.which_is_stored(question.about)
            labels = [unit_words.button(Unit(each)) for each in options]
        case Topic.FILE_UNIT:
            text = say.which_in_file(question.about, number(float(question.example), 4) if private else "")
            labels = [
                unit_words.button(Unit(each)) if each.isalpha() else say.factor_button(float(each))
                for each in options
            ]
        case _ if len(options) == 2:
            text = say.which_is_good(question.about, *options)
            labels = [say.is_good_button(*options), say.is_good_button(*reversed(options))]
        case _:
            text, labels = say.what_outcome(question.about, question.example), list(say.outcome_buttons())
    answers = [
        (shortened(label, 60), Move("", question.topic, question.about, option))
        for label, option in zip(labels, options, strict=True)
    ]
    return text, [
        *in_rows(answers, 2 if question.topic is Topic.SHEET else 1),
        [(common_words.cancel_button(), Move(CANCEL))],
    ]


def of_preview(plan: Plan, target: Dataset) -> Choices:
    worth_saving = plan.rows.put or (plan.table and plan.schema != target.schema)
    save = [(say.save_button(), Move(SAVE))] if worth_saving else []
    same = [(say.same_people_button(), Move("", Topic.NAMESAKES, "", "same"))] if plan.rows.namesakes else []
    corrections = [(say.columns_button(), Move(_COLUMNS, about="0")), (say.target_button(), Move(_TARGET))]
    return [[*save, (common_words.cancel_button(), Move(CANCEL))], corrections, same]


def correcting(move: Move, reading: Reading, plan: Plan, everything: list[Dataset]) -> tuple[str, Choices]:
    back = [(common_words.back_button(), Move(""))]
    if move.screen == _TARGET:
        places = [
            (shortened(each.name, 30), str(each.id)) for each in everything if each.kind is reading.kind
        ][:_PAGE]
        targets = [
            (label, Move("", Topic.TARGET, "", place))
            for label, place in [(dataset_words.new_button(), NEW_DATASET), *places]
        ]
        kinds = [
            (say.as_kind_button(DESCRIBED[kind].words.name()), Move("", Topic.KIND, "", kind))
            for kind in Kind
            if kind is not reading.kind
        ]
        return say.which_dataset(), [*in_rows(targets), *in_rows(kinds, 1), back]
    if move.screen == _COLUMNS:
        labels = [field.label for field in reading.fields if field.correctable]
        start = int(move.about)
        columns = [
            (shortened(label, 20), Move(_COLUMN, about=label)) for label in labels[start : start + _PAGE]
        ]
        more = [("▶", Move(_COLUMNS, about=str(start + _PAGE)))] if start + _PAGE < len(labels) else []
        return say.which_column(), [*in_rows(columns, 3), [*back, *more]]
    uses = [(label, Move("", Topic.COLUMN, key(move.about), use)) for label, use in _uses(reading.kind, plan)]
    return say.how_to_read(move.about), [*in_rows(uses), back]


def _uses(kind: Kind, plan: Plan) -> list[tuple[str, str]]:
    if isinstance(plan.schema, PupilSchema):
        values = [
            *((major.name, AS_MAJOR + major.name) for major in plan.schema.majors),
            (major_words.for_no_major(), AS_MAJOR),
        ]
    else:
        values = [(say.numbers_label(), AS_NUMBER), (say.categories_label(), AS_CATEGORY)]
    own = [each.role for each in DESCRIBED[kind].fields if each.role and not each.first_stays]
    roles = [(say.role(role, kind), role.value) for role in (*own, Role.NAME, Role.CLASS, Role.REFERENCE)]
    return [*values, *roles, (say.skip_column_button(), Role.UNUSED)]


def _likely_headers(shape: tuple[str, ...], current: Callable[[Kind], Dataset]) -> list[str]:
    """The columns of the datasets in use, wherever their numbers and words fall as the file's do."""
    found = []
    for kind in Kind:
        columns = [(each.name, "number" if each.numeric else "text") for each in current(kind).schema.typed]
        for start in ([("nama", "text")], [("no", "number"), ("nama", "text")], []):
            for end in ([], *([(each.name, "text")] for each in filter(None, [DESCRIBED[kind].trailing]))):
                names, kinds = zip(*start, *columns, *end, ("", ""), strict=True)
                found += [", ".join(names[:-1])] if kinds[:-1] == shape and bool(columns) else []
    return found
