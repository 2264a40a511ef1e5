"""Spreadsheets as schools and lenders save them, from upload to export."""

import io
import json
from statistics import fmean

import pytest

from tests.support import FILES, LEDGER, csv_bytes, open_xlsx, xlsx_bytes
from tests.unreadable import UNREADABLE, with_stray_cell

EXPECTED = json.loads((FILES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
async def test_each_sample_file_gives_its_expected_result(say, name):
    expected = EXPECTED[name]
    preview = await say.upload(name, (FILES / name).read_bytes())
    assert ("Simpan" not in preview.labels) == expected["asks"]
    if answer := expected.get("answer"):
        preview = await (
            say(", ".join(answer["columns"]))
            if "columns" in answer
            else say.press(f"{answer['accepted']} = baik")
        )
    assert preview.text.count("\nBaris ") == len(expected["problems"])
    assert all(f"Baris {problem['row']}" in preview for problem in expected["problems"])
    await say.press("Simpan")

    rows = await say.exported(expected["kind"])
    assert (len(rows), rows[0]["nama"], rows[-1]["nama"]) == (
        expected["rows"],
        expected["first"],
        expected["last"],
    )
    for column, mean in (expected.get("means") or expected["column_means"]).items():
        assert fmean(float(row[column]) for row in rows if row[column]) == pytest.approx(mean, abs=1e-4)
    if expected["kind"] == "pelanggan":
        good = sum(row["hasil"] in ("Lancar", "Layak", "Diterima") for row in rows)
        assert (good, len(rows) - good) == (expected["accepted"], expected["rejected"])
        criteria = await say("/kriteria")
        assert not [column for column in expected["not_criteria"] if f"● {column}:" in criteria]
        assert all(f"● {column}:" in criteria for column in expected["column_means"])


@pytest.mark.parametrize("name", ["siswa_utf16.txt", "pelanggan_koperasi.xlsx", "siswa_sheet_ketiga.xlsx"])
async def test_identity_numbers_and_addresses_never_reach_the_database(only_sqlite, say, bot, name):
    await say.upload(name, (FILES / name).read_bytes())
    await say.press("Simpan")
    stored = b"".join(path.read_bytes() for path in bot.database.file.parent.glob("timbang.db*"))
    assert EXPECTED[name]["first"].encode() in stored
    assert not [secret for secret in (b"99000", b"Jl. Contoh", b"0000322403") if secret in stored]


async def test_nothing_is_stored_before_simpan_and_a_second_tap_adds_nothing(say, bot):
    preview = await say.upload("leger.csv", csv_bytes(LEDGER))
    assert not await bot.sql("SELECT * FROM rows")
    await bot.restart()
    assert "3 siswa" in await say.press("Simpan", preview)
    assert "tidak berlaku" in await say.press("Simpan", preview)
    assert len(await say.exported("siswa")) == 3


async def test_six_ledgers_make_one_dataset_listed_and_exported_by_class(say):
    for number in range(1, 7):
        pupils = [[f"{name} {'ABCDEFG'[number]}", 70 + number, 80, 75] for name in ("Ani", "Budi")] + [
            ["Citra", 60 + number, 70, 70]
        ]
        await say.store(
            "leger.xlsx", xlsx_bytes(Leger=[[f"LEGER KELAS X-{number}"], [], LEDGER[0][1:], *pupils])
        )
    assert len(await say.exported("siswa")) == 18
    assert [row["IPA"] for row in await say.exported("siswa kelas=x-4")] == ["74", "74", "64"]
    assert {row["kelas"] for row in await say.exported("jurusan kelas=X-2")} == {"X-2"}
    assert (await say("/siswa X-3")).text.count("#") == 3
    assert "X-1, X-2" in await say("/ekspor siswa kelas=XI")


async def test_a_corrected_ledger_updates_its_rows_and_keeps_what_was_set_by_hand(say):
    await say.store("leger.csv", csv_bytes(LEDGER))
    await say("/ubah siswa #1 Ekonomi=99 jurusan=IPS minat=Bahasa")
    corrected = [
        LEDGER[0],
        [102, "Budi Santoso", 61, 85, 70],
        [101, "Ani", 81, 70, 60],
        LEDGER[3],
        [104, "Dodi", 70, 70, 70],
    ]
    assert "1 baru, 2 berubah, 1 tidak berubah" in await say.upload("revisi.csv", csv_bytes(corrected))
    await say.press("Simpan")
    rows = await say.exported("siswa")
    assert [(row["no"], row["nama"], row["IPA"]) for row in rows] == [
        ("1", "Ani", "81"),
        ("2", "Budi Santoso", "61"),
        ("3", "Citra", "65"),
        ("4", "Dodi", "70"),
    ]
    assert (rows[0]["Ekonomi"], rows[0]["jurusan_manual"], rows[0]["minat"]) == ("99", "IPS", "Bahasa")
    await say("/urungkan")
    assert [row["IPA"] for row in await say.exported("siswa")] == ["80", "60", "65"]


async def test_another_files_namesake_is_added_and_said_so(say):
    header = ["nama", "IPA", "IPS", "Bahasa"]
    await say.store(
        "a.csv", csv_bytes([header, *([name, 70, 70, 70] for name in ("Ani", "Budi", "Citra", "Dodi"))])
    )
    preview = await say.upload(
        "b.csv", csv_bytes([header, *([name, 90, 80, 70] for name in ("Ani", "Eka", "Fajar", "Gita"))])
    )
    assert "4 baru, 0 berubah" in preview
    assert "1 baris punya nama" in preview
    assert "3 baru, 1 berubah" in await say.press("orang yang sama")


async def test_two_ledgers_that_share_their_numbers_stay_apart(say):
    for name in ("siswa_sheet_ketiga.xlsx", "siswa_nilai_akhir.xls"):
        await say.store(name, (FILES / name).read_bytes())
    assert len(await say.exported("siswa")) == 32 + 20


@pytest.mark.parametrize(
    "name", ["pelanggan_baris_kembar.txt", "siswa_utf16.txt", "siswa_header_baris_13.xlsx"]
)
async def test_the_same_file_or_its_export_again_changes_nothing(say, name):
    await say.store(name, (FILES / name).read_bytes())
    exports = [(await say(f"/ekspor {EXPECTED[name]['kind']} {form}")).file for form in ("", "csv")]
    for again, content in [
        (f"salinan {name}", (FILES / name).read_bytes()),
        *((each.file_name, each.content) for each in exports),
    ]:
        preview = await say.upload(again, content)
        assert f"0 baru, 0 berubah, {EXPECTED[name]['rows']} tidak berubah" in preview
        assert "Simpan" not in preview.labels


async def test_rows_without_names_are_matched_by_their_values(say):
    book = [
        ["gaji", "tenor", "umur", "hasil"],
        *([1000 * n, 12, 20 + n, "Lancar" if n % 3 else "Macet"] for n in range(1, 9)),
    ]
    await say.store("buku.csv", csv_bytes(book))
    book[2][3], book[4][1] = "Macet", 24
    assert "1 baru, 2 berubah, 6 tidak berubah" in await say.upload(
        "buku2.csv", csv_bytes([*book, [99000, 6, 50, "Lancar"]])
    )


async def test_applicants_join_the_dataset_whose_criteria_they_have(say):
    for name in ("pelanggan_leasing.csv", "pelanggan_juta.ods"):
        assert "dataset baru" in await say.upload(name, (FILES / name).read_bytes())
        await say.press("Simpan")
    header = "nama;umur;status rumah;penghasilan;tanggungan;dp;tenor;angsuran\n"
    preview = await say.upload(
        "pemohon.csv", f"{header}Dewi Lobaklemari;30;Kontrak;3 jt;1;500 rb;12;1 jt".encode()
    )
    assert "ke pelanggan_leasing" in preview
    assert "1 baru, 0 berubah" in preview
    await say.press("Simpan")
    assert [row["Penghasilan"] for row in await say.exported("kredit")] == ["3000000"]


async def test_a_members_new_application_leaves_their_old_loan_alone(say):
    await say.store(
        "buku.csv", b"No Anggota,Nama,Plafon,Status\nA1,Ani,5000000,Macet\nA2,Budi,7000000,Lancar\n"
    )
    await say.store("baru.csv", b"No Anggota,Nama,Plafon\nA1,Ani,20000000\n")
    assert [(row["Plafon"], row["hasil"]) for row in await say.exported("pelanggan")] == [
        ("5000000", "Macet"),
        ("7000000", "Lancar"),
        ("20000000", ""),
    ]


async def test_its_own_recommendations_never_come_back_as_history(say):
    await say("/contoh")
    advice = (await say("/ekspor kredit")).file
    preview = await say.upload(advice.file_name, advice.content)
    if "Keputusan" in preview.labels:
        preview = await say.press("Keputusan")
    assert "saran Timbang sendiri" in preview
    assert "0 baru, 0 berubah" in preview


async def test_several_sheets_are_a_choice_and_all_become_classes(say):
    workbook = xlsx_bytes(**{"X-1": LEDGER, "X-2": [LEDGER[0], [201, "Eka", 70, 70, 70]]})
    assert {"X-1", "X-2", "Semua sheet"} < set((await say.upload("leger.xlsx", workbook)).labels)
    await say.press("Semua sheet")
    await say.press("Simpan")
    assert [row["kelas"] for row in await say.exported("siswa")] == ["X-1"] * 3 + ["X-2"]


async def test_buttons_correct_how_a_column_is_read(say):
    await say.upload("leger.csv", csv_bytes(LEDGER))
    for label in ("Ubah kolom", "Ekonomi", "IPA", "Ubah kolom", "NIS", "Lewati"):
        preview = await say.press(label)
    assert "IPA: Matematika, Ekonomi" in preview
    assert "Tidak ada mapel untuk IPS" in preview
    await say.press("Simpan")
    first = (await say.exported("siswa"))[0]
    assert (first["IPA"], "NIS" in first) == ("75", False)
    await say("/kriteria mapel Ekonomi = IPS")
    assert (await say.exported("siswa"))[0]["IPA"] == "80"


async def test_kol_grades_are_read_and_dpk_is_a_running_loan(say):
    grades = ["Kol 1", "kol-1", "Lunas", "DPK", "Kol 3", "Diragukan", "5 - Macet", ""]
    book = [
        ["Nama", "Plafon", "Kolektibilitas"],
        *([f"N{'abcdefgh'[at]}", 10**6 + at, grade] for at, grade in enumerate(grades)),
    ]
    assert "3 Lancar, 3 Macet, 1 DPK, 1 pemohon" in await say.upload("buku.csv", csv_bytes(book))
    assert "3 Lancar, 4 Macet, 1 pemohon" in await say.upload(
        "buku.csv", csv_bytes(book), caption="buruk=DPK"
    )


async def test_a_number_that_can_be_read_two_ways_is_asked_about(say):
    assert "ribuan atau desimal" in await say.upload(
        "a.csv", b"nama;skor;hasil\nAni;1.250;diterima\nBudi;3.500;ditolak\n"
    )
    await say.press("Koma")
    await say.press("Simpan")
    assert [row["skor"] for row in await say.exported("pelanggan")] == ["1250", "3500"]


async def test_a_column_that_gives_the_outcome_away_is_left_out(say):
    book = [
        ["nama", "umur", "indeks", "hasil"],
        *([f"N{n}x", 20 + n % 37, n % 5 + 10 * (n % 2), "Lancar" if n % 2 else "Macet"] for n in range(80)),
    ]
    assert "membocorkan hasil): indeks" in await say.upload("buku.csv", csv_bytes(book))


async def test_a_file_of_interests_adds_to_the_pupils_there(say):
    await say.store("leger.csv", csv_bytes(LEDGER))
    preview = await say.upload("minat.csv", b"Nama,Pilihan 1,Pilihan 2\nbudi,MIPA,Bahasa\nZaki,IPS,\n")
    assert "0 baru, 1 berubah" in preview
    assert "Zaki" in preview
    await say.press("Simpan")
    assert [(row["minat"], row["IPS"]) for row in await say.exported("siswa")] == [
        ("", "70"),
        ("IPA, Bahasa", "85"),
        ("", "70"),
    ]


async def test_a_preview_that_is_out_of_date_is_shown_again_before_saving(say):
    await say.store("leger.csv", csv_bytes(LEDGER[:2]))
    preview = await say.upload("leger.csv", csv_bytes(LEDGER))
    await say("/hapus siswa #1")
    assert "berubah sejak pratinjau" in await say.press("Simpan", preview)
    assert "3 siswa" in await say.press("Simpan")


async def test_a_filled_template_imports(say, bot):
    book = open_xlsx((await say("/ekspor siswa templat")).file.content)
    book.active.append([None, "Ani", 80, 70.5, 65])
    book.save(file := io.BytesIO())
    await say.store("templat.xlsx", file.getvalue())
    assert await say.exported("siswa") == [
        {"no": "1", "nama": "Ani", "IPA": "80", "IPS": "70.5", "Bahasa": "65"}
    ]


@pytest.mark.parametrize("cause", UNREADABLE)
async def test_an_unreadable_file_is_refused_by_name(say, bot, cause):
    assert cause in await say.upload("berkas.xlsx", UNREADABLE[cause]())
    assert not await bot.sql("SELECT * FROM uploads")


@pytest.mark.parametrize("place", ["A1048576", "XFD2", "Z900"])
async def test_a_stray_cell_that_fits_in_memory_is_ignored(say, place):
    preview = await say.upload("leger.xlsx", with_stray_cell(place))
    assert "3 siswa" in preview
    assert "Baris" not in preview


async def test_a_photo_is_refused_by_name(say):
    photo = [{"file_id": "p", "file_unique_id": "p", "width": 9, "height": 9}]
    assert "foto" in await say("", photo=photo)


async def test_a_chat_cannot_import_the_servers_files(say):
    assert "Kirim berkasnya" in await say(f"/impor {FILES / 'siswa_titik_koma.csv'}")
