"""Every kind of data, by the schema that a new dataset of it starts with."""

from core.credit import book
from core.data import Kind, Schema
from core.majors import ledger
from core.teaching.study import StudySchema

STARTING_SCHEMAS: dict[Kind, Schema] = {each.kind: each for each in (book.START, ledger.START, StudySchema())}
