"""Traits of public files, each in a few made-up rows."""

import pytest

from bot.credit.outcomes import likely_good
from bot.importing.files import draft
from bot.importing.files.child import read_sheets
from bot.importing.files.failure import Unreadable, Why
from core.credit.book import GOOD
from core.data import CLASS, NAME, REFERENCE
from tests.reader import NAMES, asked, book, content_of, ledger, noise, read, subjects, with_columns


@pytest.mark.parametrize(
    ("file", "marks"),
    [
        (
            "Nama,Fisika,Lintas Minat I,,, / ,,Mapel,A,B,NA / Ani,80,Eko,10,20,70",
            {"Fisika": 80, "Eko": 70},
        ),
        ("Nama,Fisika,,,Kimia / ,A,B,C, / Ani,50,80,80,60", {"Fisika": 70, "Kimia": 60}),
        (
            "Nama,Fisika / Geografi,Lintas Minat, / Ani,80,Bio,70".replace(" / G", "/G"),
            {"Geografi": 80, "Bio": 70},
        ),
        ("Nama,Kelas,Fisika,Kimia / ,,Ekonomi,Sejarah / Ani,XI IPS 2,80,70", {"Ekonomi": 80, "Sejarah": 70}),
        (
            ",FIS,KIM,BIO,FIS,KIM,BIO / ,Semester 3,,,Semester 4,, "
            "/ Nama,Fisika,Kimia,Biologi,Fisika,Kimia,Biologi / Ani,60,70,80,80,90,100",
            {"Fisika": 70, "Kimia": 80, "Biologi": 90},
        ),
        (
            "Nama,Muatan Lokal Bahasa Jawa,Mulok,IPA / Ani,80,70,60",
            {"Muatan Lokal Bahasa Jawa": 80, "IPA": 60},
        ),
        ("Nama,Ekonomi Keluarga,minat_ipa,Bakat Bahasa,IPS / Ani,3,4,90,60", {"IPS": 60}),
        ("Nama,bind,mat,bind,mat / Ani,tinggi,rendah,90,50", {"bind": 90, "mat": 50}),
        ("Nama,x_mtk,x_ipa,x_ips / Ani,60,70,80", {"mtk": 60, "ipa": 70, "ips": 80}),
        (
            "Nama,UN Fisika,Peminatan Sejarah,NilaiKimia / Ani,60,70,80",
            {"Fisika": 60, "Sejarah Peminatan": 70, "Nilai Kimia": 80},
        ),
        (
            "No,Nama,Aspek,Fisika,Kimia / 1,Ani,P,60,50 / ,,K,80,70 / 2,Budi,P,1,2 / ,,K,3,4",
            {"Fisika": 70, "Kimia": 60},
        ),
        (
            "No,Nama,Fisika,Kimia / 1,Ani,60,50 / ,2401,80,70 / 2,Budi,1,2 / ,2402,3,4",
            {"Fisika": 70, "Kimia": 60},
        ),
        (
            "Nama,Mapel,Jenis,KKM,Nilai / Ani,Fisika,UH,75,60 / Ani,Fisika,UAS,75,80 / Ani,Kimia,UH,75,50",
            {"Fisika": 70, "Kimia": 50},
        ),
        (
            "Nama,Matpel,Nilai / Ani,Fisika,80 / Budi,Kimia,1 / Citra,Kimia,2 / Ani,Kimia,70",
            {"Fisika": 80, "Kimia": 70},
        ),
        (
            {"Fisika": [["Nama", "NA"], ["Ani", 80]], "Kimia": [["Nama", "NA"], ["Ani", 70]]},
            {"Fisika": 80, "Kimia": 70},
        ),
        ("Nama,Fisika,,,Kimia / ,KB,Angka,Huruf, / Ani,75,80,B,85*", {"Fisika": 80, "Kimia": 85}),
        (
            "Nama,Fisika,,Kimia, / ,Nilai,Remedial,Nilai,Remedial / Ani,60,75,80, / Budi,1,2,3,4",
            {"Fisika": 75, "Kimia": 80},
        ),
        ("Fisika = X1 / Nama,X1,X2 / Ani,80,70 / X2,: Kimia", {"Fisika": 80, "Kimia": 70}),
        ("Kode Mapel,Nama Mapel,NIS,Nama,Nilai,Semester / FIS,Fisika,1,Ani,87,1", {"Fisika": 87}),
        ("Nama,Kelas,Kimia (IA)/Antropologi (IS),Fisika / Ani,XII IA 1,80,70", {"Kimia": 80, "Fisika": 70}),
        ("Nama,Matematikan,Fisik,Kimia / Ani,80,70,60", {"Matematika": 80, "Kimia": 60}),
        ("Nama,Mapel Pilihan (Kimia),Fisika / Ani,80,70", {"Mapel Pilihan (Kimia)": 80, "Fisika": 70}),
        ("Nama,Fisika, ,Kimia, / Ani,60,80,50,70", {"Fisika": 70, "Kimia": 60}),
    ],
)
def test_a_pupils_marks(file, marks):
    assert subjects(file, "sheet=semua jenis=siswa") == marks


