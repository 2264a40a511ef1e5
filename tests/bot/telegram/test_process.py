"""The real program: killed, stopped, backed up, behind a webhook, and beside a second one."""

import asyncio
import sqlite3
import time
from contextlib import closing

import aiohttp
import pytest

from bot.telegram.worker import MOST_ATTEMPTS
from core.data.schema import Kind
from storage import chats, database
from tests.crashes import run_with_kills
from tests.harness import is_idle, run_program, start_program
from tests.standin import TOKEN
from tests.support import FILES, free_port, until

# The real program, but one command takes the process down and another never ends.
WITH_BAD_COMMANDS = """
import os, time
from bot import cli
from bot.datasets.dataset_help import example
from bot.engine.command import Command
from bot.reading.call import Call

async def die(context, call):
    os._exit(9)

async def hang(context, call):
    await context.services.compute(0, lambda: time.sleep(600))

class Die(Call, name="die", alias="die"): ...
class Hang(Call, name="hang", alias="hang"): ...

cli.COMMANDS += [Command(Die, example, die), Command(Hang, example, hang)]
cli.main()
"""


@pytest.fixture
async def start(telegram, tmp_path, url):
    started = []

    async def one(**settings):
        chosen = {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": telegram.url,
            "database_url": url,
        } | settings
        started.append(await start_program(tmp_path, prefix=("-c", WITH_BAD_COMMANDS), **chosen))
        return started[-1]

    yield one
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.wait()


@pytest.mark.slow
async def test_every_message_takes_effect_once_across_kills(telegram, url, tmp_path):
    found = await run_with_kills(telegram, url, tmp_path, messages=240, kills=6, imports=2)
    assert (found.rows, found.lost, found.doubled, found.chats_out_of_order, found.unanswered) == (
        5240,
        0,
        0,
        0,
        0,
    )


async def test_several_processes_share_one_postgresql(telegram, postgres_url, tmp_path):
    found = await run_with_kills(
        telegram, postgres_url, tmp_path, messages=400, kills=4, imports=1, processes=3
    )
    assert (found.rows, found.lost, found.doubled, found.chats_out_of_order, found.unanswered) == (
        2900,
        0,
        0,
        0,
        0,
    )
    # Without locks, every process would send every reply.
    assert found.repeated_replies <= 40


@pytest.mark.slow
async def test_an_update_that_kills_the_process_is_set_aside(telegram, start):
    person, deaths = telegram.person(), 0
    person.write("/die")
    person.write("/tambah_siswa Ani 80 70 65")
    while len(person.log) < 2:
        process = await start()
        await until(lambda process=process: process.returncode is not None or len(person.log) == 2)
        deaths += process.returncode is not None
        assert deaths <= MOST_ATTEMPTS + 1
    assert ("Maaf" in person.log[0].text, "total 1" in person.log[1].text) == (True, True)


@pytest.mark.slow
async def test_an_update_is_not_blamed_for_a_process_that_something_else_keeps_killing(telegram, start):
    slow, other = telegram.person(), telegram.person()
    slow.write("/hang")
    for turn in range(1, MOST_ATTEMPTS + 4):
        other.write("/batal")
        process = await start()
        await until(lambda turn=turn: len({sent.id for sent in other.log}) >= turn and not telegram.updates)
        process.kill()
        await process.wait()
    assert not [sent for sent in slow.log if "Maaf" in sent.text]


async def test_sigterm_ends_it_cleanly_even_in_a_long_job(telegram, start, url):
    person = telegram.person()
    process = await start()
    person.write("/hang")
    await until(lambda: person.log)
    process.terminate()
    assert await asyncio.wait_for(process.wait(), 60) == 0
    async with database.opened(url) as opened:
        assert not await is_idle(telegram, opened)


