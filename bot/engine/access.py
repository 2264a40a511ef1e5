"""Who may do and see what. Commands, buttons, forms and queued replies are all checked here."""

from dataclasses import dataclass
from enum import IntEnum

from bot.engine.incoming import Edge
from core.data import Kind
from storage.chats import Chat
from storage.datasets import Dataset


class Rank(IntEnum):
    """Someone's standing towards the chat that owns the data."""

    OUTSIDER = 0
    # A group's member, in the private chat that its class's or its team's link opened.
    PUPIL = 1
    MEMBER = 2
    ADMIN = 3


async def rank_of(edge: Edge, user_id: int, owner_id: int, *, in_group: bool) -> Rank:
    if user_id == owner_id or await edge.is_admin(owner_id, user_id):
        return Rank.ADMIN
    if in_group:
        return Rank.MEMBER
    # Where Telegram will not say who is in the group, holding its link has to do.
    return Rank.OUTSIDER if await edge.is_member(owner_id, user_id) is False else Rank.PUPIL


def may_see(dataset: Dataset, rank: Rank, *, in_group: bool) -> bool:
    """Whether anything but its row count may be shown. In a group everyone reads along, whoever asks."""
    return not dataset.closed if in_group else rank is Rank.ADMIN


@dataclass(frozen=True)
class Standing:
    """The chat whose datasets a message is about, and its sender's rank there."""

    owner: Chat
    # The dataset that the button, form or class link belongs to.
    pinned: Dataset | None
    rank: Rank
    # Whether they came by a team's link that still holds.
    linked: bool = False


def of_a_team(dataset: Dataset | None) -> bool:
    """Whether those who follow its link are officers, as against pupils."""
    return dataset is not None and dataset.kind is Kind.CUSTOMERS
