"""Identity numbers, phone numbers, addresses and notes that have strayed into a column that is kept."""

import re
from dataclasses import replace

import numpy as np

from bot.importing.files.column import Cells
from bot.majors.mark_headings import subject_and_mark
from bot.reading import LARGEST, OF_ONE_LOAN, Role, key

NIK = r"(?<![0-9.,])[0-9]{16}(?![0-9])"
_PHONE = r"(?<![0-9.,])(?:\+?62|\(?0)[ -]?[2-9][0-9]{1,2}\)?[ .-]?[0-9]{3,4}[ .-]?[0-9]{3,5}(?![0-9])"
_ADDRESS = (
    r"\b(?:jln?\b|gg\.|kp\.).*|^(?:jalan|gang|dusun|perum\w*|kampung|desa|komplek\w*) .*[0-9].*"
    r"|\b(?:an\.|a\.n\.?|a/n|atas nama) (?!sendiri|pribadi).*|\brt[ .]?[0-9]+.*|\S+@\S+\.[a-z]{2,}"
)
PRIVATE = re.compile(f"{NIK}|{_PHONE}|{_ADDRESS}", re.IGNORECASE)
# An NIK anywhere in a name or a school's number, and an NISN that shares its cell with either.
_NIK_BESIDE = rf"(?:\W*\bnik\W*|\W*){NIK}"
_NISN_BESIDE = r"(?<=\w)[\s/(]+(?:nisn\W*)?[0-9]{10}\b\)?"
ILLNESS = re.compile(
    r"(?<!rumah )\b(?:sakit|penyakit|kanker|tumor|diabetes|hiv|aids|stroke|jantung|"
    r"ginjal|leukemia|cuci darah|tbc"
    r"|kemoterapi|lumpuh|depresi|odgj|autis|abk|yatim|cancer)\b",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r" ?\([^()]*\)")
REMOVED = "…"
WORDS_OF_A_NOTE = 6


def without_traces(column: Cells) -> Cells:
    return _of_a_name(column) if column.role in (Role.NAME, Role.REFERENCE) else _of_a_value(column)


def _without_asides(text: str) -> str:
    """ "Macet (sakit kanker)" is "Macet"."""
    if "(" not in text:
        return text
    return _BRACKETS.sub(
        lambda found: "" if ILLNESS.search(found[0]) or PRIVATE.search(found[0]) else found[0], text
    )


def _of_a_name(column: Cells) -> Cells:
    if OF_ONE_LOAN.search(key(column.label)):
        return column
    of_pupil = column.role is Role.NAME or re.search("nis|induk", key(column.label))
    beside = re.compile(f"{_NIK_BESIDE}|{_NISN_BESIDE}" if of_pupil else _NIK_BESIDE, re.IGNORECASE)
    texts = [beside.sub("", _without_asides(text)) for text in column.texts]
    gone = np.array(
        [before and not after for before, after in zip(column.texts, texts, strict=True)], dtype=bool
    )
    # A workbook may hold an NIK as a number.
    gone |= np.fmax(*column.readings) >= LARGEST
    return replace(column, texts=texts, readings=np.where(gone, np.nan, column.readings))


def _of_a_value(column: Cells) -> Cells:
    """A note is long, written once, and twice as long as the column's usual cell."""
    texts, readings, odd = list(map(_without_asides, column.texts)), column.readings.copy(), column.odd.copy()
    lengths = [len(word.split()) for word, _ in column.sample]
    usual = np.median(np.repeat(lengths, [count for _, count in column.sample])) if lengths else 0
    for index, text in enumerate(texts):
        if odd[index] and column.counts[index] == 1 and len(text.split()) >= max(WORDS_OF_A_NOTE, 2 * usual):
            texts[index] = text if subject_and_mark(text) else REMOVED
        elif odd[index] and ILLNESS.search(text):
            texts[index] = REMOVED
        elif (odd[index] or text.startswith(("0", "+"))) and (not text or PRIVATE.search(text)):
            texts[index] = PRIVATE.sub(REMOVED, text) or REMOVED
            readings[:, index], odd[index] = np.nan, True
    return replace(column, texts=texts, readings=readings, odd=odd)
