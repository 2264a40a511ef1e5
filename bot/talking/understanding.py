"""/tanya, which also gets every message that is no command and answers no question."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.datasets import welcome
from bot.datasets.calls import DeleteRows, EditRow
from bot.datasets.kinds import DESCRIBED
from bot.datasets.targets import likely_kinds
from bot.datasets.typed.lines import read_line
from bot.engine import Confirming, Context, Rank, of_a_team
from bot.engine.calls import ShowHelp, Understand
from bot.reading import key, read_number
from bot.talking import glossary, pasted, picking
from bot.talking import talking_words as say
from bot.talking.intents import EXPLAIN, INTENTS, NEVER_SECOND, OTHER, Intent, Way
from bot.talking.likeness import known_words, ranked
from bot.talking.wording import plain_words
from bot.ui import SILENCE, Button, Refusal, Reply, Sendable, lines, listed, shortened
from core.data import Kind
from storage import rows
from storage.datasets import Revealed

_MOST_LOOKUPS = 12
_CHANGING = (EditRow.name, DeleteRows.name)
_ASKING = ("/jurusan", "/nilai_kredit")
_KINDS = {
    "/tambah_siswa": Kind.PUPILS,
    "/tambah_pelanggan": Kind.CUSTOMERS,
    "/jurusan": Kind.PUPILS,
    "/siswa": Kind.PUPILS,
    "/nilai_kredit": Kind.CUSTOMERS,
    "/pelanggan": Kind.CUSTOMERS,
    "/ekspor memo": Kind.CUSTOMERS,
}
# The least likeness at which an intent is acted on, and at which it is still worth a button.
_SURE, _POSSIBLE = 0.2, 0.07
_NEARLY, _MOST_GUESSES = 0.45, 3
_FIGURE = re.compile(r"\b[0-9]+(?:[.,][0-9]+)?\b")
_ROW = re.compile(r"(?i)(?:#|\b(?:no\.?|nomor|number|baris|row) ?)([0-9]{1,9})\b")
_CODE = re.compile(r"(?i)(kode\W*)?[0-9]{1,9}-[a-z2-7]{8}")


@dataclass(frozen=True)
class Typed(Sendable):
    text: str

    def __str__(self) -> str:
        return self.text


class Doing(Confirming, tag="doing"):
    """A change that was put in plain words is shown first. Its own command checks who may make it."""

    who = Rank.OUTSIDER
    command: str

    async def confirmed(self, context: Context) -> Reply:
        return Reply(say.running(self.command), replaces=True, then=[Typed(self.command)])


def confirm(context: Context, command: str, *about: str) -> Reply:
    return Doing(command).ask(context, lines(say.is_this_it(command), listed(about)), say.do_it_button())


async def understand(context: Context, call: Understand) -> Reply:
    text = call.text
    if _CODE.fullmatch(text) and not context.in_group:
        return confirm(context, f"/nilai_saya {text}")
    if table := pasted.as_a_file(text):
        return await pasted.preview(context, table)
    if picking.is_a_row(text) and (command := _with_values(context, text, "", "")):
        return _with_care(context, command)
    words = plain_words(text, known_words())
    terms = glossary.terms_in(words)
    likely = [each for each in ranked(words) if each[1] >= _POSSIBLE and (terms or each[0] != EXPLAIN)]
    name = likely[0][0] if likely and likely[0][1] >= _SURE else EXPLAIN if terms else ""
    reply = (
        glossary.explained(terms)
        if name == EXPLAIN
        else await _acted_on(context, text, words, INTENTS[name or OTHER])
    )
    # A guess that is nearly as good as the best gets a button.
    guesses = [
        INTENTS[each].command
        for each, score in likely
        if each not in (name, *NEVER_SECOND) and score > likely[0][1] * _NEARLY
    ]
    if reply is None:
        return _not_understood(context, words, [] if name else guesses)
    if name == "thanks":
        return reply
    offered = [*INTENTS[name or OTHER].commands]
    others = _buttons(context, [each for each in guesses if each not in offered][: _MOST_GUESSES - 1])
    if terms and name != EXPLAIN and dict(likely).get(EXPLAIN, 0) > likely[0][1] * _NEARLY / 2:
        others.append([Button(say.meaning_button(terms[0].shown), ShowHelp(terms[0].spelt))])
    return replace(reply, buttons=[*reply.buttons, *others])


async def _acted_on(context: Context, text: str, words: str, intent: Intent) -> Reply | None:
    if command := _with_values(context, text, words, intent.command):
        return _with_care(context, command)
    if intent.way is Way.SET and len(figures := _FIGURE.findall(text)) == 1:
        return confirm(context, f"{intent.command} {figures[0]}")
    if intent.words:
        return Reply(intent.words(), _buttons(context, intent.commands))
    if (not intent.command or intent.way is Way.ABOUT) and (
        reply := await _about_someone(context, text, words, intent.command)
    ):
        return reply
    if intent.command.lstrip("/") in _CHANGING:
        return Reply(say.which_row(), _buttons(context, intent.commands))
    return _running(intent.command) if intent.command else None


def _with_care(context: Context, command: str) -> Reply:
    return _running(command) if command.startswith(_ASKING) else confirm(context, command)


def _running(command: str) -> Reply:
    return Reply(say.running(command), then=[Typed(command)], brief=True)


def _buttons(context: Context, commands: Sequence[str]) -> list[list[Button]]:
    made = []
    for each in dict.fromkeys(filter(None, commands)):
        name, _, rest = each[1:].partition(" ")
        command = context.services.named[name]
        label = shortened(say.label(each) or command.help.summary(), 44)
        made.append([Button(label, command.call.parse(rest))])
    return made


def _not_understood(context: Context, words: str, guesses: Sequence[str]) -> Reply:
    if context.in_group and not context.incoming.addressed and len(words.split()) < 2:
        return SILENCE
    if any(guesses):
        return Reply(say.offer(), _buttons(context, [*guesses[:_MOST_GUESSES], "/bantuan"]), brief=True)
    likely = (
        ["/hasil_saya", "/nilai_saya"]
        if context.rank is Rank.PUPIL and not of_a_team(context.pinned)
        else ["/jurusan", "/nilai_kredit", "/impor"]
    )
    return Reply(say.not_understood(), _buttons(context, [*likely, "/bantuan"]), brief=True)


def _with_values(context: Context, text: str, words: str, first: str) -> str:
    """For "tambah siswa Ani 80 70 65", or for a row alone: the command that takes these values."""
    figures = sum(read_number(each) is not None for each in re.split(r"[\s;=:?]+|,(?![0-9])", text))
    if figures < 2 or (first and first not in _KINDS):
        return ""
    line, *more = text.split("\n")
    kinds = sorted(
        (Kind.PUPILS, Kind.CUSTOMERS, Kind.GENERAL),
        key=lambda kind: (kind.value not in words.split(), kind is not _KINDS.get(first)),
    )
    for kind in kinds:
        dataset, described = context.current(kind), DESCRIBED[kind]
        if not context.may_see(dataset) and not context.is_officer:
            continue
        for typed in picking.possible_rows(dataset.schema, line):
            with suppress(Refusal):
                row = read_line(dataset.schema, typed, needs_name=False)[1]
                if first in _ASKING or (not row.name and described.of_people):
                    return f"{described.run()} {typed.removeprefix(row.name).strip()}"
                return str(described.add("\n".join([typed, *more])))
    return ""


async def _about_someone(context: Context, text: str, words: str, command: str) -> Reply | None:
    kinds = sorted(
        likely_kinds(context), key=lambda each: (each is not _KINDS.get(command), each.value not in words)
    )
    # Whoever is named is listed, whatever their kind; other commands are of one kind.
    lists = command in ("", "/siswa", "/pelanggan")
    for kind in [_KINDS[command]] if command in _KINDS and not lists else kinds:
        dataset = context.current(kind)
        found = (
            await _named_in(context, context.reveal(dataset), text)
            if dataset.row_count and context.may_see(dataset)
            else {}
        )
        if not found:
            continue
        first = next(iter(found))
        if command == f"/{DeleteRows.name}":
            return confirm(
                context,
                str(DeleteRows(kind, " ".join(found.values()) if len(found) > 1 else first)),
                *list(found) * (len(found) > 1),
            )
        if command == f"/{EditRow.name}":
            change = picking.change_in(dataset.schema, text)
            return (
                confirm(context, str(EditRow(kind, f"{first} {change}")))
                if change
                else Reply(say.which_row(), [[Button(say.edit_button(first), EditRow(kind, first))]])
            )
        return _running(str(DESCRIBED[kind].listing(first)) if lists else f"{command} {first}")
    context.subject = None
    return None


async def _named_in(context: Context, dataset: Revealed, text: str) -> dict[str, str]:
    """From names, as a command takes them, to their rows' numbers. A name that several have stands alone."""
    if numbers := _ROW.findall(text):
        return {f"#{each}": f"#{each}" for each in numbers}
    named: dict[str, str] = {}
    for name in picking.possible_names(text)[:_MOST_LOOKUPS]:
        if any(_holds(each, name) for each in named):
            continue
        found = [
            each for each in await rows.named(context.database, dataset, name, 2) if _holds(each.name, name)
        ]
        if len(found) > 1 and not named:
            return {name: name}
        if len(found) == 1:
            named[name if '"' in found[0].name else found[0].name] = f"#{found[0].number}"
    return named


def _holds(name: str, part: str) -> bool:
    return f" {key(part)} " in f" {key(name)} "


async def show_help(context: Context, call: ShowHelp) -> Reply:
    """Of a command, or else of a term."""
    if not call.text or call.text.lower().lstrip("/") in context.services.named:
        return await welcome.show_help(context, call)
    words = plain_words(call.text, known_words())
    if terms := glossary.terms_in(words):
        return glossary.explained(terms)
    name, score = ranked(words)[0]
    meant = (INTENTS[name].command.partition(" ")[0] if score >= _SURE else "") or call.text
    return await welcome.show_help(context, ShowHelp(meant))
