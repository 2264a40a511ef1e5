"""A class that sends its marks in private, and the promise that they stay there."""

import re

import pytest

from bot.features import COMMANDS
from bot.telegram import edge
from tests.support import csv_bytes, open_xlsx, readable

MARKS = ["87,31 61,17 73,59", "58,43 91,27 66,83", "69,19 71,41 94,67"]
SECRET = re.compile(r"Rahasia|87[.,]3|61[.,][12]|73[.,][56]|58[.,]4|91[.,][23]|66[.,]8|69[.,][12]|94[.,][67]")


async def send_marks(room):
    for pupil, marks in zip(room.pupils, MARKS, strict=True):
        assert "Tersimpan" in await pupil(f"/nilai_saya {marks}")


async def test_pupils_send_and_correct_and_the_teacher_publishes(room):
    first, second, _ = room.pupils
    await first("/nilai_saya 10 20 30")
    assert "Sudah masuk, belum mengirim (2)" in await room.teacher("/kelas status")
    await send_marks(room)
    await first.press("Minat: IPS")
    assert [(row["nama"], row["IPA"], row["minat"]) for row in await room.teacher.exported("siswa")][:2] == [
        ("RahasiaA", "87.31", "IPS"),
        ("RahasiaB", "58.43", ""),
    ]
    assert "hanya bisa mengisi" in await first("/nilai_saya jurusan=IPA")
    await room.teacher("/ubah siswa #2 jurusan=Bahasa")
    assert "belum diumumkan" in await second("/hasil_saya")
    assert "Ditetapkan" not in second.last
    await room.teacher("/kelas umumkan")
    await room.teacher.press("Umumkan")
    assert "Jurusan Anda: IPS\nSesuai pilihan Anda" in first.chat.log[-1].text
    assert "Jurusan Anda: Bahasa" in second.chat.log[-1].text
    await first("/nilai_saya 10 10 90 minat=Bahasa")
    assert "Jurusan Anda: IPS" in await first("/hasil_saya")
    await room.teacher("/kelas tutup")
    assert "ditutup" in await first("/nilai_saya 1 2 3")
    assert "tidak bisa dibuka" in await room.in_group("/dataset buka")


async def test_marks_sent_in_the_group_are_not_stored(room, bot):
    reply = await bot.talk(room.pupils[0].person, room)("/nilai_saya 80 70 65")
    assert room.link.split()[1] in reply
    assert not await bot.sql("SELECT * FROM rows")


async def test_a_link_is_for_members_and_can_be_revoked(room, bot):
    assert "tidak berlaku" in await bot.talk()(room.link)
    await room.pupils[0](f"/nilai_saya {MARKS[0]}")
    await room.in_group("/kelas cabut")
    assert "tidak berlaku" in await room.pupils[1](f"/nilai_saya {MARKS[1]}")
    assert "tidak berlaku" in await room.pupils[2](room.link)
    assert "87,31" in await room.pupils[0]("/hasil_saya")
    await room.pupils[1]((await room.in_group("/kelas")).link())
    assert "Tersimpan" in await room.pupils[1](f"/nilai_saya {MARKS[1]}")


async def test_official_marks_are_claimed_by_code(room):
    await room.teacher.store(
        "leger.csv", csv_bytes([["nama", "IPA", "IPS", "Bahasa"], ["Ani", 80, 70, 60], ["Budi", 60, 85, 70]])
    )
    codes = [
        row[3]
        for row in open_xlsx((await room.teacher("/kelas kode")).file.content).active.iter_rows(
            min_row=2, values_only=True
        )
    ]
    first, second, _ = room.pupils
    assert "Minta kode" in await first("/nilai_saya 99 99 99")
    assert "salah" in await first(f"/nilai_saya kode=2-{codes[0][2:]}")
    assert "Ani" in await first(f"/nilai_saya kode={codes[0].lower()}")
    assert "salah" in await second(f"/nilai_saya {codes[0]}")
    assert "hanya bisa diubah olehnya" in await first("/nilai_saya 99 99 99")
    await first("/nilai_saya minat=IPS")
    assert [(row["IPA"], row["minat"]) for row in await room.teacher.exported("siswa")] == [
        ("80", "IPS"),
        ("60", ""),
    ]
    await room.teacher("/kelas lepas #1")
    assert "Ani" not in await first("/hasil_saya")
    assert "salah" in await first(f"/nilai_saya {codes[0]}")


