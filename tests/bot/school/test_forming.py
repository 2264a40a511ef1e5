"""/pilihan and /rombel."""

import re
from collections import Counter

import pytest

from tests.reader import NAMES
from tests.school import OFFER, SUBJECTS, marks_of, moved, places, wishes_of, year_group
from tests.support import csv_bytes, readable


async def packages(talk):
    return sorted({row["rombel"]: row["mapel"] for row in await talk.exported("rombel")}.values())


async def test_the_offer_shows_demand_against_teachers_and_who_is_silent(electing):
    reply = await electing("/pilihan")
    assert ["Fisika", "20", "2", "2"] in [line.split() for line in reply.text.splitlines()]
    assert "tidak tertampung gurunya: Kimia (2)" in reply
    assert f"Belum memilih (2)\nX-2: {NAMES[34]}, {NAMES[35]}" in reply
    assert "tidak ditawarkan: Bahasa Jepang (7)" in await electing("/pilihan hapus B. Jepang")


@pytest.mark.parametrize(
    "typed",
    ["fisika: 2\nkimia: 1\nKoding", "Fisika 2 kelas, Kimia 1 kelas, Koding", "Fisika=2 Kimia = 1; Koding"],
)
async def test_an_offer_as_people_type_it(say, typed):
    lines = [line.split() for line in (await say(f"/pilihan {typed}")).text.splitlines()]
    assert [(each[0], each[-1]) for each in lines if each[1:3] == ["0", "0"]] == [
        ("Fisika", "2"),
        ("Kimia", "1"),
        ("Koding", "–"),
    ]


async def test_classes_keep_the_limits_and_count_wishes_truly(electing):
    reply, rows = electing.last, await electing.exported("rombel")
    assert Counter(row["rombel"] for row in rows) == {"XI-1": 12, "XI-2": 12, "XI-3": 12}
    assert sum("Kimia" in each for each in await packages(electing)) == 1
    met = [len(set(wishes_of(at)) & set(row["mapel"].split("; "))) for at, row in enumerate(rows[:34])]
    assert [int(row["terpenuhi"]) for row in rows] == [*met, 0, 0]
    assert min(met) == 1
    assert f"({sum(met)} dari 68)" in reply


async def test_a_school_fixes_some_packages_or_all(electing):
    await electing("/rombel tetap=2x geografi; Kimia + Bahasa Jepang")
    found = await packages(electing)
    assert (sum("Geografi" in each for each in found), "Kimia; Bahasa Jepang" in found) == (2, True)
    await electing("/rombel tetap=Fisika, Ekonomi; Fisika, Geografi; Kimia, Ekonomi")
    assert await packages(electing) == ["Fisika; Ekonomi", "Fisika; Geografi", "Kimia; Ekonomi"]
    await electing("/rombel tetap=-")
    assert "Fisika; Kimia" in await packages(electing)


async def test_one_more_class_of_the_named_subject_gains_what_was_said(electing):
    await electing("/pilihan Fisika=1, Ekonomi=1")
    said = (await electing("/rombel")).text
    before = sum(int(row["terpenuhi"]) for row in await electing.exported("rombel"))
    subject, gain = re.search(r"satu rombel lagi untuk (\w+):.*setidaknya (\d+) pilihan", said).groups()
    await electing(f"/pilihan {subject}=2")
    await electing("/rombel")
    assert (
        sum(int(row["terpenuhi"]) for row in await electing.exported("rombel")) >= before + int(gain) > before
    )


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("2", "Kursi kurang 12"),
        ("mapel=3", "perlu 9 jatah mengajar, sedangkan yang ada 8"),
        ("mapel=6", "ada gurunya baru 5"),
        ("tetap=2x Kimia", "memakai Kimia di 2 rombel, padahal gurunya hanya sanggup 1"),
        ("tetap=Fisika, Kimia, Ekonomi", "lebih dari 2 mapel"),
        ("tetap=4x Fisika", "4 paket tetap untuk 3 rombel"),
        ("tetap=Sihir", "“Sihir” tidak ditawarkan"),
        ("37", "terlalu banyak"),
        ("kursi=banyak", "harus berupa angka"),
    ],
)
async def test_an_impossible_plan_names_its_limit_and_is_not_saved(electing, plan, words):
    before = await places(electing)
    assert words in await electing(f"/rombel {plan}")
    assert await places(electing) == before


