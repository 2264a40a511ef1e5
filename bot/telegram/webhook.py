"""Webhook mode: Telegram posts updates to `TELEGRAM_WEBHOOK_URL`, and `/health` says whether all is well."""

import asyncio
import hmac
import logging
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.engine import operator_words as say
from bot.settings import Settings
from bot.telegram.patience import Fatal, Patience
from bot.telegram.receiver import Receiver
from bot.telegram.updates import WANTED

log = logging.getLogger(__name__)
CHECK_SECONDS = 60.0
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def listen(
    bot: Bot, settings: Settings, receiver: Receiver, patience: Patience, is_healthy: Callable[[], bool]
) -> None:
    url = settings.telegram_webhook_url or ""
    # Derived from the token, so that every process behind one address expects the same one.
    secret = hmac.new(bot.token.encode(), b"webhook", "sha256").hexdigest()

    async def update(request: web.Request) -> web.Response:
        if not hmac.compare_digest(
            request.headers.get(_SECRET_HEADER, "").encode(errors="replace"), secret.encode()
        ):
            return web.Response(status=403)
        try:
            body = await request.json()
        except ValueError:
            return web.Response(status=400)
        return web.Response(status=200 if await receiver.take([body]) else 503)

    async def health(_: web.Request) -> web.Response:
        return web.Response(text="ok") if is_healthy() else web.Response(status=503, text="unwell")

    async def register() -> None:
        try:
            await bot.set_webhook(url, secret_token=secret, allowed_updates=WANTED)
        except BadRequest as error:
            raise Fatal(say.WEBHOOK_REFUSED) from error

    app = web.Application()
    app.add_routes([web.get("/health", health), web.post(urlsplit(url).path or "/", update)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.timbang_host, settings.port).start()
        except OSError as error:
            raise Fatal(say.port_taken(settings.port)) from error
        await patience.insist(register)
        log.info("Listening on port %d", settings.port)
        await _watch(bot, url, receiver, patience)
    finally:
        await runner.cleanup()


async def _watch(bot: Bot, url: str, receiver: Receiver, patience: Patience) -> None:
    """A revoked token, another instance, or a proxy that is down would otherwise only mean silence."""
    well = time.time()
    while True:
        await asyncio.sleep(min(CHECK_SECONDS, patience.seconds))
        info = await patience.insist(bot.get_webhook_info)
        if info.url != url:
            raise Fatal(say.SECOND_INSTANCE)
        failed = info.last_error_date.timestamp() if info.pending_update_count and info.last_error_date else 0
        if failed <= receiver.last_heard:
            well = time.time()
        elif time.time() - well > patience.seconds:
            raise Fatal(say.WEBHOOK_UNREACHED)
