"""An answer as the Telegram calls that will carry it, and how a busy group's are merged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter

from bot.engine import Rank
from bot.engine.dispatch import Answer
from bot.engine.incoming import Incoming
from bot.ui import Language, bold, render
from storage import outbox
from storage.work import Work

_CAPTION_LENGTH = 1000


@dataclass(frozen=True)
class Outgoing:
    """One message. It waits in the outbox as JSON, so a new field needs a default."""

    text: str = ""
    # Each a label, data and address.
    buttons: tuple[tuple[tuple[str, str, str], ...], ...] = ()
    file_name: str = ""
    thread_id: int | None = None
    # In a group: the message that it answers, and who sent that.
    answers: int | None = None
    to: str = ""
    replaces: int | None = None
    force_reply: bool = False
    # Whom it asks, where it answers a button and so no message of theirs.
    asks: int | None = None
    brief: bool = False
    # Nobody is waiting for it, so it keeps to Telegram's overall rate.
    broadcast: bool = False
    audience: Rank = Rank.OUTSIDER
    after_scrub: bool = False
    language: Language = "id"
    # For a letter: the chat that is told if it cannot be delivered, and the words.
    returns: tuple[int, str] | None = None


_JSON = TypeAdapter(Outgoing)
load = _JSON.validate_json


def queue(work: Work, incoming: Incoming, answer: Answer) -> None:
    add = partial(_add, work, dataset_id=answer.dataset_id)
    for user_id, letter in answer.letters.items():
        returns = (incoming.chat_id, letter.if_undelivered)
        add(user_id, Outgoing(letter.text, broadcast=True, audience=Rank.PUPIL, returns=returns))
    reply = answer.reply
    # A reply with nothing in it only passes the message on to another command.
    if reply is None or not (reply.text or reply.attachments):
        return
    # With privacy mode on only a reply reaches the bot, and a message cannot ask for one and have buttons.
    force_reply = incoming.in_group and answer.listening and reply.brief
    buttons = tuple(tuple((each.label, each.data, each.url) for each in row) for row in reply.buttons)
    cause = None if incoming.follow_ups else incoming.message_id
    base = Outgoing(thread_id=incoming.thread_id, audience=answer.audience, language=answer.language)
    first = replace(
        base,
        text=reply.text,
        buttons=() if force_reply else buttons,
        answers=cause if incoming.in_group and not incoming.press else None,
        to=incoming.user_name if incoming.in_group else "",
        replaces=cause if reply.replaces and incoming.press else None,
        force_reply=force_reply,
        asks=incoming.user_id
        if force_reply and (incoming.press or incoming.follow_ups) and incoming.user_id > 0
        else None,
        brief=reply.brief and not reply.attachments,
        after_scrub=answer.erased,
    )
    as_caption = reply.attachments and not reply.replaces and render.length(reply.text) <= _CAPTION_LENGTH
    if not as_caption:
        add(incoming.chat_id, first)
    for at, file in enumerate(reply.attachments):
        add(
            incoming.chat_id,
            replace(first if as_caption and not at else base, file_name=file.name),
            file.content,
        )


def queue_return(work: Work, dataset_id: int | None, letter: Outgoing) -> None:
    if letter.returns:
        chat_id, text = letter.returns
        _add(work, chat_id, Outgoing(text, broadcast=True, audience=Rank.MEMBER), dataset_id=dataset_id)


def _add(
    work: Work, chat_id: int, message: Outgoing, content: bytes | None = None, *, dataset_id: int | None
) -> None:
    outbox.add(work, chat_id, dataset_id, _JSON.dump_json(message, exclude_defaults=True).decode(), content)


def can_merge(first: Outgoing, other: Outgoing) -> bool:
    same_place = (first.thread_id, first.buttons, first.force_reply) == (
        other.thread_id,
        other.buttons,
        other.force_reply,
    )
    return first.brief and other.brief and same_place and not (first.asks or other.asks)


def merged(messages: Sequence[Outgoing]) -> Outgoing:
    """One message that names each sender; those who get the same words share a line."""
    if len(messages) == 1 and (messages[0].answers or messages[0].asks or not messages[0].brief):
        return messages[0]
    senders: dict[str, dict[str, None]] = {}
    for message in messages:
        senders.setdefault(message.text, {})[message.to] = None
    lines = [f"{bold(', '.join(names))}: {text}" if any(names) else text for text, names in senders.items()]
    return replace(
        messages[0], text=("\n\n" if any("\n" in line for line in lines) else "\n").join(lines), answers=None
    )
