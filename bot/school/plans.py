"""A plan for classes, as typed after `/rombel`."""

import re
from dataclasses import replace
from typing import Any

from bot.majors.calls import FormClasses
from bot.majors.pupil_fields import items_of
from bot.reading import in_quotes, is_blank, key, unquoted, vocabulary
from bot.reading.assignments import assignments, with_equals
from bot.reading.values import read_name, read_whole
from bot.school import school_words as say
from bot.ui import Refusal, common_words, lines, shortened
from core.majors.ledger import ClassPlan

_MOST = 999
_NAMES = vocabulary(
    {
        "count": "rombel, kelas, jumlah, classes",
        "size": "mapel, subjects",
        "seats": "kursi, seats",
        "prefix": "nama, name",
        "fixed": "tetap, paket, fixed",
    }
)
_BASES = vocabulary({True: "jurusan, majors", False: "pilihan, electives"})
_REPEATED = re.compile(r"([0-9]{1,2}) ?[x×] *(.*)", re.IGNORECASE)


def read_plan(plan: ClassPlan, text: str) -> ClassPlan | None:
    """What is not given stays as it was. None if the text is no plan, and so may be a name."""
    is_name = _NAMES.__contains__
    before, given = assignments(
        with_equals(text, lambda name: is_name(key(name))),
        lambda name: _NAMES.get(key(name)),
        ["mapel", "kursi", "nama", "tetap"],
    )
    changes: dict[str, Any] = {name: _value(name, value) for name, value in given.items()}
    for each in before.replace(",", " ").split():
        if each.isdecimal() and "count" not in changes:
            changes["count"] = _value("count", each)
        elif key(each) in _BASES:
            changes |= (
                {"of_majors": True, "size": None, "fixed": ()} if _BASES[key(each)] else {"of_majors": False}
            )
        elif given and not is_name(key(each)):
            raise Refusal(
                lines(
                    common_words.not_understood(each, FormClasses.name), common_words.example(say.PLAN_SAMPLE)
                )
            )
        elif not is_name(key(each)):
            return None
    return replace(plan, **changes)


def _value(name: str, text: str) -> object:
    if is_blank(text):
        return getattr(ClassPlan(), name)
    if name == "fixed":
        parts = [_REPEATED.fullmatch(part.strip()) or ("", "1", part) for part in re.split(r"[;|\n]", text)]
        return tuple(
            tuple(items_of(part[2])) for part in parts for _ in range(int(part[1])) if items_of(part[2])
        )
    if name == "prefix":
        return shortened(read_name(unquoted(text)), 12)
    return read_whole({"count": "rombel", "size": "mapel", "seats": "kursi"}[name], text, 1, _MOST)


def typed(plan: ClassPlan) -> str:
    """As `read_plan` reads it."""
    named = {
        "mapel": plan.size,
        "kursi": plan.seats,
        "nama": plan.prefix and in_quotes(plan.prefix),
        "tetap": "; ".join(map(", ".join, plan.fixed)),
    }
    return " ".join(
        [
            *([str(plan.count)] if plan.count else []),
            *["jurusan"] * plan.of_majors,
            *(f"{name}={value}" for name, value in named.items() if value),
        ]
    )
