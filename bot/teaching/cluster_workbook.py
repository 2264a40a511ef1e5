"""Mean Shift by the book as a workbook in which starts, walks, merges, votes and names are all formulas."""

import io
import math
from typing import Any

import numpy as np

from bot.teaching.cluster_steps import Lesson
from bot.teaching.formulas import MOST_FORMULAS, Formula, Given, Page, Value, here, text
from bot.teaching.step_words import cell
from bot.ui import title
from bot.ui.sheets import workbook
from core.majors.grouping import cluster_sums
from core.majors.meanshift import Walk, within
from core.majors.walks import STEPS_IN_BANDWIDTH, STRICTLY, Point

# Room for what a changed mark may need. A cell says so if even this runs out.
_SPARE_WALKS, _SPARE_STEPS = 4, 6
_MOST_WALKS = 80


def fits_workbook(lesson: Lesson) -> bool:
    walks, steps = _size(lesson)
    return (
        walks <= _MOST_WALKS
        and walks * (steps + 2) * (len(lesson.rows) + 2 * len(lesson.columns)) <= MOST_FORMULAS
    )


def cluster_workbook(lesson: Lesson) -> bytes:
    file = io.BytesIO()
    with workbook(file) as book:
        _Writer(book, lesson).write()
    return file.getvalue()


def _size(lesson: Lesson) -> tuple[int, int]:
    steps = [len(walk.means) - 1 for walk in lesson.run.walks]
    return min(len(steps) + _SPARE_WALKS, len(lesson.rows)), max(steps) + _SPARE_STEPS


