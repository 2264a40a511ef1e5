"""School subjects by name and abbreviation, and the major that each counts for."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from bot.reading import MOST_WORDS, any_word, key, vocabulary


class Subject(NamedTuple):
    # The same for every spelling of it.
    identity: str
    major: str | None


_LANGUAGES = {
    "indonesia": "indonesia, indo, ind, indonesian, in, i, indon, idn",
    "inggris": "inggris, ingris, ing, ingg, inggr, english, eng, ig",
    **{
        name: name
        for name in (
            "bali",
            "madura",
            "daerah",
            "hindi",
            "tamil",
            "spanish",
            "korea",
            "lampung",
            "aceh",
            "bugis",
        )
    },
    "jawa": "jawa, jw",
    "asing": "asing, kba",
    "sunda": "sunda, sun, snd",
    "arab": "arab, ar, arb",
    "jepang": "jepang, jep, jpg, jpn, japanese",
    "jerman": "jerman, jer, jrm, german",
    "prancis": "prancis, perancis, french",
    "mandarin": "mandarin",
}
LANGUAGES = {f"bahasa {language}" for language in _LANGUAGES}
_SPELLINGS = {
    "IPA": {
        "ipa": "ipa, mipa, ilmu pengetahuan alam, sains, science",
        "matematika": "matematika, mtk, mat, mm, matem, mate, mtm, matik, mu, math, maths, mathematics,"
        "mtmk, matematik, mathematic",
        "matematika lanjut": "mtl",
        "matematika wajib": "mtkw, matw, matwa",
        "matematika peminatan": "mtkp, matp, matmin",
        "fisika": "fisika, fis, fsk, physics",
        "kimia": "kimia, kim, chemistry",
        "biologi": "biologi, bio, biology",
    },
    "IPS": {
        "ips": "ips, iis, ilmu pengetahuan sosial, social, social studies, social science",
        "ekonomi": "ekonomi, eko, ekon, economics",
        "sosiologi": "sosiologi, sos, sosio, sosi, sociology",
        "geografi": "geografi, geo, geog, geography",
        "sejarah": "sejarah, sej, sjr, sjrh, history",
        "sejarah indonesia": "sejindo, sejind, sindo",
    },
    "Bahasa": {
        "bahasa": "bahasa, bhs, language, languages",
        "membaca": "reading, membaca",
        "menulis": "writing, menulis",
        "sastra": "sastra, sasing, sas ing, bsas, sasindo, literature",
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
        "agama": "agama, pai, pabp, paibp, pak, pendidikan agama, pend agama, pa, agm, padb, pab, papb,"
        "paidbp",
        "pkn": "pkn, ppkn, pancasila, pendidikan pancasila, pendidikan kewarganegaraan,"
        "kewarganegaraan, pp, civics, kwn",
        "pjok": "pjok, penjas, penjaskes, penjasorkes, olahraga, pendidikan jasmani,pjk, penjasor, olah raga,"
        "pjo",
        "seni": "seni, seni budaya, sbk, sbd, senbud, sb, snb, sbdp",
        "prakarya": "prakarya, pkwu, kewirausahaan, pkw, kwu, pkk",
        "informatika": "informatika, tik, komputer",
        "ski": "ski, sejarah kebudayaan islam, sejarah islam",
        "kejuruan": "kejuruan, produktif, konsentrasi keahlian, dasar program keahlian, dasar dasar",
        "mulok": "mulok, muatan lokal",
        "quran hadis": "quran, qur an, al quran, al qur an, alquran, qurdis, qurdits, qh",
        "akidah akhlak": "akidah akhlak, aqidah akhlak, akidah, aqidah",
        "ipas": "ipas, ilmu pengetahuan alam dan sosial, projek ipas",
        **{name: name for name in ("antropologi", "bahasa pemrograman", "fikih", "fiqih", "fiqh")},
    },
}
_SUBJECTS = vocabulary(
    {Subject(name, major): words for major, named in _SPELLINGS.items() for name, words in named.items()}
)
_MAIN = [name for major in ("IPA", "IPS") for name in _SPELLINGS[major] if " " not in name]
_LEADING = re.compile(
    r"^(?:(?:nilai|(?:mapel|mata pelajaran)(?: pilihan)?|lintas minat|lm|(?:muatan lokal|"
    r"mulok)(?= b(?:ahasa|hs)? )|[0-9]+) )+"
)
# As in "Ekonomi keluarga" and "Bio data".
_NO_SUBJECT = any_word(
    "keluarga, orang ?tua, ortu, ^data, ^id, lokasi, kuota, ibu, ayah, wali, pengantar, guru, pengampu"
)
_TWO_SUBJECTS = re.compile(r"/|&|\+| atau ", re.IGNORECASE)
# Under Kurikulum Merdeka everyone takes these, unless at the advanced level.
_COMPULSORY = any_word(
    "agama, pkn, pjok, seni, matematika, sejarah, ski, fikih, fiqih, akidah akhlak,"
    "bahasa (indonesia|inggris|jawa|sunda|bali|madura|daerah), wajib"
)
_CHOSEN = any_word("lanjut, lanjutan, tl, peminatan, minat, lm, pilihan")
_TEST = any_word("tes, test, iq, bakat, psikotes, tpa, skor, score, ujian")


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


def respelt(word: str) -> str:
    """The subject that a long word is a slip for, such as "Matematikan"; or empty."""
    near = get_close_matches(key(word), _MAIN, n=1, cutoff=0.88) if 7 <= len(word) <= 12 else []
    return near[0].title() if near else ""


def shared_by(header: str) -> list[Subject]:
    return [subject for subject in map(_single, _TWO_SUBJECTS.split(header)) if subject]


@lru_cache(maxsize=256)
def _single(header: str) -> Subject | None:
    words = _LEADING.sub("", key(header)).split()
    if _NO_SUBJECT.search(" ".join(words[1:])):
        return None
    for count in range(min(len(words), MOST_WORDS), 0, -1):
        if subject := _SUBJECTS.get(" ".join(words[:count])):
            identity = " ".join([subject.identity, *words[count:]])
            # The Matematika that everyone takes has been called both.
            return Subject(re.sub("^matematika (umum|wajib)( umum)?$", "matematika", identity), subject.major)
    return None


_SUMMARY = any_word(
    "jumlah, jml, jlh, total, rata2?, rerata, average, mean, rank, ranking, rangking, peringkat, kkm, kktp,"
    "predikat, pred, huruf, konversi, sikap, deskripsi, sakit, izin, ijin, alpa, alpha, alfa, absensi, "
    "kehadiran, ketidakhadiran, kbm, kb, skm, skbm, ketuntasan, bobot, sks, jam, selisih, tertinggi, "
    "terendah, avg, sum, percentage, hadir, absen,"
    "absences?, attendance, presensi, cluster, klaster, centroid, spiritual, afektif, ekstra, ekskul"
)
_PUPIL_SUMMARY = vocabulary(
    {True: "na, nilai akhir, nr, s, i, a, umur, usia, age, semester, smt, tahun, kelompok, tingkat, angkatan"}
)


def sums_up(part: str) -> bool:
    """Under a subject. There "A" is a test, and no absence."""
    return bool(_SUMMARY.search(key(part)))


def is_summary(header: str) -> bool:
    """In a school's ledger: a number that is no mark of its own."""
    return sums_up(header) or key(header) in _PUPIL_SUMMARY


