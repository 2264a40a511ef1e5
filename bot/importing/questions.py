"""An import's questions, with a button for each answer."""

from collections.abc import Callable

from bot.datasets.kinds import DESCRIBED
from bot.importing import import_words
from bot.importing import question_words as say
from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.outcome_column import ANOTHER, NO_COLUMN
from bot.importing.files.classify.outcome_words import BAD, GOOD, spelling
from bot.importing.files.classify.sheets import ALL_SHEETS, AT_ROW
from bot.importing.files.match.answering import NOBODY
from bot.importing.files.match.terms import COUNTED, REPLACE
from bot.importing.files.tables.naming import NUMBERED
from bot.importing.moves import CANCEL, Choices, Move
from bot.ui import common_words, in_rows, number, shortened, unit_words
from core.data import Kind, Unit
from storage.datasets import Dataset

_MOST_BUTTONS = 40
_FEW_GRADES = 12


def asking(
    question: Question, answers: Answers, current: Callable[[Kind], Dataset], *, private: bool
) -> tuple[str, Choices]:
    """Unless `private`, no cell of the file is quoted but an outcome's words."""
    moves: Choices
    if question.topic in (Topic.WHO, Topic.MISSPELT) and not private:
        text, moves = say.whose_in_private(), [[(say.skip_them_button(), Move("", Topic.WHO, "", NOBODY))]]
    else:
        text, moves = sorting(question, answers) if question.guesses else _one_of(question, current, private)
    other = [(say.other_column_button(), Move("", Topic.OUTCOME_COLUMN, "", ANOTHER))]
    last = [*(other if question.topic is Topic.OUTCOME else []), (common_words.cancel_button(), Move(CANCEL))]
    return text, [*moves, last]


def _one_of(question: Question, current: Callable[[Kind], Dataset], private: bool) -> tuple[str, Choices]:
    options, across = list(question.options), 1
    match question.topic:
        case Topic.SHEET:
            *named, last = options
            options, across = [*named[:_MOST_BUTTONS], last], 2
            text, labels = say.which_sheet(only_one=last != ALL_SHEETS), list(map(sheet_label, options))
        case Topic.KIND:
            text, labels = say.which_kind(), [DESCRIBED[kind].words.name() for kind in Kind]
        case Topic.HEADER:
            text, likely = (
                say.ask_header(len(options), question.example if private else ""),
                _likely_headers(question.options, current),
            )
            likeliest = [[(shortened(each, 60), Move("", Topic.HEADER, "", each))] for each in likely]
            numbered = [
                [
                    (
                        say.numbered_button(DESCRIBED[kind].words.name()),
                        Move("", Topic.HEADER, "", NUMBERED, ((Topic.KIND.of(), kind),)),
                    )
                ]
                for kind in Kind
            ]
            return text, [*likeliest, *numbered]
        case Topic.OUTCOME_COLUMN:
            options, across = [*options[:-1][:_MOST_BUTTONS], NO_COLUMN], 2
            text, labels = say.which_outcome(), [*options[:-1], say.no_outcome_button()]
        case Topic.DECIMALS:
            text = say.which_decimal(question.about, question.example if private else "1.500")
            labels = list(say.decimal_buttons())
        case Topic.ZEROS:
            text, labels = say.what_zeros(question.example), list(say.zero_buttons())
        case Topic.OVERALL:
            text, labels = say.which_stands(question.example), list(say.overall_buttons())
        case Topic.AS_OF:
            return say.which_list_date(dated=bool(question.example)), [
                [
                    (
                        say.list_date_button(each),
                        Move("", Topic.AS_OF, "", each, ((Topic.RUNNING.of(), NO if each == NO else YES),)),
                    )
                ]
                for each in options
            ]
        case Topic.PROGRAMMES:
            text, labels = (
                say.own_programmes(question.example if private else ""),
                list(say.programme_buttons()),
            )
        case Topic.WHO:
            text, labels = (
                say.whose(question.about, clash=bool(question.example)),
                [*options[:-1], say.nobody_button()],
            )
        case Topic.NAMESAKES:
            text, labels = say.same_pupils(), [import_words.same_people_button(), say.other_people_button()]
        case Topic.SCALE:
            text = say.which_scale(question.example, int(question.about))
            labels = [say.factor_button(float(each)) for each in options]
        case Topic.TERM | Topic.STORED_TERM:
            stored, across = question.topic is Topic.STORED_TERM, 2
            text = say.which_stored_term(question.example) if stored else say.which_term()
            labels = [say.replace_button() if each == REPLACE else say.term_button(each) for each in options]
        case Topic.STORED_UNIT:
            text = say.which_is_stored(question.about)
            labels = [unit_words.button(Unit(each)) for each in options]
        case Topic.FILE_UNIT:
            text = say.which_in_file(question.about, number(float(question.example), 4) if private else "")
            labels = [
                unit_words.button(Unit(each)) if each.isalpha() else say.factor_button(float(each))
                for each in options
            ]
        case _:
            text = say.which_is_good(question.about, *options)
            labels = [say.is_good_button(*options), say.is_good_button(*reversed(options))]
    also = ((Topic.TERM.of(COUNTED), YES),) if question.topic is Topic.TERM else ()
    moves = [
        (shortened(label, 60), Move("", question.topic, question.about, option, also))
        for label, option in zip(labels, options, strict=True)
    ]
    # The last of many is of another sort, such as "none", and needs the width.
    shortcuts = [
        [
            (
                say.column_and_word_button(shortened(column, 20), shortened(word, 12)),
                Move("", question.topic, "", column, ((Topic.OUTCOME.of(column), word),)),
            )
        ]
        for column, words in question.shortcuts.items()
        for word in words
    ]
    return text, [*in_rows(moves[:-1], across), *shortcuts, moves[-1:]]


