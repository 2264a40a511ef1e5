"""Every word that users read: one module a topic, one typed function a message.

A message holds its Indonesian and English side by side, so neither can be missing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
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
