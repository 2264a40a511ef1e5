"""Credit decisions, as a lender sees them."""

import re

import numpy as np
import pytest

from benchmarks.data import made_up_loans
from core.credit.evaluation import auc
from tests.support import SHARED, csv_bytes, needs_shared, open_xlsx


def loan_book(rows=600, applicants=0, shuffled=False, words=("Ditolak", "Diterima")):
    columns, good = made_up_loans(rows, 0.35, 1, seed=3)
    outcomes = [
        words[each] for each in (np.random.default_rng(1).permutation(good) if shuffled else good).tolist()
    ]
    outcomes[:applicants] = [""] * applicants
    cells = [["" if value != value else value for value in column.tolist()] for column in columns.values()]
    return csv_bytes([["jk", *columns, "hasil"], *zip("LP" * (rows // 2), *cells, outcomes, strict=True)])


async def test_the_worked_example_by_the_book_and_by_default(say):
    await say("/contoh")
    book = await say("/nilai_kredit buku")
    assert "Pelanggan I: Ditolak (suara −5,934800)" in book
    assert "Pelanggan J: Diterima (suara +6,326048)" in book
    default = await say("/nilai_kredit")
    assert "Pelanggan I: Ditolak (peluang diterima 17%)\n   − skor 6,05 (6 ke atas): 0 dari 4" in default
    assert "Pelanggan J: Diterima (peluang diterima 83%)" in default
    assert "terlalu sedikit" in default
    assert "Ditolak (peluang diterima 17%)" in await say("/nilai_kredit 47 P 6,05")
    assert say.last.file.file_name == "poin.png"
    assert "+6,326048" in await say("/nilai_kredit buku Pelanggan J")
    assert [
        (row["keputusan"], row["peluang"], row["suara"]) for row in await say.exported("kredit buku")
    ] == [("Ditolak", "", "-5.9348"), ("Diterima", "", "6.326048")]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("", "belum berisi pelanggan"),
        ("Ani 30 P 5", "0 Diterima dan 0 Ditolak"),
        ("Ani 30 P 5 diterima\nBudi 40 L 4 diterima\nCitra 35 P 4", "hasilnya Ditolak"),
        ("Ani 30 P 5 diterima\nBudi 30 P 5 ditolak\nCitra 30 P 5", "Belum pasti"),
    ],
)
@pytest.mark.parametrize("method", ["", "buku"])
async def test_too_little_history_decides_nothing(say, rows, words, method):
    if rows:
        await say(f"/tambah_pelanggan {rows}")
    assert words in await say(f"/nilai_kredit {method}")


async def test_points_add_up_to_the_decision_from_the_printed_card(say):
    await say.store("buku.csv", loan_book(applicants=30))
    card = list(
        open_xlsx((await say("/aturan excel")).file.content).active.iter_rows(min_row=2, values_only=True)
    )

    def rupiah(text):
        figure, unit = re.fullmatch(r"(?:Rp )?([\d.,]+)(?: (\w+))?", text).groups()
        return float(figure.replace(".", "").replace(",", ".")) * {None: 1, "rb": 1e3, "jt": 1e6}[unit]

    def applies(span, value):
        if span == "kosong" or not value:
            return span == "kosong" and not value
        if span[0] in "<≥":
            return (float(value) < rupiah(span[1:])) == (span[0] == "<")
        low, between, high = span.partition("–<")
        return rupiah(low) <= float(value) < rupiah(high) if between else value in span.split(", ")

    for row in await say.exported("kredit"):
        points = card[0][2] + sum(line[2] for line in card[2:] if line[1] and applies(line[1], row[line[0]]))
        assert (int(row["suara"]), row["keputusan"]) == (
            points,
            "Diterima" if points >= card[1][2] else "Ditolak",
        )


async def test_the_advice_on_a_refusal_really_turns_it(say):
    await say.store("buku.csv", loan_book(applicants=60))
    refused = [
        row
        for row in await say.exported("kredit")
        if row["keputusan"] == "Ditolak" and int(row["suara"]) > 485
    ]
    turned = 0
    for row in refused[:5]:
        changes = re.findall(
            r"(\w+) menjadi (.+?) \(sekarang", (await say(f"/nilai_kredit #{row['no']}")).text
        )
        assert {name for name, _ in changes} <= {"dp", "tenor"}
        if changes:
            await say(f"/ubah #{row['no']} " + " ".join(f"{name}={value}" for name, value in changes))
            assert "Diterima" in (await say(f"/nilai_kredit #{row['no']}")).text.splitlines()[0]
            turned += 1
    assert turned >= 2


async def test_unusual_values_are_flagged_and_gates_are_reported_as_policy(say):
    await say.store("buku.csv", loan_book())
    assert "angsuran / penghasilan" in await say("/kriteria rasio beban = angsuran / penghasilan")
    assert "beban" in await say("/aturan")
    reply = await say("/nilai_kredit L 19 9jt 300rb 6jt 6 Nelayan 50")
    assert "Diterima" in reply
    assert "pekerjaan Nelayan tidak ada di riwayat, jadi dihitung netral" in reply
    assert "di luar riwayat (umur 19" in reply
    await say("/kriteria syarat umur >= 21")
    reply = await say("/nilai_kredit L 19 9jt 300rb 6jt 6 PNS 50")
    assert "Ditolak" in reply.text.splitlines()[0]
    assert "Kebijakan, bukan penilaian model: umur minimal 21" in reply
    assert "Belum pasti" in await say("/nilai_kredit L - 9jt 300rb 6jt 6 PNS 50")


async def test_repayment_waits_for_the_cost_and_a_decision_is_never_learned(say):
    await say.store("buku.csv", loan_book(applicants=4, words=("Macet", "Lancar")))
    asked = await say("/nilai_kredit")
    assert asked.text.count("Belum pasti (peluang") == 4
    assert "Ambang 75%" in await say.press("3 → 75%")
    assert "Belum pasti" not in await say("/nilai_kredit")
    card = (await say("/aturan")).text
    detail = await say("/nilai_kredit #1")
    decided = await say.press("Catat: diterima")
    assert "sudah dicatat" in await say.press("Catat: ditolak", detail)
    assert "3 pemohon" in await say("/nilai_kredit")
    assert (await say("/aturan")).text == card
    first = (await say.exported("pelanggan"))[0]
    assert (first["hasil"], first["keputusan_petugas"], first["petugas"]) == ("", "Diterima", "Pengguna")
    assert 0 < float(first["peluang_keputusan"]) < 1
    await say.press("Macet", decided)
    assert "597 pelanggan" in await say("/aturan")


async def test_a_recorded_decision_rests_on_the_advice_that_was_shown(say):
    await say("/contoh")
    detail = await say("/nilai_kredit #9")
    await say("/tambah_pelanggan Baru 47 P 6,1 diterima")
    assert "belum dicatat" in await say.press("Catat: ditolak", detail)
    chance = re.search(r"peluang diterima (\d+%)", (await say.press("Lihat sarannya")).text)[1]
    assert chance != "17%"
    assert f"peluang saat itu {chance}" in await say.press("Catat: ditolak")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("/kriteria syarat umur > 20", "umur minimal 21"),
        ("/kriteria syarat umur 21-60", "umur minimal 21, maksimal 60"),
        ("/kriteria syarat umur antara 21 dan 60", "umur minimal 21, maksimal 60"),
        ("/kriteria syarat umur >= 21 dan <= 60", "umur minimal 21, maksimal 60"),
        ("/kriteria syarat umur >= 21 <= 18", "tidak ada yang bisa lolos"),
        ("/ubah #1 umur 22", "umur: 22"),
        ("/ubah #1 dp=2,5", "bukan jumlah rupiah"),
        ("/ubah #1 tenor=3 tahun", "Satuan"),
        ("/ambang 80 persen", "Ambang 80%"),
        ("/nilai_kredit 40 5jt 1jt 2jt 12 Pedagang Buku 50", "Pedagang Buku tidak ada di riwayat"),
        ("/nilai_kredit L 30 4jt 1,2jt - - Petani 50", "menjadi"),
    ],
)
async def test_ways_that_people_type(say, command, words):
    await say.store("buku.csv", loan_book())
    await say("/ambang 60")
    assert words in await say(command)


