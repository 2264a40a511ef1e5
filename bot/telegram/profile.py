"""What Telegram shows of the bot before anyone writes to it: its description, and a menu for each role."""

import logging
from collections.abc import Awaitable, Sequence
from typing import Any, TypeVar, cast

from telegram import Bot, BotCommand, BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.engine import Rank
from bot.engine import welcome_words as say
from bot.engine.calls import Erase
from bot.engine.command import Command
from bot.ui import Language, pick, speaking

log = logging.getLogger(__name__)


async def introduce(bot: Bot, commands: Sequence[Command[Any]]) -> None:
    """In Indonesian for everyone, and in English for those whose Telegram is."""
    in_groups = [each for each in commands if not each.private]
    # The default menu is what private chats get.
    menus = [
        (None, commands),
        (
            BotCommandScopeAllGroupChats(),
            [each for each in in_groups if each.who < Rank.ADMIN and each.call is not Erase],
        ),
        (BotCommandScopeAllChatAdministrators(), in_groups),
    ]
    for language, code in (("id", None), ("en", "en")):
        with speaking(cast(Language, language)):
            for scope, shown in menus:
                menu = [BotCommand(pick(each.name, each.alias), each.help.summary()) for each in shown]
                await _tried(bot.set_my_commands(menu, scope, code))
            # What the operator has written with BotFather stays.
            if not ((long := await _tried(bot.get_my_description(code))) and long.description):
                await _tried(bot.set_my_description(say.description(), code))
            if not ((short := await _tried(bot.get_my_short_description(code))) and short.short_description):
                await _tried(bot.set_my_short_description(say.short_description(), code))


T = TypeVar("T")


async def _tried(call: Awaitable[T]) -> T | None:
    try:
        return await call
    except TelegramError as error:
        log.warning("The menu or description was not set: %s", type(error).__name__)
        return None
