import asyncio
import math
import random
import shutil
import sqlite3
import stat
import time
from contextlib import closing
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import text

from core.credit.book import DECISION, GOOD, CreditSchema, Decision
from core.data.facts import AS_OF, BY_HAND, NAME, STARTED
from core.data.schema import Kind, Unit
from core.data.table import Row, Table
from core.kinds import STARTING_SCHEMAS
from storage import copies, datasets, edits, erasure, inbox, migrate, packing, rows, tables
from storage.database import opened
from storage.datasets import Dataset, revealed
from storage.edits import Edit
from storage.failures import Cause, StorageFailure
from storage.history import Action, Author
from storage.proof import CHECKED
from storage.work import Conflict, Work
from tests.support import FILES

SCHEMA = STARTING_SCHEMAS[Kind.PUPILS]


def adding(dataset, count, retire=()):
    work = Work()
    table = Table.of(SCHEMA, [Row((float(n % 100), 70.0, 60.0), {NAME: f"Siswa {n}"}) for n in range(count)])
    return work, edits.apply(work, dataset, dataset, Edit(Action.IMPORT, table, retire), Author(1, "Guru"))


async def filled(database, count):
    work, dataset = adding(Dataset(-(2**51), "x", SCHEMA), count)
    await database.commit(work)
    return dataset


def standing(database, dataset):
    return rows.everyone(database, revealed(dataset, CHECKED))


async def contents(database):
    return {
        table.name: sorted(map(tuple, await database.read(table.select())), key=repr)
        for table in tables.metadata.sorted_tables
    }


async def test_the_migrations_make_the_tables_that_the_code_uses(database):
    async with database.reader.connect() as connection:
        assert (
            await connection.run_sync(
                lambda own: compare_metadata(MigrationContext.configure(own), tables.metadata)
            )
            == []
        )


async def test_sqlite_is_durable_and_private(only_sqlite, database):
    pragmas = [
        (await database.read(text(f"PRAGMA {name}")))[0][0]
        for name in ("journal_mode", "synchronous", "foreign_keys", "secure_delete")
    ]
    assert pragmas == ["wal", 2, 1, 1]
    await filled(database, 1)
    assert {stat.S_IMODE(path.stat().st_mode) for path in database.file.parent.glob("timbang.db*")} == {0o600}


async def test_of_forty_writes_on_one_revision_exactly_one_commits(database):
    dataset = await filled(database, 1)
    others = [adding(Dataset(n, "y", SCHEMA), 1)[0] for n in range(5)]
    results = await asyncio.gather(
        *map(database.commit, [*(adding(dataset, 1)[0] for _ in range(40)), *others]), return_exceptions=True
    )
    assert sum(isinstance(result, Conflict) for result in results[:40]) == 39
    assert results[40:] == [None] * 5
    assert len(await standing(database, await datasets.by_id(database, dataset.id))) == 2


async def test_a_bulk_change_that_never_finishes_is_never_seen_and_is_cleared(database):
    dataset = await filled(database, 3)
    work, _ = adding(dataset, 5000, retire=[1, 2])
    await database.commit(replace(work, writes=[]))
    dataset = await datasets.by_id(database, dataset.id)
    assert len(await database.read(tables.rows.select())) == 5003
    assert (await standing(database, dataset)).numbers.tolist() == [1, 2, 3]

    other, dataset = adding(dataset, 1)
    await database.commit(other)
    assert (await standing(database, dataset)).numbers.tolist() == [1, 2, 3, 4]
    with pytest.raises(Conflict):
        await database.commit(Work(work.writes))


async def test_a_snapshot_holds_while_others_write(database):
    before = await filled(database, 9000)
    work, after = adding(before, 1, retire=[8999])
    await database.commit(work)
    assert [(await standing(database, each)).numbers[-3:].tolist() for each in (before, after)] == [
        [8998, 8999, 9000],
        [8998, 9000, 9001],
    ]


async def test_dates_terms_and_a_whole_decision_record_are_kept(database):
    inputs = (("umur", 44.0), ("jk", "L"), ("skor", None))
    decision = Decision(
        False, "2027-01-02", "Sari", 0.61, 5 * 10**9, 3, 513, 0.6, inputs, ("skor",), "Agunan"
    )
    facts = {STARTED: date(2025, 2, 28), AS_OF: date(2026, 12, 31), GOOD: False, DECISION: decision}
    schema = CreditSchema().with_new("tenor", unit=Unit.MONTHS, term="2026/2027 ganjil")
    put, blank, work = (
        [Row((12.0,), facts | {BY_HAND: (0, "name")}), Row((6.0,))],
        Dataset(1, "x", schema),
        Work(),
    )
    edits.apply(work, blank, blank, Edit(Action.ADD, Table.of(schema, put)), Author(1, "Sari"))
    await database.commit(work)
    back = await standing(database, await datasets.by_id(database, blank.id))
    assert back.schema == schema
    assert list(map(Row.same_as, back.rows(), put)) == [True, True]


