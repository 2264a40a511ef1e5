"""One line of the command table. The menu, the help and the rights check all read it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.engine.access import Rank
from bot.language.help import Help
from bot.views.reply import Reply
from storage.forms import Form

if TYPE_CHECKING:
    from bot.engine.context import Context


@dataclass(frozen=True)
class Command:
    name: str
    alias: str
    help: Callable[[], Help]
    run: Callable[["Context"], Awaitable[Reply]]
    who: Rank = Rank.MEMBER
    # For a command that shows a setting when alone, and changes it when given arguments.
    who_sets: Rank = Rank.OUTSIDER
    # Takes the answer to a form that this command opened; the answer is in `context.arguments`.
    resume: Callable[["Context", Form], Awaitable[Reply]] | None = None
    # Whether it takes up a long message's next part. Other commands refuse one that may have been cut.
    takes_parts: bool = False
