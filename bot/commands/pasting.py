"""Typed rows into a dataset, from one message or from the parts that a long one was cut into."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from bot.commands.targets import COMMANDS_OF, next_steps, undo_button
from bot.engine.access import Rank
from bot.engine.context import Context, answering
from bot.engine.incoming import LIKELY_CUT, MAYBE_CUT, MESSAGE_LIMIT, PART_SECONDS
from bot.language import access, common
from bot.language import rows as say
from bot.language.numbers import listed
from bot.language.refusal import Refusal
from bot.reading.lines import typed_columns
from bot.reading.paste import Paste, with_outcome_words
from bot.views.reply import Button, Reply
from bot.views.rows import listing, sample_line
from bot.views.text import lines, paragraphs, title
from core import limits
from core.schema import Kind, Schema
from core.table import Row, Table
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_SHOWN = 10
_WAITS_SECONDS = 600
# A message this near the limit may have been cut at a space, before its last value.
_LONGEST_VALUE = 20


async def add_lines(context: Context, dataset: Dataset, text: str) -> Reply:
    return await _add(context, dataset, text.split("\n"), {"line": 1, "header": "", "held": ""})


def awaits_part(form: Form) -> bool:
    return "held" in form.state


async def add_part(context: Context, dataset: Dataset, form: Form) -> Reply:
    """The message after a long one, or the button that says that there is none."""
    context.close_form(form)
    incoming, state = context.incoming, form.state
    if incoming.press:
        return await _add(context, dataset, [state["held"]], state | {"held": ""})
    late = incoming.sent - state["sent"]
    if late > _WAITS_SECONDS and not incoming.is_reply:
        return Reply(access.not_a_command(), brief=True)
    # Someone who sends the rest by hand was told that the last line is not saved, and sends it whole.
    by_hand = incoming.is_reply or late > PART_SECONDS or context.arguments.startswith(state["held"] + "\n")
    return await _add(
        context, dataset, context.arguments.split("\n"), state | ({"held": ""} if by_hand else {})
    )


async def _add(context: Context, dataset: Dataset, typed: list[str], before: dict[str, Any]) -> Reply:
    schema, length = dataset.schema, context.incoming.length
    # A later part has lost the space or line end that it began with.
    is_full = length >= MESSAGE_LIMIT - ("sent" in before)
    if not dataset.row_count and schema.kind is Kind.CUSTOMERS:
        schema = with_outcome_words(schema, typed)

    def read(blank_slots: set[int]) -> tuple[Paste, dict[str, Any]]:
        paste, todo = Paste(schema, blank_slots), list(typed)
        paste.take(before["line"], before["header"])
        if before["held"] and todo != [before["held"]]:
            todo[:1] = paste.rejoined(before["held"], todo[0], mid_word=before["full"])
        for number, line in enumerate(todo[:-1], start=before["line"]):
            paste.take(number, line)
        last = before["line"] + len(todo) - 1
        held = todo[-1] if _may_be_cut(paste, todo[-1], length) else ""
        paste.take(last, "" if held else todo[-1])
        return paste, {"line": last + (not held), "header": paste.heading_line, "held": held}

    # One line is not worth a thread.
    paste, state = (
        read(set())
        if len(context.arguments) < 200
        else await context.services.compute(1, lambda: read(set()))
    )
    if paste.offers:
        blank = np.flatnonzero(np.isnan((await context.table(dataset)).values).all(axis=0)).tolist()
        paste, state = await context.services.compute(1, lambda: read(set(blank)))
    sample = common.example(f"{COMMANDS_OF[schema.kind].add} {sample_line(schema, typed_columns(schema))}")
    trouble = lines(say.not_saved(paste.unsaved), *paste.problems, sample) if paste.problems else ""
    if not paste.rows and (length <= MAYBE_CUT or not dataset.revision):
        raise Refusal(
            trouble or (say.cut_line(state["line"], state["held"]) if state["held"] else sample),
            *paste.offers,
        )
    skipped = say.skipped_headings(paste.header.skipped) if paste.header and paste.header.skipped else ""
    notes = lines(skipped, trouble)
    reply = (
        await store(context, dataset, paste.schema, paste.rows, notes)
        if paste.rows
        else Reply(notes, brief=True)
    )
    if length <= MAYBE_CUT:
        return reply
    form = context.open_form(state | {"sent": context.incoming.sent, "full": is_full}, listening=True)
    last = replace(paste.rows[-1], number=dataset.next_number + len(paste.rows) - 1) if paste.rows else None
    more = lines(
        say.cut_line(state["line"], state["held"]) if state["held"] else "",
        say.rest_may_be_missing(title(last) if last else "") if context.in_group else "",
    )
    whole = [[answering(form, say.whole_line_button(), "")]] if state["held"] else []
    return replace(reply, text=paragraphs(reply.text, more), buttons=[*whole, *reply.buttons])


def _may_be_cut(paste: Paste, line: str, length: int) -> bool:
    """Whether a message's last line must wait for the next message. A mark of 6 may be half of 65."""
    if length > MESSAGE_LIMIT - _LONGEST_VALUE:
        return True
    return length > LIKELY_CUT and (line.endswith(".") or paste.row_of(line) is None)


async def store(
    context: Context, dataset: Dataset, schema: Schema, rows: Sequence[Row], trouble: str
) -> Reply:
    if dataset.row_count + len(rows) > limits.ROWS:
        raise Refusal(say.dataset_full(limits.ROWS))
    if any(row.notes.placement for row in rows):
        context.require(Rank.ADMIN)
    rows = [
        replace(row, number=dataset.next_number + at, author=context.author.id) for at, row in enumerate(rows)
    ]
    saved = await context.save(dataset, Edit(Action.ADD, Table.of(schema, rows)), schema=schema)
    if context.in_group:
        return Reply(lines(say.saved_briefly(listed(list(map(title, rows)), 5)), trouble), brief=True)
    more = common.and_more(len(rows) - _SHOWN) if len(rows) > _SHOWN else ""
    text = lines(
        say.saved(schema.kind, len(rows), saved.name, saved.row_count), listing(schema, rows[:_SHOWN]), more
    )
    again = Button(common.add_button(schema.kind), COMMANDS_OF[schema.kind].add)
    undo = undo_button(saved.revision)
    return Reply(
        paragraphs(text, trouble, (say.in_the_example() if saved.example else "")),
        [next_steps(schema.kind), [again, undo]],
    )
