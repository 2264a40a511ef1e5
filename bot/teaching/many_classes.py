"""/klasifikasi, /aturan and their exports, where there are three classes or more."""

from collections import deque
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np

from bot.credit import card_view, credit_words, deciding, models
from bot.credit.calls import Evaluate, ShowRules, rules_button
from bot.credit.decisions import Decisions, ScorecardDecisions, TextbookDecisions
from bot.credit.exports import card_sheet, reasons_cell
from bot.credit.predicting import predicting
from bot.credit.spans import outcome_words
from bot.datasets.calls import Export
from bot.datasets.results import Build
from bot.datasets.row_sheets import criteria_columns, row_sheet
from bot.engine import Context
from bot.reading import Options, key
from bot.teaching import study_words as say
from bot.ui import (
    Button,
    Refusal,
    Reply,
    bold,
    common_words,
    fixed,
    in_rows,
    lines,
    number,
    paragraphs,
    percent,
    shortened,
    table,
    title,
)
from bot.ui.sheets import CHANCE, Sheet, SheetColumn, as_xlsx, file_name
from core.credit import learning
from core.credit.evaluation import Worth
from core.credit.learning import Learned
from core.credit.predicting import Cases
from core.data import Floats, Ints
from core.teaching import classifying
from core.teaching.classifying import Labelled
from core.teaching.study import Studies, StudySchema
from storage.datasets import Revealed


def class_names(labelled: Labelled) -> list[str]:
    if len(labelled.views) > 1:
        return [outcome_words(each)[0] for each in labelled.views]
    view = labelled.views[0]
    if isinstance(view, StudySchema) and view.target:
        # Only the rows tell whether "not 1" is always 0.
        others = np.unique(labelled.rows.values[labelled.labels == 1, view.target.slot])
        if len(others) == 1:
            return [outcome_words(view)[0], outcome_words(view.against_the_rest(float(others[0])))[0]]
    return list(outcome_words(view))


def checked(table: Cases) -> Labelled:
    predicting(table.schema).check_target(table)
    labelled = Labelled.of(table)
    models.check_history(replace(table, schema=labelled.views[0]) if labelled.views else table)
    return labelled


def of_class(table: Studies, name: str | None) -> Studies:
    """With that class, or else the first, as +1 against the rest."""
    if not table.schema.has_many_classes:
        return table
    labelled = checked(table)
    names = class_names(labelled)
    found = [
        view
        for view, each in zip(labelled.views, names, strict=True)
        if name is None or key(name) in (key(each), key(each.rpartition(" ")[2]))
    ]
    if not found:
        raise Refusal(say.no_such_class(name or "", names))
    return replace(table, schema=cast(StudySchema, found[0]))


class Classifier:
    def __init__(self, table: Cases, *, textbook: bool, most_rounds: int | None = None) -> None:
        self.labelled, self.textbook = checked(table), textbook
        self.names = class_names(self.labelled)
        everyone = np.ones(len(self.labelled.rows), dtype=bool)
        models = self.labelled.models(everyone) if textbook else []
        self.models = (
            [replace(each, rounds=each.rounds[:most_rounds], stopped_at=None) for each in models]
            if most_rounds
            else models
        )
        # How far a card can be trusted is for /evaluasi to say, of all the classes together.
        self.learned = (
            []
            if textbook
            else [
                Learned(card, Worth.USEFUL, len(everyone), 0, one_of_many=len(self.labelled.views) > 1)
                for card in self.labelled.cards(everyone)
            ]
        )

    def scores(self, rows: Cases) -> Floats:
        features = learning.features(rows, textbook=self.textbook)
        if self.textbook:
            return deque(classifying.votes_by_round(self.models, features, len(rows), None), maxlen=1).pop()
        return classifying.chances([each.card for each in self.learned], features)

    def predicted(self, rows: Cases) -> Ints:
        return classifying.winners(self.scores(rows), self.labelled, textbook=self.textbook)

    def decisions(self, rows: Cases) -> list[Decisions]:
        """Each class's, against the rest."""
        views = [
            replace(rows, schema=replace(each, columns=rows.schema.columns)) for each in self.labelled.views
        ]
        if self.textbook:
            return list(map(TextbookDecisions, self.models, views))
        return list(map(ScorecardDecisions, self.learned, views))

    def score_text(self, score: float) -> str:
        return (
            credit_words.vote(fixed(score, 6, signed=True))
            if self.textbook
            else credit_words.chance("", score)
        )


async def _classifier(context: Context, dataset: Revealed[StudySchema], options: Options) -> Classifier:
    return await context.derived(
        dataset, ("classifier", options.buku), partial(Classifier, textbook=options.buku)
    )


