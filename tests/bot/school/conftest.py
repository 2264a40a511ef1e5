import pytest

from tests.school import OFFER, form, year_group


@pytest.fixture
async def electing(say):
    """36 pupils with their wishes, in a draft of three classes of twelve."""
    await say.store("leger.csv", year_group())
    await say.store("angket.csv", form())
    await say(OFFER)
    await say("/rombel 3 mapel=2 kursi=12")
    return say


@pytest.fixture
async def locked(electing):
    await electing("/kunci rombel")
    return electing
