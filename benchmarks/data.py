"""The benchmarks' inputs: public files from a folder, and seeded made-up sets."""

import csv
from pathlib import Path

import numpy as np

CREDIT_FILES = ("german_credit", "australian_credit", "hmeq", "taiwan_default")
MARKS_FILES = ("hsb2_marks", "exam_marks")


def read_columns(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    columns = {}
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        try:
            columns[name] = np.array([float(cell or "nan") for cell in cells])
        except ValueError:
            columns[name] = np.array(cells)
    return columns


def credit_file(folder, name):
    columns = read_columns(Path(folder) / f"{name}.csv")
    return columns, columns.pop("hasil") == "Diterima"


def marks_file(folder, name):
    columns = read_columns(Path(folder) / f"{name}.csv")
    return np.column_stack([columns[major] for major in ("IPA", "IPS", "Bahasa")])


def made_up_marks(rows, decimals=0, seed=0):
    """Pupils who are strong or weak in everything, each with a leaning of their own."""
    random = np.random.default_rng(seed)
    return np.clip(72 + random.normal(0, 8, (rows, 1)) + random.normal(0, 7, (rows, 3)), 0, 100).round(
        decimals
    )


def made_up_loans(rows, bad_share=0.2, noise_columns=2, seed=0):
    """A loan book with a bend, a threshold, an interaction, gaps, and columns that say nothing."""
    random = np.random.default_rng(seed)
    income = np.exp(random.normal(15.3, 0.5, rows)).round(-4)
    instalment = np.exp(random.normal(13.7, 0.5, rows)).round(-4)
    age = random.integers(20, 66, rows).astype(float)
    deposit = random.gamma(2, 1.2e6, rows).round(-4)
    term = random.choice([6.0, 12, 18, 24, 36, 48], rows)
    job = random.integers(0, 5, rows)
    risk = (
        1.1 * np.log(instalment / income)
        + ((age - 45) / 20) ** 2
        - 0.8 * (deposit > 3e6)
        + term / 40
        + np.array([-0.8, -0.2, 0.1, 0.3, 0.7])[job]
        + 0.5 * ((job == 4) & (term > 24))
        + random.logistic(0, 1, rows)
    )
    columns = {
        "umur": age,
        "penghasilan": np.where(random.random(rows) < 0.04, np.nan, income),
        "angsuran": instalment,
        "dp": deposit,
        "tenor": term,
        "pekerjaan": np.array(["PNS", "Karyawan", "Petani", "Wiraswasta", "Buruh"])[job],
    }
    columns |= {f"lain{index}": random.normal(50, 15, rows).round(1) for index in range(noise_columns)}
    return columns, risk < np.quantile(risk, 1 - bad_share)
