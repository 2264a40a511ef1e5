import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.data import made_up_loans
from core import evaluation, scorecard
from core.evaluation import Worth
from core.features import Feature, features_of
from core.points import chance_of, passing_points
from core.ranges import MOST_RANGES
from core.rounding import roundest


@pytest.mark.parametrize(
    ("gap", "cut"),
    [
        ((5.71, 6.52), 6),
        ((2.3e6, 2.9e6), 2.5e6),
        ((-3, 2), 0),
        ((0, 1), 1),
        ((12, 18), 15),
        ((0, 5e-324), 5e-324),
        ((-0.27, -0.22), -0.25),
    ],
)
def test_a_cut_is_the_roundest_number_in_its_gap(gap, cut):
    assert roundest(*gap) == cut


@given(
    st.lists(st.floats(-1e14, 1e14, allow_subnormal=False), min_size=2, max_size=2, unique=True).map(sorted)
)
def test_a_cut_always_separates(gap):
    assert gap[0] < roundest(*gap) <= gap[1]


def test_twenty_points_double_the_odds():
    assert chance_of([500, 520, 540]) == pytest.approx([1 / 2, 2 / 3, 4 / 5])
    assert [passing_points(cutoff) for cutoff in (0.5, 0.8, 0.81)] == [500, 540, 542]


@pytest.mark.parametrize("bad_share", [0.05, 0.3])
def test_the_card_is_short_ordered_where_the_truth_is_and_calibrated(bad_share):
    card = scorecard.fit(*made_up_loans(4000, bad_share, seed=11))
    lines = {
        each.name: [line.points for line in each.lines if not line.span.missing] for each in card.criteria
    }
    assert max(map(len, lines.values())) <= MOST_RANGES
    assert lines["angsuran"] == sorted(lines["angsuran"], reverse=True)
    assert max(lines["umur"]) > max(lines["umur"][0], lines["umur"][-1])
    columns, good = made_up_loans(20_000, bad_share, seed=12)
    chances = card.chance(columns)
    assert evaluation.auc(chances, good).value > 0.72
    for band in np.array_split(np.argsort(chances), 5):
        assert chances[band].mean() == pytest.approx(good[band].mean(), abs=0.04)


@given(
    st.lists(
        st.tuples(st.floats(-1e9, 1e9) | st.just(np.nan), st.sampled_from(["a", "b", ""]), st.booleans()),
        max_size=70,
    )
)
def test_any_history_gives_a_card_whose_counts_are_true_and_no_certainty(rows):
    numbers, words, good = map(np.array, zip((1.0, "a", True), (2.0, "b", False), *rows, strict=True))
    columns = {"x": numbers, "y": words}
    card = scorecard.fit(columns, good)
    for criterion in card.criteria:
        covered = [line.span.covers(Feature.of(columns[criterion.name])) for line in criterion.lines]
        assert [(line.good, line.bad) for line in criterion.lines] == [
            (good[each].sum(), (~good)[each].sum()) for each in covered
        ]
        assert (np.sum(covered, axis=0) == 1).all()
    assert ((card.chance(columns) > 0.0005) & (card.chance(columns) < 0.9995)).all()


def test_missing_is_a_range_of_its_own_and_an_unseen_category_is_neutral():
    good = np.arange(200) % 2 == 0
    card = scorecard.fit({"x": np.where(good, 1.0, np.nan)}, good)
    assert card.chance({"x": np.array([1.0, np.nan])}).round().tolist() == [1, 0]
    card = scorecard.fit({"y": np.where(good, "a", "b")}, good)
    assert card.points({"y": np.array(["c"])}).tolist() == [card.base]


def test_auc_counts_pairs_and_ties():
    assert evaluation.auc([1, 2, 2, 3], np.array([False, True, False, True])).value == pytest.approx(3.5 / 4)


def test_no_row_is_scored_by_a_model_that_saw_it():
    rows = Feature(np.arange(23.0))
    seen = evaluation.held_out(
        {"n": rows},
        np.arange(23) < 3,
        lambda known, good, new: np.isin(new["n"].values, known["n"].values) | ~good.any(),
    )
    assert not seen.any()


def test_shuffled_outcomes_are_called_guessing():
    columns, good = made_up_loans(400, 0.3, seed=13)
    features, random = features_of(columns), np.random.default_rng(0)
    shuffles = [random.permutation(good) for _ in range(20)]
    verdicts = [evaluation.worth(evaluation.held_out_points(features, each), each) for each in shuffles]
    assert verdicts.count(Worth.GUESSING) >= 19
    assert [evaluation.worth_of_history(features, each) for each in shuffles] == verdicts
    assert evaluation.worth(evaluation.held_out_points(features, good), good) is Worth.USEFUL


def test_a_giveaway_takes_enough_rows():
    good = np.arange(60) % 3 > 0
    assert evaluation.gives_away(Feature(good * 1.0), good)
    assert not evaluation.gives_away(Feature(good[:9] * 1.0), good[:9])
    assert not evaluation.gives_away(Feature(np.random.default_rng(0).random(60)), good)
