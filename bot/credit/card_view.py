"""The scorecard and the textbook's rules, to read and to print."""

from bot.credit import credit_words as say
from bot.credit.decisions import basis_text, rule_text, warning
from bot.credit.evaluation_words import copies
from bot.credit.gates import directions_text, policy_text
from bot.credit.spans import by_name, in_a_sentence, outcome_words, span_text
from bot.datasets import criteria_words
from bot.ui import bold, fixed, lines, listed, number, paragraphs, percent, table
from core.credit import adaboost
from core.credit.learning import Learned
from core.credit.points import passing_points
from core.credit.predicting import PredictingSchema
from core.credit.scorecard import Criterion


def totals(schema: PredictingSchema, learned: Learned) -> list[tuple[str, int]]:
    # Among several classes the highest chance wins, so no card has a pass mark.
    cutoff = None if learned.one_of_many else schema.cutoff_in_force
    passing = (
        [((say.passing_points if schema.lends else say.dividing_points)(), passing_points(cutoff))]
        if cutoff
        else []
    )
    return [(say.base_points(), learned.card.base), *passing]


def criterion_table(schema: PredictingSchema, criterion: Criterion) -> str:
    column = by_name(schema)[criterion.name]
    rows = [
        [
            span_text(column, line.span),
            number(line.points, signed=True),
            percent(line.share_good),
        ]
        for line in criterion.lines
    ]
    return lines(bold(criterion.name), table(rows))


def card_notes(schema: PredictingSchema, learned: Learned) -> list[str]:
    card = learned.card
    on_card = {criterion.name for criterion in card.criteria}
    idle = [column.name for column in schema.criteria() if column.name not in on_card]
    off = [column for column in schema.columns if column.name not in on_card]
    unused = [
        f"{listed([each.name for each in off if each.left_out is why], 30)} ({criteria_words.exclusion(why)})"
        for why in dict.fromkeys(filter(None, (each.left_out for each in off)))
    ]
    ratios = [
        f"{each.name} = {' / '.join(schema.at(slot).name for slot in each.ratio)}."
        for each in schema.columns
        if each.ratio and each.name in on_card
    ]
    notes = [
        *ratios,
        say.card_legend(in_a_sentence(schema)[0]) + say.on_average(card.share_good)
        if card.criteria
        else say.nothing_separates(),
        say.blanks_rule() if card.criteria and schema.lends else "",
        policy_text(schema),
        directions_text(schema),
        say.no_effect(idle) if idle else "",
        say.not_used(unused) if unused else "",
        basis_text(schema, learned),
        copies(learned.copied),
        warning(learned),
    ]
    return list(filter(None, notes))


def card_text(schema: PredictingSchema, learned: Learned) -> str:
    top = lines(*(f"{name}: {bold(str(points))}" for name, points in totals(schema, learned)))
    tables = lines(*(criterion_table(schema, criterion) for criterion in learned.card.criteria))
    return paragraphs(top, tables, lines(*card_notes(schema, learned)))


def rules_text(schema: PredictingSchema, model: adaboost.Model) -> str:
    columns, words = by_name(schema), outcome_words(schema)
    rules = [
        f"{count}. {rule_text(columns, step.rule)} → {words[step.rule.says < 0]}\n"
        f"    ε {number(step.error, 6)} · α {fixed(step.alpha, 6)}"
        for count, step in enumerate(model.rounds, start=1)
    ]
    return paragraphs(
        lines(*rules) or say.no_rules(), say.textbook_basis(schema.kind, model.rows, len(rules))
    )
