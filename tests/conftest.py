import asyncio
import logging
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import create_async_engine

from bot.telegram import pacing
from storage import database as databases
from storage import reserve
from tests.harness import Bot
from tests.standin import Telegram

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The address of a PostgreSQL server to run the storage and conversation tests on, in place of SQLite.
POSTGRES = os.environ.get("TEST_POSTGRES_URL")


@pytest.fixture(autouse=True)
def small_reserve(monkeypatch):
    monkeypatch.setattr(reserve, "BYTES", 4096)


@pytest.fixture
async def postgres_url():
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    name, server = (
        f"timbang_{secrets.token_hex(6)}",
        create_async_engine(POSTGRES, isolation_level="AUTOCOMMIT"),
    )
    async with server.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        # As a provider would give it.
        given = make_url(POSTGRES).set(
            "postgres", database=name, query={"sslmode": "prefer", "channel_binding": "prefer"}
        )
        yield given.render_as_string(hide_password=False)
        await connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await server.dispose()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path / 'timbang.db'}"


@pytest.fixture
def url(request):
    return request.getfixturevalue("postgres_url" if POSTGRES else "sqlite_url")


@pytest.fixture
def only_sqlite():
    if POSTGRES:
        pytest.skip("this is about SQLite's file")


@pytest.fixture
async def database(url):
    async with databases.opened(url) as opened:
        yield opened


@pytest.fixture
async def telegram():
    stand_in = await Telegram().start()
    yield stand_in
    await stand_in.stop()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than migrating a new one for every test."""
    file = tmp_path_factory.mktemp("empty") / "timbang.db"

    async def create():
        async with databases.opened(f"sqlite:///{file}"):
            pass

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, create()).result()
    return file


@pytest.fixture
async def troubled_bot(telegram, url, monkeypatch, empty_database, tmp_path):
    """A bot in a test that causes errors on purpose."""
    if not POSTGRES and not (tmp_path / empty_database.name).exists():
        shutil.copy(empty_database, tmp_path)
    monkeypatch.setattr(pacing, "WINDOW_SECONDS", 0.01)
    running = await Bot(telegram, url).start()
    yield running
    await running.stop()


@pytest.fixture
async def bot(troubled_bot, caplog):
    """A bot that must neither log an error nor send Telegram anything that it refuses."""
    yield troubled_bot
    errors = [
        logging.Formatter().format(record)
        for record in caplog.get_records("call")
        if record.levelno >= logging.ERROR
    ]
    assert not errors, errors[0][-600:]
    assert not [
        each
        for each in troubled_bot.telegram.refused
        if "not modified" not in each and "upgraded" not in each
    ]


@pytest.fixture
def say(bot):
    """One person's private chat."""
    return bot.talk()
