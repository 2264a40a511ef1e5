"""/pelanggan status=macet petugas=Dimas."""

import numpy as np

from bot.credit import credit_words as say
from bot.credit.loan_headings import officer_column
from bot.credit.outcomes import is_open, outcome_word, stage_in
from bot.datasets.lookup import column_named
from bot.reading import key, unquoted, vocabulary
from bot.reading.assignments import assignments
from bot.ui import Refusal
from core.credit.book import DECISION, GOOD, STAGE, CreditSchema, Stage
from core.data import NAME, SUBMITTER, Bools, Column, Table

_STATUS, _OFFICER = "status", "petugas"
_NAMES = vocabulary({_STATUS: "status, hasil, outcome", _OFFICER: "petugas, officer, ao"})


def officers_of(rows: Table) -> list[str]:
    """Who looks after each: as the lender's own column says, or else who sent it in."""
    column = officer_column(rows.schema)
    named = _words(rows, column) if column else [""] * len(rows)
    return [own or sender for own, sender in zip(named, rows[SUBMITTER], strict=True)]


def filtered(rows: Table[CreditSchema], text: str) -> Bools:
    schema = rows.schema

    def find(name: str) -> str | Column | None:
        column = column_named(schema, name)
        return _NAMES.get(key(name)) or (column if column and not column.numeric else None)

    known = [_STATUS, _OFFICER, *(each.name for each in schema.stored if not each.numeric)]
    name, filters = assignments(text, find, known)
    chosen = np.array([name.casefold() in each.casefold() for each in rows[NAME]], dtype=bool)
    for which, value in filters.items():
        wanted = unquoted(value)
        if isinstance(which, Column):
            chosen &= _saying(_words(rows, which), wanted)
        elif which == _OFFICER:
            chosen &= _saying(officers_of(rows), wanted) | _saying(list(rows[SUBMITTER]), wanted)
        else:
            chosen &= _with_status(rows, wanted)
    return chosen


def _words(rows: Table, column: Column) -> list[str]:
    words = (*(column.levels or ()), "")
    return [words[index] for index in np.nan_to_num(rows.column(column), nan=-1).astype(np.int64).tolist()]


def _saying(words: list[str], wanted: str) -> Bools:
    """The whole word or, if nobody has that, a part of it: "Dimas" for "Dimas Putra"."""
    distinct = set(words)
    same = {each for each in distinct if key(each) == key(wanted)}
    same = same or {each for each in distinct if f" {key(wanted)} " in f" {key(each)} "}
    return np.array([each in same for each in words], dtype=bool)


def _with_status(rows: Table[CreditSchema], wanted: str) -> Bools:
    word, stage, schema = outcome_word(wanted), stage_in(wanted), rows.schema
    each = list(zip(rows[GOOD], rows[STAGE], rows[DECISION], strict=True))
    if word and word.pair.repayment:
        found = [
            schema.repayment and good is word.good and (not stage or own in (stage, None))
            for good, own, _ in each
        ]
    elif word:
        past = [good is word.good and not schema.repayment for good, _, _ in each]
        found = [
            was or (made is not None and made.accepted is word.good)
            for was, (_, _, made) in zip(past, each, strict=True)
        ]
    elif stage:
        found = [own is stage or (stage is Stage.RUNNING and own is Stage.WATCHED) for _, own, _ in each]
    elif is_open(wanted) or key(wanted) in ("menunggu", "waiting"):
        found = [one == (None, None, None) for one in each]
    else:
        raise Refusal(say.not_a_status(wanted, schema.outcome.good, schema.outcome.bad))
    return np.array(found, dtype=bool)
