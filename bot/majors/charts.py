"""Pictures of clusters, of Mean Shift's walks, and of what the bandwidth does."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from bot.majors import major_words as say
from bot.majors.placement_view import major_name
from bot.ui import Attachment, number, shortened
from bot.ui.chart import COLOURS, chart
from core.data import Bools, Floats, Ints
from core.majors import grouping
from core.majors.grouping import NO_MAJOR, Status
from core.majors.placing import Placed
from core.teaching.clustering import CURVE_ROWS, cluster_counts

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Shapes repeat the colours' message, for readers who cannot tell those apart.
SHAPES = "os^DvP<>*hpd"
_CORNERS = ((5, 4), (-14, -11), (5, -11), (-14, 4))
_MOST_POINTS = 2500
_MOST_LABELLED = 40
# With more majors, opposite arrows cancel out and a point's place says nothing.
_MOST_ARROWS = 3


@dataclass(frozen=True)
class Plane:
    project: Callable[[Floats], Floats]
    labels: tuple[str, str]


class Scatter:
    """Draws groups of points, or of an even sample where there are too many to see."""

    def __init__(self, axes: "Axes", places: Floats) -> None:
        self._axes, self._places = axes, places
        self._drawn = np.zeros(len(places), dtype=bool)
        self._drawn[np.random.default_rng(0).permutation(len(places))[:_MOST_POINTS]] = True
        self._size = float(np.clip(4000 / max(len(places), 1), 7, 60))
        if not self._drawn.all():
            axes.annotate(
                say.sample_note(_MOST_POINTS, len(places)),
                (1, 0),
                xycoords="axes fraction",
                ha="right",
                va="bottom",
                fontsize=9,
            )

    def group(self, index: int, name: str, members: Bools) -> None:
        style = {
            "color": COLOURS[index % (len(COLOURS) - 2)],
            "marker": SHAPES[index % len(SHAPES)],
            "alpha": 0.8,
            "linewidths": 0,
        }
        self._add(f"{shortened(name, 14)} ({number(members.sum())})", members, 1, style)

    def noise(self, members: Bools) -> None:
        style = {"color": "black", "marker": "x", "linewidths": 1.2}
        self._add(f"NOISE ({number(members.sum())})", members, 1.2, style)

    def grey(self, name: str, members: Bools) -> None:
        self._add(f"{name} ({number(members.sum())})", members, 1, {"color": COLOURS[-1], "marker": "X"})

    def rings(self, name: str, members: Bools, shape: str) -> None:
        style = {
            "marker": shape,
            "facecolors": "none",
            "edgecolors": "black",
            "linewidths": 1 if self._size > 20 else 0.4,
        }
        self._add(f"{name} ({number(members.sum())})", members, 2.6, style)

    def numbers(self, numbers: Ints) -> None:
        """A number goes to another corner of its point for each close neighbour that already has one."""
        if len(numbers) > _MOST_LABELLED:
            return
        close = 0.04 * np.ptp(self._places, axis=0).max()
        for index, (place, row) in enumerate(zip(self._places, numbers, strict=True)):
            neighbours = int((np.abs(self._places[:index] - place).max(axis=1) <= close).sum())
            corner = _CORNERS[neighbours % len(_CORNERS)]
            self._axes.annotate(str(row), place, xytext=corner, textcoords="offset points", fontsize=8)

    def _add(self, label: str, members: Bools, scale: float, style: dict[str, Any]) -> None:
        if members.any():
            across, up = self._places[members & self._drawn].T
            self._axes.scatter(across, up, s=self._size * scale, label=label, **style)


def majors_chart(placed: Placed, shown: Bools) -> Attachment:
    """`shown` picks the pupils to draw: everyone, or one class."""
    # Where most pupils go by their wish, the question is how far that lies from their marks.
    if len(placed.offered) > _MOST_ARROWS or placed.ranks.any(axis=1).sum() > _MOST_LABELLED:
        return _margins_chart(placed, shown)
    given, status = placed.given[shown], placed.status[shown]
    names = [shortened(major_name(placed, major), 12) for major in placed.offered]
    angles = np.pi / 2 - 2 * np.pi * np.arange(len(names)) / len(names)
    arrows = np.column_stack([np.cos(angles), np.sin(angles)])
    radial = len(names) > 2
    points = grouping.with_gaps_at_average(placed.points)[shown]
    plane = plane_of(points, names)
    places = points @ arrows if radial else plane.project(points)

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot()
        scatter = Scatter(axes, places)
        noise = status == Status.NOISE
        for index, major in enumerate(placed.pupils.schema.majors):
            members = (given == index) & ~(noise & (placed.wanted is None))
            scatter.group(index, major.name, members)
        scatter.grey(say.seatless_label(), (given == NO_MAJOR) & ~noise)
        scatter.noise(noise)
        scatter.rings(say.moved_label(), status == Status.MOVED, "o")
        scatter.rings(say.reassigned_label(), (status > Status.MOVED) & (given != NO_MAJOR), "D")
        scatter.numbers(placed.pupils.numbers[shown])
        if radial:
            _draw_arrows(axes, arrows, names, max(float(np.quantile(np.hypot(*places.T), 0.999)), 1.0))
        else:
            axes.set(xlabel=plane.labels[0], ylabel=plane.labels[1])
        add_legend(figure, columns=3 if (status < Status.MOVED).all() else 2)

    return chart("jurusan", draw, height=6)


def _margins_chart(placed: Placed, shown: Bools) -> Attachment:
    """A strip for each major, where a pupil right of the line has no stronger one."""
    shown = shown & (placed.given != NO_MAJOR)
    given, status, marks = placed.given[shown], placed.status[shown], placed.deciding[shown]
    own = np.arange(marks.shape[1]) == given[:, None]
    margins = np.nan_to_num(marks[own] - np.fmax.reduce(np.where(own, np.nan, marks), axis=1))
    places = np.column_stack([margins, given + np.random.default_rng(0).uniform(-0.3, 0.3, len(given))])
    names = [
        f"{textwrap.fill(shortened(major.name, 28), 15)} ({number(count)})"
        for major, count in zip(placed.pupils.schema.majors, own.sum(axis=0), strict=True)
    ]

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot()
        scatter, noise = Scatter(axes, places), status == Status.NOISE
        scatter.group(0, say.by_marks_label(), (status < Status.QUOTA) & ~noise)
        scatter.group(1, say.by_wish_label(), status == Status.WISH)
        scatter.group(2, say.by_seats_label(), (status >= Status.QUOTA) & (status != Status.WISH))
        scatter.noise(noise)
        scatter.numbers(placed.pupils.numbers[shown])
        axes.axvline(0, color="0.4", linewidth=1)
        axes.hlines(
            np.arange(len(names) - 1) + 0.5, 0, 1, "0.85", linewidth=0.8, transform=axes.get_yaxis_transform()
        )
        axes.set(yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
        figure.suptitle(say.margin_title(), wrap=True, fontsize=12)
        axes.set_xlabel(say.margin_axis(), wrap=True)
        add_legend(figure, columns=2)

    return chart("jurusan", draw, height=2 + 0.7 * len(names))


def bandwidth_chart(points: Floats, bandwidth: float) -> Attachment:
    bandwidths, *counts = cluster_counts(points, bandwidth)
    *names, in_use = say.curve_labels()

    def draw(figure: "Figure") -> None:
        panels = figure.subplots(2, 1, sharex=True, height_ratios=(2, 1))
        for axes, found, name, colour in zip(panels, counts, names, COLOURS, strict=False):
            axes.fill_between(
                bandwidths, found.min(axis=1), found.max(axis=1), color=colour, alpha=0.25, linewidth=0
            )
            axes.plot(bandwidths, np.median(found, axis=1), "o-", color=colour, markersize=4)
            axes.axvline(
                bandwidth, color="black", linestyle="--", linewidth=1, label=f"{in_use}: {number(bandwidth)}"
            )
            axes.set(ylabel=name, ylim=(0, None))
            axes.locator_params(axis="y", integer=True)
        panels[0].set_title(say.curve_title())
        sampled = say.sample_note(CURVE_ROWS, len(points)) if len(points) > CURVE_ROWS else None
        panels[0].legend(frameon=False, title=sampled)
        panels[1].set_xlabel("bandwidth")

    return chart("bandwidth", draw, height=5)


def plane_of(points: Floats, names: Sequence[str]) -> Plane:
    """The columns themselves where two will do, else the two directions in which the rows differ most."""
    if len(names) <= 2:
        return Plane(lambda values: values[:, [0, -1]], (shortened(names[0], 40), shortened(names[-1], 40)))
    centre = points.mean(axis=0)
    directions = np.linalg.eigh((points - centre).T @ (points - centre))[1][:, [-1, -2]]
    return Plane(lambda values: (values - centre) @ directions, (say.component(1), say.component(2)))


def _draw_arrows(axes: "Axes", arrows: Floats, names: Sequence[str], reach: float) -> None:
    for arrow, name in zip(arrows, names, strict=True):
        axes.annotate("", 1.05 * reach * arrow, (0, 0), arrowprops={"arrowstyle": "->", "color": "0.4"})
        axes.annotate(name, 1.18 * reach * arrow, ha="center", va="center", weight="bold")
    axes.update_datalim(1.25 * reach * arrows)
    axes.set(aspect="equal", title=say.map_title())
    axes.set_axis_off()


def add_legend(figure: "Figure", columns: int = 3) -> None:
    legend = figure.legend(
        loc="outside lower center",
        ncols=columns,
        frameon=False,
        fontsize=10,
        columnspacing=0.8,
        handletextpad=0.2,
    )
    for handle in legend.legend_handles:
        if handle and hasattr(handle, "set_sizes"):
            handle.set_sizes([60])
