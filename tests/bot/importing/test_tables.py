"""Finding and reading tables, without a chat around it."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.datasets.row_sheets import data_sheet
from bot.importing.files import draft
from bot.importing.files.answers import Answers, Question
from bot.importing.files.child import read_sheets
from bot.importing.files.failure import Unreadable
from bot.importing.files.reading import Reading
from bot.importing.files.tables.titles import class_in
from bot.reading.words import fold, is_blank, tidy
from bot.ui.markup import clean
from bot.ui.refusal import Refusal
from bot.ui.sheets import as_csv, as_xlsx
from core.credit import learning
from core.credit.book import DECISION, GOOD, Decision
from core.data.facts import BY_HAND, CLASS, NAME, REFERENCE
from core.data.schema import Kind, Unit
from core.data.table import Row, Table
from core.kinds import STARTING_SCHEMAS
from core.majors.ledger import INTEREST, PLACEMENT, Major, PupilSchema
from core.majors.marks import major_marks
from tests.support import CASES, csv_bytes, xlsx_bytes

PUPILS = [["nama", "IPA", "IPS", "Bahasa"], ["Dési", "80,5", "70", "65"], ["Ma’ruf", "60", "85,25", "70"]]


def plan(content, name="berkas"):
    return Reading(draft.load(draft.dump(read_sheets(content))), name, Answers(), []).plan(
        None, 0, unused=True
    )


def marks(rows):
    return major_marks(plan(xlsx_bytes(Leger=rows)).table).tolist()


@pytest.mark.parametrize("separator", [";", ",", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r", "\n\n"])
def test_any_separator_encoding_and_line_end(separator, encoding, line_end):
    table = plan(csv_bytes(PUPILS, separator).decode().replace("\r\n", line_end).encode(encoding)).table
    assert (table[NAME], table.values.tolist()) == (["Dési", "Ma’ruf"], [[80.5, 70, 65], [60, 85.25, 70]])


def test_kkm_above_the_header_and_a_subject_given_twice():
    rows = [
        ["KKM", "", 70, 70, 70, 70],
        ["No", "Nama", "Matematika (Wajib)", "Matematika Peminatan", "Fisika", "Sejarah Indonesia"],
        [1, "Ani", 60, 90, 90, 50],
    ]
    assert marks(rows)[0][:2] == [80, 50]


def test_sub_columns_are_averaged_first_whether_merged_or_flat():
    merged = [
        ["Nama", "Fisika", "", "", "Kimia", "Bahasa", ""],
        ["", "P", "K", "Predikat", "", "Indonesia", "Inggris"],
        ["Ani", 60, 80, "B", 100, 50, 60],
    ]
    flat = [
        ["Nama", "Fisika P", "Fisika K", "Kimia UTS", "Kimia NA", "BIND", "BING"],
        ["Ani", 60, 80, 10, 100, 50, 60],
    ]
    assert marks(merged)[0][::2] == marks(flat)[0][::2] == [85, 55]


@pytest.mark.parametrize(
    ("parts", "mark"),
    [
        ({"Tugas": 90, "UTS": 90, "Ujian Akhir": 30}, 70),
        ({"UH": 90, "Penilaian Akhir Semester": 50}, 70),
        ({"Tugas": 90, "Tugas Akhir": 50}, 70),
        ({"UTS": 90, "Ujian Akhir": 40, "Nilai Akhir": 70}, 70),
        ({"UTS": 90, "N. Akhir": 70}, 70),
        ({"PTS": 90, "Nilai Akhir Semester": 50}, 70),
        ({"PAS": 90, "Nilai Akhir Semester": 70}, 70),
        ({"UH": 90, "UAS": 50, "Jumlah": 140}, 70),
        ({"NA Sumatif Lingkup Materi": 90, "NA Sumatif Akhir Semester": 50}, 70),
        ({"NA": 60, "Nilai Rapor": 70}, 70),
        ({"Rapor": 70, "KKM Rapor": 75, "Peringkat Akhir": 1}, 70),
    ],
)
@pytest.mark.parametrize("layout", ["merged", "flat", "under a title"])
def test_only_a_final_mark_replaces_its_parts(parts, mark, layout):
    blanks = [""] * (len(parts) - 1)
    header = {
        "merged": [["Nama", "Fisika", *blanks], ["", *parts]],
        "flat": [["Nama", *(f"Fisika {part}" for part in parts)]],
        "under a title": [["Nama", "Nilai Rapor Ganjil", *blanks], ["", "Fisika", *blanks], ["", *parts]],
    }[layout]
    assert marks([*header, ["Ani", *parts.values()]])[0][0] == mark


def test_the_report_cards_mark_is_the_final_one():
    assert plan((CASES / "nilai_rapor.xlsx").read_bytes()).table.values[0].tolist() == [86, 79]


def test_two_spellings_of_one_subject_are_two_columns():
    assert marks([["Nama", "MTK", "Matematika", "Matematika"], ["Ani", 60, 70, 95]])[0][0] == 75


def test_a_column_shared_by_two_majors_counts_for_neither():
    assert marks([["Nama", "Fisika/Kimia", "Biologi / Ekonomi", "Geografi"], ["Ani", 80, 10, 70]])[0][:2] == [
        80,
        70,
    ]


def test_a_ledger_with_no_names_or_with_a_repeated_header_is_read():
    assert plan(csv_bytes([["NIS", "IPA", "IPS"], ["007", 80, 70]])).table[REFERENCE] == ["007"]
    assert len(plan(csv_bytes([*PUPILS, PUPILS[0], ["Eka", 1, 2, 3], ["Rata-rata", 70, 77, 67]])).table) == 3


def test_a_name_that_is_also_a_footers_word_is_a_person_and_a_total_is_not():
    rows = [
        ["IPA", "IPS", "Bahasa", "Kelas", "L/P", "Nama"],
        *([70, 70, 70, "", "", name] for name in ("Max", "Jumlah", "Ani", "Max")),
    ]
    assert plan(csv_bytes(rows)).table[NAME] == ["Max", "Ani"]


def test_a_category_is_one_value_in_any_case_or_width_and_with_a_full_stop():
    rows = [
        ["nama", "kerja", "umur", "hasil"],
        *(["A", job, 30, "Lancar"] for job in ("PNS", "pns.", "ＰＮＳ", "<5", ">5")),
    ]
    assert plan(csv_bytes(rows)).schema.columns[0].levels == ("PNS", "<5", ">5")


HEADER = ["No", "Nama", "IPA", "IPS"]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["No", "Nama", "IPA", "", "IPS", ""],
            ["", "", "KKM", "Nilai", "KKM", "Nilai"],
            [1, "Ani", 75, 80, 75, 60],
        ],
        [
            ["NOMOR", "", "NAMA", "IPA", "", "IPS"],
            ["URUT", "INDUK", "", "P", "K", ""],
            [1, 2401, "Ani", 90, 70, 60],
        ],
        [["Nama", "IPA", "IPA KKM", "IPS", "IPS Rank", "IPS Predikat"], ["Ani", 80, 75, 60, 1, "B"]],
        [["Nama Siswa / NISN", "MU", "MTL", "IPS"], ["Ani NISN: 3101234501", 70, 90, 60]],
        [
            [*HEADER, "Minat"],
            [1, "Ani", 80, 60, "Kedokteran"],
            ["", "Nilai Terbesar", 80, 60],
            ["", "J U M L A H", 80, 60],
        ],
    ],
)
def test_one_pupil_under_many_headers(rows):
    found = plan(xlsx_bytes(Leger=rows))
    assert (found.table[NAME], major_marks(found.table)[0, :2].tolist(), found.findings.problems) == (
        ["Ani"],
        [80, 60],
        [],
    )


def test_tables_under_or_beside_one_another_keep_their_own_headers_and_classes():
    stacked = [
        ["KELAS X.E.1"],
        HEADER,
        [1, "Ani", 80, 60],
        ["Wali Kelas X.E.1"],
        ["KELAS X TBSM 2 TAHUN 2026"],
        ["No", "Nama", "IPS", "IPA"],
        [1, "Ani", 50, 90],
    ]
    table = plan(xlsx_bytes(Leger=stacked)).table
    assert (table[CLASS], table.values.tolist()) == (["X.E.1", "X TBSM 2"], [[80, 60], [90, 50]])
    assert plan(csv_bytes([HEADER * 2, [1, "Ani", 80, 60, 2, "Budi", 90, 50]])).table.values.tolist() == [
        [80, 60],
        [90, 50],
    ]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Kelas | : IX-A | Semester | : 1", "IX-A"),
        ("Kelas XI IPA 2 Tahun 2024", "XI IPA 2"),
        ("Kelas XII Bahasa", "XII BAHASA"),
        ("KELAS 7B", "7B"),
        ("Kelas X SMA Negeri 1", "X"),
        ("leger_X-3 revisi", "X-3"),
        ("indeks 2", ""),
        ("Kelas X Kurikulum Merdeka", "X"),
        ("Kelas X-1 | untuk Kelas XI", "X-1"),
        ("Kelas X-1 s.d. X-6", ""),
        ("kelas 10 12 Juni", "10"),
    ],
)
def test_a_class_is_read_whole(title, name):
    assert class_in(title, bare=True) == name


def test_sheets_of_the_same_pupils_cannot_all_be_chosen():
    with pytest.raises(Question) as asked:
        plan(xlsx_bytes(Asli=PUPILS, Revisi=PUPILS))
    assert asked.value.options == ("Asli", "Revisi")


def test_units_are_brought_together_or_reported():
    found = plan(
        csv_bytes(
            [
                ["nama", "tenor", "dp", "hasil"],
                ["A", "24 bulan", "Rp 2.000.000", "Lancar"],
                ["B", "3 tahun", "2 jt", "Macet"],
                ["C", 12, "10%", "Lancar"],
            ]
        )
    )
    assert np.array_equal(found.table.values, [[24, 2e6], [36, 2e6], [12, np.nan]], equal_nan=True)
    assert [(each.row, each.text) for each in found.findings.odd] == [(4, "10%")]


@pytest.mark.parametrize(
    ("header", "good", "bad"),
    [
        (["Kolektibilitas"], ["L"], ["KL"]),
        (["Kualitas Kredit"], [1], [5]),
        (["Lancar", "Macet"], ["v", ""], ["", "v"]),
    ],
)
def test_outcomes_as_grades_or_ticks_and_what_comes_after_the_loan(header, good, bad):
    rows = [
        ["nama", "gaji", "Bakidebet", "Kol Jan", *header],
        ["A", 5000, 1, 1, *good],
        ["B", 6000, 2, 3, *bad],
    ]
    table = plan(csv_bytes(rows)).table
    assert (learning.outcomes(table).tolist(), [each.name for each in table.schema.criteria()]) == (
        [1, 0],
        ["gaji"],
    )


def test_identity_numbers_are_taken_out_of_references():
    rows = [
        ["No. Induk", *HEADER[1:]],
        ["2400 / 0081234501", "GG Putra", 1, 2],
        [3201010101010001, "B", 1, 2],
        ["2402", "C", 1, 2],
    ]
    table = plan(xlsx_bytes(Leger=rows)).table
    assert (table[REFERENCE], table[NAME][0]) == (["2400", "", "2402"], "GG Putra")


def lines(text):
    return plan(text.replace(" / ", "\n").encode()).table


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("No,Nama,Umur,Pinjaman,Status,Nama,Hubungan / 1,Budi,30,5000000,Lancar,Siti,Istri", ["Budi"]),
        ("Nama,IPA,IPS,,NAMA,IPA,IPS / Ani,80,70,,Cici,50,60", ["Ani", "Cici"]),
        (
            "No,Nama,IPA,IPS / 1,Ani,80,70 / 2,Budi,60,80 / ,Max,80,80 / ,SD,14,7 / ,Rataan,70,75",
            ["Ani", "Budi"],
        ),
        (
            "Nama,Umur,Pinjaman,Status / Total Motor,41,7000000,Macet / Max,44,1000000,Lancar / "
            "Total,,8000000,",
            ["Total Motor", "Max"],
        ),
        ("No,Anggota,Nama,Umur,Status / 1,Ya,Budi,30,Lancar / 2,Tidak,Ani,41,Macet", ["Budi", "Ani"]),
        ("No,Nama,IPA,IPS,Catatan / 1,Ani,80,70,ok / ,Jumlah,80,70,ok", ["Ani"]),
        ("Nama Usaha,Umur,Status / Sumber Rejeki,30,Lancar", ["Sumber Rejeki"]),
    ],
)
def test_who_is_a_person(text, names):
    assert lines(text)[NAME] == names


@pytest.mark.parametrize(
    "text",
    [
        "Kelas X-1 / Nama,IPA,IPS / Ani,80,70 / Budi,1,2 / Kelas X-2 / Nama Siswa,IPS,IPA / Cici,90,50",
        "No,Nama,IPA,IPS / Kelas X-1 / 1,Ani,80,70 / 2,Budi,1,2 / Kelas X-2 / 1,Cici,50,90",
        "Kelas,Nama,IPA,IPS / X-1,Ani,80,70 / ,Budi,1,2 / X-2,Cici,50,90",
        "kelas,nama,ipa,ips / X-1,Ani,80,70 / ,Budi,1,2 / X-2,Cici,50,90",
        "no,nama,IPA,IPS,kelas / 1,Ani,80,70,X-1 / 2,Budi,1,2, / 3,Cici,50,90,X-2",
    ],
)
def test_a_class_given_once_holds_for_the_rows_below(text):
    table = lines(text)
    assert (table[CLASS], table.values[2].tolist()) == (["X-1", "X-1", "X-2"], [50, 90])


def test_a_class_to_predict_is_not_filled_down():
    assert learning.outcomes(lines("nama,umur,Kelas / A,30,Layak / B,31,Tidak Layak / C,32,")).tolist() == [
        1,
        0,
        -1,
    ]


def test_criteria_and_account_numbers_that_only_look_private_are_kept():
    header = "No Anggota,Nama,Jaminan,Lama Kerja,Asset Value,"
    header += "Lama Tinggal di Alamat,Tagihan Telepon,Kolektibilitas,Keterangan"
    table = lines(
        f"{header} / KSP-2023000001,Budi,SHM No. 12 Bogor,2 tahun 10 bulan,850000000,5,100000,1,Lunas / "
        "KSP-2023000002,Ani,BPKB,1 tahun 11 bulan,800000000,2,1500000,5,"
    )
    assert [column.name for column in table.schema.columns] == header.split(",")[2:-2]
    assert (table[REFERENCE], learning.outcomes(table).tolist()) == (
        ["KSP-2023000001", "KSP-2023000002"],
        [1, 0],
    )


def test_a_table_for_each_semester_is_averaged_and_two_versions_are_a_choice():
    text = "Semester 1 / Nama,IPA,IPS / Ani,10,20 / Semester 2 / Nama,IPA,IPS / Ani,30,40"
    assert major_marks(lines(text))[:, :2].tolist() == [[20, 30]]
    with pytest.raises(Question) as asked:
        lines(text.replace("Semester", "Versi"))
    assert asked.value.options == (":3", ":6")


def test_bad_rows_go_by_their_number_in_the_sheet():
    found = plan(
        b"Judul\n\nnama,IPA,IPS,Bahasa\nAni,80,70,65\n\nBudi,80,5,70,65\nCitra,nan,1,1\n,1,2,3\nDodi,,,\nEka,1,2,3\n"
    )
    assert found.table[NAME] == ["Ani", "Citra", "Eka"]
    assert [problem.row for problem in found.findings.problems] == [6, 8, 9]


def test_private_values_go_by_their_looks_too():
    rows = [["nama", "kontak", "lokasi", "kode x", "lahir", "telephone", "asal", "umur", "hasil"]]
    rows += [
        [
            f"N{n}x",
            f"0812-3456-78{n}0",
            f"Jl. Mawar {n}",
            3201234567890120 + n,
            f"1{n}/02/1990",
            "yes",
            ["ok", "hub. 081234567890"][n == 0],
            30,
            "Lancar",
        ]
        for n in range(5)
    ]
    content = draft.dump(read_sheets(csv_bytes(rows)))
    assert not [secret for secret in (b"0812", b"Mawar", b"32012345", b"1990") if secret in content]
    assert [column.name for column in plan(csv_bytes(rows)).schema.columns] == [
        "telephone",
        "asal",
        "umur",
    ]


def test_p_is_a_man_where_w_is_a_woman():
    table = plan(
        csv_bytes([["nama", "JK", "umur", "hasil"], ["A", "P", 30, "Lancar"], ["B", "W", 30, "Macet"]])
    ).table
    assert [row.cell(table.schema.columns[0]) for row in table.rows()] == ["L", "P"]


def test_a_bureaus_grade_is_a_criterion_and_a_decision_is_kept_apart_from_repayment():
    rows = [
        ["nama", "Riwayat SLIK", "gaji", "Keputusan", "Status"],
        ["A", "Macet", 5000, "Diterima", "Lancar"],
        ["B", "Lancar", 6000, "Ditolak", ""],
    ]
    table = plan(csv_bytes(rows)).table
    assert [column.name for column in table.schema.columns] == ["Riwayat SLIK", "gaji"]
    assert [(row[GOOD], row[DECISION].accepted) for row in table.rows()] == [(True, True), (None, False)]


AWKWARD = ["=1+1", "'=A1", "-5", "+62", "@x", "007", "Jumlah", "KKM", "nama", 'a "b", c; d', "1.234"]
NAMES = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12).map(
    lambda text: tidy(clean(text))
).filter(lambda text: not is_blank(text))
MARK = st.floats(0, 100, allow_subnormal=False) | st.integers(0, 100_000).map(lambda n: n / 1000)
LEDGER = (
    PupilSchema()
    .with_new("Matematika", unit=Unit.MARK, weight=2.0)
    .with_new("IPA", unit=Unit.MARK)
    .with_new("Robotika", unit=Unit.MARK)
)
LEDGER = PupilSchema(LEDGER.columns, 3, (Major("Teknik", (0, 2)), Major("IPA", (0, 1))))
LOANS = STARTING_SCHEMAS[Kind.CUSTOMERS]
MISSING = st.just(np.nan)


def tables(schema, values, facts):
    common = {NAME: NAMES, CLASS: st.sampled_from(["", "X-1"]), REFERENCE: st.sampled_from(["", "0042"])}
    row = st.builds(Row, st.tuples(*values), st.fixed_dictionaries(common | facts))
    gaps = st.lists(st.integers(1, 3), min_size=8, max_size=8).map(np.cumsum)

    def numbered(row, at):
        return replace(row.with_fact(REFERENCE, row[REFERENCE] and f"00{at}"), number=int(at))

    return st.builds(
        lambda *both: Table.of(schema, list(map(numbered, *both))),
        st.lists(row, min_size=1, max_size=8),
        gaps,
    )


WISHES = {INTEREST: st.sampled_from([(), ("IPA",)]), PLACEMENT: st.sampled_from(["", "IPA"])}
DECISIONS = {
    GOOD: st.none() | st.booleans(),
    DECISION: st.none()
    | st.builds(Decision, st.booleans(), st.just("2027-01-02"), st.just("Sari"), st.just(0.125)),
}


@settings(max_examples=150)
@given(
    tables(STARTING_SCHEMAS[Kind.PUPILS], [MARK, MARK | MISSING, MARK], WISHES)
    | tables(LEDGER, [MARK, MARK | MISSING, MARK], WISHES)
    | tables(
        LOANS,
        [
            st.integers(15, 100).map(float),
            st.sampled_from([0.0, 1.0, np.nan]),
            st.floats(-1e8, 1e8, allow_subnormal=False),
        ],
        DECISIONS,
    ),
    st.booleans(),
)
def test_export_then_import_is_the_identity(table, excel):
    sheet = data_sheet(table)
    back = plan(
        (as_xlsx("x", [sheet], "") if excel else as_csv("x", sheet)[0]).content, f"{table.schema.kind}_x"
    )
    assert not back.findings.problems
    rows = back.rows.put
    assert getattr(rows.schema, "majors", ()) == getattr(table.schema, "majors", ())
    assert [(fold(each.name), each.weight) for each in rows.schema.columns] == [
        (fold(each.name), each.weight) for each in table.schema.columns
    ]
    # A workbook keeps 16 significant digits.
    assert np.allclose(rows.values, table.values, rtol=1e-15 * excel, atol=0, equal_nan=True)
    assert rows.numbers.tolist() == table.numbers.tolist()
    for fact in (NAME, CLASS, REFERENCE, BY_HAND, *table.schema.facts):
        assert list(rows[fact]) == list(table[fact]), fact.name


CELLS = st.sampled_from(
    [
        "",
        "",
        "No",
        "Nama",
        "IPA",
        "Fisika",
        "P",
        "NA",
        "KKM",
        "hasil",
        "Lancar",
        "umur",
        "minat",
        "Jumlah",
        "Ani",
        "80",
        "1",
        "1.234",
        "105",
        "-",
        "Kelas",
        "x [y]",
    ]
) | st.text(max_size=4)


@settings(max_examples=400)
@example(b"No,\x1b \x08\r\n")
@given(st.lists(st.lists(CELLS, max_size=6), max_size=8).map(csv_bytes) | st.binary(max_size=200))
def test_any_file_gives_checked_rows_a_question_or_a_refusal(content):
    with contextlib.suppress(Unreadable, Question, Refusal):
        table = plan(content).table
        for column in table.schema.columns:
            assert column.unit is not Unit.MARK or not (np.abs(table.column(column) - 50) > 50).any()