async def test_logs_hold_no_token_name_or_mark_even_at_debug_level(telegram, start, tmp_path):
    person = telegram.person("Rahasia")
    process = await start(timbang_log="debug")
    for words in ("/tambah_siswa Rahasia😀 87,319 70 65", "/tambah_siswa Rahasia x", "/jurusan", "/rahasia"):
        person.write(words)
    person.send_file("Rahasia.csv", b"nama,IPA,IPS\nRahasia,87.319,1\n")
    await until(lambda: len(person.shown) >= 6)
    telegram.token = "revoked"
    assert await asyncio.wait_for(process.wait(), 60) == 1
    log = (tmp_path / "log").read_text(encoding="utf-8")
    assert "Running /jurusan" in log
    assert "BotFather" in log.splitlines()[-1]
    assert not [
        secret for secret in ("ahasia", "87.319", "87,319", TOKEN.split(":")[1], "Traceback") if secret in log
    ]


async def test_a_webhook_checks_its_secret_and_acknowledges_only_what_is_stored(
    only_sqlite, telegram, start, tmp_path
):
    port = free_port()
    process = await start(telegram_webhook_url=f"http://127.0.0.1:{port}/masuk", port=port)
    await until(lambda: telegram.webhook)
    person = telegram.person()
    person.write("/tambah_siswa Ani 80 70 65")
    update = telegram.updates[0]
    assert await telegram.post_updates(secret="guess") == [403]
    with closing(sqlite3.connect(tmp_path / "timbang.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        posting = asyncio.create_task(telegram.post_updates())
        assert not (await asyncio.wait([posting], timeout=0.3))[0]
    assert await posting == [200]
    process.kill()
    await process.wait()
    telegram.webhook = None
    await start(telegram_webhook_url=f"http://127.0.0.1:{port}/masuk", port=port)
    await until(lambda: telegram.webhook and person.log)
    telegram.updates.append(update)
    person.write("/tambah_siswa Budi 80 70 65")
    assert await telegram.post_updates() == [200, 200]
    await until(lambda: "Budi" in person.log[-1].text)
    assert "total 2" in person.log[-1].text
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/health") as health:
        assert (health.status, await health.text()) == (200, "ok")


async def test_a_backup_under_load_restores(only_sqlite, telegram, start, tmp_path, url):
    person = telegram.person()
    await start()
    deadline = time.monotonic() + 60
    person.write("/tambah_siswa Ani 80 70 65")
    # Each answer brings the next row, so the bot writes all through the backup.
    telegram.on_sent = lambda _: time.monotonic() < deadline and person.write("/tambah_siswa Ani 80 70 65")
    await until(lambda: len(person.log) > 5)
    confirmed = len(person.log)
    (tmp_path / "other").mkdir()
    assert (await run_program(tmp_path / "other", "backup", "timbang.db", database_url=url))[0] == 0
    assert len(person.log) > confirmed
    deadline = 0
    assert (
        "already holds data"
        in (await run_program(tmp_path / "other", "backup", "timbang.db", database_url=url))[2]
    )
    await until(lambda: not telegram.updates)

    with closing(sqlite3.connect(tmp_path / "other" / "timbang.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        ((counted, stored),) = copy.execute("SELECT row_count, (SELECT count(*) FROM rows) FROM datasets")
    assert confirmed <= counted == stored
    async with database.opened(f"sqlite:///{tmp_path / 'other' / 'timbang.db'}") as restored:
        assert (await chats.read(restored, person.id)).active[Kind.PUPILS].row_count == stored


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"database_url": "sqlite:///missing/timbang.db"}, "cannot be written"),
        ({"database_url": f"sqlite:///{FILES / 'expected.json'}"}, "not SQLite"),
        ({"database_url": "mysql://x/y"}, "DATABASE_URL must be"),
        ({"timbang_allowed": "everyone"}, "TIMBANG_ALLOWED is not valid"),
        ({"telegram_bot_token": "1:wrong"}, "BotFather"),
    ],
)
async def test_a_bad_setting_ends_it_with_one_plain_line(telegram, tmp_path, settings, words):
    status, _, errors = await run_program(tmp_path, telegram_api_url=telegram.url, **settings)
    assert (status, errors.count("\n"), words in errors) == (1, 1, True)
