"""What a column's name says about it."""

import re
from enum import StrEnum
from functools import lru_cache

from bot.reading.subjects import subject_of
from bot.reading.words import any_word, key, vocabulary
from core import limits
from core.loans import Part
from core.schema import Column, Exclusion, Kind, Schema, Unit


class Role(StrEnum):
    VALUE = "value"
    NUMBER = "number"
    NAME = "name"
    CLASS = "class"
    REFERENCE = "reference"
    OUTCOME = "outcome"
    INTEREST = "interest"
    PLACEMENT = "placement"
    DECISION = "decision"
    DECISION_DATE = "decision_date"
    DECISION_AUTHOR = "decision_author"
    DECISION_CHANCE = "decision_chance"
    # Not stored, each for its own reason.
    PRIVATE = "private"
    IDENTIFIER = "identifier"
    DATE = "date"
    SUMMARY = "summary"
    RECOMMENDATION = "recommendation"
    UNUSED = "unused"


_PEOPLE = (
    "siswa|peserta didik|peserta|murid|santri|nasabah|pelanggan|anggota|debitur|pemohon|peminjam|konsumen"
    "|pemilik|mitra|responden|respondent"
)
_WHOLE_HEADER = {
    Role.NUMBER: r"no|nomor|nomer|(no|nomor) (urut|absen|abs)|urut|absen|#|index|unnamed 0",
    Role.NAME: rf"(nama|nm)( ?lengkap)?( ?(calon )?({_PEOPLE}|siswa i))?( lengkap)?|{_PEOPLE}"
    r"|((full|student|pupil|customer|borrower|applicant|client) ?)?name|student|pupil|customer"
    r"|nama (usaha|toko)",
    Role.CLASS: r"kelas|kls|rombel|rombongan belajar|kelas asal|class",
    Role.REFERENCE: r"nis|nipd|nim|n i s|(no|nomor) (induk( siswa)?|nis)|norek|rekening|cif"
    r"|account( no| number)?"
    rf"|(no|nomor|id|kode) ?(rek|rekening|kontrak|pinjaman|kredit|akad|{_PEOPLE})( kredit| pinjaman)?"
    r"|((loan|customer|student) ?)?id",
    Role.INTEREST: r"(minat|peminatan|pilihan|interest)( (siswa|jurusan))?"
    r"( ?(ke )?([1-3]|pertama|kedua|ketiga))?",
    Role.PLACEMENT: r"jurusan manual",
    Role.DECISION: r"keputusan petugas",
    Role.DECISION_DATE: r"tanggal keputusan",
    Role.DECISION_AUTHOR: r"petugas",
    Role.DECISION_CHANCE: r"peluang keputusan",
}
_WHOLE = [(re.compile(pattern), role) for role, pattern in _WHOLE_HEADER.items()]
_PRIVATE = any_word(
    "nik, nisn, n i k, n i s n, ktp, kk, npwp, alamat, address, kependudukan, siswa nasional, rt rw"
)
CONTACT = any_word(
    "hp, nohp, telp, tlp, telepon, telpon, telephone, phone, ponsel, handphone, wa, whatsapp, e ?mail"
)
OF_ONE_LOAN = any_word("rek, rekening, norek, pinjaman, kredit, kontrak, akad, account, loan")
_IDENTIFIER = re.compile(
    r"^(no|nomor|id|kode|nama) | id$|^(nip|tempat lahir|ttl|ibu kandung|wali|orang tua)$"
)
_DATE = any_word("tanggal, tgl, date, jatuh tempo, timestamp, periode, (tahun|bulan) (pinjam|cair|realisasi)")
_SUMMARY = any_word(
    "jumlah, jml, jlh, total, rata2?, rerata, average, mean, rank, ranking, rangking, peringkat, kkm, kktp,"
    "predikat, pred, huruf, konversi, sikap, deskripsi, sakit, izin, ijin, alpa, alpha, alfa, absensi, "
    "kehadiran, ketidakhadiran"
)
_PUPIL_SUMMARY = vocabulary({True: "na, nilai akhir, nr, s, i, a, umur, usia, semester, tahun, kelompok"})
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
    "outstanding, telat, terlambat, keterlambatan, "
    "denda, dpd,"
    "sisa$, sisa (pinjaman|pokok|angsuran|hutang|utang|kredit|tenor), arrears, overdue, late, past due, "
    "balance,"
    "angsuran ke, (sudah|total|jumlah) (di)?bayar, terbayar, ppap, ppka, ckpn"
)
_SAVINGS = any_word("tabungan, simpanan, savings?, checking")
_SEX = any_word(
    "j ?k(?! (waktu|wkt|wk|bulan|bln|pinjaman|kredit)), l p, lp, p l, p w, kelamin, jenkel, gender, sex"
)
_PROTECTED = any_word(
    "agama, religion, suku(?! (bunga|bg|cadang|kredit|pinjaman)), etnis, etnik, ethnicity, ethnic, ras, race"
)
_AGE = re.compile(
    rf"((customer|applicant|person) )?(umur|usia|age)( ({_PEOPLE}))?( (in )?(tahun|thn|th|years?))?"
)
_MONEY = any_word(
    "penghasilan, pendapatan, gaji, omzet, omset, pengeluaran, pinjaman, plafon, plafond, angsuran, "
    "cicilan, dp,"
    "uang muka, harga, saldo, tunggakan, simpanan, tabungan, agunan, jaminan, biaya, rp, rupiah, idr"
)
_SCALED = any_word("juta, jt, ribu, ribuan, rb, persen, rasio, lama, kali, ke, frekuensi")
_BALANCE = any_word("baki ?debet, saldo, os, outstanding, balance, sisa (pinjaman|pokok|hutang|utang|kredit)")
_UNIT_AT_END = re.compile(
    r"(?<!\bper)(?<![0-9])( dalam| in)?( rp| rupiah| idr)?"
    r" (rp|rupiah|idr|juta|jt|ribu|rb|hari|minggu|bulan|bln|tahun|thn|th|days|weeks|months|years)$"
)
_NO_SUM = any_word("bunga, jangka, tenor, waktu, jenis, status, tujuan")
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


