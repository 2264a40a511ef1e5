"""/ekspor."""

from bot.datasets import export_words as say
from bot.datasets.calls import Export
from bot.datasets.kinds import DESCRIBED, DataKind
from bot.datasets.results import Build, Result
from bot.datasets.row_sheets import data_sheet
from bot.datasets.targets import in_class, likely_kinds, with_rows
from bot.engine import Context
from bot.reading import Option, Options, View
from bot.ui import Button, Refusal, Reply, lines
from bot.ui.sheets import as_csv, as_xlsx, file_name
from core.data import Kind, Table
from storage.datasets import Dataset, Revealed

# A workbook takes about a second and 100 MB of memory for each 200,000 cells.
_MOST_WORKBOOK_CELLS = 1_000_000


async def export(context: Context, call: Export) -> Reply:
    result, options = call.result, call.options
    for described in [DESCRIBED[result.kind]] if result else DESCRIBED.values():
        if other := await described.other_export(context, options):
            return other
    if result is None:
        raise Refusal(say.what_to_export(), *_offers(context, options))
    options.check(
        call.name,
        [*(way | view for way in result.ways for view in (Option.CSV, Option.EXCEL)), Option.TEMPLAT],
    )
    dataset = context.dataset(_kind_of(context, result))
    if options.view is View.TEMPLATE:
        blank = [data_sheet(Table.of(dataset.schema, []), template=True)]
        return await context.file(
            lambda: as_xlsx(file_name("templat", dataset.kind), blank, ""), say.template()
        )
    build = await result.sheets(context, with_rows(dataset), options)
    return await context.compute(dataset, lambda: _written(dataset, result, build, options))


def _kind_of(context: Context, result: Result) -> Kind:
    """Of two, its own if that has rows."""
    likely = likely_kinds(context, [result.kind, result.also_of]) if result.also_of else []
    return likely[0] if len(likely) == 1 else result.kind


def data_export(described: DataKind) -> Result:
    async def sheets(context: Context, dataset: Revealed, options: Options) -> Build:
        rows = await context.table(dataset)
        return lambda _: [
            data_sheet(rows.take(in_class(rows, options.kelas)) if options.kelas is not None else rows)
        ]

    return Result(described.kind, described.kind.value, described.words.export, [Option.KELAS], sheets)


def template_buttons() -> list[Button]:
    blank = Options(view=View.TEMPLATE)
    return [
        Button(say.template_button(each.kind), Export(each.data, blank))
        for each in DESCRIBED.values()
        if each.of_people
    ]


def _written(dataset: Dataset, result: Result, build: Build, options: Options) -> Reply:
    wants_csv = options.view is View.CSV
    expected = dataset.row_count * (len(dataset.schema.columns) + 2) * result.copies
    sheets = build(not wants_csv and expected <= _MOST_WORKBOOK_CELLS)
    cells = sum(len(sheet) * len(sheet.columns) for sheet in sheets)
    large = max(cells, expected if result.copies > 1 else 0) > _MOST_WORKBOOK_CELLS
    stem = file_name(str(result), dataset.name, options.kelas or "", "buku" if options.buku else "")
    text = say.exported(result.title(), dataset.name, len(sheets[0]))
    if wants_csv or large:
        return Reply(
            lines(text, "" if wants_csv else say.too_large_for_excel()),
            attachments=as_csv(stem, sheets[0]),
        )
    as_text = Button(say.csv_button(), Export(result, options.showing(View.CSV)))
    return Reply(text, [[as_text]], [as_xlsx(stem, sheets, dataset.name)])


def _offers(context: Context, options: Options) -> list[Button]:
    if options.view is View.TEMPLATE:
        return template_buttons()
    likely = [
        each for kind in likely_kinds(context) for each in (DESCRIBED[kind].data, *DESCRIBED[kind].results)
    ]
    return [Button(each.title(), Export(each, Options() if options.rest else options)) for each in likely]
