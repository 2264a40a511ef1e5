"""A stand-in for Telegram's Bot API on loopback, with the people and groups that write to the bot."""

from tests.standin.server import TOKEN, Fault, Telegram
from tests.standin.world import Group, Person, Sent

__all__ = ["TOKEN", "Fault", "Group", "Person", "Sent", "Telegram"]
