"""What an answer does to a student's progress: a hint after a wrong answer, the working after a second."""

from dataclasses import replace

from bot.exercises import exercise_words as say
from bot.exercises.problems import Judged, Problem, judge
from bot.reading import key, vocabulary
from bot.ui import lines
from core.teaching.study import Progress

HINT, SKIP, DATA = "hint", "skip", "data"
_ASKS = vocabulary(
    {
        HINT: "petunjuk, minta petunjuk, hint, a hint",
        SKIP: "lewati, menyerah, skip, nyerah, give up, i give up",
        DATA: "data, soal, soalnya, ulangi, ulangi soalnya, lanjut, question, continue",
    }
)


def marked(problem: Problem, progress: Progress, answer: str) -> tuple[Progress, str]:
    at, asked = len(progress.points), _ASKS.get(key(answer))
    question = problem.questions[at]

    def finished(points: float, *told: str) -> tuple[Progress, str]:
        return replace(progress, points=(*progress.points, points), hinted=False), lines(
            *told, question.working
        )

    if asked == SKIP:
        return finished(0, say.the_working())
    if asked:
        return (replace(progress, hinted=True), f"💡 {question.hint}") if asked == HINT else (progress, "")
    judged, mistake = judge(question, answer)
    if judged is Judged.RIGHT:
        return finished(0.5 if progress.hinted else 1, say.right())
    if judged is not Judged.WRONG:
        return progress, say.unread(len(question.key)) if judged is Judged.UNREAD else say.too_round()
    # As when a message is sent twice.
    if at and not mistake and judge(problem.questions[at - 1], answer)[0] is Judged.RIGHT:
        return progress, say.of_the_step_before()
    which = question.mistakes.index(mistake) if mistake else -1
    progress = replace(progress, mistakes=(*progress.mistakes, (at, which)))
    if progress.hinted:
        return finished(0, f"{say.not_yet()} {say.the_working()}")
    return replace(progress, hinted=True), lines(
        f"{say.not_yet()} {say.once_more()}", f"💡 {(mistake or question).hint}"
    )
