"""What a handler works with: its arguments, the datasets it may reach, and the writes it has gathered."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from bot.engine.access import Rank, may_see
from bot.engine.incoming import Edge, Incoming
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.language import access as say
from bot.language.refusal import Refusal
from bot.views.reply import Button, Letter, Reply
from core import limits
from core.examples import STARTING_SCHEMAS
from core.schema import Kind, Schema
from core.table import Row, Table
from storage import chats, classes, datasets, edits, forms, rows
from storage.chats import Chat
from storage.database import Database
from storage.datasets import Dataset
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action, Author
from storage.work import Work

T = TypeVar("T")
FIRST_NAME = "utama"
# A form's button sends this, its token and its answer.
ANSWER = ">"
ADMIN_LINK, CLASS_LINK, COPY_LINK = "a", "k", "s"
_BYTES_A_ROW = 250


class Closed(Refusal):
    """A group has asked for more of a closed dataset than its size."""

    def __init__(self, dataset: Dataset) -> None:
        super().__init__(say.closed(dataset.name, dataset.row_count))
        self.dataset = dataset


@dataclass
class Context:
    services: Services
    edge: Edge
    incoming: Incoming
    # Where the message was sent, and the chat whose datasets it is about.
    # They differ in a linked private chat.
    chat: Chat
    owner: Chat
    rank: Rank
    # The dataset that the button, form or class link belongs to.
    pinned: Dataset | None
    progress: Progress
    command: str = ""
    arguments: str = ""
    work: Work = field(default_factory=Work)
    # The dataset that the reply is about, and what it takes to see the reply.
    subject: Dataset | None = None
    audience: Rank = Rank.OUTSIDER
    listening: bool = False
    erased: bool = False
    # Replies to other people's private chats, by user.
    letters: dict[int, Letter] = field(default_factory=dict)

    @property
    def database(self) -> Database:
        return self.services.database

    @property
    def in_group(self) -> bool:
        return self.incoming.in_group

    @property
    def visiting(self) -> bool:
        return self.owner.id != self.chat.id

    @property
    def author(self) -> Author:
        return Author(self.incoming.user_id, self.incoming.user_name)

    def require(self, rank: Rank) -> None:
        if self.rank >= rank:
            return
        if self.in_group:
            raise Refusal(say.admins_only())
        if self.rank is Rank.PUPIL:
            raise Refusal(say.pupils_commands(), ways_out()[-1])
        raise Refusal(say.no_longer_in_group(), *ways_out())

    def require_author(self, touched: Sequence[Row]) -> None:
        others = [row.number for row in touched if row.author != self.author.id]
        if others and self.rank < Rank.ADMIN:
            raise Refusal(say.not_your_row(others[0]))

    def in_use(self) -> list[Dataset]:
        """The stored datasets that commands go to, one of each kind at most. Nothing is revealed."""
        pinned = {self.pinned.kind: self.pinned} if self.pinned else {}
        return list((self.owner.active | pinned).values())

    def current(self, kind: Kind) -> Dataset:
        """The dataset in use, or a blank one that is stored with its first change. Nothing is revealed."""
        found = (dataset for dataset in self.in_use() if dataset.kind is kind)
        return next(found, None) or Dataset(self.owner.id, FIRST_NAME, STARTING_SCHEMAS[kind])

    def dataset(self, kind: Kind) -> Dataset:
        return self.reveal(self.current(kind))

    def reveal(self, dataset: Dataset) -> Dataset:
        """The one gate to a dataset's contents."""
        if not may_see(dataset, self.rank, in_group=self.in_group):
            self.require(Rank.MEMBER)
            raise Closed(dataset)
        self.subject, self.audience = dataset, Rank.MEMBER
        return dataset

    async def all_datasets(self) -> list[Dataset]:
        return await datasets.of_chat(self.database, self.owner.id)

    async def table(self, dataset: Dataset) -> Table:
        cache = self.services.cache
        table: Table | None = cache.get(dataset.id, Table, dataset.revision)
        if table is None:
            table = await rows.everyone(self.database, dataset)
            cache.put(
                dataset.id, Table, dataset.revision, table, table.values.nbytes + _BYTES_A_ROW * len(table)
            )
        return table

    async def compute(self, dataset: Dataset, job: Callable[[], T]) -> T:
        return await self.services.compute(dataset.row_count, job)

    async def derived(
        self, dataset: Dataset, key: Hashable, build: Callable[[Table], T], revision: int = 0
    ) -> T:
        """Something worked out from all the rows, remembered until the dataset, or `revision`, changes."""
        cache, revision = self.services.cache, revision or dataset.revision
        value: T | None = cache.get(dataset.id, key, revision)
        if value is None:
            table = await self.table(dataset)
            value = await self.compute(dataset, lambda: build(table))
            cache.put(dataset.id, key, revision, value, _BYTES_A_ROW * len(table))
        return value

    async def save(self, dataset: Dataset, edit: Edit, *, switch: bool = True, **settings: Any) -> Dataset:
        """Commits with the reply. A dataset that is new comes into use, unless `switch` is off."""
        if not dataset.revision and len(await self.all_datasets()) >= limits.DATASETS:
            raise Refusal(say.too_many_datasets(limits.DATASETS))
        # What was not typed into the group is not the group's to see.
        if (self.in_group and edit.action is Action.IMPORT) or (
            self.visiting and edit.put and edit.action is not Action.CREATE
        ):
            settings["closed"] = True
        saved = self.subject = edits.apply(
            self.work, dataset, replace(dataset, **settings), edit, self.author
        )
        if not dataset.revision and switch:
            self.switch_to(saved)
        return saved

    async def save_schema(self, dataset: Dataset, schema: Schema) -> Dataset:
        """Setting what is already set, as a second tap does, leaves nothing to undo."""
        if schema == dataset.schema:
            return dataset
        return await self.save(
            dataset, Edit(Action.SETTINGS, detail=f"/{self.command} {self.arguments}"[:80]), schema=schema
        )

    async def stored(self, dataset: Dataset) -> Dataset:
        return dataset if dataset.revision else await self.save(dataset, Edit(Action.CREATE))

    def switch_to(self, dataset: Dataset) -> None:
        """In a linked private chat only that chat switches, and the group goes on as it was."""
        self.subject = dataset
        if dataset.chat_id == self.chat.id:
            self.update_chat(active=self.chat.active | {dataset.kind: dataset}, visiting=None)
        else:
            classes.join(self.database, self.work, classes.Member(dataset.id, *self.author))
            self.update_chat(visiting=dataset)

    def update_chat(self, **settings: Any) -> None:
        self.chat = replace(self.chat, title=self.incoming.chat_title or self.chat.title, **settings)
        chats.save(self.database, self.work, self.chat)

    def open_form(
        self, state: dict[str, Any], *, listening: bool = False, upload: bytes | None = None
    ) -> Form:
        """The form stays with the dataset that the reply is about, and with the user who opened it."""
        form = Form(self.chat.id, self.author.id, self._about(), self.command, state, listening)
        forms.add(self.work, form, upload)
        self.listening = listening
        return form

    def continue_form(self, form: Form, state: dict[str, Any], *, listening: bool = False) -> Form:
        form = replace(form, state=state, listening=listening, dataset_id=self._about())
        forms.change(self.work, form)
        self.listening = listening
        return form

    def stop_listening(self) -> None:
        forms.stop_listening(self.work, self.chat.id, self.author.id)

    def close_form(self, form: Form) -> None:
        forms.close(self.work, form)

    def ask(self, question: str, start: str = "") -> Reply:
        """The user's next message completes this command, after `start`."""
        self.open_form({"arguments": start}, listening=True)
        return Reply(question, brief=True)

    def _about(self) -> int | None:
        about = self.subject if self.subject and self.subject.revision else self.pinned
        return about.id if about else None

    def private_view(self, dataset: Dataset) -> Button:
        return Button(say.private_view_button(), url=self.link(f"{ADMIN_LINK}{dataset.id}"))

    def link(self, payload: str) -> str:
        """An address that opens a private chat and sends `/start payload`."""
        return f"https://t.me/{self.edge.bot_name}?start={payload}"


def ways_out() -> list[tuple[str, str]]:
    """What is left for someone who is no longer in a class's group."""
    return [(say.erase_mine_button(), "/hapus_data"), (say.own_data_button(), "/kelas keluar")]


def answering(form: Form, label: str, answer: str) -> Button:
    return Button(label, f"{ANSWER}{form.token} {answer}")
