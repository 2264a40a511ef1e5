"""/nilai_saya and /hasil_saya: a pupil's own row, and nobody else's."""

import base64
import hmac
import re
from dataclasses import replace
from typing import Any

from bot.classroom import choosing
from bot.classroom import class_words as say
from bot.classroom.published import result_text
from bot.datasets import dataset_words, row_words
from bot.datasets.fields import NAME_FIELD, Field, set_by_hand
from bot.datasets.kinds import about
from bot.datasets.lookup import place_named, with_text
from bot.datasets.row_view import card, sample_line
from bot.datasets.typed.lines import check_filled, read_line
from bot.engine import CLASS_LINK, Context, Rank
from bot.engine.calls import ManageClass
from bot.reading import Call
from bot.reading.assignments import assignments
from bot.ui import Button, Refusal, Reply, in_rows, lines, paragraphs
from core.data import AUTHOR, BY_HAND, NAME, Kind, Row, Schema, Table, limits
from core.majors.ledger import PupilSchema
from storage import classes, ownership, rows
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action
from storage.ownership import Joined, Withdrawal
from storage.results import PUBLISHED

_CODE = re.compile(
    r"(?:(?:kode|code) *=? *)?(?P<code>(?P<number>[0-9]{1,9})-[a-z2-7]{8})|(?:kode|code)\b.*", re.IGNORECASE
)


class MyMarks(Call, name="nilai_saya", alias="my_marks"):
    text: str = ""


class MyResult(Call, name="hasil_saya", alias="my_result"): ...


def claim_code(dataset: Dataset, number: int) -> str:
    digest = hmac.digest(dataset.secret.encode(), str(number).encode(), "sha256")
    return f"{number}-{base64.b32encode(digest).decode()[:8]}"


async def instructions(context: Context, dataset: Dataset[Any]) -> Reply:
    joined = await context.joined(dataset)
    if joined and (row := await ownership.row_of(context.database, joined)):
        context.subject, context.audience = dataset, Rank.PUPIL
        published = await ownership.result_of(context.database, joined, PUBLISHED)
        choose = (
            [Button(say.choose_button(), MyMarks())]
            if dataset.schema.offer and dataset.accepting and not published
            else []
        )
        return Reply(result_text(dataset.schema, row, published), [choose])
    return Reply(
        say.send_code() if await rows.any_imported(context.database, dataset) else _send_marks(dataset.schema)
    )


async def my_marks(context: Context, call: MyMarks) -> Reply:
    joined = await _class_of(context)
    dataset, member = joined.dataset, joined.member
    if code := _CODE.fullmatch(call.text):
        return await _claim(context, joined, code)
    old = await ownership.row_of(context.database, joined)
    if not dataset.accepting:
        raise Refusal(say.submissions_closed())
    if old is None and (member.link is None or member.link != dataset.link):
        raise Refusal(say.dead_link())
    official = (
        not ownership.typed_by(member, old)
        if old
        else member.claimed or await rows.any_imported(context.database, dataset)
    )
    if official and old is None:
        raise Refusal(say.send_code())
    if not call.text and old and dataset.schema.offer:
        return _own_row(dataset, old, "")
    if not call.text:
        return context.ask(
            say.only_interest(dataset.schema.majors[0].name) if official else _send_marks(dataset.schema)
        )
    text = choosing.as_typed(dataset.schema, old, call.text)
    row = _corrected(dataset.schema, old, text, official=official)
    corrected = [
        each
        for each in dataset.schema.stored
        if old and each.slot in old[BY_HAND] and row.cell(each) != old.cell(each)
    ]
    if corrected:
        raise Refusal(say.set_by_teacher([each.name for each in corrected]))
    if old is None:
        if dataset.row_count >= limits.ROWS:
            raise Refusal(row_words.dataset_full(limits.ROWS))
        row = row.with_fact(NAME, row.name or context.author.name).with_fact(AUTHOR, context.author.id)
        row = replace(row, number=await _number_for(context, joined))
    edit = Edit(
        Action.EDIT if old else Action.ADD, Table.of(dataset.schema, [row]), [row.number] if old else []
    )
    await context.save(dataset, edit, sealed=True)
    classes.save(context.database, context.work, replace(member, number=row.number))
    context.stop_listening()
    return replace(_own_row(dataset, row, say.marks_saved()), replaces=text != call.text)


