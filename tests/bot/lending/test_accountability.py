"""The locked card, decisions on record, and monitoring."""

import io
import re
import shutil
import subprocess

import docx
import numpy as np
import pytest

from tests.bank import RISKY, SAFE, Bank
from tests.support import csv_bytes, open_xlsx


def points(reply):
    return int(re.search(r"Jumlah +(\d+)", reply.text)[1])


async def test_a_locked_card_outlasts_new_data_settings_and_a_restart(lender, bot):
    await lender(f"/tambah_pelanggan Ani{RISKY}")
    before = points(await lender("/nilai_kredit Ani"))
    assert "versi 1" in await lender("/lock credit")
    assert "kartu yang sama" in await lender("/kunci")
    await lender.store(*Bank(0, later=9, later_risk=1).list_at(9))
    await lender("/kriteria matikan Agunan")
    assert "dipakai kartu yang dikunci" in await lender("/kriteria hapus Agunan")
    await bot.restart()
    assert points(await lender("/nilai_kredit Ani")) == before
    assert "Tidak lagi berpoin: Agunan" in await lender("/kunci kredit")
    proposal = lender.last
    await lender("/kriteria matikan Umur")
    assert "versi 2" not in await lender.press("Kunci kartu baru", proposal)
    await lender("/kunci lepas kredit")
    assert "Agunan" not in await lender("/nilai_kredit Ani")
    await lender("/kriteria hapus Agunan")
    assert "versi 2" in await lender("/kunci kredit")
    assert "Tanpa Agunan" in await lender("/aturan versi=1")
    assert "Yang terakhir versi 2" in await lender("/aturan versi=3")
    page = open_xlsx((await lender("/aturan excel versi=1")).file.content).active
    assert re.search(r"versi 1 · \d+ \w+ 20\d\d", page.oddHeader.left.text)


async def test_a_decision_stays_as_it_was_whatever_changes(lender):
    await lender(f"/tambah_pelanggan Ani{RISKY}")
    total = points(await lender.press("Nilai Ani"))
    assert "❓" not in await lender.press("Catat: ditolak")
    record = (await lender("/nilai_kredit Ani")).text.partition("Jika dinilai")[0]
    assert points(lender.last) == total
    await lender("/ambang 10")
    await lender("/ubah Ani Penghasilan=9jt keputusan=ditolak")
    shown = await lender("/nilai_kredit Ani")
    assert shown.text.replace(
        "⚠️ Berubah setelah diputuskan: Penghasilan Rp 2 jt → Rp 9 jt.\n", ""
    ).startswith(record)
    assert "Penghasilan Rp 2 jt" in record
    assert "Ani: Diterima" in shown.text.partition("Jika dinilai")[2]
    history = await lender("/riwayat")
    assert "Penghasilan: Rp 2 jt → Rp 9 jt" in history
    assert "/ambang 10\n   sebelumnya 85%" in history
    row = (await lender.exported("pelanggan"))[-1]
    assert [row[f"{each}_keputusan"] for each in ("saran", "poin", "ambang")] == [
        "Ditolak",
        str(total),
        "0.85",
    ]


async def test_an_export_with_lists_and_decisions_comes_back_unchanged(lender, bot):
    await lender.store(*Bank(0, later=1).list_at(1))
    await lender(f"/tambah_pelanggan Ani{RISKY}")
    await lender("/ubah Ani keputusan=diterima alasan=Agunan ditambah")
    rows, file = await lender.exported("pelanggan"), lender.last.file
    assert "Tidak ada yang perlu disimpan" in await lender.upload(file.file_name, file.content)
    other = bot.talk()
    await other.store(file.file_name, file.content)
    grounds = [f"{each}_keputusan" for each in ("saran", "poin", "ambang", "alasan")]
    assert await other.exported("pelanggan") == [
        {name: row[name] for name in row if name not in grounds} for row in rows
    ]
    await other("/ambang 85")
    assert points(await other(f"/nilai_kredit {SAFE[2:]}")) == points(
        await lender(f"/nilai_kredit {SAFE[2:]}")
    )


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
async def test_the_memo_of_a_wide_book_adds_up_on_one_page(say, tmp_path):
    random, names = (
        np.random.default_rng(0),
        [f"Ukuran usaha yang panjang sekali namanya {at}" for at in range(60)],
    )
    values = random.normal(size=(3000, 60)).round(1)
    good = values[:, :30].sum(axis=1) + random.normal(size=3000) * 3 > 0
    await say.store(
        "b.csv",
        csv_bytes(
            [
                [*names, "Keputusan"],
                *([*row, ("Ditolak", "Diterima")[int(each)]] for row, each in zip(values, good, strict=True)),
            ]
        ),
    )
    await say("/tambah_pelanggan <w:p>&Ani; " + "; ".join(["-1"] * 60))
    await say(f"/ubah #3001 keputusan=diterima alasan={'Alasan yang panjang. ' * 23}")
    (tmp_path / "memo.docx").write_bytes((await say("/ekspor memo #3001")).file.content)
    who, summed, _ = docx.Document(io.BytesIO(say.last.file.content)).tables
    figures = [int(row.cells[2].text.replace("−", "-")) for row in summed.rows[1:]]
    assert "<w:p>&Ani" in who.cell(0, 1).text
    assert sum(figures[:-2]) == figures[-2]
    profile = f"-env:UserInstallation=file://{tmp_path}/profile"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "pdf", "memo.docx"],
        cwd=tmp_path,
        capture_output=True,
    )
    if not (tmp_path / "memo.pdf").exists():
        pytest.skip("LibreOffice has no Writer")
    assert len(re.findall(rb"/Type ?/Page\b", (tmp_path / "memo.pdf").read_bytes())) == 1