async def test_sex_is_not_learned_from_until_switched_on(say):
    await say(
        "/tambah_pelanggan "
        + "\n".join(f"N{n}x 30 {'LP'[n % 2]} 5 {('diterima', 'ditolak')[n % 2]}" for n in range(12))
    )
    assert "Belum pasti" in await say("/nilai_kredit 30 P 5")
    await say("/kriteria aktifkan jk")
    assert "Ditolak" in await say("/nilai_kredit 30 P 5")


async def test_evaluation_speaks_plainly_and_owns_up_to_guessing(say, bot):
    await say.store("buku.csv", loan_book())
    found = await say("/evaluasi")
    for words in ("lebih baik daripada tebakan acak", "tersaring", "Cara buku", "Terima semua", "kisaran"):
        assert words in found
    assert found.file.file_name == "ambang.png"
    assert re.search(r"L +300 +\d+%", (await say.press("jenis kelamin")).text)
    other = bot.talk()
    await other.store("acak.csv", loan_book(applicants=2, shuffled=True))
    assert "tidak lebih baik daripada menebak" in await other("/evaluasi")
    assert "tidak lebih baik daripada menebak" in await other("/nilai_kredit")


@needs_shared
async def test_german_credit_reaches_its_auc_over_five_uploads(bot):
    header, *lines = (SHARED / "data" / "german_credit.csv").read_text().splitlines()
    scores = []
    for fold in range(5):
        say = bot.talk()
        blanked = [
            line.rpartition(",")[0] + "," if index % 5 == fold else line for index, line in enumerate(lines)
        ]
        await say.store("german.csv", "\n".join([header, *blanked]).encode())
        assert "200 pemohon" in await say("/nilai_kredit")
        chances = [float(row["peluang"]) for row in await say.exported("kredit")]
        scores.append(auc(chances, np.array([line.endswith("Diterima") for line in lines[fold::5]])).value)
    assert np.mean(scores) >= 0.775
