"""Helpers that many tests share."""

import asyncio
import csv
import io
import socket
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
FILES = ROOT / "tests" / "files"
CASES = FILES / "cases"
needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="the public data is not here")

LEDGER = [
    ["NIS", "Nama", "Matematika", "Ekonomi", "B. Inggris"],
    [101, "Ani", 80, 70, 60],
    [102, "Budi", 60, 85, 70],
    [103, "Citra", 65, 70, 90],
]
PUBLISHED_MAJORS = {"IPA": "DFIJMQR", "IPS": "BCLOPST", "Bahasa": "GHN", "NOISE": "AEK"}


async def until(condition, seconds=30):
    """Waits for `condition`, which may be async. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if result := await result if asyncio.iscoroutine(result) else result:
            return result
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.004)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def csv_bytes(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def xlsx_bytes(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return file.getvalue()


def open_xlsx(content, **options):
    return openpyxl.load_workbook(io.BytesIO(content), **options)


def letters_by_major(exported):
    """The worked example's placement, from `/ekspor jurusan csv`."""
    found = {}
    for row in sorted(exported, key=lambda row: row["nama"]):
        major = "NOISE" if row["status"] == "noise" else row["jurusan"]
        found[major] = found.get(major, "") + row["nama"][-1]
    return found


def readable(sent):
    """Everything in a message, the inside of its file included."""
    content = sent.content
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return f"{sent.text} {sent.markup} {content.decode(errors='ignore')}"
