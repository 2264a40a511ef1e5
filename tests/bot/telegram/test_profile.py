"""What people see of the bot before they have written to it."""

import time

from tests.standin.world import BOT
from tests.support import until


async def test_each_role_has_its_own_menu_in_each_language(bot):
    await until(lambda: len(bot.telegram.descriptions) == 4)
    private, members, admins = (
        set(bot.telegram.menus[scope, ""])
        for scope in ("default", "all_group_chats", "all_chat_administrators")
    )
    assert members < admins < private
    assert {"impor", "kunci", "hapus_data"} <= admins - members
    assert "nilai_saya" in private - admins
    assert "exercise" in bot.telegram.menus["all_group_chats", "en"]


async def test_a_description_that_the_operator_wrote_stays(bot):
    await until(lambda: len(bot.telegram.descriptions) == 4)
    bot.telegram.descriptions = {("long", ""): "Bot koperasi kami"}
    await bot.restart()
    await until(lambda: len(bot.telegram.descriptions) == 4)
    assert bot.telegram.descriptions["long", ""] == "Bot koperasi kami"


async def test_a_group_is_greeted_once_although_telegram_tells_of_the_joining_twice(bot):
    admin = bot.telegram.person("Guru")
    group = bot.telegram.group([admin])
    common = {"chat": group.as_json(), "from": admin.user, "date": int(time.time())}
    change = {
        f"{when}_chat_member": {"user": BOT, "status": each}
        for when, each in (("old", "left"), ("new", "member"))
    }
    bot.telegram.push({"my_chat_member": common | change})
    bot.telegram.push({"message": common | {"message_id": 1, "new_chat_members": [BOT]}})
    await bot.settle()
    assert ["/kelas" in each.text for each in group.log] == [True]
