"""School subjects by name and abbreviation, and the major that each counts for."""

import re
from typing import NamedTuple

from bot.reading import MOST_WORDS, any_word, key, vocabulary


class Subject(NamedTuple):
    # The same for every spelling of it.
    identity: str
    major: str | None


_LANGUAGES = {
    "indonesia": "indonesia, indo, ind, indonesian, in, i",
    "inggris": "inggris, ingris, ing, ingg, english, eng, ig",
    **{name: name for name in ("jawa", "sunda", "bali", "madura", "daerah", "asing", "korea")},
    "arab": "arab, ar, arb",
    "jepang": "jepang, jep, japanese",
    "jerman": "jerman, jer",
    "prancis": "prancis, perancis, french",
    "mandarin": "mandarin",
}
LANGUAGES = {f"bahasa {language}" for language in _LANGUAGES}
_SPELLINGS = {
    "IPA": {
        "ipa": "ipa, mipa, ilmu pengetahuan alam, sains, science",
        "matematika": "matematika, mtk, mat, mm, matem, mate, mtm, matik, mu, math, maths, mathematics",
        "matematika lanjut": "mtl",
        "fisika": "fisika, fis, fsk, physics",
        "kimia": "kimia, kim, chemistry",
        "biologi": "biologi, bio, biology",
    },
    "IPS": {
        "ips": "ips, iis, ilmu pengetahuan sosial, social studies, social science",
        "ekonomi": "ekonomi, eko, ekon, economics",
        "sosiologi": "sosiologi, sos, sosio, sociology",
        "geografi": "geografi, geo, geog, geography",
        "sejarah": "sejarah, sej, sjr, sjrh, history",
    },
    "Bahasa": {
        "bahasa": "bahasa, bhs, language, languages",
        "sastra": "sastra, sasing, sasindo, literature",
        **{
            f"bahasa {language}": ",".join(
                start + word.strip()
                for word in words.split(",")
                for start in ("bahasa ", "bhs ", "bah ", "b ", "b", "bhs", "bahasa", "")
                if start or len(word.strip()) > 2
            )
            for language, words in _LANGUAGES.items()
        },
    },
    None: {
        "agama": "agama, pai, pabp, paibp, pak, pendidikan agama, pend agama, pa",
        "pkn": "pkn, ppkn, pancasila, pendidikan pancasila, pendidikan kewarganegaraan, kewarganegaraan, pp",
        "pjok": "pjok, penjas, penjaskes, penjasorkes, olahraga, pendidikan jasmani",
        "seni": "seni, seni budaya, sbk, sbd, senbud, sb",
        "prakarya": "prakarya, pkwu, kewirausahaan",
        "informatika": "informatika, tik",
        "ski": "ski, sejarah kebudayaan islam",
        **{name: name for name in ("antropologi", "bahasa pemrograman", "fikih", "fiqih", "akidah akhlak")},
    },
}
_SUBJECTS = vocabulary(
    {Subject(name, major): words for major, named in _SPELLINGS.items() for name, words in named.items()}
)
_LEADING = re.compile(r"^(?:(?:nilai|mapel|lintas minat|lm|[0-9]+) )+")
_TWO_SUBJECTS = re.compile(r"/|&|\+| atau ", re.IGNORECASE)
# What tells two subjects of one name apart, and what only splits one subject's mark.
VARIANT = any_word("wajib, peminatan, minat, lanjut, umum, tingkat lanjut")
_EXAM = "ujian|ulangan|sumatif|formatif|penilaian|asesmen|tes|tugas|praktik|praktek|proyek|projek"
_NOT_FINAL = any_word(
    f"{_EXAM}, lingkup, harian, tengah, uh, ph, uts, uas, pts, pas, pat, sts, sas, exam, test"
)
_FINAL_EXAM = any_word(f"uas, pas, pat, sas, ({_EXAM}) akhir")
# The report card's mark stands above a teacher's final one.
_FINAL = (any_word("nr, rapor, raport, rapot"), any_word("na, akhir, final"))
_LAST_PART = re.compile(
    r" (?:p|k|peng|ket|pengetahuan|keterampilan|ki ?[34]"
    r"|(?:uh|ph|tugas|sem|smt|semester|s) ?(?:[0-9]|i+|iv|vi?)?"
    rf"|(?:nilai |n )?(?:{_EXAM}|na|nr|akhir|rapor|raport|rapot)|tengah|harian|tahun|sekolah|lingkup materi"
    r"|uts|uas|pts|pas|pat|sts|sas|ganjil|genap|[0-9]"
    r"|jumlah|jml|total|rerata|rata2"
    r"|kkm|kktp|rank|ranking|peringkat|predikat|pred|deskripsi|huruf|angka|konversi|sikap|rata rata)$"
)
# Under Kurikulum Merdeka everyone takes these, unless at the advanced level.
_COMPULSORY = any_word(
    "agama, pkn, pjok, seni, matematika, sejarah, ski, fikih, fiqih, akidah akhlak,"
    "bahasa (indonesia|inggris|jawa|sunda|bali|madura|daerah), wajib"
)
_CHOSEN = any_word("lanjut, lanjutan, tl, peminatan, minat, lm, pilihan")
_TEST = any_word("tes, test, iq, bakat, psikotes, tpa, skor, score, ujian")


