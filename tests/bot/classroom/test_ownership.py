"""Whose a class's row is, who gets a result, and what a pupil's erasure takes."""

import pytest

from bot.telegram import edge
from tests.bot.classroom.test_classroom import send_marks
from tests.support import csv_bytes, open_xlsx

HEADER = ["nama", "IPA", "IPS", "Bahasa"]


@pytest.fixture(autouse=True)
def forgetful(monkeypatch):
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)


async def codes(room):
    sheet = open_xlsx((await room.teacher("/kelas kode")).file.content).active
    return [row[3] for row in sheet.iter_rows(min_row=2, values_only=True)]


async def publish(room, options=""):
    await room.teacher(f"/kelas umumkan {options}")
    return await room.teacher.press("Umumkan")


async def erase(pupil):
    await pupil("/hapus_data")
    return await pupil.press("hapus selamanya")


async def import_over(room, rows):
    if "Mereka orang yang sama" in (await room.teacher.upload("leger.csv", csv_bytes(rows))).labels:
        await room.teacher.press("Mereka orang yang sama")
    return await room.teacher.press("Simpan")


@pytest.fixture
async def taken_over(room):
    """The first pupil has typed a row under the second's name, and the second holds it since the import."""
    liar, honest, _ = room.pupils
    await liar("/nilai_saya Budi 11 12 13")
    await import_over(room, [HEADER, ["Budi", 87.31, 70, 60]])
    assert "87,31" in await honest(f"/nilai_saya {(await codes(room))[0]}")
    await publish(room)
    return room


async def test_erasing_a_typed_row_never_takes_the_schools_marks_even_hidden(taken_over, bot):
    liar, honest, _ = taken_over.pupils
    await taken_over.teacher("/hapus #1")
    assert "hubungi guru Anda (admin grup Kelas X)" in await erase(liar)
    await taken_over.teacher("/urungkan")
    assert "Jurusan Anda: IPA" in await honest("/hasil_saya")
    assert "87,31" in honest.last
    stored = str([await bot.sql(f"SELECT * FROM {table}") for table in ("rows", "changes", "members")])
    assert str(liar.person.id) not in stored
    assert not await bot.sql("SELECT * FROM rows WHERE source = ''")


async def test_an_undone_import_shows_neither_pupil_the_others_marks_or_result(taken_over):
    liar, honest, _ = taken_over.pupils
    await taken_over.teacher("/urungkan")
    assert "Diurungkan: mengimpor" in await taken_over.teacher.press("Urungkan")
    assert "belum diumumkan" in await liar("/hasil_saya")
    assert "IPA: 11" in liar.last
    assert "Budi" not in await honest("/hasil_saya")
    assert "1 siswa dikirimi" in await publish(taken_over)
    assert "Jurusan Anda" not in honest.chat.log[-1].text
    await erase(honest)
    assert "IPA: 11" in await liar("/hasil_saya")


async def test_marks_typed_again_do_not_take_the_number_of_the_schools_hidden_row(taken_over):
    liar, honest, _ = taken_over.pupils
    await taken_over.teacher("/hapus #1")
    assert "#2 Budi" in await liar("/nilai_saya Budi 21 22 23")
    assert "belum diumumkan" in await liar("/hasil_saya")
    assert "21" not in await honest("/hasil_saya")


async def test_a_result_from_typed_marks_does_not_go_to_whoever_claims_the_row(room):
    await room.pupils[0]("/nilai_saya Budi 11 12 93")
    await publish(room)
    await import_over(room, [HEADER, ["Budi", 87, 70, 60]])
    await room.pupils[1](f"/nilai_saya {(await codes(room))[0]}")
    assert "belum diumumkan" in await room.pupils[1]("/hasil_saya")


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("typed", [False, True])
async def test_a_pupil_erases_their_wish_and_link_and_the_schools_marks_stay(room, bot, typed, released):
    pupil = room.pupils[0]
    await (
        room.teacher("/tambah_siswa Ani 80 70 60")
        if typed
        else import_over(room, [HEADER, ["Ani", 80, 70, 60]])
    )
    await pupil(f"/nilai_saya {(await codes(room))[0]}")
    await pupil("/nilai_saya minat=IPS")
    await room.teacher("/ubah siswa #1 IPA=81")
    if released:
        await room.teacher("/kelas lepas #1")
    assert "yang dimasukkan sekolah tetap tersimpan" in await erase(pupil)
    assert [list(row.values()) for row in await room.teacher.exported("siswa")] == [
        ["1", "Ani", "81", "70", "60"]
    ]
    assert "IPS" not in str(await bot.sql("SELECT notes FROM rows"))
    assert "RahasiaA" not in await room.teacher("/riwayat")


