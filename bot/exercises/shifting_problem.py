"""Two steps of Mean Shift by hand. The key is read off the run that `/jurusan buku` makes."""

import math
from collections.abc import Sequence
from itertools import compress

import numpy as np

from bot.exercises import problem_words as say
from bot.exercises.problems import Mistake, Problem, Question
from bot.ui import lines, number, pick, table
from core.data import Bools, Floats
from core.majors.ledger import STREAMS
from core.majors.meanshift import MeanShift, textbook_bandwidth, within
from core.majors.walks import Point

_NAMES = "ABCDEFG"
_SLACK = 0.1
# No distance lies this near the bandwidth, so that rounding cannot change who is a member.
_MARGIN = 0.4


def _point(point: Point) -> str:
    return f"({pick('; ', ', ').join(number(each, 2) for each in point)})"


def make(random: np.random.Generator, _size: int) -> Problem | None:
    near = random.integers(60, 85, 3) + random.integers(-9, 10, (4, 3))
    points = np.vstack(
        [near[:2], random.permutation(np.vstack([near[2:], random.integers(45, 99, (3, 3))]))]
    ).astype(np.float64)
    bandwidth = textbook_bandwidth(points)
    means = MeanShift(points, bandwidth).starting_at([0]).walks[0].means
    if len(means) < 3:
        return None
    first, second = (within(points, mean, bandwidth) for mean in means[:2])
    apart = np.array([[math.dist(mean, each) for each in points] for mean in means[:2]])
    if first.sum() < 3 or not (second & ~first).any() or np.abs(apart - bandwidth).min() < _MARGIN:
        return None
    high, low, joining = points.max(), points.min(), int((second & ~first).argmax())
    questions = [
        Question(
            *say.bandwidth(),
            (bandwidth,),
            _SLACK / 2,
            say.bandwidth_hint(),
            f"b = ({number(high)} − {number(low)}) / {len(STREAMS)} = {number(bandwidth)}",
            [
                Mistake(*say.range_only(), (high - low,)),
                Mistake(*say.by_pupils(), ((high - low) / len(points),)),
            ],
        ),
        _distance(say.distance(_NAMES[0], _NAMES[1]), points[0], points[1]),
        Question(
            *say.members(_NAMES[0], number(bandwidth)),
            (int(first.sum()),),
            0,
            say.members_hint(),
            say.members_working(
                [f"{name} {number(each)}" for name, each in zip(_NAMES, apart[0], strict=True)],
                _members(first),
            ),
            [Mistake(*say.without_the_start(), (int(first.sum()) - 1,))],
        ),
        _mean(
            1,
            points,
            first,
            means[1],
            [Mistake(*say.without_the_start(), tuple(points[first][1:].mean(axis=0)))],
        ),
        _distance(say.shift(_point(means[0]), _point(means[1])), np.array(means[0]), np.array(means[1])),
        _distance(
            say.distance_to_mean(_NAMES[joining], _point(means[1])), np.array(means[1]), points[joining]
        ),
        _mean(2, points, second, means[2], [Mistake(*say.old_members(), means[1])]),
    ]
    rows = [[name, *map(number, marks)] for name, marks in zip(_NAMES, points, strict=True)]
    return Problem(lines(say.majors_intro(), table([["", *STREAMS], *rows])), questions)


def _members(chosen: Bools) -> list[str]:
    return list(compress(_NAMES, chosen))


def _distance(words: tuple[str, str], one: Floats, other: Floats) -> Question:
    gaps, key = np.abs(one - other), math.dist(one, other)
    mistakes = [Mistake(*say.no_root(), (key**2,)), Mistake(*say.no_squares(), (float(gaps.sum()),))]
    working = f"√({' + '.join(f'{number(gap)}²' for gap in gaps)}) = √{number(key**2)} = {number(key)}"
    return Question(*words, (key,), _SLACK, say.distance_hint(), working, mistakes)


def _mean(nth: int, points: Floats, members: Bools, key: Point, more: Sequence[Mistake]) -> Question:
    mistakes = [
        *more,
        Mistake(*say.everyone(), tuple(points.mean(axis=0))),
        Mistake(*say.sums_only(), tuple(points[members].sum(axis=0))),
    ]
    working = [
        f"{name}: ({' + '.join(map(number, marks))}) / {len(marks)} = {number(mean)}"
        for name, marks, mean in zip(STREAMS, points[members].T, key, strict=True)
    ]
    return Question(
        *say.mean(nth, _members(members)), key, _SLACK, say.mean_hint(), lines(*working), mistakes
    )
