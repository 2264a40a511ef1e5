"""From a message to its answer, beside a bare echo bot."""

import asyncio
import os
import time
from functools import partial
from statistics import median

from benchmarks import data, peers
from benchmarks.report import RUNS, heading, judged, line, measure, seconds
from benchmarks.rig import ledger, loan_rows, rig
from tests.support import csv_bytes, until

_ADD = "/tambah_siswa Ani Lestari 80 70,5 65"
_ROWS = 200_000


async def run(_):
    heading("Through the stand-in", "work", "Timbang", "yardstick", "ratio", "target")
    async with rig("benchmarks.echo") as echo, rig() as bot:
        ours, theirs = await _round_trips(bot, echo)
        _row("`/tambah_siswa`, durable, less two fsyncs", ours - 2 * _fsync(bot.folder), theirs, "echo", 4)
        ours, fresh = await _round_trips(bot, echo, new_chats=True)
        _row("a new chat's first `/tambah_siswa`", ours, fresh, "echo", 4)
        await _first_replies(bot, theirs)
        await _charts(bot)
        await _crowd(bot, echo)
        _row(
            "start to first answer",
            await _start(bot, "bot"),
            await _start(echo, "benchmarks.echo"),
            "echo",
            3.5,
        )
    await _large()


def _row(name, ours, theirs, yardstick, most):
    line(
        name,
        seconds(ours),
        f"{seconds(theirs)} ({yardstick})",
        judged(f"{ours / theirs:.2f}", ours <= most * theirs, name),
        f"≤ {most}",
    )


async def _round_trips(*rigs, new_chats=False):
    people, times = [each.telegram.person() for each in rigs], []
    for _ in range(300):
        people = [each.telegram.person() for each in rigs] if new_chats else people
        times.append([await each.ask(person, _ADD) for each, person in zip(rigs, people, strict=True)])
        # As a person would, it waits for the note on whom the new pupil has moved.
        await (asyncio.sleep(0.01) if new_chats else rigs[0].settle())
    return map(median, zip(*times, strict=True))


def _fsync(folder):
    with (folder / "probe").open("wb", buffering=0) as file:
        start = time.perf_counter()
        for _ in range(100):
            file.write(bytes(4096))
            os.fsync(file.fileno())
    return (time.perf_counter() - start) / 100


async def _first_replies(bot, echo):
    """Each time on a new dataset, so that no model is cached."""
    for name, command, content, most in (
        ("`/jurusan`, 36 pupils", "/jurusan", lambda seed: ledger(36, seed), 10),
        (
            "`/nilai_kredit`, 1,000 customers × 20",
            "/nilai_kredit",
            lambda seed: csv_bytes(loan_rows(1000, 5, 14, seed)),
            25,
        ),
    ):
        times = []
        for seed in range(2 * RUNS + 1):
            person = bot.telegram.person()
            await bot.store(person, "data.csv", content(seed))
            await bot.settle()
            times.append(await bot.ask(person, command))
            await bot.settle()
        _row(name, median(times), echo, "echo", most)


async def _charts(bot):
    for rows in (10_000, 100_000):
        times = []
        for seed in range(RUNS):
            person = bot.telegram.person()
            await bot.store(person, "data.csv", ledger(rows, seed))
            await bot.settle()
            first, text = await bot.timed(person, partial(person.write, "/jurusan"))
            await bot.settle()
            times.append(
                (
                    first + next(each.at for each in person.log if each.file_name.endswith(".png")) - text.at,
                    first,
                )
            )
        _row(
            f"`/jurusan`, {rows:,} pupils, to its chart",
            *map(median, zip(*times, strict=True)),
            "its text",
            3,
        )


async def _rate(each):
    people = [each.telegram.person() for _ in range(500)]
    start = time.perf_counter()
    for _ in range(4):
        for person in people:
            person.write(_ADD)
    await until(lambda: len(people[-1].log) == 4 and all(len(person.log) == 4 for person in people), 300)
    return (time.perf_counter() - start) / 2000


async def _crowd(bot, echo):
    """The echo gets whichever concurrency suits it best."""
    theirs = []
    for at_once in (1, 4, 16):
        await echo.stop()
        await echo.start("benchmarks.echo", echo_at_once=at_once)
        await echo.ask(echo.telegram.person(), "/start")
        theirs.append(median([await _rate(echo) for _ in range(RUNS)]))
    _row(
        "500 chats at once, time a message",
        median([await _rate(bot) for _ in range(RUNS)]),
        min(theirs),
        "echo",
        2,
    )


async def _start(each, module):
    times = []
    for _ in range(RUNS):
        await each.stop()
        answer = asyncio.create_task(each.ask(each.telegram.person(), "/start"))
        await each.start(module)
        times.append(await answer)
    return median(times)


async def _large():
    columns, good = data.made_up_loans(_ROWS, noise_columns=17, seed=32)
    fit = measure(partial(peers.stumps(_ROWS).fit, peers.frame(columns), good))
    shift = measure(partial(peers.mlpack_mean_shift, data.made_up_marks(100_000, seed=31), 5))
    async with rig() as bot:
        counsellor, lender, small = (bot.telegram.person() for _ in range(3))
        await bot.store(counsellor, "leger.csv", ledger(100_000))
        for person, rows in ((lender, _ROWS - 200), (small, 200)):
            await bot.store(person, "buku.csv", csv_bytes(loan_rows(rows, noise_columns=17)))
        for name, person, command, peer, timing in (
            (
                "`/jurusan`, 100,000 pupils (clusters from a sample of 3,000; mlpack clusters all)",
                counsellor,
                "/jurusan",
                "mlpack",
                shift,
            ),
            ("`/nilai_kredit`, 200,000 × 23", lender, "/nilai_kredit", "LightGBM", fit),
        ):
            times, peaks = [], []
            for _ in range(RUNS):
                await bot.stop()
                await bot.start()
                await bot.ask(person, "/start")
                times.append(await bot.ask(person, command))
                await bot.settle()
                peaks.append(bot.megabytes())
            _row(f"{name}, from the database", median(times), timing.median, peer, 1)
            line("its peak memory", judged(f"{max(peaks):.0f} MB", max(peaks) < 1000, name), "", "", "< 1 GB")
        values = "40 5jt 1jt 2jt 12 PNS" + " 50" * 17
        for name, command in (
            ("adding a row", f"/tambah_pelanggan Budi {values}"),
            ("listing a page", "/pelanggan @100"),
            ("scoring one applicant", "/nilai_kredit #3"),
        ):
            times = []
            for _ in range(21):
                for person in (lender, small):
                    times.append(await bot.ask(person, command))
                    await bot.settle()
            _row(f"{name}, 200,000 rows", median(times[::2]), median(times[1::2]), "200 rows", 2)
