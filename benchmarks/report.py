"""Measuring, and printing Markdown tables with each target met or missed."""

import multiprocessing
import resource
import statistics
import time
from dataclasses import dataclass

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
        before, times = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, []
        while len(times) < RUNS and max(times, default=0) < patience:
            start = time.perf_counter()
            job()
            times.append(time.perf_counter() - start)
        grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
        results.send(Timing(statistics.median(times), grown / 1024, len(times)))

    receiving, sending = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=timed, args=(sending,))
    child.start()
    sending.close()
    timing = receiving.recv()
    child.join()
    return timing
