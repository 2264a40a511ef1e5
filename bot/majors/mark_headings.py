"""A ledger's heading as a subject, a term and a part: "NR Fisika Smt 2" has all three."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.majors import terms
from bot.majors.subjects import is_summary, respelt, shared_by, subject_of
from bot.reading import UNWRITTEN_GAP, any_word, heading_key, key

# What tells two subjects of one name apart, as against what only splits one subject's mark.
VARIANT = any_word("wajib, peminatan, minat, lanjut, umum, tingkat lanjut, lintas minat")
_EXAM = "ujian|ulangan|sumatif|formatif|penilaian|asesmen|tes|tugas|praktik|praktek|proyek|projek"
_NOT_FINAL = any_word(
    f"{_EXAM}, lingkup, harian, tengah, uh, ph, uts, uas, pts, pas, pat, sts, sas, exam, test"
)
_FINAL_EXAM = any_word(f"uas, pas, pat, sas, ({_EXAM}) akhir")
# The report card's mark stands above a teacher's final one.
_FINAL = (any_word("nr, rapor, raport, rapot"), any_word("na, akhir, final"))
_PART = re.compile(
    rf"{_EXAM}|p|k|n|peng|ket|pengetahuan|keterampilan|ketrampilan|kognitif|psikomotor(ik)?|teori|prak|ki|kd|tp|uh|ph|nh"
    r"|na|nr|akhir|final|rapor|raport|rapot|tengah|harian|tahun|sekolah|nasional|lingkup|materi|semester"
    r"|uts|uas|pts|pas|pat|sts|sas|un|us|usbn|unbk|uasbn|skhun|ijazah|smp|tpa|test|exam|nil|nilai|score|skor"
    r"|marks?|grade|angka|cp|capaian|kompetensi|desk|remedial|remedi|remidi|perbaikan|[0-9]+"
)
# Another measure than a mark, although a subject follows.
_NO_MARK = any_word("minat, bakat, kuota, guru, jam, pilihan, interest, suka, bobot, jarak, prob\\w*, hobi")
MARK_AND_GRADE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?)(?: ?\([^()0-9]{1,20}\)| ?[/ -] ?[A-E][+-]?)")
_SUBJECT_AND_MARK = re.compile(
    r"([^0-9]{2,60}?)[ :=(]+([1-9][0-9]{1,2}(?:[.,][0-9]+)?)\)?(?: ?\([^()0-9]{1,20}\))?"
)
_TOKEN = re.compile(r"[^\W_]+")
_STREAMS = ("ipa", "ips", "bahasa")
_LONGEST = 24


class MarkHeading(NamedTuple):
    # As the file spells it.
    subject: str
    term: str = ""
    # What tells one of the subject's columns from its others in that term, as keys.
    part: tuple[str, ...] = ()


def is_part(text: str) -> bool:
    """Whether these words only say which of a subject's marks is meant, or which term's."""
    words = terms.WORDS.sub("", heading_key(text)).split()
    return bool(text) and all(_PART.fullmatch(word) or is_summary(word) for word in words)


@lru_cache(maxsize=4096)
def split_part(text: str, prefix: str = "") -> tuple[str, str]:
    """'UTS Fisika' and 'fisika_uts' are the part 'uts' of Fisika. `prefix` is a word to take for a part."""
    spaced = UNWRITTEN_GAP.sub("\0", text)
    spans = [found.span() for found in _TOKEN.finditer(spaced)][:_LONGEST]

    def between(first: int, last: int) -> str:
        return spaced[spans[first][0] : spans[last - 1][1]].replace("\0", "") if first < last else ""

    for start in range(len(spans)):
        before = between(0, start)
        known = (
            not before or is_part(before) or heading_key(before) == prefix or VARIANT.fullmatch(key(before))
        )
        for end in range(start + 1, len(spans) + 1) if known and not _is_other_measure(before) else ():
            after, name = between(end, len(spans)), between(start, end)
            if (not after or is_part(after)) and (subject_of(name) or subject_of(heading_key(name))):
                return _named(text, name, before, after)
    return respelt(text) or text, ""


def _is_other_measure(words: str) -> bool:
    return bool(_NO_MARK.search(heading_key(words))) and "lintas" not in key(words)


def _named(text: str, name: str, before: str, after: str) -> tuple[str, str]:
    if not before and not after and subject_of(text):
        return text, ""
    name = (
        name + ")" * (name.count("(") - name.count(")")) if subject_of(name) else UNWRITTEN_GAP.sub(" ", name)
    )
    if VARIANT.fullmatch(key(before)):
        return f"{name} {before}", heading_key(after)
    return name, heading_key(f"{before} {after}".strip())


def names_subject(text: str) -> bool:
    return subject_of(split_part(text)[0]) is not None


def subject_and_mark(cell: str) -> tuple[str, str] | None:
    """Of a cell such as "Kimia 85 (Baik)"."""
    found = _SUBJECT_AND_MARK.fullmatch(cell)
    return (found[1], found[2]) if found and subject_of(found[1]) and key(found[1]) not in _STREAMS else None


def shared_prefix(headings: list[str]) -> str:
    """A first word of unknown meaning that stands before several subjects, as in "x_mtk, x_ipa, x_ips"."""
    split = [heading_key(each).partition(" ") for each in headings if not names_subject(each)]
    firsts = [first for first, _, rest in split if names_subject(rest)]
    return next((first for first in firsts if firsts.count(first) > 2), "")


def read_heading(header: tuple[str, ...], prefix: str = "") -> MarkHeading:
    """`header` is a column's headings from the top down."""
    split = [split_part(text, prefix) for text in header]
    levels = [level for level, (name, _) in enumerate(split) if subject_of(name)]
    # Under "Minat", "IPA" is a pupil's leaning and "Fisika" a subject of their stream.
    if levels and _is_other_measure(" ".join(header[: levels[0]])) and key(split[levels[-1]][0]) in _STREAMS:
        return MarkHeading(" ".join(header))
    level = levels[-1] if levels else _level_of_unknown(header)
    name, own_part = split[level] if levels else _without_term(header[level])
    others = [text for at, text in enumerate(header) if at != level and at not in levels]
    variants = [text for text in others if VARIANT.fullmatch(key(text)) and text in header[level:]]
    # Over an unknown subject only a term counts; "Kelompok A" names a group.
    words = [
        own_part,
        *(heading_key(each) for each in others if each not in variants and (levels or is_part(each))),
    ]
    term = terms.term_in(" ".join(_in_order(words)))
    parts = [_without_term_words(each, term) for each in words]
    return MarkHeading(" ".join([name, *variants]), term, tuple(filter(None, parts)))


