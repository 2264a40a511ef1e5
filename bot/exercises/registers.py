"""A group's exercise is a sealed dataset with a row a student, so it has rights, history and erasure."""

import hmac
import secrets
import time
from dataclasses import replace
from typing import Any

from bot.engine import Context, Rank
from bot.exercises import boosting_problem, shifting_problem
from bot.exercises import exercise_words as say
from bot.exercises.problems import Problem, first_clear
from bot.reading import unused_name
from bot.ui import Refusal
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
    return first_clear(seed, TOPICS[topic])


def seed_of(register: Dataset, user_id: int) -> int:
    return int.from_bytes(hmac.digest(register.secret.encode(), str(user_id).encode(), "sha256")[:4])


def score(progress: Progress, steps: int) -> float:
    return round(100 * sum(progress.points) / steps, 1)


async def of_group(context: Context, topic: str) -> Dataset:
    everything = await context.all_datasets()
    if found := next((each for each in everything if topic_of(each) == topic and each.link), None):
        return found
    name = unused_name(f"latihan {topic}", (each.name for each in everything))
    blank = Dataset(context.owner.id, name, StudySchema(exercise=topic).with_new("langkah").with_new("nilai"))
    return await context.save(
        blank, Edit(Action.CREATE), switch=False, closed=True, sealed=True, link=secrets.token_urlsafe(16)
    )


async def progress_of(context: Context, register: Dataset) -> Progress | None:
    joined = await context.joined(register)
    row = await ownership.row_of(context.database, joined) if joined else None
    return row[PROGRESS] if row else None


async def record(context: Context, register: Dataset, progress: Progress, steps: int) -> None:
    member = await classes.member(context.database, register.id, context.author.id)
    if not member or not register.link or context.rank is Rank.OUTSIDER:
        raise Refusal(say.no_longer_open())
    stands = await progress_of(context, register) is not None
    facts: dict[Fact[Any], Any] = {
        NAME: context.author.name,
        AUTHOR: context.author.id,
        PROGRESS: replace(progress, at=time.time()),
    }
    row = Row((len(progress.points), score(progress, steps)), facts, member.number or register.next_number)
    await context.save(
        register,
        Edit(Action.EDIT if stands else Action.ADD, Table.of(register.schema, [row]), [row.number] * stands),
    )
    classes.save(context.database, context.work, replace(member, number=row.number))
