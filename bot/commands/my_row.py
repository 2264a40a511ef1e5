"""/nilai_saya and /hasil_saya: a pupil's own row, and nobody else's."""

import base64
import hmac
import re
from dataclasses import replace

from bot.commands.targets import no_more
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import CLASS_LINK, Context
from bot.language import classroom as say
from bot.language import common, help
from bot.language import rows as rows_say
from bot.language.refusal import Refusal
from bot.reading.fields import assignments, field_named, with_field
from bot.reading.lines import check_filled, read_line, typed_columns
from bot.views.reply import Button, Reply, in_rows
from bot.views.rows import card, sample_line
from bot.views.text import lines, paragraphs
from core import limits, table
from core.schema import Kind, Schema
from core.table import Row, Table
from storage import classes, ownership, rows
from storage.classes import Member, Published
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

_CODE = re.compile(
    r"(?:(?:kode|code) *=? *)?(?P<code>(?P<number>[0-9]{1,9})-[a-z2-7]{8})|(?:kode|code)\b.*", re.IGNORECASE
)


def claim_code(dataset: Dataset, number: int) -> str:
    digest = hmac.digest(dataset.secret.encode(), str(number).encode(), "sha256")
    return f"{number}-{base64.b32encode(digest).decode()[:8]}"


def result_text(schema: Schema, row: Row, published: Published | None) -> str:
    """The teacher's own placement is not shown until it is published."""
    own = card(schema, replace(row, notes=replace(row.notes, placement="")))
    return paragraphs(
        say.your_major(published.major, published.status) if published else say.not_published(), own
    )


async def instructions(context: Context, dataset: Dataset) -> Reply:
    member = await classes.member(context.database, dataset.id, context.author.id)
    if member and (row := await ownership.row_of(context.database, dataset, member)):
        return await _result(context, dataset, row)
    return Reply(
        say.send_code() if await rows.any_imported(context.database, dataset) else _send_marks(dataset.schema)
    )


async def my_marks(context: Context) -> Reply:
    dataset, member = await _class_of(context)
    if code := _CODE.fullmatch(context.arguments):
        return await _claim(context, dataset, member, code)
    old = await ownership.row_of(context.database, dataset, member)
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
    if not context.arguments:
        return context.ask(
            say.only_interest(dataset.schema.majors[0].name) if official else _send_marks(dataset.schema)
        )
    row = _corrected(dataset.schema, old, context.arguments, official=official)
    corrected = [
        each
        for each in dataset.schema.stored
        if old and each.slot in old.notes.by_hand and row.cell(each) != old.cell(each)
    ]
    if corrected:
        raise Refusal(say.set_by_teacher([each.name for each in corrected]))
    if old is None:
        if dataset.row_count >= limits.ROWS:
            raise Refusal(rows_say.dataset_full(limits.ROWS))
        row = replace(
            row,
            name=row.name or context.author.name,
            number=await _number_for(context, dataset, member),
            author=context.author.id,
        )
    edit = Edit(
        Action.EDIT if old else Action.ADD, Table.of(dataset.schema, [row]), ([row.number] if old else [])
    )
    await context.save(dataset, edit, sealed=True)
    classes.save(context.database, context.work, replace(member, number=row.number))
    context.stop_listening()
    return _own_row(dataset, row, say.marks_saved())


async def _number_for(context: Context, dataset: Dataset, member: Member) -> int:
    """Their deleted row's number again, so that it is only ever one row; unless the school has used it."""
    if member.number:
        versions = await rows.versions(context.database, dataset, member.number)
        if all(ownership.typed_by(member, row) for row in versions.values()):
            return member.number
        await ownership.withdraw(context.database, context.work, dataset, member)
    return dataset.next_number


async def my_result(context: Context) -> Reply:
    no_more(context, context.arguments)
    return await instructions(context, (await _class_of(context))[0])


