"""Made-up wishes for electives, and the plainest ways to answer them."""

import itertools

import numpy as np
from scipy.optimize import linear_sum_assignment

from core.majors.electing import Wishes


def made_up(pupils, classes, seed, subjects=11, size=4):
    """Pupils lean to one of five careers, and stray from its subjects. Teachers are a little too few."""
    random = np.random.default_rng(seed)
    careers = random.normal(0, 1.6, (5, subjects)) + random.normal(0, 0.6, subjects)
    taste = careers[random.choice(5, pupils, p=random.dirichlet([4] * 5))] + random.normal(
        size=(pupils, subjects)
    )
    order = (-taste).argsort(axis=1).argsort(axis=1) + 1
    wishes = Wishes(np.where(order <= size, order, 0), order == size + 1, random.random((pupils, subjects)))
    demand = (order <= size).sum(axis=0) / pupils * classes
    teachers = (
        np.maximum((demand * random.uniform(0.8, 1.4, subjects)).round(), 1).astype(int).clip(max=classes)
    )
    while teachers.sum() < classes * size + 2:
        teachers[np.where(teachers < classes, demand - teachers, -np.inf).argmax()] += 1
    return wishes, teachers


def outcome(wishes, packages, classes):
    """Pupils with under half their wishes, and wishes met."""
    met = ((wishes.ranks > 0) & packages[classes]).sum(axis=1)
    return int((2 * met < (wishes.ranks > 0).sum(axis=1)).sum()), int(met.sum())


def best_seating(wishes, packages, fair=True):
    """For classes of one size."""
    met = (wishes.ranks > 0).astype(int) @ packages.T
    worth = met - fair * 10**5 * (2 * met < (wishes.ranks > 0).sum(axis=1)[:, None])
    return linear_sum_assignment(np.tile(worth, len(met) // len(packages)), maximize=True)[1] % len(packages)


def by_enumeration(wishes, teachers, classes, size):
    every = [
        np.isin(range(len(teachers)), each) for each in itertools.combinations(range(len(teachers)), size)
    ]
    choices = (np.array(each) for each in itertools.combinations_with_replacement(every, classes))
    found = (
        outcome(wishes, each, best_seating(wishes, each))
        for each in choices
        if (each.sum(axis=0) <= teachers).all()
    )
    return min(found, key=lambda each: (each[0], -each[1]))
