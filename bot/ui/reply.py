"""What a command answers, whichever edge shows it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Sendable(ABC):
    @abstractmethod
    def __str__(self) -> str:
        """As it would be typed."""


@dataclass(frozen=True)
class Button:
    """Pressing it sends `command` as if typed, to the dataset that the reply was about."""

    label: str
    command: Sendable | None = None
    url: str = ""
    # Set only where the command is meant for another dataset than the reply's; 0 for whichever is in use.
    dataset_id: int | None = None
    # The command and its dataset as the edges carry them. The engine fills it in.
    data: str = ""


@dataclass(frozen=True)
class Attachment:
    """A file; a name that ends in .png is shown as a picture."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Reply:
    # Plain text, styled with `bot.ui.markup`.
    text: str
    # One inner sequence a row of buttons.
    buttons: Sequence[Sequence[Button]] = ()
    attachments: Sequence[Attachment] = ()
    # When a button led here, replace that button's message: for pages and previews.
    replaces: bool = False
    # A confirmation or refusal, which a busy group may get merged with others.
    brief: bool = False
    # Commands to run once this is on its way, so that a chart or a file never holds the answer up.
    then: Sequence[Sendable] = ()


# From a command that came by itself, and found nothing to say.
SILENCE = Reply("")


@dataclass(frozen=True)
class Letter:
    """A message to someone else's private chat."""

    text: str
    # What its sender is told if it cannot be delivered.
    if_undelivered: str


def in_rows(buttons: Sequence[T], width: int = 2) -> list[Sequence[T]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
