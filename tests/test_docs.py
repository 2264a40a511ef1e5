"""The manual says what the program does."""

import re

import pytest

from bot.engine.access import Rank
from bot.features import COMMANDS
from bot.settings import Settings
from bot.telegram import outgoing
from bot.ui.language import speaking
from bot.ui.markup import BLOCK
from bot.ui.text import TABLE_WIDTH
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WHO = {Rank.OUTSIDER: "anyone", Rank.PUPIL: "pupil", Rank.MEMBER: "member", Rank.ADMIN: "admin"}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_reference_lists_exactly_the_command_table():
    listed = re.findall(r"^\| `/(\w+)` \| `/(\w+)` \| ([^|]+) \|", read("docs/commands.md"), re.MULTILINE)
    assert sorted(listed) == sorted(
        (each.name, each.alias, WHO[each.who] + (", admin sets" if each.who_sets else ""))
        for each in COMMANDS
    )


def test_every_setting_is_documented():
    for name in Settings.model_fields:
        assert f"`{name.upper()}`" in read("docs/operations.md")
        assert f"{name.upper()}=" in read(".env.example")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / each for each in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', text)]
    paths = [ROOT / each for each in re.findall(r"`((?:bot|core|storage|tests)/[^`]*)`", text)]
    assert not [each for each in (*links, *paths) if not each.exists()]


@pytest.mark.parametrize("language", ["id", "en"])
async def test_every_example_runs_and_its_tables_fit_a_phone(bot, monkeypatch, language):
    with speaking(language):
        examples = {example for command in COMMANDS for example in command.help.examples}
    # The lesson plans are played in a group, by their own test.
    for page in ("commands", "panduan"):
        examples |= set(re.findall(r"`(/\w+ [^`]+)`", read(f"docs/{page}.md")))
    refused, tables, queue = [], [], outgoing.queue

    def watched(work, incoming, answer):
        if answer.refused or (answer.reply and answer.reply.brief and "?" in answer.reply.text):
            refused.append((incoming.text, answer.reply.text))
        tables.extend(
            re.findall(f"{BLOCK[0]}(.*?){BLOCK[1]}", answer.reply.text if answer.reply else "", re.DOTALL)
        )
        queue(work, incoming, answer)

    monkeypatch.setattr(outgoing, "queue", watched)
    for example in examples:
        person = bot.telegram.person()
        for words in (f"/bahasa {language}", "/contoh", example):
            person.write(words)
    await bot.settle()
    assert len(examples) > 70
    # The example has too few rows to evaluate, and says so.
    assert [each for each in refused if each[0] != "/evaluasi"] == []
    assert 20 < max(len(line) for table in tables for line in table.splitlines()) <= TABLE_WIDTH


async def test_the_readmes_conversation_is_real(say):
    conversation = re.search(r"```text\n(.*?)```", read("README.md"), re.DOTALL)[1]
    turns = [turn.splitlines() for turn in conversation.split("> ")[1:]]
    assert len(turns) == 3
    for command, *lines in turns:
        reply = await say(command)
        assert [line for line in lines if line not in reply] == []
