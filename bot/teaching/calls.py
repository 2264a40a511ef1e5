"""The commands of general data."""

from dataclasses import replace

from bot.credit.calls import Decide
from bot.datasets.calls import AddRows, Export, ListRows, RunMethod
from bot.majors.calls import RUNNING
from bot.reading import Option, Options
from bot.teaching import study_words
from bot.ui import Button
from core.data import Kind

CLUSTERING = [RUNNING | Option.STANDAR, RUNNING | Option.MENTAH]


class AddRow(AddRows, name="tambah", alias="add_row"): ...


class ListData(ListRows, name="data", alias="list_rows"): ...


class Classify(Decide, name="klasifikasi", alias="classify"): ...


class FindClusters(RunMethod, name="klaster", alias="cluster"):
    ways = (
        *(way | view for way in CLUSTERING for view in (Option.REST, Option.GRAFIK)),
        *(way & ~Option.ACAK & ~Option.MULAI | Option.KURVA for way in CLUSTERING),
    )


def report_button(kind: Kind, options: Options) -> Button:
    return Button(study_words.report_button(), Export(None, replace(options.method, rest=f"laporan {kind}")))