class _Writer:
    def __init__(self, book: Any, lesson: Lesson) -> None:
        self.lesson, self.run = lesson, lesson.run
        self.rows, self.width = lesson.points.shape
        self.walk_count, self.step_count = _size(lesson)
        self.titles = list(map(title, lesson.rows.rows()))
        self.numbers = [f"#{number}" for number in lesson.rows.numbers]
        starts = [walk.start for walk in self.run.walks]
        self.order = np.argsort([*starts, *(row for row in range(self.rows) if row not in starts)]) + 1
        names = lesson.columns

        def each(word: str) -> list[str]:
            return [f"{word} {name}" for name in names]

        walks = range(1, self.walk_count + 1)
        self.data = Page(
            book, "Data", cell("name"), cell("order"), *names, *(each("z") if lesson.raw is not None else [])
        )
        self.settings = Page(book, "Bandwidth", "", "")
        distances = [f"{cell('distance')} {number}" for number in self.numbers]
        self.steps = Page(
            book,
            cell("steps"),
            cell("walk"),
            cell("step"),
            cell("running"),
            *each("mean"),
            cell("members"),
            *each(cell("new")),
            cell("moved"),
            *distances,
            frozen=2,
        )
        near = [f"{cell('near')} {count}" for count in walks]
        self.walks = Page(
            book,
            cell("walks"),
            cell("walk"),
            cell("start"),
            *each(cell("end")),
            cell("cluster"),
            *each(cell("centre")),
            *near,
        )
        self.votes = Page(book, cell("votes"), cell("walk"), *self.numbers)
        self.clusters = Page(
            book,
            cell("clusters"),
            cell("cluster"),
            cell("members"),
            cell("major") if lesson.majors else "",
            *each(cell("sum")),
            *(f"{cell('vote')} {number}" for number in self.numbers),
        )
        self.result = Page(
            book,
            cell("result"),
            cell("name"),
            cell("cluster"),
            cell("major") if lesson.majors else "",
            cell("square"),
        )
        for page in (self.data, self.settings, self.result):
            page.sheet.set_column(0, 0, 26)
        # Where the clustered values stand in the data, and where the steps' sheet has its distances.
        self.first = 2 + self.width * (lesson.raw is not None)
        self.distances = 5 + 2 * self.width
        self.bandwidth, self.epsilon, self.reach = (self.settings.at(row, 1) for row in range(3))

    def write(self) -> None:
        self._data()
        for index in range(self.walk_count):
            walk = self.run.walks[index] if index < len(self.run.walks) else None
            self._start(index, walk)
            self._steps(index, walk)
            self._merge(index, walk)
        self._clusters()
        self._result()

    def _data(self) -> None:
        raw = self.lesson.raw
        for row, point in enumerate(self.lesson.points.tolist()):
            cells: list[Formula | Given | Value] = [
                self.titles[row],
                Given(self.order[row]),
                *map(Given, point if raw is None else raw[row]),
            ]
            for column, value in enumerate(point if raw is not None else (), start=2):
                values = self.data.down(column, self.rows)
                standard = f"({here(row, column)}-AVERAGE({values}))/STDEVP({values})"
                cells.append(Formula(f"IF(STDEVP({values})=0,0,{standard})", value))
            self.data.row(row, *cells)
        values, bandwidth = self.data.block(self.first, self.width, self.rows), self.run.bandwidth
        textbook = Formula(f"(MAX({values})-MIN({values}))/{self.width}", bandwidth)
        self.settings.row(0, "bandwidth (b)", Given(bandwidth) if self.lesson.bandwidth_given else textbook)
        self.settings.row(
            1, "epsilon", Formula(f"{self.bandwidth}/{STEPS_IN_BANDWIDTH}", bandwidth / STEPS_IN_BANDWIDTH)
        )
        reach = f"IF({self.bandwidth}=0,1,{self.bandwidth})*SQRT({STRICTLY!r})"
        self.settings.row(2, cell("reach"), Formula(reach, (bandwidth or 1) * math.sqrt(STRICTLY)))

    def _start(self, index: int, walk: Walk | None) -> None:
        """A walk starts at the first row in the start order that no walk before it has voted for."""
        # Below the votes, a line for each walk holds the start order of the rows still unvisited.
        line = self.walk_count + 1 + index
        visited = self.run.votes(self.run.walks[:index]) > 0
        waiting = []
        for row in range(self.rows):
            voted = f"SUM({self.votes.down(row + 1, index)})>0" if index else "FALSE"
            waiting.append(
                Formula(f'IF({voted},"",{self.data.at(row, 1)})', "" if visited[row] else self.order[row])
            )
        self.votes.row(line, f"{cell('order')} {index + 1}", *waiting)
        orders = self.votes.across(line, 1, self.rows)
        self.walks.row(
            index,
            index + 1,
            Formula(
                f'IF(COUNT({orders})=0,"",MATCH(MIN({orders}),{orders},0))', walk.start + 1 if walk else ""
            ),
        )

    def _axis(self, axis: int) -> str:
        return self.data.down(self.first + axis, self.rows)

    def _step(self, index: int, step: int, means: list[Point]) -> None:
        """One line: the mean, its members, their average, the shift, and each row's distance."""
        width, points = self.width, self.lesson.points
        row, running, start = index * self.step_count + step, step < len(means) - 1, self.walks.at(index, 1)
        mean, after = (means[step], means[step + 1]) if running else ((0.0,) * width,) * 2

        def live(formula: str, value: Value) -> Formula:
            return Formula(f'IF({here(row, 2)}=1,{formula},"")', value if running else "")

        if step:
            arrived = f"{here(row - 1, 4 + 2 * width)}<MAX({self.epsilon},1E-300)"
            goes_on = f"IF({here(row - 1, 2)}=1,IF({arrived},0,1),0)"
            sources = [here(row - 1, 4 + width + axis) for axis in range(width)]
        else:
            goes_on = f'IF({start}="",0,1)'
            sources = [f"INDEX({self._axis(axis)},{start})" for axis in range(width)]
        own = self.steps.across(row, 3, width)
        inside = f"1*({self.steps.across(row, self.distances, self.rows)}<{self.reach})"
        averages = [
            f"SUMPRODUCT(MMULT({inside},{self._axis(axis)}))/{here(row, 3 + width)}" for axis in range(width)
        ]
        others = [self.data.across(other, self.first, width) for other in range(self.rows)]
        cells = [
            *map(live, sources, mean),
            live(f"SUMPRODUCT({inside})", int(within(points, mean, self.run.bandwidth or 1).sum())),
            *map(live, averages, after),
            live(f"SQRT(SUMXMY2({own},{self.steps.across(row, 4 + width, width)}))", math.dist(mean, after)),
            *(
                live(f"SQRT(SUMXMY2({own},{other}))", math.dist(mean, point))
                for other, point in zip(others, points.tolist(), strict=True)
            ),
        ]
        self.steps.row(row, index + 1, step + 1, Formula(goes_on, int(running)), *cells)

    def _steps(self, index: int, walk: Walk | None) -> None:
        means = walk.means if walk else []
        for step in range(self.step_count):
            self._step(index, step, means)

        def down(column: int) -> str:
            return self.steps.down(column, self.step_count, index * self.step_count)

        tallies = (
            f"SUMPRODUCT({down(2)}*({down(self.distances + row)}<{self.reach}))" for row in range(self.rows)
        )
        self.votes.row(index, index + 1, *map(Formula, tallies, self.run.votes([walk] if walk else [])))
        ends = (
            f'IF({here(index, 1)}="","",INDEX({down(4 + self.width + axis)},SUM({down(2)})))'
            for axis in range(self.width)
        )
        self.walks.row(index, *map(Formula, ends, means[-1] if walk else [""] * self.width), first=2)

    def _merge(self, index: int, walk: Walk | None) -> None:
        """A cluster's centre is that of the last walk to reach it; `near` names it if it is within b/2."""
        width, walks = self.width, self.run.walks
        cluster_at, near_at = 2 + width, 3 + 2 * width
        unused = f'{here(index, 1)}=""'
        for earlier in range(index):
            later = index - earlier - 1
            replaced = (
                f"COUNTIF({self.walks.down(cluster_at, later, earlier + 1)},{here(earlier, cluster_at)})>0"
                if later
                else "FALSE"
            )
            centre = self.walks.across(earlier, cluster_at + 1, width)
            gap = f"SQRT(SUMXMY2({self.walks.across(index, 2, width)},{centre}))"
            is_near = (
                walk and math.dist(walk.means[-1], walks[earlier].centre) < (self.run.bandwidth or 1) / 2
            )
            is_last = walk and all(
                other.cluster != walks[earlier].cluster for other in walks[earlier + 1 : index]
            )
            formula = (
                f'IF(OR({unused},{replaced}),"",IF({gap}<{self.reach}/2,{here(earlier, cluster_at)},""))'
            )
            self.walks.row(
                index,
                Formula(formula, walks[earlier].cluster + 1 if is_near and is_last else ""),
                first=near_at + earlier,
            )
        near, own = self.walks.across(index, near_at, max(index, 1)), here(index, cluster_at)
        cluster = (
            f"IF(COUNT({near})=0,MAX({self.walks.down(cluster_at, index)})+1,MIN({near}))" if index else "1"
        )
        cells = [Formula(f'IF({unused},"",{cluster})', walk.cluster + 1 if walk else "")]
        for axis in range(width):
            end = here(index, 2 + axis)
            midpoint = (
                f"({end}+INDEX({self.walks.down(cluster_at + 1 + axis, index)},MATCH({own},{near},0)))/2"
                if index
                else end
            )
            cells.append(
                Formula(
                    f'IF({unused},"",IF(COUNT({near})=0,{end},{midpoint}))', walk.centre[axis] if walk else ""
                )
            )
        self.walks.row(index, *cells, first=cluster_at)

    def _name(self, cluster: int) -> str:
        label = np.flatnonzero(self.run.formed_as == cluster)
        if not len(label) or self.run.sizes[label[0]] == 1:
            return "NOISE" if len(label) else ""
        return self.lesson.majors[label[0]] if self.lesson.majors else f"K{cluster + 1}"

    def _clusters(self) -> None:
        width, count = self.width, self.walk_count
        joined, formed = self.result.down(1, self.rows), self.run.formed_as[self.run.labels]
        sums = np.zeros((count, width))
        sums[: formed.max() + 1] = cluster_sums(self.lesson.points, formed)
        reached = self.walks.down(2 + width, count)
        headings = [text(name) for name in self.lesson.columns]
        for cluster in range(count):
            size = here(cluster, 1)
            name = text(f"K{cluster + 1}")
            if self.lesson.majors:
                # A major that an earlier cluster has taken scores below every free one.
                taken = [
                    f"(SUMPRODUCT(1*({self.clusters.down(2, cluster)}={each}))>0)" if cluster else "0"
                    for each in headings
                ]
                scores = [f"ROUND({here(cluster, 3 + axis)},6)-1E9*{taken[axis]}" for axis in range(width)]
                first = 3 + width + self.rows
                free = [
                    sums[cluster, axis] - 1e9 * any(self._name(other) == major for other in range(cluster))
                    for axis, major in enumerate(self.lesson.columns)
                ]
                self.clusters.row(cluster, *map(Formula, scores, free), first=first)
                self.clusters.sheet.set_column(first, first + width, None, None, {"hidden": True})
                ranking = self.clusters.across(cluster, first, width)
                name = f"CHOOSE(MATCH(MAX({ranking}),{ranking},0),{','.join(headings)})"
            votes = self.run.votes([walk for walk in self.run.walks if walk.cluster == cluster])
            self.clusters.row(
                cluster,
                cluster + 1,
                Formula(f"COUNTIF({joined},{cluster + 1})", int((formed == cluster).sum())),
                Formula(f'IF({size}=0,"",IF({size}=1,"NOISE",{name}))', self._name(cluster)),
                *(
                    Formula(f"SUMIF({joined},{cluster + 1},{self._axis(axis)})", sums[cluster, axis])
                    for axis in range(width)
                ),
                *(
                    Formula(f"SUMIF({reached},{cluster + 1},{self.votes.down(row + 1, count)})", votes[row])
                    for row in range(self.rows)
                ),
            )

    def _result(self) -> None:
        count, points = self.walk_count, self.lesson.points
        means = cluster_sums(points, self.run.labels) / self.run.sizes[:, None]
        sums = [self.clusters.down(3 + axis, count) for axis in range(self.width)]
        for row, label in enumerate(self.run.labels.tolist()):
            votes, own = self.clusters.down(3 + self.width + row, count), here(row, 1)
            size = f"INDEX({self.clusters.down(1, count)},{own})"
            gaps = (
                f"({self.data.at(row, self.first + axis)}-INDEX({sums[axis]},{own})/{size})^2"
                for axis in range(self.width)
            )
            cluster = int(self.run.formed_as[label])
            self.result.row(
                row,
                self.titles[row],
                Formula(f"MATCH(MAX({votes}),{votes},0)", cluster + 1),
                Formula(f"INDEX({self.clusters.down(2, count)},{own})", self._name(cluster)),
                Formula("+".join(gaps), float(((points[row] - means[label]) ** 2).sum())),
            )
        self.settings.row(
            3, cell("squares"), Formula(f"SUM({self.result.down(3, self.rows)})", self.run.sum_of_squares)
        )
        lines = count * self.step_count
        unfinished = (
            f"SUMPRODUCT(({self.steps.down(1, lines)}={self.step_count})*{self.steps.down(2, lines)})"
        )
        unvisited = f"COUNT({self.votes.across(2 * count, 1, self.rows)})>1"
        check = f"IF(OR({unfinished}>0,{unvisited}),{text(cell('incomplete'))},{text(cell('complete'))})"
        self.settings.row(4, cell("check"), Formula(check, cell("complete")))
