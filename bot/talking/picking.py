"""Picking a name, a row's values or a change out of a sentence."""

import re
from collections.abc import Iterator

from bot.datasets.cells import sex_of
from bot.datasets.lookup import column_named, place_names
from bot.reading import key, read_number
from bot.talking.likeness import known_words
from bot.talking.wording import MOST_WORDS, is_known
from core.data import Schema, Unit

_MOST_NAME_WORDS = 4
_NEW_VALUE = re.compile(r"(?i)\b(?:jadi|jd|menjadi|mjd|ke|to|harusnya|hrsnya|seharusnya|should be)\b|=")
_ROW = re.compile(r"([^0-9]*)[0-9][0-9.,; ]*(?:[LPlp][;, ][0-9.,; ]*)?[a-zA-Z]*")
# For a command: what stands before a number, and where a sentence has that number.
_OPTIONS = {
    "/evaluasi": (
        ("lipat=", r"\b([0-9]+)[ -]?(?:fold|lipat)"),
        ("lipat=", r"\b(?:k[ -]?fold|fold|lipat\w*|k)[ =]+([0-9]+)"),
        ("uji=", r"\b[0-9]{2} ?(?:[:/ -]|banding) ?([0-9]{2})\b"),
        ("uji=", r"\b([0-9]+) ?% (?:data |for )?(?:uji|test)(?!\w* ?[0-9])"),
        ("uji=", r"\b(?:uji|test\w*) ?([0-9]+)"),
    ),
    "/rombel": (("", r"\b([0-9]+) (?:kelas|kls|rombel|class|group)"),),
    "/ambang": (("", r"^\D*([1-9][0-9](?:[.,][0-9]+)?)\D*$"),),
    "/klaster": (("bandwidth=", r"\bbandwi\w+[ =]+([0-9]+(?:[.,][0-9]+)?)"),),
}
_MONEY = re.compile("(?i)jt|juta|rb|ribu|miliar|million")
# These are no part of a name or a value.
_FILLER = re.compile(
    "si|pak|bu|ibu|bapak|mas|mbak|kak|min|dong|donk|deh|sih|ya|yah|nih|tuh|kok|aja|saja|mau|ingin|pengen|"
    "yang|yg|untuk|buat|dari|di|dan|atas|nama|bernama|namanya|itu|ini|apa|kenapa|ada|kalau|kalo|klo|lagi|"
    "dengan|dgn|tahun|thn|th|misal|misalnya|the|a|an|for|of|is|was|why|what|which|does|do|did|should|can|i|"
    "me|my|named|called|if|with|and|years?|old|aged|would|pls|please"
)


def _words(text: str) -> list[str]:
    return [each.strip("?!.,:;") for each in text.split()[:MOST_WORDS]]


def is_own(word: str) -> bool:
    """Whether it is no word of a request, so that it may be a name."""
    return not all(_FILLER.fullmatch(each) or is_known(each, known_words()) for each in key(word).split())


def is_a_row(text: str) -> bool:
    """A name and its values, with no request around them."""
    found = _ROW.fullmatch(text.partition("\n")[0][:300])
    return found is not None and all(map(is_own, _words(found[1])))


def possible_names(text: str) -> list[str]:
    """The longest first."""
    typed = [re.sub(r"('s|’s|nya)$", "", each) for each in _words(text)]
    runs = (
        typed[start : start + length]
        for length in range(_MOST_NAME_WORDS, 0, -1)
        for start in range(len(typed) - length + 1)
    )
    own = {each for each in typed if each[1:] and each[0].isalpha() and is_own(each)}
    own |= {each for each in typed[1:] if each[1:] and each.istitle()} - {"Siswa", "Pelanggan"}
    # "Siswa A" is a name too, although neither word could be one alone.
    return [" ".join(run) for run in runs if (len(run) == 2 and len(run[1]) == 1) or set(run) <= own]


def possible_rows(schema: Schema, line: str) -> Iterator[str]:
    """The row as a command takes it: sifted from the talk around it, or else as typed after the request."""
    yield _sifted(schema, _words(line))
    typed = line.split()
    start = next((at for at, each in enumerate(typed) if is_own(each)), 0)
    last = max((at for at, each in enumerate(typed) if any(map(str.isdigit, each))), default=-1)
    yield " ".join(typed[start:])
    yield " ".join(typed[start : last + 1]).rstrip("?!,.")


def _sifted(schema: Schema, words: list[str]) -> str:
    sex = next((each for each in schema.stored if each.unit is Unit.SEX), None)
    levels = {key(level): each for each in schema.stored for level in each.shown_levels}
    before: list[str] = []
    bare: list[str] = []
    named: dict[str, str] = {}
    for at, word in enumerate(words):
        if read_number(word) is not None:
            value = word + "".join(each for each in words[at + 1 : at + 2] if _MONEY.fullmatch(each))
            column = column_named(schema, re.sub("nya$", "", words[at - 1])) if at else None
            if column:
                named[column.name] = value
                before = [each for each in before if each != words[at - 1]]
            else:
                bare.append(value)
        elif sex and (level := sex_of(word)):
            named[sex.name] = level
        elif key(word) in levels:
            named[levels[key(word)].name] = word
        elif (
            not bare
            and (is_own(word) or (at and word.istitle()))
            and not any(each.numeric and each.name in named for each in schema.stored)
        ):
            before.append(word)
    name = [each for each in before if each[0].isupper()] or before
    return " ".join([*name[-_MOST_NAME_WORDS:], *bare, *(f"{at}={value}" for at, value in named.items())])


def options_in(command: str, text: str) -> str:
    """Such as "uji=30" from "bagi 70:30"."""
    found = (
        (name, re.search(pattern, text[:400], re.IGNORECASE)) for name, pattern in _OPTIONS.get(command, ())
    )
    return next((name + each[1] for name, each in found if each), "")


def change_in(schema: Schema, text: str) -> str:
    """'ubah nilai IPA Ani jadi 90' as 'IPA=90'."""
    before, *after = _NEW_VALUE.split(text, maxsplit=1)
    words = [re.sub("nya$", "", each) for each in _words(before)]
    names = (
        " ".join(words[start : start + length])
        for length in (3, 2, 1)
        for start in range(len(words) - length + 1)
    )
    exact = {key(each): each for each in place_names(schema)}
    name = next((exact[key(each)] for each in names if key(each) in exact), "") or next(
        (column.name for each in words if (column := column_named(schema, each))), ""
    )
    clause = re.split(r"[,;!?] ", "".join(after))[0].strip(" .!?")
    value = " ".join(each for each in clause.split() if len(each) < 2 or not _FILLER.fullmatch(key(each)))
    return f"{name}={value}" if name and value else ""
