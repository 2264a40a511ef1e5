"""Pupils' wishes for electives, laid against the offer and against their class."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bot.majors.subjects import elective_key
from core.data import Bools, Fact, Floats, Ints
from core.majors import marks
from core.majors.electing import Wishes
from core.majors.ledger import ELECTIVES, INTEREST, RESERVES, ClassPlan, Elective, Pupils
from core.majors.placing import FAR
from core.majors.rooms import NO_ROOM, Room, Rooms

USUAL_PACKAGE = 4
# A subject this far above a pupil's own average, in marks, is as strong as a subject gets.
_STRONGEST_LEAD = 20


def demand(pupils: Pupils, fact: Fact[tuple[str, ...]] = ELECTIVES) -> Counter[str]:
    """By `elective_key`."""
    return Counter(elective_key(name) for wished in pupils[fact] for name in wished)


def asked_for(pupils: Pupils) -> dict[str, str]:
    """Each subject's name by its `elective_key`, the most wanted first."""
    names = Counter(name for fact in (ELECTIVES, RESERVES) for wished in pupils[fact] for name in wished)
    spelt = {elective_key(name): name for name, _ in reversed(names.most_common())}
    return {each: spelt[each] for each, _ in demand(pupils).most_common()} | {
        each: spelt[each] for each in sorted(spelt)
    }


def on_offer(pupils: Pupils) -> tuple[Elective, ...]:
    """Until the school sets an offer, it is whatever pupils ask for."""
    return pupils.schema.offer or tuple(map(Elective, asked_for(pupils).values()))


def package_size(pupils: Pupils, plan: ClassPlan) -> int:
    counts = Counter(filter(None, map(len, pupils[ELECTIVES])))
    # A few early answers say little of what the form asked.
    usual = counts.most_common(1)[0][0] if 2 * counts.total() >= len(pupils) else USUAL_PACKAGE
    return plan.size or min(usual, len(on_offer(pupils)))


def wishes_of(pupils: Pupils, offer: Sequence[Elective]) -> Wishes:
    places = {elective_key(each.name): at for at, each in enumerate(offer)}
    ranks, reserves = (np.zeros((len(pupils), len(offer)), dtype=np.int64) for _ in range(2))
    for matrix, fact in ((ranks, ELECTIVES), (reserves, RESERVES)):
        for pupil, wished in enumerate(pupils[fact]):
            for rank, name in enumerate(map(elective_key, wished), start=1):
                if name in places:
                    matrix[pupil, places[name]] = rank
    others = np.array(list(map(len, pupils[ELECTIVES]))) - (ranks > 0).sum(axis=1)
    return Wishes(ranks, (reserves > 0) & (ranks == 0), _strengths(pupils, offer), others)


def leads(pupils: Pupils, names: Sequence[str]) -> Floats:
    """Each pupil's mark in these subjects, less their own average. Advanced maths goes by maths."""
    values = marks.subject_marks(pupils, relative=marks.is_relative(pupils))
    slots = {elective_key(each.name): each.slot for each in pupils.schema.columns if each.left_out is None}
    found = [slots.get(each, slots.get(each.removesuffix(" lanjut"))) for each in map(elective_key, names)]
    own = np.column_stack(
        [np.full(len(pupils), np.nan) if slot is None else values[:, slot] for slot in found]
    )
    return np.asarray(own - marks.known_mean(own)[:, None])


def _strengths(pupils: Pupils, offer: Sequence[Elective]) -> Floats:
    return (
        (0.5 + np.nan_to_num(leads(pupils, [each.name for each in offer])) / (2 * _STRONGEST_LEAD))
        .clip(0, 1)
        .round(3)
    )


def among(wished: Sequence[str], room: Room | None) -> tuple[list[str], list[str]]:
    """The wishes that a class meets, and the others."""
    taught = set(map(elective_key, room.subjects)) if room else set()
    return [each for each in wished if elective_key(each) in taught], [
        each for each in wished if elective_key(each) not in taught
    ]


def met_and_asked(rooms: Rooms) -> tuple[Ints, Ints]:
    """For each pupil. In a major's class, one wish is met if the major is among their choices."""
    places = list(map(rooms.room_of, range(len(rooms.pupils))))
    if rooms.placed:
        counts = [
            (bool(room and room.major in own), bool(own))
            for own, room in zip(rooms.pupils[INTEREST], places, strict=True)
        ]
        return np.array(counts, dtype=np.int64)[:, 0], np.array(counts, dtype=np.int64)[:, 1]
    met = [len(among(own, room)[0]) for own, room in zip(rooms.pupils[ELECTIVES], places, strict=True)]
    return np.array(met), np.array(list(map(len, rooms.pupils[ELECTIVES])))


def under_half(rooms: Rooms) -> Bools:
    met, asked = met_and_asked(rooms)
    return np.asarray((2 * met < np.minimum(asked, len(rooms.rooms[0].subjects))) & (rooms.given != NO_ROOM))


def far_from_marks(rooms: Rooms) -> Bools:
    """Whether the wishes that a pupil got lie, on average, far below their other subjects."""
    offer = on_offer(rooms.pupils)
    taught = np.array(
        [[bool(among([each.name], room)[0]) for each in offer] for room in (*rooms.rooms, None)]
    )
    got = (wishes_of(rooms.pupils, offer).ranks > 0) & taught[rooms.given]
    own = leads(rooms.pupils, [each.name for each in offer])
    return np.asarray(
        marks.known_mean(np.where(got, np.nan, own)) - marks.known_mean(np.where(got, own, np.nan)) >= FAR
    )


def fit(rooms: Rooms) -> Floats:
    """What each class is worth to each pupil, as the packing counts it."""
    offer = tuple(map(Elective, dict.fromkeys(name for room in rooms.rooms for name in room.subjects)))
    packages = np.array([[each.name in room.subjects for each in offer] for room in rooms.rooms])
    return wishes_of(rooms.pupils, offer).worth(packages)
