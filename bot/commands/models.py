"""The fitted models that commands share, or the refusal that says what a dataset still lacks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations

import numpy as np

from bot.commands.targets import COMMANDS_OF, filled
from bot.engine.context import Context
from bot.language import common, majors, values
from bot.language import credit as say
from bot.language.refusal import Refusal
from bot.reading.headers import parts_of_loan
from bot.reading.options import ROW, Options
from bot.reading.words import in_quotes, key
from bot.views.criteria import outcome_words
from bot.views.decisions import Decisions, ScorecardDecisions, TextbookDecisions
from core import adaboost, clustering, credit, placing
from core.majors import Choices
from core.schema import Kind
from core.table import Bools, Row, Table
from core.walks import TooMuchWork
from storage.datasets import Dataset

PREDICTING = (Kind.CUSTOMERS, Kind.GENERAL)
# The options that shape a placement, and a general dataset's clusters.
PLACING, CLUSTERING = (f"buku {scale} bandwidth acak mulai" for scale in ("relatif", "standar"))
_MOST_CLASSES = 20


def check_options(context: Context, options: Options, *ways: str) -> None:
    """Every option must take effect. Each of `ways` names some that do so together."""
    given, allowed = options.given, [set(way.split()) for way in ways]
    if ROW in given and ("=" in options.rest or not any(ROW in way for way in allowed)):
        raise Refusal(common.not_understood(options.rest, context.command))
    # Given starts leave nothing to chance.
    together = [way - {one} for way in allowed for one in ("acak", "mulai")]
    for count in range(1, len(given) + 1):
        for names in combinations(given, count):
            if not any(way.issuperset(names) for way in together):
                shown = [options.rest if name == ROW else name for name in names]
                raise Refusal(
                    values.not_together(shown)
                    if count > 1
                    else common.not_for_this(shown[0], context.command)
                )


def check_history(table: Table, *, textbook: bool = False) -> Table:
    schema = table.schema
    if schema.kind is Kind.GENERAL and schema.target is None:
        raise Refusal(say.which_target(), *target_offers(table))
    if not credit.criteria(schema, textbook=textbook):
        raise Refusal(say.no_criteria())
    goods, bads = (int((credit.outcomes(table) == outcome).sum()) for outcome in (1, 0))
    if not goods or not bads:
        add = (common.add_button(schema.kind), COMMANDS_OF[schema.kind].add)
        raise Refusal(say.needs_history(*outcome_words(schema), goods, bads), add)
    return table


def class_values(table: Table, slot: int) -> list[float]:
    values = table.values[:, slot]
    found: list[float] = np.unique(values[~np.isnan(values)]).tolist()
    return found if 2 <= len(found) <= _MOST_CLASSES else []


def target_offers(table: Table) -> list[tuple[str, str]]:
    possible = [column for column in reversed(table.schema.stored) if class_values(table, column.slot)]
    if not possible:
        raise Refusal(say.no_target_column())
    return [
        (column.name[:30], f"/klasifikasi target={in_quotes(column.name)}")
        for column in sorted(possible, key=lambda each: each.numeric)[:8]
    ]


async def learned(context: Context, dataset: Dataset) -> credit.Learned:
    return await context.derived(
        filled(dataset),
        "scorecard",
        lambda table: credit.learn(check_history(table), parts_of_loan(table.schema)),
        dataset.history_revision,
    )


async def textbook(context: Context, dataset: Dataset) -> adaboost.Model:
    def fit(table: Table) -> adaboost.Model:
        return credit.textbook_model(check_history(table, textbook=True))

    return await context.derived(filled(dataset), "adaboost", fit, dataset.history_revision)


async def decisions(
    context: Context, dataset: Dataset, options: Options, applicants: Table | None = None
) -> Decisions:
    """For `applicants`, or else for every open one."""
    model = await (textbook if options.buku else learned)(context, dataset)
    table = applicants or await context.table(dataset)

    def decide() -> Decisions:
        chosen = applicants or credit.open_applicants(table)
        return (
            TextbookDecisions(model, chosen)
            if isinstance(model, adaboost.Model)
            else ScorecardDecisions(model, chosen)
        )

    return await context.services.compute(len(table), decide)


async def chance_shown(context: Context, dataset: Dataset, row: Row) -> float | None:
    try:
        found = await decisions(context, dataset, Options(), Table.of(dataset.schema, [row]))
    except Refusal:
        return None
    return round(float(found.chances[0]), 4)


def placed_table(table: Table, options: Options) -> placing.Placed:
    with named_limits(Kind.PUPILS):
        return placing.place_all(table, _choices(options), textbook=options.buku, relative=options.relatif)


def clustered_table(table: Table, options: Options) -> clustering.Clustered:
    with named_limits(Kind.GENERAL):
        return clustering.cluster_table(table, _choices(options), standardise=options.standar)


async def placed(context: Context, dataset: Dataset, options: Options) -> placing.Placed:
    return await context.derived(
        filled(dataset), ("majors", options.method), lambda table: placed_table(table, options)
    )


async def clustered(context: Context, dataset: Dataset, options: Options) -> clustering.Clustered:
    return await context.derived(
        filled(dataset), ("clusters", options.method), lambda table: clustered_table(table, options)
    )


def in_class(rows: Table, wanted: str | None, *, may_be_empty: bool = False) -> Bools:
    if wanted is None:
        return np.ones(len(rows), dtype=bool)
    classes = sorted(set(rows.class_names) - {""})
    same = {name for name in classes if key(name) == key(wanted)}
    if not same and not may_be_empty:
        raise Refusal(common.no_such_class(wanted, classes))
    return np.array([name in same for name in rows.class_names], dtype=bool)


def reported(placed: placing.Placed, options: Options) -> tuple[placing.Placed, Bools]:
    """The placement without other classes' unmarked pupils, and who is in the class asked for, if any."""
    unmarked = placed.unmarked.take(in_class(placed.unmarked, options.kelas, may_be_empty=True))
    return replace(placed, unmarked=unmarked), in_class(placed.pupils, options.kelas)


def _choices(options: Options) -> Choices:
    return Choices(options.bandwidth, options.acak, options.mulai)


@contextmanager
def named_limits(kind: Kind) -> Iterator[None]:
    try:
        yield
    except TooMuchWork as error:
        raise Refusal(majors.too_much_work()) from error
    except placing.NoMarks as error:
        raise Refusal(majors.no_marks()) from error
    except clustering.NoPoints as error:
        raise Refusal(majors.no_points()) from error
    except placing.UnknownStart as error:
        raise Refusal(common.no_such_row(f"#{error.number}", COMMANDS_OF[kind].list)) from error
