"""/kunci kredit."""

from dataclasses import replace

import numpy as np

from bot.credit import credit_words, models, versions
from bot.credit.calls import ShowRules, monitor_button, queue_button
from bot.credit.decisions import warning
from bot.credit.spans import in_a_sentence
from bot.datasets import dataset_words
from bot.datasets.calls import Lock
from bot.datasets.targets import with_rows
from bot.engine import Confirming, Context
from bot.lending import lending_words as say
from bot.reading import Options, View
from bot.reading.dates import today
from bot.ui import Button, Refusal, Reply, bold, common_words, fixed, lines, number, paragraphs, table
from core.credit import monitoring
from core.credit.book import CreditSchema
from core.credit.learning import Learned
from core.credit.versions import Version, differences
from core.data import Kind, Table
from storage.datasets import Revealed
from storage.edits import Edit
from storage.history import Action


class Renewing(Confirming, tag="renewing"):
    history_revision: int

    async def confirmed(self, context: Context) -> Reply:
        dataset = context.dataset(Kind.CUSTOMERS)
        if dataset.history_revision != self.history_revision:
            raise Refusal(dataset_words.changed_while_asking())
        return await _lock(context, dataset)


async def lock(context: Context, call: Lock) -> Reply:
    if call.newcomers:
        raise Refusal(common_words.not_for_this(call.newcomers, call.name))
    dataset: Revealed[CreditSchema] = with_rows(context.dataset(Kind.CUSTOMERS))
    locked = await versions.in_force(context, dataset)
    if call.release:
        if locked:
            edit = Edit(Action.MANAGE, detail="/kunci lepas kredit")
            await context.save(dataset, edit, schema=replace(dataset.schema, locked=None))
        return Reply(say.released() if locked else say.not_locked(), brief=True)
    if locked is None:
        return await _lock(context, dataset)
    proposed, rows = await models.proposed(context, dataset), await context.table(dataset)
    if proposed.card == locked.learned.card:
        return Reply(say.nothing_new(locked.learned.version or 0), [[monitor_button()]])
    text = await context.compute(dataset, lambda: _proposal(locked, proposed, rows))
    return Renewing(dataset.history_revision).ask(context, text, say.renew_button())


async def _lock(context: Context, dataset: Revealed[CreditSchema]) -> Reply:
    learned, last = await models.proposed(context, dataset), await versions.stored(context, dataset)
    if not learned.card.criteria:
        raise Refusal(credit_words.nothing_separates())
    next_number = (last.learned.version or 0) + 1 if last else 1
    await versions.store(
        context, dataset, Version.of(learned, await context.table(dataset), next_number, today())
    )
    printable = Button(say.print_button(), ShowRules(Kind.CUSTOMERS, Options(view=View.WORKBOOK)))
    return Reply(lines(say.locked(next_number), warning(learned)), [[printable, queue_button()]])


def _proposal(locked: Version, proposed: Learned, rows: Table[CreditSchema]) -> str:
    later, old = locked.later(rows), locked.learned
    found = differences(old.card, proposed.card, rows.take(later) if later.any() else rows)
    changes = lines(
        say.added(found.added) if found.added else "",
        say.dropped(found.dropped) if found.dropped else "",
        say.moved([f"{name} {number(points, signed=True)}" for name, points in found.moved.items()])
        if found.moved
        else "",
        say.base(old.card.base, proposed.card.base) if old.card.base != proposed.card.base else "",
        say.turned(found, of_later=bool(later.any())) if rows.schema.cutoff_in_force else "",
    )
    return paragraphs(
        bold(say.proposal(old.version or 0, old.rows, proposed.rows)),
        changes,
        _side_by_side(locked, rows),
        warning(proposed),
        say.ask_to_renew(),
    )


def _side_by_side(locked: Version, rows: Table[CreditSchema]) -> str:
    past = models.history_of(rows)
    before = locked.watched(rows, past)
    if not len(before.rows) or np.bincount(past.good, minlength=2).min() < 2:
        return say.no_later_loans()
    both = (before, monitoring.relearned(before, past))
    aucs = [fixed(auc.value, 2) if (auc := each.auc()) else "–" for each in both]
    figures = [
        say.side_by_side_header(),
        [say.expected_label(), *(number(each.tally().expected, 1) for each in both)],
        [say.actual_label(), *(number(each.tally().bad) for each in both)],
        ["AUC", *aucs],
    ]
    heading = say.on_later_loans(len(before.rows), in_a_sentence(rows.schema)[1])
    return lines(
        heading,
        table(figures),
        "" if before.auc() else say.too_early_to_compare(),
        say.new_card_too_low() if both[1].tally().surprise > 0 else "",
    )
