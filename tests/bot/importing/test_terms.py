"""Each term's marks are kept apart, and a subject's mark is their mean."""

import io

import pytest

from bot.majors.terms import term_in
from tests.reader import NAMES, content_of, read, subjects
from tests.support import csv_bytes, open_xlsx, xlsx_bytes


def term(title, ani, budi=60):
    return csv_bytes(
        [[title], ["NIS", "Nama", "Fisika", "Ekonomi"], [1, "Ani", ani, 70], [2, "Budi", budi, 70]]
    )


async def physics(say):
    return [mark for name, mark in (await say.exported("siswa"))[0].items() if name.startswith("Fisika")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Semester : Ganjil | Tahun Pelajaran 2025/2026", "1 tahun 2025/2026"),
        ("SEMESTER II (GENAP)", "2"),
        ("Semester 3 (Ganjil)", "3"),
        ("Kelas XI Smt1", "3"),
        ("leger_genap", "2"),
        ("Semester 1-5", ""),
        ("Semester 1 s.d. 5", ""),
        ("Semester Ganjil dan Genap", ""),
        ("SMA 1", ""),
    ],
)
def test_a_term_is_read_whole(text, found):
    assert term_in(text) == found


@pytest.mark.parametrize(
    "file",
    [
        "Nama,Fisika Smt 1,Fisika Smt 2 P,Fisika Smt 2 K / Ani,60,70,90",
        "Nama,sem1_Fisika,sem2_fisika,Fisika Rata-rata / Ani,60,80,70",
        "Nama,Fisika,,, / ,Semester 1,,Semester 2, / ,UH,NA,UH,UAS / Ani,10,60,70,90",
        "Nama,Fisika, / ,Semester, / ,1,2 / Ani,60,80",
        "NIS,Nama,Semester,Fisika / 1,Ani,1,60 / 1,Ani,2,80",
        "No,Nama,Smt,Fisika / 1,Ani,Ganjil,60 / ,,Genap,80",
        "Nama,Semester,Mapel,Nilai / Ani,1,Fisika,60 / Ani,2,Fisika,80 / Ani,1,Kimia, / Ani,2,Kimia,",
        {"Ganjil": [["Nama", "Fisika"], ["Ani", 60]], "Genap": [["Nama", "Fisika"], ["Ani", 80]]},
    ],
)
def test_terms_in_any_layout(file):
    table = read(file, "sheet=semua jenis=siswa")[1].table
    assert subjects(file, "sheet=semua jenis=siswa") == {"Fisika": 70}
    assert {each.term: table.row(0).value(each) for each in table.schema.terms} == {"1": 60, "2": 80}


async def test_a_second_term_is_averaged_in_and_the_same_term_is_a_correction(say):
    await say.store("a.csv", term("Semester Ganjil 2026/2027", 60))
    assert await physics(say) == ["60"]
    await say.store("b.csv", term("Semester Genap 2026/2027", 90))
    await say.upload("c.csv", term("Revisi", 80), caption="semester=2")
    await say.press("Simpan")
    assert await physics(say) == ["70", "60", "80"]
    export = (await say("/ekspor siswa")).file
    assert "0 baru, 0 berubah" in await say.upload(export.file_name, export.content)
    assert read(export.content)[1].schema.term_names == ["1 tahun 2026/2027", "2 tahun 2026/2027"]
    await say("/urungkan")
    assert await physics(say) == ["75", "60", "90"]


@pytest.mark.parametrize(
    ("label", "marks"), [("Semester 1", ["80"]), ("Semester 2", ["70", "60", "80"]), ("Ganti saja", ["80"])]
)
async def test_a_file_with_no_term_is_asked_about(say, label, marks):
    await say.store("a.csv", term("Semester 1", 60))
    assert "semester berapa" in await say.upload("b.csv", term("Leger", 80))
    await say.press(label)
    await say.press("Simpan")
    assert await physics(say) == marks


