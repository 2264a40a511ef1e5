"""How good the decisions and placements are."""

import warnings
from functools import partial
from itertools import product

import numpy as np
from sklearn import datasets
from sklearn.metrics import brier_score_loss, roc_auc_score

from benchmarks import data, peers
from benchmarks.report import heading, judged, line
from core.credit import evaluation, scorecard
from core.credit.evaluation import Worth
from core.credit.features import features_of
from core.majors import grouping, seats
from core.majors.grouping import Choices, Status
from core.majors.ledger import Major


def run(folder):
    warnings.simplefilter("ignore")
    public = {name: data.credit_file(folder, name) for name in data.CREDIT_FILES} if folder else {}
    cancer = datasets.load_breast_cancer()
    _credit(
        "data that the constants were tuned on",
        public | {"breast cancer (569)": _bundled(cancer, cancer.target == 1)},
    )
    _credit("data not tuned on", _unseen())
    _small_histories({name: each for name, each in (public | _unseen()).items() if len(each[1]) > 600})
    heading("Shuffled outcomes called no better than guessing", "data", "of 20")
    for name, (columns, good) in (public | _unseen()).items():
        random, features = np.random.default_rng(7), features_of(columns)
        shuffles = [random.permutation(good) for _ in range(20)]
        count = sum(
            evaluation.worth(evaluation.held_out_points(features, each), each) is Worth.GUESSING
            for each in shuffles
        )
        line(name, judged(str(count), count >= 19, f"shuffled {name}"))
    marks = {name: data.marks_file(folder, name) for name in data.MARKS_FILES} if folder else {}
    _placements(
        marks | {f"made up, {rows:,}": data.made_up_marks(rows, 1, seed=rows) for rows in (250, 20_000)}
    )


def _bundled(found, good):
    return dict(zip(found.feature_names, found.data.T, strict=True)), good


def _unseen():
    diabetes, digits = datasets.load_diabetes(scaled=False), datasets.load_digits()
    return {
        "diabetes (442)": _bundled(diabetes, diabetes.target < 140),
        "digits, odd or even (1,797)": _bundled(digits, digits.target % 2 == 0),
        "made-up loans (800, 25% bad)": data.made_up_loans(800, 0.25, 4, seed=101),
        "made-up loans (2,000, 5% bad)": data.made_up_loans(2000, 0.05, 8, seed=102),
        "made-up loans (20,000, 15% bad)": data.made_up_loans(20_000, 0.15, 8, seed=103),
    }


def _cross_validated(columns, good):
    """Mean AUC and Brier score of each method; fold = row index mod 5."""
    table, found = peers.frame(columns), []
    for fold in range(5):
        out = np.arange(len(good)) % 5 == fold
        card = scorecard.fit({name: values[~out] for name, values in columns.items()}, good[~out])
        chances = [card.chance({name: values[out] for name, values in columns.items()})]
        for model, rows in (
            (peers.stumps(len(good)), table),
            (peers.additive_ebm(), table),
            (peers.adaboost(), peers.numbers_only(table)),
            (peers.BinnedScorecard(), table),
        ):
            chances.append(model.fit(rows[~out], good[~out]).predict_proba(rows[out])[:, 1])
        found.append(
            [[score(good[out], each) for each in chances] for score in (roc_auc_score, brier_score_loss)]
        )
    return np.mean(found, axis=0)


def _credit(title, sets):
    heading(
        f"Scorecard AUC on {title}",
        "data",
        "Timbang",
        "LightGBM stumps",
        "EBM",
        "scikit-learn",
        "optbinning",
        "to the best",
        "Brier, to the best",
    )
    all_aucs = []
    for name, (columns, good) in sets.items():
        aucs, briers = _cross_validated(columns, good)
        gap, excess = aucs[0] - aucs[1:].max(), briers[0] / briers[1:].min() - 1
        all_aucs.append([*aucs, gap])
        line(
            name,
            *(f"{each:.3f}" for each in aucs),
            judged(f"{gap:+.3f}", gap >= -0.01, f"AUC on {name}"),
            judged(f"{excess:+.1%}", excess <= 0.05, f"Brier on {name}"),
        )
    *means, gap = np.mean(all_aucs, axis=0)
    ahead = judged(f"{means[3]:.3f}", means[0] - means[3] >= 0.005, f"lead over scikit-learn on {title}")
    line(
        "mean",
        *(f"{each:.3f}" for each in means[:3]),
        ahead,
        f"{means[4]:.3f}",
        judged(f"{gap:+.3f}", gap >= -0.005, f"mean AUC on {title}"),
        "",
    )


