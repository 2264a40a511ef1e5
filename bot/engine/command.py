"""One line of the command table. The menu, the help and the rights check all read it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from bot.engine.access import Rank
from bot.reading import Call
from bot.ui import Help, Reply
from storage.datasets import Dataset
from storage.edits import Edit

if TYPE_CHECKING:
    from bot.engine.context import Context


C = TypeVar("C", bound=Call)


@dataclass(frozen=True)
class Command(Generic[C]):
    call: type[C]
    help: Help
    run: Callable[["Context", C], Awaitable[Reply]]
    who: Rank = Rank.MEMBER
    # For a command that shows a setting when alone, and changes it when given arguments.
    who_sets: Rank = Rank.OUTSIDER
    # Whether it takes up a long message's next part. Other commands refuse one that may have been cut.
    takes_parts: bool = False
    # Whether a lender's officers may use it in private. It then sees only their own cases.
    for_officers: bool = False
    # Whether it is of use only in a private chat, so that a group's menu leaves it out.
    private: bool = False
    # For one that also comes by itself after another has saved a change: the call, if it has anything to add.
    follows: Callable[["Context", Dataset, Edit], C | None] | None = None

    @property
    def name(self) -> str:
        return self.call.name

    @property
    def alias(self) -> str:
        return self.call.alias
