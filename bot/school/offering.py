"""/pilihan."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from bot.datasets.calls import undo_button
from bot.datasets.kinds import about
from bot.engine import Context
from bot.majors import major_words
from bot.majors.calls import FormClasses, SetElectives
from bot.majors.placement_view import name_of
from bot.majors.subjects import elective_key
from bot.reading import REMOVING, first_word, key
from bot.reading.values import read_name, read_whole
from bot.school import arranging, wishes
from bot.school import school_words as say
from bot.ui import MISSING, Button, Refusal, Reply, common_words, lines, number, paragraphs, table
from core.data import CLASS, Fact, Kind
from core.majors.ledger import ELECTIVES, INTEREST, Elective, Pupils, PupilSchema
from storage.datasets import Revealed

_MOST_ELECTIVES = 24
# "Fisika=4", "Fisika: 4", "Fisika 4 kelas", or "Fisika" with no limit. "Fisika=-" takes it off the offer.
_ENTRY = re.compile(
    r"([^\W\d][^=:,;\n0-9]*+)(?:(?:[=:] *+)?(-|[0-9]++)(?: (?:kelas|rombel|"
    r"class(?:es)?)\b)?|(?![=:]))[\s,;]*+",
    re.IGNORECASE,
)


async def set_electives(context: Context, call: SetElectives) -> Reply:
    dataset: Revealed[PupilSchema] = context.dataset(Kind.PUPILS)
    pupils = await context.table(dataset)
    schema = (
        replace(dataset.schema, offer=_changed(dataset.schema.offer, call.text, wishes.asked_for(pupils)))
        if call.text
        else dataset.schema
    )
    saved = await context.save_schema(dataset, schema)
    pupils = replace(pupils, schema=schema)
    heading = lines(
        say.offer_saved() if call.text else "", common_words.heading(say.offer_title(), dataset.name)
    )
    of_electives = bool(wishes.on_offer(pupils))
    if not of_electives and not any(pupils[INTEREST]):
        return Reply(lines(heading, say.how_to_offer()))
    text = await context.compute(
        dataset,
        lambda: paragraphs(
            heading,
            _demand(pupils) if of_electives else _demand_for_majors(pupils),
            _silent(pupils, ELECTIVES if of_electives else INTEREST),
            say.offer_waits() if call.text and schema.locked_classes else "",
        ),
    )
    onward = (
        Button(major_words.classes_button(), FormClasses()) if of_electives else about(schema).run_button()
    )
    return Reply(
        text, [[onward] if pupils else [], [undo_button(saved.revision)] if saved is not dataset else []]
    )


def _changed(offer: Sequence[Elective], text: str, spelt: Mapping[str, str]) -> tuple[Elective, ...]:
    """Subjects that are not named stay. An abbreviation gets the name that the form has `spelt`."""
    removing, rest = first_word(text, dict.fromkeys(REMOVING, True))
    if removing and key(rest) in ("", "semua", "all"):
        return ()
    offered, at = {elective_key(each.name): each for each in offer}, 0
    while at < len(rest):
        entry = _ENTRY.match(rest, at)
        if not entry:
            raise Refusal(
                lines(
                    common_words.not_understood(rest[at:], SetElectives.name),
                    common_words.example(say.OFFER_SAMPLE),
                )
            )
        name, at = read_name(entry[1].strip(" -")), entry.end()
        known = offered.get(elective_key(name))
        name = max(name, spelt.get(elective_key(name), ""), key=len)
        if not removing and entry[2] != "-":
            classes = read_whole(name, entry[2], 0, arranging.MOST_CLASSES) if entry[2] else None
            offered[elective_key(name)] = Elective(
                known.name if known else name.title() if name.islower() else name, classes
            )
        elif not offered.pop(elective_key(name), None):
            raise Refusal(major_words.not_on_offer(name, [each.name for each in offer]))
        if len(offered) > _MOST_ELECTIVES:
            raise Refusal(say.too_many_electives(_MOST_ELECTIVES))
    return tuple(offered.values())


def _demand(pupils: Pupils) -> str:
    offer, wanted, seats = (
        wishes.on_offer(pupils),
        wishes.demand(pupils),
        arranging.plan_of(pupils.schema).seats,
    )
    counts = {each: wanted[elective_key(each.name)] for each in offer}
    rows, short = [], []
    for each, count in sorted(counts.items(), key=lambda pair: -pair[1]):
        rows.append(
            [
                each.name,
                number(count),
                number(math.ceil(count / seats)),
                MISSING if each.classes is None else number(each.classes),
            ]
        )
        if each.classes is not None and count > each.classes * seats:
            short.append(f"{each.name} ({number(count - each.classes * seats)})")
    offered = {elective_key(each.name) for each in offer}
    others = [
        f"{name} ({number(wanted[each])})"
        for each, name in wishes.asked_for(pupils).items()
        if each not in offered and wanted[each]
    ]
    return lines(
        table([say.demand_header(), *rows]),
        say.demand_legend(seats),
        say.beyond_teachers(short) if short else "",
        say.asked_but_not_offered(others) if others else "",
        "" if pupils.schema.offer else say.no_teacher_limits(),
    )


def _demand_for_majors(pupils: Pupils) -> str:
    first = Counter(each[0] for each in pupils[INTEREST] if each)
    rows = [
        [each.name, number(first[each.name]), MISSING if each.seats is None else number(each.seats)]
        for each in pupils.schema.majors
    ]
    return table([say.first_choices_header(), *rows])


def _silent(pupils: Pupils, fact: Fact[tuple[str, ...]]) -> str:
    """By class, so that each list can go to its form teacher."""
    silent = pupils.take(np.array([not each for each in pupils[fact]], dtype=bool))
    if len(silent) in (0, len(pupils)):
        return say.nobody_answered() if silent or not pupils else say.all_answered()
    by_class = defaultdict(list)
    for at, class_name in enumerate(silent[CLASS]):
        by_class[class_name].append(name_of(silent, at))
    rolls = [": ".join(filter(None, (each, ", ".join(names)))) for each, names in sorted(by_class.items())]
    return lines(major_words.named_count(say.silent_heading(), len(silent)), *rolls)
