"""How a kind of data describes itself. Generic code walks this, and never asks which kind it has."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.datasets.calls import AddRows, EditRow, ListRows, RunMethod
from bot.datasets.fields import CLASS_FIELD, NAME_FIELD, Field, Place
from bot.datasets.results import EXPORTS, RESULTS, Result
from bot.engine import Context
from bot.reading import KINDS, Call, Options, key, value_words, vocabulary
from bot.ui import Button, Reply, Words, counted
from bot.ui.sheets import SheetColumn
from core.data import CLASS, Bools, Column, Kind, Row, Schema, Table
from storage.datasets import Dataset, Revealed


@dataclass(frozen=True)
class Change:
    """Something that `/kriteria` can do."""

    # The verb, with commas between its spellings. With none, it takes what starts with no verb.
    verbs: str
    apply: Callable[[Any, str], Schema]
    # In its place, for a dataset with no rows.
    while_empty: Callable[[Any, str], Schema] | None = None


class Passed(Enum):
    """A typed header's cell that gives no place."""

    SKIPPED = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class KindWords:
    name: Words
    # One row, to count by.
    row: Words
    empty: Words
    add: Words
    run: Words
    export: Words
    criteria: Words = Words("Kriteria", "Criteria")
    no_values: Callable[[], str] = value_words.no_values
    sample_name: str = ""


class DataKind(ABC):
    kind: Kind
    words: KindWords
    example: Sequence[Row] = ()
    add: type[AddRows]
    listing: type[ListRows]
    run: type[RunMethod]
    reference: Field[str]
    # Beside the name, the class and the reference.
    fields: Sequence[Field[Any]] = ()
    # The one of them that may end a typed line, and that the guided form asks for last.
    trailing: Field[Any] | None = None
    results: Sequence[Result]
    changes: Sequence[Change]
    # Whether its rows are people. They need a name, and a chat with no data is offered such kinds.
    of_people: bool = True
    # Whether its columns are school subjects, where an x is no mark and a unit is no spelling.
    of_subjects: bool = False

    @property
    def all_fields(self) -> list[Field[Any]]:
        return [NAME_FIELD, CLASS_FIELD, self.reference, *self.fields]

    @property
    def data(self) -> Result:
        """Its rows as an export."""
        return EXPORTS[self.kind]

    def add_button(self) -> Button:
        return Button(self.words.add(), self.add())

    def run_button(self, class_name: str | None = None) -> Button:
        return Button(self.words.run(), self.run())

    def button_for_new(self, row: Row) -> Button | None:
        """In place of `run_button`, after one row has been typed."""
        return None

    def identity(self, heading: str) -> str:
        """The same for two spellings of one column, such as Umur and usia, or MTK and Matematika."""
        return key(heading)

    def names_a_column(self, heading: str) -> bool:
        """Whether these words are a heading even in a dataset that has no such column."""
        return False

    def typed_heading(self, schema: Any, heading: str, found: Place | None) -> Place | Passed | None:
        """What a typed header's cell stands for, given what it would be by name."""
        return found

    def before_first_rows(self, schema: Any, typed: list[str]) -> Any:
        return schema

    def line_layouts(self, schema: Any) -> list[Any]:
        """The columns that a typed line may give, the likeliest first."""
        return [schema]

    def checked_name(self, row: Row, line: str) -> Row:
        """Of a pasted line. Refuses one that is nobody."""
        return row

    def name_and_more(self, text: str) -> dict[Place, str]:
        """What the words before a line's values say."""
        return {NAME_FIELD: text} if text else {}

    def standing(self, schema: Any, row: Row) -> str:
        """A word or two beside the name in a list."""
        return row[CLASS]

    def table_text(self, rows: Table[Any]) -> str:
        """A better way to list these rows than one by one, if there is one."""
        return ""

    def row_buttons(self, schema: Any, row: Row, chance: float = math.nan) -> list[Button]:
        return []

    async def edited(
        self, context: Context, dataset: Revealed[Any], old: Row, new: Row, call: EditRow
    ) -> tuple[Row, list[Button]]:
        """The row to store, and what is offered next."""
        return new, []

    def instead_of_edit(self, schema: Any, row: Row, changes: Mapping[Place, str]) -> Call | None:
        """Another command that makes this change."""
        return None

    async def added(self, context: Context, dataset: Dataset[Any], rows: list[Row]) -> list[Row]:
        """The typed rows to store."""
        return rows

    def check_changeable(self, context: Context, row: Row) -> None:
        """Refuses someone who may see this row, and may no longer change or delete it."""
        return

    async def changed(self, context: Context, dataset: Dataset[Any], old: Row, new: Row) -> None:
        """After one row has been edited, or that has been undone."""
        return

    def missing_field(self, old: Row, new: Row) -> tuple[Field[Any], str] | None:
        """What an edit leaves to be asked, and the question."""
        return None

    def lead(self, schema: Any, row: Row) -> str:
        """What a row's card says before its values."""
        return ""

    def filtered(self, rows: Table[Any], text: str) -> Bools | None:
        """The rows that a list's `name=value` filters choose; None if it has no such filters."""
        return None

    def setting_before(self, before: Any, after: Any) -> str:
        """For the history: the value that a change of the settings replaced."""
        return ""

    def settled(self, rows: Table[Any], said: str) -> Schema:
        """A file's schema, with what its rows tell of it. `said` is the outcome's column, if given."""
        schema: Schema = rows.schema
        return schema

    def after_import(self, rows: Table[Any]) -> tuple[str, list[Button]]:
        return "", []

    async def other_export(self, context: Context, options: Options) -> Reply | None:
        return None

    def detail_named(self, schema: Any, name: str) -> int | None:
        """The slot of one of its `details`, which only `/ubah` sets by name."""
        return None

    def detail_text(self, schema: Any, row: Row, column: Column) -> str:
        """What a row's card adds to this value."""
        return ""

    def details(self, rows: Table[Any]) -> list[SheetColumn]:
        """Columns of the data export that follow all the others."""
        return []

    @abstractmethod
    def schema_text(self, schema: Any) -> str: ...

    @abstractmethod
    def value_columns(self, rows: Table[Any], *, template: bool = False) -> list[SheetColumn]: ...


DESCRIBED: dict[Kind, DataKind] = {}


def register(described: DataKind, data: Result) -> None:
    DESCRIBED[described.kind] = described
    RESULTS.update(vocabulary({each: each.spellings for each in described.results}))
    EXPORTS.update(RESULTS | {word: data for word, kind in KINDS.items() if kind is described.kind})


def about(schema: Schema) -> DataKind:
    return DESCRIBED[schema.kind]


def people(kind: Kind, count: int) -> str:
    row = DESCRIBED[kind].words.row
    return counted(count, row.indonesian, row.english)
