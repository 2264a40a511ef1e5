"""A message as plain words: slang and slips respelt, and affixes taken off."""

import re
from collections.abc import Collection

from bot.reading import key, vocabulary

_SLANG = vocabulary(
    {
        "tidak": "ga, gak, gk, nggak, ngga, enggak, engga, tdk, kagak, ndak, tak, nda",
        "bagaimana": "gimana, gmn, gmna, bgmn, bgm, gimn, piye",
        "apa": "apaan, apakah, paan, whats",
        "kenapa": "mengapa, knp, napa, ngapa",
        "berapa": "brp, brapa",
        "siapa": "sapa, syp",
        "bisa": "bs, bsa",
        "jadi": "jd, jdi",
        "yang": "yg",
        "saja": "aja, aj, sj, doang",
        "pakai": "pake, pk, gunakan",
        "kalau": "kalo, klo, kl, jika",
        "harus": "hrs, kudu",
        "harusnya": "hrsnya, seharusnya, mestinya",
        "bukan": "bkn",
        "mana": "mn",
        "di mana": "dmn, dimana",
        "dari": "dr",
        "untuk": "utk",
        "lagi": "lg",
        "tapi": "tp",
        "sama": "sm",
        "kelas": "kls",
        "mau": "mo, pengen, pgn, pingin, ingin",
        "catat": "catet",
        "what": "wat, wht",
        "please": "pls, plz",
        "jangan": "jgn",
        "sampai": "sampe, smpe, smp",
        "maksud": "mksd, mksud, mksdnya, maksudnya",
        "pilih": "milih, memilih",
        "you": "u",
        "tolong": "tlg, tlong",
        "tidak jadi": "gajadi, gjd, gakjadi",
        "belum": "blm, belom, blom",
        "sudah": "udah, sdh, udh, dah",
        "saya": "aku, gue, gw, gua, sy, aq, ane",
        "lihat": "liat, lht, tampil, tampilkan, tunjuk, tunjukkan, tampilin, show, see, view, display",
        "semua": "smua, smw, seluruh, everything, all",
        "buat": "bikin, bkin, membuat, make, create",
        "tambah": (
            "nambah, tmbh, tambahin, menambah, masukin, masukkan, memasukkan, input, "
            "entri, daftarkan, daftarin, "
            "add, insert, enter, register"
        ),
        "hapus": "ngapus, hps, apus, menghapus, buang, delete, remove, hilangkan, ilangin, del",
        "ubah": (
            "ganti, edit, mengubah, ngubah, mengganti, rubah, ralat, koreksi, revisi, perbaiki, benerin, "
            "betulkan, update, change, correct, fix"
        ),
        "kirim": "ngirim, mengirim, krm, upload, unggah, aplod, impor, import, send",
        "unduh": "download, donlot, donlod, ekspor, export, cetak, print, ngeprint, mencetak, dicetak",
        "siswa": "murid, anak, siswi, santri, pupil, pupils, student, students, kids",
        "pelanggan": (
            "nasabah, debitur, peminjam, pemohon, anggota, customer, customers, borrower, borrowers, "
            "applicant, applicants, client, clients"
        ),
        "jurusan": "penjurusan, peminatan, jurusanku, major, majors, stream, streams",
        "kredit": "pinjaman, pinjam, kridit, credit, loan, loans, pembiayaan, utang, hutang",
        "berkas": "file, excel, exel, xlsx, csv, spreadsheet, leger, nominatif",
        "terima kasih": (
            "makasih, makasi, thanks, thx, tq, trims, terimakasih, thank, nuhun, suwun, mksh, tks, thankyou"
        ),
        "halo": (
            "hallo, hai, hi, hello, helo, hey, hei, hay, p, ping, tes, test, assalamualaikum, assalamu, "
            "permisi, pagi, siang, sore, malam, morning, woi, oi"
        ),
    }
)
_SUFFIX = re.compile(r"(?<=\w{4})(nya|kan|in|lah|ku|mu|s)$")
_PREFIX = re.compile(r"^(di|meng|meny|men|mem|me|nge|ng|ber|ter|ke)(?=\w{4})")
MOST_WORDS = 40


def plain_words(text: str, known: Collection[str]) -> str:
    """`known` are the words that mean something, to which others are respelt."""
    return " ".join(
        _as_known(each, known) or _nearest(each, known) for each in key(text).split()[:MOST_WORDS]
    )


def is_known(word: str, known: Collection[str]) -> bool:
    return bool(_as_known(word, known))


def _as_known(word: str, known: Collection[str]) -> str:
    single = re.sub(r"(\D)\1+", r"\1", word.removesuffix("2") if word[0].isalpha() else word)
    stem = _SUFFIX.sub("", word)
    forms = (word, stem, _PREFIX.sub("", word), _PREFIX.sub("", stem), single)
    return next((_SLANG.get(each, each) for each in forms if each in _SLANG or each in known), "")


def _nearest(word: str, known: Collection[str]) -> str:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # A slip seldom changes the first letter, and a short word has too many neighbours.
    if len(word) <= 4:
        return word
    alike = sorted(each for each in (*known, *_SLANG) if each[0] == word[0] and len(each) > 4)
    near = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
    return _SLANG.get(near[0], near[0]) if near else word
