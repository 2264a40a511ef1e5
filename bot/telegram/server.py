"""Runs the Telegram edge until it is told to stop, or cannot go on."""

import asyncio
import logging
import signal
import time
from contextlib import suppress

from telegram import Bot

from bot.engine import operator_words as say
from bot.engine.services import Services
from bot.settings import Settings
from bot.telegram.allowed import Allowed
from bot.telegram.edge import TelegramEdge
from bot.telegram.patience import Fatal, Patience
from bot.telegram.polling import poll
from bot.telegram.profile import introduce
from bot.telegram.receiver import Receiver
from bot.telegram.sender import Sender
from bot.telegram.transport import make_bot
from bot.telegram.worker import Worker
from storage import erasure, inbox, outbox
from storage.failures import Cause, StorageFailure

log = logging.getLogger(__name__)
_SWEEP_SECONDS = 1.0
_PURGE_SECONDS = 600
# Together well within the five seconds that a stop may take.
_WORK_GRACE, _SEND_GRACE = 1.5, 1.0


async def serve(services: Services, settings: Settings) -> str | None:
    """Returns None after SIGTERM or Ctrl+C, and otherwise the line to exit with."""
    running = asyncio.create_task(run(services, settings))
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(
            number, lambda *_: loop.call_soon_threadsafe(running.cancel) if not running.cancelling() else None
        )
    try:
        await running
    except Fatal as fatal:
        return str(fatal)
    except asyncio.CancelledError:
        log.info("Stopped")
    return None


async def run(services: Services, settings: Settings) -> None:
    bot, transport = make_bot(settings)
    try:
        await _Server(bot, services, settings).run()
    finally:
        await transport.shutdown()


async def name_of_bot(settings: Settings) -> str:
    """Raises `Fatal` if Telegram refuses the token, or cannot be reached at once."""
    bot, transport = make_bot(settings)
    try:
        await Patience(0).insist(bot.initialize)
        return bot.username
    finally:
        await transport.shutdown()


class _Server:
    def __init__(self, bot: Bot, services: Services, settings: Settings) -> None:
        self._bot, self._services, self._settings = bot, services, settings
        self._database = services.database
        edge = TelegramEdge(bot, self._database)
        self._sender = Sender(bot, edge, self._database)
        self._worker = Worker(
            bot, edge, services, self._sender, Allowed(settings.timbang_allowed, edge, self._database)
        )
        self._receiver = Receiver(bot, self._database, self._worker, self._sender)
        self._telegram, self._storage = (
            Patience(settings.timbang_patience),
            Patience(settings.timbang_patience),
        )

    async def run(self) -> None:
        await self._telegram.insist(self._bot.initialize)
        log.info("Started as @%s", self._bot.username)
        sending = asyncio.create_task(self._sender.lanes.run())
        taking = [
            asyncio.create_task(job) for job in (self._worker.lanes.run(), self._receive(), self._sweep())
        ]
        menu = asyncio.create_task(introduce(self._bot, self._services.commands))
        try:
            # None of them ever returns, so this ends with the first failure.
            await asyncio.gather(asyncio.shield(sending), *taking)
        finally:
            for task in (*taking, menu):
                task.cancel()
            await asyncio.wait(taking, timeout=1)
            await self._worker.lanes.finish(_WORK_GRACE)
            # Lets the last answers be picked up.
            await asyncio.sleep(0.05)
            sending.cancel()
            await self._sender.lanes.finish(_SEND_GRACE)

    async def _receive(self) -> None:
        if not self._settings.telegram_webhook_url:
            await poll(
                self._bot, self._database, self._receiver, self._telegram, say.storage(Cause.UNREACHABLE.name)
            )
            return
        # Polling should not pay for importing a web server.
        from bot.telegram.webhook import listen

        await listen(
            self._bot,
            self._settings,
            self._receiver,
            self._telegram,
            lambda: not (self._telegram.troubled or self._storage.troubled),
        )

    async def _sweep(self) -> None:
        """Finds what a restart or another process has left waiting, and forgets what is old."""
        purged = -float(_PURGE_SECONDS)
        while True:
            try:
                waiting = await inbox.counts(self._database)
                self._worker.lanes.wake(waiting)
                self._sender.lanes.wake(await outbox.chats_waiting(self._database))
            except StorageFailure as failure:
                await self._storage.endure(say.storage(failure.cause.name))
                continue
            self._storage.relieved()
            self._receiver.waiting = sum(waiting.values())
            self._services.cache.expire()
            await asyncio.sleep(_SWEEP_SECONDS)
            if time.monotonic() > purged + _PURGE_SECONDS:
                purged = time.monotonic()
                with suppress(StorageFailure):
                    await erasure.purge(self._database)
