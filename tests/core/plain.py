"""Both textbook algorithms, one step at a time and with no numpy, to hold the fast ones to."""

import math
from fractions import Fraction


def adaboost(groups, outcomes):
    """`groups` are sets of rows and `outcomes` are ±1. Returns each round's group, h, ε and α."""
    rules = [(index, rows, sum(outcomes[row] for row in rows)) for index, rows in enumerate(groups)]
    unused = [(index, rows, 1 if lead > 0 else -1) for index, rows, lead in rules if lead]
    weights = [1 / len(outcomes)] * len(outcomes)
    rounds = []
    while unused:
        errors = [sum(weights[row] for row in rows if outcomes[row] != says) for _, rows, says in unused]
        rounded = [float(f"{error:.12g}") for error in errors]
        error = errors[rounded.index(min(rounded))]
        index, rows, says = unused.pop(rounded.index(min(rounded)))
        if abs(0.5 - error) <= 0.00001:
            break
        bounded = min(max(error, 1e-6), 1 - 1e-6)
        alpha = math.log((1 - bounded) / bounded) / 2
        for row in rows:
            weights[row] *= math.exp(-alpha * outcomes[row] * says)
        weights = [weight / sum(weights) for weight in weights]
        rounds.append((index, says, error, alpha))
    return rounds


def mean_shift(points, bandwidth, starts):
    """In exact fractions. Returns each row's cluster, in order of forming with the empty ones dropped."""
    points = [[Fraction(str(value)) for value in point] for point in points]
    reach = Fraction(str(bandwidth))

    def squared(first, second):
        return sum((a - b) ** 2 for a, b in zip(first, second, strict=True))

    visited, centres, tallies = set(), [], []
    for start in starts:
        if start in visited:
            continue
        mean, votes = points[start], [0] * len(points)
        while True:
            members = [row for row, point in enumerate(points) if squared(point, mean) < reach**2]
            visited.update(members)
            for row in members:
                votes[row] += 1
            before, mean = (
                mean,
                [sum(axis) / len(members) for axis in zip(*(points[row] for row in members), strict=True)],
            )
            if squared(before, mean) < (reach / 1000) ** 2:
                break
        near = [index for index, centre in enumerate(centres) if squared(centre, mean) < (reach / 2) ** 2]
        if near:
            centres[near[0]] = [(a + b) / 2 for a, b in zip(centres[near[0]], mean, strict=True)]
            tallies[near[0]] = [a + b for a, b in zip(tallies[near[0]], votes, strict=True)]
        else:
            centres.append(mean)
            tallies.append(votes)
    winners = [column.index(max(column)) for column in zip(*tallies, strict=True)]
    return [sorted(set(winners)).index(winner) for winner in winners]
