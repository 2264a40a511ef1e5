"""AdaBoost by the book as a workbook in which everything, even each round's choice, is a formula."""

import io
from typing import Any

import numpy as np

from bot.credit.spans import by_name, verdict_word
from bot.teaching import workbook_words
from bot.teaching.formulas import MOST_FORMULAS, Formula, Given, Page, here, joined, local, text
from bot.teaching.step_words import too_wide
from bot.teaching.workbook_words import cell
from bot.ui import Refusal, title
from bot.ui.sheets import workbook
from core.credit import adaboost, learning
from core.credit.adaboost import COIN_TOSS, ERROR_BOUND
from core.credit.predicting import Cases

_MOST_GROUPS = 150
_MOST_APPLICANTS = 100
# Columns of the rules' sheet, and of the rounds' sheet.
_LABEL, _FROM, _BELOW, _GOOD, _BAD, _SAYS = range(1, 7)
_RULE, _ERROR, _ALPHA, _TOTAL = 1, 3, 4, 5
_ALPHA_H = 8


def credit_workbook(table: Cases) -> tuple[bytes, int]:
    """The workbook, and how many of the table's rows it holds."""
    groups = len(
        adaboost.Training(*learning.history(table, textbook=True), learning.cuts(table.schema)).groups
    )
    if groups > _MOST_GROUPS:
        raise Refusal(too_wide())
    known = learning.outcomes(table) >= 0
    history = np.flatnonzero(known)[: MOST_FORMULAS // (2 * groups + 2) - _MOST_APPLICANTS]
    rows = table.take(np.concatenate([history, np.flatnonzero(~known)[:_MOST_APPLICANTS]]))
    file = io.BytesIO()
    with workbook(file) as book:
        _Writer(book, rows, len(history)).write()
    return file.getvalue(), len(rows)


class _Writer:
    """The first `known` rows are the history. There is a round for every group, used or not."""

    def __init__(self, book: Any, rows: Cases, known: int) -> None:
        self.rows, self.known = rows, known
        self.features = learning.features(rows, textbook=True)
        self.training = adaboost.Training(*learning.history(rows, textbook=True), learning.cuts(rows.schema))
        self.groups = self.training.groups
        self.y = np.array([1, -1, 0])[1 - learning.outcomes(rows)]
        rounds = [f"{cell('round')} {count}" for count in range(1, len(self.groups) + 1)]
        self.data = Page(book, "Data", cell("name"), "y", cell("weight"), *self.features)
        self.rules = Page(
            book,
            cell("rules"),
            "no",
            cell("rule"),
            cell("from"),
            cell("below"),
            "y = +1",
            "y = −1",
            "h",
            cell("raw"),
            "α·h",
            frozen=2,
        )
        self.cover = Page(book, cell("cover"), "h", *[""] * len(self.groups))
        self.errors = Page(book, cell("errors"), "ε", *rounds)
        self.rounds = Page(book, cell("rounds"), cell("round"), "no", cell("rule"), "ε", "α", "Z")
        self.weights = Page(book, cell("weights"), cell("name"), cell("weight"), *rounds)
        self.votes = Page(book, cell("votes"), cell("name"), "y", cell("vote"), cell("verdict"))
        pages = (self.data, self.rules, self.cover, self.errors, self.rounds, self.weights, self.votes)
        for page, column in zip(pages, (0, 1, 0, 0, 2, 0, 0), strict=True):
            page.widen(column, 26)
        self._formulas = list(map(self._label, range(len(self.groups))))
        self.labels = [str(each.value) for each in self._formulas]

    def write(self) -> None:
        self._data()
        for index in range(len(self.groups)):
            self._rule(index)
        steps = iter(self.training)
        taken: list[adaboost.Round] = []
        for count in range(len(self.groups)):
            errors = self.training.errors()
            step = next(steps, None)
            taken += [step] if step else []
            self._round(count, errors, step)
        self._votes(adaboost.Model(self.known, tuple(self.groups), tuple(taken), None))
        self._explain()

    def _label(self, index: int) -> Formula:
        """It follows the bounds, and the criterion's heading."""
        rule = self.groups[index]
        name = Formula(self.data.at(-1, 3 + list(self.features).index(rule.criterion)), rule.criterion)
        if rule.group.levels:
            return joined(name, " ", Formula(self.rules.at(index, _FROM), rule.group.levels[0]))
        low, high = (
            local(self.rules.at(index, at), bound) if np.isfinite(bound) else None
            for at, bound in ((_FROM, rule.group.low), (_BELOW, rule.group.high))
        )
        span: list[str | Formula] = (
            [low, "–<", high] if low and high else ["≥", low] if low else ["<", high] if high else []
        )
        return joined(name, " ", *span)

    def _explain(self) -> None:
        rows, size = len(self.rows), len(self.groups)
        self.cover.mark(self.known, 1, size, f"B2*INDEX({self.data.name}!$B:$B,ROW())=-1")
        self.errors.mark(size, 1, size, f"AND(ISNUMBER(B2),B2=MIN(B$2:B${size + 1}))")
        sizes = {
            "data": rows,
            "rules": size,
            "cover": rows + 2,
            "errors": size,
            "rounds": size,
            "weights": self.known,
            "votes": rows,
        }
        for name, count in sizes.items():
            getattr(self, name).finish(count, *workbook_words.of_boosting(name))

    def _name(self, index: int) -> Formula:
        return Formula(self.data.at(index, 0), title(self.rows.row(index)))

    def _label_of(self, index: int) -> Formula:
        return Formula(self.rules.at(index, _LABEL), self.labels[index])

    def _data(self) -> None:
        columns = by_name(self.rows.schema)
        for index, row in enumerate(self.rows.rows()):
            known = index < self.known
            start = [Given(self.y[index]), Given(1)] if known else [None, None]
            self.data.row(
                index, title(row), *start, *(Given(row.cell(columns[name])) for name in self.features)
            )
            self.cover.row(index, self._name(index))
            if known:
                share = Formula(
                    f"{self.data.at(index, 2)}/SUM({self.data.down(2, self.known)})", 1 / self.known
                )
                self.weights.row(index, self._name(index), share)

    def _rule(self, index: int) -> None:
        rule = self.groups[index]
        column = 3 + list(self.features).index(rule.criterion)
        low, high, says = (self.rules.at(index, each) for each in (_FROM, _BELOW, _SAYS))

        def inside(values: str) -> str:
            if rule.group.levels:
                return f"({values}={low})"
            bounds = ([f"({values}>={low})"] if np.isfinite(rule.group.low) else []) + (
                [f"({values}<{high})"] if np.isfinite(rule.group.high) else []
            )
            return "*".join([f"ISNUMBER({values})", *bounds])

        def count(outcome: int) -> str:
            covered = inside(self.data.down(column, self.known))
            return f"SUMPRODUCT({covered}*({self.data.down(1, self.known)}={outcome}))"

        good, bad = here(index, _GOOD), here(index, _BAD)
        bounds = [rule.group.levels[0], None] if rule.group.levels else [rule.group.low, rule.group.high]
        self.rules.row(
            index,
            index + 1,
            self._formulas[index],
            *(Given(bound) if isinstance(bound, float) and np.isfinite(bound) else bound for bound in bounds),
            Formula(count(1), rule.good),
            Formula(count(-1), rule.bad),
            Formula(f"SIGN({good}-{bad})", rule.says),
            Formula(f'IF({says}=0,"",MIN({good},{bad})/({good}+{bad}))', rule.raw_error if rule.says else ""),
        )
        self.errors.row(index, self._label_of(index))
        self.cover.heading(index + 1, self._label_of(index))
        for row, covered in enumerate(rule.group.covers(self.features[rule.criterion]).tolist()):
            self.cover.row(
                row,
                Formula(f"{says}*{inside(self.data.at(row, column))}", rule.says * covered),
                first=index + 1,
            )

    def _round(self, count: int, errors: dict[adaboost.Rule, float], step: adaboost.Round | None) -> None:
        size, known = len(self.groups), self.known
        y, before = self.data.down(1, known), self.weights.down(count + 1, known)
        for index, rule in enumerate(self.groups):
            used = f"COUNTIF({self.rounds.down(_RULE, count)},{index + 1})>0" if count else "FALSE"
            error = f"SUMPRODUCT(({self.cover.down(index + 1, known)}*{y}=-1)*{before})"
            self.errors.row(
                index,
                Formula(f'IF(OR({self.rules.at(index, _SAYS)}=0,{used}),"",{error})', errors.get(rule, "")),
                first=count + 1,
            )
        candidates, numbers = self.errors.down(count + 1, size), self.rules.down(0, size)
        chosen, error, alpha, total = (
            self.rounds.at(count, each) for each in (_RULE, _ERROR, _ALPHA, _TOTAL)
        )
        # The first among those that tie to 12 digits.
        lowest = f"ISNUMBER({candidates})*({candidates}<=MIN({candidates})*(1+1E-11))"
        first = f"{size + 1}-SUMPRODUCT(MAX({lowest}*({size + 1}-{numbers})))"
        bounded = f"MIN(MAX({error},{ERROR_BOUND:f}),1-{ERROR_BOUND:f})"
        says = self.cover.block(1, size, known)
        index = self.groups.index(step.rule) if step else 0

        def if_taken(formula: str, value: str | float) -> Formula:
            return Formula(f'IF({chosen}="","",{formula})', value if step else "")

        self.rounds.row(
            count,
            count + 1,
            Formula(
                f'IF(OR(COUNT({candidates})=0,ABS(0.5-MIN({candidates}))<={COIN_TOSS:f}),"",{first})',
                index + 1 if step else "",
            ),
            if_taken(f"INDEX({self.rules.down(_LABEL, size)},{chosen})", self.labels[index]),
            if_taken(f"INDEX({candidates},{chosen})", step.error if step else 0),
            if_taken(f"0.5*LN((1-{bounded})/{bounded})", step.alpha if step else 0),
            if_taken(
                f"SUMPRODUCT({before}*EXP(-{alpha}*{y}*INDEX({says},0,{chosen})))", step.total if step else 0
            ),
        )
        for row, weight in enumerate(self.training.weights.tolist()):
            old = here(row, count + 1)
            said = f"INDEX({self.cover.across(row, 1, size)},{chosen})"
            new = f"{old}*EXP(-{alpha}*{self.data.at(row, 1)}*{said})/{total}"
            self.weights.row(row, Formula(f'IF({chosen}="",{old},{new})', weight), first=count + 2)

    def _votes(self, model: adaboost.Model) -> None:
        size = len(self.groups)
        alphas = {step.rule: step.alpha for step in model.rounds}
        chosen, alpha = self.rounds.down(_RULE, size), self.rounds.down(_ALPHA, size)
        last = len(self.rows) + 1
        self.cover.row(last, "α")
        for index, rule in enumerate(self.groups):
            own_alpha = alphas.get(rule, 0.0)
            self.cover.row(last, Formula(f"SUMIF({chosen},{index + 1},{alpha})", own_alpha), first=index + 1)
            term = f"{self.cover.at(last, index + 1)}*{here(index, _SAYS)}"
            self.rules.row(index, Formula(term, own_alpha * rule.says), first=_ALPHA_H)
        all_alphas = self.cover.across(last, 1, size)
        words = [text(verdict_word(self.rows.schema, verdict)) for verdict in (1, -1, 0)]
        for index, vote in enumerate(model.votes(self.features, len(self.rows)).tolist()):
            own = here(index, 2)
            self.votes.row(
                index,
                self._name(index),
                Formula(self.data.at(index, 1), self.y[index]) if index < self.known else None,
                Formula(f"ROUND(SUMPRODUCT({self.cover.across(index, 1, size)},{all_alphas}),10)", vote),
                Formula(
                    f"IF({own}>0,{words[0]},IF({own}<0,{words[1]},{words[2]}))",
                    verdict_word(self.rows.schema, int(np.sign(vote))),
                ),
            )
