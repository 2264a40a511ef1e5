"""A lender's own books, and the ways in which they could mislead the card."""

import csv
import re

import numpy as np
import pytest

from tests.bot.credit.test_credit import loan_book
from tests.support import CASES, FILES, SHARED, csv_bytes, csv_rows, needs_shared

FINISHED = (CASES / "riwayat_matang.csv").read_bytes()
APPLICANT = (
    'Pekerjaan="Ojek Online" Penghasilan=9jt Plafon=20jt Jangka Waktu=36 Angsuran=856rb '
    "Jenis Agunan=SHM Kol SLIK=1 Pinjaman Ke="
)


def chance(reply):
    return int(re.search(r"peluang \w+ [<>]?(\d+)%", reply.text)[1])


def headline(reply):
    return reply.text.splitlines()[0]


async def test_a_provision_is_kept_off_the_card_and_is_sane_if_switched_on(say):
    book = (CASES / "ppka_saja.csv").read_bytes()
    for heading, why in ((b"PPKA", "baru diketahui setelah pinjaman"), (b"Pencadangan", "membocorkan hasil")):
        await say.upload("buku.csv", book.replace(b"PPKA", heading))
        assert f"({why}): {heading.decode()}" in say.last
    await say.press("Simpan")
    await say("/kriteria aktifkan Pencadangan")
    await say("/ambang 80")
    assert 500 < int(re.search(r"Poin dasar: (\d+)", (await say("/aturan")).text)[1]) < 750
    assert "Ditolak" in headline(await say("/nilai_kredit Pencadangan=5jt"))
    assert "Diterima" in headline(await say("/nilai_kredit Pencadangan=1500"))


async def test_one_bad_third_loan_refuses_nobody(say):
    await say.store("riwayat.csv", FINISHED)
    await say("/ambang 85")
    before = await say(f"/nilai_kredit {APPLICANT}3")
    await say("/tambah_pelanggan Ketiga; Petani; 3jt; 10jt; 12; 983rb; SHM; 1; 3; macet")
    after = await say(f"/nilai_kredit {APPLICANT}3")
    assert "Diterima" in headline(after)
    assert abs(chance(after) - chance(before)) <= 1
    assert "tidak ada di riwayat" not in after


async def test_no_blank_or_unknown_word_turns_a_refusal_into_an_acceptance(say):
    await say.store("buku.csv", loan_book(applicants=60))
    refused = [row for row in await say.exported("kredit") if row["keputusan"] == "Ditolak"]
    names = ["umur", "penghasilan", "angsuran", "dp", "tenor", "pekerjaan"]
    changes = [*({name: ""} for name in names), {"pekerjaan": "tidak tahu"}, dict.fromkeys(names[2:], "")]
    rows = [[(row | change)[name] for name in (*names, "lain0")] for row in refused for change in changes]
    await say.store(
        "kosong.csv",
        csv_bytes([["nama", *names, "lain0"], *([f"K{at}x", *row] for at, row in enumerate(rows))]),
    )
    found = [row for row in await say.exported("kredit") if row["nama"].startswith("K")]
    held = [row for row in found if row["keputusan"] == "Belum pasti"]
    assert len(found) == len(rows)
    assert len(held) > 10
    assert "Diterima" not in {row["keputusan"] for row in found}
    assert all(re.search("lengkapi|periksa", row["alasan"]) for row in held)
    assert "Menunggu isian dilengkapi" in await say("/nilai_kredit")


@needs_shared
async def test_blanks_that_the_history_favours_win_no_loan(say):
    await say.store("hmeq.csv", (SHARED / "data" / "hmeq.csv").read_bytes())
    await say("/ambang 80")
    values = "LOAN=15000 MORTDUE=60000 VALUE=90000 YOJ=5 DELINQ=0 CLAGE=120 NINQ=1 CLNO=20 DEBTINC=36"
    assert "Ditolak" in headline(await say(f"/nilai_kredit {values} JOB=Sales DEROG=3"))
    reply = await say(f"/nilai_kredit {values}")
    assert re.search(r"Belum pasti \(peluang \w+ \d+% sampai", headline(reply))
    assert {"JOB", "DEROG"} <= set(re.search("lengkapi (.*)", reply.text)[1].split(", "))


