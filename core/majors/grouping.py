"""From clusters to majors: by the book, and the default that suits real marks."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from core.data import Bools, Floats, Ints
from core.majors.marks import known_mean, ranked
from core.majors.meanshift import MeanShift, Run, runs_for, textbook_bandwidth

NO_MAJOR = -1
FEWEST_TO_CLUSTER = 10
CLOSE_CALL = 1.0
_GOOD_FIT = 0.85
_SHRINK = 0.8
_MOST_STEPS = 20
_MARGIN = 2.0
# Leads over a class are a point or two, so a wider margin would let one newcomer move dozens.
_RELATIVE_MARGIN = 0.1
_SAMPLE = 3000
_PROFILE_RUNS = 8
# From this many pupils on, a placement is held to the stricter of each pair below.
_MANY = 200
_MOST_NOISE = (0.15, 0.05)
_LEAST_FIT = (0.90, 0.95)


class Status(IntEnum):
    CLUSTER = 0
    NOISE = 1
    MOVED = 2
    QUOTA = 3
    MANUAL = 4
    # Their own wish, where their marks suggest another major.
    WISH = 5
    # As it was locked, where today's data would give another; or in none, having come since.
    HELD = 6


class Method(IntEnum):
    MARKS = 0
    PROFILES = 1
    TOO_FEW = 2


@dataclass(frozen=True)
class Choices:
    """What a user may fix about a run."""

    bandwidth: float | None = None
    seed: int | None = None
    starts: tuple[int, ...] | None = None


@dataclass(frozen=True, eq=False)
class Placement:
    method: Method
    bandwidth: float
    # For each pupil.
    majors: Ints
    status: Ints
    clusters: Ints
    # For each cluster; NO_MAJOR for NOISE.
    cluster_majors: Ints


def cluster(points: Floats, choices: Choices, runs: int | None = None) -> Run:
    bandwidth = textbook_bandwidth(points) if choices.bandwidth is None else choices.bandwidth
    shift = MeanShift(points, bandwidth)
    if choices.starts is not None:
        return shift.starting_at(choices.starts)
    if choices.seed is not None:
        return shift.seeded(choices.seed)
    return shift.tightest(runs or runs_for(len(points)))


def with_gaps_at_average(marks: Floats) -> Floats:
    """A missing mark stands at the pupil's own average, where it pulls towards no major."""
    return np.where(np.isnan(marks), known_mean(marks)[:, None], marks)


def profiles(marks: Floats) -> Floats:
    return np.asarray(with_gaps_at_average(marks) - known_mean(marks)[:, None]).round(9)


def cluster_sums(points: Floats, labels: Ints) -> Floats:
    return np.array([np.bincount(labels, axis) for axis in points.T], dtype=np.float64).T.round(6)


def fit(marks: Floats, majors: Ints) -> float:
    """The share of pupils' best profile values that these majors reach; NOISE counts at its best."""
    profile = profiles(marks)
    best = profile.max(axis=1)
    reached = np.where(majors == NO_MAJOR, best, _at(profile, majors))
    return float(reached.sum() / best.sum()) if best.sum() > 0 else 1.0


def in_weakest(marks: Floats, majors: Ints) -> Bools:
    given = _at(marks, majors)
    lowest, best = np.fmin.reduce(marks, axis=1), np.fmax.reduce(marks, axis=1)
    weakest: Bools = (majors != NO_MAJOR) & (given == lowest) & (given < best)
    return weakest


def close_calls(marks: Floats) -> Bools:
    best_two = -np.sort(-marks, axis=1)[:, :2]
    close: Bools = (best_two[:, 0] - best_two[:, -1]).round(9) <= CLOSE_CALL
    return close if marks.shape[1] > 1 else np.zeros_like(close)


def farthest_members(marks: Floats, placement: Placement) -> Ints:
    """For each cluster, the pupil who lies farthest from its average."""
    points = profiles(marks) if placement.method is Method.PROFILES else with_gaps_at_average(marks)
    labels = placement.clusters
    sizes = np.bincount(labels)
    distances = ((points - (cluster_sums(points, labels) / sizes[:, None])[labels]) ** 2).sum(axis=1)
    return np.asarray(np.lexsort((-distances, labels))[sizes.cumsum() - sizes])


def by_the_book(marks: Floats, labels: Ints, bandwidth: float) -> Placement:
    """In order of forming, each cluster takes its highest-summed major among those still free."""
    sizes = np.bincount(labels)
    named = np.full(len(sizes), NO_MAJOR)
    free = np.ones(marks.shape[1], dtype=bool)
    sums = cluster_sums(with_gaps_at_average(marks), labels)
    for label in np.flatnonzero(sizes > 1):
        named[label] = np.where(free | ~free.any(), sums[label], -np.inf).argmax()
        free[named[label]] = False
    return _placement(Method.MARKS, bandwidth, labels, named)


