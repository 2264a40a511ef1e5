"""/impor, and any file that is sent: questions, the preview, and **Simpan**."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot.datasets.calls import DeleteRows, undo_button
from bot.datasets.examples import is_example
from bot.datasets.exporting import template_buttons
from bot.datasets.kinds import about, people
from bot.datasets.targets import next_steps
from bot.engine import Context, Step, answering
from bot.engine.calls import Import, Understand
from bot.engine.incoming import Upload
from bot.importing import captions, corrections, moves, question_words, questions, refusal_words, remembering
from bot.importing import import_words as say
from bot.importing.doubts import problems_file
from bot.importing.files import draft
from bot.importing.files.answers import YES, Answers, Question, Topic
from bot.importing.files.failure import Unreadable, Why
from bot.importing.files.match import fitting
from bot.importing.files.opening import open_file
from bot.importing.files.reading import Plan, Reading
from bot.importing.moves import CANCEL, SAVE, Choices, Move
from bot.importing.preview import preview_text
from bot.reading import AGREEING, key, tidy, unused_name
from bot.reading.dates import read_date
from bot.ui import (
    Attachment,
    Button,
    Refusal,
    Reply,
    clean,
    common_words,
    in_rows,
    lines,
    paragraphs,
    shortened,
)
from core.data import AS_OF, NAME, Kind, limits
from core.kinds import STARTING_SCHEMAS
from core.majors.ledger import PupilSchema
from storage import erasure, forms, ownership
from storage.datasets import Dataset, Revealed
from storage.edits import Edit
from storage.forms import Form
from storage.history import Action

_BYTES_A_ROW, _MOST_ABSENT = 50, 200
_MOSTLY = 0.8
_LARGE_BYTES, _LARGE_ROWS = 2_000_000, 50_000


@dataclass(frozen=True)
class _Upload:
    name: str
    draft: bytes
    answers: dict[str, str]
    # What was typed, each piece with the answer that it gave.
    typed: list[tuple[str, str]]
    # What was last shown.
    form: Form | None = None
    shown: "Preview | None" = None


async def receive(context: Context, call: Import) -> Reply:
    path, caption = ("", call.text) if context.incoming.upload else captions.split_path(call.text)
    upload = context.incoming.upload or context.edge.local_file(path)
    if upload is None:
        # In a group only a reply reaches the bot.
        context.listening = context.in_group
        return Reply(say.ask_for_file(in_group=context.in_group), [template_buttons()], brief=True)
    if upload.picture or upload.size > limits.FILE_BYTES:
        raise _unreadable(Why.PICTURE if upload.picture else Why.TOO_BIG)
    context.progress.report(say.reading, at_once=upload.size > _LARGE_BYTES)
    return await preview_of(
        context, tidy(clean(upload.name))[: limits.NAME_LENGTH] or "data", upload, caption
    )


async def preview_of(context: Context, name: str, file: Upload | bytes, caption: str = "") -> Reply:
    async def fetch() -> bytes:
        return file if isinstance(file, bytes) else await context.edge.download(file)

    try:
        async with context.services.opening_file(len(file) if isinstance(file, bytes) else file.size):
            content = await open_file(fetch)
    except Unreadable as error:
        raise _unreadable(error.why) from error
    await context.require_room(len(content))
    return await _advance(context, _Upload(name, content, *captions.read_typed(caption)))


def _unreadable(why: Why) -> Refusal:
    return Refusal(refusal_words.unreadable(why.name), *template_buttons())


class Preview(Step, tag="preview"):
    name: str
    answers: dict[str, str]
    # Which screen this is, and what each of its buttons does.
    turn: int
    moves: dict[str, Move]
    # The id and revision of the dataset that the preview was made against.
    seen: list[int] | None
    typed: tuple[tuple[str, str], ...] = ()
    # Each button's label as it may be typed, and its place in `moves`.
    labels: tuple[tuple[str, str], ...] = ()

    async def answered(self, context: Context, form: Form, answer: str) -> Reply:
        said, note = captions.Typed({}, []), ""
        if context.incoming.press:
            # A button of an earlier screen only shows the preview again.
            turn, _, place = answer.partition(" ")
            move = self.moves.get(place, Move("")) if turn == str(self.turn) else Move("")
        elif found := self._typed_move(answer):
            move = found
        else:
            move, said = Move(""), captions.read_typed(answer)
            if not said.answers and "\n" in answer:
                # A corrected table, which gets a preview of its own.
                return Reply("", then=[Understand(answer)])
            note = question_words.noted() if said.answers else question_words.not_an_answer()
        if move.screen == CANCEL:
            erasure.owe_scrub(context.work, context.chat.id)
            context.close_form(form)
            return Reply(common_words.cancelled(), replaces=True)
        new = (
            said.answers
            | dict(move.also)
            | ({f"{move.topic}:{move.about}": move.answer} if move.topic else {})
        )
        typed = [] if move.topic == Topic.AFRESH else [*self.typed, *(said.pieces if said.answers else [])]
        content = await forms.upload_of(context.database, form)
        upload = _Upload(
            self.name,
            content,
            moves.answered(self.answers, new, dict(self.typed).values()),
            typed,
            form,
            self,
        )
        reply = await _advance(context, upload, move)
        return replace(reply, text=paragraphs(note, reply.text))

    def _typed_move(self, text: str) -> Move | None:
        """A button's label or its start, if only one has that; or else the names of a file's columns."""
        wanted = key(text[: limits.NAME_LENGTH])
        if (saving := [each for each in self.moves.values() if each.screen == SAVE]) and AGREEING.match(
            wanted
        ):
            wanted = AGREEING.sub("", wanted)
            if not wanted:
                return saving[0]
        exact = [place for label, place in self.labels if label == wanted]
        found = exact or [
            place
            for label, place in self.labels
            if f" {label} ".startswith(f" {wanted} ") or label.endswith(f" {wanted}")
        ]
        # The buttons may have been in the other language.
        found = found or [
            place for place, move in self.moves.items() if [wanted] == [each for _, each in move.also]
        ]
        if len(found) == 1 and self.moves[found[0]].topic != Topic.PENCILLED:
            return self.moves[found[0]]
        if any(move.topic == Topic.AS_OF for move in self.moves.values()) and (day := read_date(text)):
            return Move("", Topic.AS_OF, "", str(day), ((Topic.RUNNING.of(), YES),))
        asks_header = not self.labels or any(move.topic == Topic.HEADER for move in self.moves.values())
        return Move("", Topic.HEADER, "", text) if asks_header else None


async def _advance(context: Context, upload: _Upload, move: Move | None = None) -> Reply:
    size, private = len(upload.draft) // _BYTES_A_ROW, not context.in_group
    in_use = [dataset.schema for dataset in context.in_use()]
    everything = await context.all_datasets()
    schemas = [*in_use, *(dataset.schema for dataset in everything)]
    sheets = await context.services.compute(size, lambda: draft.load(upload.draft))
    shape = remembering.shape_of(sheets)
    answers = Answers(upload.answers, remembering.recalled(schemas, shape, upload.answers))
    has_pupils = any(each.kind is Kind.PUPILS and each.row_count and not each.example for each in everything)
    screen = move.screen if move else ""
    try:
        reading = await context.services.compute(
            size, lambda: Reading(sheets, upload.name, answers, in_use, schemas, has_pupils=has_pupils)
        )
        target = await context.services.compute(size, lambda: _target(context, reading, answers, everything))
        target = (
            target
            if target.revision or answers.get(Topic.TARGET)
            else await _their_own(context, reading) or target
        )
        target = context.peek(target) if context.in_group else context.reveal(target)
        plan = await _plan(context, reading, target, size)
    except Question as question:
        text, choices = questions.asking(question, answers, context.current, private=private)
        text = paragraphs(text, "" if private else question_words.reply_to_this())
        return _screen(context, upload, text, choices, listening=True)
    except Unreadable as error:
        raise _unreadable(error.why) from error
    if move and screen not in ("", SAVE):
        schema = plan.schema if isinstance(plan, Plan) else target.schema
        majors = [major.name for major in schema.majors] if isinstance(schema, PupilSchema) else []
        return _screen(context, upload, *corrections.correcting(move, reading, majors, everything))
    if isinstance(plan, Refusal):
        choices = [*corrections.ways_on(reading), [(common_words.cancel_button(), Move(CANCEL))]]
        return _screen(context, upload, plan.text, choices)
    plan = replace(plan, schema=remembering.remembering(plan.schema, shape, answers))
    seen = [target.revision and target.id, target.revision]
    if screen == SAVE and upload.form and upload.shown and upload.shown.seen == seen:
        context.close_form(upload.form)
        context.freed = len(upload.draft)
        return await _store(context, target, plan)
    current = context.current(reading.kind)
    stands_aside = not target.revision and current.row_count and not current.example
    lacking = [each.name for each in fitting.lacking(current.schema, reading.fields)]
    misfit = (
        say.does_not_fit(current.name, lacking) if stands_aside and not reading.fits(current.schema) else ""
    )
    ignored = [shortened(text, 60) for text, name in upload.typed if name not in answers.used]
    text = preview_text(
        reading,
        plan,
        target.name,
        is_new=not target.revision,
        misfit=misfit,
        ignored=ignored,
        private=private,
    )
    files = problems_file(plan, private=private) if not move or move.topic or move.also else []
    text = paragraphs(say.data_changed() if screen == SAVE else "", text)
    # A preview takes typed corrections, but not from a form that is waiting for its own answer.
    waiting = await forms.of_user(context.database, context.chat.id, context.author.id)
    listening = private and not any(each.listening and each.command != Import.name for each in waiting)
    choices = corrections.of_preview(reading, plan, target)
    return _screen(context, upload, text, choices, listening=listening, seen=seen, files=files)


async def _plan(context: Context, reading: Reading, target: Revealed, size: int) -> Plan | Refusal:
    """A refusal leaves the import open, because another reading or dataset may get past it."""
    existing = await context.table(target) if target.revision else None
    try:
        return await context.services.compute(
            size + target.row_count,
            lambda: reading.plan(existing, context.author.id, unused=target.next_number == 1),
        )
    except Refusal as refusal:
        return refusal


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


async def _their_own(context: Context, reading: Reading) -> Dataset | None:
    """One teacher's marks have too few subjects to fit a dataset, and belong to it by their pupils."""
    current = context.current(reading.kind)
    if reading.kind is not Kind.PUPILS or not current.row_count or not reading.names:
        return None
    stored = set(map(key, (await context.table(context.peek(current)))[NAME]))
    return (
        current
        if sum(key(each) in stored for each in reading.names) >= _MOSTLY * len(reading.names)
        else None
    )


