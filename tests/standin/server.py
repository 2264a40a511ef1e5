"""The Bot API's methods over HTTP, with its flood control and its bad days."""

import asyncio
import contextlib
import itertools
import json
import math
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, replace

import aiohttp
from aiohttp import web

from tests.standin import rules
from tests.standin.rules import Refused, bad_request
from tests.standin.world import BOT, Group, Person, Sent

TOKEN = "7000000001:AAstand-in-secret-that-no-log-may-hold"
_TEXT_FIELDS = {"text", "caption", "callback_query_id", "file_id", "url", "secret_token"}


@dataclass
class Fault:
    """What the next `times` calls of a method meet."""

    method: str
    times: float = 1
    status: int = 0
    retry_after: int = 0
    delay: float = 0
    # The connection is cut "before" the call takes effect, or "after".
    cut: str = ""


class Telegram:
    def __init__(self, *, checked=True):
        """`checked` holds every call, answer and update to the spec, which a benchmark should not pay for."""
        self.token, self.checked = TOKEN, checked
        # Whom the last message mentioned.
        self.mentioned, self.local_folder = [], None
        self.chats, self.files, self.queries, self.menus, self.descriptions = {}, {}, {}, {}, {}
        self.updates, self.faults, self.refused, self.calls = deque(), [], [], defaultdict(int)
        self.flood_window, self.floods = None, 0
        self.webhook, self.webhook_trouble = None, {}
        self.next_id = itertools.count(1).__next__
        self.update_id = 900_000
        self.on_sent = lambda sent: None
        self._arrived, self._poll = asyncio.Event(), None

    async def start(self, port=0, certificate=None):
        app = web.Application(client_max_size=50 * 10**6)
        app.add_routes(
            [web.post("/bot{token}/{method}", self._call), web.get("/file/bot{token}/{path:.+}", self._file)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port, ssl_context=certificate).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def stop(self):
        await self._runner.cleanup()

    def person(self, name="Pengguna"):
        return Person(self, name)

    def group(self, admins, members=(), title="Kelas X", **options):
        return Group(self, title, admins, members, **options)

    def push(self, content, *, known=True):
        self.update_id += 1
        update = {"update_id": self.update_id} | content
        assert not (known and self.checked and (wrong := rules.misfit(update, ["Update"]))), wrong
        self.updates.append(update)
        self._arrived.set()

    async def post_updates(self, secret=None, url=None):
        """Delivers what waits to the webhook; an update stays until it gets a 200. Returns the statuses."""
        statuses = []
        headers = {
            "X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"] if secret is None else secret
        }
        async with aiohttp.ClientSession() as session:
            while self.updates and statuses[-1:] in ([], [200]):
                async with session.post(
                    url or self.webhook["url"], json=self.updates[0], headers=headers
                ) as response:
                    statuses.append(response.status)
                if response.status == 200:
                    self.updates.popleft()
        return statuses

    async def _file(self, request):
        content = self.files.get(request.match_info["path"].removeprefix("documents/"))
        found = request.match_info["token"] == self.token and content is not None
        return web.Response(body=content) if found else web.Response(status=404)

    async def _call(self, request):
        method = request.match_info["method"]
        parameters = {name: _decoded(name, value) for name, value in (await request.post()).items()}
        self.calls[method] += 1
        fault = next(
            (each for each in self.faults if each.method == method and each.times > 0), None
        ) or Fault("")
        fault.times -= 1
        try:
            if fault.delay:
                await asyncio.sleep(fault.delay)
            if fault.status:
                raise Refused(
                    fault.status,
                    "Trouble",
                    **({"retry_after": fault.retry_after} if fault.retry_after else {}),
                )
            result = (
                None
                if fault.cut == "before"
                else await self._run(request.match_info["token"], method, parameters)
            )
        except Refused as refused:
            if refused.status == 400 and not fault.status and method != "getChatMember":
                self.refused.append(refused.description)
            body = {"ok": False, "error_code": refused.status, "description": refused.description}
            return web.json_response(
                body | ({"parameters": refused.parameters} if refused.parameters else {}),
                status=refused.status,
            )
        if fault.cut:
            request.transport.abort()
        return web.json_response({"ok": True, "result": result})

    async def _run(self, token, method, parameters):
        if token != self.token:
            raise Refused(401, "Unauthorized")
        handler = getattr(
            self, "api_" + re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), method), None
        )
        if handler is None:
            raise Refused(404, "Not Found")
        if self.checked:
            rules.check_call(method, parameters)
        result = await handler(**parameters)
        # Updates are checked as they are pushed, where a test may mean one to be unknown.
        if self.checked and rules.SPEC and method != "getUpdates":
            assert not rules.misfit(result, rules.SPEC["methods"][method]["returns"])
        return result

    async def api_get_me(self):
        return BOT

    async def api_get_updates(self, offset=0, limit=100, timeout=0, **_):
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.updates and self.updates[0]["update_id"] < offset:
            self.updates.popleft()
        self._poll = mine = object()
        self._arrived.set()
        self._arrived = asyncio.Event()
        if not self.updates:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), min(timeout, 1))
        if self._poll is not mine:
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        return [update for update in itertools.islice(self.updates, limit) if update["update_id"] >= offset]

    async def api_set_webhook(self, **webhook):
        self.webhook = webhook
        return True

    async def api_delete_webhook(self, drop_pending_updates=False):
        self.webhook = None
        if drop_pending_updates:
            self.updates.clear()
        return True

    async def api_get_webhook_info(self):
        url = self.webhook["url"] if self.webhook else ""
        return {
            "url": url,
            "has_custom_certificate": False,
            "pending_update_count": len(self.updates),
        } | self.webhook_trouble

    async def api_set_my_commands(self, commands, language_code="", scope=None):
        if not all(
            re.fullmatch("[a-z0-9_]{1,32}", each["command"]) and 0 < len(each["description"]) <= 256
            for each in commands
        ):
            raise bad_request("BOT_COMMAND_INVALID")
        self.menus[scope["type"] if scope else "default", language_code] = [
            each["command"] for each in commands
        ]
        return True

    async def api_get_my_description(self, language_code=""):
        return {"description": self.descriptions.get(("long", language_code), "")}

    async def api_get_my_short_description(self, language_code=""):
        return {"short_description": self.descriptions.get(("short", language_code), "")}

    async def api_set_my_description(self, description, language_code=""):
        return self._describe("long", language_code, description, 512)

    async def api_set_my_short_description(self, short_description, language_code=""):
        return self._describe("short", language_code, short_description, 120)

    def _describe(self, which, language, text, most):
        if len(text) > most:
            raise bad_request("BOT_DESC_INVALID")
        self.descriptions[which, language] = text
        return True

    async def api_send_message(self, text, parse_mode=None, **parameters):
        self.mentioned = list(map(int, re.findall(r'<a href="tg://user\?id=([0-9]+)">', text)))
        return self._send(_filled(rules.parsed(text, parse_mode, 4096)), **parameters)

    async def api_send_document(self, document, caption="", parse_mode=None, **parameters):
        return self._send(rules.parsed(caption, parse_mode, 1024), *document, **parameters)

    async def api_send_photo(self, photo, **parameters):
        if not photo[1].startswith(b"\x89PNG") or len(photo[1]) > 10**7:
            raise bad_request("IMAGE_PROCESS_FAILED")
        return await self.api_send_document(photo, **parameters)

    async def api_edit_message_text(self, chat_id, message_id, text, parse_mode=None, reply_markup=None, **_):
        chat = self._chat(chat_id)
        old, text = chat.shown.get(message_id), _filled(rules.parsed(text, parse_mode, 4096))
        if old is None or old.file_name:
            raise bad_request(
                "message to edit not found" if old is None else "there is no text in the message to edit"
            )
        if (old.text, old.markup) == (text, reply_markup or {}):
            raise bad_request("message is not modified")
        return self._show(replace(old, text=text, markup=reply_markup or {}, at=time.perf_counter()))

    async def api_delete_message(self, chat_id, message_id):
        if not self._chat(chat_id).shown.pop(message_id, None):
            raise bad_request("message to delete not found")
        return True

    async def api_send_chat_action(self, chat_id, **_):
        return bool(self._chat(chat_id))

    async def api_answer_callback_query(self, callback_query_id, text="", url="", **_):
        if callback_query_id not in self.queries or len(text) > 200:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        person = self.queries.pop(callback_query_id)
        person.opened = url
        person.toasts.append(text)
        return True

    async def api_get_file(self, file_id):
        if len(self.files[file_id]) > 20 * 2**20:
            raise bad_request("file is too big")
        path = f"documents/{file_id}"
        if self.local_folder:
            # A server that runs with --local serves no files, and names one on its own disk.
            (path := self.local_folder / file_id).write_bytes(self.files.pop(file_id))
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": str(path)}

    async def api_get_chat_administrators(self, chat_id):
        return [
            {"status": "creator", "user": admin.user, "is_anonymous": False}
            for admin in self._chat(chat_id).admins
        ]

    async def api_get_chat_member(self, chat_id, user_id):
        person, group = self.chats[user_id], self._chat(chat_id)
        if person in group.untold:
            raise bad_request(group.untold[person])
        return {"status": "member" if person in group.members else "left", "user": person.user}

    def _chat(self, chat_id):
        chat = self.chats.get(chat_id)
        if chat is None:
            raise bad_request("chat not found")
        if isinstance(chat, Group) and chat.moved_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.moved_to.id
            )
        if chat.closed or (isinstance(chat, Person) and not chat.started):
            raise Refused(403, "Forbidden: bot was blocked, kicked or never started")
        return chat

    def _send(
        self, text, file_name="", content=b"", *, chat_id, reply_markup=None, message_thread_id=None, **_
    ):
        chat = self._chat(chat_id)
        if file_name and isinstance(chat, Group) and chat.forbids_media:
            raise bad_request("not enough rights to send documents to the chat")
        if message_thread_id and message_thread_id not in chat.topics:
            raise bad_request("message thread not found")
        return self._show(
            Sent(chat, self.next_id(), text, reply_markup or {}, message_thread_id, file_name, content)
        )

    def _show(self, sent):
        rules.check_keyboard(sent.markup)
        log = sent.chat.log
        if (
            self.flood_window
            and isinstance(sent.chat, Group)
            and len(log) >= 20
            and (wait := log[-20].at + self.flood_window - sent.at) > 0
        ):
            self.floods += 1
            raise Refused(429, "Too Many Requests", retry_after=math.ceil(wait))
        log.append(sent)
        sent.chat.shown[sent.id] = sent
        self.on_sent(sent)
        return sent.as_json()


def _filled(text):
    if not text:
        raise bad_request("message text is empty")
    return text


def _decoded(name, value):
    if isinstance(value, web.FileField):
        with value.file:
            return value.filename, value.file.read()
    with contextlib.suppress(ValueError):
        return value if name in _TEXT_FIELDS else json.loads(value)
    return value
