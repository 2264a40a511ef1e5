"""What customers and general data have in common: criteria, and a verdict to predict from them."""

from abc import abstractmethod
from typing import Any

from bot.credit.calls import Decide
from bot.credit.wording import Wording
from bot.datasets import criteria_words as say
from bot.datasets.kinds import DESCRIBED, DataKind, about
from bot.datasets.results import Result
from bot.datasets.row_sheets import criteria_columns
from bot.ui import amount, bold, lines, unit_words
from bot.ui.sheets import SheetColumn
from core.data import Column, Kind, Schema, Table


class Predicting(DataKind):
    wording: Wording
    decide: type[Decide]
    # The export of its verdicts.
    verdicts: Result

    @abstractmethod
    def outcome_words(self, schema: Any) -> tuple[str, str]:
        """For the outcomes that count as +1 and as −1."""

    def check_target(self, rows: Table[Any]) -> None:
        """Refuses a dataset that does not yet say what is to be predicted."""

    def check_two_classes(self, schema: Any) -> None:
        """Refuses what has a meaning only where one class is +1."""

    def applicant_layout(self, schema: Any) -> Any:
        """The columns that someone who is yet to be judged has."""
        return schema

    def column_note(self, schema: Any, column: Column) -> str:
        if column.left_out:
            return say.not_used(say.exclusion(column.left_out))
        ratio = " / ".join(schema.at(slot).name for slot in column.ratio or ())
        cuts = [amount(column, cut) for cut in column.cuts]
        kind = say.numeric(cuts) if column.numeric else say.category(column.shown_levels)
        return ", ".join(filter(None, (ratio, kind, unit_words.counted_in(column.unit))))

    def schema_text(self, schema: Any) -> str:
        return lines(
            *(
                f"{'○' if each.left_out else '●'} {bold(each.name)}: {self.column_note(schema, each)}"
                for each in schema.columns
            )
        )

    def value_columns(self, rows: Table[Any], *, template: bool = False) -> list[SheetColumn]:
        return criteria_columns(rows)


def predicting(schema: Schema) -> Predicting:
    described = about(schema)
    assert isinstance(described, Predicting)
    return described


def predicting_kinds() -> list[Kind]:
    return [kind for kind, described in DESCRIBED.items() if isinstance(described, Predicting)]
