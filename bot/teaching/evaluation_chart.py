"""ROC curves, and accuracy against the textbook's rounds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from bot.teaching import testing_words as say
from bot.ui import Attachment, fixed, shortened
from bot.ui.chart import COLOURS, chart
from core.teaching.testing import Predictions, Tested

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Dashes repeat the colours' message, and tell classes apart beyond the last colour.
_DASHES = ("-", "--", "-.", ":")


def roc_and_rounds(found: Tested, own: Predictions, names: Sequence[str]) -> Attachment:
    def draw(figure: "Figure") -> None:
        roc, rounds = figure.subplots(2, 1, height_ratios=(3, 2))
        for at, name in enumerate(names[: 1 if len(names) == 2 else None]):
            if not np.isnan(own.aucs[at]):
                label = f"{shortened(name, 18)} (AUC {fixed(own.aucs[at], 3)})"
                roc.plot(*own.roc(at), color=COLOURS[at % 7], linestyle=_DASHES[at % 4], label=label)
        roc.plot([0, 1], [0, 1], color="0.7", linewidth=1)
        roc.set(title=say.roc_title(), xlabel=say.false_rate(), ylabel=say.true_rate())
        if roc.get_legend_handles_labels()[0]:
            roc.legend(
                loc="lower right",
                frameon=False,
                fontsize=10 if len(names) < 8 else 8 if len(names) < 11 else 6,
                ncols=1 + len(names) // 11,
            )
        counts = range(1, len(found.by_round) + 1)
        rounds.plot(
            counts,
            100 * np.array(found.by_round),
            ".-",
            color=COLOURS[0],
            label=say.method_name(textbook=True),
        )
        rounds.axhline(
            100 * found.card.accuracy, color=COLOURS[1], linestyle="--", label=say.method_name(textbook=False)
        )
        rounds.set(title=say.rounds_title(), xlabel=say.round_label(), ylabel=f"{say.accuracy_label()} (%)")
        rounds.locator_params(axis="x", integer=True)
        rounds.legend(frameon=False, fontsize=10)

    return chart("evaluasi", draw, height=7)
