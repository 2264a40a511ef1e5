"""Adding, listing, correcting and undoing rows in a private chat."""

import pytest

from core.majors import ledger
from tests.support import PUBLISHED_MAJORS, letters_by_major, open_xlsx


async def test_rows_survive_a_restart_and_no_other_chat_sees_them(say, bot):
    await say("/tambah_siswa Ani Lestari 80 70,5 65")
    listed = await say("/siswa")
    await bot.restart()
    assert await say.exported("siswa") == [
        {"no": "1", "nama": "Ani Lestari", "IPA": "80", "IPS": "70.5", "Bahasa": "65"}
    ]
    other = bot.talk()
    assert "belum berisi" in await other("/siswa")
    stolen = listed.with_button("Unduh").button("Unduh")["callback_data"]
    assert "tidak berlaku" in await other.forge(other.last[0], stolen)


@pytest.mark.parametrize("order", [slice(None, None, -1), slice(None)])
async def test_the_example_typed_in_any_order_gives_the_published_majors(say, order):
    pupils = [f"{row.name} {' '.join(f'{mark:g}' for mark in row.values)}" for row in ledger.EXAMPLE[order]]
    await say("/tambah_siswa " + "\n".join(pupils))
    assert letters_by_major(await say.exported("jurusan")) == PUBLISHED_MAJORS
    assert letters_by_major(await say.exported("jurusan buku")) == PUBLISHED_MAJORS


async def test_good_lines_are_stored_and_each_bad_one_is_named(say):
    reply = await say(
        "/tambah_siswa Ani 80 70 65\nBudi 80 70\nCitra 80 105 65\nDodi 80 nan 65\nEka 80 70 65 90\nFajar "
        "1 2 3"
    )
    assert [row["nama"] for row in await say.exported("siswa")] == ["Ani", "Fajar"]
    for words in (
        "Baris 2: Isian kurang",
        "Baris 3: IPS 105 di luar rentang 0–100",
        "Baris 4: IPS harus berupa angka",
        "Baris 5: Isian berlebih",
        "Contoh: /tambah_siswa",
    ):
        assert words in reply


@pytest.mark.parametrize("name", ["<b>Ani</b> & 😀", "=1+1", "Robert'); DROP TABLE rows", "$x^$", "@SUM(A1)"])
async def test_a_name_stays_text_everywhere(say, bot, name):
    assert name[:12] in await say(f'/tambah_siswa "{name}" 80 70 65')
    assert name in await say("/jurusan #1")
    await say("/jurusan")
    for form in ("", "csv"):
        file = (await say(f"/ekspor siswa {form}")).file
        if not form:
            cell = open_xlsx(file.content).active["B2"]
            assert (cell.value, cell.data_type) == (name, "s")
        else:
            assert not file.content.decode().splitlines()[1].startswith(("1,=", "1,@"))
        other = bot.talk()
        await other.store(file.file_name, file.content)
        assert name in await other("/siswa #1")


async def test_the_guided_form_survives_bad_answers_a_restart_and_a_switch(say, bot):
    await say("/tambah_pelanggan")
    assert "umur" in await say("Budi Santoso")
    assert "harus berupa angka" in await say("tua")
    sexes = await say("44")
    await bot.restart()
    await say("/contoh")
    assert "skor" in await say.press("L", sexes)
    assert "skor" in await say.press("P", sexes)
    await say("3,55")
    assert "tersimpan di utama" in await say.press("Diterima")
    await say("/dataset pakai utama")
    assert await say.exported("pelanggan") == [
        {"no": "1", "nama": "Budi Santoso", "umur": "44", "jk": "L", "skor": "3.55", "hasil": "Diterima"}
    ]


async def test_a_form_takes_a_whole_line_and_can_be_left(say):
    await say("/tambah_siswa")
    assert "tersimpan" in await say("Ani 80 70 65")
    await say("/tambah_siswa")
    assert "Dibatalkan" in await say("/batal")
    assert "belum paham" in await say("Budi")


async def test_pages_turn_in_one_message(say):
    await say("/tambah_siswa " + "\n".join(f"Siswa {n} 80 70 65" for n in range(1, 46)))
    first = await say("/siswa")
    assert "#21 " in await say.press("▶")
    assert "#45 " in await say.press("▶")
    assert "▶" not in say.last.labels
    await say.press("◀")
    assert (await say.press("◀")).text == first.text
    assert say.last[0].id == first[0].id


async def test_a_shared_name_gets_a_choice_and_numbers_are_for_life(say):
    await say("/tambah_siswa Ani 80 70 65\nAni 60 60 60\nBudi 1 2 3")
    assert "yang mana" in await say("/ubah ani IPA=90")
    await say.press("#2")
    await say("/hapus #3")
    await say("/tambah_siswa Citra 5 5 5")
    assert [(row["no"], row["IPA"]) for row in await say.exported("siswa")] == [
        ("1", "80"),
        ("2", "90"),
        ("4", "5"),
    ]


async def test_a_command_asks_for_what_it_lacks(say):
    await say("/contoh")
    assert "data yang mana" in await say("/hapus")
    assert "Baris mana" in await say.press("Siswa")
    await say("/dataset baru siswa lain")
    await say("/tambah_siswa A 1 2 3\nB 1 2 3\nC 1 2 3")
    assert "Siswa C" in await say("#3")
    await say("/dataset pakai contoh")
    assert "Pelanggan D" in await say("/ubah #4 umur=45")
    assert "Siswa A" in await say("/hapus Siswa A")
    assert "Tidak ada baris “#99”" in await say("/hapus siswa #2 #99")
    assert "Tidak ada kolom “tinggi”" in await say("/ubah siswa #2 tinggi=170")
    assert len(await say.exported("siswa")) == 18