async def test_choosing_a_classmates_name_does_not_get_their_official_marks(room):
    liar, honest, _ = room.pupils
    for pupil, name in zip(room.pupils, ("Ani", "Budi", "Citra"), strict=True):
        await pupil(f"/nilai_saya {name} 1 2 3")
    await room.teacher.store(
        "leger.csv",
        csv_bytes(
            [["nama", "IPA", "IPS", "Bahasa"], *([name, 87.31, 70, 60] for name in ("Ani", "Budi", "Citra"))]
        ),
    )
    assert "Minta kode" in await liar("/hasil_saya")
    await room.teacher("/kelas umumkan")
    assert "0 siswa dikirimi" in await room.teacher.press("Umumkan")
    await liar("/hapus_data")
    await liar.press("hapus selamanya")
    code = open_xlsx((await room.teacher("/kelas kode")).file.content).active["D2"].value
    assert "87,31" in await honest(f"/nilai_saya {code}")
    assert len(await room.teacher.exported("siswa")) == 3


async def test_a_deleted_row_sent_again_is_one_row_and_is_erased_whole(room, bot):
    pupil = room.pupils[0]
    await pupil("/nilai_saya 1 2 3")
    await room.teacher("/hapus #1")
    await pupil("/nilai_saya 4 5 6")
    assert "Tidak bisa diurungkan" in await room.teacher("/urungkan")
    await pupil("/hapus_data")
    await pupil.press("hapus selamanya")
    assert not await bot.sql("SELECT * FROM rows")


async def test_the_link_is_closed_and_revoked_after_the_group_has_switched(room):
    await room.teacher("/contoh")
    await room.in_group("/contoh")
    assert "IPA (7)" in await room.in_group("/jurusan")
    assert "kelas: Pengiriman ditutup" in await room.in_group("/kelas tutup")
    assert "ditutup" in await room.pupils[0]("/nilai_saya 1 2 3")
    await room.in_group("/kelas cabut")
    assert "tidak berlaku" in await room.pupils[0](room.link)


async def test_undo_never_shows_the_group_what_was_removed_before_opening(room, bot, monkeypatch):
    await room.teacher("/tambah_siswa Rahasia 1 2 3\nAni 4 5 6")
    await room.teacher("/hapus #1")
    await room.teacher("/kelas tutup")
    assert "Urungkan yang sebelumnya" in await room.teacher("/urungkan")
    await room.in_group("/dataset buka")
    await room.in_group.press("Ya, buka")
    assert "Diurungkan: membuka dataset" in await room.in_group("/urungkan")
    assert "tertutup" in await room.in_group("/siswa")

    colleague = bot.talk(bot.telegram.person(), room)
    room.admins.add(colleague.person)
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    await colleague("/dataset buka")
    await colleague.press("Ya, buka")
    await room.teacher("/urungkan")
    assert "sebelum dataset dibuka" in await room.teacher.press("Urungkan")
    assert "Rahasia" not in await room.in_group("/siswa")


async def test_a_question_left_open_in_one_class_takes_nothing_meant_for_another(room, bot):
    pupil = room.pupils[0]
    await pupil("/nilai_saya")
    other = bot.telegram.group([room.teacher.person], [pupil.person], title="Kelas Y")
    await pupil((await bot.talk(room.teacher.person, other)("/kelas")).link())
    await pupil("10 20 30")
    assert "belum berisi" in await room.teacher("/siswa")


