"""Measuring, and printing Markdown tables with each target met or missed."""

import ctypes
import multiprocessing
import re
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

RUNS = 5
missed = []


def heading(title, *columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def line(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def judged(text, met, what):
    if not met:
        missed.append(f"{what}: {text}")
    return text if met else f"**{text} (missed)**"


def seconds(value):
    return f"{1000 * value:.3g} ms" if value < 0.9995 else f"{value:.3g} s"


def megabytes(process, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


@dataclass
class Timing:
    median: float
    megabytes: float
    runs: int

    def __str__(self):
        return f"{seconds(self.median)}, {self.megabytes:.0f} MB" + (
            f" ({self.runs} run)" if self.runs < RUNS else ""
        )


def measure(job, patience=float("inf")):
    """In a forked process, so that peak memory is this job's own. A job slower than `patience` runs once."""

    def timed(results):
        # A fork inherits the parent's peak, and its freed heap would hide what the job takes.
        ctypes.CDLL(None).malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")
        before, times = megabytes("self", "VmRSS"), []
        while len(times) < RUNS and max(times, default=0) < patience:
            start = time.perf_counter()
            job()
            times.append(time.perf_counter() - start)
        results.send(Timing(statistics.median(times), megabytes("self", "VmHWM") - before, len(times)))

    receiving, sending = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=timed, args=(sending,))
    child.start()
    sending.close()
    timing = receiving.recv()
    child.join()
    return timing
