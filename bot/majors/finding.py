"""/jurusan."""

import re
from dataclasses import replace
from functools import partial

from bot.datasets import targets
from bot.datasets.calls import EditRow, Export, Lock, RunMethod, SetCriteria, excel_button, steps_button
from bot.datasets.results import Result
from bot.datasets.targets import find_row, with_rows
from bot.datasets.typed.lines import read_line
from bot.engine import Context
from bot.majors import charts, electives, placements
from bot.majors import major_words as say
from bot.majors.calls import FindMajors, FormClasses, SetQuotas, letters_button, newcomers_button
from bot.majors.exports import MAJORS
from bot.majors.placement_view import MOST_NAMED, electives_text, major_name, method_notes, placement_text
from bot.majors.pupil_fields import PLACEMENT_FIELD
from bot.majors.reasons import Reasons
from bot.majors.runs import another_run
from bot.reading import NEW_SEED, Options, View, read_number
from bot.ui import Button, Refusal, Reply, common_words, in_rows, lines, paragraphs, title
from core.data import Floats, Kind, Row, Table
from core.majors import grouping, marks
from core.majors.grouping import NO_MAJOR
from core.majors.ledger import Pupils, PupilSchema, Scale
from core.majors.meanshift import textbook_bandwidth
from core.majors.placing import Placed
from storage.datasets import Dataset

_MOST_IN_A_WORKBOOK = 5000


async def find_majors(context: Context, call: FindMajors) -> Reply:
    dataset, options = context.dataset(Kind.PUPILS), call.options
    if typed := _typed_marks(dataset.schema, options):
        table = await context.table(dataset)
        return await context.compute(dataset, lambda: _unstored(table, typed, options))
    with_rows(dataset)
    row = await find_row(context, dataset, options.rest, call.about) if options.rest else None
    if options.pilihan:
        table = await context.table(dataset)
        return await context.compute(dataset, lambda: _electives(dataset, table, options, row))
    placed, options = await another_run(
        context, dataset, options, partial(placements.placed, context, dataset)
    )
    if options.view is View.CURVE:
        return await bandwidth_curve(context, dataset, grouping.with_gaps_at_average(placed.points), options)
    if options.view is View.CHART:
        shown = targets.in_class(placed.pupils, options.kelas)
        return await context.file(lambda: charts.majors_chart(placed, shown), rows=dataset.row_count)
    if row is None:
        return await context.compute(dataset, lambda: _overview(dataset, placed, options))
    if row.number in placed.unmarked.numbers:
        raise Refusal(f"{title(row)}: {say.unmarked_heading()}.")
    index = placed.pupils.index_of(row.number)
    text = await context.compute(dataset, lambda: Reasons(placed).text(index))
    others = [
        major_name(placed, each)
        for each in marks.ranked(placed.deciding[[index]])[0]
        if each != placed.given[index]
    ]
    placing = partial(EditRow.setting, Kind.PUPILS, row, PLACEMENT_FIELD.name)
    return Reply(text, [[Button(say.place_button(name), placing(name)) for name in others[:2]]])


def _typed_marks(schema: PupilSchema, options: Options) -> Row | None:
    """In "/jurusan 80 70 65" the numbers are marks, and not three rows."""
    numbers = [each for each in re.split(r"[\s;=]+|,(?![0-9])", options.rest) if read_number(each)]
    if len(numbers) < 2 or "#" in options.rest or options.pilihan or options.view:
        return None
    return read_line(schema, options.rest, needs_name=False)[1]


def _unstored(table: Pupils, row: Row, options: Options) -> Reply:
    row = replace(row, number=int(table.numbers.max(initial=0)) + 1)
    placed = placements.placed_table(
        Table.joined(table.schema, [table, Table.of(table.schema, [row])]), options
    )
    if row.number not in placed.pupils.numbers:
        raise Refusal(say.no_marks())
    return Reply(
        paragraphs(
            Reasons(placed).text(len(placed.pupils) - 1, name=row.name or say.these_marks()), say.not_stored()
        )
    )


