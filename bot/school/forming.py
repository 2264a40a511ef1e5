"""/rombel."""

from dataclasses import replace
from functools import partial

import numpy as np

from bot.datasets.calls import Lock, excel_button
from bot.datasets.kinds import people
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context, Rank
from bot.majors import major_words
from bot.majors.calls import FormClasses, MovePupil, letters_button, newcomers_button
from bot.majors.placement_view import name_of, roll
from bot.majors.pupil_fields import MOVE_FIELD, WAITING_FIELD
from bot.reading import REMOVING, Options, key
from bot.school import aftermath, arranging, moving_words, wishes
from bot.school import school_words as say
from bot.school.boards import Board, place_key
from bot.school.class_reasons import ClassReasons
from bot.school.class_sheets import CLASS_LISTS
from bot.school.plans import read_plan
from bot.ui import (
    Button,
    Refusal,
    Reply,
    bold,
    common_words,
    in_rows,
    lines,
    mark,
    number,
    paragraphs,
    table,
    title,
)
from core.data import SEXES, Ints, Kind
from core.majors.ledger import SEX, PupilSchema
from core.majors.marks import known_mean
from core.majors.rooms import NO_ROOM, Rooms, average_marks
from storage.datasets import Revealed

_MOST_IN_A_NOTE = 12


async def form_classes(context: Context, call: FormClasses) -> Reply:
    dataset: Revealed[PupilSchema] = with_rows(context.dataset(Kind.PUPILS))
    schema = dataset.schema
    if key(call.text) in REMOVING:
        context.require(Rank.ADMIN)
        if schema.locked_classes:
            raise Refusal(moving_words.release_classes_first())
        await context.save_schema(dataset, replace(schema, plan=None))
        return Reply(say.plan_cleared(), brief=True)
    plan = read_plan(arranging.plan_of(schema), call.text)
    if plan is None:
        return await _one(context, dataset, call.text)
    if call.text:
        context.require(Rank.ADMIN)
    is_admin = context.rank is Rank.ADMIN
    rooms = await (
        arranging.standing(context, dataset)
        if schema.locked_classes
        else arranging.drafted(context, dataset, plan, slack=0 if is_admin else arranging.SLACK)
    )
    if is_admin:
        await context.save_schema(dataset, replace(schema, plan=arranging.remembering(plan, rooms)))
    rooms = replace(rooms, seats=plan.seats)
    heading = common_words.heading(say.classes_title(len(rooms.rooms), len(rooms.pupils)), dataset.name)
    renew = rooms.locked and replace(plan, seats=0) != replace(arranging.plan_of(schema), seats=0)
    state = major_words.locked_as(rooms.locked) if rooms.locked else say.still_a_draft()
    text = paragraphs(
        heading,
        await context.compute(dataset, lambda: rooms_text(rooms)),
        lines(state, say.plan_waits() if renew else ""),
    )
    buttons = (
        [excel_button(CLASS_LISTS, Options()), letters_button()]
        if rooms.locked
        else [excel_button(CLASS_LISTS, Options())]
    )
    if not rooms.locked or renew:
        buttons.insert(0, Button(major_words.lock_button(), Lock(result=CLASS_LISTS)))
    elif (rooms.given == NO_ROOM).any():
        buttons.insert(0, newcomers_button(CLASS_LISTS))
    offers = aftermath.offers_of_free_seats([Board(rooms)]) if rooms.locked and is_admin else []
    return Reply(
        paragraphs(text, moving_words.seat_is_free() if offers else ""),
        [*in_rows(offers, 1), *in_rows(buttons)],
    )


def rooms_text(rooms: Rooms) -> str:
    met, asked = wishes.met_and_asked(rooms)
    name = partial(name_of, rooms.pupils)
    notes = [(say.no_class_heading(), rooms.given == NO_ROOM)]
    if not rooms.placed:
        notes += [
            (say.under_half_heading(), wishes.under_half(rooms)),
            (major_words.far_heading(), wishes.far_from_marks(rooms)),
        ]
    silent = int((asked == 0).sum())
    return paragraphs(
        say.wishes_met(int(met.sum()), int(asked.sum())) if asked.any() and not rooms.placed else "",
        (lines if rooms.placed else paragraphs)(*(_room_text(rooms, at) for at in range(len(rooms.rooms)))),
        "" if rooms.placed else _met_table(met, asked),
        lines(
            *(roll(heading, chosen, name, _MOST_IN_A_NOTE) for heading, chosen in notes if chosen.any()),
            say.silent_by_marks(silent) if silent and not rooms.placed else "",
            *(
                say.over_seats(room.name, size, rooms.seats)
                for room, size in zip(rooms.rooms, rooms.sizes, strict=True)
                if size > rooms.seats
            ),
            say.relief(*rooms.relief) if rooms.relief else "",
            "" if rooms.placed or rooms.pupils.schema.offer else say.no_teacher_limits(),
        ),
    )


def _room_text(rooms: Rooms, at: int) -> str:
    room, members = rooms.rooms[at], rooms.pupils.take(rooms.members(at))
    sexes = " ".join(f"{each} {members[SEX].count(each)}" for each in SEXES) if any(members[SEX]) else ""
    average = mark(float(known_mean(average_marks(members)[None])[0]), 1)
    facts = " · ".join(
        filter(None, [bold(room.name), people(Kind.PUPILS, len(members)), sexes, say.average(average)])
    )
    return lines(facts, "" if room.major else ", ".join(room.subjects))


def _met_table(met: Ints, asked: Ints) -> str:
    counts = np.bincount(met[asked > 0]).tolist()
    rows = [[say.met_count(each), number(count)] for each, count in enumerate(counts) if count]
    return table([say.met_header(), *rows[::-1]]) if rows else ""


async def _one(context: Context, dataset: Revealed[PupilSchema], wanted: str) -> Reply:
    """A class's pupils, or a pupil's class."""
    rooms = await arranging.standing(context, dataset)
    for at, room in enumerate(rooms.rooms):
        if place_key(room.name) == place_key(wanted):
            members = sorted(rooms.pupils.take(rooms.members(at)).rows(), key=lambda row: key(row.name))
            return Reply(paragraphs(_room_text(rooms, at), lines(*map(title, members))))
    row = await find_row(context, dataset, wanted, lambda found: FormClasses(f"#{found}"))
    own = rooms.room_of(rooms.pupils.index_of(row.number))
    text = lines(
        f"🏫 {title(row)}: {bold(own.name if own else major_words.no_place())}",
        ", ".join(own.subjects) if own and not own.major else "",
    )
    record = [
        f"{each.label()}: {each.shown(dataset.schema, row)}"
        for each in (MOVE_FIELD, WAITING_FIELD)
        if row[each.fact]
    ]
    move = [Button(say.move_button(), MovePupil(f"#{row.number}"))] if rooms.locked else []
    return Reply(paragraphs(text, lines(*ClassReasons(rooms).sentences(row)), lines(*record)), [move])
