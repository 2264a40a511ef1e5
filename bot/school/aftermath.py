"""What a change did to other pupils. It follows the change's own reply, and is silent if there is nothing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.engine import Context, Rank
from bot.majors import placements
from bot.majors.calls import FormClasses, MovePupil, SetElectives, SetQuotas, newcomers_button
from bot.majors.exports import MAJORS
from bot.reading import Options
from bot.school import arranging
from bot.school import moving_words as say
from bot.school.boards import Board, differences, locked_boards
from bot.school.class_sheets import CLASS_LISTS
from bot.ui import SILENCE, Button, Refusal, Reply, in_rows, paragraphs, title
from core.data import Kind
from core.majors.electing import MOST_PUPILS
from core.majors.ledger import PupilSchema, Sorting
from core.majors.marks import RELATIVE_FROM
from core.majors.placing import has_limits
from storage import history
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action

_MOVING = (Action.ADD, Action.EDIT, Action.DELETE, Action.IMPORT, Action.UNDO, Action.SETTINGS)


def follows(context: Context, saved: Dataset, edit: Edit) -> MovePupil | None:
    schema, before = saved.schema, context.current(Kind.PUPILS)
    if not isinstance(schema, PupilSchema) or edit.action not in _MOVING or context.rank < Rank.ADMIN:
        return None
    if before.id != saved.id or not context.may_see(saved) or not 0 < saved.row_count <= MOST_PUPILS:
        return None
    limited = has_limits(before.schema)
    # These show the new result themselves.
    if context.command in (FormClasses.name, SetElectives.name) or (
        context.command == SetQuotas.name and not limited
    ):
        return None
    # With no seats to compete for, a school that is still sending its files has no result to lose.
    one_pupil = max(len(edit.put or ()), len(edit.retire)) == 1
    seen = context.services.cache.get(context.peek(before), placements.cached_as(Options()), before.revision)
    loosely = before.row_count >= RELATIVE_FROM and not schema.offer and (one_pupil or seen)
    return (
        MovePupil(after=saved.revision) if schema.plan or schema.locked_majors or limited or loosely else None
    )


async def tell(context: Context, dataset: Revealed[PupilSchema], revision: int) -> Reply:
    changes = await history.latest(context.database, dataset, revision, 1, None)
    if not changes or dataset.revision != revision or context.rank < Rank.ADMIN:
        return SILENCE
    try:
        boards = await locked_boards(context, dataset)
        moved, sorting = await _moved_by(context, dataset, changes[0])
    except Refusal:
        # One of the two has no result to compare, which its own command will explain.
        return SILENCE
    freed = changes[0].removed or changes[0].detail == MovePupil.name or changes[0].action is Action.SETTINGS
    offers = offers_of_free_seats(boards) if freed else []
    unplaced = [each for each in boards if "" in each.places and changes[0].added]
    text = paragraphs(
        say.also_moved(
            moved, sorting, others=changes[0].action is not Action.IMPORT and bool(changes[0].first_number)
        )
        if moved
        else "",
        say.seat_is_free() if offers else "",
        say.newcomers_wait(unplaced[0].places.count("")) if unplaced else "",
    )
    results = {Sorting.MAJORS: MAJORS, Sorting.CLASSES: CLASS_LISTS}
    return (
        Reply(text, in_rows([*offers, *(newcomers_button(results[each.sorting]) for each in unplaced)], 1))
        if text
        else SILENCE
    )


async def _moved_by(
    context: Context, dataset: Revealed[PupilSchema], change: history.Change
) -> tuple[list[str], Sorting]:
    """Of what is not locked. Where classes are dealt from majors that may change, the majors are compared."""
    schema, plan = dataset.schema, dataset.schema.plan
    earlier = replace(
        dataset, revision=dataset.revision - 1, row_count=dataset.row_count + change.removed - change.added
    )
    earlier = replace(earlier, schema=cast(PupilSchema, change.schemas[0])) if change.schemas else earlier
    alone = [change.first_number] if change.added + change.changed + change.removed == 1 else []
    renamed = {each.name for each in schema.majors}.isdisjoint(each.name for each in earlier.schema.majors)
    if renamed or schema.locked_classes or (schema.locked_majors and not plan):
        return [], Sorting.MAJORS
    boards = []
    for each in (earlier, dataset):
        rooms = await arranging.drafted(context, each, plan) if plan and not plan.of_majors else None
        of_majors = not rooms or (rooms.placed and not schema.locked_majors)
        boards.append(
            Board(rooms if rooms and not of_majors else await placements.placed(context, each, Options()))
        )
    return differences(boards[0], boards[1], alone) if boards[0].sorting is boards[1].sorting else [], boards[
        1
    ].sorting


def offers_of_free_seats(boards: Sequence[Board]) -> list[Button]:
    """To the first on each waiting list whose place has room."""
    return [
        Button(
            f"{title(row, 24)} → {place}",
            MovePupil(f"#{row.number} {place} alasan={say.from_waiting_list()}"),
        )
        for board in boards
        for place in board.names
        for row in (board.waiting_for(place)[:1] if board.free[place] > 0 else ())
    ]
