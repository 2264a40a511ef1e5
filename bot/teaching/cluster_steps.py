"""Mean Shift by the book, a page for each walk, with the numbers put into the formulas."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.datasets.kinds import people
from bot.majors import major_words
from bot.teaching import step_words as say
from bot.teaching import study_words
from bot.ui import bold, common_words, lines, listed, number, paragraphs, pick, title
from core.data import Bools, Floats, Table
from core.majors.grouping import cluster_sums
from core.majors.meanshift import Run, Walk, within
from core.majors.walks import STEPS_IN_BANDWIDTH, Point
from core.teaching import suiting

_FIRST_STEPS, _LAST_STEPS = 6, 2
_MOST_NAMED = 24
_MOST_ROWS = 40
_MOST_CLUSTERS = 12
_MOST_COLUMNS = 8


@dataclass(frozen=True)
class Lesson:
    """A textbook run and what it ran on."""

    rows: Table
    columns: Sequence[str]
    points: Floats
    run: Run
    # For each label, its major; None for general data.
    majors: Sequence[str] | None
    bandwidth_given: bool
    # For standardised data, the values before that.
    raw: Floats | None = None
    # Where small clusters then join others, the sizes that result.
    merged: Sequence[int] = ()


def _point(point: Point) -> str:
    figures = [number(value, 4) for value in point[:_MOST_COLUMNS]] + (
        ["…"] if len(point) > _MOST_COLUMNS else []
    )
    return f"({pick('; ', ', ').join(figures)})"


class ClusterSteps:
    def __init__(self, lesson: Lesson, replay_command: str, method: str) -> None:
        self.lesson, self._run = lesson, lesson.run
        self.replay_command, self._method = replay_command, method
        self.pages = len(self._run.walks) + 3

    def page(self, at: int) -> tuple[str, str]:
        """The title and text of page `at`, from 1."""
        if at == 1:
            return say.bandwidth_title(), self._bandwidth()
        if at == self.pages:
            return say.naming_title(majors=self.lesson.majors is not None), self._naming()
        return (
            (say.votes_title(), self._votes())
            if at == self.pages - 1
            else (say.walk_title(at - 1), self._walk(self._run.walks[at - 2]))
        )

    @cached_property
    def _half(self) -> str:
        return number(self._run.bandwidth / 2, 4)

    def _names(self, chosen: Bools) -> str:
        numbers = self.lesson.rows.numbers[chosen]
        return " ".join(f"#{each}" for each in numbers) if len(numbers) <= _MOST_NAMED else ""

    def _bandwidth(self) -> str:
        lesson, value = self.lesson, number(self._run.bandwidth, 4)
        extremes = (
            number(lesson.points.max(), 4),
            number(lesson.points.min(), 4).replace("−", "(−") + (")" if lesson.points.min() < 0 else ""),
        )
        starts = ",".join(f"#{lesson.rows.numbers[walk.start]}" for walk in self._run.walks)
        return paragraphs(
            lines(
                f"{people(lesson.rows.schema.kind, len(lesson.rows))}: {listed(lesson.columns)}.",
                study_words.standardised() if lesson.raw is not None else "",
            ),
            lines(
                say.given_bandwidth(value)
                if lesson.bandwidth_given
                else say.bandwidth(*extremes, len(lesson.columns), value),
                f"epsilon = b / {STEPS_IN_BANDWIDTH} = {number(self._run.bandwidth / STEPS_IN_BANDWIDTH, 6)}",
            ),
            say.walking(len(self._run.walks)),
            lines(
                self._method,
                say.replay(f"{self.replay_command} mulai={starts}")
                if len(self._run.walks) <= _MOST_NAMED and self.replay_command
                else "",
            ),
        )

    def _walk(self, walk: Walk) -> str:
        start, steps, ending = self.walk_parts(walk)
        told = [say.step(*each) for each in steps]
        if skipped := len(walk.means) - 1 - len(steps):
            told.insert(_FIRST_STEPS, say.steps_skipped(skipped))
        return paragraphs(start, *told, ending)

    def walk_parts(self, walk: Walk) -> tuple[str, list[tuple[int, str, int, str, str]], str]:
        """Its start; its first and last steps, as number, mean, members, names and shift; and its end."""
        lesson, means = self.lesson, walk.means
        count, reach = len(means) - 1, self._run.bandwidth or 1.0
        steps = []
        for at in (at for at in range(count) if at < _FIRST_STEPS or at >= count - _LAST_STEPS):
            members, moved = within(lesson.points, means[at], reach), math.dist(means[at], means[at + 1])
            steps.append(
                (at + 1, _point(means[at]), int(members.sum()), self._names(members), number(moved, 4))
            )
        end, cluster = _point(means[-1]), walk.cluster + 1
        if walk.merged_with is None:
            ending = say.new_cluster(end, self._half, cluster)
        else:
            gap = number(math.dist(means[-1], walk.merged_with), 4)
            ending = say.merged(end, gap, self._half, cluster, _point(walk.merged_with), _point(walk.centre))
        start = say.starts_at(title(lesson.rows.row(walk.start)))
        return lines(start, self._one_distance(walk.start), self._one_mean(walk)), steps, ending

    def _one_distance(self, start: int) -> str:
        """To the nearest other row."""
        points = self.lesson.points
        distances = np.sqrt(((points - points[start]) ** 2).sum(axis=1))
        distances[start] = np.inf
        other = int(distances.argmin())
        gaps = [f"{number(abs(gap), 4)}²" for gap in (points[other] - points[start])[:_MOST_COLUMNS]] + (
            ["…"] if points.shape[1] > _MOST_COLUMNS else []
        )
        return (
            say.distance(f"#{self.lesson.rows.numbers[other]}", " + ".join(gaps), number(distances[other], 4))
            if len(points) > 1
            else ""
        )

    def _one_mean(self, walk: Walk) -> str:
        """The first step's, in the first column."""
        values = self.lesson.points[within(self.lesson.points, walk.means[0], self._run.bandwidth or 1.0), 0]
        terms = [number(each, 4) for each in values[:_MOST_COLUMNS]] + ["…"] * (len(values) > _MOST_COLUMNS)
        total = " + ".join(terms).replace("+ −", "− ")
        return say.new_mean(self.lesson.columns[0], total, len(values), number(walk.means[1][0], 4)) * (
            len(values) > 1
        )

    def _votes(self) -> str:
        run, rows = self._run, self.lesson.rows
        given: dict[int, list[Walk]] = {}
        for walk in run.walks:
            given.setdefault(walk.cluster, []).append(walk)
        votes = np.array([run.votes(walks, slice(_MOST_ROWS)) for walks in given.values()]).T
        entries = [
            f"{title(rows.row(index), 16)}: "
            + ", ".join(
                f"K{cluster + 1} {tally[cluster]}"
                for cluster in np.argsort(-tally, kind="stable")[:4]
                if tally[cluster]
            )
            + f" → {bold(f'K{run.formed_as[run.labels[index]] + 1}')}"
            for index, tally in enumerate(votes)
        ]
        return paragraphs(say.votes(), lines(*entries, common_words.and_more(len(rows), _MOST_ROWS)))

    def _naming(self) -> str:
        lesson, run = self.lesson, self._run
        sums = cluster_sums(lesson.points, run.labels)
        labels = np.flatnonzero(run.sizes > 1)
        entries = []
        for count, label in enumerate(labels[:_MOST_CLUSTERS], start=1):
            name = study_words.cluster_name(count) if lesson.majors is None else lesson.majors[label]
            totals = say.sums(
                ", ".join(
                    f"{column} {number(total)}"
                    for column, total in zip(lesson.columns, sums[label], strict=True)
                )
            )
            centre = f"K{run.formed_as[label] + 1} {_point(tuple(run.centres[label]))}"
            heading = f"{centre} → {major_words.named_count(name, int(run.sizes[label]))}"
            entries.append(
                lines(heading, self._names(run.labels == label), totals if lesson.majors is not None else "")
            )
        more = common_words.and_more(len(labels), _MOST_CLUSTERS)
        noise = lines(major_words.named_count("NOISE", int(run.noise.sum())), self._names(run.noise))
        return paragraphs(
            say.naming_clusters(majors=lesson.majors is not None),
            *entries,
            more,
            noise,
            say.sum_of_squares(run.sum_of_squares),
            say.then_merged(suiting.SMALLEST, lesson.merged) if lesson.merged else "",
        )
