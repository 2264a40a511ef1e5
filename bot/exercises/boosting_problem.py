"""Two rounds of AdaBoost by hand. The key is read off the training that `/nilai_kredit buku` runs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.credit import credit_words
from bot.exercises import problem_words as say
from bot.exercises.problems import Mistake, Problem, Question
from bot.ui import lines, listed, number, table
from core.credit import adaboost
from core.credit.features import Feature
from core.data import Floats, Ints

# Rows, and how many the first rule gets wrong at least: with one, ε would only repeat the starting weight.
_SHAPES = [*((rows, 2) for rows in range(11, 20)), *((rows, 3) for rows in range(16, 23))]
_ONE_WEIGHT_SLACK, _WEIGHT_SLACK, _ALPHA_SLACK = 0.002, 0.005, 0.02


def _figure(value: float) -> str:
    return number(value, 4)


@dataclass(frozen=True, eq=False)
class _Round:
    step: adaboost.Round
    name: str
    # For each row: 1 where the rule is right, -1 where it is wrong, and 0 where it does not cover.
    agreement: Ints
    before: Floats
    after: Floats

    def weight(self, side: int) -> float:
        return float(self.before[self.agreement == side].sum())


def make(random: np.random.Generator, size: int) -> Problem | None:
    rows, least_wrong = _SHAPES[size % len(_SHAPES)]
    features = {
        name: Feature(random.integers(2, size=rows).astype(np.float64), levels)
        for name, levels in say.criteria().items()
    }
    good = random.random(rows) < 0.5
    training, rounds = adaboost.Training(features, good, {}), list[_Round]()
    steps = iter(training)
    for _ in range(2):
        errors, before = sorted(training.errors().values()), training.weights.copy()
        if not errors or not (0 if rounds else (least_wrong - 0.5) / rows) < errors[0] < 0.4:
            return None
        rule = (step := next(steps)).rule
        agreement = rule.group.covers(features[rule.criterion]) * np.where(good, 1, -1) * rule.says
        rounds.append(
            _Round(
                step, f"{rule.criterion} {rule.group.levels[0]}", agreement, before, training.weights.copy()
            )
        )
    first, second = rounds
    if first.step.rule.criterion == second.step.rule.criterion:
        return None
    cells = [[(each.levels or ())[int(value)] for value in each.values] for each in features.values()]
    lines_of = [
        [str(at + 1), *own, "+1" if good[at] else "−1"] for at, own in enumerate(zip(*cells, strict=True))
    ]
    questions = [
        Question(
            *say.start_weight(rows),
            (1 / rows,),
            _ONE_WEIGHT_SLACK,
            *say.start_weight_help(rows, _figure(1 / rows)),
            [Mistake(*say.not_divided(), (1,))],
        ),
        _error(1, first),
        _alpha(1, first),
        _total(first),
        _new_weight(first),
        _error(2, second),
        _alpha(2, second),
        _vote(rounds),
    ]
    return Problem(lines(say.credit_intro(), table([["no", *features, "y"], *lines_of])), questions)


def _error(nth: int, own: _Round) -> Question:
    rule, wrong = own.step.rule, np.flatnonzero(own.agreement < 0)
    mistakes = [
        Mistake(*say.raw_error(), (rule.raw_error,)),
        Mistake(*say.counted_rows(), (len(wrong),)),
        Mistake(*say.right_rows(), (own.weight(1),)),
        *([Mistake(*say.old_weights(), (len(wrong) / len(own.before),))] if nth > 1 else []),
    ]
    weights = (
        table(
            [
                ["no", say.weight_label()],
                *([str(at + 1), _figure(each)] for at, each in enumerate(own.before)),
            ]
        )
        if nth > 1
        else ""
    )
    name, text = say.error(nth, own.name, number(rule.says, signed=True))
    terms = " + ".join(map(_figure, own.before[wrong]))
    working = say.error_working(
        listed([str(at + 1) for at in wrong]), f"{terms} = " * (len(wrong) > 1) + _figure(own.step.error)
    )
    return Question(
        name, lines(text, weights), (own.step.error,), _WEIGHT_SLACK, say.error_hint(), working, mistakes
    )


def _alpha(nth: int, own: _Round) -> Question:
    error, alpha = own.step.error, own.step.alpha
    mistakes = [
        Mistake(*say.base_ten(), (alpha / math.log(10),)),
        Mistake(*say.no_half(), (2 * alpha,)),
        Mistake(*say.upside_down(), (-alpha,)),
        Mistake(*say.base_two(), (alpha / math.log(2),)),
    ]
    working = f"α = ½ ln({_figure(1 - error)} / {_figure(error)}) = {_figure(alpha)}"
    return Question(
        *say.alpha(nth, _figure(error)), (alpha,), _ALPHA_SLACK, say.alpha_hint(), working, mistakes
    )


def _total(own: _Round) -> Question:
    up, down = math.exp(own.step.alpha), math.exp(-own.step.alpha)
    right, wrong, rest = map(own.weight, (1, -1, 0))
    mistakes = [
        Mistake(*say.signs_swapped(), (right * up + wrong * down + rest,)),
        Mistake(*say.uncovered_as_right(), ((right + rest) * down + wrong * up,)),
        Mistake(*say.uncovered_left_out(), (right * down + wrong * up,)),
        Mistake(*say.already_divided(), (1,)),
    ]
    counts = [int((own.agreement == side).sum()) for side in (1, -1, 0)]
    terms = f"{counts[0]} × {_figure(down)} + {counts[1]} × {_figure(up)} + {counts[2]}"
    working = f"Z = {_figure(own.before[0])} × ({terms}) = {_figure(own.step.total)}"
    return Question(
        *say.total(own.name, _figure(own.step.alpha)),
        (own.step.total,),
        2 * _WEIGHT_SLACK,
        say.total_hint(),
        working,
        mistakes,
    )


def _new_weight(own: _Round) -> Question:
    row, up, total = int(own.agreement.argmin()), math.exp(own.step.alpha), own.step.total
    old, new = float(own.before[row]), float(own.after[row])
    mistakes = [
        Mistake(*say.not_normalised(), (old * up,)),
        Mistake(*say.signs_swapped(), (old / up / total,)),
    ]
    working = f"w = {_figure(old)} × {_figure(up)} / {_figure(total)} = {_figure(new)}"
    return Question(
        *say.new_weight(row + 1, _figure(total)),
        (new,),
        _ONE_WEIGHT_SLACK,
        say.new_weight_hint(),
        working,
        mistakes,
    )


def _vote(rounds: Sequence[_Round]) -> Question:
    """Of an applicant whom both rules cover."""
    steps = tuple(each.step for each in rounds)
    applicant = {each.rule.criterion: Feature(np.zeros(1), each.rule.group.levels) for each in steps}
    vote = float(adaboost.Model(1, (), steps, None).votes(applicant, 1)[0])
    mistakes = [
        Mistake(*say.no_sign(), (sum(each.alpha for each in steps),)),
        Mistake(*say.no_alpha(), (sum(each.rule.says for each in steps),)),
    ]
    rules = [
        f"{each.name}: h = {number(each.step.rule.says, signed=True)}, α = {_figure(each.step.alpha)}"
        for each in rounds
    ]
    terms = " + ".join(f"{_figure(each.alpha)} × ({number(each.rule.says, signed=True)})" for each in steps)
    working = f"{terms} = {number(vote, 4, signed=True)} → {credit_words.verdict(int(np.sign(vote)))}"
    return Question(
        *say.vote([each.name for each in rounds], rules),
        (vote,),
        _ALPHA_SLACK,
        say.vote_hint(),
        working,
        mistakes,
    )
