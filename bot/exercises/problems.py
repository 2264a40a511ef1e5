"""An exercise, and how an answer is judged."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

_NUMBER = re.compile(
    r"([-+−]?(?:[0-9]+(?:[.,][0-9]+)?|(?<![0-9])[.,][0-9]+))(?: ?/ ?([0-9]+(?:[.,][0-9]+)?)| ?(%))?"
)
# What may stand around an answer. With anything else it is talk, or a sum that is not worked out yet.
_AROUND = re.compile(
    r"(?i)\b(?:jawab\w*|hasil\w*|adalah|yaitu|jadi|ada|sekitar|kira|mungkin|pak|bu|kak|ya|dan|orang|siswa|anggota\w*|"
    r"bobot\w*|jarak\w*|suara\w*|mean\w*|bandwidth|alpha|alfa|epsilon|ipa|ips|bahasa|di(?:terima|tolak)|"
    r"the|answer|is|it|about|maybe|and|members|[zwbdαε])\b|[\s()\[\];:,.!?~→|]"
)
_MINUS = re.compile(r"(?i)^\s*(?:min(?:us)?|negati(?:f|ve)|[-−–])\s*")
# Mistakes must lie this many times the slack from the key.
_APART = 3
_DRAWS_A_SIZE = 300
Figures = tuple[float, ...]


@dataclass(frozen=True)
class Mistake:
    # For the lecturer.
    name: str
    hint: str
    figures: Figures


@dataclass(frozen=True)
class Question:
    name: str
    text: str
    key: Figures
    # How far off an answer may be, from rounding on the way.
    slack: float
    hint: str
    working: str
    mistakes: Sequence[Mistake] = ()

    def is_near(self, given: Figures, wanted: Figures, times: float = 1) -> bool:
        return len(given) == len(wanted) and all(
            abs(a - b) <= times * self.slack + 1e-9 for a, b in zip(given, wanted, strict=True)
        )

    @property
    def is_clear(self) -> bool:
        """Whether none of the usual mistakes could pass for right."""
        return not any(self.is_near(each.figures, self.key, _APART) for each in self.mistakes)


@dataclass(frozen=True)
class Problem:
    data: str
    questions: Sequence[Question]


class Judged(Enum):
    RIGHT = auto()
    WRONG = auto()
    # These cost nothing.
    TOO_ROUND = auto()
    UNREAD = auto()


def judge(question: Question, text: str) -> tuple[Judged, Mistake | None]:
    given, halves = _figures(text, len(question.key))
    if len(given) != len(question.key):
        return Judged.UNREAD, None
    if question.is_near(given, question.key):
        return Judged.RIGHT, None
    if mistake := next((each for each in question.mistakes if question.is_near(given, each.figures)), None):
        return Judged.WRONG, mistake
    rounded = all(
        abs(a - b) <= half + question.slack for a, b, half in zip(given, question.key, halves, strict=True)
    )
    return Judged.TOO_ROUND if rounded and all(given) and question.slack else Judged.WRONG, None


def _figures(text: str, wanted: int) -> tuple[Figures, Figures]:
    """The numbers after the last equals sign, or one after each; and half of each one's last digit."""
    pieces = re.split("[=≈]", text[:400])
    last = _MINUS.sub("-", pieces[-1])
    # In "70,65,80" and "70,65,80.5" the commas are no decimal marks.
    if wanted > 1 and (re.search("[0-9][.][0-9]", last) or len(_NUMBER.findall(last)) < wanted):
        last = last.replace(",", " ")
    if _AROUND.sub("", _NUMBER.sub(" ", last)):
        return (), ()
    found = _NUMBER.findall(last)
    if len(found) != wanted and len(pieces) == wanted + 1:
        found = [each for piece in pieces[1:] for each in _NUMBER.findall(piece)[:1]]
    figures, halves = [], []
    for top, bottom, percent in found:
        divisor = _value(bottom) if bottom else 100 if percent else 1
        figures.append(_value(top) / divisor if divisor else math.inf)
        halves.append(0 if bottom else 0.5 / 10 ** len("".join(re.split("[.,]", top)[1:])) / divisor)
    return tuple(figures), tuple(halves)


def _value(text: str) -> float:
    return float(text.replace(",", ".").replace("−", "-"))


def first_clear(seed: int, make: Callable[[np.random.Generator, int], Problem | None]) -> Problem:
    """`make` gives None for data that has a borderline case.

    It gets a number for the data's size, which holds for many draws,
    or the likeliest size would nearly always win.
    """
    random = np.random.default_rng(seed)
    made = (make(random, seed + draw // _DRAWS_A_SIZE) for draw in itertools.count())
    return next(each for each in made if each and all(question.is_clear for question in each.questions))
