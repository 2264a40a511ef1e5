"""General data as a kind: any table, to classify or to cluster."""

from dataclasses import replace
from functools import partial

from bot.credit.criteria_changes import OF_CRITERIA, with_criterion
from bot.credit.exports import CREDIT
from bot.credit.predicting import Predicting
from bot.datasets import column_changes
from bot.datasets.column_changes import ADD, REMOVE
from bot.datasets.fields import reference_field
from bot.datasets.kinds import Change, KindWords
from bot.teaching import study_words as say
from bot.teaching.calls import AddRow, Classify, FindClusters, ListData
from bot.teaching.class_column import target_offers
from bot.teaching.class_wording import ClassWording
from bot.teaching.clusters import CLUSTERS
from bot.ui import Refusal, Words, amount
from core.data import Column, Kind, Table
from core.teaching.study import StudySchema

_TITLE = Words("Hasil klasifikasi", "Classes")
CLASSES = replace(CREDIT, kind=Kind.GENERAL, spellings="klasifikasi, classify", title=_TITLE, copies=1)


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
    results, verdicts = (CLASSES, CLUSTERS), CLASSES
    changes = (
        Change(ADD, partial(column_changes.add, with_criterion)),
        Change(REMOVE, column_changes.remove),
        *OF_CRITERIA,
    )

    def outcome_words(self, schema: StudySchema) -> tuple[str, str]:
        assert schema.target is not None
        column = schema.at(schema.target.slot)
        positive = amount(column, schema.target.positive)
        others = [level for level in column.shown_levels if level != positive]
        positive = f"{column.name} {positive}" if column.numeric else positive
        return positive, others[0] if len(others) == 1 else say.other_than(positive)

    def check_target(self, rows: Table[StudySchema]) -> None:
        if rows.schema.target is None:
            raise Refusal(say.which_target(), *target_offers(rows))

    def applicant_layout(self, schema: StudySchema) -> StudySchema:
        return schema.only([column for column in schema.columns if not schema.is_target(column)])

    def line_layouts(self, schema: StudySchema) -> list[StudySchema]:
        """A row to classify has no class."""
        return [schema, *([schema.only(schema.criteria())] if schema.target else [])]

    def column_note(self, schema: StudySchema, column: Column) -> str:
        return say.class_column() if schema.is_target(column) else super().column_note(schema, column)
