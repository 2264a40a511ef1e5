"""The database's tables. A change here needs a migration; a test holds the two together."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    text,
)

metadata = MetaData()
# SQLite counts only a plain INTEGER key up by itself.
_Serial = BigInteger().with_variant(Integer, "sqlite")


def _needed(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _of_dataset() -> Column[int]:
    return Column("dataset_id", BigInteger, ForeignKey("datasets.id", ondelete="CASCADE"), primary_key=True)


chats = Table(
    "chats",
    metadata,
    _key("id"),
    _needed("title", Text),
    _needed("language", Text),
    # The dataset in use for each kind. Not foreign keys: one that is gone reads as none.
    Column("pelanggan", BigInteger),
    Column("siswa", BigInteger),
    Column("umum", BigInteger),
    Column("visiting", BigInteger),
    Column("moved_to", BigInteger),
)

# A group's admins as Telegram last told them. They can erase its data once the bot is no longer in it.
admins = Table("admins", metadata, _key("chat_id"), _key("user_id"), Index("admins_by_user", "user_id"))

# Something of these chats was deleted, and may still lie in the SQLite file.
owed_scrubs = Table("owed_scrubs", metadata, _key("token", Text), _needed("chat_id", BigInteger))

datasets = Table(
    "datasets",
    metadata,
    _key("id"),
    _needed("chat_id", BigInteger),
    _needed("name", Text),
    _needed("schema", Text),
    _needed("revision", Integer),
    _needed("history_revision", Integer),
    _needed("row_count", Integer),
    _needed("next_number", Integer),
    _needed("closed", Boolean),
    _needed("sealed", Boolean),
    _needed("example", Boolean),
    _needed("accepting", Boolean),
    Column("link", Text),
    _needed("secret", Text),
    _needed("staging", BigInteger),
    Index("datasets_by_chat", "chat_id"),
    Index("datasets_by_link", "link", unique=True),
)

# Every version of every row. One is visible from revision `born` up to, but not at, revision `died`.
rows = Table(
    "rows",
    metadata,
    _of_dataset(),
    _key("number", Integer),
    _key("born", Integer),
    Column("died", Integer),
    _needed("name", Text),
    _needed("search_name", Text),
    # See `storage.packing`.
    _needed("packed", LargeBinary),
    _needed("class_name", Text),
    _needed("reference", Text),
    _needed("source", Text),
    _needed("author", BigInteger),
    # JSON: the facts that have no column.
    _needed("notes", Text),
    sqlite_with_rowid=False,
)

changes = Table(
    "changes",
    metadata,
    _of_dataset(),
    _key("revision", Integer),
    _needed("user_id", BigInteger),
    _needed("user_name", Text),
    _needed("at", Double),
    _needed("action", Text),
    _needed("added", Integer),
    _needed("changed", Integer),
    _needed("removed", Integer),
    _needed("first_number", Integer),
    _needed("detail", Text),
    Column("schema_before", Text),
    Column("schema_after", Text),
    _needed("undone", Boolean),
    # About how many bytes it added, for its author's quota.
    Column("size", BigInteger, nullable=False, server_default="0"),
    Index("changes_by_user", "user_id", "size"),
    sqlite_with_rowid=False,
)

members = Table(
    "members",
    metadata,
    _of_dataset(),
    _key("user_id"),
    _needed("name", Text),
    Column("link", Text),
    Column("number", Integer),
    _needed("claimed", Boolean),
    Index("members_by_user", "user_id"),
)

# What was locked at one moment, numbered from 1 for each dataset and `kind`. Contents are JSON.
results = Table(
    "results",
    metadata,
    _of_dataset(),
    _key("kind", Text),
    _key("number", Integer),
    _needed("revision", Integer),
    _needed("user_id", BigInteger),
    _needed("user_name", Text),
    _needed("at", Double),
    _needed("content", Text),
)

# What a result says of one row is kept apart, so that it can be erased with that row.
result_rows = Table(
    "result_rows",
    metadata,
    _of_dataset(),
    _key("row_number", Integer),
    _key("kind", Text),
    _key("number", Integer),
    _needed("content", Text),
)

forms = Table(
    "forms",
    metadata,
    _key("token", Text),
    _needed("chat_id", BigInteger),
    _needed("user_id", BigInteger),
    Column("dataset_id", BigInteger),
    _needed("command", Text),
    _needed("state", Text),
    _needed("listening", Boolean),
    _needed("at", Double),
    Index("forms_by_user", "chat_id", "user_id"),
)

uploads = Table(
    "uploads",
    metadata,
    Column("token", Text, ForeignKey("forms.token", ondelete="CASCADE"), primary_key=True),
    _needed("content", LargeBinary),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    _needed("key", Text),
    # Both are cleared once it is done; the key alone stays, to know a repeat.
    Column("chat_id", BigInteger),
    Column("payload", Text),
    _needed("attempts", SmallInteger),
    _needed("at", Double),
    Index("inbox_by_key", "key", unique=True),
    Index(
        "inbox_waiting",
        "chat_id",
        "id",
        sqlite_where=text("chat_id IS NOT NULL"),
        postgresql_where=text("chat_id IS NOT NULL"),
    ),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    _needed("chat_id", BigInteger),
    Column("dataset_id", BigInteger),
    _needed("payload", Text),
    _needed("at", Double),
    Column("content", LargeBinary),
    Index("outbox_by_chat", "chat_id", "id"),
    # An id is never reused, or a reply sent just before an erasure would delete a later one.
    sqlite_autoincrement=True,
)
