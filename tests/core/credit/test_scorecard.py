import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.data import made_up_loans
from core.credit import copies, evaluation, scorecard
from core.credit.binning import fewest_rows
from core.credit.copies import originals
from core.credit.evaluation import Worth
from core.credit.features import Feature, features_of
from core.credit.giveaways import giveaways, suspects
from core.credit.points import chance_of, passing_points
from core.credit.ranges import MOST_RANGES
from core.data.rounding import roundest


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
        rare = [span.covers(Feature.of(columns[criterion.name])) for span in criterion.rare]
        assert (np.sum(covered + rare, axis=0) == 1).all()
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
    rows, good = np.arange(23), np.arange(23) < 3
    seen = evaluation.held_out(lambda out: np.isin(rows[out], rows[~out]) | ~good[~out].any(), rows, good)
    assert not seen.any()


def test_shuffled_outcomes_are_called_guessing():
    columns, good = made_up_loans(400, 0.3, seed=13)
    features, random = features_of(columns), np.random.default_rng(0)
    shuffles = [random.permutation(good) for _ in range(20)]
    verdicts = [evaluation.worth(evaluation.held_out_points(features, each), each) for each in shuffles]
    assert verdicts.count(Worth.GUESSING) >= 19
    assert [evaluation.worth_of_history(features, each) for each in shuffles] == verdicts
    assert evaluation.worth(evaluation.held_out_points(features, good), good) is Worth.USEFUL


def leaks(values, good):
    return bool(giveaways({"x": Feature.of(values)}, good))


def test_a_giveaway_takes_enough_rows():
    good = np.arange(60) % 3 > 0
    assert leaks(good * 1.0, good)
    assert not leaks(good[:9] * 1.0, good[:9])
    assert not leaks(np.random.default_rng(0).random(60), good)


@pytest.mark.parametrize("shape", ["skewed", "middle", "blank", "blank or high", "words"])
def test_the_guard_finds_a_giveaway_of_any_shape_without_a_card(shape, monkeypatch):
    monkeypatch.delattr(scorecard, "fit")
    random, good = np.random.default_rng(0), np.arange(1500) % 12 > 0
    noise = random.random(1500)
    values = {
        "skewed": np.exp(random.normal(0, 0.5, 1500)) * np.where(good, 1, 100),
        "middle": np.where(good, np.where(noise < 0.5, noise, noise + 2), noise + 1),
        "blank": np.where(good, noise, np.nan),
        "blank or high": np.where(good, np.where(noise < 0.5, np.nan, noise), noise + 1),
        "words": np.where(good, np.where(noise < 0.5, "a", "c"), "b"),
    }[shape]
    assert leaks(values, good)
    assert not leaks(random.permutation(values), good)


def test_columns_are_suspect_alone_in_a_ratio_or_together_and_never_by_chance():
    random, good = np.random.default_rng(0), np.arange(600) % 3 > 0
    lent = np.exp(random.normal(15, 1.5, 600))

    def found(**columns):
        features = features_of({"lent": lent, "noise": random.random(600), **columns})
        return suspects(features, good, {"noise", *columns}, ["lent"])

    assert found(a=random.normal(1.8 * good)) == ["a"]
    assert found(paid=lent * np.where(good, 1.1, random.random(600))) == ["paid"]
    assert found(**{name: random.normal(1.2 * good) for name in "abcd"}) == list("abcd")
    assert found(a=random.normal(0.8 * good), b=random.normal(0.8 * good)) == []
    for rows in range(6, 60):
        noise = features_of({str(at): random.random(rows) for at in range(8)})
        assert not suspects(noise, good[:rows], set(noise))


def awkward_column(shape, good, random):
    noise = random.random(len(good))
    return {
        "skewed": np.exp(random.normal(8, 1, len(good)) + 4 * ~good),
        "separable": good + noise / 2,
        "rare": 1.0 * ((noise < 0.3) & ~good),
        "rare word": np.where((noise < 0.5) & ~good, "a", "b"),
        "constant": np.ones(len(good)),
        "blank": np.where(good | (noise < 0.1), noise, np.nan),
    }[shape]


AWKWARD = st.sampled_from(["skewed", "separable", "rare", "rare word", "constant", "blank"])


@settings(max_examples=200)
@given(
    st.lists(AWKWARD, min_size=1, max_size=3),
    st.sampled_from([30, 200, 1500, 6000]),
    st.sampled_from([0.01, 0.03, 0.08, 0.3, 0.6, 0.97]),
    st.integers(0, 99),
)
def test_awkward_columns_give_sane_points_and_chances(shapes, rows, bad_share, seed):
    random = np.random.default_rng(seed)
    good = np.append([True, False], random.random(rows - 2) > bad_share)
    columns = {str(at): awkward_column(shape, good, random) for at, shape in enumerate(shapes)}
    card = scorecard.fit(columns, good)
    chances, lines = card.chance(columns), [line for each in card.criteria for line in each.lines]
    assert 100 < card.base < 900
    assert all(abs(line.points) < 600 and line.good + line.bad >= fewest_rows(rows) for line in lines)
    assert chances.mean() == pytest.approx(good.mean(), abs=0.01 + 1 / rows)
    assert chances[good].mean() >= chances[~good].mean() - 1e-9
    for one, other in itertools.permutations(lines if len(shapes) == 1 else (), 2):
        if one.good / (one.good + one.bad) > other.good / (other.good + other.bad) + 0.25:
            assert one.points > other.points


@pytest.mark.parametrize("odd", [99.0, -99.0, np.nan, "Nelayan"])
@pytest.mark.parametrize("count", [1, 5])
def test_a_handful_of_bad_rows_makes_no_rule(odd, count):
    columns, good = made_up_loans(400, 0.1, seed=5)
    usual = np.where(np.arange(400) % 2, *(("PNS", "Petani") if odd == "Nelayan" else (1.0, 2.0)))
    columns = {name: np.append(values, values[:count]) for name, values in columns.items()}
    card = scorecard.fit(columns | {"x": np.append(usual, [odd] * count)}, np.append(good, [False] * count))
    assert min(line.good + line.bad for each in card.criteria for line in each.lines) >= 10
    odd_points, usual_points = (
        card.points(columns | {"x": np.full(400 + count, value)})[0] for value in (odd, usual[0])
    )
    assert abs(odd_points - usual_points) <= 10


@pytest.mark.parametrize(("profiles", "times"), [(12, 6), (60, 5), (60, 40)])
def test_copies_share_a_fold_and_prove_nothing(profiles, times):
    columns, _ = made_up_loans(profiles, seed=profiles)
    verdicts = []
    for seed in range(5):
        random = np.random.default_rng(seed)
        rows = random.permutation(np.repeat(np.arange(profiles), times))
        features = features_of({name: values[rows] for name, values in columns.items()})
        good = random.permutation(np.arange(profiles) % 2 == 0)[rows]
        verdicts.append(evaluation.worth_of_history(features, good))
        assert not giveaways(features, good)
    values = features["dp"].values
    seen = evaluation.held_out(
        lambda out: np.isin(values[out], values[~out]), originals(features, good), good
    )
    assert seen.mean() < 0.3
    assert Worth.USEFUL not in verdicts


def test_rows_that_are_alike_by_chance_are_separate_evidence():
    random = np.random.default_rng(0)
    features = features_of({name: random.integers(0, 3, 300) * 1.0 for name in "ab"})
    good = features["a"].values + features["b"].values > 1
    assert copies.distinct(copies.originals(features, good), good).all()
    assert evaluation.worth_of_history(features, good) is Worth.USEFUL
