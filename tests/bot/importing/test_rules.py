"""Each of the reader's named rules has an example that is read rightly with it, and wrongly without it."""

import itertools

import pytest

from bot.importing.files.answers import Question
from bot.importing.files.child import read_sheets
from bot.importing.files.classify import ledger as ledger_rules
from bot.importing.files.classify import loan_rules, privacy, sheets, summaries
from bot.importing.files.reshape import across_sheets, ledgers
from bot.ui import Refusal
from core.credit.book import GOOD
from tests.reader import NAMES, book, content_of, ledger, noise, read, subjects, with_columns

FISIKA, BIOLOGI, EKONOMI = (noise(name, 60, 99) for name in ("Fisika", "Biologi", "Ekonomi"))
WHEN_BAD = ["Tepat Waktu", "Tepat Waktu", "Terlambat"]
PUPILS = ledger()
TICKED = list(
    itertools.combinations(["Fisika", "Kimia", "Bahasa Jepang", "Ekonomi", "Geografi", "Sosiologi"], 4)
)


def withheld(file, label):
    return next(each.withheld for each in read_sheets(content_of(file))[0].columns if each.label == label)


def use(file, label, caption=""):
    """What becomes of a column."""
    field = next(each for each in read(file, caption)[0].fields if each.label == label)
    if not field.column:
        return field.role
    return field.column.left_out or ("known" if field.sure else "unknown")


def imported(file):
    return read(file)[0].sheet_names


def kept_out(label, cells, as_what, base=book):
    return withheld, base({label: cells}), label, as_what


def used_as(label, cells, as_what, base=book, **options):
    return use, base({label: cells}, **options), label, as_what