async def test_a_number_on_another_scale_wins_no_loan(say):
    await say.store("buku.csv", loan_book())
    assert "Ditolak" in headline(await say("/nilai_kredit L 45 2jt 1,1jt 1jt 24 Petani 50"))
    reply = await say("/nilai_kredit L 45 2000jt 1,1jt 1jt 24 Petani 50")
    assert "Belum pasti" in headline(reply)
    assert "periksa penghasilan Rp 2 M" in reply
    assert "periksa angsuran Rp 0" in await say("/nilai_kredit L 45 2jt 0 1jt 24 Petani 50")


async def test_a_cross_is_missing_only_in_a_ledger(say):
    assert "skor harus berupa angka, bukan “x”" in await say("/tambah_pelanggan Budi 44 L x")
    assert "tersimpan" in await say("/tambah_siswa Ani x 70 80")
    rows = [
        ["nama", "umur", "punya rumah", "hasil"],
        ["A", 30, "x", "Lancar"],
        ["B", "x", "x", "Macet"],
        ["C", 41, "", "Macet"],
    ]
    preview = await say.upload("buku.csv", csv_bytes(rows))
    assert "Kriteria kategori: punya rumah" in preview
    assert "• umur, baris 3: “x” dikosongkan" in preview


async def test_a_length_of_time_means_the_same_however_it_comes(say):
    await say.store("usaha.csv", (CASES / "lama_usaha.csv").read_bytes())
    await say.store("a.csv", b"Nama,Lama Usaha,Umur\nAa,8 tahun,40\n")
    await say.store("b.csv", b"Nama,Lama Usaha,Umur\nBb,8 tahun,41\nCc,96 bulan,42\nDd,96,43\n")
    assert "satuan lain" in await say.upload("c.csv", b"Nama,Lama Usaha,Umur\nEe,8,44\n")
    await say.press("Tahun")
    await say.press("Simpan")
    await say("/tambah_pelanggan Ff 8 tahun 45\nGg 7 tahun 12 bulan 46\nHh 2880 hari 47\nIi 1 48")
    await say("/ubah Ii lama usaha=8 thn")
    assert [row["Lama Usaha"] for row in await say.exported("kredit")] == ["96"] * 9
    assert "Lama Usaha 96 bulan" in await say("/nilai_kredit 8 tahun 40")
    assert "Lama Usaha minimal 24 bulan" in await say("/kriteria syarat lama usaha >= 2 tahun")
    assert "Satuan “5%”" in await say("/nilai_kredit 5% 40")


def small_book(heading, cells):
    rows = ([f"N{at}x", cell, ("Lancar", "Macet")[at % 2]] for at, cell in enumerate(cells))
    return csv_bytes([["nama", heading, "hasil"], *rows])


@pytest.mark.parametrize(
    ("heading", "cells", "typed", "stored"),
    [
        ("Masa Kerja (tahun)", [2, 10], "18 bulan", "1.5"),
        ("Omzet (juta)", [2, 10], "Rp 7.500.000", "7.5"),
        ("Gaji per bulan", [2e6, 9e6], "3jt", "3000000"),
        ("Bunga", ["12%", "18%"], "15 persen", "15"),
        ("Umur", [30, 40], "420 bulan", "35"),
    ],
)
async def test_a_heading_or_the_cells_give_the_unit(say, heading, cells, typed, stored):
    await say.store("buku.csv", small_book(heading, cells))
    await say(f"/tambah_pelanggan Baru {typed}")
    assert (await say.exported("pelanggan"))[-1][heading] == stored


@pytest.mark.parametrize(
    ("heading", "cells", "later", "answer", "stored"),
    [
        ("Tenor", [12, 24, 48], "3 tahun", "Bulan", "36"),
        ("Bunga", [0.12, 0.18], "15%", "Pecahan", "0.15"),
        ("Bunga", ["12%", "18%"], 0.15, "Pecahan", "15"),
        ("Bunga", [12, 18], 0.15, "Kalikan 100", "15"),
        ("Gaji", [2.5, 9], 3000000, "Bagi 1.000.000", "3"),
        ("Gaji", [2.5, 9], "Rp 3.000.000", "Juta", "3"),
        ("Gaji", [2e6, 9e6], 3, "Juta", "3000000"),
    ],
)
async def test_a_file_in_a_doubtful_unit_gets_a_question(say, heading, cells, later, answer, stored):
    await say.store("buku.csv", small_book(heading, cells))
    await say.upload("pemohon.csv", csv_bytes([["nama", heading], ["Baru", later]]))
    await say.press(answer)
    await say.press("Simpan")
    assert (await say.exported("pelanggan"))[-1][heading] == stored