def role_of(header: str) -> Role:
    """By name alone, and for any kind of dataset."""
    # The number that shares a cell with the name is taken out of it.
    name = re.sub("^(nama.*?)( nisn?)+$", r"\1", key(header))
    if _PRIVATE.search(name) and not name.startswith("lama "):
        return Role.PRIVATE
    for pattern, role in _WHOLE:
        if pattern.fullmatch(name):
            return role
    if _IDENTIFIER.search(name):
        return Role.PRIVATE if CONTACT.search(name) else Role.IDENTIFIER
    return Role.DATE if _DATE.search(name) else Role.VALUE


def is_summary(header: str) -> bool:
    """In a school's ledger: a number that is no mark of its own."""
    return bool(_SUMMARY.search(key(header))) or key(header) in _PUPIL_SUMMARY


def names_outcome(header: str) -> bool:
    return bool(_OUTCOME.fullmatch(key(header)))


def is_graded(header: str) -> bool:
    """Whether 1 to 5, or L, KL, D and M, are the regulator's grades here."""
    return bool(re.match(r"kol|coll?\b|kualitas", key(header)))


def tells_of_the_past(header: str) -> bool:
    """Such as a credit bureau's grade: it uses an outcome's words, but is known beforehand."""
    return bool(_PAST.search(key(header)))


def unit_of(header: str) -> Unit:
    name = key(header)
    if _AGE.fullmatch(name):
        return Unit.AGE
    if _SEX.search(name):
        return Unit.SEX
    other = _SCALED.search(name) or _NO_SUM.search(name) or "%" in header
    return Unit.MONEY if _MONEY.search(name) and not other else Unit.PLAIN


def exclusion_of(header: str) -> Exclusion | None:
    name = key(header)
    if _SEX.search(name) or _PROTECTED.search(name):
        return Exclusion.PROTECTED
    known_before = _PAST.search(name) or _SAVINGS.search(name)
    return Exclusion.AFTER_LOAN if _AFTER_LOAN.search(name) and not known_before else None


def part_of_loan(header: str) -> Part | None:
    """What this says of the loan that is applied for, as against earlier or other loans."""
    if tells_of_the_past(header) or exclusion_of(header):
        return Part.BALANCE if exclusion_of(header) and _BALANCE.search(key(header)) else None
    return next((part for part, pattern in _PARTS.items() if pattern.search(key(header))), None)


def parts_of_loan(schema: Schema) -> dict[Column, Part]:
    numbers = (column for column in schema.stored if column.numeric and schema.kind is Kind.CUSTOMERS)
    return {column: part for column in numbers if (part := part_of_loan(column.name))}


def identity(header: str, kind: Kind) -> str:
    """The same for two spellings of one column, such as Umur and usia, or MTK and Matematika."""
    if kind is Kind.PUPILS and (subject := subject_of(header)):
        return subject.identity
    if kind is Kind.CUSTOMERS and unit_of(header) is Unit.AGE:
        return "umur"
    if kind is Kind.CUSTOMERS and _SEX.fullmatch(key(header).removeprefix("jenis ")):
        return "jk"
    return key(header)


def without_unit(header: str) -> str:
    """The same for "Tenor", "Tenor (bulan)" and "Tenor (tahun)"."""
    return _UNIT_AT_END.sub("", key(header)[-limits.NAME_LENGTH :])


def column_named(schema: Schema, name: str, *, any_unit: bool = True) -> Column | None:
    exact, alike, stems = _places(tuple(column.name for column in schema.columns), schema.kind)
    place = exact.get(key(name), alike.get(identity(name, schema.kind)))
    place = stems.get(without_unit(name)) if place is None and any_unit else place
    return None if place is None else schema.columns[place]


@lru_cache(maxsize=16)
def _places(names: tuple[str, ...], kind: Kind) -> tuple[dict[str, int], ...]:
    """The first column with each key and identity, and the only one with each stem. A line looks up many."""
    numbered, stems = list(enumerate(names))[::-1], list(map(without_unit, names))
    return (
        {key(name): at for at, name in numbered},
        {identity(name, kind): at for at, name in numbered},
        {stem: at for at, stem in enumerate(stems) if stems.count(stem) == 1 and kind is not Kind.PUPILS},
    )
