"""From one incoming message to its committed effect and its answer, for either edge."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial

from bot.engine import access_words as say
from bot.engine import routing
from bot.engine.access import Rank, of_a_team
from bot.engine.context import Closed, Context
from bot.engine.english import in_english
from bot.engine.incoming import Edge, Incoming
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.engine.steps import FormAnswer, LongButton
from bot.reading import Call
from bot.ui import (
    SILENCE,
    Attachment,
    Button,
    Language,
    Letter,
    Refusal,
    Reply,
    in_rows,
    lines,
    render,
    speaking,
)
from storage import chats, erasure, forms
from storage.failures import StorageFailure
from storage.forms import Form
from storage.work import Conflict, Work

log = logging.getLogger(__name__)
_BUTTON_BYTES = 64


@dataclass(frozen=True)
class Answer:
    """A reply that is ready to send: it fits a message, and its buttons hold their data."""

    reply: Reply | None = None
    language: Language = "id"
    refused: bool = False
    # The user's next message answers it.
    listening: bool = False
    # The dataset that it shows, and the rank that this takes. Both are checked again when it is sent.
    dataset_id: int | None = None
    audience: Rank = Rank.OUTSIDER
    # The database must be scrubbed before this says that something is erased.
    erased: bool = False
    letters: dict[int, Letter] = field(default_factory=dict)
    # The reply's `then`, as buttons' data.
    follow_ups: Sequence[str] = ()
    # The revision that it shows, if anyone who asked the same would get the same. Else None.
    common_at: int | None = None
    opens: str = ""


async def _always() -> bool:
    return True


async def respond(
    services: Services,
    edge: Edge,
    incoming: Incoming,
    progress: Progress,
    also: Callable[[Work, Answer], None] = lambda _work, _answer: None,
    still_due: Callable[[], Awaitable[bool]] = _always,
) -> Answer:
    """Commits the effect with whatever `also` adds, starting over if its dataset changed meanwhile."""
    turn: AbstractAsyncContextManager[None] = nullcontext()
    while True:
        async with turn:
            work, answer = await _prepare(services, edge, incoming, progress)
            also(work, answer)
            try:
                await services.database.commit(work)
            except Conflict:
                if not await still_due():
                    return Answer()
                turn = services.turn(answer.dataset_id or 0)
            except StorageFailure:
                if work.abandoning:
                    await erasure.take_back(services.database, work)
                raise
            else:
                return answer


async def _prepare(
    services: Services, edge: Edge, incoming: Incoming, progress: Progress
) -> tuple[Work, Answer]:
    if incoming.moved:
        work = Work()
        await chats.move(services.database, work, *incoming.moved)
        return work, Answer()
    chat = await chats.read(services.database, incoming.chat_id)
    context = None
    progress.language = chat.language
    with speaking(chat.language):
        try:
            route = await routing.find_route(services, incoming, chat)
            if route is None:
                return Work(), Answer()
            context = await routing.enter(services, edge, incoming, chat, route, progress)
            log.debug("Running /%s", route.command.name)
            reply = await routing.run(context, route)
            return context.work, Answer(language=chat.language) if reply is SILENCE else _answer(
                context, reply
            )
        except Refusal as refusal:
            offers = refusal.offers
            reply = Reply(refusal.text, in_rows(offers, 1 if len(offers) > 4 else 2), brief=True)
            if context is None:
                work = Work()
                reply = (
                    replace(reply, text=in_english(reply.text, services.named))
                    if chat.language == "en"
                    else reply
                )
                return work, Answer(_bound(reply, work, chat.id, None), chat.language, refused=True)
            if isinstance(refusal, Closed):
                reply = replace(reply, buttons=[[context.private_view(refusal.dataset)]])
            # The form is still open, and in a group only a reply reaches it.
            waiting = bool(route and route.form and route.form.listening and not incoming.press)
            undone = replace(
                context, work=Work(), chat=chat, letters={}, sequels=[], erased=False, listening=waiting
            )
            return undone.work, replace(
                _answer(undone, reply), refused=not reply.buttons, opens=refusal.opens, common_at=None
            )


def _answer(context: Context, reply: Reply) -> Answer:
    subject = context.subject if context.subject and context.subject.revision else None
    about = subject or context.pinned
    if about and about.chat_id != context.chat.id and context.visiting and (reply.text or reply.attachments):
        reply = replace(
            reply,
            text=lines(say.writing_to(about.name, context.owner.title, team=of_a_team(about)), reply.text),
        )
    if context.is_officer:
        reply = replace(
            reply, buttons=[list(filter(partial(_is_for_officers, context), row)) for row in reply.buttons]
        )
    if context.chat.language == "en":
        reply = replace(reply, text=in_english(reply.text, context.services.named))
    if not render.fits(reply.text):
        whole = Attachment("timbang.txt", render.to_plain(reply.text).encode("utf-8-sig"))
        text = lines(render.cut(reply.text), say.rest_in_file())
        reply = replace(reply, text=text, attachments=[*reply.attachments, whole])
    bound_to = subject or (about if context.visiting and not context.erased else None)
    pin = bound_to.id if bound_to else None
    return Answer(
        _bound(reply, context.work, context.chat.id, pin),
        context.chat.language,
        listening=context.listening,
        dataset_id=subject.id if subject else None,
        # Nobody can lose the right to their own private chat's data.
        audience=context.audience if context.in_group or context.visiting else Rank.OUTSIDER,
        erased=context.erased,
        letters=context.letters,
        common_at=None
        if context.personal or reply.brief or reply.replaces
        else subject.revision
        if subject
        else 0,
        follow_ups=[routing.button_data(command, pin) for command in (*context.sequels, *reply.then)],
    )


def _is_for_officers(context: Context, button: Button) -> bool:
    command = context.services.named[button.command.name] if isinstance(button.command, Call) else None
    return not command or command.for_officers or command.who < Rank.MEMBER


def _bound(reply: Reply, work: Work, chat_id: int, dataset_id: int | None) -> Reply:
    """Ties buttons to the reply's dataset, so that an old one never acts on a dataset switched to since."""

    def bound(button: Button) -> Button:
        pin = dataset_id if button.dataset_id is None else button.dataset_id
        data = routing.button_data(button.command, pin)
        if len(data.encode()) > _BUTTON_BYTES:
            kept = Form(chat_id, 0, pin or None, "", LongButton(data).state(), listening=False)
            forms.add(work, kept)
            data = routing.button_data(FormAnswer(kept.token), None)
        return button if button.url else replace(button, data=data)

    return replace(reply, buttons=[list(map(bound, row)) for row in reply.buttons if row])
