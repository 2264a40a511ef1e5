"""An option takes effect or is refused, and a button sends what was typed."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reading.options import Options, read_options
from bot.reading.words import key, tidy
from bot.ui.markup import clean
from tests.support import FILES, csv_bytes, csv_rows

OPTIONS = [
    "buku",
    "relatif",
    "standar",
    "bandwidth=9",
    "acak=3",
    "mulai=#2",
    "pilihan=1",
    "kelas=X-1",
    "hal=2",
    "kurva",
    "csv",
]
# The options that each command has a use for.
PLACING = {"buku", "relatif", "bandwidth=9", "acak=3", "mulai=#2"}
CLUSTERING = PLACING - {"relatif"} | {"standar"}
HEEDED = {
    "/nilai_kredit": {"buku"},
    "/aturan pelanggan": {"buku"},
    "/evaluasi pelanggan": {"buku", "acak=3"},
    "/jurusan #1": PLACING | {"pilihan=1"},
    "/jurusan pilihan=1": {"pilihan=1", "relatif", "kelas=X-1"},
    "/klaster #1": CLUSTERING,
    "/langkah kredit": {"buku", "hal=2"},
    "/ekspor siswa": {"kelas=X-1", "csv"},
    "/ekspor siswa templat": set(),
    "/ekspor kredit": {"buku", "csv"},
    "/ekspor jurusan": PLACING | {"pilihan=1", "kelas=X-1", "csv"},
    "/ekspor klaster": CLUSTERING | {"csv"},
    "/riwayat siswa": {"hal=2"},
    "/urungkan": set(),
    "/contoh": set(),
    "/batal": set(),
    "/kelas status": set(),
    "/hapus_data siswa": set(),
}
REFUSED = re.compile("tidak berlaku untuk|tidak bisa dipakai bersama|tidak mengerti")


async def test_no_command_accepts_an_option_and_ignores_it(say):
    await say("/contoh")
    await say("/ubah siswa #1 kelas=X-1")
    await say("/dataset baru umum u")
    await say("/kriteria umum tambah p, q")
    await say("/tambah 1 2\n2 3\n9 9")
    for command, heeded in HEEDED.items():
        accepted = {each for each in OPTIONS if not REFUSED.search((await say(f"{command} {each}")).text)}
        assert accepted == heeded, command
    for command in (
        "/jurusan acak=1 mulai=#2",
        "/jurusan kurva acak=2",
        "/jurusan kurva grafik",
        "/aturan pelanggan buku excel",
        "/aturan siswa",
        "/ambang siswa 80",
        "/nilai_kredit relatif 47 P 6",
        "/riwayat siswa #1 #2",
    ):
        assert REFUSED.search((await say(command)).text), command
    assert "dua kali" in await say("/jurusan bandwidth=3 bandwidth=4")
    assert "diabaikan: “kelas=X-2”" in await say.upload(
        "a.csv", b"nama,IPA,IPS\nAni,1,2\n", caption="kelas=X-2"
    )


async def test_clearing_one_majors_quota_keeps_the_others(say):
    await say("/kuota IPA=6 IPS=8")
    assert re.search(r"IPA +– +–\nIPS +8", (await say("/kuota hapus IPA")).text)


async def test_a_column_that_is_named_like_an_option_is_a_value(say):
    rows = ([f"N{at}x", at % 2, ("Ditolak", "Diterima")[at % 2]] for at in range(12))
    await say.store("a.csv", csv_bytes([["nama", "mulai", "hasil"], *rows]))
    assert "Ditolak" in await say("/nilai_kredit mulai=0")


@given(
    st.builds(
        Options,
        st.booleans(),
        st.booleans(),
        st.booleans(),
        st.booleans(),
        st.none() | st.floats(1e-6, 1e6),
        st.none() | st.integers(0, 99),
        st.none() | st.tuples(st.integers(1, 99), st.integers(1, 99)),
        st.none() | st.integers(1, 9),
        st.sampled_from([None, "X.10", "X IPA 1", "X buku", "7,8", 'a"b=c'])
        | st.text(max_size=9).map(clean).map(tidy).filter(lambda text: key(text).isalnum()),
    )
)
def test_options_are_read_back_from_a_button(options):
    back = read_options(f"{options.report} csv")
    assert (back.method, key(back.kelas or ""), back.view, back.rest) == (
        options.method,
        key(options.kelas or ""),
        "csv",
        "",
    )


@pytest.mark.parametrize("name", ["X.10", "X IPA 1"])
async def test_buttons_keep_the_class(say, name):
    await say.store("leger.xlsx", (FILES / "siswa_kolom_kosong.xlsx").read_bytes())
    await say(f"/ubah #1 kelas={name}")
    await say("/kriteria tambah Robotika")
    await say("/tambah_siswa Tanpa Nilai Robotika=80 kelas=XI-9")
    reply = await say(f"/jurusan kelas={name}")
    assert "Tanpa Nilai" not in reply
    assert f"1 siswa · leger · {name}" in await say.press("mentah", reply)
    await say.press("Unduh")
    assert [row["kelas"] for row in csv_rows((await say.press("CSV")).file.content)] == [name]


@pytest.mark.parametrize("command", ["/aturan students", "/kriteria siswa tambah Seni teks"])
async def test_a_refusal_quotes_the_word_as_it_was_typed(say, command):
    await say("/contoh")
    assert f"“{command.split()[-1]}”" in await say(command)
