"""/tambah_pelanggan, /tambah_siswa and /tambah, and their form of one question at a time."""

import math
import re
from functools import partial

from bot.commands import pasting
from bot.engine.command import Command
from bot.engine.context import Context, answering
from bot.language import help, units
from bot.language import rows as say
from bot.language.numbers import listed
from bot.language.refusal import Refusal
from bot.reading.fields import with_field
from bot.reading.lines import check_filled, typed_columns
from bot.reading.numbers import read_number
from bot.reading.values import BOUNDS
from bot.views.reply import Reply, in_rows
from bot.views.rows import sample_line
from bot.views.text import lines
from core import table
from core.schema import Kind, Schema
from core.table import Row
from storage.forms import Form

_SHOWN = 10


async def add(kind: Kind, context: Context) -> Reply:
    dataset = context.dataset(kind)
    if not typed_columns(dataset.schema):
        raise Refusal(say.no_columns())
    if context.arguments:
        return await pasting.add_lines(context, dataset, context.arguments)
    dataset = await context.stored(dataset)
    return _question(dataset.schema, context.open_form({"answers": {}}, listening=True))


async def resume(kind: Kind, context: Context, form: Form) -> Reply:
    dataset = context.dataset(kind)
    if pasting.awaits_part(form):
        return await pasting.add_part(context, dataset, form)
    schema, answers, text = dataset.schema, form.state["answers"], context.arguments
    due = _due(schema, form)
    if context.incoming.press:
        step, _, choice = text.partition(" ")
        choices = [value for _, value in _choices(schema, due[0])] if due else []
        # A second tap, or a tap on an earlier question, answers nothing.
        if step != str(len(answers)) or choice not in map(str, range(len(choices))):
            return _question(schema, context.continue_form(form, form.state, listening=True))
        text = choices[int(choice)]
    elif not answers and _is_whole_row(text):
        context.close_form(form)
        return await pasting.add_lines(context, dataset, text)
    answers = answers | {str(field): text for field in due[:1]}
    row = Row("", (math.nan,) * schema.width)
    try:
        for field in _asked(schema):
            schema, row = (
                with_field(schema, row, field, answers[str(field)])
                if str(field) in answers
                else (schema, row)
            )
        if len(due) <= 1:
            check_filled(schema, row)
    except Refusal as refusal:
        raise Refusal(lines(refusal.text, say.try_again()), *refusal.offers) from refusal
    if len(due) > 1:
        return _question(schema, context.continue_form(form, {"answers": answers}, listening=True))
    context.close_form(form)
    return await pasting.store(context, dataset, schema, [row], "")


def _is_whole_row(text: str) -> bool:
    numbers = sum(read_number(word) is not None for word in re.split(r"[\s;|]+|,(?![0-9])", text))
    return "\n" in text or numbers > 1 or text.count(",") > 2 or "=" in text[1:]


def _asked(schema: Schema) -> list[int]:
    name = [table.NAME] if schema.kind is not Kind.GENERAL else []
    outcome = [table.OUTCOME] if schema.kind is Kind.CUSTOMERS else []
    return [*name, *(column.slot for column in typed_columns(schema)), *outcome]


def _due(schema: Schema, form: Form) -> list[int]:
    """By field and not by position, because an admin may change the criteria while a form is open."""
    return [field for field in _asked(schema) if str(field) not in form.state["answers"]]


def _choices(schema: Schema, field: int) -> list[tuple[str, str]]:
    """Each button's label, and the text that it stands for. A number is always typed."""
    if field == table.OUTCOME:
        return [
            *((word, word) for word in (schema.outcome.good, schema.outcome.bad)),
            (say.applicant_button(), "-"),
        ]
    levels = schema.at(field).shown_levels if field >= 0 else None
    return [*((level[:30], level) for level in levels[:_SHOWN]), (say.skip_button(), "-")] if levels else []


def _question(schema: Schema, form: Form) -> Reply:
    field, step = (*_due(schema, form), table.NAME)[0], len(form.state["answers"])
    if field == table.NAME:
        text = say.ask_name(sample_line(schema, typed_columns(schema)))
    elif field == table.OUTCOME:
        text = say.ask_outcome(schema.outcome.good, schema.outcome.bad)
    else:
        column = schema.at(field)
        hint = (
            "–".join(map(str, BOUNDS.get(column.unit, ())))
            or units.name(column.unit)
            or listed(column.shown_levels, 4)
        )
        text = say.ask_value(column.name, hint, step + 1, len(_asked(schema)))
    buttons = [
        answering(form, label, f"{step} {index}") for index, (label, _) in enumerate(_choices(schema, field))
    ]
    return Reply(text, in_rows(buttons), brief=True)


COMMANDS = [
    Command(name, alias, about, partial(add, kind), resume=partial(resume, kind), takes_parts=True)
    for name, alias, about, kind in (
        ("tambah_pelanggan", "add_customer", help.add_customer, Kind.CUSTOMERS),
        ("tambah_siswa", "add_pupil", help.add_pupil, Kind.PUPILS),
        ("tambah", "add_row", help.add_row, Kind.GENERAL),
    )
]
