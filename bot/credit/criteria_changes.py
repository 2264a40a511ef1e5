"""What `/kriteria` can do to criteria: types, cuts, units and ratios."""

from dataclasses import replace

from bot.datasets import criteria_words as say
from bot.datasets.cells import read_typed
from bot.datasets.column_changes import SWITCH_OFF, SWITCH_ON, existing, new_name, numeric
from bot.datasets.kinds import Change
from bot.datasets.lookup import column_named
from bot.reading import key, read_number
from bot.reading.tokens import tokens
from bot.reading.units import UNIT_NAMES, stated_unit
from bot.ui import Refusal
from core.data import SEXES, Exclusion, Schema, Unit, units

_MOST_CUTS = 20
_LONGEST_HEADING = 40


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
        return (SWITCH_ON if last in ("on", "aktif") else SWITCH_OFF).apply(schema, column.name)
    numeric(column)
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
    column = numeric(existing(schema, name), stored=True)
    return schema.with_changed(replace(column, unit=unit))


def add_ratio(schema: Schema, text: str) -> Schema:
    """'beban = angsuran / penghasilan'; the name may be left out."""
    name, _, ratio = text.rpartition("=")
    if ratio.count("/") != 1:
        raise Refusal(say.write_it_like("/kriteria rasio beban = angsuran / penghasilan"))
    top, bottom = (numeric(existing(schema, part), stored=True) for part in ratio.split("/"))
    # A ratio of what is known only after the loan is known only then too.
    left_out = next(
        (each.left_out for each in (top, bottom) if each.left_out not in (None, Exclusion.SWITCHED_OFF)), None
    )
    return schema.with_new(
        new_name(schema, name or f"{top.name}/{bottom.name}"),
        ratio=(top.slot, bottom.slot),
        left_out=left_out,
    )


def with_criterion(
    schema: Schema, name: str, wanted: str | None, unit: Unit = Unit.PLAIN, left_out: Exclusion | None = None
) -> Schema:
    """`unit` and `left_out` are what the name itself implies."""
    levels = SEXES if unit is Unit.SEX else () if wanted == "kategori" else None
    if wanted == "uang" or (levels is None and unit is Unit.PLAIN):
        stated = stated_unit(name)
        unit = Unit.MONEY if wanted == "uang" and Unit.MONEY not in units.alike(stated) else stated
    return schema.with_new(name, levels=levels, unit=Unit.PLAIN if levels == () else unit, left_out=left_out)


OF_CRITERIA = (
    SWITCH_ON,
    SWITCH_OFF,
    Change("rasio, ratio", add_ratio),
    Change("satuan, unit", set_unit),
    Change("", set_cuts),
)
