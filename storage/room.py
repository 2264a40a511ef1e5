"""How much room people and chats take."""

from dataclasses import dataclass

from sqlalchemy import func, select

from storage.database import Database
from storage.tables import changes, chats, datasets, forms, uploads

_UPLOADED = func.sum(func.length(uploads.c.content))


@dataclass(frozen=True)
class Usage:
    chat_id: int
    title: str
    datasets: int
    rows: int
    size: int


async def used_by(database: Database, user_id: int) -> int:
    """In every chat: the changes that they made, also those since undone, and their open previews."""
    changed = select(func.sum(changes.c.size)).where(changes.c.user_id == user_id)
    previewed = select(_UPLOADED).join_from(forms, uploads).where(forms.c.user_id == user_id)
    found = await database.read(select(changed.scalar_subquery(), previewed.scalar_subquery()))
    return sum(int(each or 0) for each in found[0])


async def of_chats(database: Database) -> list[Usage]:
    """The largest first."""
    owner = datasets.c.chat_id
    statements = (
        select(owner, func.count()).where(datasets.c.revision > 0).group_by(owner),
        select(owner, func.sum(datasets.c.row_count)).group_by(owner),
        select(owner, func.sum(changes.c.size)).join_from(datasets, changes).group_by(owner),
        select(forms.c.chat_id, _UPLOADED).join_from(forms, uploads).group_by(forms.c.chat_id),
    )
    counts, rows, changed, previewed = [
        {row[0]: int(row[1]) for row in await database.read(each)} for each in statements
    ]
    titles = {row.id: row.title for row in await database.read(select(chats).where(chats.c.title != ""))}
    found = (
        Usage(
            at,
            titles.get(at, ""),
            counts.get(at, 0),
            rows.get(at, 0),
            changed.get(at, 0) + previewed.get(at, 0),
        )
        for at in counts.keys() | previewed.keys() | titles.keys()
    )
    return sorted(found, key=lambda each: -each.size)
