"""/latihan nilai: who is stuck where, and the score sheet with each student's key."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from bot.engine import ADMIN_LINK, Context, Rank
from bot.exercises import exercise_words as say
from bot.exercises import registers
from bot.exercises.calls import Practise
from bot.exercises.problems import Problem
from bot.majors.major_words import named_count
from bot.reading import key
from bot.reading.dates import local_time
from bot.ui import Button, Refusal, Reply, bold, lines, listed, number, paragraphs, shortened, table
from bot.ui.sheets import WHOLE, Sheet, SheetColumn, as_xlsx, file_name
from core.data import AUTHOR, Row
from core.teaching.study import PROGRESS
from storage import chats, classes
from storage.datasets import Dataset

_MOST_NAMED, _MOST_MISTAKES = 40, 4


async def show(context: Context, call: Practise) -> Reply:
    def is_meant(dataset: Dataset) -> bool:
        return registers.topic_of(dataset) in ([call.topic] if call.topic else registers.TOPICS)

    if context.in_group:
        context.require(Rank.ADMIN)
        own = list(filter(is_meant, await context.all_datasets()))
        buttons = [[Button(_label(each), url=context.link(f"{ADMIN_LINK}{each.id}"))] for each in own]
        return Reply(say.scores_in_private() if own else say.none_set(), buttons)
    joined = (
        [context.pinned]
        if context.pinned and is_meant(context.pinned)
        else await classes.joined_by(context.database, context.author.id)
    )
    taught = [
        each
        for each in joined
        if is_meant(each) and await context.edge.is_admin(each.chat_id, context.author.id)
    ]
    if not taught:
        return await _own_scores(context, list(filter(is_meant, joined)))
    if len(taught) > 1:
        return await choosing(context, taught, call)
    await context.turn_to(taught[0])
    return await of(context, taught[0])


async def choosing(context: Context, among: Sequence[Dataset[Any]], call: Practise) -> Reply:
    groups = [(await chats.read(context.database, each.chat_id)).title for each in among]
    buttons = [
        [Button(shortened(f"{each.name} · {group}", 50), call, dataset_id=each.id)]
        for each, group in zip(among, groups, strict=True)
    ]
    return Reply(say.which(), buttons[-_MOST_NAMED:])


async def _own_scores(context: Context, joined: Sequence[Dataset[Any]]) -> Reply:
    told = []
    for register in joined:
        if row := await registers.own_row(context, register):
            group = await chats.read(context.database, register.chat_id)
            told.append(say.own_score(f"{register.name} · {group.title}", row.values[1], int(row.values[0])))
    if not told:
        raise Refusal(say.none_set())
    return Reply(lines(*told))


async def of(context: Context, register: Dataset[Any]) -> Reply:
    rows, topic = (await context.table(context.reveal(register))).rows(), registers.topic_of(register)
    members = await classes.everyone(context.database, register.id)
    silent = [
        each.name
        for each in members
        if each.link and each.user_id not in {context.author.id, *(row[AUTHOR] for row in rows)}
    ]

    def report() -> Reply:
        problems = [registers.problem(topic, row[PROGRESS].seed) for row in rows]
        text = paragraphs(
            _overview(rows, problems) if rows else say.nobody_yet(),
            _named(say.only_opened(), silent) if silent else "",
            say.tries_erased(erased) if (erased := register.next_number - 1 - len(rows)) else "",
        )
        sheets = (
            [as_xlsx(file_name("nilai", register.name), _sheets(rows, problems), register.name)]
            if rows
            else []
        )
        return Reply(
            text,
            [
                [
                    Button(say.refresh_button(), Practise(verb="nilai")),
                    Button(say.try_button(), Practise(topic, "baru"), dataset_id=0),
                ]
            ],
            sheets,
        )

    return await context.compute(register, report)


def _label(register: Dataset[Any]) -> str:
    """Later rounds go by the number in their name."""
    topic = registers.topic_of(register)
    return shortened(register.name.replace(f"latihan {topic}", say.topic_name(topic)), 50)


def _named(heading: str, names: Sequence[str]) -> str:
    return f"{named_count(heading, len(names))}: {listed(names, _MOST_NAMED)}"


def _overview(rows: Sequence[Row], problems: Sequence[Problem]) -> str:
    questions, places = problems[0].questions, defaultdict(list)
    mistakes = Counter[tuple[int, str]]()
    for row, problem in zip(rows, problems, strict=True):
        progress = row[PROGRESS]
        places[len(progress.points)].append(
            say.stuck(shortened(row.name, 24), int(time.time() - progress.at) // 60, hinted=progress.hinted)
        )
        mistakes.update(
            {
                (step, problem.questions[step].mistakes[which].name)
                for step, which in progress.mistakes
                if which >= 0
            }
        )
    done = [
        registers.score(row[PROGRESS], len(questions))
        for row in rows
        if len(row[PROGRESS].points) == len(questions)
    ]
    at_once = [
        [
            f"{at + 1} {each.name}",
            *(
                str(sum(row[PROGRESS].points[at : at + 1] == (worth,) for row in rows))
                for worth in (1, 0.5, 0)
            ),
        ]
        for at, each in enumerate(questions)
    ]
    usual = [
        f"• {questions[step].name}: {name} ({count})"
        for (step, name), count in mistakes.most_common(_MOST_MISTAKES)
    ]
    return paragraphs(
        say.done(len(done), len(rows), sum(done) / max(len(done), 1)),
        lines(
            *(
                _named(say.still_at(at + 1, each.name), places[at])
                for at, each in enumerate(questions)
                if places[at]
            )
        ),
        lines(table([say.steps_header(), *at_once]), say.steps_legend()),
        lines(bold(say.usual_mistakes()), *usual) if usual else "",
    )


def _sheets(rows: Sequence[Row], problems: Sequence[Problem]) -> list[Sheet]:
    questions, in_order = (
        problems[0].questions,
        sorted(zip(rows, problems, strict=True), key=lambda each: key(each[0].name)),
    )
    who = [
        SheetColumn("no", [row.number for row, _ in in_order], WHOLE),
        SheetColumn("nama", [row.name for row, _ in in_order]),
    ]
    progress = [row[PROGRESS] for row, _ in in_order]
    points = [
        SheetColumn(each.name, [(*own.points[at : at + 1], None)[0] for own in progress])
        for at, each in enumerate(questions)
    ]
    totals = [
        SheetColumn("nilai", [registers.score(own, len(questions)) for own in progress]),
        SheetColumn("langkah", [len(own.points) for own in progress], WHOLE),
    ]
    began = SheetColumn("mulai (WIB)", [f"{local_time(own.began):%d/%m/%Y %H:%M}" for own in progress])
    keys = [
        SheetColumn(
            each.name,
            ["; ".join(number(figure, 4) for figure in problem.questions[at].key) for _, problem in in_order],
        )
        for at, each in enumerate(questions)
    ]
    return [
        Sheet(say.scores_sheet(), [*who, *totals, *points, began], [say.points_legend()]),
        Sheet(say.key_sheet(), [*who, *keys]),
    ]