EXAMPLES = {
    privacy: {
        "national_number_as_reference": kept_out(
            "No Anggota", lambda at: f"32010101010100{at:02}", "private"
        ),
        "kept_for_reference": kept_out("No Rekening", lambda at: f"08123456789{at:02}", ""),
        "only_yes_or_no": kept_out("NPWP", ["Ada", "Tidak Ada"], ""),
        "years_at_an_address": kept_out("address", noise(0, 0, 20), ""),
        "span_of_time": kept_out("Periode", [12, 24, 36], ""),
        "small_counts": kept_out("No. Dependents", [0, 1, 2, 3], ""),
        "place_that_names_the_row": (
            withheld,
            with_columns(9, {"Provinsi": NAMES, "padi": noise(0, 1, 99)}),
            "Provinsi",
            "",
        ),
        "code_of_a_group": kept_out("Kode Sektor", [1001, 1007, 1020], ""),
        "private_heading": kept_out("RT", [1, 2, 3], "private"),
        "relatives_name": (withheld, book({"Penjamin": NAMES[30:]}, rows=4), "Penjamin", "private"),
        "childs_body_or_family": (
            withheld,
            ledger({"NIS": noise(0, 100, 999), "Berat Badan": noise(0, 40, 70)}),
            "Berat Badan",
            "private",
        ),
        "health": kept_out("Riwayat Penyakit", ["Asma", "Maag"], "private"),
        "code_of_a_subject": (withheld, "Kode Pel,Pelajaran / M1,Fisika / M2,Kimia", "Kode Pel", ""),
        "geography_in_words": kept_out("geography", ["Medan", "Solo"], "private"),
        "contact": kept_out("WA", lambda at: f"555 01{at:02} 1", "private"),
        "home_with_a_number": (
            withheld,
            book({"Domisili": lambda at: f"Melati {at}"}, rows=6),
            "Domisili",
            "private",
        ),
        "private_by_its_looks": kept_out("x", lambda at: f"0812-3456-78{at:02}", "private"),
        "dates": kept_out("x", ["Feb-2016", "Mar-2015"], "date"),
        "remarks": (withheld, book({"Catatan": ["pindah kota", "", "cerai"]}, rows=3), "Catatan", "text"),
        "unheaded_names": (withheld, with_columns(12, {"x": NAMES, "IPA": FISIKA, "IPS": EKONOMI}), "x", ""),
        "answers_to_a_choice": kept_out("Pilih 4 mapel", lambda at: ", ".join(TICKED[at]), "", ledger),
        "marks_in_words": kept_out("x", lambda at: f"Kimia {60 + at} (Baik)", "", ledger),
        "sentences": kept_out(
            "x", ["biaya berobat ibu", "", "", "", "", "", "utang adik bercerai", "", "", "", "", ""], "text"
        ),
        "text_unlike_anyone_elses": kept_out("x", lambda at: f"AB{at}Z", "identifier"),
        "numbers_too_long_for_a_sum": kept_out("x", [33575511103, 4257551110371, 15755111039], "identifier"),
        "serial_numbers": kept_out("x", lambda at: 70481 + 37 * at, "identifier"),
    },
    loan_rules: {
        "withheld": (
            lambda file: read(file, "hasil=-")[0].fields[3].why.name,
            book({"NIK": ["a1", "b2"]}),
            "BOTH",
        ),
        "who_it_is": used_as("No Rekening", lambda at: 100 + 7 * at, "reference"),
        "running_number": used_as("x", lambda at: at + 1, "identifier", rows=30),
        "recorded_decision": used_as("peluang_keputusan", [0.5, 0.7], "decision_chance"),
        "protected": used_as("Agama", ["Islam", "Hindu"], "protected"),
        "another_models_prediction": used_as("Prediksi", [0, 1], "giveaway"),
        "outcome_in_known_words": used_as("x", ["Lancar", "Macet"], "outcome", outcome=None),
        "outcome_by_its_heading": used_as("Approved", ["yes", "no"], "outcome", outcome=None),
        "without_a_heading": (
            use,
            {"a": [[*row, "" if not at else at % 3] for at, row in enumerate(book())]},
            "Kolom 5",
            "unused",
        ),
        "school_class": used_as("Kelas", ["A", "B"], "class"),
        "short_remarks": used_as("Keterangan", ["pindah", "tetap"], "unused"),
        "after_the_loan": used_as("recoveries", noise(0, 0, 99), "after_loan"),
        "how_it_was_paid": used_as("x", WHEN_BAD, "after_loan"),
        "asked_of_applicants": used_as("Pendidikan", ["SD", "SMA"], "known"),
    },
    ledger_rules: {
        "score_for_an_interest": used_as("Minat", noise(0, 40, 99), "unknown", ledger),
        "who_it_is": used_as("Kelas", ["X-1", "X-2"], "class", ledger),
        "withheld": used_as("Alamat", ["Melati"], "private", ledger),
        "code_for_a_religion": used_as("Agama", [1, 2, 3], "unused", ledger),
        "wish_in_a_question": used_as("Jurusan apa yang kamu minati?", ["IPA", "IPS"], "interest", ledger),
        "sex": used_as("L/P", ["L", "P"], "field", ledger),
        "of_no_use": used_as("Gender", [3, 4], "unused", ledger),
    },
    summaries: {
        "average_of_an_export": (
            use,
            "nama,Teknik,Fisika [Teknik] x2,Kimia [Teknik] / Ani,80,90,60",
            "Teknik",
            "summary",
        ),
        "average_of_its_major": used_as("IPA", lambda at: (FISIKA(at) + BIOLOGI(at)) / 2, "summary", ledger),
        "average_of_the_columns_before": used_as(
            "x", lambda at: FISIKA(at) + BIOLOGI(at) + EKONOMI(at), "summary", ledger
        ),
        "left_out_of_the_total": (
            use,
            ledger({"IPA": noise(0, 60, 99), "Jumlah": lambda at: FISIKA(at) + BIOLOGI(at) + EKONOMI(at)}),
            "IPA",
            "summary",
        ),
    },
    sheets: {
        "cover_page": (
            imported,
            {
                "Sampul": [["a", 1, 2], ["b", 3, 4]],
                "Data": [["x", "umur", "hasil"], [1, 30, "Macet"], [2, 40, "Lancar"], [3, 50, "Lancar"]],
            },
            ["Data"],
        ),
        "list_of_subjects_or_statistics": (
            imported,
            {
                "Leger": PUPILS,
                "Rekap": [
                    PUPILS[0],
                    ["Tertinggi", 99, 98, 97],
                    ["Max", 9, 9, 9],
                    ["Median", 8, 8, 8],
                    ["Fisika", 1, 1, 1],
                    ["Ekonomi", 2, 2, 2],
                ],
            },
            ["Leger"],
        ),
        "nameless_beside_people": (
            imported,
            {"Data": book(), "Bobot": [["butir", "bobot", "batas"], ["a", 1, 2], ["b", 2, 3]]},
            ["Data"],
        ),
        "list_of_codes": (
            imported,
            {"Data": book(), "Petugas": [["Nama", "Cabang"], ["Ani", "Barat"], ["Budi", "Timur"]]},
            ["Data"],
        ),
        "no_marks_beside_a_ledger": (
            imported,
            {"Leger": PUPILS, "Absen": with_columns(12, {"Nama": NAMES, "Sakit": [0, 1], "Izin": [2, 0]})},
            ["Leger"],
        ),
    },
    across_sheets: {
        "subject_codes": (
            subjects,
            {
                "Nilai": [["NIS", "Nama", "M1", "M2"], [1, "Ani", 80, 70]],
                "Kode": [["Kode", "Mata Pelajaran"], ["M1", "Fisika"], ["M2", "Kimia"]],
            },
            {"Fisika": 80, "Kimia": 70},
        ),
        "sheets_named_for_a_part": (
            subjects,
            {
                name: [["Nama", "Fisika", "Kimia"], ["Ani", mark, 70]]
                for name, mark in (("Pengetahuan", 80), ("Keterampilan", 90))
            },
            {"Fisika": 85, "Kimia": 70},
        ),
        "sheets_named_for_an_outcome": (
            lambda file: read(file)[1].table[GOOD],
            {
                name: [["Nama", "Gaji", "Umur"], [who, 5000, 30]]
                for name, who in (("Lancar", "Ani"), ("Kredit Macet", "Budi"))
            },
            [True, False],
        ),
    },
    ledgers: {
        "marks_with_their_grade": (
            subjects,
            "Nama,Fisika,Ekonomi / Ani,85 (B),70",
            {"Fisika": 85, "Ekonomi": 70},
        ),
        "subject_and_mark_in_one_cell": (
            subjects,
            "Nama,Fisika,Pilihan 1 / Ani,80,Ekonomi 70 (Baik)",
            {"Fisika": 80, "Ekonomi": 70},
        ),
        "subject_with_its_topic": (
            subjects,
            "Nama,Mapel,Nilai / Ani,Fisika (Gaya),80 / Ani,Fisika (Bunyi),60 / Ani,Kimia,50",
            {"Fisika": 70, "Kimia": 50},
        ),
        "transposed": (
            subjects,
            "Mapel,Ani,Budi / Fisika,80,60 / Ekonomi,70,50 / Kimia,90,40",
            {"Fisika": 80, "Ekonomi": 70, "Kimia": 90},
        ),
        "rows_of_one_pupil": (
            subjects,
            "Nama,Mapel,Nilai / Ani,Fisika,80 / Ani,Ekonomi,70",
            {"Fisika": 80, "Ekonomi": 70},
        ),
        "subject_in_a_cell": (
            subjects,
            "Nama,Fisika,Lintas Minat,Nilai / Ani,80,Ekonomi,70",
            {"Fisika": 80, "Ekonomi": 70},
        ),
        "term_in_a_column": (
            lambda file: read(file)[0].terms,
            "NIS,Nama,Fisika,Semester / 1,Ani,80,2",
            ["2"],
        ),
        "unheaded_part": (
            subjects,
            {"a": [["Nama", "Fisika", "", "", "Kimia"], ["", "UH", "UAS", "", ""], ["Ani", 60, 90, 80, 50]]},
            {"Fisika": 80, "Kimia": 50},
        ),
        "subject_by_stream": (
            subjects,
            "Nama,Kelas,Kimia/Ekonomi,Sejarah / Ani,X IPS 1,80,70",
            {"Ekonomi": 80, "Sejarah": 70},
        ),
        "subject_in_the_title": (
            subjects,
            "Mata Pelajaran : Fisika / NIS,Nama,UH,UAS / 1,Ani,60,80",
            {"Fisika": 70},
        ),
    },
}
RULES = [(module, rule) for module in EXAMPLES for rule in module.RULES]


@pytest.mark.parametrize(
    ("module", "rule"),
    RULES,
    ids=[f"{module.__name__.split('.')[-1]}.{rule.__name__}" for module, rule in RULES],
)
def test_a_rule_is_needed(module, rule, monkeypatch):
    look, *arguments, expected = EXAMPLES[module][rule.__name__]
    assert look(*arguments) == expected
    for name, rules in list(vars(module).items()):
        if isinstance(rules, tuple) and rule in rules:
            monkeypatch.setattr(module, name, tuple(each for each in rules if each is not rule))
    try:
        assert look(*arguments) != expected
    except (Question, Refusal, StopIteration):
        return
