"""The tables of known lists. They outlive the actions that taught them."""

import sqlalchemy as sa

from outbox.store.schema.columns import metadata, required
from outbox.store.sql.dialect import Identifier, Moment, Serial

# The lists in force. A new or changed one first reads the history, and has got to `read_to`.
known_lists = sa.Table(
    "outbox_known_lists",
    metadata,
    sa.Column("name", Identifier, primary_key=True),
    required("definition", Identifier),
    sa.Column("read_to", sa.BigInteger),
)

# `mark` is a hash of the tenant and the value, and `likeness` the same for all that read alike.
# `source` is the definition under which an approval taught it, or "added", or "removed". A removal
# keeps only the mark.
known_values = sa.Table(
    "outbox_known_values",
    metadata,
    sa.Column("mark", Identifier, primary_key=True),
    sa.Column("list", Identifier, primary_key=True),
    sa.Column("source", Identifier, primary_key=True),
    required("tenant", Identifier),
    sa.Column("value", sa.Text),
    sa.Column("likeness", Identifier),
    required("at", Moment),
    required("actor", sa.Text),
    sa.Column("action_id", Identifier),
    sa.Index("outbox_known_values_by_likeness", "likeness"),
)

# What each value is `about`, by which erasure finds it after its actions were pruned.
known_subjects = sa.Table(
    "outbox_known_subjects",
    metadata,
    sa.Column("subject", Identifier, primary_key=True),
    sa.Column("mark", Identifier, primary_key=True),
    required("tenant", Identifier),
    sa.Index("outbox_known_subjects_by_mark", "mark"),
)

# Delivered actions that the lists have yet to learn from. Recording a delivery needs no policy.
lessons = sa.Table(
    "outbox_lessons",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("action_id", Identifier),
)
