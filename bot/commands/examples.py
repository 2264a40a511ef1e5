"""/contoh."""

from bot.commands.targets import COMMANDS_OF, no_more
from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import FIRST_NAME, Context
from bot.language import common, help
from bot.language import datasets as say
from bot.reading.words import key, unused_name
from bot.views.reply import Button, Reply
from bot.views.text import paragraphs
from core.examples import EXAMPLE_ROWS, STARTING_SCHEMAS
from core.schema import Kind
from core.table import Table
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

NAME = "contoh"


async def load_examples(context: Context) -> Reply:
    no_more(context, context.arguments)
    existing = await context.all_datasets()
    switch = context.rank is Rank.ADMIN or not any(not dataset.example for dataset in existing)
    notes, tries, ways_back, sizes = [], [], [], []
    for kind, rows in EXAMPLE_ROWS.items():
        same_kind = [dataset for dataset in existing if dataset.kind is kind]
        example = next((dataset for dataset in same_kind if key(dataset.name) == NAME), None)
        # One that people have changed is theirs now: it steps aside, so
        # /contoh always gives the book's answers.
        if example and (example.revision > 1 or not example.example) and context.rank is Rank.ADMIN:
            name = unused_name(say.changed_example_name(), (dataset.name for dataset in same_kind))
            await context.save(example, Edit(Action.MANAGE), name=name, example=False)
            notes.append(say.changed_example_kept(name))
            example = None
        if example is None:
            blank = Dataset(context.owner.id, NAME, STARTING_SCHEMAS[kind], example=True)
            example = await context.save(
                blank, Edit(Action.CREATE, Table.of(blank.schema, rows)), switch=False
            )
        before = context.current(kind)
        if switch:
            context.switch_to(example)
            if before.revision and not before.example:
                ways_back.append(
                    [Button(say.back_to(before.name, kind), "/dataset pakai", dataset_id=before.id)]
                )
        tries.append(Button(common.run_button(kind), COMMANDS_OF[kind].run, dataset_id=example.id))
        sizes.append(example.row_count)
    if switch and not ways_back:
        ways_back = [[Button(say.own_data_button(), "/dataset pakai " + FIRST_NAME, dataset_id=0)]]
    return Reply(
        paragraphs(say.examples_loaded(*sizes, switched=switch), *dict.fromkeys(notes)), [tries, *ways_back]
    )


def is_example(kind: Kind, names: set[str]) -> bool:
    """Whether a file with these names is an export of the example."""
    known = {row.name for row in EXAMPLE_ROWS.get(kind, ())}
    return 2 * len(known & names) > len(known)


COMMANDS = [Command("contoh", "example", help.example, load_examples)]
