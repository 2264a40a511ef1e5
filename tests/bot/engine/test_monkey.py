"""Whatever people do: every message is answered, nothing leaks or is destroyed, and undo restores."""

import os

import pytest

from bot.telegram import edge, repeats
from tests.monkey import Monkey


@pytest.mark.parametrize("seed", range(int(os.environ.get("TEST_MONKEYS", "2"))))
@pytest.mark.slow
async def test_a_monkey_breaks_no_promise(bot, seed, monkeypatch):
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    monkeypatch.setattr(repeats, "_SECONDS", 0)
    monkey = Monkey(bot, seed)
    await monkey.run(250)
    # The promises were put to the test.
    assert monkey.counts["secrets shown"] > 10
    assert monkey.counts["claims"] + monkey.counts["undos"] + monkey.counts["own rows erased"] > 2