def test_what_is_no_mark_beside_a_subjects_marks_is_left_out():
    parts = {"UH": noise(0, 60, 99), "x": [1, 2, 3], "y": [75], "z": noise(0, 200, 300)}
    rows = with_columns(12, {"Nama": NAMES, "Kimia": noise(1, 60, 99)} | parts)
    file = [["Nama", "Kimia", "Fisika", "", "", ""], ["", "", *parts], *rows[1:]]
    assert subjects(file)["Fisika"] == rows[1][2]


def test_a_term_that_nobody_has_filled_in_counts_for_nothing():
    file = ledger({"Kimia Smt 1": [80], "Kimia Smt 2": [0], "Sejarah": [0]})
    assert subjects(file)["Kimia"] == 80
    assert "Sejarah" not in subjects(file)


def test_a_class_named_after_a_stream_names_no_subject():
    file = (
        "id,nama,nipd,rombel,tahun_masuk,Fisika / 7,Ani,801,11 MIPA 3,2022,80 / 8,Ani,801,11 MIPA 3,2022,80"
    )
    table = read(file)[1].table
    assert (table[REFERENCE], table[CLASS], table.values.tolist()) == (["801"], ["11 MIPA 3"], [[80]])


def test_one_nis_with_two_sets_of_marks_is_reported_and_namesakes_are_kept():
    plan = read("NIS,Nama,IPA,IPS / 1,Ani,80,70 / 1,Ani,60,70 / 2,Ani,80,70 / ,Eka,1,2 / ,Eka,1,2")[1]
    assert (plan.table[NAME], [each.row for each in plan.findings.problems]) == (
        ["Ani", "Ani", "Eka", "Eka"],
        [3],
    )
    assert plan.findings.lookalikes == [6]


@pytest.mark.parametrize(
    "text",
    [
        b'"nama,umur,hasil"\n"Ani Sawi,30,Lancar"\n"Budi,41,Macet"\n',
        {"a": [["nama;umur;hasil"], ["Ani Sawi;30;Lancar"], ["Budi;41;Macet"]]},
        b'nama umur hasil\n"Ani Sawi" 30 Lancar\nBudi 41 Macet\n',
        b"nama       umur  hasil\nAni Sawi   30    Lancar\nBudi       41    Macet\n",
        b"% kredit\n@RELATION k\n@attribute nama string\n@attribute 'umur' numeric\n"
        b"@ATTRIBUTE hasil {Lancar,Macet}\n\n@data\n'Ani Sawi', 30, Lancar\n% dua\nBudi,41,'Macet'\n",
    ],
)
def test_other_ways_to_save_a_table(text):
    table = read(text)[1].table
    assert (table[NAME], table.values.tolist(), table[GOOD]) == (
        ["Ani Sawi", "Budi"],
        [[30], [41]],
        [True, False],
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("nama umur hasil / Ani Sawi 30 Lancar / Budi 41 Macet", Why.UNEVEN_SPACES),
        ("@relation k / @attribute a numeric / @attribute b numeric / @data / {0 1}", Why.SPARSE_ARFF),
    ],
)
def test_what_cannot_be_told_apart_is_refused_by_name(text, why):
    with pytest.raises(Unreadable) as refused:
        read(text)
    assert refused.value.why is why


@pytest.mark.parametrize(
    "heading",
    [
        "Kode Pos",
        "zipcode",
        "Kec.",
        "Desa/Kelurahan",
        "addr_state",
        "kata_sandi",
        "NoKTP",
        "Nama Ibu",
        "MemberID",
        "Lintang",
        "Kdpos",
        "Jorong",
        "SubDistrict",
        "Borrower City",
        "Kota Ayah",
        "Tempat Lahir Ibu",
    ],
)
def test_private_headings(heading):
    file = book({heading: lambda at: 11 + 3 * at if heading != "addr_state" else "NY"})
    assert [each.name for each in read(file)[1].schema.columns] == ["umur", "gaji"]


