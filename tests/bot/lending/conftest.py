from types import SimpleNamespace

import pytest

from bot.telegram import edge
from tests.bank import Bank


@pytest.fixture
async def team(bot, monkeypatch):
    """A manager and two officers, who have all followed their group's link."""
    monkeypatch.setattr(edge, "REMEMBERED_SECONDS", 0)
    people = [bot.telegram.person(name) for name in ("Ratna", "Dimas", "Cici")]
    group = bot.telegram.group(people[:1], people[1:], title="BPR")
    in_group, (manager, dimas, cici) = bot.talk(people[0], group), map(bot.talk, people)
    link = (await in_group("/tim")).link()
    for talk in (manager, dimas, cici):
        await talk(link)
    return SimpleNamespace(group=group, in_group=in_group, manager=manager, dimas=dimas, cici=cici, link=link)


@pytest.fixture
async def office(team):
    """With a list of running loans, and a cut-off."""
    await team.manager.store(*Bank(0, a_month=60).list_at(0))
    await team.manager("/ambang 85")
    return team


@pytest.fixture
async def lender(say):
    """On their own, in private."""
    await say.store(*Bank(0).list_at(0))
    await say("/ambang 85")
    return say
