"""What a column's name says about it."""

import re
from enum import StrEnum

from bot.reading.words import any_word, key
from core.data import Unit, limits


class Role(StrEnum):
    VALUE = "value"
    NUMBER = "number"
    NAME = "name"
    CLASS = "class"
    REFERENCE = "reference"
    OUTCOME = "outcome"
    INTEREST = "interest"
    # One of the fields that a kind of data lists for itself.
    FIELD = "field"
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
SEX_WORDS = any_word(
    "j ?k(?! (waktu|wkt|wk|bulan|bln|pinjaman|kredit)), l p, lp, p l, p w, kelamin, jenkel, gender, sex"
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
_UNIT_AT_END = re.compile(
    r"(?<!\bper)(?<![0-9])( dalam| in)?( rp| rupiah| idr)?"
    r" (rp|rupiah|idr|juta|jt|ribu|rb|hari|minggu|bulan|bln|tahun|thn|th|days|weeks|months|years)$"
)
_NO_SUM = any_word("bunga, jangka, tenor, waktu, jenis, status, tujuan")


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


def unit_of(header: str) -> Unit:
    name = key(header)
    if _AGE.fullmatch(name):
        return Unit.AGE
    if SEX_WORDS.search(name):
        return Unit.SEX
    other = _SCALED.search(name) or _NO_SUM.search(name) or "%" in header
    return Unit.MONEY if _MONEY.search(name) and not other else Unit.PLAIN


def without_unit(header: str) -> str:
    """The same for "Tenor", "Tenor (bulan)" and "Tenor (tahun)"."""
    return _UNIT_AT_END.sub("", key(header)[-limits.NAME_LENGTH :])
