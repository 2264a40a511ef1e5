"""Telegram's and the disk's bad days, and handlers that fail."""

import asyncio
import logging
import time
from dataclasses import replace

import pytest
from sqlalchemy import event

from bot.engine import cache
from bot.logs import Discreet
from bot.telegram import receiver
from bot.telegram.patience import Fatal
from core.majors.ledger import PupilSchema
from storage.datasets import Dataset, revealed
from storage.proof import CHECKED
from tests.harness import Bot
from tests.standin import Fault, Telegram
from tests.support import csv_bytes, free_port, until


@pytest.fixture
def say(troubled_bot):
    return troubled_bot.talk()


async def last_words(bot):
    with pytest.raises(Fatal) as fatal:
        await asyncio.wait_for(bot.running, 30)
    assert "\n" not in str(fatal.value)
    return str(fatal.value)


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
@pytest.mark.parametrize(
    "trouble",
    [{"status": 502}, {"status": 429, "retry_after": 1}, {"cut": "before"}, {"cut": "after"}],
    ids=str,
)
async def test_trouble_passes_and_the_row_is_stored_once(say, telegram, method, trouble):
    await say("/start")
    telegram.faults.append(fault := Fault(method, **trouble))
    assert "Ani" in await say("/tambah_siswa Ani 80 70 65")
    assert fault.times <= 0
    assert len(await say.exported("siswa")) == 1


async def test_a_file_is_fetched_again_and_an_expired_one_is_named(say, telegram):
    telegram.faults.append(Fault("getFile", status=500))
    assert "1 siswa" in await say.upload("a.csv", b"nama,IPA,IPS\nAni,1,2\n")
    telegram.faults.append(Fault("getFile", status=400))
    assert "Kirim ulang" in await say.upload("a.csv", b"nama,IPA,IPS\nAni,1,2\n")


async def test_unreachable_at_start_is_waited_out(url):
    telegram = await Telegram().start()
    await telegram.stop()
    bot = await Bot(telegram, url).start()
    await asyncio.sleep(0.3)
    await telegram.start(telegram.port)
    assert "Timbang" in await bot.talk()("/start")
    await until(lambda: len(telegram.descriptions) == 4)
    assert "nilai_kredit" in telegram.menus["default", ""]
    assert "credit" in telegram.menus["default", "en"]
    await bot.stop()
    await telegram.stop()


@pytest.mark.parametrize(
    ("status", "words"), [(401, "BotFather"), (409, "Another instance"), (502, "out of reach")]
)
async def test_it_never_stays_up_while_deaf(troubled_bot, telegram, status, words):
    await troubled_bot.restart(timbang_patience=0.3 if status == 502 else 60)
    await troubled_bot.talk()("/start")
    telegram.faults.append(Fault("getUpdates", times=float("inf"), status=status))
    assert words in await last_words(troubled_bot)


async def test_unknown_broken_repeated_and_lower_updates(say, telegram):
    telegram.push({"teleportation": {"to": "mars"}}, known=False)
    telegram.push({"message": {"text": "no chat"}}, known=False)
    say.person.write("/tambah_siswa Ani 80 70 65")
    repeat = telegram.updates[-1]
    await say("/start")
    telegram.updates.append(repeat)
    polls = telegram.calls["getUpdates"]
    await until(lambda: telegram.calls["getUpdates"] > polls + 1 and not telegram.updates)
    telegram.update_id = 5
    await until(lambda: telegram.calls["getUpdates"] > polls + 3)
    assert "total 2" in await say("/tambah_siswa Budi 80 70 65")


async def test_a_blocked_bot_and_a_deleted_message_block_nothing(say):
    say.chat.closed = True
    assert not await say("/tambah_siswa Ani 80 70 65")
    say.chat.closed = False
    await say("/langkah jurusan")
    say.chat.shown.clear()
    assert "Perjalanan 1" in await say.press("▶")


async def test_a_failing_handler_apologises_stores_nothing_and_blocks_nothing(say, troubled_bot):
    command = troubled_bot.services.named["tambah_siswa"]

    async def failing(context, call):
        await command.run(context, call)
        raise KeyError("Rahasia")

    troubled_bot.services.named["tambah_siswa"] = replace(command, run=failing)
    reply = await say("/tambah_siswa Ani 80 70 65")
    assert (len(reply), "Maaf" in reply, "Rahasia" in reply) == (1, True, False)
    assert "belum berisi" in await say("/siswa")


def on_every_write(bot, pragma):
    """Makes SQLite itself refuse, as it does on a full or read-only disk. Returns what lifts that."""
    setting = [pragma]

    @event.listens_for(bot.database.writer.sync_engine, "checkout")
    def apply(connection, *_):
        connection.cursor().execute(f"PRAGMA {setting[0]}")

    return lambda lifted: setting.__setitem__(0, lifted)


async def test_a_read_only_disk_gives_an_honest_not_saved(only_sqlite, say, troubled_bot):
    await say("/tambah_siswa Ani 80 70 65")
    lift = on_every_write(troubled_bot, "query_only = 1")
    assert "Tidak tersimpan" in await say("/tambah_siswa Budi 80 70 65")
    lift("query_only = 0")
    assert [row["nama"] for row in await say.exported("siswa")] == ["Ani"]


