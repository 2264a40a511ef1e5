"""A group's exercise is a sealed dataset with a row a student, so it has rights, history and erasure."""

import secrets
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.engine import Context, Rank
from bot.exercises import boosting_problem, shifting_problem
from bot.exercises import exercise_words as say
from bot.exercises.problems import Problem, first_clear
from bot.reading import unused_name
from bot.ui import Refusal, pick
from core.data import AUTHOR, NAME, Fact, Row, Table
from core.teaching.study import PROGRESS, Progress, StudySchema
from storage import classes, ownership
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

TOPICS = {"kredit": boosting_problem.make, "jurusan": shifting_problem.make}


def topic_of(dataset: Dataset) -> str:
    """Empty for any other dataset."""
    return dataset.schema.exercise if isinstance(dataset.schema, StudySchema) else ""


def problem(topic: str, seed: int) -> Problem:
    return _problem(topic, seed, pick("id", "en"))


@lru_cache(maxsize=256)
def _problem(topic: str, seed: int, _language: str) -> Problem:
    return first_clear(seed, TOPICS[topic])


def score(progress: Progress, steps: int) -> float:
    return round(100 * sum(progress.points) / steps, 1)


def is_open(dataset: Dataset, topic: str | None) -> bool:
    return topic_of(dataset) in ([topic] if topic else TOPICS) and bool(dataset.link)


async def created(context: Context, topic: str) -> Dataset:
    name = unused_name(f"latihan {topic}", (each.name for each in await context.all_datasets()))
    blank = Dataset(context.owner.id, name, StudySchema(exercise=topic).with_new("langkah").with_new("nilai"))
    # Students in several classes tell them apart by the group's title, which this stores.
    context.update_chat()
    return await context.save(
        blank, Edit(Action.CREATE), switch=False, closed=True, sealed=True, link=secrets.token_urlsafe(16)
    )


async def close(context: Context, register: Dataset) -> None:
    await context.save(register, Edit(Action.MANAGE), switch=False, link=None)


async def own_row(context: Context, register: Dataset) -> Row | None:
    joined = await context.joined(register)
    return await ownership.row_of(context.database, joined) if joined else None


async def record(context: Context, register: Dataset, name: str, progress: Progress) -> None:
    member = await classes.member(context.database, register.id, context.author.id)
    if not member or not register.link or context.rank is Rank.OUTSIDER:
        raise Refusal(say.no_longer_open())
    stands = await own_row(context, register) is not None
    facts: dict[Fact[Any], Any] = {
        NAME: name,
        AUTHOR: context.author.id,
        PROGRESS: replace(progress, began=progress.began or time.time(), at=time.time()),
    }
    marked = score(progress, len(problem(topic_of(register), progress.seed).questions))
    row = Row((len(progress.points), marked), facts, member.number or register.next_number)
    await context.save(
        register,
        Edit(Action.EDIT if stands else Action.ADD, Table.of(register.schema, [row]), [row.number] * stands),
    )
    classes.save(context.database, context.work, replace(member, number=row.number))
