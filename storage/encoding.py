"""Schemas and facts as the JSON that is stored. Renaming one of their fields needs a migration."""

import json
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from pydantic import TypeAdapter

from core.data import COMMON_FACTS, SEARCHED, Fact, Schema, Table
from core.kinds import STARTING_SCHEMAS

_FACTS = {fact.name: fact for schema in STARTING_SCHEMAS.values() for fact in (*COMMON_FACTS, *schema.facts)}
# Made when first needed, to keep the start quick.
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


def dump_schema(schema: Schema) -> str:
    settings = adapter(type(schema)).dump_python(schema, mode="json", exclude_defaults=True)
    return as_json({"kind": schema.kind} | settings)


@lru_cache(maxsize=256)
def load_schema(text: str) -> Schema:
    schema: Schema = adapter(type(STARTING_SCHEMAS[json.loads(text)["kind"]])).validate_json(text)
    return schema


def dump_notes(rows: Table) -> list[str]:
    noted = sorted(set(rows.facts) - set(SEARCHED), key=lambda fact: fact.name)

    # Most rows have the same notes as many others.
    @cache
    def dump(*values: Hashable) -> str:
        notes = {
            fact.name: adapter(fact.type).dump_python(value, mode="json", exclude_defaults=True)
            for fact, value in zip(noted, values, strict=True)
            if value != fact.blank
        }
        return as_json(notes) if notes else ""

    return list(map(dump, *(rows[fact] for fact in noted))) if noted else [""] * len(rows)


def load_notes(texts: Sequence[str]) -> dict[Fact[Any], Sequence[Any]]:
    notes = {text: json.loads(text) for text in set(texts) if text}
    facts: dict[Fact[Any], Sequence[Any]] = {}
    for name in {name for each in notes.values() for name in each}:
        fact = _FACTS[name]
        read = {
            text: adapter(fact.type).validate_python(each[name])
            for text, each in notes.items()
            if name in each
        }
        facts[fact] = [read.get(text, fact.blank) for text in texts]
    return facts
