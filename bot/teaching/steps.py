"""/langkah. Its pages keep to the data that they began on, and in a group each reader gets their own."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from bot.credit import models
from bot.credit.exports import CREDIT
from bot.credit.spans import outcome_words
from bot.datasets.calls import ShowSteps
from bot.datasets.kinds import DESCRIBED, about
from bot.datasets.targets import likely_kinds, with_rows
from bot.datasets.welcome import Start
from bot.engine import Context, Step
from bot.majors.placement_view import run_text
from bot.reading import Option, Options, View
from bot.teaching import many_classes
from bot.teaching import step_words as say
from bot.teaching.cluster_chart import walks_chart
from bot.teaching.cluster_steps import ClusterSteps
from bot.teaching.cluster_workbook import cluster_workbook, fits_workbook
from bot.teaching.clusters import CLUSTERS
from bot.teaching.credit_steps import CreditSteps
from bot.teaching.credit_workbook import credit_workbook
from bot.teaching.general import CLASSES
from bot.teaching.lessons import lesson_of
from bot.ui import (
    Attachment,
    Button,
    Refusal,
    Reply,
    Sendable,
    common_words,
    in_rows,
    lines,
    paragraphs,
    shortened,
)
from bot.ui.sheets import file_name
from core.credit import learning
from core.data import Table
from core.teaching.classifying import Labelled
from core.teaching.study import StudySchema
from storage import datasets, forms, history, rows
from storage.datasets import Revealed

_MOST_WORKBOOK_ROWS = 300
READING_LINK = "l"
_LINK = re.compile(rf"{READING_LINK}([0-9a-f]{{1,13}})-([0-9a-f]{{10}})-([0-9]{{1,6}}|excel|grafik)")


class Opened(Step, tag="opened_steps"):
    """What a group's reader needs to open the same pages in private."""

    arguments: str


async def show_steps(context: Context, call: ShowSteps) -> Reply:
    possible = [each for kind in likely_kinds(context) for each in DESCRIBED[kind].results if each.taught]
    if call.result and not call.result.taught:
        raise Refusal(common_words.not_for_this(str(call.result), call.name))
    likely = [call.result] if call.result else possible
    if len(likely) > 1:
        raise Refusal(say.which(), *(Button(each.title(), replace(call, result=each)) for each in likely))
    result, dataset = likely[0], context.dataset(likely[0].kind)
    views = [Option.HAL, Option.EXCEL, *([] if result in (CREDIT, CLASSES) else [Option.GRAFIK])]
    ways = [
        way | Option.KELAS if result is CLASSES else way & ~Option.KELAS
        for way in result.ways
        if Option.PILIHAN not in way
    ]
    call.options.check(call.name, [way | view for way in ways for view in views])
    revision, _, token = (call.began or str(with_rows(dataset).revision)).partition(".")
    call = ShowSteps(result, call.options, began=call.began or revision)
    opened = await forms.by_token(context.database, context.chat.id, token) if token else None
    if context.in_group and not opened:
        opened = context.open_form(
            Opened(replace(call, options=call.options.report, began=revision).arguments), for_everyone=True
        )
        call = replace(call, began=f"{revision}.{opened.token}")
    link = opened and context.link(f"{READING_LINK}{dataset.id:x}-{opened.token}-{call.options.hal or 1}")
    if (
        opened
        and link
        and context.incoming.press
        and call.options.hal
        and opened.user_id not in (context.author.id, context.chat.id)
    ):
        raise Refusal(say.others_page(), opens=link)
    reply = await _page(context, dataset, call, lambda each: each)
    own = [Button(say.own_page_button(), url=link)] if link and not call.options.view else []
    return replace(reply, buttons=[*reply.buttons, own])


async def read_along(context: Context, payload: str) -> Reply | None:
    """In private, the pages that a group has open. None if this is no such link."""
    link = _LINK.fullmatch(payload)
    if not link or context.in_group:
        return None
    found = await datasets.by_id(context.database, int(link[1], 16))
    dataset = await context.shared(found) if found and found.chat_id < 0 else None
    opened = dataset and await forms.by_token(context.database, dataset.chat_id, link[2])
    if (
        not dataset
        or not opened
        or opened.dataset_id != dataset.id
        or not isinstance(step := Step.of(opened), Opened)
    ):
        raise Refusal(say.no_longer_there())
    context.go_home()
    call = ShowSteps.parse(step.arguments)
    where = (
        replace(call.options, hal=int(link[3]) or 1)
        if link[3].isdigit()
        else call.options.showing(View(link[3]))
    )

    def as_link(each: ShowSteps) -> Sendable:
        return Start(f"{READING_LINK}{link[1]}-{link[2]}-{each.options.view or each.options.hal}")

    return await _page(context, dataset, replace(call, options=where), as_link)