def split_part(header: str) -> tuple[str, str]:
    """'Fisika UTS' is the part 'uts' of Fisika."""
    name = key(header)
    while last := _LAST_PART.search(name):
        name = name[: last.start()]
    part = key(header)[len(name) :].strip()
    if not part or not subject_of(name):
        return header, ""
    return re.sub(rf"(?:[\W_]++[^\W_]++){{{len(part.split())}}}[\W_]*$", "", header), part


def finality(part: str, others: str) -> int:
    """Above 0 for a subject's final mark, and the higher the more final. A final exam is only a part."""
    # "Nilai Akhir Semester" is the exam's, unless the subject has another column for that.
    if "akhir semester" in part and not _FINAL_EXAM.search(others) and not _FINAL[0].search(part):
        return 0
    ranks = (len(_FINAL) - at for at, pattern in enumerate(_FINAL) if pattern.search(part))
    return 0 if _NOT_FINAL.search(part) else next(ranks, 0)


def is_compulsory(header: str) -> bool:
    names = [subject.identity for subject in shared_by(header)]
    return bool(names) and all(_COMPULSORY.search(name) for name in names) and not _CHOSEN.search(key(header))


def is_test(header: str) -> bool:
    return bool(_TEST.search(key(header)))


def subject_of(header: str) -> Subject | None:
    """A column that two majors' subjects share counts for neither: its marks cannot be told apart."""
    if len(sharing := shared_by(header)) > 1:
        return Subject(key(header), sharing[0].major if len({each.major for each in sharing}) == 1 else None)
    return _single(header)


def shared_by(header: str) -> list[Subject]:
    return [subject for subject in map(_single, _TWO_SUBJECTS.split(header)) if subject]


def _single(header: str) -> Subject | None:
    words = _LEADING.sub("", key(header)).split()
    for count in range(min(len(words), MOST_WORDS), 0, -1):
        if subject := _SUBJECTS.get(" ".join(words[:count])):
            return Subject(" ".join([subject.identity, *words[count:]]), subject.major)
    return None


_SUMMARY = any_word(
    "jumlah, jml, jlh, total, rata2?, rerata, average, mean, rank, ranking, rangking, peringkat, kkm, kktp,"
    "predikat, pred, huruf, konversi, sikap, deskripsi, sakit, izin, ijin, alpa, alpha, alfa, absensi, "
    "kehadiran, ketidakhadiran"
)
_PUPIL_SUMMARY = vocabulary({True: "na, nilai akhir, nr, s, i, a, umur, usia, semester, tahun, kelompok"})


def is_summary(header: str) -> bool:
    """In a school's ledger: a number that is no mark of its own."""
    return bool(_SUMMARY.search(key(header))) or key(header) in _PUPIL_SUMMARY


# The rows of a ledger that are nobody.
TOTALS = re.compile(
    r"(kkm|kktp|kbm|kriteria ketuntasan|jumlah|jml|(sub ?|grand )?total|rata "
    r"?(rata|2)|rerata|rataan|(class )?average|highest|lowest|skor \w+|nilai \w+"
    r"|tertinggi|terendah|terbesar|terkecil|maksimum|minimum|maksimal|minimal|(standar|std|st) ?dev(iasi)?"
    r"|simpangan baku|daya serap|persentase|ketuntasan|(siswa )?((tidak|belum) )?tuntas"
    r"|mengetahui|kepala sekolah|wali kelas)( .*)?"
)
