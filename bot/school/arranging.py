"""The classes that commands share: as locked, or else as the data gives them today."""

import hashlib
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np

from bot.datasets.targets import with_rows
from bot.engine import Context
from bot.majors import major_words, placements
from bot.majors.calls import FormClasses, SetElectives
from bot.majors.placement_view import major_name
from bot.majors.subjects import elective_key
from bot.reading import Options, key
from bot.school import school_words as say
from bot.school import wishes
from bot.school.plans import typed
from bot.ui import Button, Refusal, lines
from core.data import CLASS, Bools, Ints
from core.majors import electing, holding, placing
from core.majors.electing import Limit
from core.majors.grouping import NO_MAJOR
from core.majors.ledger import ELECTIVES, ClassPlan, Elective, Pupils, PupilSchema, Sorting
from core.majors.placing import Placed
from core.majors.rooms import Room, Rooms, classes_for, split, with_free_seats
from storage import results
from storage.datasets import Revealed

MOST_CLASSES = 60
# Packages that were shown stay until others would meet this share of the wishes more, or `/rombel` asks anew.
SLACK = 0.01
_NEXT_YEAR = {"ix": "X", "9": "X", "x": "XI", "10": "XI", "xi": "XI", "11": "XI", "xii": "XII", "12": "XII"}


async def standing(context: Context, dataset: Revealed[PupilSchema]) -> Rooms:
    schema = dataset.schema
    if not schema.locked_classes:
        return await drafted(context, dataset, plan_of(schema))
    rooms, pupils = await locked_rooms(context, dataset), await context.table(with_rows(dataset))
    held = await results.of_rows(context.database, dataset, Sorting.CLASSES)
    given = holding.standing(pupils, Sorting.CLASSES, held, [each.name for each in rooms])
    placed = await placements.placed(context, dataset, Options()) if rooms[0].major else None
    return Rooms(pupils, rooms, given, plan_of(schema).seats, placed, locked=schema.locked_classes)


async def locked_rooms(context: Context, dataset: Revealed[PupilSchema]) -> tuple[Room, ...]:
    locked = (
        await results.latest(context.database, dataset, Sorting.CLASSES)
        if dataset.schema.locked_classes
        else None
    )
    return (
        tuple(Room(name, tuple(subjects), major) for name, subjects, major in locked.content)
        if locked
        else ()
    )


def plan_of(schema: PupilSchema) -> ClassPlan:
    return schema.plan or ClassPlan()


def with_newcomers(rooms: Rooms) -> Rooms:
    if rooms.placed is None:
        return with_free_seats(rooms, wishes.fit(rooms))
    rooms = replace(rooms, placed=placing.with_newcomers(rooms.placed))
    theirs = np.array(majors_of(rooms), dtype=object)[:, None] == np.array(
        [each.major for each in rooms.rooms], dtype=object
    )
    return with_free_seats(rooms, np.where(theirs, 0, -np.inf))


def majors_of(rooms: Rooms) -> list[str]:
    """Each pupil's; empty with none."""
    placed = rooms.placed
    named = (
        dict(
            zip(
                placed.pupils.numbers.tolist(),
                map(partial(major_name, placed), placed.given.tolist()),
                strict=True,
            )
        )
        if placed
        else {}
    )
    return [named.get(each, "") for each in rooms.pupils.numbers.tolist()]


async def drafted(
    context: Context, dataset: Revealed[PupilSchema], plan: ClassPlan, slack: float = SLACK
) -> Rooms:
    pupils = await context.table(with_rows(dataset))
    if len(pupils) > electing.MOST_PUPILS:
        raise Refusal(say.too_many_pupils(electing.MOST_PUPILS))
    if not plan.of_majors and (pupils.schema.offer or 2 * sum(map(bool, pupils[ELECTIVES])) >= len(pupils)):
        return await _of_electives(context, dataset, pupils, plan, slack)
    if plan.fixed or plan.size:
        raise Refusal(say.no_offer_yet(), Button(say.offer_button(), SetElectives()))
    placed = await placements.placed(context, dataset, Options())
    return await context.compute(
        dataset, lambda: _of_majors(pupils, placing.with_newcomers(placed) if placed.locked else placed, plan)
    )


def _of_majors(pupils: Pupils, placed: Placed, plan: ClassPlan) -> Rooms:
    counts = classes_for(placed.headcounts, plan.seats, plan.count)
    if not 0 < sum(counts) <= (plan.count or MOST_CLASSES):
        needs = [
            f"{major.name} {count}"
            for major, count in zip(pupils.schema.majors, counts, strict=True)
            if count
        ]
        raise Refusal(say.majors_need(sum(counts), plan.seats, needs) if any(counts) else say.nobody_placed())
    _check_count(sum(counts), sum(placed.headcounts))
    groups = np.full(len(pupils), NO_MAJOR)
    groups[pupils.numbers.searchsorted(placed.pupils.numbers)] = placed.given
    year = _year(pupils, plan)
    rooms = tuple(
        Room(
            f"{year} {major.name} {nth + 1}".strip(),
            tuple(pupils.schema.at(slot).name for slot in major.subjects),
            major.name,
        )
        for major, count in zip(pupils.schema.majors, counts, strict=True)
        for nth in range(count)
    )
    return Rooms(pupils, rooms, split(pupils, groups, counts), plan.seats, placed)


