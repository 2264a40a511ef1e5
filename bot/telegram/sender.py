"""Empties the outbox. A message leaves it only once Telegram has taken it, or never will."""

import asyncio
import logging
import time
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import (
    Bot,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.engine import ADMIN_LINK, Rank, may_see, rank_of
from bot.engine import delivery_words as say
from bot.telegram import outgoing
from bot.telegram.edge import TelegramEdge
from bot.telegram.lanes import RETRY_SECONDS, Lanes
from bot.telegram.outgoing import Outgoing
from bot.telegram.pacing import GroupPace
from bot.telegram.patience import seconds_to_wait
from bot.ui import paragraphs, render, speaking
from storage import chats, datasets, erasure, outbox
from storage.database import Database
from storage.failures import StorageFailure
from storage.locks import Locks
from storage.outbox import Queued
from storage.work import Work

log = logging.getLogger(__name__)
_LOCKS = 2
# In a crowded group results go first, but a confirmation that has waited this long goes before them.
_CROWDED, _OVERDUE_SECONDS = 3, 6.0
_BROADCAST_GAP = 1 / 25
_FILE_PATIENCE, _SILENT_SECONDS = 600, 1.5
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
Pending = list[tuple[Queued, Outgoing]]


class Sender:
    def __init__(self, bot: Bot, edge: TelegramEdge, database: Database) -> None:
        self._bot, self._edge, self._database = bot, edge, database
        self.pace = GroupPace()
        self.lanes = Lanes(Locks(database, _LOCKS), partial(outbox.first_of, database), self._send_next)
        self._broadcasting = asyncio.Lock()

    async def notify(self, chat_id: int, thread_id: int | None, text: str) -> bool:
        """Past the outbox, for when the database cannot hold it. Says whether trying again is needless."""
        try:
            await self._call(chat_id, Outgoing(text, thread_id=thread_id), None)
        except TelegramError as error:
            return isinstance(error, BadRequest | Forbidden)
        return True

    async def _send_next(self, queue: list[Queued]) -> float:
        chat_id = queue[0].chat_id
        pending = [(queued, outgoing.load(queued.payload)) for queued in queue]
        batch = _next_in_group(pending) if chat_id < 0 else pending[:1]
        if chat_id < 0 and (wait := self.pace.wait(chat_id, brief=batch[0][1].brief)):
            return wait
        delivered = False
        try:
            delivered = await self._deliver(chat_id, batch)
        except RetryAfter as error:
            log.info("Flood control: a chat waits %.0f s", seconds_to_wait(error))
            return seconds_to_wait(error)
        except (BadRequest, Forbidden) as error:
            log.warning("Dropped a reply that Telegram will not take: %s", type(error).__name__)
        except TelegramError as error:
            log.warning("A reply was not sent: %s", type(error).__name__)
            waited = time.time() - queue[0].at
            if not await self._gave_up_on_file(chat_id, batch[0][1], waited):
                return min(RETRY_SECONDS + waited / 4, 30)
        work, (first_queued, first) = Work(), batch[0]
        outbox.remove(work, [queued for queued, _ in batch])
        if not delivered:
            outgoing.queue_return(work, first_queued.dataset_id, first)
        # If this fails, trying it again here keeps the message from being sent over and over.
        while True:
            try:
                await self._database.commit(work)
            except StorageFailure:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self.lanes.wake(first.returns[:1] if first.returns and not delivered else ())
                return 0

    async def _gave_up_on_file(self, chat_id: int, message: Outgoing, waited: float) -> bool:
        """A file that keeps failing while words get through must not silence its chat."""
        with speaking(message.language):
            stuck = bool(message.file_name) and waited > _FILE_PATIENCE
            return stuck and await self.notify(chat_id, message.thread_id, say.undeliverable())

    async def _deliver(self, chat_id: int, batch: Pending) -> bool:
        """False if all of it is withheld."""
        queued, first = batch[0]
        if first.after_scrub:
            await self._finish_erasing(chat_id, first)
        if first.broadcast:
            async with self._broadcasting:
                await asyncio.sleep(_BROADCAST_GAP)
        needs = {(each.dataset_id, message.audience) for each, message in batch}
        allowed = {need: await self._may_see(chat_id, *need) for need in needs}
        with speaking(first.language):
            shown = [
                message
                if allowed[each.dataset_id, message.audience]
                else replace(first, text=say.withheld(), buttons=(), file_name="", to=message.to)
                for each, message in batch
                if allowed[each.dataset_id, message.audience] or not (message.broadcast or not message.text)
            ]
        if not shown:
            return False
        message = outgoing.merged(shown)
        content = await outbox.content_of(self._database, queued) if message.file_name else None
        if content is not None or not message.file_name:
            await self._send(chat_id, message, content, queued.dataset_id)
        return True

    async def _finish_erasing(self, chat_id: int, message: Outgoing) -> None:
        finishing = asyncio.create_task(erasure.finish(self._database))
        try:
            if not (await asyncio.wait([finishing], timeout=_SILENT_SECONDS))[0]:
                with speaking(message.language):
                    await self.notify(chat_id, message.thread_id, say.still_erasing())
            await finishing
        finally:
            finishing.cancel()

    async def _may_see(self, chat_id: int, dataset_id: int | None, audience: Rank) -> bool:
        if not audience or dataset_id is None:
            return True
        dataset = await datasets.by_id(self._database, dataset_id)
        if dataset is None:
            return False
        rank = (
            Rank.MEMBER
            if chat_id < 0
            else await rank_of(self._edge, chat_id, dataset.chat_id, in_group=False)
        )
        return rank >= Rank.PUPIL if audience is Rank.PUPIL else may_see(dataset, rank, in_group=chat_id < 0)

    async def _send(
        self, chat_id: int, message: Outgoing, content: bytes | None, dataset_id: int | None = None
    ) -> None:
        try:
            await self._call(chat_id, message, content)
        except ChatMigrated as error:
            work = Work()
            await chats.move(self._database, work, chat_id, error.new_chat_id)
            await self._database.commit(work)
            await self._send(error.new_chat_id, replace(message, answers=None, replaces=None), content)
        except BadRequest as error:
            if "not modified" in error.message:
                return
            with speaking(message.language):
                apology = Outgoing(
                    say.undeliverable(), thread_id=message.thread_id, language=message.language
                )
            if message.replaces:
                await self._send(chat_id, replace(message, replaces=None), content)
            elif content is not None and "not enough rights" in error.message.lower():
                await self._send(chat_id, self._without_file(message, dataset_id), None)
            elif message.thread_id and any(word in error.message.lower() for word in ("thread", "topic")):
                await self._send(chat_id, replace(message, thread_id=None, answers=None), content)
            elif message != apology and not message.returns:
                log.warning("Telegram refused a reply")
                await self._send(chat_id, apology, None)
            else:
                raise

    def _without_file(self, message: Outgoing, dataset_id: int | None) -> Outgoing:
        link = f"https://t.me/{self._edge.bot_name}" + f"?start={ADMIN_LINK}{dataset_id}" * bool(dataset_id)
        with speaking(message.language):
            buttons = (*message.buttons, ((say.in_private_button(), "", link),))
            return replace(
                message, text=paragraphs(message.text, say.no_media()), buttons=buttons, file_name=""
            )

    async def _call(self, chat_id: int, message: Outgoing, content: bytes | None) -> None:
        keyboard = [
            [InlineKeyboardButton(label, url or None, None if url else data) for label, data, url in row]
            for row in message.buttons
        ]
        buttons = InlineKeyboardMarkup(keyboard) if keyboard else None
        text = render.to_html(message.text)
        # A reply is forced on the sender of the message that this answers, and on those whom it mentions.
        if message.asks:
            text = f"{render.mention(message.asks, message.to)}: {text}"
        common: dict[str, Any] = {
            "parse_mode": "HTML",
            "message_thread_id": message.thread_id,
            "reply_markup": ForceReply(selective=bool(message.answers or message.asks))
            if message.force_reply
            else buttons,
            "reply_parameters": ReplyParameters(message.answers, allow_sending_without_reply=True)
            if message.answers
            else None,
        }
        if content is not None:
            send = self._bot.send_photo if message.file_name.endswith(".png") else self._bot.send_document
            await send(chat_id, content, caption=text or None, filename=message.file_name, **common)
        elif message.replaces:
            await self._bot.edit_message_text(
                text,
                chat_id,
                message.replaces,
                parse_mode="HTML",
                reply_markup=buttons,
                link_preview_options=_NO_PREVIEW,
            )
        else:
            await self._bot.send_message(chat_id, text, link_preview_options=_NO_PREVIEW, **common)
        if chat_id < 0:
            self.pace.count(chat_id)


def _next_in_group(pending: Pending) -> Pending:
    overdue = pending[0][0].at < time.time() - _OVERDUE_SECONDS
    results = [each for each in pending if not each[1].brief]
    if results and len(pending) > _CROWDED and not overdue:
        return results[:1]
    batch = pending[:1]
    for each in pending[1:]:
        if outgoing.can_merge(batch[0][1], each[1]):
            if not render.fits(outgoing.merged([message for _, message in (*batch, each)]).text):
                break
            batch.append(each)
    return batch
