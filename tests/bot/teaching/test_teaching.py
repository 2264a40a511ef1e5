"""Step-by-step pages, workbooks of live formulas, and general datasets."""

import re
import shutil
import subprocess

import numpy as np
import pytest

from tests.support import PUBLISHED_MAJORS, csv_bytes, open_xlsx

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
PUBLISHED_STARTS = "mulai=#16,#9,#8,#1,#6,#11,#5"


def flowers(rows=60):
    random = np.random.default_rng(0)
    kinds = np.arange(rows) % 3
    sizes = (
        random.normal(0, 0.3, (rows, 3)) + np.array([[1, 5, 200], [4, 2, 300], [7, 6, 400]])[kinds]
    ).round(1)
    return csv_bytes(
        [
            ["age", "lebar", "berat", "jenis"],
            *(
                [*size, ("mawar", "melati", "anggrek")[kind]]
                for size, kind in zip(sizes.tolist(), kinds, strict=True)
            ),
        ]
    )


def recalculated(content, folder, **changes):
    """By LibreOffice, from the formulas alone: saving with openpyxl drops the stored values."""
    book = open_xlsx(content)
    for place, value in changes.items():
        book["Data"][place] = value
    book.save(folder / "in.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    subprocess.run(
        [
            "soffice",
            profile,
            "--headless",
            "--convert-to",
            "xlsx",
            "--outdir",
            folder / "out",
            folder / "in.xlsx",
        ],
        check=True,
        capture_output=True,
    )
    return open_xlsx((folder / "out" / "in.xlsx").read_bytes(), data_only=True)


def column(sheet, letter):
    return [cell.value for cell in sheet[letter][1:] if cell.value not in (None, "")]


def assert_same_values(content, fresh):
    """What a phone shows without calculating is what the formulas give."""
    for sheet in open_xlsx(content, data_only=True):
        for cell in (cell for row in sheet.iter_rows() for cell in row):
            stored, calculated = cell.value or None, fresh[sheet.title][cell.coordinate].value or None
            numbers = all(not isinstance(each, str) for each in (stored, calculated))
            assert (
                (stored or 0) == pytest.approx(calculated or 0, abs=1e-6) if numbers else stored == calculated
            ), (sheet.title, cell.coordinate)


async def all_pages(say, command):
    pages = [await say(command)]
    while "▶" in pages[-1].labels:
        pages.append(await say.press("▶"))
    assert len({page[0].id for page in pages}) == 1
    return pages


async def test_credit_steps_put_the_numbers_into_the_formulas(say):
    await say("/contoh")
    pages = await all_pages(say, "/langkah kredit")
    assert len(pages) == 9
    assert "1/3 0,333" in pages[1]
    assert "α = ½ ln(0,875 / 0,125) = 0,972955" in pages[6]
    assert "= 0,238048" in pages[7]
    assert "−6,907755 +0,972955 = −5,934800 → Ditolak" in pages[8]


async def test_majors_steps_show_walks_merges_votes_and_names(say):
    await say("/contoh")
    pages = await all_pages(say, f"/langkah jurusan {PUBLISHED_STARTS}")
    assert "(96 − 40) / 3 = 18,6667" in pages[0]
    assert pages[0].file.file_name == "klaster.png"
    assert "digabung" in pages[5]
    assert "(72; 74,1429; 66,4286) → IPS (7)" in pages[-1]
    assert "(79,9875; 64,8; 76,65) → IPA (7)" in pages[-1]
    assert "2.186,19" in pages[-1]


@needs_libreoffice
async def test_the_credit_workbook_recalculates_and_follows_a_change(say, tmp_path):
    await say("/contoh")
    content = (await say("/langkah kredit excel")).file.content
    book = recalculated(content, tmp_path)
    assert column(book["Putaran"], "E") == pytest.approx([6.907755] * 4 + [0.972955, 0.581707], abs=1e-6)
    assert column(book["Suara"], "C")[-2:] == pytest.approx([-5.934800, 6.326048], abs=1e-6)
    assert_same_values(content, book)
    await say("/ubah pelanggan #2 skor=6,1 umur=39")
    expected = [float(row["suara"]) for row in await say.exported("kredit buku")]
    assert column(recalculated(content, tmp_path, F3=6.1, D3=39)["Suara"], "C")[-2:] == pytest.approx(
        expected, abs=1e-6
    )
    assert column(recalculated(content, tmp_path, C7=3)["Putaran"], "D")[4] != pytest.approx(0.125)