async def test_stored_marks_with_no_term_are_asked_about(say):
    await say.store("a.csv", term("Leger", 60))
    assert "sudah tersimpan dari semester berapa" in await say.upload("b.csv", term("Semester 2", 80))
    await say.press("Semester 1")
    await say.press("Simpan")
    assert await physics(say) == ["70", "60", "80"]
    assert (await say.exported("siswa"))[1]["Fisika (semester 1)"] == "60"


async def test_a_mark_set_by_hand_stands_over_its_terms(say):
    both = content_of("NIS,Nama,Fisika S1,Fisika S2,Ekonomi / 1,Ani,60,80,70")
    await say.store("a.csv", both)
    await say("/ubah siswa #1 Fisika=99")
    assert "0 berubah" in await say.upload("a.csv", both)
    assert await physics(say) == ["99", "", ""]
    assert subjects((await say("/ekspor siswa")).file.content)["Fisika"] == 99


def of_class(title, first=60):
    return csv_bytes(
        [
            [title],
            ["Nama", "Fisika", "Ekonomi"],
            *([name, first + at, first] for at, name in enumerate(NAMES[:5])),
        ]
    )


async def test_a_class_that_is_spelled_otherwise_or_moves_up_is_the_same_pupils(say):
    await say.store("a.csv", of_class("KELAS X-1 SEMESTER 1"))
    await say.store("b.csv", of_class("KELAS X.1 SEMESTER 2", 70))
    assert "naik kelas" in await say.upload("c.csv", of_class("KELAS XI-1 SEMESTER 1", 80))
    assert "Semester: 3" in await say.press("orang yang sama")
    assert "berisi 5 baris" in await say.press("Simpan")
    assert await physics(say) == ["70", "60", "70", "80"]


async def test_a_second_ledger_is_asked_about_when_neither_has_a_term(say):
    await say.store("a.csv", of_class("KELAS XI-1"))
    await say.upload("b.csv", of_class("KELAS XI-1", 80))
    for label in ("Semester 2", "Semester 1", "Simpan"):
        await say.press(label)
    assert await physics(say) == ["70", "60", "80"]
    assert "Fisika (semester 2)" in (await say.exported("siswa"))[0]


async def test_editing_a_term_that_is_not_stored_names_those_that_are(say):
    await say.store("a.csv", term("Semester 1", 60))
    assert "semester 5 belum ada di dataset ini. Yang ada: semester 1." in await say(
        "/ubah siswa #1 Fisika semester 5=90"
    )


async def test_a_workbooks_error_is_counted_and_leaves_the_stored_mark(say):
    await say.store("a.csv", term("Semester 1", 60))
    book = open_xlsx(xlsx_bytes(a=[["Semester 1"], ["NIS", "Nama", "Fisika", "Ekonomi"], [1, "Ani", 0, 75]]))
    book.active["C3"] = "#DIV/0!"
    assert book.active["C3"].data_type == "e"
    book.save(file := io.BytesIO())
    assert "#DIV/0!" in await say.upload("a.xlsx", file.getvalue())
    await say.press("Simpan")
    assert await physics(say) == ["60"]
    assert (await say.exported("siswa"))[0]["Ekonomi"] == "75"


async def test_one_term_is_corrected_by_hand_or_in_the_export(say):
    both = content_of("NIS,Nama,Fisika S1,Fisika S2,Kimia,Ekonomi / 1,Ani,60,80,70,70")
    await say.store("a.csv", both)
    assert "Fisika: 75 (semester 1: 60; 2: 90)" in await say("/ubah siswa #1 Fisika semester 2=90")
    assert "0 berubah" in await say.upload("a.csv", both)
    await say("/urungkan")
    export = (await say("/ekspor siswa csv")).file
    for label, marks in (("Kolom mapelnya", ["70", "", ""]), ("Rata-rata", ["80", "60", "100"])):
        await say.upload(export.file_name, export.content.replace(b",60,80", b",60,100"))
        await say.press(label)
        await say.press("Simpan")
        assert await physics(say) == marks
