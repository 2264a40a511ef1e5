"""Whom `TIMBANG_ALLOWED` lets in."""

from bot.classroom.joining import class_linked_by
from bot.engine.incoming import Incoming
from bot.telegram.edge import TelegramEdge
from storage import chats, classes
from storage.database import Database


class Allowed:
    def __init__(self, ids: frozenset[int], edge: TelegramEdge, database: Database) -> None:
        self._ids, self._edge, self._database = ids, edge, database

    async def lets_in(self, incoming: Incoming) -> bool:
        user_id = incoming.user_id
        if not self._ids or user_id in self._ids or await self._lists(incoming.chat_id):
            return True
        answers = [await self._edge.is_member(group, user_id) for group in self._ids if group < 0 < user_id]
        if any(answers) or None not in answers:
            return any(answers)
        # Where Telegram will not say who is in a listed group, holding its class link has to do.
        linked = [
            await class_linked_by(self._database, incoming.text),
            *await classes.joined_by(self._database, user_id),
        ]
        for group in {dataset.chat_id for dataset in linked if dataset}:
            if await self._lists(group) and await self._edge.is_member(group, user_id) is not False:
                return True
        return False

    async def _lists(self, chat_id: int) -> bool:
        """The list may still name the group that this supergroup was."""
        return chat_id in self._ids or (
            chat_id < 0 and bool(self._ids & await chats.former_ids(self._database, chat_id))
        )
