"""Locks, moves, and what is printed."""

import asyncio
import re
import shutil
import subprocess

import pytest

from tests.reader import NAMES
from tests.school import letters, marks_of, moved, places, year_group
from tests.support import open_xlsx, readable


def first_in(rooms, room, *, besides=0):
    return next(number for number, each in rooms.items() if each == room and number != besides)


async def test_nothing_but_a_move_changes_a_locked_class(locked, bot):
    before = await places(locked)
    await locked.upload("leger.csv", year_group(marks=lambda at: marks_of(at)[::-1]))
    await locked.press("Ganti saja")
    await locked.press("Simpan")
    for change in (
        "/ubah #1 pilihan=Ekonomi, Geografi",
        "/pilihan Kimia=3",
        "/kriteria skala mentah",
        "/rombel 4",
        "/hapus #2",
    ):
        await locked(change)
    assert "1 siswa belum mendapat tempat" in await locked(
        "/tambah_siswa Baru 80 80 70 70 75 pilihan=Fisika, Kimia"
    )
    await bot.restart()
    assert not moved(before, after := await places(locked))
    assert after[37] == ""
    await locked("/kunci rombel baru")
    assert await places(locked) == after | {37: before[2]}


async def test_locking_again_shows_the_changes_and_asks(locked):
    assert "tidak mengubahnya" in await locked("/kunci rombel")
    before = await places(locked)
    await locked("/rombel 4")
    asked = await locked("/kunci rombel")
    count = int(re.search(r"(\d+) siswa berpindah", asked.text)[1])
    assert await places(locked) == before
    assert "versi 2" in await locked.press("susun ulang", asked)
    assert 0 < len(moved(before, await places(locked))) <= count
    assert "mengikuti data lagi" in await locked("/kunci lepas rombel")
    assert "DRAF" in letters((await locked("/ekspor surat #1")).file)[0]


async def test_a_full_class_offers_a_swap_which_is_recorded_and_can_be_undone(locked):
    before = await places(locked)
    number = first_in(before, "XI-1")
    assert "XI-2 sudah penuh" in await locked(f"/pindah {NAMES[number - 1]} ke xi 2")
    assert "alasan" in await locked.press("Tukar dengan")
    assert await places(locked) == before
    await locked("Ikut kakaknya, tukar=#1")
    after = await places(locked)
    (partner,) = moved(before, after) - {number}
    assert (after[number], before[partner], after[partner]) == ("XI-2", "XI-2", "XI-1")
    assert "Ikut kakaknya, tukar=#1" in await locked("/pindah")
    assert "Ikut kakaknya" not in await locked(f"/riwayat #{partner}")
    assert "Ikut kakaknya" not in readable((await locked("/ekspor rombel")).file)
    await locked("/urungkan")
    assert await places(locked) == before


async def test_an_old_swap_button_does_not_act_on_a_pupil_who_has_moved(locked):
    number = first_in(await places(locked), "XI-1")
    offers = await locked(f"/pindah #{number} XI-2 alasan=banding")
    partner = re.search(r"#\d+", offers.labels[0])[0]
    await locked("/rombel kursi=13")
    await locked(f"/ubah {partner} rombel=XI-3")
    await locked("lain hal")
    before = await places(locked)
    assert "tidak ada di XI-2" in await locked.press(offers.labels[0], offers)
    assert await places(locked) == before


async def test_a_freed_seat_is_offered_to_who_has_waited_longest(locked):
    before = await places(locked)
    first, second = first_in(before, "XI-3"), first_in(before, "XI-1")
    await locked(f"/pindah #{first} XI-2")
    assert "urutan ke-1" in await locked.press("daftar tunggu")
    assert "urutan ke-2" in await locked(f"/pindah #{second} XI-2 tunggu")
    assert "Ada kursi kosong" in await locked(f"/hapus #{first_in(before, 'XI-2')}")
    offer = locked.last
    await locked("/tambah_siswa Baru 80 80 70 70 75")
    assert "disimpan untuk daftar tunggu" in await locked.press("Tempatkan")
    await locked.press("→ XI-2", offer)
    assert moved(before, await places(locked)) == {first}
    assert f"XI-2: #{second} " in await locked("/pindah")
    await locked(f"/pindah #{second} tunggu=-")
    assert "Daftar tunggu" not in await locked("/pindah")


