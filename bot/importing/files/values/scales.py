"""A file's numbers in the unit of the column that they join. Where that is in doubt, a question."""

from dataclasses import replace

import numpy as np

from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.column import Cells
from bot.reading.units import DECIMALS, is_multiplier, own_unit, stated_unit
from core.data import Bools, Column, Floats, Unit, units

# Years and months, shares and percentages, rupiah and their thousands and millions.
_USUAL_FACTORS = tuple(factor**sign for factor in (12, 100, 1e3, 1e6) for sign in (1, -1))
_FAR = 5
_ENOUGH_TO_COMPARE = 10


def with_unit(column: Column, given: Unit, cells: Cells, stored: Floats, answers: Answers) -> Column:
    """A column with no unit on record gets one when a file's numbers come with theirs."""
    if column.unit is not Unit.PLAIN or given is Unit.AGE or not units.alike(given):
        return column
    if own_unit(column) is not Unit.PLAIN:
        return replace(column, unit=own_unit(column))
    if np.isnan(stored).all():
        return replace(column, unit=given)
    # Bare numbers under a sum's heading only seem to be rupiah.
    if is_multiplier(column, given) or given not in (cells.unit, stated_unit(cells.label)):
        return column
    question = Question(Topic.STORED_UNIT, column.name, tuple(dict.fromkeys((given, *units.alike(given)))))
    return replace(column, unit=Unit(answers.need(question)))


def in_unit(
    cells: Cells, values: Floats, column: Column, stored: Floats, answers: Answers
) -> tuple[Floats, Bools]:
    """Each distinct cell's number in the column's unit, and which of them measure something else."""
    values, other = values.copy(), np.zeros(len(values), dtype=bool)
    stated, bare = stated_unit(cells.label), cells.written_in.get(Unit.PLAIN, other.copy())
    # The bare numbers come last, because they may be compared with the rest.
    for written, chosen in sorted(cells.written_in.items(), key=lambda each: each[0] is Unit.PLAIN):
        given = stated if written is Unit.PLAIN else written
        factor = (
            1.0 if given is Unit.PLAIN or is_multiplier(column, given) else units.factor(given, column.unit)
        )
        if factor is None:
            other |= chosen & cells.is_number
            continue
        if written is Unit.PLAIN and column.left_out is None and column.unit is not Unit.AGE:
            known = stored if not np.isnan(stored).all() else values[~bare & ~other]
            numbers = values[cells.codes[bare[cells.codes]]]
            factor = _settled(column, numbers[numbers > 0], factor, known[known > 0], answers)
        if factor != 1:
            values[chosen] = (values[chosen] * factor).round(DECIMALS)
    return values, other


def _settled(column: Column, bare: Floats, factor: float, known: Floats, answers: Answers) -> float:
    """What bare numbers are multiplied by: `factor`, unless that is in doubt and the user says otherwise."""
    if not len(bare):
        return factor
    named = {str(unit): units.factor(unit, column.unit) or 1.0 for unit in units.alike(column.unit)}
    middle = float(np.median(bare))
    if len(known):
        likelier = _likelier(middle, len(bare), factor, named, known)
    else:
        # A cell that shows 18% holds 0.18.
        likelier = 100 if column.unit is Unit.PERCENT and bare.max() <= 1 else factor
    if likelier == factor:
        return factor
    options = named or {repr(each): each for each in (likelier, factor)}
    question = Question(
        Topic.FILE_UNIT, column.name, tuple(options), f"{bare[np.abs(bare - middle).argmin()]:.10g}"
    )
    answer = answers.need(question)
    # An answer about another dataset, before the user chose this one, may not apply.
    if answer not in options:
        raise question
    return options[answer]


def _likelier(middle: float, rows: int, factor: float, named: dict[str, float], known: Floats) -> float:
    """The factor under which numbers with this median look like the column's others."""
    usual, low, high = np.median(known), known.min(), known.max()
    others = [each for unit, each in named.items() if unit != Unit.WEEKS] or _USUAL_FACTORS
    best = min((factor, *others), key=lambda each: abs(np.log(middle * each / usual)))
    # Without a unit to go by, a few rows within the column's range are no sign.
    telling = bool(named) or rows >= _ENOUGH_TO_COMPARE or not low <= middle * factor <= high
    far = not low / _FAR <= middle * factor <= high * _FAR
    return best if far or (telling and low <= middle * best <= high) else factor
