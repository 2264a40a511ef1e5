"""A small made-up school."""

import io
import random

import docx

from tests.reader import NAMES
from tests.support import csv_bytes

SUBJECTS = ("Fisika", "Kimia", "Ekonomi", "Geografi", "Bahasa Inggris")
OFFER = "/pilihan Fisika=2, Kimia=1, Ekonomi=2, Geografi=2, Bahasa Jepang=1"
PAIRS = [
    ("Fisika", "Kimia"),
    ("Ekonomi", "Geografi"),
    ("Fisika", "Kimia"),
    ("Ekonomi", "Bahasa Jepang"),
    ("Fisika", "Geografi"),
]


def marks_of(at):
    return [random.Random(f"{at} {each}").randint(68, 92) for each in SUBJECTS]


def year_group(count=36, marks=marks_of):
    rows = ([101 + at, NAMES[at], f"X-{at // 18 + 1}", "LP"[at % 3 > 0], *marks(at)] for at in range(count))
    return csv_bytes([["NIS", "Nama", "Kelas", "L/P", *SUBJECTS], *rows])


def wishes_of(at):
    return PAIRS[at % len(PAIRS)]


def form(count=34):
    rows = ([f"12/04/2027 08:{at:02}:00", NAMES[at], 101 + at, *wishes_of(at)] for at in range(count))
    return csv_bytes([["Timestamp", "Nama Lengkap", "NIS", "Pilihan 1", "Pilihan 2"], *rows])


async def places(talk, what="rombel"):
    return {int(row["no"]): row[what] for row in await talk.exported(what)}


def moved(before, after):
    return {number for number in before if after.get(number, before[number]) != before[number]}


def letters(sent):
    """The text of each page."""
    pages = [""]
    for paragraph in docx.Document(io.BytesIO(sent.content)).paragraphs:
        pages += [""] * bool(paragraph.paragraph_format.page_break_before)
        pages[-1] += paragraph.text + "\n"
    return pages