async def _result(context: Context, dataset: Dataset, row: Row) -> Reply:
    context.subject, context.audience = dataset, Rank.PUPIL
    return Reply(
        result_text(
            dataset.schema, row, await classes.published_for(context.database, dataset.id, row.number)
        )
    )


async def _class_of(context: Context) -> tuple[Dataset, Member]:
    if context.in_group:
        link = context.current(Kind.PUPILS).link
        raise Refusal(
            lines(say.not_in_the_group(), context.link(CLASS_LINK + link) if link else say.no_link_yet())
        )
    dataset = context.pinned if context.visiting else None
    member = dataset and await classes.member(context.database, dataset.id, context.author.id)
    if not dataset or not member or dataset.kind is not Kind.PUPILS:
        raise Refusal(say.not_in_a_class(), (common.list_button(), "/kelas"))
    context.subject, context.audience = dataset, Rank.PUPIL
    return dataset, member


def _send_marks(schema: Schema) -> str:
    columns = typed_columns(schema)
    return say.send_marks([column.name for column in columns], sample_line(schema, columns, named=False))


def _corrected(schema: Schema, old: Row | None, text: str, *, official: bool) -> Row:
    before, named = assignments(
        text,
        lambda name: field_named(schema, name),
        ["nama", *(each.name for each in schema.stored), "minat"],
    )
    if official and (before or set(named) != {table.INTEREST}):
        raise Refusal(say.only_interest(schema.majors[0].name))
    if any(field < 0 and field not in (table.NAME, table.INTEREST) for field in named):
        raise Refusal(say.own_fields_only())
    if old is None or before:
        try:
            _, row = read_line(schema, text, needs_name=False)
        except Refusal as refusal:
            raise Refusal(lines(refusal.text, _send_marks(schema))) from refusal
        if old is None:
            return row
        old = replace(old, name=row.name or old.name)
        for column in typed_columns(schema):
            old = old.with_value(column.slot, row.value(column))
        named = {field: value for field, value in named.items() if field < 0}
    for field, value in named.items():
        _, old = with_field(schema, old, field, value)
    check_filled(schema, old)
    by_hand = tuple(sorted({*old.notes.by_hand, *({table.INTEREST} & set(named))}))
    return replace(old, notes=replace(old.notes, by_hand=by_hand))


async def _claim(context: Context, dataset: Dataset, member: Member, code: re.Match[str]) -> Reply:
    number = int(code["number"] or 0)
    right = hmac.compare_digest((code["code"] or "").upper().encode(), claim_code(dataset, number).encode())
    claiming = replace(member, number=number, claimed=True)
    database, moving = context.database, member.number != number
    row = await ownership.row_of(database, dataset, claiming) if right else None
    taken = any(
        each.claimed and each != member for each in await classes.of_row(database, dataset.id, number)
    )
    if (
        row is None
        or taken
        or (moving and member.claimed and await ownership.row_of(database, dataset, member))
    ):
        raise Refusal(say.wrong_code())
    # One row a person: what they gave to another gives way.
    gone = moving and (await ownership.withdraw(database, context.work, dataset, member)).removed
    await context.save(
        dataset, Edit(Action.MANAGE), sealed=True, closed=True, row_count=dataset.row_count - gone
    )
    classes.save(context.database, context.work, claiming)
    return _own_row(dataset, row, say.claimed())


def _own_row(dataset: Dataset, row: Row, note: str) -> Reply:
    interests = [
        Button(say.interest_button(major.name), f"/nilai_saya minat={major.name}")
        for major in dataset.schema.majors
    ]
    text = paragraphs(note, card(dataset.schema, replace(row, notes=replace(row.notes, placement=""))))
    return Reply(
        text,
        [
            *in_rows(interests if not row.notes.interest else []),
            [Button(say.my_result_button(), "/hasil_saya")],
        ],
    )


COMMANDS = [
    Command("nilai_saya", "my_marks", help.my_marks, my_marks, Rank.PUPIL),
    Command("hasil_saya", "my_result", help.my_result, my_result, Rank.PUPIL),
]