async def test_what_was_called_not_saved_is_never_stored_later(only_sqlite, say, troubled_bot, telegram):
    await say("/start")
    other = telegram.person()
    lift = on_every_write(troubled_bot, "query_only = 1")

    def after_the_first_notice(_):
        telegram.on_sent = lambda _: None
        telegram.faults.append(Fault("sendMessage", status=502))
        lift("query_only = 0")

    telegram.on_sent = after_the_first_notice
    for person in (say.person, other):
        person.write("/tambah_siswa Ani 80 70 65")
    await troubled_bot.settle()
    assert sorted(person.log[-1].text[:1] for person in (say.person, other)) == ["⚠", "✅"]
    assert len(await troubled_bot.sql("SELECT * FROM rows")) == 1


async def test_a_file_too_large_to_send_does_not_silence_its_chat(say, telegram):
    await say("/contoh")
    telegram.faults.append(Fault("sendDocument", times=float("inf"), status=413))
    assert "menolak jawaban" in await say("/ekspor siswa csv")


async def test_a_webhook_that_telegram_cannot_reach_ends_the_bot(troubled_bot, telegram):
    await troubled_bot.restart(
        telegram_webhook_url="https://bot.example.org/x", port=free_port(), timbang_patience=0.2
    )
    telegram.webhook_trouble = {"pending_update_count": 3, "last_error_date": int(time.time())}
    assert "cannot reach" in await last_words(troubled_bot)


async def test_a_disk_that_fills_during_an_import_stores_none_of_it(only_sqlite, say, troubled_bot):
    await say("/tambah_siswa Ani 80 70 65")
    await say.upload(
        "a.csv", csv_bytes([["nama", "IPA", "IPS", "Bahasa"], *([f"S{n}", 1, 2, 3] for n in range(9000))])
    )
    pages = (await troubled_bot.sql("PRAGMA page_count"))[0][0]
    lift = on_every_write(troubled_bot, f"max_page_count = {pages + 60}")
    preview = say.last
    assert "Tidak tersimpan" in await say.press("Simpan")
    assert len(await troubled_bot.sql("SELECT * FROM rows")) == 1
    lift("max_page_count = 1000000")
    assert len(await say.exported("siswa")) == 1
    assert "9.001 baris" in await say.press("Simpan", preview)


async def test_nothing_that_was_said_stays_in_the_queues(say, troubled_bot):
    await say("/tambah_siswa Ani 80 70 65")
    assert await troubled_bot.sql("SELECT chat_id, payload FROM inbox") == [(None, None)]
    assert not await troubled_bot.sql("SELECT * FROM outbox")


async def test_only_the_allowed_and_their_groups_members_get_in(troubled_bot, telegram):
    listed, member, stranger = (telegram.person() for _ in range(3))
    group, other = telegram.group([member], supergroup=False), telegram.group([stranger])
    await troubled_bot.restart(timbang_allowed=f"{listed.id}, {group.id}")
    for person, chat, welcome in (
        (listed, None, True),
        (member, None, True),
        (member, group, True),
        (stranger, None, False),
        (stranger, other, False),
    ):
        assert ("ersimpan" in await troubled_bot.talk(person, chat)("/tambah_siswa Ani 1 2 3")) == welcome
    assert "Ani" in await troubled_bot.talk(member, group.become_supergroup())("/siswa")


async def test_a_long_job_shows_progress_and_holds_no_other_chat_up(say, troubled_bot):
    release, command = asyncio.Event(), troubled_bot.services.named["siswa"]

    async def slow(context, call):
        await release.wait()
        return await command.run(context, call)

    troubled_bot.services.named["siswa"] = replace(command, run=slow)
    say.person.write("/siswa")
    say.person.write("/tambah_siswa Ani 1 2 3")
    other = troubled_bot.telegram.person()
    other.write("/start")
    await until(lambda: other.log and say.chat.log)
    assert [sent.text[0] for sent in say.chat.log] == ["⏳"]
    release.set()
    await troubled_bot.settle()
    assert [sent.text[:7] for sent in say.chat.shown.values()] == ["Dataset", "✅ 1 sis"]


async def test_a_full_inbox_leaves_new_updates_with_telegram(say, troubled_bot, monkeypatch):
    await say("/start")
    monkeypatch.setattr(receiver, "MOST_WAITING", 0)
    polls = troubled_bot.telegram.calls["getUpdates"]
    say.person.write("/tambah_siswa Ani 1 2 3")
    await until(lambda: troubled_bot.telegram.calls["getUpdates"] > polls + 1)
    assert len(troubled_bot.telegram.updates) == 1
    monkeypatch.setattr(receiver, "MOST_WAITING", 10)
    assert len(await say.exported("siswa")) == 1


def test_the_cache_is_bounded():
    kept, last = cache.Cache(), revealed(Dataset(1, "x", PupilSchema(), 999), CHECKED)
    for dataset in range(1000):
        kept.put(dataset, "model", 1, "value", 1)
    assert (len(kept), kept.get(last, "model", 1), kept.get(last, "model", 2)) == (
        cache.MOST_ENTRIES,
        "value",
        None,
    )
    kept.put(0, "table", 1, "value", cache.MOST_BYTES)
    assert len(kept) == 1


def test_logs_drop_what_exceptions_and_libraries_say():
    error = ValueError("Rahasia")
    records = [
        logging.makeLogRecord({"name": "aiosqlite", "msg": "Rahasia %s", "args": (1,)}),
        logging.makeLogRecord({"name": "bot.x", "msg": "Failed", "exc_info": (ValueError, error, None)}),
    ]
    written = " ".join(map(Discreet().format, records))
    assert ("Rahasia" in written, "Failed (ValueError" in written) == (False, True)
