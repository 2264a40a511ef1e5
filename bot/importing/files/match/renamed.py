"""A column that a later file of the same loan book heads in other words."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from bot.credit.loan_headings import part_of_loan
from bot.importing.files.classify.fields import FileField
from bot.importing.files.match import fitting
from bot.reading import key
from core.data import Column, Schema

_ALIKE = 0.85


def renamed(schema: Schema, fields: Sequence[FileField]) -> dict[str, str]:
    """Labels, and the dataset's names for them. Empty unless that leaves no column lacking."""
    lacking = fitting.lacking(schema, fields)
    spare = [
        each for each in fields if each.column and not each.column.left_out and not each.column_in(schema)
    ]
    found = {column.name: [each.label for each in spare if _means(each, column)] for column in lacking}
    labels = {only[0]: name for name, only in found.items() if len(only) == 1}
    return labels if len(labels) == len(lacking) <= len(fitting.needed(schema)) / 3 else {}


def under_their_names(fields: Sequence[FileField], names: dict[str, str]) -> list[FileField]:
    return [
        replace(each, column=replace(each.column, name=names[each.label]))
        if each.column and each.label in names
        else each
        for each in fields
    ]


def _means(field: FileField, column: Column) -> bool:
    """Tenor and Jangka Waktu, Agunan and Jenis Agunan, or a slip. "Gaji/bulan" is not "Gaji/tahun"."""
    if not field.column or field.column.numeric != column.numeric or "/" in field.label + column.name:
        return False
    ours, theirs = key(field.label), key(column.name)
    same_part = (
        column.numeric
        and part_of_loan(field.label)
        and part_of_loan(field.label) is part_of_loan(column.name)
    )
    longer = not column.numeric and (f" {ours} " in f" {theirs} " or f" {theirs} " in f" {ours} ")
    slip = not any(map(str.isdigit, ours + theirs)) and SequenceMatcher(None, ours, theirs).ratio() >= _ALIKE
    return bool(same_part or longer or slip)
