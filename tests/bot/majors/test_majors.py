"""Majors, seats and electives, as a counsellor sees them."""

from collections import Counter

import numpy as np
import pytest

from core.majors import grouping
from tests.support import CASES, FILES, SHARED, needs_shared, open_xlsx

STREAMS = ["IPA", "IPS", "Bahasa"]


async def test_the_worked_example_with_its_chart_and_a_reason(say):
    await say("/contoh")
    for method in ("", "buku"):
        reply = await say(f"/jurusan {method}")
        assert "IPA (7): Siswa D, Siswa F, Siswa I, Siswa J, Siswa M, Siswa Q, Siswa R" in reply
        assert "NOISE (3)" in reply
        assert ("bandwidth 18,6667" if method else "sampai 18,6667 poin") in reply
        assert ("bandwidth" in reply) == bool(method)
        assert reply.file.file_name == "jurusan.png"
    reason = await say("/jurusan #5")
    assert "Siswa E: IPS" in reason
    assert "Pilihan lain: Bahasa, nilai 73 (9 poin lebih rendah)" in reason
    assert [row["jurusan"] for row in await say.exported("jurusan buku") if row["status"] == "noise"] == [
        ""
    ] * 3
    assert "4.106,96" in await say("/jurusan buku mulai=#1")
    assert "Tidak ada baris “#99”" in await say("/jurusan buku mulai=#99")
    assert "lebih besar dari 0" in await say("/jurusan bandwidth=0")
    assert "terlalu kecil" in await say("/jurusan buku bandwidth=0,0000001")
    assert "tidak mengerti" in await say("/jurusan bandwith=3")


@pytest.mark.parametrize(("count", "words"), [(1, "terlalu sedikit"), (12, "IPA (12)")])
async def test_one_pupil_or_identical_pupils_still_get_an_answer(say, count, words):
    await say("/tambah_siswa " + "\n".join(["Ani 70 70 70"] * count))
    assert words in await say("/jurusan")
    for command in (
        "/jurusan buku",
        "/jurusan kurva",
        "/langkah jurusan",
        "/langkah jurusan excel",
        "/ekspor jurusan",
    ):
        assert (await say(command)).file.content


async def test_a_missing_mark_is_flagged_and_is_no_zero(say):
    await say("/contoh")
    await say("/tambah_siswa Umar - 60 90")
    assert "Nilai belum lengkap, dinilai dari yang ada (1): Umar" in await say("/jurusan")
    row = (await say.exported("jurusan"))[-1]
    assert (row["IPA"], row["jurusan"]) == ("", "Bahasa")
    assert "tidak dihitung sebagai 0" in row["catatan"]


async def test_quotas_follow_interest_marks_and_the_counsellor(say):
    await say("/contoh")
    await say("/ubah siswa #1 jurusan=IPA")
    await say("/ubah siswa #8 minat=IPS")
    reply = await say("/kuota IPA=4 IPS=8 Bahasa=6")
    assert "Kursi kurang 2" in reply
    assert "Tergeser dari pilihan pertama" in reply
    rows = await say.exported("jurusan")
    assert Counter(row["jurusan"] for row in rows) == {"IPA": 4, "IPS": 8, "Bahasa": 6, "": 2}
    assert [row["nama"][-1] for row in rows if row["jurusan"] == "IPA"] == list("AFJK")
    assert (rows[0]["status"], rows[7]["jurusan"], rows[7]["status"]) == ("manual", "IPS", "minat")
    assert "IPA sudah penuh: nilai terendah yang diterima 91, sedangkan nilainya 83" in await say(
        "/jurusan #4"
    )
    assert "Pilihan lain: IPA" not in say.last
    assert "tidak mencapai nilai minimal" in await say("/kuota minimal Bahasa=90")
    await say("/kuota hapus")
    assert "Tergeser" not in await say("/jurusan")


