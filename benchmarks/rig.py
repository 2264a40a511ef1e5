"""A bot as a process of its own against the stand-in, and a stopwatch for its answers."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks import data, report
from storage import database
from tests.harness import is_idle, start_program
from tests.standin import TOKEN, Telegram
from tests.support import csv_bytes, until


class Rig:
    def __init__(self, telegram, folder):
        self.telegram, self.folder = telegram, folder
        self.url = f"sqlite:///{folder / 'timbang.db'}"
        self.process = None
        self._waiting = {}
        telegram.on_sent = self._heard

    async def start(self, module="bot", **settings):
        self.process = await start_program(
            self.folder,
            prefix=("-m", module),
            telegram_bot_token=TOKEN,
            telegram_api_url=self.telegram.url,
            **settings,
        )

    async def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
        await self.process.wait()

    def megabytes(self, field="VmHWM"):
        return report.megabytes(self.process.pid, field)

    async def timed(self, chat, action):
        """Seconds to the first message that is not a sign of progress, and that message."""
        answer = self._waiting[chat] = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        action()
        sent = await asyncio.wait_for(answer, 300)
        return sent.at - start, sent

    async def ask(self, person, words):
        return (await self.timed(person, lambda: person.write(words)))[0]

    async def store(self, person, name, content, caption=""):
        """Seconds from upload to stored."""
        reading, preview = await self.timed(person, lambda: person.send_file(name, content, caption=caption))
        saving, done = await self.timed(
            person, lambda: person.tap(preview, preview.button("Simpan")["callback_data"])
        )
        assert "Tersimpan" in done.text, done.text
        return reading + saving

    async def settle(self):
        async def idle():
            await asyncio.sleep(0.03)
            return await is_idle(self.telegram, opened)

        async with database.opened(self.url) as opened:
            await until(idle, 600)

    def _heard(self, sent):
        if sent.chat in self._waiting and not sent.text.startswith("⏳"):
            self._waiting.pop(sent.chat).set_result(sent)


@asynccontextmanager
async def rig(module="bot", **settings):
    telegram = await Telegram(checked=False).start()
    with tempfile.TemporaryDirectory() as folder:
        made = Rig(telegram, Path(folder))
        await made.start(module, **settings)
        try:
            await made.ask(telegram.person(), "/start")
            yield made
        finally:
            await made.stop()
            await telegram.stop()


def ledger(rows, seed=31):
    marks = data.made_up_marks(rows, seed=seed).astype(int).tolist()
    return csv_bytes(
        [["nama", "IPA", "IPS", "Bahasa"], *([f"Murid {at}x", *row] for at, row in enumerate(marks))]
    )


def loan_rows(rows, applicants=10, noise_columns=2, seed=32):
    columns, good = data.made_up_loans(rows, noise_columns=noise_columns, seed=seed)
    cells = [
        [
            "" if value != value else int(value) if isinstance(value, float) else value
            for value in each.tolist()
        ]
        for each in columns.values()
    ]
    outcomes = [""] * applicants + [("Ditolak", "Diterima")[each] for each in good[applicants:].tolist()]
    return [
        ["nama", *columns, "hasil"],
        *zip((f"N{at}" for at in range(rows)), *cells, outcomes, strict=True),
    ]