async def test_a_typed_unit_is_asked_about_once_and_an_empty_column_takes_it(say):
    await say.store("buku.csv", small_book("Tenor", [12, 24]))
    assert "belum saya ketahui" in await say("/tambah_pelanggan Baru 3 tahun")
    await say.press("Bulan")
    await say("/kriteria tambah lama usaha")
    await say("/tambah_pelanggan Baru 3 tahun 6 bulan 6 bulan\nLagi 12 2 tahun")
    assert [(row["Tenor"], row["lama usaha"]) for row in (await say.exported("pelanggan"))[2:]] == [
        ("42", "6"),
        ("12", "24"),
    ]


def leasing_book(instalment, *, with_amount=True):
    """Loans whose risk is their instalment's share of the income."""
    random, rows = np.random.default_rng(2), []
    for at in range(1500):
        price, term = int(random.integers(18, 36)) * 1e6, int(random.choice([12, 18, 24, 36]))
        paid, income = round(price * random.uniform(0.1, 0.2), -5), round(random.uniform(3e6, 6e6), -5)
        due = round(instalment(price - paid, term), -3)
        outcome = "Lancar" if due / income + random.normal(0, 0.12) < 0.5 else "Macet"
        rows.append([f"N{at}x", price, paid, price - paid, term, due, income, outcome])
    rows.insert(0, ["nama", "Harga", "DP", "Pokok Hutang", "Tenor", "Angsuran", "Penghasilan", "hasil"])
    return csv_bytes([row if with_amount else [row[0], *row[4:]] for row in rows])


def flat(amount, term):
    return amount * (1 / term + 0.02)


def annuity(amount, term):
    return amount * 0.03 / (1 - 1.03**-term)


@pytest.mark.parametrize("instalment", [flat, annuity])
async def test_the_instalment_follows_the_term_in_advice(say, instalment):
    await say.store("buku.csv", leasing_book(instalment))
    await say("/kriteria rasio beban = angsuran / penghasilan")
    await say("/ambang 80")
    await say(f"/tambah_pelanggan Baru 30jt 5jt 25jt 12 {instalment(25e6, 12):.0f} 4jt")
    reply = await say("/nilai_kredit Baru")
    changes = dict(re.findall(r"(Tenor|Angsuran|DP|Pokok Hutang) menjadi (.+?) \(sekarang", reply.text))
    assert set(changes) == {"Tenor", "Angsuran"}
    await say("/ubah Baru " + " ".join(f"{name}={value}" for name, value in changes.items()))
    row = (await say.exported("kredit"))[0]
    assert row["keputusan"] == "Diterima"
    assert float(row["Angsuran"]) == pytest.approx(instalment(25e6, int(row["Tenor"])), rel=0.01)


async def test_an_instalment_is_known_by_its_figures_under_any_heading_and_scale(say):
    header, *rows = csv.reader(leasing_book(flat).decode().replace("Angsuran", "Kewajiban").splitlines())
    await say.store(
        "buku.csv", csv_bytes([header, *([*row[:5], float(row[5]) / 1000, *row[6:]] for row in rows)])
    )
    await say("/ambang 80")
    assert "sehingga Kewajiban menjadi" in await say("/nilai_kredit 30jt 5jt 25jt 12 2583 4jt")


async def test_advice_claims_nothing_where_the_instalment_cannot_be_worked_out(say):
    await say.store("buku.csv", leasing_book(flat, with_amount=False))
    await say("/ambang 80")
    reply = await say("/nilai_kredit 12 3jt 3jt")
    assert "Ditolak" in headline(reply)
    assert "tidak bisa menghitung Angsuran yang baru" in reply