def _overview(dataset: Dataset, placed: Placed, options: Options) -> Reply:
    placed, shown = placements.reported(placed, options)
    long = shown.sum() > MOST_NAMED
    heading = common_words.heading(
        say.title(int(shown.sum())), " · ".join(filter(None, (dataset.name, options.kelas)))
    )
    notes = lines(*method_notes(placed, options), common_words.file_follows() if long else "")
    buttons, seats = [excel_button(MAJORS, options)], Button(say.quota_button(), SetQuotas())
    buttons += experiments(FindMajors, MAJORS, options) if options.buku else [seats]
    if placed.relative or marks.leniency(placed.pupils, placed.marks):
        buttons.insert(0, _other_scale(options, relative=placed.relative))
    if options.method == Options():
        buttons += _next_steps(placed)
    elif placed.relative != marks.is_relative(placed.pupils) and not options.buku:
        scale = Scale.RELATIVE if placed.relative else Scale.RAW
        buttons.insert(0, Button(say.keep_scale_button(), SetCriteria(Kind.PUPILS, f"skala {scale}")))
    then = [
        FindMajors(options.showing(View.CHART)),
        *([_following(options, len(placed.pupils))] if long else []),
    ]
    return Reply(paragraphs(heading, placement_text(placed, shown), notes), in_rows(buttons), then=then)


def _following(options: Options, pupils: int) -> Export:
    """A workbook of so many would hold the chat up for seconds, so it waits for its button."""
    return Export(MAJORS, options.showing(View.CSV) if pupils > _MOST_IN_A_WORKBOOK else options)


def _electives(dataset: Dataset, table: Pupils, options: Options, row: Row | None) -> Reply:
    found = electives.strongest(table, options)
    shown = table.numbers == row.number if row else targets.in_class(table, options.kelas)
    heading = common_words.heading(say.electives_title(found.picks.shape[1]), dataset.name)
    text = paragraphs(
        heading,
        electives_text(table.take(shown), found.subjects, found.picks[shown]),
        lines(found.note, say.relative_marks() if found.relative else ""),
    )
    buttons = [] if row else [excel_button(MAJORS, options)]
    buttons.append(_other_scale(options.about(row.number) if row else options, relative=found.relative))
    return Reply(text, [buttons], then=[_following(options, len(table))] if shown.sum() > MOST_NAMED else [])


def _other_scale(options: Options, *, relative: bool) -> Button:
    label = say.raw_button() if relative else say.relative_button()
    return Button(label, FindMajors(replace(options, relatif=not relative, mentah=relative)))


def _next_steps(placed: Placed) -> list[Button]:
    """A lesson's handful of pupils needs neither a lock nor classes."""
    if placed.locked and (placed.given == NO_MAJOR).any():
        return [newcomers_button(MAJORS)]
    if placed.wanted is None and len(placed.pupils) < marks.RELATIVE_FROM:
        return []
    first = letters_button() if placed.locked else Button(say.lock_button(), Lock(result=MAJORS))
    return [first, Button(say.classes_button(), FormClasses())]


def experiments(command: type[RunMethod], result: Result, options: Options) -> list[Button]:
    again = replace(options, acak=NEW_SEED, mulai=None)
    return [
        steps_button(result, options),
        Button(say.another_run_button(), command(again)),
        Button(say.curve_button(), command(replace(again, acak=None).method.showing(View.CURVE))),
    ]


async def bandwidth_curve(context: Context, dataset: Dataset, points: Floats, options: Options) -> Reply:
    bandwidth = options.bandwidth or textbook_bandwidth(points)
    with placements.named_limits(dataset.kind):
        chart = partial(charts.bandwidth_chart, points, bandwidth)
        return await context.file(chart, say.curve_caption(), dataset.row_count)
