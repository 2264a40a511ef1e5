"""What a pupil's row records beside its marks."""

import re
from datetime import date
from typing import Any

from bot.datasets.cells import sex_of
from bot.datasets.fields import Field
from bot.engine import Rank
from bot.majors import major_words as say
from bot.majors.subjects import elective_key, subject_of
from bot.reading import Role, is_blank, key, tidy, value_words, vocabulary
from bot.reading.values import read_name
from bot.ui import Refusal, Words
from bot.ui.dates import day_text
from bot.ui.sheets import SheetColumn
from core.data import Row, Table
from core.majors.ledger import (
    ELECTIVES,
    INTEREST,
    MOVES,
    PLACEMENT,
    RESERVES,
    SEX,
    WAITING,
    Major,
    Move,
    PupilSchema,
    Waiting,
)

_LIST = re.compile(r"[,;>|/]| (?:atau|dan) ")
_NOTHING = ("tidak ada", "belum tahu", "none")
_STREAMS = vocabulary(
    {
        "ipa": "ipa, mipa, mia, ia, ilmu pengetahuan alam, matematika dan ilmu pengetahuan alam,"
        "matematika dan ilmu alam",
        "ips": "ips, iis, is, ilmu pengetahuan sosial, ilmu ilmu sosial",
        "bahasa": "bahasa, ibb, bhs, bahasa dan budaya, ilmu bahasa dan budaya",
    }
)
_BRACKETED = re.compile(r"([^()]*)\(([^()]*)\)")


def stream_of(text: str) -> str:
    """ "ipa", "ips" or "bahasa" for any spelling of these; otherwise empty."""
    return _STREAMS.get(key(text), "")


def name_and_gloss(text: str) -> tuple[str, str]:
    """Of "Paket 1 (Fisika, Kimia)" or "Jurusan IPA", without the word for a major."""
    name, gloss = found.groups() if (found := _BRACKETED.fullmatch(text.strip())) else (text, "")
    return re.sub(
        r"(?i)^(jurusan|peminatan|(program|konsentrasi|kompetensi) keahlian) (?=[^\W\d]{2})", "", tidy(name)
    ), gloss


def major_named(schema: PupilSchema, text: str) -> Major | None:
    """Also "Teknik Komputer dan Jaringan (TKJ)" for a major that is called either."""
    majors = {key(major.name): major for major in schema.majors}
    name, gloss = name_and_gloss(text)
    spellings = [
        key(text),
        *(spelt(each) for each in (name, gloss) for spelt in (key, stream_of)),
        _initials(name),
    ]
    abbreviated = (major for major in schema.majors if key(name) == _initials(major.name) != "")
    return next((majors[each] for each in spellings if each and each in majors), None) or next(
        abbreviated, None
    )


def _initials(name: str) -> str:
    """Of three words or more. The streams' full names are known, so nothing else stands for them."""
    letters = "".join(each[0] for each in key(name).split() if each != "dan")
    return letters if len(letters) > 2 and not stream_of(letters) else ""


def read_major(schema: PupilSchema, text: str) -> str:
    if major := major_named(schema, text):
        return major.name
    raise Refusal(say.not_a_major(text, [major.name for major in schema.majors]))


def read_interest(schema: PupilSchema, text: str) -> tuple[str, ...]:
    """'IPA', or 'IPA, IPS' with the first choice first."""
    items = [text] if major_named(schema, text) else items_of(text) or [text]
    parts = [part for each in items for part in ([each] if major_named(schema, each) else _LIST.split(each))]
    return tuple(dict.fromkeys(read_major(schema, part) for part in parts if not is_blank(part)))


def items_of(text: str) -> list[str]:
    """Of a list whose names may hold "dan", a slash, or a list in brackets."""
    return [
        tidy(part)
        for part in re.split(r"[,;>|+](?![^()]{0,200}\))", text)
        if not is_blank(part) and key(part) not in _NOTHING
    ]


def read_elective(schema: PupilSchema, text: str) -> str:
    """As the offer spells it. Before there is one, any known subject will do."""
    offered = {elective_key(each.name): each.name for each in schema.offer}
    if name := offered.get(elective_key(text)):
        return name
    if offered or not subject_of(text):
        raise Refusal(say.not_on_offer(text, list(offered.values())))
    return read_name(text)


class _Electives(Field[tuple[str, ...]]):
    def read(self, schema: PupilSchema, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(read_elective(schema, each) for each in items_of(text)))

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)


class _Sex(Field[str]):
    def read(self, schema: PupilSchema, text: str) -> str:
        if sex := sex_of(text):
            return sex
        raise Refusal(value_words.not_a_sex(self.label(), text))


class _OfALock(Field[Any]):
    """`/pindah` sets it. It holds only beside a locked result, and so is in no export of the data."""

    def write(self, value: tuple[Move, ...] | Waiting) -> str:
        return value.place if isinstance(value, Waiting) else move_text(value[-1])

    def put(self, schema: PupilSchema, row: Row, text: str) -> Row:
        raise Refusal(say.move_instead())

    def exported(self, rows: Table) -> list[SheetColumn]:
        return []


def move_text(move: Move, *, with_reason: bool = True) -> str:
    day = day_text(date.fromisoformat(move.day))
    return f"{say.from_and_to(move.origin, move.place)} ({day})" + f": {move.reason}" * with_reason


class _Interest(Field[tuple[str, ...]]):
    def read(self, schema: PupilSchema, text: str) -> tuple[str, ...]:
        return read_interest(schema, text)

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def knows(self, schema: PupilSchema, text: str) -> bool:
        return major_named(schema, text) is not None


class _Placement(Field[str]):
    def read(self, schema: PupilSchema, text: str) -> str:
        return read_major(schema, text)


INTEREST_FIELD = _Interest(
    INTEREST, ("minat", "interest"), say.interest_label, "minat", Role.INTEREST, Rank.PUPIL
)
PLACEMENT_FIELD = _Placement(
    PLACEMENT, ("jurusan", "major"), say.placement_label, "jurusan_manual", who=Rank.ADMIN, first_stays=True
)
ELECTIVES_FIELD = _Electives(
    ELECTIVES,
    ("pilihan", "electives"),
    Words("Mapel pilihan", "Electives"),
    "mapel_pilihan",
    Role.INTEREST,
    Rank.PUPIL,
)
RESERVES_FIELD = _Electives(
    RESERVES,
    ("cadangan", "reserves"),
    Words("Cadangan", "Reserves"),
    "mapel_cadangan",
    Role.INTEREST,
    Rank.PUPIL,
)
SEX_FIELD = _Sex(SEX, ("jk", "sex"), Words("Jenis kelamin", "Sex"), "jk")
MOVE_FIELD = _OfALock(
    MOVES,
    ("rombel", "pindah"),
    Words("Dipindahkan guru", "Moved by the counsellor"),
    who=Rank.ADMIN,
    first_stays=True,
)
WAITING_FIELD = _OfALock(
    WAITING,
    ("tunggu", "waiting"),
    Words("Menunggu kursi di", "Waiting for a seat in"),
    who=Rank.ADMIN,
    first_stays=True,
)
PUPIL_FIELDS: tuple[Field[Any], ...] = (
    INTEREST_FIELD,
    PLACEMENT_FIELD,
    ELECTIVES_FIELD,
    RESERVES_FIELD,
    SEX_FIELD,
    MOVE_FIELD,
    WAITING_FIELD,
)
