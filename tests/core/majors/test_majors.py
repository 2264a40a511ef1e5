import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.data import made_up_marks
from core.majors import grouping, seats
from core.majors.grouping import NO_MAJOR, Choices, Status
from core.majors.ledger import Major
from core.majors.marks import ranked

MARK = st.integers(60, 70).map(float)


@pytest.mark.parametrize(("rows", "seed"), [(36, 1), (36, 2), (12, 3), (200, 4), (700, 5), (9000, 6)])
def test_the_default_keeps_its_promises_in_any_row_order(rows, seed):
    marks = made_up_marks(rows, seed % 2, seed)
    placed = grouping.place(marks, Choices())
    assert grouping.fit(marks, placed.majors) >= (0.95 if rows >= 200 else 0.9)
    assert not grouping.in_weakest(marks, placed.majors).any()
    assert (placed.status == Status.NOISE).mean() <= (0.05 if rows >= 200 else 0.15)
    assert (grouping.place(marks[::-1], Choices()).majors[::-1] == placed.majors).all()


@given(
    st.integers(1, 6).flatmap(
        lambda width: st.lists(
            st.tuples(MARK, *[MARK | st.just(np.nan)] * (width - 1)), min_size=1, max_size=30
        )
    )
)
def test_everyone_gets_a_major_that_they_have_a_mark_in_and_not_their_weakest(rows):
    marks = np.array(rows)
    given = grouping.place(marks, Choices()).majors
    assert (given != NO_MAJOR).all()
    assert not np.isnan(marks[np.arange(len(marks)), given]).any()
    assert not grouping.in_weakest(marks, given).any()


def test_fit_and_weakest_are_as_defined():
    marks = np.array([[90.0, 60, 60], [70, 80, 60]])
    assert grouping.fit(marks, np.array([0, 0])) == pytest.approx(20 / 30)
    assert grouping.in_weakest(marks, np.array([1, 0])).tolist() == [True, False]


@given(st.data(), st.lists(st.tuples(MARK, MARK, MARK), min_size=1, max_size=25))
def test_no_quota_is_exceeded_and_nobody_is_refused_a_seat_that_a_weaker_claim_got(data, rows):
    marks, pupils, major = np.array(rows), st.integers(0, len(rows) - 1), st.integers(0, 2)
    offered = [
        Major("", (), data.draw(st.none() | st.integers(0, 8)), data.draw(st.none() | MARK)) for _ in range(3)
    ]
    fixed = data.draw(st.dictionaries(pupils, major, max_size=3))
    interests = data.draw(st.dictionaries(pupils, st.lists(major, min_size=1, unique=True)))
    stated = np.zeros(marks.shape, dtype=int)
    for pupil, interest in interests.items():
        stated[pupil, interest] = range(1, len(interest) + 1)
    wished = seats.wishes(marks, ranked(marks)[:, 0], stated)
    given = seats.allocate(
        marks, wished, offered, fixed, stated > 0, seats.eligible_for(offered, marks, marks)
    )

    assert all(given[pupil] == place for pupil, place in fixed.items())
    assert all(wished[pupil, : len(interest)].tolist() == interest for pupil, interest in interests.items())
    for index, each in enumerate(offered):
        on_merit = [pupil for pupil in np.flatnonzero(given == index) if pupil not in fixed]
        free = np.inf if each.seats is None else each.seats - (given == index).sum()
        assert free >= 0 or not on_merit
        assert all(marks[pupil, index] >= (each.minimum or 0) for pupil in on_merit)
        for pupil in set(range(len(rows))) - fixed.keys():
            order = [*wished[pupil], NO_MAJOR]
            if order.index(index) < order.index(given[pupil]) and marks[pupil, index] >= (each.minimum or 0):
                assert free <= 0
                claims = {
                    who: (stated[who, index] > 0, marks[who, index], marks[who].sum(), -who)
                    for who in (pupil, *on_merit)
                }
                assert min(claims, key=claims.get) == pupil