@pytest.mark.parametrize(
    ("later_risk", "verdict"),
    [(0, "✅ Pertahankan"), (0.9, "jelas lebih banyak"), (-1.5, "jelas lebih sedikit")],
)
async def test_monitoring_says_whether_to_renew(say, later_risk, verdict):
    bank = Bank(1, later=18, later_risk=later_risk, growth=0.0)
    await say.store(*bank.list_at(0))
    assert "Uji waktu" in await say("/evaluasi")
    await say("/kunci kredit")
    assert "Belum ada pinjaman baru" in await say("/pantau")
    for month in (9, 18):
        await say.store(*bank.list_at(month))
    assert verdict in await say("/pantau")
    assert re.search(r"AUC +0,\d\d +0,\d\d", (await say("/kunci kredit")).text)


async def test_drift_names_the_criterion_behind_it(lender):
    await lender("/kunci kredit")
    people, _, _ = Bank(5).applicants(300)
    people["Kol SLIK"][:240] = 2
    rows = ([f"P{at}x", *(each[at].item() for each in people.values())] for at in range(300))
    await lender.store("pemohon.csv", csv_bytes([["Nama", *people], *rows]))
    watched = await lender("/pantau")
    assert "pemohon sekarang jauh berbeda" in watched
    assert re.findall(r"• ([\w ]+): PSI", watched.text) == ["Kol SLIK"]


async def test_a_gate_on_a_category_refuses_whatever_the_points(lender):
    await lender("/ambang 70")
    unsecured = "/nilai_kredit " + SAFE[2:].replace("SHM", "Tanpa Agunan")
    assert "Diterima" in await lender(unsecured)
    assert "belum pernah ada" in await lender("/kriteria syarat agunan != Tanpa Agunann")
    await lender("/kriteria syarat agunan != tanpa agunan")
    assert "tidak boleh “Tanpa Agunan” atau “Emas”" in await lender('/kriteria syarat agunan bukan "Emas"')
    assert "Kebijakan, bukan penilaian model" in await lender(unsecured)
    assert "Belum pasti" in await lender(unsecured.replace("Tanpa Agunan", "-"))
    assert "baru muncul setelah" in await lender(unsecured.replace("Tanpa Agunan", "Tanpa Agunn"))
    assert "Belum pasti" in lender.last
    assert "tersimpan di" not in await lender(
        f"/tambah_pelanggan Ani; {unsecured.partition(' ')[2].removesuffix('; Andi')}"
    )
    await lender("/kriteria syarat agunan = BPKB, Tanpa Agunan")
    assert "Diterima" in await lender(unsecured)
    assert "Ditolak" in await lender(f"/nilai_kredit {SAFE[2:]}")


async def test_a_fixed_direction_holds_against_the_data(lender):
    async def of_amounts():
        page = open_xlsx((await lender("/aturan excel")).file.content).active
        return [row[2] for row in page.values if row[0] == "Plafon"]

    assert np.diff(await of_amounts()).min() < 0
    await lender("/kriteria arah plafon naik")
    assert (np.diff(await of_amounts()) >= 0).all()
    await lender("/kriteria arah plafon turun")
    assert np.diff(await of_amounts()).max() < 0


@pytest.mark.parametrize("asked", ["3jt", "60jt"])
async def test_the_largest_amount_passes_and_the_next_does_not(lender, asked):
    def line(amount):
        return f"/nilai_kredit 35; Pedagang; 5jt; {amount}; 24; 15; BPKB; 1; Andi"

    await lender("/kriteria rasio beban = plafon / penghasilan")
    await lender("/kriteria syarat beban <= 3")
    await lender("/ambang 50")
    assert "Paling besar yang masih lolos: Plafon Rp 15 jt." in await lender(line(asked))
    assert "Diterima" in await lender(line("15jt"))
    assert "Ditolak" in await lender(line("16jt"))


async def test_the_largest_amount_stays_within_what_such_incomes_have_borne(lender):
    await lender("/ambang 10")
    reply = await lender("/nilai_kredit 35; PNS; 2jt; 3jt; 24; 15; SHM; 1; Andi")
    assert 10 <= int(re.search(r"masih lolos: Plafon Rp (\d+) jt", reply.text)[1]) <= 14


async def test_filters_count_what_the_export_holds(lender):
    rows = await lender.exported("pelanggan")
    for filters, wanted in {
        "status=macet petugas=andi": {"hasil": "Macet", "AO": "Andi"},
        "status=DPK": {"tahap_pinjaman": "DPK"},
        "Pekerjaan=PNS status=lancar": {"Pekerjaan": "PNS", "hasil": "Lancar"},
    }.items():
        chosen = [row["no"] for row in rows if wanted.items() <= row.items()]
        assert f": {len(chosen)} pelanggan" in await lender(f"/pelanggan {filters}")
        assert re.findall(r"#(\d+)", (await lender.press("▶")).text) == chosen[20:40]
    assert "tidak dikenal" in await lender("/pelanggan status=biru")
