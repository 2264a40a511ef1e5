"""/tanya, which also gets every message that is no command and answers no question."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.datasets import welcome
from bot.datasets.calls import DeleteRows, EditRow
from bot.datasets.kinds import DESCRIBED
from bot.datasets.lookup import column_named, place_names
from bot.datasets.targets import likely_kinds
from bot.datasets.typed.lines import read_line
from bot.engine import Confirming, Context, Rank, of_a_team
from bot.engine.calls import ShowHelp, Understand
from bot.reading import any_word, key, read_number
from bot.talking import glossary, pasted
from bot.talking import talking_words as say
from bot.talking.intents import INTENTS, KNOWN, Intent, Way
from bot.talking.wording import plain_words
from bot.ui import SILENCE, Button, Refusal, Reply, Sendable, shortened
from core.data import Kind, Schema
from storage import rows
from storage.datasets import Revealed

_MOST_NAME_WORDS, _MOST_LOOKUPS = 4, 12
_CHANGING = (EditRow.name, DeleteRows.name)
_KINDS = {
    "/jurusan": Kind.PUPILS,
    "/siswa": Kind.PUPILS,
    "/nilai_kredit": Kind.CUSTOMERS,
    "/pelanggan": Kind.CUSTOMERS,
    "/ekspor memo": Kind.CUSTOMERS,
}
_ASKS_A_MEANING = any_word(
    "apa itu, itu apa, apa (sih|tuh|yang), apa maksud, maksud, arti, pengertian, definisi, jelas, "
    "jelaskan, beda, bedanya, perbedaan, what (is|are|does), apa s, meaning, mean$, means, explain, "
    "define, difference, kerja, works?$"
)
_NEW_VALUE = re.compile(r"(?i)\b(?:jadi|menjadi|ke|to|harusnya|seharusnya|should be)\b|=")
_ROW = re.compile(r"(?i)(?:#|\b(?:no\.?|nomor|number|baris|row) ?)([0-9]{1,9})\b")
_CODE = re.compile(r"(?i)(kode\W*)?[0-9]{1,9}-[a-z2-7]{8}")
# Beside the words of the rules, these are never a name.
_FILLER = frozenset(
    [
        "si",
        "pak",
        "bu",
        "ibu",
        "bapak",
        "mas",
        "mbak",
        "kak",
        "min",
        "dong",
        "donk",
        "deh",
        "sih",
        "ya",
        "yah",
        "nih",
        "tuh",
        "kok",
        "aja",
        "saja",
        "mau",
        "ingin",
        "pengen",
        "yang",
        "yg",
        "untuk",
        "buat",
        "dari",
        "di",
        "dan",
        "atas",
        "nama",
        "bernama",
        "namanya",
        "itu",
        "ini",
        "apa",
        "kenapa",
        "ada",
        "the",
        "a",
        "an",
        "for",
        "of",
        "is",
        "was",
        "why",
        "what",
        "which",
        "does",
        "do",
        "did",
        "should",
        "can",
        "i",
        "me",
        "my",
        "named",
        "called",
    ]
)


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


def confirm(context: Context, command: str) -> Reply:
    return Doing(command).ask(context, say.is_this_it(command), say.do_it_button())


async def understand(context: Context, call: Understand) -> Reply:
    text = call.text
    if _CODE.fullmatch(text) and not context.in_group:
        return confirm(context, f"/nilai_saya {text}")
    if table := pasted.as_a_file(text):
        return await pasted.preview(context, table)
    words = plain_words(text, KNOWN | glossary.KNOWN)
    terms = glossary.terms_in(words)
    intent = next((each for each in INTENTS if each.fits(words)), None)
    asks = _ASKS_A_MEANING.search(words) or _ASKS_A_MEANING.search(key(text)) or words.endswith(" apa")
    if terms and (
        not intent
        or (asks and not any_word("saya, my, model, ini, this").search(words))
        or glossary.is_only_a_term(words)
    ):
        return glossary.explained(terms)
    if command := _with_values(context, text, words, intent):
        return (
            Reply(say.running(command), then=[Typed(command)])
            if command.startswith(("/jurusan", "/nilai_kredit"))
            else confirm(context, command)
        )
    if intent and intent.way is Way.OFFER:
        assert intent.words
        return Reply(intent.words(), [[_button(context, each)] for each in intent.commands])
    if (not intent or intent.way is Way.ABOUT) and (reply := await _about_someone(context, text, intent)):
        return reply
    if intent and intent.commands[0].lstrip("/") in _CHANGING:
        return Reply(say.which_row(), [[_button(context, intent.commands[0])]])
    if intent:
        return Reply(say.running(intent.commands[0]), then=[Typed(intent.commands[0])], brief=True)
    return (
        SILENCE
        if context.in_group and not context.incoming.addressed and len(words.split()) < 2
        else _not_understood(context)
    )


def _button(context: Context, command: str) -> Button:
    name, _, rest = command[1:].partition(" ")
    summary = context.services.named[name].help.summary()
    return Button(shortened(say.label(command) or summary, 44), context.services.named[name].call.parse(rest))


def _not_understood(context: Context) -> Reply:
    likely = (
        ["/hasil_saya", "/nilai_saya"]
        if context.rank is Rank.PUPIL and not of_a_team(context.pinned)
        else ["/jurusan", "/nilai_kredit", "/impor"]
    )
    return Reply(
        say.not_understood(), [[_button(context, each)] for each in (*likely, "/bantuan")], brief=True
    )


def _own_words(text: str) -> list[str]:
    """Those that no rule knows, as they were typed."""
    typed = (each.strip("?!.,:;") for each in text.split()[:40])
    return [
        each
        for each in typed
        if key(each) not in _FILLER and each and not set(plain_words(each, KNOWN).split()) <= KNOWN
    ]


def _with_values(context: Context, text: str, words: str, intent: Intent | None) -> str:
    """For "tambah siswa Ani 80 70 65", or for a row alone: the command that takes these values."""
    first = intent.commands[0] if intent else ""
    if (
        sum(read_number(each) is not None for each in re.split(r"[\s;=:]+|,(?![0-9])", text)) < 2
        or first.lstrip("/") in _CHANGING
    ):
        return ""
    typed = text.split("\n")
    # The request ends where the row begins.
    known = [at for at, each in enumerate(typed[0].split()) if not _own_words(each)]
    starts = sorted({at + 1 for at in known if at < _MOST_LOOKUPS} | {0}, reverse=True)
    asks_only = first in ("/jurusan", "/nilai_kredit")
    for kind in [
        each for each in (_KINDS.get(first), Kind.CUSTOMERS if "pelanggan" in words else None) if each
    ] or [Kind.PUPILS, Kind.CUSTOMERS, Kind.GENERAL]:
        dataset, described = context.current(kind), DESCRIBED[kind]
        for start in starts if context.may_see(dataset) or context.is_officer else ():
            for rest in dict.fromkeys(
                " ".join(each[start:])
                for each in (
                    typed[0].split(),
                    typed[0].split()[:start] + _values_in(typed[0].split()[start:]),
                )
            ):
                with suppress(Refusal):
                    row = read_line(dataset.schema, rest, needs_name=False)[1]
                    if asks_only or (not row.name and described.of_people):
                        return f"{described.run()} {rest}"
                    return str(described.add("\n".join([rest, *typed[1:]])))
    return ""


def _values_in(typed: Sequence[str]) -> list[str]:
    """Without the question that follows them."""
    last = max((at for at, each in enumerate(typed) if any(map(str.isdigit, each))), default=-1)
    return [each.rstrip("?!,.") for each in typed[: last + 1]]


async def _about_someone(context: Context, text: str, intent: Intent | None) -> Reply | None:
    command = intent.commands[0] if intent else ""
    for kind in [_KINDS[command]] if command in _KINDS else likely_kinds(context):
        dataset = context.current(kind)
        found = (
            await _named_in(context, context.reveal(dataset), text)
            if dataset.row_count and context.may_see(dataset)
            else ""
        )
        if not found:
            continue
        if command == f"/{DeleteRows.name}":
            return confirm(context, str(DeleteRows(kind, found)))
        if command == f"/{EditRow.name}":
            change = _change_in(dataset.schema, text)
            return (
                confirm(context, str(EditRow(kind, f"{found} {change}")))
                if change
                else Reply(say.which_row(), [[Button(say.edit_button(found), EditRow(kind, found))]])
            )
        meant = f"{command} {found}" if command else str(DESCRIBED[kind].listing(found))
        return Reply(say.running(meant), then=[Typed(meant)], brief=True)
    context.subject = None
    return None


async def _named_in(context: Context, dataset: Revealed, text: str) -> str:
    """The row's number or, as a command takes it, the longest run of words that names some."""
    if number_of := _ROW.search(text):
        return f"#{number_of[1]}"
    typed, own = (
        [re.sub(r"('s|nya)$", "", each.strip("?!.,:;")) for each in text.split()[:40]],
        set(_own_words(text)),
    )
    runs = [
        typed[start : start + length]
        for length in range(_MOST_NAME_WORDS, 0, -1)
        for start in range(len(typed) - length + 1)
    ]
    # "Siswa A" is a name too, although neither word could be one alone.
    names = [
        " ".join(run)
        for run in runs
        if (len(run) == 2 and len(run[1]) == 1)
        or all(any(word.startswith(each) for word in own) and each[:1].isalpha() for each in run)
    ]
    for name in names[:_MOST_LOOKUPS]:
        found = await rows.named(context.database, dataset, name, 2)
        if any(f" {key(name)} " in f" {key(row.name)} " for row in found):
            return found[0].name if len(found) == 1 and '"' not in found[0].name else name
    return ""


