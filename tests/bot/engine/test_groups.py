"""Groups: roles, privacy mode, topics, supergroups, and a crowd."""

import re

import pytest

from bot.telegram import edge, pacing
from tests.standin import Fault
from tests.support import csv_bytes, until

LEDGER = csv_bytes(
    [["nama", "IPA", "IPS", "Bahasa"], ["Ani", 80, 70, 60], ["Budi", 60, 185, 70], ["Citra", 65, 70, 90]]
)


@pytest.fixture
def group(bot):
    admin, first, second = (bot.telegram.person(name) for name in ("Guru", "Satu", "Dua"))
    made = bot.telegram.group([admin], [first, second], supergroup=False)
    made.admin, made.first, made.second = (bot.talk(person, made) for person in (admin, first, second))
    return made


async def test_members_change_their_own_rows_and_admins_everything(group):
    await group.first("/tambah_siswa Ani 80 70 65")
    await group.second("/tambah_siswa@timbang_bot Budi 60 70 65")
    assert "orang lain" in await group.second("/hapus #1")
    assert "orang lain" in await group.second("/ubah #1 IPA=1")
    assert "tersimpan" in await group.second("/ubah #2 IPA=61")
    for command in (
        "/ubah #2 jurusan=IPS",
        "/kuota IPA=1",
        "/kriteria hapus IPA",
        "/dataset baru siswa x",
        "/hapus_data",
        "/bahasa en",
        "/ambang 80",
        "/impor",
    ):
        assert "Hanya admin" in await group.second(command)
    assert "tersimpan" in await group.admin("/ubah #1 IPA=81")
    assert "Tidak bisa diurungkan" in await group.first("/urungkan")
    assert "Kuota tersimpan" in await group.second("/kuota IPA=1", anonymous=True)


async def test_a_form_or_confirmation_is_only_its_owners(group):
    question = await group.first("/tambah_siswa")
    assert question[0].markup == {"force_reply": True, "selective": True}
    assert not await group.second("Budi", reply_to=question[0])
    for answer in ("Ani", "80", "x y", "70", "65"):
        question = await group.first(answer, reply_to=question[0])
    assert "#1 Ani" in question
    confirmation = await group.admin("/hapus_data", anonymous=True)
    assert not await group.first.press("hapus selamanya", confirmation)
    assert "anggota lain" in group.first.person.toasts[-1]
    assert "Sudah dihapus" in await group.admin.press("hapus selamanya", confirmation)
    assert not await group.admin.press("hapus selamanya", confirmation)


async def test_chatter_and_other_bots_commands_are_ignored_and_not_stored(group, bot):
    group.privacy = False
    for words in ("selamat pagi", "/jurusan@other_bot", "/ban_everyone"):
        assert not await group.first(words)
    assert not await group.admin.upload("leger.csv", LEDGER)
    assert len(await bot.sql("SELECT * FROM inbox")) == 1


async def test_answers_go_to_the_topic_or_to_general_once_it_is_gone(group, bot):
    group.topics = {7}
    await group.first("/contoh", thread_id=7)
    assert [sent.thread_id for sent in await group.first("/jurusan", thread_id=7)] == [7, 7]
    assert [sent.thread_id for sent in await group.first("/siswa", thread_id=8)] == [None]
    assert bot.telegram.refused.pop().endswith("thread not found")


@pytest.mark.parametrize("tell", [("old", "new"), ("new", "old"), ("new",), ()])
async def test_data_follows_a_group_that_becomes_a_supergroup(group, bot, tell):
    await group.first("/tambah_siswa Ani 80 70 65")
    group.first.person.write("/tambah_siswa Budi 80 70 65", group)
    supergroup = group.become_supergroup(tell=tell)
    await bot.settle()
    assert "Budi" in supergroup.log[0].text
    assert len(await bot.talk(group.first.person, supergroup).exported("siswa")) == 2


async def test_a_backlog_keeps_its_order_across_the_change_to_a_supergroup(group, bot):
    await bot.stop()
    for number in range(5):
        group.first.person.write(f"/tambah_siswa Siswa {number} 1 2 3", group)
    supergroup = group.become_supergroup()
    group.first.person.write("/tambah_siswa Siswa 5 1 2 3", supergroup)
    await bot.start()
    rows = await bot.talk(group.first.person, supergroup).exported("siswa")
    assert [row["nama"] for row in rows] == [f"Siswa {number}" for number in range(6)]


