"""Empties the inbox. An update's effect, its reply and its done-mark commit together."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from pydantic import TypeAdapter
from telegram import Bot
from telegram.error import TelegramError

from bot.engine import delivery_words as say
from bot.engine.dispatch import Answer, respond
from bot.engine.incoming import Incoming
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.telegram import outgoing
from bot.telegram.allowed import Allowed
from bot.telegram.edge import TelegramEdge
from bot.telegram.lanes import RETRY_SECONDS, Lanes
from bot.telegram.repeats import Repeats
from bot.telegram.sender import Sender
from bot.ui import Reply, speaking
from bot.ui.render import to_plain
from storage import chats, classes, datasets, inbox
from storage.failures import Cause, StorageFailure
from storage.inbox import Waiting
from storage.locks import Locks
from storage.work import Conflict, Work

log = logging.getLogger(__name__)
INCOMING = TypeAdapter(Incoming)
_LOCKS = 1
# An update that has been running at this many crashes is taken to be their cause.
MOST_ATTEMPTS = 8
_SUSPECT = 2
_QUIET_SECONDS = 0.5
_TELEGRAM_PATIENCE = 120
_TOAST_LENGTH = 190
_HEAD_START_SECONDS = 0.1


def dump(incoming: Incoming) -> str:
    return INCOMING.dump_json(incoming, exclude_defaults=True).decode()


class Worker:
    def __init__(
        self, bot: Bot, edge: TelegramEdge, services: Services, sender: Sender, allowed: Allowed
    ) -> None:
        self._allowed = allowed
        self._bot, self._edge, self._services, self._sender = bot, edge, services, sender
        self._database = services.database
        self.lanes = Lanes(
            Locks(self._database, _LOCKS), partial(inbox.first_of, self._database), self._attempt
        )
        self._started = time.time()
        # Suspects run one at a time, so that the guilty one does not take the others' attempts with it.
        self._suspects = asyncio.Lock()
        # For each chat whose first update is held up, since when, and whether the user has been told.
        self._held_since: dict[int, float] = {}
        self._told: set[int] = set()
        self._repeats = Repeats()

    async def _attempt(self, waiting: Waiting) -> float:
        # Only an update that has outlived a process can have killed one, so only those pay for being counted.
        counted = waiting.at < self._started and waiting.chat_id not in self._held_since
        # A suspect waits until the process has stayed up a while. If something else keeps killing it, the
        # suspect is then not to blame; if the suspect does, other chats are served in between.
        quiet = self._started + _QUIET_SECONDS * waiting.attempts - time.time()
        if quiet > 0 and counted and waiting.attempts < MOST_ATTEMPTS:
            return quiet
        incoming = INCOMING.validate_json(waiting.payload)
        # What the group sent before it became this supergroup comes first.
        if (
            incoming.moved
            and incoming.moved[0] != waiting.chat_id
            and await inbox.first_of(self._database, incoming.moved[:1])
        ):
            return _HEAD_START_SECONDS
        try:
            if waiting.attempts >= MOST_ATTEMPTS:
                log.error(
                    "Set update %d aside: the process died %d times while it ran",
                    waiting.id,
                    waiting.attempts,
                )
                await self._settle(waiting, incoming, say.apology)
                return 0
            async with self._suspects if waiting.attempts >= _SUSPECT else nullcontext():
                if counted:
                    await inbox.set_attempts(self._database, waiting, waiting.attempts + 1)
                await self._handle(waiting, incoming)
        except asyncio.CancelledError:
            # A clean stop is no crash.
            with suppress(StorageFailure):
                await inbox.set_attempts(self._database, waiting, waiting.attempts)
            raise
        except Exception as error:
            if not await self._gave_up(waiting, incoming, error):
                self._held_since.setdefault(waiting.chat_id, time.monotonic())
                return RETRY_SECONDS
        self._held_since.pop(waiting.chat_id, None)
        self._told.discard(waiting.chat_id)
        return 0

    async def _gave_up(self, waiting: Waiting, incoming: Incoming, error: Exception) -> bool:
        """Apologises and sets the update aside, unless the trouble may pass."""
        disk = isinstance(error, StorageFailure) and error.cause in (Cause.FULL, Cause.UNWRITABLE)
        held = time.monotonic() - self._held_since.get(waiting.chat_id, time.monotonic())
        if (isinstance(error, StorageFailure) and not disk) or (
            isinstance(error, TelegramError) and held < _TELEGRAM_PATIENCE
        ):
            log.warning("Update %d waits: %s", waiting.id, type(error).__name__)
            return False
        log.error("Update %d failed", waiting.id, exc_info=error)
        try:
            await self._settle(waiting, incoming, say.not_saved if disk else say.apology)
        except StorageFailure:
            if disk and waiting.chat_id not in self._told:
                with speaking((await chats.read(self._database, incoming.chat_id)).language):
                    if await self._sender.notify(incoming.chat_id, incoming.thread_id, say.not_saved_yet()):
                        self._told.add(waiting.chat_id)
            return False
        return True

    async def _settle(self, waiting: Waiting, incoming: Incoming, message: Callable[[], str]) -> None:
        """Ends the update with these words and no effect."""
        work = Work()
        with speaking((await chats.read(self._database, incoming.chat_id)).language):
            outgoing.queue(work, incoming, Answer(Reply(message(), brief=True)))
        inbox.finish(work, waiting)
        with suppress(Conflict):
            await self._database.commit(work)
        self._sender.lanes.wake([incoming.chat_id])
        await self._answer_press(incoming)

    async def _handle(self, waiting: Waiting, incoming: Incoming) -> None:
        if not incoming.moved and not await self._allowed.lets_in(incoming):
            if incoming.in_group or not await self._has_data(incoming.user_id):
                await self._settle(waiting, incoming, partial(say.not_allowed, incoming.user_id))
                return
            incoming = replace(incoming, barred=True)
        if incoming.follow_ups:
            await self._let_the_answer_go(incoming.chat_id)

        def is_toast(answer: Answer) -> bool:
            """A refused press is the presser's business, and not worth one of the group's twenty messages."""
            return answer.refused and incoming.in_group and bool(incoming.press) and not incoming.follow_ups

        def finish(work: Work, answer: Answer) -> None:
            repeated = self._repeats.is_answered(waiting, incoming, answer)
            if not is_toast(answer) and not repeated:
                outgoing.queue(work, incoming, answer)
            left = () if repeated else (*answer.follow_ups, *incoming.follow_ups[1:])
            inbox.finish(
                work,
                waiting,
                dump(replace(incoming, follow_ups=left, text="", upload=None, press=None)) if left else None,
            )

        async def still_due() -> bool:
            first = (await inbox.first_of(self._database, [waiting.chat_id])).get(waiting.chat_id)
            return first is not None and (first.id, first.payload) == (waiting.id, waiting.payload)

        notice = _Notice(self._bot, incoming)
        try:
            async with Progress(notice.show) as progress:
                answer = await respond(self._services, self._edge, incoming, progress, finish, still_due)
            self._sender.lanes.wake([incoming.chat_id, *answer.letters])
        finally:
            await notice.remove()
        log.debug("Update %d is done", waiting.id)
        toast = answer.reply.text if answer.reply and is_toast(answer) else ""
        if self._repeats.is_answered(waiting, incoming, answer):
            with speaking(answer.language):
                toast = say.answered_above()
        else:
            self._repeats.note(waiting, incoming, answer)
        await self._answer_press(incoming, toast, answer.opens)

    async def _answer_press(self, incoming: Incoming, toast: str = "", opens: str = "") -> None:
        """Stops the button's spinner. Telegram gives up on it after a while anyway."""
        if incoming.press:
            text = to_plain(toast)[:_TOAST_LENGTH] or None
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(
                    self._bot.answer_callback_query(
                        incoming.press, text, bool(text) and not opens, opens or None
                    ),
                    3,
                )

    async def _has_data(self, user_id: int) -> bool:
        return bool(
            await classes.joined_by(self._database, user_id)
            or await datasets.of_chat(self._database, user_id)
        )

    async def _let_the_answer_go(self, chat_id: int) -> None:
        """A chart is drawn in a thread that would slow the sending of the words before it."""
        deadline = time.monotonic() + _HEAD_START_SECONDS
        await asyncio.sleep(0.005)
        while self._sender.lanes.is_active(chat_id) and time.monotonic() < deadline:
            await asyncio.sleep(0.005)


class _Notice:
    """Progress: in private a message that is taken away again, in a group only 'typing…'."""

    def __init__(self, bot: Bot, incoming: Incoming) -> None:
        self._bot, self._incoming = bot, incoming
        self._message_id: int | None = None

    async def show(self, text: str) -> None:
        chat_id = self._incoming.chat_id
        with suppress(TelegramError):
            if self._incoming.in_group:
                await self._bot.send_chat_action(chat_id, "typing", self._incoming.thread_id)
            elif self._message_id:
                await self._bot.edit_message_text(text, chat_id, self._message_id)
            else:
                self._message_id = (
                    await self._bot.send_message(chat_id, text, disable_notification=True)
                ).message_id

    async def remove(self) -> None:
        if self._message_id:
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(self._bot.delete_message(self._incoming.chat_id, self._message_id), 1)
