"""The words and `name=value` options that follow a command."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import Flag, StrEnum, auto
from itertools import combinations
from typing import Any, Self, TypeVar

from bot.reading import value_words as say
from bot.reading.values import read_name, read_setting, read_whole
from bot.reading.words import in_quotes, key, shielded, unquoted, unshielded, vocabulary
from bot.ui import Refusal, common_words, plain
from core.data import Kind, limits

T = TypeVar("T")


class View(StrEnum):
    """What a command shows in place of its usual answer."""

    CHART = "grafik"
    CURVE = "kurva"
    WORKBOOK = "excel"
    CSV = "csv"
    TEMPLATE = "templat"
    BY_SEX = "kelamin"


# The fields of `Options` and the views, to say which of them a command takes.
class Option(Flag):
    BUKU = auto()
    RELATIF = auto()
    MENTAH = auto()
    STANDAR = auto()
    BANDWIDTH = auto()
    ACAK = auto()
    MULAI = auto()
    PILIHAN = auto()
    KELAS = auto()
    HAL = auto()
    VERSI = auto()
    UJI = auto()
    LIPAT = auto()
    PUTARAN = auto()
    GRAFIK = auto()
    KURVA = auto()
    EXCEL = auto()
    CSV = auto()
    TEMPLAT = auto()
    KELAMIN = auto()
    REST = auto()


KINDS = vocabulary(
    {
        Kind.CUSTOMERS: "pelanggan, nasabah, customers, customer",
        Kind.PUPILS: "siswa, pupils, pupil, students, student",
        Kind.GENERAL: "umum, general",
    }
)
_VIEWS = vocabulary(
    {
        View.CHART: "grafik, chart",
        View.CURVE: "kurva, curve",
        View.WORKBOOK: "excel, xlsx",
        View.CSV: "csv",
        View.TEMPLATE: "templat, template",
        View.BY_SEX: "kelamin",
    }
)
_FLAGS = vocabulary(
    {
        "buku": "buku, book, textbook",
        "relatif": "relatif, relative",
        "mentah": "mentah, raw",
        "standar": "standar, standard, standardise, standardize, baku",
    }
)
_VALUED = vocabulary(
    {
        "bandwidth": "bandwidth, bw",
        "acak": "acak, seed",
        "mulai": "mulai, start, starts",
        "pilihan": "pilihan, electives",
        "kelas": "kelas, class",
        "versi": "versi, version",
        "uji": "uji, test",
        "lipat": "lipat, lipatan, fold, folds",
        "putaran": "putaran, rounds",
        "hal": "hal, halaman, page",
    }
)
_WORDS = {*_FLAGS, *_VIEWS, *_VALUED}
# For `acak=baru`: the handler draws one.
NEW_SEED = -1
_USUAL = {"pilihan": "4", "acak": "1"}
_SPACED = re.compile(
    r"\b(bandwidth|bw|acak|seed|pilihan|electives|versi|version|uji|lipat|putaran) +(?=[0-9])", re.IGNORECASE
)
_OPTION = re.compile(r"(?P<name>[^\s=]+)(?: *+= *+(?P<value>(?:[^\s=,]|, *+(?=#?[0-9]))*))?")


@dataclass(frozen=True)
class Options:
    """Each field is named as users type it."""

    buku: bool = False
    relatif: bool = False
    mentah: bool = False
    standar: bool = False
    bandwidth: float | None = None
    acak: int | None = None
    mulai: tuple[int, ...] | None = None
    pilihan: int | None = None
    kelas: str | None = None
    hal: int | None = None
    versi: int | None = None
    # In percent.
    uji: int | None = None
    lipat: int | None = None
    putaran: int | None = None
    view: View | None = None
    # What was no option: a row, or values.
    rest: str = ""

    def __str__(self) -> str:
        """As they would be typed."""
        return " ".join(_typed(name, value) for name, value in self._given().items())

    @property
    def method(self) -> Self:
        """Only those that shape the result, for buttons to pass on."""
        return replace(self.report, kelas=None)

    @property
    def report(self) -> Self:
        """Like `method`, with the class that is reported on."""
        return replace(self, hal=None, view=None, rest="")

    def showing(self, view: View) -> Self:
        return replace(self, view=view)

    def about(self, row_number: int) -> Self:
        return replace(self, rest=f"#{row_number}")

    def check(self, command: str, ways: Sequence[Option]) -> None:
        """Every option must take effect. Each of `ways` holds some that do so together."""
        given = {name if name != "view" else str(value): value for name, value in self._given().items()}
        if self.rest and ("=" in self.rest or not any(Option.REST in way for way in ways)):
            raise Refusal(common_words.not_understood(self.rest, command))
        # Given starts leave nothing to chance.
        together = [
            way & ~one & ~scale
            for way in ways
            for one in (Option.ACAK, Option.MULAI)
            for scale in (Option.RELATIF, Option.MENTAH)
        ]
        for count in range(1, len(given) + 1):
            for names in combinations(given, count):
                if not any(all(Option[name.upper()] in way for name in names) for way in together):
                    shown = [self.rest if name == "rest" else name for name in names]
                    raise Refusal(
                        say.not_together(shown) if count > 1 else common_words.not_for_this(shown[0], command)
                    )

    def _given(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return {
            name: value
            for name, value in values.items()
            if value is not None and value is not False and (name, value) != ("rest", "")
        }


def _typed(name: str, value: Any) -> str:
    if name in ("view", "rest") or value is True:
        return name if value is True else str(value)
    if (name, value) == ("acak", NEW_SEED):
        return "acak=baru"
    if name == "mulai":
        return f"mulai={','.join(f'#{number}' for number in value)}"
    return f"{name}={in_quotes(value) if name == 'kelas' else plain(value)}"


def first_word(text: str, words: Mapping[str, T]) -> tuple[T | None, str]:
    """The first word's meaning and the rest; or, if it has none here, None and the whole text."""
    first, *rest = text.split(maxsplit=1) or [""]
    meaning = words.get(key(first))
    return (None, text) if meaning is None else (meaning, "".join(rest))


