"""The long run of the crash test."""

from dataclasses import astuple, fields
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import heading, judged, line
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
