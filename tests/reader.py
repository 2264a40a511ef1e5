"""The file reader without a chat around it."""

import random

import bot.features  # noqa: F401
from bot.importing.captions import read_typed
from bot.importing.files import draft
from bot.importing.files.answers import Answers, Question
from bot.importing.files.child import read_sheets
from bot.importing.files.reading import Reading
from core.majors.marks import major_marks
from tests.support import csv_bytes, xlsx_bytes

NAMES = [
    f"{first} {last}"
    for last in ("Sawi", "Kelor", "Talas", "Pakis", "Lobak", "Sukun")
    for first in ["Ani", "Budi", "Citra", "Dodi", "Eka", "Fajar", "Gita", "Hadi", "Indra", "Joko"]
]


def content_of(file):
    """Bytes; rows; sheets by name; or lines of a CSV with " / " between them."""
    if isinstance(file, str):
        return file.replace(" / ", "\n").encode()
    return (
        file if isinstance(file, bytes) else xlsx_bytes(**file) if isinstance(file, dict) else csv_bytes(file)
    )


def read(file, caption="", name="berkas", **answers):
    """The reading and its plan for a new dataset."""
    given = read_typed(caption).answers | {f"{topic}:": answer for topic, answer in answers.items()}
    reading = Reading(draft.load(draft.dump(read_sheets(content_of(file)))), name, Answers(given))
    return reading, reading.plan(None, 0, unused=True)


def asked(file, caption=""):
    """The first question, or None."""
    try:
        read(file, caption)
    except Question as question:
        return question
    return None


def subjects(file, caption="", row=0):
    """One pupil's marks that count for a major, by subject."""
    table = read(file, caption)[1].table
    marks = {
        each.name: table.row(row).cell(each)
        for each in table.schema.columns
        if each.slot in table.schema.counted
    }
    return {name: mark for name, mark in marks.items() if mark is not None}


def majors(file, caption="", row=0):
    return major_marks(read(file, caption)[1].table)[row].round(4).tolist()


def with_columns(rows, columns):
    """Each column is a list to cycle through, or a function of the row's place."""
    cells = [
        each if callable(each) else lambda at, each=each: each[at % len(each)] for each in columns.values()
    ]
    return [list(columns), *([cell(at) for cell in cells] for at in range(rows))]


def noise(seed, low, high):
    return lambda at: random.Random(f"{seed} {at}").randint(low, high)


def book(columns=(), rows=24, outcome=("Lancar", "Lancar", "Macet")):
    """A loan book in which every third loan is bad, with these columns too."""
    base = {"nama": NAMES, "umur": noise("umur", 20, 60), "gaji": noise("gaji", 2_000_000, 9_000_000)}
    return with_columns(rows, base | dict(columns) | ({"hasil": outcome} if outcome else {}))


def ledger(columns=(), rows=12):
    base = {"Nama": NAMES} | {name: noise(name, 60, 99) for name in ("Fisika", "Biologi", "Ekonomi")}
    return with_columns(rows, base | dict(columns))
