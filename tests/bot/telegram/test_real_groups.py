"""What Telegram does in groups and on a server of one's own, beyond the usual."""

import pytest


@pytest.fixture
async def group(bot):
    admin, member = bot.telegram.person("Guru"), bot.telegram.person("Murid <b>")
    made = bot.telegram.group([admin], [member])
    made.admin, made.member = bot.talk(admin, made), bot.talk(member, made)
    await made.admin("/contoh")
    return made


async def test_an_edit_that_changes_nothing_gets_no_answer(bot, group):
    sent = group.member.person.write("/tambah_siswa Ani 80 70 65", group)
    await bot.settle()
    assert not await group.member("/tambah_siswa Ani 80 70 65", edit_of=sent)
    assert "disunting" in await group.member("/tambah_siswa Ani 80 70 66", edit_of=sent)
    assert not await group.member("/tambah_siswa Ani 80 70 66", edit_of=sent)


async def test_a_question_from_a_button_forces_a_reply_on_its_user_alone(bot, group):
    question = await group.member.press("Tambah siswa", await group.admin("/tanya tambah siswa"))
    assert question[0].markup == {"force_reply": True, "selective": True}
    assert bot.telegram.mentioned == [group.member.person.id]
    assert question.text.startswith("Murid <b>: ")
    assert "IPA" in await group.member("Ani", reply_to=question[0])


async def test_a_group_that_forbids_files_is_told_so_and_offered_the_private_chat(troubled_bot):
    admin = troubled_bot.telegram.person()
    group = troubled_bot.telegram.group([admin])
    group.forbids_media, talk, in_private = True, troubled_bot.talk(admin, group), troubled_bot.talk(admin)
    await talk("/contoh")
    reply = await talk("/ekspor siswa")
    assert "melarang saya mengirim" in reply
    await in_private(reply.link("pribadi"))
    assert len(await in_private.exported("siswa")) == 20


async def test_an_anonymous_admin_whom_telegram_does_not_list_is_told_what_to_change(group):
    question = await group.member("/hapus_data", anonymous=True)
    await group.member.press("Ya", question)
    assert "Tetap Anonim" in group.member.person.toasts[-1]
    assert "dihapus" in await group.admin.press("Ya", question)


async def test_a_server_of_ones_own_gives_files_by_their_path(say, telegram, tmp_path):
    telegram.local_folder = tmp_path
    assert "Tersimpan: 1 siswa" in await say.store("a.csv", b"nama,IPA,IPS\nAni,1,2\n")
