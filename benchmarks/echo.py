"""The yardstick: a bare python-telegram-bot echo that stores nothing."""

import os

from telegram.ext import Application, MessageHandler, filters


async def echo(update, _):
    await update.message.reply_text(update.message.text)


builder = (
    Application.builder()
    .token(os.environ["TELEGRAM_BOT_TOKEN"])
    .base_url(os.environ["TELEGRAM_API_URL"] + "/bot")
)
application = builder.concurrent_updates(int(os.environ.get("ECHO_AT_ONCE", "1"))).build()
application.add_handler(MessageHandler(filters.TEXT, echo))
application.run_polling()
