"""A database that release 0.1.0 filled and left in the middle of things goes on as it was."""

import itertools
import json
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import MetaData

from bot.telegram import pacing
from storage import migrate, room
from storage.database import opened
from tests.harness import Bot
from tests.standin import world
from tests.support import FILES, csv_rows

# What that release answered about this database, and the buttons that it had sent.
SAID = json.loads((FILES / "format_0001_in_use.json").read_text(encoding="utf-8"))


async def copy_to_postgres(source, url, folder, monkeypatch):
    first = shutil.copytree(migrate.MIGRATIONS, folder / "first", ignore=shutil.ignore_patterns("000[2-9]*"))
    with monkeypatch.context() as patch:
        patch.setattr(migrate, "MIGRATIONS", first)
        async with opened(url) as database, database.writer.begin() as connection:
            await connection.run_sync((tables := MetaData()).reflect)
            for table in (each for each in tables.sorted_tables if each.name != "alembic_version"):
                for row in source.execute(f"SELECT * FROM {table.name}"):
                    values = {each.name: cell for each, cell in zip(table.c, row, strict=True)}
                    values.pop("id" if table.name in ("inbox", "outbox") else "", None)
                    await connection.execute(table.insert(), values)


@pytest.fixture
async def old(telegram, url, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "timbang.db", isolation_level=None)) as source:
        source.executescript((FILES / "format_0001_in_use.sql").read_text(encoding="utf-8"))
        # Or they would be purged as two days old.
        for table in ("forms", "inbox", "outbox"):
            source.execute(f"UPDATE {table} SET at = at + ? - (SELECT max(at) FROM {table})", [time.time()])
        source.execute("DELETE FROM inbox WHERE chat_id IS NULL")
        if not url.startswith("sqlite"):
            await copy_to_postgres(source, url, tmp_path, monkeypatch)
    monkeypatch.setattr(world, "_ids", itertools.count(min(SAID["people"].values())))
    monkeypatch.setattr(pacing, "WINDOW_SECONDS", 0.01)
    people = {name: telegram.person(name) for name in SAID["people"]}
    group = telegram.group([people["Guru"]], [people[name] for name in ("Ani", "Budi", "Citra")])
    for person in people.values():
        person.started = True
    bot = await Bot(telegram, url).start()
    await bot.settle()
    talks = {name.lower(): bot.talk(person) for name, person in people.items()}
    yield SimpleNamespace(**talks, group=bot.talk(people["Guru"], group), bot=bot)
    await bot.stop()


async def press(talk, name):
    return await talk.forge((await talk("/bantuan"))[0], SAID["buttons"][name])


async def test_what_was_stored_counts_towards_its_authors_quota(old):
    assert await room.used_by(old.bot.database, old.petugas.person.id) > 500


async def test_rows_settings_and_history_read_as_they_did(old):
    talks = {"pelanggan": old.petugas, "siswa": old.guru, "umum": old.mahasiswa}
    for kind, talk in talks.items():
        rows = await talk.exported(kind)
        # A blank class is now written as a dash.
        assert [{name: cell.replace("'-", "") for name, cell in row.items()} for row in rows] == SAID[
            "exports"
        ][kind]
    for talk, kind, whose in ((old.petugas, "pelanggan", "lender"), (old.guru, "siswa", "teacher")):
        # The old and new values, which are indented, have come since.
        entries = [line for line in (await talk(f"/riwayat {kind}")).text.splitlines() if line[:1].isdigit()]
        assert entries[talk is old.guru :] == [
            line.removesuffix(" atau kelas")
            for line in SAID["history"][whose].splitlines()
            if line[:1].isdigit()
        ]
    criteria = await old.petugas("/kriteria pelanggan")
    assert all(words in criteria for words in ("umur minimal 21, maksimal 60", "skor / umur", "dimatikan"))
    assert "Ambang 60%" in await old.petugas("/ambang pelanggan")
    assert "Ambang 70%" in await old.mahasiswa("/ambang umum")


async def test_queued_replies_go_out_and_a_waiting_claim_code_holds(old):
    assert "Jurusan Anda: IPA" in old.ani.chat.log[0].text
    assert csv_rows(old.guru.chat.log[0].content) == SAID["exports"]["siswa"]
    assert "#3 Budi" in old.budi.chat.log[0].text
    for talk, major in ((old.ani, "IPA"), (old.budi, "IPS"), (old.citra, "Bahasa")):
        assert f"Jurusan Anda: {major}" in await talk("/hasil_saya")
    assert "#2 Ani" in await old.ani(SAID["link"])


async def test_old_changes_are_undone_back_to_the_example(old):
    while "Diurungkan" in await old.petugas("/urungkan"):
        pass
    assert await old.petugas.exported("pelanggan") == await old.mahasiswa.exported("pelanggan")


async def test_what_was_set_by_hand_still_outlasts_an_import(old):
    book = (
        "no_rekening,nama,umur,jk,skor,pekerjaan,hasil,kelas\n0012,Pelanggan Satu,30,L,9,Guru,Diterima,Pusat"
    )
    await old.petugas("/dataset nama pelanggan Buku")
    await old.petugas.store("buku.csv", book.encode())
    first = (await old.petugas.exported("pelanggan"))[0]
    assert first == SAID["exports"]["pelanggan"][0] | {"skor": "9"}


async def test_half_answered_forms_go_on(old):
    assert "(4/" in await old.petugas("L")
    await old.petugas("Petani")
    assert "Dedi" in await old.petugas("diterima")
    last = (await old.petugas.exported("pelanggan"))[-1]
    assert [last[each] for each in ("nama", "umur", "jk", "hasil")] == ["Dedi", "33", "L", "Diterima"]
    assert "IPA" in await old.mahasiswa("IPA=7")
    assert "7" in await old.mahasiswa("/kuota")


@pytest.mark.parametrize(
    ("who", "button", "words"),
    [
        ("petugas", "applicant", "#10 Pelanggan J"),
        ("petugas", "erase", "Sudah dihapus"),
        ("citra", "erase own", "Sudah dihapus"),
        # Budi's claim has come in since.
        ("guru", "publish", "berubah sejak saya bertanya"),
        ("mahasiswa", "long", "12,5"),
        ("mahasiswa", "save", "Tersimpan"),
        ("group", "open", "kini terbuka"),
    ],
)
async def test_old_buttons_work(old, who, button, words):
    assert words in await press(getattr(old, who), button)


async def test_publishing_again_makes_the_second_result(old):
    await old.guru("/kelas umumkan")
    await old.guru.press("Umumkan")
    locked = await old.bot.sql(
        "SELECT number, user_name FROM results WHERE kind = 'published' ORDER BY number"
    )
    assert list(map(tuple, locked)) == [(1, ""), (2, "Guru")]
    await press(old.citra, "erase own")
    left = await old.bot.sql("SELECT number, row_number FROM result_rows")
    assert set(map(tuple, left)) == set(itertools.product((1, 2), (2, 3, 4)))
