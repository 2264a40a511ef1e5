"""A general dataset's clusters, and the walks that found them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from bot.majors.charts import SHAPES, Scatter, add_legend, plane_of
from bot.teaching import step_words as say
from bot.teaching import study_words
from bot.teaching.cluster_view import real_clusters
from bot.ui import Attachment, number
from bot.ui.chart import chart
from core.data import Floats, Ints
from core.majors.meanshift import Run

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_WALKS = 12


def clusters_chart(
    points: Floats, names: Sequence[str], run: Run, numbers: Ints, *, walks: bool = False
) -> Attachment:
    plane = plane_of(points, names)

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot()
        scatter = Scatter(axes, plane.project(points))
        labels = real_clusters(run)
        for index, label in enumerate(labels[: len(SHAPES)]):
            scatter.group(
                index,
                f"K{run.formed_as[label] + 1}" if walks else study_words.cluster_name(index + 1),
                run.labels == label,
            )
        rest = np.isin(run.labels, labels[len(SHAPES) :])
        scatter.grey("…", rest)
        scatter.noise(run.noise)
        scatter.numbers(numbers)
        ends: list[Floats] = []
        for count, walk in enumerate(run.walks[:_MOST_WALKS] if walks else (), start=1):
            path = plane.project(np.array(walk.means))
            axes.plot(*path.T, ".-", color="black", linewidth=1, markersize=4)
            # A walk that stays where it started would hide its NOISE mark.
            ends += [path[-1]] if (path[0] != path[-1]).any() else []
            axes.annotate(
                say.walk_label(count),
                path[0],
                xytext=(-5, -14),
                textcoords="offset points",
                ha="center",
                fontsize=10,
                weight="bold",
            )
        if ends:
            axes.plot(*np.array(ends).T, "*", color="white", mec="black", markersize=13, label=say.walk_end())
        axes.margins(0.1)
        axes.set(
            xlabel=plane.labels[0],
            ylabel=plane.labels[1],
            title=f"Mean Shift, bandwidth {number(run.bandwidth, 4)}",
        )
        add_legend(figure)

    return chart("klaster", draw, height=5.6)
