"""/tambah_pelanggan, /tambah_siswa and /tambah, and their form of one question at a time."""

import math
import re
from dataclasses import replace

from bot.datasets import row_words as say
from bot.datasets.calls import AddRows
from bot.datasets.fields import NAME_FIELD, Field, Place, stored_as
from bot.datasets.kinds import about
from bot.datasets.lookup import with_text
from bot.datasets.row_view import sample_line, sample_number
from bot.datasets.typed import pasting
from bot.datasets.typed.lines import check_filled
from bot.engine import Context, Step, answering
from bot.reading import read_number
from bot.reading.values import BOUNDS
from bot.ui import Refusal, Reply, in_rows, lines, unit_words
from core.data import Kind, Row, Schema
from storage.forms import Form

_SHOWN = 10


async def add(kind: Kind, context: Context, call: AddRows) -> Reply:
    dataset = context.dataset(kind)
    context.require_changeable(dataset)
    if not dataset.schema.typed:
        raise Refusal(say.no_columns())
    if call.text:
        return await pasting.add_lines(context, dataset, call.text)
    dataset, step = await context.stored(dataset), Questions({}, values_only=context.is_officer)
    return step.question(dataset.schema, context.open_form(step, listening=True))


class Questions(Step, tag="questions"):
    # By slot or fact and not by position, because an admin may change the criteria while a form is open.
    answers: dict[str, str]
    values_only: bool = False

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        dataset = pasting.dataset_of(context)
        schema, due = dataset.schema, self._due(dataset.schema)
        if context.incoming.press:
            step, _, choice = answer.partition(" ")
            choices = [text for _, text in self._asking(schema)[1]]
            # A second tap, or a tap on an earlier question, answers nothing.
            if step != str(len(self.answers)) or choice not in map(str, range(len(choices))):
                return self.question(schema, context.continue_form(form, self, listening=True))
            answer = choices[int(choice)]
        elif answer.endswith("?") and len(answer) > 1:
            return self.question(schema, context.continue_form(form, self, listening=True))
        elif not self.answers and _is_whole_row(answer):
            context.close_form(form)
            return await pasting.add_lines(context, dataset, answer)
        further = replace(self, answers=self.answers | {str(stored_as(place)): answer for place in due[:1]})
        row = Row((math.nan,) * schema.width)
        try:
            for place in self._asked(schema):
                if (text := further.answers.get(str(stored_as(place)))) is not None:
                    schema, row = with_text(schema, row, place, text)
            if len(due) <= 1:
                check_filled(schema, row)
        except Refusal as refusal:
            raise Refusal(lines(refusal.text, say.try_again()), *refusal.offers) from refusal
        if len(due) > 1:
            return further.question(schema, context.continue_form(form, further, listening=True))
        context.close_form(form)
        return await pasting.store(context, dataset, schema, [row], "")

    def question(self, schema: Schema, form: Form) -> Reply:
        text, choices = self._asking(schema)
        buttons = [
            answering(form, label, f"{len(self.answers)} {at}") for at, (label, _) in enumerate(choices)
        ]
        return Reply(text, in_rows(buttons), brief=True)

    def _asked(self, schema: Schema) -> list[Place]:
        described = about(schema)
        name: list[Place] = [NAME_FIELD] if described.of_people else []
        last = [described.trailing] if described.trailing and not self.values_only else []
        return [*name, *(column.slot for column in schema.typed), *last]

    def _due(self, schema: Schema) -> list[Place]:
        return [place for place in self._asked(schema) if str(stored_as(place)) not in self.answers]

    def _asking(self, schema: Schema) -> tuple[str, list[tuple[str, str]]]:
        """The words, and each button's label with the text that it stands for. A number is always typed."""
        place = next(iter(self._due(schema)), NAME_FIELD)
        if isinstance(place, Field):
            return (
                (say.ask_name(sample_line(schema, with_last=not self.values_only)), [])
                if place is NAME_FIELD
                else place.question(schema)
            )
        column = schema.at(place)
        levels = column.shown_levels
        sample = sample_number(column, 0)
        bounds = "–".join(map(str, BOUNDS.get(column.unit, ())))
        choices = (
            [*((level[:30], level) for level in levels[:_SHOWN]), (say.skip_button(), "-")] if levels else []
        )
        wants = (
            say.wants_a_number(bounds, unit_words.name(column.unit), sample)
            if column.numeric
            else say.wants_a_word(levels)
        )
        return say.ask_value(column.name, wants, len(self.answers) + 1, len(self._asked(schema))), choices


def _is_whole_row(text: str) -> bool:
    numbers = sum(read_number(word) is not None for word in re.split(r"[\s;|]+|,(?![0-9])", text))
    return "\n" in text or numbers > 1 or text.count(",") > 2 or "=" in text[1:]