async def _of_electives(
    context: Context, dataset: Revealed[PupilSchema], pupils: Pupils, plan: ClassPlan, slack: float
) -> Rooms:
    offer, size, fewest = (
        wishes.on_offer(pupils),
        wishes.package_size(pupils, plan),
        math.ceil(len(pupils) / plan.seats),
    )
    count = plan.count or max(fewest, len(plan.fixed))
    if count < fewest:
        raise Refusal(
            say.seats_short(len(pupils), count, plan.seats),
            Button(say.count_button(fewest), FormClasses(typed(replace(plan, count=fewest)))),
        )
    _check_count(count, len(pupils))
    teachers = np.array([count if each.classes is None else each.classes for each in offer])
    required, wished = _required(offer, plan.fixed, count, size), wishes.wishes_of(pupils, offer)
    # The search takes a second or two, and most changes to a dataset do not touch what it reads.
    inputs = (
        wished.ranks,
        wished.reserves,
        wished.strengths,
        wished.stated,
        teachers,
        required,
        np.array(size),
    )
    digest = hashlib.sha256(b"".join(each.tobytes() for each in inputs)).digest()
    try:
        elected = await context.derived(
            dataset, digest, lambda _: electing.elect(wished, teachers, required, size), revision=1
        )
    except electing.Impossible as error:
        raise Refusal(
            _why_impossible(error, offer, required, size), Button(say.offer_button(), SetElectives())
        ) from error
    if (shown := _still_possible(plan.shown, offer, teachers, required, size)) is not None:
        elected = await context.compute(dataset, lambda: electing.rather_kept(wished, elected, shown, slack))
    # Equal packages stand together, in the order of the offer.
    packages, kinds, counts = np.unique(~elected.packages, axis=0, return_inverse=True, return_counts=True)
    year = _year(pupils, plan)
    rooms = tuple(
        Room(
            f"{year}-{nth}" if year else f"Rombel {nth}", tuple(each.name for each in compress(offer, ~lacks))
        )
        for nth, lacks in enumerate(np.repeat(packages, counts, axis=0), start=1)
    )
    relief = elected.relief and (offer[elected.relief[0]].name, *elected.relief[1:])
    return Rooms(
        pupils, rooms, split(pupils, kinds[elected.classes], counts.tolist()), plan.seats, relief=relief
    )


def _still_possible(
    shown: Sequence[Sequence[str]], offer: Sequence[Elective], teachers: Ints, required: Bools, size: int
) -> Bools | None:
    from scipy.optimize import linear_sum_assignment

    packages = np.array([[each.name in package for each in offer] for package in shown], dtype=bool)
    if (
        len(shown) != len(required)
        or (packages.sum(axis=1) != size).any()
        or (packages.sum(axis=0) > teachers).any()
    ):
        return None
    # Each fixed package must have a class of its own that holds it.
    lacks = np.asarray((required[:, None] > packages).any(axis=2))
    return None if lacks[linear_sum_assignment(lacks)].any() else packages


def remembering(plan: ClassPlan, rooms: Rooms) -> ClassPlan:
    return replace(plan, shown=() if rooms.placed else tuple(each.subjects for each in rooms.rooms))


def _check_count(classes: int, pupils: int) -> None:
    if classes > min(pupils, MOST_CLASSES):
        raise Refusal(say.too_many_classes(classes, min(pupils, MOST_CLASSES)))


def _required(offer: Sequence[Elective], packages: Sequence[Sequence[str]], count: int, size: int) -> Bools:
    if len(packages) > count:
        raise Refusal(say.more_fixed_than_classes(len(packages), count))
    places, required = (
        {elective_key(each.name): at for at, each in enumerate(offer)},
        np.zeros((count, len(offer)), dtype=bool),
    )
    for line, package in zip(required, packages, strict=False):
        if len(package) > size:
            raise Refusal(say.package_too_large(package, size))
        for name in package:
            if elective_key(name) not in places:
                raise Refusal(
                    lines(major_words.not_on_offer(name, [each.name for each in offer]), say.how_to_unfix())
                )
            line[places[elective_key(name)]] = True
    return required


def _why_impossible(error: electing.Impossible, offer: Sequence[Elective], required: Bools, size: int) -> str:
    count, teachers = (
        len(required),
        [len(required) if each.classes is None else min(each.classes, len(required)) for each in offer],
    )
    match error.limit:
        case Limit.TOO_FEW_SUBJECTS:
            return say.too_few_subjects(sum(map(bool, teachers)), size)
        case Limit.TOO_MANY_SUBJECTS:
            return say.too_many_subjects(len(offer), size)
        case Limit.FIXED_PACKAGES:
            return say.fixed_beyond_teachers(
                offer[error.subject].name, int(required[:, error.subject].sum()), teachers[error.subject]
            )
        case Limit.TEACHERS:
            return (
                say.teachers_short(count, size, sum(teachers))
                if sum(teachers) < count * size
                else say.fixed_leave_too_little()
            )


def _year(pupils: Pupils, plan: ClassPlan) -> str:
    """Pupils choose in one year for the next. A ledger of class XI is already theirs."""
    grades = (re.match(r"(?:kelas )?([ixv]+|[0-9]+)", key(each)) for each in set(pupils[CLASS]))
    years = {_NEXT_YEAR.get(each[1], "") for each in grades if each}
    return plan.prefix if plan.prefix is not None else years.pop() if len(years) == 1 else ""
