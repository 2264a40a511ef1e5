"""A button's command is parsed back into the call that it was built from."""

from dataclasses import fields
from enum import Enum
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.credit.calls import Decide
from bot.datasets.results import RESULTS
from bot.features import COMMANDS
from bot.reading.options import Option, Options, View
from bot.ui import Refusal

VALUES = {
    "bandwidth": st.floats(1e-6, 1e6),
    "acak": st.integers(0, 99),
    "mulai": st.tuples(st.integers(1, 99), st.integers(1, 99)),
    "pilihan": st.integers(1, 9),
    "kelas": st.sampled_from(["X.10", "X IPA 1", "X buku", "7,8"]),
    "versi": st.integers(1, 99),
    "uji": st.integers(5, 90),
    "lipat": st.integers(2, 20),
    "putaran": st.integers(1, 99),
    "hal": st.integers(1, 99),
    "rest": st.just("#12"),
}


@st.composite
def options(draw, ways):
    way, chosen = draw(st.sampled_from(ways)), {}
    for name in (each.name.lower() for each in way if draw(st.booleans())):
        is_view = name in list(View)
        chosen["view" if is_view else name] = View(name) if is_view else draw(VALUES.get(name, st.just(True)))
    return Options(
        **chosen
        | ({"acak": None} if "mulai" in chosen else {})
        | ({"mentah": False} if "relatif" in chosen else {})
    )


def values(call, field):
    if field.name == "options":
        own = [Option.BUKU | Option.GRAFIK | Option.REST] if issubclass(call, Decide) else [~Option(0)]
        return options(call.ways or own)
    if isinstance(words := (*get_args(field.type), None)[0], type) and issubclass(words, Enum):
        return st.none() | st.sampled_from(words)
    return {
        "text": st.sampled_from(["", "#3 umur=44", '"Ani Lestari"', "a@b.id"]),
        "result": st.none() | st.sampled_from(list(RESULTS.values())),
        "release": st.none() | st.just("lepas"),
        "newcomers": st.none() | st.just("baru"),
        "began": st.sampled_from([None, "7", "7.0a12ff0a12"]),
        "topic": st.sampled_from([None, "kredit", "jurusan"]),
        "verb": st.sampled_from([None, "nilai", "baru"]),
        "after": st.none() | st.integers(0, 999),
        "edge": st.none() | st.integers(-999, 999),
        "seen": st.sampled_from([None, "0a12ff", "0.1700"]),
    }[field.name]


@pytest.mark.parametrize("call", [each.call for each in COMMANDS], ids=lambda call: call.name)
@settings(max_examples=30)
@given(data=st.data())
def test_parsing_what_was_built_gives_it_back(call, data):
    built = call(**{field.name: data.draw(values(call, field)) for field in fields(call)})
    name, _, arguments = str(built).partition(" ")
    assert (name, call.parse(arguments)) == (f"/{call.name}", built)


@pytest.mark.parametrize("call", [each.call for each in COMMANDS if not fields(each.call)])
def test_a_command_with_no_fields_refuses_any_word(call):
    with pytest.raises(Refusal, match="“semua” tidak berlaku"):
        call.parse("semua")
