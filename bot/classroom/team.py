"""/tim: a class's link, for a lender's officers."""

import secrets
from collections import Counter

from bot.classroom import class_words, desk
from bot.classroom import team_words as say
from bot.credit.calls import queue_button
from bot.datasets.targets import no_more
from bot.engine import CLASS_LINK, Context, Rank, rank_of
from bot.engine.calls import ClassVerb, ManageTeam
from bot.ui import Button, Refusal, Reply, bold, common_words, lines
from core.data import AUTHOR, SUBMITTER, Kind
from storage import classes
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.history import Action


async def manage_team(context: Context, call: ManageTeam) -> Reply:
    no_more(context, call.text)
    if call.verb not in (None, ClassVerb.LEAVE, ClassVerb.STATUS, ClassVerb.REVOKE):
        raise Refusal(common_words.not_for_this(context.arguments, call.name))
    if not context.in_group and call.verb in (None, ClassVerb.LEAVE):
        return await desk.switch(context, call.verb, say.your_teams(), say.only_in_a_group())
    if not context.in_group and not context.visiting:
        raise Refusal(say.only_in_a_group())
    dataset = context.current(Kind.CUSTOMERS)
    if call.verb in (None, ClassVerb.LEAVE):
        return await _invite(context, dataset)
    context.require(Rank.ADMIN)
    if call.verb is ClassVerb.STATUS:
        return await _status(context, context.reveal(dataset, never_in_group=True))
    if not dataset.link:
        raise Refusal(say.no_link_yet())
    await context.save(dataset, Edit(Action.MANAGE, detail="/tim cabut"), link=None)
    return Reply(say.revoked(), brief=True)


async def _invite(context: Context, dataset: Dataset) -> Reply:
    if not dataset.link or not dataset.closed:
        if context.rank < Rank.ADMIN:
            raise Refusal(say.no_link_yet())
        link = dataset.link or secrets.token_urlsafe(16)
        dataset = await context.save(dataset, Edit(Action.MANAGE, detail="/tim"), closed=True, link=link)
    address = context.link(f"{CLASS_LINK}{dataset.link}")
    return Reply(
        say.invitation(dataset.name, address), [[Button(class_words.join_button(), url=address)]], brief=True
    )


async def _status(context: Context, dataset: Revealed) -> Reply:
    table, members = await context.table(dataset), await classes.everyone(context.database, dataset.id)
    sent = Counter(author for author, name in zip(table[AUTHOR], table[SUBMITTER], strict=True) if name)
    officers = [
        (each.name, sent[each.user_id])
        for each in members
        if each.link
        and each.link == dataset.link
        and await rank_of(context.edge, each.user_id, dataset.chat_id, in_group=False) is Rank.PUPIL
    ]
    text = lines(bold(say.officers_title()), say.officers(officers)) if officers else say.no_officers()
    revoke = [Button(class_words.revoke_button(), ManageTeam(ClassVerb.REVOKE))] if dataset.link else []
    return Reply(text, [[queue_button(), *revoke]])
