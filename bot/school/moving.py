"""/pindah: after a lock, the only way that a pupil changes place."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bot.datasets.calls import EditRow, Export, Lock, undo_button
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context, Rank
from bot.engine.calls import ClassVerb, ManageClass
from bot.majors import major_words
from bot.majors.calls import MovePupil
from bot.majors.exports import MAJORS
from bot.majors.pupil_fields import PLACEMENT_FIELD, WAITING_FIELD, major_named, move_text
from bot.reading import MOST_WORDS, Options, tidy
from bot.reading.dates import today
from bot.reading.values import read_name
from bot.school import aftermath, wishes
from bot.school import moving_words as say
from bot.school.boards import Board, locked_boards
from bot.school.class_sheets import CLASS_LISTS
from bot.ui import Button, Refusal, Reply, bold, common_words, in_rows, lines, listed, paragraphs, title
from core.data import Kind, Row, Table
from core.majors.ledger import (
    ELECTIVES,
    INTEREST,
    MOVES,
    PLACEMENT,
    SEX,
    WAITING,
    Move,
    PupilSchema,
    Sorting,
    Waiting,
)
from core.majors.rooms import Rooms
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action

_MOST_OFFERED, _MOST_LISTED, _LONGEST_PLACE = 4, 30, 6
_REASON = re.compile(
    r"(?:^|[\s,;])(?:alasan(?:nya)?|karena|reason|because)\b *[=:]? *(.*)", re.IGNORECASE | re.DOTALL
)
_SWAP = re.compile(r"\s(?:tukar|swap)(?: dengan| with)?(?: *= *| +)(.+)", re.IGNORECASE)
_WAIT = re.compile(r"\s(?:tunggu|wait)(?: *= *(-))?$", re.IGNORECASE)


@dataclass(frozen=True)
class _Request:
    who: str
    place: str = ""
    partner: str = ""
    # To join the place's waiting list or, with no place, to leave the one that they are on.
    waits: bool = False
    reason: str = ""

    def call(self, **changes: Any) -> MovePupil:
        new = replace(self, **changes)
        more = [
            new.partner and f"tukar={new.partner}",
            new.waits and ("tunggu" if new.place else "tunggu=-"),
            new.reason and f"alasan={new.reason}",
        ]
        return MovePupil(
            " ".join(each for each in (new.who, new.place, *more) if isinstance(each, str) and each)
        )


async def move(context: Context, call: MovePupil) -> Reply:
    dataset: Revealed[PupilSchema] = context.dataset(Kind.PUPILS)
    if call.after:
        return await aftermath.tell(context, dataset, call.after)
    context.require(Rank.ADMIN)
    boards = await locked_boards(context, with_rows(dataset))
    if not call.text:
        return _record(dataset, boards)
    asked = _read(
        call.text,
        lambda words: bool(major_named(dataset.schema, words) or any(each.named(words) for each in boards)),
    )
    board = next((each for each in boards if each.named(asked.place) or not asked.place), None)
    if not board and not asked.place:
        raise Refusal(
            say.lock_first(),
            Button(major_words.lock_button(), Lock(result=CLASS_LISTS if dataset.schema.plan else MAJORS)),
        )
    try:
        row = await find_row(context, dataset, asked.who, lambda found: asked.call(who=f"#{found}"))
    except Refusal as refusal:
        if board and not asked.place and not refusal.offers:
            raise Refusal(lines(refusal.text, say.places_are(board.names))) from refusal
        raise
    if board is None:
        if dataset.schema.locked_majors:
            raise Refusal(say.places_are(boards[0].names))
        # With nothing locked, it is the counsellor's placement as ever.
        context.command = EditRow.name
        return await context.run(
            EditRow.setting(Kind.PUPILS, row, PLACEMENT_FIELD.name, asked.place).arguments
        )
    if row.number not in board.pupils.numbers:
        raise Refusal(f"{title(row)}: {major_words.unmarked_heading()}.")
    return await _granted(
        context, dataset, board, row, replace(asked, who=f"#{row.number}", place=board.named(asked.place))
    )


async def _granted(
    context: Context, dataset: Revealed[PupilSchema], board: Board, row: Row, asked: _Request
) -> Reply:
    place, origin = asked.place, board.place_of(row)
    if asked.waits:
        return await _wait(context, dataset, board, row, place)
    partner = (
        await find_row(context, dataset, asked.partner, lambda found: asked.call(partner=f"#{found}"))
        if asked.partner
        else None
    )
    place = place or (board.place_of(partner) if partner else "")
    if not place:
        return _choices(board, row, asked)
    if place == origin:
        raise Refusal(say.already_there(title(row), place))
    if partner and (board.place_of(partner) != place or not origin):
        raise Refusal(say.cannot_swap(title(partner), place) if origin else say.no_seat_to_swap(title(row)))
    asked = replace(asked, place=place, partner=f"#{partner.number}" if partner else "")
    if not partner and board.free[place] <= 0:
        return _full(board, row, asked)
    if not asked.reason:
        return context.ask(say.ask_reason(title(row), place), MovePupil(f"{asked.call().text} alasan="))
    moved = [_moved(board, row, place, read_name(asked.reason, say.reason_label()))]
    # The reason is one family's business, so the other pupil's record does not repeat it.
    moved += [_moved(board, partner, origin, say.swapped_with(str(row.number)))] if partner else []
    moved.sort(key=lambda each: each.number)
    saved = await context.save(
        dataset,
        Edit(Action.EDIT, Table.of(dataset.schema, moved), [each.number for each in moved], MovePupil.name),
    )
    told = []
    for each in moved:
        there = each[MOVES][-1].place
        told.append(say.moved(title(each), board.place_of(each), there, _suits(board, each, there)))
        told.append(say.under_minimum(board.majors[there]) if board.bars(each, there) else "")
    letters = Button(
        major_words.letters_button(),
        Export(None, Options(rest=f"surat {' '.join(f'#{each.number}' for each in moved)}")),
    )
    publish = [Button(say.publish_button(), ManageClass(ClassVerb.PUBLISH))] if dataset.link else []
    return Reply(lines(*told, say.nobody_else_moved()), [[letters, undo_button(saved.revision)], publish])


def _read(text: str, is_place: Callable[[str], bool]) -> _Request:
    """'Ani ke XI-2 karena …', with or without the little words."""
    found: list[re.Match[str] | None] = []
    for pattern in (_REASON, _WAIT, _SWAP):
        found.append(pattern.search(text))
        text = text[: part.start()] if (part := found[-1]) else text
    reason, waits, partner = found
    words, asked = (
        text.replace(",", " ").split(),
        _Request(text, "", partner[1] if partner else "", bool(waits), tidy(reason[1]) if reason else ""),
    )
    for start in range(1, min(len(words), MOST_WORDS + 4)):
        for end in range(min(len(words), start + _LONGEST_PLACE), start, -1):
            if is_place(" ".join(words[start:end])):
                who = re.sub(r"(?i)( (ke|to|rombel|kelas|jurusan))+$", "", " ".join(words[:start]))
                return replace(
                    asked,
                    who=who,
                    place=" ".join(words[start:end]),
                    reason=asked.reason or " ".join(words[end:]),
                )
    return asked


def _moved(board: Board, row: Row, place: str, reason: str) -> Row:
    origin, major, day = board.place_of(row), board.majors[place], today().isoformat()
    moves = [Move(board.sorting, origin, place, reason, day)]
    if major and major != board.majors.get(origin):
        row = row.with_fact(PLACEMENT, major)
        moves[:0] = [Move(Sorting.MAJORS, board.majors.get(origin, ""), major, reason, day)] * (
            board.sorting is Sorting.CLASSES
        )
    return row.with_fact(MOVES, (*row[MOVES], *moves)).with_fact(WAITING, None)


def _suits(board: Board, row: Row, place: str) -> str:
    if major := board.majors[place]:
        return major_words.nth_choice(str(row[INTEREST].index(major) + 1)) if major in row[INTEREST] else ""
    assert isinstance(board.result, Rooms)
    got = wishes.among(row[ELECTIVES], board.result.rooms[board.names.index(place)])[0]
    return say.of_wishes(len(got), len(row[ELECTIVES])) if row[ELECTIVES] else ""


def _choices(board: Board, row: Row, asked: _Request) -> Reply:
    origin, fit = board.place_of(row), board.fit[board.pupils.index_of(row.number)]
    others = [board.names[at] for at in np.argsort(-fit, kind="stable") if board.names[at] != origin]
    buttons = [
        [
            Button(
                " · ".join(filter(None, (each, _suits(board, row, each), say.free_seats(board.free[each])))),
                asked.call(place=each),
            )
        ]
        for each in others[:_MOST_LISTED]
    ]
    return Reply(say.ask_where(title(row), origin, _suits(board, row, origin) if origin else ""), buttons)


def _full(board: Board, row: Row, asked: _Request) -> Reply:
    """Offers those who wait for the other seat, and then those who would lose least by it."""
    origin, place, partners = board.place_of(row), asked.place, []
    if origin:
        there = np.flatnonzero(np.array(board.places, dtype=object) == place)
        loss = board.fit[there, board.names.index(place)] - board.fit[there, board.names.index(origin)]
        willing = np.isin(board.pupils.numbers[there], [each.number for each in board.waiting_for(origin)])
        alike = [board.pupils[SEX][at] == row[SEX] for at in there.tolist()]
        partners = list(
            map(
                board.pupils.row,
                there[np.lexsort((np.logical_not(alike), loss, ~willing))][:_MOST_OFFERED].tolist(),
            )
        )
    entries = [
        say.swap_entry(title(each), _suits(board, each, place), _suits(board, each, origin), origin)
        for each in partners
    ]
    swaps = [
        [Button(say.swap_button(title(each, 24)), asked.call(partner=f"#{each.number}"))] for each in partners
    ]
    text = paragraphs(
        say.full(place, title(row), swaps=bool(swaps)), lines(*entries), say.more_seats(board.sorting)
    )
    return Reply(text, [*swaps, [Button(say.wait_button(), asked.call(waits=True, reason=""))]])


async def _wait(
    context: Context, dataset: Revealed[PupilSchema], board: Board, row: Row, place: str
) -> Reply:
    if place and place == board.place_of(row):
        raise Refusal(say.already_there(title(row), place))
    queue, waiting = [each.number for each in board.waiting_for(place)], row[WAITING]
    if place != (waiting.place if waiting else ""):
        new = row.with_fact(WAITING, Waiting(place, time.time()) if place else None)
        await context.save(
            dataset, Edit(Action.EDIT, Table.of(dataset.schema, [new]), [row.number], WAITING_FIELD.name)
        )
    nth = [*queue, row.number].index(row.number) + 1
    return Reply(say.now_waiting(title(row), place, nth) if place else say.no_longer_waiting(title(row)))


def _record(dataset: Dataset, boards: Sequence[Board]) -> Reply:
    rows = boards[0].pupils.take(np.array(list(map(bool, boards[0].pupils[MOVES])))).rows() if boards else []
    moves = [
        f"{title(row)}: {move_text(row[MOVES][-1])}"
        for row in sorted(rows, key=lambda row: row[MOVES][-1].day, reverse=True)
    ]
    queues = [
        f"{bold(place)}: {listed(list(map(title, waiting)), _MOST_LISTED)}"
        for each in boards
        for place in each.names
        if (waiting := each.waiting_for(place))
    ]
    text = paragraphs(
        lines(common_words.heading(say.moves_title(), dataset.name), *(moves or [say.no_moves()])),
        lines(bold(say.waiting_title()), *queues) if queues else "",
        say.how_to_move(),
    )
    return Reply(text, in_rows(aftermath.offers_of_free_seats(boards), 1))
