"""From upload to stored, and how quickly a file that cannot be read is refused."""

import io
import sqlite3
from contextlib import closing
from statistics import median

import pandas as pd

from benchmarks.report import RUNS, heading, judged, line, measure, seconds
from benchmarks.rig import loan_rows, rig
from tests.support import xlsx_bytes
from tests.unreadable import UNREADABLE


async def run(_):
    heading(
        "A workbook from upload to stored",
        "rows × columns",
        "Timbang",
        "pandas with calamine, `to_sql`",
        "ratio (1 at 100,000)",
        "progress shown",
    )
    async with rig() as bot:
        for rows in (10_000, 100_000):
            content = xlsx_bytes(Buku=loan_rows(rows))

            def with_pandas(content=content):
                with closing(sqlite3.connect(bot.folder / "pandas.db")) as connection:
                    pd.read_excel(io.BytesIO(content), engine="calamine").to_sql(
                        "rows", connection, if_exists="replace"
                    )

            people = [bot.telegram.person() for _ in range(RUNS)]
            ours, theirs = (
                median([await bot.store(person, "buku.xlsx", content) for person in people]),
                measure(with_pandas),
            )
            shown = sum(any(sent.text.startswith("⏳") for sent in person.log) for person in people)
            ratio = f"{ours / theirs.median:.2f}"
            line(
                f"{rows:,} × 10",
                seconds(ours),
                theirs,
                judged(ratio, rows < 100_000 or ours <= theirs.median, "import"),
                f"{shown} of {RUNS}",
            )

        heading("Refusals", "the reply names", "time (5 s)")
        for cause, make in UNREADABLE.items():
            person, content = bot.telegram.person(), make()
            took, sent = await bot.timed(
                person, lambda person=person, content=content: person.send_file("a.xlsx", content)
            )
            line(cause, judged(seconds(took), took < 5 and cause in sent.text, f"refusal: {cause}"))
