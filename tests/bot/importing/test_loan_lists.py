"""Dates, and monthly lists that build one history."""

import itertools
from datetime import date

import numpy as np
import pytest

from bot.credit.loan_headings import parts_of_loan
from bot.importing.files import draft
from bot.importing.files.answers import Topic
from bot.importing.files.child import read_sheets
from bot.reading.dates import read_date
from core.credit import learning
from core.credit.book import DUE, GOOD, STAGE, Stage
from core.data import AS_OF, NAME, REFERENCE, STARTED
from tests.bank import Bank, imported
from tests.reader import NAMES, asked, book, content_of, ledger, read
from tests.support import csv_bytes, csv_rows

RUNNING, ENDED = Stage.RUNNING, Stage.ENDED
HEAD = ["No Rekening", "Nama", "Gaji", "Plafon", "Tenor", "Tgl Cair", "Kol"]


def listed(month, changes=(), *, among=range(12), name="daftar.csv"):
    """Twelve loans, of which `changes` gives some another grade, or None if they have left."""
    grades = dict.fromkeys(among, "Lancar") | {11: "Macet"} | dict(changes)
    rows = [
        [100 + at, NAMES[at], 3e6 + at, 9e6 + month, 36, "05/06/2025", grade]
        for at, grade in grades.items()
        if grade
    ]
    return name, csv_bytes([[f"Nominatif per 28/{month}/2026"], HEAD, *rows])


def standing(table, *loans):
    rows = {row[REFERENCE]: row for row in table.rows()}
    return [(rows[str(100 + at)][GOOD], rows[str(100 + at)][STAGE]) for at in loans]


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04",
        "04/03/2026",
        "4-3-26",
        "4 Maret 2026",
        "04-Mar-26",
        "March 4, 2026",
        "20260304",
        "2026-03-04 00:00:00",
        "Bogor, 4 Mar 2026",
    ],
)
def test_a_date_is_read_as_people_write_it(text):
    assert read_date(text) == date(2026, 3, 4)


@pytest.mark.parametrize("text", ["31/02/2026", "2026", "Mei", "12", "1500000", "X-1"])
def test_what_is_no_date_is_none(text):
    assert read_date(text) is None


@pytest.mark.parametrize(
    "cells", [["13/01/2025", "02/03/2025"], ["01/13/2025", "03/02/2025"], [45670, 45718]]
)
def test_a_column_settles_whether_the_day_comes_first(cells):
    assert read(book({"Tgl Realisasi": cells}))[1].table[STARTED][:2] == [date(2025, 1, 13), date(2025, 3, 2)]


def test_the_first_of_each_month_is_not_days_of_january():
    assert read(book({"Tgl Cair": lambda at: f"{at % 12 + 1}/1/2025"}))[1].table[STARTED][4] == date(
        2025, 5, 1
    )


def test_a_cell_that_is_no_date_is_counted():
    plan = read(book({"Tgl Cair": ["13/01/2025"] * 5 + ["31/02/2025", "-"]}))[1]
    assert ([(each.column, each.count) for each in plan.findings.odd], len(plan.table)) == (
        [("Tgl Cair", 3)],
        24,
    )


def test_the_next_instalments_date_is_no_end_of_term():
    starts = {"Tgl Akad": [f"10/01/{year}" for year in (2023, 2024, 2025)]}
    assert not any(read(book(starts | {"Jatuh Tempo": ["10/07/2026", "11/07/2026"]}))[1].table[DUE])
    assert all(read(book(starts | {"Jatuh Tempo": ["10/07/2026", "11/07/2028"]}))[1].table[DUE])


def test_a_birth_date_becomes_the_age_at_the_loan_and_is_in_no_draft():
    file = "Nama,Tgl Lahir,Gaji,Tgl Cair,Status / Ani,17/08/1980,3000000,16/08/2020,Lunas"
    file += " / Budi,17/08/1980,4000000,17/08/2020,Macet"
    table = read(file)[1].table
    assert table.column(table.schema.columns[0]).tolist() == [39, 40]
    stored = draft.load(draft.dump(read_sheets(content_of(file))))[0]
    assert not [
        each
        for each in stored.columns
        if date(1980, 8, 17).toordinal() in each.readings or "1980" in "".join(each.texts)
    ]


def test_a_ledger_keeps_no_date_and_gains_no_age():
    table = read(ledger({"Tanggal Lahir": ["17/08/2008"], "Tanggal Mulai": ["01/07/2025"]}))[1].table
    assert ([each.name for each in table.schema.columns], any(table[STARTED])) == (
        ["Fisika", "Biologi", "Ekonomi"],
        False,
    )


