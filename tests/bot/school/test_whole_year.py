"""The shared school, from its ledgers to its letters."""

from collections import Counter

import pytest

from tests.school import letters, moved, places
from tests.support import SHARED, needs_shared, open_xlsx

FOLDER = SHARED / "cases" / "school"
TEACHERS = {
    "Fisika": 3, "Kimia": 4, "Biologi": 4, "Matematika Tingkat Lanjut": 4, "Ekonomi": 3, "Sosiologi": 5,
    "Geografi": 3, "Informatika": 4, "Bahasa Jepang": 2, "Bahasa Inggris Tingkat Lanjut": 2,
}  # fmt: skip
pytestmark = needs_shared


async def send(say, name, *taps):
    await say.upload(name, (FOLDER / name).read_bytes())
    for label in (*taps, "Simpan"):
        await say.press(label)
    return say.last


def last_answers():
    header, *rows = open_xlsx((FOLDER / "angket_mapel.xlsx").read_bytes()).active.iter_rows(values_only=True)
    first, nis = header.index("Pilihan 1"), header.index("NIS")
    return {str(row[nis]): set(row[first : first + 4]) for row in sorted(rows, key=lambda row: row[0])}


async def test_from_two_ledgers_to_letters_in_twenty_steps(say, monkeypatch):
    steps, act = [], say._after
    monkeypatch.setattr(say, "_after", lambda action: steps.append(action) or act(action))
    await send(say, "leger_ganjil.xlsx", "Semua sheet")
    await send(say, "leger_genap.xlsx")
    await say.press("Keluarkan 3 siswa")
    await send(say, "angket_mapel.xlsx")
    assert "Belum memilih (14)" in await say(
        f"/pilihan {', '.join(f'{name}={most}' for name, most in TEACHERS.items())}"
    )
    assert "8 rombel untuk 288 siswa" in await say.press("Bagi rombel")
    await say.press("Kunci hasil")
    assert "penuh" in (await say("/pindah #5")).labels[0]
    await say.press(say.last.labels[0])
    await say.press("Tukar dengan")
    assert "Siswa lain tidak berpindah" in await say("Permintaan orang tua")
    pages = letters((await say("/ekspor surat")).file)
    assert len(steps) <= 20

    rows, answers = await say.exported("rombel"), last_answers()
    packages = {row["rombel"]: row["mapel"].split("; ") for row in rows}
    assert Counter(row["rombel"] for row in rows) == {f"XI-{nth}": 36 for nth in range(1, 9)}
    assert {len(each) for each in packages.values()} == {4}
    assert Counter(name for each in packages.values() for name in each) <= Counter(TEACHERS)
    met = [len(answers.get(row["NIS"], set()) & set(packages[row["rombel"]])) for row in rows]
    assert met == [int(row["terpenuhi"]) for row in rows]
    assert sum(met) > 0.85 * 4 * len(answers)
    assert sum(bool(row["pindah"]) for row in rows) == 2
    assert len(pages) == 288
    assert all(
        any(f"NIS {row['NIS']}" in page and f"Rombel: {row['rombel']}\n" in page for page in pages)
        for row in rows
    )
    assert not [page for page in pages if "Permintaan orang tua" in page or "DRAF" in page]


@pytest.mark.parametrize("only", ["", "X-3"])
async def test_five_more_points_in_a_subject_move_hardly_anyone(say, only):
    await send(say, "leger_genap.xlsx", "Semua sheet")
    before, rows = await places(say, "jurusan"), await say.exported("siswa")
    assert min(Counter(before.values()).values()) > 80
    raised = [
        f"{row['NIS']},{row['nama']},{min(float(row['Fisika']) + 5, 100):g}"
        for row in rows
        if only in row["kelas"]
    ]
    await say.upload("fisika.csv", "\n".join(["NIS,Nama,Fisika", *raised]).encode(), caption="semester=2")
    assert f"{len(raised)} berubah" in await say.press("Simpan")
    assert len(moved(before, await places(say, "jurusan"))) <= 0.05 * len(before)


@pytest.mark.parametrize(
    ("name", "taps", "wishes"),
    [
        ("angket_dobel.csv", (), ["IPS", "IPA", "IPS", ""]),
        ("angket_nis_salah.csv", ("Budi Contoh",), ["IPA", "Bahasa", "IPS", ""]),
        ("angket_nis_salah.csv", ("Lewati",), ["IPA", "", "IPS", ""]),
        ("angket_kelas.csv", (), ["IPA", "IPA", "IPS", ""]),
        ("angket_tanya.csv", (), ["IPA", "IPA", "IPS", ""]),
    ],
)
async def test_a_form_adds_wishes_and_changes_nothing_else(say, name, taps, wishes):
    await send(say, "leger4.csv")
    before = await say.exported("siswa")
    await send(say, name, *taps)
    assert await say.exported("siswa") == [
        row | {"minat": wish} for row, wish in zip(before, wishes, strict=True)
    ]


async def test_packages_by_name_alone_are_those_by_nis(say, bot):
    other = bot.talk()
    for talk, name, taps in (
        (say, "angket_paket.xlsx", ()),
        (other, "angket_paket_tanpa_nis.xlsx", ("semuanya benar",)),
    ):
        await send(talk, "leger_genap.xlsx", "Semua sheet")
        await send(talk, name, "jadikan jurusan", *taps)
    wishes = [[row["minat"] for row in await talk.exported("siswa")] for talk in (say, other)]
    assert wishes[0] == wishes[1]
    assert sum(map(bool, wishes[0])) == 274


async def test_an_iq_is_a_minimum_or_a_weight(say):
    await send(say, "leger_genap.xlsx", "Semua sheet")
    await send(say, "psikotes.xlsx")
    iq = {int(row["no"]): float(row["IQ"]) for row in await say.exported("siswa") if row["IQ"]}

    async def in_ipa():
        return [
            iq[number]
            for number, major in (await places(say, "jurusan")).items()
            if major == "IPA" and number in iq
        ]

    plain = await in_ipa()
    await say("/kriteria mapel IQ = IPA")
    await say("/kriteria bobot IQ=3")
    weighted = await in_ipa()
    assert sum(weighted) / len(weighted) > sum(plain) / len(plain) + 2
    assert 60 < len(weighted) < 140
    await say("/kuota minimal IPA IQ=115")
    assert min(weighted) < 115 <= min(await in_ipa())


async def test_a_vocational_schools_programmes_are_its_majors(say):
    await send(say, "smk.csv", "jadikan jurusan")
    assert list((await places(say, "jurusan")).values()) == ["TKJ", "TKJ", "TJAT"]
