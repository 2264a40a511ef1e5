"""A form's answers: its questions are sentences, and a pupil may answer twice."""

import re
from dataclasses import replace
from datetime import date
from functools import reduce

import numpy as np

from bot.importing.files.classify.dates import read_days
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.reading import ASKS_A_WISH, TIMESTAMP, Role, any_word, heading_key

# For each role: its plain heading, and the words of a question that asks for it.
_ASKS_WHO = {
    Role.NAME: ("Nama", any_word("nama(mu)?, name")),
    Role.REFERENCE: ("NIS", any_word("nis(mu)?, nipd, (no|nomor) induk(?! (siswa nasional|kependudukan))")),
    Role.CLASS: ("Kelas", any_word("kelas(mu)?, rombel, class")),
}
_OF_ANOTHER = any_word(
    "orang ?tua, ortu, ayah, ibu, wali, guru, teman, sekolah, kampus, panggilan, nanti, tujuan, mapel, "
    "pelajaran, jurusan, paket, absen"
)
_LONGEST_CLASS = 16


def as_a_form(sheet: Sheet) -> Sheet:
    if not any(ASKS_A_WISH.match(heading_key(each.label)) for each in sheet.columns):
        return sheet
    return _in_time_order(reduce(_with_plain_heading, _ASKS_WHO, sheet))


def _with_plain_heading(sheet: Sheet, role: Role) -> Sheet:
    """ "Kamu kelas berapa?" is "Kelas"."""
    heading, words = _ASKS_WHO[role]

    def asks(cells: Cells) -> bool:
        question = heading_key(cells.label)
        fitting = {
            Role.NAME: cells.number_share < 0.5,
            Role.REFERENCE: cells.number_share > 0.5,
            Role.CLASS: cells.share(
                lambda word: len(word) <= _LONGEST_CLASS and re.match(r"(?i)[xvi]+(\b|[0-9])|[0-9]", word)
            )
            > 0.5,
        }
        return bool(words.search(question) and not _OF_ANOTHER.search(question) and fitting[role])

    found = None if sheet.with_role(role) else next(filter(asks, sheet.columns), None)
    return replace(
        sheet,
        columns=[Cells.of((heading,), each.by_row()) if each is found else each for each in sheet.columns],
    )


def _in_time_order(sheet: Sheet) -> Sheet:
    """A sheet of answers may have been sorted by name, and each pupil's last answer counts."""
    stamps = next((cells for cells in sheet.columns if TIMESTAMP.search(heading_key(cells.label))), None)
    days = stamps and read_days(stamps)
    if not stamps or not days:
        return sheet
    moments = [
        (day or date.max).toordinal() * 86_400 + _seconds(word)
        for day, word in zip(days, stamps.words, strict=True)
    ]
    order = np.array(moments)[stamps.codes].argsort(kind="stable")
    columns = [cells.at(order) for cells in sheet.columns]
    return replace(
        sheet,
        columns=columns,
        row_numbers=sheet.row_numbers[order],
        shifted=sheet.shifted[order],
        is_form=True,
    )


def _seconds(stamp: str) -> int:
    found = re.search(r"[ T]([0-9]{1,2})[:.]([0-9]{2})(?:[:.]([0-9]{2}))? ?([ap]m)?", stamp, re.IGNORECASE)
    if not found:
        return 0
    hour = int(found[1]) % 12 + 12 * (found[4].lower() == "pm") if found[4] else int(found[1])
    return 3600 * hour + 60 * int(found[2]) + int(found[3] or 0)