async def test_a_change_to_a_draft_keeps_its_packages_and_says_who_moved(electing):
    before, shown = await places(electing), await packages(electing)
    home = next(at for at in range(34) if wishes_of(at) == ("Ekonomi", "Bahasa Jepang"))
    reply = await electing(f"/ubah #{home + 1} pilihan=Fisika, Geografi")
    others = moved(before, await places(electing)) - {home + 1}
    assert await packages(electing) == shown
    assert 0 < len(others) < 6
    assert f"rombel {len(others)} siswa lain" in reply
    assert all(NAMES[number - 1] in reply[-1].text for number in others)
    assert len(await electing("/ubah #1 nama=Ani Baru")) == 1


async def test_majors_split_into_classes_that_are_alike(say):
    await say.store("leger.csv", year_group(60))
    await say("/kuota IPA=30 IPS=30 Bahasa=0")
    assert "perlu 4 rombel: IPA 2, IPS 2" in await say("/rombel 3 kursi=15")
    await say("/rombel kursi=15")
    majors, rooms, pupils = await places(say, "jurusan"), await places(say), await say.exported("siswa")
    assert all(rooms[number].startswith(f"XI {major} ") for number, major in majors.items())
    for major in ("IPA", "IPS"):
        pair = [[row for row in pupils if rooms[int(row["no"])] == f"XI {major} {nth}"] for nth in (1, 2)]
        boys = [sum(row["jk"] == "L" for row in each) for each in pair]
        means = [sum(float(row[name]) for row in each for name in SUBJECTS) / 75 for each in pair]
        assert list(map(len, pair)) == [15, 15]
        assert abs(boys[0] - boys[1]) <= 1
        assert abs(means[0] - means[1]) < 0.3


async def test_a_form_with_checkboxes_a_rating_and_a_late_answer_on_top(say):
    await say.store("leger.csv", year_group(6))
    rows = [
        ["Cap waktu", "Nama", "Pilih 2 mata pelajaran", "Seberapa yakin?"],
        ["13/04/2027 9:00:00", NAMES[0], "Ekonomi, Geografi", 5],
        ["12/04/2027 10:00:00", NAMES[0], "Fisika, Kimia", 3],
        ["12/04/2027 10:01:00", NAMES[1].upper(), "Kimia, Bahasa Jepang", 4],
    ]
    preview = await say.upload("angket.csv", csv_bytes(rows))
    assert "1 baris berasal dari siswa yang mengisi lagi" in preview
    await say.press("Simpan")
    assert [row["mapel_pilihan"] for row in await say.exported("siswa")][:3] == [
        "Ekonomi, Geografi",
        "Kimia, Bahasa Jepang",
        "",
    ]


async def test_a_stranger_is_not_suggested_as_a_pupil_who_has_answered(say):
    await say.store("leger.csv", year_group(6))
    preview = await say.upload("angket.csv", f"Nama,Minat\n{NAMES[4]},IPA\nEko Sawi,IPS\n".encode())
    assert "siswanya tidak ada di dataset: Eko Sawi" in preview


async def test_pupils_tap_their_electives_and_get_only_their_own_class(room):
    await room.teacher(OFFER)
    for pupil, taps in zip(
        room.pupils,
        (
            ("Fisika", "Kimia", "Ekonomi"),
            ("Ekonomi", "Geografi"),
            ("Geografi", "Fisika", "Fisika", "Ekonomi"),
        ),
        strict=True,
    ):
        await pupil("/nilai_saya 80 70 65")
        await room.teacher("/rombel 1 mapel=2")
        for label in taps:
            await pupil.press(label)
    assert [
        (row["mapel_pilihan"], row["mapel_cadangan"]) for row in await room.teacher.exported("siswa")
    ] == [("Fisika, Kimia", "Ekonomi"), ("Ekonomi, Geografi", ""), ("Geografi, Ekonomi", "")]
    await room.teacher("/rombel 2 nama=XI")
    await room.teacher("/kelas umumkan")
    await room.teacher.press("Umumkan")
    first = room.pupils[0].chat.log[-1].text
    assert "Rombel Anda: XI-1\nMata pelajaran pilihan: Fisika, Kimia" in first
    assert "RahasiaB" not in first
    assert "Jurusan" not in first
    await room.teacher("/pindah #1 XI-2 karena urusan keluarga")
    await room.teacher.press("Umumkan")
    await room.teacher.press("Umumkan")
    assert "Rombel Anda: XI-2" in await room.pupils[0]("/hasil_saya")
    for command in ("/rombel", "/pindah", "/pindah @9", "/ekspor surat", "/pilihan"):
        await room.pupils[1](command)
        await room.in_group(command)
    seen = " ".join(readable(sent) for talk in (room.in_group, *room.pupils) for sent in talk.chat.log)
    assert "urusan keluarga" not in seen
    assert "RahasiaA" not in " ".join(
        readable(sent) for talk in (room.in_group, room.pupils[1]) for sent in talk.chat.log
    )


