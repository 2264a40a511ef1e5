"""/ambang."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.credit import credit_words as say
from bot.credit.calls import SetCutoff, evaluation_button
from bot.credit.predicting import predicting, predicting_kinds
from bot.datasets.targets import named_kind
from bot.engine import Context
from bot.reading.values import read_setting
from bot.ui import Button, Refusal, Reply, common_words, in_rows, paragraphs
from core.credit.predicting import PredictingSchema
from storage.datasets import Revealed

_COST = re.compile(r"(?:rugi|loss|cost) *=? *(.*)", re.IGNORECASE)


def cost_buttons() -> list[Sequence[Button]]:
    return in_rows(
        [Button(say.cost_button(loans), SetCutoff(text=f"rugi={loans}")) for loans in (1, 2, 3, 5, 10, 20)], 3
    )


async def set_cutoff(context: Context, call: SetCutoff) -> Reply:
    dataset: Revealed[PredictingSchema] = context.dataset(named_kind(context, call, predicting_kinds()))
    described, text = predicting(dataset.schema), call.text
    described.check_two_classes(dataset.schema)
    if not text:
        cutoff = dataset.schema.cutoff_in_force
        now = described.wording.cutoff_is(cutoff) if cutoff else ""
        if not dataset.schema.lends:
            return Reply(paragraphs(now, common_words.example("/ambang 80")))
        return Reply(
            paragraphs(now, say.ask_cost(first_time=not cutoff), common_words.example("/ambang 80")),
            cost_buttons(),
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
    run = Button(described.wording.run_button(), described.decide())
    return Reply(f"✅ {described.wording.cutoff_is(cutoff)}", [[run, evaluation_button()]])
