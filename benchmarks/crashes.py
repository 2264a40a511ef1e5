"""The long run of the crash test."""

import asyncio
import time
from dataclasses import astuple, fields
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import heading, judged, line, seconds
from benchmarks.rig import ledger, rig
from tests.crashes import Outcome, run_with_kills
from tests.standin import Telegram


async def run(_):
    heading(
        "50 kills over 2,000 messages and 10 imports",
        *(each.name.replace("_", " ") for each in fields(Outcome)),
    )
    telegram = await Telegram(checked=False).start()
    with TemporaryDirectory() as folder:
        found = await run_with_kills(
            telegram,
            f"sqlite:///{folder}/timbang.db",
            Path(folder),
            messages=2000,
            kills=50,
            imports=10,
            seed=1,
        )
    await telegram.stop()
    rows, *faults, repeats = astuple(found)
    line(f"{rows:,}", *(judged(str(each), not each, "crashes") for each in faults), repeats)

    heading("SIGTERM during an export of 100,000 rows", "exit status", "time (5 s)")
    async with rig() as bot:
        person = bot.telegram.person()
        await bot.store(person, "leger.csv", ledger(100_000))
        person.write("/ekspor siswa")
        await asyncio.sleep(0.3)
        start = time.perf_counter()
        await bot.stop()
        took, status = time.perf_counter() - start, bot.process.returncode
        line(judged(str(status), not status, "SIGTERM"), judged(seconds(took), took < 5, "SIGTERM"))