async def test_wishes_survive_an_export(electing, bot):
    other = bot.talk()
    await other.store("siswa.xlsx", (await electing("/ekspor siswa")).file.content)
    assert await other.exported("siswa") == await electing.exported("siswa")


@pytest.mark.parametrize(
    "who",
    [
        ["Siapa nama lengkap kamu?", "Nomor Induk Siswa (NIS)", "Nama wali kelas"],
        ["Nama", "Berapa NIS kamu?", "x"],
        ["Nama", "x", "Pilih kelasmu"],
        ["Nama", "x", "Kelas (contoh: X-1)"],
    ],
)
async def test_namesakes_are_told_apart_under_any_question(say, who):
    await say.store(
        "leger.csv", b"NIS,Nama,Kelas,Fisika,Ekonomi\n101,Ani Sawi,X-1,80,70\n102,Ani Sawi,X-2,70,80"
    )
    await say.store(
        "angket.csv",
        csv_bytes([[*who, "Minat"], ["Ani Sawi", 102, "X-2", "IPA"], ["Ani Sawi", 101, "X-1", "IPS"]]),
    )
    assert [row["minat"] for row in await say.exported("siswa")] == ["IPS", "IPA"]


async def test_namesakes_who_give_only_a_name_are_asked_about_one_by_one(say):
    await say.store("leger.csv", b"NIS,Nama,Fisika,Ekonomi\n101,Ani Sawi,80,70\n102,Ani Sawi,70,80")
    assert "IPA" in await say.upload("angket.csv", b"Nama,Minat\nAni Sawi,IPA\nAni Sawi,IPS")
    assert "IPS" in await say.press("#2")
    await say.press("#1")
    await say.press("Simpan")
    assert [row["minat"] for row in await say.exported("siswa")] == ["IPS", "IPA"]


async def test_majors_written_out_and_misspelt_subjects_in_one_form(say):
    await say.store("leger.csv", year_group(4))
    await say("/kriteria jurusan TKJ = Fisika")
    rows = [
        ["Nama", "Jurusan apa yang paling kamu minati?", "Mapel pilihan 1", "Mapel pilihan 2"],
        [NAMES[0], "IPS (Ilmu Pengetahuan Sosial)", "Sosiologi", "Bahasa Jepang"],
        [NAMES[1], "Bahasa dan Budaya", "Sosiolgi", "B. Jepng"],
        [NAMES[2], "Jurusan MIPA", "Sosiologi", "Bahasa Jepang"],
        [NAMES[3], "Teknik Komputer dan Jaringan", "Fisika", "Geologi"],
    ]
    await say.store("angket.csv", csv_bytes(rows))
    assert [(row["minat"], row["mapel_pilihan"]) for row in await say.exported("siswa")] == [
        *((major, "Sosiologi, Bahasa Jepang") for major in ("IPS", "Bahasa", "IPA")),
        ("TKJ", "Fisika"),
    ]
    assert "tidak mengerti" in await say("/pilihan Sosiolgi=Sosiologi")


async def test_packages_take_the_subjects_in_their_brackets(say):
    await say.store("leger.csv", year_group(4))
    rows = [
        [NAMES[at], ("Paket 1 (Fisika, Kimia)", "Paket 2 (Ekonomi, Geografi, Sosiologi)")[at % 2]]
        for at in range(4)
    ]
    await say.upload("angket.csv", csv_bytes([["Nama", "Pilih paket"], *rows]))
    await say.press("jadikan jurusan")
    await say.press("Simpan")
    assert "Paket 1: Fisika, Kimia\nPaket 2: Ekonomi, Geografi\n" in await say("/kriteria")
    assert list((await places(say, "jurusan")).values()) == ["Paket 1", "Paket 2"] * 2


async def test_a_ledger_names_a_leaver_whom_it_brings_back(say):
    await say.store("leger.csv", year_group())
    await say("/hapus #3")
    assert f"ditambahkan: {NAMES[2]}." in await say.upload("leger.csv", year_group())


async def test_a_test_on_another_scale_is_no_part_of_a_class_average(say):
    await say.store("leger.csv", year_group(6))
    await say.store(
        "tes.csv", csv_bytes([["Nama", "Skor IQ"], *([NAMES[at], 105 + 5 * at] for at in range(6))])
    )
    for change in (
        "/kriteria hapus jurusan IPS, Bahasa",
        "/kriteria mapel IQ = IPA",
        "/kriteria bobot IQ=2",
        "/kuota minimal IPA IQ=100",
    ):
        assert "ersimpan" in await say(change)
    mean = sum(sum(marks_of(at)[:2]) for at in range(6)) / 12
    assert f"rerata {mean:.1f}".replace(".", ",").removesuffix(",0") in await say("/rombel")