@pytest.mark.parametrize(
    ("heading", "cells", "numeric"),
    [
        ("Student", ["Ya", "Tidak"], False),
        ("Catatan Kredit", ["bagus", "jelek"], False),
        ("Keterangan Pekerjaan", ["PNS", "Tani"], False),
        ("saldo_rata_rata", noise(0, 1, 99), True),
        ("Jml Anggota KK", [1, 2, 3, 4], True),
        ("Saldo Wajib", noise(0, 1, 99), True),
        ("Approved Amount", [20000, 50000, 50000, 20000], True),
        ("dob_years", noise(0, 20, 60), True),
        ("Branch Code", [1001, 1002, 1003, 1004], False),
        ("Angsuran", ["12x", "24x"], True),
        ("Anak", [1, 2, 3, 1, 2, 3, ">3"], False),
        ("Kondisi Rumah", ["Baik", "Buruk"], False),
        ("Lama", ["1-2", "3-5"], False),
        ("x", ["Dealer 01", "Sektor 12"], False),
        ("x", ["81.28 (Baik)", "65.38 (Cukup)"], False),
    ],
)
def test_criteria_that_only_look_like_something_else(heading, cells, numeric):
    column = read(book({heading: cells}))[1].schema.columns[-1]
    assert (column.name, column.numeric, column.left_out) == (heading, numeric, None)


@pytest.mark.parametrize(
    "heading",
    [
        "paid_interest",
        "Restruktur",
        "SP1",
        "Kolektabilitas Mei",
        "CKPN",
        "TotalPayment",
        "payment3",
        "payment_count",
        "Sisa Cicilan",
        "Baki Akhir",
        "Angsuran Telah Diterima",
    ],
)
def test_what_comes_after_the_loan(heading):
    assert read(book({heading: noise(0, 10, 99)}))[1].schema.columns[-1].left_out == "after_loan"


@pytest.mark.parametrize(
    ("columns", "good"),
    [
        ({"Default": ["no", "yes"]}, [True, False]),
        ({"Kolektibilitas": ["1", "3A"]}, [True, False]),
        ({"Tidak Macet": ["Ya", "Tidak"]}, [True, False]),
        ({"not.fully.paid": ["no", "yes"]}, [True, False]),
        ({"Lancar": [5000, 0], "Kurang Lancar": [0, "-"], "Macet": [0, 7000]}, [True, False]),
        ({"Status": ["Lancar", "Macet (meninggal krn kanker)"]}, [True, False]),
        ({"is_approved": ["False", "True"]}, [False, True]),
        ({"Status": ["Menikah", "Lajang", "Lajang"], "Ket": ["Lancar", "Macet"]}, [True, False]),
        ({"col": [1, 1, 3], "Status Kredit": ["MACET", "LANCAR"]}, [False, True]),
        ({"Status": ["Lunas"], "Kolektibilitas": [5, 1]}, [False, True]),
    ],
)
def test_a_sure_outcome_is_not_asked_about(columns, good):
    assert read(book(columns, outcome=None))[1].table[GOOD][:2] == good


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        ({"debt": [0, 1]}, "debt"),
        ({"Default": ["true", "false"], "Approve": ["yes", "no", "no"]}, "Default"),
        ({"credit_risk": [0, 1], "aging": ["Lancar", "Macet", "Lancar"]}, "aging"),
        ({"default": ["no", "yes", "no"], "Approved": ["yes", "no", "no"]}, "Approved"),
        ({"Credit_Rating": ["Baik", "Buruk"], "Buys": [0, 1, 1]}, "Credit_Rating"),
        (
            {"Status Pembayaran": ["Lancar", "Macet"], "Keputusan": ["Layak", "Layak", "Tidak Layak"]},
            "Status Pembayaran",
        ),
        ({"Kol Mei": [1, 3], "Kol Juni": [1, 1, 5]}, "Kol Juni"),
    ],
)
def test_a_close_call_is_a_question(columns, first):
    question = asked(book(columns, outcome=None))
    assert (question.topic, question.options[0], question.options[-1]) == ("outcome_column", first, "-")


def test_a_decision_may_rest_on_how_an_earlier_loan_was_paid():
    file = book(
        {"Status Pembayaran": ["Lancar", "Macet"], "Keputusan": ["Layak", "Layak", "Tidak Layak"]},
        outcome=None,
    )
    assert read(file, "hasil=Keputusan")[1].schema.criteria()[-1].name == "Status Pembayaran"


def test_sheets_with_other_columns_are_never_joined():
    other = with_columns(
        20, {"nama": NAMES[30:], "a": noise(0, 1, 99), "b": noise(1, 1, 99), "c": noise(2, 1, 99)}
    )
    assert asked({"Buku": book(), "Lain": other}).options == ("Buku", "Lain")