async def classify(context: Context, dataset: Revealed[StudySchema], options: Options) -> Reply:
    model = await _classifier(context, dataset, options)
    rows = (
        await deciding.one_applicant(context, dataset, options)
        if options.rest
        else learning.open_applicants(await context.table(dataset))
    )
    buttons = [Button(say.evaluate_button(), Evaluate(options=options.method)), rules_button(options)]
    counts = [
        f"{name} ({number(count)})"
        for name, count in zip(model.names, np.bincount(model.labelled.labels), strict=True)
    ]
    footer = say.learned_from(len(model.labelled.rows), counts, textbook=options.buku)
    if not rows:
        sample = deciding.sample_call(dataset.schema, model.labelled.rows.row(0))
        return Reply(
            paragraphs(predicting(dataset.schema).wording.no_applicants(sample), footer),
            [buttons],
        )
    long = len(rows) > deciding.MOST_LISTED
    text = await context.compute(
        dataset, lambda: _counts(model, rows) if long else _entries(model, rows, in_full=bool(options.rest))
    )
    export = Export(predicting(dataset.schema).verdicts, options.method)
    buttons += [] if options.rest else [Button(common_words.excel_button(), export)]
    return Reply(
        paragraphs(text, footer, common_words.file_follows() * long), in_rows(buttons), then=[export] * long
    )


def _counts(model: Classifier, rows: Cases) -> str:
    counts = np.bincount(model.predicted(rows), minlength=len(model.names))
    return table([[name, number(count)] for name, count in zip(model.names, counts, strict=True)])


def _entries(model: Classifier, rows: Cases, *, in_full: bool) -> str:
    scores, decisions, entries = model.scores(rows), model.decisions(rows), []
    for at, best in enumerate(model.predicted(rows).tolist()):
        name = title(rows.row(at)) or credit_words.unstored()
        headline = f"🔷 {name}: {bold(model.names[best])} ({model.score_text(scores[at, best])})"
        entries.append(
            lines(headline, *(f"   {each}" for each in decisions[best].reasons(at, 4 if in_full else 2)))
        )
    figures = [
        [name, fixed(score, 6, signed=True) if model.textbook else percent(score, 1)]
        for name, score in zip(model.names, scores[0], strict=True)
    ]
    return paragraphs(*entries, table(figures) if in_full else "")


async def sheets(context: Context, dataset: Revealed[StudySchema], options: Options) -> Build:
    model, rows = (
        await _classifier(context, dataset, options),
        learning.open_applicants(await context.table(dataset)),
    )

    def build(whole: bool) -> list[Sheet]:
        scores, decisions = model.scores(rows), model.decisions(rows)
        best = list(enumerate(model.predicted(rows).tolist()))
        results = [
            SheetColumn("keputusan", [model.names[each] for _, each in best]),
            SheetColumn("peluang", [None if model.textbook else round(scores[at], 6) for at in best], CHANCE),
            SheetColumn("suara", [round(float(decisions[each].scores[at]), 6) for at, each in best]),
            SheetColumn("alasan", [reasons_cell(decisions[each].reasons(at, 3)) for at, each in best]),
        ]
        cards = [
            replace(card_sheet(view, learned), title=name)
            for view, learned, name in zip(model.labelled.views, model.learned, model.names, strict=False)
        ]
        return [
            row_sheet(credit_words.decisions_sheet(), rows, [*criteria_columns(rows), *results]),
            *cards * whole,
        ]

    return build


async def show_rules(context: Context, dataset: Revealed[StudySchema], options: Options) -> Reply:
    """One class's model at a time."""
    model, view = (
        await _classifier(context, dataset, options),
        of_class(await context.table(dataset), options.kelas).schema,
    )
    at = model.labelled.views.index(view)
    what = credit_words.rules_title() if options.buku else credit_words.card_title()
    heading = common_words.heading(f"{what}: {model.names[at]}", dataset.name)
    if options.view:
        sheet = card_sheet(view, model.learned[at])
        return await context.file(
            lambda: as_xlsx(file_name("aturan", dataset.name, model.names[at]), [sheet], dataset.name),
            heading,
        )
    text = (
        card_view.rules_text(view, model.models[at])
        if options.buku
        else card_view.card_text(view, model.learned[at])
    )
    others = [
        Button(shortened(name, 20), ShowRules(options=replace(options, kelas=name)))
        for name in model.names
        if name != model.names[at]
    ]
    return Reply(
        paragraphs(lines(heading, say.one_against_the_rest()), text),
        in_rows(others, 3),
        replaces=options.kelas is not None,
    )