async def _page(
    context: Context, now: Revealed, call: ShowSteps, sent_as: Callable[[ShowSteps], Sendable]
) -> Reply:
    revision = int((call.began or "").partition(".")[0])
    # Only any table's clusters can be followed by hand in the default way too.
    options = call.options if call.result is CLUSTERS else replace(call.options, buku=True)
    boosting, cache, place = (
        call.result in (CREDIT, CLASSES),
        context.services.cache,
        ("steps", str(call.result), options.report, revision),
    )
    then = await _as_it_was(context, now, revision)
    steps = cache.get(now, place, revision)
    if steps is None:
        table = await (context.table(now) if then is now else rows.everyone(context.database, then))
        steps = await context.compute(
            now, lambda: _credit_steps(table, options) if boosting else _cluster_steps(table, options)
        )
        cache.put(now.id, place, revision, steps, 2 * table.values.nbytes)

    def again(**view: Any) -> Sendable:
        return sent_as(replace(call, options=replace(call.options.report, **view)))

    def answer() -> Reply:
        if options.view is View.WORKBOOK:
            content, kept = credit_workbook(steps.rows) if boosting else _cluster_workbook(steps, options)
            file = Attachment(f"{file_name('langkah', str(call.result), now.name)}.xlsx", content)
            return Reply(
                lines(
                    say.workbook(kept, len(steps.rows if boosting else steps.lesson.rows)),
                    say.before_merging() * bool(not boosting and steps.lesson.merged),
                ),
                attachments=[file],
            )
        if options.view is View.CHART:
            return Reply("", attachments=[walks_chart(steps.lesson)])
        at = min(options.hal or 1, steps.pages)
        heading, text = steps.page(at)
        turns = {
            "⏮": 1 if at > 2 else 0,
            "◀": at - 1,
            "▶": at + 1,
            "⏭": steps.pages if at < steps.pages - 1 else 0,
        }
        buttons = [Button(arrow, again(hal=to)) for arrow, to in turns.items() if 1 <= to <= steps.pages]
        classes = [
            Button(shortened(name, 20), sent_as(replace(call, options=Options(kelas=name))))
            for name in (
                steps.other_classes if boosting and at == 1 and now.chat_id == context.owner.id else ()
            )
        ]
        return Reply(
            paragraphs(say.page(heading, at, steps.pages), text, say.data_has_changed() * (then is not now)),
            [buttons, *in_rows(classes, 3), [Button(say.workbook_button(), again(view=View.WORKBOOK))]],
            replaces=options.hal is not None,
            then=[again(view=View.CHART)] if not boosting and options.hal is None else [],
        )

    return await context.compute(now, answer)


async def _as_it_was(context: Context, now: Revealed, revision: int) -> Revealed:
    """What stood before a dataset was opened was never the group's to see."""
    if revision == now.revision:
        return now
    if revision > now.revision or revision < await history.last_opened(context.database, now.id):
        raise Refusal(say.no_longer_there())
    since = await history.since(context.database, now, revision)
    schema = next((each.schemas[0] for each in since if each.schemas), now.schema)
    touched = any(each.added or each.changed or each.removed or each.schemas for each in since)
    return replace(now, revision=revision, schema=schema) if touched else now


def _credit_steps(table: Table[Any], options: Options) -> CreditSteps:
    many = isinstance(table.schema, StudySchema) and table.schema.has_many_classes
    view = models.check_history(many_classes.of_class(table, options.kelas) if many else table, textbook=True)
    names = many_classes.class_names(Labelled.of(table)) if many else []
    return CreditSteps(
        view, learning.textbook_model(view), [each for each in names if each != outcome_words(view.schema)[0]]
    )


def _cluster_steps(table: Table[Any], options: Options) -> ClusterSteps:
    lesson, replay = (
        lesson_of(table, options),
        about(table.schema).run(replace(options, acak=None, mulai=None).method),
    )
    return ClusterSteps(lesson, str(replay), "" if lesson.merged else run_text(lesson.run, options))


def _cluster_workbook(steps: ClusterSteps, options: Options) -> tuple[bytes, int]:
    """Too large a run is made again on its first rows."""
    lesson = steps.lesson
    while not fits_workbook(lesson):
        kept = min(len(lesson.rows) * 2 // 3, _MOST_WORKBOOK_ROWS)
        lesson = lesson_of(lesson.rows.take(np.arange(kept)), replace(options, mulai=None))
    return cluster_workbook(lesson, steps.replay_command), len(lesson.rows)
