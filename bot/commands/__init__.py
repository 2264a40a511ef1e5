"""The command table. Each module here that has `COMMANDS` adds its own lines to it."""

import importlib
import pkgutil

from bot.engine.command import Command


def command_table() -> list[Command]:
    modules = [
        importlib.import_module(found.name) for found in pkgutil.iter_modules(__path__, f"{__name__}.")
    ]
    commands: list[Command] = [command for module in modules for command in getattr(module, "COMMANDS", ())]
    return sorted(commands, key=lambda command: (command.help().section.value, command.name != "start"))
