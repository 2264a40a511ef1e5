"""Locked cards, as they are kept among a dataset's locked results."""

from dataclasses import replace

from bot.engine import Context
from core.credit.book import CreditSchema
from core.credit.versions import Version
from storage import results
from storage.datasets import Revealed
from storage.edits import Edit
from storage.encoding import adapter
from storage.history import Action

_CARD = "card"


async def stored(context: Context, dataset: Revealed, up_to: int | None = None) -> Version | None:
    """The latest, or the latest whose number is at most `up_to`."""
    found = await results.latest(context.database, context.whole(dataset), _CARD, up_to)
    return adapter(Version).validate_python(found.content) if found else None


async def in_force(context: Context, dataset: Revealed) -> Version | None:
    locked = dataset.schema.locked if isinstance(dataset.schema, CreditSchema) else None
    return await stored(context, dataset, locked.version) if locked else None


async def store(context: Context, dataset: Revealed[CreditSchema], version: Version) -> None:
    schema, detail = (
        replace(dataset.schema, locked=version.in_force()),
        f"/kunci kredit (versi {version.learned.version})",
    )
    await context.save(dataset, Edit(Action.MANAGE, detail=detail), schema=schema)
    content = adapter(Version).dump_python(version, mode="json", exclude_defaults=True)
    await results.lock(context.database, context.work, dataset, _CARD, context.author, content, {})