@pytest.mark.parametrize(
    ("title", "name", "caption"),
    [
        (["Berdiri 12 Mei 1998", "Posisi: Juni 2026", "Dicetak 03/07/2026"], "a.csv", ""),
        ([], "nominatif_202606.csv", ""),
        (["Per 31 Mei 2026"], "a.csv", "posisi=30/06/2026"),
    ],
)
def test_a_lists_date_is_in_its_title_its_name_or_its_caption(title, name, caption):
    rows = [*([each] for each in title), *book({"Tgl Realisasi": ["05/01/2026"]}, rows=40)]
    assert set(read(rows, caption, name)[1].table[AS_OF]) == {date(2026, 6, 30)}


@pytest.mark.parametrize(
    ("columns", "outcome", "asks"),
    [
        ({"Tgl Realisasi": ["05/01/2026"]}, ("Lancar", "Macet"), True),
        ({"Baki Debet": [5e6, 6e6]}, ("Lancar", "Macet"), True),
        ({"Tgl Realisasi": ["05/01/2026"]}, ("Lunas", "Macet"), False),
        ({"Baki Debet": [0, 6e6]}, ("Lancar", "Macet"), False),
        ({}, ("Lancar", "Macet"), False),
    ],
)
def test_signs_of_running_loans_bring_a_question(columns, outcome, asks):
    question = asked(book(columns, rows=40, outcome=outcome))
    assert (question and question.topic) == (Topic.AS_OF if asks else None)


async def test_the_date_can_be_typed_and_whether_loans_run_is_asked_once(say):
    rows = book({"Baki Debet": [5e6, 6e6, 7e6]}, rows=40)
    await say.upload("a.csv", csv_bytes(rows))
    assert "per 30 Jun 2026" in await say("30 juni 2026")
    await say.press("Simpan")
    assert "umurnya tidak diketahui" in await say("/aturan")
    assert "per 31 Jul 2026" in await say.upload("juli 2026.csv", csv_bytes(rows))


async def test_a_book_that_is_said_to_be_over_is_taken_so_from_then_on(say):
    rows = csv_bytes(book({"Plafon": [9e6], "Tenor": [12], "Baki Debet": [5e6, 6e6, 7e6]}, rows=40))
    await say.upload("a.csv", rows)
    await say.press("sudah selesai")
    await say.press("Simpan")
    assert "umurnya" not in await say("/aturan")
    assert "Tidak ada yang perlu disimpan" in await say.upload("a.csv", rows)


MONTHS = [
    listed(1, {1: "Kurang Lancar", 2: "DPK"}),
    listed(2, {2: None, 3: "Diragukan", 4: "DPK"}),
    listed(3, {0: None, 2: None, 3: None, 4: "DPK"}),
]


@pytest.mark.parametrize("order", [*itertools.permutations(range(3)), (0, 1, 2, 1, 0, 2)])
def test_lists_give_one_history_in_any_order(order):
    table = imported(MONTHS[at] for at in order)
    assert len(table) == 12
    assert standing(table, 0, 1, 2, 3, 4, 5) == [
        (True, ENDED),
        (False, RUNNING),
        (True, ENDED),
        (False, ENDED),
        (None, Stage.WATCHED),
        (True, RUNNING),
    ]
    assert table.values[table[REFERENCE].index("105"), 1] == 9e6 + 3
    assert not learning.open_applicants(table)


def test_the_months_may_be_the_sheets_of_one_workbook():
    sheets = {
        f"Daftar {at}": [each.split(",") for each in content.decode("utf-8-sig").splitlines()]
        for at, (_, content) in enumerate(MONTHS)
    }
    assert standing(read(sheets, "sheet=semua")[1].table, *range(12)) == standing(
        imported(MONTHS), *range(12)
    )


def test_only_a_list_of_the_same_date_takes_a_bad_grade_back():
    wrong = listed(1, {0: "Macet"})
    assert standing(imported([wrong, listed(1)]), 0) == [(True, RUNNING)]
    assert standing(imported([wrong, listed(2, {0: "Macet"}), listed(2)]), 0) == [(False, RUNNING)]


@pytest.mark.parametrize(
    "other", [listed(2, {11: None, 20: "Macet"}, among=range(20, 40)), listed(2, {0: "Macet"}, among=[])]
)
def test_another_branchs_list_or_one_of_bad_loans_ends_nothing(other):
    assert ENDED not in imported([listed(1), other])[STAGE]


def test_a_members_second_loan_is_not_their_first():
    name, content = listed(2, {11: "Lancar"})
    before, _, after = content.rpartition(b"05/06/2025")
    table = imported([listed(1), (name, before + b"03/02/2026" + after)])
    assert [row[GOOD] for row in table.rows() if row[NAME] == NAMES[11]] == [False, True]


