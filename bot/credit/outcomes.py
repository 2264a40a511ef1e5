"""The words that lenders use for how a loan or an application ended."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.reading import any_word, is_blank, key, vocabulary
from core.credit.book import Outcome, Stage


class Word(NamedTuple):
    good: bool
    pair: Outcome


DECIDED = Outcome("Diterima", "Ditolak")
REPAID = Outcome("Lancar", "Macet", repayment=True)
_SPELLINGS = {
    DECIDED: ("diterima, terima, di terima, lolos", "ditolak, tolak, di tolak, tidak diterima, tidak lolos"),
    Outcome("Layak", "Tidak Layak"): ("layak", "tidak layak, tdk layak, tak layak, belum layak"),
    Outcome("Disetujui", "Ditolak"): ("disetujui, setuju, acc", "tidak disetujui, tidak setuju"),
    Outcome("Accepted", "Rejected"): (
        "accepted, accept, approved, approve",
        "rejected, reject, declined, denied, not approved",
    ),
    REPAID: (
        "lancar, kol 1, kredit lancar, tertagih, tidak macet, tidak bermasalah",
        "macet, kurang lancar, tidak lancar, tdk lancar, diragukan, kol 3, kol 4, kol 5, gagal bayar,"
        "bermasalah, menunggak, wanprestasi, npl, hapus buku, kredit macet, wo, write off, tidak tertagih",
    ),
    Outcome("Lunas", "Macet", repayment=True): ("lunas, lunas dipercepat", "tidak lunas"),
    Outcome("Baik", "Buruk", repayment=True): ("baik", "buruk"),
    Outcome("Good", "Bad", repayment=True): (
        "good, paid, repaid, fully paid, paid off, paidoff, good loan, non default, no default",
        "bad, default, defaulted, charged off, chargedoff, written off, bad loan",
    ),
}
_WORDS = vocabulary(
    {
        Word(good, pair): words
        for pair, both in _SPELLINGS.items()
        for good, words in zip((True, False), both, strict=True)
    }
)
_STILL_OPEN = vocabulary(
    {True: "baru, pemohon, pengajuan, proses, diproses, pending, applicant, belum, belum ada"}
)
_WATCHED = vocabulary({True: "dpk, dalam perhatian khusus, perhatian khusus, kol 2"})
_RUNNING = any_word("current, issued, grace, late, ^aktif$, ^active$, berjalan, on ?going, belum lunas")
_OVER = any_word(
    "(?<!tidak )(?<!belum )lunas, paid, paidoff, repaid, selesai, closed, hapus buku, wo, off, chargedoff"
)
_SOUNDS_OPEN = any_word("belum, current, issued, grace, aktif, berjalan, dipertimbangkan")
_SOUNDS_BAD = any_word(
    "late, telat, terlambat, \\w*[nt]unggak\\w*, collection, charged, default, macet, "
    "tarik, ditarik, lelang, klaim, wo,"
    "hapus, buruk, bad, tinggi, high"
)
NEGATION = any_word("tidak, tdk, tak, bukan, kurang, tanpa, non, not, no, never")
_SOUNDS_GOOD = any_word("lancar, lunas, layak, baik, paid, good, tepat, rendah, low")
# "Kol-3", "kolektibilitas 3", "3 - Kurang Lancar".
_GRADE = re.compile(
    r"kol(?:ektibilitas|ek)? ?([1-5])\b.*|([1-5]) (?:lancar|dpk|dalam|kurang|diragukan|macet).*"
)


def normal(text: str) -> str:
    return _GRADE.sub(r"kol \1\2", key(text), count=1)


def outcome_word(text: str) -> Word | None:
    return _WORDS.get(normal(text))


def is_open(text: str) -> bool:
    """Whether it says that there is no outcome yet."""
    return is_blank(text) or key(text) in _STILL_OPEN


def is_watched(text: str) -> bool:
    """Kol 2: late, and not bad yet."""
    return normal(text) in _WATCHED


def stage_in(text: str) -> Stage | None:
    """What the word itself says. "Lancar" and "Macet" are said of running and of finished loans alike."""
    if is_watched(text):
        return Stage.WATCHED
    return Stage.RUNNING if _RUNNING.search(key(text)) else Stage.ENDED if _OVER.search(key(text)) else None


def section_outcome(heading: str) -> str:
    """The outcome that a sheet or a section is named for, such as "B. Kredit Macet"; or empty."""
    words = re.sub(
        r"^(\w|[ivx]+) |\b(data|daftar|kredit|pinjaman|nasabah|debitur|kolektibilitas)\b", "", key(heading)
    ).strip()
    return words.title() if outcome_word(words) or is_watched(words) else ""


def likely_good(text: str) -> bool | None:
    """A first guess at a word that is not in the vocabulary; None for no outcome yet."""
    words = key(text)
    good = False if _SOUNDS_BAD.search(words) else True if _SOUNDS_GOOD.search(words) else None
    if good is None or _SOUNDS_OPEN.search(words):
        return None
    return good != bool(NEGATION.search(words))


def own_words(counts: Mapping[Word, int]) -> Outcome:
    """The pair that a dataset takes from the words that its rows use most."""
    words = [word for word, _ in Counter(counts).most_common()]
    repayment = any(word.pair.repayment for word in words)
    return next(
        word.pair
        for word in sorted(words, key=lambda word: not word.good)
        if word.pair.repayment == repayment
    )
