"""/antrean."""

from bot.credit import credit_words, models
from bot.credit.calls import DecideCredit, ShowQueue
from bot.credit.filters import officers_of
from bot.datasets.kinds import about
from bot.engine import Context
from bot.lending import lending_words as say
from bot.reading import Options
from bot.ui import Button, Refusal, Reply, common_words, in_rows, lines, paragraphs, title
from core.credit import learning
from core.data import SUBMITTER, Kind

_PAGE = 8


async def show_queue(context: Context, call: ShowQueue) -> Reply:
    """The oldest first."""
    dataset = context.dataset(Kind.CUSTOMERS)
    waiting = learning.open_applicants(await context.table(dataset))
    if not waiting:
        return Reply(say.empty_queue(), [[about(dataset.schema).add_button()]])
    rest = waiting.numbers > (call.after or 0)
    rest |= not rest.any()
    page = waiting.take(rest.nonzero()[0][:_PAGE])
    try:
        decisions = await models.decisions(context, dataset, Options(), page)
        entries, footer = [decisions.entry(at, 0) for at in range(len(page))], ""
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
        credit_words.only_advice() if dataset.officer else say.open_to_decide(),
    )
    return Reply(text, [*in_rows(opening), turns], replaces=call.after is not None)
