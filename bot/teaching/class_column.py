"""/klasifikasi, and choosing what it predicts: the class column, and the class that is +1."""

import re
from dataclasses import replace

from bot.credit.deciding import checked_options, decide
from bot.credit.spans import outcome_words
from bot.datasets.lookup import column_named
from bot.datasets.targets import with_rows
from bot.engine import Context, Rank
from bot.reading import Options, any_word, fold, heading_key, in_quotes, key, unit_of, unquoted
from bot.reading.assignments import assignments
from bot.teaching import many_classes
from bot.teaching import study_words as say
from bot.teaching.calls import Classify
from bot.ui import Button, Refusal, Reply, plain
from core.data import Column, Kind, Table, Unit
from core.teaching.study import Studies, StudySchema, Target, class_values
from storage.datasets import Revealed

_NEGATIVE = any_word("tidak, bukan, belum, gagal, ditolak, macet, buruk, no, not, false, bad, fail")
_OF_A_CLASS = re.compile(
    r"(class|kelas|target|label|species|spesies|variety|varietas|cultivar|diagnosis|"
    r"outcome|hasil|y|survived|churn|result|kelulusan|kategori|category)( label| name)?"
)
_NAMES = {"target": "target", "positif": "positif", "positive": "positif"}


async def classify(context: Context, call: Classify) -> Reply:
    dataset = with_rows(context.dataset(Kind.GENERAL))
    options = checked_options(
        call, dataset.schema, of_one=bool(call.options.rest) and not is_choice(call.options.rest)
    )
    if dataset.schema.target is None or is_choice(options.rest):
        return await choose(context, dataset, options)
    return await (many_classes.classify if dataset.schema.has_many_classes else decide)(
        context, dataset, options
    )


def is_choice(text: str) -> bool:
    return bool(re.match(rf"({'|'.join(_NAMES)}) *(=|$)", text, re.IGNORECASE))


async def choose(context: Context, dataset: Revealed[StudySchema], options: Options) -> Reply:
    table, schema = await context.table(dataset), dataset.schema
    choice = options.rest if is_choice(options.rest) else ""
    given = assignments(choice, lambda name: _NAMES.get(key(name)), ["target", "positif"])[1]
    if given.get("target") == "-":
        context.require(Rank.ADMIN)
        await context.save_schema(dataset, replace(schema, target=None, classless=True))
        return Reply(say.no_class_set())
    column = _column(table, given)
    words = {
        plain(value) if column.levels is None else column.levels[int(value)]: value
        for value in class_values(table, column.slot)
    }
    wanted = unquoted(given.get("positif", ""))
    positive = next((value for word, value in words.items() if fold(word) == fold(wanted)), None)
    if positive is None and "positif" in given and key(wanted) not in ("semua", "all"):
        chosen = {word: f"target={in_quotes(column.name)} positif={in_quotes(word)}" for word in words}
        offers = [
            Button(word[:30], Classify(replace(options.method, rest=rest))) for word, rest in chosen.items()
        ]
        raise Refusal(say.which_positive(column.name), *offers)
    context.require(Rank.ADMIN)
    schema = replace(
        schema, target=_target(table, column) if positive is None else Target(column.slot, positive)
    )
    await context.save_schema(dataset, schema)
    then = Classify(replace(options.method, rest="" if choice else options.rest))
    told = (
        say.classes_set(column.name, list(words))
        if schema.has_many_classes
        else say.target_set(column.name, *outcome_words(schema))
    )
    return Reply(told, then=[then])


def _target(table: Table, column: Column) -> Target:
    """Of two classes either may be +1: the answers are the same, with their signs turned."""
    values, levels = class_values(table, column.slot), column.levels
    if len(values) > 2:
        return Target(column.slot)
    return Target(
        column.slot,
        min(values, key=lambda each: bool(_NEGATIVE.search(key(levels[int(each)]))))
        if levels
        else max(values),
    )


def with_likely_class(table: Studies, said: str = "") -> StudySchema:
    """`said` is the column that the user has named. A class that was chosen earlier stays."""
    schema, column = table.schema, column_named(table.schema, said) if said else None
    if said and (column is None or not schema.is_target(column)):
        target = _target(table, column) if column and class_values(table, column.slot) else None
        return replace(schema, target=target, classless=target is None)
    possible = [
        each
        for each in reversed(schema.criteria())
        if not each.ratio and unit_of(each.name) is not Unit.SEX and class_values(table, each.slot)
    ]
    if schema.target or schema.classless or not possible:
        return schema
    ends, worded = (schema.stored[0], schema.stored[-1]), [each for each in possible if not each.numeric]
    measured = 2 * len(possible) < len(schema.stored)
    likely = [
        *(each for each in possible if _OF_A_CLASS.fullmatch(heading_key(each.name))),
        *(each for each in worded if each == ends[1] or len(worded) == 1),
        *(
            each
            for each in possible
            if each in ends and measured and _is_coded(class_values(table, each.slot))
        ),
    ]
    return replace(schema, target=_target(table, likely[0])) if likely else schema


def _is_coded(values: list[float]) -> bool:
    return values[0] in (0, 1) and values == [values[0] + at for at in range(len(values))]


def _column(table: Table[StudySchema], given: dict[str, str]) -> Column:
    schema = table.schema
    offers = target_offers(table)
    column = column_named(schema, given["target"]) if "target" in given else None
    if "target" not in given and (given or not schema.target):
        likely = with_likely_class(table).target
        column = schema.at(likely.slot) if likely else None
    if column is None or column.ratio or not class_values(table, column.slot):
        none = [Button(say.no_class(), Classify(Options(rest="target=-")))] if schema.target else []
        raise Refusal(say.which_target(), *offers, *none)
    return column


def target_offers(table: Table) -> list[Button]:
    possible = [column for column in reversed(table.schema.stored) if class_values(table, column.slot)]
    if not possible:
        raise Refusal(say.no_target_column())
    return [
        Button(column.name[:30], Classify(Options(rest=f"target={in_quotes(column.name)}")))
        for column in sorted(possible, key=lambda each: each.numeric)[:8]
    ]
