"""Changes' sizes, groups' last known admins, and scrubs that are owed. A row's values may now be sparse."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("changes", sa.Column("size", sa.BigInteger(), nullable=False, server_default="0"))
    sizes = op.get_bind().execute(
        sa.text(
            "SELECT dataset_id, born, sum(48 + length(packed) + 2 * length(name) + length(notes)) AS size"
            " FROM rows GROUP BY dataset_id, born"
        )
    )
    if found := [dict(each) for each in sizes.mappings()]:
        update = "UPDATE changes SET size = :size WHERE dataset_id = :dataset_id AND revision = :born"
        op.get_bind().execute(sa.text(update), found)
    op.create_index("changes_by_user", "changes", ["user_id", "size"])
    op.create_table(
        "admins",
        *(
            sa.Column(each, sa.BigInteger(), primary_key=True, autoincrement=False)
            for each in ("chat_id", "user_id")
        ),
    )
    op.create_index("admins_by_user", "admins", ["user_id"])

    op.create_table(
        "owed_scrubs",
        sa.Column("token", sa.Text(), primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
    )
