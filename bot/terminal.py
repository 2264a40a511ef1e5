"""The terminal edge: the same commands on the same database, with numbered buttons."""

import asyncio
import itertools
import logging
import re
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TextIO
from urllib.parse import unquote

from bot.engine import delivery_words
from bot.engine import operator_words as say
from bot.engine.dispatch import Answer, respond
from bot.engine.incoming import Incoming, Upload
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.importing import refusal_words
from bot.ui import Attachment, Button, Language, Refusal, speaking
from bot.ui.render import to_plain
from storage import erasure
from storage.failures import StorageFailure

log = logging.getLogger(__name__)
# Telegram's ids take 52 bits, so no chat there can be this one.
CHAT_ID = 2**53
# On Windows, Ctrl+D and Ctrl+Z may arrive as characters.
_LEAVING = ("keluar", "exit", "quit", "\x04", "\x1a")
_LONGEST_PATH = 1000
_DRAGGED = re.compile(r"""(& )?['"]?(~?/[^\s/]+/|[A-Za-z]:\\|\\\\|file://).*\.\w{3,4}['"]?""")


class Terminal:
    bot_name = "timbang"

    def __init__(self, services: Services, out: TextIO) -> None:
        self._services = services
        self._out = out
        self._buttons: list[Button] = []
        self._language: Language = "id"

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        return chat_id == user_id

    async def is_member(self, chat_id: int, user_id: int) -> bool:
        return chat_id == user_id

    async def is_gone(self, chat_id: int) -> bool:
        return False

    async def download(self, upload: Upload) -> bytes:
        try:
            return await asyncio.to_thread(Path(upload.handle).read_bytes)
        except OSError as error:
            raise Refusal(refusal_words.no_such_path(upload.handle)) from error

    def local_file(self, path: str) -> Upload:
        if not path:
            raise Refusal(say.upload_by_path())
        if file := _file_at(path):
            return Upload(str(file), file.name, file.stat().st_size)
        raise Refusal(refusal_words.no_such_path(path))

    async def send(self, line: str) -> None:
        is_dragged = _DRAGGED.fullmatch(line[:_LONGEST_PATH])
        incoming = Incoming(CHAT_ID, CHAT_ID, f"/impor {line}" if is_dragged else line, user_name="Terminal")
        numbered = {str(number): button for number, button in enumerate(self._buttons, start=1)}
        if line in numbered:
            incoming = replace(incoming, text=numbered[line].data, press=line)
        answer = await self._answer(incoming)
        self._buttons = [button for row in answer.reply.buttons for button in row] if answer.reply else []
        self._show(answer)
        waiting = list(answer.follow_ups)
        while waiting:
            answer = await self._answer(
                Incoming(CHAT_ID, CHAT_ID, user_name="Terminal", follow_ups=(waiting.pop(0),))
            )
            self._show(answer, first_button=len(self._buttons) + 1)
            if answer.reply:
                self._buttons += [button for row in answer.reply.buttons for button in row]
                waiting[:0] = answer.follow_ups

    async def _answer(self, incoming: Incoming) -> Answer:
        async def show(text: str) -> None:
            print(text, file=sys.stderr, flush=True)

        try:
            async with Progress(show) as progress:
                answer = await respond(self._services, self, incoming, progress)
            if answer.erased:
                await erasure.finish(self._services.database)
        except StorageFailure as failure:
            with speaking(self._language):
                self._print(f"{delivery_words.not_saved()}\n{say.storage(failure.cause.name)}")
        except Exception:
            log.exception("A command failed")
            with speaking(self._language):
                self._print(delivery_words.apology())
        else:
            self._language = answer.language
            return answer
        return Answer()

    def _show(self, answer: Answer, first_button: int = 1) -> None:
        if answer.reply is None:
            return
        numbers = itertools.count(first_button)
        buttons = [
            "  ".join(f"[{next(numbers)}] {button.label}" for button in row) for row in answer.reply.buttons
        ]
        with speaking(answer.language):
            files = list(map(_save, answer.reply.attachments))
        self._print("\n".join(filter(None, [to_plain(answer.reply.text), *files, *buttons])))

    def _print(self, text: str) -> None:
        print(text, end="\n\n", file=self._out, flush=True)


def _file_at(path: str) -> Path | None:
    """A dragged path comes in quotes, after PowerShell's "&", with backslashes, or as an address."""
    bare = path.removeprefix("& ").strip("'\"")
    for each in (
        bare,
        re.sub(r"'(\\'')?'?", "'", bare),
        re.sub(r"\\(.)", r"\1", bare),
        unquote(bare.removeprefix("file://")),
    ):
        with suppress(OSError, RuntimeError, ValueError):
            if (file := Path(each).expanduser()).is_file():
                return file
    return None


def is_leaving(line: str) -> bool:
    return line.strip().lower().lstrip("/") in _LEAVING


def _save(attachment: Attachment) -> str:
    """Never over an existing file."""
    path = Path(attachment.name)
    for count in itertools.count(2):
        try:
            with path.open("xb") as file:
                file.write(attachment.content)
        except FileExistsError:
            path = path.with_stem(f"{Path(attachment.name).stem}-{count}")
        except OSError:
            break
        else:
            return say.file_saved(path.name)
    return say.file_not_saved(path.name)


async def chat(services: Services) -> None:
    """One message a line; a line that ends in a backslash goes on in the next."""
    terminal, typing = Terminal(services, sys.stdout), sys.stdin.isatty()
    await erasure.purge(services.database)
    if typing:
        print(say.TERMINAL_GREETING, end="\n\n")
    message = ""
    while True:
        print("> " * typing, end="", flush=True)
        line = await asyncio.to_thread(sys.stdin.readline)
        if not message and is_leaving(line):
            return
        message += line.rstrip().removesuffix("\\") + "\n"
        if not line.rstrip().endswith("\\"):
            if message.strip():
                await terminal.send(message.strip())
            message = ""
        if not line:
            return
