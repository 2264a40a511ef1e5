"""/ekspor laporan: a study's chapter, from the code that gives the answers."""

from dataclasses import replace
from typing import Any

import numpy as np

from bot.credit.calls import TESTING
from bot.datasets import dataset_words
from bot.datasets.calls import OfKind
from bot.datasets.kinds import DESCRIBED, about
from bot.datasets.targets import likely_kinds, no_more, with_rows
from bot.engine import Context
from bot.majors.calls import RUNNING
from bot.reading import Option, Options, Role
from bot.reading.dates import today
from bot.teaching import report_classes, report_clusters
from bot.teaching import report_words as say
from bot.teaching.calls import CLUSTERING, report_button
from bot.teaching.chapter import Chapter, fits_page
from bot.teaching.class_column import with_likely_class
from bot.ui import Attachment, Refusal, Reply, amount, listed, number, on_paper, shortened, title
from bot.ui.dates import day_in_full
from bot.ui.documents import as_docx
from bot.ui.sheets import file_name
from core.credit.book import CreditSchema
from core.data import Kind, Table
from core.majors.ledger import PupilSchema
from core.teaching.study import StudySchema

_FIRST_ROWS, _MOST_DESCRIBED = 10, 40


async def send_report(context: Context, options: Options) -> Reply:
    call = OfKind.parse(options.rest)
    no_more(context, call.text)
    options = replace(options, rest="")
    kinds = [call.kind] if call.kind else likely_kinds(context)
    if len(kinds) > 1 and Kind.GENERAL not in kinds:
        raise Refusal(
            dataset_words.which_data(),
            *(replace(report_button(each, options), label=DESCRIBED[each].words.name()) for each in kinds),
        )
    dataset = with_rows(context.dataset(kinds[-1]))
    of_runs = (
        CLUSTERING
        if dataset.kind is Kind.GENERAL
        else [RUNNING]
        if dataset.kind is Kind.PUPILS
        else [Option.BUKU]
    )
    options.check(
        context.command,
        [
            way | run
            for way in (TESTING if dataset.kind is not Kind.PUPILS else [Option.BUKU])
            for run in of_runs
        ],
    )
    table = await context.table(dataset)
    return await context.file(lambda: _written(dataset.name, table, options), say.ready(), dataset.row_count)


def _written(name: str, table: Table[Any], options: Options) -> Attachment:
    if isinstance(table.schema, StudySchema):
        table = replace(table, schema=with_likely_class(table))
    schema, chapter = table.schema, Chapter(say.title())
    classifies = isinstance(schema, CreditSchema) or (isinstance(schema, StudySchema) and schema.target)
    with on_paper():
        _data(chapter, name, table)
        if classifies:
            report_classes.write(chapter, table, options)
        if isinstance(schema, PupilSchema):
            report_clusters.of_majors(chapter, table, options)
        elif isinstance(schema, StudySchema) and (
            not classifies or any(each.numeric for each in schema.criteria())
        ):
            # Where there is a test, the seed is that of its split.
            report_clusters.of_any_table(
                chapter, table, replace(options, acak=None) if classifies else options
            )
    footer = say.footer(shortened(name, 60), day_in_full(today()))
    return as_docx(
        file_name(
            "laporan", str(schema.kind) * (schema.kind is not Kind.GENERAL), name, "buku" * options.buku
        ),
        chapter.blocks,
        footer,
        "Times New Roman",
    )


def _data(chapter: Chapter, name: str, rows: Table) -> None:
    columns, shown = rows.schema.stored, rows.take(np.arange(min(len(rows), _FIRST_ROWS))).rows()
    chapter.section(say.data_title())
    chapter.text(
        say.data_intro(
            name,
            len(rows),
            len(columns),
            int(np.isnan(rows.values[:, [each.slot for each in columns]]).sum()),
        )
    )
    outcome = [each for each in about(rows.schema).fields if each.role is Role.OUTCOME]
    first = [[say.row_label(), *(each.name for each in columns), *(each.label() for each in outcome)]]
    for row in shown:
        cells = [amount(each, row.value(each)) for each in columns]
        first.append([title(row, 24), *cells, *(each.shown(rows.schema, row) for each in outcome)])
    # The last column stays, since it is most often the class.
    narrower = ([[*cells[:count], cells[-1]] for cells in first] for count in range(len(first[0]) - 1, 0, -1))
    some = next((each for each in narrower if fits_page(each)), [cells[:2] for cells in first])
    chapter.table(say.first_rows(len(shown), in_part=len(some[0]) < len(first[0])), some)
    figures, words = [], []
    for column in columns[:_MOST_DESCRIBED]:
        known = rows.column(column)[~np.isnan(rows.column(column))]
        if column.numeric and len(known):
            figures.append(
                [
                    column.name,
                    *(number(each, 4) for each in (known.min(), known.max(), known.mean(), known.std())),
                ]
            )
        elif len(known):
            values, counts = np.unique(known, return_counts=True)
            words.append(
                [
                    column.name,
                    listed(
                        [
                            f"{amount(column, value)} ({number(count)})"
                            for value, count in zip(values, counts, strict=True)
                        ],
                        20,
                    ),
                ]
            )
    if figures:
        chapter.table(say.numbers_caption(), [say.numbers_header(), *figures])
    if words:
        chapter.table(say.categories_caption(), [say.categories_header(), *words])