async def test_a_person_switches_between_classes_and_their_own_data(room, bot):
    pupil = room.pupils[0]
    other = bot.telegram.group([room.teacher.person], [pupil.person], title="Kelas Y")
    await pupil((await bot.talk(room.teacher.person, other)("/kelas")).link())
    assert "Kelas Y" in await pupil("/nilai_saya 1 2 3")
    await pupil("/kelas")
    await pupil.press("Kelas X")
    assert "Kelas X" in await pupil("/nilai_saya 4 5 6")
    await pupil("/kelas keluar")
    assert "🏫" not in await pupil("/tambah_siswa Ani 7 8 9")
    await room.in_group("/dataset baru siswa lain")
    assert [row["IPA"] for row in await room.teacher.exported("siswa")] == ["4"]


async def test_a_pupil_erases_their_own_row_and_nothing_else(room, bot):
    await send_marks(room)
    await room.pupils[0]("/nilai_saya IPA=50")
    await room.pupils[0]("/hapus_data")
    assert "Sudah dihapus" in await room.pupils[0].press("hapus selamanya")
    assert [row["nama"] for row in await room.teacher.exported("siswa")] == ["RahasiaB", "RahasiaC"]
    assert "2 siswa" in await room.teacher("/siswa")
    for table in ("rows", "changes", "members"):
        assert "RahasiaA" not in str(await bot.sql(f"SELECT * FROM {table}"))


async def test_forty_pupils_in_forty_chats_write_one_dataset(room, bot):
    people = [bot.telegram.person(f"Murid{number}") for number in range(40)]
    room.members.update(people)
    for words in (room.link, "/nilai_saya 80 70 65"):
        for person in people:
            person.write(words)
    await bot.settle()
    assert all("Tersimpan" in person.log[-1].text for person in people)
    assert sorted(row["nama"] for row in await room.teacher.exported("siswa")) == sorted(
        person.name for person in people
    )


async def test_a_demoted_admin_loses_the_private_view(room, monkeypatch):
    await send_marks(room)
    listed = await room.teacher("/siswa")
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    room.admins.clear()
    assert not SECRET.search((await room.teacher("/siswa")).text)
    assert [sent.file_name for sent in await room.teacher.press("Unduh", listed)] == [""]


@pytest.mark.slow
async def test_no_command_or_button_shows_a_closed_dataset_where_it_should_not(room, bot):
    await send_marks(room)
    arguments = [
        "",
        "#1",
        "siswa",
        "siswa #1",
        "Rah",
        "jurusan",
        "jurusan csv",
        "jurusan excel",
        "grafik",
        "kurva",
        "pilihan=2",
        "status",
        "kode",
        "umumkan",
        "salin",
        "buka",
        "#1 IPA=x",
    ]
    commands = [f"/{command.name} {each}".strip() for command in COMMANDS for each in arguments]
    commands = [
        each
        for each in commands
        if not each.startswith(("/contoh", "/hapus ", "/urungkan", "/dataset siswa"))
    ] + ["/hapus #99"]
    # The teacher's own view shows that the search finds what it looks
    # for, and supplies every button to steal.
    for command in commands:
        room.teacher.person.write(command)
    await bot.settle()
    assert sum(bool(SECRET.search(readable(sent))) for sent in room.teacher.chat.log) > 10
    stolen = {
        button["callback_data"]
        for sent in room.teacher.chat.log
        for button in sent.buttons.values()
        if "callback_data" in button
    }
    stolen = {data for data in stolen if "/contoh" not in data and "templat" not in data}
    assert len(stolen) > 30

    member, outsider = bot.telegram.person("Anggota"), bot.telegram.person("Orang luar")
    room.members.add(member)
    for person in (member, outsider):
        await bot.talk(person)(room.link)
    tries = [(room.teacher.person, room), (member, room), (member, member), (outsider, outsider)]
    for person, chat in tries:
        for command in commands:
            person.write(command, chat)
        for data in sorted(stolen):
            person.tap(chat.log[0], data)
        await bot.settle()
    for chat in (room, member, outsider):
        assert len(chat.log) > 10
        assert not [
            sent.text
            for sent in chat.log
            if SECRET.search(readable(sent)) or sent.file_name or re.search(r"IP[AS] \(\d", sent.text)
        ]
    assert not [toast for person, _ in tries for toast in person.toasts if SECRET.search(toast)]
