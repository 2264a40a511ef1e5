"""/rombel beside the rule that schools use, and beside a solver."""

import itertools
import time
from collections import Counter

import numpy as np
from ortools.sat.python import cp_model

from benchmarks import report
from core.majors.electing import elect
from tests.wishes import best_seating, by_enumeration, made_up, outcome

SIZE, SEATS, SOLVER_SECONDS = 4, 36, 60


def popular(wishes, teachers, classes):
    """Each class takes the combination with most pupils still unserved, or the nearest possible."""
    wanted = Counter(map(tuple, wishes.ranks > 0))
    demand, spare, packages = (wishes.ranks > 0).mean(axis=0), teachers.copy(), []
    for left in range(classes, 0, -1):
        combination = wanted.most_common(1)[0][0]
        wanted[combination] -= SEATS
        # A subject is taken now if the classes that are left could not be filled without it.
        slack = np.minimum(spare, left).sum() - left * SIZE
        order = np.argsort(-(np.array(combination) + demand - 10 * (spare == 0)), kind="stable")
        needed = [each for each in order if spare[each] >= left][: max(int((spare >= left).sum()) - slack, 0)]
        chosen = [*needed, *(each for each in order if each not in needed)][:SIZE]
        spare[chosen] -= 1
        packages.append(np.isin(range(len(teachers)), chosen))
    return outcome(wishes, np.array(packages), best_seating(wishes, np.array(packages), fair=False))


def with_cp_sat(wishes, teachers, classes):
    """A strong model: how many classes have each package, and how many like-minded pupils sit in it."""
    kinds, counts = np.unique(wishes.ranks > 0, axis=0, return_counts=True)
    packages = np.array(
        [np.isin(range(len(teachers)), each) for each in itertools.combinations(range(len(teachers)), SIZE)]
    )
    met, model = kinds.astype(int) @ packages.T, cp_model.CpModel()
    opened = [model.new_int_var(0, classes, "") for _ in packages]
    sits = np.array([[model.new_int_var(0, int(count), "") for _ in packages] for count in counts])
    for line, count in zip(sits, counts, strict=True):
        model.add(cp_model.LinearExpr.sum(list(line)) == int(count))
    for column, times in zip(sits.T, opened, strict=True):
        model.add(cp_model.LinearExpr.sum(list(column)) == SEATS * times)
    for holds, most in zip(packages.T, teachers, strict=True):
        model.add(sum(itertools.compress(opened, holds)) <= int(most))
    worth = met - int(counts.sum()) * SIZE * (2 * met < SIZE)
    model.maximize(cp_model.LinearExpr.weighted_sum(list(sits.ravel()), worth.ravel().tolist()))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = SOLVER_SECONDS, 8
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    chosen = np.repeat(packages, [solver.value(each) for each in opened], axis=0)
    return outcome(wishes, chosen, best_seating(wishes, chosen))


def ours(wishes, teachers, classes, size=SIZE):
    start = time.perf_counter()
    found = elect(wishes, teachers, np.zeros((classes, len(teachers)), dtype=bool), size)
    return outcome(wishes, found.packages, found.classes), time.perf_counter() - start


def run(_data):
    report.heading(
        "Wishes met (pupils with under half)",
        "pupils, classes",
        "Timbang",
        "time (2 s)",
        "popular combinations",
        "CP-SAT, 60 s",
    )
    for classes in (4, 6, 8, 10, 12):
        wishes, teachers = made_up(SEATS * classes, classes, seed=classes)
        own, took = ours(wishes, teachers, classes)
        peers, name = (
            [popular(wishes, teachers, classes), with_cp_sat(wishes, teachers, classes)],
            f"{classes} classes",
        )
        mine, *others = (
            f"{each[1] / wishes.stated.sum():.1%} ({each[0]})" if each else "none" for each in (own, *peers)
        )
        report.line(
            f"{SEATS * classes}, {classes}",
            report.judged(mine, all(own[1] >= each[1] for each in peers if each), name),
            report.judged(report.seconds(took), took <= SOLVER_SECONDS / 30, name),
            *others,
        )
    cases = [
        (made_up(8 * classes, classes, seed, 6, 3), classes) for classes in (2, 3, 4) for seed in range(20)
    ]
    optimal = sum(ours(*case, classes, 3)[0] == by_enumeration(*case, classes, 3) for case, classes in cases)
    print(
        "\nOptimal, of small cases that were enumerated:",
        report.judged(f"{optimal} of {len(cases)}", optimal == len(cases), "optimal"),
    )
    print("1,980 pupils in 55 classes:", report.seconds(ours(*made_up(1980, 55, 0), 55)[1]))
