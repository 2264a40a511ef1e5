import pytest


@pytest.fixture
async def room(bot):
    """A teacher and three pupils, who have all followed their group's class link."""
    teacher = bot.telegram.person("Guru")
    pupils = [bot.telegram.person(f"Rahasia{letter}") for letter in "ABC"]
    made = bot.telegram.group([teacher], pupils)
    made.in_group, made.teacher, made.pupils = (
        bot.talk(teacher, made),
        bot.talk(teacher),
        list(map(bot.talk, pupils)),
    )
    made.link = (await made.in_group("/kelas")).link()
    for talk in (made.teacher, *made.pupils):
        assert "🏫 kelas · Kelas X" in await talk(made.link)
    return made