def sheet_label(place: str) -> str:
    name, at_row, row = place.partition(AT_ROW)
    return (
        say.all_sheets_button()
        if place == ALL_SHEETS
        else import_words.bad_row(name, int(row), "")
        if at_row
        else name
    )


def sorting(question: Question, answers: Answers, screen: str = "") -> tuple[str, Choices]:
    """The same question of several things: a tap moves one to its next answer, and one more ends it."""
    topic, options, items = question.topic, question.options, list(question.guesses)
    text, labels = (
        say.sorting(topic, question.about, items),
        say.sorting_buttons(topic, several=len(items) > 1),
    )

    def name(item: str) -> str:
        return topic.of(spelling(item) if topic is Topic.OUTCOME else item)

    def everything(chosen: dict[str, str]) -> Move:
        return Move("", also=tuple((name(item), answer) for item, answer in chosen.items()))

    if topic is Topic.OUTCOME and len(items) > _FEW_GRADES and all(map(str.isdigit, items)):
        cuts = [
            (say.up_to_button(days), everything({f"0-{days}": GOOD, f"{days + 1}-99999": BAD}))
            for days in (0, 30, 90)
        ]
        return say.which_limit(question.about), list(in_rows(cuts, 1))
    alike = [[(labels[option], everything(dict.fromkeys(items, option)))] for option in options]
    if len(items) == 1:
        return text, list(alike)
    chosen = {
        item: answers.get(Topic.PENCILLED, name(item), options) or guess
        for item, guess in question.guesses.items()
    }
    toggles = [
        (
            f"{say.SIGNS[topic][answer]} {shortened(item, 56 if topic is Topic.MISSPELT else 24)}",
            Move(screen, Topic.PENCILLED, name(item), options[(options.index(answer) + 1) % len(options)]),
        )
        for item, answer in list(chosen.items())[:_MOST_BUTTONS]
    ]
    done = [(say.done_button(), everything(chosen))]
    if topic is Topic.OUTCOME:
        return text, [*in_rows(toggles), done]
    touched = chosen != question.guesses
    return text, [*in_rows(toggles, 1 if topic is Topic.MISSPELT else 2), *([done] if touched else alike)]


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
