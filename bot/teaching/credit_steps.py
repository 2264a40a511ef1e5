"""AdaBoost by the book, a page for each step, with the numbers put into the formulas."""

import math
from collections.abc import Sequence
from itertools import islice

import numpy as np

from bot.credit.decisions import TextbookDecisions, rule_text
from bot.credit.spans import by_name, outcome_words, verdict_word
from bot.teaching import step_words as say
from bot.ui import bold, fixed, lines, number, paragraphs, table, title
from bot.ui.common_words import and_more
from core.credit import adaboost, learning
from core.credit.adaboost import ERROR_BOUND, Rule
from core.credit.predicting import Cases

_MOST_RULES = 45
_MOST_ROWS = 12
_MOST_TERMS = 6
_MOST_VOTERS = 5


def _figure(value: float) -> str:
    return number(value, 6) if not 0 < abs(value) < 1e-6 else "≈0"


class CreditSteps:
    def __init__(
        self,
        rows: Cases,
        model: adaboost.Model,
        other_classes: Sequence[str] = (),
        most_rows: int = _MOST_ROWS,
    ) -> None:
        self.other_classes, self._most_rows = other_classes, most_rows
        self.rows, self._model = rows, model
        self._columns = by_name(rows.schema)
        self._words = outcome_words(rows.schema)
        self.pages = len(model.rounds) + 3

    def page(self, at: int) -> tuple[str, str]:
        """The title and text of page `at`, from 1."""
        if at <= 2:
            return (say.grouping_title(), self._grouping()) if at == 1 else (say.rules_title(), self._rules())
        return (
            (say.vote_title(), self._vote())
            if at == self.pages
            else (say.round_title(at - 2), self._round(at - 3))
        )

    def _grouping(self) -> str:
        groups = self._model.groups
        rows = [
            [say.group_header(), "+1", "−1"],
            *(
                [rule_text(self._columns, rule), str(rule.good), str(rule.bad)]
                for rule in groups[:_MOST_RULES]
            ),
        ]
        return lines(
            say.grouping(self._model.rows, *self._words), table(rows), and_more(len(groups), _MOST_RULES)
        )

    def _rules(self) -> str:
        rules = self._model.rules
        rows = [
            [
                rule_text(self._columns, rule),
                number(rule.says, signed=True),
                f"{min(rule.good, rule.bad)}/{rule.good + rule.bad}",
                fixed(rule.raw_error, 3),
            ]
            for rule in rules[:_MOST_RULES]
        ]
        return lines(
            say.rules(self._model.rows),
            table([[say.group_header(), "h", say.wrong_header(), say.raw_error_header()], *rows]),
            and_more(len(rules), _MOST_RULES),
        )

    def _round(self, earlier: int) -> str:
        features, good = learning.history(self.rows, textbook=True)
        training = adaboost.Training(features, good, learning.cuts(self.rows.schema))
        rounds = iter(training)
        list(islice(rounds, earlier))
        before, errors = training.weights.copy(), training.errors()
        step = next(rounds)
        rule = step.rule
        agreement = rule.group.covers(features[rule.criterion]) * np.where(good, 1, -1) * rule.says
        wrong = before[agreement < 0]
        terms = " + ".join(map(_figure, wrong[:_MOST_TERMS])) + (" + …" if len(wrong) > _MOST_TERMS else "")
        bounded = min(max(step.error, ERROR_BOUND), 1 - ERROR_BOUND)
        # Of many rows, show some that the rule gets wrong, some right, and some that it leaves alone.
        shown = np.arange(len(good))
        if len(good) > self._most_rows:
            shown = np.sort(
                np.concatenate([np.flatnonzero(agreement == side)[: _MOST_ROWS // 3] for side in (-1, 1, 0)])
            )
        history = np.flatnonzero(learning.outcomes(self.rows) >= 0)
        weights = [
            [
                f"{'·✓✗'[agreement[at]]} {title(self.rows.row(history[at]))}",
                fixed(before[at], 6),
                fixed(training.weights[at], 6),
            ]
            for at in shown
        ]
        return paragraphs(
            lines(say.errors(), self._lowest(errors)),
            say.choice(
                rule_text(self._columns, rule),
                number(rule.says, signed=True),
                (f"{terms} = " if len(wrong) > 1 else "") + _figure(step.error),
            ),
            lines(
                "3. α = ½ ln((1 − ε)/ε)",
                say.bounded(_figure(bounded)) if bounded != step.error else "",
                f"α = ½ ln({_figure(1 - bounded)} / {_figure(bounded)}) = {bold(fixed(step.alpha, 6))}",
            ),
            lines(
                say.weights(
                    _figure(math.exp(-step.alpha)), _figure(math.exp(step.alpha)), _figure(step.total)
                ),
                table([say.weights_header(), *weights], clip=True),
                and_more(len(good), len(shown)),
            ),
        )

    def _lowest(self, errors: dict[Rule, float]) -> str:
        lowest = sorted(errors, key=errors.__getitem__)[:_MOST_TERMS]
        rows = [[rule_text(self._columns, rule), fixed(errors[rule], 6)] for rule in lowest]
        return lines(table(rows), and_more(len(errors), _MOST_TERMS))

    def _vote(self) -> str:
        applicants = learning.open_applicants(self.rows)
        voters = applicants or self.rows
        decisions = TextbookDecisions(self._model, voters.take(np.arange(min(len(voters), _MOST_VOTERS))))
        sums = []
        for index, vote in enumerate(decisions.scores):
            terms = [fixed(term, 6, signed=True) for _, term in decisions.terms(index)]
            verdict = verdict_word(self.rows.schema, int(np.sign(vote)))
            sums.append(
                f"{title(voters.row(index))}\n{' '.join(terms[:20]) or '0'}{' …' * (len(terms) > 20)} = "
                f"{bold(fixed(vote, 6, signed=True))} → {bold(verdict)}"
            )
        stopped = (
            say.stopped(rule_text(self._columns, self._model.stopped_at)) if self._model.stopped_at else ""
        )
        notes = lines(stopped, say.vote(*self._words), say.votes_on_history() if not applicants else "")
        return paragraphs(notes, *sums, and_more(len(voters), _MOST_VOTERS))
