"""/ekspor."""

from collections.abc import Callable
from dataclasses import replace

from bot.commands import electives, models
from bot.commands.majors import method_notes
from bot.commands.targets import filled, likely_kinds
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import credit, help
from bot.language import exporting as say
from bot.language.refusal import Refusal
from bot.reading.files.classes import given_once
from bot.reading.files.ledger import export_header
from bot.reading.options import KINDS, Options, View, first_word, read_options
from bot.reading.words import key, vocabulary
from bot.views import reports
from bot.views.reply import Attachment, Button, Reply
from bot.views.sheets import Sheet, as_csv, as_xlsx, file_name
from bot.views.text import lines
from core.schema import Kind
from core.table import Table
from storage.datasets import Dataset

RESULTS = vocabulary(
    {
        "kredit": "kredit, credit, nilai_kredit",
        "jurusan": "jurusan, majors",
        "klasifikasi": "klasifikasi, classify",
        "klaster": "klaster, cluster, clusters",
    }
)
KIND_OF = {
    "kredit": Kind.CUSTOMERS,
    "jurusan": Kind.PUPILS,
    "klasifikasi": Kind.GENERAL,
    "klaster": Kind.GENERAL,
}
_OPTIONS = {
    "kredit": ["buku"],
    "jurusan": [f"{models.PLACING} kelas", "pilihan relatif kelas"],
    "klasifikasi": ["buku"],
    "klaster": [models.CLUSTERING],
}
# A workbook takes about a second and 100 MB of memory for each 200,000 cells.
_MOST_WORKBOOK_CELLS = 1_000_000
# Telegram takes 50 MB a file.
_MOST_FILE_BYTES = 45_000_000
Build = Callable[[bool], list[Sheet]]


async def export(context: Context) -> Reply:
    name, rest = first_word(context.arguments, RESULTS | KINDS)
    options = read_options(rest)
    if name in (None, "kredit", Kind.CUSTOMERS) and key(rest) in ("aturan", "rules"):
        return Reply(credit.card_title(), then=[f"/aturan {View.WORKBOOK}"])
    if name is None:
        raise Refusal(say.what_to_export(), *_offers(context, options, rest))
    ways = [f"{way} {view}" for way in _OPTIONS.get(name, ["kelas"]) for view in (View.CSV, View.WORKBOOK)]
    models.check_options(context, options, *ways, View.TEMPLATE)
    dataset = context.dataset(KIND_OF.get(name) or Kind(name))
    if options.view is View.TEMPLATE:
        blank = data_sheet(Table.of(dataset.schema, []), blank=True)
        return Reply(
            say.template(),
            attachments=[
                await context.services.compute(
                    1, lambda: as_xlsx(file_name("templat", dataset.kind), [blank], "")
                )
            ],
        )
    build = await _sheets(context, filled(dataset), name, options)

    def write() -> Reply:
        wants_csv = options.view is View.CSV
        # A sheet per major holds every pupil again.
        cells = dataset.row_count * (len(dataset.schema.columns) + 2) * (5 if name == "jurusan" else 1)
        sheets = build(not wants_csv and (name == "kredit" or cells <= _MOST_WORKBOOK_CELLS))
        large = sum(len(sheet) * len(sheet.columns) for sheet in sheets) > _MOST_WORKBOOK_CELLS or (
            name == "jurusan" and cells > _MOST_WORKBOOK_CELLS
        )
        stem = file_name(name, dataset.name, options.kelas or "", ("buku" if options.buku else ""))
        text = lines(
            say.exported(name, dataset.name, len(sheets[0])),
            (say.too_large_for_excel() if large and not wants_csv else ""),
        )
        if wants_csv or large:
            return Reply(text, attachments=_csv_parts(stem, sheets[0]))
        return Reply(
            text,
            [[Button(say.csv_button(), f"/ekspor {name} csv {options.report}")]],
            [as_xlsx(stem, sheets, dataset.name)],
        )

    return await context.compute(dataset, write)


def _offers(context: Context, options: Options, rest: str) -> list[tuple[str, str]]:
    kinds = likely_kinds(context)
    if options.view is View.TEMPLATE:
        return [
            (say.template_button(kind), f"/ekspor {kind} {View.TEMPLATE}")
            for kind in (Kind.CUSTOMERS, Kind.PUPILS)
        ]
    names = [
        name for kind in kinds for name in (kind, *(result for result in KIND_OF if KIND_OF[result] is kind))
    ]
    return [(say.choice(name), f"/ekspor {name} {'' if options.rest else rest}") for name in names]


async def _sheets(context: Context, dataset: Dataset, name: str, options: Options) -> Build:
    """What makes the sheets, given whether more than the first is wanted."""
    if name in ("kredit", "klasifikasi"):
        decisions = await models.decisions(context, dataset, options)
        return lambda whole: reports.decision_sheets(decisions, with_summary=whole)
    if name == "klaster":
        clustered = await models.clustered(context, dataset, options)
        return lambda _: reports.cluster_sheets(clustered)
    if name == "jurusan" and not options.pilihan:
        placed, in_class = models.reported(await models.placed(context, dataset, options), options)
        return lambda whole: reports.placement_sheets(
            placed,
            in_class,
            method_notes(placed, options),
            relative=options.relatif,
            with_summary=whole,
        )
    table = await context.table(dataset)

    def build(_: bool) -> list[Sheet]:
        shown = models.in_class(table, options.kelas)
        rows = table if shown.all() else table.take(shown)
        if name != "jurusan":
            return [data_sheet(rows)]
        found = electives.strongest(table, options)
        return reports.elective_sheets(rows, found.subjects, found.picks[shown])

    return build


def data_sheet(rows: Table, *, blank: bool = False) -> Sheet:
    schema = rows.schema
    headers = {
        column.slot: export_header(schema, column) for column in schema.stored if schema.kind is Kind.PUPILS
    }
    # Blanks under a class that only one row has would be read back as that class.
    if given_once(rows.class_names):
        rows = replace(rows, class_names=[name or "-" for name in rows.class_names])
    sheet = reports.data_sheet(rows, headers)
    if not blank:
        return sheet
    # Nobody should fill in an average that is worked out anyway.
    sole = {column.name for column in schema.stored if headers.get(column.slot) is None}
    averages = {major.name for major in schema.majors} - sole
    return replace(sheet, columns=[column for column in sheet.columns if column.header not in averages])


def _csv_parts(stem: str, sheet: Sheet) -> list[Attachment]:
    whole = as_csv(stem, sheet)
    if len(whole.content) <= _MOST_FILE_BYTES:
        return [whole]
    halves = (range(len(sheet) // 2), range(len(sheet) // 2, len(sheet)))
    return [
        part
        for index, rows in enumerate(halves, start=1)
        for part in _csv_parts(f"{stem}-{index}", sheet.only("", rows))
    ]


COMMANDS = [Command("ekspor", "export", help.export, export)]
