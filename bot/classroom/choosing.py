"""A pupil's taps on the electives on offer, as the wishes that they could have typed."""

import re

from bot.classroom import class_words as say
from bot.majors.pupil_fields import ELECTIVES_FIELD, INTEREST_FIELD, RESERVES_FIELD, read_elective
from bot.majors.subjects import elective_key
from bot.school.wishes import USUAL_PACKAGE
from core.data import Row
from core.majors.ledger import ELECTIVES, INTEREST, RESERVES, PupilSchema

# "+Fisika" or "-Fisika", so that a second tap on an old button changes nothing.
_TAP = re.compile(r"([+-])([^\W\d].*)")


def _size(schema: PupilSchema) -> int:
    return min((schema.plan and schema.plan.size) or USUAL_PACKAGE, len(schema.offer))


def as_typed(schema: PupilSchema, row: Row | None, text: str) -> str:
    tap = _TAP.fullmatch(text)
    if not tap or not row or not schema.offer:
        return text
    name, chosen = read_elective(schema, tap[2]), [*row[ELECTIVES], *row[RESERVES]]
    offered = {elective_key(each.name): each.name for each in schema.offer}
    chosen = [offered[each] for each in map(elective_key, chosen) if each in offered]
    chosen = (
        list(dict.fromkeys([*chosen, name])) if tap[1] == "+" else [each for each in chosen if each != name]
    )
    first, rest = (", ".join(each) or "-" for each in (chosen[: _size(schema)], chosen[_size(schema) :]))
    return f"{ELECTIVES_FIELD.name}={first}; {RESERVES_FIELD.name}={rest}"


def taps(schema: PupilSchema, row: Row) -> tuple[str, list[tuple[str, str]]]:
    """What to ask, and each button's label and text."""
    if not schema.offer:
        # Each tap adds the next choice, until one major is left.
        left = [each.name for each in schema.majors if each.name not in row[INTEREST]]
        return "", [
            (
                say.interest_button(name, len(row[INTEREST]) + 1),
                f"{INTEREST_FIELD.name}={', '.join([*row[INTEREST], name])}",
            )
            for name in (left if len(left) > 1 or not row[INTEREST] else ())
        ]
    marks = {elective_key(name): f"✅ {rank}. " for rank, name in enumerate(row[ELECTIVES], start=1)}
    marks |= {elective_key(name): "☑️ " for name in row[RESERVES]}
    signs = {each.name: marks.get(elective_key(each.name), "") for each in schema.offer if each.classes != 0}
    return say.tap_electives(_size(schema)), [
        (sign + name, f"{'-' if sign else '+'}{name}") for name, sign in signs.items()
    ]
