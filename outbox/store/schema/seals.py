"""The tables that seal the audit record."""

import sqlalchemy as sa

from outbox.store.schema.columns import PartialIndex, metadata, required
from outbox.store.sql.dialect import Identifier, Serial

# The sealer takes it alone. Whoever removes content shares it, so that no salt is written late.
SEALING_LOCK = "sealing"

# One leaf of the tree each. Its hashes never change.
seals = sa.Table(
    "outbox_seals",
    metadata,
    sa.Column("number", Serial, primary_key=True, autoincrement=False),
    required("digest", sa.Text),  # of the entry. With the id of its action, it makes the leaf.
    required("leaf", sa.Text),
    sa.Column("node", sa.Text),  # of the largest complete subtree that it ends, unless it is alone
    # The position of what it seals.
    sa.Column("event", sa.BigInteger),
    sa.Column("operation", sa.BigInteger),
    sa.Column("facts", sa.Text),  # JSON: what the sealer added to the entry
    sa.Column("salt", sa.Text),
    sa.Column("subjects_salt", sa.Text),
    # Once its event is pruned, these take the place of the five above.
    sa.Column("pruned_by", sa.BigInteger),  # the position of that operation
    sa.Column("action_id", Identifier),
)
for _of in seals.c["event", "operation"]:
    PartialIndex(f"outbox_seals_by_{_of.name}", _of, where=_of.is_not(None))

# One row, once anything is sealed: the sealer's `Progress`, as JSON.
sealer = sa.Table(
    "outbox_sealer",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    required("progress", sa.Text),
)
