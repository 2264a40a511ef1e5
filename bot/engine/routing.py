"""Which command a message or button is for, on which dataset, and from whom."""

import difflib
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.engine import access_words as say
from bot.engine import delivery_words
from bot.engine.access import Rank, Standing, of_a_team, rank_of
from bot.engine.calls import Cancel, Erase, Import, Understand, help_button
from bot.engine.command import Command
from bot.engine.context import Context
from bot.engine.incoming import LIKELY_CUT, Edge, Incoming
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.engine.steps import ANSWER, LongButton, Step
from bot.reading import key
from bot.ui import Button, Refusal, Reply, Sendable, clean, common_words
from storage import chats, classes, datasets, forms
from storage.chats import Chat
from storage.forms import Form

_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(.*)", re.DOTALL)
_OTHER_NAMES = {
    "menu": "bantuan",
    "mulai": "start",
    "nasabah": "pelanggan",
    "tambah_nasabah": "tambah_pelanggan",
}
_LEAVING = re.compile(
    r"(eh |ya ?udah )?(batal(kan|in)?|cancel|stop|(gak?|ng+ak?|tidak) ?jadi)( (deh|aja|saja|dulu|ya))*"
)
_BUTTON = re.compile(r"([0-9a-f]{0,13})\|(.*)", re.DOTALL)


@dataclass(frozen=True)
class Route:
    command: Command[Any]
    arguments: str
    dataset_id: int | None = None
    form: Form | None = None


def button_data(command: Sendable | None, dataset_id: int | None) -> str:
    return f"{dataset_id:x}|{command}" if dataset_id else f"|{command}"


async def find_route(services: Services, incoming: Incoming, chat: Chat) -> Route | None:
    """None for what is none of the bot's business."""
    if not incoming.barred:
        return await _route(services, incoming, chat)
    with suppress(Refusal):
        route = await _route(services, incoming, chat)
        if route and route.command.name == Erase.name:
            return route
    raise Refusal(f"{delivery_words.not_allowed(incoming.user_id)}\n\n{say.may_still_erase()}")


async def _route(services: Services, incoming: Incoming, chat: Chat) -> Route | None:
    if incoming.follow_ups or incoming.press:
        return await _pressed(services, incoming, chat, (*incoming.follow_ups, incoming.text)[0])
    text = clean(incoming.text).strip()
    route = _typed(services, incoming, text) if _COMMAND.match(text) else None
    if incoming.edited:
        if route or not incoming.in_group:
            raise Refusal(say.edits_do_nothing())
        return None
    if incoming.upload and not (route and route.command.name == Import.name):
        return Route(services.named[Import.name], text)
    if _COMMAND.match(text):
        return route
    open_forms = await forms.of_user(services.database, chat.id, incoming.user_id)
    form = next((each for each in open_forms if each.listening), None)
    if form and _LEAVING.fullmatch(key(text[:60])):
        return Route(services.named[Cancel.name], "")
    if form and text:
        return Route(services.named[form.command], text, form.dataset_id, form)
    if incoming.in_group and incoming.user_id == incoming.chat_id:
        raise Refusal(say.anonymous_answer())
    return (
        Route(services.named[Understand.name], text) if incoming.is_reply or not incoming.in_group else None
    )


def _typed(services: Services, incoming: Incoming, text: str) -> Route | None:
    found = _COMMAND.match(text)
    name, arguments = (found[1].lower(), found[2].strip()) if found else ("", "")
    # "/tambah siswa" and "/nilaikredit" lack only their underscore.
    first, *rest = arguments.split(maxsplit=1) or [""]
    if first and (joined := services.named.get(_respelt(services, f"{name}_{first.lower()}"))):
        return Route(joined, "".join(rest))
    if command := services.named.get(_respelt(services, name)):
        return Route(command, arguments)
    # In a group, a command unlike any of ours is another bot's.
    ours = incoming.addressed or not incoming.in_group
    nearest = difflib.get_close_matches(name[:40], services.named, n=1, cutoff=0.7 if ours else 0.8)
    if not nearest:
        return (
            Route(services.named[Understand.name], f"{name.replace('_', ' ')} {arguments}") if ours else None
        )
    offer = Button(f"/{nearest[0]}", services.named[nearest[0]].call())
    raise Refusal(say.unknown_command(name, nearest[0]), offer, help_button())


def _respelt(services: Services, name: str) -> str:
    if name in services.named:
        return name
    return _OTHER_NAMES.get(name) or next(
        (each for each in services.named if each.replace("_", "") == name), ""
    )


async def _pressed(services: Services, incoming: Incoming, chat: Chat, data: str) -> Route | None:
    found = _BUTTON.fullmatch(clean(data))
    if not found:
        raise Refusal(say.stale_button())
    if not found[2].startswith(ANSWER):
        route = _typed(services, incoming, found[2])
        return route and replace(route, dataset_id=int(found[1], 16) if found[1] else None)
    token, _, answer = found[2].removeprefix(ANSWER).partition(" ")
    form = await forms.by_token(services.database, chat.id, token)
    if form is None:
        raise Refusal(say.stale_button())
    if isinstance(step := Step.of(form), LongButton):
        return await _pressed(services, incoming, chat, step.data)
    return Route(services.named[form.command], answer, form.dataset_id, form)


async def enter(
    services: Services, edge: Edge, incoming: Incoming, chat: Chat, route: Route, progress: Progress
) -> Context:
    database = services.database
    pinned = None if route.form else chat.visiting
    if route.dataset_id:
        pinned = await datasets.by_id(database, route.dataset_id)
        if pinned is None or (incoming.in_group and pinned.chat_id != chat.id):
            raise Refusal(say.stale_button())
    owner = await chats.read(database, pinned.chat_id) if pinned and pinned.chat_id != chat.id else chat
    user_id = chat.id if incoming.user_id == incoming.chat_id else incoming.user_id
    rank = await rank_of(edge, user_id, owner.id, in_group=incoming.in_group)
    # A button's data can be made up, so it proves nothing about having been let in.
    member = pinned and rank < Rank.MEMBER and await classes.member(database, pinned.id, user_id)
    if pinned and route.dataset_id and rank < Rank.MEMBER and not member:
        raise Refusal(say.stale_button())
    linked = member and pinned and pinned.link and member.link == pinned.link and of_a_team(pinned)
    standing = Standing(owner, pinned, rank, bool(linked) and rank is Rank.PUPIL)
    return Context(services, edge, incoming, chat, standing, progress, route.command.name, route.arguments)


async def run(context: Context, route: Route) -> Reply:
    command, form = route.command, route.form
    if form and form.user_id != context.author.id:
        # An anonymous admin's form is any admin's, because a button press carries the real person.
        anonymous = form.user_id == context.incoming.chat_id
        if not anonymous or context.rank < Rank.ADMIN:
            raise Refusal(say.anonymous_form() if anonymous else say.not_your_form())
    context.require(max(command.who, command.who_sets) if route.arguments else command.who)
    if context.incoming.length > LIKELY_CUT and not command.takes_parts:
        raise Refusal(common_words.too_long(LIKELY_CUT))
    return await (
        Step.of(form).answered(context, form, route.arguments) if form else context.run(route.arguments)
    )
