"""Mean Shift by the book as a workbook in which starts, walks, merges, votes and names are all formulas."""

import io
import math
from functools import partial
from typing import Any

import numpy as np

from bot.teaching import workbook_words
from bot.teaching.cluster_steps import Lesson
from bot.teaching.formulas import MOST_FORMULAS, Formula, Given, Page, Value, here, joined, text
from bot.teaching.workbook_words import cell
from bot.ui import pick, title
from bot.ui.sheets import workbook
from core.data import Bools
from core.majors.grouping import cluster_sums
from core.majors.meanshift import Walk, within
from core.majors.walks import STEPS_IN_BANDWIDTH, STRICTLY

# Room for what a changed mark may need. A cell says so if even this runs out.
_SPARE_WALKS, _SPARE_STEPS = 4, 20
_MOST_WALKS = 80


def fits_workbook(lesson: Lesson) -> bool:
    walks, steps = _size(lesson)
    return (
        walks <= _MOST_WALKS
        and (2 * steps + walks) * (len(lesson.rows) + len(lesson.columns)) <= MOST_FORMULAS
    )


def cluster_workbook(lesson: Lesson, command: str) -> bytes:
    file = io.BytesIO()
    with workbook(file) as book:
        _Writer(book, lesson).write(command)
    return file.getvalue()