async def test_a_mark_that_the_teacher_corrected_is_the_schools(room):
    await room.pupils[0]("/nilai_saya Ani 11 12 13")
    await room.teacher("/ubah #1 IPA=85")
    assert "sudah dibetulkan guru" in await room.pupils[0]("/nilai_saya 99 12 13")
    assert "Tersimpan" in await room.pupils[0]("/nilai_saya 85 14 15")
    assert "tetap tersimpan" in await erase(room.pupils[0])
    assert [list(row.values()) for row in await room.teacher.exported("siswa")] == [
        ["1", "Ani", "85", "", ""]
    ]
    assert "1 siswa" in await room.teacher("/siswa")


async def test_an_import_says_who_now_needs_a_code_and_leaves_the_others_their_rows(room):
    await room.pupils[0]("/nilai_saya Ani 11 12 13")
    await room.pupils[1]("/nilai_saya Budi 21 22 23")
    assert "1 siswa yang mengirim nilainya sendiri kini perlu kode" in await import_over(
        room, [HEADER, ["Ani", 1, 2, 3]]
    )
    assert "Tersimpan" in await room.pupils[1]("/nilai_saya IPA=50")


async def test_marks_that_an_import_kept_are_still_the_pupils_to_erase(room):
    await room.pupils[0]("/nilai_saya Ani 11 12 13 minat=IPS")
    await import_over(room, [HEADER[:3], ["Ani", 80, 70]])
    await erase(room.pupils[0])
    assert [list(row.values()) for row in await room.teacher.exported("siswa")] == [
        ["1", "Ani", "80", "70", ""]
    ]


async def test_a_ledger_that_confirms_typed_marks_makes_them_the_schools_and_an_export_does_not(room):
    await room.pupils[0]("/nilai_saya Ani 80 70 60")
    exported = (await room.teacher("/ekspor siswa csv")).file
    assert "Tidak ada yang perlu disimpan" in await room.teacher.upload(exported.file_name, exported.content)
    await import_over(room, [HEADER, ["Ani", 80, 70, 60]])
    await erase(room.pupils[0])
    assert [row["IPA"] for row in await room.teacher.exported("siswa")] == ["80"]


async def test_publishing_one_class_leaves_the_others_as_they_were(room):
    await send_marks(room)
    for number, name in enumerate(("X-1", "X-2", "X-2"), start=1):
        await room.teacher(f"/ubah siswa #{number} kelas={name}")
    assert "1 siswa dikirimi" in await publish(room, "kelas=X-1")
    assert ["Jurusan Anda" in await pupil("/hasil_saya") for pupil in room.pupils] == [True, False, False]
    assert "2 siswa dikirimi" in await publish(room, "kelas=x 2")
    assert ["Jurusan Anda" in await pupil("/hasil_saya") for pupil in room.pupils] == [True] * 3
    for verb in ("status", "kode", "tutup", "cabut"):
        assert "tidak berlaku untuk" in await room.teacher(f"/kelas {verb} kelas=X-1")


@pytest.mark.parametrize("error", ["PARTICIPANT_ID_INVALID", "member not found", "USER_ID_INVALID"])
@pytest.mark.parametrize("listed", [False, True])
async def test_a_member_that_telegram_will_not_tell_about_is_a_pupil(room, bot, error, listed):
    newcomer, stranger = bot.talk(), bot.talk()
    room.untold = dict.fromkeys((newcomer.person, stranger.person), error)
    if listed:
        await bot.restart(timbang_allowed=str(room.id))
        assert "pengguna tertentu" in await stranger("/start")
    await newcomer(room.link)
    assert "Tersimpan" in await newcomer("/nilai_saya 80 70 65")
    await publish(room)
    assert "Jurusan Anda: IPA" in newcomer.chat.log[-1].text


async def test_the_teacher_hears_of_every_result_that_was_not_delivered(room):
    await send_marks(room)
    room.members.remove(room.pupils[0].person)
    room.pupils[1].person.closed = True
    reply = await publish(room)
    assert "keluar dari grup: #1 RahasiaA" in reply
    assert "Hasil untuk #2 RahasiaB (kelas) tidak sampai" in reply
    assert "RahasiaC" not in reply


