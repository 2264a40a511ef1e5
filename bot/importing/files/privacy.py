"""Takes identity numbers, addresses, phone numbers and dates out of a table before anything is stored."""

import re
from dataclasses import replace

import numpy as np

from bot.importing.files.draft import Cells, Sheet
from bot.reading import CONTACT, LARGEST, OF_ONE_LOAN, Role, any_word, key, role_of, unit_of
from core.data import Unit

_NIK = r"(?<![0-9.,])[0-9]{16}(?![0-9])"
_PHONE = r"(?<![0-9.,])(?:\+?62|\(?0)[ -]?[2-9][0-9]{1,2}\)?[ .-]?[0-9]{3,4}[ .-]?[0-9]{3,5}(?![0-9])"
_ADDRESS = (
    r"\b(?:jln?\b|gg\.|kp\.).*|^(?:jalan|gang|dusun|perum\w*|kampung|desa|komplek\w*) .*[0-9].*"
    r"|\brt[ .]?[0-9]+.*|\S+@\S+\.[a-z]{2,}"
)
_PRIVATE = re.compile(f"{_NIK}|{_PHONE}|{_ADDRESS}", re.IGNORECASE)
# With its leading zero lost to a spreadsheet, a mobile number is only a number; an NISN starts with zero.
_BARE_NUMBER = re.compile(r"(?:62)?8[0-9]{8,11}(?<!000)|0[0-9]{9}|[0-9](?:\.[0-9]+)?e\+15", re.IGNORECASE)
_DATE = re.compile(
    r"(?:[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/. "
    r"](?:[0-9]{1,2}|(?:jan|feb|mar|apr|me|ma|ju|ag|au|se|o|no|de)[a-z]*)[-/. "
    r"][0-9]{2,4})(?:[ t].*)?",
    re.IGNORECASE,
)
# An NIK anywhere in a name or a school's number, and an NISN that shares its cell with either.
_NIK_BESIDE = rf"(?:\W*\bnik\W*|\W*){_NIK}"
_NISN_BESIDE = r"(?<=\w)[\s/(]+(?:nisn\W*)?[0-9]{10}\b\)?"
# "Telephone: yes or no" and "Tempat tinggal: kontrak" are criteria; with digits they are not.
_DWELLING = any_word("domisili, tempat tinggal, lokasi")
_SAMPLE = 200
REMOVED = "…"


def without_private(sheet: Sheet) -> Sheet:
    return replace(sheet, columns=list(map(_screened, sheet.columns)))


def _screened(column: Cells) -> Cells:
    if withheld := _withheld_as(column):
        return replace(Cells.of(column.header, [""] * len(column.codes)), withheld=withheld)
    role = (
        role_of(column.label)
        if role_of(column.label) is not Role.VALUE
        else role_of("".join(column.header[-1:]))
    )
    if role in (Role.NAME, Role.REFERENCE):
        if OF_ONE_LOAN.search(key(column.label)):
            return column
        of_pupil = role is Role.NAME or re.search("nis|induk", key(column.label))
        beside = re.compile(f"{_NIK_BESIDE}|{_NISN_BESIDE}" if of_pupil else _NIK_BESIDE, re.IGNORECASE)
        texts = [beside.sub("", text) for text in column.texts]
        gone = np.array(
            [before and not after for before, after in zip(column.texts, texts, strict=True)], dtype=bool
        )
        # A workbook may hold an NIK as a number.
        gone |= np.fmax(*column.readings) >= LARGEST
        return replace(column, texts=texts, readings=np.where(gone, np.nan, column.readings))
    # One may also stray into any other column, in a row that slid or a remark.
    texts, readings, odd = list(column.texts), column.readings.copy(), column.odd.copy()
    for index, text in enumerate(texts):
        if (odd[index] or text.startswith(("0", "+"))) and (not text or _PRIVATE.search(text)):
            texts[index] = _PRIVATE.sub(REMOVED, text) or REMOVED
            readings[:, index], odd[index] = np.nan, True
    return replace(column, texts=texts, readings=readings, odd=odd)


def _withheld_as(column: Cells) -> Role | None:
    own = role_of(column.header[-1]) if column.header else Role.VALUE
    # Under "Nomor", "Induk" is a school's own number and "NISN" is not.
    role = own if own is not Role.VALUE else role_of(column.label)
    if role in (Role.PRIVATE, Role.IDENTIFIER, Role.DATE):
        return role
    sample = replace(column, texts=column.texts[:_SAMPLE], readings=column.readings[:, :_SAMPLE])
    words = [word for word in sample.words if len(word) > 1]

    def most(pattern: re.Pattern[str], *, whole: bool = True) -> bool:
        return (
            sum(bool((pattern.fullmatch if whole else pattern.search)(word)) for word in words)
            > len(words) / 2
        )

    if role is Role.REFERENCE:
        return Role.PRIVATE if not OF_ONE_LOAN.search(key(column.label)) and most(re.compile(_NIK)) else None
    contact = CONTACT.search(key(column.label)) and most(
        re.compile("[0-9][0-9 .-]{6,}(?<!000)$|@"), whole=False
    )
    home = _DWELLING.search(key(column.label)) and most(
        re.compile("[a-z].*[0-9]", re.IGNORECASE), whole=False
    )
    bare = unit_of(column.label) is not Unit.MONEY and most(_BARE_NUMBER)
    if role is not Role.NAME and (contact or home or bare or most(_PRIVATE, whole=False)):
        return Role.PRIVATE
    return Role.DATE if role is Role.VALUE and most(_DATE) and column.number_share < 0.5 else None
