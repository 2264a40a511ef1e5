"""Fairness between chats, a class that writes all at once, and memory over time."""

import asyncio
import re
import time

import numpy as np

from benchmarks.report import heading, judged, line, seconds
from benchmarks.rig import loan_rows, rig
from tests.support import csv_bytes, until

_ADD = "/tambah_siswa Ani 80 70 65"


async def run(_):
    async with rig() as bot:
        await _fairness(bot)
        await _classroom(bot)
    async with rig() as bot:
        await _memory(bot)


async def meanwhile(bot, job):
    """Another chat's round trips while `job` runs."""
    other, times = bot.telegram.person(), []
    running = asyncio.create_task(job)
    while not running.done():
        times.append(await bot.ask(other, _ADD))
        await asyncio.sleep(0.02)
    await running
    return times


async def _fairness(bot):
    heading(
        "Another chat's round trip, meanwhile", "one chat is busy with", "messages", "p95 (250 ms)", "longest"
    )
    busy, book = bot.telegram.person(), csv_bytes(loan_rows(200_000, noise_columns=17))

    async def commands(*words):
        for each in words:
            busy.write(each)
        await bot.timed(busy, lambda: busy.write("/batal"))
        await until(lambda: "diisi" in busy.log[-1].text, 600)

    for name, job in (
        ("importing 200,000 × 23", lambda: bot.store(busy, "buku.csv", book)),
        (
            "`/nilai_kredit`, `/evaluasi` and `/ekspor` on them",
            lambda: commands("/nilai_kredit", "/evaluasi", "/ekspor pelanggan"),
        ),
        ("a stream of 3,000 commands", lambda: commands(*[_ADD] * 3000)),
    ):
        times = await meanwhile(bot, job())
        p95 = np.quantile(times, 0.95)
        line(name, len(times), judged(seconds(p95), p95 < 0.25, name), seconds(max(times)))


async def _classroom(bot):
    heading(
        "A class of 40, with flood control",
        "they write",
        "rows",
        "messages",
        "429s",
        "slowest acknowledgement (15 s)",
        "another chat's slowest (1 s)",
    )
    bot.telegram.flood_window = 60
    for name, gap in (("at once", 0), ("over a minute", 1.5)):
        people = [bot.telegram.person(f"Murid{number}") for number in range(40)]
        group, written = bot.telegram.group(people[:1], people), []

        def acknowledged(group=group):
            return {
                int(number): sent.at for sent in group.log for number in re.findall(r"Nama(\d+)x", sent.text)
            }

        async def write(people=people, group=group, written=written, gap=gap):
            for number, person in enumerate(people):
                written.append(time.perf_counter())
                person.write(f"/tambah_siswa Nama{number}x 80 70 65", group)
                await asyncio.sleep(gap)
            await until(lambda: len(acknowledged()) == 40, 120)

        other = max(await meanwhile(bot, write()))
        slowest, messages = max(at - written[number] for number, at in acknowledged().items()), len(group.log)
        _, listed = await bot.timed(
            group, lambda people=people, group=group: people[0].write("/siswa", group)
        )
        rows = listed.text.split()[0]
        line(
            name,
            judged(rows, rows == "40", name),
            messages,
            bot.telegram.floods,
            judged(seconds(slowest), slowest < 15, name),
            judged(seconds(other), other < 1, name),
        )


async def _memory(bot):
    heading(
        "Resident memory", "after 10,000 messages", "20,000", "30,000", "40,000", "50,000", "growth (10 MB)"
    )
    sizes = []
    for _ in range(5):
        for person in (bot.telegram.person() for _ in range(2000)):
            for words in (_ADD, _ADD, "/siswa", "/jurusan #1", "/riwayat"):
                person.write(words)
        await bot.settle()
        sizes.append(bot.megabytes("VmRSS"))
    growth = sizes[-1] - sizes[1]
    line(
        *(f"{size:.0f} MB" for size in sizes), judged(f"{growth:+.0f} MB from 20,000", growth < 10, "memory")
    )
