"""The two algorithms on arrays in memory."""

from functools import partial
from itertools import product

from sklearn.cluster import MeanShift

from benchmarks import data, peers
from benchmarks.report import heading, judged, line, measure
from core.credit import scorecard
from core.majors.meanshift import mean_shift

# scikit-learn takes minutes on the largest inputs.
_PATIENCE = 20


def run(folder):
    heading(
        "Scorecard fit",
        "rows × criteria",
        "Timbang",
        "LightGBM",
        "scikit-learn",
        "optbinning",
        "× LightGBM (3)",
        "× scikit-learn (20)",
        "× optbinning (2)",
    )
    sets = {
        f"{rows:,} × 23, made up": data.made_up_loans(rows, noise_columns=17, seed=21)
        for rows in (30_000, 200_000)
    }
    sets |= {"30,000 × 23, taiwan": data.credit_file(folder, "taiwan_default")} if folder else {}
    for name, (columns, good) in sets.items():
        table = peers.frame(columns)
        others = [
            partial(peers.stumps(len(good)).fit, table, good),
            partial(peers.adaboost().fit, peers.numbers_only(table), good),
            partial(peers.BinnedScorecard().fit, table, good),
        ]
        _compare(name, partial(scorecard.fit, columns, good), others, (3, 20, 2))
    heading(
        "One Mean Shift run",
        "pupils, marks, bandwidth",
        "Timbang",
        "mlpack",
        "scikit-learn",
        "× mlpack (5)",
        "× scikit-learn (25)",
    )
    for rows, decimals, bandwidth in product((10_000, 100_000), (0, 1), (5, 15)):
        marks = data.made_up_marks(rows, decimals, seed=22)
        others = [
            partial(peers.mlpack_mean_shift, marks, bandwidth),
            partial(MeanShift(bandwidth=bandwidth, bin_seeding=True).fit, marks),
        ]
        _compare(
            f"{rows:,}, {('whole', 'decimal')[decimals]}, {bandwidth}",
            partial(mean_shift, marks, bandwidth),
            others,
            (5, 25),
        )


def _compare(name, job, others, targets):
    ours, theirs = measure(job), [measure(other, _PATIENCE) for other in others]
    ratios = [each.median / ours.median for each in theirs]
    line(
        name,
        ours,
        *theirs,
        *(
            judged(f"{ratio:.1f}", ratio >= target, f"{name}, {target}×")
            for ratio, target in zip(ratios, targets, strict=True)
        ),
    )
