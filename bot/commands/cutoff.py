"""/ambang."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.commands.models import PREDICTING
from bot.commands.targets import named_kind
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import credit as say
from bot.language.refusal import Refusal
from bot.reading.values import read_setting
from bot.views.reply import Button, Reply, in_rows
from bot.views.text import paragraphs
from core import credit
from core.points import passing_points
from core.schema import Kind

_COST = re.compile(r"(?:rugi|loss|cost) *=? *(.*)", re.IGNORECASE)


def cost_buttons() -> list[Sequence[Button]]:
    return in_rows(
        [Button(say.cost_button(loans), f"/ambang rugi={loans}") for loans in (1, 2, 3, 5, 10, 20)], 3
    )


async def set_cutoff(context: Context) -> Reply:
    kind, text = named_kind(context, context.arguments, PREDICTING)
    dataset = context.dataset(kind)
    if not text:
        cutoff = credit.cutoff(dataset.schema)
        now = _described(kind, cutoff) if cutoff else ""
        if kind is Kind.GENERAL:
            return Reply(paragraphs(now, common.example("/ambang 80")))
        return Reply(
            paragraphs(now, say.ask_cost(first_time=not cutoff), common.example("/ambang 80")), cost_buttons()
        )
    if cost := _COST.fullmatch(text):
        loans = max(read_setting("rugi", cost[1]), 0)
        cutoff = loans / (loans + 1)
    else:
        cutoff = read_setting("ambang", text)
        cutoff /= 100 if cutoff >= 1 or re.search("%|per", text) else 1
    if not 0.01 <= cutoff <= 0.99:
        raise Refusal(say.bad_cutoff())
    await context.save_schema(dataset, replace(dataset.schema, cutoff=cutoff))
    run = (
        Button(common.run_button(kind), "/nilai_kredit")
        if kind is Kind.CUSTOMERS
        else Button(say.classify_button(), "/klasifikasi")
    )
    return Reply(
        f"✅ {_described(kind, cutoff)}",
        [[run, Button(say.evaluation_button(), "/evaluasi")]],
    )


def _described(kind: Kind, cutoff: float) -> str:
    return (
        say.class_cutoff_is(cutoff) if kind is Kind.GENERAL else say.cutoff_is(cutoff, passing_points(cutoff))
    )


COMMANDS = [Command("ambang", "cutoff", help.cutoff, set_cutoff, who_sets=Rank.ADMIN)]
