import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.credit import adaboost, book, learning
from core.credit.features import Feature
from core.data.schema import Kind
from core.data.table import Table
from core.kinds import STARTING_SCHEMAS
from tests.core import plain

EXAMPLE = Table.of(STARTING_SCHEMAS[Kind.CUSTOMERS], book.EXAMPLE)


def test_the_worked_example_round_by_round():
    model = learning.textbook_model(EXAMPLE)
    assert [(step.rule.criterion, step.rule.says) for step in model.rounds] == [
        *[("skor", 1)] * 3,
        ("skor", -1),
        ("umur", 1),
        ("umur", -1),
    ]
    assert [step.rule.raw_error for step in model.rounds[4:]] == pytest.approx([1 / 3, 0.4])
    assert [step.error for step in model.rounds] == pytest.approx([0, 0, 0, 0, 0.125, 0.238048], abs=1e-6)
    assert learning.textbook_votes(model, learning.open_applicants(EXAMPLE)) == pytest.approx(
        [-5.934800, 6.326048], abs=1e-6
    )


@pytest.mark.parametrize(
    ("values", "cuts"),
    [
        ([1, 2, 3, 4, 5], (2, 3, 4)),
        ([0, 0, 0, 0, 0, 0, 7, 9], (1.8, 7)),
        ([1234, 2345, 3456], (1800, 2300, 2900)),
        ([5, 5], ()),
        ([np.nan], ()),
    ],
)
def test_quartile_cuts(values, cuts):
    assert adaboost.quartile_cuts(np.array(values, dtype=float)) == cuts


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 1, 2, 3, 4, 5, None]),
            st.sampled_from(["a", "b", "c", ""]),
            st.integers(0, 3),
            st.booleans(),
        ),
        min_size=1,
        max_size=40,
    )
)
def test_it_takes_the_same_rounds_as_the_plain_version(rows):
    first, second, third, good = zip(*rows, strict=True)
    features = {
        "x": Feature.of(np.array(first, dtype=float)),
        "y": Feature.of(np.array(second)),
        "z": Feature.of(np.array(third)),
    }
    model = adaboost.fit(features, np.array(good), {"x": (2, 4), "z": (1,)})

    def where(values, wanted):
        return {row for row, value in enumerate(values) if value in wanted}

    groups = [
        *(where(first, wanted) for wanted in ((0, 1), (2, 3), (4, 5))),
        *(where(second, [level]) for level in sorted(set(second) - {""})),
        *(where(third, wanted) for wanted in ((0,), (1, 2, 3))),
    ]
    expected = plain.adaboost(groups, [1 if each else -1 for each in good])
    taken = [(model.groups.index(step.rule), step.rule.says, step.error, step.alpha) for step in model.rounds]
    assert np.array(taken) == pytest.approx(np.array(expected))
    votes = [
        sum(says * alpha for index, says, _, alpha in expected if row in groups[index])
        for row in range(len(rows))
    ]
    assert model.votes(features, len(rows)) == pytest.approx(votes, abs=1e-8)
