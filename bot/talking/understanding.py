"""/tanya, which also gets every message that is no command and answers no question."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.datasets import welcome
from bot.datasets.calls import DeleteRows, EditRow
from bot.datasets.kinds import DESCRIBED
from bot.datasets.typed.lines import read_line
from bot.engine import Confirming, Context, Rank, of_a_team
from bot.engine.calls import ShowHelp, Understand
from bot.reading import AGREEING, any_word, key, read_number
from bot.talking import glossary, pasted, people, picking
from bot.talking import talking_words as say
from bot.talking.intents import EXPLAIN, INTENTS, NEVER_SECOND, OTHER, Intent
from bot.talking.likeness import known_words, ranked
from bot.talking.wording import plain_words
from bot.ui import SILENCE, Button, Refusal, Reply, Sendable, lines, listed, shortened
from core.data import Kind
from storage.forms import Form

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
_NEARLY, _MOST_GUESSES = 0.4, 3
_FOR_A_NAME, _FOR_A_TERM = 0.15, 2
_ERASING = any_word(
    "hapus, erase, wipe, clear, forget, purge, reset, kosong\\w*, bersih\\w*, "
    "musnah\\w*, nol, awal, scratch, over"
)
_DECLINING = re.compile("(jangan|tidak|ga|gak|nggak|bukan|no|nope|don t)( (deh|dulu|usah|itu))*")
_FRESH_SECONDS = 120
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
    asked: int

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        """A typed yes counts only while the question is fresh. Other words are a new request."""
        if context.incoming.press:
            return await super().answered(context, form, answer)
        agreed = AGREEING.sub("", key(answer)) in ("", "jalankan", "do it") and bool(key(answer))
        if context.incoming.sent - self.asked <= _FRESH_SECONDS and (
            agreed or _DECLINING.fullmatch(key(answer))
        ):
            return await super().answered(context, form, "ya" * agreed)
        context.stop_listening()
        return Reply("", then=[Understand(answer)])

    async def confirmed(self, context: Context) -> Reply:
        return Reply(say.running(self.command), replaces=True, then=[Typed(self.command)])


def confirm(context: Context, command: str, *about: str) -> Reply:
    question = lines(say.is_this_it(command), listed(about))
    return Doing(command, int(time.time())).ask(context, question, say.do_it_button(), listening=True)


async def understand(context: Context, call: Understand) -> Reply:
    text = call.text
    if _CODE.fullmatch(text) and not context.in_group:
        return confirm(context, f"/nilai_saya {text}")
    if table := pasted.as_a_file(text):
        return await pasted.preview(context, table)
    if picking.is_a_row(text) and (command := _with_values(context, text, "", "")):
        return _with_care(context, command)
    if read_number(text) is not None:
        return Reply(say.lone_number(), _buttons(context, ["/latihan", "/bantuan"]), brief=True)
    words = plain_words(text, await context.services.compute(1, known_words))
    terms = glossary.terms_in(words)
    named = await people.named_in(context, text, words)
    likely = [each for each in _likely(words, named) if terms or each[0] != EXPLAIN]
    name = likely[0][0] if likely and likely[0][1] >= _SURE else EXPLAIN if terms else ""
    reply = (
        glossary.explained(terms)
        if name == EXPLAIN
        else _acted_on(context, text, words, INTENTS[name or OTHER], named)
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
    if terms and name != EXPLAIN and dict(likely).get(EXPLAIN, 0) > likely[0][1] * _NEARLY:
        others.append([Button(say.meaning_button(terms[0].shown), ShowHelp(terms[0].spelt))])
    return replace(reply, buttons=[*reply.buttons, *others])


def _likely(words: str, named: Sequence[people.Named]) -> list[tuple[str, float]]:
    """Where someone is named, what can be asked of their kind gains, and what is of another kind loses."""
    kinds, scores = {each.kind for each in named}, dict(ranked(words))
    for name, intent in INTENTS.items():
        if kinds and intent.about:
            scores[name] += _FOR_A_NAME if kinds.intersection(intent.about) else -_FOR_A_NAME
    # Terms are also words of commands, whose phrases outnumber those that ask for a meaning.
    scores[EXPLAIN] *= _FOR_A_TERM
    if not _ERASING.search(words):
        del scores["erase"]
    return sorted((each for each in scores.items() if each[1] >= _POSSIBLE), key=lambda each: -each[1])


def _acted_on(
    context: Context, text: str, words: str, intent: Intent, named: Sequence[people.Named]
) -> Reply | None:
    if command := _with_values(context, text, words, intent.command):
        return _with_care(context, command)
    options = picking.options_in(intent.command, text)
    if intent.words and options:
        return confirm(context, f"{intent.command} {options}")
    if who := next((each for each in named if each.kind in intent.about or intent == Intent()), None):
        return _about(context, text, intent.command, who)
    if intent.words:
        return Reply(intent.words(), _buttons(context, intent.commands))
    if intent.command.lstrip("/") in _CHANGING:
        return Reply(say.which_row(), _buttons(context, intent.commands))
    return _running(f"{intent.command} {options}".strip()) if intent.command else None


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


def _about(context: Context, text: str, command: str, who: people.Named) -> Reply:
    match command:
        case "/hapus" if len(who.rows) > 1:
            return confirm(context, str(DeleteRows(who.kind, " ".join(who.rows.values()))), *who.rows)
        case "/hapus":
            return confirm(context, str(DeleteRows(who.kind, who.first)))
        case "/ubah" if change := picking.change_in(context.current(who.kind).schema, text):
            return confirm(context, str(EditRow(who.kind, f"{who.first} {change}")))
        case "/ubah":
            return Reply(
                say.which_row(), [[Button(say.edit_button(who.first), EditRow(who.kind, who.first))]]
            )
        case "/pindah":
            return Reply(
                say.which_row(), [[Button(say.move_button(who.first), Typed(f"{command} {who.first}"))]]
            )
        case "/riwayat":
            row = who.rows[who.first]
            return _running(f"{command} {who.kind} {row if row.startswith('#') else ''}".strip())
    return _running(f"{command} {who.first}" if command else str(DESCRIBED[who.kind].listing(who.first)))


async def show_help(context: Context, call: ShowHelp) -> Reply:
    """Of a command, or else of a term."""
    if not call.text or call.text.isdigit() or call.text.lower().lstrip("/") in context.services.named:
        return await welcome.show_help(context, call)
    words = plain_words(call.text, known_words())
    if terms := glossary.terms_in(words):
        return glossary.explained(terms)
    name, score = ranked(words)[0]
    meant = (INTENTS[name].command.partition(" ")[0] if score >= _SURE else "") or call.text
    return await welcome.show_help(context, ShowHelp(meant))
