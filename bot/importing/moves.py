"""What the buttons of an import do."""

from collections.abc import Collection, Sequence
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


def answered(given: dict[str, str], new: dict[str, str], typed: Collection[str]) -> dict[str, str]:
    """What was said of one outcome column's words does not hold for another's.

    Words that were `typed` before any column was chosen are meant for the first that is.
    """
    if Topic.AFRESH.of() in new:
        return new
    column = Topic.OUTCOME_COLUMN.of()
    stale: tuple[str, ...] = (Topic.OUTCOME.of(), Topic.OTHER_WORDS.of()) if column in new else ()
    # Pencil marks last until anything is answered.
    stale += () if all(name.startswith(Topic.PENCILLED.of()) for name in new) else (Topic.PENCILLED.of(),)
    kept = () if column in given else typed
    return {
        name: answer for name, answer in given.items() if name in kept or not name.startswith(stale)
    } | new