def _size(lesson: Lesson) -> tuple[int, int]:
    steps = [len(walk.means) - 1 for walk in lesson.run.walks]
    return min(len(steps) + _SPARE_WALKS, len(lesson.rows)), sum(steps) + _SPARE_STEPS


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
        self.settings = Page(book, "Bandwidth", pick("besaran", "quantity"), pick("nilai", "value"))
        self.steps = Page(
            book,
            cell("steps"),
            cell("walk"),
            cell("step"),
            cell("start"),
            *each("mean"),
            cell("members"),
            *each(cell("new")),
            cell("moved"),
            *self.numbers,
            *(f"{cell('waiting')} {each}" for each in self.numbers),
            cell("cluster"),
            frozen=2,
            width=5.3,
            figures="0.0",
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
            "#",
            figures="0.0000",
        )
        major = cell("major") if lesson.majors else cell("name")
        self.clusters = Page(
            book,
            cell("clusters"),
            cell("cluster"),
            cell("members"),
            major,
            *each(cell("sum")),
            *self.numbers,
            width=4.5,
            figures="0.0",
        )
        self.result = Page(book, cell("result"), cell("name"), cell("cluster"), major, cell("square"))
        for page in (self.data, self.settings, self.result):
            page.widen(0, 26)
        self.settings.widen(1, 44)
        # Where the clustered values stand in the data; and in the steps, the distances and the start orders.
        self.first = 2 + self.width * (lesson.raw is not None)
        self.distances, self.orders = 5 + 2 * self.width, 5 + 2 * self.width + self.rows
        for page, count, width in ((self.steps, self.distances, 8), (self.clusters, 3 + self.width, 10)):
            for column in range(count):
                page.widen(column, 10.5 if not column else width)
        self.steps.widen(self.distances - 1, 12)
        self.bandwidth, self.epsilon, self.reach = (self.settings.at(row, 1) for row in range(3))

    def write(self, command: str) -> None:
        self._data()
        steps = [
            (index, step) for index, walk in enumerate(self.run.walks) for step in range(len(walk.means) - 1)
        ]
        visited = np.zeros(self.rows, dtype=bool)
        for line in range(self.step_count):
            self._step(line, *steps[line] if line < len(steps) else (-1, 0), visited=visited)
        for index in range(self.walk_count):
            walk = self.run.walks[index] if index < len(self.run.walks) else None
            self._walk(index, walk)
            self._merge(index, walk)
        self._clusters()
        self._result()
        self._explain(command)

    def _explain(self, command: str) -> None:
        first, votes, count = here(0, self.distances), here(0, 3 + self.width), self.walk_count
        self.steps.mark(
            self.step_count,
            self.distances,
            self.rows,
            f"AND(ISNUMBER({first}),{first}<{self.settings.name}!$B$4)",
        )
        self.clusters.mark(
            count,
            3 + self.width,
            self.rows,
            f"AND({votes}>0,{votes}=MAX({votes[:-1]}$2:{votes[:-1]}${count + 1}))",
        )
        shapes = {
            "data": (self.rows, 0),
            "settings": (5, 0),
            "steps": (self.step_count, self.orders),
            "walks": (count, 3 + 2 * self.width),
            "clusters": (count, 0),
        }
        for name, (rows, printed) in shapes.items():
            getattr(self, name).finish(rows, *workbook_words.of_mean_shift(name), printed)
        starts = Formula(self.walks.at(count - 1, 3 + 2 * self.width + count), self._starts(count))
        title, notes = workbook_words.of_mean_shift("result")
        self.result.finish(self.rows, title, [*notes, joined(f"{command} {pick('mulai', 'start')}=", starts)])

    def _starts(self, walks: int) -> str:
        return ",".join(self.numbers[walk.start] for walk in self.run.walks[:walks])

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

    def _axis(self, axis: int) -> str:
        return self.data.down(self.first + axis, self.rows)

    def _step(self, line: int, index: int, step: int, *, visited: Bools) -> None:
        """One line: a walk's mean, its members, their average, the shift, and each row's distance.

        It goes on from the line above, or starts the next walk. `index` is -1 for a spare line.
        """
        width, points, running = self.width, self.lesson.points, index >= 0
        walk = self.run.walks[index]
        mean, after = (walk.means[step], walk.means[step + 1]) if running else ((0.0,) * width,) * 2
        members = within(points, mean, self.run.bandwidth or 1) & running
        visited |= members

        def live(formula: str, value: Value) -> Formula:
            return Formula(f'IF({here(line, 0)}="","",{formula})', value if running else "")

        if line:
            above, waiting = partial(here, line - 1), self.steps.across(line - 1, self.orders, self.rows)
            arrived = f"{above(4 + 2 * width)}<MAX({self.epsilon},1E-300)"
            number = f'IF({above(0)}="","",IF({arrived},IF(COUNT({waiting})=0,"",{above(0)}+1),{above(0)}))'
            count = f"IF({here(line, 0)}={above(0)},{above(1)}+1,1)"
            orders = [above(self.orders + row) for row in range(self.rows)]
        else:
            number, count, waiting = "1", "1", self.data.down(1, self.rows)
            orders = [self.data.at(row, 1) for row in range(self.rows)]
        first, own = f"{here(line, 1)}=1", self.steps.across(line, 3, width)
        before = [here(line - 1, 4 + width + axis) if line else 0 for axis in range(width)]
        sources = [
            f"IF({first},INDEX({self._axis(axis)},{here(line, 2)}),{before[axis]})" for axis in range(width)
        ]
        clusters = self.walks.down(2 + width, self.walk_count)
        inside = f"1*({self.steps.across(line, self.distances, self.rows)}<{self.reach})"
        averages = [
            f"SUMPRODUCT(MMULT({inside},{self._axis(axis)}))/{here(line, 3 + width)}" for axis in range(width)
        ]
        others = [self.data.across(other, self.first, width) for other in range(self.rows)]
        self.steps.row(
            line,
            Formula(number, index + 1 if running else ""),
            live(count, step + 1),
            live(f'IF({first},MATCH(MIN({waiting}),{waiting},0),"")', "" if step else walk.start + 1),
            *map(live, sources, mean),
            live(f"SUMPRODUCT({inside})", int(members.sum())),
            *map(live, averages, after),
            live(f"SQRT(SUMXMY2({own},{self.steps.across(line, 4 + width, width)}))", math.dist(mean, after)),
            *(
                live(f"SQRT(SUMXMY2({own},{other}))", math.dist(mean, point))
                for other, point in zip(others, points.tolist(), strict=True)
            ),
            *(
                live(
                    f'IF({here(line, self.distances + row)}<{self.reach},"",{order})',
                    "" if visited[row] else self.order[row],
                )
                for row, order in enumerate(orders)
            ),
            live(
                f"INDEX({clusters},MIN({here(line, 0)},{self.walk_count}))",
                walk.cluster + 1,
            ),
        )

    def _walk(self, index: int, walk: Walk | None) -> None:
        def down(column: int) -> str:
            return self.steps.down(column, self.step_count)

        lines, first = f"COUNTIF({down(0)},{index + 1})", f"MATCH({index + 1},{down(0)},0)"
        ends = (
            f'IF({lines}=0,"",INDEX({down(4 + self.width + axis)},{first}+{lines}-1))'
            for axis in range(self.width)
        )
        start = Formula(f'IF({lines}=0,"",INDEX({down(2)},{first}))', walk.start + 1 if walk else "")
        self.walks.row(
            index, index + 1, start, *map(Formula, ends, walk.means[-1] if walk else [""] * self.width)
        )
        # The starts so far, as the chat takes them.
        column, name = (
            3 + 2 * self.width + self.walk_count,
            f"INDEX({self.data.down(0, self.rows)},{here(index, 1)})",
        )
        so_far, number = here(index - 1, column) if index else '""', f'LEFT({name},FIND(" ",{name}&" ")-1)'
        listed = f'IF({here(index, 1)}="",{so_far},{so_far}&"{"," * bool(index)}"&{number})'
        self.walks.row(index, Formula(listed, self._starts(index + 1)), first=column)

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
        own, formed = self.result.down(1, self.rows), self.run.formed_as[self.run.labels]
        sums = np.zeros((count, width))
        sums[: formed.max() + 1] = cluster_sums(self.lesson.points, formed)
        reached = self.steps.down(self.orders + self.rows, self.step_count)
        headings = [self.data.at(-1, 2 + axis) for axis in range(width)]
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
                Formula(f"COUNTIF({own},{cluster + 1})", int((formed == cluster).sum())),
                Formula(f'IF({size}=0,"",IF({size}=1,"NOISE",{name}))', self._name(cluster)),
                *(
                    Formula(f"SUMIF({own},{cluster + 1},{self._axis(axis)})", sums[cluster, axis])
                    for axis in range(width)
                ),
                *(
                    Formula(
                        f"SUMPRODUCT(({reached}={cluster + 1})*"
                        f"({self.steps.down(self.distances + row, self.step_count)}<{self.reach}))",
                        votes[row],
                    )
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
                Formula(self.data.at(row, 0), self.titles[row]),
                Formula(f"MATCH(MAX({votes}),{votes},0)", cluster + 1),
                Formula(f"INDEX({self.clusters.down(2, count)},{own})", self._name(cluster)),
                Formula("+".join(gaps), float(((points[row] - means[label]) ** 2).sum())),
            )
        self.settings.row(
            3, cell("squares"), Formula(f"SUM({self.result.down(3, self.rows)})", self.run.sum_of_squares)
        )
        last = self.step_count - 1
        unfinished = f'OR({self.steps.at(last, 0)}<>"",MAX({self.steps.down(0, self.step_count)})>{count})'
        check = f"IF({unfinished},{text(cell('incomplete'))},{text(cell('complete'))})"
        self.settings.row(4, cell("check"), Formula(check, cell("complete")))
