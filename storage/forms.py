"""Questions that wait for one user's answer: guided forms, confirmations and import previews."""

import json
import secrets
import time
from dataclasses import dataclass, field, fields, replace
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select, update

from storage.database import Database
from storage.tables import forms, uploads
from storage.work import Work


@dataclass(frozen=True)
class Form:
    chat_id: int
    user_id: int
    dataset_id: int | None
    # The command that takes the answer.
    command: str
    state: dict[str, Any]
    # Whether the user's next plain message is the answer. Otherwise only its buttons are.
    listening: bool
    token: str = field(default_factory=lambda: secrets.token_hex(5))


def add(work: Work, form: Form, upload: bytes | None = None) -> None:
    if form.listening:
        stop_listening(work, form.chat_id, form.user_id)
    work.add(insert(forms), _values(form))
    if upload is not None:
        work.add(insert(uploads), {"token": form.token, "content": upload})


def change(work: Work, form: Form) -> None:
    if form.listening:
        stop_listening(work, form.chat_id, form.user_id)
    work.add(update(forms).where(forms.c.token == form.token).values(_values(form)))


def close(work: Work, form: Form) -> None:
    work.add(delete(forms).where(forms.c.token == form.token), guard=True)


async def by_token(database: Database, chat_id: int, token: str) -> Form | None:
    return next(iter(await _where(database, forms.c.chat_id == chat_id, forms.c.token == token)), None)


async def of_user(database: Database, chat_id: int, user_id: int) -> list[Form]:
    """The newest first."""
    return await _where(database, forms.c.chat_id == chat_id, forms.c.user_id == user_id)


async def upload_of(database: Database, form: Form) -> bytes:
    found = await database.read(select(uploads.c.content).where(uploads.c.token == form.token))
    return bytes(found[0].content)


def stop_listening(work: Work, chat_id: int, user_id: int) -> None:
    work.add(
        update(forms).where(forms.c.chat_id == chat_id, forms.c.user_id == user_id).values(listening=False)
    )


def _values(form: Form) -> dict[str, Any]:
    return vars(form) | {"state": json.dumps(form.state), "at": time.time()}


async def _where(database: Database, *conditions: ColumnElement[bool]) -> list[Form]:
    statement = select(*(forms.c[each.name] for each in fields(Form))).where(*conditions)
    found = await database.read(statement.order_by(forms.c.at.desc()))
    return [replace(Form(*row), state=json.loads(row.state)) for row in found]
