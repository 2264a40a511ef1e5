"""What an edge hands to the commands, and what the commands may ask of it."""

from dataclasses import dataclass
from typing import Protocol

# Clients send a longer text in parts. Most cut it near the limit, and one at a paragraph past half of it.
MESSAGE_LIMIT, LIKELY_CUT, MAYBE_CUT = 4096, 3700, 2048
# The parts follow one another within this many seconds.
PART_SECONDS = 30


@dataclass(frozen=True)
class Upload:
    # Whatever the edge needs to fetch it.
    handle: str
    name: str
    size: int
    picture: bool = False


@dataclass(frozen=True)
class Incoming:
    """One message or button press. It waits in the inbox as JSON, so a new field needs a default."""

    chat_id: int
    # Someone who writes as the group itself, an anonymous admin, has the group's id.
    user_id: int
    text: str = ""
    user_name: str = ""
    in_group: bool = False
    chat_title: str = ""
    thread_id: int | None = None
    message_id: int | None = None
    upload: Upload | None = None
    # The id of the button press, if it is one. `text` is then the button's data.
    press: str | None = None
    # Whether a command carried this bot's name.
    addressed: bool = False
    edited: bool = False
    # A group's old and new id, when it has become a supergroup.
    moved: tuple[int, int] | None = None
    # Commands that a reply left to run after it, as buttons' data. The first is due now.
    follow_ups: tuple[str, ...] = ()
    # When Telegram got it, in seconds; 0 for a button press and in the terminal.
    sent: int = 0
    # Whether it replies to a message of the bot's.
    is_reply: bool = False
    # The bot has just been added to this group.
    joined: bool = False
    # The operator no longer lets this user in. They may still erase what they left.
    barred: bool = False

    @property
    def length(self) -> int:
        """As Telegram counts, and 0 where no client can have cut it."""
        return len(self.text.encode("utf-16-le", "replace")) // 2 if self.sent else 0


class Edge(Protocol):
    @property
    def bot_name(self) -> str: ...

    async def is_admin(self, chat_id: int, user_id: int) -> bool: ...

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """None where Telegram will not tell."""

    async def is_gone(self, chat_id: int) -> bool:
        """Whether the bot is no longer in this group."""

    async def download(self, upload: Upload) -> bytes: ...

    def local_file(self, path: str) -> Upload | None:
        """Only the terminal may name a file by its path."""
