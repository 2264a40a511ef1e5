"""What passes between a team's officers and its admins."""

from collections.abc import Callable
from dataclasses import replace

from bot.credit import record_words as say
from bot.engine import Context, access_words
from bot.ui import Letter, Refusal, lines, listed, speaking, title
from core.credit.book import DECISION, is_application
from core.data import AUTHOR, BY_HAND, NAME, SUBMITTER, Row
from storage import chats, classes
from storage.datasets import Dataset

# All that an officer gives, or that follows from their giving it.
_THEIRS = (NAME, AUTHOR, BY_HAND)


def check_values_only(old: Row, new: Row) -> None:
    if any(new[fact] != old[fact] for fact in new.facts if fact not in _THEIRS):
        raise Refusal(say.values_only())


def check_still_open(row: Row) -> None:
    if row[DECISION] or not is_application(row):
        raise Refusal(say.closed_case(str(row.number)))


async def submit(context: Context, dataset: Dataset, rows: list[Row]) -> list[Row]:
    """Signs an officer's applications, and tells the admins who have opened the dataset in private."""
    for row in rows:
        check_values_only(Row(()), row)
    titles, name = list(map(title, rows)), context.author.name or str(context.author.id)
    for member in await classes.everyone(context.database, dataset.id):
        if await context.edge.is_admin(dataset.chat_id, member.user_id):
            await _write(
                context, dataset, member.user_id, listed(titles, 3), lambda: say.to_admin(name, titles)
            )
    return [row.with_fact(SUBMITTER, name) for row in rows]


async def tell_officer(context: Context, dataset: Dataset, old: Row, new: Row) -> None:
    was, now = (decision and decision.accepted for decision in (old[DECISION], new[DECISION]))
    if was != now and new[SUBMITTER] and new[AUTHOR] not in (0, context.author.id):
        await _write(
            context, dataset, new[AUTHOR], title(new), lambda: say.to_officer(title(new), new[DECISION])
        )


def unsigned(user_id: int, row: Row) -> Row:
    """Without this user's name, as the one who sent it in or who decided."""
    if (decision := row[DECISION]) and decision.author_id == user_id:
        row = row.with_fact(DECISION, replace(decision, author="", author_id=0))
    return row.with_fact(SUBMITTER, "") if row[AUTHOR] == user_id else row


async def _write(
    context: Context, dataset: Dataset, user_id: int, about: str, text: Callable[[], str]
) -> None:
    with speaking((await chats.read(context.database, user_id)).language):
        letter = lines(access_words.writing_to(dataset.name, context.owner.title, team=True), text())
    context.letters[user_id] = Letter(letter, say.not_told(about))