def read_options(text: str, is_column: Callable[[str], object] = lambda _name: False) -> Options:
    """A column that is named like an option keeps its value among the rest."""
    found: dict[str, Any] = {}
    rest: list[str] = []
    last = None
    text = _SPACED.sub(r"\1=", shielded(text))
    options = list(_OPTION.finditer(text))
    # What stands in quotes is never an option's name.
    words = ["" if unquoted(each["name"]) != each["name"] else key(each["name"]) for each in options]
    # A word in the middle of values, as in "Pedagang Buku 5jt", is one of them.
    others = [each.start() for each, word in zip(options, words, strict=True) if word not in _WORDS]
    for option, word in zip(options, words, strict=True):
        name, value = None if word in _VALUED and is_column(word) else _VALUED.get(word), option["value"]
        among_values = bool(others) and others[0] < option.start() < others[-1] and last != "kelas"
        given: dict[str, object] = {}
        if value is None and (word in _FLAGS or word in _VIEWS) and not among_values:
            given = {_FLAGS[word]: True} if word in _FLAGS else {"view": _VIEWS[word]}
        elif name and (value is not None or name in _USUAL):
            given = {name: _value(name, _USUAL[name] if value is None else unquoted(value))}
        elif last == "kelas" and value is None and not option[0].startswith("#"):
            # A class may be several words: "X IPA 1".
            found["kelas"] = read_name(f"{found['kelas']} {unquoted(option[0])}")
            continue
        else:
            rest.append(text[option.start() : option.end() + 1])
        for each, meaning in given.items():
            if found.setdefault(each, meaning) != meaning:
                raise Refusal(say.given_twice(each) if name else say.not_together([found[each], word]))
        last = name if given and (value is None or unquoted(value) == value) else None
    return Options(**found, rest=unshielded("".join(rest)).strip())


def _value(name: str, text: str) -> object:
    match name:
        case "bandwidth":
            value = read_setting(name, text)
            if value <= 0:
                raise Refusal(say.not_positive(name))
            return value
        case "mulai":
            return tuple(read_whole(name, part.strip(" #"), 1, 10**9) for part in text.split(","))
        case "acak":
            return NEW_SEED if key(text) in ("baru", "new") else read_whole(name, text, 0, 10**9)
        case "uji":
            # "80:20" names the training share first.
            share = read_setting(name, text.rpartition(":")[2])
            return read_whole(name, f"{100 * share if 0 < share < 1 else share:g}", 5, 90)
        case "lipat":
            return read_whole(name, text, 2, 20)
        case "kelas":
            return read_name(text)
        case _:
            return read_whole(name, text, 1, limits.COLUMNS if name == "pilihan" else 10**9)
