"""Brings a database up to this release's format, or refuses it untouched."""

from pathlib import Path

from sqlalchemy import Connection, inspect
from sqlalchemy.ext.asyncio import AsyncEngine

from storage.failures import Cause, StorageFailure

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 7_146_001


def known_versions() -> list[str]:
    """Read from the file names, because importing Alembic costs every start 0.2 s."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


async def migrate(engine: AsyncEngine) -> None:
    async with engine.connect() as connection:
        try:
            await connection.run_sync(_migrate)
        except BaseException:
            # Closing it undoes a half-done migration and drops its settings.
            await connection.invalidate()
            raise


def _migrate(connection: Connection) -> None:
    sqlite = connection.dialect.name == "sqlite"
    current = _version(connection) == known_versions()[-1]
    if sqlite:
        # Also for a current one: a restored backup is not in WAL mode.
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if current:
        return
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # Alembic rebuilds a SQLite table to alter it, and foreign keys would delete its children.
    before = ("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE")
    for statement in before if sqlite else ("BEGIN", f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK}, 0)"):
        connection.exec_driver_sql(statement)
    command.upgrade(settings, "head")
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageFailure(Cause.DAMAGED)
    connection.exec_driver_sql("COMMIT")
    if sqlite:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _version(connection: Connection) -> str | None:
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if not {"alembic_version", "datasets"} <= set(tables):
        raise StorageFailure(Cause.FOREIGN)
    version: str = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
    if version not in known_versions():
        raise StorageFailure(Cause.NEWER)
    return version
