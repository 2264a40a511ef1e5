"""/latihan: setting an exercise in a group, and doing it in private, one step at a time."""

import re
import secrets
from dataclasses import replace
from typing import Any

from bot.engine import CLASS_LINK, Context, Rank, Step, answering
from bot.engine.calls import ShowHelp
from bot.exercises import exercise_words as say
from bot.exercises import marking, registers, scores
from bot.exercises.calls import Practise
from bot.reading import key
from bot.reading.values import read_name
from bot.ui import Button, Refusal, Reply, bold, lines, paragraphs
from core.teaching.study import PROGRESS, Progress
from storage import classes
from storage.datasets import Dataset
from storage.forms import Form

_ASKS_A_TERM = re.compile(
    "(?:apa itu|what is|what s) (alpha|alfa|epsilon|bobot|weight|bandwidth|noise|adaboost|mean shift)"
)


class Solving(Step, tag="solving"):
    topic: str
    # With a group's exercise, it is in the student's row instead.
    progress: Progress | None = None

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        register = context.pinned if self.progress is None else None
        row = await registers.own_row(context, register) if register else None
        if register and not row:
            return await self._signed(context, form, register, answer)
        before = row[PROGRESS] if row else self.progress or Progress()
        problem, at = registers.problem(self.topic, before.seed), len(before.points)
        if context.incoming.press:
            # A button of an earlier step only shows the present one.
            step, _, answer = answer.partition(" ")
            answer = answer if step == str(at) else marking.DATA
        elif term := _ASKS_A_TERM.fullmatch(key(answer)):
            return Reply("", then=[ShowHelp(term[1])])
        after, text = marking.marked(problem, before, answer) if at < len(problem.questions) else (before, "")
        if register and row and after != before:
            await registers.record(context, register, row.name, after)
        if len(after.points) == len(problem.questions):
            context.close_form(form)
            return self.finished(after, text)
        form = context.continue_form(
            form, self if register else replace(self, progress=after), listening=True
        )
        return self.asking(after, form, text, in_full=len(after.points) > at or not text)

    def left(self, form: Form) -> Reply | None:
        go_on = Button(say.go_on_button(), Practise(self.topic), dataset_id=form.dataset_id)
        return None if self.progress else Reply(say.paused(), [[go_on]])

    async def _signed(self, context: Context, form: Form, register: Dataset[Any], answer: str) -> Reply:
        """The data is drawn only now, so whoever erases their try does not get the same again."""
        name = context.author.name if context.incoming.press else read_name(answer)
        if not context.incoming.press and ("?" in name or not any(map(str.isalpha, name))):
            raise Refusal(say.ask_name())
        progress = Progress(secrets.randbits(32))
        await registers.record(context, register, name, progress)
        form = context.continue_form(form, self, listening=True)
        return self.asking(progress, form, say.how_it_goes(self.topic, recorded=True))

    def asking(self, progress: Progress, form: Form, before: str, *, in_full: bool = True) -> Reply:
        problem, at = registers.problem(self.topic, progress.seed), len(progress.points)
        question = lines(bold(say.step_of(at + 1, len(problem.questions))), problem.questions[at].text)
        label, asked = (
            (say.skip_button(), marking.SKIP) if progress.hinted else (say.hint_button(), marking.HINT)
        )
        text = paragraphs(before, *([problem.data, question] if in_full else []))
        return Reply(text, [[answering(form, label, f"{at} {asked}")]])

    def finished(self, progress: Progress, before: str) -> Reply:
        text = say.finished(registers.score(progress, len(progress.points)), recorded=self.progress is None)
        again = Button(say.again_button(), Practise(self.topic, "baru"), dataset_id=0)
        return Reply(paragraphs(before, text), [[again]])


async def practise(context: Context, call: Practise) -> Reply:
    if call.verb == "nilai":
        return await scores.show(context, call)
    if call.verb == "tutup":
        return await _close(context, call)
    if not call.topic:
        topics = [Button(say.topic_name(each), replace(call, topic=each)) for each in registers.TOPICS]
        return Reply(say.which(), [topics])
    if context.in_group:
        return await _set(context, call.topic, anew=bool(call.verb))
    own = [
        each
        for each in await classes.joined_by(context.database, context.author.id)
        if registers.is_open(each, call.topic)
        and not call.verb
        and not await context.edge.is_admin(each.chat_id, context.author.id)
    ]
    own = [each for each in own if context.pinned and each.id == context.pinned.id] or own
    if len(own) > 1:
        return await scores.choosing(context, own, call)
    if own:
        await context.turn_to(own[0])
        if context.rank is Rank.PUPIL:
            return await _begin(context, own[0])
    context.go_home()
    progress = Progress(secrets.randbits(32))
    step = Solving(call.topic, progress)
    return step.asking(
        progress, context.open_form(step, listening=True), say.how_it_goes(call.topic, recorded=False)
    )


async def _set(context: Context, topic: str, *, anew: bool) -> Reply:
    """A member can only bring up the link again."""
    register = next((each for each in await context.all_datasets() if registers.is_open(each, topic)), None)
    closed = ""
    if anew or not register:
        context.require(Rank.ADMIN)
        if register:
            await registers.close(context, register)
            closed = say.closed([register.name])
        register = await registers.created(context, topic)
    if context.rank is Rank.ADMIN and context.author.id != context.chat.id:
        classes.join(context.database, context.work, classes.Member(register.id, *context.author))
    start = Button(say.start_button(), url=context.link(f"{CLASS_LINK}{register.link}"))
    return Reply(paragraphs(closed, say.invitation(topic)), [[start]], brief=True)


async def _close(context: Context, call: Practise) -> Reply:
    if not context.in_group:
        raise Refusal(say.close_in_the_group())
    context.require(Rank.ADMIN)
    running = [each for each in await context.all_datasets() if registers.is_open(each, call.topic)]
    for each in running:
        await registers.close(context, each)
    return Reply(say.closed([each.name for each in running]) if running else say.none_open(), brief=True)


async def arrive(context: Context, register: Dataset[Any]) -> Reply:
    """By the link. It leaves the private chat with its own data."""
    await context.turn_to(register)
    context.command = Practise.name
    return await (scores.of(context, register) if context.rank is Rank.ADMIN else _begin(context, register))


async def _begin(context: Context, register: Dataset[Any]) -> Reply:
    step, row = Solving(registers.topic_of(register)), await registers.own_row(context, register)
    context.subject = register
    if not row:
        form = context.open_form(step, listening=True)
        return Reply(say.ask_name(), [[answering(form, say.own_name_button(context.author.name), "")]])
    progress = row[PROGRESS]
    if len(progress.points) == len(registers.problem(step.topic, progress.seed).questions):
        return step.finished(progress, "")
    return step.asking(progress, context.open_form(step, listening=True), "")
