"""People, groups and their messages, as Telegram would pass them to a bot."""

import itertools
import re
import time
from dataclasses import dataclass, field

from tests.standin.rules import utf16

BOT = {"id": 7_000_000_001, "is_bot": True, "first_name": "Timbang", "username": "timbang_bot"}
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
LIMIT = 4096
# Beyond 32 bits, as real ones are.
_ids = itertools.count(5_000_000_000)


@dataclass(eq=False)
class Sent:
    """A message from the bot."""

    chat: "Chat"
    id: int
    text: str
    markup: dict = field(default_factory=dict)
    thread_id: int | None = None
    file_name: str = ""
    content: bytes = b""
    at: float = field(default_factory=time.perf_counter)

    @property
    def buttons(self):
        return {button["text"]: button for row in self.markup.get("inline_keyboard", ()) for button in row}

    def button(self, label):
        found = [button for text, button in self.buttons.items() if label in text]
        return self.buttons.get(label) or (found[0] if found else None)

    def as_json(self):
        topic = {"message_thread_id": self.thread_id, "is_topic_message": True} if self.thread_id else {}
        base = {"message_id": self.id, "date": int(time.time()), "chat": self.chat.as_json(), "from": BOT}
        return base | topic | ({"text": self.text} if self.text else {})


class Chat:
    def __init__(self, telegram, chat_id):
        self.telegram, self.id = telegram, chat_id
        # Every message and edit in order, and the messages as they stand.
        self.log, self.shown = [], {}
        self.closed = False
        telegram.chats[chat_id] = self


class Person(Chat):
    """A user, who is also their private chat."""

    def __init__(self, telegram, name):
        super().__init__(telegram, next(_ids))
        self.name, self.started, self.toasts = name, False, []
        # The link that their last press of a button opened.
        self.opened = ""
        self.user = {"id": self.id, "is_bot": False, "first_name": name}

    def as_json(self):
        return {"id": self.id, "type": "private", "first_name": self.name}

    def write(
        self, text, where=None, *, reply_to=None, thread_id=None, anonymous=False, edit_of=None, **extra
    ):
        """Returns the message's id. `extra` are further fields of the message, such as a document."""
        chat = where or self
        self.started |= chat is self
        message = {
            "message_id": edit_of or self.telegram.next_id(),
            "date": int(time.time()),
            "chat": chat.as_json(),
        }
        message |= {"from": ANONYMOUS, "sender_chat": chat.as_json()} if anonymous else {"from": self.user}
        text = text.replace("\t", " ")
        assert utf16(text) <= LIMIT, "a client would send this in parts"
        if text:
            command = re.match(r"/\w+(@\w+)?", text)
            entities = [{"type": "bot_command", "offset": 0, "length": utf16(command[0])}] if command else []
            text_field, entities_field = ("caption", "caption_entities") if extra else ("text", "entities")
            message |= {text_field: text} | ({entities_field: entities} if entities else {})
        message |= {"reply_to_message": reply_to.as_json()} if reply_to else {}
        message |= {"message_thread_id": thread_id, "is_topic_message": True} if thread_id else {}
        hidden = (
            isinstance(chat, Group)
            and chat.privacy
            and not (reply_to or (text.startswith("/") and not extra))
        )
        if not hidden:
            self.telegram.push({"edited_message" if edit_of else "message": message | extra})
        return message["message_id"]

    def paste(self, text, where=None, *, cut_after="\n", **options):
        """Sends a long text in parts, as clients do: cut after the last of `cut_after`, or anywhere."""
        while len(text) > LIMIT:
            end = max((text.rfind(each, 0, LIMIT) + 1 for each in cut_after), default=0) or LIMIT
            self.write(text[:end].strip(), where, **options)
            text, options = text[end:], {}
        self.write(text.strip(), where, **options)

    def send_file(self, name, content, where=None, *, size=None, caption="", **options):
        handle = f"file{self.telegram.next_id()}"
        self.telegram.files[handle] = content
        document = {
            "file_id": handle,
            "file_unique_id": handle,
            "file_name": name,
            "file_size": size or len(content),
        }
        return self.write(caption, where, document=document, **options)

    def tap(self, sent, data):
        query = str(self.telegram.next_id())
        self.telegram.queries[query] = self
        press = {
            "id": query,
            "from": self.user,
            "chat_instance": "1",
            "message": sent.as_json(),
            "data": data,
        }
        self.telegram.push({"callback_query": press})


class Group(Chat):
    def __init__(self, telegram, title, admins, members, *, supergroup=True):
        super().__init__(telegram, -next(_ids) - 10**12 * supergroup)
        self.title, self.admins, self.members = title, set(admins), {*admins, *members}
        self.supergroup, self.privacy, self.moved_to, self.topics = supergroup, True, None, set()
        # People that getChatMember will not tell about, each with the error that it gives.
        self.untold = {}
        self.forbids_media = False

    def as_json(self):
        kind = {"id": self.id, "type": "supergroup" if self.supergroup else "group", "title": self.title}
        return kind | ({"is_forum": True} if self.topics else {})

    def become_supergroup(self, *, tell=("old", "new")):
        new = self.moved_to = Group(self.telegram, self.title, self.admins, self.members)
        notices = {
            "old": (self, {"migrate_to_chat_id": new.id}),
            "new": (new, {"migrate_from_chat_id": self.id}),
        }
        for chat, notice in map(notices.get, tell):
            base = {"message_id": self.telegram.next_id(), "date": int(time.time()), "chat": chat.as_json()}
            self.telegram.push({"message": base | notice})
        return new
