import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.majors.balance import dealt
from core.majors.electing import Wishes, elect
from tests.wishes import by_enumeration, made_up, outcome


def nothing_fixed(classes, teachers):
    return np.zeros((classes, len(teachers)), dtype=bool)


@pytest.mark.parametrize(("classes", "seed"), [(2, 50), (3, 51), (3, 52), (3, 53)])
def test_a_small_case_is_optimal(classes, seed):
    wishes, teachers = made_up(8 * classes, classes, seed, 6, 3)
    found = elect(wishes, teachers, nothing_fixed(classes, teachers), 3)
    assert outcome(wishes, found.packages, found.classes) == by_enumeration(wishes, teachers, classes, 3)


@settings(max_examples=6, deadline=None)
@given(st.integers(1, 5), st.integers(5, 40), st.integers(0, 99))
def test_limits_hold_and_sizes_are_even(classes, pupils, seed):
    wishes, teachers = made_up(pupils, classes, seed, 7, 3)
    required = nothing_fixed(classes, teachers)
    required[0, seed % 7] = True
    found = elect(wishes, teachers, required, 3)
    assert (found.packages.sum(axis=1) == 3).all()
    assert (found.packages.sum(axis=0) <= teachers).all()
    assert (found.packages >= required).all()
    assert np.ptp(np.bincount(found.classes, minlength=classes)) <= 1


def one_class(ranks, reserves=(), strengths=()):
    ranks = np.array(ranks)
    wishes = Wishes(ranks, np.array(reserves or ranks * 0, dtype=bool), np.array(strengths or ranks * 0.0))
    teachers = np.ones(ranks.shape[1], dtype=int)
    return np.flatnonzero(elect(wishes, teachers, nothing_fixed(1, teachers), 2).packages[0]).tolist()


def test_half_for_everyone_comes_before_the_total():
    assert one_class([[1, 2, 0, 0]] * 5 + [[0, 0, 1, 2]]) == [0, 2]


def test_ties_go_to_earlier_choices_then_reserves_then_marks():
    assert one_class([[1, 0, 2], [1, 2, 0], [2, 0, 1], [1, 2, 0]], [[0, 1, 0]] * 4) == [0, 2]
    assert one_class([[1, 0, 0]], [[0, 0, 1]], [[0, 1, 0]]) == [0, 2]
    assert one_class([[1, 0, 0]], [[0, 0, 0]], [[0, 0.6, 0.5]]) == [0, 1]


@given(
    st.lists(st.tuples(st.integers(-1, 1), st.floats(0, 100) | st.just(np.nan)), min_size=4, max_size=60),
    st.integers(1, 4),
)
def test_dealt_classes_are_even_in_size_and_sex(pupils, classes):
    sexes, marks = map(np.array, zip(*pupils, strict=True))
    rooms = dealt(sexes, marks, classes)
    for members in (rooms, rooms[sexes == 0], rooms[sexes == 1]):
        assert np.ptp(np.bincount(members, minlength=classes)) <= 1
