"""What the buttons of an import do."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.importing.files.answers import Topic

SAVE, CANCEL, NEW_DATASET = "save", "cancel", "new"
COLUMNS, COLUMN, TARGET, OUTCOME, WORDS = "columns", "column", "target", "outcome", "words"


class Move(NamedTuple):
    """Records an answer, if it has a topic, and goes to a screen; if none, to a question or the preview."""

    screen: str
    topic: str = ""
    about: str = ""
    answer: str = ""
    # Further answers, each under its `Topic.of`.
    also: tuple[tuple[str, str], ...] = ()


Choices = list[Sequence[tuple[str, Move]]]


def answered(given: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """What was said of one outcome column's words does not hold for another's."""
    if Topic.AFRESH.of() in new:
        return new
    other_column = Topic.OUTCOME_COLUMN.of() in new and Topic.OUTCOME_COLUMN.of() in given
    stale: tuple[str, ...] = (Topic.OUTCOME.of(), Topic.OTHER_WORDS.of()) if other_column else ()
    # Pencil marks last until anything is answered.
    stale += () if all(name.startswith(Topic.PENCILLED.of()) for name in new) else (Topic.PENCILLED.of(),)
    return {name: answer for name, answer in given.items() if not name.startswith(stale)} | new
