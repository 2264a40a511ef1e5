"""What is typed after `/kriteria`, as a change to a schema."""

import re
from dataclasses import replace

from bot.language import common, importing, values
from bot.language import criteria as say
from bot.language.refusal import Refusal
from bot.reading.fields import field_named
from bot.reading.headers import CONTACT, Role, column_named, exclusion_of, part_of_loan, role_of, unit_of
from bot.reading.numbers import read_number
from bot.reading.options import first_word
from bot.reading.subjects import subject_of
from bot.reading.tokens import tokens
from bot.reading.units import UNIT_NAMES, stated_unit
from bot.reading.values import read_name, read_typed
from bot.reading.words import key, tidy, unquoted, vocabulary
from core import limits, units
from core.examples import SEXES
from core.loans import Part
from core.schema import Column, Exclusion, Gate, Kind, Schema, Unit

_MOST_CUTS = 20
# Above this, an instalment's share of something is meant as a percentage.
_LARGEST_SHARE = 5
_LONGEST_HEADING = 40
_TYPES = vocabulary(
    {
        "number": "angka, number, numeric",
        "category": "kategori, category, teks, text",
        "money": "uang, rupiah, money",
    }
)
_WHAT_TO_REMOVE = vocabulary({"major": "jurusan, major", "gate": "syarat, gate"})
_LOWER, _UPPER = (
    r">=|≥|>|\b(?:min(?:imal|imum)?|at least|antara|between)\b",
    r"<=|≤|<|\b(?:ma(?:ks|x)(?:imal|imum)?|at most)\b",
)
_BOUND = re.compile(rf"({_LOWER}|{_UPPER}|\b(?:dan|and|sampai)\b(?= *(?:rp)? *[0-9]))", re.IGNORECASE)


def existing(schema: Schema, name: str) -> Column:
    column = column_named(schema, name)
    if column is None:
        raise Refusal(values.unknown_field(name.strip(), [each.name for each in schema.columns] or ["–"]))
    return column


def new_name(schema: Schema, text: str) -> str:
    name = read_name(unquoted(text))
    if not name or "=" in name:
        raise Refusal(say.write_it_like("/kriteria tambah penghasilan"))
    if column := column_named(schema, name, any_unit=False):
        raise Refusal(say.already_there(column.name))
    if role_of(name) is not Role.VALUE or (field_named(schema, name) or 0) < 0 or CONTACT.search(key(name)):
        raise Refusal(say.reserved_name(name))
    if len(schema.columns) >= limits.COLUMNS:
        raise Refusal(importing.too_many_columns())
    return name


def add(schema: Schema, text: str) -> Schema:
    """'penghasilan', 'pekerjaan kategori', or several with commas between."""
    for part in text.split(","):
        start, _, last = part.strip().rpartition(" ")
        wanted = _TYPES.get(key(last)) if start else None
        name = new_name(schema, start if wanted else part)
        if schema.kind is Kind.PUPILS:
            if wanted in ("category", "money"):
                raise Refusal(common.not_understood(last, "kriteria"))
            subject = subject_of(name)
            schema = schema.with_new(name, unit=Unit.PLAIN if wanted else Unit.MARK)
            counts_for = [major.name for major in schema.majors if subject and major.name == subject.major]
            schema = schema.with_subject(schema.width - 1, counts_for)
            continue
        unit, left_out = (
            (unit_of(name), exclusion_of(name)) if schema.kind is Kind.CUSTOMERS else (Unit.PLAIN, None)
        )
        levels = SEXES if unit is Unit.SEX else () if wanted == "category" else None
        if wanted == "money" or (levels is None and unit is Unit.PLAIN):
            stated = stated_unit(name)
            unit = Unit.MONEY if wanted == "money" and Unit.MONEY not in units.alike(stated) else stated
        unit = Unit.PLAIN if levels == () else unit
        schema = schema.with_new(name, levels=levels, unit=unit, left_out=left_out)
    return schema


def remove(schema: Schema, text: str) -> Schema:
    what, name = first_word(text, _WHAT_TO_REMOVE)
    if what == "gate":
        return _with_gate(schema, Gate(existing(schema, name).slot))
    majors = tuple(major for major in schema.majors if key(major.name) != key(name))
    if majors != schema.majors and (what == "major" or not column_named(schema, name)):
        if not majors:
            raise Refusal(say.last_one(name))
        return replace(schema, majors=majors)
    if what == "major":
        raise Refusal(values.not_a_major(name, [major.name for major in schema.majors]))
    column = existing(schema, name)
    for other in schema.columns:
        if column.slot in (other.ratio or ()):
            raise Refusal(say.used_by_ratio(column.name, other.name))
    if schema.stored == (column,):
        raise Refusal(say.last_one(column.name))
    schema = _with_gate(schema, Gate(column.slot)).with_subject(column.slot, [])
    target = None if schema.target and schema.target.slot == column.slot else schema.target
    return replace(schema, columns=tuple(each for each in schema.columns if each != column), target=target)


