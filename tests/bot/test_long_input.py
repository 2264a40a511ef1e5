"""Work grows no faster than a message. Calls are counted, because a test must not depend on a clock."""

import itertools
import sys
import threading

import pytest

from tests.long_input import SHAPES, STARTS, message, terminal_with_data


@pytest.fixture
def calls():
    counter = itertools.count()

    def count(*_):
        next(counter)

    threading.setprofile(count)
    yield counter, count
    threading.setprofile(None)


@pytest.mark.slow
async def test_no_command_does_quadratic_work_or_fails_on_long_input(
    database, calls, tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    terminal, (counter, count) = await terminal_with_data(database), calls

    async def work(text):
        before = next(counter)
        sys.setprofile(count)
        try:
            await terminal.send(text)
        finally:
            sys.setprofile(None)
        return next(counter) - before

    for at, start in enumerate(STARTS):
        # Words and numbers for every command, and the other shapes in turn.
        for shape in (*SHAPES[:2], *SHAPES[2 + at % 8 :: 8]):
            short, long = [await work(message(start, shape, length)) for length in (500, 2000)]
            assert long < 6 * short, start + shape
    await terminal.send(message("/siswa ", "/", 60_000))
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
