"""What a heading in a loan book says about its column."""

import re

from bot.reading import SEX_WORDS, any_word, key
from core.credit.loans import Part
from core.credit.predicting import PredictingSchema
from core.data import Column, Exclusion

_OUTCOME = re.compile(
    r"(hasil|keputusan|status|kolektibilitas|kolektabilitas|kolek|kol|coll?|kelayakan|keterangan|ket|label|kelas|class"
    r"|target|outcome|result|decision|kualitas|klasifikasi|y|bad|default|macet|lancar|approved|diterima|layak)"
    r"( (kredit|pinjaman|akhir|pembayaran|bayar|pengajuan|pembiayaan|angsuran))?|(loan|credit) (status|risk)"
)
_PAST = any_word(
    "riwayat, history, slik, bi checking, sebelumnya, (?<!bulan )lalu, previous, lain, other, karakter"
)
_AFTER_LOAN = any_word(
    "tunggakan, tunggak, menunggak, saldo, baki ?debet, os, tgk, tungg, kol, kolek, kolektibilitas, "
    "outstanding, telat, terlambat, keterlambatan, denda, dpd,"
    "sisa$, sisa (pinjaman|pokok|angsuran|hutang|utang|kredit|tenor), arrears, overdue, late, past due, "
    "balance, angsuran ke, (sudah|total|jumlah) (di)?bayar, terbayar, ppap, ppka, ckpn"
)
_SAVINGS = any_word("tabungan, simpanan, savings?, checking")
_PROTECTED = any_word(
    "agama, religion, suku(?! (bunga|bg|cadang|kredit|pinjaman)), etnis, etnik, ethnicity, ethnic, ras, race"
)
_BALANCE = any_word("baki ?debet, saldo, os, outstanding, balance, sisa (pinjaman|pokok|hutang|utang|kredit)")
# The first that fits counts.
_PARTS = {
    Part.DERIVED: any_word(
        "dsr, dbr, dti, dscr, ltv, rpc, iir, debtinc,"
        "(rasio|ratio|persen|persentase|total|sisa) (\\w+ )?(angsuran|cicilan|dp),"
        "installment (rate|ratio), loan (to|percent) (income|value)"
    ),
    Part.DOWN_PAYMENT: any_word("dp, uang muka, down ?payment"),
    Part.TERM: any_word(
        "tenor, jangka, jk (waktu|wkt), jk?w, lama (angsuran|pinjaman|cicilan|kredit),"
        "(?<!long )(?<!short )term, ^duration, (loan|credit) duration"
    ),
    Part.INSTALMENT: any_word("angsuran, angs, cicilan, install?ment, annuity, monthly payment, emi"),
    Part.AMOUNT: re.compile(
        r"^((jumlah|jml|besar|nilai|pokok|nominal|total) )?(pinjaman|kredit|pembiayaan|pengajuan)"
        r"( (yang )?diajukan| pinjaman| kredit)?( rp| juta| jt| ribu)*$"
        r"|\bplafond?\b|^pokok h?utang( rp)?$|^((loan|credit) ?)?(amount|amnt)$|^loan$"
    ),
    Part.PRICE: any_word("harga, otr, price"),
}


def names_outcome(header: str) -> bool:
    return bool(_OUTCOME.fullmatch(key(header)))


def is_graded(header: str) -> bool:
    """Whether 1 to 5, or L, KL, D and M, are the regulator's grades here."""
    return bool(re.match(r"kol|coll?\b|kualitas", key(header)))


def tells_of_the_past(header: str) -> bool:
    """Such as a credit bureau's grade: it uses an outcome's words, but is known beforehand."""
    return bool(_PAST.search(key(header)))


def exclusion_of(header: str) -> Exclusion | None:
    name = key(header)
    if SEX_WORDS.search(name) or _PROTECTED.search(name):
        return Exclusion.PROTECTED
    known_before = _PAST.search(name) or _SAVINGS.search(name)
    return Exclusion.AFTER_LOAN if _AFTER_LOAN.search(name) and not known_before else None


def part_of_loan(header: str) -> Part | None:
    """What this says of the loan that is applied for, as against earlier or other loans."""
    if tells_of_the_past(header) or exclusion_of(header):
        return Part.BALANCE if exclusion_of(header) and _BALANCE.search(key(header)) else None
    return next((part for part, pattern in _PARTS.items() if pattern.search(key(header))), None)


def parts_of_loan(schema: PredictingSchema) -> dict[Column, Part]:
    numbers = (column for column in schema.stored if column.numeric and schema.lends)
    return {column: part for column in numbers if (part := part_of_loan(column.name))}
