"""/aturan, which for three classes or more shows one class's model at a time."""

from typing import Any

from bot.credit import rules
from bot.credit.calls import ShowRules
from bot.engine import Context
from bot.teaching import many_classes
from bot.ui import Reply
from core.teaching.study import StudySchema
from storage.datasets import Revealed


async def show_rules(context: Context, call: ShowRules) -> Reply:
    dataset: Revealed[Any] = rules.dataset_meant(context, call)
    if isinstance(dataset.schema, StudySchema) and dataset.schema.has_many_classes and not call.options.versi:
        return await many_classes.show_rules(context, dataset, call.options)
    return await rules.show_rules(context, call)
