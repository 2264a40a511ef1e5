"""Schemas and facts as the JSON that is stored. Renaming one of their fields needs a migration."""

import json
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache, partial
from types import GenericAlias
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

    # Most rows have the same notes as many others, and nearly all share each single value.
    @cache
    def one(fact: Fact[Any], value: Hashable) -> str:
        plain = adapter(fact.type).dump_python(value, mode="json", exclude_defaults=True)
        return "" if value == fact.blank else f'"{fact.name}":{as_json(plain)}'

    @cache
    def dump(*values: Hashable) -> str:
        notes = ",".join(filter(None, map(one, noted, values)))
        return notes and f"{{{notes}}}"

    return list(map(dump, *(rows[fact] for fact in noted))) if noted else [""] * len(rows)


def load_notes(texts: Sequence[str]) -> dict[Fact[Any], Sequence[Any]]:
    distinct = list(set(texts) - {""})
    notes = dict(zip(distinct, json.loads(f"[{','.join(distinct)}]"), strict=True))
    facts: dict[Fact[Any], Sequence[Any]] = {}
    for name in {name for each in notes.values() for name in each}:
        fact = _FACTS[name]
        having = [text for text, each in notes.items() if name in each]
        values = adapter(GenericAlias(list, fact.type)).validate_python(
            [notes[text][name] for text in having]
        )
        read = dict(zip(having, values, strict=True))
        facts[fact] = [read.get(text, fact.blank) for text in texts]
    return facts