async def test_a_lenient_subject_is_noticed_and_relative_marks_even_it_out(say):
    await say.store("leger.xlsx", (FILES / "siswa_kolom_kosong.xlsx").read_bytes())
    assert "Nilai Bahasa tampaknya diberikan lebih murah" in await say("/jurusan mentah")
    assert "lebih murah" not in await say.press("relatif")
    plain, relative = [
        Counter(row["jurusan"] for row in await say.exported(f"jurusan {how}")) for how in ("mentah", "")
    ]
    assert plain["Bahasa"] > 30
    assert min(relative[major] for major in STREAMS) >= 6


async def test_packages_overlap_take_weights_and_electives_are_counted(say):
    await say.store(
        "leger.csv",
        b"nama,Matematika,Fisika,Biologi,Ekonomi,Tes Bakat\nAni,90,60,70,80,50\nBudi,60,70,95,65,80\n",
    )
    for change in ("jurusan Teknik = Matematika, Fisika, Tes Bakat", "bobot mtk=2", "hapus jurusan Bahasa"):
        assert "Tersimpan" in await say(f"/kriteria {change}")
    assert [(row["IPA"], row["Teknik"]) for row in await say.exported("siswa")] == [
        ("77.5", "72.5"),
        ("71.25", "67.5"),
    ]
    assert "Ani: Ekonomi, Biologi" in await say("/jurusan pilihan=2")
    assert [row["mapel_1"] for row in await say.exported("jurusan pilihan=2")] == ["Ekonomi", "Biologi"]


async def test_a_vocational_school_has_its_own_majors(say):
    await say("/kriteria jurusan TKJ, Akuntansi, Tata Boga")
    await say("/tambah_siswa Ani 70 75 90")
    assert "Tata Boga (1): Ani" in await say("/jurusan")
    assert "Tata Boga" in await say("/kuota tata boga 30 TKJ 36")


async def test_the_workbook_is_ready_to_print(say):
    await say("/contoh")
    book = open_xlsx((await say("/ekspor jurusan")).file.content)
    assert book.sheetnames == ["Semua", "Ringkasan", *STREAMS]
    sheet = book["IPA"]
    assert (sheet.freeze_panes, sheet.max_row, sheet.print_title_rows) == ("C2", 9, "$1:$1")
    assert [row[1] for row in book["Ringkasan"].iter_rows(min_row=2, max_row=4, values_only=True)] == [
        8,
        8,
        4,
    ]


@needs_shared
@pytest.mark.parametrize("part", [slice(None), *(slice(start, start + 36) for start in range(0, 180, 36))])
async def test_real_marks_are_placed_well(say, part):
    header, *lines = (SHARED / "data" / "hsb2_marks.csv").read_text().splitlines()
    await say.store("hsb2.csv", "\n".join([header, *lines[part]]).encode())
    rows = await say.exported("jurusan mentah")
    marks = np.array([[float(row[name]) for name in STREAMS] for row in rows])
    given = np.array([STREAMS.index(row["jurusan"]) for row in rows])
    assert len(rows) == len(lines[part])
    assert grouping.fit(marks, given) >= (0.95 if len(rows) == 200 else 0.9)
    assert not grouping.in_weakest(marks, given).any()
    assert np.mean([row["status"] == "noise" for row in rows]) <= (0.05 if len(rows) == 200 else 0.15)


async def test_electives_leave_out_what_everyone_takes_and_include_subjects_of_no_major(say):
    await say.store("baru.csv", (CASES / "mapel_baru.csv").read_bytes())
    reply = await say("/jurusan pilihan=4")
    assert "Ani: Informatika, Antropologi, Ekonomi, Fisika" in reply
    assert "Mapel wajib, jadi tidak dipilih: B. Indonesia." in reply
    header = "Nama,PAI,PPKn,PJOK,Seni Budaya,Matematika (Umum),Sejarah,B. Inggris,Bahasa Jawa,RT,"
    header += "Matematika Tingkat Lanjut,Bahasa Inggris TL,Bahasa Jepang"
    await say.store("lain.csv", f"{header}\nCitra{',99' * 9},70,60,50\n".encode())
    assert [list(row.values())[2:] for row in await say.exported("jurusan pilihan=4")] == [
        header.split(",")[-3:]
    ]
