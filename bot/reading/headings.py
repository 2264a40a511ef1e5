"""What a column's name says about it."""

import re
from enum import StrEnum
from functools import lru_cache

from bot.reading.words import any_word, heading_key, key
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
    LOAN_DATE = "loan_date"
    # Worked out from a birth date.
    AGE = "age"
    # Not stored, each for its own reason.
    PRIVATE = "private"
    IDENTIFIER = "identifier"
    DATE = "date"
    TEXT = "text"
    SUMMARY = "summary"
    RECOMMENDATION = "recommendation"
    UNUSED = "unused"


_PEOPLE = (
    "siswa|peserta didik|peserta|murid|santri|nasabah|pelanggan|anggota|debitur|pemohon|peminjam|konsumen"
    "|pemilik|mitra|responden|respondent|mahasiswa|pendaftar|kreditur|customer|nsb|deb|agt|pd"
)
_WHOLE_HEADER = {
    Role.NUMBER: r"no|n ?0|nomor|nomer|nmr|(no|nomor) (urut|absen|abs|presensi)|urut|urt|absen|#|index"
    r"|unnamed 0( 1)?|(sr|s|serial|row|roll) ?(no|number)|data ke",
    Role.NAME: rf"(nama|nm)( ?lengkap)?( ?(calon )?({_PEOPLE}|siswa i|siswa siswi))?( lengkap)?( sesuai \w+)?"
    rf"|(calon )?({_PEOPLE})(?<!pd)(?<!deb)|((full|students?|student s|pupil|customer|borrower|"
    rf"applicant|client|debtor|member) ?)?name|student"
    r"|pupil|nama (usaha|toko|alternatif)",
    Role.CLASS: r"(nama )?(kelas|kls|rombel)|rombongan belajar|kelas asal|rombel saat ini|class",
    Role.REFERENCE: r"nis|nipd|nim|(no|nomor) (induk( siswa)?|nis)|norek|rekening|cif|nis lokal"
    r"|account( no| number)?"
    rf"|(no|nomor|id|kode) ?(rek|rekening|kontrak|pinjaman|kredit|akad|{_PEOPLE})( kredit| pinjaman)?"
    r"|((loan|customer|client|student) ?)?id",
    Role.INTEREST: r"(minat|peminatan|pilihan|interest)( (siswa|jurusan))?"
    r"( ?(ke )?([1-9]|pertama|kedua|ketiga|keempat|kelima))?|"
    r"jurusan (yang )?(diminati|dipilih|diinginkan|pilihan)",
    Role.DECISION: r"keputusan petugas",
    Role.DECISION_DATE: r"tanggal keputusan",
    Role.DECISION_AUTHOR: r"petugas",
    Role.DECISION_CHANCE: r"peluang keputusan",
    Role.RECOMMENDATION: r"(saran|poin|ambang|kartu) keputusan",
}
_WHOLE = [(re.compile(pattern), role) for role, pattern in _WHOLE_HEADER.items()]
IDENTITY_PAPERS = any_word(
    "nik, nisn, n i k, n i s n, e?ktp, no ?(kk|ktp), kk, npwp, kependudukan, siswa nasional, ssn, passport,"
    "paspor, nuptk, skhun, (no|nomor) (seri )?(ijazah|akta|akte|kip|kks|kps|sim|bpjs)"
)
SECRETS = any_word(
    "pass ?word, passwd, pwd, ^pass$, kata sandi, kata kunci, ^sandi( (siswa|akun|login))?$, pin, token, otp,"
    "user ?name, ^user$, ^login$, kode (akses|rahasia|aktivasi), ibu kandung, maiden"
)
ADDRESS = any_word("alamat, almt, address, addr")
# "Kode Pos" and "RT" place a home; "Jarak ke kota" does not.
ADDRESS_PARTS = re.compile(
    r"((no|nama|kode|id|asal|home|work|customer|borrower|applicant|client|member|current|residence) )?"
    r"(rt|rw|rt ?rw|dusun|dukuh|kampung|lingkungan|desa|kel|kelurahan|kec|kecamatan|kab|kabupaten|kota|kodya"
    r"|prov|provinsi|propinsi|jalan|blok|banjar|jorong|lingk|nagari|gampong|(kode|kd) ?pos|zip|zip ?code|"
    r"postal( code)?|post ?code|pin ?code|street"
    r"|city|town|county|(sub ?)?district|village|province|state|lintang|bujur|latitude|"
    r"longitude|lat|lon|long|lng|koordinat)"
    r"( (desa|kel|kelurahan|kab|kabupaten|kota|asal|domisili|tinggal|rumah|usaha|name|siswa|nasabah|"
    r"debitur|anggota|pemohon|ayah|ibu|wali|ortu|op[st]ional))*"
    r"|(no|nomor) rumah|(tempat|tmp|tmpt|kota) (lahir|lhr)( \w+){0,2}|ttl|birth ?place|place of birth"
)
CONTACT = any_word(
    "hp, nohp, telp, tlp, telepon, telpon, telephone, phone, ponsel, handphone, wa, whatsapp, e ?mail, mobile"
)
TIMESTAMP = any_word("timestamp, cap waktu, stempel waktu, completion time, waktu (pengisian|kirim|selesai)")
# A form's question that asks for a wish at school.
ASKS_A_WISH = re.compile(
    r"^(?!.*\b(alasan|mengapa|kenapa|kuliah|prodi|program studi|kampus|universitas|ekskul|ekstrakurikuler|"
    r"orang ?tua|nilai|rekomendasi)\b)"
    r".*\b((di|me|pe)?(pilih|milih|minat)(an|i)?|cadangan|choices?|electives?|reserves?)\b"
)
ASKS_A_MAJOR = re.compile(r"^(?!.*\b(mapel|pelajaran)\b).*\b(jurusan|paket|keahlian)\b")
RESERVE = any_word("cadangan, reserves?, alternatif")
REMARKS = any_word("catatan, keterangan, ^ket$, remarks?, notes?, comments?, komentar")
OF_ONE_LOAN = any_word("rek, rekening, norek, pinjaman, kredit, kontrak, akad, account, loan")
RELATIVES = re.compile(
    r"((nama|nm) )?(ayah|ibu|bapak|wali|orang ?tua|ortu|suami|istri|pasangan|penjamin|ahli waris|spouse"
    r"|father|mother|guarantor)( (kandung|wali|istri|siswa|murid|s))?( name)?"
)
_IDENTIFIER = re.compile(
    r"^(no|nomor|nomer|id|kode|kd|nama|nm) (?!of\b|[0-9x]$)| (id|name|nama)$|^(kode|nip|u?uid|guid|"
    r"nopol|nopen|noreg|noka|nosin|url)$"
    r"|^(cust|customer|client|member|user|person|applicant|application|account|loan)(id| (no|number|key))$"
)
_DATE = any_word(
    "tanggal, tgl, date, jatuh tempo, timestamp, periode, (tahun|bulan) (pinjam|cair|realisasi), dob,"
    "(tahun|thn|bulan) lahir, birth ?(day|year|date), year (of )?birth, (created|updated) at"
)
_PRIVATE = re.compile(
    "|".join(
        [*(each.pattern for each in (IDENTITY_PAPERS, SECRETS, ADDRESS)), f"^(?:{ADDRESS_PARTS.pattern})$"]
    )
)
# "Lama di alamat" and "Punya NPWP" tell of one without giving it.
_ONLY_ABOUT = re.compile(r"^(lama|years|months|punya|memiliki|kepemilikan|has|flag|jml|jumlah|status)\b")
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


@lru_cache(maxsize=256)
def role_of(header: str) -> Role:
    """By name alone, and for any kind of dataset."""
    # The number that shares a cell with the name is taken out of it.
    name = re.sub("^(nama.*?)( nisn?)+$", r"\1", heading_key(header))
    for pattern, role in _WHOLE:
        if pattern.fullmatch(name):
            return role
    if _PRIVATE.search(name) and not _ONLY_ABOUT.search(name):
        return Role.PRIVATE
    if _IDENTIFIER.search(name):
        return Role.PRIVATE if CONTACT.search(name) else Role.IDENTIFIER
    return Role.DATE if _DATE.search(name) else Role.VALUE


def unit_of(header: str) -> Unit:
    name = heading_key(header)
    if _AGE.fullmatch(name):
        return Unit.AGE
    if SEX_WORDS.search(name):
        return Unit.SEX
    other = _SCALED.search(name) or _NO_SUM.search(name) or "%" in header
    return Unit.MONEY if _MONEY.search(name) and not other else Unit.PLAIN


def without_unit(header: str) -> str:
    """The same for "Tenor", "Tenor (bulan)" and "Tenor (tahun)"."""
    return _UNIT_AT_END.sub("", key(header)[-limits.NAME_LENGTH :])