def switch_on(schema: Schema, text: str) -> Schema:
    return schema.with_changed(replace(existing(schema, text), left_out=None))


def switch_off(schema: Schema, text: str) -> Schema:
    return schema.with_changed(replace(existing(schema, text), left_out=Exclusion.SWITCHED_OFF))


def set_cuts(schema: Schema, text: str) -> Schema:
    """'umur 30 40 50', or 'umur otomatis' for its quartiles."""
    words = tokens(text)
    for count in range(min(len(words), _LONGEST_HEADING), 0, -1):
        if column_named(schema, " ".join(words[:count])):
            break
    else:
        count = next((index for index, word in enumerate(words) if read_number(word)), len(words))
    column, rest = existing(schema, " ".join(words[:count])), words[count:]
    last = key(" ".join(rest))
    if last in ("on", "aktif", "off", "mati", "nonaktif"):
        return (switch_on if last in ("on", "aktif") else switch_off)(schema, column.name)
    _numeric(column)
    if not rest:
        raise Refusal(say.write_it_like(f"/kriteria {column.name} 30 40 50"))
    if len(rest) > _MOST_CUTS:
        raise Refusal(say.too_many_cuts(_MOST_CUTS))
    parts = [part for word in rest for part in ([word] if read_number(word) else word.split(","))]
    cuts = () if last in ("otomatis", "auto", "-") else sorted({read_typed(column, part) for part in parts})
    return schema.with_changed(replace(column, cuts=tuple(cuts)))


def set_unit(schema: Schema, text: str) -> Schema:
    """'tenor = bulan' says what the stored numbers are in. It changes none of them."""
    name, _, word = text.replace("=", " ").strip().rpartition(" ")
    unit = UNIT_NAMES.get(key(word))
    if unit is None or not name:
        raise Refusal(say.write_it_like("/kriteria satuan tenor = bulan"))
    column = _numeric(existing(schema, name), stored=True)
    return schema.with_changed(replace(column, unit=unit))


def add_ratio(schema: Schema, text: str) -> Schema:
    """'beban = angsuran / penghasilan'; the name may be left out."""
    name, _, ratio = text.rpartition("=")
    if ratio.count("/") != 1:
        raise Refusal(say.write_it_like("/kriteria rasio beban = angsuran / penghasilan"))
    top, bottom = (_numeric(existing(schema, part), stored=True) for part in ratio.split("/"))
    # A ratio of what is known only after the loan is known only then too.
    left_out = next(
        (each.left_out for each in (top, bottom) if each.left_out not in (None, Exclusion.SWITCHED_OFF)), None
    )
    return schema.with_new(
        new_name(schema, name or f"{top.name}/{bottom.name}"),
        ratio=(top.slot, bottom.slot),
        left_out=left_out,
    )


def set_gate(schema: Schema, text: str) -> Schema:
    """'umur >= 21', 'umur minimal 21 maksimal 60'. A bound that is not given stays as it was."""
    if key(text).startswith(("hapus ", "remove ")):
        return remove(schema, "syarat " + text.split(maxsplit=1)[1])
    name, *parts = _BOUND.split(re.sub(r" ([0-9][^ ]*) ?[-–] ?(?=[0-9])", r" >= \1 <= ", tidy(text)))
    if not parts:
        raise Refusal(say.write_it_like("/kriteria syarat umur >= 21"))
    column = _numeric(existing(schema, name))
    gate = next((each for each in schema.gates if each.slot == column.slot), Gate(column.slot))
    for word, amount in zip(parts[::2], parts[1::2], strict=True):
        bound = read_typed(column, re.sub(r"(,| dan| and) *$", "", amount.rstrip()))
        if (
            column.ratio
            and bound > _LARGEST_SHARE
            and part_of_loan(schema.at(column.ratio[0]).name) is Part.INSTALMENT
        ):
            raise Refusal(say.write_it_like(f"/kriteria syarat {column.name} {word} {bound:g}%"))
        # Bounds count as met, so "over 20" is kept as the next number above 20.
        if re.fullmatch(_LOWER, word, re.IGNORECASE):
            gate = replace(gate, at_least=_beyond(column, bound, 1) if word == ">" else bound)
        else:
            gate = replace(gate, at_most=_beyond(column, bound, -1) if word == "<" else bound)
    if gate.at_least is not None and gate.at_most is not None and gate.at_least > gate.at_most:
        raise Refusal(say.impossible_gate(column.name))
    return _with_gate(schema, gate)


def _beyond(column: Column, bound: float, side: int) -> float:
    return bound + side * (1 if column.unit in (Unit.AGE, Unit.MONEY) else 0.0001)


def _with_gate(schema: Schema, gate: Gate) -> Schema:
    others = tuple(each for each in schema.gates if each.slot != gate.slot)
    return replace(schema, gates=others + ((gate,) if gate != Gate(gate.slot) else ()))


def _numeric(column: Column, *, stored: bool = False) -> Column:
    if not column.numeric or (stored and column.ratio):
        raise Refusal(say.needs_numbers(column.name))
    return column
