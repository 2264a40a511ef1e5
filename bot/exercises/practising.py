"""/latihan: one step at a time, with a hint after a wrong answer and the working after a second."""

import re
import secrets
from dataclasses import replace
from typing import Any

from bot.engine import CLASS_LINK, Context, Rank, Step, answering
from bot.engine.calls import ShowHelp
from bot.exercises import exercise_words as say
from bot.exercises import registers, scores
from bot.exercises.calls import Practise
from bot.exercises.problems import Judged, Problem, judge
from bot.reading import key, vocabulary
from bot.ui import Button, Reply, bold, lines, paragraphs
from core.teaching.study import Progress
from storage import classes
from storage.datasets import Dataset
from storage.forms import Form

_ASKS = vocabulary(
    {
        "hint": "petunjuk, bantuan, bingung, hint, help, gak tau, ga tau, tidak tahu, gatau",
        "skip": "lewati, menyerah, skip, nyerah",
        "data": "data, soal, ulangi, question",
    }
)
_ASKS_A_TERM = re.compile("(apa itu|what is|what s) ([a-z ]{1,40})")


class Solving(Step, tag="solving"):
    topic: str
    seed: int
    # With a group's exercise, it is in the student's row instead.
    progress: Progress | None

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        register = context.pinned if self.progress is None else None
        before = self.progress or (register and await registers.progress_of(context, register)) or Progress()
        problem, at = registers.problem(self.topic, self.seed), len(before.points)
        if context.incoming.press:
            # A button of an earlier step only shows the present one.
            step, _, answer = answer.partition(" ")
            answer = answer if step == str(at) else "data"
        elif asks_a_term := _ASKS_A_TERM.fullmatch(key(answer)):
            return Reply("", then=[ShowHelp(asks_a_term[2])])
        after, text = _marked(problem, before, answer) if at < len(problem.questions) else (before, "")
        if register and after != before:
            await registers.record(context, register, after, len(problem.questions))
        if len(after.points) == len(problem.questions):
            context.close_form(form)
            return _finished(self.topic, problem, after, text, recorded=bool(register))
        form = context.continue_form(
            form, self if register else replace(self, progress=after), listening=True
        )
        return _asking(problem, after, form, text, in_full=len(after.points) > at or not text)


def _marked(problem: Problem, progress: Progress, answer: str) -> tuple[Progress, str]:
    at, asked = len(progress.points), _ASKS.get(key(answer))
    question = problem.questions[at]
    judged, mistake = judge(question, answer)
    if asked == "data":
        return progress, ""
    if not asked and judged in (Judged.UNREAD, Judged.TOO_ROUND):
        return progress, say.unread(len(question.key)) if judged is Judged.UNREAD else say.too_round()
    if not asked and judged is Judged.RIGHT:
        return replace(
            progress, points=(*progress.points, 0.5 if progress.hinted else 1), hinted=False
        ), lines(say.right(), question.working)
    if not asked:
        progress = replace(
            progress, mistakes=(*progress.mistakes, (at, question.mistakes.index(mistake) if mistake else -1))
        )
    hint = f"💡 {mistake.hint if mistake and not asked else question.hint}"
    if asked == "hint" or (not asked and not progress.hinted):
        return replace(progress, hinted=True), lines("" if asked else say.not_yet(), hint)
    return replace(progress, points=(*progress.points, 0), hinted=False), lines(
        say.the_working(), question.working
    )


def _asking(problem: Problem, progress: Progress, form: Form, before: str, *, in_full: bool) -> Reply:
    at = len(progress.points)
    question = lines(bold(say.step_of(at + 1, len(problem.questions))), problem.questions[at].text)
    help_me = (
        answering(form, say.skip_button(), f"{at} skip")
        if progress.hinted
        else answering(form, say.hint_button(), f"{at} hint")
    )
    return Reply(paragraphs(before, *([problem.data, question] if in_full else [])), [[help_me]])


def _finished(topic: str, problem: Problem, progress: Progress, before: str, *, recorded: bool) -> Reply:
    text = say.finished(registers.score(progress, len(problem.questions)), recorded=recorded)
    return Reply(
        paragraphs(before, text), [[Button(say.again_button(), Practise(topic, "baru"), dataset_id=0)]]
    )


async def practise(context: Context, call: Practise) -> Reply:
    if call.verb == "nilai":
        return await scores.show(context, call)
    if not call.topic:
        return Reply(
            say.which(),
            [[Button(say.topic_name(each), replace(call, topic=each)) for each in registers.TOPICS]],
        )
    if context.in_group:
        return await _set(context, call.topic)
    joined = await classes.joined_by(context.database, context.author.id)
    for register in (
        each for each in joined if registers.topic_of(each) == call.topic and each.link and not call.verb
    ):
        await context.turn_to(register)
        if context.rank is Rank.PUPIL:
            return await begin(context, register)
    context.go_home()
    step = Solving(call.topic, secrets.randbits(32), Progress())
    form = context.open_form(step, listening=True)
    return _asking(
        registers.problem(step.topic, step.seed), Progress(), form, say.how_it_goes(call.topic), in_full=True
    )


async def _set(context: Context, topic: str) -> Reply:
    register = await registers.of_group(context, topic)
    if context.rank is Rank.ADMIN and context.author.id != context.chat.id:
        classes.join(context.database, context.work, classes.Member(register.id, *context.author))
    link = context.link(f"{CLASS_LINK}{register.link}")
    return Reply(say.invitation(topic), [[Button(say.start_button(), url=link)]], brief=True)


async def arrive(context: Context, register: Dataset[Any]) -> Reply:
    """By the link. It leaves the private chat with its own data."""
    await context.turn_to(register)
    context.command = Practise.name
    return await (scores.of(context, register) if context.rank is Rank.ADMIN else begin(context, register))


async def begin(context: Context, register: Dataset[Any]) -> Reply:
    step = Solving(registers.topic_of(register), registers.seed_of(register, context.author.id), None)
    problem, progress = (
        registers.problem(step.topic, step.seed),
        await registers.progress_of(context, register) or Progress(),
    )
    context.subject = register
    if len(progress.points) == len(problem.questions):
        return _finished(step.topic, problem, progress, "", recorded=True)
    return _asking(
        problem, progress, context.open_form(step, listening=True), say.how_it_goes(step.topic), in_full=True
    )
