"""/kunci jurusan and /kunci rombel."""

from dataclasses import astuple, replace

from bot.datasets import dataset_words
from bot.datasets.calls import Export, Lock
from bot.datasets.targets import with_rows
from bot.engine import Confirming, Context
from bot.engine.calls import ClassVerb, ManageClass
from bot.majors import major_words, placements
from bot.majors.calls import FormClasses, MovePupil, letters_button, newcomers_button
from bot.majors.exports import MAJORS
from bot.reading import Options
from bot.school import arranging
from bot.school import moving_words as say
from bot.school.boards import Board, differences
from bot.school.class_sheets import CLASS_LISTS
from bot.ui import Button, Refusal, Reply, lines, paragraphs, title
from core.data import Kind
from core.majors import holding, placing
from core.majors.ledger import PupilSchema, Sorting
from core.majors.placing import Placed
from core.majors.rooms import Rooms
from storage import results
from storage.datasets import Revealed
from storage.edits import Edit
from storage.history import Action


class Relocking(Confirming, tag="relocking"):
    sorting: Sorting
    revision: int

    async def confirmed(self, context: Context) -> Reply:
        dataset = context.dataset(Kind.PUPILS)
        if dataset.revision != self.revision:
            raise Refusal(dataset_words.changed_while_asking())
        return await _lock(context, dataset, await _afresh(context, dataset, self.sorting))


async def lock(context: Context, call: Lock) -> Reply:
    dataset: Revealed[PupilSchema] = with_rows(context.dataset(Kind.PUPILS))
    schema = dataset.schema
    split_up = any(each.major for each in await arranging.locked_rooms(context, dataset))
    if call.release:
        return await _release(
            context,
            dataset,
            majors=call.result is not CLASS_LISTS,
            classes=call.result is not MAJORS or split_up,
        )
    of_classes = (
        call.result is CLASS_LISTS or (schema.plan and not call.result) or (split_up and call.newcomers)
    )
    sorting = Sorting.CLASSES if of_classes else Sorting.MAJORS
    if not (schema.locked_classes if of_classes else schema.locked_majors):
        return await _lock(context, dataset, await _afresh(context, dataset, sorting))
    before = await (
        arranging.standing(context, dataset) if of_classes else placements.placed(context, dataset, Options())
    )
    result = CLASS_LISTS if of_classes else MAJORS
    if call.newcomers:
        return await _seat_newcomers(context, dataset, before)
    if split_up and not of_classes:
        raise Refusal(say.release_classes_first())
    changes = differences(Board(before), Board(await _afresh(context, dataset, sorting)))
    if not changes:
        return Reply(say.nothing_would_change(before.locked), [[letters_button()]])
    question = paragraphs(say.would_change(before.locked, changes), say.ask_to_relock())
    asked = Relocking(sorting, dataset.revision).ask(context, question, say.relock_button())
    return replace(
        asked, buttons=[[newcomers_button(result)] if "" in Board(before).places else [], *asked.buttons]
    )


async def _afresh(context: Context, dataset: Revealed[PupilSchema], sorting: Sorting) -> Placed | Rooms:
    if sorting is Sorting.CLASSES:
        return await arranging.drafted(context, dataset, arranging.plan_of(dataset.schema))
    return await placements.afresh(context, dataset, Options())


def with_newcomers(result: Placed | Rooms) -> Placed | Rooms:
    return arranging.with_newcomers(result) if isinstance(result, Rooms) else placing.with_newcomers(result)


async def _seat_newcomers(context: Context, dataset: Revealed[PupilSchema], before: Placed | Rooms) -> Reply:
    after = await context.compute(dataset, lambda: with_newcomers(before))
    seated, board = differences(Board(before), Board(after)), Board(after)
    left = [board.pupils.row(at) for at, place in enumerate(board.places) if not place]
    if seated:
        await store(context, dataset, after)
    text = lines(
        say.newcomers_seated(seated) if seated else "",
        say.no_seat_left(list(map(title, left)), board.sorting) if left else "",
        say.kept_for_waiting()
        if left and any(board.free[each] > 0 and board.waiting_for(each) for each in board.names)
        else "",
    )
    return Reply(
        text or say.no_newcomers(), [[Button(title(row), MovePupil(f"#{row.number}"))] for row in left[:4]]
    )


async def _lock(context: Context, dataset: Revealed[PupilSchema], result: Placed | Rooms) -> Reply:
    schema, board = await store(context, dataset, result), Board(result)
    of_classes = board.sorting is Sorting.CLASSES
    lists = (
        Button(say.lists_button(), Export(CLASS_LISTS))
        if of_classes
        else Button(major_words.classes_button(), FormClasses())
    )
    publish = [Button(say.publish_button(), ManageClass(ClassVerb.PUBLISH))] if dataset.link else []
    version, unplaced = schema.locked_classes if of_classes else schema.locked_majors, board.places.count("")
    text = lines(say.locked(board.sorting, version), say.locked_without(unplaced) if unplaced else "")
    return Reply(text, [[lists, letters_button()], publish])


async def store(context: Context, dataset: Revealed[PupilSchema], result: Placed | Rooms) -> PupilSchema:
    """Classes of majors lock those majors too."""
    schema, details = dataset.schema, []
    placed = result.placed if isinstance(result, Rooms) else result
    for board in [Board(each) for each in dict.fromkeys([placed, result]) if each]:
        version, content = await results.next_number(context.database, dataset, board.sorting), []
        if isinstance(board.result, Rooms):
            schema, content = (
                replace(
                    schema,
                    locked_classes=version,
                    plan=arranging.remembering(arranging.plan_of(schema), board.result),
                ),
                list(map(astuple, board.result.rooms)),
            )
        else:
            schema = replace(schema, locked_majors=version)
        details.append(f"{board.sorting} (versi {version})")
        await results.lock(
            context.database,
            context.work,
            dataset,
            board.sorting,
            context.author,
            content,
            holding.to_hold(board.pupils, board.places),
        )
    await context.save(
        dataset,
        Edit(Action.MANAGE, detail=f"/kunci {', '.join(details)}", results=dataset.row_count * len(details)),
        schema=schema,
    )
    return schema


async def _release(context: Context, dataset: Revealed[PupilSchema], *, majors: bool, classes: bool) -> Reply:
    schema = dataset.schema
    freed = [
        each
        for each, wanted, version in (
            (Sorting.MAJORS, majors, schema.locked_majors),
            (Sorting.CLASSES, classes, schema.locked_classes),
        )
        if wanted and version
    ]
    if not freed:
        return Reply(say.not_locked(), brief=True)
    schema = replace(
        schema,
        locked_majors=0 if majors else schema.locked_majors,
        locked_classes=0 if classes else schema.locked_classes,
    )
    await context.save(dataset, Edit(Action.MANAGE, detail=f"/kunci lepas {', '.join(freed)}"), schema=schema)
    return Reply(
        lines(say.released(freed), say.majors_stay_locked() if schema.locked_majors else ""), brief=True
    )