def _small_histories(sets):
    """Ten draws from each set, tested on up to 2,000 of its other rows."""
    heading(
        "Mean AUC from a small history",
        "rows learned from",
        "Timbang",
        "random forest",
        "logistic regression",
        "optbinning",
    )
    for count in (100, 400):
        found = []
        for (columns, good), seed in product(sets.values(), range(10)):
            drawn, table = np.random.default_rng(seed).permutation(len(good)), peers.frame(columns)
            known, out, numbers = drawn[:count], drawn[count:][:2000], peers.numbers_only(table)
            if min(good[known].sum(), (~good[known]).sum()) >= 3:
                card = scorecard.fit({name: values[known] for name, values in columns.items()}, good[known])
                chances = [card.chance({name: values[out] for name, values in columns.items()})]
                for model, rows in (
                    (peers.forest(), numbers),
                    (peers.logistic(), numbers),
                    (peers.BinnedScorecard(), table),
                ):
                    chances.append(
                        model.fit(rows.iloc[known], good[known]).predict_proba(rows.iloc[out])[:, 1]
                    )
                found.append([roc_auc_score(good[out], each) for each in chances])
        line(
            f"{count} ({len(found)} draws from {len(sets)} sets)",
            *(f"{each:.3f}" for each in np.mean(found, axis=0)),
        )


def _placements(sets):
    heading(
        "Placements",
        "data",
        "fit",
        "in weakest",
        "NOISE",
        "moved",
        "lowest fit in classes of 36",
        "quota faults",
        "same major on a resit",
        "the same, by the best mark",
    )
    for name, marks in sets.items():
        placed = grouping.place(marks, Choices())
        fit, weakest = grouping.fit(marks, placed.majors), grouping.in_weakest(marks, placed.majors).sum()
        noise, moved = ((placed.status == status).mean() for status in (Status.NOISE, Status.MOVED))
        classes = [marks[start : start + 36] for start in range(0, min(len(marks) - 35, 1000), 36)]
        lowest = min(grouping.fit(each, grouping.place(each, Choices()).majors) for each in classes)
        faults = _quota_faults(marks, placed.majors)
        line(
            name,
            judged(f"{fit:.3f}", fit >= 0.95, f"fit on {name}"),
            judged(str(weakest), not weakest, f"weakest on {name}"),
            judged(f"{noise:.1%}", noise <= 0.05, f"NOISE on {name}"),
            f"{moved:.1%}",
            judged(f"{lowest:.3f}", lowest >= 0.9, f"classes of {name}"),
            judged(str(faults), not faults, f"quotas on {name}"),
            *(
                f"{_steadiness(marks, way):.1%}"
                for way in (lambda each: grouping.place(each, Choices()).majors, partial(np.argmax, axis=1))
            ),
        )


def _steadiness(marks, place):
    """The share that keep their major when every mark is off by about 3. No rule enforces this."""
    resits = (marks + np.random.default_rng(seed).normal(0, 3, marks.shape).round() for seed in range(5))
    return np.mean([place(marks) == place(each) for each in resits])


def _quota_faults(marks, found):
    """Seats over a quota, and pupils refused a seat that a lower mark got."""
    offered = [Major("", (), int(share * len(marks))) for share in (0.2, 0.5, 0.25)]
    wished = seats.wishes(marks, found, np.zeros(marks.shape, dtype=int))
    given = seats.allocate(
        marks, wished, offered, {}, np.zeros(marks.shape, bool), np.ones(marks.shape, bool)
    )
    rank = wished.argsort(axis=1)
    own = np.where(given < 0, 3, rank[np.arange(len(marks)), given])
    return sum(
        max((given == index).sum() - major.seats, 0)
        + ((rank[:, index] < own) & (marks[:, index] > marks[given == index, index].min())).sum()
        for index, major in enumerate(offered)
    )
