"""An applicant's points, and what each cut-off would cost."""

from typing import TYPE_CHECKING

import numpy as np

from bot.credit import credit_words
from bot.credit import evaluation_words as say
from bot.credit.decisions import ScorecardDecisions
from bot.credit.spans import in_a_sentence, verdict_word
from bot.ui import Attachment, number, percent, shortened, title
from bot.ui.chart import COLOURS, chart
from core.credit.evaluation import rates
from core.credit.points import passing_points
from core.credit.trial import Trial
from core.data import Schema

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_BARS = 10
# Below this many accepted rows, their bad rate is mostly noise.
_FEWEST_ACCEPTED = 10


def points_chart(decisions: ScorecardDecisions) -> Attachment:
    judgement = decisions.judgement
    parts = judgement.parts[0]
    strongest = np.argsort(-np.abs(parts), kind="stable")
    bars = sorted(
        (int(parts[place]), shortened(decisions.fact(0, place), 28))
        for place in strongest[:_MOST_BARS]
        if parts[place] or place == strongest[0]
    )

    if len(strongest) > _MOST_BARS:
        bars.insert(0, (int(parts[strongest[_MOST_BARS:]].sum()), credit_words.other_criteria()))
    points, labels = zip(*bars, strict=True)

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot()
        drawn = axes.barh(
            range(len(bars)), points, height=0.6, color=[COLOURS[value < 0] for value in points]
        )
        axes.bar_label(drawn, [number(value, signed=True) for value in points], padding=3)
        axes.set_yticks(range(len(bars)), labels)
        axes.axvline(0, color="black", linewidth=0.8)
        reach = 1.45 * max(*map(abs, points), 1)
        axes.set(xlim=(-reach, reach), ylim=(-0.7, len(bars) - 0.3), xlabel=credit_words.points_word())
        name = title(decisions.applicants.row(0), 24) or credit_words.unstored()
        verdict = verdict_word(decisions.schema, int(decisions.verdicts[0]))
        sums = credit_words.points_chart_label(
            judgement.card.base, int(judgement.points[0]), judgement.passing
        )
        figure.suptitle(f"{name}: {verdict}\n{sums}")

    return chart("poin", draw, height=1.7 + 0.36 * len(bars))


def cutoff_chart(schema: Schema, trial: Trial) -> Attachment:
    def at(points: float) -> tuple[float, float]:
        found = rates(trial.points >= points, trial.good, trial.weights)
        return 100 * found.approved, 100 * found.bad_among_approved

    thresholds = np.unique(np.sort(trial.points)[: -max(_FEWEST_ACCEPTED, len(trial.points) // 50)])
    curve = np.array([at(points) for points in thresholds])
    chosen = at(passing_points(trial.cutoff))

    def draw(figure: "Figure") -> None:
        axes = figure.add_subplot()
        axes.axhline(
            100 * (1 - np.average(trial.good, weights=trial.weights)),
            color=COLOURS[-1],
            linestyle="--",
            label=say.chart_guessing(),
        )
        axes.plot(*curve.T, color=COLOURS[0], linewidth=2, label=say.method_names()[0].lower())
        labelled = [chosen[0]]
        for cutoff in (0.5, 0.9, 0.7, 0.8, 0.95, 0.3):
            place = at(passing_points(cutoff))
            if place[0] >= max(curve[:, 0].min(), 3) and all(abs(place[0] - other) > 9 for other in labelled):
                labelled.append(place[0])
                axes.plot(*place, "o", color=COLOURS[0])
                axes.annotate(
                    percent(cutoff), place, xytext=(4, -13), textcoords="offset points", fontsize=10
                )
        axes.plot(
            *chosen, "D", color=COLOURS[1], markersize=10, label=say.chart_cutoff(trial.cutoff), clip_on=False
        )
        across, up = say.chart_axes(in_a_sentence(schema)[1])
        axes.set(xlabel=across, ylabel=up, xlim=(0, 105), ylim=(0, None), title=say.chart_title())
        figure.legend(loc="outside lower center", ncols=3, frameon=False, fontsize=10)

    return chart("ambang", draw)
