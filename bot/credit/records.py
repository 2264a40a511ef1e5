"""A decision with all that it rested on, as it is recorded and as it is shown ever after."""

import zlib
from dataclasses import replace

from bot.credit import credit_words as say
from bot.credit import models, record_words
from bot.credit.decisions import ScorecardDecisions
from bot.credit.spans import in_a_sentence
from bot.engine import Context
from bot.reading import Options
from bot.reading.dates import today
from bot.ui import Refusal, amount, bold, lines, number, paragraphs, table, title
from core.credit.book import DECISION, STAGE, CreditSchema, Decision
from core.credit.points import passing_points
from core.data import Row, Schema, Table, Unit
from storage.datasets import Revealed

_REASONS = 4


async def with_grounds(
    context: Context, dataset: Revealed[CreditSchema], row: Row, decision: Decision
) -> Decision:
    """With the values and the advice as they are now. With no advice yet, only the values."""
    schema = dataset.schema
    decision = replace(decision, date=str(today()), author=context.author.name, author_id=context.author.id)
    try:
        found = await models.decisions(
            context, dataset, Options(), Table.of(schema, [row.with_fact(DECISION, None)])
        )
    except Refusal:
        found = None
    used = {gate.slot for gate in schema.gates} | set(schema.locked.slots if schema.locked else ())
    inputs = tuple(
        (each.name, amount(each, row.value(each)))
        for each in schema.columns
        if not each.left_out or each.slot in used
    )
    if not isinstance(found, ScorecardDecisions):
        return replace(decision, inputs=inputs)
    criteria, judgement = found.learned.card.criteria, found.judgement
    return replace(
        decision,
        inputs=inputs,
        chance=round(float(found.chances[0]), 4),
        card=found.learned.version,
        points=int(found.scores[0]),
        cutoff=schema.cutoff_in_force,
        advised=int(found.verdicts[0]),
        parts=tuple((criteria[at].name, int(judgement.parts[0, at])) for at in judgement.reasons[0].tolist()),
        reasons=(*(f"⚠️ {each}" for each in found.cautions(0)), *found.reasons(0, _REASONS)),
    )


def checksum(schema: CreditSchema, row: Row, chance: float | None) -> str:
    """Of an applicant's values and, if a chance was shown with them, of the advice."""
    values = [row.name, *(row.cell(column) for column in schema.stored)]
    advice = [] if chance is None else [round(chance, 4), schema.cutoff, schema.gates]
    return f"{zlib.crc32(repr([*values, *advice]).encode()) % 16**6:06x}"


def was_shown(schema: CreditSchema, row: Row, decision: Decision, seen: str) -> bool:
    """A button from the first release holds the chance itself."""
    return seen in (
        checksum(schema, row, None),
        checksum(schema, row, decision.chance),
        f"{decision.chance or 0:.4f}",
    )


def changed_since(schema: Schema, row: Row) -> list[str]:
    """Values that are no longer those that were decided on. An age moves with the day it is counted to."""
    decision = row[DECISION]
    now = {each.name: amount(each, row.value(each)) for each in schema.stored if each.unit is not Unit.AGE}
    return [
        f"{name} {then} → {now[name]}"
        for name, then in (decision.inputs if decision else ())
        if now.get(name, then) != then
    ]


def sum_of(decision: Decision) -> list[tuple[str, str, str]]:
    """Lines that add up: a name, its value and its points."""
    if decision.points is None:
        return []
    values, base = dict(decision.inputs), decision.points - sum(points for _, points in decision.parts)
    return [
        (say.base_points(), "", str(base)),
        *((name, str(values.get(name, "")), number(points, signed=True)) for name, points in decision.parts),
        (say.total_points(), "", str(decision.points)),
        *([(say.passing_points(), "", str(passing_points(decision.cutoff)))] if decision.cutoff else []),
    ]


def other_inputs(decision: Decision) -> list[str]:
    return [f"{name} {value}" for name, value in decision.inputs if name not in dict(decision.parts)]


def advice_text(schema: Schema, decision: Decision) -> str:
    if decision.advised is None or decision.chance is None:
        return ""
    chance = say.chance(in_a_sentence(schema)[0], decision.chance)
    return record_words.advice(say.verdict(decision.advised), chance, decision.cutoff, decision.card)


def record_text(schema: Schema, row: Row, *, whole: bool) -> str:
    """Unless `whole` it has no reasons, which may speak of another borrower."""
    decision = row[DECISION]
    assert decision is not None
    advice, summed, others = advice_text(schema, decision), sum_of(decision), other_inputs(decision)
    top = lines(
        f"📌 {bold(title(row))}: {say.decided(replace(decision, chance=None) if advice else decision)}",
        record_words.why(decision),
        record_words.warnings(decision, lent=row[STAGE] is not None, changed=changed_since(schema, row)),
        record_words.advice_then(advice) if advice else "",
        *(f"   {each}" for each in decision.reasons if whole),
    )
    points = table([[f"{name} {value}".strip(), points] for name, value, points in summed]) if summed else ""
    return paragraphs(top, points, record_words.other_inputs(others) if others else "")
