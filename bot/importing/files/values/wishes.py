"""A file's wishes: for majors, for the school's own programmes, or for electives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.fields import FileField
from bot.importing.files.column import Cells
from bot.majors.pupil_fields import ELECTIVES_FIELD, items_of, major_named, read_interest
from bot.majors.subjects import elective_key, subject_of, subjects_for
from bot.reading import RESERVE, Role, heading_key, key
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


def _are_electives(schema: PupilSchema, columns: Sequence[Cells]) -> bool:
    """ "IPA" and "Bahasa" are subjects too, but not where majors have those names."""
    counts, offered = _named(columns), {elective_key(each.name) for each in schema.offer}
    subjects = (
        count
        for name, count in counts.items()
        if not major_named(schema, name) and (subject_of(name) or elective_key(name) in offered)
    )
    return 2 * sum(subjects) > counts.total()


def with_programmes(schema: PupilSchema, fields: Sequence[FileField], answers: Answers) -> PupilSchema:
    """Where most wishes name no major, they may name those that the school really has."""
    columns = _columns(fields)
    counts = _named(columns)
    unknown = {key(name): name for name, _ in reversed(counts.most_common()) if not _is_known(schema, name)}
    mostly = 2 * sum(count for name, count in counts.items() if key(name) in unknown) > counts.total()
    names = sorted(name[: limits.NAME_LENGTH] for name in unknown.values())
    if not mostly or not 1 < len(names) <= limits.MAJORS - len(STREAMS) or _are_electives(schema, columns):
        return schema
    if answers.need(Question(Topic.PROGRAMMES, options=(YES, NO), example=listed(names))) == NO:
        return schema
    wished = {major_named(schema, name) for name in counts}
    kept = [each for each in schema.majors if each.name not in STREAMS or each in wished]
    slots = {each.name: each.slot for each in schema.columns if subject_of(each.name)} or {
        each.name: each.slot for each in schema.columns
    }
    added = [Major(name, tuple(slots[each] for each in subjects_for(name, list(slots)))) for name in names]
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
    # An export has a column for each kind of wish.
    own = [cells for cells in columns if key(cells.label) == key(ELECTIVES_FIELD.heading)]
    majors = (
        [cells for cells in columns if key(cells.label) == "minat"]
        if own
        else []
        if _are_electives(schema, columns)
        else columns
    )
    electives = [cells for cells in columns if cells not in majors]
    # A subject that Timbang does not know is one if several pupils ask for it.
    spellings = {
        elective_key(name): name
        for name, count in reversed(_named(electives).most_common())
        if count > 1 or own or subject_of(name)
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
