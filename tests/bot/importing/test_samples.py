"""Thirty made-up files, each with one trait of real ones, from upload to export."""

import json
from statistics import fmean

import pytest

from tests.support import FILES

FOLDER = FILES / "reading"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
GOOD, BAD = (
    ("Lancar", "Layak", "Diterima", "Baik", "Good"),
    ("Macet", "Tidak Layak", "Ditolak", "Buruk", "Bad"),
)


async def answer(say, expected):
    """By buttons alone."""
    said = expected.get("answer", {})
    signs = {"✅": said.get("accepted", []), "❌": said.get("rejected", []), "⏳": said.get("open", [])}
    wanted = {word: sign for sign, words in signs.items() for word in words}
    if "Selesai" in say.last.labels:
        while wrong := [each for each in say.last.labels if wanted.get(each[2:], each[0]) != each[0]]:
            await say.press(wrong[0])
        return await say.press("Selesai")
    return await say.press(f"{said['accepted'][0]} = baik" if said else "Bukan")


@pytest.mark.parametrize("name", EXPECTED)
async def test_each_trait_gives_its_expected_result(say, bot, name):
    expected = EXPECTED[name]
    preview = await say.upload(name, (FOLDER / name).read_bytes())
    if expected.get("no_marks"):
        assert "Tidak ada kolom nilai" in preview
        assert {"Ubah kolom", "Batal"} < set(preview.labels) - {"Simpan"}
        return
    if expected["asks"] and "Simpan" not in preview.labels:
        preview = await answer(say, expected)
    assert "bermasalah" not in preview
    (draft,) = (await bot.sql("SELECT content FROM uploads"))[0]
    await say.press("Simpan")

    rows = await say.exported(expected["kind"])
    assert (len(rows), rows[0]["nama"], rows[-1]["nama"]) == (
        expected["rows"],
        expected["first"],
        expected["last"],
    )
    for column, mean in (expected.get("means") or expected.get("column_means", {})).items():
        assert fmean(float(row[column]) for row in rows if row[column]) == pytest.approx(mean, abs=1e-4)
    for secret in expected.get("not_stored", []):
        assert secret not in str(rows)
        assert secret in preview or secret.encode() not in draft
    if expected["kind"] == "siswa":
        return
    counts = [sum(row["hasil"] in words for row in rows) for words in (GOOD, BAD)]
    assert counts == [expected["accepted"], expected["rejected"]]
    criteria = await say("/kriteria")
    assert not [
        each
        for each in expected["not_criteria"] + expected.get("not_learned", [])
        if f"● {each}:" in criteria
    ]
    assert all(f"● {each}:" in criteria for each in expected.get("learned", []))
    assert all(row[each].isdigit() for each in expected.get("numeric", []) for row in rows)