def place(marks: Floats, choices: Choices, *, relative: bool = False) -> Placement:
    """The default: everyone gets a major, and nobody their weakest."""
    best = ranked(marks)[:, 0]
    if len(marks) < FEWEST_TO_CLUSTER:
        present, labels = np.unique(best, return_inverse=True)
        return _placement(Method.TOO_FEW, 0.0, labels, present)
    many = len(marks) >= _MANY
    points = with_gaps_at_average(marks)
    bandwidth = textbook_bandwidth(points) if choices.bandwidth is None else choices.bandwidth
    found = by_the_book(marks, _labels(points, replace(choices, bandwidth=bandwidth)), bandwidth)
    margin = bandwidth / 2
    if (
        fit(marks, found.majors) < _GOOD_FIT
        or in_weakest(marks, found.majors).any()
        or _noise(found) > _MOST_NOISE[many]
    ):
        found = _by_profile(marks, choices, _MOST_NOISE[many])
        margin = min(found.bandwidth / 2, _MARGIN)
    margin = min(margin, _RELATIVE_MARGIN) if relative else margin
    moved = _worst_fitting(marks, found.majors, margin, _LEAST_FIT[many])
    majors = np.where(moved | (found.majors == NO_MAJOR), best, found.majors)
    return replace(found, majors=majors, status=np.where(moved, Status.MOVED, found.status))


def _by_profile(marks: Floats, choices: Choices, most_noise: float) -> Placement:
    profile = profiles(marks)

    def at(bandwidth: float) -> Placement:
        labels = _labels(profile, replace(choices, bandwidth=bandwidth), _PROFILE_RUNS)
        named = np.where(np.bincount(labels) > 1, cluster_sums(profile, labels).argmax(axis=1), NO_MAJOR)
        return _placement(Method.PROFILES, bandwidth, labels, named)

    if choices.bandwidth is not None:
        return at(choices.bandwidth)
    # Rounded, so that the order of summing cannot reach the result.
    found = at(round(float(np.sqrt((profile**2).sum(axis=1).mean())), 6))
    if _noise(found) > most_noise:
        while _noise(found) > most_noise:
            found = at(found.bandwidth / _SHRINK or 1.0)
        return found
    for _ in range(_MOST_STEPS):
        if fit(marks, found.majors) >= _GOOD_FIT:
            break
        finer = at(found.bandwidth * _SHRINK)
        if _noise(finer) > most_noise:
            break
        found = finer
    return found


def _labels(points: Floats, choices: Choices, most_runs: int | None = None) -> Ints:
    """Many pupils are clustered through a seeded sample, and join the nearest of its clusters."""
    if len(points) <= _SAMPLE or choices.starts is not None:
        return cluster(points, choices, most_runs and min(most_runs, runs_for(8 * len(points)))).labels
    drawn = np.random.default_rng(0).choice(len(points), _SAMPLE, replace=False)
    sample = points[np.lexsort(points.T[::-1])[drawn]]
    run = cluster(sample, choices, runs=1)
    centres = cluster_sums(sample, run.labels) / run.sizes[:, None]
    halves = (centres**2).sum(axis=1) / 2
    parts = np.array_split(points, len(points) // _SAMPLE)
    nearest = np.concatenate([(part @ centres.T - halves).argmax(axis=1) for part in parts])
    return np.flatnonzero(np.bincount(nearest)).searchsorted(nearest)


def _worst_fitting(marks: Floats, majors: Ints, margin: float, least_fit: float) -> Bools:
    placed = majors != NO_MAJOR
    trailing = np.where(placed, np.fmax.reduce(marks, axis=1) - _at(marks, majors), 0).round(9)
    moved: Bools = in_weakest(marks, majors) | np.isnan(trailing) | (trailing > margin)
    # If the fit is still short, those who trail most move too; equal cases move together.
    rest = np.sort(trailing[~moved])
    affordable = rest.cumsum() <= (1 - least_fit) * profiles(marks).max(axis=1).sum()
    if not affordable.all():
        moved |= trailing >= rest[affordable.argmin()]
    return moved


def _placement(method: Method, bandwidth: float, labels: Ints, named: Ints) -> Placement:
    majors = named[labels]
    status = np.where(majors == NO_MAJOR, Status.NOISE, Status.CLUSTER)
    return Placement(method, bandwidth, majors, status, labels, named)


def _noise(placement: Placement) -> float:
    return float((placement.status == Status.NOISE).mean())


def _at(values: Floats, columns: Ints) -> Floats:
    return values[np.arange(len(values)), columns]
