"""A file gives the same people and values however it was saved."""

import csv
import html
import json

import numpy as np
import pytest

from core.credit.book import GOOD
from core.data import NAME
from tests.reader import read
from tests.support import FILES, csv_bytes, xlsx_bytes

FOLDER = FILES / "reading"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
SAMPLES = [name for name, each in EXPECTED.items() if name.endswith(".csv") and not each["asks"]]


def as_numbers(rows):
    return [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows]


def as_html(rows):
    lines = ("".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows)
    return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>".encode()


WAYS = {
    "semicolons in Windows-1252": lambda rows: csv_bytes(rows, ";", "cp1252"),
    "tabs in UTF-16": lambda rows: csv_bytes(rows, "\t", "utf-16"),
    "a workbook": lambda rows: xlsx_bytes(Sheet1=as_numbers(rows)),
    "numbers as text": lambda rows: xlsx_bytes(Sheet1=rows),
    "a web page": as_html,
    "all in one column": lambda rows: xlsx_bytes(Sheet1=[[";".join(row)] for row in rows]),
    "titled and indented": lambda rows: xlsx_bytes(
        Sheet1=[["", "DAFTAR 2026"], [], *(["", *row] for row in as_numbers(rows))]
    ),
    "signed": lambda rows: csv_bytes([*rows, [], ["", "Mengetahui,"], ["", "Kepala Kantor"]]),
    "padded": lambda rows: csv_bytes([[*row, "", ""] for row in (*rows, [""] * len(rows[0]))]),
    "in capitals": lambda rows: csv_bytes([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "by a script": lambda rows: csv_bytes([["", *rows[0]], *([at, *row] for at, row in enumerate(rows[1:]))]),
    "beside an empty sheet": lambda rows: xlsx_bytes(Sheet1=[], Sheet2=as_numbers(rows)),
}


def summary(content):
    table = read(content)[1].table
    values = [np.nan_to_num(table.column(each), nan=-1).tolist() for each in table.schema.criteria()]
    return list(table[NAME]), list(table[GOOD]), values


@pytest.mark.parametrize("name", SAMPLES)
def test_saved_in_another_way(name):
    text = (FOLDER / name).read_text(encoding="utf-8")
    rows = list(csv.reader(text.splitlines(), delimiter=";" if ";" in text.splitlines()[0] else ","))
    clean = summary(text.encode())
    assert [way for way, save in WAYS.items() if summary(save(rows)) != clean] == []
