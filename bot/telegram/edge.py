"""What the commands ask of Telegram: who is an admin or a member, and a file's bytes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken

from bot.engine.incoming import Upload
from bot.importing import refusal_words as say
from bot.ui import Refusal
from core.data import limits
from storage import chats
from storage.database import Database
from storage.failures import StorageFailure

# A demoted admin keeps their rights for at most this long.
REMEMBERED_SECONDS = 20.0
_MOST_REMEMBERED = 5000


class TelegramEdge:
    def __init__(self, bot: Bot, database: Database) -> None:
        self._bot, self._database = bot, database
        self._answers: dict[tuple[int, int], tuple[float, asyncio.Future[set[int] | None]]] = {}

    @property
    def bot_name(self) -> str:
        return self._bot.username

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        return user_id in (await self._remembered(chat_id, 0, self._admins) or ())

    async def is_gone(self, chat_id: int) -> bool:
        return await self._remembered(chat_id, 0, self._admins) is None

    async def _admins(self, group: int) -> set[int]:
        found = {member.user.id for member in await self._bot.get_chat_administrators(group)}
        with suppress(StorageFailure):
            await chats.remember_admins(self._database, group, found)
        return found

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        async def present(group: int) -> set[int]:
            member = await self._bot.get_chat_member(group, user_id)
            gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
            return (
                set()
                if gone or (isinstance(member, ChatMemberRestricted) and not member.is_member)
                else {user_id}
            )

        found = await self._remembered(chat_id, user_id, present)
        return None if found is None else bool(found)

    async def download(self, upload: Upload) -> bytes:
        try:
            content = bytes(await (await self._bot.get_file(upload.handle)).download_as_bytearray())
        # A file that has expired is a 404, which the library takes for a wrong token.
        except (BadRequest, InvalidToken) as error:
            raise Refusal(
                say.unreadable("TOO_BIG") if "too big" in error.message else say.download_failed()
            ) from error
        if len(content) > limits.FILE_BYTES:
            raise Refusal(say.unreadable("TOO_BIG"))
        return content

    def local_file(self, path: str) -> None:
        """A chat must never reach the server's files."""

    async def _remembered(
        self, chat_id: int, user_id: int, ask: Callable[[int], Awaitable[set[int]]]
    ) -> set[int] | None:
        """Forty pupils who arrive together share one question."""
        if chat_id > 0:
            return set()
        now, place = time.monotonic(), (chat_id, user_id)
        if place not in self._answers or self._answers[place][0] < now - REMEMBERED_SECONDS:
            self._answers.pop(place, None)
            self._answers[place] = (now, asyncio.ensure_future(_asked(ask, chat_id)))
            if len(self._answers) > _MOST_REMEMBERED:
                del self._answers[next(iter(self._answers))]
        try:
            return await asyncio.shield(self._answers[place][1])
        except Exception:
            self._answers.pop(place, None)
            raise


async def _asked(ask: Callable[[int], Awaitable[set[int]]], chat_id: int) -> set[int] | None:
    try:
        return await ask(chat_id)
    except ChatMigrated as error:
        return await _asked(ask, error.new_chat_id)
    except (BadRequest, Forbidden):
        # A bot that is no admin gets several errors about real members, so no error means "not a member".
        return None