async def _number_for(context: Context, joined: Joined) -> int:
    """Their deleted row's number again, so that it is only ever one row; unless the school has used it."""
    if number := joined.member.number:
        if await ownership.typed_alone(context.database, joined):
            return number
        await withdraw(context, joined)
    return joined.dataset.next_number


async def my_result(context: Context, _call: MyResult) -> Reply:
    return await instructions(context, (await _class_of(context)).dataset)


async def _class_of(context: Context) -> Joined:
    if context.in_group:
        link = context.current(Kind.PUPILS).link
        raise Refusal(
            lines(say.not_in_the_group(), context.link(CLASS_LINK + link) if link else say.no_link_yet())
        )
    dataset = context.pinned if context.visiting else None
    joined = dataset and await context.joined(dataset)
    if not joined or joined.dataset.kind is not Kind.PUPILS:
        raise Refusal(say.not_in_a_class(), Button(dataset_words.list_button(), ManageClass()))
    context.subject, context.audience = dataset, Rank.PUPIL
    return joined


def _send_marks(schema: Schema) -> str:
    return say.send_marks([column.name for column in schema.typed], sample_line(schema, named=False))


def _corrected(schema: PupilSchema, old: Row | None, text: str, *, official: bool) -> Row:
    wishes = _wishes(schema)
    before, named = assignments(
        text,
        lambda name: place_named(schema, name),
        ["nama", *(each.name for each in schema.stored), *(each.name for each in wishes)],
    )
    if official and (before or not named or not set(named) <= set(wishes)):
        raise Refusal(say.only_interest(schema.majors[0].name))
    if any(isinstance(field, Field) and field not in (NAME_FIELD, *wishes) for field in named):
        raise Refusal(say.own_fields_only())
    if old is None or before:
        try:
            _, row = read_line(schema, text, needs_name=False)
        except Refusal as refusal:
            raise Refusal(lines(refusal.text, _send_marks(schema))) from refusal
        # A line of headings can name fields too.
        given = [each for each in about(schema).all_fields if row[each.fact] != each.fact.blank]
        if not set(given) <= {NAME_FIELD, *wishes}:
            raise Refusal(say.own_fields_only())
        if old is None:
            return set_by_hand(row, set(given) & set(wishes))
        for each in given:
            old = old.with_fact(each.fact, row[each.fact])
        old = set_by_hand(old, set(given) & set(wishes))
        for column in schema.typed:
            old = old.with_value(column.slot, row.value(column))
        named = {field: value for field, value in named.items() if isinstance(field, Field)}
    for field, value in named.items():
        _, old = with_text(schema, old, field, value)
    check_filled(schema, old)
    return set_by_hand(old, [each for each in wishes if each in named])


def _wishes(schema: Schema) -> list[Field[Any]]:
    """The fields that are a pupil's to set, even in the school's row."""
    return [each for each in about(schema).fields if each.who is Rank.PUPIL]


async def withdraw(context: Context, joined: Joined) -> Withdrawal:
    wishes = [each.fact for each in _wishes(joined.dataset.schema)]
    return await ownership.withdraw(context.database, context.work, joined, wishes)


async def _claim(context: Context, joined: Joined, code: re.Match[str]) -> Reply:
    dataset, member, number = joined.dataset, joined.member, int(code["number"] or 0)
    right = hmac.compare_digest((code["code"] or "").upper().encode(), claim_code(dataset, number).encode())
    claiming = replace(member, number=number, claimed=True)
    database, moving = context.database, member.number != number
    row = await ownership.row_of(database, replace(joined, member=claiming)) if right else None
    taken = any(
        each.claimed and each != member for each in await classes.of_row(database, dataset.id, number)
    )
    if row is None or taken or (moving and member.claimed and await ownership.row_of(database, joined)):
        raise Refusal(say.wrong_code())
    # One row a person: what they gave to another gives way.
    gone = moving and (await withdraw(context, joined)).removed
    await context.save(
        dataset, Edit(Action.MANAGE), sealed=True, closed=True, row_count=dataset.row_count - gone
    )
    classes.save(context.database, context.work, claiming)
    return _own_row(dataset, row, say.claimed())


def _own_row(dataset: Dataset[PupilSchema], row: Row, note: str) -> Reply:
    question, taps = choosing.taps(dataset.schema, row)
    buttons = [Button(label, MyMarks(text)) for label, text in taps]
    text = paragraphs(note, card(dataset.schema, row, for_pupil=True), question)
    return Reply(text, [*in_rows(buttons), [Button(say.my_result_button(), MyResult())]])