@needs_libreoffice
async def test_the_majors_workbook_recalculates_and_follows_a_change(say, tmp_path):
    await say("/contoh")
    content = (await say(f"/langkah jurusan {PUBLISHED_STARTS} excel")).file.content
    book = recalculated(content, tmp_path)
    named = column(book["Hasil"], "C")
    assert {
        major: "".join("ABCDEFGHIJKLMNOPQRST"[at] for at in range(20) if named[at] == major)
        for major in set(named)
    } == PUBLISHED_MAJORS
    assert column(book["Bandwidth"], "B") == pytest.approx(
        [18.666667, 0.018667, 18.666667, 2186.190476, "lengkap"], abs=1e-6
    )
    assert_same_values(content, book)
    await say("/ubah siswa #5 IPA=61")
    expected = [row["jurusan"] or "NOISE" for row in await say.exported(f"jurusan buku {PUBLISHED_STARTS}")]
    assert column(recalculated(content, tmp_path, C6=61)["Hasil"], "C") == expected != named


async def test_a_general_dataset_is_classified_and_clustered(say):
    await say("/dataset baru umum bunga")
    await say.store("bunga.csv", flowers())
    await say("/klasifikasi target=jenis positif=melati")
    await say("/tambah 4,1 2 300")
    assert "#61: melati" in await say("/klasifikasi")
    assert "bukan melati" in await say("/klasifikasi buku 1 5 200")
    assert re.search(r"bukan melati \(peluang (9|>)", (await say("/klasifikasi 1 5 200")).text)
    assert "ke bunga" in await say.upload("uji.csv", b"age,lebar,berat\n1,5,200\n")
    assert "lebih baik daripada tebakan" in await say("/evaluasi")
    assert [row["keputusan"] for row in await say.exported("klasifikasi")] == ["melati"]
    assert "3 klaster dari 61 baris" in await say("/klaster standar")
    assert say.last.file.file_name == "klaster.png"
    assert (await say.press("Kurva")).file.file_name == "bandwidth.png"
    assert len({(row["jenis"], row["kelompok"]) for row in (await say.exported("klaster standar"))[:60]}) == 3
    assert len(await all_pages(say, "/langkah klaster standar")) > 5
    assert len(await all_pages(say, "/langkah klasifikasi")) > 5


@needs_libreoffice
@pytest.mark.parametrize("which", ["klaster standar", "klasifikasi"])
async def test_general_workbooks_recalculate(say, tmp_path, which):
    await say("/dataset baru umum bunga")
    await say.store("bunga.csv", flowers(30))
    await say("/klasifikasi target=jenis positif=mawar")
    content = (await say(f"/langkah {which} excel")).file.content
    assert_same_values(content, recalculated(content, tmp_path))


async def test_a_large_dataset_is_summarised(say):
    marks = np.random.default_rng(0).integers(50, 100, (1500, 3)).tolist()
    await say.store(
        "besar.csv",
        csv_bytes([["nama", "IPA", "IPS", "Bahasa"], *([f"S{at}", *row] for at, row in enumerate(marks))]),
    )
    summary = await say("/jurusan")
    assert "S1," not in summary
    assert [sent.file_name for sent in summary] == ["", "jurusan.png", "jurusan_besar.xlsx"]
    await say("/langkah jurusan")
    for label in ("▶", "⏭", "◀"):
        assert len(await say.press(label)) == 1
    workbook = await say("/langkah jurusan excel")
    assert "dari 1.500 baris" in workbook
    assert open_xlsx(workbook.file.content, read_only=True).sheetnames[0] == "Data"


async def test_the_terms_under_a_vote_add_up_to_it(say):
    random = np.random.default_rng(0)
    rows = [[*random.integers(1, 60, 7), ("ya", "tidak", "")[at % 2 if at > 2 else 2]] for at in range(40)]
    await say("/dataset baru umum u")
    await say.store("u.csv", csv_bytes([[*"abcdefg", "jenis"], *rows]))
    await say("/klasifikasi")
    entries = [
        *(await say("/klasifikasi buku")).text.split("\n\n")[1:4],
        (await say("/klasifikasi buku #1")).text.split("\n\n")[0],
    ]
    entries += [f"{row['suara']} {row['alasan']}" for row in await say.exported("klasifikasi buku")]
    assert len(entries) == 7
    for entry in entries:
        vote, *terms = (
            float(each.replace(",", ".").replace("−", "-"))
            for each in re.findall(r"[-+−]?\d+[.,]\d{4,}", entry)
        )
        assert sum(terms) == pytest.approx(vote, abs=5e-6), entry