# The rows of a ledger that are nobody.
TOTALS = re.compile(
    r"(kkm|kktp|kbm|kriteria ketuntasan|jumlah|jml|(sub ?|grand )?total|rata "
    r"?(rata|2)|rerata|rataan|(class )?average|highest|lowest|skor \w+|nilai \w+"
    r"|tertinggi|terendah|terbesar|terkecil|maksimum|minimum|maksimal|minimal|(standar|std|st) ?dev(iasi)?"
    r"|simpangan baku|daya serap|persentase|ketuntasan|(siswa )?((tidak|belum) )?tuntas"
    r"|mengetahui|kepala sekolah|wali kelas)( .*)?"
)


_OF_ELECTIVES = [
    *_MAIN,
    *[
        "informatika",
        "antropologi",
        "bahasa",
        "inggris",
        "jepang",
        "jerman",
        "prancis",
        "mandarin",
        "tingkat",
        "lanjut",
    ],
]


@lru_cache(maxsize=256)
def elective_key(name: str) -> str:
    """The same for "MTL", "Matematika TL" and "Matematika Tingkat Lanjut", also with a slip in it."""
    words = [
        (
            (len(word) > 4 and not subject_of(word) and get_close_matches(word, _OF_ELECTIVES, 1, 0.8))
            or [word]
        )[0]
        for word in key(name).split()
    ]
    text = name if words == key(name).split() else " ".join(words)
    identity = subject.identity if (subject := subject_of(text)) else key(text)
    return re.sub(r"\b(tingkat |tk )?(lanjut(an)?|tl)$", "lanjut", identity)


# For a programme that wishes name: words of its name, and the subjects that it is first taken to rest on.
_PROGRAMMES = {
    any_word("teknik, teknologi, rekayasa, informatika, komputer, tkj, tjkt, rpl, pplg, tkr, tsm, tbsm"):
    "matematika|fisika|informatika|ipas",
    any_word("kesehatan, kedokteran, medis, farmasi, keperawatan"): "biologi|kimia|ipas?",
    any_word("bisnis, ekonomi, akuntansi, manajemen, pemasaran, akl, otkp, mplb, bdp"): "ekonomi|matematika",
    any_word("humaniora, sosial, soshum, hukum"): "sosiologi|sejarah|geografi|ips",
}  # fmt: skip


def subjects_for(programme: str, named: Sequence[str], subjects: Sequence[str]) -> list[str]:
    """Those `named` beside it, or else a guess, or all of them where its name gives none."""
    wanted = {each.removesuffix(" lanjut") for each in map(elective_key, named)}
    patterns = [each for name, each in _PROGRAMMES.items() if name.search(key(programme))]
    guessed = [
        each for each in subjects if patterns and re.match(f"({patterns[0]}|kejuruan)\\b", elective_key(each))
    ]
    return (
        [each for each in subjects if elective_key(each).removesuffix(" lanjut") in wanted]
        or guessed
        or list(subjects)
    )