def _screen(
    context: Context,
    upload: _Upload,
    text: str,
    choices: Choices,
    *,
    listening: bool = False,
    seen: list[int] | None = None,
    files: Sequence[Attachment] = (),
) -> Reply:
    turn = upload.shown.turn + 1 if upload.shown else 0
    places = {f"{row}.{at}": choice for row, line in enumerate(choices) for at, choice in enumerate(line)}
    state = Preview(
        upload.name,
        upload.answers,
        turn,
        {place: move for place, (_, move) in places.items()},
        seen,
        tuple(upload.typed),
        tuple((key(label), place) for place, (label, _) in places.items() if listening),
    )
    if upload.form:
        form = context.continue_form(upload.form, state, listening=listening)
    else:
        form = context.open_form(state, listening=listening, upload=upload.draft)
    buttons = [
        [answering(form, label, f"{turn} {row}.{at}") for at, (label, _) in enumerate(line)]
        for row, line in enumerate(choices)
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
    counts = say.counts(rows.new, len(rows.retire) - rows.news.left, rows.unchanged)
    summary = counts if target.row_count else f"{people(saved.kind, rows.new)}."
    text = lines(
        say.stored(saved.name, saved.row_count, summary),
        say.taken_over(taken_over) if taken_over else "",
        say.now_closed(may_teach=not any(rows.put[AS_OF])) if saved.closed and not target.closed else "",
    )
    steps = [context.private_view(saved)] if context.in_group else next_steps(saved.kind)
    note, offers = (
        ("", [])
        if context.in_group
        else about(saved.schema).after_import(replace(plan.table, schema=saved.schema))
    )
    if rows.absent and not context.in_group:
        gone = " ".join(f"#{each.number}" for each in rows.absent[:_MOST_ABSENT])
        offers = [
            Button(say.free_seats_button(min(len(rows.absent), _MOST_ABSENT)), DeleteRows(saved.kind, gone)),
            *offers,
        ]
    return Reply(lines(text, note), [steps, *in_rows(offers), [undo_button(saved.revision)]])