async def test_undo_goes_back_step_by_step_and_its_button_works_once(say):
    await say("/tambah_siswa Ani 80 70 65")
    start = await say.exported("siswa")
    await say("/tambah_siswa Budi 1 2 3")
    await say("/ubah siswa #1 IPA=10 nama=Ana")
    await say("/kriteria hapus IPS")
    deleted = await say("/hapus siswa #1 #2")
    assert "Diurungkan" in await say.press("Urungkan", deleted)
    assert "bukan lagi perubahan terakhir" in await say.press("Urungkan", deleted)
    for _ in range(3):
        assert "Diurungkan" in await say("/urungkan")
    assert await say.exported("siswa") == start
    assert "Pengguna mengubah #1: IPA, nama (diurungkan)" in await say("/riwayat")


async def test_the_example_never_mixes_with_own_rows(say):
    await say("/tambah_siswa Ani 80 70 65")
    loaded = await say("/contoh")
    await say("/tambah_siswa Budi 80 70 65")
    assert "contoh diubah" in await say("/contoh")
    assert len(await say.exported("siswa")) == 20
    await say.press("Kembali ke utama", loaded)
    assert [row["nama"] for row in await say.exported("siswa")] == ["Ani"]


async def test_leaving_the_example_starts_on_blank_data(say):
    await say("/contoh")
    await say.press("data sendiri")
    assert "tersimpan di utama (total 1)" in await say("/tambah_siswa Ani 80 70 65")


async def test_an_old_button_stays_with_its_dataset(say):
    await say("/tambah_siswa Ani 80 70 65")
    card = await say("/siswa #1")
    await say("/dataset baru siswa X-2")
    await say("/tambah_siswa Budi 80 70 65")
    assert "Ani" in await say.press("Hapus", card)
    assert [row["nama"] for row in await say.exported("siswa")] == ["Budi"]


async def test_datasets_are_made_renamed_switched_and_erased(say):
    await say("/dataset baru siswa X-1")
    assert "Sudah ada" in await say("/dataset baru siswa x-1")
    await say("/dataset baru siswa")
    await say("X-2")
    await say("/dataset nama X-3")
    assert "▶ X-3" in await say("/dataset")
    assert "X-1" in await say.press("X-1")
    await say("/dataset hapus X-3")
    await say.press("hapus selamanya")
    assert "X-3" not in await say("/dataset")


async def test_criteria_are_added_cut_and_removed(say):
    await say("/kriteria pelanggan tambah gaji, status rumah kategori")
    await say("/kriteria hapus skor")
    assert "30 | 45" in await say("/kriteria umur 45 30")
    assert "tidak bisa menjadi kriteria" in await say("/kriteria tambah NIK")
    await say(
        "/tambah_pelanggan Budi 44 pria Rp 2.500.000 milik sendiri lancar\nSari 30 P 2,5 jt Milik "
        "Sendiri macet"
    )
    rows = await say.exported("pelanggan")
    assert [list(row.values())[2:] for row in rows] == [
        ["44", "L", "2500000", "milik sendiri", "Lancar"],
        ["30", "P", "2500000", "milik sendiri", "Macet"],
    ]


async def test_erasure_leaves_no_byte_behind(only_sqlite, say, bot):
    other = bot.talk()
    for batch in range(6):
        await say("/tambah_siswa " + "\n".join(f"Rahasia{batch}x{n} 80 70 65" for n in range(120)))
        await other("/tambah_siswa " + "\n".join(f"Tetap{batch}x{n} 80 70 65" for n in range(120)))
    await say("/ubah siswa #1 nama=RahasiaBaru")
    await say("/jurusan")
    await say.upload("Rahasia.csv", b"nama,IPA,IPS,Bahasa\nRahasiaPratinjau,1,2,3\n")
    kept = {place for place, entry in bot.services.cache._entries.items() if "Tetap" in repr(entry.value)}
    assert len(bot.services.cache) > len(kept)
    stale = await say("/hapus_data")
    await say("/tambah_siswa RahasiaLagi 1 2 3")
    assert "berubah sejak" in await say.press("hapus selamanya", stale)
    await say("/hapus_data")
    assert "Sudah dihapus" in await say.press("hapus selamanya")
    stored = b"".join(path.read_bytes() for path in bot.database.file.parent.glob("timbang.db*")).lower()
    assert b"rahasia" not in stored
    assert b"tetap5x119" in stored
    assert set(bot.services.cache._entries) == kept


async def test_english_aliases_and_the_nearest_command(say):
    assert "/jurusan?" in await say("/jursan")
    await say("/language en")
    await say("/EXAMPLE")
    assert "Pelanggan I: Rejected (vote −5.934800)" in await say("/credit buku")
    assert list((await say.exported("kredit"))[0])[-4:] == ["keputusan", "peluang", "suara", "alasan"]


async def test_an_edited_message_adds_no_row(say):
    sent = say.person.write("/tambah_siswa Ani 80 70 65")
    assert "disunting" in await say("/tambah_siswa Ani 80 70 66", edit_of=sent)
    assert len(await say.exported("siswa")) == 1


async def test_a_reply_too_long_for_one_message_comes_with_a_file(say):
    reply = await say("/tambah_siswa " + "\n".join(["x 1"] * 400))
    assert len(reply) == 2
    assert "Baris 400" in reply.file.content.decode()
