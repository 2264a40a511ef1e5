"""/impor, and any file that is sent: questions, the preview, and **Simpan**."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot.datasets.calls import undo_button
from bot.datasets.examples import is_example
from bot.datasets.exporting import template_buttons
from bot.datasets.kinds import people
from bot.datasets.targets import next_steps
from bot.engine import Context, Step, answering
from bot.engine.calls import Import
from bot.importing import choices
from bot.importing import import_words as say
from bot.importing.choices import CANCEL, SAVE, Move
from bot.importing.files import draft
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.opening import open_file
from bot.importing.files.reading import Plan, Reading
from bot.importing.preview import preview_text, problems_file
from bot.reading import key, tidy, unused_name
from bot.ui import Attachment, Refusal, Reply, clean, common_words, lines, paragraphs
from core.data import Kind, limits
from core.kinds import STARTING_SCHEMAS
from storage import forms, ownership
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_BYTES_A_ROW = 50
_LARGE_BYTES, _LARGE_ROWS = 2_000_000, 50_000


@dataclass(frozen=True)
class _Upload:
    name: str
    draft: bytes
    answers: Answers
    # What was last shown.
    form: Form | None = None
    shown: "Preview | None" = None


async def receive(context: Context, call: Import) -> Reply:
    upload = context.incoming.upload or context.edge.local_file(call.text)
    if upload is None:
        # In a group only a reply reaches the bot.
        context.listening = context.in_group
        return Reply(say.ask_for_file(in_group=context.in_group), [template_buttons()], brief=True)
    try:
        if upload.picture or upload.size > limits.FILE_BYTES:
            raise Unreadable(Why.PICTURE if upload.picture else Why.TOO_BIG)
        context.progress.report(say.reading, at_once=upload.size > _LARGE_BYTES)
        async with context.services.opening_files:
            content = await open_file(await context.edge.download(upload))
    except Unreadable as error:
        raise Refusal(say.unreadable(error.why.name)) from error
    name = tidy(clean(upload.name))[: limits.NAME_LENGTH] or "data"
    reply = await _advance(context, _Upload(name, content, Answers()))
    # In the terminal the arguments are the file's path.
    captioned = call.text and context.incoming.upload
    return replace(reply, text=paragraphs(reply.text, say.caption_unused())) if captioned else reply


class Preview(Step, tag="preview"):
    name: str
    answers: dict[str, str]
    # Which screen this is, and what each of its buttons does.
    turn: int
    moves: dict[str, Move]
    # The id and revision of the dataset that the preview was made against.
    seen: list[int] | None

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        answers, move = Answers(self.answers), Move("", Topic.HEADER, "", answer)
        if context.incoming.press:
            # A button of an earlier screen only shows the preview again.
            turn, _, index = answer.partition(" ")
            move = self.moves.get(index, Move("")) if turn == str(self.turn) else Move("")
        if move.screen == CANCEL:
            context.close_form(form)
            return Reply(common_words.cancelled(), replaces=True)
        if move.topic:
            answers = answers.with_answer(Topic(move.topic), move.about, move.answer)
        content = await forms.upload_of(context.database, form)
        return await _advance(context, _Upload(self.name, content, answers, form, self), move)


async def _advance(context: Context, upload: _Upload, move: Move | None = None) -> Reply:
    size = len(upload.draft) // _BYTES_A_ROW
    in_use = [dataset.schema for dataset in context.in_use()]
    everything = await context.all_datasets()
    try:
        reading = await context.services.compute(
            size, lambda: Reading(draft.load(upload.draft), upload.name, upload.answers, in_use)
        )
        target = await context.services.compute(
            size, lambda: _target(context, reading, upload.answers, everything)
        )
        target = context.peek(target) if context.in_group else context.reveal(target)
        existing = await context.table(target) if target.revision else None
        plan = await context.services.compute(
            size + target.row_count,
            lambda: reading.plan(existing, context.author.id, unused=target.next_number == 1),
        )
    except Question as question:
        text, moves = choices.asking(question, context.current, private=not context.in_group)
        return _screen(context, upload, text, moves, listening=question.topic is Topic.HEADER)
    screen, seen = move.screen if move else "", [target.revision and target.id, target.revision]
    if screen == SAVE and upload.form and upload.shown and upload.shown.seen == seen:
        context.close_form(upload.form)
        return await _store(context, target, plan)
    if move and screen not in ("", SAVE):
        return _screen(context, upload, *choices.correcting(move, reading, plan, everything))
    current = context.current(reading.kind)
    stands_aside = not target.revision and current.row_count and not current.example
    misfit = current.name if stands_aside and not reading.fits(current.schema) else ""
    private = not context.in_group
    text = preview_text(
        reading, plan, target.name, is_new=not target.revision, misfit=misfit, private=private
    )
    files = problems_file(plan, private=private) if move is None or move.topic in choices.ASKED else []
    text = paragraphs(say.data_changed() if screen == SAVE else "", text)
    return _screen(context, upload, text, choices.of_preview(plan, target), seen=seen, files=files)


def _target(context: Context, reading: Reading, answers: Answers, everything: list[Dataset]) -> Dataset:
    """The dataset in use if the file fits it, else one that it belongs to, else a new one."""
    same_kind = [dataset for dataset in everything if dataset.kind is reading.kind]
    stem = PurePath(reading.file_name).stem[:60] or reading.kind
    new = Dataset(
        context.owner.id, unused_name(stem, (each.name for each in same_kind)), STARTING_SCHEMAS[reading.kind]
    )
    if chosen := answers.get(Topic.TARGET):
        return next((each for each in same_kind if str(each.id) == chosen), new)
    current = context.current(reading.kind)
    applicants = reading.kind is Kind.CUSTOMERS and reading.outcome is None
    if current.revision and not current.row_count and not applicants:
        return current
    own = [each for each in same_kind if not each.example or is_example(reading.kind, reading.names)]
    fitting = [each for each in own if each.row_count and reading.fits(each.schema)]
    likely = [each for each in fitting if each.id == current.id or applicants or key(each.name) == key(stem)]
    # Applicants may be tried on the example too, if nothing else has their criteria.
    usable = not current.row_count or (applicants and reading.fits(current.schema))
    fallback = current if current.revision and usable else new
    return min(likely, key=lambda each: each.id != current.id, default=fallback)


def _screen(
    context: Context,
    upload: _Upload,
    text: str,
    moves: Sequence[Sequence[tuple[str, Move]]],
    *,
    listening: bool = False,
    seen: list[int] | None = None,
    files: Sequence[Attachment] = (),
) -> Reply:
    turn = upload.shown.turn + 1 if upload.shown else 0
    places = {f"{row}.{at}": move for row, line in enumerate(moves) for at, (_, move) in enumerate(line)}
    state = Preview(upload.name, upload.answers.given, turn, places, seen)
    if upload.form:
        form = context.continue_form(upload.form, state, listening=listening)
    else:
        form = context.open_form(state, listening=listening, upload=upload.draft)
    buttons = [
        [answering(form, label, f"{turn} {row}.{at}") for at, (label, _) in enumerate(line)]
        for row, line in enumerate(moves)
    ]
    return Reply(text, buttons, files, replaces=True)


async def _store(context: Context, target: Revealed, plan: Plan) -> Reply:
    rows, staged = plan.rows, 0

    def report(count: int) -> None:
        nonlocal staged
        staged += count
        context.progress.report(
            lambda: say.saving(min(staged, len(rows.put)), len(rows.put)), at_once=len(rows.put) > _LARGE_ROWS
        )

    context.work.on_staged = report
    taken_over = 0
    if rows.retire:
        before = await context.table(target)
        taken_over = await ownership.unpublish_handed_over(
            context.database, context.work, target, before, rows.put
        )
    edit = Edit(Action.IMPORT, rows.put, rows.retire)
    saved = await context.save(target, edit, switch=False, schema=plan.schema)
    context.switch_to(saved)
    counts = say.counts(rows.new, len(rows.retire), rows.unchanged)
    summary = counts if target.row_count else f"{people(saved.kind, rows.new)}."
    text = lines(
        say.stored(saved.name, saved.row_count, summary),
        say.taken_over(taken_over) if taken_over else "",
        say.now_closed() if saved.closed and not target.closed else "",
    )
    steps = [context.private_view(saved)] if context.in_group else next_steps(saved.kind)
    return Reply(text, [steps, [undo_button(saved.revision)]])
