"""Expected against actual, as bars."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from bot.lending import lending_words as say
from bot.ui import Attachment, number, shortened
from bot.ui.chart import COLOURS, chart
from core.credit.monitoring import Tally

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def watch_chart(panels: Mapping[str, Mapping[str, Tally]], bad: str) -> Attachment:
    def draw(figure: "Figure") -> None:
        for at, (name, tallies) in enumerate(panels.items(), start=1):
            axes, places = figure.add_subplot(len(panels), 1, at), np.arange(len(tallies))
            expected, actual = zip(*((each.expected, each.bad) for each in tallies.values()), strict=True)
            for shift, counts, colour, label in (
                (-0.2, expected, COLOURS[-1], say.expected_label()),
                (0.2, actual, COLOURS[1], say.actual_label()),
            ):
                bars = axes.bar(places + shift, counts, 0.4, color=colour, label=label if at == 1 else None)
                axes.bar_label(
                    bars,
                    [number(each, int(each < 10)) for each in counts],
                    fontsize=9 if len(places) < 8 else 7,
                )
            axes.set_xticks(
                places,
                [shortened(each, 12).replace(" ", "\n") for each in tallies],
                fontsize=10 if len(places) < 8 else 8,
            )
            axes.set(xlabel=name, ylabel=say.chart_axis(bad), ylim=(0, 1.2 * max(*expected, *actual, 1)))
        figure.suptitle(say.chart_title())
        figure.legend(loc="outside lower center", ncols=2, frameon=False)

    return chart("pantau", draw, height=1 + 2.4 * len(panels))
