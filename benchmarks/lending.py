"""Learning from monthly lists, on made-up books whose every final outcome is known."""

import itertools

import numpy as np

from benchmarks import report
from benchmarks.rig import rig
from bot.credit.loan_headings import parts_of_loan
from core.credit import evaluation, learning, scorecard
from tests.bank import RISKY, Bank, imported

SEEDS = range(10)
A_MONTH = (150, 1500, 6500)
LATER_LIST = "a later list"
COMMANDS = (
    "/ambang 85",
    "/kunci kredit",
    LATER_LIST,
    f"/tambah_pelanggan Ani{RISKY}",
    "/nilai_kredit Ani",
    "/antrean",
    "/ubah Ani keputusan=ditolak",
    "/ekspor memo Ani",
    "/riwayat #500",
    "/pelanggan status=macet",
    "/pantau",
    "/kunci",
    "/evaluasi",
)


def one_book(seed, growth, keeps_repaid, lists, timing, without=()):
    bank = Bank(seed, growth=growth, timing=timing)
    table = imported(
        (bank.list_at(month, keeps_repaid, without) for month in range(1 - lists, 1)), running="yes"
    )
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


def accuracy():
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


def with_columns_missing():
    report.heading(
        "One list of a growing book that lacks columns",
        "without",
        "predicted / actual",
        "new officer / old",
        "AUC lost",
    )
    for without in (["Hari Tunggakan"], ["Tgl Realisasi"], ["Hari Tunggakan", "Tgl Realisasi"]):
        found = [one_book(seed, 0.035, False, 1, ("share", "months")[seed % 2], without) for seed in SEEDS]
        ratio, officer, behind, *_ = np.mean(found, axis=0)
        report.line(", ".join(without), f"{ratio:.2f}", f"{officer:.2f}", f"{behind:.3f}")


async def run(_data):
    accuracy()
    with_columns_missing()
    await speed()


async def speed():
    steps = {}
    async with rig() as bot:
        for a_month in A_MONTH:
            bank, person = Bank(0, a_month=a_month, later=6), bot.telegram.person()
            first, later = bank.list_at(0), bank.list_at(6)
            took = {"loans": f"{len(first[1].splitlines()) - 2:,}"}
            took["the first list, upload to stored"] = report.seconds(await bot.store(person, *first))
            for command in COMMANDS:
                if command == LATER_LIST:
                    took[command] = report.seconds(await bot.store(person, *later))
                    continue
                took[f"`{command.partition(';')[0]}`"] = report.seconds(await bot.ask(person, command))
                await bot.settle()
            took["peak memory"] = f"{bot.megabytes():.0f} MB"
            for name, figure in took.items():
                steps.setdefault(name, []).append(figure)
    report.heading("A lender's commands, to the first reply", "loans", *steps.pop("loans"))
    for name, figures in steps.items():
        report.line(name, *figures)
