"""/start, /bantuan, /bahasa and /batal."""

from itertools import groupby

from bot.commands import joining
from bot.commands.targets import COMMANDS_OF, no_more
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import access, common, help, pick, speaking
from bot.language.markup import bold
from bot.language.refusal import Refusal
from bot.reading.words import key
from bot.views.reply import Button, Reply, in_rows
from bot.views.text import lines, paragraphs
from core.schema import Kind
from storage import forms


async def start(context: Context) -> Reply:
    if joining.is_link(context.arguments) and not context.in_group:
        return await joining.follow_link(context)
    if context.rank < Rank.MEMBER:
        return Reply(access.pupils_commands(), [[Button(access.own_data_button(), "/kelas keluar")]])
    buttons = [
        Button(common.example_button(), "/contoh"),
        Button(help.upload_button(), "/impor"),
        *(Button(common.add_button(kind), COMMANDS_OF[kind].add) for kind in (Kind.CUSTOMERS, Kind.PUPILS)),
        Button(access.help_button(), "/bantuan"),
        Button(*help.other_language_button()),
    ]
    return Reply(help.welcome(), in_rows(buttons))


async def show_help(context: Context) -> Reply:
    if context.arguments:
        command = context.services.named.get(context.arguments.lower().lstrip("/"))
        if command is None:
            raise Refusal(help.no_such_command(context.arguments))
        about = command.help()
        names = bold(f"/{command.name}") + (f" · /{command.alias}" if command.alias != command.name else "")
        examples = common.example(*about.examples) if about.examples else ""
        return Reply(paragraphs(lines(names, f"{about.summary}."), about.details, examples))
    sections = [
        lines(
            bold(help.section_name(section)),
            *(f"/{pick(each.name, each.alias)} – {each.help().summary}" for each in commands),
        )
        for section, commands in groupby(context.services.commands, lambda command: command.help().section)
    ]
    in_groups = help.in_groups(context.edge.bot_name) if context.in_group else ""
    return Reply(paragraphs(*sections, help.more_help(), in_groups))


async def choose_language(context: Context) -> Reply:
    wanted = key(context.arguments)
    english = wanted in ("en", "english", "inggris")
    if not english and wanted not in ("id", "indonesia", "indonesian"):
        choices = [Button("Bahasa Indonesia", "/bahasa id"), Button("English", "/bahasa en")]
        return Reply(help.which_language(), [choices])
    if context.in_group:
        context.require(Rank.ADMIN)
    context.update_chat(language="en" if english else "id")
    with speaking(context.chat.language):
        return Reply(help.language_set(), [[Button(access.help_button(), "/bantuan")]], brief=True)


async def cancel(context: Context) -> Reply:
    no_more(context, context.arguments)
    waiting = await forms.of_user(context.database, context.chat.id, context.author.id)
    for form in waiting:
        context.close_form(form)
    return Reply(common.cancelled() if waiting else help.nothing_to_cancel(), brief=True)


COMMANDS = [
    Command("start", "start", help.start, start, Rank.OUTSIDER),
    Command("bantuan", "help", help.help_, show_help, Rank.OUTSIDER),
    Command("bahasa", "language", help.language, choose_language, Rank.OUTSIDER),
    Command("batal", "cancel", help.cancel, cancel, Rank.OUTSIDER),
]
