"""The language of the reply that is being made.

What users read is in each feature's `…_words` modules. A message holds its Indonesian and English side by
side, so neither can be missing: `Words` if it is fixed, `naming` if it names one thing, or else a
function that uses `pick`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, TypeVar

Language = Literal["id", "en"]
T = TypeVar("T")

_current: ContextVar[Language] = ContextVar("language", default="id")


def pick(indonesian: T, english: T) -> T:
    return indonesian if _current.get() == "id" else english


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@dataclass(frozen=True)
class Words:
    indonesian: str
    english: str

    def __call__(self) -> str:
        return pick(self.indonesian, self.english)

    def __add__(self, more: "Words") -> "Words":
        return Words(self.indonesian + more.indonesian, self.english + more.english)


def naming(show: Callable[[T], str], indonesian: str, english: str) -> Callable[[T], str]:
    """A message about one thing, which `show` puts where it has {}."""
    return lambda thing: pick(indonesian, english).format(show(thing))
