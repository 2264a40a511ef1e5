"""/pantau."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from bot.credit import credit_words, models, versions
from bot.credit.calls import Monitor
from bot.credit.exports import CREDIT
from bot.credit.filters import officers_of
from bot.credit.spans import in_a_sentence
from bot.datasets.calls import Lock
from bot.datasets.targets import with_rows
from bot.engine import Context
from bot.lending import lending_words as say
from bot.lending.watch_chart import watch_chart
from bot.reading import Options, View
from bot.ui import Button, Refusal, Reply, bold, common_words, lines, month_text, number, paragraphs, table
from core.credit import drift, monitoring
from core.credit.book import DECISION, STAGE, CreditSchema
from core.credit.drift import Drift
from core.credit.monitoring import Tally, Watch
from core.credit.versions import Version
from core.data import STARTED, Kind, Table
from storage.datasets import Revealed

_MOST_LINES = 12
# With fewer bad loans expected and seen, a card that is twice wrong would still pass.
_ENOUGH_BAD = 10
_BARELY_RANKS = 0.55


@dataclass(frozen=True)
class _Report:
    text: str
    # Each panel of the chart, under its title.
    panels: dict[str, Mapping[str, Tally]]


async def monitor(context: Context, call: Monitor) -> Reply:
    dataset: Revealed[CreditSchema] = with_rows(context.dataset(Kind.CUSTOMERS))
    locked = await versions.in_force(context, dataset)
    lock = Button(
        credit_words.proposal_button() if locked else credit_words.lock_button(), Lock(result=CREDIT)
    )

    def build(rows: Table[CreditSchema]) -> _Report:
        past = models.history_of(rows)
        watch = locked.watched(rows, past) if locked else monitoring.out_of_time(rows, past)
        if watch is None:
            raise Refusal(say.lock_first(), lock)
        return _report(watch, rows, locked)

    report = await context.derived(dataset, ("monitor", context.chat.language), build)
    if call.options.view:
        if not report.panels:
            raise Refusal(say.no_later_loans())
        return await context.file(lambda: watch_chart(report.panels, in_a_sentence(dataset.schema)[1]))
    heading = common_words.heading(
        say.monitor_title(locked.learned.version if locked else None), dataset.name
    )
    chart = [Monitor(Options(view=View.CHART))] if report.panels else []
    return Reply(lines(heading, report.text), [[lock]], then=chart)


def _report(watch: Watch, rows: Table[CreditSchema], locked: Version | None) -> _Report:
    loans, shift, bad = rows.take(watch.rows), drift.drift_of(watch, rows), in_a_sentence(rows.schema)[1]
    groups = (
        {
            say.by_points(): _by_band(watch),
            say.by_month(): _by_period(watch, loans),
            say.by_officer(): _by_officer(watch, loans),
        }
        if loans
        else {}
    )
    groups = {name: found for name, found in groups.items() if found}
    auc = watch.auc()
    refused = sum(
        bool(made and stage and not made.accepted)
        for made, stage in zip(rows[DECISION], rows[STAGE], strict=True)
    )
    text = paragraphs(
        bold(_verdict(watch, shift)) if locked else say.not_locked_yet(),
        say.in_all(watch.tally(), bad, auc.value if auc else None, by_age=bool((watch.shown < 1).any()))
        if loans
        else say.no_later_loans(),
        *(_table(name, found) for name, found in groups.items()),
        say.legend(bad) if groups else "",
        _drift_text(shift, len(watch.newer)) if locked else "",
        lines(_overrides(watch, rows, bad), say.lent_though_refused(refused) if refused else ""),
    )
    return _Report(text, {name: groups[name] for name in list(groups)[:2]})


def _verdict(watch: Watch, shift: Drift | None) -> str:
    tally, auc = watch.tally(), watch.auc()
    if tally.surprise:
        return say.renew_for_level(worse=tally.surprise > 0)
    if auc and tally.bad >= 2 * _ENOUGH_BAD and auc.value < _BARELY_RANKS:
        return say.renew_for_ranking()
    if shift and shift.score.psi >= drift.FAR_SHIFTED:
        return say.renew_for_drift()
    return say.keep() if max(tally.expected, tally.bad) >= _ENOUGH_BAD else say.too_early()


def _table(name: str, tallies: Mapping[str, Tally]) -> str:
    figures = [
        [
            label,
            number(each.loans),
            number(each.expected, 1),
            {1: "▲", 0: "", -1: "▼"}[each.surprise] + number(each.bad),
        ]
        for label, each in tallies.items()
    ]
    return table([[name, *say.tally_header()], *figures], clip=True)


def _by_band(watch: Watch) -> dict[str, Tally]:
    edges = watch.band_edges()
    ends = [f"{edge:.0f}" for edge in edges]
    inner = [f"{low}–{high - 1:.0f}" for low, high in zip(ends, edges[1:], strict=False)]
    labels = [f"<{ends[0]}", *inner, f"≥{ends[-1]}"] if edges else [say.everyone()]
    found = watch.by(np.searchsorted(edges, watch.points, "right").tolist())
    return {labels[band]: found[band] for band in sorted(found)}


def _by_period(watch: Watch, loans: Table) -> dict[str, Tally]:
    """Months, or the shortest longer period of which a table holds them all."""
    for months in (1, 3, 12):
        found = watch.by(
            [day and date(day.year, day.month - (day.month - 1) % months, 1) for day in loans[STARTED]]
        )
        if len(found) <= _MOST_LINES:
            break
    names: dict[int, Callable[[date], str]] = {1: month_text, 3: say.quarter, 12: lambda day: str(day.year)}
    return {names[months](day): found[day] for day in sorted(found)[-_MOST_LINES:]}


def _by_officer(watch: Watch, loans: Table) -> dict[str, Tally]:
    """Those whose loans did worst against what was expected come first."""
    found = watch.by([name or None for name in officers_of(loans)])
    names = sorted(found, key=lambda name: (-found[name].surprise, found[name].expected - found[name].bad))
    shown = {name: found[name] for name in names[:_MOST_LINES]}
    if rest := [found[name] for name in names[_MOST_LINES:]]:
        shown[say.others(len(rest))] = Tally(
            sum(each.loans for each in rest),
            sum(each.expected for each in rest),
            sum(each.bad for each in rest),
        )
    return shown


def _drift_text(shift: Drift | None, applicants: int) -> str:
    if shift is None:
        return say.too_few_for_drift(applicants, drift.FEWEST_APPLICANTS)
    level = int(shift.score.psi >= drift.SHIFTED) + int(shift.score.psi >= drift.FAR_SHIFTED)
    behind = [(name, each) for name, each in shift.criteria.items() if each.psi >= drift.SHIFTED][:3]
    return lines(
        say.drift(shift.applicants, shift.score.psi, level),
        *(say.shifted(name, each) for name, each in behind),
        "" if behind else say.none_shifted(*next(iter(shift.criteria.items()))) if shift.criteria else "",
    )


def _overrides(watch: Watch, rows: Table, bad: str) -> str:
    made = [each for each in rows[DECISION] if each and each.advised is not None]
    against = [each for each in made if each.overrides]
    if not against:
        return say.no_overrides(len(made))
    lent = watch.by(
        [bool(each and each.accepted and each.overrides) for each in rows.take(watch.rows)[DECISION]]
    )
    granted, unexplained = (
        sum(each.accepted for each in against),
        sum(not each.overruled_because for each in against),
    )
    return lines(
        say.overrides(len(against), len(made)),
        say.accepted_against(granted, lent.get(True), bad) if granted else "",
        say.refused_against(len(against) - granted) if granted < len(against) else "",
        say.unexplained(unexplained) if unexplained else "",
    )