def test_a_header_that_the_user_gives_can_make_a_column_private():
    reading, plan = read("Ani,3,80,70 / Budi,4,60,50", header="nama, RT, IPA, IPS")
    assert ([each.name for each in plan.schema.columns], reading.fields[1].role) == (
        ["IPA", "IPS"],
        "private",
    )


def test_a_sheet_of_applicants_beside_the_book_keeps_the_books_outcome():
    applicants = [
        [f"{name} Baru" if at else name, *rest]
        for at, (name, *rest) in enumerate(book({"anak": [0, 1]}, 6, None))
    ]
    table = read({"Baru": applicants, "Lama": book({"anak": [0, 1]})}, "sheet=semua")[1].table
    assert [table[GOOD].count(each) for each in (True, False, None)] == [16, 8, 6]


def test_a_number_that_a_script_wrote():
    assert read("NIS,Nama,IPA,IPS / 2701.0,Ani,80,70 / nan,Budi,1,2")[1].table[REFERENCE] == ["2701", ""]


def test_a_name_over_a_parents_and_a_pupils():
    assert read("No,Nama,,IPA,IPS / ,Orang Tua,Siswa,, / 1,Bejo,Ani,80,70")[1].table[NAME] == ["Ani"]


def test_a_name_under_a_banks_own_abbreviation():
    assert (
        read("NM_PMJ,umur,plafon,hasil / Ani Sawi,30,5000,Lancar / Budi Sawi,41,7000,Macet")[1].table[NAME]
        == NAMES[:2]
    )


def test_sections_give_the_outcome_and_join_no_heading():
    table = read(
        "No,Nama,Umur,Plafon / A. KREDIT LANCAR,,, / 1,Ani,30,5000 / B. KREDIT MACET,,, / 1,Budi,41,7000"
    )[1].table
    assert (table[NAME], table[GOOD], table.numbers.tolist()) == (["Ani", "Budi"], [True, False], [1, 1])


def test_an_illness_or_a_phone_number_is_taken_out_of_any_cell():
    rows = book({"kerja": ["PNS", "Tani"]})
    rows[1][0], rows[2][3] = "Bejo (stroke, HP 081234567890)", "cuci darah"
    stored = draft.dump(read_sheets(content_of(rows)))
    assert [word in stored for word in (b"Bejo", b"stroke", b"0812", b"darah")] == [True, False, False, False]


@pytest.mark.parametrize(
    ("word", "good"),
    [
        ("tidak pernah menunggak", True),
        ("lunas lelang", False),
        ("tidak lancar sekali", False),
        ("lunas tepat", True),
        ("aktif", None),
    ],
)
def test_a_first_guess_at_an_outcome(word, good):
    assert likely_good(word) is good


def test_a_thesis_has_its_sums_beside_and_below_the_table():
    rows = [
        ["No", "Status", "Gaji", "Hasil", "", "1. Menghitung kelas"],
        ["", "Rumah", "Pokok", "", "", "Kelas", "Jumlah", "Peluang"],
        [1, "Sewa", 5000, "Layak", "", "Layak", 2, 0.67],
        [2, "Milik", 6000, "Tidak Layak", "", "Tidak Layak", 1, 0.33],
        [3, "Milik", 7000, "Layak", "", "", "Total", "satu"],
        [],
        ["", "Sewa", 1, 0.5],
    ]
    plan = read({"a": rows})[1]
    assert ([each.name for each in plan.schema.columns], plan.table[GOOD]) == (
        ["Status Rumah", "Gaji Pokok"],
        [True, False, True],
    )


def test_a_numbered_row_is_a_person_although_its_only_number_is_a_word():
    file = "No,rumah,kerja,anak,hasil,a,b,c / 1,A,B,0,Layak / 2,A,B,banyak,Layak / 3,C,D,1,Tidak Layak"
    assert len(read(file)[1].table) == 3


def test_other_subjects_may_head_the_same_columns_further_down():
    file = "No,Nama,Fisika,Kimia,Bio,Jml / 1,Ani,80,70,60 / ,,Ekonomi,Sejarah,Geografi,0 / 2,Budi,50,40,30"
    assert subjects(file, row=1) == {"Ekonomi": 50, "Sejarah": 40, "Geografi": 30}


def test_workings_that_repeat_the_header_to_the_right_are_not_the_header():
    left = [["Nama", "IPA", "IPS"], *([name, 60 + at, 70] for at, name in enumerate(NAMES[:4]))]
    right = [["Titik pusat"], [80, 70, 1], ["NIS", "Nama", "IPA", "IPS"], [1, "x", 2, 3], [2, "y", 3, 4]]
    rows = [[*own, "", "", "", *other] for own, other in zip(left, right, strict=True)]
    table = read({"a": rows})[1].table
    assert (table[NAME], table.values[0].tolist()) == (NAMES[:4], [60, 70])