async def test_old_keys_and_abandoned_imports_are_purged_and_waiting_updates_are_not(database, monkeypatch):
    await inbox.store(
        database, [inbox.Arrival(key, chat, "{}") for key, chat in (("a", 1), ("b", 2), ("a", 1))]
    )
    done = Work()
    inbox.finish(done, (await inbox.first_of(database, [1]))[1])
    await database.commit(done)
    await database.commit(replace(adding(Dataset(1, "x", SCHEMA), 3000)[0], writes=[]))
    later = time.time() + erasure.KEPT_SECONDS + 1
    monkeypatch.setattr(erasure.time, "time", lambda: later)
    await erasure.purge(database)
    left = await contents(database)
    assert ([row[1] for row in left["inbox"]], left["rows"], left["datasets"]) == (["b"], [], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", Cause.NEWER),
        ("DROP TABLE alembic_version", Cause.FOREIGN),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(sqlite_url, tmp_path, change, cause):
    async with opened(sqlite_url):
        pass
    path = tmp_path / "timbang.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"{change}; PRAGMA journal_mode = DELETE")
    before = path.read_bytes()
    with pytest.raises(StorageFailure) as failure:
        async with opened(sqlite_url):
            pass
    assert (failure.value.cause, path.read_bytes()) == (cause, before)


REBUILD = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{last}"

def upgrade():
    with op.batch_alter_table("datasets", recreate="always") as batch:
        batch.add_column(sa.Column("added", sa.Integer))
    {then}
"""


@pytest.mark.parametrize("then", ["pass", "raise RuntimeError"])
async def test_a_migration_that_rebuilds_a_table_or_fails_keeps_every_row(
    sqlite_url, tmp_path, monkeypatch, then
):
    async with opened(sqlite_url) as database:
        await filled(database, 50)
        before = await contents(database)
    later = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "9000_rebuild.py").write_text(
        REBUILD.format(last=migrate.known_versions()[-1], then=then)
    )
    monkeypatch.setattr(migrate, "MIGRATIONS", later)
    if then != "pass":
        with pytest.raises(RuntimeError):
            async with opened(sqlite_url):
                pass
        monkeypatch.undo()
    async with opened(sqlite_url) as database:
        assert await contents(database) == before
        assert ("added" in (await database.read(text("SELECT * FROM datasets")))[0]._fields) == (
            then == "pass"
        )


async def test_moving_to_postgresql_keeps_everything(sqlite_url, tmp_path, postgres_url):
    with closing(sqlite3.connect(tmp_path / "timbang.db")) as connection:
        connection.executescript((FILES / "format_0001.sql").read_text(encoding="utf-8"))
    assert await copies.move(sqlite_url, postgres_url) > 30
    async with opened(sqlite_url) as source, opened(postgres_url) as target:
        before, after = await contents(source), await contents(target)
        await inbox.store(target, [inbox.Arrival("new", 1, "{}")])
    for tables_ in (before, after):
        tables_["inbox"] = {row[1:] for row in tables_["inbox"]}
    assert before == after
    with pytest.raises(StorageFailure, match="NOT_EMPTY"):
        await copies.move(sqlite_url, postgres_url)


async def test_a_scrub_removes_the_copies_that_page_splits_leave_behind(only_sqlite, database, monkeypatch):
    chance, current = random.Random(0), {n: Dataset(n, "x", SCHEMA, id=n + 1) for n in range(12)}
    for _ in range(400):
        n, work = chance.randrange(12), Work()
        name = ("Rahasia" if n % 2 else "Tetap") * chance.randint(1, 25)
        table = Table.of(SCHEMA, [Row((1.0, 2.0, 3.0), {NAME: name})] * chance.randint(1, 6))
        current[n] = edits.apply(work, current[n], current[n], Edit(Action.ADD, table), Author(1, "Guru"))
        await database.commit(work)
    work = Work()
    for n in range(1, 12, 2):
        erasure.erase_dataset(work, current[n])
    await database.commit(work)
    # A first try dies with the rows deleted and the file not yet scrubbed.
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(database, "scrub", None)
        await erasure.finish(database)
    await erasure.purge(database)
    stored = b"".join(path.read_bytes() for path in database.file.parent.glob("timbang.db*")).lower()
    assert (b"rahasia" in stored, b"tetap" in stored) == (False, True)


async def test_scrubs_beside_writers_leave_every_row_and_a_sound_file(only_sqlite, database):
    async def write(chat):
        dataset = Dataset(chat, "x", SCHEMA)
        while not scrubbing.done():
            work, dataset = adding(dataset, 40)
            await database.commit(work)
        return dataset

    async def erase():
        for _ in range(6):
            erasure.erase_dataset(work := Work(), await filled(database, 3000))
            await database.commit(work)
            await erasure.finish(database)

    scrubbing = asyncio.create_task(erase())
    written = await asyncio.gather(*map(write, range(1, 6)))
    await scrubbing
    assert (await database.read(text("PRAGMA integrity_check")))[0][0] == "ok"
    for dataset in written:
        stored = await rows.everyone(database, revealed(dataset, CHECKED))
        assert list(stored[NAME]) == [f"Siswa {n}" for n in range(40)] * dataset.revision


async def test_the_reserve_is_given_up_when_the_disk_is_full(only_sqlite, database, monkeypatch):
    await erasure.purge(database)
    held, run = database.file.with_name("timbang.db-reserve"), database._run

    async def full(units):
        if held.exists():
            raise StorageFailure(Cause.FULL)
        await run(units)

    assert held.exists()
    monkeypatch.setattr(database, "_run", full)
    assert (await filled(database, 3)).row_count == len((await contents(database))["rows"])


async def test_a_commit_is_synced_to_the_drive_itself(only_sqlite, database):
    assert [(await database.read(text(f"PRAGMA {each}")))[0][0] for each in ("synchronous", "fullfsync")] == [
        2,
        1,
    ]


@given(
    st.lists(
        st.lists(st.just(math.nan) | st.just(math.nan) | st.floats(), min_size=12, max_size=12), min_size=1
    )
)
def test_packed_values_come_back_whatever_is_blank(table):
    values = np.array(table)
    back = packing.unpacked(packing.packed(values), 14)
    assert np.array_equal(back[:, :12], values, equal_nan=True)
    assert np.isnan(back[:, 12:]).all()
    assert packing.size_of(values) == sum(map(len, packing.packed(values)))
