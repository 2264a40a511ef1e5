"""The commands that are the same for every kind of data."""

import re
from dataclasses import replace
from enum import StrEnum
from typing import Self

from bot.datasets.results import EXPORTS, RESULTS, Result
from bot.engine import welcome_words
from bot.engine.calls import Import
from bot.reading import KINDS, Call, Option, Options, after_at, verbs, vocabulary, word
from bot.ui import Button, common_words
from core.data import Kind, Row


class AddRows(Call):
    text: str = ""


class ListRows(Call):
    text: str = ""
    # A page is named by the row that it comes after, or with a minus before, so turning it costs little.
    edge: int | None = after_at(int, "-?[0-9]{1,9}")


class RunMethod(Call):
    options: Options = Options()

    def about(self, row_number: int) -> Self:
        return replace(self, options=self.options.about(row_number))


class OfKind(Call):
    kind: Kind | None = word(KINDS)
    text: str = ""


class OfKindWithOptions(Call):
    kind: Kind | None = word(KINDS)
    options: Options = Options()


class EditRow(OfKind, name="ubah", alias="edit"):
    # A checksum of what was shown with the button, which may change before it is tapped.
    seen: str | None = after_at(str, r"[0-9a-f]{6}|[01]\.[0-9]{4}")

    @classmethod
    def setting(cls, kind: Kind, row: Row, name: str, value: str) -> Self:
        return cls(kind, f"#{row.number} {name}={value}")


class DeleteRows(OfKind, name="hapus", alias="delete"): ...


class SetCriteria(OfKind, name="kriteria", alias="criteria"): ...


class Undo(Call, name="urungkan", alias="undo"):
    # Only a button has one: the revision of its change, so that a second tap cannot undo the one before.
    text: str = ""


class ShowHistory(OfKindWithOptions, name="riwayat", alias="history"):
    ways = (Option.HAL | Option.REST,)


class Export(Call, name="ekspor", alias="export"):
    result: Result | None = word(EXPORTS)
    options: Options = Options()


class ShowSteps(Call, name="langkah", alias="steps"):
    result: Result | None = word(RESULTS)
    options: Options = Options()
    # The revision that it began on and, in a group, after a dot the token of that opening.
    began: str | None = after_at(str, r"[0-9]{1,9}(?:\.[0-9a-f]{10})?")


class Lock(Call, name="kunci", alias="lock"):
    release: str | None = word(vocabulary({"lepas": "lepas, buka, release, unlock"}))
    result: Result | None = word(RESULTS)
    # Adds those who have come since, and moves nobody else.
    newcomers: str | None = word(vocabulary({"baru": "baru, new"}))


class LoadExamples(Call, name="contoh", alias="example"): ...


class DatasetVerb(StrEnum):
    NEW = "baru"
    USE = "pakai"
    RENAME = "nama"
    DELETE = "hapus"
    OPEN = "buka"
    CLOSE = "tutup"
    COPY = "salin"
    LOCK = "kunci"


_VERBS = verbs(
    DatasetVerb,
    NEW="buat, create",
    USE="pilih, pindah, ganti, switch",
    RENAME="namai",
    DELETE="erase",
    OPEN="unlock",
)


class ManageDatasets(Call, name="dataset", alias="datasets"):
    verb: DatasetVerb | None = word(_VERBS)
    kind: Kind | None = word(KINDS)
    text: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        return super().parse(re.sub("(?i)^(ganti|ubah) nama", "nama", text))


def undo_button(revision: int) -> Button:
    return Button(common_words.undo_button(), Undo(str(revision)))


def excel_button(result: Result, options: Options) -> Button:
    return Button(common_words.excel_button(), Export(result, options))


def upload_button(dataset_id: int | None = None) -> Button:
    return Button(welcome_words.upload_button(), Import(), dataset_id=dataset_id)


def steps_button(result: Result, options: Options) -> Button:
    return Button(common_words.steps_button(), ShowSteps(result, options.method))
