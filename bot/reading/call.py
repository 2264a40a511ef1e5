"""A command with its arguments, as a type: parsed from what is typed, and written into buttons."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

from bot.reading.options import Option, Options, first_word, read_options
from bot.ui import Refusal, Sendable, common_words

T = TypeVar("T")


def word(meanings: Mapping[str, T]) -> Any:
    """A field that is given by the next word, if that is one of these."""
    return field(default=None, metadata={"read": partial(first_word, words=meanings)})


def after_at(number: Callable[[str], Any], pattern: str, style: str = "") -> Any:
    """A number that a button adds at the end, after an @."""

    def read(text: str) -> tuple[Any, str]:
        found = re.search(rf"@({pattern})$", text)
        return (number(found[1]), text[: found.start()].strip()) if found else (None, text)

    return field(default=None, kw_only=True, metadata={"read": read, "style": style})


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Call(Sendable):
    """A subclass lists its fields in the order that they are typed. `text` or `options` takes the rest."""

    name: ClassVar[str]
    alias: ClassVar[str]
    # Which options go together; None if the handler checks them, because that depends on the dataset.
    ways: ClassVar[Sequence[Option] | None] = None

    def __init_subclass__(cls, name: str = "", alias: str = "") -> None:
        cls.name, cls.alias = name, alias
        if inspect.get_annotations(cls):
            dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        return f"/{self.name} {self.arguments}".strip()

    @property
    def arguments(self) -> str:
        given = [(each, value) for each in fields(self) if (value := getattr(self, each.name)) is not None]
        ends = [f"@{value:{each.metadata['style']}}" for each, value in given if each.kw_only]
        return " ".join(filter(None, [*(str(value) for each, value in given if not each.kw_only), *ends]))

    @classmethod
    def parse(cls, text: str) -> Self:
        found: dict[str, Any] = {}
        for each in sorted(fields(cls), key=lambda each: not each.kw_only):
            if "read" in each.metadata:
                found[each.name], text = each.metadata["read"](text)
            else:
                found[each.name], text = cls.read_options(text) if each.name == "options" else text, ""
        # Words that a command has no use for must not pass as if they had been heeded.
        if text:
            raise Refusal(common_words.not_for_this(text, cls.name))
        if cls.ways is not None:
            found["options"].check(cls.name, cls.ways)
        return cls(**found)

    @staticmethod
    def read_options(text: str) -> Options:
        return read_options(text)
