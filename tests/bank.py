"""A made-up bank whose loans' final outcomes are known, and the monthly lists that it would print."""

import calendar
from datetime import date

import numpy as np

from bot.importing.files.answers import Answers
from bot.importing.files.child import read_sheets
from bot.importing.files.reading import Reading
from core.data import Table
from tests import reader  # noqa: F401
from tests.support import csv_bytes

_MONTHS = 60
_GRADES = ((360, "Macet"), (180, "Diragukan"), (90, "Kurang Lancar"), (0, "DPK"), (-1, "Lancar"))

# As they are typed after a name.
SAFE, RISKY = (
    "; 55; PNS; 9jt; 14jt; 24; 15; SHM; 1; Andi",
    "; 22; Petani; 2jt; 14jt; 24; 15; Tanpa Agunan; 2; Andi",
)


def day_of(month):
    """Month 0 ends on 31 December 2025. A fraction is a day within the month that ends next."""
    whole = int(np.ceil(month))
    year, index = divmod(2025 * 12 + 11 + whole, 12)
    last = calendar.monthrange(year, index + 1)[1]
    return date(year, index + 1, max(round(last * (1 - whole + month)), 1))


class Bank:
    """An officer is new in the last nine months, and a rate in the last five. Neither changes the risk."""

    OLD_OFFICERS, NEW_OFFICER = ("Andi", "Bowo", "Cici"), "Dimas"

    def __init__(self, seed, *, growth=0.035, timing="share", a_month=150, later=0, later_risk=0.0):
        """It goes on lending for `later` months, at log-odds of bad that are `later_risk` higher."""
        random = self._random = np.random.default_rng(seed)
        months = np.arange(-_MONTHS, later)
        months = np.repeat(
            months, random.poisson(a_month * (1.0 + growth) ** months / (1 if growth else 1.4))
        )
        size = len(months)
        self.start = months + random.uniform(0.02, 1, size)
        self.loans, chance = self._people(self.start, later_risk * (self.start > 0))
        term = self.loans["Tenor"]
        self.goes_bad = random.random(size) < chance
        when = (
            3 + random.beta(2, 3, size) * (term - 3)
            if timing == "share"
            else 3 + random.gamma(3, 8 / 3, size)
        )
        self.bad_at = np.where(self.goes_bad, np.minimum(when, term), np.inf)
        # A tenth of the good loans are repaid early, and bad ones are written off after one to two years.
        early = np.where(random.random(size) < 0.1, random.uniform(0.4, 1, size), 1)
        self.leaves_at = np.where(self.goes_bad, self.bad_at + random.uniform(12, 24), term * early)

    def _people(self, start, more_risk=0.0):
        random, size = self._random, len(start)
        income = (np.exp(random.normal(8.3, 0.45, size)) / 100).round() * 1e5
        amount = (income * random.uniform(1.5, 7, size) / 1e6).round().clip(2) * 1e6
        jobs = random.integers(0, 4, size)
        people = {
            "Umur": random.integers(21, 60, size).astype(float),
            "Pekerjaan": np.array(["PNS", "Karyawan", "Pedagang", "Petani"])[jobs],
            "Penghasilan": income,
            "Plafon": amount,
            "Tenor": random.choice([12.0, 18.0, 24.0, 36.0], size),
            "Bunga": np.where(start > -5, 15.0, 18.0),
            "Agunan": random.choice(["SHM", "BPKB", "Tanpa Agunan"], size),
            "Kol SLIK": random.choice([1.0, 2.0], size, p=[0.88, 0.12]),
            "AO": np.where(
                (start > -9) & (random.random(size) < 0.25),
                self.NEW_OFFICER,
                random.choice(self.OLD_OFFICERS, size),
            ),
        }
        log_odds = -2.75 + 0.3 * jobs + 0.9 * np.log(amount / income / 4) - 0.5 * np.log(income / 4e6)
        log_odds += 1.1 * (people["Kol SLIK"] - 1) + 0.7 * (people["Agunan"] == "Tanpa Agunan")
        log_odds -= 0.02 * (people["Umur"] - 40)
        return people, 1 / (1 + np.exp(-log_odds - more_risk))

    def applicants(self, count):
        """Their values, their true chance of going bad, and whether they do."""
        people, chance = self._people(np.zeros(count))
        return people, chance, self._random.random(count) < chance

    def list_at(self, month, keeps_repaid=False, without=()):
        """A file's name and content."""
        age, term = month - self.start, self.loans["Tenor"]
        running = age < self.leaves_at
        late = np.maximum(age - self.bad_at + 3, 0) * 30
        owed = (self.loans["Plafon"] * (1 - (age - late / 30) / term).clip(0.01, 1)).round(-3)
        head = [
            "No Rekening",
            "Nama",
            *self.loans,
            "Tgl Realisasi",
            "Baki Debet",
            "Hari Tunggakan",
            "Kolektibilitas",
        ]
        rows = [
            [
                f"01.{at:05}",
                f"Debitur {at}x",
                *(values[at].item() for values in self.loans.values()),
                f"{day_of(self.start[at]):%d/%m/%Y}",
                int(owed[at] * running[at]),
                round(late[at]),
                next(name for days, name in _GRADES if late[at] > days)
                if running[at]
                else "Hapus Buku"
                if self.goes_bad[at]
                else "Lunas",
            ]
            for at in np.flatnonzero((age > 0) & (running | keeps_repaid))
        ]
        kept = [at for at, name in enumerate(head) if name not in without]
        table = [[row[at] for at in kept] for row in (head, *rows)]
        return "nominatif.csv", csv_bytes([[f"Daftar Nominatif per {day_of(month):%d-%m-%Y}"], *table])


def imported(files, **answers):
    """The dataset's rows once these files have been stored, one after another."""
    table = None
    for name, content in files:
        given = Answers({f"{topic}:": answer for topic, answer in answers.items()})
        plan = Reading(read_sheets(content), name, given).plan(table, 0, unused=False)
        table = plan.rows.applied_to(table or Table.of(plan.schema, []))
    return table
