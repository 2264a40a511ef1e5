"""What a heading in a loan book says about its column."""

import re

from bot.credit.outcomes import NEGATION
from bot.reading import SEX_WORDS, any_word, heading_key, key
from core.credit.loans import Part
from core.credit.predicting import PredictingSchema
from core.data import Column, Exclusion, Schema

_OF_THE_LOAN = (
    "kredit|pinjaman|akhir|pembayaran|bayar|pengajuan|pembiayaan|angsuran|nasabah|debitur|permohonan"
)
_GRADED = "kolektib\\w*|kolektab\\w*|collectibility|kolek|kol|coll?|kualitas"
_OUTCOME = re.compile(
    rf"(hasil|keputusan|status|{_GRADED}|kelayakan|keterangan|ket|label|kelas|class|target|outcome|result"
    rf"|decision|klasifikasi|y|bad|default|macet|lancar|approved|diterima|layak)( ({_OF_THE_LOAN}))?"
    r"|(loan|credit) (status|risk)"
)
_LIKE_OUTCOME = any_word(
    "default(ed|er)?, approv(e|ed|al), kelayakan, keputusan, layak, disetujui, persetujuan, acc, eligib\\w+,"
    "creditability, kredibilitas, creditworth\\w+, serious dlqin, fully paid, "
    "charged off, unpaid, bad (loan|flag|debt),"
    f"(is|good) bad, macet, npl, npf, kelancaran, {_GRADED}, ^target, ^label, ^y$, risk, r[ie]siko, repaid,"
    f"(status|hasil|kategori|kondisi) ({_OF_THE_LOAN}|kelas), "
    f"(loan|credit|payment|application) (status|class),"
    "loan condition, ^response$, lulus, (skor|score) (akhir|total), total (skor|score), rekomendasi, "
    "accepted, rejected, granted, gagal bayar, kelas (asli|aktual), ^aktual"
)
# These may as well head a marital status, a remark or a customer's segment.
_VAGUE = re.compile(r"(status|keterangan|ket|kelas|kategori|kualitas)( (nasabah|debitur))?")
_DECIDES = any_word(
    "keputusan, decision, kelayakan, layak, approv(e|ed|al), diterima, pengajuan, permohonan, disetujui, acc,"
    "persetujuan, eligib\\w+, rekomendasi, accepted, rejected, granted, application"
)
_YES_IS_BAD = any_word(
    "default(ed|er)?, bad, macet, npl, npf, risk, r[ie]siko, menunggak, gagal, dlqin, unpaid, rejected, off"
)
_PREDICTED = any_word("prediksi, predict\\w*, pred, hasil (klasifikasi|sistem), cluster, klaster, confidence")
_PAST = any_word(
    "riwayat, history, histori, hist, slik, bi checking, sebelumnya, "
    "(?<!bulan )lalu, previous, prev, prior, lain,"
    "other, karakter, pernah, on file, existing, bureau, ojk, number of times?, months since, "
    "num accounts, catatan (kredit|bayar|pembayaran), "
    "revol\\w*, track record, terdahulu"
)
_AFTER_LOAN = any_word(
    # What is owed, and how late.
    f"tunggakan, tunggak, menunggak, saldo, baki( ?debet)?, bade, byr, os, tgk, "
    f"tungg, (?!kualitas)({_GRADED}),"
    "kualitas (kredit|pinjaman|pembiayaan|aset), outstanding, out prncp, telat, "
    "terlambat, keterlambatan, denda,"
    "dpd, sisa$, "
    "sisa "
    "(pinjaman|pokok|angsuran|hutang|utang|kredit|tenor|bunga|cicilan|plafond?|jangka|top),"
    "arrears, overdue, late,"
    "past due, ovd, ft, balance, (?<!age )(?<!income )bucket, aging,"
    # What was paid, and how.
    "angsuran ke, (sudah|total|jumlah|jml|telah) (di)?bayar, terbayar, terlunasi, pymnt, "
    "total rec, repaid, paid, nominati(f|ve),"
    "^(payment|pembayaran|bayar) (ke )?[0-9]+, loss, (total|last|jumlah|jml) (payments?|pembayaran|paid), "
    "pembayaran (terakhir|pokok|bunga|jasa), payments? (count|made), cicilan (\\w+ ){0,2}ke,"
    "(angsuran|cicilan|pokok|bunga|jasa|margin) (masuk|dibayar|lunas|(telah|sudah|belum) \\w+), pelunasan, "
    "ketepatan, kelancaran, on time,"
    "(konsistensi|kedisiplinan|status|perilaku) (pembayaran|bayar|angsuran), missed, last fico,"
    # What the lender did about it.
    "recover(y|ies|ed), ppap, ppka, ckpn, cadangan, penyisihan, provisions?, restruk\\w*, restruc\\w*,"
    "resched\\w*, sp, surat peringatan, peringatan, somasi, teguran, warning, "
    "penagihan, collection (fee|status),"
    "hapus buku, write ?off, written off, wo, lelang, ayda, klaim, tarik unit, janji bayar, kolektor, "
    "collector, ta ?zir, ta ?widh, settlement, hardship"
)
_SAVINGS = any_word(
    "tabungan, simpanan, savings?, checking, deposito, saldo (wajib|manasuka|sukarela), saldo rata, "
    "rata rata saldo, (avg|average) balance, "
    "account balance"
)
# What an application form asks.
_CRITERION = any_word(
    "umur, usia, age, penghasilan, pendapatan, gaji, income, inc, salary, omzet, omset, laba, pengeluaran,"
    "expenses?, biaya hidup, tanggungan, anak, dependents?, children, family, keluarga, pekerjaan, kerja,"
    "bekerja, profesi, jabatan, golongan, job, occupation, profession, employ\\w*, emp, experience, usaha,"
    "sektor, pendidikan, education, lulusan, \\w*nikah\\w*, \\w*kawin\\w*, marital, married, marriage, rumah,"
    "tinggal, home, house, housing, residen\\w+, propert\\w+, kendaraan, car, vehicle, motor, mobil, aset,"
    "assets?, jaminan, agunan, collateral, tujuan, keperluan, penggunaan, purpose, intent, produk, product,"
    "jenis, tipe, type, bunga, interest, rate, cabang, wilayah, area, region, fico, cibil, credit score,"
    "skor kredit, kewajiban, debt, hutang, utang, character, capacity, capital, "
    "kapasitas, modal, kepemilikan, limit"
)
_PROTECTED = any_word(
    "agama, religion, suku(?! (bunga|bg|cadang|kredit|pinjaman)), etnis, etnik, ethnicity, ethnic, ras, race"
)
_BALANCE = any_word(
    "baki ?debet, saldo, os, outstanding, balance, sisa (pinjaman|pokok|hutang|utang|kredit|plafond?)"
)
_INCOME = any_word("penghasilan, pendapatan, gaji, income, salary, laba")
_OFFICER = any_word("ao, rm, petugas, officer, marketing, mantri, surveyor, cmo, analis")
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
    return bool(_OUTCOME.fullmatch(heading_key(header)))


