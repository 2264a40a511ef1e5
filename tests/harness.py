"""The real bot against the stand-in, and a way to talk to it and read what comes back."""

import asyncio
import contextlib
import os
import sys

from sqlalchemy import text

from bot.engine.services import Services
from bot.features import COMMANDS
from bot.settings import Settings
from bot.telegram import server
from storage import database, inbox, outbox
from tests.standin import TOKEN
from tests.support import ROOT, csv_rows, until


class Replies(list):
    """The messages that one action brought."""

    @property
    def text(self):
        return "\n".join(sent.text for sent in self)

    @property
    def file(self):
        return next(sent for sent in reversed(self) if sent.file_name)

    @property
    def labels(self):
        return [label for sent in self for label in sent.buttons]

    def with_button(self, label):
        found = [sent for sent in self if sent.button(label)]
        assert found, f"no button {label!r} in {self.labels} under {self.text!r}"
        return found[-1]

    def link(self, label=""):
        url = next(
            button["url"]
            for sent in self
            for name, button in sent.buttons.items()
            if label in name and "url" in button
        )
        return f"/start {url.partition('start=')[2]}"

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return repr(self.text)


class Bot:
    """The bot inside the test's own process."""

    def __init__(self, telegram, url):
        self.telegram, self.url = telegram, url
        self.running = None

    async def start(self, **settings):
        self._stack = contextlib.AsyncExitStack()
        self.database = await self._stack.enter_async_context(database.opened(self.url))
        chosen = Settings(
            _env_file=None, telegram_bot_token=TOKEN, telegram_api_url=self.telegram.url, **settings
        )
        self.services = Services(self.database, COMMANDS, chosen.timbang_quota)
        self.running = asyncio.create_task(server.run(self.services, chosen))
        return self

    async def stop(self):
        self.running.cancel()
        await asyncio.wait([self.running])
        await self._stack.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def sql(self, statement):
        return await self.database.read(text(statement))

    async def settle(self):
        async def idle():
            assert not self.running.done(), self.running.exception()
            return await is_idle(self.telegram, self.database)

        await until(idle, 60)

    def talk(self, person=None, where=None):
        return Talk(self, person or self.telegram.person(), where)


async def is_idle(telegram, opened):
    return not telegram.updates and not await inbox.counts(opened) and not await outbox.chats_waiting(opened)


class Talk:
    """One person in one chat."""

    def __init__(self, bot, person, where):
        self.bot, self.person, self.chat = bot, person, where or person
        self.last = Replies()

    async def _after(self, action):
        seen = len(self.chat.log)
        action()
        await self.bot.settle()
        self.last = Replies(sent for sent in self.chat.log[seen:] if not sent.text.startswith("⏳"))
        return self.last

    async def __call__(self, words, **options):
        return await self._after(lambda: self.person.write(words, self.chat, **options))

    async def paste(self, words, **options):
        return await self._after(lambda: self.person.paste(words, self.chat, **options))

    async def upload(self, name, content, **options):
        return await self._after(lambda: self.person.send_file(name, content, self.chat, **options))

    async def press(self, label, replies=None):
        sent = (replies or self.last).with_button(label)
        return await self.forge(sent, sent.button(label)["callback_data"])

    async def forge(self, sent, data):
        answered = len(self.person.toasts)
        replies = await self._after(lambda: self.person.tap(sent, data))
        await until(lambda: len(self.person.toasts) > answered)
        return replies

    async def store(self, name, content):
        await self.upload(name, content)
        return await self.press("Simpan")

    async def exported(self, what):
        name, _, options = what.partition(" ")
        return csv_rows((await self(f"/ekspor {name} csv {options}")).file.content)


async def start_program(folder, *arguments, stdin=None, prefix=("-m", "bot"), **settings):
    """`timbang` as a process of its own, with its standard error in `folder`/log."""
    ours = ("TELEGRAM_", "TIMBANG_", "DATABASE_URL", "PORT")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    environment |= {"PYTHONPATH": str(ROOT)} | {name.upper(): str(value) for name, value in settings.items()}
    with (folder / "log").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            sys.executable,
            *prefix,
            *arguments,
            cwd=folder,
            env=environment,
            stdin=stdin or asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
        )


async def run_program(folder, *arguments, typed="", **settings):
    """Its exit status, output and standard error."""
    (folder / "log").unlink(missing_ok=True)
    process = await start_program(folder, *arguments, stdin=asyncio.subprocess.PIPE, **settings)
    output, _ = await asyncio.wait_for(process.communicate(typed.encode()), 60)
    return process.returncode, output.decode(), (folder / "log").read_text(encoding="utf-8")
