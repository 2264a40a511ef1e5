"""Datasets as values: columns, rows and their facts. It knows no kind of data."""

from core.data.facts import (
    AS_OF,
    AUTHOR,
    BY_HAND,
    CARRIED,
    CLASS,
    COMMON_FACTS,
    NAME,
    REFERENCE,
    SEARCHED,
    SOURCE,
    STARTED,
    SUBMITTER,
    Fact,
)
from core.data.schema import SEXES, Answered, Column, Exclusion, Kind, S, S_co, Schema, Unit
from core.data.table import NEW, Bools, Floats, Ints, Row, Table
