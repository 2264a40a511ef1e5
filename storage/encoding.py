"""Schemas and notes as the JSON that is stored. Renaming one of their fields needs a migration."""

from functools import lru_cache

from pydantic import TypeAdapter

from core.schema import Schema
from core.table import NO_NOTES, Notes

_SCHEMA = TypeAdapter(Schema)
_NOTES = TypeAdapter(Notes)


def dump_schema(schema: Schema) -> str:
    return _SCHEMA.dump_json(schema, exclude_defaults=True).decode()


@lru_cache(maxsize=256)
def load_schema(text: str) -> Schema:
    return _SCHEMA.validate_json(text)


def dump_notes(notes: Notes) -> str:
    return "" if notes is NO_NOTES else _NOTES.dump_json(notes, exclude_defaults=True).decode()


def load_notes(text: str) -> Notes:
    return _NOTES.validate_json(text) if text else NO_NOTES
