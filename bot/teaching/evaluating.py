"""/evaluasi as a thesis reports it, and each row's test prediction."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

import numpy as np

from bot.credit import evaluation_words, rules
from bot.credit.calls import TESTING, Evaluate
from bot.credit.predicting import predicting
from bot.datasets import export_words
from bot.datasets.calls import Export
from bot.datasets.results import Build, Result
from bot.datasets.row_sheets import who_columns
from bot.datasets.targets import with_rows
from bot.engine import Context
from bot.majors.placements import choices_in
from bot.reading import Options, View
from bot.teaching import evaluation_chart, many_classes
from bot.teaching import testing_words as say
from bot.teaching.calls import report_button
from bot.ui import (
    MISSING,
    Button,
    Refusal,
    Reply,
    Words,
    clean,
    common_words,
    fixed,
    in_rows,
    lines,
    paragraphs,
    table,
)
from bot.ui.sheets import PRECISE, WHOLE, Sheet, SheetColumn
from core.credit import evaluation
from core.credit.book import STAGE
from core.credit.evaluation import Worth
from core.credit.predicting import Cases, PredictingSchema
from core.data import Kind
from core.majors.marks import known_mean
from core.teaching import testing
from core.teaching.testing import Predictions, Split, Tested
from storage.datasets import Revealed

# Columns of counts that fit a phone.
_WIDEST_MATRIX = 6


def is_of_a_study(options: Options) -> bool:
    return bool(options.buku or options.uji or options.lipat or options.putaran or options.acak is not None)


def tested_table(table: Cases, options: Options) -> Tested:
    labelled = many_classes.checked(table)
    split = Split(
        options.uji and options.uji / 100, options.lipat or testing.FOLDS, choices_in(options).seed or 0
    )
    try:
        return testing.tested(labelled, split, options.putaran)
    except testing.TooFewOfAClass as few:
        raise Refusal(say.too_few(many_classes.class_names(labelled)[few.label])) from few


async def tested(context: Context, dataset: Revealed[PredictingSchema], options: Options) -> Tested:
    """Both methods are always tried, so `buku` only chooses which is shown."""
    how = replace(options.method, buku=False)
    return await context.derived(with_rows(dataset), ("tested", how), lambda table: tested_table(table, how))


def shown(found: Tested, options: Options) -> Predictions:
    return found.textbook if options.buku or options.putaran else found.card


async def evaluate(context: Context, call: Evaluate) -> Reply:
    dataset, options = rules.dataset_meant(context, call), call.options
    if options.view is View.BY_SEX or (dataset.schema.lends and not is_of_a_study(options)):
        predicting(dataset.schema).check_two_classes(dataset.schema)
        return await rules.evaluate(context, call)
    found = await tested(context, dataset, options)
    own, names = shown(found, options), many_classes.class_names(found.labelled)
    if options.view:
        return await context.file(
            lambda: evaluation_chart.roc_and_rounds(found, own, names), rows=dataset.row_count
        )
    textbook = own is found.textbook
    text = paragraphs(
        lines(
            common_words.heading(say.title(textbook=textbook), dataset.name), say.accuracy(own), verdict(own)
        ),
        lines(say.matrix_title(), matrix_text(own, names))
        if len(names) <= _WIDEST_MATRIX
        else say.matrix_in_file(),
        measures_text(own, names, say.short_measure_names()),
        lines(
            method_text(found, names),
            say.other_method(found, textbook=textbook),
            say.running_loans() if any(found.labelled.rows[STAGE]) else "",
        ),
    )
    export = Export(EVALUATION, options.method)
    buttons = [
        Button(
            say.other_method_button(textbook=textbook),
            Evaluate(options=replace(options.method, buku=not textbook, putaran=None)),
        ),
        Button(
            say.split_button(share=not options.uji),
            Evaluate(
                options=replace(
                    options.method, uji=None if options.uji else 20, lipat=10 if options.uji else None
                )
            ),
        ),
        Button(say.predictions_button(), export),
        report_button(dataset.kind, options),
    ]
    chart = Evaluate(options=options.showing(View.CHART))
    return Reply(text, in_rows(buttons), then=[chart, *[export] * (len(names) > _WIDEST_MATRIX)])


def method_text(found: Tested, names: Sequence[str]) -> str:
    lacking = [name for name, counts in zip(names, found.card.confusion, strict=True) if not counts.any()]
    return " ".join([say.method(found), *[say.untested(lacking)] * bool(lacking)])


def verdict(own: Predictions) -> str:
    worths = {
        evaluation.worth(scores, own.truth == at) for at, scores in enumerate(own.scores.T) if at in own.truth
    }
    if Worth.USEFUL in worths:
        return evaluation_words.useful()
    return say.no_better() if Worth.GUESSING in worths else say.few_rows()


def matrix_text(own: Predictions, names: Sequence[str]) -> str:
    letters = ascii_uppercase[: len(names)]
    rows = [
        [f"{letter} {name}", *map(str, counts)]
        for letter, name, counts in zip(letters, names, own.confusion.tolist(), strict=True)
    ]
    return table([["", *letters], *rows])


def measures_text(own: Predictions, names: Sequence[str], header: Sequence[str]) -> str:
    # A class that is neither there nor predicted has no figures, and is not in their mean.
    there = (own.confusion + own.confusion.T).any(axis=1, keepdims=True)
    lines_of = [
        *np.where(there, np.column_stack([own.measures, own.aucs]), np.nan),
        [*own.macro, known_mean(np.array([own.aucs]))[0]],
    ]
    rows = [
        [name, *(MISSING if np.isnan(each) else fixed(each, 3) for each in figures)]
        for name, figures in zip([*names, say.mean()], lines_of, strict=True)
    ]
    return table([["", *header], *rows])


async def _sheets(context: Context, dataset: Revealed[PredictingSchema], options: Options) -> Build:
    found = await tested(context, dataset, options)
    own, names, used = shown(found, options), many_classes.class_names(found.labelled), found.folds > 0
    rows = [
        *who_columns(found.labelled.rows.take(used)),
        SheetColumn("asli", [names[each] for each in own.truth]),
        SheetColumn("prediksi", [names[each] for each in own.predicted]),
        SheetColumn("lipatan", found.folds[used].tolist(), WHOLE),
        *(
            SheetColumn(f"skor {name}", scores.tolist(), PRECISE)
            for name, scores in zip(names, own.scores.T, strict=True)
        ),
    ]
    matrix = [
        SheetColumn(say.matrix_corner(), names),
        *(
            SheetColumn(name, counts.tolist(), WHOLE)
            for name, counts in zip(names, own.confusion.T, strict=True)
        ),
    ]
    figures = [
        SheetColumn(name, [*map(float, each)], "0.0000")
        for name, each in zip(say.measure_names(), [*own.measures.T, own.aucs], strict=True)
    ]
    rounds = [
        SheetColumn(say.round_label(), range(1, len(found.by_round) + 1), WHOLE),
        SheetColumn(say.accuracy_label(), found.by_round, "0.0000"),
    ]
    notes = [clean(say.accuracy(own)), method_text(found, names)]
    return lambda _: [
        Sheet(say.predictions_sheet(), rows),
        Sheet(export_words.summary_sheet(), [*matrix, *figures], notes),
        Sheet(say.rounds_title(), rounds),
    ]


_TITLE = Words("Prediksi data uji", "Test predictions")
EVALUATION = Result(
    Kind.GENERAL,
    "evaluasi, evaluation, evaluate",
    _TITLE,
    TESTING,
    _sheets,
    taught=False,
    also_of=Kind.CUSTOMERS,
)
