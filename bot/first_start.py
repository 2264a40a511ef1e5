"""With no token, takes one from the keyboard, checks it with Telegram, and writes it to `.env`."""

import asyncio
import re
import sys
from pathlib import Path

from dotenv import set_key

from bot.engine import operator_words as say
from bot.settings import FILE, Settings
from bot.terminal import is_leaving

_TOKEN = re.compile(r"[0-9]{5,}:[\w-]{10,}", re.ASCII)


def with_a_token(settings: Settings) -> Settings:
    """As they were, if the user gives none."""
    from bot.telegram.patience import Fatal
    from bot.telegram.server import name_of_bot

    while typed := _typed():
        # People paste it with BotFather's words around it.
        if not (token := _TOKEN.search(typed)):
            print(say.NOT_A_TOKEN)
            continue
        given = settings.model_copy(update={"telegram_bot_token": token[0]})
        try:
            name = asyncio.run(name_of_bot(given))
        except Fatal as refusal:
            print(refusal)
            continue
        try:
            Path(FILE).touch(0o600)
            set_key(FILE, "TELEGRAM_BOT_TOKEN", token[0], quote_mode="never")
            Path(FILE).chmod(0o600)
        except OSError:
            sys.exit(say.UNWRITABLE_SETTINGS)
        print(say.token_saved(name), flush=True)
        return given
    return settings


def _typed() -> str:
    print(say.ASK_TOKEN, end="", flush=True)
    line = sys.stdin.readline()
    if not line or is_leaving(line):
        sys.exit(0)
    return line.strip()