async def test_data_stays_when_the_bot_is_removed_and_added_again(group):
    await group.first("/tambah_siswa Ani 80 70 65")
    group.closed = True
    assert not await group.first("/siswa")
    group.closed = False
    assert "Ani" in await group.first("/siswa")


async def test_the_example_switches_a_group_with_data_only_for_an_admin(group):
    await group.first("/tambah_siswa Ani 80 70 65")
    loaded = await group.first("/contoh")
    assert "20 siswa" in await group.first.press("jurusan", loaded)
    assert "Ani" in await group.first("/siswa")
    await group.admin("/contoh")
    assert "Siswa A" in await group.first("/siswa")


async def test_an_import_is_asked_for_as_a_reply_and_is_closed_until_opened(group, bot):
    request = await group.admin("/impor")
    assert request[0].markup["force_reply"]
    preview = await group.admin.upload("leger.csv", LEDGER, reply_to=request[0])
    assert "Baris 3" in preview
    assert "185" not in preview
    await group.admin.press("Simpan")
    assert "(2 baris) tertutup" in await group.admin("/siswa")
    await group.admin("/dataset buka")
    await group.admin.press("Ya, buka")
    assert "Citra" in await group.first("/siswa")

    link = (await group.first("/dataset salin")).link()
    own = bot.talk(group.first.person)
    assert "Salinan" in await own(link)
    await own("/hapus #1")
    assert len(await group.first.exported("siswa")) == 2
    assert "tidak berlaku" in await bot.talk()(link)
    await group.admin("/dataset tutup")
    assert "tidak berlaku" in await own(link)


async def test_a_queued_reply_is_withheld_if_the_dataset_is_closed_meanwhile(group, bot):
    await group.first("/tambah_siswa Ani 80 70 65")
    bot.telegram.faults.append(Fault("sendMessage", status=429, retry_after=1))
    group.first.person.write("/siswa", group)
    replies = await group.admin("/dataset tutup")
    assert "tidak jadi dikirim" in replies
    assert "Ani" not in replies


async def test_a_demoted_admin_loses_access(group, monkeypatch):
    assert edge.REMEMBERED_SECONDS < 60
    await group.first("/tambah_siswa Ani 80 70 65")
    await group.admin("/ubah #1 IPA=1")
    confirmation = await group.admin("/hapus_data")
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    group.admins.clear()
    assert not await group.admin.press("hapus selamanya", confirmation)
    assert "Hanya admin" in group.admin.person.toasts[-1]
    assert "orang lain" in await group.admin("/urungkan")


async def test_forty_at_once_are_all_stored_and_acknowledged_within_the_flood_limit(bot, monkeypatch):
    monkeypatch.setattr(pacing, "WINDOW_SECONDS", 60)
    telegram = bot.telegram
    telegram.flood_window = 60
    people = [telegram.person(f"Murid{number}") for number in range(40)]
    group = telegram.group(people[:1], people)
    for number, person in enumerate(people):
        person.write(f"/tambah_siswa Nama{number}x {60 + number} 70 65", group)
        # Spread out, so that merging cannot rest on their arriving in one poll.
        await until(lambda: not telegram.updates)
    await bot.settle()
    assert set(re.findall(r"Nama(\d+)x", "\n".join(sent.text for sent in group.log))) == set(
        map(str, range(40))
    )
    assert len(group.log) < 10
    assert not telegram.floods
    assert len(await bot.talk(people[0], group).exported("siswa")) == 40


async def test_a_group_that_must_wait_holds_no_other_chat_up_and_results_go_first(group, bot):
    await group.first("/tambah_siswa Ani 80 70 65")
    bot.telegram.faults.append(Fault("sendMessage", status=429, retry_after=2))
    for words in (*(f"/tambah_siswa Budi {mark} 70 65" for mark in range(5)), "/siswa"):
        group.first.person.write(words, group)
    await until(lambda: not bot.telegram.faults[0].times)
    other = bot.telegram.person()
    other.write("/start")
    await bot.settle()
    assert other.log[0].at < group.log[1].at
    assert [sent.text.count("Tersimpan") for sent in group.log[1:]] == [0, 5]
