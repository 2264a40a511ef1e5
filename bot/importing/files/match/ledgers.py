"""A ledger, or a file that only adds to its pupils, laid over the stored ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bot.importing.files.answers import NO, SAME, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.match import answering, fitting, terms
from bot.importing.files.match.matching import Matches, match, moved_together
from bot.importing.files.match.merging import Merged, merge
from bot.reading import Role
from core.data import CLASS, SOURCE, Bools, Row, Table
from core.majors.ledger import PupilSchema

_MOST_OF_A_CLASS = 0.7


def only_adds(schema: PupilSchema, fields: Sequence[FileField], old: Table) -> bool:
    """A file with marks in no subject that already counts is about the pupils who are there."""
    slots = {column.slot for column in fitting.shared_columns(schema, fields)}
    return not slots & schema.counted & {column.slot for column in old.schema.columns}


def trusts_names(table: Table, old: Table, answers: Answers) -> bool:
    """A class that has moved up shares only its names with the stored one."""
    said = answers.get(Topic.NAMESAKES)
    if said is None and moved_together(table, old):
        raise Question(Topic.NAMESAKES, options=(SAME, NO))
    return said == SAME


def merged_ledger(
    new: Table[Any],
    stored: Table,
    fields: Sequence[FileField],
    unread: Bools,
    answers: Answers,
    *,
    official: bool,
) -> Merged:
    schema, adds_only = new.schema, only_adds(new.schema, fields, stored)
    old, given = Table.joined(schema, [stored]), len(new)
    slots = [column.slot for column in fitting.shared_columns(schema, fields)] + terms.term_slots(
        schema, fields
    )
    answering_only = adds_only and (slots or any(each.role is Role.INTEREST for each in fields))
    if answering_only:
        found, counts = answering.whose(new, old, answers)
        new, unread = answering.without_the_schools_own(new.take(counts), old, found), unread[counts]
    else:
        moved = trusts_names(new, old, answers)
        found = match(new, old, slots, trust_names=moved or adds_only, applicants=True, moved=moved)
    settle = partial(terms.averaged, slots=slots, answers=answers, official=official)
    merged = merge(
        new, old, found, slots, unread, settle, has_outcomes=False, adds_only=adds_only, official=official
    )
    newest = _latest([term for each in fields for term in each.stored_terms]) >= _latest(schema.term_names)
    return replace(
        merged,
        superseded=given - len(new),
        answers=new if answering_only else None,
        absent=_absent(old, found) if official and newest and not adds_only else (),
    )


def _latest(names: Sequence[str]) -> int:
    return max((int(term.split()[0]) for term in names), default=0)


def _absent(old: Table, found: Matches) -> tuple[Row, ...]:
    """Of the classes that the file has most of. A few corrected rows say nothing of the others."""
    there, classes = np.isin(np.arange(len(old)), found.places), np.array(old[CLASS], dtype=object)
    _, group = np.unique(classes, return_inverse=True)
    covered = (np.bincount(group, there) / np.bincount(group) >= _MOST_OF_A_CLASS)[group]
    return tuple(old.take(covered & ~there & np.array(list(map(bool, old[SOURCE])))).rows())