async def test_an_application_finds_its_own_loan_even_for_a_smaller_sum(say):
    await say.store(*listed(1))
    await say("/kriteria tambah anak")
    await say(
        "/tambah_pelanggan Ani Baru; 4jt; 20jt; 24; 2\nAni Baru; 7jt; 20jt; 24; "
        "0\nBelum Cair; 4jt; 20jt; 24; 2"
    )
    await say("/ubah #13 keputusan=diterima hasil=lancar")
    rows = [line.split(",") for line in listed(2)[1].decode("utf-8-sig").splitlines()]
    rows = [
        rows[0],
        [*HEAD, "anak"],
        *([*row, 1] for row in rows[2:]),
        [200, "Hj. ANI BARU, S.E.", 4e6, 15e6, 12, "09/02/2026", "Macet", 2],
    ]
    assert "1 pengajuan sudah menjadi pinjaman" in await say.upload("b.csv", csv_bytes(rows))
    await say.press("Simpan")
    assert [(row["no_rekening"], row["hasil"]) for row in (await say.exported("pelanggan"))[12:]] == [
        ("200", "Macet"),
        ("", ""),
        ("", ""),
    ]
    await say("/urungkan")
    assert csv_rows((await say("/ekspor pelanggan csv")).file.content)[12]["no_rekening"] == ""


def test_a_list_of_good_loans_alone_ends_nothing_and_the_next_whole_one_does():
    late = dict.fromkeys(range(30, 40), "DPK")
    months = [listed(1, late, among=range(40)), listed(2, {0: None, 11: None}, among=range(30))]
    assert ENDED not in imported(months)[STAGE]
    table = imported([*months, listed(3, late | {0: None}, among=range(40))])
    assert (table[STAGE].count(ENDED), standing(table, 0)) == (1, [(True, ENDED)])


@pytest.mark.parametrize("step", [1, -1])
def test_a_late_loan_that_is_renewed_was_not_repaid(step):
    name, content = listed(2)
    table = imported(
        [listed(1, {0: "DPK"}), (name, content.replace(b"05/06/2025", b"03/02/2026", 1))][::step]
    )
    assert {(row[GOOD], row[STAGE]) for row in table.rows() if row[NAME] == NAMES[0]} == {
        (None, ENDED),
        (True, RUNNING),
    }


async def test_a_heading_in_other_words_is_the_same_column(say):
    await say.store(*listed(1))
    name, content = listed(2)
    preview = await say.upload(
        name, content.replace(b"Plafon", b"Plafond").replace(b"Tenor", b"Jangka Waktu")
    )
    assert "“Jangka Waktu” dibaca sebagai “Tenor”" in preview
    assert "0 baru, 12 berubah" in preview
    assert "tidak cocok dengan daftar: tidak ada Gaji" in await say.upload(
        name, content.replace(b"Gaji", b"Omzet")
    )


async def test_a_loan_that_was_refused_or_is_larger_than_was_decided_is_pointed_out(say):
    await say.store(*listed(1))
    await say("/kriteria tambah anak")
    for name, verdict in (("Tuti", "ditolak"), ("Tomo", "diterima")):
        await say(f"/tambah_pelanggan {name}; 4jt; 10jt; 24; 2")
        await say(f"/ubah {name} keputusan={verdict} alasan=x")
    rows = [
        [at, name, 4e6, 25e6, 24, "09/02/2026", "Lancar", 2] for at, name in enumerate(["Tuti", "Tomo"], 200)
    ]
    preview = await say.upload("feb 2026.csv", csv_bytes([[*HEAD, "anak"], *rows]))
    assert "ternyata cair: #13." in preview
    assert "daripada yang diputuskan: #14." in preview
    await say.press("Simpan")
    assert "Berubah setelah diputuskan: Plafon Rp 10 jt → Rp 25 jt." in await say("/nilai_kredit Tomo")


def learned(table):
    return learning.learn(learning.sound_history(table, parts_of_loan(table.schema)))


@pytest.mark.parametrize(
    "without", [(), ("Hari Tunggakan",), ("Tgl Realisasi",), ("Tgl Realisasi", "Hari Tunggakan")]
)
def test_one_list_predicts_the_final_bad_rate_also_for_a_new_officer(without):
    ratios = []
    for seed in range(20, 24):
        bank = Bank(seed)
        card = learned(imported([bank.list_at(0, without=without)], running="yes")).card
        people, chance, _ = bank.applicants(3000)
        ratios.append(
            (1 - card.chance(people | {"AO": np.full(3000, Bank.NEW_OFFICER)})).mean() / chance.mean()
        )
    assert 0.85 < np.mean(ratios) < 1.2


def test_rows_that_were_stored_with_no_dates_count_by_what_they_owe():
    table = imported([Bank(0).list_at(0, without=["Tgl Realisasi"])], running="yes")
    bare = table.with_facts(
        {fact: [None] * len(table) for fact in table.facts if fact.blank is None and fact is not GOOD}
    )
    assert abs(learned(bare).card.base - learned(table).card.base) < 5


def test_a_dated_history_of_finished_loans_is_learned_from_as_it_is():
    _, content = Bank(0).list_at(36, keeps_repaid=True)
    table = imported([("selesai.csv", content)])
    assert learned(table) == learned(imported([Bank(0).list_at(36, True, ["Tgl Realisasi", "Baki Debet"])]))