def test_a_loans_status_beside_its_grade_and_a_count_from_one_are_not_learned():
    file = book({"Status Kredit": ["Aktif", "Tutup"], "Calon": lambda at: at + 1}, rows=12)
    assert [each.name for each in read(file)[1].schema.criteria()] == ["umur", "gaji"]


def test_the_files_name_tells_the_kind_where_its_headings_do_not():
    assert read("a,b / 1,2 / 3,5", name="kredit_2024.csv")[0].kind == "pelanggan"


def test_a_persons_id_or_half_a_name_is_no_category_however_often_it_repeats():
    file = book({"borrower_id": [11, 12], "lastName": ["Sawi", "Kelor"]})
    assert [each.name for each in read(file)[1].schema.columns] == ["umur", "gaji"]
    assert read("first_name,last_name,IPA,IPS / Ani,Sawi,80,70")[1].table[NAME] == ["Ani Sawi"]


def test_pupils_who_have_paid_their_fees_are_not_taken_for_customers():
    assert asked("Nilai UKK,Sikap,Status Pembayaran / 80,Baik,Lunas / 70,Cukup,Belum").topic == "kind"


def test_a_pupil_with_only_an_unknown_score_has_no_marks():
    assert read("Nama,Fisika,Kimia,Poin / Ani,80,70,3 / Budi,,,2")[1].table[NAME] == ["Ani"]


def test_a_pupils_stream_names_no_subject():
    assert subjects("Nama,Fisika,Jurusan,Nilai / Ani,80,IPS,70") == {"Fisika": 80}


def test_a_header_that_is_repeated_with_a_number_in_it_is_nobody():
    header = "No,Nama,IPA,IPS,2026"
    plan = read(f"{header} / 1,Ani,80,70,1 / {header} / 2,Budi,60,50,1")[1]
    assert (plan.table[NAME], plan.findings.problems) == (["Ani", "Budi"], [])


def test_what_is_left_of_a_term_is_not_learned():
    file = book({"tenor_awal": [12, 24], "tenor_bulan": [0, 24, 7, 3]})
    assert [each.name for each in read(file)[1].schema.criteria()] == ["umur", "gaji", "tenor_awal"]


def test_a_term_in_a_merged_cell_holds_for_the_pupils_next_rows():
    file = "Nama,Semester,Mapel,Nilai / Ani,1,Fisika,60 / Ani,,Kimia,50 / Ani,2,Fisika,80 / Ani,,Kimia,70"
    assert [(each.name, each.term) for each in read(file)[1].schema.terms] == [
        ("Fisika", "1"),
        ("Fisika", "2"),
        ("Kimia", "1"),
        ("Kimia", "2"),
    ]


def test_a_term_or_a_sex_is_not_offered_as_the_outcome():
    assert asked(book({"Tenor": [12, 24, 36], "JK": ["L", "P"]}, outcome=None)) is None


def test_a_spaced_out_heading_over_others():
    file = "Nama,umur,P I N J A M A N,,hasil / ,,Jumlah,Sisa, / Ani,30,5000,100,Lancar"
    assert [each.name for each in read(file)[1].schema.criteria()] == ["umur", "PINJAMAN Jumlah"]


def test_a_row_with_no_number_among_others_is_a_person():
    file = (
        "id,a,b,c,skor,limit,sisa,hasil / x,p,q,r,1,2,3,Layak / y,p,q,r,,,,Layak / z,s,t,u,4,5,6,Tidak Layak"
    )
    assert len(read(file)[1].table) == 3


def test_a_second_decision_is_not_learned_until_the_user_says():
    file = book({"Final Decision": ["Approved", "Rejected"]}, outcome=("Layak", "Layak", "Tidak Layak"))
    assert read(file)[1].schema.columns[-1].left_out == "giveaway"


def test_phone_numbers_under_no_are_not_kept():
    assert read(book({"No": lambda at: 81234567801 + 13 * at}))[0].fields[3].role == "private"


async def test_graded_marks_beside_electives_are_no_list_of_wishes(say):
    await say.store(
        "tka.csv",
        b"Nama,Matematika,Pilihan 1\nAni,81.28 (Baik),Kimia 61.5 (Baik)\nBudi,70 (Baik),Ekonomi 72 (Baik)\n",
    )
    first = (await say.exported("siswa"))[0]
    assert (first["Matematika"], first["Kimia"]) == ("81.28", "61.5")
