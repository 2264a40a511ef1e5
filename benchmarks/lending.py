"""Learning from monthly lists, on made-up books whose every final outcome is known."""

import itertools

import numpy as np

from benchmarks import report
from bot.credit.loan_headings import parts_of_loan
from core.credit import evaluation, learning, scorecard
from tests.bank import Bank, imported

SEEDS = range(10)


def one_book(seed, growth, keeps_repaid, lists, timing):
    bank = Bank(seed, growth=growth, timing=timing)
    table = imported(bank.list_at(month, keeps_repaid) for month in range(1 - lists, 1))
    card = learning.learn(learning.sound_history(table, parts_of_loan(table.schema))).card
    as_listed = scorecard.fit(*learning.history(imported([bank.list_at(0, keeps_repaid)])))
    final = scorecard.fit(bank.loans, ~bank.goes_bad)
    applicants, chance, bad = bank.applicants(20_000)

    def risk(model, **changed):
        return (
            1 - model.chance(applicants | {name: np.full(len(bad), each) for name, each in changed.items()})
        ).mean()

    def figures(model):
        old = np.mean([risk(model, AO=each) for each in Bank.OLD_OFFICERS])
        behind = (
            evaluation.auc(final.points(applicants), ~bad).value
            - evaluation.auc(model.points(applicants), ~bad).value
        )
        return risk(model) / chance.mean(), risk(model, AO=Bank.NEW_OFFICER) / old, behind

    return *figures(card), *figures(as_listed)[:2]


def run(_data):
    report.heading(
        "Monthly lists (mean of 10 seeds; in brackets the range, and after the bar "
        "the last list taken as it is)",
        "book",
        "bad loans come",
        "lists",
        "predicted / actual (0.85 to 1.2)",
        "new officer / old (0.85 or more)",
        "AUC lost (0.04 at most)",
    )
    for growth, keeps_repaid, timing, lists in itertools.product(
        (0.035, 0), (False, True), ("share", "months"), (1, 12)
    ):
        found = np.array([one_book(seed, growth, keeps_repaid, lists, timing) for seed in SEEDS])
        ratio, officer, behind, plain_ratio, plain_officer = found.mean(axis=0)
        book = ("growing" if growth else "steady") + (", repaid listed" if keeps_repaid else "")
        name = f"{book}, {timing}, {lists}"
        report.line(
            book,
            "at a share of the term" if timing == "share" else "after about 11 months",
            lists,
            report.judged(f"{ratio:.2f}", 0.85 <= ratio <= 1.2, name)
            + f" ({found[:, 0].min():.2f}–{found[:, 0].max():.2f}) ¦ {plain_ratio:.2f}",
            report.judged(f"{officer:.2f}", officer >= 0.85, name) + f" ¦ {plain_officer:.2f}",
            report.judged(f"{behind:.3f}", behind <= 0.04, name),
        )
