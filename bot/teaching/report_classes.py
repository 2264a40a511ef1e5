"""A chapter's sections on AdaBoost: its steps with their numbers, and its test."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.credit import credit_words
from bot.credit.decisions import ScorecardDecisions, TextbookDecisions, rule_text
from bot.credit.spans import by_name, span_text
from bot.reading import Options
from bot.teaching import evaluating, testing_words
from bot.teaching import report_words as say
from bot.teaching.chapter import Chapter
from bot.teaching.credit_steps import CreditSteps
from bot.teaching.evaluation_chart import roc_and_rounds
from bot.teaching.many_classes import Classifier
from bot.ui import fixed, number, title
from core.credit import boosting, learning, points
from core.credit.predicting import Cases
from core.teaching.testing import Tested

_ROUNDS_IN_FULL, _MOST_LINES, _MOST_CARDS = 3, 40, 8


def write(chapter: Chapter, table: Cases, options: Options) -> None:
    textbook = bool(options.buku or options.putaran)
    model = Classifier(table, textbook=textbook, most_rounds=options.putaran)
    chapter.section(say.boosting_title(textbook=textbook))
    counts = [
        f"{name} ({number(count)})"
        for name, count in zip(model.names, np.bincount(model.labelled.labels), strict=True)
    ]
    chapter.text(
        say.classes_intro(
            len(model.labelled.rows), counts, model.names[0], many=len(model.labelled.views) > 1
        )
    )
    row = (learning.open_applicants(table) or table).take(np.arange(1))
    if textbook:
        _by_the_book(chapter, table, model, options.putaran)
    else:
        _by_cards(chapter, model)
    if len(model.labelled.views) > _MOST_CARDS:
        chapter.text(say.other_models(len(model.labelled.views) - _MOST_CARDS))
    _one_row(chapter, model, row)
    _test(chapter, evaluating.tested_table(table, options), options, model.names)


def _by_the_book(chapter: Chapter, table: Cases, model: Classifier, most_rounds: int | None) -> None:
    chapter.text(say.textbook_intro())
    views = model.labelled.views
    steps = CreditSteps(replace(table, schema=views[0]), model.models[0], most_rows=_MOST_LINES // 2)
    for page in range(1, min(_ROUNDS_IN_FULL + 3, steps.pages)):
        heading, text = steps.page(page)
        chapter.part(heading)
        chapter.text(
            text, *(say.round_captions(page - 2) if page > 2 else [heading]), header=say.errors_header()
        )
    chapter.part(say.all_rounds())
    chapter.text(f"{say.rounds_go_on()} {say.rounds_limited(most_rounds) if most_rounds else ''}")
    for view, name, own in list(zip(views, model.names, model.models, strict=False))[:_MOST_CARDS]:
        rows = [
            [
                str(count),
                rule_text(by_name(view), step.rule),
                number(step.rule.says, signed=True),
                fixed(step.error, 6),
                fixed(step.alpha, 6),
            ]
            for count, step in enumerate(own.rounds[:_MOST_LINES], start=1)
        ]
        chapter.table(say.rounds_caption(name, len(rows), len(own.rounds)), [say.rounds_header(), *rows])


def _by_cards(chapter: Chapter, model: Classifier) -> None:
    card, view = model.learned[0].card, model.labelled.views[0]
    prior = 0.5 * math.log(card.good / card.bad)
    for_good, for_bad = math.exp(-prior), math.exp(prior)
    chapter.part(say.weights_title())
    chapter.text(say.weights_intro())
    chapter.formulas(
        f"p = ½ ln(n₊ / n₋) = ½ ln({number(card.good)} / {number(card.bad)}) = {fixed(prior, 4)}",
        f"w₊ = exp(−p) = {fixed(for_good, 4)};   w₋ = exp(p) = {fixed(for_bad, 4)}",
    )
    chapter.part(say.learner_title())
    chapter.text(say.learner_intro(boosting.PASSES, boosting.SHRINK))
    for criterion in card.criteria[:1]:
        line, extra = criterion.lines[0], number(boosting.SMOOTHING)
        good, bad = line.good * for_good, line.bad * for_bad
        said = boosting.half_log_odds(good, bad)
        chapter.text(
            say.learner_example(
                f"{criterion.name} {span_text(by_name(view)[criterion.name], line.span)}", line.good, line.bad
            )
        )
        chapter.formulas(
            f"W₊ = {number(line.good)} × {fixed(for_good, 4)} = {fixed(good, 4)};   W₋ = "
            f"{number(line.bad)} × {fixed(for_bad, 4)} = {fixed(bad, 4)}",
            f"h = ½ ln((W₊ + {extra}) / (W₋ + {extra})) = ½ ln({fixed(good + boosting.SMOOTHING, 4)} / "
            f"{fixed(bad + boosting.SMOOTHING, 4)}) = {fixed(said, 4)}",
            f"w₊′ = w₊ × exp(−{number(boosting.SHRINK)} × h) = "
            f"{fixed(for_good * math.exp(-boosting.SHRINK * said), 4)};   "
            f"w₋′ = w₋ × exp({number(boosting.SHRINK)} × h) = "
            f"{fixed(for_bad * math.exp(boosting.SHRINK * said), 4)}",
        )
    chapter.part(credit_words.card_title())
    chapter.text(say.points_intro(points.EVEN, points.DOUBLING))
    for view, name, learned in list(zip(model.labelled.views, model.names, model.learned, strict=False))[
        :_MOST_CARDS
    ]:
        rows = [
            [
                criterion.name,
                span_text(by_name(view)[criterion.name], line.span),
                number(line.good),
                number(line.bad),
                number(line.points, signed=True),
            ]
            for criterion in learned.card.criteria
            for line in criterion.lines
        ]
        base = [
            credit_words.base_points(),
            "",
            number(learned.card.good),
            number(learned.card.bad),
            number(learned.card.base),
        ]
        chapter.table(
            say.card_caption(name, min(len(rows), _MOST_LINES), len(rows)),
            [say.card_header(), base, *rows[:_MOST_LINES]],
        )


def _sum(signed: Sequence[str]) -> str:
    return " ".join([*signed[:1], *(f"{each[0]} {each[1:]}" for each in signed[1:])])


def _one_row(chapter: Chapter, model: Classifier, row: Cases) -> None:
    chapter.part(say.one_row_title())
    chapter.text(say.one_row_intro(title(row.row(0)), textbook=model.textbook))
    scores, own = model.scores(row)[0], []
    for name, decisions in zip(model.names, model.decisions(row), strict=False):
        if isinstance(decisions, TextbookDecisions):
            terms = _sum([fixed(each, 4, signed=True) for _, each in decisions.terms(0)]) or "0"
            chapter.formulas(f"{name}: Σ α·h = {terms} = {fixed(decisions.scores[0], 4, signed=True)}")
        elif isinstance(decisions, ScorecardDecisions):
            parts, total = (
                _sum(
                    [
                        str(decisions.learned.card.base),
                        *(number(each, signed=True) for each in decisions.judgement.parts[0] if each),
                    ]
                ),
                int(decisions.scores[0]),
            )
            own.append(fixed(decisions.chances[0], 4))
            chapter.formulas(
                f"{name}: S = {parts} = {total};   "
                f"P = 1 / (1 + 2^(({points.EVEN} − {total}) / {points.DOUBLING})) = {own[-1]}"
            )
    best = int(model.predicted(row)[0])
    if len(own) > 1:
        chapter.formulas(
            f"P({model.names[best]}) = {own[best]} / ({' + '.join(own)}) = {fixed(scores[best], 4)}"
        )
    chapter.text(say.one_row_is(model.names[best]))


def _test(chapter: Chapter, found: Tested, options: Options, names: Sequence[str]) -> None:
    own = evaluating.shown(found, options)
    # Of several classes, the one with the most mistakes shows the formulas best.
    at = int(np.where(own.confusion.diagonal(), own.measures[:, 2], 2).argmin()) if len(names) > 2 else 0
    counts, (precision, recall, f1) = own.confusion, own.measures[at]
    right, said, are = counts[at, at], counts[:, at].sum(), counts[at].sum()
    chapter.section(say.test_title())
    chapter.text(f"{say.trained_again()} {evaluating.method_text(found, names)} {say.matrix_intro()}")
    chapter.text(evaluating.matrix_text(own, names), testing_words.matrix_title())
    chapter.text(say.measures_intro(names[at], right, said - right, are - right))
    chapter.formulas(
        f"{testing_words.accuracy_label()} = ({' + '.join(map(number, counts.diagonal()))}) / "
        f"{number(counts.sum())} = {fixed(own.accuracy, 4)}",
        f"{testing_words.measure_names()[0]} = TP / (TP + FP) = {right} / ({right} + {said - right}) = "
        f"{fixed(precision, 4)}",
        f"recall = TP / (TP + FN) = {right} / ({right} + {are - right}) = {fixed(recall, 4)}",
        f"F1 = 2·TP / (2·TP + FP + FN) = {2 * right} / ({2 * right} + {said - right} + "
        f"{are - right}) = {fixed(f1, 4)}",
    )
    chapter.text(evaluating.measures_text(own, names, testing_words.measure_names()), say.measures_caption())
    chapter.text(
        f"{testing_words.accuracy(own)} {evaluating.verdict(own).lstrip('✅⚠️ ')} "
        f"{testing_words.other_method(found, textbook=own is found.textbook)} "
        f"{say.commonest_mistake(own, names)}"
    )
    chapter.figure(say.roc_caption(), roc_and_rounds(found, own, names), 0.66)
