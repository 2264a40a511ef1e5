"""Tables that are pasted into the chat: under their own header, and too long for one message."""

import pytest

from bot.datasets.typed import pasting
from tests.support import csv_bytes


async def marks(say):
    return [(row["nama"], row["IPA"], row["IPS"], row["Bahasa"]) for row in await say.exported("siswa")]


@pytest.mark.parametrize(
    "text",
    [
        " Nama Bahasa IPA IPS\nAni Lestari 65 80 70,5",
        "\nNama Siswa\tBhs\tIPA\tIPS\nAni Lestari\t65\t80\t70,5",
        " nama,bahasa,ipa,ips\nAni Lestari,65,80,70.5",
        " Bahasa; Nama; IPS; IPA\n65; Ani Lestari; 70,5; 80",
        " Bahasa IPA IPS Nama\n65 80 70,5 Ani Lestari",
        " No NIS Nama Kelas Bahasa IPA IPS Jumlah\n1 2401 Ani Lestari X IPA 1 65 80 70,5 215,5",
        " Nama NIS Bahasa IPA IPS\n1. Ani Lestari 2401 65 80 70,5",
        " Nama Bahasa IPA IPS:\nAni Lestari 65 80 70,5",
        " Urutan: Bahasa IPA IPS\nAni Lestari 65 80 70,5",
        " Nama/Bahasa/IPA/IPS\nAni Lestari 65 80 70,5",
        " Absen\tNama\tL/P\tKelas\tBahasa Indonesia\tIPA\tIPS\tRata2\n1\tAni Lestari\tP\t\t65\t80\t70,5\t72",
        " Nama Bahasa IPA IPS\nAni Lestari IPA=80 65 70,5",
        " Nama IPA IPS Bahasa\nNama IPS IPA Bahasa\nAni Lestari 70,5 80 65",
    ],
)
async def test_rows_follow_the_header_above_them(say, text):
    assert "tidak disimpan" not in await say(f"/tambah_siswa{text}")
    assert await marks(say) == [("Ani Lestari", "80", "70.5", "65")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Nama Fisika Kimia Biologi\nAni 65 80 70", "“Fisika”, “Kimia”, “Biologi” tidak ada"),
        ("Sejarah Fisika Inggris\nAni 65 80 70", "tidak ada di dataset"),
        ("Nama Bahasa IPA Seni\nAni 65 80 70", "“Seni” tidak ada"),
        ("Nama IPA IPA IPS\nAni 65 80 70", "dua kali"),
        ("Nama Bahasa IPA IPS\nAni 65 80", "tidak cocok dengan judul"),
        ("Nama Bahasa IPA IPS\nAni 65 80,25", "tidak cocok dengan judul"),
        ("Nama Bahasa IPA IPS Jumlah\nAni 65 80 145", "tidak cocok dengan judul"),
        ("Ani 80,5 70", "perlu 3"),
        ("KKM 75 75 75\nRata-rata 70 70 70", "bukan siswa"),
        ("Nama Bahasa IPA IPS Ani 65 80 70", "Judul kolom"),
    ],
)
async def test_rows_that_cannot_follow_their_header_are_not_stored(say, bot, text, words):
    assert words in await say(f"/tambah_siswa {text}")
    assert not await bot.sql("SELECT * FROM rows")


async def test_a_blank_cell_of_a_spreadsheet_stays_blank(say):
    await say(
        "/tambah_siswa No\tNama\tIPA\tIPS\tBahasa\tRata-rata\n1\tAni\t80,5\t\t66\t73\n2\tBudi\t1\t2\t3\t2"
    )
    assert await marks(say) == [("Ani", "80.5", "", "66"), ("Budi", "1", "2", "3")]


async def test_a_header_holds_for_customers_and_for_values_that_are_not_stored(say):
    await say("/contoh")
    await say("/tambah_pelanggan Nama Status Skor JK Usia\nBudi Santoso tidak layak 3,5 laki-laki 44")
    row = (await say.exported("pelanggan"))[-1]
    assert list(row.values())[1:] == ["Budi Santoso", "44", "L", "3.5", "Ditolak"]
    assert "skor 20" in await say("/nilai_kredit skor umur\n20 47")


def long_table(count, padding=0):
    rows = [
        (f"Moh. Anak{'x' * padding * (not at)} Ke{at}x", f"{at % 90}.5", str(10 + at % 77), "100")
        for at in range(count)
    ]
    return rows, "/tambah_siswa Nama Bahasa IPA IPS\n" + "\n".join(
        f"{a} {d} {b.replace('.', ',') if at % 2 else b} {c}" for at, (a, b, c, d) in enumerate(rows)
    )


@pytest.mark.parametrize("cut_after", ["\n", "\n.", " ", ""])
async def test_a_long_paste_is_whole_wherever_a_client_cuts_it(bot, cut_after):
    # The padding moves the cut through a whole line.
    for padding in range(0, 30, 1 if cut_after != "\n" else 10):
        say, (rows, text) = bot.talk(), long_table(150 if padding else 400, padding)
        assert "⚠️" not in await say.paste(text, cut_after=cut_after)
        assert await marks(say) == rows, padding


async def test_an_outcome_that_is_cut_from_its_row_stays_with_it(bot):
    for padding in range(0, 30, 3):
        say = bot.talk()
        lines = [f"Nama{'x' * padding * (not at)} Ke{at}x 44 L 3,5 ditolak" for at in range(160)]
        await say.paste("/tambah_pelanggan " + "\n".join(lines), cut_after=" ")
        assert [row["hasil"] for row in await say.exported("pelanggan")] == ["Ditolak"] * 160


@pytest.mark.parametrize("privacy", [True, False])
async def test_a_group_gets_the_rest_or_is_told_that_it_may_be_missing(bot, privacy):
    person = bot.telegram.person()
    group = bot.telegram.group([person])
    group.privacy = privacy
    say, (rows, text) = bot.talk(person, group), long_table(200)
    reply = await say.paste(text, cut_after="")
    assert "sisanya mungkin tidak sampai" in reply
    stored = await marks(say)
    assert stored == rows[: len(stored)]
    assert (len(stored) < 200) == privacy
    if privacy:
        assert f"#{len(stored)} {stored[-1][0]}" in reply
        await say("\n".join(text.splitlines()[len(stored) + 1 :]), reply_to=reply[0])
        assert await marks(say) == rows


async def test_a_last_line_that_only_looked_cut_is_saved_with_a_tap(say):
    text = long_table(100)[1]
    reply = await say(f"{text}\n{'Zaki 1 2 3':>{4095 - len(text)}}")
    assert "belum disimpan" in reply
    await say.press("utuh")
    assert (await marks(say))[100:] == [("Zaki", "2", "3", "1")]


async def test_words_long_after_a_paste_are_no_part_of_it(say, monkeypatch):
    await say(long_table(100)[1])
    monkeypatch.setattr(pasting, "_WAITS_SECONDS", -1)
    assert "Belum ada yang berubah" in await say("Budi 1 2 3")
    assert len(await marks(say)) == 100


async def test_another_command_that_may_have_been_cut_is_not_run(say):
    await say.store(
        "leger.csv", csv_bytes([["nama", "IPA", "IPS"], *([f"N{at}x", 1, 2] for at in range(999))])
    )
    assert "mungkin terpotong" in await say.paste(
        "/hapus " + " ".join(f"#{at}" for at in range(100, 999)), cut_after=""
    )
    assert len(await say.exported("siswa")) == 999