async def test_an_appeal_says_whom_it_displaces_until_the_majors_are_locked(say):
    await say.store("leger.csv", year_group())
    await say("/kuota IPA=12 IPS=12 Bahasa=12")
    before = await places(say, "jurusan")
    number = first_in(before, "Bahasa")
    reply = await say(f"/ubah #{number} jurusan=IPA")
    others = moved(before, await places(say, "jurusan")) - {number}
    assert others
    assert all(NAMES[each - 1] in reply[-1].text for each in others)
    await say("/urungkan")
    await say("/kunci jurusan")
    assert "IPA sudah penuh" in await say(f"/ubah #{number} jurusan=IPA")
    await say("/kuota IPA=13")
    assert await places(say, "jurusan") == before
    await say(f"/pindah #{number} IPA karena banding diterima")
    assert await places(say, "jurusan") == before | {number: "IPA"}
    assert "banding diterima" in await say(f"/jurusan #{number}")
    assert "percobaan" in await say("/jurusan mentah")
    assert "dikunci" in await say("/kriteria hapus jurusan IPS")


async def test_a_move_between_classes_of_two_majors_changes_the_major(say):
    await say.store("leger.csv", year_group())
    await say("/kunci rombel")
    before = await places(say, "jurusan")
    number = first_in(before, "IPS")
    await say(f"/pindah #{number} IPA permintaan sendiri")
    assert (await places(say))[number] == "XI IPA 1"
    assert await places(say, "jurusan") == before | {number: "IPA"}
    assert "Jurusan dan rombel mengikuti" in await say("/kunci lepas jurusan")


async def test_a_wish_comes_first_with_or_without_seats(say):
    await say("/tambah_siswa Ani 95 60 60\nBudi 70 90 60 minat=IPA\nCici 60 90 60 minat=IPA,Bahasa")
    reply = await say("/jurusan")
    assert list((await places(say, "jurusan")).values()) == ["IPA", "IPA", "IPA"]
    assert "ajak bicara (2): Budi → IPA, Cici → IPA" in reply
    await say("/kuota IPA=1")
    rows = await say.exported("jurusan")
    assert [(row["jurusan"], row["pilihan_ke"]) for row in rows] == [
        ("IPS", ""),
        ("IPA", "1"),
        ("Bahasa", "2"),
    ]
    assert "IPA sudah penuh oleh siswa yang memilihnya" in rows[0]["catatan"]


async def test_the_scale_is_one_setting_for_replies_reasons_and_exports(say):
    await say.store("leger.csv", year_group(marks=lambda at: [*marks_of(at)[:4], marks_of(at)[4] // 4 + 75]))
    relative = await places(say, "jurusan")
    assert "rata-rata kelas" in await say("/jurusan #1")
    await say("/jurusan")
    await say.press("nilai mentah")
    assert await places(say, "jurusan") == relative
    await say("/kriteria skala mentah")
    assert set((await places(say, "jurusan")).values()) == {"Bahasa"} != set(relative.values())
    assert "rata-rata kelas" not in await say("/jurusan #1")
    assert "Jurusan: Bahasa" in letters((await say(f"/ekspor surat #{first_in(relative, 'IPA')}")).file)[0]


async def test_a_wall_list_has_its_own_pupils_as_text_and_no_marks(locked):
    await locked("/ubah #1 nama==1+1")
    rooms, book = await places(locked), open_xlsx((await locked("/ekspor rombel")).file.content)
    for name in ("XI-1", "XI-2", "XI-3"):
        cells = [cell for row in book[name].iter_rows() for cell in row if cell.value is not None]
        assert cells[0].value == f"Daftar Siswa {name}"
        assert [cell.value for cell in cells if cell.data_type != "s"] == list(range(1, 13))
        assert {int(cell.value) - 100 for cell in cells if re.fullmatch(r"1\d\d", str(cell.value))} == {
            number for number, room in rooms.items() if room == name
        }
        assert any("Kepala Sekolah" in str(cell.value) for cell in cells)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
async def test_each_letter_prints_on_one_page(locked, tmp_path):
    await locked(f"/ubah #1 nama={'Panjang Sekali ' * 12}")
    (tmp_path / "surat.docx").write_bytes((await locked("/ekspor surat kelas=X-1")).file.content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "surat.docx"]
    await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, capture_output=True, check=True)
    if not (tmp_path / "surat.pdf").exists():
        pytest.skip("LibreOffice has no Writer")
    assert len(re.findall(rb"/Type ?/Page\b", (tmp_path / "surat.pdf").read_bytes())) == 18


async def test_erasure_reaches_locks_and_reasons(only_sqlite, locked, bot):
    await locked("/rombel kursi=13")
    await locked(f"/pindah #{first_in(await places(locked), 'XI-1')} XI-2 alasan=RahasiaKeluarga")
    await locked("/hapus_data")
    await locked.press("hapus selamanya")
    stored = b"".join(path.read_bytes() for path in bot.database.file.parent.glob("timbang.db*"))
    assert not re.search(rb"RahasiaKeluarga|XI-2|Sawi", stored)
