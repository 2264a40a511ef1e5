"""A rural bank from December to June, with two officers and an auditor."""

import io
import re

import docx
import numpy as np

from tests.support import SHARED, csv_rows, needs_shared, open_xlsx

FOLDER = SHARED / "cases" / "lending"
BUDI = "Budi Adi Suryana; 25; P; Pedagang; 4,3jt; 15jt; 12; 15; 1438000; BPKB Motor; 1; 1; Cici"
TONO = "Tono Sekar Kusuma; 45; L; Pedagang; 5,7jt; 13jt; 12; 15; 1246000; BPKB Mobil; 1; 1; Cici"


async def send(manager, name):
    """A question would have no button that stores."""
    preview = await manager.upload(name, (FOLDER / name).read_bytes())
    await manager.press("Simpan")
    return preview


@needs_shared
async def test_december_to_june(team):
    manager, dimas, cici = team.manager, team.dimas, team.cici
    assert "1.442 Lancar, 147 Macet, 73 DPK." in await send(manager, "nominatif_2025-12.xlsx")
    assert "Tidak ada pemohon" in await manager("/nilai_kredit")
    assert "59 yang sudah lewat tenor tidak dipakai" in manager.last
    await manager.press("10 →")

    await dimas(f"/tambah_pelanggan {BUDI}")
    assert "#1663 Budi Adi Suryana: Ditolak (peluang lancar" in await dimas.press("Nilai Budi")
    await cici(f"/tambah_pelanggan {TONO}")
    assert "Cici mengajukan #1664" in manager.chat.log[-1].text
    assert "2 menunggu" in await manager("/antrean")
    await manager.press("#1663")
    decided = await manager.press("Catat: diterima")
    await manager("Ada kontrak baru, DSR=33%")
    assert "#1663 Budi Adi Suryana diterima oleh Ratna" in dimas.chat.log[-1].text
    assert "versi 1" in await manager.press("Kunci", decided)
    await manager("/nilai_kredit #1664")
    await manager.press("Catat: ditolak")
    assert "#1664 Tono Sekar Kusuma ditolak" in cici.chat.log[-1].text
    record = (await manager("/nilai_kredit #1664")).text.partition("Jika dinilai hari ini")[0]
    card = (await manager("/aturan")).text

    assert "562 baru" in await send(manager, "pemohon_2026_H1.xlsx")
    advice = await manager.exported("kredit")
    truth = csv_rows((FOLDER / "pemohon_2026_H1_truth.csv").read_bytes())[2:]
    predicted = np.array([1 - float(row["peluang"]) for row in advice])
    true = np.array([float(row["peluang_macet"]) for row in truth])
    for among in (
        slice(None),
        [row["keputusan"] == "Diterima" for row in advice],
        [row["AO"] == "Dimas" for row in advice],
    ):
        assert 0.8 < predicted[among].mean() / true[among].mean() < 1.2

    for month in (1, 2, 4, 3, 5, 6):
        await send(manager, f"nominatif_2026-0{month}.xlsx")
        assert "Kartu versi 1 tetap dipakai" in manager.last
    assert "Tidak ada pengajuan" in await manager("/antrean")
    assert (await manager("/aturan")).text == card
    rows = await manager.exported("pelanggan")
    listed = [
        list(open_xlsx(each.read_bytes()).active.values)[4:] for each in sorted(FOLDER.glob("nominatif*"))
    ]
    ever_bad = {
        row[1] for month in listed for row in month if row[-1] in ("Kurang Lancar", "Diragukan", "Macet")
    }
    assert len(rows) == 1662 + 564
    assert {row["no_rekening"] for row in rows if row["hasil"] == "Macet"} == ever_bad
    assert {row["no_rekening"] for row in rows if row["tahap_pinjaman"] != "selesai"} == {
        row[1] for row in listed[-1] if row[1]
    }

    watched = await manager("/pantau")
    assert all(
        words in watched
        for words in (
            "Dari 564 pinjaman baru",
            "terlalu dini",
            "PSI",
            "Dimas",
            "Jun 2026",
            "1 dari 2 keputusan",
        )
    )
    assert watched.file.file_name == "pantau.png"
    await manager.press("Usulan")
    assert "versi 2" in await manager.press("Kunci kartu baru")

    # The auditor.
    assert (
        (await manager("/nilai_kredit #1664"))
        .text.replace("⚠️ Ditolak, tetapi pinjamannya cair.\n", "")
        .startswith(record)
    )
    assert re.search(r"ditolak oleh Ratna .*\nSaran saat itu: Ditolak .*ambang 90,9%, kartu versi 1", record)
    assert (await manager("/aturan versi=1")).text == card
    assert "Keputusan: – → diterima oleh Ratna" in await manager("/riwayat #1663")
    memo = docx.Document(io.BytesIO((await manager("/ekspor memo #1663")).file.content))
    assert "Berbeda dari saran. Alasan: Ada kontrak baru, DSR=33%" in [each.text for each in memo.paragraphs]
    assert "Budi Adi" in await dimas("/pelanggan")
    assert "Tono" not in dimas.last
    asked = [sent.text.rpartition("❓")[2] for sent in manager.chat.log if "❓" in sent.text]
    assert len(asked) == len(set(asked)) == 2
