"""The commands of general data."""

from bot.credit.calls import Decide
from bot.datasets.calls import AddRows, ListRows, RunMethod
from bot.majors.calls import RUNNING
from bot.reading import Option

CLUSTERING = RUNNING | Option.STANDAR


class AddRow(AddRows, name="tambah", alias="add_row"): ...


class ListData(ListRows, name="data", alias="list_rows"): ...


class Classify(Decide, name="klasifikasi", alias="classify"): ...


class FindClusters(RunMethod, name="klaster", alias="cluster"):
    ways = (
        CLUSTERING | Option.REST,
        CLUSTERING | Option.GRAFIK,
        Option.BUKU | Option.STANDAR | Option.BANDWIDTH | Option.KURVA,
    )