async def test_copied_rows_are_no_proof(say):
    await say.store("salinan.csv", (FILES / "reading" / "pelanggan_baris_salinan.csv").read_bytes())
    assert "60 baris hanya salinan" in await say("/evaluasi")
    assert "terbukti" not in say.last
    assert "terlalu sedikit untuk diuji" in await say("/nilai_kredit 30 3jt 7jt")


async def test_a_loans_monthly_reports_are_one_row_to_the_card_and_its_test(say):
    random = np.random.default_rng(0)
    people = [
        [*random.integers(20, 60, 1), *random.integers(20, 90, 2) * 1e5, random.choice(["Lancar", "Macet"])]
        for _ in range(60)
    ]
    rows = [[f"N{at}x", month, *each] for month in range(1, 13) for at, each in enumerate(people)]
    await say.store("buku.csv", csv_bytes([["nama", "Bulan Ke", "umur", "gaji", "pinjaman", "hasil"], *rows]))
    assert "tidak lebih baik daripada menebak" in await say("/evaluasi")
    assert "Saran dari 60 pelanggan.\n660 baris hanya salinan" in await say("/aturan")


async def test_a_heading_that_differs_only_in_its_unit_is_the_same_column(say):
    await say.store(
        "buku.csv", b"nama,Tenor (bulan),Plafon (Rp),hasil\nA,12,5000000,Lancar\nB,36,9000000,Macet\n"
    )
    await say.store("a.csv", b"nama,Tenor (tahun),Plafon (juta)\nC,2,7\n")
    await say("/tambah_pelanggan D tenor=18 plafon=6jt")
    assert [list(row.values())[2:4] for row in (await say.exported("pelanggan"))[2:]] == [
        ["24", "7000000"],
        ["18", "6000000"],
    ]
    assert "Kerja (tahun), Kerja (bulan)" in await say.upload(
        "b.csv", b"nama,Kerja (tahun),Kerja (bulan),hasil\nA,1,2,Lancar\n"
    )


async def test_a_gate_on_an_instalments_share_needs_its_percent_sign(say):
    await say.store("buku.csv", loan_book())
    await say("/kriteria rasio beban = angsuran / penghasilan")
    assert "beban <= 35%" in await say("/kriteria syarat beban <= 35")


async def test_only_what_is_protected_is_left_out_as_protected(say):
    header = ["nama", "Suku Bunga", "Jk. Waktu", "JK", "Suku", "Suku Bangsa", "hasil"]
    rows = [[f"N{at}x", 12 + at, 6 * at, 12 * at, "Jawa", "Bugis", "Lancar"] for at in range(1, 6)]
    preview = await say.upload("buku.csv", csv_bytes([header, *rows]))
    assert "Kriteria angka: Suku Bunga, Jk. Waktu, JK\n" in preview
    assert "(data sensitif): Suku, Suku Bangsa" in preview


@pytest.mark.parametrize("quotes", ['""', "“”", "''", "‘’"])
async def test_quotes_hold_a_value_together_and_are_no_part_of_it(say, quotes):
    def quoted(text):
        return text.join(quotes)

    await say(f"/dataset baru pelanggan {quoted('Cabang 2')}")
    await say(f"/kriteria tambah {quoted('jenis kerja')} kategori")
    await say(f"/tambah_pelanggan {quoted('Ani 2')} 30 P 5 {quoted('Ojek Online')}")
    await say(f"/tambah_pelanggan Budi umur=30 jk=L skor=5 jenis kerja={quoted('Ojek Online')}")
    await say(f"/ubah {quoted('Ani 2')} {quoted('jenis kerja')}={quoted('PNS, umur=3; ok')}")
    rows = csv_rows((await say("/ekspor pelanggan csv")).file.content)
    assert [(row["nama"], row["jenis kerja"]) for row in rows] == [
        ("Ani 2", "PNS, umur=3; ok"),
        ("Budi", "Ojek Online"),
    ]
    assert "▶ Cabang 2 (" in await say("/dataset")


@needs_shared
async def test_give_me_some_credit_reaches_its_auc(say):
    await say.store("credit.csv", (SHARED / "data" / "give_me_some_credit.csv").read_bytes())
    assert "41.014 baris" in say.last
    assert "AUC 0,86" in await say("/evaluasi")
