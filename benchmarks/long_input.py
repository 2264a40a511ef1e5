"""How long the longest messages hold the bot, over every command and many shapes of input."""

import contextlib
import tempfile
import time

from benchmarks.report import heading, judged, line
from storage.database import opened
from tests.long_input import SHAPES, STARTS, message, terminal_with_data

_LENGTHS = {4096: 0.25, 40_960: 2.5}


async def run(_folder):
    heading("Long input, in the terminal", "characters", "messages", "median", "slowest", "which")
    for length, target in _LENGTHS.items():
        times = []
        for start in STARTS:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                async with opened(f"sqlite:///{folder}/timbang.db") as database:
                    terminal = await terminal_with_data(database)
                    for shape in SHAPES:
                        began = time.perf_counter()
                        await terminal.send(message(start, shape, length))
                        times.append((time.perf_counter() - began, start + shape * 3))
        times.sort()
        slowest, which = times[-1]
        line(
            f"{length:,}",
            f"{len(times):,}",
            f"{1000 * times[len(times) // 2][0]:.0f} ms",
            judged(f"{1000 * slowest:.0f} ms", slowest <= target, f"long input of {length}"),
            f"`{which!r}`",
        )
