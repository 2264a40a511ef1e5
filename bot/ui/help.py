"""What `/bantuan` says of a command. A test runs every example after `/contoh`."""

from dataclasses import dataclass

from bot.ui.language import Words


@dataclass(frozen=True)
class Help:
    section: Words
    summary: Words
    details: Words | None = None
    examples: tuple[str, ...] = ()


START = Words("Mulai", "Getting started")
DATA = Words("Kelola data", "Your data")
