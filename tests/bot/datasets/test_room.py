"""Quotas, a disk that fills, and erasing what nobody else can reach."""

import asyncio
import io
import shutil
from functools import partial

import pytest
import xlsxwriter

from bot.importing import uploading
from bot.telegram import edge
from core.data import limits
from storage import reserve, room
from tests.harness import run_program
from tests.support import csv_bytes, until


def ledger(rows, name="S"):
    return csv_bytes(
        [["nama", "IPA", "IPS", "Bahasa"], *([f"{name}{at}x", at % 100, 2, 3] for at in range(rows))]
    )


async def test_storage_follows_the_filled_cells(bot, say):
    rows = ([*[""] * (at % 200), at, *[""] * (199 - at % 200)] for at in range(2000))
    await say.upload(
        "a.csv",
        csv_bytes(
            [
                ["nama", *(f"k{at}x" for at in range(199))],
                *([f"B{at}x", *row[1:]] for at, row in enumerate(rows)),
            ]
        ),
        caption="jenis=umum",
    )
    assert (await bot.sql("SELECT sum(length(content)) FROM uploads"))[0][0] < 250_000
    await say.press("Simpan")
    assert (await bot.sql("SELECT max(length(packed)) FROM rows"))[0][0] == 11
    stored = {row["nama"]: row for row in await say.exported("umum")}
    assert {name: cell for name, cell in stored["B205x"].items() if cell and name[0] == "k"} == {"k4x": "205"}


async def test_a_quota_counts_previews_history_and_every_chat_and_erasing_frees_it(bot):
    await bot.restart(timbang_quota=1)
    say = bot.talk()
    group = bot.talk(say.person, bot.telegram.group([say.person]))
    assert "Tersimpan" in await say.store("a.csv", ledger(4000))
    used = await room.used_by(bot.database, say.person.id)
    await say.upload("b.csv", ledger(3000, "T"))
    assert await room.used_by(bot.database, say.person.id) > used + 50_000
    await say("/batal")
    await say("/urungkan")
    assert await room.used_by(bot.database, say.person.id) >= used
    await group.upload("b.csv", ledger(5000), reply_to=(await group("/impor"))[0])
    preview = group.last
    await group.press("Simpan")
    assert "dari 1 MB" in group.last.text + say.person.toasts[-1]
    assert "Tersimpan" in await bot.talk().store("a.csv", ledger(4000))
    await say("/hapus_data")
    await say.press("Ya")
    assert "Tersimpan" in await group.press("Simpan", preview)


async def test_the_example_counts_towards_the_limit_of_datasets(say, monkeypatch):
    monkeypatch.setattr(limits, "DATASETS", 3)
    for name in "ab":
        await say(f"/dataset baru umum {name}")
    await say("/contoh")
    assert "contoh" not in await say("/dataset")


async def test_a_nearly_full_disk_stops_growth_and_nothing_else(only_sqlite, say, monkeypatch):
    await say("/contoh")
    full = shutil.disk_usage(".")._replace(free=reserve.BYTES)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    assert "hampir penuh" in await say("/tambah_siswa Ani 80 70 65")
    assert "hampir penuh" in await say.upload("a.csv", ledger(5))
    assert "20 siswa" in await say("/siswa")
    assert "Siswa A" in await say("/hapus siswa #1")
    await say("/hapus_data")
    assert "dihapus" in await say.press("Ya")


async def test_erasing_nothing_costs_nothing(bot, say, monkeypatch):
    monkeypatch.setattr(bot.database, "scrub", None)
    assert (await say("/hapus_data")).labels == []


async def test_a_cancelled_preview_can_be_wiped(only_sqlite, bot, say):
    await say.upload("a.csv", ledger(300, "Rahasia"))
    await say("/batal")
    await say("/hapus_data")
    await say.press("Ya")
    assert not any(b"Rahasia" in each.read_bytes() for each in bot.database.file.parent.glob("timbang.db*"))
    assert (await say("/hapus_data")).labels == []


async def test_a_long_erasure_says_that_it_is_at_work(bot, say, monkeypatch):
    await say("/contoh")
    await say("/hapus_data")
    monkeypatch.setattr(bot.database, "scrub", lambda: asyncio.sleep(1.7))
    await say.press("Ya")
    assert [each.text[0] == "⏳" for each in say.person.log[-2:]] == [True, False]


async def test_the_last_known_admins_can_erase_a_group_that_the_bot_has_left(troubled_bot, monkeypatch):
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    bot = troubled_bot
    first, second, demoted, member = (bot.telegram.person() for _ in range(4))
    group = bot.telegram.group([first, second, demoted], [member])
    await bot.talk(first, group)("/contoh")
    group.admins.remove(demoted)
    await bot.talk(first, group)("/siswa")
    assert "Ya" not in str((await bot.talk(second)(f"/hapus_data grup {group.id}")).labels)
    group.closed = True
    for person in (demoted, member):
        assert not (await bot.talk(person)(f"/hapus_data grup {group.id}")).labels
    say = bot.talk(second)
    await say("/hapus_data")
    await say.press("Kelas X")
    assert "dihapus" in await say.press("Ya")
    assert [await bot.sql(f"SELECT * FROM {each}") for each in ("datasets", "rows", "admins")] == [[], [], []]


async def test_the_operator_sees_the_room_used_and_erases_a_chat(bot, say, url, tmp_path):
    group = bot.telegram.group([say.person])
    await bot.talk(say.person, group)("/contoh")
    await say.store("a.csv", ledger(3000))
    lines = (await run_program(tmp_path, "usage", database_url=url))[1].splitlines()
    assert [(each.split()[0], each.split()[3]) for each in lines[1:]] == [
        (str(say.person.id), "3000"),
        (str(group.id), "30"),
    ]
    assert (await run_program(tmp_path, "erase", str(group.id), typed="n\n", database_url=url))[0] == 1
    assert (await run_program(tmp_path, "erase", str(group.id), typed="y\n", database_url=url))[0] == 0
    assert (await bot.sql("SELECT count(*) FROM rows"))[0][0] == 3000
    assert (await run_program(tmp_path, "erase", str(group.id), "--yes", database_url=url))[0] == 1


async def test_a_small_upload_does_not_queue_behind_large_ones(bot, monkeypatch):
    opening, go_on = uploading.open_file, asyncio.Event()

    async def held(fetch):
        if len(await fetch()) > 1000:
            await go_on.wait()
        return await opening(partial(asyncio.sleep, 0, ledger(3)))

    monkeypatch.setattr(uploading, "open_file", held)
    for _ in range(5):
        bot.telegram.person().send_file("besar.csv", ledger(20_000))
    (small := bot.telegram.person()).send_file("kecil.csv", ledger(3))
    await until(lambda: any("3 siswa" in each.text for each in small.log))
    go_on.set()
    await bot.settle()


@pytest.mark.parametrize("far", ["XFD1048576", "ZZ1048576"])
async def test_a_stray_far_cell_gets_the_advice_for_it(say, far):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["nama", "IPA"])
        sheet.write(far, "x")
    assert "Ctrl+End" in await say.upload("a.xlsx", file.getvalue())