def _in_order(words: list[str]) -> list[str]:
    """With "Semester" next to the number that stands under it, whatever lies between."""
    bare = next((each for each in words if terms.number_of(each)), "")
    over = any(re.search(rf"\b({terms.SEMESTER})$", each) for each in words)
    return [*filter(None, words), *([f"semester {bare}"] if bare and over else [])]


def _without_term_words(words: str, term: str) -> str:
    if not term:
        return words
    left = terms.WORDS.sub("", words).strip()
    return "" if terms.number_of(left) or re.fullmatch(terms.SEMESTER, left) else left


def _level_of_unknown(header: tuple[str, ...]) -> int:
    """ "Kelompok A" over "Robotika" names a group; "Robotika" over "UTS" names a subject."""
    if is_summary(header[0]):
        return 0
    return next((level for level in reversed(range(len(header))) if not is_part(header[level])), 0)


def _without_term(text: str) -> tuple[str, str]:
    found = re.fullmatch(rf"(.*?\w.*?)[\W_]+((?:{terms.SEMESTER})[\W_]*[0-9].*)", text, re.IGNORECASE)
    return (found[1], heading_key(found[2])) if found and terms.term_in(found[2]) else (text, "")


def alternatives(header: tuple[str, ...]) -> list[str]:
    """The subjects that share one column, as in "Kimia (MIPA) / Ekonomi (IPS)" or one over the other."""
    named = [split_part(text)[0] for text in header if names_subject(text)]
    pieces = [piece.strip() for text in named for piece in re.split(r"/|\batau\b", text) if shared_by(piece)]
    found = [piece for piece in pieces if shared_by(piece)[0].identity not in _STREAMS]
    return found if len({shared_by(piece)[0].major for piece in found}) > 1 else []


def finality(part: str, others: str) -> int:
    """Above 0 for a subject's final mark, and the higher the more final. A final exam is only a part."""
    # "Nilai Akhir Semester" is the exam's, unless the subject has another column for that.
    if "akhir semester" in part and not _FINAL_EXAM.search(others) and not _FINAL[0].search(part):
        return 0
    ranks = (len(_FINAL) - at for at, pattern in enumerate(_FINAL) if pattern.search(part))
    return 0 if _NOT_FINAL.search(part) else next(ranks, 0)
