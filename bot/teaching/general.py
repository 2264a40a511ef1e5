"""General data as a kind: any table, to classify or to cluster."""

from dataclasses import replace
from functools import partial

from bot.credit.calls import Evaluate
from bot.credit.criteria_changes import OF_CRITERIA, with_criterion
from bot.credit.exports import CREDIT
from bot.credit.predicting import Predicting
from bot.datasets import column_changes
from bot.datasets.column_changes import ADD, REMOVE
from bot.datasets.fields import reference_field
from bot.datasets.kinds import Change, KindWords
from bot.datasets.results import Build
from bot.engine import Context
from bot.reading import Options, first_word
from bot.teaching import many_classes
from bot.teaching import study_words as say
from bot.teaching.calls import AddRow, Classify, FindClusters, ListData
from bot.teaching.class_column import target_offers, with_likely_class
from bot.teaching.class_wording import ClassWording
from bot.teaching.clusters import CLUSTERS
from bot.teaching.evaluating import EVALUATION
from bot.teaching.report import send_report
from bot.ui import Button, Refusal, Reply, Words, amount
from core.data import Column, Kind, Table
from core.teaching.study import Studies, StudySchema
from storage.datasets import Revealed

_TITLE = Words("Hasil klasifikasi", "Classes")


async def _sheets(context: Context, dataset: Revealed[StudySchema], options: Options) -> Build:
    return await (many_classes.sheets if dataset.schema.has_many_classes else CREDIT.sheets)(
        context, dataset, options
    )


CLASSES = replace(
    CREDIT, kind=Kind.GENERAL, spellings="klasifikasi, classify", title=_TITLE, sheets=_sheets, copies=1
)


class General(Predicting):
    kind, of_people = Kind.GENERAL, False
    wording = ClassWording()
    words = KindWords(
        name=Words("Umum", "General"),
        row=Words("baris", "row"),
        empty=Words("data", "rows"),
        add=Words("Tambah baris", "Add a row"),
        run=Words("Klaster", "Cluster"),
        export=Words("Data umum", "General data"),
    )
    add, listing, run, decide = AddRow, ListData, FindClusters, Classify
    reference = reference_field(Words("ID", "ID"), "id")
    results, verdicts = (CLASSES, CLUSTERS, EVALUATION), CLASSES
    changes = (
        Change(ADD, partial(column_changes.add, with_criterion)),
        Change(REMOVE, column_changes.remove),
        *OF_CRITERIA,
    )

    def outcome_words(self, schema: StudySchema) -> tuple[str, str]:
        assert schema.target is not None
        column = schema.at(schema.target.slot)
        if schema.target.positive is None:
            return column.name, say.other_than(column.name)
        positive = amount(column, schema.target.positive)
        others = [level for level in column.shown_levels if level != positive]
        positive = f"{column.name} {positive}" if column.numeric else positive
        return positive, others[0] if len(others) == 1 else say.other_than(positive)

    def check_target(self, rows: Table[StudySchema]) -> None:
        if rows.schema.target is None:
            raise Refusal(say.which_target(), *target_offers(rows))

    def check_two_classes(self, schema: StudySchema) -> None:
        if schema.has_many_classes:
            raise Refusal(say.only_for_two_classes())

    def settled(self, rows: Studies, said: str) -> StudySchema:
        return with_likely_class(rows, said)

    def after_import(self, rows: Studies) -> tuple[str, list[Button]]:
        return "", [
            Button(say.evaluate_button(), Evaluate()),
            Button(self.wording.run_button(), Classify()),
        ] if rows.schema.target else []

    async def other_export(self, context: Context, options: Options) -> Reply | None:
        is_report, rest = first_word(
            options.rest, dict.fromkeys(("laporan", "report", "bab", "skripsi"), True)
        )
        return await send_report(context, replace(options, rest=rest)) if is_report else None

    def applicant_layout(self, schema: StudySchema) -> StudySchema:
        return schema.only([column for column in schema.columns if not schema.is_target(column)])

    def line_layouts(self, schema: StudySchema) -> list[StudySchema]:
        """A row to classify has no class."""
        return [schema, *([schema.only(schema.criteria())] if schema.target else [])]

    def column_note(self, schema: StudySchema, column: Column) -> str:
        return say.class_column() if schema.is_target(column) else super().column_note(schema, column)
