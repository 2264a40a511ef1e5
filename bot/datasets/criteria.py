"""/kriteria."""

from functools import cache

from bot.datasets import criteria_words as say
from bot.datasets.calls import SetCriteria, undo_button
from bot.datasets.kinds import DESCRIBED, Change, about
from bot.datasets.targets import likely_kinds, named_kind, one_kind
from bot.engine import Context, Rank
from bot.reading import first_word, vocabulary
from bot.ui import Button, Refusal, Reply, common_words, in_rows, lines, paragraphs, shortened
from core.data import Kind
from storage.datasets import Revealed

_MOST_TOGGLES = 8


async def set_criteria(context: Context, call: SetCriteria) -> Reply:
    if not call.text:
        return _shown(context.dataset(named_kind(context, call)), "")
    context.require(Rank.ADMIN)
    verb, rest = first_word(call.text, {word: word for word in _changes() if word})
    changes = _changes()[verb or ""]
    if call.kind and call.kind not in changes:
        raise Refusal(common_words.not_understood(call.text, call.name))
    dataset = context.dataset(call.kind or _kind_meant(context, call, changes, rest))
    change = changes[dataset.kind]
    apply = change.apply if dataset.row_count else change.while_empty or change.apply
    return _shown(await context.save_schema(dataset, apply(dataset.schema, rest)), say.saved())


@cache
def _changes() -> dict[str, dict[Kind, Change]]:
    """What each verb does, to each kind of data that has it."""
    found: dict[str, dict[Kind, Change]] = {}
    for kind, described in DESCRIBED.items():
        for verb, change in vocabulary({each: each.verbs for each in described.changes}).items():
            found.setdefault(verb, {})[kind] = change
    return found


def _kind_meant(context: Context, call: SetCriteria, changes: dict[Kind, Change], rest: str) -> Kind:
    """The only one on which the change makes sense, or else ask."""

    def works(kind: Kind) -> bool:
        dataset = context.current(kind)
        try:
            return context.may_see(dataset) and bool(changes[kind].apply(dataset.schema, rest))
        except Refusal:
            return False

    likely = likely_kinds(context, list(changes))
    return one_kind(call, list(filter(works, likely)) or list(filter(works, changes)) or likely[:1])


def _shown(dataset: Revealed, note: str) -> Reply:
    schema = dataset.schema
    heading = common_words.heading(about(schema).words.criteria(), dataset.name)
    toggles = [
        Button(
            say.toggle_button(shortened(each.name, 16), on=bool(each.left_out)),
            SetCriteria(dataset.kind, f"{'aktifkan' if each.left_out else 'matikan'} {each.name}"),
        )
        for each in schema.columns
        if len(schema.columns) <= _MOST_TOGGLES and not about(schema).of_subjects
    ]
    undo = [undo_button(dataset.revision)] if note else []
    text = paragraphs(
        lines(note, heading, about(schema).schema_text(schema)), "" if note else say.how_to_change()
    )
    return Reply(text, [*in_rows(toggles), undo], replaces=bool(note))
