"""Headings with the slips and punctuation that people leave in them."""

import pytest

from core.data import Unit
from tests.reader import book, noise, read


def column(label, cells):
    return next((each for each in read(book({label: cells}))[1].schema.columns if each.name == label), None)


def test_one_heading_with_a_colon_does_not_make_the_header_a_title():
    more = {name: noise(name, 1, 9) for name in ("tanggungan", "lama kerja", "anak", "Pinjaman ke :")}
    assert [each.name for each in read(book(more))[1].schema.columns] == ["umur", "gaji", *more]


@pytest.mark.parametrize("label", ["N0.", "UID"])
def test_a_number_or_an_id_is_no_criterion(label):
    assert column(label, lambda at: 2 * at + 1) is None


def test_a_sum_a_month_is_not_counted_in_months():
    assert column("Tagihan per. bulan", noise(0, 100_000, 900_000)).unit is Unit.PLAIN


def test_a_bucket_of_ages_is_known_beforehand():
    assert column("age_bucket", ["muda", "tua"]).left_out is None


def test_a_row_with_a_headings_words_is_no_header():
    lines = [
        "loan_id,product,amount,rate,status",
        "L1,AUTO,20000.5,7.1,paid",
        "L2,STUDENT,38366.86,5.8,default",
    ]
    assert len(read(" / ".join([*lines, "L3,AUTO,900.5,7.2,paid"]))[1].table) == 3
