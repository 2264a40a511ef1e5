"""What a handler works with: its arguments, the datasets it may reach, and the writes it has gathered."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from bot.engine import access_words as say
from bot.engine.access import Rank, Standing, may_see, of_a_team, rank_of
from bot.engine.calls import leave_button, ways_out
from bot.engine.incoming import Edge, Incoming
from bot.engine.progress import Progress
from bot.engine.services import Services
from bot.engine.steps import Completing, Step
from bot.reading import Call
from bot.ui import Attachment, Button, Letter, Refusal, Reply
from core.data import AUTHOR, Kind, Row, S_co, Schema, Table, limits
from core.kinds import STARTING_SCHEMAS
from storage import chats, classes, datasets, edits, forms, room, rows
from storage.chats import Chat
from storage.database import Database
from storage.datasets import D, Dataset, Revealed, revealed
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action, Author
from storage.ownership import Joined
from storage.proof import CHECKED
from storage.work import Work

T = TypeVar("T")
FIRST_NAME = "utama"
ADMIN_LINK, CLASS_LINK, COPY_LINK = "a", "k", "s"
_BYTES_A_ROW = 250

# Adding up someone's quota takes a query, so of small changes only every so many pay for one.
_SMALL_BYTES, _SMALL_UNCOUNTED = 8000, 32


class Closed(Refusal):
    """A group has asked for more of a closed dataset than its size."""

    def __init__(self, dataset: Dataset) -> None:
        super().__init__(say.closed(dataset.name, dataset.row_count, team=of_a_team(dataset)))
        self.dataset = dataset


@dataclass
class Context:
    services: Services
    edge: Edge
    incoming: Incoming
    # Where the message was sent. In a linked private chat, the data is another chat's.
    chat: Chat
    _standing: Standing
    progress: Progress
    command: str = ""
    arguments: str = ""
    work: Work = field(default_factory=Work)
    # The dataset that the reply is about, and what it takes to see the reply.
    subject: Dataset | None = None
    audience: Rank = Rank.OUTSIDER
    listening: bool = False
    erased: bool = False
    # Whether the reply is for its sender alone: it changed something, or waits for their answer.
    personal: bool = False
    # Replies to other people's private chats, by user.
    letters: dict[int, Letter] = field(default_factory=dict)
    # Commands that follow from what was saved.
    sequels: list[Call] = field(default_factory=list)
    # How many datasets this message has made so far, and the bytes of a preview that it has closed.
    created: int = 0
    freed: int = 0

    @property
    def database(self) -> Database:
        return self.services.database

    @property
    def owner(self) -> Chat:
        return self._standing.owner

    @property
    def pinned(self) -> Dataset | None:
        return self._standing.pinned

    @property
    def rank(self) -> Rank:
        return self._standing.rank

    @property
    def is_officer(self) -> bool:
        return self._standing.linked and self.services.named[self.command].for_officers

    @property
    def in_group(self) -> bool:
        return self.incoming.in_group

    @property
    def visiting(self) -> bool:
        return self.owner.id != self.chat.id

    @property
    def author(self) -> Author:
        return Author(self.incoming.user_id, self.incoming.user_name)

    async def run(self, arguments: str) -> Reply:
        command, self.arguments = self.services.named[self.command], arguments
        return await command.run(self, command.call.parse(arguments))

    async def turn_to(self, dataset: Dataset) -> None:
        """For this message, to a group's dataset, with the rank that Telegram gives its sender there."""
        rank = await rank_of(self.edge, self.author.id, dataset.chat_id, in_group=False)
        self._standing = Standing(await chats.read(self.database, dataset.chat_id), dataset, rank)

    async def visit(self, dataset: Dataset) -> None:
        """Links this private chat to a group's dataset."""
        await self.turn_to(dataset)
        self.switch_to(dataset)

    def go_home(self) -> None:
        """Turns from a group's data to this private chat's own."""
        self._standing = Standing(self.chat, None, self.rank if self.in_group else Rank.ADMIN)

    def require(self, rank: Rank) -> None:
        if self.rank >= rank or (self.is_officer and rank <= Rank.MEMBER):
            return
        if self.in_group:
            raise Refusal(say.admins_only())
        if self.rank is Rank.PUPIL and of_a_team(self.pinned):
            raise Refusal(
                say.officers_commands() if self._standing.linked else say.link_revoked(), leave_button()
            )
        if self.rank is Rank.PUPIL:
            raise Refusal(say.pupils_commands(), leave_button())
        raise Refusal(say.no_longer_in_group(team=of_a_team(self.pinned)), *ways_out())

    def require_author(self, touched: Sequence[Row]) -> None:
        others = [row.number for row in touched if row[AUTHOR] != self.author.id]
        if others and self.rank < Rank.ADMIN:
            raise Refusal(say.not_your_row(others[0]))

    def require_changeable(self, dataset: Dataset, action: Action = Action.ADD) -> None:
        if self.in_group and not dataset.accepting and self.rank < Rank.ADMIN and action is not Action.ERASE:
            raise Refusal(say.read_only(dataset.name))

    def in_use(self) -> list[Dataset]:
        """The stored datasets that commands go to, one of each kind at most. Nothing is revealed."""
        pinned = {self.pinned.kind: self.pinned} if self.pinned else {}
        return list((self.owner.active | pinned).values())

    def current(self, kind: Kind) -> Dataset[Any]:
        """The dataset in use, or a blank one that is stored with its first change. Nothing is revealed."""
        found = (dataset for dataset in self.in_use() if dataset.kind is kind)
        return next(found, None) or Dataset(self.owner.id, FIRST_NAME, STARTING_SCHEMAS[kind])

    def dataset(self, kind: Kind) -> Revealed[Any]:
        return self.reveal(self.current(kind))

    def may_see(self, dataset: Dataset) -> bool:
        return dataset.chat_id == self.owner.id and may_see(dataset, self.rank, in_group=self.in_group)

    def reveal(self, dataset: Dataset[S_co], *, never_in_group: bool = False) -> Revealed[S_co]:
        """For a reply that shows its contents. The right to see them is checked again when that is sent."""
        if self.is_officer and self.pinned and dataset.id == self.pinned.id:
            self.subject, self.audience = dataset, Rank.PUPIL
            return revealed(dataset, CHECKED, officer=self.author.id)
        if not self.may_see(dataset) or (never_in_group and self.in_group):
            self.require(Rank.MEMBER)
            raise Closed(dataset)
        self.subject, self.audience = dataset, Rank.MEMBER
        return revealed(dataset, CHECKED)

    def whole(self, dataset: Revealed[S_co]) -> Revealed[S_co]:
        """For what an officer's own case is read or scored by. Nothing of another row may reach the reply."""
        return replace(dataset, officer=0)

    def peek(self, dataset: Dataset[S_co]) -> Revealed[S_co]:
        """For work whose reply tells only sizes, which an admin may do on a closed dataset in its group."""
        if not self.may_see(dataset) and (dataset.chat_id != self.owner.id or self.rank < Rank.ADMIN):
            raise Closed(dataset)
        return revealed(dataset, CHECKED)

    async def shared(self, dataset: Dataset) -> Revealed | None:
        """A group's open dataset, to copy. Its link is no secret, so Telegram must vouch for them."""
        group, user = dataset.chat_id, self.author.id
        member = await self.edge.is_admin(group, user) or await self.edge.is_member(group, user)
        return revealed(dataset, CHECKED) if member and not dataset.closed else None

    async def joined(self, dataset: Dataset) -> Joined | None:
        member = await classes.member(self.database, dataset.id, self.author.id)
        return Joined(dataset, member, CHECKED) if member else None

    async def all_datasets(self) -> list[Dataset]:
        return await datasets.of_chat(self.database, self.owner.id)

    async def table(self, dataset: Revealed[S_co]) -> Table[S_co]:
        if dataset.officer:
            return await rows.everyone(self.database, dataset)
        cache = self.services.cache
        table: Table[S_co] | None = cache.get(dataset, Table, dataset.revision)
        if table is None:
            table = await rows.everyone(self.database, dataset)
            size = table.values.nbytes + _BYTES_A_ROW * len(table)
            cache.put(dataset.id, Table, dataset.revision, table, size)
        return table

    async def compute(self, dataset: Dataset, job: Callable[[], T]) -> T:
        return await self.services.compute(dataset.row_count, job)

    async def file(self, make: Callable[[], Attachment], text: str = "", rows: int = 1) -> Reply:
        """A chart or a workbook, made in a thread."""
        return Reply(text, attachments=[await self.services.compute(rows, make)])

    async def derived(
        self, dataset: Revealed[S_co], key: Hashable, build: Callable[[Table[S_co]], T], revision: int = 0
    ) -> T:
        """Something worked out from all the rows, remembered until the dataset, or `revision`, changes."""
        cache, revision = self.services.cache, revision or dataset.revision
        value: T | None = cache.get(dataset, key, revision)
        if value is None:
            table = await self.table(dataset)
            value = await self.compute(dataset, lambda: build(table))
            cache.put(dataset.id, key, revision, value, _BYTES_A_ROW * len(table))
        return value

    async def require_room(self, size: int, *, counted: bool = True) -> None:
        if not await self.database.has_room(size):
            raise Refusal(say.disk_nearly_full())
        quota = self.services.quota
        if (
            counted
            and quota
            and (used := await room.used_by(self.database, self.author.id) - self.freed) + size > quota
        ):
            raise Refusal(say.over_quota(used, size, quota))

    async def save(self, dataset: D, edit: Edit, *, switch: bool = True, **settings: Any) -> D:
        """Commits with the reply. A dataset that is new comes into use, unless `switch` is off."""
        if not dataset.revision:
            self.created += 1
            stored = 0 if self.owner.is_new else await datasets.count_of_chat(self.database, self.owner.id)
            if stored + self.created > limits.DATASETS:
                raise Refusal(say.too_many_datasets(limits.DATASETS))
        self.require_changeable(dataset, edit.action)
        if not edit.only_takes_away:
            size = edits.size_of(dataset, replace(dataset, **settings), edit)
            await self.require_room(
                size,
                counted=size > _SMALL_BYTES
                or edit.action is Action.CREATE
                or dataset.revision % _SMALL_UNCOUNTED == _SMALL_UNCOUNTED - 1,
            )
        self.personal = True
        # What was not typed into the group is not the group's to see.
        if (self.in_group and edit.action is Action.IMPORT) or (
            self.visiting and edit.put and edit.action is not Action.CREATE
        ):
            settings["closed"] = True
        saved = self.subject = edits.apply(
            self.work, dataset, replace(dataset, **settings), edit, self.author
        )
        followers = (each.follows(self, saved, edit) for each in self.services.commands if each.follows)
        self.sequels = list(filter(None, followers))
        if not dataset.revision and switch:
            self.switch_to(saved)
        return saved

    async def save_schema(self, dataset: D, schema: Schema) -> D:
        """Setting what is already set, as a second tap does, leaves nothing to undo."""
        if schema == dataset.schema:
            return dataset
        return await self.save(
            dataset, Edit(Action.SETTINGS, detail=f"/{self.command} {self.arguments}"[:80]), schema=schema
        )

    async def stored(self, dataset: D) -> D:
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
        self, step: Step, *, listening: bool = False, upload: bytes | None = None, for_everyone: bool = False
    ) -> Form:
        """The form stays with the dataset that the reply is about, and with the user who opened it."""
        form = Form(self.chat.id, self.author.id, self._about(), self.command, step.state(), listening)
        forms.add(self.work, form, upload)
        self.personal |= not for_everyone
        self.listening = listening
        return form

    def continue_form(self, form: Form, step: Step, *, listening: bool = False) -> Form:
        form = replace(form, state=step.state(), listening=listening, dataset_id=self._about())
        forms.change(self.work, form)
        self.personal = True
        self.listening = listening
        return form

    def stop_listening(self) -> None:
        forms.stop_listening(self.work, self.chat.id, self.author.id)

    def close_form(self, form: Form) -> None:
        forms.close(self.work, form)

    def ask(self, question: str, start: Call | None = None) -> Reply:
        """The user's next message completes this command, after `start`."""
        self.open_form(Completing(start.arguments if start else ""), listening=True)
        return Reply(question, brief=True)

    def _about(self) -> int | None:
        about = self.subject if self.subject and self.subject.revision else self.pinned
        return about.id if about else None

    def private_view(self, dataset: Dataset) -> Button:
        return Button(say.private_view_button(), url=self.link(f"{ADMIN_LINK}{dataset.id}"))

    def link(self, payload: str) -> str:
        """An address that opens a private chat and sends `/start payload`."""
        return f"https://t.me/{self.edge.bot_name}?start={payload}"
