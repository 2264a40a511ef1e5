"""/contoh."""

from dataclasses import replace

from bot.datasets import dataset_words as say
from bot.datasets.calls import DatasetVerb, LoadExamples, ManageDatasets
from bot.datasets.kinds import DESCRIBED, people
from bot.engine import FIRST_NAME, Context, Rank
from bot.reading import key, unused_name
from bot.ui import Button, Reply, paragraphs
from core.data import Kind, Table
from core.kinds import STARTING_SCHEMAS
from storage.datasets import Dataset
from storage.edits import Edit
from storage.history import Action

_NAME = "contoh"


async def load_examples(context: Context, _call: LoadExamples) -> Reply:
    existing = await context.all_datasets()
    switch = context.rank is Rank.ADMIN or not any(not dataset.example for dataset in existing)
    notes, tries, ways_back, sizes = [], [], [], []
    for described in filter(lambda each: each.example, DESCRIBED.values()):
        kind, rows = described.kind, described.example
        same_kind = [dataset for dataset in existing if dataset.kind is kind]
        example = next((dataset for dataset in same_kind if key(dataset.name) == _NAME), None)
        # One that people have changed is theirs now: it steps aside, so
        # /contoh always gives the book's answers.
        if example and (example.revision > 1 or not example.example) and context.rank is Rank.ADMIN:
            name = unused_name(say.changed_example_name(), (dataset.name for dataset in same_kind))
            await context.save(example, Edit(Action.MANAGE), name=name, example=False)
            notes.append(say.changed_example_kept(name))
            example = None
        if example is None:
            blank = Dataset(context.owner.id, _NAME, STARTING_SCHEMAS[kind], example=True)
            example = await context.save(
                blank, Edit(Action.CREATE, Table.of(blank.schema, rows)), switch=False
            )
        before = context.current(kind)
        if switch:
            context.switch_to(example)
            if before.revision and not before.example:
                back = Button(
                    say.back_to(before.name, kind), ManageDatasets(DatasetVerb.USE), dataset_id=before.id
                )
                ways_back.append([back])
        tries.append(replace(described.run_button(), dataset_id=example.id))
        sizes.append(people(kind, example.row_count))
    if switch and not ways_back:
        ways_back = [
            [Button(say.own_data_button(), ManageDatasets(DatasetVerb.USE, text=FIRST_NAME), dataset_id=0)]
        ]
    return Reply(
        paragraphs(say.examples_loaded(sizes, switched=switch), *dict.fromkeys(notes)), [tries, *ways_back]
    )


def is_example(kind: Kind, names: set[str]) -> bool:
    """Whether a file with these names is an export of the example."""
    known = {row.name for row in DESCRIBED[kind].example}
    return 2 * len(known & names) > len(known)
