"""What a careless handler cannot do."""

from dataclasses import replace

import pytest

from bot.engine import Rank
from bot.ui import Reply
from core.data import NAME, Kind
from storage import datasets


def careless(bot, handler):
    """Puts it in the place of /siswa, open to anyone."""
    bot.services.named["siswa"] = replace(bot.services.named["siswa"], run=handler, who=Rank.OUTSIDER)


async def names(context, dataset):
    return Reply(" ".join((await context.table(dataset))[NAME]))


@pytest.mark.parametrize("way", ["reveal", "peek"])
async def test_a_handler_that_asks_for_no_rank_shows_a_pupil_no_other_row(bot, room, way):
    await room.pupils[0]("/nilai_saya 80 70 60")
    careless(bot, lambda context, _: names(context, getattr(context, way)(context.current(Kind.PUPILS))))
    assert "RahasiaA" in await room.teacher("/siswa")
    for talk in (room.pupils[1], bot.talk(room.pupils[1].person, room)):
        assert "RahasiaA" not in await talk("/siswa")


@pytest.mark.parametrize("way", ["reveal", "peek"])
async def test_a_rank_in_one_chat_opens_no_other_chats_dataset(bot, say, way):
    await say("/tambah_siswa Rahasia 80 70 60")
    (theirs,) = await datasets.of_chat(bot.database, say.chat.id)
    careless(bot, lambda context, _: names(context, getattr(context, way)(theirs)))
    assert "Rahasia" in await say("/siswa")
    assert "Rahasia" not in await bot.talk()("/siswa")


async def test_a_handler_cannot_set_its_own_standing(bot, say):
    async def promoting(context, _):
        for name in ("rank", "owner", "pinned"):
            with pytest.raises(AttributeError):
                setattr(context, name, None)
        return Reply("tetap")

    careless(bot, promoting)
    assert (await say("/siswa")).text == "tetap"


async def test_rows_cannot_be_read_from_a_dataset_that_was_not_revealed(troubled_bot):
    say = troubled_bot.talk()
    await say("/tambah_siswa Rahasia 80 70 60")
    await say("/jurusan")
    careless(troubled_bot, lambda context, _: names(context, context.current(Kind.PUPILS)))
    assert "Maaf" in await say("/siswa")
