import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.datasets.typed.lines import read_line
from bot.reading.numbers import read_number
from bot.reading.options import read_options
from bot.ui.numbers import plain
from bot.ui.refusal import Refusal
from core.credit.book import GOOD
from core.data.schema import Kind, Unit
from core.kinds import STARTING_SCHEMAS

CUSTOMERS, PUPILS = STARTING_SCHEMAS[Kind.CUSTOMERS], STARTING_SCHEMAS[Kind.PUPILS]


@pytest.mark.parametrize(
    ("spellings", "value"),
    [
        ("3,55|3.55| 3,55 |３，５５|3.550e0", 3.55),
        (
            "Rp 2.500.000|2,5 jt|2.5JT|rp2.500.000,-|Rp. 2,500,000.00|2 500 000|2'500'000|2500 "
            "rb|2,5E+06|IDR 2.500.000,00",
            2.5e6,
        ),
        ("Rp 750.000|750rb|750 ribu", 750_000),
        ("-12|−12|(12)|12-", -12),
        ("24 bulan|24 thn|'24|024|24%", 24),
    ],
)
def test_one_number_in_many_spellings(spellings, value):
    numbers = [read_number(text) for text in spellings.split("|")]
    assert [(number.value, number.ambiguous) for number in numbers] == [(value, False)] * len(numbers)


@pytest.mark.parametrize(
    "text", ["nan", "inf", "1e999", "1,2,3", "1.2.3", "12abc", "", "-", "1_000", "3201234567890123"]
)
def test_what_is_no_number(text):
    assert read_number(text) is None


@given(st.floats(-1e14, 1e14, allow_subnormal=False))
def test_an_exported_number_reads_back_exactly(value):
    number = read_number(plain(value))
    assert (number.value, number.ambiguous) == (value, False)


@pytest.mark.parametrize(
    "line",
    [
        "Budi Santoso 44 L 3,55 diterima",
        "Budi Santoso, 44, laki-laki, 3.55, DITERIMA",
        "Budi Santoso,44,Laki laki,3,55,diterima",
        "Budi Santoso;44;pria;3,55;Layak",
        "Budi Santoso | 44 tahun | male | 3.55 | accepted",
        "Budi  Santoso\t44\tl\t3,55\tditerima",
        "1. Budi Santoso 44 L 3,55 diterima",
        "Budi Santoso skor=3,55 USIA=44 jenis kelamin=laki laki hasil=diterima",
        "nama=Budi Santoso, umur = 44, jk=L, skor=3.55, hasil=diterima",
        "Budi Santoso umur=44 L 3,55 diterima",
    ],
)
def test_one_customer_in_many_spellings(line):
    _, row = read_line(CUSTOMERS, line)
    assert (row.name, row.values, row[GOOD]) == ("Budi Santoso", (44, 0, 3.55), True)


@pytest.mark.parametrize(
    ("line", "name", "marks"),
    [
        ("Ani 80,70,65", "Ani", (80, 70, 65)),
        ("Ani,80,70,65", "Ani", (80, 70, 65)),
        ("Ani 80,70 65", "Ani", (80, 70, 65)),
        ("Ani 80,5 70,5 65", "Ani", (80.5, 70.5, 65)),
        ("Ani, 80,5, 70, 65", "Ani", (80.5, 70, 65)),
        ("Ani 80 IPS=70 65", "Ani", (80, 70, 65)),
        ("Siswa 12 80 70 65", "Siswa 12", (80, 70, 65)),
        ("Ani 2; 80; 70; 65", "Ani 2", (80, 70, 65)),
        ("Ani, S.Pd.; 80; 70; 65", "Ani, S.Pd.", (80, 70, 65)),
        ("Ani IPA 80 IPS 70 Bahasa 65", "Ani", (80, 70, 65)),
        ("Ani bahasa: 65, ipa: 80, ips: 70", "Ani", (80, 70, 65)),
        ("Ani - 80 - 70 - 65", "Ani", (80, 70, 65)),
        ("Ani X-1 80 70 65", "Ani", (80, 70, 65)),
        ("=1+1 80 70 65", "=1+1", (80, 70, 65)),
        ("M. Ma'ruf 0 100 65", "M. Ma'ruf", (0, 100, 65)),
    ],
)
def test_pupils_lines(line, name, marks):
    _, row = read_line(PUPILS, line)
    assert (row.name, row.values) == (name, marks)


@pytest.mark.parametrize(
    ("schema", "line", "cause"),
    [
        (PUPILS, "Ani 80 70", "perlu 3"),
        (PUPILS, "Ani 80,5 70,5", "perlu 3"),
        (PUPILS, "Ani 80,70,5,65", "berlebih"),
        (PUPILS, "Ani 80 70 65 90", "berlebih"),
        (PUPILS, "Ani 80 tujuh 65", "IPS harus berupa angka"),
        (PUPILS, "Ani 80 70 -5", "di luar rentang"),
        (PUPILS, "80 70 65", "Namanya"),
        (PUPILS, "Ani - - -", "Tidak ada nilai"),
        (PUPILS, "A" * 201 + " 1 2 3", "200 karakter"),
        (PUPILS, "Ani IPA=80 IPA=70", "dua kali"),
        (CUSTOMERS, "Budi 44 L diterima", "perlu 3"),
        (CUSTOMERS, "Budi 14 L 3", "15–100"),
        (CUSTOMERS, "Budi 44 Q 3", "L .laki-laki."),
        (CUSTOMERS, "Budi 44 L 3 diterma", "diterma"),
        (CUSTOMERS, "Budi 44 L 3.550", "dua cara"),
    ],
)
def test_a_bad_line_names_its_cause(schema, line, cause):
    with pytest.raises(Refusal, match=cause):
        read_line(schema, line)


def test_an_outcome_of_two_words_is_not_read_as_its_last():
    assert read_line(CUSTOMERS, "Budi 44 L 3 tidak layak")[1][GOOD] is False


def test_a_class_of_several_words_and_the_bare_word():
    options = read_options("kelas=X IPA 1 csv")
    assert (options.kelas, options.view, read_options("kelas Ani").rest) == ("X IPA 1", "csv", "kelas Ani")


PIECES = [
    *'=,;|"-#.',
    " ",
    " ",
    " ",
    "Ani",
    "80",
    "3,5",
    "1.000",
    "L",
    "umur",
    "IPA",
    "jt",
    "Rp",
    "diterima",
    "nan",
    "kelas",
    "mulai",
    "bandwidth",
]


@settings(max_examples=500)
@given(st.sampled_from([CUSTOMERS, PUPILS]), st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_line_gives_a_checked_row_or_a_refusal(schema, line):
    with contextlib.suppress(Refusal):
        read_options(line)
    with contextlib.suppress(Refusal):
        schema, row = read_line(schema, line)
        assert row.name
        for column in schema.columns:
            assert (
                math.isnan(row.value(column)) or column.unit is not Unit.MARK or 0 <= row.value(column) <= 100
            )
