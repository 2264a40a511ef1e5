"""Typed rows into a dataset, from one message or from the parts that a long one was cut into."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.datasets import row_words as say
from bot.datasets.calls import undo_button
from bot.datasets.kinds import DESCRIBED, about
from bot.datasets.row_view import listing, sample_line
from bot.datasets.targets import next_steps
from bot.datasets.typed.paste import Paste
from bot.engine import Context, Step, answering
from bot.engine.calls import Understand
from bot.engine.incoming import LIKELY_CUT, MAYBE_CUT, MESSAGE_LIMIT, PART_SECONDS
from bot.ui import Refusal, Reply, common_words, lines, listed, paragraphs, title
from core.data import AUTHOR, Row, Schema, Table, limits
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_SHOWN = 10
_WAITS_SECONDS = 600
# A message this near the limit may have been cut at a space, before its last value.
_LONGEST_VALUE = 20


class NextPart(Step, tag="next_part"):
    """How far a long paste has come."""

    line: int = 1
    header: str = ""
    # The last line, while it may have been cut.
    held: str = ""
    # When the last part was sent, and whether it filled a message.
    sent: int = 0
    full: bool = False

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        """The message after a long one, or the button that says that there is none."""
        dataset, incoming = dataset_of(context), context.incoming
        context.close_form(form)
        if incoming.press:
            return await _add(context, dataset, [self.held], replace(self, held=""))
        late = incoming.sent - self.sent
        if late > _WAITS_SECONDS and not incoming.is_reply:
            return Reply("", then=[Understand(answer)])
        # Someone who sends the rest by hand was told that the last line is not saved, and sends it whole.
        by_hand = incoming.is_reply or late > PART_SECONDS or answer.startswith(self.held + "\n")
        return await _add(context, dataset, answer.split("\n"), replace(self, held="") if by_hand else self)


def dataset_of(context: Context) -> Revealed:
    """The one that the running command adds to."""
    return context.dataset(next(kind for kind, each in DESCRIBED.items() if each.add.name == context.command))


async def add_lines(context: Context, dataset: Revealed, text: str) -> Reply:
    return await _add(context, dataset, text.split("\n"), NextPart())


async def _add(context: Context, dataset: Revealed, typed: list[str], before: NextPart) -> Reply:
    schema, length = dataset.schema, context.incoming.length
    # A later part has lost the space or line end that it began with.
    is_full = length >= MESSAGE_LIMIT - bool(before.sent)
    if not dataset.row_count:
        schema = about(schema).before_first_rows(schema, typed)

    def read(blank_slots: set[int]) -> tuple[Paste, NextPart]:
        paste, todo = Paste(schema, blank_slots), list(typed)
        paste.take(before.line, before.header)
        if before.held and todo != [before.held]:
            todo[:1] = paste.rejoined(before.held, todo[0], mid_word=before.full)
        for number, line in enumerate(todo[:-1], start=before.line):
            paste.take(number, line)
        last = before.line + len(todo) - 1
        held = todo[-1] if _may_be_cut(paste, todo[-1], length) else ""
        paste.take(last, "" if held else todo[-1])
        return paste, NextPart(last + (not held), paste.heading_line, held, context.incoming.sent, is_full)

    # One line is not worth a thread.
    paste, state = (
        read(set())
        if len(context.arguments) < 200
        else await context.services.compute(1, lambda: read(set()))
    )
    if paste.offers:
        blank = np.flatnonzero(
            np.isnan((await context.table(context.whole(dataset))).values).all(axis=0)
        ).tolist()
        paste, state = await context.services.compute(1, lambda: read(set(blank)))
    sample = common_words.example(
        str(about(schema).add(sample_line(schema, with_last=not context.is_officer)))
    )
    trouble = lines(say.not_saved(paste.unsaved), *paste.problems, sample) if paste.problems else ""
    if not paste.rows and (length <= MAYBE_CUT or not dataset.revision):
        raise Refusal(
            trouble or (say.cut_line(state.line, state.held) if state.held else sample), *paste.offers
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
    form = context.open_form(state, listening=True)
    last = replace(paste.rows[-1], number=dataset.next_number + len(paste.rows) - 1) if paste.rows else None
    more = lines(
        say.cut_line(state.line, state.held) if state.held else "",
        say.rest_may_be_missing(title(last) if last else "") if context.in_group else "",
    )
    whole = [[answering(form, say.whole_line_button(), "")]] if state.held else []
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
    for each in about(schema).fields:
        if any(row[each.fact] for row in rows):
            context.require(each.who)
    rows = [
        replace(row.with_fact(AUTHOR, context.author.id), number=dataset.next_number + at)
        for at, row in enumerate(rows)
    ]
    rows = await about(schema).added(context, dataset, rows)
    saved = await context.save(dataset, Edit(Action.ADD, Table.of(schema, rows)), schema=schema)
    if context.in_group:
        return Reply(lines(say.saved_briefly(listed(list(map(title, rows)), 5)), trouble), brief=True)
    more = common_words.and_more(len(rows), _SHOWN)
    text = lines(
        say.saved(schema.kind, len(rows), saved.name, saved.row_count), listing(schema, rows[:_SHOWN]), more
    )
    steps = next_steps(schema.kind)
    if len(rows) == 1 and (own := about(schema).button_for_new(rows[0])):
        steps[0] = own
    again = about(schema).add_button()
    undo = undo_button(saved.revision)
    return Reply(
        paragraphs(text, trouble, say.in_the_example() if saved.example else ""),
        [steps, [again, undo]],
    )
