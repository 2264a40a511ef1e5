"""/start, /bantuan, /bahasa and /batal."""

import re
from itertools import groupby

from bot.datasets import dataset_words
from bot.datasets.calls import LoadExamples, upload_button
from bot.datasets.kinds import DESCRIBED
from bot.engine import Context, Rank, Step, access_words, of_a_team
from bot.engine import welcome_words as say
from bot.engine.calls import Cancel, Import, ShowHelp, help_button, leave_button
from bot.reading import Call, key
from bot.ui import (
    Button,
    Refusal,
    Reply,
    bold,
    code,
    common_words,
    in_rows,
    lines,
    paragraphs,
    pick,
    speaking,
)
from storage import erasure, forms


class Start(Call, name="start", alias="start"):
    text: str = ""


class SetLanguage(Call, name="bahasa", alias="language"):
    text: str = ""


_QUOTED_COMMAND = re.compile("“(/[^”]+)”")
_LANGUAGES = {"id": Button("Bahasa Indonesia", SetLanguage("id")), "en": Button("English", SetLanguage("en"))}


def greet(context: Context) -> Reply:
    if context.rank < Rank.MEMBER:
        return Reply(
            access_words.officers_commands() if of_a_team(context.pinned) else access_words.pupils_commands(),
            [[leave_button()]],
        )
    if context.in_group:
        return Reply(
            lines(say.welcome_to_group(), say.in_groups(context.edge.bot_name)),
            [[Button(dataset_words.example_button(), LoadExamples()), help_button()]],
        )
    adds = [each.add_button() for each in DESCRIBED.values() if each.of_people]
    example = Button(dataset_words.example_button(), LoadExamples())
    return Reply(
        say.welcome(), in_rows([example, upload_button(), *adds, help_button(), _LANGUAGES[pick("en", "id")]])
    )


async def show_help(context: Context, call: ShowHelp) -> Reply:
    """All commands' names on one screen, a section's with what they do, or one with examples."""
    grouped = groupby(context.services.commands, lambda command: command.help.section)
    sections = {
        str(place): (section, list(commands)) for place, (section, commands) in enumerate(grouped, start=1)
    }
    if call.text and call.text not in sections:
        command = context.services.named.get(call.text.lower().lstrip("/"))
        if command is None:
            raise Refusal(say.no_such_command(call.text))
        told = command.help
        names = bold(f"/{command.name}") + pick(f" · /{command.alias}" * (command.alias != command.name), "")
        examples = common_words.example(*told.examples) if told.examples else ""
        return Reply(
            paragraphs(
                lines(names, f"{told.summary()}."),
                _QUOTED_COMMAND.sub(lambda found: code(found[1]), told.details()) if told.details else "",
                examples,
            )
        )
    listed_as = {each.name: f"/{pick(each.name, each.alias)}" for each in context.services.commands}
    if call.text:
        section, commands = sections[call.text]
        parts = [
            lines(bold(section()), *(f"{listed_as[each.name]} – {each.help.summary()}" for each in commands)),
            say.more_help(),
        ]
    else:
        parts = [
            lines(bold(section()), " ".join(listed_as[each.name] for each in commands))
            for section, commands in sections.values()
        ]
        parts += [say.choose_a_section(), say.in_groups(context.edge.bot_name) if context.in_group else ""]
    buttons = [
        Button(section(), ShowHelp(place)) for place, (section, _) in sections.items() if place != call.text
    ]
    return Reply(paragraphs(*parts), in_rows(buttons), replaces=bool(call.text))


async def choose_language(context: Context, call: SetLanguage) -> Reply:
    wanted = key(call.text)
    english = wanted in ("en", "english", "inggris")
    if not english and wanted not in ("id", "indonesia", "indonesian"):
        return Reply(say.which_language(), [list(_LANGUAGES.values())])
    if context.in_group:
        context.require(Rank.ADMIN)
    context.update_chat(language="en" if english else "id")
    with speaking(context.chat.language):
        return Reply(say.language_set(), [[help_button()]], brief=True)


async def cancel(context: Context, _call: Cancel) -> Reply:
    waiting = await forms.of_user(context.database, context.chat.id, context.author.id)
    for form in waiting:
        context.close_form(form)
    if any(form.command == Import.name for form in waiting):
        erasure.owe_scrub(context.work, context.chat.id)
    own = next((Step.of(each).left(each) for each in waiting if each.listening), None)
    return own or Reply(common_words.cancelled() if waiting else say.nothing_to_cancel(), brief=True)
