"""Facts by name, numbered results, and form states that say what they are."""

import io
import json
import time
from typing import Any

import numpy as np
import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_FACT_NAMES = {-1: "name", -2: "good", -3: "class_name", -4: "reference", -5: "interest"}
# A state of format 0001 was known by one of its keys.
_STEPS = {
    "data": "long_button",
    "arguments": "completing",
    "moves": "preview",
    "held": "next_part",
    "answers": "questions",
    "erase": "erasing",
    "own": "withdrawing",
    "open": "opening",
    "options": "publishing",
}


def upgrade() -> None:
    _name_what_was_set_by_hand()
    _move_outcomes_into_notes()
    _number_published_results()
    _tag_form_states()
    _drop_rupiah_from_drafts()


def _run(statement: str, **values: Any) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _name_what_was_set_by_hand() -> None:
    found = _run("SELECT dataset_id, number, born, notes FROM rows WHERE notes LIKE '%by_hand%'").all()
    for dataset_id, number, born, text in found:
        notes = json.loads(text)
        if "by_hand" in notes:
            notes["by_hand"] = [_FACT_NAMES.get(each, each) for each in notes["by_hand"]]
            _run(
                "UPDATE rows SET notes = :notes WHERE dataset_id = :id AND number = :number AND born = :born",
                notes=json.dumps(notes, ensure_ascii=False),
                id=dataset_id,
                number=number,
                born=born,
            )


def _move_outcomes_into_notes() -> None:
    _run(
        "UPDATE rows SET notes = CASE outcome WHEN 1 THEN :good ELSE :bad END"
        " || CASE WHEN notes IN ('', '{}') THEN '}' ELSE ',' || substr(notes, 2) END WHERE outcome >= 0",
        good='{"good":true',
        bad='{"good":false',
    )
    with op.batch_alter_table("rows", table_kwargs={"sqlite_with_rowid": False}) as rows:
        rows.drop_column("outcome")


def _number_published_results() -> None:
    def table(name: str, keys: dict[str, Any], others: dict[str, Any]) -> None:
        op.create_table(
            name,
            sa.Column("dataset_id", sa.BigInteger(), nullable=False),
            *(sa.Column(each, kind, autoincrement=False, nullable=False) for each, kind in keys.items()),
            *(sa.Column(each, kind, nullable=False) for each, kind in others.items()),
            sa.Column("content", sa.Text(), nullable=False),
            sa.ForeignKeyConstraint(["dataset_id"], ["datasets.id"], ondelete="CASCADE"),
            sa.PrimaryKeyConstraint("dataset_id", *keys),
        )

    which = {"kind": sa.Text(), "number": sa.Integer()}
    when = {"revision": sa.Integer(), "user_id": sa.BigInteger(), "user_name": sa.Text(), "at": sa.Double()}
    table("results", which, when)
    table("result_rows", {"row_number": sa.Integer()} | which, {})
    # Format 0001 did not record who published, or when.
    _run(
        "INSERT INTO results SELECT id, 'published', 1, revision, 0, '', CAST(:now AS DOUBLE PRECISION), '{}'"
        " FROM datasets WHERE id IN (SELECT dataset_id FROM published)",
        now=time.time(),
    )
    for dataset_id, number, major, status in _run(
        "SELECT dataset_id, number, major, status FROM published"
    ).all():
        _run(
            "INSERT INTO result_rows VALUES (:id, :number, 'published', 1, :content)",
            id=dataset_id,
            number=number,
            content=json.dumps({"major": major, "status": status}, ensure_ascii=False),
        )
    op.drop_table("published")


def _tag_form_states() -> None:
    for token, text in _run("SELECT token, state FROM forms").all():
        state = json.loads(text)
        state["step"] = step = next(step for key, step in _STEPS.items() if key in state)
        if step == "questions":
            state["answers"] = {
                _FACT_NAMES.get(int(field), field): said for field, said in state["answers"].items()
            }
        elif step == "erasing":
            state |= {"revisions": state.pop("erase"), "everything": state.pop("all", False)}
        elif step == "opening":
            state["revision"] = state.pop("open")
        _run("UPDATE forms SET state = :state WHERE token = :token", state=json.dumps(state), token=token)


def _drop_rupiah_from_drafts() -> None:
    """A previewed file's column said whether any cell had "Rp". Now each cell has its unit."""
    for (token,) in _run("SELECT token FROM uploads").all():
        content = _run("SELECT content FROM uploads WHERE token = :token", token=token).scalar_one()
        with np.load(io.BytesIO(content)) as draft:
            arrays = dict(draft)
        outline = json.loads(arrays["outline"].tobytes())
        for at, (_, _, columns) in enumerate(outline):
            for index, traits in enumerate(columns):
                if len(traits) == 3 and traits.pop(1):
                    numbers = ~np.isnan(arrays[f"{at}.{index}.readings"]).all(axis=0)
                    arrays[f"{at}.{index}.units"] = np.where(numbers, b"money", b"plain")
        arrays["outline"] = np.frombuffer(json.dumps(outline).encode(), dtype=np.uint8)
        file = io.BytesIO()
        np.savez(file, **arrays)
        _run(
            "UPDATE uploads SET content = :content WHERE token = :token", content=file.getvalue(), token=token
        )
