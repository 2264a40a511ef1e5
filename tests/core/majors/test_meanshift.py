import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.data import made_up_marks
from core.majors import ledger, walks
from core.majors.meanshift import MeanShift, mean_shift, textbook_bandwidth
from tests.core import plain

MARKS = np.array([row.values for row in ledger.EXAMPLE], dtype=float)
LETTERS = np.array(list("ABCDEFGHIJKLMNOPQRST"))


@pytest.mark.parametrize(
    ("starts", "clusters", "squares"),
    [("PIHAFKE", "BCLOPST DFIJMQR GHN A K E", 2186.19), ("", "A LOPT BCDFGHIJMNQRS E K", 4106.96)],
)
def test_the_published_runs(starts, clusters, squares):
    run = MeanShift(MARKS, textbook_bandwidth(MARKS)).starting_at([ord(letter) - 65 for letter in starts])
    assert " ".join("".join(LETTERS[run.labels == label]) for label in range(len(run.sizes))) == clusters
    assert run.sum_of_squares == pytest.approx(squares, abs=0.01)


@pytest.mark.parametrize("fewest_for_a_grid", [0, 300])
@given(
    data=st.data(),
    width=st.integers(1, 5),
    tenths=st.booleans(),
    bandwidth=st.sampled_from([0.5, 1, 2.5, 5, 13]),
)
def test_it_finds_the_same_clusters_as_exact_arithmetic(fewest_for_a_grid, data, width, tenths, bandwidth):
    value = st.integers(600, 640).map(lambda n: n / 10) if tenths else st.integers(60, 75)
    points = data.draw(st.lists(st.tuples(*[value] * width), min_size=1, max_size=25))
    starts = data.draw(st.permutations(range(len(points))))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(walks, "_NO_GRID_BELOW", fewest_for_a_grid)
        patch.setattr(walks, "_MANY_POINTS", fewest_for_a_grid)
        run = MeanShift(np.array(points, dtype=float), bandwidth).starting_at(starts)
    assert run.labels.tolist() == plain.mean_shift(points, bandwidth, starts)


def test_a_larger_run_through_the_grid_and_the_rim_is_exact_too(monkeypatch):
    monkeypatch.setattr(walks, "_MANY_POINTS", 50)
    points = made_up_marks(330, seed=4)
    run = mean_shift(points, 13, seed=1)
    assert run.labels.tolist() == plain.mean_shift(points.tolist(), 13, [walk.start for walk in run.walks])


@pytest.mark.parametrize("seed", range(5))
def test_row_order_does_not_matter(seed):
    points, order = made_up_marks(36, seed=seed), np.random.default_rng(seed).permutation(36)
    assert (mean_shift(points, 9, seed).labels[order] == mean_shift(points[order], 9, seed).labels).all()


def test_identical_points_are_one_cluster_and_bad_ones_are_refused():
    assert mean_shift(np.full((4, 3), 70), 0).labels.tolist() == [0] * 4
    with pytest.raises(ValueError, match="finite"):
        mean_shift([[1, np.nan]], 5)
    with pytest.raises(walks.TooMuchWork):
        MeanShift(made_up_marks(2000), 1, most_work=1e6).seeded(0)