@pytest.mark.parametrize("way", ["still there", "switches back", "old button", "unprompted"])
async def test_someone_who_left_erases_their_class_row_and_not_their_own_data(room, bot, way):
    pupil = room.pupils[0]
    old = await pupil("/nilai_saya 80 70 65")
    await pupil("/kelas keluar")
    await pupil("/tambah_siswa Sendiri 1 2 3")
    if way == "still there":
        await pupil(room.link)
    room.members.remove(pupil.person)
    if way == "switches back":
        await pupil("/kelas")
        assert "/hapus_data" in await pupil.press("Kelas X")
    elif way == "old button":
        assert "/hapus_data" in await pupil.press("Hasil saya", old)
    if "Data mana" in await pupil("/hapus_data"):
        await pupil.press("Data saya di kelas")
    assert "data Anda di kelas · Kelas X" in pupil.last
    await pupil.press("hapus selamanya")
    assert [row[0] for row in await bot.sql("SELECT name FROM rows")] == ["Sendiri"]


async def test_someone_who_is_no_longer_allowed_can_erase_and_do_nothing_else(room, bot):
    pupil = room.pupils[0]
    old = await pupil("/nilai_saya 80 70 65")
    await pupil("/kelas keluar")
    await pupil("/tambah_siswa Sendiri 1 2 3")
    room.members.remove(pupil.person)
    await bot.restart(timbang_allowed=str(room.id))
    for reply in (await pupil("/siswa"), await pupil("halo"), await pupil.press("Hasil saya", old)):
        assert "pengguna tertentu" in reply
        assert "/hapus_data" in reply
    await pupil("/hapus_data")
    await pupil.press("Data saya di kelas")
    await pupil.press("hapus selamanya")
    assert "Sudah dihapus" in await erase(pupil)
    assert not await bot.sql("SELECT * FROM rows")
    assert "/hapus_data" not in await pupil("/hapus_data")


@pytest.mark.parametrize("removal", ["/urungkan", "/hapus #1", "/ubah #1 kerja=Petani"])
async def test_a_word_that_was_removed_in_private_never_reaches_the_group(room, bot, removal):
    group, teacher = room.in_group, room.teacher
    await group("/dataset baru umum survei")
    await group("/kriteria umum tambah kerja kategori, jenis kategori, umur")
    await teacher((await group("/dataset tutup umum")).link())
    await teacher("/tambah Sembunyi; Sembunyi; 30" if "ubah" not in removal else "/tambah Sembunyi; ya; 30")
    await teacher(removal)
    await teacher("/tambah Petani; ya; 31\nBuruh; tidak; 40\nBuruh; -; 41")
    await teacher("/klasifikasi target=jenis")
    await group("/dataset buka umum survei")
    await group.press("Ya, buka")
    member = bot.talk(room.pupils[0].person)
    await member((await group("/dataset salin umum survei")).link())
    for talk in (group, member):
        for command in (
            "/kriteria umum",
            "/tambah",
            "/tambah 1 2 3",
            "/klasifikasi buku",
            "/langkah klasifikasi",
            "/riwayat umum",
        ):
            assert "Sembunyi" not in f"{await talk(command)} {talk.last.labels}", command
    assert "Petani, Buruh" in await member("/kriteria umum")
    assert [row["kerja"] for row in await member.exported("umum")][-3:] == ["Petani", "Buruh", "Buruh"]
    assert "Sembunyi" not in str(
        await bot.sql(f"SELECT schema FROM datasets WHERE chat_id = {member.person.id}")
    )
    await group("/tambah sembunyi; ya; 50")
    assert "Sembunyi" in await group("/kriteria umum")


async def test_a_pupil_cannot_set_the_schools_fields_under_a_header_either(room):
    refused = await room.pupils[0]("/nilai_saya 80 70 60 nis=12345")
    assert (
        await room.pupils[0]("/nilai_saya nama IPA IPS Bahasa nis\nAni 80 70 60 12345")
    ).text == refused.text
    assert "belum berisi" in await room.teacher("/siswa")


@pytest.mark.parametrize(
    "lines",
    [
        ["Ani 80 70 60 minat=IPS"],
        ["Ani 80 70 60", "minat=IPS"],
        ["Ani 1 2 3", "nama IPA IPS Bahasa minat\nAni 80 70 60 IPS"],
    ],
)
async def test_a_pupils_wish_outlasts_an_import_however_it_was_sent(room, lines):
    for line in lines:
        await room.pupils[0](f"/nilai_saya {line}")
    await room.teacher.store("leger.csv", b"nama,IPA,IPS,Bahasa,minat\nAni,80,70,60,IPA\nBudi,1,2,3,IPA")
    assert [row["minat"] for row in await room.teacher.exported("siswa")] == ["IPS", "IPA"]
