"""A general dataset's clusters, and the walks that found them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from bot.majors.charts import SHAPES, Plane, Scatter, add_legend, plane_of
from bot.teaching import step_words as say
from bot.teaching import study_words
from bot.teaching.cluster_steps import Lesson
from bot.teaching.cluster_view import real_clusters
from bot.ui import Attachment, number
from bot.ui.chart import chart
from core.data import Floats, Ints
from core.majors.meanshift import Walk
from core.teaching.clustering import Clustered

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_WALKS = 12


def clusters_chart(found: Clustered) -> Attachment:
    names = {
        label: study_words.cluster_name(str(at + 1)) for at, label in enumerate(real_clusters(found.labels))
    }
    plane = plane_of(found.points, [each.name for each in found.columns])
    return _chart(plane, found.points, found.labels, names, found.rows.numbers, found.run.bandwidth, ())


def walks_chart(lesson: Lesson) -> Attachment:
    run = lesson.run
    names = {label: f"K{run.formed_as[label] + 1}" for label in real_clusters(run.labels)}
    return _chart(
        plane_of(lesson.points, lesson.columns),
        lesson.points,
        run.labels,
        names,
        lesson.rows.numbers,
        run.bandwidth,
        run.walks[:_MOST_WALKS],
    )


def _chart(
    plane: Plane,
    points: Floats,
    labels: Ints,
    names: Mapping[int, str],
    numbers: Ints,
    bandwidth: float,
    walks: Sequence[Walk],
) -> Attachment:
    def draw(figure: "Figure") -> None:
        from matplotlib.patches import Circle

        axes = figure.add_subplot()
        scatter = Scatter(axes, plane.project(points))
        for index, label in enumerate(list(names)[: len(SHAPES)]):
            scatter.group(index, names[label], labels == label)
        scatter.grey("…", np.isin(labels, list(names)[len(SHAPES) :]))
        scatter.noise(~np.isin(labels, list(names)))
        scatter.numbers(numbers)
        ends: list[Floats] = []
        for count, walk in enumerate(walks, start=1):
            path = plane.project(np.array(walk.means))
            axes.plot(*path.T, ".-", color="black", linewidth=1, markersize=4)
            # A walk that stays where it started would hide its NOISE mark.
            ends += [path[-1]] if (path[0] != path[-1]).any() else []
            axes.annotate(
                say.walk_label(str(count)),
                path[0],
                xytext=(-5, -14),
                textcoords="offset points",
                ha="center",
                fontsize=10,
                weight="bold",
            )
            if count == 1:
                axes.add_patch(
                    Circle(
                        tuple(path[-1]),
                        bandwidth,
                        fill=False,
                        linestyle="--",
                        color="0.35",
                        label=say.reach_of_first_walk(),
                    )
                )
                axes.set_aspect("equal", adjustable="datalim")
        if names and not walks:
            centres = plane.project(np.array([points[labels == label].mean(axis=0) for label in names]))
            axes.plot(*centres.T, "*", color="white", mec="black", markersize=14, label=study_words.centres())
        if ends:
            axes.plot(*np.array(ends).T, "*", color="white", mec="black", markersize=13, label=say.walk_end())
        axes.margins(0.1)
        axes.set(
            xlabel=plane.labels[0],
            ylabel=plane.labels[1],
            title=f"Mean Shift, bandwidth {number(bandwidth, 4)}",
        )
        add_legend(figure, columns=2 if walks else 3)

    return chart("klaster", draw, height=5.6)
