"""/antrean."""

from bot.credit import credit_words, models
from bot.credit.calls import DecideCredit, ShowQueue
from bot.credit.filters import officers_of
from bot.datasets.kinds import about
from bot.engine import Context, of_a_team
from bot.lending import lending_words as say
from bot.reading import Options
from bot.ui import Button, Refusal, Reply, common_words, in_rows, lines, paragraphs, shortened, title
from core.credit import learning
from core.data import SUBMITTER, Kind

_PAGE = 8


async def show_queue(context: Context, call: ShowQueue) -> Reply:
    """The oldest first."""
    dataset = context.dataset(Kind.CUSTOMERS)
    waiting = learning.open_applicants(await context.table(dataset))
    # Officers go on sending to the dataset of their link, whichever an admin has switched to.
    others = [] if dataset.link else await context.all_datasets()
    teams = [each for each in others if each.link and of_a_team(each)][:1]
    elsewhere = say.team_is_elsewhere(teams[0].name) if teams else ""
    to_team = [Button(shortened(each.name, 30), ShowQueue(), dataset_id=each.id) for each in teams]
    if not waiting:
        return Reply(lines(say.empty_queue(), elsewhere), [to_team, [about(dataset.schema).add_button()]])
    rest = waiting.numbers > (call.after or 0)
    rest |= not rest.any()
    page = waiting.take(rest.nonzero()[0][:_PAGE])
    try:
        decisions = await models.decisions(context, dataset, Options(), page)
        entries, footer = [decisions.entry(at, 0, as_advice=True) for at in range(len(page))], ""
    except Refusal as refusal:
        entries, footer = list(map(title, page.rows())), refusal.text
    names = [sender or named for sender, named in zip(page[SUBMITTER], officers_of(page), strict=True)]
    senders = [f"   {say.officer(name)}" if name and not dataset.officer else "" for name in names]
    opening = [Button(f"🔎 {title(row, 16)}", DecideCredit().about(row.number)) for row in page.rows()]
    turns = [
        *([Button("⏮", ShowQueue(after=0))] if not rest.all() else []),
        *([Button("▶", ShowQueue(after=int(page.numbers[-1])))] if rest.sum() > _PAGE else []),
    ]
    heading = common_words.heading(say.waiting(len(waiting)), dataset.name)
    text = paragraphs(
        heading,
        *map(lines, entries, senders),
        footer,
        elsewhere,
        credit_words.only_advice() if dataset.officer else say.open_to_decide(),
    )
    return Reply(text, [*in_rows(opening), turns, to_team], replaces=call.after is not None)