def _change_in(schema: Schema, text: str) -> str:
    """'ubah nilai IPA Ani jadi 90' as 'IPA=90'."""
    before, *after = _NEW_VALUE.split(text, maxsplit=1)
    words = [re.sub("nya$", "", each.strip(",:")) for each in before.split()[:40]]
    names = (
        " ".join(words[start : start + length])
        for length in (3, 2, 1)
        for start in range(len(words) - length + 1)
    )
    exact = {key(each): each for each in [*place_names(schema), *(each.name for each in schema.stored)]}
    name = next((exact[key(each)] for each in names if key(each) in exact), "") or next(
        (each for each in words if column_named(schema, each)), ""
    )
    value = " ".join(
        each
        for each in "".join(after).strip(" .!").split()
        if key(each) not in ("ya", "dong", "deh", "please")
    )
    return f"{name}={value}" if name and value else ""


async def show_help(context: Context, call: ShowHelp) -> Reply:
    """Of a command, or else of a term."""
    if not call.text or call.text.lower().lstrip("/") in context.services.named:
        return await welcome.show_help(context, call)
    if terms := glossary.terms_in(plain_words(call.text, glossary.KNOWN)):
        return glossary.explained(terms)
    words = plain_words(call.text, KNOWN)
    meant = next(
        (each.commands[0].split()[0] for each in INTENTS if each.fits(words) and each.commands), call.text
    )
    return await welcome.show_help(context, ShowHelp(meant))
