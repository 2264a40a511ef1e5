"""A file's wishes: for majors, for the school's own programmes, or for electives."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.column import Cells
from bot.majors.pupil_fields import ELECTIVES_FIELD, items_of, major_named, name_and_gloss, read_interest
from bot.majors.subjects import elective_key, subject_of, subjects_for
from bot.reading import ASKS_A_MAJOR, RESERVE, Role, heading_key, key, tidy
from bot.ui import Refusal, listed
from core.data import Fact, limits
from core.majors.ledger import ELECTIVES, INTEREST, RESERVES, STREAMS, Major, PupilSchema


def _columns(fields: Sequence[FileField]) -> list[Cells]:
    return [each.cells[0] for each in fields if each.role is Role.INTEREST]


def _named(columns: Sequence[Cells]) -> Counter[str]:
    """How often each thing is asked for, in its commonest spelling."""
    counts: Counter[str] = Counter()
    for cells in columns:
        for word, count in zip(cells.words, cells.counts.tolist(), strict=True):
            counts.update(dict.fromkeys(items_of(word), count))
    return counts


def _of_majors(schema: PupilSchema, fields: Sequence[FileField]) -> list[Cells]:
    """The wishes that are not for subjects. "IPA" is a subject too, but not where a major has that name."""
    columns, offered = _columns(fields), {elective_key(each.name) for each in schema.offer}
    said = [
        each
        for each in columns
        if ASKS_A_MAJOR.search(heading_key(each.label))
        and each.share(lambda word: len(items_of(word)) > 1 and not _is_known(schema, word)) < 0.5
    ]
    counts = _named([each for each in columns if each not in said])
    subjects = (
        count
        for name, count in counts.items()
        if not major_named(schema, name) and (subject_of(elective_key(name)) or elective_key(name) in offered)
    )
    exported = any(key(each.label) == key(ELECTIVES_FIELD.heading) for each in columns)
    if exported:
        return [each for each in columns if key(each.label) == "minat"]
    return said if 2 * sum(subjects) > counts.total() else columns


def with_programmes(schema: PupilSchema, fields: Sequence[FileField], answers: Answers) -> PupilSchema:
    """Wishes that name no major may name those that the school really has."""
    counts = _named(_of_majors(schema, fields))
    unknown = {
        key(name_and_gloss(name)[0]): name
        for name, _ in reversed(counts.most_common())
        if not _is_known(schema, name)
    }
    mostly = 2 * sum(count for name, count in counts.items() if not _is_known(schema, name)) > counts.total()
    glosses = {
        re.sub(r"[,;>|/\[\]+]", " ", name)[: limits.NAME_LENGTH]: gloss
        for name, gloss in sorted(map(name_and_gloss, unknown.values()))
        if name
    }
    if not mostly or not 1 < len(glosses) <= limits.MAJORS - len(STREAMS):
        return schema
    if answers.need(Question(Topic.PROGRAMMES, options=(YES, NO), example=listed(list(glosses)))) == NO:
        return schema
    wished = {major_named(schema, name) for name in counts}
    kept = [each for each in schema.majors if each.name not in STREAMS or each in wished]
    slots = {each.name: each.slot for each in schema.columns if subject_of(each.name)} or {
        each.name: each.slot for each in schema.columns
    }
    added = [
        Major(tidy(name), tuple(slots[each] for each in subjects_for(name, items_of(gloss), list(slots))))
        for name, gloss in glosses.items()
    ]
    return replace(schema, majors=(*kept, *added)[: limits.MAJORS])


def _is_known(schema: PupilSchema, name: str) -> bool:
    try:
        return bool(read_interest(schema, name))
    except Refusal:
        return False


def wishes_in(
    schema: PupilSchema, fields: Sequence[FileField], unknown: list[str]
) -> dict[Fact[Any], Sequence[Any]]:
    """Words that name nothing are added to `unknown`."""
    columns = _columns(fields)
    majors, own = (
        _of_majors(schema, fields),
        any(key(each.label) == key(ELECTIVES_FIELD.heading) for each in columns),
    )
    electives = [cells for cells in columns if cells not in majors]
    # A subject that Timbang does not know is one if several pupils ask for it.
    spellings = {
        elective_key(name): name
        for name, count in reversed(_named(electives).most_common())
        if count > 1 or own or subject_of(elective_key(name))
    }
    spellings |= {elective_key(each.name): each.name for each in schema.offer}

    def read(word: str, cells: Cells) -> tuple[str, ...]:
        if cells in majors:
            known = _is_known(schema, word)
            unknown.extend([word] if items_of(word) and not known else [])
            return read_interest(schema, word) if known else ()
        unknown.extend(each for each in items_of(word) if elective_key(each) not in spellings)
        return tuple(
            filter(
                None, (spellings.get(elective_key(each), "")[: limits.NAME_LENGTH] for each in items_of(word))
            )
        )

    def joined(chosen: Sequence[Cells]) -> list[tuple[str, ...]]:
        each = [
            list(map([read(word, cells) for word in cells.words].__getitem__, cells.codes.tolist()))
            for cells in chosen
        ]
        return [tuple(dict.fromkeys(sum(row, ()))) for row in zip(*each, strict=True)]

    reserves = [cells for cells in electives if RESERVE.search(heading_key(cells.label))]
    kinds = {
        INTEREST: majors,
        ELECTIVES: [cells for cells in electives if cells not in reserves],
        RESERVES: reserves,
    }
    return {fact: joined(chosen) for fact, chosen in kinds.items() if chosen}
