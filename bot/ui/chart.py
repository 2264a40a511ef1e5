"""The look that every chart shares: legible on a phone, and safe for colour-blind readers."""

import io
import threading
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.ui.numbers import number
from bot.ui.reply import Attachment

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's palette, darkest on white first.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
# matplotlib's settings and font cache are global, and charts are drawn in worker threads.
_one_at_a_time = threading.Lock()


def chart(name: str, draw: Callable[["Figure"], None], height: float = 4.5) -> Attachment:
    """A PNG about as wide as a phone's screen, so 11-point text stays readable."""
    # Importing takes 0.4 s, which start-up should not pay.
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import ScalarFormatter

    with (
        _one_at_a_time,
        warnings.catch_warnings(),
        rc_context(
            {"text.parse_math": False, "font.size": 11, "axes.spines.top": False, "axes.spines.right": False}
        ),
    ):
        # The warning would quote part of a name into the log.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(5.4, height), dpi=180, layout="constrained")
        draw(figure)
        for axes in figure.axes:
            axes.title.set_wrap(True)
            for axis in (axes.xaxis, axes.yaxis):
                if isinstance(axis.get_major_formatter(), ScalarFormatter):
                    axis.set_major_formatter(lambda value, _: number(value, 6))
        picture = io.BytesIO()
        figure.savefig(picture, format="png", pil_kwargs={"compress_level": 2})
    return Attachment(f"{name}.png", picture.getvalue())
