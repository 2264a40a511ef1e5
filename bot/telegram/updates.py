"""From Telegram's update to what the commands need of it.

The rest, such as a group's chatter, is never stored.
"""

import logging
import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from telegram import Bot, Chat, Message, Update, User

from bot.engine.incoming import MAYBE_CUT, PART_SECONDS, Incoming, Upload
from bot.ui import clean

log = logging.getLogger(__name__)
WANTED = ["message", "edited_message", "callback_query", "my_chat_member"]
_ADDRESSED = re.compile(r"\s*/\w+@(\w+)")
_NAME_LENGTH, _MOST_TEXTS = 64, 5000


class Recent:
    """What was just heard, for telling what the next update is."""

    def __init__(self) -> None:
        self._sent: dict[tuple[int, int], int] = {}
        self._texts: dict[tuple[int, int | None], int] = {}

    def note(self, incoming: Incoming) -> None:
        self._texts[incoming.chat_id, incoming.message_id] = hash(incoming.text)
        if len(self._texts) > _MOST_TEXTS:
            del self._texts[next(iter(self._texts))]
        if incoming.in_group and incoming.length > MAYBE_CUT:
            self._sent = {who: at for who, at in self._sent.items() if at >= incoming.sent - PART_SECONDS}
            self._sent[incoming.chat_id, incoming.user_id] = incoming.sent

    def has_changed(self, incoming: Incoming) -> bool:
        """Telegram also tells of an edit after a reaction. A message that is not remembered gets silence."""
        return self._texts.get((incoming.chat_id, incoming.message_id)) not in (None, hash(incoming.text))

    def goes_on_in(self, incoming: Incoming) -> bool:
        """Whether it may be the rest of a long message to the group, and so no chatter."""
        return incoming.sent - self._sent.get((incoming.chat_id, incoming.user_id), 0) <= PART_SECONDS


def read_update(raw: Any, bot: Bot, recent: Recent) -> Incoming | None:
    try:
        return _incoming(Update.de_json(raw, bot), bot, recent)
    except Exception:
        log.warning("Skipped an update that could not be read", exc_info=True)
        return None


def _incoming(update: Update, bot: Bot, recent: Recent) -> Incoming | None:
    if (query := update.callback_query) and query.message and query.data:
        return replace(_from(query.message, query.from_user), text=query.data, press=query.id)
    message = update.message or update.edited_message
    if (change := update.my_chat_member) and change.chat.type in (Chat.GROUP, Chat.SUPERGROUP):
        was_in, is_in = (
            each.status not in ("left", "kicked") for each in (change.old_chat_member, change.new_chat_member)
        )
        return _joining(change.chat, change.from_user, change.date) if is_in and not was_in else None
    if (
        message
        and message.from_user
        and (message.group_chat_created or bot.id in [each.id for each in message.new_chat_members])
    ):
        return _joining(message.chat, message.from_user, message.date)
    if message is None or message.chat.type == Chat.CHANNEL:
        return None
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        moved = (
            message.migrate_from_chat_id or message.chat_id,
            message.migrate_to_chat_id or message.chat_id,
        )
        return Incoming(message.chat_id, 0, in_group=True, moved=moved)
    # An anonymous admin comes as one user that all of them share, with the group as the real sender.
    sender = message.sender_chat or message.from_user
    text = message.text or message.caption or ""
    addressed = _ADDRESSED.match(text)
    if sender is None or (isinstance(sender, User) and sender.is_bot) or message.is_automatic_forward:
        return None
    if addressed and addressed[1].lower() != bot.username.lower():
        return None
    answered = message.reply_to_message
    is_command, to_bot = (
        text.lstrip().startswith("/"),
        bool(answered and answered.from_user and answered.from_user.id == bot.id),
    )
    incoming = replace(
        _from(message, sender),
        text=text,
        addressed=bool(addressed),
        edited=update.message is None,
        sent=int(message.date.timestamp()),
        is_reply=to_bot,
    )
    upload = _upload(message) or (
        _upload(answered) if answered and re.match(r"/import?\b", text, re.IGNORECASE) else None
    )
    if incoming.in_group and not (is_command or to_bot or (not upload and recent.goes_on_in(incoming))):
        return None
    if incoming.edited and not recent.has_changed(incoming):
        return None
    recent.note(incoming)
    return replace(incoming, upload=upload) if text or upload or message.effective_attachment else None


def _joining(chat: Chat, by: User, when: datetime) -> Incoming:
    """As if whoever added the bot had sent /start."""
    return Incoming(
        chat.id,
        by.id,
        "/start",
        in_group=True,
        chat_title=clean(chat.title or ""),
        sent=int(when.timestamp()),
        joined=True,
    )


def _from(message: Any, sender: User | Chat) -> Incoming:
    """A button's message may be too old for Telegram to send more than its chat and id."""
    name = sender.full_name if isinstance(sender, User) else sender.title
    name = "Admin" if not isinstance(sender, User) and sender.id == message.chat.id else name
    return Incoming(
        message.chat.id,
        sender.id,
        user_name=clean(name or "")[:_NAME_LENGTH],
        in_group=message.chat.type != Chat.PRIVATE,
        chat_title=clean(message.chat.title or ""),
        thread_id=message.message_thread_id
        if isinstance(message, Message) and message.is_topic_message
        else None,
        message_id=message.message_id,
    )


def _upload(message: Message) -> Upload | None:
    if message.document and not message.animation:
        return Upload(
            message.document.file_id, clean(message.document.file_name or ""), message.document.file_size or 0
        )
    return Upload("", "", 0, picture=True) if message.photo else None
