"""The `timbang` program, and the one place where the parts are wired together."""

import asyncio
import gc
import io
import logging
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

# BLAS threads only spin on arrays this small, and take the other chats' processor. Set before numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Collecting less often shortens the imports below, and the pauses that large jobs cause.
gc.set_threshold(20_000, 20, 50)

import typer
from pydantic import ValidationError

from bot import first_start, logs, terminal
from bot.engine import operator_words
from bot.engine.services import Services
from bot.features import COMMANDS
from bot.settings import Settings
from storage import copies, database, erasure, room
from storage.failures import StorageFailure
from storage.work import Work

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@asynccontextmanager
async def _services(settings: Settings) -> AsyncIterator[Services]:
    async with database.opened(settings.database_url) as opened:
        services = Services(opened, COMMANDS, settings.timbang_quota)
        # A large job in a thread must hand the interpreter to other chats often.
        sys.setswitchinterval(0.0005)
        gc.freeze()
        yield services


@app.callback(invoke_without_command=True)
def run(context: typer.Context) -> None:
    """Runs the Telegram bot or, without TELEGRAM_BOT_TOKEN, the terminal chat."""
    try:
        settings = context.obj = Settings()
    except (OSError, UnicodeError):
        sys.exit(operator_words.UNREADABLE_SETTINGS)
    logs.set_up(settings.timbang_log)
    if context.invoked_subcommand:
        return
    if not settings.telegram_bot_token:
        print(operator_words.NO_TOKEN)
        settings = first_start.with_a_token(settings) if sys.stdin.isatty() else settings
    if not settings.telegram_bot_token:
        chat(context)
        return
    # The terminal should not pay for importing the Telegram library.
    from bot.telegram.server import serve

    async def serving() -> str | None:
        async with _services(settings) as services:
            return await serve(services, settings)

    if failure := asyncio.run(serving()):
        sys.exit(failure)


@app.command()
def chat(context: typer.Context) -> None:
    """The same commands in the terminal, on the same database."""

    async def chatting() -> None:
        async with _services(context.obj) as services:
            await terminal.chat(services)

    # asyncio.run would wait on Ctrl+C for the thread that reads the keyboard.
    asyncio.new_event_loop().run_until_complete(chatting())


@app.command()
def backup(context: typer.Context, path: Path) -> None:
    """Copies the SQLite database to PATH, also while the bot runs."""
    if not path.absolute().parent.is_dir():
        sys.exit(operator_words.NO_SUCH_FOLDER)
    copies.backup(context.obj.database_url, path)
    print(operator_words.backed_up(str(path)))


@app.command()
def move(
    context: typer.Context, url: Annotated[str, typer.Argument(help="An empty PostgreSQL database.")]
) -> None:
    """Copies the SQLite database into PostgreSQL. Stop the bot first."""
    print(operator_words.moved(asyncio.run(copies.move(context.obj.database_url, url))))


@app.command()
def usage(context: typer.Context) -> None:
    """How much room each chat takes, the largest first."""

    async def reading() -> list[room.Usage]:
        async with database.opened(context.obj.database_url, create=False) as opened:
            return await room.of_chats(opened)

    print(f"{'chat':>17} {'MB':>9} {'datasets':>8} {'rows':>9}  group")
    for each in asyncio.run(reading()):
        print(f"{each.chat_id:>17} {each.size / 10**6:>9.2f} {each.datasets:>8} {each.rows:>9}  {each.title}")


# A group's id starts with a minus, like an option.
@app.command(context_settings={"ignore_unknown_options": True})
def erase(
    context: typer.Context, chat: int, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Erases a chat's data for good, also while the bot runs. `timbang usage` lists the ids."""

    async def erasing() -> str | None:
        async with database.opened(context.obj.database_url, create=False) as opened:
            found = next((each for each in await room.of_chats(opened) if each.chat_id == chat), None)
            if found:
                if not yes:
                    typer.confirm(
                        operator_words.confirm_erasing(found.title or str(chat), found.rows), abort=True
                    )
                await erasure.erase_chat(opened, work := Work(), chat)
                await opened.commit(work)
            elif not await erasure.is_owed_a_scrub(opened, chat):
                return operator_words.NO_SUCH_CHAT
            try:
                await erasure.finish(opened)
            except StorageFailure:
                return operator_words.NOT_YET_WIPED
        print(operator_words.ERASED)
        return None

    sys.exit(asyncio.run(erasing()))


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    status: str | int | None = 0
    try:
        app()
    except SystemExit as stop:
        status = stop.code
    except ValidationError as error:
        status = operator_words.bad_setting(str(error.errors()[0]["loc"][0]).upper())
    except StorageFailure as failure:
        status = operator_words.storage(failure.cause.name)
    except Exception:
        log.exception("Stopped")
        status = operator_words.CRASHED
    if isinstance(status, str):
        print(status, file=sys.stderr)
    sys.stdout.flush()
    sys.stderr.flush()
    # All is committed by now. A thread that still computes for a cancelled job must not hold the exit up.
    os._exit(1 if isinstance(status, str) else status or 0)