def hints_at_outcome(header: str) -> bool:
    """Such as "LoanApproved" and "Risiko Kredit", and not of an earlier loan."""
    like = _LIKE_OUTCOME.search(heading_key(header)) and not tells_of_the_past(header)
    return names_outcome(header) or bool(like and not is_prediction(header))


def is_vague(header: str) -> bool:
    return bool(_VAGUE.fullmatch(heading_key(header)))


def is_prediction(header: str) -> bool:
    return bool(_PREDICTED.search(heading_key(header)))


def names_decision(header: str) -> bool:
    """Whether the outcome under this heading is a decision, as against how a loan was repaid."""
    return bool(_DECIDES.search(heading_key(header)))


def yes_is_good(header: str) -> bool | None:
    """What "yes" means under "Approved", "Default" and "Tidak Macet"; None under "Target"."""
    name = heading_key(header)
    if _YES_IS_BAD.search(name):
        return bool(NEGATION.search(name))
    return not NEGATION.search(name) if names_decision(header) or re.search("lancar|paid", name) else None


def is_graded(header: str) -> bool:
    """Whether 1 to 5, or L, KL, D and M, are the regulator's grades here."""
    return bool(re.search(rf"\b({_GRADED})\b", heading_key(header)))


def counts_days_late(header: str) -> bool:
    return bool(
        re.search(r"\bdpd\b|(?=.*\b(hari|days?)\b).*(nggak|lambat|telat|late|due)", heading_key(header))
    )


def is_asked_of_applicants(header: str) -> bool:
    name = heading_key(header)
    known = any(each.search(name) for each in (_CRITERION, _SAVINGS, _PAST, *_PARTS.values()))
    return known and exclusion_of(header) is not Exclusion.AFTER_LOAN


def tells_of_the_past(header: str) -> bool:
    """Such as a credit bureau's grade: it uses an outcome's words, but is known beforehand."""
    return bool(_PAST.search(heading_key(header)))


def exclusion_of(header: str) -> Exclusion | None:
    name = heading_key(header)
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
    return {
        column: part for column in numbers if (part := part_of_loan(column.name) or _beside_it(column.name))
    }


def _beside_it(header: str) -> Part | None:
    if counts_days_late(header) and not tells_of_the_past(header):
        return Part.DAYS_LATE
    return Part.INCOME if _INCOME.search(heading_key(header)) else None


def officer_column(schema: Schema) -> Column | None:
    found = (each for each in schema.stored if not each.numeric and _OFFICER.search(heading_key(each.name)))
    return next(found, None)
